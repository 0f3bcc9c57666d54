"""Time zones, by their own names, a city, a country, an abbreviation or an offset."""

import re
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from bot.tables.table import DAY, Refusal
from bot.times.ambiguous import Ambiguous, Reading
from bot.times.regions import REGIONS, STATE_CODES
from bot.times.words import TYPED_LANGUAGES, folded, months, place_key, weekdays
from engine.language import tr

# CLDR gives an abbreviation only in the locales where it is common.
_ABBREVIATING = (*TYPED_LANGUAGES, "en_GB", "en_AU", "en_IN", "en_NZ", "en_ZA", "en_SG", "ja")
_SHORT_NAMES = {"US": ("us", "usa"), "GB": ("uk", "england", "scotland", "wales")}
_OFFSET = re.compile(r"(?:gmt|utc)? ?([+-]) ?(\d\d?)(?::?(\d\d))?")
_TIME = re.compile(r" (?:local )?(?:time|time ?zone|zeit|zeitzone|ortszeit)$")
# A place with this many times the people of another of its name is taken to be the one meant.
_FAR_LARGER = 10

# Thousands of people, by zone.
Weights = Counter[str]
# A zone's offsets through the year.
Clocks = tuple[timedelta | None, ...]


class City(NamedTuple):
    zone: str
    country: str
    people: int
    names: list[str]


def zone_named(typed: str, now: float | None = None) -> str:
    """`Europe/Rome`, `new york`, `München`, `India`, `CET`, `GMT+2`, `Austin, TX`."""
    known = _likely(typed, time.time() if now is None else now)
    if not (found := known or _guesses(typed)):
        raise Refusal(tr("I do not know that time zone. Type a big city near you, like Rome."))
    # Offsets change with summer time, so even a single zone that fits is only a guess.
    if len(known) != 1 or _offset(typed) is not None:
        raise Ambiguous(typed, [Reading(zone.replace("_", " "), zone) for zone in found])
    return found[0]


def zones_like(typed: str, now: float | None = None) -> list[str]:
    """For autocomplete: what the text names, what it begins, then zones that have it in theirs."""
    key = place_key(typed)
    begun = _beginning_with(key, other_names=False) or _beginning_with(key, other_names=True)
    named = _likely(typed, time.time() if now is None else now) or _guesses(typed)
    containing = (zone for name, zone in _zone_names().items() if "/" in name and key in name)
    return list(dict.fromkeys([*named, *(zone for zone, _ in begun.most_common()), *containing]))


def after_a_time(text: str, own_zone: tzinfo) -> list[tzinfo]:
    """The zones that may be meant by the last words of `8pm CET` or `20:00 Berlin time`."""
    if (offset := _offset(text)) is not None:
        # In "8pm - 10" that is the end of a range.
        return [timezone(offset)] if re.fullmatch(r"(gmt|utc|\+).*|-0\d:?\d\d", text) else []
    if text.split()[-1] in weekdays():  # in "20 Uhr Berlin Fr", that is not France
        return []
    name = text.removeprefix("in ")
    found: list[tzinfo] = [ZoneInfo(zone) for zone in _likely(name, 0)]
    # Far apart zones share an abbreviation: CST is Chicago's, and also Shanghai's.
    seasons = (datetime(datetime.now(UTC).year, month, 15, tzinfo=own_zone) for month in (1, 7))
    is_own = _TIME.sub("", name).upper() in (season.tzname() for season in seasons)
    return [*found, own_zone] if is_own else found


def _beginning_with(key: str, *, other_names: bool) -> Weights:
    begun = Weights()
    for name, weights in _places(other_names).items():
        if name.startswith(key):
            begun |= weights
    return begun


def _likely(typed: str, now: float) -> list[str]:
    """The largest first."""
    if (offset := _offset(typed)) is not None:
        there = (zone for zone, _ in _people().most_common() if _offset_at(zone, now) == offset)
        return _distinct(there)
    key = place_key(" ".join(typed.split(",")[:2]))
    place = _TIME.sub("", key)
    # "Wiener Zeit" is Wien's, and "österreichische Zeit" Österreich's.
    stem = re.sub(r"(?:er|ischer?) (?:orts)?zeit$", "", key)
    weights = _named(key) or _named(place) or _named(stem) or _within(place)
    largest = max(weights.values(), default=0)
    return _distinct(z for z, people in weights.most_common() if people * _FAR_LARGER >= largest)


def _guesses(typed: str) -> list[str]:
    """What either half of "Paris, TX" names, for when no known place fits both."""
    city, _, area = typed.partition(",")
    cities = [zone for zone, _ in _named(place_key(city)).most_common(2)]
    return _distinct([*cities, *_area(place_key(area))])


def _distinct(zones: Iterable[str]) -> list[str]:
    """Only the first of those whose clocks agree all year."""
    by_clocks: dict[Clocks, str] = {}
    for zone in zones:
        by_clocks.setdefault(_clocks(zone), zone)
    return list(by_clocks.values())


def _clocks(zone: str) -> Clocks:
    this_year = datetime(datetime.now(UTC).year, 1, 15, tzinfo=UTC).timestamp()
    return tuple(_offset_at(zone, this_year + days * DAY) for days in range(0, 365, 5))


def _named(key: str) -> Weights:
    """A zone's own name and a region count as much as the largest other place of that name."""
    weights = Weights(_places(True).get(key, {}))
    zones = [*_regions().get(key, ()), *([_zone_names()[key]] if key in _zone_names() else ())]
    largest = max(weights.values(), default=1)
    return Weights(dict.fromkeys(zones, largest)) | weights


def _within(key: str) -> Weights:
    """As in "Perth, Australia" and "Austin TX".

    A city's state is not known, and a town may share its name. So only a state's main zone counts.
    """
    found = Weights()
    for gap in re.finditer(" ", key):
        name = key[: gap.start()]
        if name not in months() | weekdays() and (city := _named(name)):  # Jan is not Jaén
            area = key[gap.end() :]
            main = _state(area)[:1]
            for zone, people in city.items():
                fitting = [one for one in main if _clocks(one) == _clocks(zone)]
                if not fitting and zone in _area(area) and zone not in _state(area):
                    fitting = [zone]
                found |= Weights(dict.fromkeys(fitting, people))
    return found


def _state(key: str) -> list[str]:
    """A state's zones, from east to west."""
    coded = [zone for zone, codes in STATE_CODES.items() if key in codes.split()]
    return coded or _regions().get(key, [])


def _area(key: str) -> list[str]:
    """The zones of a state or a country, by its name or its code."""
    country = {city.zone for city in _cities() if city.country == key.upper()}
    return [
        *_state(key),
        *sorted({*_named(key), *country}, key=lambda zone: (-_people()[zone], zone)),
    ]


@cache
def _regions() -> dict[str, list[str]]:
    zones = defaultdict(list)
    for zone, names in REGIONS.items():
        for name in names.split(","):
            zones[place_key(name)].append(zone)
    return dict(zones)


def _offset(typed: str) -> timedelta | None:
    found = _OFFSET.fullmatch(folded(typed))
    if found is None or int(found[2]) > 14:
        return None
    return int(f"{found[1]}1") * timedelta(hours=int(found[2]), minutes=int(found[3] or 0))


def _offset_at(zone: str, instant: float) -> timedelta | None:
    return datetime.fromtimestamp(instant, ZoneInfo(zone)).utcoffset()


@cache
def _zone_names() -> dict[str, str]:
    """Each zone by its whole name, and by its last part."""
    # Etc/GMT+2 is two hours behind, and EST never changes its clocks: both would mislead.
    known = sorted(zone for zone in available_timezones() if "/" in zone and "Etc/" not in zone)
    names = {"utc": "UTC"}
    for zone in known:
        names[place_key(zone)] = zone
        if (last := place_key(zone.rpartition("/")[2])) not in ("north", "east", "south", "west"):
            names.setdefault(last, zone)
    return names


@cache
def _cities() -> list[City]:
    table = files(__package__).joinpath("cities.tsv").read_text(encoding="utf-8")
    rows = (line.split("\t") for line in table.splitlines() if not line.startswith("#"))
    known = set(_zone_names().values())
    return [City(row[0], row[1], int(row[2]), row[3:]) for row in rows if row[0] in known]


@cache
def _people() -> Weights:
    people = Weights()
    for city in _cities():
        people[city.zone] += city.people
    return people


@cache
def _places(other_names: bool) -> dict[str, Weights]:
    """Every other name for a zone. A name of a later kind hides the same name of an earlier one."""
    places: dict[str, Weights] = {}
    cities = (
        (name, city.zone, city.people)
        for city in _cities()
        for name in (city.names if other_names else city.names[:1])
    )
    for kind in (cities, _countries(), _abbreviations()):
        found: dict[str, Weights] = defaultdict(Weights)
        for name, zone, people in kind:
            found[name][zone] = max(found[name][zone], people)
        places |= found
    return places


def _countries() -> Iterator[tuple[str, str, int]]:
    for country, zone in {(city.country, city.zone) for city in _cities()}:
        yield from ((name, zone, _people()[zone]) for name in _SHORT_NAMES.get(country, ()))
        for language in TYPED_LANGUAGES:
            if name := Locale.parse(language).territories.get(country):
                yield place_key(name), zone, _people()[zone]


def _abbreviations() -> Iterator[tuple[str, str, int]]:
    """Such as CET, and the long names too, such as Eastern Time."""
    families, old_names = get_global("meta_zones"), get_global("zone_aliases")
    locales = [Locale.parse(language) for language in _ABBREVIATING]
    for zone, people in _people().items():
        family = families.get(zone) or families.get(old_names.get(zone, zone))
        for locale in locales:
            for names in (locale.meta_zones.get(family, {}), locale.time_zones.get(zone, {})):
                for name in (*names.get("short", {}).values(), *names.get("long", {}).values()):
                    if name.isascii() or locale.language == "de":
                        yield place_key(name), zone, people
