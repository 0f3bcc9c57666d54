"""The levels of play."""

from random import Random
from typing import Literal, get_args

from engine.venedig.actions import Action, Place
from engine.venedig.choices import choices
from engine.venedig.computer.judgement import grouped, weigh
from engine.venedig.computer.network import fitted
from engine.venedig.computer.outlook import Outlook
from engine.venedig.computer.race import LONG_GAME
from engine.venedig.computer.ranking import ranked_sites
from engine.venedig.computer.reasons import reason
from engine.venedig.computer.risk import safest
from engine.venedig.computer.search import search
from engine.venedig.computer.weights import BEGINNER, SEASONED
from engine.venedig.state import Holdings
from engine.venedig.view import View

Level = Literal["random", "easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

# How far a level may misjudge a move, as a standard deviation in canal spaces.
_EASY_NOISE, _NORMAL_NOISE = 0.7, 0.25
# The noise grows late in a long game. Otherwise computers could all wait for each other for ever.
_NOISE_PER_LATE_TURN = 0.05


def decide(view: View, level: Level, seed: str) -> Action:
    """One decision for the awaited seat. The same view, level and seed give the same one."""
    chance = Random(seed)
    outlook = Outlook(view, BEGINNER if level == "easy" else SEASONED)
    late_noise = _NOISE_PER_LATE_TURN * max(view.turn - LONG_GAME, 0)
    if level == "random":
        return chance.choice(choices(view, outlook.own))
    if level == "hard" and not late_noise:
        return search(outlook, fitted(), chance)
    return _pick(outlook, late_noise + (_EASY_NOISE if level == "easy" else _NORMAL_NOISE), chance)


def best_site(view: View) -> Place:
    """The site that serves the awaited seat best. A spectator's view counts it without gold."""
    if view.phase.step != "placing":
        raise ValueError("No building awaits a site.")
    if view.seat != view.awaited:
        view = view.but(seat=view.awaited, own=Holdings(hand=()))
    return Place(site=ranked_sites(view)[0])


def suggest(view: View) -> tuple[Action, str]:
    """A move for the awaited seat, and a line of plain text that says why."""
    outlook = Outlook(view, SEASONED)
    actions = [action for _, action in weigh(outlook)]
    if view.phase.step == "placing":
        # Poor sites are not weighed, but one of them may be the only safe one.
        actions.append(best_site(view))
    action = safest(view, actions)
    return action, reason(outlook, action)


def reason_for(view: View, action: Action) -> str:
    """The line that `suggest` gave with this action, in the current language."""
    return reason(Outlook(view, SEASONED), action)


def _pick(outlook: Outlook, noise: float, chance: Random) -> Action:
    """The move that looks best. Equal moves share one noise value, so many get no advantage."""
    _, actions = max(grouped(weigh(outlook)), key=lambda group: chance.gauss(group[0], noise))
    return chance.choice(actions)
