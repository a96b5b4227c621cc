"""The examples for students, each for a moment."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples"
ENGINE = [sys.executable, str(EXAMPLES / "engine.py"), "tic-tac-toe"]


def test_the_network_trains_and_plays():
    command = [sys.executable, EXAMPLES / "train.py", "--seconds", "0.5", "--games", "4"]
    said = subprocess.check_output(command, text=True)
    counts = re.fullmatch(r"Trained on [\d,]+ games\nAgainst easy: (\d) won, (\d) drawn, (\d) lost\n", said).groups()
    assert sum(map(int, counts)) == 4


def test_the_engine_plays_a_match():
    options = ["--games", "2", "--movetime", "20", "--seed", "1", "--json"]
    command = [sys.executable, "-m", "redscience", "match", "tic-tac-toe", "random", f"engine:{shlex.join(ENGINE)}"]
    played = subprocess.run([*command, *options], capture_output=True, text=True, check=True)
    # An engine that fails is reported there.
    assert played.stderr == ""
    assert json.loads(played.stdout)["games"] == 2


def test_the_engine_reads_positions_and_answers_queries():
    script = """position fen xx1/oox/xoo x
        query p1turn
        go movetime 10
        position startpos moves 9,9
        position fen xx1/oox/xoo x moves 3,3
        query result
        go"""
    said = subprocess.check_output(ENGINE, input=script, text=True).splitlines()
    assert said.pop(2).startswith("info string cannot play `9,9`")
    assert said == ["response true", "bestmove 3,3", "response p1win", "bestmove none"]
