"""Klaus-Jürgen's card, in a game of two."""

from bot.games.venedig.ui.turn.steps import outcomes
from bot.games.venedig.ui.turn.steps.step import Option, Turn, key_of
from engine.language import tr
from engine.venedig.actions import TurnUp


def card(turn: Turn, *, primary: bool = False) -> Option:
    label = tr("Card for Klaus-Jürgen")
    option = Option("klaus", label, actions=(TurnUp(),), primary=primary, emoji="🎭")
    return outcomes.guarded(turn, option)


def explanation() -> str:
    return "🎭 " + tr(
        "**Card for Klaus-Jürgen** lays the deck’s top card in front of the dummy, once a turn. "
        "It counts towards a building like anyone’s card, but he never scores."
    )


def switch(turn: Turn) -> Option:
    """Switches the question after the draw off, or on again."""
    label = tr("Stop asking") if turn.asks_klaus else tr("Ask about Klaus-Jürgen")
    return Option(
        key_of("ask", not turn.asks_klaus),
        label,
        next_draft=turn.draft.but(linger=False),
        asks_klaus=not turn.asks_klaus,
    )
