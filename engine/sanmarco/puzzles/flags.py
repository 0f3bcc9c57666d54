"""A signal whose flags are all wrong. The insight: its two known letters show how.

The second insight: the crosses are wrong in one way, and the discs in another.
"""

from itertools import product
from typing import Literal

from engine.game import Frozen
from engine.language import listed, mark, tr
from engine.sanmarco.case import Part
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind, tries

RULES = {
    "behind": mark("Every flag is seen from behind, so that left and right are swapped."),
    "inverted": mark("Every flag has its top and bottom swapped, but not its left and right."),
    "turned": mark("Every flag has been given half a turn."),
    "negative": mark("On every flag, dark and light are swapped."),
}
_CORNERS = (mark("top left"), mark("top right"), mark("bottom left"), mark("bottom right"))


class Flag(Frozen):
    cross: bool
    """Its badge is a cross, or else a disc."""
    dark_top: bool
    low: bool
    right: bool
    letter: str = ""


class Code(Figure):
    kind: Literal["flags.code"] = "flags.code"
    flags: tuple[Flag, ...]


class Signal(Figure):
    kind: Literal["flags.signal"] = "flags.signal"
    flags: tuple[Flag, ...]


def make(brief: Brief) -> Draft:
    rng = brief.rng
    rules = rng.sample(list(RULES), 2)  # for the discs, and for the crosses
    opening, closing, *others = brief.other_letters(13)
    letters = [opening, closing, *others, *brief.answer]
    designs = [
        Flag(cross=cross, dark_top=dark_top, low=low, right=right)
        for cross, dark_top, low, right in product((False, True), repeat=4)
    ]
    for _ in tries("the end flags fit a wrong rule"):
        code = dict(zip(rng.sample(letters, len(letters)), designs, strict=True))
        mixed = len({code[letter].cross for letter in brief.answer}) == len(rules)
        if mixed and _ends_mislead_nobody(code, (opening, closing), rules):
            break
    first, *middle, last = (_spoilt(code[c], rules) for c in (opening, *brief.answer, closing))
    signal = (first.but(letter=opening), *middle, last.but(letter=closing))
    painted = tuple(code[letter].but(letter=letter) for letter in sorted(code))
    card = Face(
        text=tr(
            "Five flags hang from the tower: the master’s last signal. He always began with "
            "{opening} and ended with {closing}. But the flags were hung by the twins, who are "
            "new. Neither will touch the other’s flags, and each sticks to a mistake of his own.",
            opening=opening,
            closing=closing,
        ),
        figure=Signal(flags=signal),
        alt=tr("Five flags on a line, each half dark and half light. {flags}", flags=_list(signal)),
    )
    cloth = Part(
        stray=True,
        title=tr("A Painted Cloth"),
        text=tr("The gatekeeper has been using it to wrap his supper."),
        figure=Code(flags=painted),
        alt=tr(
            "Sixteen lettered designs, each half dark and half light. {flags}", flags=_list(painted)
        ),
    )
    clues = (
        tr("You need the card “A Painted Cloth”. Look up the first flag’s letter, and the last’s."),
        tr(
            "One twin hangs the crosses, and the other the discs. Each end flag shows one twin’s "
            "mistake. Put the middle three right before you look them up."
        ),
        tr(
            "Discs: {discs} Crosses: {crosses}",
            discs=tr(RULES[rules[0]]),
            crosses=tr(RULES[rules[1]]),
        )
        + " "
        + tr(
            "Put right, the middle three are {letters}. The answer is {answer}.",
            letters=listed(brief.answer),
            answer=brief.answer,
        ),
    )
    as_they_hang = "".join(letter for letter, flag in code.items() if flag in middle)
    return Draft((card,), clues, pieces=(cloth,), mistakes=(as_they_hang,))


def _ends_mislead_nobody(code: dict[str, Flag], ends: tuple[str, str], rules: list[str]) -> bool:
    """The ends cannot be each other's flags, nor equally far out on the cloth or in the ABC."""
    cloth, letters = sorted(code), {flag: letter for letter, flag in code.items()}
    hung = [(end, letters[_spoilt(code[end], rules)]) for end in ends]
    # Hung alike but for their badges, they suggest no other way to share out the flags.
    alike = len({code[seen].but(cross=False) for _, seen in hung}) == 1
    return alike and (
        len({code[end].cross for end in ends})
        == len({(cloth.index(seen) - cloth.index(end)) % len(cloth) for end, seen in hung})
        == len({(ord(seen) - ord(end)) % 26 for end, seen in hung})
        == len(ends)
    )


def _spoilt(flag: Flag, rules: list[str]) -> Flag:
    rule = rules[flag.cross]
    return flag.but(
        right=flag.right != (rule in ("behind", "turned")),
        low=flag.low != (rule in ("inverted", "turned")),
        dark_top=flag.dark_top != (rule != "behind"),
    )


def _list(flags: tuple[Flag, ...]) -> str:
    def described(flag: Flag) -> str:
        half = tr("dark above") if flag.dark_top else tr("dark below")
        badge = f"{'✚' if flag.cross else '●'} {tr(_CORNERS[2 * flag.low + flag.right])}"
        return f"{flag.letter or '?'}: {half}, {badge}."

    return " ".join(map(described, flags))


KIND = Kind(mark("The Last Signal"), make)
