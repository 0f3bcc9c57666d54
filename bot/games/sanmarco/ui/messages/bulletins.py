"""The messages that the channel gets for each entry in a night's log."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from bot.games.sanmarco.small_books import is_small
from bot.games.sanmarco.table import SanMarcoEntry, SanMarcoTable
from bot.games.sanmarco.ui import words
from bot.games.sanmarco.ui.cards import machines, private_cards
from bot.games.sanmarco.ui.cards.pictures import add_check
from bot.games.sanmarco.ui.messages import parts, status
from bot.games.sanmarco.ui.messages.parts import Part
from bot.games.sanmarco.ui.messages.spreads import Spread, spreads
from bot.games.sanmarco.ui.team import give_up, missing
from bot.games.sanmarco.ui.tools.sight import shown_to_all
from bot.store import Store
from bot.tables.table import MINUTE, Notice
from bot.ui.posting.messages import drawn
from bot.ui.posting.pings import NO_CALL, Call
from bot.ui.screen import Draw, Screen
from bot.ui.text import mention
from engine.language import mark, tr, tr_n
from engine.sanmarco import events
from engine.sanmarco.cards import Card
from engine.sanmarco.case import Threat
from engine.sanmarco.clock import CLUE_MINUTES, WARNINGS, WRONG_MINUTES

# After a pause this long, the team may have wandered off.
_LONG_PAUSE = 2 * MINUTE
# An outage of fewer seconds is taken off the clock without a message.
_NOTICEABLE_OUTAGE = 10
# The most characters for a full team's mentions.
_MENTIONS = 460


@dataclass(frozen=True)
class Bulletin:
    """One message. It is drawn only when it is about to be sent."""

    draw: Draw
    calls: Sequence[Call] = ()
    # Whether the status is to be posted again below it.
    buries_status: bool = False
    # For one that is kept up to date: the start of its key, and its `Message.version`.
    subject: str = "bulletin"
    version: object = None


# A bulletin that shares its message with others of its entry.
Joinable = list[Part]


class BulletinWriter:
    """Writes the bulletins. An entry always makes the same number, so posting can resume."""

    def __init__(self, store: Store, table: SanMarcoTable) -> None:
        self._store = store
        self._table = table
        self._has_books = not table.position.case.of_questions

    def bulletins(self, entry: SanMarcoEntry, skipped: int = 0) -> list[Bulletin]:
        """All that can be joined stands where the first of it would. The others follow it."""
        found = self._one_by_one(entry)[skipped:]
        alone = [one for one in found if isinstance(one, Bulletin)]
        first = next((i for i, one in enumerate(found) if isinstance(one, list)), 0)
        joined = [
            Bulletin(
                partial(parts.screen, self._store, self._table, together),
                [part.call for part in together],
                buries_status=True,
            )
            for together in parts.packed(p for one in found if isinstance(one, list) for p in one)
        ]
        return [*alone[:first], *joined, *alone[first:]]

    def _one_by_one(self, entry: SanMarcoEntry) -> list[Bulletin | Joinable]:
        found = [bulletin for event in entry.events for bulletin in self._of_event(event, entry)]
        if not any(isinstance(event, events.Ended) for event in entry.events):
            found += map(self._of_notice, entry.notices)
        if entry.answered is not None:
            found.append(
                _line("✋ " + tr("**{player}** is here.", player=self._who(entry.answered)))
            )
        for hint in entry.hints:
            heading = "🎁 " + tr("A free hint from the game master")
            team = self._table.players
            text = f"### {heading}\n{words.excerpt(hint, words.PAGE)}\n{mentions(team)}"
            found.append(_line(text, (team, tr("you have a free hint")), buries_status=True))
        if showing := entry.showing:
            cards = (self._table.view.cards[card] for card in (showing.card, *showing.more))
            shows = tr("**{player}** shows everyone:", player=self._who(showing.seat))
            found.append(self._cards(tuple(cards), f"👀 {shows}", buries_status=True))
        if entry.view:
            draw = partial(shown_to_all, self._store, self._table, entry.view)
            found.append(Bulletin(draw, buries_status=True))
        return found

    def _of_event(self, event: events.Event, entry: SanMarcoEntry) -> Iterator[Bulletin | Joinable]:
        match event:
            case events.CardsTurned():
                yield from self._turned(event.cards, entry)
            case events.CardsShown():
                yield from self._shown(event)
            case events.CardsPassed():
                yield from self._dealt(event.cards, passed_on=True)
            case events.Answered(right=True):
                solved = tr("Solved: {puzzle}", puzzle=self._puzzle_name(event.puzzle))
                text = f"### ✅ {solved}\n{self._answered(event)}"
                puzzle = self._table.view.puzzles[event.puzzle]
                if event.check and not puzzle.takes_word and puzzle.answer != event.letters:
                    text += " " + tr("Its book has them as **{letters}**.", letters=puzzle.answer)
                first = next(guess for guess in self._table.position.guesses if guess.right)
                if event.check and first.puzzle == event.puzzle:
                    text += "\n-# " + tr("This strip only confirms the answer. It is no puzzle.")
                yield [Part(text, parts.HEADING, solve=True, check=event.check)]
            case events.Answered():
                yield Bulletin(partial(self._wrong, event))
            case events.ClueBought():
                lacking = f"\n⚠️ **{words.lacks_card()}**" if event.lacks_card else ""
                yield self._cards((event.card,), self._bought(event) + lacking, buries_status=True)
            case events.RequestDropped(seat=int(seat)):
                yield _line("💡 " + self._dropped(event, seat))
            case events.TimeWarning():
                yield _line(
                    warning(event.minutes_left, self._table.position.case.threat),
                    buries_status=True,
                )
            case events.Paused() if self._table.shared_clock:
                yield _line("⏸️ " + tr("An organiser has paused every room."), buries_status=True)
            case events.Resumed() if self._table.shared_clock:
                team = self._table.players
                news = "▶️ " + tr("The event goes on.") + f" {mentions(team)}"
                yield _line(news, (team, tr("the clock is running again")), buries_status=True)
            case events.Paused() if self._table.paused_for_event:
                yield _line(f"⏸️ {status.paused_for_event()}", buries_status=True)
            case events.Paused():
                paused = tr("**{player}** paused the clock.", player=self._who(event.seat))
                yield _line(f"⏸️ {paused}", buries_status=True)
            case events.Resumed():
                yield self._resumed(event.seat)
            case events.OutageExcused() if event.seconds >= _NOTICEABLE_OUTAGE:
                away = words.span(event.seconds)
                yield _line(
                    "🔌 " + tr("I was away for {duration}. It does not count.", duration=away)
                )
            case events.ConfirmingSet(on=True):
                yield _line("💡 " + tr("A clue now needs a second player."))
            case events.ConfirmingSet(on=False):
                yield _line("💡 " + tr("A clue no longer needs confirming."))
            case events.Joined():
                yield _line(f"👋 {self._joined(event)}")
            case events.WentAway():
                yield _line(missing.gone_line(self._table, event.seat, event.clues))
            case events.CameBack():
                back = tr(
                    "**{player}** is back, and gets a share of the next cards.",
                    player=self._who(event.seat),
                )
                yield _line(f"✋ {back}")
            case events.Left():
                who = self._who(event.seat)
                yield _line("🚪 " + tr("**{player}** is no longer on the team.", player=who))

    def _turned(self, cards: Sequence[Card], entry: SanMarcoEntry) -> Iterator[Bulletin | Joinable]:
        """A card with buttons has a message of its own, as every press draws that again."""
        opens = entry.opening == "cards" or any(card.kind == "story" for card in cards)
        for spread in spreads(cards):
            plain = tuple(c for c in spread.cards if not c.private and c.presses is None)
            if plain:
                faces = self._faces(plain, named=len({_named(card) for card in cards} - {None}) > 1)
                yield [*self._heading(plain[0], entry, opens=opens), *faces]
                opens = False
            yield from (self._machine(c) for c in spread.cards if c.presses is not None)
            yield from self._dealt(spread.cards)

    def _shown(self, event: events.CardsShown) -> Iterator[Bulletin]:
        heading = "🤫 " + tr_n(
            "**{player}** showed their private cards to everyone, for **{count} minute**.",
            "**{player}** showed their private cards to everyone, for **{count} minutes**.",
            CLUE_MINUTES,
            player=self._who(event.seat),
        )
        plain = [card for card in event.cards if card.presses is None]
        if not plain:
            yield _line(heading, buries_status=True)
        for place, spread in enumerate(spreads(plain)):
            yield self._cards(tuple(spread.cards), "" if place else heading, buries_status=True)
        yield from (self._machine(card) for card in event.cards if card.presses is not None)

    def _dealt(self, cards: Sequence[Card], *, passed_on: bool = False) -> Iterator[Joinable]:
        table = self._table
        for dealt in private_cards.by_puzzle(cards):
            # A card may have passed on since, and its new holder is the one to call.
            held = [now if (now := table.view.cards[card.id]).private else card for card in dealt]
            yield [parts.dealt(table, held, passed_on=passed_on)]

    def _machine(self, turned: Card) -> Bulletin:
        card = self._table.view.cards[turned.id]
        draw = partial(machines.public_screen, self._store, self._table, card)
        if not self._table.is_open:
            return Bulletin(draw, buries_status=True)
        subject = f"machine {card.id}"
        version = machines.version(self._table, card)
        return Bulletin(draw, buries_status=True, subject=subject, version=version)

    def _of_notice(self, notice: Notice) -> Bulletin:
        table, who = self._table, self._who(notice.seat)
        if notice.what == "hosts":
            return _line("👑 " + tr("**{player}** is the host now.", player=who))
        says = give_up.standing(table, notice.seat)
        draw = drawn(give_up.notice(table, notice.seat, says))
        if says is None:
            return Bulletin(draw)
        call = give_up_call(table, notice.seat)
        return Bulletin(draw, [call], subject=f"proposal {notice.seat}", version=says)

    def _heading(self, first: Card, entry: SanMarcoEntry, *, opens: bool) -> list[Part]:
        if first.kind == "beat":
            return [Part("## 📜 " + tr("Something happens…"), parts.HEADING)]
        if not opens:
            return []
        if entry.opening == "story":
            title = "📜 " + tr("First the story, off the clock")
            # Translators: a ping. It follows the table's name and a colon.
            call = tr("the story is here to be read")
        else:
            title = "⏱️ " + tr("The clock starts once all the cards are here")
            # Translators: a ping. It follows the table's name and a colon.
            call = tr("the night has begun")
        team = self._table.players
        return [
            Part(f"### {title}\n{mentions(team)}", parts.HEADING + _MENTIONS, call=(team, call))
        ]

    def _faces(self, cards: Sequence[Card], *, named: bool) -> Iterator[Part]:
        """With `named`, a line above each puzzle's pictures says whose they are."""
        for puzzle, group in groupby(cards, _named):
            faces = [*map(self._face, group)]
            if named and puzzle is not None:
                faces[0] = parts.captioned(faces[0], self._table.view.puzzles[puzzle], len(faces))
            yield from faces

    def _face(self, card: Card) -> Part:
        if is_small(self._table.position.case, card):
            return parts.small_book(self._table.id, card)
        return Part(card=card, puzzle=card.puzzle)

    def _cards(
        self, cards: tuple[Card, ...], heading: str, *, buries_status: bool = False
    ) -> Bulletin:
        draw = partial(Spread((cards,)).screen, self._store, self._table, heading)
        return Bulletin(draw, buries_status=buries_status)

    def _answered(self, event: events.Answered) -> str:
        who, letters = self._who(event.seat), words.title(event.letters)
        return tr("**{player}** answered **{letters}**.", player=who, letters=letters)

    async def _wrong(self, event: events.Answered) -> Screen:
        screen = Screen(colour=words.WRONG).text(
            "### ❌ " + tr("Wrong: {puzzle}", puzzle=self._puzzle_name(event.puzzle)),
            f"{self._answered(event)} {_why_wrong(event, books=self._has_books)}",
        )
        return await add_check(screen, event.check)

    def _joined(self, event: events.Joined) -> str:
        joined = tr("**{player}** has joined the team.", player=self._who(event.seat))
        price = tr_n(
            "Private cards went to others meanwhile, which costs **{count} minute**.",
            "Private cards went to others meanwhile, which costs **{count} minutes**.",
            event.clues * CLUE_MINUTES,
        )
        return f"{joined} {price}" if event.clues else joined

    def _dropped(self, event: events.RequestDropped, seat: int) -> str:
        if event.why == "withdrawn":
            message = mark(
                "**{player}** withdrew the request for clue {number} of {puzzle}. It cost nothing."
            )
        else:
            message = mark(
                "**{player}** said not yet to clue {number} of {puzzle}. It cost nothing."
            )
        puzzle = self._puzzle_name(event.puzzle)
        return tr(message, player=self._who(seat), number=event.number, puzzle=puzzle)

    def _bought(self, event: events.ClueBought) -> str:
        if event.confirmed_by is None:
            return tr_n(
                "**{player}** turned a clue, for **{count} minute**.",
                "**{player}** turned a clue, for **{count} minutes**.",
                CLUE_MINUTES,
                player=self._who(event.seat),
            )
        return tr_n(
            "**{player}** and **{teammate}** turned a clue, for **{count} minute**.",
            "**{player}** and **{teammate}** turned a clue, for **{count} minutes**.",
            CLUE_MINUTES,
            player=self._who(event.seat),
            teammate=self._who(event.confirmed_by),
        )

    def _resumed(self, seat: int) -> Bulletin:
        table = self._table
        paused, resumed = (table.position.clock.pauses or [(0, 0)])[-1]
        others = tuple(user for user in table.players if user != table.seats[seat].player)
        called = others if resumed - paused >= _LONG_PAUSE else ()
        news = tr("**{player}** started the clock again.", player=self._who(seat))
        # Translators: a ping. It follows the table's name and a colon.
        call = (called, tr("the clock is running again"))
        return _line(f"▶️ {news} {mentions(called)}".rstrip(), call, buries_status=True)

    def _puzzle_name(self, puzzle: int) -> str:
        return words.title(self._table.view.puzzles[puzzle].name)

    def _who(self, seat: int) -> str:
        return words.player(self._table, seat)


def _named(card: Card) -> int | None:
    """The puzzle whose name the card bears."""
    return None if card.stray else card.puzzle


# By threat: the story at the first warning, at the second, in the last minute, and after it.
_OMENS: dict[Threat | None, tuple[str, str, str, str]] = {
    "watchman": (
        mark("Somewhere below, a door is unlocked."),
        mark("Footsteps on the stairs, and a jingle of keys."),
        mark("A lantern swings at the end of the corridor. You can still get away."),
        mark("The watchman is here. You may play on, and still see it through."),
    ),
    "tide": (
        mark("The sirens sound. The tide is over the quay."),
        mark("The tide is climbing the basilica’s steps, one by one."),
        mark("The tide is a finger short of the last mark. You can still shut it out."),
        mark("The tide is in. You may play on, and still see it through."),
    ),
    None: ("", "", "", mark("You may play on, and still see it through.")),
}


def warning(minutes_left: int, threat: Threat | None = "watchman") -> str:
    """A total that equals the limit still gets away, so time is up only below zero."""
    far, near, last, over = _OMENS[threat]
    if minutes_left > 0:
        heading = tr_n("{count} minute left", "{count} minutes left", minutes_left)
        omen = far if minutes_left > WARNINGS[1] else near
    elif minutes_left == 0:
        heading, omen = tr("The last minute"), last
    else:
        heading, omen = tr("Time is up"), over
    story = omen and tr(omen)
    return f"### 🏮 {heading}\n{story}".rstrip() + "\n-# " + tr("Penalties are counted in.")


def _why_wrong(event: events.Answered, *, books: bool) -> str:
    if not books:
        return tr_n(
            "That costs **{count} minute**.", "That costs **{count} minutes**.", WRONG_MINUTES
        )
    if event.check:
        return tr_n(
            "Its book misses the control bar, which costs **{count} minute**.",
            "Its book misses the control bar, which costs **{count} minutes**.",
            WRONG_MINUTES,
        )
    return tr_n(
        "There is no such book, which costs **{count} minute**.",
        "There is no such book, which costs **{count} minutes**.",
        WRONG_MINUTES,
    )


def _line(text: str, call: Call = NO_CALL, *, buries_status: bool = False) -> Bulletin:
    return Bulletin(drawn(Screen(text)), [call], buries_status)


def give_up_call(table: SanMarcoTable, seat: int) -> Call:
    who = words.player(table, seat)
    return (table.host,), tr("{player} would give up. Do you agree?", player=who)


def mentions(users: tuple[int, ...]) -> str:
    return " ".join(map(mention, users))
