"""Nine guests and three spies. The insight: a spy who cannot tell has told you something."""

from collections import Counter
from itertools import permutations
from random import Random
from typing import Literal

from engine.game import Frozen
from engine.language import listed, mark, tr, tr_as
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind, tries
from engine.sanmarco.letters import INITIALS
from engine.sanmarco.vocabulary import worked_answer

GUESTS = 9
WARDROBE = {
    "hat": ("tricorn", "crown", "jester’s cap", "plumed turban"),
    "mask": ("cat", "long beak", "half mask", "black oval"),
    "collar": ("ruff", "bow", "string of pearls", "pointed collar"),
}
_SPIES = {"hat": "Anzolo", "mask": "Bettina", "collar": "Checco"}
_REPLIES = (
    mark("{spy}: “I cannot tell which guest it was.”"),
    mark("{spy}: “I heard that, and I cannot tell either.”"),
    mark("{spy}: “I heard you both. Nor can I.”"),
    mark("{spy}: “I have heard you all, and still I cannot.”"),
)
_TOTALS = range(12, 19)
"""Seven or more sets of three tickets make each, so the total alone gives no answer."""

Costume = dict[str, str]


class Guest(Frozen):
    letter: str
    hat: str
    mask: str
    collar: str
    ticket: int | None = None
    """From the cloakroom. A night that was stored without tickets has none."""


class Ball(Figure):
    kind: Literal["masks"] = "masks"
    guests: tuple[Guest, ...]


def make(brief: Brief) -> Draft:
    rng = brief.rng
    turns = rng.sample(list(WARDROBE), len(WARDROBE))
    turns.append(turns[0])
    cleared, suspects = _dress(rng, turns)
    others = iter(brief.other_letters(GUESTS - INITIALS))
    rounds = [[Guest(letter=next(others), **costume) for costume in gone] for gone in cleared]
    guests = [Guest(letter=c, **costume) for c, costume in zip(brief.answer, suspects, strict=True)]
    guests += [guest for gone in rounds for guest in gone]
    tickets = _tickets(rng)
    guests = [guest.but(ticket=ticket) for guest, ticket in zip(guests, tickets, strict=True)]
    total = sum(tickets[:INITIALS])
    rng.shuffle(guests)

    described = (
        f"{g.letter}: {_name(g.hat)}, {_name(g.mask)}, {_name(g.collar)}, {g.ticket}"
        for g in guests
    )
    card = Face(
        text=tr(
            "Nine guests came to the ball, each with a cloakroom ticket, and one of them left "
            "with a parcel. Three spies were watching. In the morning they were shown these "
            "likenesses, and what they said was filed away in some other book."
        ),
        figure=Ball(guests=tuple(guests)),
        alt=tr(
            "Nine lettered guests, each with a hat, a mask, a collar and a ticket’s number. "
            "{guests}.",
            guests=". ".join(described),
        ),
    )
    said = (tr(reply, spy=_SPIES[part]) for part, reply in zip(turns, _REPLIES, strict=True))
    piece = Face(
        text=tr(
            "Misfiled in this book is the spies’ report on “{puzzle}”. Of the guest with the "
            "parcel, Anzolo saw only the hat, Bettina only the mask and Checco only the collar "
            "or whatever was worn in its place. All three know that much, but none will tell a "
            "rival what they saw. They never lie, and they never miss a trick.\n\n"
            "{replies}\n\n"
            "“Thank you,” says the Inquisitor. “Four most helpful answers. That leaves only three "
            "guests.” He sends for their cloaks, and notes that the three tickets add up to "
            "{total}.",
            puzzle=tr(KIND.name),
            replies="\n".join(said),
            total=total,
        )
    )
    first, opener = rounds[0][0], turns[0]
    worked = [_clearing(part, gone) for part, gone in zip(turns, rounds, strict=True)]
    worked.append(tr("Three are left, and their tickets add up to {total}.", total=total))
    return Draft(
        cards=(card,),
        pieces=(piece,),
        clues=(
            tr(
                "The spies speak in {place}. Look at guest {letter}’s {item}. If that was what "
                "{spy} saw, what would {spy} have said?",
                place=brief.places[0],
                letter=first.letter,
                item=_name(getattr(first, opener)),
                spy=_SPIES[opener],
            ),
            tr(
                "A spy who had seen something worn by just one guest would know that guest. So "
                "each “I cannot” clears everyone who is alone in wearing that spy’s item, "
                "counting only guests not yet cleared. Go in this order: {parts}. The tickets are "
                "only a check.",
                parts=", ".join(map(_name, turns)),
            ),
            worked_answer(worked, brief.answer),
        ),
    )


def _clearing(part: str, gone: list[Guest]) -> str:
    guests = (
        tr("{letter} (the only {item} left)", letter=guest.letter, item=_name(getattr(guest, part)))
        for guest in gone
    )
    return tr("{spy} clears {guests}.", spy=_SPIES[part], guests=listed(guests))


def _dress(rng: Random, turns: list[str]) -> tuple[list[list[Costume]], list[Costume]]:
    """The guests that each reply rules out (at least one), and the three who remain."""
    for _ in tries("the guests could not be dressed"):
        worn = [rng.choices(choices, k=GUESTS) for choices in WARDROBE.values()]
        outfits = list(zip(*worn, strict=True))
        left = [dict(zip(WARDROBE, outfit, strict=True)) for outfit in outfits]
        cleared = []
        for part in turns:
            wearers = Counter(costume[part] for costume in left)
            if not (gone := [costume for costume in left if wearers[costume[part]] == 1]):
                break
            cleared.append(gone)
            left = [costume for costume in left if costume not in gone]
        if len(cleared) == len(turns) and len(left) == INITIALS and len(set(outfits)) == GUESTS:
            break
    return cleared, left


def _tickets(rng: Random) -> list[int]:
    """A number for each guest, the suspects' first. One wrong suspect changes their total."""
    numbers = range(1, GUESTS + 1)
    three = rng.choice([c for c in permutations(numbers, INITIALS) if sum(c) in _TOTALS])
    return [*three, *rng.sample([n for n in numbers if n not in three], GUESTS - INITIALS)]


def _name(worn: str) -> str:
    names = {
        "hat": tr_as("costume", "hat"),
        "mask": tr_as("costume", "mask"),
        "collar": tr_as("costume", "collar"),
        "tricorn": tr_as("costume", "tricorn"),
        "crown": tr_as("costume", "crown"),
        "jester’s cap": tr_as("costume", "jester’s cap"),
        "plumed turban": tr_as("costume", "plumed turban"),
        "cat": tr_as("costume", "cat"),
        "long beak": tr_as("costume", "long beak"),
        "half mask": tr_as("costume", "half mask"),
        "black oval": tr_as("costume", "black oval"),
        "ruff": tr_as("costume", "ruff"),
        "bow": tr_as("costume", "bow"),
        "string of pearls": tr_as("costume", "string of pearls"),
        "pointed collar": tr_as("costume", "pointed collar"),
    }
    return names[worn]


KIND = Kind(mark("The Masked Ball"), make)
