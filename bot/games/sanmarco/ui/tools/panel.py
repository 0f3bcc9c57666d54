"""The tools' private screens. Every tap is stored, and answered with the picture as it then is."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from discord import ButtonStyle

from bot.games.sanmarco import team, tools
from bot.games.sanmarco.bench import Bench, Mark, Pose, Turning
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import ids, words
from bot.games.sanmarco.ui.cards import browser, machines, note_lines
from bot.games.sanmarco.ui.cards.reading import table_to_read
from bot.games.sanmarco.ui.tools.sight import EMOJI, Sight
from bot.tables.table import Refusal
from bot.ui import render_thread
from bot.ui.click import Click
from bot.ui.routes import MENU, custom_id, route
from bot.ui.screen import Button, Screen, button
from bot.ui.text import pages
from engine.language import tr, tr_as
from render.sanmarco.tools import lining_up
from render.sanmarco.tools.stack import CELLS, cell_name

Pad = Literal["ring", "cross", "pin", "enlarge"]
Way = Literal["left", "up", "down", "right"]

_WAYS: dict[Way, tuple[str, int, int]] = {
    "left": ("←", -1, 0),
    "up": ("↑", 0, -1),
    "down": ("↓", 0, 1),
    "right": ("→", 1, 0),
}
# With a pad of this many keys, a screen has the 40 components that Discord allows.
_KEYS = 25
_MOST_UNDER = 4
# The characters for the earlier answers, which a finale needs.
_NOTEBOOK = 1200
_GO, _PLAIN = ButtonStyle.primary, ButtonStyle.secondary


@route(ids.TOOLS)
async def open_tools(click: Click, puzzle: int) -> None:
    """The bench as it was left."""
    if table := await table_to_read(click):
        bench = tools.bench_of(table, team.require_player(table, click.user), puzzle)
        click.promise_answer()
        await _show(click, await Sight.of(click.services.store, table, bench, click.user))


@route("tool hold")
async def hold(click: Click, puzzle: int, card: int | None) -> None:
    await _arrange(click, puzzle, lambda bench: bench.holding(card))


@route("tool turn")
async def turn(click: Click, puzzle: int, card: int, turning: Turning) -> None:
    if sight := await _holding(click, puzzle, card):
        bench = sight.bench.with_pose(sight.bench.pose(card).after(turning))
        await _keep_squared(click, replace(sight, bench=bench.but(part=None)))


@route("tool lay")
async def lay_over(click: Click, puzzle: int, card: int, under: int | None) -> None:
    if sight := await _holding(click, puzzle, card):
        bench = sight.bench.but(under=None if under == card else under, part=None)
        await _keep_squared(click, replace(sight, bench=tools.within(bench, sight.cards)))


@route("tool slide")
async def slide(click: Click, puzzle: int, card: int, way: Way) -> None:
    if sight := await _holding(click, puzzle, card):
        bench = sight.bench
        if bench.under is not None:
            top, under, (_, across, down) = sight.plate(card), sight.plate(bench.under), _WAYS[way]
            shift = await render_thread.draw(lining_up.slid, top, under, bench.shift, across, down)
            bench = bench.but(shift=shift)
        await _arrange(click, puzzle, lambda _: bench)


@route("tool enlarge")
async def enlarge(click: Click, puzzle: int, card: int, cell: int | None) -> None:
    part = cell if cell in CELLS else None
    await _arrange(click, puzzle, lambda bench: bench.holding(card).but(part=part))


@route("tool reset")
async def put_back(click: Click, puzzle: int, card: int) -> None:
    await _arrange(
        click, puzzle, lambda bench: bench.holding(None).holding(card).with_pose(Pose(card=card))
    )


@route("tool pad")
async def open_pad(click: Click, puzzle: int, card: int, pad: Pad, first: int) -> None:
    if sight := await _holding(click, puzzle, card):
        await _show_pad(click, sight, pad, first)


@route("tool mark")
async def mark(
    click: Click,
    puzzle: int,
    card: int,
    pad: Literal["ring", "cross"],
    first: int,
    on_card: int,
    text: str,
    nth: int,
    on: bool,
) -> None:
    """A key says whether it sets or clears, so that two who tap at once do not undo each other."""
    if (sight := await _holding(click, puzzle, card)) is None:
        return
    things = sight.plates[on_card].things if on_card in sight.stacked else ()
    there = any((thing.text, thing.nth) == (text, nth) for thing in things)
    new = [Mark(kind=pad, card=on_card, seat=sight.bench.seat, text=text, nth=nth)] * (on and there)
    await _mark(
        click, sight, pad, first, new, lambda m: (m.card, m.text, m.nth) == (on_card, text, nth)
    )


@route("tool pin")
async def pin(click: Click, puzzle: int, card: int, cell: int, on: bool) -> None:
    if sight := await _holding(click, puzzle, card):
        old, seat = _pins(sight).get(cell, []), sight.bench.seat
        new = Mark(kind="pin", card=sight.stacked[0], seat=seat, place=sight.stack.place_of(cell))
        await _mark(click, sight, "pin", 0, [new] * (on and not old), lambda m: not on and m in old)


@route("tool wipe")
async def wipe(click: Click, puzzle: int, card: int, pad: Pad) -> None:
    """The caller's own marks, of the pad's kind."""
    if sight := await _holding(click, puzzle, card):
        mine = _own_marks(sight, pad)
        await _mark(click, sight, pad, 0, [], lambda mark: mark in mine)


@route("tool show")
async def show_everyone(click: Click, puzzle: int, card: int | None) -> None:
    await click.change(
        SanMarcoTable, lambda table, now: tools.show(table, click.user, puzzle, card, now)
    )


async def _holding(click: Click, puzzle: int, card: int) -> Sight | None:
    """The caller's bench, with the picture in hand that the tapped screen showed."""
    if (table := await table_to_read(click)) is None:
        return None
    bench = tools.bench_of(table, team.require_player(table, click.user), puzzle).holding(card)
    click.promise_answer()
    sight = await Sight.of(click.services.store, table, bench, click.user)
    if sight.bench.held != card:
        raise Refusal(tr("That picture no longer lies with this puzzle."))
    return sight


async def _arrange(click: Click, puzzle: int, change: Callable[[Bench], Bench]) -> None:
    def arranged(table: SanMarcoTable, now: float) -> SanMarcoTable:
        def checked(bench: Bench) -> Bench:
            return tools.within(change(bench), tools.pictures(table.view_for(click.user), bench))

        return tools.arrange(table, click.user, puzzle, checked, now)

    if await table_to_read(click):
        await click.change(SanMarcoTable, arranged)
        await open_tools.handler(click, puzzle)


async def _keep_squared(click: Click, sight: Sight) -> None:
    bench = sight.bench
    if bench.held is not None and bench.under is not None:
        top, under = sight.plate(bench.held), sight.plate(bench.under)
        bench = bench.but(shift=await render_thread.draw(lining_up.squared, top, under))
    await _arrange(click, bench.puzzle, lambda _: bench)


async def _mark(
    click: Click, sight: Sight, pad: Pad, first: int, new: list[Mark], old: Callable[[Mark], bool]
) -> None:
    table = await click.change(
        SanMarcoTable, lambda table, now: tools.mark(table, click.user, new, old, now)
    )
    await _show_pad(click, replace(sight, table=table), pad, first)


async def _pictures(sight: Sight, *lines: str, grid: bool = False) -> Screen:
    """The picture in hand comes last, next to its buttons. The rest are there to compare with."""
    # With no coloured frame, which would take some of a phone's width from the pictures.
    screen = Screen()
    if rest := await sight.the_rest():
        screen.picture(rest)
    if sight.stacked:
        screen.picture(await sight.in_hand(grid=grid))
    view = sight.table.view
    puzzle = view.puzzles[sight.bench.puzzle]
    answers = pages(browser.notebook_lines(view), _NOTEBOOK)[:1] if puzzle.takes_word else []
    heading = f"🧰 **{words.title(puzzle.name)}** · {sight.caption()}"
    return screen.text(heading, *sight.mark_lines(), *answers, *lines)


async def _show(click: Click, sight: Sight) -> None:
    table, puzzle, held = sight.table, sight.bench.puzzle, sight.bench.held
    notes = note_lines.of(table, puzzle)
    if held is None:
        hint = tr("Pick a picture to turn, enlarge or mark it, or to lay it over another.")
        if not sight.cards:
            hint = tr("You have no picture of this puzzle to work on.")
        screen = await _pictures(sight, *notes, f"-# {hint}")
        picks = (button(sight.name(c), hold(table.id, puzzle, c), _GO) for c in sight.plates)
        screen.buttons(*picks, per_row=3)
    else:
        screen = await _pictures(sight, *notes, f"-# {_who_sees(sight)}")
        _add_tools(screen, sight, held)
    shows = tools.can_show(table, sight.bench)
    screen.buttons(
        button(tr_as("button", "Note"), custom_id(ids.NOTE, table.id, puzzle, True), emoji="📌"),
        button(tr("Show everyone"), show_everyone(table.id, puzzle, held)) if shows else None,
    )
    several = held is not None and len(sight.cards) > 1
    await click.show(
        screen.buttons(
            button(tr("All pictures"), hold(table.id, puzzle, None)) if several else None,
            button(tr("Open the puzzle"), custom_id(ids.FOLDER, table.id, puzzle), _GO),
        )
    )


def _who_sees(sight: Sight) -> str:
    if any(card.private for card in sight.cards if card.id in sight.stacked):
        return tr("Tools are free. Only you see your marks on a private card.")
    return tr("Tools are free. The team sees your marks, but not how you hold the picture.")


def _add_tools(screen: Screen, sight: Sight, held: int) -> None:
    bench = sight.bench
    at = (sight.table.id, bench.puzzle, held)
    screen.buttons(
        button(tr_as("tool", "Turn"), turn(*at, "turn"), emoji="🔃"),
        button(tr_as("tool", "Mirror"), turn(*at, "mirror"), emoji="↔️"),
        button(tr_as("tool", "Flip"), turn(*at, "flip"), emoji="↕️"),
    )
    pads: tuple[Pad, ...] = ("ring", "cross", "pin") if sight.stack.things() else ("pin",)
    screen.buttons(*(_pad_button(sight, held, pad) for pad in pads))
    whole = button(tr("Whole picture"), enlarge(*at, None), emoji="🔍")
    moved = bench.pose(held) != Pose(card=held)
    screen.buttons(
        _pad_button(sight, held, "enlarge") if bench.part is None else whole,
        button(tr("Put back"), put_back(*at)) if moved else None,
        *machines.work_buttons(sight.table, [card for card in sight.cards if card.id == held]),
    )
    others = [card for card in sight.plates if card != held]
    if bench.under is not None:
        screen.buttons(
            *(button(arrow, slide(*at, way)) for way, (arrow, _, _) in _WAYS.items()),
            button(tr("Lift off"), lay_over(*at, None)),
        )
    elif others[_MOST_UNDER:]:
        options = [(f"{bench.puzzle}:{held}:{card}", sight.name(card)) for card in others]
        screen.select(custom_id(lay_over.name, at[0], MENU), tr("Lay it over…"), options)
    else:
        screen.buttons(
            *(
                button(tr("Lay over {number}", number=sight.number(card)), lay_over(*at, card))
                for card in others
            ),
            per_row=3,
        )


def _pad_button(sight: Sight, held: int, pad: Pad) -> Button:
    labels = {
        "ring": tr_as("tool", "Ring"),
        "cross": tr_as("tool", "Cross out"),
        "pin": tr_as("tool", "Pin"),
        "enlarge": tr_as("tool", "Enlarge"),
    }
    link = open_pad(sight.table.id, sight.bench.puzzle, held, pad, 0)
    return button(labels[pad], link, emoji=EMOJI.get(pad, "🔍"))


async def _show_pad(click: Click, sight: Sight, pad: Pad, first: int) -> None:
    held = sight.stacked[-1]
    at = (sight.table.id, sight.bench.puzzle, held)
    more: list[Button] = []
    if pad == "enlarge":
        sight = replace(sight, bench=sight.bench.but(part=None))
        hint = tr("Tap the square to enlarge.")
        keys = [button(cell_name(cell), enlarge(*at, cell)) for cell in CELLS]
    elif pad == "pin":
        hint, pinned = tr("Tap a square to drop a pin, and again to take it out."), _pins(sight)
        keys = [
            button(cell_name(c), pin(*at, c, c not in pinned), _GO if c in pinned else _PLAIN)
            for c in CELLS
        ]
    else:
        hint = tr("Tap a letter to cross it out, and again to clear it.")
        if pad == "ring":
            hint = tr("Tap a letter to ring it, and again to clear it.")
        things = [thing.text for _, thing, _ in sight.stack.things()]
        first = first if 0 <= first < len(things) else 0
        keys = _letter_keys(sight, pad, first)[first : first + _KEYS]
        following = first + _KEYS if things[first + _KEYS :] else 0
        for start in dict.fromkeys((first - _KEYS, following)):
            if start >= 0 and start != first:
                page = things[start : start + _KEYS]
                more.append(button(f"{page[0]}–{page[-1]}", open_pad(*at, pad, start), emoji="🔤"))
        more.append(_pad_button(sight, held, "cross" if pad == "ring" else "ring"))
    if _own_marks(sight, pad):
        more.append(button(tr("Clear mine"), wipe(*at, pad)))
    screen = await _pictures(sight, f"-# {hint}", grid=pad in ("pin", "enlarge"))
    done = button(tr_as("tool", "Done"), hold(*at), ButtonStyle.success)
    await click.show(screen.buttons(*keys).buttons(*more, done))


def _letter_keys(sight: Sight, pad: Literal["ring", "cross"], first: int) -> list[Button]:
    """A letter that occurs twice is named with its square, and twice in a square, with primes."""
    at = (sight.table.id, sight.bench.puzzle, sight.stacked[-1])
    things, keys = sight.stack.things(), []
    counts, named = Counter(thing.text for _, thing, _ in things), Counter[str]()
    for layer, thing, cell in things:
        name = thing.text if counts[thing.text] == 1 else f"{thing.text} {cell_name(cell)}"
        on = any(sign.kind == pad and sign.place == thing.at for sign in layer.signs)
        link = mark(*at, pad, first, layer.card, thing.text, thing.nth, not on)
        keys.append(button(name + "'" * named[name], link, _GO if on else _PLAIN))
        named[name] += 1
    return keys


def _pins(sight: Sight) -> dict[int | None, list[Mark]]:
    """The pins of the bottom picture, by cell."""
    stack = sight.stack
    bottom, pins = stack.layers[0], dict[int | None, list[Mark]]()
    for one in tools.marks_for(sight.table, sight.seat, bottom.card):
        if one.kind == "pin":
            pins.setdefault(stack.cell_at(bottom.point(one.place)), []).append(one)
    return pins


def _own_marks(sight: Sight, pad: Pad) -> list[Mark]:
    marks = (mark for mark in sight.table.marks if mark.card in sight.stacked)
    return [mark for mark in marks if (mark.seat, mark.kind) == (sight.seat, pad)]
