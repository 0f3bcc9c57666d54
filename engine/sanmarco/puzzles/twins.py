"""Masks are sold in pairs, and three have lost theirs. The shop's sign shows what a pair is."""

from collections import Counter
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
FEATURES = ("dark_left", "plume_left", "smiles")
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
# What a player may take the sign to mean: each feature stays, changes, or does not matter (None).
_READINGS = list(product((False, True, None), repeat=len(FEATURES)))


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
        varied = len({mask.jewel for mask in single}) > 1
        if varied and not any(_misleads(reading, masks, single) for reading in _READINGS):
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


def _misleads(reading: tuple[bool | None, ...], masks: list[Mask], single: list[Mask]) -> bool:
    """Whether pairing off by this reading can leave three masks, and not the single ones."""
    heeded = [(f, flips) for f, flips in zip(FEATURES, reading, strict=True) if flips is not None]
    looks = [(mask.jewel, *(getattr(mask, f) for f, _ in heeded)) for mask in masks]
    wants = [(mask.jewel, *(getattr(mask, f) != flips for f, flips in heeded)) for mask in masks]
    count, wanted = Counter(looks), dict(zip(looks, wants, strict=True))
    left_over = sum(
        count[look] % 2 if look == want else max(0, count[look] - count[want])
        for look, want in wanted.items()
    )
    alone = [
        m for m, it in zip(masks, looks, strict=True) if count[wanted[it]] == (it == wanted[it])
    ]
    return INITIALS in (left_over, len(alone)) and alone != single


def _partner(mask: Mask, changes: tuple[str, str]) -> Mask:
    return mask.but(**{feature: not getattr(mask, feature) for feature in changes})


def _described(mask: Mask) -> str:
    # Translators: these describe a mask. Eleven must fit in one alt text, so keep them short.
    dark = tr("dark left") if mask.dark_left else tr("dark right")
    plume = tr("plume left") if mask.plume_left else tr("plume right")
    mouth = tr("smiling") if mask.smiles else tr("sad")
    return f"{emblem_name(mask.jewel)}, {dark}, {plume}, {mouth}"


KIND = Kind(mark("The Mask-Maker’s Wall"), make)
