"""The books of Acqua Alta. Each telling of the story has its own."""

from random import Random

from engine.language import tr
from engine.sanmarco.face import Face
from engine.sanmarco.plan import Volume
from engine.sanmarco.puzzles.highwater import WEATHERS, Square


def green(telling: int, shields: tuple[str, str]) -> tuple[Volume, ...]:
    rules = (
        tr("Pressing costs nothing. Guessing costs five minutes. Shouting is allowed."),
        tr("Say what you see, not what you think. Never kick a machine that is older than you."),
        tr("Read your page aloud. Then read it again, this time the words that are on it."),
    )
    desk = (
        tr("Whoever has a hand free, start here. These need no manual, only a clear head."),
        tr("The clerk has gone to rescue his hat. Whoever has a hand free may finish his work."),
        tr("The ink has frozen, so this must be done in the head. Any free head will do."),
    )
    return (
        Volume(tr("Orsola’s Rules"), rules[telling], shields[0]),
        Volume(tr("The Tide Clerk’s Desk"), desk[telling], shields[1]),
    )


def rewards(telling: int, rng: Random) -> list[Volume]:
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
        Volume(
            tr("The Lion Shakes Himself"),
            tr("Nobody saw it. But his column is dry, and everyone beneath it is soaked."),
        ),
        Volume(
            tr("The Wedding Lands"),
            tr(
                "The bride has been carried round the church for an hour. The groom may put her "
                "down."
            ),
        ),
        Volume(
            tr("The Prison Drains"),
            tr("The only prisoner had nearly floated up to the window. He asks who is to blame."),
        ),
        Volume(
            tr("The Organ Clears Its Throat"),
            tr("Its lowest pipe gives a long, wet note, and then a small crab."),
        ),
        Volume(
            tr("The Post Gets Through"),
            tr("Every stamp has come off, but the letters have drifted to the right doors."),
        ),
        Volume(
            tr("The Cellar Is Saved"),
            tr("Four hundred bottles settle on the floor. Their labels settle somewhere else."),
        ),
        Volume(
            tr("The Furnace Burns On"),
            tr(
                "The water hisses at the threshold and thinks better of it. The glassblower "
                "breathes out: a vase."
            ),
        ),
        Volume(
            tr("The Masks Come Ashore"),
            tr("Sixty faces have been floating down the canal. The lane is glad to see them stop."),
        ),
        Volume(
            tr("The Painter Carries On"),
            tr("He had been moving the horizon up every ten minutes. Now he can begin the boats."),
        ),
        Volume(
            tr("The Senate Sits"),
            tr("It has stood on its benches all evening, and has never agreed so quickly."),
        ),
        Volume(
            tr("The Washing Is Done"),
            tr("The lowest line comes up out of the canal, rinsed twice."),
        ),
        Volume(
            tr("The Mint Counts Up"), tr("No ducat is missing. There are eleven mussels too many.")
        ),
    ][telling :: len(WEATHERS)]
    return rng.sample(books, len(books))


def decoys() -> tuple[Volume, ...]:
    unread = tr("Its pages are stuck together.")
    titles = (tr("Swimming for Senators"), tr("On Damp"), tr("A History of Buckets"))
    return tuple(Volume(title, unread) for title in titles)


def last_page(telling: int) -> Volume:
    texts = (
        tr(
            "The Great Gate closes with a sound that is felt in Padua. The sea leans on it, "
            "and gives up."
        ),
        tr(
            "The Great Gate slams between two claps of thunder. The storm, outdone, leaves "
            "for Trieste."
        ),
        tr(
            "The Great Gate sheds a ton of icicles, and shuts as softly as a book. The sea "
            "stays outside."
        ),
    )
    return Volume(
        tr("The Ebb"),
        texts[telling],
        picture=Face(
            figure=Square(water=0, dawn=True),
            alt=tr("St Mark’s Square at sunrise, with the water back below the quay."),
        ),
    )
