"""The type of ``Game.symmetries``."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Symmetry:
    """A turn or reflection of the board. It takes every game to another that is legal and ends alike."""

    spots: dict[str, str]
    """Where it takes each of ``Game.spots``."""
    moves: dict[str, str]
    """What it makes of each move that can be legal."""
