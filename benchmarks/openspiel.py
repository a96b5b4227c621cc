"""Time redscience beside OpenSpiel and Fairy-Stockfish in one run, and print the tables of docs/performance.md.

    pip install open-spiel && python benchmarks/openspiel.py

The two take turns, and the best of several runs counts for each. Name parts to run only those.
"""

import argparse
import json
import random
import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import pyspiel

ROOT = Path(__file__).resolve().parent.parent
RUNS = 5
SECONDS_A_RUN = 0.25
SIMULATIONS = 20_000

Row = list[str]


@dataclass(frozen=True)
class Case:
    """A bundled game, perhaps on a board of another size, and OpenSpiel's name for the same."""

    game: str
    peer: str = ""
    size: tuple[int, int] | None = None

    def __str__(self) -> str:
        return f"{self.game} {self.size[0]}x{self.size[1]}" if self.size else self.game

    def rules(self, binary: Path) -> str:
        text = subprocess.check_output([binary, "show", self.game, "--expand"], encoding="utf-8")
        if self.size is None:
            return text
        width, height = self.size
        x, y = width // 2, height // 2
        text = re.sub(r"(Played on \w+) \(\d+,\d+\)", rf"\1 ({width},{height})", text)
        text = text.replace("d5 and e4", f"({x},{y + 1}) and ({x + 1},{y})")
        return text.replace("d4 and e5", f"({x},{y}) and ({x + 1},{y + 1})")


GAMES = [
    Case("tic-tac-toe", "tic_tac_toe"),
    Case("connect-four", "connect_four"),
    Case("gomoku", "gomoku(size=15,connect=5)"),
    Case("reversi", "othello"),
    Case("breakthrough", "breakthrough(rows=8,columns=8)"),
    Case("hex", "hex(board_size=11)"),
    Case("checkers", "checkers"),
    Case("nine-mens-morris", "nine_mens_morris"),
    Case("go-9x9", "go(board_size=9)"),
    Case("clobber", "clobber"),
    Case("lines-of-action", "lines_of_action"),
]
OTHER_SIZES = [
    Case("connect-four", "connect_four(columns=9,rows=9)", (9, 9)),
    Case("gomoku", "gomoku(size=9,connect=5)", (9, 9)),
    Case("gomoku", "gomoku(size=19,connect=5)", (19, 19)),
    # OpenSpiel has this game on 8x8 only.
    Case("reversi", "othello", (10, 10)),
    Case("breakthrough", "breakthrough(rows=10,columns=10)", (10, 10)),
    Case("hex", "hex(board_size=7)", (7, 7)),
    Case("hex", "hex(board_size=19)", (19, 19)),
    Case("checkers", "checkers(rows=10,columns=10)", (10, 10)),
    Case("go-9x9", "go(board_size=19)", (19, 19)),
]
CHESS_GAMES = [Case("chess", "chess"), Case("shogi", "shogi"), Case("xiangqi", "xiangqi")]
PERFT_DEPTHS = {"chess": 6, "shogi": 5, "xiangqi": 5}
# Chess with every piece but the king and the pawn made up anew.
MADE_UP = """Like chess
Knight: Moves 1 step orthogonally then 1 step diagonally outward
Bishop: Moves by leaping (2,1) repeatedly or 1 step diagonally
Rook: Moves any distance orthogonally over 1 piece or 1 step orthogonally
Queen: Moves any distance in any direction to just beyond a piece or by leaping (2,2)
"""
SEARCHED = [case for case in GAMES if case.game in ("connect-four", "reversi", "hex")]


def best_rates(*timers: Callable[[], float], runs: int = RUNS) -> list[float]:
    """Call the timers in turn, several times over, and give the highest rate of each."""
    found = [[timer() for timer in timers] for _ in range(runs)]
    return [max(rates) for rates in zip(*found, strict=True)]


def bench(binary: Path, rules: str, *options: object) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.rules")
        path.write_text(rules, encoding="utf-8")
        command = [str(word) for word in (binary, "bench", path, "--json", "--seed", 1, *options)]
        return dict(json.loads(subprocess.check_output(command)))


def our_moves(binary: Path, case: Case, threads: int = 1) -> Callable[[], float]:
    return moves_of(binary, case.rules(binary), threads)


def moves_of(binary: Path, rules: str, threads: int = 1) -> Callable[[], float]:
    """A timer of random playouts, in moves a second."""
    playouts = max(256, int(SECONDS_A_RUN * threads * 256 / bench(binary, rules, "--playouts", 256)["seconds"]))

    def timer() -> float:
        result = bench(binary, rules, "--playouts", playouts, "--threads", threads)
        return float(result["moves"] / result["seconds"])

    return timer


def peer_search_seconds(game: Any, simulations: int, rollouts: int, start: Any = None) -> float:
    """Time one plain UCT search, by default from the start. All of it runs in C++."""
    bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(rollouts, 1), 1.4, simulations, 4096, False, 1, False)
    start = game.new_initial_state() if start is None else start
    began = time.perf_counter()
    bot.mcts_search(start)
    return time.perf_counter() - began


def peer_game(game: Any, chance: random.Random) -> int:
    state, moves = game.new_initial_state(), 0
    while not state.is_terminal():
        state.apply_action(chance.choice(state.legal_actions()))
        moves += 1
    return moves


def peer_moves(case: Case) -> Callable[[], float]:
    """The same for OpenSpiel. A search of one simulation does nothing but its rollouts from the start."""
    game, chance = pyspiel.load_game(case.peer), random.Random(1)
    playouts = int(SECONDS_A_RUN * 50 / peer_search_seconds(game, 1, 50))
    lengths = [peer_game(game, chance) for _ in range(min(2 * playouts, 2000))]
    moves = playouts * sum(lengths) / len(lengths)
    return lambda: moves / peer_search_seconds(game, 1, playouts)


def playouts(binary: Path, cases: Iterable[Case]) -> Iterator[Row]:
    yield ["Game", "ns a move", "OpenSpiel", "Ratio"]
    for case in cases:
        ours, theirs = best_rates(our_moves(binary, case), peer_moves(case))
        yield [str(case), f"{1e9 / ours:.0f}", f"{1e9 / theirs:,.0f}", f"{ours / theirs:.1f}x"]


def effects(binary: Path) -> Iterator[Row]:
    """A turn of Amazons is a move and an arrow here, and three actions in OpenSpiel."""
    case = Case("amazons", "amazons")
    ours, theirs = best_rates(our_moves(binary, case), peer_moves(case))
    yield ["Game", "ns a turn", "OpenSpiel", "Ratio"]
    yield [str(case), f"{2e9 / ours:.0f}", f"{3e9 / theirs:,.0f}", f"{ours / 2 / (theirs / 3):.1f}x"]


def peer_rolls(case: Case) -> Callable[[], float]:
    """OpenSpiel's rolls a second. Its search cannot begin at a roll, so the playouts begin after the first."""
    game, chance = pyspiel.load_game(case.peer), random.Random(1)
    start = game.new_initial_state()
    start.apply_action(start.chance_outcomes()[0][0])

    def rolls() -> int:
        state, count = start.clone(), 1
        while not state.is_terminal():
            if state.is_chance_node():
                actions, weights = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(chance.choices(actions, weights)[0])
                count += 1
            else:
                state.apply_action(chance.choice(state.legal_actions()))
        return count

    playouts = max(50, int(SECONDS_A_RUN * 50 / peer_search_seconds(game, 1, 50, start)))
    mean = sum(rolls() for _ in range(1000)) / 1000
    return lambda: playouts * mean / peer_search_seconds(game, 1, playouts, start)


def counts_and_dice(binary: Path) -> Iterator[Row]:
    """A turn of Oware is one move. One of Backgammon is a roll and all that is moved by it, on both sides."""
    oware, backgammon = Case("oware", "oware"), Case("backgammon", "backgammon")
    sample = bench(binary, backgammon.rules(binary), "--playouts", 2000)
    turns_a_move = sample["mean_turns"] * sample["playouts"] / sample["moves"]
    moves = our_moves(binary, backgammon)
    timers = {
        oware: (our_moves(binary, oware), peer_moves(oware)),
        backgammon: (lambda: turns_a_move * moves(), peer_rolls(backgammon)),
    }
    yield ["Game", "ns a turn", "OpenSpiel", "Ratio"]
    for case, both in timers.items():
        ours, theirs = best_rates(*both)
        yield [str(case), f"{1e9 / ours:.0f}", f"{1e9 / theirs:,.0f}", f"{ours / theirs:.1f}x"]


def cards(binary: Path) -> Iterator[Row]:
    """Hearts without passing. OpenSpiel's search cannot begin at a deal, so each of its games is one call into C++."""
    case = Case("hearts", "hearts(pass_cards=false)")
    rules = re.sub(r"(?m)^At the start, pass .*$", "", case.rules(binary))
    game = pyspiel.load_game(case.peer)
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(game.num_players())]

    def peer() -> float:
        moves, began = 0, time.perf_counter()
        while time.perf_counter() - began < SECONDS_A_RUN:
            state = game.new_initial_state()
            pyspiel.evaluate_bots(state, bots, moves)
            moves += state.move_number()
        return moves / (time.perf_counter() - began)

    ours, theirs = best_rates(moves_of(binary, rules), peer)
    yield ["Game", "ns a move", "OpenSpiel", "Ratio"]
    yield [str(case), f"{1e9 / ours:.0f}", f"{1e9 / theirs:,.0f}", f"{ours / theirs:.1f}x"]


def made_up(binary: Path) -> Iterator[Row]:
    yield ["Pieces", "ns a move"]
    texts = {"chess": "Like chess", "made up": MADE_UP}
    for name, rate in zip(texts, best_rates(*(moves_of(binary, text) for text in texts.values())), strict=True):
        yield [name, f"{1e9 / rate:.0f}"]


def perft(binary: Path) -> Iterator[Row]:
    """Whole runs of both commands, start-up included. Each has to count the same."""
    peer = shutil.which("fairy-stockfish") or shutil.which("fairy-stockfish", path="/usr/games")
    if peer is None:
        raise SystemExit("the part perft needs fairy-stockfish on the PATH")

    def rate(command: list[str], script: str, count: int) -> float:
        began = time.perf_counter()
        output = subprocess.check_output(command, input=script, encoding="utf-8")
        if str(count) not in output:
            raise SystemExit(f"{command[0]} did not count {count}")
        return count / (time.perf_counter() - began)

    yield ["Game", "Depth", "Million a second", "Fairy-Stockfish", "Ratio"]
    for game, depth in PERFT_DEPTHS.items():
        command = [str(binary), "perft", game, str(depth), "--json", "--threads", "1"]
        count = json.loads(subprocess.check_output(command))["nodes"][-1]
        script = f"setoption name UCI_Variant value {game}\nposition startpos\ngo perft {depth}\nquit\n"
        ours, theirs = best_rates(partial(rate, command, "", count), partial(rate, [peer], script, count), runs=2)
        yield [game, str(depth), f"{ours / 1e6:.1f}", f"{theirs / 1e6:.1f}", f"{ours / theirs:.1f}x"]


def search(binary: Path) -> Iterator[Row]:
    def ours(rules: str) -> float:
        return SIMULATIONS / float(bench(binary, rules, "--simulations", SIMULATIONS)["seconds"])

    yield ["Game", "Simulations a second", "OpenSpiel", "Ratio"]
    for case in SEARCHED:
        theirs = SIMULATIONS / min(peer_search_seconds(pyspiel.load_game(case.peer), SIMULATIONS, 1) for _ in range(2))
        [rate] = best_rates(partial(ours, case.rules(binary)))
        yield [str(case), f"{rate:,.0f}", f"{theirs:,.0f}", f"{rate / theirs:.1f}x"]


def threads(binary: Path) -> Iterator[Row]:
    yield ["Game", "Two threads against one"]
    for case in SEARCHED:
        one, two = best_rates(our_moves(binary, case), our_moves(binary, case, threads=2))
        yield [str(case), f"{two / one:.2f}x"]


def growth(binary: Path) -> Iterator[Row]:
    sides = [9, 15, 22, 30]
    yield ["ns a move", *(f"{side}x{side}" for side in sides)]
    for game in ["gomoku", "hex", "connect-four", "breakthrough", "reversi", "go-9x9"]:
        rates = best_rates(*(our_moves(binary, Case(game, size=(side, side))) for side in sides))
        yield [game, *(f"{1e9 / rate:.0f}" for rate in rates)]


def start_up(binary: Path) -> Iterator[Row]:
    def starts(game: str) -> float:
        began = time.perf_counter()
        subprocess.run([binary, game], input=b"q\n", capture_output=True, check=True)
        return 1 / (time.perf_counter() - began)

    yield ["Game", "ms to the first prompt and out"]
    for game in ["tic-tac-toe", "checkers", "pente"]:
        yield [game, f"{1000 / best_rates(partial(starts, game))[0]:.1f}"]


def python_loop(_binary: Path) -> Iterator[Row]:
    import redscience

    def our_game(game: redscience.Game, chance: random.Random) -> int:
        state, moves = game.start(), 0
        while state.outcome is None:
            state.play(chance.choice(state.legal_moves()))
            moves += 1
        return moves

    def rate(play: Callable[[random.Random], int]) -> float:
        moves, chance, began = 0, random.Random(1), time.perf_counter()
        while time.perf_counter() - began < SECONDS_A_RUN:
            moves += play(chance)
        return moves / (time.perf_counter() - began)

    yield ["Game", "ns a move", "pyspiel", "Ratio"]
    for case in GAMES:
        plays = [partial(our_game, redscience.load(case.game)), partial(peer_game, pyspiel.load_game(case.peer))]
        ours, theirs = best_rates(*(partial(rate, play) for play in plays))
        yield [str(case), f"{1e9 / ours:,.0f}", f"{1e9 / theirs:,.0f}", f"{ours / theirs:.1f}x"]


PARTS: dict[str, Callable[[Path], Iterator[Row]]] = {
    "playouts": partial(playouts, cases=GAMES),
    "sizes": partial(playouts, cases=OTHER_SIZES),
    "chess": partial(playouts, cases=CHESS_GAMES),
    "effects": effects,
    "counts-and-dice": counts_and_dice,
    "cards": cards,
    "made-up": made_up,
    "perft": perft,
    "search": search,
    "threads": threads,
    "growth": growth,
    "start-up": start_up,
    "python": python_loop,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(PARTS)}; python needs the package installed")
    parser.add_argument("--binary", type=Path, help="the command to time [default: a fresh release build]")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}")
    if options.binary is None:
        subprocess.run(["cargo", "build", "--release", "--target-dir", "target"], cwd=ROOT, check=True)
    for part in options.parts or [part for part in PARTS if part != "python"]:
        rows = PARTS[part](options.binary or ROOT / "target/release/redscience")
        heads = next(rows)
        print(f"\n{part}\n\n| {' | '.join(heads)} |\n| --- |{' --: |' * (len(heads) - 1)}")
        for row in rows:
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
