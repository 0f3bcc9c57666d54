"""What the tools store: how each player has laid out a puzzle's pictures, and the team's marks."""

from typing import Literal, Self

from engine.game import Frozen

Turning = Literal["turn", "mirror", "flip"]


class Pose(Frozen):
    """A picture is mirrored first, and then given clockwise quarter turns."""

    card: int
    turns: int = 0
    mirrored: bool = False

    def after(self, turning: Turning) -> Self:
        """Mirroring swaps left and right as the picture lies now, and flipping top and bottom."""
        if turning == "turn":
            return self.but(turns=(self.turns + 1) % 4)
        half = 2 if turning == "flip" else 0
        return self.but(turns=(half - self.turns) % 4, mirrored=not self.mirrored)


class Bench(Frozen):
    """One player's view of one puzzle."""

    seat: int
    puzzle: int
    # The cards from elsewhere that lie beside the puzzle.
    beside: tuple[int, ...] = ()
    poses: tuple[Pose, ...] = ()
    # The card whose picture is in hand. With none, all are seen together.
    held: int | None = None
    # The card that it lies on, and how far it has been slid.
    under: int | None = None
    shift: tuple[int, int] = (0, 0)
    # The cell of the grid that is enlarged.
    part: int | None = None

    def pose(self, card: int) -> Pose:
        return next((pose for pose in self.poses if pose.card == card), Pose(card=card))

    def with_pose(self, pose: Pose) -> Self:
        return self.but(poses=(*(one for one in self.poses if one.card != pose.card), pose))

    def holding(self, card: int | None) -> Self:
        return self if card == self.held else self.but(held=card, under=None, part=None)


class Mark(Frozen):
    """A ring or a cross on the `nth` thing with this `text`, or a pin at a place."""

    kind: Literal["ring", "cross", "pin"]
    card: int
    seat: int
    text: str = ""
    nth: int = 0
    # As shares of the upright picture's width and height.
    place: tuple[float, float] = (0, 0)
    # It was made on a private card, so only its maker sees it, whatever becomes of the card.
    private: bool = False
