"""Time VectorEnv beside a Python loop on pyspiel in one run, and print the table of docs/performance.md.

    pip install . numpy open-spiel && python benchmarks/vector.py

In each step both give the observation and the mask of the seat to move, and make a random legal
move. Choosing it is timed too. The two take turns, and the best of several runs counts for each.
"""

import argparse
import random
import time
from collections.abc import Callable

import numpy as np
import pyspiel
from numpy.typing import NDArray
from openspiel import SECONDS_A_RUN, best_rates
from redscience.vector import VectorEnv

PEERS = {"connect-four": "connect_four", "chess": "chess"}


def rate_of(steps: Callable[[], int]) -> Callable[[], float]:
    """A timer, in steps a second, of a function that makes some steps and says how many."""

    def timer() -> float:
        count, began = 0, time.perf_counter()
        while time.perf_counter() - began < SECONDS_A_RUN:
            count += steps()
        return count / (time.perf_counter() - began)

    return timer


def any_legal(masks: NDArray[np.bool_], chance: np.random.Generator) -> NDArray[np.int64]:
    """A legal action for each row, all equally likely. Only the rows in which a guess fails are listed."""
    count, width = masks.shape
    actions = chance.integers(0, width, (count,))
    [failed] = (~masks.take(np.arange(0, count * width, width) + actions)).nonzero()
    [legal] = masks[failed].ravel().nonzero()
    firsts = legal.searchsorted(np.arange(0, (len(failed) + 1) * width, width))
    actions[failed] = (
        legal[firsts[:-1] + (chance.random(len(failed)) * (firsts[1:] - firsts[:-1])).astype(np.intp)] % width
    )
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
    parser.add_argument("--games", type=int, default=1024, help="how many are stepped together [default: 1024]")
    count = parser.parse_args().games
    print("| Game | Steps a second, one thread | pyspiel | Ratio | All cores |\n| --- | --: | --: | --: | --: |")
    for game, peer in PEERS.items():
        one, other, many = best_rates(ours(game, count, 1), theirs(peer), ours(game, count, None))
        print(f"| {game} | {one:,.0f} | {other:,.0f} | {one / other:.1f}x | {many:,.0f} |", flush=True)


if __name__ == "__main__":
    main()
