"""A small case with a device. One player winds, another watches, and anyone rings the bell."""

from typing import Literal

from engine.sanmarco.case import Book, Case, Puzzle, ShieldCard, Story
from engine.sanmarco.device import Button, Device
from engine.sanmarco.face import Face


class Winch(Device):
    kind: Literal["winch"] = "winch"
    turns: int = 0
    rung: tuple[int, ...] = ()

    def face(self, panel):
        shown = {"crank": "SECRETcrank", "gauge": f"SECRETgauge at {self.turns}"}
        return Face(text=shown.get(panel, f"Rung {len(self.rung)} times"))

    def buttons(self, panel):
        labels = {"crank": ["Wind"], "gauge": [], "bell": ["Ring"]}[panel]
        return tuple(Button(key=label.lower(), label=label) for label in labels)

    def press(self, panel, key, seat, players, now):
        return (
            self.but(turns=self.turns + 1) if key == "wind" else self.but(rung=(*self.rung, seat))
        )

    def clue(self, number):
        return f"You have wound {self.turns} times." if number == 1 else None


CASE = Case(
    title="The Winch",
    story=Story(text="Once.", books=("AMV",)),
    books=(Book(initials="AMV", title="Green", shield="lion"), Book(initials="FRM", title="Last")),
    shields=(
        ShieldCard(shield="lion", puzzle="The Winch", panel="bell"),
        ShieldCard(shield="lion", puzzle="The Winch", panel="gauge", hand=2),
        ShieldCard(shield="lion", puzzle="The Winch", panel="crank", hand=1),
    ),
    puzzles=(
        Puzzle(name="The Winch", answer="FRM", clues=("One.", "Two."), device=Winch(), final=True),
    ),
)
BELL, GAUGE, CRANK = range(2, 5)
