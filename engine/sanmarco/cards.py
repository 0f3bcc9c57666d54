"""Cards as players see them, and the turning of books and shields."""

from collections.abc import Iterable
from typing import Literal

from engine.language import ENGLISH, speaking, tr
from engine.sanmarco.case import Beat, Book, Case, ShieldCard
from engine.sanmarco.device import Button, Device
from engine.sanmarco.face import Face
from engine.sanmarco.hands import deal_hands
from engine.sanmarco.machine import Position
from engine.sanmarco.state import CardKind, State, Turned

Colour = Literal["red", "green"]


class Card(Face):
    """A turned card. `image` is a name from the case's author: keep it out of players' sight."""

    id: int = 0
    kind: CardKind
    title: str
    """The title of the case or the book, or the name of the puzzle. For showing only."""
    puzzle: int | None = None
    """The id of the puzzle that a shield card or a clue belongs to, once it is on the table."""
    shield: str | None = None
    initials: str | None = None
    colour: Colour | None = None
    number: int = 1
    """Its place, from 1, among its puzzle's turned clues or turned shield cards."""
    language: str = ENGLISH
    """Its case's language, which the words in its figure must share with its text."""
    theme: str = ""
    stray: bool = False
    """A shield card that does not bear its puzzle's name. `puzzle` is None until it is filed."""
    holder: int | None = None
    """The one seat that may read it, for as long as it is private."""
    face_down: bool = False
    """It is private to someone else, so this holds nothing of its face."""
    controls: tuple[str, ...] = ()
    """The labels of its buttons."""
    presses: int | None = None
    """How often it has been moved. None unless it has a machine or shows a panel."""
    buttons: tuple[Button, ...] | None = None
    """None unless it shows a panel of a device."""

    @property
    def is_panel(self) -> bool:
        return self.buttons is not None

    @property
    def private(self) -> bool:
        return self.holder is not None


def colour_of(case: Case, book: Book) -> Colour:
    return "green" if case.is_green(book) else "red"


def in_case(case: Case, card: Card) -> Card:
    """The card in the language and the look of its case."""
    shield = None if case.of_questions else card.shield
    return card.but(language=case.language, theme=case.theme, shield=shield)


def story_card(case: Case) -> Card:
    return in_case(case, Card(kind="story", title=case.title).but(**_face(case.story)))


def beat_card(case: Case, beat: Beat) -> Card:
    return in_case(case, Card(kind="beat", title=beat.title, shield=beat.shield).but(**_face(beat)))


def book_card(case: Case, book: Book) -> Card:
    card = Card(kind="book", title=book.title, initials=book.initials, shield=book.shield)
    return in_case(case, card.but(colour=colour_of(case, book), **_face(book)))


def shield_card(card: ShieldCard, number: int, position: int = 0) -> Card:
    """The card face up, with its machine, if it has one, in this position."""
    made = Card(kind="shield", title=card.puzzle, shield=card.shield, number=number)
    made = made.but(**_face(card))
    if card.stray:
        # Translators: the heading of a card that does not say which puzzle it belongs to.
        made = made.but(stray=True, number=1, title=card.title or tr("A Loose Leaf"))
    return _in_position(made, card.machine.positions[position]) if card.machine else made


def with_panel(card: Card, device: Device, panel: str, language: str) -> Card:
    """The card with what this panel shows now, and its buttons."""
    with speaking(language):
        face, buttons = device.face(panel), device.buttons(panel)
    return _showing(card, face).but(buttons=buttons)


def cards_on_table(state: State, seat: int | None = None) -> tuple[Card, ...]:
    """Every turned card, as this seat may see it. A card's id is its index in the result."""
    case = state.case
    cards: list[Card] = []
    for turned in state.table:
        match turned.kind:
            case "story":
                card = story_card(case)
            case "beat":
                card = beat_card(case, case.beats[turned.index])
            case "book":
                card = book_card(case, case.books[turned.index])
            case "shield":
                card = _as_seen(_turned_shield(state, turned, cards), state, turned, seat)
            case "clue":
                puzzle = state.puzzle(turned.index)
                card = Card(
                    kind="clue",
                    title=puzzle.name,
                    puzzle=turned.index,
                    text=turned.text or puzzle.clues[turned.number - 1],
                    number=turned.number,
                )
        cards.append(in_case(case, card.but(id=len(cards))))
    return tuple(cards)


def turn_books(state: State, initials: Iterable[str], now: float) -> State:
    """Turn these books, each followed by all the cards of its shield. No card turns twice.

    A case of questions has no books, and turns its next question.
    """
    for book in map(state.case.find_book, initials):
        if book is not None and not state.is_turned("book", book):
            state = state.but(table=(*state.table, Turned(kind="book", index=book, at=now)))
            state = turn_shield(state, state.case.books[book].shield, now)
    if state.case.of_questions:
        state = turn_shield(state, str(sum(guess.right for guess in state.guesses)), now)
    return state


def turn_shield(state: State, shield: str | None, now: float) -> State:
    """Turn the cards with this shield, open their puzzles, and deal out the private ones."""
    for index, card in enumerate(state.case.shields):
        if card.shield == shield and not state.is_turned("shield", index):
            state = state.but(table=(*state.table, Turned(kind="shield", index=index, at=now)))
            if not card.stray and (puzzle := state.case.puzzle_of(card)) not in state.opened:
                state = state.but(opened=(*state.opened, puzzle))
    return deal_hands(state)


def _turned_shield(state: State, turned: Turned, earlier: list[Card]) -> Card:
    shield = state.case.shields[turned.index]
    puzzle = state.case.puzzle_of(shield)
    puzzle_id = state.opened.index(puzzle) if puzzle in state.opened else None
    if shield.stray:
        with speaking(state.case.language):
            card = shield_card(shield, 1, turned.position)
        if puzzle_id is not None and not state.strays_are_filed(puzzle_id):
            puzzle_id = None
    else:
        before = sum(c.kind == "shield" and c.puzzle == puzzle_id and not c.stray for c in earlier)
        card = shield_card(shield, before + 1, turned.position)
    card = card.but(puzzle=puzzle_id, presses=turned.presses if shield.machine else None)
    if shield.panel is None or puzzle_id is None or not (device := state.device(puzzle_id)):
        return card
    card = with_panel(card, device, shield.panel, state.case.language)
    if state.is_solved(puzzle_id):  # losing its buttons is its last move
        return card.but(buttons=(), presses=turned.presses + 1)
    return card.but(presses=turned.presses)


def _as_seen(card: Card, state: State, turned: Turned, seat: int | None) -> Card:
    if turned.holder is None or turned.shown or state.over:
        return card
    if turned.holder == seat:
        return card.but(holder=seat)
    # Only the public fields are copied, so that a field that is added later stays hidden.
    return Card(
        kind="shield",
        title=card.title,
        puzzle=card.puzzle,
        shield=card.shield,
        number=card.number,
        holder=turned.holder,
        face_down=True,
    )


def _in_position(card: Card, position: Position) -> Card:
    controls = tuple(control.label for control in position.controls)
    return _showing(card, position).but(controls=controls, presses=0)


def _showing(card: Card, face: Face) -> Card:
    text = f"{card.text}\n\n{face.text}".strip()
    if face.figure or face.image:
        card = card.but(**_face(face))
    return card.but(text=text)


def _face(face: Face) -> dict[str, object]:
    return {field: getattr(face, field) for field in Face.model_fields}
