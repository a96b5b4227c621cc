"""The records that the command saves, resumes and replays."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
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


def read_record(path: str | os.PathLike[str]) -> list[RecordedGame]:
    """Read every game of a record. Raises ValueError if the file is no record, or is cut, edited or too large."""
    with open(path, "rb") as file:
        record = file.read(_native.MAX_RECORD_BYTES + 1)
    games = _native.read_record(record, os.fspath(path))
    return [RecordedGame(state, tuple(players), forfeit) for state, players, forfeit in games]


def write_record(path: str | os.PathLike[str], games: State | RecordedGame | Iterable[State | RecordedGame]) -> None:
    """Write one game or several as a record, finished or not. A file that is there is replaced.

    If writing fails, the old file stays as it was.
    """
    listed = [games] if isinstance(games, State | RecordedGame) else games
    recorded = [game if isinstance(game, RecordedGame) else RecordedGame(game) for game in listed]
    text = _native.write_record([(game.state, game.players, game.forfeit) for game in recorded])
    _write_whole(Path(path), text.encode())


def _write_whole(path: Path, contents: bytes) -> None:
    """Replace a file in one step. A link still leads to it, and its permissions stay."""
    if path.exists() and not path.is_file():
        path.write_bytes(contents)
        return
    target = path.resolve()
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), os.fspath(path))
    draft = target.with_name(f".redscience-{secrets.token_hex(8)}")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(contents)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as failure:
        raise OSError(failure.errno, failure.strerror, os.fspath(path)) from None
    finally:
        draft.unlink(missing_ok=True)
