"""Time VectorEnv beside a Python loop on pyspiel in one run, and print the table of docs/performance.md.

    pip install . numpy open-spiel && python benchmarks/vector.py

In each step both give the observation and the mask of the seat to move, and make a random legal
move. Choosing it is timed too. The two take turns, and the best of several runs counts for each.
"""

import argparse
import itertools
import random
import time
from collections.abc import Callable

import numpy as np
import pyspiel
from numpy.typing import NDArray
from openspiel import SECONDS_A_RUN, best_rates
from redscience.vector import VectorEnv

PEERS = {"connect-four": "connect_four", "chess": "chess"}
RUNS = 15


def rate_of(steps: Callable[[], int]) -> Callable[[], float]:
    """A timer, in steps a second, of a function that makes some steps and says how many."""

    def timer() -> float:
        count, began = 0, time.perf_counter()
        while time.perf_counter() - began < SECONDS_A_RUN:
            count += steps()
        return count / (time.perf_counter() - began)

    return timer


def any_legal(masks: NDArray[np.bool_], chance: np.random.Generator) -> NDArray[np.int64]:
    """A legal action for each row, all equally likely."""
    count, width = masks.shape
    starts = np.arange(0, (count + 1) * width, width)
    [legal] = masks.ravel().nonzero()
    firsts = legal.searchsorted(starts)
    places = firsts[:-1] + (chance.random(count) * (firsts[1:] - firsts[:-1])).astype(np.intp)
    actions: NDArray[np.int64] = legal[places] - starts[:-1]
    return actions


def ours(game: str, count: int, threads: int | None) -> Callable[[], float]:
    envs, chance = VectorEnv(game, count, seed=1, threads=threads), np.random.default_rng(1)
    _, masks, _ = envs.reset()

    def steps() -> int:
        nonlocal masks
        _, masks, _, _, _ = envs.step(any_legal(masks, chance))
        return count

    return rate_of(steps)


def theirs(name: str) -> Callable[[], float]:
    game, chance = pyspiel.load_game(name), random.Random(1)

    def steps() -> int:
        state, count = game.new_initial_state(), 0
        while not state.is_terminal():
            state.observation_tensor()
            state.legal_actions_mask()
            state.apply_action(chance.choice(state.legal_actions()))
            count += 1
        return count

    return rate_of(steps)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, nargs="+", default=[1024, 4096], help="how many are stepped together")
    counts = parser.parse_args().games
    print(f"| Game | At once | Steps a second, one thread | pyspiel | Ratio | All cores |\n| --- |{' --: |' * 5}")
    for (game, peer), count in itertools.product(PEERS.items(), counts):
        one, other, many = best_rates(ours(game, count, 1), theirs(peer), ours(game, count, None), runs=RUNS)
        print(f"| {game} | {count:,} | {one:,.0f} | {other:,.0f} | {one / other:.1f}x | {many:,.0f} |", flush=True)


if __name__ == "__main__":
    main()
