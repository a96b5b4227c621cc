"""The programs that `strength.py` plays against, each behind one method: the next move after those so far."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

FAIRY_SCRIPT = Path("node_modules/fairy-stockfish-nnue.wasm/uci.js")
PROMOTED = {"q": "queen", "r": "rook", "b": "bishop", "n": "knight"}


class Missing(Exception):
    """An opponent is not installed."""


class Player(Protocol):
    def move(self, moves: list[str]) -> str: ...

    def close(self) -> None: ...


class Program:
    """A child process that answers lines with lines."""

    def __init__(self, name: str, *arguments: str, env: dict[str, str] | None = None) -> None:
        path = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], "/usr/games"]))
        if path is None:
            raise Missing(f"{name} is not installed")
        pipe = subprocess.PIPE
        self.child = subprocess.Popen([path, *arguments], stdin=pipe, stdout=pipe, text=True, env=env)

    def say(self, line: str) -> None:
        print(line, file=self.child.stdin, flush=True)

    def ask(self, line: str, *last: str) -> list[str]:
        """The lines of the answer, of which the final one begins with one of `last`."""
        self.say(line)
        answer = []
        for heard in self.child.stdout or []:
            answer.append(heard.strip())
            if heard.startswith(last):
                return answer
        raise RuntimeError(f"{self.child.args!r} ended without an answer to {line!r}")

    def close(self) -> None:
        self.child.kill()
        self.child.communicate()


class Redscience(Program):
    """`hard` on one thread. It is the referee too."""

    def __init__(self, binary: str, game: str, movetime: int, env: dict[str, str]) -> None:
        super().__init__(binary, "ugi", game, "--threads", "1", env=env)
        self.movetime = movetime
        self.ask("ugi", "ugiok")

    def tell(self, moves: list[str], line: str, last: str) -> str:
        self.say(" ".join(["position startpos moves", *moves]))
        return self.ask(line, last, "info string")[-1].split()[1]

    def move(self, moves: list[str]) -> str:
        return self.tell(moves, f"go movetime {self.movetime}", "bestmove")

    def query(self, moves: list[str], what: str) -> str:
        answer = self.tell(moves, f"query {what}", "response")
        if answer == "string":
            raise RuntimeError(f"the last of these moves is illegal: {' '.join(moves)}")
        return answer


class Uci(Program):
    """Stockfish or Fairy-Stockfish, held to so many nodes. `flips` turns the rows of its board upside down."""

    def __init__(self, command: list[str], options: dict[str, object], nodes: int, flips: bool = False) -> None:
        super().__init__(*command)
        self.nodes, self.flips = nodes, flips
        self.history: list[str] = []
        self.ask("uci", "uciok")
        for name, value in options.items():
            self.say(f"setoption name {name} value {value}")
        self.ask("isready", "readyok")

    def ours(self, move: str) -> str:
        spots = re.findall(r"([a-h])([1-8])", move)
        if len(spots) == 2 and spots[0] == spots[1]:
            return "pass"
        named = "-".join(f"{ord(x) - ord('a') + 1},{9 - int(y) if self.flips else y}" for x, y in spots)
        return f"{named}={PROMOTED[move[4]]}" if len(move) == 5 else named

    def go(self, limit: str, last: str) -> list[str]:
        self.say(" ".join(["position startpos moves", *self.history]))
        return self.ask(f"go {limit}", last)

    def move(self, moves: list[str]) -> str:
        # Its own list of moves shows how it writes each, and that it plays by the same rules.
        for move in moves[len(self.history) :]:
            theirs = [line.removesuffix(": 1") for line in self.go("perft 1", "Nodes") if re.fullmatch(r"\S+: 1", line)]
            self.history.append({self.ours(it): it for it in theirs}[move])
        return self.ours(self.go(f"nodes {self.nodes}", "bestmove")[-1].split()[1])


def fairy_stockfish(game: str, nodes: int) -> Uci:
    if game == "breakthrough":
        return Uci(["fairy-stockfish"], {"UCI_Variant": game}, nodes)
    if not FAIRY_SCRIPT.exists():
        raise Missing(f"{FAIRY_SCRIPT} is not in this folder")
    # With `fetch` at hand, its loader would try that on a local file.
    command = ["node", "--import", "data:text/javascript,delete globalThis.fetch", str(FAIRY_SCRIPT)]
    return Uci(command, {"UCI_Variant": "flipello" if game == "reversi" else game}, nodes, flips=game == "reversi")


def stockfish(elo: int) -> Uci:
    return Uci(["stockfish"], {"UCI_LimitStrength": "true", "UCI_Elo": elo}, 50_000)


class Gtp(Program):
    """A program of Go or Reversi. One of Reversi works out the passes for itself."""

    def __init__(self, command: list[str], columns: str, hears_passes: bool) -> None:
        super().__init__(*command)
        self.columns, self.hears_passes, self.heard = columns, hears_passes, 0
        self.order(f"boardsize {len(columns)}")
        self.order("clear_board")

    def order(self, line: str) -> str:
        answer = self.ask(line, "=", "?")[-1]
        if answer[0] == "?":
            raise RuntimeError(f"{line!r} was refused: {answer}")
        return answer[1:].strip().lower()

    def move(self, moves: list[str]) -> str:
        for index, move in list(enumerate(moves))[self.heard :]:
            if move != "pass":
                x, y = move.split(",")
                self.order(f"play {'bw'[index % 2]} {self.columns[int(x) - 1]}{y}")
            elif self.hears_passes:
                self.order(f"play {'bw'[index % 2]} pass")
        self.heard = len(moves) + 1
        vertex = self.order(f"genmove {'bw'[len(moves) % 2]}")
        return vertex if vertex == "pass" else f"{self.columns.index(vertex[0]) + 1},{vertex[1:]}"


def grhino(level: int) -> Gtp:
    return Gtp(["gtp-rhino", f"--level={level}", "--book=0"], "abcdefgh", hears_passes=False)


def gnu_go(level: int, seed: int) -> Gtp:
    rules = ["--chinese-rules", "--komi=7.5", "--positional-superko", "--capture-all-dead", "--never-resign"]
    return Gtp(["gnugo", "--mode=gtp", f"--level={level}", f"--seed={seed + 1}", *rules], "abcdefghj", True)


def connect_four_results() -> Callable[[list[str]], dict[str, int]]:
    """A function from the moves so far to the result of perfect play after each next one: 1, 0 or -1."""
    try:
        import bitbully  # type: ignore[import-not-found, import-untyped, unused-ignore]
    except ImportError:
        raise Missing("bitbully is not installed") from None
    solver = bitbully.BitBully()

    def results(moves: list[str]) -> dict[str, int]:
        scores = solver.score_all_moves(bitbully.Board.from_moves([int(move) - 1 for move in moves]))
        return {str(column + 1): (score > 0) - (score < 0) for column, score in scores.items()}

    return results
