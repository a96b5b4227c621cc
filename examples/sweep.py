"""Compare many variants of a game: rows of several lengths on boards of several sizes.

    python examples/sweep.py                          # on this machine's cores
    python examples/sweep.py --ray HOST:6379          # on a Ray cluster, from one of its nodes
    python examples/sweep.py --ray ray://HOST:10001   # from outside it, after: pip install "ray[client]"

The cluster's nodes need redscience too. Each variant is analyzed with a seed and a fixed
number of games, so all three give the same table.
"""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

import redscience

RULES = """\
Played on squares ({size},{size})
Unlimited black and white start in reserve
First {row}-same-color-in-a-row wins
"""


class Variant(NamedTuple):
    size: int
    row: int
    games: int
    seed: int


def measure(variant: Variant) -> redscience.Report:
    """Analyze one variant on one core, since the other cores have variants of their own."""
    game = redscience.parse(RULES.format(size=variant.size, row=variant.row))
    return redscience.analyze(game, games=variant.games, seed=variant.seed, threads=1)


def on_processes(variants: Sequence[Variant]) -> list[redscience.Report]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(measure, variants))


def on_ray(variants: Sequence[Variant], address: str) -> list[redscience.Report]:
    import ray

    with ray.init(address=address, log_to_driver=False):
        task = ray.remote(measure)
        return list(ray.get([task.remote(variant) for variant in variants]))


def table(variants: Sequence[Variant], reports: Sequence[redscience.Report]) -> str:
    lines = ["board  row   first  second   draws  length  perfect play"]
    for variant, report in zip(variants, reports, strict=True):
        shares = "".join(f"{count / report.games:8.1%}" for count in (*report.wins, report.draws))
        board = f"{variant.size}x{variant.size}"
        lines.append(f"{board:>5}{variant.row:5}{shares}{report.mean_length:8.1f}  {report.value or 'unknown'}")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sizes", type=int, nargs="+", default=[3, 4, 5, 6], help="sides of the board")
    parser.add_argument("--rows", type=int, nargs="+", default=[3, 4, 5], help="lengths of the winning row")
    parser.add_argument("--games", type=int, default=20_000, help="random games for each variant")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--ray", metavar="ADDRESS", help="a running Ray cluster: HOST:PORT on a node, else ray://HOST:PORT"
    )
    options = parser.parse_args()

    pairs = [(size, row) for size in options.sizes for row in options.rows if row <= size]
    variants = [Variant(size, row, options.games, options.seed) for size, row in pairs]
    print(table(variants, on_ray(variants, options.ray) if options.ray else on_processes(variants)))


if __name__ == "__main__":
    main()
