"""The Carnival case's books. Zanetta's notes in them are fiction; the rest is true."""

from engine.language import tr
from engine.sanmarco.plan import Volume


def library() -> dict[str, Volume]:
    """The books that can be turned, by a short name."""
    return {
        "makers": Volume(
            tr("Faces Made to Order"),
            tr(
                "The mask-makers of Venice had their own statute by 1436. They pressed paper into "
                "a mould, dried it, cut out the eyes and painted the rest. It was a fine trade: "
                "no customer ever wanted to look like himself."
            ),
            shield="mask",
        ),
        "bauta": Volume(
            tr("How to Be Nobody"),
            tr(
                "Take a black cloak, a three-cornered hat and a white mask, and you are wearing "
                "the bauta. Men and women wore it alike. Its chin juts out so far that you can "
                "eat and drink all night without once being recognised."
            ),
            shield="tower",
        ),
        "pyramids": Volume(
            tr("Castellani and Nicolotti"),
            tr(
                "Venice had two rival camps, the Castellani in red caps and the Nicolotti in "
                "black. At Carnival they competed to build the taller pyramid of men, on planks "
                "and barrels or even on boats. At the very top stood a child."
            ),
            shield="lion",
        ),
        "eggs": Volume(
            tr("Mind Your Head"),
            tr(
                "The clowns called mattacini carried slings, and fired eggs full of scent at the "
                "balconies of their friends. So many were thrown that selling them was a trade."
                "\n\nIn the margin, in Zanetta’s writing: “Being followed. Do not wait for "
                "me.”"
            ),
            shield="waves",
        ),
        "puppets": Volume(
            tr("Actors of Wood"),
            tr(
                "In the 1700s many noble houses in Venice had a marionette theatre of their own. "
                "The puppets played farces, tragedies and whole operas, while living singers hid "
                "in the wings. No puppet ever asked for a larger part."
            ),
            shield="dolphin",
        ),
        "ridotto": Volume(
            tr("The House Always Wins"),
            tr(
                "The Ridotto opened in 1638, in a palace of the Dandolo family. Anyone in a mask "
                "could come and gamble there. So many nobles were ruined that in 1774 the Republic "
                "closed it, and they went and were ruined in smaller rooms."
            ),
            shield="cross",
        ),
        "moretta": Volume(
            tr("The Silent Mask"),
            tr(
                "The moretta was an oval of black velvet. A lady held it in place by a "
                "button between her teeth, so she could keep her secret or speak, but not both."
            ),
        ),
        "doctor": Volume(
            tr("The Doctor Will See You"),
            tr(
                "The beak was no joke at first. Plague doctors stuffed it with herbs against bad "
                "air, and wore it with glass eyes, gloves and a long waxed gown. Nothing of the "
                "wearer showed at all.\n\nPulcinella’s news is scrawled below: “Under such a beak, "
                "anyone could walk at your side all night.”"
            ),
        ),
        "calendar": Volume(
            tr("Half a Year in Disguise"),
            tr(
                "Masks were allowed from the day after Christmas until Shrove Tuesday. They were "
                "also allowed at Ascension, and for much of the autumn. A careful Venetian hardly "
                "needed a face.\n\nInstead of ducats, the hub holds a note: “Whatever happens, "
                "keep the play going.”"
            ),
        ),
        "greeting": Volume(
            tr("Good Morning, Madam Mask"),
            tr(
                "Whoever wore a mask was greeted simply as Siora Maschera, whether senator or "
                "fishwife.\n\n"
                "In the margin: “So you did look at our own entrance. What else has been there all "
                "night?”"
            ),
        ),
        "flight": Volume(
            tr("The Flight of the Angel"),
            tr(
                "In the middle of the 1500s a young Turkish acrobat walked up a rope from a boat "
                "to the top of St Mark’s bell tower. Venice asked for it again every year. Later "
                "the flyer was given wings, and later still he was replaced by a wooden dove."
                "\n\nHer three pages mark the place. They are the last scene, all but one word."
            ),
            shield="ship",
        ),
        "lent": Volume(
            tr("Farewell to Meat"),
            tr(
                "The word carnival may come from the Latin for taking meat away. After Shrove "
                "Tuesday came the forty days of Lent, so all the butter and eggs had to go first."
                "\n\nIn the margin: “Save the last dance for me, whoever I am by then.”"
            ),
            shield="lily",
        ),
        "goldoni": Volume(
            tr("The Lawyer Who Ran Off"),
            tr(
                "Carlo Goldoni, born in Venice in 1707, played with a puppet theatre as a child. "
                "He grew up to be a lawyer, but it did not last. Where actors had made up their "
                "lines, he wrote them down, right to the last word.\n\nThe rockets were her "
                "signal. All over Venice, people are loosening their masks."
            ),
        ),
    }


def decoys() -> tuple[Volume, ...]:
    """Books that no answer turns."""
    return (
        Volume(tr("A Guide to False Noses"), tr("Chapter one: sneezing.")),
        Volume(tr("Fritters for Forty"), tr("The pages are stuck together with sugar.")),
        Volume(tr("The Prompter’s Memoirs"), tr("He seems to have forgotten most of it.")),
        Volume(tr("Dancing in a Gondola"), tr("A short book, and rather damp.")),
        Volume(tr("Whom I Kissed, Probably"), tr("Every name has a question mark.")),
        Volume(tr("Excuses for Ash Wednesday"), tr("The most borrowed book in Venice.")),
    )
