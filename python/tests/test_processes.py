"""The installed command, Ctrl-C, threads and the sweep."""

import os
import signal
import subprocess
import sys
import threading
import time
import urllib.request
from pathlib import Path

import pytest
import redscience

COMMAND = str(Path(sys.executable).with_name("redscience"))
SWEEP = [sys.executable, str(Path(__file__).parents[2] / "examples/sweep.py"), "--sizes", "3", "--rows", "2", "3"]

posix_only = pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")


def test_the_command_plays_from_any_folder(tmp_path):
    moves = "1,1\n1,2\n2,2\n1,3\n3,3\n"
    played = subprocess.check_output(
        [COMMAND, "tic-tac-toe", "--in-order"], input=moves, encoding="utf-8", cwd=tmp_path
    )
    assert "Victory: Player 1" in played
    assert subprocess.run([COMMAND, "moves", "tic-tac-toe", "9,9"], capture_output=True).returncode == 1


def test_the_command_and_the_module_draw_the_same_picture():
    state = redscience.load("hex").start()
    state.play("3,4")
    assert subprocess.check_output([COMMAND, "moves", "hex", "3,4", "--svg"], encoding="utf-8") == state.svg() + "\n"


@posix_only
def test_the_command_has_the_studio_in_it(tmp_path):
    arguments = [COMMAND, "studio", "--no-open", "--port", "0"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, cwd=tmp_path) as studio:
        try:
            address = next(line for line in studio.stdout if line.startswith("http://"))
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address.split("#")[0]) as page:
                assert b"main.js" in page.read()
        finally:
            studio.send_signal(signal.SIGINT)
    assert studio.returncode == 0


def interrupt(arguments, ready):
    """Send Ctrl-C to a program soon after it has printed `ready`, and return its exit code and what else it said."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(arguments, text=True, **pipes) as process:
        try:
            assert any(ready in line for line in process.stdout)
            time.sleep(0.3)
            process.send_signal(signal.SIGINT)
            return process.wait(timeout=30), process.stdout.read()
        finally:
            process.kill()


@posix_only
@pytest.mark.parametrize("players", [[], ["--player", "mcts:100000000", "--in-order"]])
def test_ctrl_c_ends_the_command(players):
    code, output = interrupt([COMMAND, "go-9x9", *players], "Players:")
    assert code in (-signal.SIGINT, 130)
    assert "Traceback" not in output


@posix_only
@pytest.mark.parametrize(
    "call",
    [
        "solve(game)",
        "analyze(game, games=10**9)",
        "Bot('mcts:100000000').choose(game.start())",
        "match(game, [Bot('random'), 'random'], 10**9)",
    ],
)
def test_ctrl_c_interrupts_a_long_call(call):
    script = f"from redscience import *; game = load('go-9x9'); print('ready', flush=True); {call}"
    assert "KeyboardInterrupt" in interrupt([sys.executable, "-c", script], "ready")[1]


def test_other_threads_run_during_a_long_call():
    solving = threading.Thread(target=redscience.solve, args=[redscience.load("go-9x9")], kwargs={"seconds": 1})
    solving.start()
    turns = 0
    while solving.is_alive():
        turns += 1
        time.sleep(0.01)
    assert turns > 5


def test_the_sweep_runs_on_local_processes():
    text = subprocess.check_output(SWEEP, text=True)
    assert [line.split()[-1] for line in text.splitlines() if "±" in line] == ["win", "draw"]
    assert "The fairest is `Played on squares (3,3); First 3-same-color-in-a-row wins`" in text


@pytest.mark.skipif("REDSCIENCE_RAY" not in os.environ, reason="set REDSCIENCE_RAY to a Ray cluster's address")
def test_the_sweep_gives_the_same_table_on_ray():
    assert subprocess.check_output([*SWEEP, "--ray", os.environ["REDSCIENCE_RAY"]]) == subprocess.check_output(SWEEP)
