"""The wait before the clock starts: a case dealt, and its opening cards drawn as they are posted.

Each seed runs in a fresh process, so no font, paper or drawing is cached. Starting Python and
importing the game, which a running bot has behind it, are counted apart.
"""

import subprocess
import sys
from statistics import median

import pytest

from engine.sanmarco.dealing import CASES

SEEDS = 5
MOST_CPU_SECONDS = 2
OPENING = """
import sys, time
from engine.sanmarco import rules
from engine.sanmarco.dealing import deal
from engine.sanmarco.state import Setup
from render.sanmarco.posted import draw_whole

ready = time.process_time()
state, _ = rules.start(Setup(case=deal(*sys.argv[1:]), players=3), 0)
public = [card for card in rules.view(state).cards if not card.private]
pictures = [draw_whole(card) for card in public]
print(len(pictures), time.process_time() - ready, ready)
"""


@pytest.mark.parametrize("case", CASES)
def test_a_case_opens_within_its_budget(case):
    runs = [
        subprocess.check_output([sys.executable, "-c", OPENING, case, str(seed)], text=True).split()
        for seed in range(SEEDS)
    ]
    seconds = [float(spent) for _, spent, _ in runs]
    print(f"\nA deal of {case} and {runs[0][0]} cards, in CPU seconds")
    print(f"median {median(seconds):.2f}, slowest {max(seconds):.2f}")
    print(f"after {median(float(ready) for *_, ready in runs):.2f} for starting and importing")
    assert max(seconds) < MOST_CPU_SECONDS
