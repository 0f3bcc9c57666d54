"""Playing a dealt case by the real rules, as one player who therefore holds every private card."""

from engine.sanmarco import rules
from engine.sanmarco.actions import Answer, Press
from engine.sanmarco.cards import cards_on_table
from engine.sanmarco.state import Setup
from tests.engine.sanmarco.solving import Table


def opening(case):
    return _worked(rules.start(Setup(case=case, players=1), 0)[0])


def solve(state, puzzle):
    puzzle_id = state.opened.index(state.case.puzzles.index(puzzle))
    return _worked(rules.apply(state, 0, Answer(puzzle=puzzle_id, text=puzzle.answer), 0)[0])


def play_through(case):
    """Yield each puzzle with the position when its turn comes, and then solve it."""
    state = opening(case)
    for puzzle in case.puzzles:
        yield puzzle, state
        state = solve(state, puzzle)
    assert rules.outcome(state).total == 0
    assert sum(card.kind == "shield" for card in state.table) == len(case.shields)


def table_of(state, without=()):
    """What a solver is shown. Each card to leave out is its kind and its index in the case."""
    case = state.case
    kept = [
        (turned, card)
        for turned, card in zip(state.table, cards_on_table(state, 0), strict=True)
        if (turned.kind, turned.index) not in without
    ]
    solved = (state.puzzle(guess.puzzle) for guess in state.guesses if guess.right)
    shields = (case.shields[turned.index] for turned, _ in kept if turned.kind == "shield")
    return Table(
        tuple(card for _, card in kept),
        {p.name: p.answer for p in solved if ("book", case.find_book(p.answer)) not in without},
        tuple(card.machine for card in shields if card.machine),
        tuple(device for index in state.opened if (device := case.puzzles[index].device)),
    )


def own_cards(case, puzzle):
    return [("shield", i) for i, card in enumerate(case.shields) if card.puzzle == puzzle.name]


def needed_cards(case, puzzle):
    """The books and beats that a puzzle needs, and the story if it does."""
    return [
        *(("book", case.find_book(initials)) for initials in puzzle.needs),
        *(("beat", i) for i, beat in enumerate(case.beats) if beat.title in puzzle.needs_beats),
        *[("story", 0)] * puzzle.needs_story,
    ]


def omissions(case, puzzle):
    """Each thing that a puzzle needs beside its first card, with the cards that it brings."""
    (_, first), *later = own_cards(case, puzzle)
    for kind, index in needed_cards(case, puzzle):
        bearers = {"book": case.books, "beat": case.beats}.get(kind)
        brings = {bearers[index].shield} - {case.shields[first].shield} if bearers else set()
        yield [(kind, index), *(card for card in later if case.shields[card[1]].shield in brings)]
    yield from ([card] for card in later)


def positions(case):
    """For each set of puzzles that a team can have solved: those open, and those solvable."""
    needs = {p.name: own_cards(case, p) + needed_cards(case, p) for p in case.puzzles}
    found, frontier = {}, {frozenset(): opening(case)}
    while frontier:
        solved, state = frontier.popitem()
        turned = {(card.kind, card.index) for card in state.table}
        opened = {case.puzzles[index] for index in state.opened} - solved
        solvable = {puzzle for puzzle in opened if turned.issuperset(needs[puzzle.name])}
        found[solved] = opened, solvable
        for puzzle in solvable:
            if not puzzle.final and (later := solved | {puzzle}) not in {*found, *frontier}:
                frontier[later] = solve(state, puzzle)
    return found


def layout(case):
    """All that decides which card turns when. Deals of one layout have the same `positions`."""
    numbers = {}

    def one(name):
        """Shields and puzzles count by where they stand, not by what they are called."""
        return numbers.setdefault(name, len(numbers))

    cards = ((one(c.shield), one(c.puzzle), c.stray, *map(one, _turns(c))) for c in case.shields)
    return (
        tuple(dict.fromkeys(cards)),
        tuple((one(book.shield), case.is_green(book)) for book in case.books),
        tuple(
            (one(b.shield), b.after_solves, one(b.after_puzzle), b.minutes_left) for b in case.beats
        ),
        tuple(
            (one(p.name), case.find_book(p.answer), *needed_cards(case, p)) for p in case.puzzles
        ),
    )


def _turns(card):
    """The shields that a card's buttons can turn."""
    faces = card.machine.positions if card.machine else ()
    return sorted({face.shield for face in faces if face.shield})


def _worked(state):
    """The position after pressing every card's buttons until they have turned all that they can."""
    for card, turned in enumerate(state.table):
        machine = turned.kind == "shield" and state.case.shields[turned.index].machine
        if machine and not state.over and (way := _way_to_a_new_shield(state, machine, turned)):
            for presses, control in enumerate(way, turned.presses):
                press = Press(card=card, presses=presses, control=control)
                state, _ = rules.apply(state, 0, press, 0)
            return _worked(state)
    return state


def _way_to_a_new_shield(state, machine, turned):
    shields = enumerate(state.case.shields)
    unturned = {card.shield for index, card in shields if not state.is_turned("shield", index)}
    ways, queue = {turned.position: []}, [turned.position]
    for here in queue:
        for control, button in enumerate(machine.positions[here].controls):
            if machine.positions[button.to].shield in unturned:
                return [*ways[here], control]
            if button.to not in ways:
                ways[button.to] = [*ways[here], control]
                queue.append(button.to)
    return None
