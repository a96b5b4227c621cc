"""Matches and leagues between bots and one's own agents."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from redscience import _native
from redscience._native import Bot, Game, View
from redscience._search import check_counts

Agent = str | Bot | Callable[[View], str]


class _Options(NamedTuple):
    games: int | None
    seed: int | None
    seconds: float | None
    openings: list[str]
    threads: int
    keeps_games: bool


@dataclass(frozen=True)
class Standings:
    """How a match came out. It prints as the table of ``redscience match``."""

    games: int
    bots: list[str]
    """The names of the agents, in the order of the next four fields."""
    wins: list[int]
    losses: list[int]
    elo: list[int]
    """Each one's rating against its rivals."""
    elo_error: list[int]
    draws: int
    seed: int
    details: dict[str, Any] = field(repr=False)
    """All that ``redscience match --json`` prints."""
    played: list[dict[str, Any]] = field(repr=False)
    """With ``keep``, each game as ``redscience match --save`` writes it."""
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text


def _entrant(agent: Agent) -> tuple[str, Callable[[View], str] | None]:
    if isinstance(agent, str):
        return agent, None
    if isinstance(agent, Bot):
        return repr(agent), agent.choose
    if not callable(agent):
        raise TypeError(f"an agent is the name of a bot, a Bot or a callable, not {type(agent).__name__}")
    return getattr(agent, "__name__", type(agent).__name__), agent


def match(
    game: Game,
    agents: Sequence[Agent],
    games: int | None = None,
    *,
    openings: Sequence[str] = (),
    seed: int | None = None,
    seconds: float | None = None,
    threads: int | None = None,
    keep: bool = False,
) -> Standings:
    """Play agents against each other, rotating the seats.

    An agent is the name of a bot, a ``Bot``, or any callable from a ``View`` to a
    move. With more agents than seats everyone meets everyone, in ``games`` games
    at each table: by default about 100. ``seconds`` limits the moves of bots that
    are given by name. What an agent raises ends the match, and so does an illegal move.
    """
    if isinstance(agents, str) or isinstance(openings, str):
        raise TypeError("agents and openings are lists, not strings")
    check_counts(games=games, threads=threads)
    options = _Options(games, seed, seconds, list(openings), threads or 0, keep)
    figures, text, lines = _native.play_match(game, [_entrant(agent) for agent in agents], options)
    details = json.loads(figures)
    shown = ("games", "bots", "wins", "losses", "elo", "elo_error", "draws", "seed")
    played = [json.loads(line) for line in lines]
    return Standings(**{name: details[name] for name in shown}, details=details, played=played, text=text)
