"""St Mark's Square under the tide: a picture for the story and the status, and no puzzle."""

from typing import Literal, get_args

from engine.language import tr
from engine.sanmarco.emblems import Emblem, emblem_name
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure

MARKS = 5
"""The marks on the tide post. The water reaches the last as the time runs out."""

Weather = Literal["moon", "storm", "snow"]
WEATHERS: tuple[Weather, ...] = get_args(Weather)
"""One for each telling of the story."""


class Square(Figure):
    kind: Literal["highwater"] = "highwater"
    water: int
    """The mark that the water has reached, from 0."""
    emblem: Emblem | None = None
    """It flies on a banner."""
    weather: Weather = "moon"
    dawn: bool = False


def square(water: int, emblem: Emblem | None, weather: Weather) -> Face:
    alt = tr(
        "St Mark’s Square by night. On the tide post, the water is at mark {mark} of {marks}.",
        mark=water,
        marks=MARKS,
    )
    if emblem:
        alt += " " + tr("The banner shows tonight’s emblem: {emblem}.", emblem=emblem_name(emblem))
    return Face(figure=Square(water=water, emblem=emblem, weather=weather), alt=alt)
