"""The lesson: six set positions, played by the real rules. It has no table, and so no result."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from bot.games.venedig.drafts import Draft
from bot.tables.people.personal import PersonalRecord
from bot.tables.records import Fields, Upgrade
from engine.game import apply_all
from engine.venedig import events as ev
from engine.venedig import rules
from engine.venedig.actions import Action, Lay, Spend
from engine.venedig.board import load_board, mask_of
from engine.venedig.computer import best_site
from engine.venedig.pieces import KINDS, Building, Kind, Site
from engine.venedig.sites import with_building
from engine.venedig.state import Holdings, State

LEARNER, COLOMBINA, ARLECCHINO = range(3)
RIVALS = ("Colombina", "Arlecchino")

_NOTHING = Holdings(hand=())


@dataclass(frozen=True)
class Scene:
    """A position, which is played until an event of the type `until`."""

    until: type[ev.Event]
    own: Holdings
    # The cards that the learner is to lay. With none, they are to spend gold.
    lays: tuple[Kind, ...]
    turn: int = 1
    gondolas: tuple[int, ...] = (0, 0, 0)
    # Spaces are given by their labels.
    drained: str = ""
    built: Sequence[tuple[Kind, str]] = ()
    # Who has cards of a type out. The first is its master builder.
    laid: Mapping[Kind, tuple[int, ...]] = field(default_factory=dict)
    colombina: Holdings = _NOTHING

    def accepts(self, actions: Sequence[Action]) -> bool:
        """Whether these actions keep to what the scene is about."""
        match actions[0]:
            case Lay(cards=cards):
                return bool(self.lays) and all(
                    cards.count(kind) == self.lays.count(kind) for kind in self.lays
                )
            case Spend():
                return self.until is ev.Spent
        return True

    def start(self) -> State:
        state, _ = rules.start(rules.Setup(players=3, seed="lesson"))
        board = load_board(state.map_id)

        def spaces(labels: str) -> tuple[int, ...]:
            return tuple(sorted(map(board.labels.index, labels.split())))

        drained = mask_of(spaces(" ".join((self.drained, *(at for _, at in self.built)))))
        state = state.but(
            turn=self.turn,
            gondolas=self.gondolas,
            swamp=state.swamp & ~drained,
            dry=state.dry | drained,
            # Whichever spaces the learner drains, they are to see gold found.
            tile_values=tuple(max(value, 1) for value in state.tile_values),
            laid=tuple(self.laid.get(kind, ()) for kind in KINDS),
            masters=tuple(self.laid.get(kind, (None,))[0] for kind in KINDS),
            holdings=(self.own, self.colombina, _NOTHING),
        )
        for kind, labels in self.built:
            site = Site(spaces=spaces(labels), island=board.island_of[spaces(labels)[0]])
            state = with_building(state, Building(kind=kind, site=site))
        return state


_PALAZZO, _BASILICA = (Kind.PALAZZO, "A16 A17"), (Kind.BASILICA, "D11 D12 D16")
_CITY = (_PALAZZO, _BASILICA, (Kind.CAMPO, "C6"), (Kind.CASA, "B10"), (Kind.CASA, "E8"))

SCENES = (
    Scene(
        until=ev.TurnBegan,
        own=Holdings(hand=(*[Kind.PALAZZO] * 3, Kind.PONTE)),
        lays=(Kind.PALAZZO,) * 3,
    ),
    Scene(
        until=ev.Scored,
        own=Holdings(hand=(Kind.BASILICA,), tiles=(1, 2)),
        lays=(Kind.BASILICA,),
        turn=7,
        gondolas=(7, 9, 4),
        drained=_BASILICA[1],
        built=[_PALAZZO],
        laid={Kind.BASILICA: (COLOMBINA,) * 3},
    ),
    Scene(
        until=ev.Scored,
        own=Holdings(hand=(Kind.CAMPO,) * 2, tiles=(1, 1, 2)),
        lays=(Kind.CAMPO,) * 2,
        turn=10,
        gondolas=(10, 16, 4),
        drained="C6",
        built=[_PALAZZO, _BASILICA, (Kind.CASA, "B10"), (Kind.CASA, "C1"), (Kind.CASA, "C2")],
        laid={Kind.CAMPO: (ARLECCHINO,)},
    ),
    Scene(
        until=ev.Spent,
        own=Holdings(hand=(), tiles=(1,), treasures=(4,)),
        lays=(),
        turn=19,
        gondolas=(26, 27, 28),
        built=_CITY,
    ),
    Scene(
        until=ev.Scored,
        own=Holdings(hand=(Kind.PONTE,) * 3),
        lays=(Kind.PONTE,) * 3,
        turn=28,
        gondolas=(38, 44, 35),
        drained="B14 C2 C15 D3",
        built=[*_CITY, (Kind.CASA, "C1"), (Kind.CASA, "C7"), (Kind.CASA, "C8")],
    ),
    Scene(
        until=ev.Ended,
        own=Holdings(hand=(Kind.CASA,), tiles=(2, 2), treasures=(6,)),
        lays=(Kind.CASA,),
        turn=37,
        gondolas=(59, 58, 51),
        built=_CITY,
        colombina=Holdings(hand=(), treasures=(5, 5)),
    ),
)


def _past_the_bridge(fields: Fields) -> Fields:
    """Format 1 had no scene about the Ponte, which is now the fifth."""
    scene = fields.get("scene", 0)
    return fields | {"scene": scene + (scene >= 4)}


class Progress(PersonalRecord):
    """How far a person has come. Past the last scene, the lesson is over."""

    INDEX = "venedig lesson"
    UPGRADES: ClassVar[Mapping[int, Upgrade]] = {1: _past_the_bridge}

    format: int = 2
    scene: int = 0
    # The learner's moves in this scene that cannot be taken back.
    played: tuple[Action, ...] = ()
    draft: Draft | None = None
    # Tells one run of the lesson from another, so that each can start one game.
    run: str = ""

    def position(self) -> tuple[State, list[ev.Event]]:
        """Where the scene stands, and all that has happened in it."""
        return play(SCENES[self.scene].start(), self.played)

    def current_draft(self) -> Draft:
        return self.draft or Draft(moved=100 * self.scene + len(self.played), user=0)

    def ends_scene(self, events: Sequence[ev.Event]) -> bool:
        return any(isinstance(event, SCENES[self.scene].until) for event in events)


def play(state: State, actions: Sequence[Action]) -> tuple[State, list[ev.Event]]:
    """The learner's actions, each followed by any site that a rival must pick."""
    events: list[ev.Event] = []
    for action in actions:
        state, happened = apply_all(rules, state, LEARNER, [action], 0.0)
        events += happened
        while state.phase.step == "placing" and (seat := state.awaited):
            state, happened = rules.apply(state, seat, best_site(rules.view(state, seat)))
            events += happened
    return state, events
