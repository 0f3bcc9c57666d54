"""Playing Venedig on the panel's steps alone: no Discord, no store and no pictures."""

from bot.games.venedig import drafts
from bot.games.venedig.drafts import Draft
from bot.games.venedig.table import VenedigTable
from bot.games.venedig.ui.names import Names
from bot.games.venedig.ui.turn.steps import step_of
from bot.games.venedig.ui.turn.steps.step import Turn
from bot.tables.table import Person, Seat
from engine.game import apply_all
from engine.venedig import rules

NAMES = ("Ana", "Ben", "Cat", "Dan", "Eva")
SEATS = tuple(Seat.of(Person(id=n, name=name, username=name)) for n, name in enumerate(NAMES))
TABLE = VenedigTable(id="0", name="x", guild=1, channel=1, host=0, seats=SEATS)
BLANK = Draft(moved=0, user=0)


class Tapping:
    """The panel of whoever is awaited. `events` has all that was committed."""

    def __init__(self, state, helped=True, asks_klaus=True):
        self.state, self.draft, self.events = state, BLANK, []
        self.options = {"helped": helped, "asks_klaus": asks_klaus}
        self._show()

    @classmethod
    def new(cls, players, seed="taps", edit=lambda state: state, **options):
        return cls(edit(rules.start(rules.Setup(players=players, seed=seed))[0]), **options)

    def _show(self):
        if (seat := self.state.awaited) is not None:
            self.preview = drafts.preview(self.state, seat, self.draft)
            self.turn = Turn(self.preview.view, self.draft, Names(TABLE, seat), **self.options)
            self.step = step_of(self.turn)

    @property
    def text(self):
        return "\n".join((self.step.title, *self.step.lines))

    @property
    def green(self):
        return next((option for option in self.step.options if option.primary), None)

    def option(self, label):
        found = [option for option in self.step.options if option.label.startswith(label)]
        assert found, f"no {label!r} among {[option.label for option in self.step.options]}"
        return found[0]

    def tap(self, *labels):
        for label in labels:
            self.press(self.option(label))
        return self

    def press(self, option):
        seat = self.state.awaited
        outcome = option.next_draft or drafts.after(
            self.state, seat, self.draft, option.actions, option.confirm_first
        )
        if isinstance(outcome, Draft):
            self.draft = outcome
        else:
            self.state, events = apply_all(rules, self.state, seat, outcome.actions, 0.0)
            self.events += events
            self.draft = BLANK
        self._show()
