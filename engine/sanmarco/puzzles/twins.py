"""Masks are sold in pairs, and three have lost theirs. The shop's sign shows what a pair is."""

from itertools import product
from typing import Literal

from engine.game import Frozen
from engine.language import listed, mark, tr
from engine.sanmarco.emblems import emblem_name
from engine.sanmarco.face import Face
from engine.sanmarco.kind import Brief, Draft, Kind, tries
from engine.sanmarco.letters import INITIALS
from engine.sanmarco.puzzles.arcade import Staged

PAIRS = 4
JEWELS = ("star", "crown", "bell")
RULES = {
    ("dark_left", "plume_left"): mark(
        "Partners have the same jewel and the same mouth. The dark half and the plume both change "
        "sides. Pair off the masks on the wall, and three are left."
    ),
    ("dark_left", "smiles"): mark(
        "Partners have the same jewel, and their plumes are on the same side. The dark half "
        "changes sides, and only one of them smiles. Pair off the masks, and three are left."
    ),
    ("plume_left", "smiles"): mark(
        "Partners have the same jewel, and are dark on the same side. The plume changes sides, "
        "and only one of them smiles. Pair off the masks, and three are left."
    ),
}


class Mask(Frozen):
    letter: str = ""
    jewel: str
    dark_left: bool
    plume_left: bool
    smiles: bool


class Shop(Staged):
    kind: Literal["twins"] = "twins"
    sign: tuple[Mask, Mask]
    wall: tuple[Mask, ...]


_STOCK = [
    Mask(jewel=jewel, dark_left=dark, plume_left=plume, smiles=smiles)
    for jewel, dark, plume, smiles in product(JEWELS, *[(False, True)] * 3)
]
# The search takes a mask by its index in the stock, in which each feature is one bit.
_BITS = {"dark_left": 4, "plume_left": 2, "smiles": 1}
# What a player may take the sign to mean: the features that do not matter, and those that change.
_READINGS = [(idle, flips) for idle, flips in product(range(8), repeat=2) if not idle & flips]


def make(brief: Brief) -> Draft:
    rng = brief.rng
    rule = rng.choice(list(RULES))
    flips = sum(_BITS[feature] for feature in rule)
    partner = {mask: _STOCK[index ^ flips] for index, mask in enumerate(_STOCK)}
    pairs = [(index, index ^ flips) for index in range(len(_STOCK)) if index < index ^ flips]
    for _ in tries("no wall of masks needs its sign"):
        sample, *chosen = map(rng.choice, rng.sample(pairs, 1 + PAIRS + INITIALS))
        wall = [*chosen, *(index ^ flips for index in chosen[INITIALS:])]
        varied = len({_STOCK[index].jewel for index in wall[:INITIALS]}) > 1
        if varied and not any(_misleads(wall, *reading) for reading in _READINGS):
            break
    shown, masks = _STOCK[sample], [_STOCK[index] for index in wall]
    paired = masks[INITIALS : INITIALS + PAIRS]
    letters = dict(zip(masks, [*brief.answer, *brief.other_letters(2 * PAIRS)], strict=True))
    rng.shuffle(masks)
    shop = Shop(sign=(shown, partner[shown]), wall=tuple(m.but(letter=letters[m]) for m in masks))

    card = Face(
        text=tr(
            "“Zanetta? She ran through here an hour ago,” says the mask-maker, “and took three "
            "masks off my wall. I only ever sell them in pairs, one for each sweetheart, and "
            "partners are never quite alike. Now three of the poor things have nobody.”"
        ),
        figure=shop,
        alt=tr(
            "A shop sign with two masks tied together: {first}; and {second}. On the wall: {wall}.",
            first=_described(shop.sign[0]),
            second=_described(shop.sign[1]),
            wall="; ".join(f"{mask.letter}: {_described(mask)}" for mask in shop.wall),
        ),
    )
    return Draft(
        cards=(card,),
        clues=(
            tr("The two masks on the shop’s sign are a pair. What do they share, and what not?"),
            tr(RULES[rule]),
            tr(
                "The pairs are {pairs}. The answer is {answer}.",
                pairs=listed(f"{letters[mask]}–{letters[partner[mask]]}" for mask in paired),
                answer=brief.answer,
            ),
        ),
    )


def _misleads(wall: list[int], idle: int, flips: int) -> bool:
    """Whether pairing off by this reading can leave three masks other than the wall's first."""
    looks = [index | idle for index in wall]
    left_over: list[int] = []
    for look in looks:
        if look ^ flips in left_over:
            left_over.remove(look ^ flips)
        else:
            left_over.append(look)
    alone = [at for at, look in enumerate(looks) if looks.count(look ^ flips) == (not flips)]
    return INITIALS in (len(left_over), len(alone)) and alone != list(range(INITIALS))


def _described(mask: Mask) -> str:
    # Translators: these describe a mask. Eleven must fit in one alt text, so keep them short.
    dark = tr("dark left") if mask.dark_left else tr("dark right")
    plume = tr("plume left") if mask.plume_left else tr("plume right")
    mouth = tr("smiling") if mask.smiles else tr("sad")
    return f"{emblem_name(mask.jewel)}, {dark}, {plume}, {mouth}"


KIND = Kind(mark("The Mask-Maker’s Wall"), make)
