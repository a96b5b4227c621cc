"""Teach a small network Connect Four by self-play, with NumPy alone, and then play it against `easy`.

    pip install . numpy && python examples/train.py

It is Q-learning. The network says what each action is worth to the seat that takes it: the reward
if the game ends, and otherwise the opposite of what the other seat's best answer is worth.
"""

import argparse
import itertools
import time
from collections import Counter
from typing import Any

import numpy as np
import redscience
from numpy.typing import NDArray
from redscience.vector import Encoding, VectorEnv

Array = NDArray[Any]

GAMES_AT_ONCE = 512
EXPLORATION = 0.15
DISCOUNT = 0.95


class Network:
    """Fully connected layers with ReLU between them, trained by Adam."""

    def __init__(self, sizes: list[int], chance: np.random.Generator) -> None:
        shapes = itertools.pairwise(sizes)
        self.weights = [chance.normal(0, rows**-0.5, (rows, columns)).astype(np.float32) for rows, columns in shapes]
        self.biases = [np.zeros(size, np.float32) for size in sizes[1:]]
        self.moments = [(np.zeros_like(each), np.zeros_like(each)) for each in self.weights + self.biases]

    def layers(self, observations: Array) -> list[Array]:
        """What each layer puts out. The last has the value of each action."""
        layers = [observations.reshape(len(observations), -1)]
        for weights, biases in zip(self.weights, self.biases, strict=True):
            sums = layers[-1] @ weights + biases
            layers.append(sums if weights is self.weights[-1] else np.maximum(sums, 0))
        return layers

    def learn(self, observations: Array, actions: Array, targets: Array, rate: float) -> None:
        """Move the values of these actions toward their targets."""
        *inputs, values = self.layers(observations)
        error = np.zeros_like(values)
        taken = np.arange(len(actions)), actions
        error[taken] = (values[taken] - targets) / len(actions)
        of_weights, of_biases = [], []
        for weights, below in zip(self.weights[::-1], inputs[::-1], strict=True):
            of_weights.append(below.T @ error)
            of_biases.append(error.sum(axis=0))
            error = error @ weights.T * (below > 0)
        gradients = of_weights[::-1] + of_biases[::-1]
        for each, gradient, (mean, square) in zip(self.weights + self.biases, gradients, self.moments, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            each -= rate * mean / (np.sqrt(square) + 1e-8)

    def values(self, observations: Array, masks: Array) -> Array:
        return np.where(masks, self.layers(observations)[-1], -np.inf)


def train(envs: VectorEnv, seconds: float, chance: np.random.Generator) -> Network:
    encoding, rows = envs.encoding, np.arange(len(envs))
    network = Network([int(np.prod(encoding.shape)), 128, 128, len(encoding.moves)], chance)
    observations, masks, seats = envs.reset()
    values, began, games = network.values(observations, masks), time.monotonic(), 0
    while (left := 1 - (time.monotonic() - began) / seconds) > 0:
        explores = chance.random((len(envs), 1)) < EXPLORATION
        actions = np.where(explores & masks, chance.random(masks.shape), values).argmax(axis=1)
        before, movers = observations, seats
        observations, masks, seats, rewards, done = envs.step(actions)
        values = network.values(observations, masks)
        later = DISCOUNT * values.max(axis=1).clip(-1, 1) * np.where(seats == movers, 1, -1)
        targets = np.where(done, rewards[rows, movers - 1], later)
        mirror = encoding.symmetries[chance.integers(len(encoding.symmetries))]
        network.learn(mirror.of_observations(before), mirror.of_actions(actions), targets, rate=0.002 * left)
        games += done.sum()
    print(f"Trained on {games:,} games")
    return network


def play(network: Network, encoding: Encoding, seat: int, bot: redscience.Bot) -> str:
    """Play one game against a bot, and give the network's result."""
    state = encoding.game.start()
    while state.outcome is None:
        if state.seat == seat:
            observation, mask = encoding.observe(state)
            state.play(encoding.moves[network.values(observation[None], mask[None]).argmax()])
        else:
            state.play(bot.choose(state))
    return state.outcome[seat - 1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seconds", type=float, default=110, help="how long to train [default: 110]")
    parser.add_argument("--games", type=int, default=200, help="how many to play against easy [default: 200]")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    # The network takes nearly all the time, so the cores are left to it.
    envs = VectorEnv("connect-four", GAMES_AT_ONCE, options.seed, threads=1)
    network = train(envs, options.seconds, np.random.default_rng(options.seed))
    easy = redscience.Bot("easy", options.seed)
    results = Counter(play(network, envs.encoding, 1 + game % 2, easy) for game in range(options.games))
    print(f"Against easy: {results['win']} won, {results['draw']} drawn, {results['loss']} lost")


if __name__ == "__main__":
    main()
