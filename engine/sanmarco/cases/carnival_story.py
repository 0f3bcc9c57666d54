"""The plot of the Carnival case. All of it is fiction."""

from engine.language import listed, tr
from engine.sanmarco.case import Beat
from engine.sanmarco.face import Face
from engine.sanmarco.outcome import Endings
from engine.sanmarco.plan import Volume
from engine.sanmarco.puzzles.arcade import Tableau


def opening(green: tuple[Volume, ...]) -> str:
    books = listed(tr("“{title}”", title=volume.title) for volume in green)
    return tr(
        "Venice, the last night of Carnival. You are a company of actors, your play has begun, "
        "and it has no ending. Its last line asks: “What is left when the masks come off?” Only "
        "Zanetta, who wrote it, knows the word that answers, and Zanetta has vanished.\n\n"
        "She was last seen with a beaked Doctor at her heels. Count Lelio, your patron in the "
        "golden mask, offers to help you look. On her table lie three green books: {books}.\n\n"
        "At midnight the watchman comes, and every mask must come off. Find her word before "
        "then. You will have to split up, so tell each other what you see. Some puzzles must "
        "wait for a thing that you find elsewhere, under another shield.",
        books=books,
    )


def beats() -> tuple[Beat, ...]:
    return (
        Beat(
            title=tr("Footsteps"),
            text=tr(
                "You stop, and somebody else’s footsteps stop too. On the bridge behind you stands "
                "the Doctor, perfectly still.\n\n“A spy of the Inquisitors,” whispers Count Lelio. "
                "“They say her play makes fun of them. We must reach her first! Do let me copy "
                "your notes, in case you should lose them.”\n\nWhen you look again, the bridge is "
                "empty but for a music box and two scraps of paper."
            ),
            figure=Tableau(scene="followed"),
            alt=tr(
                "The Count, in his golden sun mask, points at a beaked figure on a moonlit bridge."
            ),
            after_solves=2,
            shield="rose",
        ),
        Beat(
            title=tr("The Count Drops Something"),
            text=tr(
                "A reveller jostles the Count, and a paper slips from his cloak. It is a warrant "
                "for Zanetta, to be served at midnight, when her face is bare. It names him as the "
                "officer.\n\n“What a pity,” he says. “You were leading me to her so nicely.” He "
                "whistles, and guards close every way out of the quarter.\n\nBut if he is the spy, "
                "who is the Doctor?"
            ),
            figure=Tableau(scene="warrant"),
            alt=tr("The Count stands over a sealed warrant, before a row of halberds."),
            after_solves=5,
            shield="hourglass",
        ),
        Beat(
            title=tr("Under the Beak"),
            text=tr(
                "A gloved hand pulls you into a doorway. The Doctor lifts the beak, and it is "
                "Zanetta.\n\n"
                "“The man at my heels was only bringing me his costume. I could not come near you "
                "with Lelio there. Listen! Half of Venice has promised to swap masks and cloaks "
                "when my last word is spoken on the stage. Let the Count find me then. The word "
                "is…”\n\n"
                "Boots ring on the bridge. The beak comes down, and she is gone."
            ),
            figure=Tableau(scene="unmasked"),
            alt=tr(
                "In a lit doorway, a woman with red curls holds a beaked mask away from her face."
            ),
            after_solves=9,
            shield="book",
        ),
    )


def last_page(word: str) -> Volume:
    return Volume(
        tr("The Last Page"),
        tr(
            "Harlequin:\nThe fiddlers are paid,\nand the candles burn low.\n\n"
            "Columbine:\nThen tell me what’s left\nwhen the masks have to go.\n\n"
            "The whole house:\n{word}!\n\n"
            "And a thousand masks change faces. The Count seizes the Doctor, tears off the beak, "
            "and finds a bishop. Somebody takes his own golden mask in the crush, and somebody "
            "gives him donkey’s ears. “Arrest that ass!” cries a Count with red curls, and his "
            "own guards do.",
            word=word.capitalize(),
        ),
        picture=Face(
            figure=Tableau(scene="swap"),
            alt=tr(
                "Masks fly over a cheering theatre. Zanetta lifts the Count’s golden mask. The "
                "Count, in donkey’s ears and holding an empty beak, stands between two halberds."
            ),
        ),
    )


def endings(word: str) -> Endings:
    return Endings(
        triumph=tr(
            "“{word}!” They are still shouting it at the ninth curtain call. Zanetta folds the "
            "warrant into a paper hat and takes her bow beside you, and there is still time for "
            "coffee on the Square. She puts it on the Count’s bill.",
            word=word,
        ),
        well_done=tr(
            "“{word}!” It follows you all the way to the water steps, where a gondolier with red "
            "curls is waiting. She drops the warrant in the canal, rows very badly, and is "
            "already telling you about her next play.",
            word=word,
        ),
        narrow=tr(
            "“{word}!” The echo is lost in the midnight bell. By the time the guards learn whom "
            "they have arrested, Zanetta has slipped out behind the watchman’s back. A week later "
            "a parcel comes from Padua, with a new first act.",
            word=word,
        ),
        caught=tr(
            "“{word}”, indeed. But midnight has struck, and the watchman bars the door, frees the "
            "Count and asks who wrote this play. One by one, the audience stand up and confess. "
            "It will take him until Easter to question you all, so somebody sends out for coffee.",
            word=word,
        ),
        gave_up=tr(
            "The curtain falls on a question with no answer. In the morning a beaked mask is found "
            "on the stage door, with a note: “Next Carnival, then.”"
        ),
    )
