"""The plot of the shipyard case. The hundred galleys are history; the people are fiction."""

from collections.abc import Iterable

from engine.language import listed, tr, tr_as
from engine.sanmarco.case import Beat
from engine.sanmarco.outcome import Endings
from engine.sanmarco.puzzles.galley import Galley


def opening(titles: Iterable[str]) -> str:
    quoted = (tr_as("a title within a quotation", "‘{title}’", title=title) for title in titles)
    return tr(
        "Venice, 1570. The Arsenal has built a hundred galleys, but the Inspector has counted oak "
        "for a hundred and one. At dawn old Master Bastian will be tried as a thief.\n\n"
        "His daughter Marietta lets you in by night. “Find out where that oak went. Father left "
        "only riddles, this picture, and four green books: {titles}.”\n\n"
        "The watchman closes the water gate in seventy-five minutes.",
        titles=listed(quoted),
    )


def beats() -> tuple[Beat, ...]:
    return (
        Beat(
            title=tr("Mallets in the Dark"),
            text=tr(
                "You turn to tell Marietta, and she is gone. Her lantern stands on the quay, "
                "still warm.\n\nThen you hear it, in a yard that has been locked since sunset: "
                "tap, tap, tap. Mallets, a great many, wrapped in cloth. Her footprints in the "
                "sawdust lead straight towards the sound, and she was not running away."
            ),
            figure=Galley(scene="frames"),
            alt=tr("A lantern stands alone on a quay, under the bare ribs of a ship."),
            after_solves=5,
            shield="crescent",
        ),
        Beat(
            title=tr("Nobody Stole Anything"),
            text=tr(
                "Shutters open on a ring of lanterns. The whole gang is here, and Marietta is "
                "giving the orders.\n\n“I lied to you. The oak is a ship, and these are her last "
                "benches. Corsairs hold forty of our people, and my brother is one. We have "
                "saved the ransom, but the Republic has no ship to spare. Father hid her in "
                "three parts, alone, so that none of us could be made to tell. Then they took "
                "him. I needed someone who could read his riddles. Will you still help?”"
            ),
            figure=Galley(scene="gang"),
            alt=tr("Marietta, in a red dress and a long plait, stands among the shipwrights."),
            after_solves=9,
            shield="waves",
        ),
        Beat(
            title=tr("The Chain"),
            text=tr(
                "A dog barks. The watchman stands on the water gate, and under him a chain hangs "
                "across the only way to the sea.\n\n“I am not deaf,” he calls. “A hull with no "
                "name is stolen oak, and I ring this bell. But Bastian wrote a hundred and one "
                "names in my register, and a ship that is in the register has every right to "
                "sail. So hail me properly. What ship is that?”"
            ),
            figure=Galley(scene="gate"),
            alt=tr("A galley waits behind a chain. On a tower stands a man with a lantern."),
            after_solves=10,
            shield="lion",
        ),
    )


def endings(word: str) -> Endings:
    return Endings(
        triumph=tr(
            "Bastian is free in time to knock out the chain’s pin himself, and the {word} is over "
            "the horizon before the Inspector has picked up his papers. In autumn she returns "
            "with forty more than she left with. Marietta’s brother is the first ashore, and "
            "carries you round St Mark’s Square, one after another.",
            word=word,
        ),
        well_done=tr(
            "You run from the court to the quay, with Bastian in front. The chain drops, and the "
            "{word} slips out on the last of the tide. In autumn he is standing on the same "
            "spot when his son comes home.",
            word=word,
        ),
        narrow=tr(
            "The Inspector demands a recount, and runs for the water gate. The chain takes the "
            "paint off the keel of the {word} as he reaches the quay. “What was that?” he pants. "
            "“Number one hundred and one,” says the watchman. “All correct.”",
            word=word,
        ),
        caught=tr(
            "Bastian is free, but you were still in the yard when the bell rang, and his cell "
            "is yours for a night. He comes to the window to tell you what you should have "
            "noticed. The {word} sails a month late, once the Inspector has counted every nail, "
            "and brings all forty home.",
            word=word,
        ),
        gave_up=tr(
            "You slip out the way you came. Behind you the Arsenal keeps its secret, and nine "
            "cats watch you go. Marietta will have to ask the judges for one more night."
        ),
    )
