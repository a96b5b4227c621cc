"""Counts the instructions of a random move in each game of instructions.tsv, and holds them against that file.

usage: python benchmarks/instructions.py [BINARY]

It needs valgrind, and x86-64 with AVX2. Without BINARY it builds the release binary. Unlike times, the counts repeat
exactly, so a loss of a few percent shows. It fails if a game costs over 5% more than the file says. A game whose
rules have been corrected since it was measured is played by its first rules, which are in tests/pins/rules.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MOST_GROWTH = 1.05


def run(binary: str, game: str, playouts: int) -> tuple[int, int]:
    """The instructions and the moves of one seeded run of `bench`."""
    valgrind = ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null"]
    bench = [binary, "bench", game, "--playouts", str(playouts), "--seed", "1", "--json"]
    done = subprocess.run([*valgrind, *bench], capture_output=True, text=True, check=True)
    count = re.search(r"I\s+refs:\s+([\d,]+)", done.stderr)
    if count is None:
        raise SystemExit(f"valgrind gave no count for {game}:\n{done.stderr}")
    return int(count[1].replace(",", "")), json.loads(done.stdout)["moves"]


def cost(binary: str, game: str) -> float:
    """Instructions a move. Two runs that have as many batches are subtracted, which takes out the start-up."""
    (few, few_moves), (many, many_moves) = run(binary, game, 256), run(binary, game, 1024)
    return (many - few) / (many_moves - few_moves)


def main() -> int:
    if len(sys.argv) > 1:
        binary = sys.argv[1]
    else:
        subprocess.run(["cargo", "build", "--release"], cwd=ROOT, check=True)
        binary = str(ROOT / "target/release/redscience")
    worst = 0.0
    for line in Path(__file__).with_suffix(".tsv").read_text().splitlines()[1:]:
        game, pinned = line.split("\t")
        first_rules = ROOT / f"tests/pins/rules/{game}.rules"
        found = cost(binary, str(first_rules) if first_rules.exists() else game)
        worst = max(worst, found / float(pinned))
        print(f"{game}\t{found:.1f}\t{found / float(pinned) - 1:+.1%}", flush=True)
    return int(worst > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
