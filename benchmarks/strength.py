"""Measures how strongly `hard` plays, and prints the tables of docs/strength.md.

Each PART is `fresh`, `practised`, `connect-four`, `held-out`, `dice` or `levels`. By default all are run.
"""

from __future__ import annotations

import argparse
import json
import math
import os
import random
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import opponents
from opponents import Missing, Player, Redscience

OPENING_MOVES = 4
HELD_OUT = Path(__file__).parent / "held-out"
PLAIN_SEARCH = "mcts:100000000"
GAMES_OF_DICE = ["backgammon", "royal-game-of-ur", "senet", "pig"]


@dataclass(frozen=True)
class Pairing:
    game: str
    name: str
    start: Callable[[int], Player]
    # Go gets ten times the time for a move, and a fifth of the games.
    is_slow: bool = False


def fairy(game: str, nodes: int) -> Pairing:
    return Pairing(game, f"Fairy-Stockfish, {nodes:,} nodes", lambda _: opponents.fairy_stockfish(game, nodes))


def chess(elo: int) -> Pairing:
    return Pairing("chess", f"Stockfish limited to {elo}", lambda _: opponents.stockfish(elo))


PAIRINGS = {
    "fresh": [fairy("breakthrough", 1_000), fairy("ataxx", 1_000), fairy("reversi", 1_000), chess(1500)],
    "practised": [
        fairy("breakthrough", 10_000),
        fairy("ataxx", 10_000),
        Pairing("reversi", "GRhino, level 3", lambda _: opponents.grhino(3)),
        chess(1800),
        Pairing("go-9x9", "GNU Go, level 10", lambda seed: opponents.gnu_go(10, seed), is_slow=True),
    ],
}


def with_error(results: Sequence[float]) -> str:
    """The mean, and Wilson's interval at 95%. Draws make the true one narrower."""
    count, mean, z = len(results), sum(results) / len(results), 1.96
    middle = (mean * count + z * z / 2) / (count + z * z)
    reach = z * math.sqrt(mean * (1 - mean) * count + z * z / 4) / (count + z * z)
    digits = 1 if count > 400 else 0
    return f"{mean:.{digits}%} ({100 * max(middle - reach, 0):.{digits}f} to {100 * (middle + reach):.{digits}f})"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


class Bench:
    def __init__(self, args: argparse.Namespace, cache: str) -> None:
        self.args = args
        self.env = {**os.environ, "REDSCIENCE_CACHE": cache}

    def run(self, *words: object) -> Any:
        command = [self.args.binary, *map(str, words), "--json"]
        return json.loads(subprocess.run(command, env=self.env, check=True, stdout=subprocess.PIPE).stdout)

    def wanted(self, game: str) -> bool:
        return not self.args.only or game in self.args.only

    def learn(self, game: str) -> None:
        if self.args.seconds > 0:
            self.run("learn", game, "--seconds", self.args.seconds)

    def play(self, game: str, seed: int, seat: int, rival: Player | None, movetime: int) -> tuple[list[str], float]:
        """One game from a random opening, and the result of `hard` in this seat. Without a rival it takes both."""
        chance = random.Random(seed)
        moves: list[str] = []
        for _ in range(OPENING_MOVES):
            moves.append(chance.choice(sorted(set(self.run("moves", game, *moves)["legal"]) - {"pass", "offer"})))
        with closing(Redscience(self.args.binary, game, movetime, self.env)) as hard:
            while (result := hard.query(moves, "result")) == "none":
                if rival is None or (hard.query(moves, "p1turn") == "true") == (seat == 0):
                    moves.append(hard.move(moves))
                elif game == "reversi" and self.run("moves", game, *moves)["legal"] == ["pass"]:
                    moves.append("pass")
                else:
                    moves.append(rival.move(moves))
        return moves, 0.5 if result == "draw" else float(result == f"p{seat + 1}win")

    def meet(self, pairing: Pairing) -> None:
        games, movetime = self.args.games, self.args.movetime
        games, movetime = (max(games // 5, 1), movetime * 10) if pairing.is_slow else (games, movetime)

        def one(index: int) -> float:
            seed, seat = divmod(index, 2)
            with closing(pairing.start(seed)) as rival:
                return self.play(pairing.game, self.args.seed + seed, seat, rival, movetime)[1]

        with ThreadPoolExecutor(self.args.jobs) as pool:
            results = list(pool.map(one, range(games)))
        row(pairing.game, pairing.name, *(results.count(it) for it in (1, 0.5, 0)), with_error(results))

    def engines(self, part: str) -> None:
        row("Game", "Opponent", "Wins", "Draws", "Losses", "Score")
        for pairing in filter(lambda it: self.wanted(it.game), PAIRINGS[part]):
            try:
                pairing.start(0).close()
            except Missing as reason:
                row(pairing.game, pairing.name, f"skipped: {reason}")
                continue
            if part == "practised":
                self.learn(pairing.game)
            self.meet(pairing)

    def connect_four(self) -> None:
        results = opponents.connect_four_results()
        self.learn("connect-four")

        def one(seed: int) -> list[str]:
            return self.play("connect-four", self.args.seed + seed, 0, None, self.args.movetime)[0]

        with ThreadPoolExecutor(self.args.jobs) as pool:
            games = list(pool.map(one, range(self.args.games)))
        choices = [(results(moves[:at]), moves[at]) for moves in games for at in range(OPENING_MOVES, len(moves))]
        kept = [float(its[move] == max(its.values())) for its, move in choices if len(set(its.values())) > 1]
        print(f"The value is kept in {with_error(kept)} of the {len(kept):,} positions where it can be lost.")

    def match(self, game: str, one: str, other: str, games: int) -> list[float]:
        limits = ["--games", games, "--movetime", self.args.movetime, "--threads", self.args.jobs]
        report = self.run("match", game, one, other, *limits, "--seed", self.args.seed)
        return [1.0] * int(report["wins"][0]) + [0.5] * int(report["draws"]) + [0.0] * int(report["losses"][0])

    def held_out(self) -> None:
        row("Game", "Score against the plain search")
        games = [*(HELD_OUT / "bundled.txt").read_text().split(), *map(str, sorted(HELD_OUT.glob("*.rules")))]
        everything = []
        for game in filter(self.wanted, games):
            results = self.match(game, "hard", PLAIN_SEARCH, max(self.args.games // 5, 2))
            row(Path(game).stem, with_error(results))
            everything += results
        row("All", with_error(everything))

    def dice(self) -> None:
        row("Game", "Score against the plain search")
        for game in filter(self.wanted, GAMES_OF_DICE):
            self.learn(game)
            row(game, with_error(self.match(game, "hard", PLAIN_SEARCH, self.args.games)))

    def levels(self) -> None:
        pairs = [("easy", "random"), ("medium", "easy"), ("hard", "medium")]
        row("Game", *(f"`{one}` against `{other}`" for one, other in pairs))
        for game in self.args.only or (HELD_OUT / "bundled.txt").read_text().split():
            counts = [self.args.games, self.args.games, max(self.args.games // 5, 2)]
            row(game, *(with_error(self.match(game, *pair, count)) for pair, count in zip(pairs, counts, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", metavar="BINARY", help="a release build of redscience")
    parser.add_argument("parts", metavar="PART", nargs="*")
    parser.add_argument("--only", metavar="GAME", nargs="+", help="leave out the other games")
    parser.add_argument("--games", type=int, default=100, help="for a pairing, and five times those of a slow one")
    parser.add_argument("--movetime", metavar="MS", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=60, help="of practice for a game")
    parser.add_argument("--jobs", type=int, default=1, help="games at once, at most one for each core")
    parser.add_argument("--seed", type=int, default=0, help="of the first opening")
    args = parser.parse_args()
    parts: dict[str, Callable[[Bench], None]] = {
        "fresh": lambda bench: bench.engines("fresh"),
        "practised": lambda bench: bench.engines("practised"),
        "connect-four": Bench.connect_four,
        "held-out": Bench.held_out,
        "dice": Bench.dice,
        "levels": Bench.levels,
    }
    if unknown := set(args.parts) - set(parts):
        parser.error(f"no part is called {min(unknown)}")
    for part in args.parts or parts:
        print(f"\n{part}\n")
        # Each part begins with nothing learned, and leaves the user's cache alone.
        with tempfile.TemporaryDirectory() as cache:
            try:
                parts[part](Bench(args, cache))
            except Missing as reason:
                print(f"skipped: {reason}")


if __name__ == "__main__":
    main()
