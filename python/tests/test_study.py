"""Evaluations, undo, hashes, records and symmetries."""

import errno
import json
import pickle
import random
import subprocess
import sys
from pathlib import Path

import pytest
from redscience import RecordedGame, evaluate, load, read_record, write_record

RECORDS = Path(__file__).parents[2] / "tests/records"


def after(name, moves, position=None):
    state = load(name).start(position)
    for move in moves.split():
        state.play(move)
    return state


def at_random(name, length, seed=1):
    state, chance = load(name).start(), random.Random(seed)
    while state.outcome is None and len(state.moves) < length:
        state.play(chance.choice(state.legal_moves()))
    return state


def command(*arguments, keys=None):
    return subprocess.check_output([sys.executable, "-m", "redscience", *arguments], input=keys, encoding="utf-8")


def test_an_evaluation_says_what_the_command_does():
    moves = "1,1 1,2 2,1 2,2"
    ours = evaluate(after("tic-tac-toe", moves), seed=1)
    theirs = json.loads(command("eval", "tic-tac-toe", *moves.split(), "--json", "--seed", "1"))
    assert (ours.seat, ours.value, ours.exact, ours.best, ours.line) == (1, 1, "win", "3,1", theirs["line"])
    assert {it.move: (it.value, it.exact) for it in ours.moves} == {
        it["move"]: (it["value"], it["exact"]) for it in theirs["moves"]
    }
    assert pickle.loads(pickle.dumps(ours)) == ours


def test_an_evaluation_of_a_view_has_scores():
    found = evaluate(after("kuhn-poker", "deal:jack deal:king bet").view(2), seconds=0.3, seed=1)
    assert (found.seat, found.best) == (2, "call")
    assert [it.score for it in found.moves] == pytest.approx([2, -1])


@pytest.mark.parametrize(
    ("position", "seconds", "why"),
    [
        (lambda: after("tic-tac-toe", "1,1 1,2 2,1 2,2 3,1"), 1, "the game is over"),
        (lambda: after("backgammon", ""), 1, "Chance moves next"),
        (lambda: after("chaos-connect-four", "1 2"), 1, "Chaos moves next"),
        (lambda: after("phantom-tic-tac-toe", "").view(2), 1, "another seat is to move"),
        (lambda: after("hex", ""), 0, "seconds must be"),
        (lambda: after("hex", ""), float("inf"), "seconds must be"),
    ],
)
def test_what_cannot_be_evaluated_is_refused(position, seconds, why):
    with pytest.raises(ValueError, match=why):
        evaluate(position(), seconds)


@pytest.mark.parametrize("name", ["chess", "go-9x9", "backgammon", "hearts", "dark-hex", "amazons", "banqi"])
def test_undo_gives_back_each_earlier_position(name):
    state, chance, earlier = load(name).start(), random.Random(1), []
    for _ in range(200):
        if earlier and (state.outcome or chance.random() < 0.35):
            before, move = earlier.pop()
            assert state.undo() == move
            assert (state, state.position, state.legal_moves()) == (before, before.position, before.legal_moves())
            assert state.view(1).moves_seen() == before.view(1).moves_seen()
        else:
            earlier.append((state.copy(), chance.choice(state.legal_moves())))
            state.play(earlier[-1][1])
    assert len(state.moves) > 32 or name == "dark-hex"


def test_undo_goes_back_to_a_given_position_and_no_further():
    state = after("tic-tac-toe", "3,3", "xx1/oo1/3 x")
    listed = state.copy().legal_moves()
    assert (state.outcome, listed, state.undo(), state.outcome) == (("win", "loss"), [], "3,3", None)
    with pytest.raises(ValueError, match="no move to undo"):
        state.undo()
    assert state == after("tic-tac-toe", "", "xx1/oo1/3 x")


def test_undo_keeps_what_can_be_repeated():
    state = after("chess", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 e5")
    state.undo()
    state.play("Ng8")
    assert state.outcome == ("draw", "draw")


def test_equal_states_have_equal_hashes():
    one, transposed = after("tic-tac-toe", "1,1 2,2 3,3"), after("tic-tac-toe", "3,3 2,2 1,1")
    assert len({one, one.copy(), pickle.loads(pickle.dumps(one)), after("tic-tac-toe", "a1 b2 c3")}) == 1
    assert (one != transposed, hash(one) != hash(transposed), one.position == transposed.position) == (True,) * 3


def test_a_record_is_read_back_and_replayed_by_the_command(tmp_path):
    path, late = tmp_path / "games.json", after("chess", "Ke2", "4k3/p7/8/8/8/8/8/4K3 w - - 0 1")
    states = [at_random(name, 60) for name in ["hex-swap", "backgammon", "hearts", "chaos-connect-four"]]
    write_record(path, [*states, RecordedGame(late, ["Ada", "Bo"], "late")])
    games = read_record(path)
    for number, (game, state) in enumerate(zip(games, [*states, late], strict=True), 1):
        read = game.state
        assert (read.game.title, read.moves, read.position) == (state.game.title, state.moves, state.position)
        replayed = command("replay", path, "--game", str(number), "--json").splitlines()[-1]
        assert json.loads(replayed)["position"] == state.position
    assert (games[0].players, games[-1]) == (("Player 1", "Player 2"), RecordedGame(late, ("Ada", "Bo"), "late"))
    write_record(tmp_path / "again.json", games)
    assert (tmp_path / "again.json").read_bytes() == path.read_bytes()


def test_the_commands_records_are_read(tmp_path):
    path = tmp_path / "game.json"
    command("tic-tac-toe", "--in-order", "--save", path, keys="1,1\n1,2\n2,2\n1,3\n3,3\n")
    [game] = read_record(path)
    assert (len(game.state.moves), game.state.outcome, game.forfeit) == (5, ("win", "loss"), None)
    for old in RECORDS.glob("*.json"):
        saved = json.loads(old.read_text(encoding="utf-8"))["games"]
        assert [(game.state.moves, game.players) for game in read_record(old)] == [
            (it["moves"], tuple(it["players"][number - 1]["name"] for number in it["seats"])) for it in saved
        ]


def test_bad_records_are_refused(tmp_path):
    path, state = tmp_path / "game.json", after("tic-tac-toe", "1,1 2,2")
    write_record(path, state)
    text = path.read_text()
    damaged = {"cut short": text[:200], "checksum": text.replace('"2,2"', '"3,3"'), "not a record": "[]"}
    for why, text in {**damaged, "too large": " " * (17 << 20)}.items():
        path.write_text(text)
        with pytest.raises(ValueError, match=why):
            read_record(path)
    path.unlink()
    for why, games in {
        "no game": [],
        "names 1 player, but": RecordedGame(state, ["Ada"]),
        "a forfeit is": RecordedGame(state, forfeit="bored"),
        "no player is to move": RecordedGame(at_random("tic-tac-toe", 9), forfeit="late"),
    }.items():
        with pytest.raises(ValueError, match=why):
            write_record(path, games)
    assert not path.exists()


def test_a_record_is_replaced_whole_or_not_at_all(tmp_path, monkeypatch):
    path, link = tmp_path / "game.json", tmp_path / "link.json"
    write_record(path, after("tic-tac-toe", "1,1"))
    path.chmod(0o600)
    link.symlink_to(path)
    write_record(link, after("tic-tac-toe", "2,2"))
    assert link.is_symlink()
    assert sys.platform == "win32" or path.stat().st_mode & 0o777 == 0o600

    def fill_the_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", fill_the_disk)
    with pytest.raises(OSError, match=r"No space left.*game\.json"):
        write_record(path, after("tic-tac-toe", "3,3"))
    assert read_record(path)[0].state.moves == ["2,2"]
    assert sorted(tmp_path.iterdir()) == [path, link]


def test_how_many_symmetries_games_have():
    counts = {"tic-tac-toe": 8, "connect-four": 2, "hex": 2, "reversi": 4, "chess": 1, "qubic": 48, "kalah": 1}
    assert {name: len(load(name).symmetries()) for name in counts} == counts
    same, mirror = load("connect-four").symmetries()
    assert all(spot == image for spot, image in same.spots.items())
    assert (mirror.spots["1,2"], mirror.moves["3"]) == ("7,2", "5")


@pytest.mark.parametrize(
    "name", ["hex-swap", "cram", "score-four", "dots-and-boxes", "nine-mens-morris", "ultimate-tic-tac-toe", "amazons"]
)
def test_a_symmetry_takes_a_game_to_a_game(name):
    state = at_random(name, 60)
    _, *others = state.game.symmetries()
    assert others
    for symmetry in others:
        image = state.game.start()
        for move in state.moves:
            image.play(symmetry.moves[move])
        assert image.pieces() == {symmetry.spots[spot]: piece for spot, piece in state.pieces().items()}
        assert set(image.legal_moves()) == {symmetry.moves[move] for move in state.legal_moves()}
        assert image.outcome == state.outcome
