"""The solver and the analysis, and what they return."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal

from redscience import _native
from redscience._native import Game, State

Value = Literal["win", "loss", "draw", "unknown"]


@dataclass(frozen=True)
class Decision:
    """How a seat plays in an equilibrium, wherever it has seen certain things."""

    seat: int
    hand: list[str]
    after: list[str]
    """The moves that it has seen, without the dealing of hidden cards."""
    mix: dict[str, float]
    """The probability of each of its moves."""


@dataclass(frozen=True)
class Solution:
    """What perfect play comes to, for the seat to move."""

    value: Value
    """``"unknown"`` only if a limit came first, or in a game of chance or secrets."""
    best: str | None
    """A move that keeps the value."""
    distance: int | None
    """How many moves a won or lost game lasts, where that is known."""
    values: dict[str, Value]
    """With ``all_moves``, each legal move's value for the seat that makes it."""
    expected: float | None = None
    """In a game of chance or secrets, the first seat's chance of a win with a draw counting half, or its score."""
    expected_after: dict[str, float] = field(default_factory=dict)
    """With ``all_moves``, the same after each legal move."""
    exploitability: float | None = None
    """In a game of secrets, what a best answer to the strategy gains, in the mean of the seats."""
    strategy: list[Decision] = field(default_factory=list, repr=False)
    """That strategy, if it has at most 40 decisions or with ``all_moves``."""


@dataclass(frozen=True)
class Report:
    """How a game plays. It prints as the report of ``redscience analyze``."""

    games: int
    """The size of the main sample, which the next five fields describe."""
    wins: list[int]
    """By seat."""
    draws: int
    mean_length: float
    mean_branching: float
    endings: dict[int, int]
    """Games by the line of the rule that ended them. Line 0 stands for no rule."""
    value: Value | None
    """Perfect play's result for the first seat, if the solver found it quickly."""
    findings: list[str]
    """What the numbers say, in plain sentences."""
    seed: int
    details: dict[str, Any] = field(repr=False)
    """All that ``redscience analyze --json`` prints."""
    text: str = field(repr=False)
    expected: float | None = None
    """In a game of chance or secrets, what the first seat can expect, if the solver found it quickly."""
    luck: float | None = None
    """In a game of chance, the share of the games that luck decides between a thinking bot and random play."""

    def __str__(self) -> str:
        return self.text


def check_counts(**counts: int | None) -> None:
    """Raise ValueError for one that is given and is under 1."""
    for name, count in counts.items():
        if count is not None and count < 1:
            raise ValueError(f"{name} must be at least 1")


def solve(
    state: State | Game,
    *,
    all_moves: bool = False,
    seconds: float | None = None,
    memory: int = 1024,
) -> Solution:
    """Find the exact value of a position, or of a game's start.

    ``memory`` is in megabytes. Raises ValueError if the game is over, or has
    hidden pieces or more than two players. A game of chance ignores the default
    limit on turns, and raises it too if it does not fit in memory or has no one
    value. So does a game of secrets, which is solved only from its start.
    """
    position = state.start() if isinstance(state, Game) else state
    fields = json.loads(_native.solve(position, all_moves, seconds, memory))
    fields["strategy"] = [Decision(**decision) for decision in fields["strategy"]]
    return Solution(**fields)


def analyze(
    game: Game,
    games: int | None = None,
    *,
    bot: str = "random",
    seed: int | None = None,
    threads: int | None = None,
) -> Report:
    """Play a game many times, and report whether it is fair, decisive and deep.

    ``games`` and ``bot`` set the main sample. With ``games`` and a ``seed`` the
    report is the same on any machine. By default all cores are used.
    """
    check_counts(games=games, threads=threads)
    figures, text = _native.analyze(game, games, bot, seed, threads or 0)
    details = json.loads(figures)
    return Report(
        games=details["games"],
        wins=details["wins"],
        draws=details["draws"],
        mean_length=details["mean_length"],
        mean_branching=details["mean_branching"],
        endings={int(line): count for line, count in details["endings"].items()},
        value=details["value"],
        findings=details["findings"],
        seed=details["seed"],
        details=details,
        text=text,
        expected=details["expected"],
        luck=details["luck"] and details["luck"]["share"],
    )
