"""Compare many variants of a game: rows of several lengths on boards of several sizes.

    python examples/sweep.py                          # on this machine's cores
    python examples/sweep.py --ray HOST:6379          # on a Ray cluster, from one of its nodes
    python examples/sweep.py --ray ray://HOST:10001   # from outside it, after: pip install "ray[client]"

The cluster's nodes need redscience too. The variants are those of `redscience compare --vary`. Each is
analyzed with a seed and a fixed number of games, so all three give the same table.
"""

import argparse
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import redscience

RULES = """\
Played on squares (3,3)
Unlimited black and white start in reserve
First 3-same-color-in-a-row wins
"""

Measure = Callable[[redscience.Game], redscience.Report]


def on_processes(measure: Measure, games: Iterable[redscience.Game]) -> list[redscience.Report]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(measure, games))


def on_ray(measure: Measure, games: Iterable[redscience.Game], address: str) -> list[redscience.Report]:
    import ray

    with ray.init(address=address, log_to_driver=False):
        task = ray.remote(lambda game: measure(game))
        return list(ray.get([task.remote(game) for game in games]))


def choices(words: Iterable[str]) -> str:
    return "{" + ", ".join(words) + "}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sizes", type=int, nargs="+", default=[4, 5, 6], help="sides of the board")
    parser.add_argument("--rows", type=int, nargs="+", default=[3, 4], help="lengths of the winning row")
    parser.add_argument("--games", type=int, default=20_000, help="random games for each variant")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--ray", metavar="ADDRESS", help="a running Ray cluster: HOST:PORT on a node, else ray://HOST:PORT"
    )
    options = parser.parse_args()

    variants: dict[str, redscience.Game] = {}
    for row in options.rows:
        boards = choices(f"({size},{size})" for size in options.sizes if size >= row)
        if boards != "{}":
            patterns = [f"Played on squares {boards}", f"First {row}-same-color-in-a-row wins"]
            variants |= redscience.variants(redscience.parse(RULES), *patterns)
    # Each variant has one core, since the other cores have variants of their own.
    measure = partial(redscience.analyze, games=options.games, seed=options.seed, threads=1)
    games = variants.values()
    reports = on_ray(measure, games, options.ray) if options.ray else on_processes(measure, games)
    print(redscience.compare(dict(zip(variants, reports, strict=True))), end="")


if __name__ == "__main__":
    main()
