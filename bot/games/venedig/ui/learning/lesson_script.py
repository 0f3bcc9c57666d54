"""What the lesson says: before each move, after each scene, and at the end."""

from typing import NamedTuple

from engine.language import mark, tr
from engine.venedig import pieces

_NUMBERS = {
    "finish": pieces.FINISH,
    "gold": pieces.GOLD_PER_SPACE,
    "least": min(pieces.TREASURES),
    "most": max(pieces.TREASURES),
}


class Script(NamedTuple):
    title: str
    # By the step of the turn.
    coaching: dict[str, str]
    moral: str


SCRIPTS = (
    Script(
        mark("Your first building"),
        {
            "laying": mark(
                "Venedig is a race, and you are 🔴. Buildings give points, and each point rows "
                "your gondola one space along the canal, towards {finish}. A turn is: lay cards, "
                "drain swamp, draw.\n"
                "A Palazzo takes three cards, and you hold three. **Tap each Palazzo button, then "
                "lay the cards.**"
            ),
            "placing": mark(
                "Buildings stand on dry ground, which is pale on the map. A Palazzo scores for the "
                "land around it that is not built on. Swamp counts, and water does not. **Pick a "
                "site.**"
            ),
            "draining": mark(
                "Those points have rowed your gondola. Now make room for the next buildings. Each "
                "space that you drain can also give you a little gold. **Tap the green button, or "
                "pick an island.**"
            ),
            "drawing": mark(
                "Last, get new cards. Take one from the deck, or from the face-up cards that are "
                "called the supply. With a small hand, you may instead put one into the supply, "
                "and take three others. **Tap the green button.**"
            ),
        },
        mark(
            "That was a whole turn: **lay, drain, draw**. Each card shows how many of its type a "
            "building takes, and how it scores. In a game, the green button offers a sensible "
            "move whenever you are unsure."
        ),
    ),
    Script(
        mark("Helping"),
        {
            "laying": mark(
                "You rarely hold a whole set, and need not: **everyone’s cards of a type add up.** "
                "A Basilica takes four, and Colombina has laid three. **Lay yours.**"
            ),
        },
        mark(
            "Colombina had most cards in it, so she was its **master builder**: she picked the "
            "site and scored in full. Each **helper** also scores **half**, rounded down, however "
            "few cards they laid.\n"
            "Cards that you lay stay in front of you until their building is built. You may keep "
            "two types waiting."
        ),
    ),
    Script(
        mark("Master builder and treasure"),
        {
            "laying": mark(
                "Arlecchino laid the first Campo card, which made him its master builder. To take "
                "that role you need **more** cards out than he has: a tie is not enough. **Lay "
                "both of yours.**"
            ),
            "placing": mark(
                "You are master builder, so you pick. Your gondola lies beside Castello, and "
                "building there earns a **treasure** 💰. **Pick a site.**"
            ),
        },
        mark(
            "You got the full points and Arlecchino half. The master builder and each helper also "
            "find a **treasure** of {least} to {most} gold, if their gondola lay **beside the "
            "building’s island** before anyone rowed. The letters under a gondola name the islands "
            "that it lies beside."
        ),
    ),
    Script(
        mark("Gold and jumping"),
        {
            "laying": mark(
                "Draining and treasures bring gold, and gold buys only one thing: **each {gold} "
                "gold rows you one space.** Both rivals lie just ahead of you. **Spend your "
                "gold.**"
            ),
        },
        mark(
            "You paid for one space and gained three: a gondola **jumps** other gondolas for "
            "free, whether points or gold move it. Keeping gold for the end costs nothing, so "
            "spend it when you can jump, or to get beside an island before you build there."
        ),
    ),
    Script(
        mark("A bridge"),
        {
            "laying": mark(
                "A Ponte joins two islands at a marked crossing, and both ends must be dry. "
                "**Lay your three Ponte cards.**"
            ),
            "placing": mark(
                "A Ponte scores 1 for each Casa on **one** of its two islands, wherever the Casa "
                "stands. You pick the island with the crossing. **Pick a site.**"
            ),
        },
        mark(
            "Every Casa on an island makes its bridges worth more, whoever built it. So before "
            "you complete a Ponte, **drain both ends** of a crossing to an island with many Casas."
        ),
    ),
    Script(
        mark("The end"),
        {
            "laying": mark(
                "The game ends when a gondola reaches {finish}, or when one type of building runs "
                "out. You are one space short, and a Casa takes one card. **Build it.**"
            ),
            "placing": mark("A 🏁 warns you wherever a move can end the game. **Pick a site.**"),
        },
        mark(
            "At the end **everyone’s gold is turned in**, one space for each {gold}, starting with "
            "the next player. The gondola in front wins. Gold is secret, so the first to {finish} "
            "can still be overtaken. You had enough, and won."
        ),
    ),
)

# For the pages on which gold is spent.
SPEND_GOLD = mark("The outline on the canal shows where you would land. **Row there.**")
KEEP_GOLD = mark(
    "In a game you may row now. But gold is turned in at the end anyway, and this part is about "
    "something else. **Keep your gold.**"
)


def say(message: str) -> str:
    return tr(message, **_NUMBERS)


def summary() -> str:
    return say(
        mark(
            "- Points row your gondola, which jumps any in its way. The one in front at the end "
            "wins.\n"
            "- Everyone’s cards add up. The master builder gets full points, each helper half.\n"
            "- Drain swamp for building ground and gold. Build on an island beside your gondola to "
            "find treasure.\n"
            "- Each {gold} gold rows one space, now or at the end."
        )
    )
