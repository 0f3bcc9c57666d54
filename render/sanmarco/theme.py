"""What a case may change about its look. Whatever it leaves out is as in the library."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from PIL import Image

from render.colours import Colour
from render.pen import Pen
from render.sanmarco.charges import Brush
from render.sanmarco.colours import BLUE, FADED, GOLD, GREEN, INK, PARCHMENT, PURPLE, RED, WOOD
from render.shapes import Box, Point

_BINDINGS = {"story": BLUE, "shield": WOOD, "clue": PURPLE, "green": GREEN, "red": RED}


@dataclass(frozen=True, eq=False)
class Theme:
    paper: Colour = PARCHMENT
    stain: Colour = (185, 141, 78)
    """The paper's edges and dark patches."""
    pale: Colour = (253, 246, 225)
    """The paper's light patches."""
    ink: Colour = INK
    faded: Colour = FADED
    """The small heading above a title, and thin lines."""
    note: Colour = PURPLE
    """Notes in the margin."""
    track: Colour = BLUE
    """The bars of a timeline, on which its gold stars lie."""
    metal: Colour = GOLD
    """The ornaments of frames, books and shields."""
    bindings: Mapping[str, Colour] = field(default_factory=dict)
    """The colour of the frame and title, for "story", "beat", "shield", "clue", "green", "red"."""
    frame: Callable[[Image.Image, Colour], None] | None = None
    """Draws the border on a sheet, in a binding's colour, within 66 pixels of the edge."""
    rule: Callable[[Colour], Image.Image] | None = None
    """The ornament under a title."""
    vignette: Callable[[], Image.Image] | None = None
    """The picture at the top of the story card, and of beats, when they have no other."""
    charges: Mapping[str, Callable[[Brush], None]] = field(default_factory=dict)
    """New emblems for shields, by name."""
    shield_outlines: Sequence[Sequence[Point]] = ()
    """Each within 95 of (0, 0)."""
    shield_colours: Sequence[tuple[Colour, Colour]] = ()
    """Pairs of a background and an emblem's colour."""
    book_back: Callable[[Pen, Box, Colour], None] | None = None
    """Decorates a book's cover, of this leather. The title and the initials go on top."""

    def binding(self, name: str) -> Colour:
        if name == "beat" and name not in self.bindings:
            name = "story"
        return self.bindings.get(name) or _BINDINGS[name]


LIBRARY = Theme()
