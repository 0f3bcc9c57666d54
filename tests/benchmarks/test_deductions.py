"""A year of each deduction at each level: how long a deal takes, and how many are alike."""

import gc
import time
from statistics import median

import pytest

from engine.sanmarco.deduction.alone import DEDUCTIONS, deal_alone
from engine.sanmarco.emblems import EMBLEMS
from engine.sanmarco.level import LEVELS

DAYS = 365
MOST_CPU_SECONDS = 1
DRESSING = {"answer", "salt", "names", "boats"}


@pytest.mark.parametrize("kind", DEDUCTIONS)
@pytest.mark.parametrize("level", LEVELS)
def test_a_year_of_deals_is_quick_and_seldom_repeats(kind, level):
    seconds, puzzles = [], set()
    gc.collect()
    for day in range(DAYS):
        start = time.process_time()
        device = deal_alone(kind, str(day), level, (None, *EMBLEMS)[day % 4])
        seconds.append(time.process_time() - start)
        puzzles.add(device.model_dump_json(exclude=DRESSING))
    print(f"\n{kind}, {level}: median {median(seconds):.3f} s, slowest {max(seconds):.3f} s")
    # Deals do not know of each other, so two of a year can be alike by chance.
    assert len(puzzles) >= DAYS - 1
    assert max(seconds) < MOST_CPU_SECONDS
