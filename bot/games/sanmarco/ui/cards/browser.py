"""The private card browser and the notebook. A puzzle's cards are two taps from the status."""

from collections.abc import Collection
from functools import partial

from discord import ButtonStyle

from bot.games.sanmarco import glance, pinboard, team, tools
from bot.games.sanmarco.folders import BOOKS, Folder, margin_notes
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import ids, words
from bot.games.sanmarco.ui.cards import (
    at_a_glance,
    comparing,
    faces,
    machines,
    note_lines,
    private_cards,
)
from bot.games.sanmarco.ui.cards.reading import table_to_read
from bot.games.sanmarco.ui.choices import Choice, menus, offer
from bot.games.sanmarco.ui.team import missing
from bot.ui.click import Click
from bot.ui.pager import Pager
from bot.ui.routes import custom_id, route
from bot.ui.screen import SELECT_LIMIT, Button, Screen, button
from bot.ui.text import pages
from engine.language import tr, tr_as
from engine.sanmarco.cards import Card
from engine.sanmarco.emblems import emblem_name
from engine.sanmarco.view import PuzzleView, View

# A list of cards takes ten menus at most. Previous and Next lead to any card beyond it.
_MOST_LISTED = 250
_MOST_BEARERS = 3
# The characters that a folder gives to its clues, and the notebook to one margin note.
_CLUES, _MARGIN = 700, 200
_HOLDERS = 6


@route(ids.CARDS)
async def cards(click: Click) -> None:
    if (table := await table_to_read(click)) is None:
        return
    view = table.view
    choices = [*open_choices(view), *(Choice(p.id, p.name, "✅") for p in view.notebook)]
    unused = [_choice(card) for card in glance.unused(table)[:SELECT_LIMIT]]
    click.promise_answer()
    screen = Screen().picture(await at_a_glance.picture(table))
    screen.text("-# " + tr("Pick a puzzle. Only you see this."))
    offer(screen, ids.FOLDER, table.id, tr("Puzzles"), choices)
    menus(screen, read.name, table.id, tr("Not used yet"), unused).buttons(
        button(tr("Story and books"), open_folder(table.id, BOOKS), emoji="📚"),
        button(tr("Notebook"), notebook(table.id), emoji="📓"),
    )
    await click.show(screen)


def _choice(card: Card) -> Choice:
    """A card of the folder with the story and the books."""
    return Choice(f"{BOOKS}.{card.id}", words.tab(card, titled=True), words.emoji(card))


def open_choices(view: View) -> list[Choice]:
    return [
        Choice(p.id, p.name, words.puzzle_emoji(p), ButtonStyle.primary) for p in view.open_puzzles
    ]


@route(ids.FOLDER)
async def open_folder(click: Click, key: str, first: int = 0) -> None:
    if (table := await table_to_read(click)) is None:
        return
    if key != BOOKS:
        await show_puzzle(click, table, int(key), first)
        return
    choices = [_choice(card) for card in Folder.of(table.view, key).cards[:_MOST_LISTED]]
    screen = Screen("### " + tr("Story and books"), colour=words.COLOUR)
    offer(screen, read.name, table.id, tr("Cards"), choices)
    await click.show(screen.buttons(_all_cards(table)))


@route(ids.BESIDE)
async def lay_beside(click: Click, puzzle: int) -> None:
    """A player's choice is kept. Anyone else's lasts for this screen."""
    if (table := await table_to_read(click)) is None:
        return
    ticked = tuple(map(int, click.all_chosen))
    if table.is_open and click.user in table.players:
        table = await click.change(
            SanMarcoTable,
            lambda table, now: tools.arrange(
                table, click.user, puzzle, lambda bench: bench.holding(None).but(beside=ticked), now
            ),
        )
    await show_puzzle(click, table, puzzle, ticked=ticked)


async def show_puzzle(
    click: Click,
    table: SanMarcoTable,
    puzzle_id: int,
    first: int = 0,
    *,
    ticked: Collection[int] = (),
) -> None:
    """Every card that the puzzle needs, one below the other, and then all that the team knows."""
    view = table.view_for(click.user)
    folder, puzzle = Folder.of(view, str(puzzle_id)), view.puzzles[puzzle_id]
    link = partial(open_folder, table.id, folder.key)
    readable = [card for card in folder.needed if not card.face_down]
    # Every open puzzle of such a case has the menu, so that it hints at none of them.
    spare = folder.spare(view) if table.position.case.has_strays and not puzzle.answer else ()
    playing = table.is_open and click.user in table.players
    if playing:
        ticked = tools.bench_of(table, table.require_seat(click.user), puzzle_id).beside
    beside = [card for card in spare if card.id in ticked][: comparing.MOST_BESIDE]
    looks_back = puzzle.takes_word and bool(view.notebook)
    pager = Pager(readable, first, link, per_page=faces.MOST_PICTURES - len(beside) - looks_back)
    shown = (*pager.items, *beside)
    click.promise_answer()
    # With no coloured frame, which would take some of a phone's width from the pictures.
    screen = await faces.add_faces(Screen(), click.services.store, shown)
    if looks_back:
        screen.picture(await at_a_glance.picture(table))
    comparing.add_menu(screen, table.id, puzzle_id, spare, beside)
    screen.text(
        *private_cards.holder_lines(table, puzzle.cards)[:_HOLDERS],
        *_clue_lines(puzzle),
        *note_lines.of(table, puzzle.id),
        note_lines.workers(table, puzzle.id),
        _puzzle_line(puzzle),
    )
    to_text = button(tr("Text"), text(table.id, folder.key, 0))
    if beside:
        to_text = faces.text_button(table.id, shown)
    if playing:
        screen.buttons(
            *machines.work_buttons(table, pager.items),
            private_cards.offer_button(table, pager.items),
            missing.offer_button(table, click.services.now(), click.user),
        )
        # Short rows, as a phone would wrap a longer one and leave a button by itself.
        screen.buttons(*_moves(table, puzzle), to_text)
        screen.buttons(*_note_buttons(table, puzzle, click.user))
    screen.buttons(
        *pager.buttons(),
        None if playing else to_text,
        *(_to_card(table, folder, book) for book in folder.bearers[:_MOST_BEARERS]),
        button(tr("Notebook"), notebook(table.id)) if looks_back else None,
        comparing.solved_button(table, puzzle_id) if puzzle.takes_word else None,
        _show_everyone(table, *shown) if playing else None,
        _all_cards(table),
    )
    await click.show(screen)


@route("read")
async def read(click: Click, place_of_card: str) -> None:
    """One card. Its argument is `folder.card`, or `folder.card.sheet` for a page of its text."""
    if (table := await table_to_read(click)) is None:
        return
    key, card_id, *sheet = place_of_card.split(".")
    view = table.view_for(click.user)
    folder, card = Folder.of(view, key), view.browse(int(card_id))
    if sheet:
        await _show_text(click, table, f"c{card.id}", int(sheet[0]))
        return
    click.promise_answer()
    screen = await faces.add_faces(Screen(), click.services.store, [card])
    # A loose card leaves this folder once it is filed.
    place = folder.cards.index(card) if card in folder.cards else 0
    before, after = folder.cards[:place], folder.cards[place + 1 :]
    playing = table.is_open and click.user in table.players
    screen.buttons(
        *(_to_card(table, folder, other, tr_as("card", "Previous")) for other in before[-1:]),
        *(_to_card(table, folder, other, tr("Next")) for other in after[:1]),
        faces.text_button(table.id, [card]),
        *machines.work_buttons(table, [card] if playing else []),
    ).buttons(
        button(tr("Back"), open_folder(table.id, key), ButtonStyle.primary),
        _show_everyone(table, card) if playing else None,
        _all_cards(table),
    )
    await click.show(screen)


@route(ids.TEXT)
async def text(click: Click, key: str, page: int) -> None:
    """The key is a folder's, or `c` and cards' ids with dots between."""
    if table := await table_to_read(click, as_text=True):
        await _show_text(click, table, key, page)


async def _show_text(click: Click, table: SanMarcoTable, key: str, page: int) -> None:
    view = table.view_for(click.user)
    if key.startswith("c"):
        shown = [view.cards[int(card)] for card in key[1:].split(".")]
        folder = next((str(card.puzzle) for card in shown if card.puzzle is not None), BOOKS)
    else:
        shown, folder = list(Folder.of(view, key).cards), key
    pager = Pager(faces.text_pages(shown), page, partial(text, table.id, key))
    if table.briefing:
        onward = button(tr("Ready"), custom_id(ids.READY, table.id, 1), ButtonStyle.success)
    else:
        label = tr("Story and books") if folder == BOOKS else tr("Pictures")
        onward = button(label, open_folder(table.id, folder), ButtonStyle.primary)
    screen = Screen(pager.items[0], colour=words.COLOUR)
    await click.show(screen.buttons(pager.previous(), pager.next(tr("Read on")), onward))


@route("show everyone")
async def show_everyone(click: Click, *shown: int) -> None:
    await click.change(
        SanMarcoTable, lambda table, now: team.show_cards(table, click.user, shown, now)
    )


@route(ids.NOTEBOOK)
async def notebook(click: Click, page: int = 0) -> None:
    if (table := await table_to_read(click)) is None:
        return
    noted = notebook_lines(table.view_for(click.user))
    sheets = pages(noted, words.PAGE) or [tr("Each puzzle that you solve is noted here.")]
    pager = Pager(sheets, page, partial(notebook, table.id))
    heading = tr("The notebook")
    await click.show(
        Screen(f"### 📓 {heading}\n{pager.items[0]}", colour=words.COLOUR).buttons(
            *pager.buttons(), _all_cards(table)
        )
    )


def notebook_lines(view: View) -> list[str]:
    """Each solved puzzle's answer, with what a finale may ask of it: its shield and its margins."""
    lines = []
    for puzzle in view.notebook:
        notes = [words.title(note, _MARGIN) for note in margin_notes(puzzle)]
        emblem = words.title(emblem_name(puzzle.cards[0].shield or ""))
        solved = words.solved_line(puzzle)
        if not notes:
            solved += " · " + tr("{shield} shield", shield=emblem)
        lines.append("\n".join([solved, *notes]))
    return lines


def _clue_lines(puzzle: PuzzleView) -> list[str]:
    """The latest clues, as far as they fit. Text has them all, and whole."""
    latest = puzzle.clues[-3:]
    return [
        f"💡 **{words.tab(clue)}** · {words.title(clue.text, _CLUES // len(latest))}"
        for clue in latest
    ]


def _puzzle_line(puzzle: PuzzleView) -> str:
    if puzzle.answer:
        return "-# ✅ " + tr("Solved: {answer}", answer=words.title(puzzle.answer))
    lacking = " " + tr("This puzzle still lacks a card.") if puzzle.lacks_card else ""
    return f"-# {words.wanted(puzzle)}.{lacking}"


def _moves(table: SanMarcoTable, puzzle: PuzzleView) -> list[Button]:
    if puzzle.answer is not None:
        return []
    answer = custom_id(ids.ANSWER_FOR, table.id, puzzle.id)
    moves = [button(tr_as("button", "Answer"), answer, ButtonStyle.success)]
    if puzzle.next_clue:
        moves.append(button(tr("Clue"), custom_id(ids.CLUE_FOR, table.id, puzzle.id)))
    return moves


def _note_buttons(table: SanMarcoTable, puzzle: PuzzleView, user: int) -> list[Button]:
    note = button(tr_as("button", "Note"), custom_id(ids.NOTE, table.id, puzzle.id), emoji="📌")
    kit = button(tr("Tools"), custom_id(ids.TOOLS, table.id, puzzle.id), emoji="🧰")
    if puzzle.answer is not None:
        return [kit, note]
    on = table.seat_of(user) in pinboard.workers_on(table, puzzle.id)
    label = tr("I am off this") if on else tr("I am on this")
    return [kit, note, button(label, custom_id(ids.WORK_ON, table.id, puzzle.id, not on))]


def _show_everyone(table: SanMarcoTable, *shown: Card) -> Button | None:
    public = [card.id for card in shown if not (card.private or card.face_down)]
    return button(tr("Show everyone"), show_everyone(table.id, *public)) if public else None


def _to_card(table: SanMarcoTable, folder: Folder, card: Card, label: str = "") -> Button:
    emoji = None if label else words.emoji(card)
    return button(label or words.tab(card), read(table.id, f"{folder.key}.{card.id}"), emoji=emoji)


def _all_cards(table: SanMarcoTable) -> Button:
    return button(tr("All cards"), cards(table.id))
