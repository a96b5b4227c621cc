"""What the ``hard`` bot thinks of a position."""

import json
from dataclasses import dataclass
from typing import Literal

from redscience import _native
from redscience._native import State, View

_Verdict = Literal["win", "loss", "draw"]


@dataclass(frozen=True)
class MoveValue:
    """What one move is worth to the seat that makes it."""

    move: str
    value: float | None
    """From 0 for a loss to 1 for a win, or None if the time ran out before the move was tried."""
    exact: _Verdict | None
    """The result of perfect play after it, if that is proven."""
    score: float | None = None
    """Under ``Played for``, the score that it can expect."""
    probability: float | None = None
    """Where ``hard`` plays an equilibrium, how likely it is to make the move."""


@dataclass(frozen=True)
class Evaluation:
    """What ``redscience eval --json`` prints, for the seat to move."""

    seat: int
    value: float | None
    """That of the best move."""
    exact: _Verdict | None
    """The result of perfect play, if that is proven."""
    best: str
    line: list[str]
    """The play that is expected, from the best move on."""
    moves: list[MoveValue]
    """Each legal move but ``offer``, the best first."""


def evaluate(state: State | View, seconds: float = 1, *, seed: int | None = None) -> Evaluation:
    """Have ``hard`` think about a position, from what the seat to move can see.

    Raises ValueError if the game is over, or if Chance or Chaos moves next.
    """
    if not seconds > 0:
        raise ValueError("seconds must be more than 0")
    fields = json.loads(_native.evaluate(state, seconds, seed))
    fields["moves"] = [MoveValue(**move) for move in fields["moves"]]
    return Evaluation(**fields)
