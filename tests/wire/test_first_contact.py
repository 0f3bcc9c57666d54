"""gondolier doctor --discord"""

import functools
import re
from io import BytesIO

import pytest
from PIL import Image

from bot.cli.first_contact.channel_id import read_channel_id
from bot.cli.first_contact.check import check
from bot.cli.first_contact.report import Report
from bot.cli.first_contact.samples import Samples
from bot.faults import Fault
from tests.bot.ui import limits
from tests.wire import TOKEN

MESSAGES = ("POST", "/channels/*/messages")
EDITS = ("PATCH", "/channels/*/messages/*")
ID = 123456789012345678

_drawn_once = functools.cache(Samples.draw)


@pytest.fixture
def checked(wire, capsys, monkeypatch):
    """Runs the check in this process, with no wait for limits, and returns its report."""
    monkeypatch.setattr(Samples, "draw", _drawn_once)
    wire.limits.enforced = False

    async def checked(channel=wire.channel.id, token=TOKEN):
        await check(Report(token), token, channel)
        return capsys.readouterr().out

    return checked


def faults(report):
    return re.findall(r"^FAULT +(.*)", report, re.MULTILINE)


def everything_posted(wire):
    return [m for place in (wire.channel, *wire.threads()) for m in wire.messages(place)]


async def test_the_whole_check_on_a_home_connection_beside_a_running_bot(slow_wire, tmp_path):
    wire = slow_wire
    await wire.start_bot()
    lobby = await wire.slash(wire.ana, "venedig new")
    await wire.quiet()
    before = len(wire.requests)
    link = f"https://discord.com/channels/{wire.guild.id}/{wire.channel.id}"
    child = await wire.spawn("doctor", "--discord", link, REDIS_URL=f"unix://{tmp_path}/none")
    assert (await child.wait(120), child.err) == (0, ""), child.out

    made = wire.requests[before:]
    assert not [request for request in made if request.status == 429 or request.method == "PUT"]
    posts = [r for r in made if r.matches(*MESSAGES) or r.matches(*EDITS)]
    assert {str(request.json["allowed_mentions"]) for request in posts} == {"{'parse': []}"}
    assert not wire.notifications
    parts = [part for r in posts for part in limits.walk(r.json.get("components", []))]
    assert {part["type"] for part in parts} == {1, 2, 3, 5, 9, 10, 12, 13, 14, 17}
    files = {name: data for request in posts for name, data in request.files.items()}
    assert files.pop("venedig.json")
    assert {Image.open(BytesIO(data)).format for data in files.values()} == {"WEBP", "JPEG", "GIF"}
    edits = [(len(r.files), len(r.json["attachments"])) for r in made if r.matches(*EDITS)]
    assert edits == [(1, 1), (0, 1), (1, 1), (0, 0)]
    assert [r.json["type"] for r in made if r.matches("POST", "*/threads")] == [11, 12]

    assert [message.id for message in everything_posted(wire)] == [lobby.id]
    assert child.out.count("Left: the") == 2
    assert "POST /channels/…/messages: 5 requests, renewed within 5 s" in child.out
    assert "POST /channels/…/threads: 50 requests, renewed within 300 s" in child.out
    assert 1 < float(re.search(r"Upload speed: ([\d.]+) Mbit/s", child.out)[1]) <= 10
    assert "Not checked" in child.out
    for secret in (TOKEN, "unix:", str(tmp_path), "Venice", "games", "Ana", str(wire.channel.id)):
        assert secret not in child.out

    assert wire.gateway.identified == 1
    await wire.press(wire.ben, lobby, "Join")
    await wire.until(lambda: "2 of 5 seats" in lobby.text)


async def test_plain_doctor_never_contacts_discord(wire):
    child = await wire.spawn("doctor")
    await child.wait()
    assert "DISCORD_TOKEN is set" in child.out
    assert (wire.requests, wire.gateway.attempts) == ([], 0)


async def test_a_fault_is_the_exit_code(wire):
    child = await wire.spawn("doctor", "--discord", ID, DISCORD_TOKEN="not.the.token")
    assert await child.wait() == 1
    assert faults(child.out) == ["Logging in: Discord refused DISCORD_TOKEN."]
    assert "not.the.token" not in child.out + child.err
    assert not child.errors


async def test_with_no_token_it_says_how_to_get_one(wire):
    child = await wire.spawn("doctor", "--discord", ID, DISCORD_TOKEN=None)
    assert (await child.wait(), wire.requests) == (1, [])
    assert "Reset Token" in child.err


async def test_it_cleans_up_when_it_is_stopped(wire):
    held = wire.hang(*EDITS, done=True)
    child = await wire.spawn("doctor", "--discord", f"<#{wire.channel.id}>")
    await wire.until(lambda: held.hits, 60)
    assert everything_posted(wire)
    assert await child.stop() == 1
    assert "stopped before its end" in child.err
    assert not everything_posted(wire)


async def test_it_goes_on_after_a_refusal_and_prints_all_of_it_but_the_token(wire, checked):
    wire.fail(
        *MESSAGES,
        400,
        code=50035,
        message=f"Invalid Form Body {TOKEN}\x1b[2J",
        errors={"components": {"0": {"_errors": [{"code": "BAD", "message": "No GIFs here"}]}}},
        when=lambda request: any(name.endswith(".gif") for name in request.files),
    )
    report = await checked()
    (fault,) = faults(report)
    assert re.match(r"A replay as GIF.*400 \(error 50035\): Invalid Form Body \[token\]", fault)
    assert "In components.0: No GIFs here" in report
    assert "\x1b" not in report
    assert "ok     A message in the private thread" in report
    assert not everything_posted(wire)


async def test_a_web_page_from_cloudflare_is_not_printed(wire, checked):
    wire.fail("GET", "/users/@me", 403).answer = lambda: (403, "<p>Your IP: 192.0.2.7</p>", {})
    report = await checked()
    assert "answered 403" in report
    assert "192.0.2.7" not in report


@pytest.mark.parametrize(
    ("denied", "named"),
    [
        ("view_channel", "View Channel"),
        ("send_messages", "Send Messages in this"),
        ("attach_files", "Attach Files"),
        ("create_private_threads", "Create Private Threads"),
        ("send_messages_in_threads", "Send Messages in Threads"),
    ],
)
async def test_a_missing_permission_is_named(wire, checked, denied, named):
    wire.deny(denied)
    report = await checked()
    assert faults(report)
    assert named in report
    assert not everything_posted(wire)


async def test_it_says_what_it_could_not_delete(wire, checked):
    wire.fail("DELETE", "/channels/*/messages/*", 503, times=2)
    (fault,) = faults(await checked())
    assert fault.startswith("Deleting: 2 of 8 messages are left")
    assert len(everything_posted(wire)) == 2


async def test_a_nonce_that_is_not_honoured_is_a_fault(wire, checked, monkeypatch):
    monkeypatch.setattr(wire.world, "_repeated", lambda request: None)
    (fault,) = faults(await checked())
    assert "posted it twice" in fault
    assert not everything_posted(wire)


async def test_a_picture_that_cannot_be_kept_is_only_a_note(wire, checked):
    wire.fail(*EDITS, 400, code=50035, when=lambda r: r.json["attachments"] and not r.files)
    report = await checked()
    assert not faults(report)
    assert "note   An edit that keeps" in report


async def test_a_picture_that_is_lost_in_silence_is_a_fault(wire, checked):
    def strip(request):
        if request.json["attachments"] and not request.files:
            request.json |= {"attachments": [], "components": [{"type": 10, "content": "gone"}]}

    wire.fail(*EDITS, 400, when=strip)
    (fault,) = faults(await checked())
    assert "the picture is gone" in fault


@pytest.mark.parametrize(("skew", "told"), [(90, "behind"), (-90, "ahead of")])
async def test_a_wrong_clock_is_a_fault(wire, checked, skew, told):
    wire.skew = skew
    (fault,) = [fault for fault in faults(await checked(ID)) if "Clock" in fault]
    assert re.fullmatch(rf"Clock skew: this machine is (89|90|91) s {told} Discord\.", fault)


async def test_places_that_hold_no_game_are_explained(wire, checked):
    forum = wire.guild.create_forum_channel("forum")
    category = wire.guild.create_category("category")
    for place, told in {forum.id: "forum", category.id: "category", ID: "no channel"}.items():
        (fault,) = faults(await checked(place))
        assert told in fault
    assert not wire.sent("POST")


async def test_a_thread_and_a_voice_channel_are_checked_without_threads(wire, checked):
    for place in (wire.thread("chat"), wire.guild.create_voice_channel("voice")):
        report = await checked(place.id)
        assert not faults(report)
        assert "Threads: not tried" in report
        assert wire.sent("POST", f"/channels/{place.id}/messages")
        assert not wire.messages(place)


async def test_a_certificate_and_a_gateway_in_trouble_are_named(wire, checked):
    wire.gateway.refuse(503)
    assert "gateway answered 503" in faults(await checked(ID))[0]
    await wire.use_untrusted_certificate()
    assert "certificate" in faults(await checked())[0]


@pytest.mark.parametrize(
    "pasted",
    [
        f" {ID}\n",
        f'"{ID}"',
        f"<#{ID}>",
        f"https://discord.com/channels/{ID + 1}/{ID}",
        f"<https://ptb.discord.com/channels/{ID + 1}/{ID}/{ID + 2}>",
        f"discordapp.com/channels/{ID + 1}/{ID}/",
    ],
)
def test_a_channel_is_read_as_people_paste_it(pasted):
    assert read_channel_id(pasted) == ID


@pytest.mark.parametrize(
    "pasted",
    [
        "",
        "#games",
        "42",
        f"-{ID}",
        "9" * 20,
        f"<@{ID}>",
        f"https://discord.com/channels/{ID}",
        TOKEN,
    ],
)
def test_anything_else_is_refused_and_not_repeated(pasted):
    with pytest.raises(Fault, match="Copy Link") as refusal:
        read_channel_id(pasted)
    assert TOKEN not in str(refusal.value)
