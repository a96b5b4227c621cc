"""An engine for the Universal Game Interface, which plays the move whose random games come out best.

    redscience match connect-four easy "engine:python examples/engine.py connect-four" --movetime 100

To seat an agent of your own, replace `choose`.
"""

import itertools
import random
import sys
import time

import redscience

POINTS = {"win": 1.0, "draw": 0.5, "loss": 0.0}


def choose(state: redscience.State, seconds: float) -> str:
    """Try the legal moves in turn, each with a random game, until the time is up."""
    end, seat, moves = time.monotonic() + seconds, state.seat or 1, state.legal_moves()
    results: dict[str, list[float]] = {}
    for move in itertools.cycle(moves):
        game = state.copy()
        game.play(move)
        while game.outcome is None and time.monotonic() < end:
            game.play(random.choice(game.legal_moves()))
        if game.outcome is None or len(moves) == 1:
            break
        results.setdefault(move, []).append(POINTS[game.outcome[seat - 1]])
        if time.monotonic() >= end:
            break
    return max(results, key=lambda move: sum(results[move]) / len(results[move]), default=moves[0])


def position(game: redscience.Game, words: list[str]) -> redscience.State:
    """Read `startpos` or `fen TEXT`, and any `moves` after it."""
    split = words.index("moves") if "moves" in words else len(words)
    state = game.start(" ".join(words[1:split]) if words[:1] == ["fen"] else None)
    for move in words[split + 1 :]:
        state.play(move)
    return state


def seconds_for(state: redscience.State, words: list[str]) -> float:
    """Most of `movetime`, or else a small part of the mover's clock, or else a second."""
    limits = dict(itertools.pairwise(words))
    if "movetime" in limits:
        return 0.9 * float(limits["movetime"]) / 1000
    return float(limits.get(f"p{state.seat}time", 25_000)) / 25 / 1000


def result(state: redscience.State) -> str:
    return {"win": "p1win", "loss": "p2win", "draw": "draw"}[state.outcome[0]] if state.outcome else "none"


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("usage: python engine.py GAME")
    game = redscience.load(sys.argv[1])
    state = game.start()
    for line in sys.stdin:
        try:
            match line.split():
                case ["ugi"]:
                    print("id name Random games\nugiok")
                case ["isready"]:
                    print("readyok")
                case ["uginewgame"]:
                    state = game.start()
                case ["position", *words]:
                    state = position(game, words)
                case ["go", *words]:
                    print("bestmove", "none" if state.outcome else choose(state, seconds_for(state, words)))
                case ["query", "p1turn"]:
                    print("response", str(state.seat == 1).lower())
                case ["query", "gameover"]:
                    print("response", str(state.outcome is not None).lower())
                case ["query", "result"]:
                    print("response", result(state))
                case ["quit"]:
                    break
        except ValueError as error:
            print("info string", error)
        sys.stdout.flush()


if __name__ == "__main__":
    main()
