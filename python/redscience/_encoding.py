"""The observations and actions of version 1, as NumPy arrays."""

from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from redscience import Game, State, View, _native, load

_Number = TypeVar("_Number", bound=np.generic)


@dataclass(frozen=True, eq=False)
class Permutation:
    """A symmetry of the game as it acts on arrays. Its methods take one item or any batch of them."""

    cells: NDArray[np.intp]
    """The cell to which each cell goes. It has the shape of the board, and numbers the cells as ``ravel`` does."""
    actions: NDArray[np.intp]
    """The action that each action becomes."""

    def of_observations(self, observations: NDArray[_Number]) -> NDArray[_Number]:
        """The observations of the turned positions."""
        batch, planes = observations.shape[: -1 - self.cells.ndim], observations.shape[-1]
        if observations.shape != (*batch, *self.cells.shape, planes):
            raise ValueError(f"observations of shape {observations.shape} do not fit a board of {self.cells.shape}")
        rows = observations.reshape(*batch, self.cells.size, planes)
        return rows.take(np.argsort(self.cells, axis=None), axis=-2).reshape(observations.shape)

    def of_masks(self, masks: NDArray[_Number]) -> NDArray[_Number]:
        """The same for whatever has a last axis by action: masks, policies or values."""
        if masks.shape[-1:] != self.actions.shape:
            raise ValueError(f"masks of shape {masks.shape} do not fit {len(self.actions)} actions")
        return masks.take(np.argsort(self.actions), axis=-1)

    def of_actions(self, actions: ArrayLike) -> NDArray[np.intp]:
        """What these actions become."""
        return np.asarray(self.actions[np.asarray(actions)])


class Encoding:
    """How a game's positions become arrays, and its moves numbers."""

    game: Game
    moves: list[str]
    """The move of each action."""
    plane_names: list[str]
    shape: tuple[int, ...]
    """That of one observation. Its last axis is by plane."""

    def __init__(self, game: Game | str | PathLike[str]) -> None:
        self.game = game if isinstance(game, Game) else load(game)
        self._native = _native.Encoding(self.game)
        self.moves = self._native.moves()
        self.plane_names = self._native.plane_names()
        self.shape = tuple(self._native.shape())

    def observe(self, position: State | View) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """The observation and the mask of a view, or of a state's seat to move. A mask is empty out of turn."""
        if isinstance(position, State):
            if position.seat in (None, self.game.chance_seat, self.game.chaos_seat):
                raise ValueError("no player is to move, so say whose observation it is with state.view(seat)")
            position = position.view(position.seat or 1)
        return self._observe(position, idles=False)

    def _observe(self, view: View, *, idles: bool) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        observation, mask = np.empty(self.shape, np.float32), np.empty(len(self.moves), np.uint8)
        self._native.observe(view, idles, observation, mask)
        return observation, mask.view(np.bool_)

    @cached_property
    def symmetries(self) -> list[Permutation]:
        """Those of ``Game.symmetries``, the identity first."""
        return [
            Permutation(np.array(cells, np.intp).reshape(self.shape[:-1]), np.array(actions, np.intp))
            for cells, actions in self._native.symmetries()
        ]

    def __reduce__(self) -> tuple[Any, ...]:
        return Encoding, (self.game,)
