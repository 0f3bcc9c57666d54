"""Pressing a button on a card."""

from engine.game import IllegalAction
from engine.language import speaking, tr
from engine.sanmarco import hands
from engine.sanmarco.actions import Press, Work
from engine.sanmarco.cards import Card, cards_on_table, turn_shield
from engine.sanmarco.events import CardsTurned, Events, Pressed
from engine.sanmarco.state import State


def press(state: State, seat: int, action: Press, now: float) -> tuple[State, Events]:
    """Move the card's machine. A press meant for a face that has since changed is refused."""
    cards = cards_on_table(state, seat)
    card = _numbered(cards, action.card)
    if card.presses is None:
        raise IllegalAction(tr("You cannot work that card."))
    if card.presses != action.presses or not 0 <= action.control < len(card.controls):
        raise IllegalAction(tr("The card has just moved, so this press did not count."))

    turned = state.table[card.id]
    machine = state.case.shields[turned.index].machine
    assert machine is not None
    to = machine.positions[turned.position].controls[action.control].to
    state = state.with_card(card.id, position=to, presses=turned.presses + 1)
    state = turn_shield(state, machine.positions[to].shield, now)
    revealed = cards_on_table(state)[len(cards) :]
    pressed = Pressed(seat=seat, card=card.id)
    return state, (pressed, *([CardsTurned(cards=revealed)] if revealed else []))


def work(state: State, seat: int, action: Work, now: float) -> tuple[State, Events]:
    """Step the device behind the card's panel, and count the change on each panel that shows it."""
    card = _numbered(cards_on_table(state, seat), action.card)
    if card.buttons is None or card.puzzle is None:
        raise IllegalAction(tr("You cannot work that card."))
    state.unsolved(card.puzzle)
    before, panels = state.device(card.puzzle), _panels(state, card.puzzle)
    assert before is not None
    if not before.takes(panels[card.id], action.key):
        raise IllegalAction(tr("The card has just moved, so this press did not count."))

    crew = hands.crew(state, card.puzzle)
    after = before.press(panels[card.id], action.key, seat, crew, state.clock.played(now))
    state = state.but(devices=tuple((dict(state.devices) | {card.puzzle: after}).items()))
    with speaking(state.case.language):
        for card_id, panel in panels.items():
            old, new = ((one.face(panel), one.buttons(panel)) for one in (before, after))
            if old != new:
                state = state.with_card(card_id, presses=state.table[card_id].presses + 1)
    return state, (Pressed(seat=seat, card=card.id),)


def _numbered(cards: tuple[Card, ...], card_id: int) -> Card:
    if not 0 <= card_id < len(cards):
        raise IllegalAction(tr("You cannot work that card."))
    return cards[card_id]


def _panels(state: State, puzzle: int) -> dict[int, str]:
    """By card id, the panel that each of the puzzle's turned cards shows, if it shows one."""
    name, shields = state.puzzle(puzzle).name, state.case.shields
    cards = {i: shields[card.index] for i, card in enumerate(state.table) if card.kind == "shield"}
    return {i: c.panel for i, c in cards.items() if c.puzzle == name and c.panel is not None}
