"""Saves a sample of today's stored formats: `pytest tests/formats/take_sample.py`.

Run it before a release that raises the backup's format. It adds a folder, and never replaces one.
"""

import gzip
import json
from pathlib import Path

from discord import Permissions

from bot.games.registry import GAMES
from bot.store import archive
from bot.tables.table import HOUR
from bot.ui.commands import all_routes
from tests.bot.games.sanmarco import daily
from tests.bot.games.sanmarco.casefile.making import document, picture, toml, zipped
from tests.bot.games.sanmarco.night import Night
from tests.bot.games.sanmarco.test_writing import Author
from tests.bot.games.venedig.playing import Game
from tests.bot.ui.conftest import _same_deals, server  # noqa: F401
from tests.bot.ui.test_finding_a_game import ask
from tests.formats.test_backup_format import shape_of_records
from tests.formats.test_samples import sample_ids  # noqa: F401


async def _add_competitions_and_new_cases(server, organiser):  # noqa: F811
    """In a channel of their own, and without the first two people, whom the facts are about."""
    channel, people = server.guild.create_text_channel("more"), server.people[2:]
    for command, options in (("venedig league", {}), ("sanmarco event", {"case": "short"})):
        signup = await server.slash(organiser, command, channel, **options)
        for person in people:
            await server.press(person, signup, "Join")
        await server.press(organiser, signup, "Start")
    for case in ("arsenale", "carnival"):
        await Night.begin(server, people[:2], channel, case=case)
    await server.slash(people[0], "venedig learn", channel)
    await server.slash(people[0], "settings", channel, time_zone="Birmingham")


async def _add_what_people_keep(server, organiser):  # noqa: F811
    """Returns buttons that lead to it, each with its owner."""
    channel, (cat, dan, eva, fay) = server.guild.create_text_channel("kept"), server.people[2:]
    await server.slash(
        organiser, "sanmarco event", channel, case="acqua", start="in 3 days", repeat="weekly"
    )
    await server.slash(organiser, "venedig league", channel, repeat=True)
    await ask(server, fay, channel)

    await daily.solve(server, cat)
    cover = await server.slash(dan, "sanmarco daily")
    show = pressing(dan, cover, "Show the card")
    await server.press(dan, await server.press(dan, cover, "Show the card"), "Clue")

    author = await Author(server, eva).begin("Eva's Birthday")
    await author.ask("Lisbon", picture("blue"))
    drafts = await server.slash(eva, "sanmarco write")

    await Night.begin(server, [cat, dan, eva], channel, case="acqua")
    night = await Night.begin(server, [eva, fay], channel, case="short", seed="sample")
    puzzle = await night.press(fay, "Cards", (await night.first()).name)
    tools = pressing(fay, puzzle, "Tools")
    form = await server.press(fay, puzzle, "Note")
    await server.submit(fay, form, {"note": "look at the corner"})
    for label in ("Tools", "Picture 1", "Pin", "b2", "Done", "Turn"):
        await server.press(fay, puzzle, label)

    lobby = await server.slash(cat, "venedig new", channel, pace="async", thread=False)
    await server.press(dan, lobby, "Join")
    await server.press(cat, lobby, "Start")
    table = server.latest("Take turn", channel)
    waiting = dan if cat.mention in table.text.splitlines()[0] else cat
    panel = await server.press(waiting, table, "My hand")
    for label in ("Plan my turn", "Lay nothing", "Drain nothing", "Draw from deck"):
        await server.press(waiting, panel, label)
    return {
        "daily": show,
        "draft": pressing(eva, drafts, drafts.labels[0]),
        "tools": tools,
        "plan": pressing(waiting, table, "My hand"),
    }


def pressing(who, message, label):
    return [who.name, message.button(label)["custom_id"]]


async def test_take_a_sample(sample_ids, server, tmp_path):  # noqa: F811
    here = Path(__file__).parent
    folder = here / f"format-{len(list(here.glob('format-*'))) + 1}"
    folder.mkdir()
    ana, ben = server.ana, server.ben
    await server.slash(ben, "settings", time_zone="Rome", quiet_hours="22-8", away_until="in 2h")

    finished = await Game.start(server, 1, 1)
    await finished.play_out()
    (record,) = (await server.press(ana, finished.message, "Record")).files.values()
    (folder / "record.json").write_bytes(record)
    solved = await Night.begin(server)
    await solved.solve()

    case = document()
    case["books"][1] |= {"image": "a.png", "alt": "A patch of colour."}
    upload = zipped({"case.toml": toml(case), "a.png": picture("red")})
    (folder / "case.zip").write_bytes(upload)
    role = server.guild.create_role("Events", permissions=Permissions(manage_events=True))
    ida = server.member("Ida", roles=[role])
    await server.slash(ida, "sanmarco import", file=("c.zip", upload))

    game = await Game.start(server, 2, 1, pace="async")
    await game.quiet_turn()
    await game.tap(game.message, "More", "End the game", "End it", who=ben)
    await server.skip(3 * HOUR)
    drafter = game.awaited
    panel = await game.tap(await game.open_panel(), "Lay nothing")
    await _add_competitions_and_new_cases(server, ida)
    kept = await _add_what_people_keep(server, ida)
    nights = [await Night.begin(server, 2, case=name) for name in ("full", "short", "imported")]
    for night in nights:
        await night.answer(ben, await night.first(), next(await night.bookless_guesses()))
        await night.answer(ana, await night.first())
    lobby = await server.slash(ana, "venedig new")
    await server.press(ana, await server.slash(ana, "sanmarco timer"), "Start")
    timer = server.latest("Solved it")
    await server.press(ana, timer, "Clue")
    await nights[0].press(ana, "Clue", (await nights[0].first()).name, "Ask the team")
    server.env.inject_error("POST", "/channels/*/messages", status=503)
    await nights[1].press(ben, "Clue", (await nights[1].first()).name, "Ask the team")

    facts = {
        "taken_at": server.now,
        "shape": shape_of_records(),
        "routes": sorted(all_routes(GAMES)),
        "nights": [night.id for night in nights],
        "game": game.id,
        "tables": len(await server.services.store.tables.ids()),
        "kept": kept,
        "buttons": {
            "draft": pressing(drafter, panel, "Drain nothing"),
            "lobby": pressing(ben, lobby, "Join"),
            "timer": pressing(ana, timer, "Wrong answer"),
            "log": pressing(ana, finished.message, "Log"),
            "solutions": pressing(ana, solved.result, "Solutions"),
        },
    }
    (folder / "facts.json").write_text(json.dumps(facts, indent=1) + "\n")
    await archive.write(tmp_path / "backup", server.services.store.dump.read())
    (folder / "store.backup.gz").write_bytes(
        gzip.compress((tmp_path / "backup").read_bytes(), mtime=0)
    )
