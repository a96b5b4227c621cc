"""The records that the command saves, resumes and replays."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from os import PathLike, fspath
from pathlib import Path
from typing import Literal

from redscience import _native
from redscience._native import State


@dataclass(frozen=True)
class RecordedGame:
    """One game of a record."""

    state: State
    """The position after its last move. It has the game and all the moves."""
    players: Sequence[str] = ()
    """The names by seat, without Chaos. If none are given, they are ``Player 1`` and so on."""
    forfeit: Literal["late", "failed", "resigned"] | None = None
    """Why the seat to move then lost, if it did."""


def read_record(path: str | PathLike[str]) -> list[RecordedGame]:
    """Read every game of a record. Raises ValueError if the file is no record, or is cut, edited or too large."""
    with open(path, "rb") as file:
        record = file.read(_native.MAX_RECORD_BYTES + 1)
    games = _native.read_record(record, fspath(path))
    return [RecordedGame(state, tuple(players), forfeit) for state, players, forfeit in games]


def write_record(path: str | PathLike[str], games: State | RecordedGame | Iterable[State | RecordedGame]) -> None:
    """Write one game or several as a record, finished or not. A file that is there is replaced."""
    listed = [games] if isinstance(games, State | RecordedGame) else games
    recorded = [game if isinstance(game, RecordedGame) else RecordedGame(game) for game in listed]
    text = _native.write_record([(game.state, game.players, game.forfeit) for game in recorded])
    Path(path).write_bytes(text.encode())
