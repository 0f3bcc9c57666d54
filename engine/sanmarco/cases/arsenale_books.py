"""The shipyard case's books. What they say of Bastian and his gang is fiction; the rest is true."""

from engine.language import mark, tr
from engine.sanmarco.face import Face
from engine.sanmarco.plan import Volume
from engine.sanmarco.puzzles.galley import Galley

# Each book's title, text and shield.
_BOOKS: dict[str, tuple[str, str, str | None]] = {
    "yard": (
        mark("A City Within the City"),
        mark(
            "Tradition dates the Arsenal to 1104. Behind its brick walls the Republic makes "
            "hulls, oars, sails, ropes and guns, and in 1570 it finished a hundred galleys in "
            "two months. The cats believe that all this is done for them."
        ),
        "fish",
    ),
    "rope": (
        mark("The Stone Mouths"),
        mark(
            "Rope is made in the hall called the Tana. Nobody takes a whole coil: you draw what "
            "you need through a hole in the wall, and it is cut to measure. The holes are carved "
            "as great stone faces, which seem to be eating it."
        ),
        "anchor",
    ),
    "pitch": (
        mark("A Model for Hell"),
        mark(
            "When Dante needed a lake of boiling pitch for his Inferno, he compared it to the "
            "Arsenal in winter, where one worker shapes oars, one twists rope and one patches "
            "sails. The yard has chosen to take this as praise."
        ),
        None,
    ),
    "gate": (
        mark("The Great Gate"),
        mark(
            "The land gate was built around 1460, in the manner of the ancients, with St Mark’s "
            "lion on top. Ships have a gate of their own, between two towers. Not everything "
            "that turns up there says what it is for."
        ),
        "tower",
    ),
    "frames": (
        mark("Bones First"),
        mark(
            "The ancients built a ship’s skin and then put in its ribs. The Arsenal sets up the "
            "ribs first and planks them afterwards, which is quicker and saves wood. Under the "
            "third cat you find Bastian’s key, and it opens the signal yard."
        ),
        "star",
    ),
    "keepers": (
        mark("Paradise, Purgatory and Hell"),
        mark(
            "These are the official houses of the Arsenal’s three keepers. Each in turn sleeps "
            "inside the walls for fifteen days, with the key in his room. Tonight’s keeper is "
            "snoring. Your three good ropes get you past his window, up to the sail loft."
        ),
        "sun",
    ),
    "gang": (
        mark("Master Bastian’s Gang"),
        mark(
            "Folded into the sail is a second picture. Bastian painted everybody just where "
            "they stand, every working day."
        ),
        "crown",
    ),
    "guards": (
        mark("The Most Trusted Hands in Venice"),
        mark(
            "The Arsenal’s workers also guard the Doge, watch over the Mint and put out the "
            "city’s fires. So who would spy on them? The keel slides shut, and out of the last "
            "joint drops a report that never reached the Inspector."
        ),
        "bell",
    ),
    "hemp": (
        mark("The Road to Tana"),
        mark(
            "Galleys used to leave in spring for Tana, at the mouth of the Don, and come back in "
            "late autumn with hides, dried fish and hemp. The rope hall is named after the "
            "place. The letters of Bastian’s signal are chalked on its woodshed."
        ),
        "ship",
    ),
    "rowers": (
        mark("Free Men at the Oars"),
        mark(
            "The great merchant galleys were rowed by free men, who brought goods of their own "
            "to trade. Bastian kept his three spies busy counting oars. None of them asked why "
            "he had ordered so much to eat."
        ),
        "key",
    ),
    "carvers": (
        mark("The Carvers’ Bench"),
        mark(
            "Under three benches lie three pieces of one figurehead: a young man with Marietta’s "
            "chin, looking back over his shoulder towards home. Somebody has sat up many "
            "nights to get that chin right. Behind the last bench is a ladder."
        ),
        "feather",
    ),
    "dog": (
        mark("The Watchman’s Dog"),
        mark(
            "The dog finds you at once, and sits down on your trapdoor. “Nobody here, then,” "
            "says the watchman, rather loudly. When he has gone, there is a heel of bread on "
            "the floor for each of you."
        ),
        None,
    ),
    "stores": (
        mark("A List of Stores"),
        mark(
            "In the third sack is a list, a little chewed: forty blankets, and forty pairs of "
            "shoes. Beside the last pair Bastian has written: “He will have grown.” You tie the "
            "sack up again, well out of the rats’ reach."
        ),
        None,
    ),
    "doors": (
        mark("Three Doors"),
        mark(
            "The doors swing open. Out of the first shed slides a hull, out of the second a "
            "mast, and out of the third a forest of oars. The gang puts her together without a "
            "word. She is the loveliest thing that ever floated in this basin, and all that she "
            "lacks is a name."
        ),
        None,
    ),
    "wine": (
        mark("The Fountain"),
        mark("The Arsenal’s workers have a fountain that runs with free wine. It is well watered."),
        None,
    ),
    "barge": (
        mark("The Golden Barge"),
        mark("The Doge’s barge, the Bucintoro, is kept here, and the yard’s own men row it."),
        None,
    ),
    "canals": (
        mark("A Ship on Its Rounds"),
        mark("A new hull floats from one workshop to the next, and gains something at each."),
        None,
    ),
    "growth": (
        mark("Old, New and Newest"),
        mark("The New Arsenal was begun in 1325. In 1473 they had to call the next one Newest."),
        None,
    ),
    "nails": (
        mark("The Inspector’s Memoirs"),
        mark("Volume one of nine. It deals with nails."),
        None,
    ),
}


def shelve(word: str) -> dict[str, Volume]:
    """Every book in the current language, the last of them for the ship of this name."""
    books = {
        key: Volume(tr(title), tr(text), shield) for key, (title, text, shield) in _BOOKS.items()
    }
    trial = tr(
        "At dawn the Inspector has just reached his ninth page when the watchman walks into "
        "court, and opens the register at a line in Bastian’s hand.\n\n“Number one hundred and "
        "one: the galley {word}. Built of the Republic’s oak, to fetch the Republic’s children "
        "home.”\n\nThe judge looks out of the window, and there she is. “Then nothing is missing "
        "but them,” he says. “Take off this man’s irons.”",
        word=word.title(),
    )
    court = Face(
        figure=Galley(scene="trial"),
        alt=tr(
            "A courtroom at sunrise, with a galley outside. White-bearded Bastian throws up his "
            "arms, free of his irons, and Marietta cheers. The watchman holds up the register "
            "for the judge, and the Inspector drops his papers."
        ),
    )
    return books | {"register": Volume(tr("The Trial of Master Bastian"), trial, picture=court)}
