"""Teach a small network Connect Four by self-play, with NumPy alone, and then play it against `easy`.

    pip install . numpy && python examples/train.py

It is Q-learning. The network says what each action is worth to the seat that takes it: the reward
if the game ends, and otherwise the opposite of what the other seat's best answer is worth.
"""

import argparse
import time
from collections import Counter
from typing import Any

import numpy as np
import redscience
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from redscience.vector import Encoding, VectorEnv

Array = NDArray[Any]

FILTERS = 48
UNITS = 96
GAMES_AT_ONCE = 256
EXPLORATION = 0.15
DISCOUNT = 0.95


class Network:
    """A convolution and two fully connected layers, with ReLU between them, trained by Adam."""

    def __init__(self, encoding: Encoding, chance: np.random.Generator) -> None:
        # The first two planes are the own pieces and the enemy's. This is where each window of 4x4 finds its own.
        places = np.arange(np.prod(encoding.shape)).reshape(encoding.shape)
        self.windows = sliding_window_view(places[..., :2], (4, 4, 2)).reshape(-1, 32)
        shapes = [(32, FILTERS), (len(self.windows) * FILTERS, UNITS), (UNITS, len(encoding.moves))]
        self.weights = [chance.normal(0, shape[0] ** -0.5, shape).astype(np.float32) for shape in shapes]
        self.biases = [np.zeros(shape[1], np.float32) for shape in shapes]
        self.moments = [(np.zeros_like(each), np.zeros_like(each)) for each in self.weights + self.biases]

    def layers(self, observations: Array) -> list[Array]:
        """What goes into each layer, and last the value of each action."""
        layers, signal = [], observations.reshape(len(observations), -1).take(self.windows, axis=1)
        for weights, biases in zip(self.weights, self.biases, strict=True):
            layers.append(np.maximum(signal, 0, out=signal).reshape(-1, len(weights)))
            signal = layers[-1] @ weights
            signal += biases
        return [*layers, signal]

    def learn(self, observations: Array, actions: Array, targets: Array, rate: float) -> None:
        """Move the values of these actions toward their targets."""
        *inputs, values = self.layers(observations)
        errors, taken = [np.zeros_like(values)], (np.arange(len(actions)), actions)
        errors[0][taken] = (values[taken] - targets) / len(actions)
        for layer in (2, 1):
            error = errors[0] @ self.weights[layer].T * (inputs[layer] > 0)
            errors.insert(0, error.reshape(len(inputs[layer - 1]), -1))
        gradients = [below.T @ error for below, error in zip(inputs, errors, strict=True)]
        gradients += [error.sum(axis=0) for error in errors]
        for each, gradient, (mean, square) in zip(self.weights + self.biases, gradients, self.moments, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 + 1e-16 - square)
            each -= rate * mean / np.sqrt(square)

    def values(self, observations: Array, masks: Array) -> Array:
        return np.where(masks, self.layers(observations)[-1], -np.inf)


def train(envs: VectorEnv, seconds: float, chance: np.random.Generator) -> Network:
    encoding, rows = envs.encoding, np.arange(len(envs))
    network = Network(encoding, chance)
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
