"""Views as NumPy arrays, for the PettingZoo environment."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from redscience import Game, View

Array = NDArray[np.signedinteger[Any]]

_MOST = 2**31 - 2


class BoardPlanes:
    """Lays a view out as an array with one axis a dimension, and the planes last."""

    def __init__(self, game: Game) -> None:
        # Among lines between dots, a box lies halfway between two of its corners as a line does between its ends.
        ends = [[[int(number) for number in end.split(",")] for end in spot.split("-")] for spot in game.spots]
        points = [
            [sum(axis) if len(both) > 1 else 2 * axis[0] + 1 for axis in zip(*both, strict=True)] for both in ends
        ]
        axes = [sorted(set(axis)) for axis in zip(*points, strict=True)]
        self._cells = {
            spot: tuple(axis.index(number) for axis, number in zip(axes, point, strict=True))
            for spot, point in zip(game.spots, points, strict=True)
        }
        owned = [name for name in game.piece_names if name not in game.neutral_names]
        pieces = [f"{color} {name}" for color in game.colors for name in owned]
        pieces += [f"neutral {name}" for name in game.neutral_names]
        if game.has_seeds or not game.spots:
            pieces = ["seeds"] if game.has_seeds else []
        if game.turns_pieces_back:
            pieces += [f"remembered {piece}" for piece in pieces]
        tallies = game.start().view(1).tallies()
        self.names = [*pieces, *(f"plays {color}" for color in game.colors), *game.marks, *tallies, "board"]
        self._planes = {name: plane for plane, name in enumerate(self.names)}
        self._has_seeds = game.has_seeds
        # A game without a board has one cell, which holds its numbers.
        shape = (*(map(len, axes) if axes else [1]), len(self.names))
        self.empty: Array = np.zeros(shape, dtype=np.int32 if tallies else np.int8)
        self.bounds = (-_MOST, _MOST) if tallies else (0, 1)
        for cell in self._cells.values():
            self.empty[cell][-1] = 1

    def of(self, view: View, seat: int) -> Array:
        planes = self.empty.copy()
        for spot, piece in view.remembered().items():
            planes[self._cells[spot]][self._planes[f"remembered {piece}"]] = 1
        for spot, piece in [*view.occupants(), *view.marks().items()]:
            planes[self._cells[spot]][self._planes[piece]] += 1
        if self._has_seeds:
            for spot, count in view.counts.items():
                planes[self._cells[spot]][self._planes["seeds"]] = count
        for name, number in view.tallies().items():
            planes[..., self._planes[name]] = max(-_MOST, min(number, _MOST))
        if view.color is not None:
            planes[..., self._planes[f"plays {view.color}"]] = 1
        return planes


class CardPlanes:
    """Lays a view out as an array with a row for each card of the deck, and the planes last."""

    def __init__(self, game: Game) -> None:
        view = game.start().view(1)
        self._seats = range(1, game.seats + 1)
        self.names = [*view.card_planes(), *(f"is seat {seat}" for seat in self._seats), *view.tallies()]
        self.empty: Array = np.zeros((len(game.deck), len(self.names)), dtype=np.int32)
        self.bounds = (-_MOST, _MOST)

    def of(self, view: View, seat: int) -> Array:
        planes, by_card = self.empty.copy(), list(view.card_planes().values())
        numbers = [*(int(each == seat) for each in self._seats), *view.tallies().values()]
        planes[:, : len(by_card)] = np.transpose(by_card)
        planes[:, len(by_card) :] = np.clip(numbers, *self.bounds)
        return planes
