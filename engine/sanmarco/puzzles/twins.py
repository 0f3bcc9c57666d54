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


def make(brief: Brief) -> Draft:
    rng = brief.rng
    rule = rng.choice(list(RULES))
    partner = {mask: _partner(mask, rule) for mask in _STOCK}
    for _ in tries("no wall of masks needs its sign"):
        shown, *chosen = rng.sample(_STOCK, 1 + PAIRS + INITIALS)
        if any(partner[mask] in (shown, *chosen) for mask in chosen):
            continue
        single, paired = chosen[:INITIALS], chosen[INITIALS:]
        masks = [*chosen, *(partner[mask] for mask in paired)]
        left_over = (sum(_partner(m, other) not in masks for m in masks) for other in RULES)
        if list(left_over).count(INITIALS) == 1 and len({m.jewel for m in single}) > 1:
            break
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


def _partner(mask: Mask, changes: tuple[str, str]) -> Mask:
    return mask.but(**{feature: not getattr(mask, feature) for feature in changes})


def _described(mask: Mask) -> str:
    # Translators: these describe a mask. Eleven must fit in one alt text, so keep them short.
    dark = tr("dark left") if mask.dark_left else tr("dark right")
    plume = tr("plume left") if mask.plume_left else tr("plume right")
    mouth = tr("smiling") if mask.smiles else tr("sad")
    return f"{emblem_name(mask.jewel)}, {dark}, {plume}, {mouth}"


KIND = Kind(mark("The Mask-Maker’s Wall"), make)
