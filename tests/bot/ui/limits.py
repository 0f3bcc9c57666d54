"""Discord's limits, and our own rules for every message, checked on what the bot sent."""

import re

BUTTON, SELECT, TEXT_BOX, USER_SELECT, TEXT, GALLERY, LABEL = 2, 3, 4, 5, 10, 12, 18
PRIMARY, SUCCESS, DANGER = 1, 3, 4
SILENT = 1 << 12
MIB = 1024 * 1024


def walk(components):
    for component in components:
        yield component
        inner = [component[key] for key in ("accessory", "component") if key in component]
        yield from walk([*component.get("components", []), *inner])


def units(text):
    return len(text.encode("utf-16-le")) // 2


def check_components(components):
    parts = list(walk(components))
    assert len(parts) <= 40
    assert sum(units(part["content"]) for part in parts if part["type"] == TEXT) <= 4000
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(ids) == len(set(ids))
    assert all(units(custom_id) <= 100 for custom_id in ids)
    for part in parts:
        assert units(part.get("placeholder") or "") <= (100 if part["type"] == TEXT_BOX else 150)
        if part["type"] == LABEL:
            assert units(part.get("description") or "") <= 100
        if part["type"] == BUTTON:
            assert 0 < units(part["label"]) <= 80
        if part["type"] == SELECT:
            assert 0 < len(part["options"]) <= 25
            assert all(units(option["label"]) <= 100 for option in part["options"])
            assert all(units(option.get("description") or "") <= 100 for option in part["options"])
        if part["type"] == GALLERY:
            assert 0 < len(part["items"]) <= 10
            assert all(0 < units(item["description"]) <= 1024 for item in part["items"])


def check_request(request):
    """Hold one HTTP request to the limits, if it carries a message, a form or choices."""
    body = request.json if isinstance(request.json, dict) else {}
    body = body.get("data", body) if request.path.endswith("/callback") else body
    assert len(body.get("choices", [])) <= 25
    assert all(units(choice["name"]) <= 100 for choice in body.get("choices", []))
    if body.get("content"):
        assert units(body["content"]) <= 2000
        assert body["allowed_mentions"]["parse"] == []
        assert len(str(body["nonce"])) <= 25
    if not body.get("components"):
        return
    check_components(body["components"])
    if "title" in body:
        assert units(body["title"]) <= 45
        assert all(units(part.get("label") or "") <= 45 for part in walk(body["components"]))
        return
    assert not body.get("content")
    assert not body.get("embeds")
    assert len(body.get("attachments", [])) <= 10
    assert body["allowed_mentions"]["parse"] == []
    allowed = {str(user) for user in body["allowed_mentions"].get("users", [])}
    texts = [part["content"] for part in walk(body["components"]) if part["type"] == TEXT]
    mentioned = set(re.findall(r"<@(\d+)>", "".join(texts)))
    assert mentioned <= allowed, "a mention that is not allowed may be shown as a bare number"
    if re.fullmatch(r"/channels/\d+/messages", request.path):
        assert not allowed or body["flags"] & SILENT, (
            "a phone shows a blank notification for this ping"
        )
        assert len(str(body["nonce"])) <= 25


def check_pings_are_kept(requests, channels):
    """The edit that turns a ping into components must still mention everyone whom it pinged."""
    pinged, owed, edited = {}, [], set()
    for request in (r for r in requests if any(f"/{one}/" in r.path for one in channels)):
        body = request.json if isinstance(request.json, dict) else {}
        place = request.path.partition("/messages")[0]
        mentioned = set(re.findall(r"<@\d+>", str(body)))
        if request.method == "POST":
            pinged[place] = mentioned if body.get("content") else set()
        elif request.method == "PATCH":
            # Another table in the same channel may edit its message before the ping's edit comes.
            if users := pinged.pop(place, None):
                owed.append((place, users))
            kept = [ping for ping in owed if ping[0] == place and ping[1] <= mentioned]
            if kept and (users or request.path not in edited):
                owed.remove(kept[-1])
            edited.add(request.path)
    assert not owed, "an edit has dropped a ping's mention"


def check_uploads(sizes):
    assert all(0 < size <= 10 * MIB for size in sizes)
    assert sum(sizes) <= 25 * MIB
