"""Many games at once, stepped in Rust and given as NumPy arrays. It needs NumPy."""

import math
import operator
import weakref
from collections import deque
from os import PathLike
from typing import Generic, TypeVar

try:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray
except ImportError as missing:
    raise ImportError("redscience.vector needs NumPy: run pip install numpy") from missing

from redscience import Game, _native
from redscience._encoding import Encoding, Permutation

__all__ = ["Encoding", "Permutation", "VectorEnv"]

_MOST_GAMES = 65_536
# The allocator keeps memory of this size by itself.
_SMALL_BYTES = 32_768

_Floats = NDArray[np.float32]
_Flags = NDArray[np.bool_]
_Seats = NDArray[np.int64]
_Number = TypeVar("_Number", bound=np.generic)


class _Arrays(Generic[_Number]):
    """New arrays of one shape, in the memory of those that nobody holds any more.

    Fresh pages from the system would cost more than the games do.
    """

    def __init__(self, shape: tuple[int, ...], dtype: type[_Number]) -> None:
        self._shape, self._dtype = shape, np.dtype(dtype)
        self._bytes = math.prod(shape) * self._dtype.itemsize
        self._spare: deque[bytearray] = deque(maxlen=2)

    def new(self) -> NDArray[_Number]:
        if self._bytes <= _SMALL_BYTES:
            return np.empty(self._shape, self._dtype)
        memory = self._spare.pop() if self._spare else bytearray(self._bytes)
        array: NDArray[_Number] = np.ndarray(self._shape, self._dtype, memory)
        # Each slice or other view of the array keeps it alive.
        weakref.finalize(array, self._spare.append, memory)
        return array


class VectorEnv:
    """So many games of one kind. Each array has a row for each, and is new with each call.

    Chance and Chaos are played inside, and a game that ends starts again at once. With a
    seed, the same actions give the same arrays on any number of threads. By default all
    cores are used.
    """

    encoding: Encoding
    """What the planes and the actions mean."""

    def __init__(
        self, game: Game | str | PathLike[str], count: int, seed: int | None = None, *, threads: int | None = None
    ) -> None:
        self._count = operator.index(count)
        if not 1 <= count <= _MOST_GAMES:
            raise ValueError(f"count must be from 1 to {_MOST_GAMES:,}")
        if threads is not None and threads < 1:
            raise ValueError("threads must be at least 1")
        self.encoding = Encoding(game)
        self._agents = self.encoding.game.seats - (self.encoding.game.chaos_seat is not None)
        self._observations = _Arrays((count, *self.encoding.shape), np.float32)
        self._masks = _Arrays((count, len(self.encoding.moves)), np.uint8)
        self._games = _native.Games(self.encoding._native, count, threads or 0)
        self._seed(seed)

    def __len__(self) -> int:
        return self._count

    def reset(self, seed: int | None = None) -> tuple[_Floats, _Flags, _Seats]:
        """Start every game anew, and give the observations, the masks and the seats to move, counted from 1."""
        if seed is not None:
            self._seed(seed)
        return self._advance(None)[:3]

    def step(self, actions: ArrayLike) -> tuple[_Floats, _Flags, _Seats, _Floats, _Flags]:
        """Take one action in each game, and give the same, the rewards by seat, and whether each game has ended.

        Where one has, the rewards are its own, and the rest is of the game that follows it.
        An illegal action raises IllegalMove, and no game is then changed.
        """
        given = np.asarray(actions)
        if given.shape != (self._count,):
            raise ValueError(f"actions must have the shape ({self._count},), not {given.shape}")
        if given.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {given.dtype}")
        return self._advance(np.ascontiguousarray(given, np.int64))

    def _seed(self, seed: int | None) -> None:
        if seed is not None and not 0 <= seed < 2**64:
            raise ValueError("seed must be from 0 to 2**64 - 1")
        self._games.seed(seed)

    def _advance(self, actions: NDArray[np.int64] | None) -> tuple[_Floats, _Flags, _Seats, _Floats, _Flags]:
        count = self._count
        observations, masks = self._observations.new(), self._masks.new()
        seats = np.empty(count, np.int64)
        rewards = np.empty((count, self._agents), np.float32)
        done = np.empty(count, np.uint8)
        self._games.advance(actions, (observations, masks, seats, rewards, done))
        return observations, masks.view(np.bool_), seats, rewards, done.view(np.bool_)
