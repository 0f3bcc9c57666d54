"""The plot of Acqua Alta, in three tellings. The engineer and her machines are fiction."""

from engine.language import tr
from engine.sanmarco.case import Beat
from engine.sanmarco.emblems import Emblem, emblem_name
from engine.sanmarco.outcome import Endings
from engine.sanmarco.puzzles.highwater import WEATHERS, square


def opening(telling: int, emblem: Emblem, minutes: int) -> str:
    weather = (
        tr(
            "The moon is full, the scirocco has blown for three days, and the sea is coming "
            "up through the drains."
        ),
        tr(
            "Thunder walks in over the Lido, and drives the whole lagoon before it. The "
            "first gondola has just passed the café, indoors."
        ),
        tr(
            "Snow is falling on Venice, and nobody has looked down. Under the snow, very "
            "quietly, the pavement has begun to ripple."
        ),
    )
    task = tr(
        "Under St Mark’s Square stand the machines that Orsola the engineer built to "
        "keep the sea out. She reset them for every tide, and tore up the manuals so "
        "that nobody could work them alone."
    )
    roles = tr(
        "One of you gets the machine, and the others its pages. Tell each other what "
        "you see. In {minutes} minutes the tide takes the Square.",
        minutes=minutes,
    )
    bend = tr(
        "Tonight’s emblem: {emblem}. Where a card names it, a rule bends.",
        emblem=emblem_name(emblem),
    )
    return "\n\n".join((f"{weather[telling]} {task}", roles, bend))


def beats(telling: int, shields: tuple[str, str, str], emblem: Emblem) -> tuple[Beat, ...]:
    """Each turns a shield."""
    first = (
        tr(
            "A cat sails past on a café chair, looking straight ahead. Behind it, the water has "
            "pushed open a door that you had taken for a wall. Something in there is ticking."
        ),
        tr(
            "The café’s orchestra climbs on to the tables and plays on. The cellist points with "
            "his bow: under the place where he sat is a hatch, with Orsola’s mark on it."
        ),
        tr(
            "A baker wades by with tomorrow’s bread on her head. “If you are looking for the "
            "other machine,” she says, “it is in my cellar, and it has started by itself.”"
        ),
    )
    second = (
        tr(
            "A bottle knocks against your knee. The note in it reads: “If you have come this far, "
            "you are better than my apprentices. They never solved the next one. Orsola.”"
        ),
        tr(
            "The lamps go out. When you have lit one again, an old woman in fishing boots is "
            "oiling a hinge. “Not bad,” says Orsola, hands you a wet sheet of paper, and is gone."
        ),
        tr(
            "A speaking tube coughs up a pint of lagoon, and then a voice. “Orsola here. I am "
            "holding the sea wall with a broom. Look behind the third brick, and do hurry.”"
        ),
    )
    last = tr(
        "Far out in the lagoon, chains tighten. The Great Gate lifts its back out of the sea, "
        "streaming with weed, and stops half way. Its lock wants a word of seven letters, and "
        "each of tonight’s answers holds one."
    )
    return (
        Beat(title=tr("Wet Feet"), text=first[telling], after_solves=2, shield=shields[0]),
        Beat(title=tr("Word from Orsola"), text=second[telling], after_solves=4, shield=shields[1]),
        Beat(
            title=tr("The Sea at the Door"),
            after_solves=7,
            shield=shields[2],
            **dict(square(4, emblem, WEATHERS[telling]).but(text=last)),
        ),
    )


def endings(telling: int) -> Endings:
    return (
        Endings(
            triumph=tr(
                "The pigeons come down, and find dry stone to walk on. Orsola pays for the "
                "coffee. Then she goes below to reset every machine for the next tide."
            ),
            well_done=tr(
                "The Square keeps one large puddle, with the whole basilica in it. A gondolier "
                "rows you home for nothing. “Same again at the next moon?” he asks."
            ),
            narrow=tr(
                "The water stops level with the top of your boots. You all stand very still "
                "until it has gone down."
            ),
            caught=tr(
                "The gate is shut, with a good deal of the sea on the wrong side. Orsola rows "
                "up and hands each of you a bucket. There will be another tide, and you will be "
                "quicker."
            ),
            gave_up=tr(
                "You climb the bell tower and watch the moon float in the Square. Venice has "
                "been wet before. Orsola is already setting the machines for the next tide."
            ),
        ),
        Endings(
            triumph=tr(
                "The only water on the Square has come from above. The Doge, who slept through "
                "it all, is praised for his foresight. Orsola saves you the good biscuits."
            ),
            well_done=tr(
                "The clouds part over a city that is merely damp. The waiters fetch their "
                "chairs back from three parishes, and keep the driest for you."
            ),
            narrow=tr(
                "The last wave is already in the air when the gate shuts. It lands on Orsola. "
                "“On time,” she says, and wrings out her cap."
            ),
            caught=tr(
                "The gate holds, and now the sea cannot get out. A fishing boat has moored at "
                "the clock tower. Its skipper asks you the way to the fish."
            ),
            gave_up=tr(
                "You sit out the storm on the basilica’s roof, between the bronze horses. They "
                "have seen worse, and so has the city."
            ),
        ),
        Endings(
            triumph=tr(
                "The snow lies on the Square from end to end, and yours are the first "
                "footprints. Orsola says nothing at all, and then hits you with a snowball."
            ),
            well_done=tr(
                "What little came in has frozen by morning. Half of Venice is sliding on it, "
                "and the chestnut seller will not take your money."
            ),
            narrow=tr(
                "A thin rim of ice on the basilica’s top step shows how near it was. Orsola "
                "snaps it off before anyone can measure it."
            ),
            caught=tr(
                "The gate shuts on a Square full of grey slush. Orsola has brought shovels, and "
                "exactly enough of them. She seems to have expected this."
            ),
            gave_up=tr(
                "You find an attic with a stove, and hang up your socks. The tide will leave by "
                "itself in six hours, as it always has."
            ),
        ),
    )[telling]
