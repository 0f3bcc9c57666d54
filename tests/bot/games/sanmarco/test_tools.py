"""The tools of a puzzle, used through their buttons."""

from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.games.sanmarco import cases
from bot.games.sanmarco.ui.tools import sight
from bot.ui.routes import custom_id
from engine.sanmarco import dealing
from engine.sanmarco.case import ShieldCard
from render.sanmarco.style import new_pen
from render.sanmarco.tools import drawing, plates
from tests.bot.games.sanmarco.night import Night
from tests.engine.sanmarco.mechanics import CASE

pytestmark = pytest.mark.usefixtures("sketches")

GALLERY = 12
FULL = dealing.deal("full", "test")
FIGURES = {card.figure.kind: card.figure for card in FULL.shields if card.figure}


def deal(monkeypatch, case):
    async def dealt(*_):
        return case

    monkeypatch.setattr(cases, "deal", dealt)


def with_faces(*faces):
    """The small case, whose first puzzle has these cards and no others."""
    cards = (ShieldCard(shield="lion", puzzle="The Faces", text="Prose.", **f) for f in faces)
    return CASE.but(shields=(*cards, *(c for c in CASE.shields if c.puzzle != "The Faces")))


async def begin(server, monkeypatch, *kinds, players=2):
    deal(monkeypatch, with_faces(*({"figure": FIGURES[kind], "alt": kind} for kind in kinds)))
    return await Night.begin(server, players)


async def use(night, who, *labels):
    return await night.press(who, "Cards", "The Faces", "Tools", *labels)


def last_file(message):
    url = message.parts(GALLERY)[-1]["items"][0]["media"]["url"]
    return next(data for name, data in message.files.items() if name in url)


def in_hand(message):
    return Image.open(BytesIO(last_file(message))).convert("RGB")


def unlike(one, other):
    return ImageStat.Stat(ImageChops.difference(one, other).convert("L")).mean[0]


@pytest.mark.parametrize(
    ("turning", "arrow", "shift"),
    [
        ((), "→", (270, 0)),
        (("Mirror",), "←", (-270, 0)),
        (("Turn",), "↓", (0, 270)),
        (("Flip", "Turn"), "↑", (0, -270)),
    ],
)
async def test_a_slide_stops_where_the_panes_line_up(server, monkeypatch, turning, arrow, shift):
    night = await begin(server, monkeypatch, "panes", "panes.loose")
    moves = ("Picture 1", *turning, "All pictures", "Picture 2", *turning, "Lay over 1")
    page = await use(night, server.ana, *moves)
    await server.press(server.ana, page, arrow)
    assert (await night.table()).benches[0].shift == shift
    assert "laid over picture 1" in page.text


async def test_a_pane_that_is_slid_along_is_drawn_exactly_on_the_next(server, monkeypatch):
    """All panes bear the same rondel, which would blur."""
    night = await begin(server, monkeypatch, "panes", "panes.loose")
    rondel = (362, 156, 410, 204)
    alone = in_hand(await use(night, server.ana, "Picture 1"))
    laid = in_hand(await use(night, server.ana, "All pictures", "Picture 2", "Lay over 1", "→"))
    assert unlike(laid.crop(rondel), alone.crop(rondel)) < 7
    assert unlike(laid, alone) > 7


async def test_one_pane_upside_down_lines_up_too(server, monkeypatch):
    night = await begin(server, monkeypatch, "panes", "panes.loose")
    await use(night, server.ana, "Picture 2", "Lay over 1", "Flip", "↓")
    across, down = (await night.table()).benches[0].shift
    assert (across, down) == (0, pytest.approx(160, abs=6))


@pytest.mark.pseudo
async def test_a_view_its_marks_and_their_makers_survive_a_restart(server, monkeypatch):
    night = await begin(server, monkeypatch, "masks")
    plain = in_hand(await use(night, server.ben))
    pad = await use(night, server.ana, "Cross out")
    one, other, *_ = pad.labels
    for label in (one, other, "Ring", other, "Done", "Pin", "b2", "Done", "Turn", "Enlarge", "c3"):
        await server.press(server.ana, pad, label)
    left = pad.files
    await server.restart()
    assert (await use(night, server.ana)).files == left
    bens = await use(night, server.ben)
    assert f"**Ana**: ⭕ {other} · ❌ {one} · 📍 1" in bens.text
    assert in_hand(bens).size == plain.size
    assert unlike(in_hand(bens), plain) > 0.1

    for label in ("Cross out", one, "Ring", other, "Done", "Pin", "b2", "Done"):
        await server.press(server.ben, bens, label)
    assert unlike(in_hand(bens), plain) == 0
    assert (await night.state()).penalty == 0


async def test_a_pin_stays_on_its_spot_when_the_picture_is_turned(server, monkeypatch):
    night = await begin(server, monkeypatch, "masks")
    page = await use(night, server.ana, "Pin", "b1", "Done", "Turn", "Pin")
    assert page.leading == ["e2", "Done"]
    page = await use(night, server.ana, "Mirror", "Pin")
    assert page.leading == ["a2", "Done"]


async def test_every_letter_of_a_crowded_picture_has_a_key(server, monkeypatch):
    night = await begin(server, monkeypatch, "mappa", "mappa.log")
    page = await use(night, server.ana, "Picture 1", "Ring")
    keys = page.labels[:25]
    await server.press(server.ana, page, keys[0])
    await server.press(server.ana, page, next(label for label in page.labels if "–" in label))
    keys += [label for label in page.labels[:-3] if "–" not in label]
    assert len(set(keys)) == len(plates.plate_of(card_with("mappa")).things) > 25


def card_with(kind):
    return plates.Card(kind="shield", title="", figure=FIGURES[kind])


async def test_a_letter_that_is_painted_over_has_no_key(server, monkeypatch):
    def draw(_):
        pen = new_pen(200)
        for x, letter in enumerate("ABEQ"):
            pen.letter((100 + 200 * x, 100), letter, 60)
        pen.box((250, 0, 550, 200), (250, 240, 220))
        pen.label((500, 100), "F", 60)
        return pen.finish()

    monkeypatch.setattr(plates, "draw_figure", draw)
    for module, cached in ((plates, "_plate"), (plates, "_upright"), (sight, "draw_stack")):
        monkeypatch.setattr(module, cached, getattr(module, cached).__wrapped__)
    night = await begin(server, monkeypatch, "masks")
    assert (await use(night, server.ana, "Ring")).labels[:-2] == ["A", "F", "Q"]


async def test_an_imported_picture_has_the_tools_and_is_light(server, monkeypatch):
    noise = BytesIO()
    Image.frombytes("L", (700, 1100), Random(1).randbytes(770_000)).save(noise, "PNG")

    async def blob(_, name):
        return noise.getvalue() if name == "noise" else b"damaged"

    monkeypatch.setattr(type(server.services.store.uploads), "blob", blob)
    deal(monkeypatch, with_faces({"image": "noise", "alt": "a"}, {"image": "bad", "alt": "b"}))
    night = await Night.begin(server)
    page = await use(night, server.ana, "Turn", "Turn", "Pin", "a1", "Done")
    assert "turned" in page.text
    assert "Ring" not in page.labels
    assert len(last_file(page)) <= drawing.MOST_BYTES == 150_000


async def test_pinning_a_note_keeps_the_cards_beside_the_puzzle(server, monkeypatch):
    night = await begin(server, monkeypatch, "masks")
    page = await night.press(server.ana, "Cards", "The Faces")
    await server.pick(server.ana, page, "Lay other", "📜 The story")
    laid = page.alts
    assert len(laid) == 2
    form = await server.press(server.ana, page, "Note")
    assert (await server.submit(server.ana, form, {"note": "the story!"})).alts == laid
    noted = await server.submit(server.ana, await use(night, server.ana, "Note"), {"note": "E?"})
    assert "**Ana**: E?" in noted.text
    assert "Mirror" in noted.labels


async def test_no_tool_works_during_a_pause(server, monkeypatch):
    night = await begin(server, monkeypatch, "masks")
    page = await use(night, server.ana)
    await night.press(server.ben, "Pause")
    await server.press(server.ana, page, "Turn")
    assert not page.alts
    assert not (await night.table()).benches


@pytest.mark.pseudo
async def test_show_everyone_posts_the_view_once_above_the_status(server, monkeypatch):
    night = await begin(server, monkeypatch, "panes", "panes.loose")
    page = await use(night, server.ana, "Picture 2", "Lay over 1", "→", "Pin", "a1", "Done")
    await server.press(server.ana, page, "Show everyone")
    shown, status = night.messages[-2:]
    assert shown.files == page.files
    assert "**Ana** shows everyone" in shown.text
    assert status == night.status
    assert "just been shown" in (await server.press(server.ana, page, "Show everyone")).text


@pytest.mark.parametrize("seed", range(3))
async def test_no_tool_shows_a_private_card_or_its_marks_to_another(server, monkeypatch, seed):
    """Players tap at random, also on old screens and on each other's, and one of them leaves."""
    faces = [{"alt": "open"}, {"alt": "plain"}, *({"alt": f"SECRET{n}", "hand": n} for n in (1, 2))]
    figure = FIGURES["scales"]
    deal(monkeypatch, with_faces(*(f | {"figure": figure} for f in faces)))
    seen = []

    def sketch(layers, alt):
        """In place of pixels: whose pictures went in, and whose marks."""
        said = " ".join(f"card{one.card}:{[s.seat for s in one.signs]}" for one in layers)
        return drawing.Picture(said.encode(), "webp", alt)

    monkeypatch.setattr(sight, "draw_stack", lambda stack, alt, grid: sketch(stack.layers, alt))
    monkeypatch.setattr(sight, "draw_together", lambda all, alt: sketch(dict(all).values(), alt))
    night, rng = await Night.begin(server, 3), Random(seed)
    people = [*night.team, server.member("Dan")]
    private = [card.id for card in (await night.table()).view.puzzles[0].cards if card.private]
    links = [custom_id("tool pin", night.id, 0, card, 7, True) for card in private]
    links += [
        custom_id("tool lay", night.id, 0, a, b)
        for card in private
        for a, b in ((card, 2), (2, card))
    ]
    links += [custom_id("tool show", night.id, 0, card) for card in (*private, 2, None)]
    links += [custom_id("tool hold", night.id, 0, card) for card in (*private, None)]
    offered = []
    for link in links[:2]:
        await server.at_once(*((who, night.status, link) for who in people))
    for turn in range(90):
        if turn == 45:
            await night.press(server.ben, "More", "Leave", "Leave")
        who = rng.choice(people)
        link = rng.choice(offered if offered and rng.random() < 0.4 else links)
        await server.at_once((who, night.status, link))
        await server.wait(1)
        table = await night.table()
        fresh = [m for m in server.private_messages(who) if m not in seen]
        seen += fresh
        for message, user in [*((m, who.id) for m in fresh), *((m, 0) for m in night.messages)]:
            sent = message.text + repr(message.alts) + repr(message.files)
            for hand, card in enumerate(private, 1):
                if table.view_for(user).cards[card].face_down:
                    assert f"card{card}:" not in sent
                    assert f"SECRET{hand}" not in sent
                else:
                    marked = sent.partition(f"card{card}:[")[2].partition("]")[0]
                    assert set(marked) <= {*", ", str(table.seat_of(user))}
            offered += [b["custom_id"] for b in message.buttons if b["custom_id"][:4] == "tool"]
    assert any(mark.private for mark in table.marks)
    assert night.saying("shows everyone")
