"""The plate on which a machine shows three letters and a seal, for every setting."""

from collections.abc import Collection, Iterable
from random import Random
from typing import Self

from engine.game import Frozen
from engine.sanmarco.kind import ALPHABET

SIGNS = (
    *("anchor", "bell", "crown", "fish", "key", "rose"),
    *("mask", "ship", "star", "tower", "feather", "book"),
)
"""Charges that are named in one word, and that nobody mistakes for each other."""

Setting = tuple[int, ...]


class Reading(Frozen):
    letters: str
    seal: str


class Register(Frozen):
    """The true seal confirms a setting, but is too common to find one by.

    One slip never shows it, nor does the untouched machine, which is all zeros.
    Of the settings that are further off, one in twelve does.
    """

    key: Setting
    true: Reading
    salt: int
    twins: tuple[Setting, ...]
    """False settings with the true seal, so that the seal cannot stand in for a page."""

    @classmethod
    def deal(
        cls,
        rng: Random,
        answer: str,
        key: Setting,
        doubts: Iterable[Iterable[Setting]] = (),
        taken: Collection[str] = (),
    ) -> Self:
        """`doubts` has, for each page, settings that only this page rules out.

        The true seal is none of the `taken` signs, lest it be read as a hint at one of them.
        """
        twins = tuple(rng.choice([s for s in sorted(d) if slips(s, key) > 1]) for d in doubts)
        true = Reading(letters=answer, seal=rng.choice([s for s in SIGNS if s not in taken]))
        return cls(key=key, true=true, salt=rng.getrandbits(32), twins=twins)

    def read(self, setting: Setting) -> Reading:
        if setting == self.key:
            return self.true
        rng = Random(f"{self.salt} {setting}")
        letters = self.true.letters
        while set(letters) == set(self.true.letters):
            letters = "".join(rng.sample(ALPHABET, 3))
        if setting in self.twins:
            return self.true.but(letters=letters)
        far_off = any(setting) and slips(setting, self.key) > 1
        seal = rng.choice([sign for sign in SIGNS if far_off or sign != self.true.seal])
        return Reading(letters=letters, seal=seal)


def changed(setting: Setting, place: int, value: int) -> Setting:
    return (*setting[:place], value, *setting[place + 1 :])


def slips(setting: Setting, key: Setting) -> int:
    return sum(one != other for one, other in zip(setting, key, strict=True))
