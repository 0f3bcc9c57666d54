"""Cards that show a panel of a device: working one, and watching one."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.games.sanmarco import access, first_meetings
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import ids, words
from bot.games.sanmarco.ui.cards import boards, faces, pressing
from bot.games.sanmarco.ui.cards.reading import table_to_read
from bot.games.sanmarco.ui.team import missing
from bot.store import Store
from bot.tables.table import Refusal
from bot.ui.click import Click
from bot.ui.routes import custom_id, route
from bot.ui.screen import ROW, Button, Screen, button
from engine.language import tr, tr_as
from engine.sanmarco.actions import Work
from engine.sanmarco.cards import Card

# Discord's limit on the parts of a message, less the panel, two texts and the last row.
_PARTS = 40 - 8


async def public_screen(store: Store, table: SanMarcoTable, card: Card) -> Screen:
    screen = await faces.add_faces(Screen(colour=words.COLOUR), store, [card], apart=True)
    if rows := _rows(table, card):
        for row in rows:
            screen.buttons(*row)
        intro = await first_meetings.intro(store, table, card.puzzle or 0, table.players)
        screen.text(intro, *boards.footer(table, card))
    device = table.position.device(card.puzzle or 0)
    is_ready = device and device.shows_letters and boards.in_play(table, card)
    return screen.buttons(
        _answer(table, card) if is_ready else None,
        faces.text_button(table.id, [card]),
        _to_puzzle(table, card),
        boards.claim_button(table, card),
    )


def first_to_open(cards: Sequence[Card]) -> Card | None:
    """The first panel to work among these cards, or else the first to watch."""
    panels = [card for card in cards if card.is_panel]
    return min(panels, key=lambda card: (not card.buttons, not card.private), default=None)


def open_buttons(table: SanMarcoTable, cards: Sequence[Card]) -> list[Button]:
    """It leads to the panels among these cards."""
    card = first_to_open(cards)
    if card is None or card.puzzle is None or table.position.is_solved(card.puzzle):
        return []
    label = tr("Work the card") if card.buttons else tr("Watch the card")
    return [button(label, look(table.id, card.id), ButtonStyle.primary, "⚙️")]


@route("panel")
async def look(click: Click, card: int) -> None:
    await show(click, card)


@route("key")
async def press(click: Click, card: int, key: str) -> None:
    await pressing.press(click, Work(card=card, key=key), show)


async def show(click: Click, card_id: int, news: str = "") -> None:
    """In private. It follows what the others change, for as long as the reader stays on it."""
    if (table := await table_to_read(click)) is None:
        return
    card = table.view_for(click.user).browse(card_id)
    if not card.is_panel or card.puzzle is None:
        raise Refusal(tr("You cannot work that card."))
    puzzle = card.puzzle
    seen = _in_sight(table, click.user, puzzle, card_id)

    async def redraw() -> Screen | None:
        nonlocal seen
        table = await click.load(SanMarcoTable)
        if not table.is_open or click.user not in table.players or access.cards_face_down(table):
            return None
        before, seen = seen, _in_sight(table, click.user, puzzle, card_id)
        return None if seen == before else await _private_screen(click, table, puzzle, card_id)

    click.promise_answer()
    await click.show_live(await _private_screen(click, table, puzzle, card_id, news), redraw)


def _in_sight(table: SanMarcoTable, user: int, puzzle: int, card_id: int) -> list[Card]:
    """The reader's other private cards and panels of the puzzle, and then this one."""
    view = table.view_for(user)
    others = (one for one in view.puzzles[puzzle].cards if one.id != card_id and not one.face_down)
    return [*(one for one in others if one.private or one.is_panel), view.cards[card_id]]


async def _private_screen(
    click: Click, table: SanMarcoTable, puzzle_id: int, card_id: int, news: str = ""
) -> Screen:
    *beside, card = _in_sight(table, click.user, puzzle_id, card_id)
    if card.face_down:
        gone = Screen(tr("That is not one of your private cards now. That cost you nothing."))
        return gone.buttons(_to_puzzle(table, card))
    puzzle, rows = table.view.puzzles[puzzle_id], _rows(table, card)
    switches = [
        button(tr("Switch to card {number}", number=one.number), look(table.id, one.id), emoji="⚙️")
        for one in beside
        if one.buttons and table.is_open
    ][:ROW]
    room = _PARTS - sum(len(row) + 1 for row in (*rows, switches) if row)
    if room < 0:  # the card browser leads to them too
        room, switches = room + len(switches) + 1, []
    shown = [*beside[: min(room, faces.MOST_PICTURES - 1)], card]
    fits_apart = 2 * len(shown) <= min(room + 1, faces.MOST_PICTURES)

    store = click.services.store
    # With no coloured frame, which would take some of a phone's width from the pictures.
    screen = await faces.add_faces(Screen(), store, shown, apart=fits_apart)
    intro = await first_meetings.intro(store, table, puzzle.id, [click.user])
    whose = tr("These buttons work card {number}:", number=card.number) if switches and rows else ""
    screen.text(intro, news, whose)
    for row in rows:
        screen.buttons(*row)
    at_work = table.is_open and puzzle.answer is None
    shared = at_work and len(table.players) > 1
    if shared:
        screen.text(
            "-# " + tr("This follows what the others change. If it stops, press **Look again**.")
        )
    screen.buttons(*switches).buttons(
        button(tr("Look again"), look(table.id, card.id), emoji="🔄") if shared else None,
        _answer(table, card) if at_work else None,
        faces.text_button(table.id, shown),
        _to_puzzle(table, card),
        missing.offer_button(table, click.services.now(), click.user)
        if room > len(shown)
        else None,
    )
    return screen


def _rows(table: SanMarcoTable, card: Card) -> list[list[Button]]:
    rows: dict[int, list[Button]] = {}
    for key in card.buttons or () if table.is_open else ():
        style = ButtonStyle.primary if key.on else ButtonStyle.secondary
        link = press(table.id, card.id, key.key)
        rows.setdefault(key.row, []).append(button(key.label, link, style))
    return [rows[row] for row in sorted(rows)]


def _answer(table: SanMarcoTable, card: Card) -> Button:
    link = custom_id(ids.ANSWER_FOR, table.id, card.puzzle)
    return button(tr_as("button", "Answer"), link, ButtonStyle.success)


def _to_puzzle(table: SanMarcoTable, card: Card) -> Button:
    return button(tr("Open the puzzle"), custom_id(ids.FOLDER, table.id, card.puzzle))
