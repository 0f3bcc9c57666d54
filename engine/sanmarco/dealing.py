"""Dealing the built-in cases. An edition, a seed and a language always give the same answers.

A case's prose is in the language that is asked for, whatever the current language is.
"""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from engine.language import ENGLISH, catalogues, speaking
from engine.sanmarco.case import Case
from engine.sanmarco.cases import acqua, arsenale, carnival, full, lesson, short
from engine.sanmarco.level import Level
from engine.sanmarco.plan import Plan, deal_plan

CASES: dict[str, Callable[[Random], Plan]] = {
    "full": full.plan,
    "short": short.plan,
    "arsenale": arsenale.plan,
    "carnival": carnival.plan,
    "acqua": acqua.plan,
}
REPLAYABLE = {"acqua": acqua.outline}
"""The cases that survive being known, each with its outline. Only they have levels."""


def deal(name: str, seed: str, language: str = ENGLISH, level: Level = "normal") -> Case:
    """A built-in case. Raises `ValueError` if there is no such case or language."""
    if name not in CASES:
        raise ValueError(f"There is no built-in case called {name!r}. Try {' or '.join(CASES)}.")
    if name in REPLAYABLE:
        return _deal(
            lambda rng: replace(CASES[name](rng), level=level),
            _chance(name, seed, level),
            seed,
            language,
        )
    return _deal(CASES[name], _chance(name, seed), seed, language)


def outline(name: str, seed: str, level: Level) -> acqua.Outline:
    """What `deal` would make of this seed for a replayable case, without making its puzzles."""
    return REPLAYABLE[name](_chance(name, seed, level))


def practice(seed: str, language: str = ENGLISH) -> Case:
    """One untimed puzzle that teaches the cards, for a team still in the lobby."""
    return _deal(lesson.plan, _chance("practice", seed), seed, language)


def _chance(name: str, seed: str, level: Level = "normal") -> Random:
    """Each level has a sequence of its own, or one would tell the answers of another."""
    return Random(f"{name}/{seed}" if level == "normal" else f"{name} {level}/{seed}")


def _deal(plan: Callable[[Random], Plan], rng: Random, seed: str, language: str) -> Case:
    if language not in catalogues():
        codes = " or ".join(sorted(catalogues()))
        raise ValueError(f"There is no language with the code {language!r}. Try {codes}.")
    with speaking(language):
        return deal_plan(plan(rng), seed, rng)
