import pytest

from bot.games.venedig.ui.turn import typed
from bot.tables.table import Refusal
from engine.venedig import rules
from engine.venedig.board import load_board, spaces_in
from engine.venedig.pieces import KINDS
from engine.venedig.sites import free_sites
from tests.bot.games.venedig.arranging import PALAZZO, position
from tests.bot.games.venedig.playing import Game

VIEW = rules.view(rules.start(rules.Setup(players=2, seed="typed"))[0], 0)
LABELS = load_board(VIEW.map_id).labels


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        *[(one, ["C12"]) for one in ("c12", "C 12", " c-12 ", "Ｃ１２", "C012", "C12, c12")],
        *[
            (two, ["C12", "C13"])
            for two in ("C12, C13", "c12 c13", "C12C13", "c 12 and c 13", "C12+C13", "c12;c13.")
        ],
        ("C12 und C13", ["C12", "C13"]),
        ("none", []),
        ("keins", []),
    ],
)
def test_labels_are_read_as_people_type_them(text, labels):
    assert [LABELS[space] for space in typed.spaces(VIEW, text)] == labels


@pytest.mark.parametrize("text", ["", "12", "C", "C12 13", "C99", "Z1", "C12 please", "C1234"])
def test_anything_doubtful_is_refused(text):
    with pytest.raises(Refusal):
        typed.spaces(VIEW, text)


@pytest.mark.parametrize("kind", KINDS)
def test_every_site_can_be_typed_as_it_is_suggested(kind):
    view = VIEW.but(swamp=0, dry=VIEW.dry | VIEW.swamp)
    for site in (sites := free_sites(view, kind)):
        assert typed.site(view, kind, typed.spelt(view, kind, site).lower(), sites) == site


async def test_a_turn_by_keyboard(server):
    game = await Game.start(server, 2)
    who, other = await game.seated()
    await game.arrange(position(hand=[PALAZZO] * 3, drained=True))
    assert "No building waits" in (await server.slash(who, "venedig place", site="A1")).text
    await game.tap(await game.open_panel(), "Palazzo", "2nd", "3rd", "Lay 3 cards")

    assert await server.complete(other, "venedig place", "site") == []
    site = (await server.complete(who, "venedig place", "site", "c1"))[0]
    assert "C1" in site
    assert "does not fit" in (await server.slash(who, "venedig place", site="A1, E1")).text
    assert "Drain the swamp" in (await server.slash(who, "venedig place", site=site.lower())).text

    first, second, third, *_ = await server.complete(who, "venedig drain", "spaces")
    assert f"{first}, {second}" in await server.complete(who, "venedig drain", "spaces", first)
    for text, refusal in [(f"{first} {second} {third}", "2 spaces at most"), (site, "not swamp")]:
        assert refusal in (await server.slash(who, "venedig drain", spaces=text)).text
    assert "not your move" in (await server.slash(other, "venedig drain", spaces=first)).text
    await server.slash(who, "venedig drain", spaces=f"{first}, {second}")
    state = (await game.table()).state
    assert ", ".join(LABELS[space] for space in state.buildings[-1].site.spaces) == site
    assert {first, second} <= {LABELS[space] for space in spaces_in(state.dry)}


async def test_draining_before_laying_asks_first(server):
    game = await Game.start(server, 2)
    who, before = game.awaited, await game.table()
    swamp = LABELS[next(spaces_in(before.state.swamp))]
    panel = await server.slash(who, "venedig drain", spaces=swamp)
    assert "Lay no cards." in panel.text
    assert await game.table() == before
    await server.press(who, panel, "Confirm")
    assert len((await game.table()).state.holdings[0].tiles) == 1


async def test_a_command_never_guesses_between_two_tables(server):
    games = [await Game.start(server, 1, 1), await Game.start(server, 1, 1)]
    assert "Which table" in (await server.slash(server.ana, "venedig drain", spaces="none")).text
    name = (await games[1].table()).name
    assert await server.complete(server.ana, "venedig drain", "table", name[:3]) == [games[1].id]
    panel = await server.slash(server.ana, "venedig drain", spaces="none", table=name.lower())
    assert panel.table_id == games[1].id
