"""Private cards: who holds how many, reading one's own, and showing them to everyone."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle

from bot.games.sanmarco import first_meetings, team
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import ids, words
from bot.games.sanmarco.ui.cards import faces, machines, panels
from bot.games.sanmarco.ui.cards.reading import table_to_read
from bot.games.sanmarco.ui.team import missing
from bot.tables.table import Refusal
from bot.ui.click import Click
from bot.ui.pager import Pager
from bot.ui.posting.pings import Call
from bot.ui.routes import custom_id, route
from bot.ui.screen import Button, Screen, button
from engine.language import tr, tr_n
from engine.sanmarco.actions import Show
from engine.sanmarco.cards import Card
from engine.sanmarco.clock import CLUE_MINUTES


def call(table: SanMarcoTable, cards: Sequence[Card]) -> Call:
    holders = [user for seat in _counts(cards) if (user := table.seats[seat].player)]
    # Translators: a ping. It follows the table's name and a colon.
    return holders, tr("you have private cards")


def by_puzzle(cards: Sequence[Card]) -> list[list[Card]]:
    """The private ones among these cards, puzzle by puzzle."""
    private = [card for card in cards if card.private]
    puzzles = dict.fromkeys(card.puzzle for card in private)
    return [[card for card in private if card.puzzle == puzzle] for puzzle in puzzles]


def holder_lines(table: SanMarcoTable, cards: Sequence[Card]) -> list[str]:
    """Who holds the private ones among these cards."""
    return [
        "🤫 "
        + tr_n(
            "**{player}** holds {count} private card.",
            "**{player}** holds {count} private cards.",
            count,
            player=words.player(table, seat),
        )
        for seat, count in _counts(cards).items()
    ]


def offer_button(table: SanMarcoTable, cards: Sequence[Card]) -> Button | None:
    """Only if the reader holds one of these cards, has a teammate, and its puzzle is unsolved."""
    mine = [card for card in cards if card.private and not card.face_down]
    if not mine or len(table.players) == 1 or not table.is_open:
        return None
    if mine[0].puzzle is not None and table.position.is_solved(mine[0].puzzle):
        return None
    return button(tr("Reveal to the team…"), offer(table.id, mine[0].id), emoji="📢")


@route("my cards")
async def my_cards(click: Click, puzzle_id: int, first: int) -> None:
    if (table := await table_to_read(click)) is None:
        return
    puzzle = table.view_for(click.user).puzzles[puzzle_id]
    mine = [card for card in puzzle.cards if card.private and not card.face_down]
    if mine and (panel := panels.first_to_open(puzzle.cards)):
        await panels.show(click, panel.id)
        return
    # With no coloured frame, which would take some of a phone's width from the pictures.
    screen, buttons = Screen(), [_to_puzzle(table, puzzle.id)]
    if mine:
        link = partial(my_cards, table.id, puzzle.id)
        pager = Pager(mine, first, link, per_page=faces.MOST_PICTURES)
        click.promise_answer()
        await faces.add_faces(screen, click.services.store, pager.items)
        intro = await first_meetings.intro(click.services.store, table, puzzle.id, [click.user])
        screen.text(intro, *holder_lines(table, puzzle.cards)).buttons(
            *pager.buttons(), *machines.work_buttons(table, pager.items), offer_button(table, mine)
        )
        buttons.append(faces.text_button(table.id, pager.items))
    else:
        screen.text(
            tr("You hold no private card of this puzzle."), *holder_lines(table, puzzle.cards)
        )
    stuck = missing.offer_button(table, click.services.now(), click.user)
    await click.show(screen.buttons(*buttons, stuck))


@route("offer cards")
async def offer(click: Click, card_id: int) -> None:
    if (table := await table_to_read(click)) is None:
        return
    view = table.view_for(click.user)
    card = view.browse(card_id)
    if card.face_down or not card.private or card.puzzle is None:
        raise Refusal(tr("That is not one of your private cards now. That cost you nothing."))
    count = sum(other.holder == card.holder for other in view.puzzles[card.puzzle].cards)
    question = tr_n(
        "Show your private card of **{puzzle}** to everyone?",
        "Show your {count} private cards of **{puzzle}** to everyone?",
        count,
        puzzle=words.title(card.title),
    )
    price = tr_n(
        "It counts as a clue, and costs the team **{count} minute**.",
        "It counts as a clue, and costs the team **{count} minutes**.",
        CLUE_MINUTES,
    )
    screen = Screen(colour=words.CLUE).text(question, price)
    await click.show(
        screen.buttons(
            button(tr("Show for {minutes} min", minutes=CLUE_MINUTES), show(table.id, card.id)),
            button(tr("Never mind"), my_cards(table.id, card.puzzle, 0), ButtonStyle.primary),
        )
    )


@route("show cards")
async def show(click: Click, card_id: int) -> None:
    action = Show(card=card_id)
    table = await click.change(
        SanMarcoTable, lambda table, now: team.act(table, click.user, action, now)
    )
    done = Screen(tr("Your cards are on the table for everyone."), colour=words.CLUE)
    await click.show(done.buttons(_to_puzzle(table, table.view.cards[card_id].puzzle)))


def _counts(cards: Sequence[Card]) -> Counter[int]:
    return Counter(card.holder for card in cards if card.holder is not None)


def _to_puzzle(table: SanMarcoTable, puzzle: int | None) -> Button:
    link = custom_id(ids.FOLDER, table.id, puzzle)
    return button(tr("Open the puzzle"), link, ButtonStyle.primary)
