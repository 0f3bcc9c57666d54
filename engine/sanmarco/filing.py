"""Which of the turned cards lie in a puzzle's folder."""

from engine.sanmarco.cards import Card
from engine.sanmarco.state import State


def folder(state: State, puzzle_id: int, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """Its shield cards, then other turned cards that it needs. Strays come after their clue."""
    case, puzzle = state.case, state.puzzle(puzzle_id)
    named = state.strays_are_filed(puzzle_id)
    held_back = () if named else puzzle.strays
    unfiled = set(map(case.find_book, (*held_back, *puzzle.uses)))
    books = {case.find_book(book) for book in puzzle.needs} - unfiled

    def is_needed(card: Card) -> bool:
        match card.kind:
            case "book":
                return state.table[card.id].index in books
            case "beat":
                return card.title in puzzle.needs_beats and card.title not in held_back
            case "story":
                return puzzle.needs_story and named
            case _:
                return card.stray and card.puzzle == puzzle_id

    return (*own_cards(puzzle_id, cards), *filter(is_needed, cards))


def own_cards(puzzle_id: int, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """The turned shield cards that bear the puzzle's name."""
    return tuple(c for c in cards if c.kind == "shield" and c.puzzle == puzzle_id and not c.stray)


def lacks_card(state: State, puzzle_id: int) -> bool:
    """Whether the puzzle needs an unturned card. One that its buttons turn does not count."""
    case, puzzle = state.case, state.puzzle(puzzle_id)
    own = state.opened[puzzle_id]
    cards = {i: card for i, card in enumerate(case.shields) if case.puzzle_of(card) == own}
    turned = {i for i in cards if state.is_turned("shield", i)}
    machines = [machine for i in turned if (machine := cards[i].machine)]
    awaited = {card.shield for i, card in cards.items() if i not in turned}
    beats = (i for i, beat in enumerate(case.beats) if beat.title in puzzle.needs_beats)
    return not (
        all(any(shield in machine.shields for machine in machines) for shield in awaited)
        and all(state.is_turned("beat", index) for index in beats)
        and all(state.is_turned("book", case.find_book(book)) for book in puzzle.needs)
    )
