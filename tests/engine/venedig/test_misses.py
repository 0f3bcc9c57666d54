import pytest

from engine.venedig import rules
from engine.venedig.actions import BuildNext, Place
from engine.venedig.computer.match import play
from engine.venedig.events import Scored
from engine.venedig.record import Record
from engine.venedig.review.misses import misses
from engine.venedig.review.progress import progress
from engine.venedig.sites import free_sites, points
from tests.engine.venedig.positions import ANA, BEN, PALAZZO, Table


def played(state, choose):
    """The states and actions of one building round."""
    states, actions = [state], []
    while state.phase.step in ("ordering", "placing"):
        actions.append(choose(state))
        state, _ = rules.apply(state, state.awaited, actions[-1])
        states.append(state)
    return states, actions


@pytest.mark.parametrize(("pick", "missed"), [(max, False), (min, True)])
def test_only_a_poorer_site_is_a_miss(pick, missed):
    table = Table()
    table.lay(ANA, *[PALAZZO] * 3)
    worths = {site: points(table, PALAZZO, site) for site in free_sites(table, PALAZZO)}
    round_ = played(table.state, lambda _: Place(site=pick(worths, key=worths.get)))
    found = [(miss.scored, miss.certain) for miss in misses(*round_, ANA)]
    assert found == [(min(worths.values()), max(worths.values()))] * missed
    assert misses(*round_, BEN) == []


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_each_better_way_brings_what_it_promises_and_the_sources_add_up(players):
    game = play(["random"] * players, "misses", fair_start=True)
    states = list(Record(setup=game.setup, names=("",) * players, actions=game.actions).states())
    found = [(seat, miss) for seat in range(players) for miss in misses(states, game.actions, seat)]
    assert found
    for seat, miss in found:
        way = [step.placed for step in miss.better]

        def follow(state, way=way, miss=miss):
            if state.phase.step == "placing":
                return Place(site=way[len(state.buildings) - len(miss.state.buildings)].site)
            rest = [one.project for one in way[len(state.phase.ordered) :]]
            return BuildNext(project=next(iter(rest or state.phase.unordered)))

        (*_, last, _), (*_, action) = played(miss.state, follow)
        scores = [e for e in rules.apply(last, last.awaited, action)[1] if isinstance(e, Scored)]
        rowed = sum(move.steps for e in scores for move in e.moves if move.seat == seat)
        assert rowed == miss.certain > miss.scored

    events = rules.start(game.setup)[1]
    for state, action in zip(states, game.actions, strict=False):
        events += rules.apply(state, state.awaited, action)[1]
    went = progress(events, game.outcome.gondolas)
    assert tuple(counted.total() for counted in went.sources) == game.outcome.gondolas
    assert (went.race[0], len(went.race)) == (states[0].gondolas, game.outcome.turns + 1)
