"""Dated slips and a diary. The insight: in Venice, January and February ended the year."""

from random import Random
from typing import Literal

from engine.game import Frozen
from engine.language import listed, mark, tr
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind
from engine.sanmarco.vocabulary import day_and_month

_CAT = (
    ("November", mark("A stray cat has moved in.")),
    ("December", mark("She stays. I call her Contessa.")),
    ("January", mark("Contessa is growing stout.")),
    ("February", mark("Not stout after all. Five kittens!")),
    ("March", mark("The kittens have opened their eyes.")),
    ("April", mark("The kittens have eaten Plato.")),
)
"""These events have only one possible order, which shows that their dates are in order."""


class Date(Frozen):
    day: int
    month: str
    year: int

    def __str__(self) -> str:
        return f"{day_and_month(self.day, self.month)} {self.year}"


class Caller(Frozen):
    letter: str
    date: Date


class Loan(Figure):
    kind: Literal["callers"] = "callers"
    lent: Date
    returned: Date
    callers: tuple[Caller, ...]


class Entry(Frozen):
    date: Date
    words: str


class Diary(Figure):
    kind: Literal["callers.diary"] = "callers.diary"
    entries: tuple[Entry, ...]


def make(brief: Brief) -> Draft:
    rng = brief.rng
    year = rng.randrange(1590, 1790)
    lent = _date(rng, rng.choice(("October", "November")), year)
    returned = _date(rng, rng.choice(("April", "May")), year + 1)
    winter = ("January", "February")
    in_vain = [
        *(_date(rng, month, year) for month in winter),
        rng.choice((_date(rng, "December", year), _date(rng, "March", year + 1))),
    ]
    # By the modern calendar four callers fit, not three, which warns the team of its mistake.
    a_year_late = [_date(rng, month, year + 1) for month in (*winter, rng.choice(winter))]
    well_outside = [
        _date(rng, rng.choice(("March", "April")), year),
        _date(rng, rng.choice(("July", "August", "September")), year),
        _date(rng, rng.choice(("June", "July", "December")), year + 1),
    ]
    dates = in_vain + a_year_late + well_outside
    letters = rng.sample(brief.answer, len(in_vain))
    letters += brief.other_letters(len(dates) - len(letters))
    callers = [Caller(letter=c, date=date) for c, date in zip(letters, dates, strict=True)]
    worked = listed(f"{caller.letter} ({caller.date})" for caller in callers[: len(in_vain)])
    rng.shuffle(callers)
    slips = "; ".join(f"{caller.letter}, {caller.date}" for caller in callers)

    card = Face(
        text=tr(
            "The notebook left this library only once. Nine readers asked for it in those years, "
            "and exactly three of them came in vain. Who? The clerk who dated their slips never "
            "made a mistake in his life, not even in his diary."
        ),
        figure=Loan(lent=lent, returned=returned, callers=tuple(callers)),
        alt=tr(
            "A ledger reads: lent {lent} m.v., returned {returned} m.v. Below are nine dated "
            "slips, each sealed with a letter: {slips}.",
            lent=lent,
            returned=returned,
            slips=slips,
        ),
    )
    diary = _diary(rng, year - rng.randint(3, 9))
    piece = Face(
        text=tr("A page of the library clerk’s diary marks the place."),
        figure=diary,
        alt=tr(
            "A diary page. From the top: {entries}",
            entries=" ".join(f"{entry.date} m.v.: {entry.words}" for entry in diary.entries),
        ),
    )
    return Draft(
        cards=(card,),
        pieces=(piece,),
        clues=(
            tr(
                "Three readers came while the notebook was out on loan, yet four seem to fit. "
                "Read the dates of the clerk’s diary, in {place}. If you have not found that "
                "book, solve another puzzle first.",
                place=brief.places[0],
            ),
            tr(
                "In the diary the year’s number changes in March, not in January: “m.v.” is more "
                "veneto, the Venetian manner. So December {year} was followed by January {year} "
                "and February {year}, and only then by March {next_year}.",
                year=year,
                next_year=year + 1,
            ),
            tr(
                "The loan ran from {lent}, through January and February {year}, to {returned}. In "
                "that time came {readers}. The answer is {answer}.",
                lent=lent,
                year=year,
                returned=returned,
                readers=worked,
                answer=brief.answer,
            ),
        ),
        mistakes=("".join(letters[len(in_vain) :][: len(a_year_late)]),),
    )


def _diary(rng: Random, year: int) -> Diary:
    entries = []
    for month, words in _CAT:
        year += month == "March"
        entries.append(Entry(date=_date(rng, month, year), words=tr(words)))
    return Diary(entries=tuple(entries))


def _date(rng: Random, month: str, year: int) -> Date:
    return Date(day=rng.randint(2, 28), month=month, year=year)


KIND = Kind(mark("The Readers’ Slips"), make)
