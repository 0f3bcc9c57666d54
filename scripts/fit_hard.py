"""Fit the network of `hard` by self-play: `python scripts/fit_hard.py GAMES [--afresh]`.

It needs numpy, which Gondolier does not. docs/contributing/computer-players.md has the method.
"""

import argparse
import json
from collections import deque
from pathlib import Path
from random import Random

import numpy as np

from engine.venedig import rules
from engine.venedig.computer import decide
from engine.venedig.computer.features import features
from engine.venedig.computer.imagining import after
from engine.venedig.computer.network import LEAD_UNIT, PARTS, Network
from engine.venedig.computer.outlook import Outlook
from engine.venedig.computer.race import LONG_GAME
from engine.venedig.computer.search import weigh_by_network
from engine.venedig.computer.weights import SEASONED

FILE = Path(__file__).parents[1] / "engine/venedig/computer/network.json"
FIRST_UNITS, SECOND_UNITS, MOST_FEATURES = 96, 32, 1000
PLAYERS = (2,) * 3 + (3,) * 3 + (4,) * 7 + (5,) * 3
# The share of rivals that are `normal`, and of games with the fair start.
NORMAL_RIVALS, FAIR_STARTS = 0.8, 0.2
# A fresh network first watches so many games between `normal` players.
WATCHED_GAMES = 8000
# To explore, worths get this much noise, and this share of moves is random.
NOISE, RANDOM_MOVES = 0.004, 0.02
LAMBDA, LEAD_WEIGHT = 0.8, 0.6
BATCH, MEMORY, LEAST_MEMORY, USES_OF_A_POSITION = 512, 300_000, 50_000, 3
FIRST_RATE, LAST_RATE, DECAY = 4e-4, 1e-5, 0.01
BETWEEN_ROUNDS = ("laying", "draining", "drawing", "closing")


class Learner:
    """The network as arrays, and Adam's running means."""

    def __init__(self, afresh: bool) -> None:
        normal = np.random.default_rng(0).normal
        self.layers = [
            normal(0, 0.05, (MOST_FEATURES, FIRST_UNITS)),
            normal(0, 0.15, (FIRST_UNITS + 1, SECOND_UNITS)),
            normal(0, 0.15, (SECOND_UNITS + 1, 2)),
        ]
        self.rows: dict[str, int] = {}
        if not afresh:
            first, second, last = json.loads(FILE.read_text(encoding="utf-8")).values()
            self.rows = {name: row for row, name in enumerate(first)}
            for layer, rows in zip(self.layers, ([*first.values()], second, last), strict=True):
                layer[: len(rows)] = np.array(rows) / PARTS
        self.means = [np.zeros((2, *layer.shape)) for layer in self.layers]
        self.steps = 0

    def weights(self) -> dict:
        first, second, last = (np.rint(each * PARTS).astype(int).tolist() for each in self.layers)
        named = {name: first[row] for name, row in sorted(self.rows.items())}
        return {"first": named, "second": second, "last": last}

    def inputs(self, view) -> np.ndarray:
        inputs = np.zeros(MOST_FEATURES, np.float16)
        for name, amount in features(view):
            inputs[self.rows.setdefault(name, len(self.rows))] = amount
        return inputs

    def forward(self, inputs: np.ndarray) -> tuple[np.ndarray, ...]:
        ones = np.ones((len(inputs), 1))
        first = np.hstack([np.maximum(inputs @ self.layers[0], 0), ones])
        second = np.hstack([np.maximum(first @ self.layers[1], 0), ones])
        outputs = second @ self.layers[2]
        outputs[:, 0] = 1 / (1 + np.exp(-outputs[:, 0]))
        return first, second, outputs

    def learn(self, batch: list, rate: float) -> None:
        inputs, targets = map(np.array, zip(*batch, strict=True))
        first, second, outputs = self.forward(inputs)
        errors = (outputs - targets) * (1, LEAD_WEIGHT)
        at_second = (errors @ self.layers[2].T * (second > 0))[:, :-1]
        at_first = (at_second @ self.layers[1].T * (first > 0))[:, :-1]
        slopes = inputs.T @ at_first, first.T @ at_second, second.T @ errors
        self.steps += 1
        unbiased = rate * np.sqrt(1 - 0.999**self.steps) / (1 - 0.9**self.steps)
        for layer, slope, (mean, square) in zip(self.layers, slopes, self.means, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope**2 - square)
            layer -= unbiased * mean / (np.sqrt(square) + 0.02) + rate * DECAY * layer


def play(learner: Learner, seed: str, watching: bool):
    """Yield (inputs, target) for the positions that each learning seat's own moves led to."""
    chance, network = Random(seed), None if watching else Network(**learner.weights())
    players = chance.choice(PLAYERS)
    setup = rules.Setup(players=players, seed=seed, fair_start=chance.random() < FAIR_STARTS)
    state, _ = rules.start(setup)
    seats = {seat for seat in range(players) if watching or chance.random() > NORMAL_RIVALS}
    # None marks a random move: what follows it says nothing about the position before.
    trails: dict[int, list] = {seat: [] for seat in sorted({*seats, chance.randrange(players)})}
    moved = set()
    while (seat := state.awaited) is not None:
        view = rules.view(state, seat)
        if seat in trails and view.klaus_may_draw and view.phase.step == "laying":
            trails[seat].append(learner.inputs(view))
        if watching or seat not in trails or view.turn > LONG_GAME:
            action = decide(view, "normal", str(chance.random()))
        else:
            weighed = weigh_by_network(Outlook(view, SEASONED), network, chance)
            _, action = max(weighed, key=lambda each: chance.gauss(each[0], NOISE))
            if chance.random() < RANDOM_MOVES and view.phase.step != "placing":
                _, action = chance.choice(weighed)
                trails[seat].append(None)
            if action.do in ("draw", "exchange"):
                trails[seat].append(learner.inputs(after(view, action)))
        state, _ = rules.apply(state, seat, action)
        moved.add(seat)
        if state.phase.step in BETWEEN_ROUNDS:
            for mover in moved & trails.keys():
                trails[mover].append(learner.inputs(rules.view(state, mover)))
            moved.clear()
    for seat, trail in trails.items():
        lead = state.gondolas[seat] - max(state.gondolas[:seat] + state.gondolas[seat + 1 :])
        target = np.array([lead > 0, lead / LEAD_UNIT])
        for inputs in reversed(trail):
            if inputs is None:
                target = None
                continue
            foretold = learner.forward(inputs[None])[-1][0]
            if target is not None:
                yield inputs, target
            target = foretold if target is None else LAMBDA * target + (1 - LAMBDA) * foretold


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int)
    parser.add_argument("--afresh", action="store_true", help="do not start from today's weights")
    parser.add_argument("--seed", default="fit")
    options = parser.parse_args()
    learner, chance = Learner(options.afresh), Random(options.seed)
    memory: deque = deque(maxlen=MEMORY)
    owed = 0
    for game in range(options.games):
        watching = options.afresh and game < WATCHED_GAMES
        positions = list(play(learner, f"{options.seed}/{game}", watching))
        memory += positions
        owed += USES_OF_A_POSITION * len(positions) * (len(memory) >= LEAST_MEMORY)
        batches, owed = divmod(owed, BATCH)
        rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * game / options.games
        for _ in range(batches):
            learner.learn(chance.choices(memory, k=BATCH), rate)
    text = json.dumps(learner.weights(), separators=(",", ":")).replace("],", "],\n")
    FILE.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
