"""The plot and the books of Acqua Alta. The engineer and her machines are fiction."""

from random import Random

from engine.language import tr
from engine.sanmarco.case import Beat
from engine.sanmarco.emblems import Emblem, emblem_name
from engine.sanmarco.face import Face
from engine.sanmarco.outcome import Endings
from engine.sanmarco.plan import Volume
from engine.sanmarco.puzzles.highwater import Square, square


def opening(emblem: Emblem, minutes: int) -> str:
    return tr(
        "The scirocco has blown for three days, and the sea is coming up through the drains. "
        "Under St Mark’s Square stand the machines that Orsola the engineer built to keep it out. "
        "She reset them for every tide, and tore up the manuals so that nobody could work them "
        "alone.\n\n"
        "One of you gets the machine, and the others its pages. Tell each other what you see. In "
        "{minutes} minutes the watchman comes to give the Square up to the sea.\n\n"
        "Tonight’s emblem: {emblem}. Where a card names it, a rule bends.",
        minutes=minutes,
        emblem=emblem_name(emblem),
    )


def beats(shields: tuple[str, str, str], emblem: Emblem, rng: Random) -> tuple[Beat, ...]:
    """Each turns a shield. The first two have several tellings, as a team will be back."""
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
        Beat(title=tr("Wet Feet"), text=rng.choice(first), after_solves=2, shield=shields[0]),
        Beat(
            title=tr("Word from Orsola"), text=rng.choice(second), after_solves=4, shield=shields[1]
        ),
        Beat(
            title=tr("The Sea at the Door"),
            after_solves=7,
            shield=shields[2],
            **dict(square(4, emblem).but(text=last)),
        ),
    )


def green(shields: tuple[str, str]) -> tuple[Volume, ...]:
    return (
        Volume(
            tr("Orsola’s Rules"),
            tr("Pressing costs nothing. Guessing costs five minutes. Shouting is allowed."),
            shields[0],
        ),
        Volume(
            tr("The Tide Clerk’s Desk"),
            tr("Whoever has a hand free, start here. These need no manual, only a clear head."),
            shields[1],
        ),
    )


def rewards(rng: Random) -> list[Volume]:
    """What a solve brings about, in any order."""
    books = [
        Volume(
            tr("The Crypt Is Dry"),
            tr("The water sinks down the crypt stairs, and leaves an eel on the bottom step."),
        ),
        Volume(
            tr("The Library Holds"),
            tr("The librarian, who has carried nine hundred books upstairs, puts down the next."),
        ),
        Volume(
            tr("Room Under the Bridge"),
            tr("A gondolier who has been lying flat for an hour glides out, and stands up."),
        ),
        Volume(
            tr("The Wells Stay Sweet"),
            tr("The salt stops a finger short of the well’s rim. There will be coffee tomorrow."),
        ),
        Volume(
            tr("The Fish Go Home"),
            tr("The tide leaves the fish market, and takes most of the stock with it."),
        ),
        Volume(
            tr("The Doge’s Slippers"),
            tr("They had got as far as the palace gate. Now they run aground, side by side."),
        ),
        Volume(
            tr("The Ovens Are Lit"),
            tr("A drain gulps, a cellar empties, and the whole lane begins to smell of bread."),
        ),
        Volume(
            tr("The Mosaic Comes Up"),
            tr("Two stone peacocks rise out of the basilica’s floor, cleaner than in years."),
        ),
        Volume(
            tr("The Play Goes On"),
            tr("The stalls drain during the shipwreck scene. The critics had liked the realism."),
        ),
    ]
    return rng.sample(books, len(books))


def decoys() -> tuple[Volume, ...]:
    unread = tr("Its pages are stuck together.")
    titles = (tr("Swimming for Senators"), tr("On Damp"), tr("A History of Buckets"))
    return tuple(Volume(title, unread) for title in titles)


def last_page() -> Volume:
    return Volume(
        tr("The Ebb"),
        tr(
            "The Great Gate closes with a sound that is felt in Padua. "
            "The sea leans on it, and gives up."
        ),
        picture=Face(
            figure=Square(water=0, dawn=True),
            alt=tr("St Mark’s Square at sunrise, with the water back below the quay."),
        ),
    )


def endings() -> Endings:
    return Endings(
        triumph=tr(
            "The watchman arrives in his tallest boots, and finds pigeons walking on dry stone. "
            "Orsola pays for the coffee. Then she goes down to reset every machine "
            "for the next tide."
        ),
        well_done=tr(
            "The Square keeps one large puddle, with the whole basilica in it. A gondolier rows "
            "you home for nothing. “Same again at the next moon?” he asks."
        ),
        narrow=tr(
            "The watchman has his hand on the bell rope when the water stops, level with the top "
            "of his boots. He stands very still until it has gone down."
        ),
        caught=tr(
            "The gate is shut, with a good deal of the sea on the wrong side. The watchman rows "
            "up and hands each of you a bucket. There will be another tide, and you "
            "will be quicker."
        ),
        gave_up=tr(
            "You climb the bell tower and watch the moon float in the Square. Venice has been wet "
            "before. Orsola is already setting the machines for the next tide."
        ),
    )
