"""The green button's move, for a player who has not chosen one."""

from bot.games.venedig.ui.turn.steps.step import Option, key_of
from engine.language import tr
from engine.venedig.actions import Action


def green(label: str, actions: tuple[Action, ...], *meaning: int) -> Option:
    """`meaning` tells this offer from any other that the same step could make."""
    return Option(key_of("offer", *meaning), label, actions=actions, primary=True)


def line(sentence: str) -> str:
    # Translators: {move} is a whole sentence, such as "Lay Casa and Ponte."
    return "🟢 " + tr("**A sensible move:** {move}", move=sentence)
