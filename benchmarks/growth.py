"""Gives the command ten times the text, moves, games or guests, and prints the processor time and memory.

usage: python benchmarks/growth.py BINARY [CASE]...

It needs Linux, and `pip install websockets`. The studio is shared while its guests play, who connect over loopback.
Linux counts the memory of this script as the least that any of its commands took.
"""

import base64
import contextlib
import json
import os
import re
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from websockets.sync.client import connect

ROWS = "Played on squares (8,8)\nUnlimited stones\nFirst 4-same-color-in-a-row wins\n"
# No move is for good, so every position has to be remembered.
WANDERING = """Played on squares (16,16)
Stone: Starts on the home row; Moves adjacent
Stalemate when a position occurs 3 times
Stalemate after {} turns
"""


class Run:
    """The command in a folder of its own, and what its last process cost."""

    def __init__(self, binary: Path, folder: Path) -> None:
        self.binary, self.folder = binary, folder
        self.seconds, self.megabytes = 0.0, 0.0

    def start(self, arguments: str, output: int) -> subprocess.Popen[str]:
        command = [str(self.binary), *arguments.split(), "--seed", "1", "--threads", "1"]
        quiet = subprocess.DEVNULL
        return subprocess.Popen(command, cwd=self.folder, stdin=quiet, stdout=output, stderr=quiet, text=True)

    def finish(self, process: subprocess.Popen[str]) -> int:
        _, status, usage = os.wait4(process.pid, 0)
        self.seconds, self.megabytes = usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024
        return os.waitstatus_to_exitcode(status)

    def command(self, arguments: str, rules: str = "", code: int = 0) -> None:
        (self.folder / "game.rules").write_text(rules)
        if self.finish(self.start(arguments, subprocess.DEVNULL)) != code:
            raise SystemExit(f"`{arguments}` did not end with {code}")

    @contextlib.contextmanager
    def studio(self, guests: int) -> Iterator[list[Any]]:
        """The sockets of so many guests."""
        process = self.start("studio --share --no-open --port 0", subprocess.PIPE)
        try:
            addresses = (found for line in process.stdout or [] if (found := re.search(r":(\d+)/#(token=.*)", line)))
            _, shared = next(addresses), next(addresses)
            address = f"ws://127.0.0.1:{shared[1]}/socket?{shared[2]}"
            with contextlib.ExitStack() as stack:
                yield [stack.enter_context(connect(address, proxy=None, max_size=None)) for _ in range(guests)]
        finally:
            process.terminate()
            self.finish(process)


def ask(socket: Any, request: object) -> Any:
    socket.send(json.dumps({"id": 1, "errand": {"studio": request}}))
    while "news" in (answer := json.loads(socket.recv())):
        pass
    if "error" in answer:
        raise SystemExit(answer["error"]["message"])
    return answer["reply"]


def save(run: Run, moves: int) -> None:
    run.command("game.rules --player random --player random --save game.json", WANDERING.format(moves))


def reopen(command: str) -> Callable[[Run, int], None]:
    def case(run: Run, moves: int) -> None:
        save(run, moves)
        run.command(command)

    return case


def link(run: Run, moves: int) -> None:
    save(run, moves)
    game = json.loads((run.folder / "game.json").read_text())["games"][0]
    packed = zlib.compress(json.dumps({key: game[key] for key in ("name", "rules", "moves")}).encode())
    code = "1." + base64.urlsafe_b64encode(packed).decode().rstrip("=")
    with run.studio(1) as [socket]:
        key = ask(socket, {"open": {"source": {"link": {"code": code}}}})["key"]
        ask(socket, {"desk": {"key": key, "act": {"look": {}}}})


def guests(run: Run, count: int) -> None:
    """Each makes 40 moves in a game of their own."""
    with run.studio(count) as sockets:
        keys = [ask(socket, {"open": {"source": {"bundled": {"name": "go-9x9"}}}})["key"] for socket in sockets]
        acts: list[object] = [{"seat": {"seat": 1, "occupant": "person"}}] * count
        for _ in range(41):
            for index, (socket, key) in enumerate(zip(sockets, keys, strict=True)):
                look = ask(socket, {"desk": {"key": key, "act": acts[index]}})
                acts[index] = {"move": {"stamp": look["stamp"], "text": look["turn"]["choices"][0]["text"]}}


def lint(start: str, line: str, code: int) -> Callable[[Run, int], None]:
    return lambda run, lines: run.command("lint game.rules", start + "".join(map(line.format, range(lines))), code)


# The smaller size of each case, and what is run. Its last process is measured.
CASES: dict[str, tuple[int, Callable[[Run, int], None]]] = {
    "rules": (1000, lint(ROWS, "After placing, score 1{} points\n", 1)),
    "mistakes": (1000, lint(ROWS, "(9{},1) is locked\n", 1)),
    "draft": (
        60,
        lint("the board is 9 by 9. you take turns putting down a stone.\n", "if you get 5 in a row you win!\n", 0),
    ),
    "save": (1500, save),
    "replay": (1500, reopen("replay game.json --json")),
    "resume": (1500, reopen("resume game.json")),
    "link": (1500, link),
    "match": (3000, lambda run, games: run.command(f"match connect-four random random --games {games}")),
    "analyze": (100_000, lambda run, games: run.command(f"analyze tic-tac-toe --games {games}")),
    "guests": (4, guests),
}


def main() -> None:
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(CASES):
        raise SystemExit(f"{__doc__}\nThe cases are {', '.join(CASES)}.")
    print("case\tsize\tseconds\tMB\tten times: seconds\tMB")
    for name in sys.argv[2:] or CASES:
        (size, case), cells = CASES[name], []
        for factor in (1, 10):
            with tempfile.TemporaryDirectory() as folder:
                run = Run(Path(sys.argv[1]).resolve(), Path(folder))
                case(run, size * factor)
                cells += [f"{run.seconds:.2f}", f"{run.megabytes:.0f}"]
        print(name, size, *cells, sep="\t", flush=True)


if __name__ == "__main__":
    main()
