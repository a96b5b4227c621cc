import copy
import doctest
import pickle
import random
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
import redscience

ROOT = Path(__file__).parents[2]
GAMES = redscience.bundled_games()


def after(name, moves):
    state = redscience.load(name).start()
    for move in moves.split():
        state.play(move)
    return state


def test_a_game_is_played_to_its_outcome():
    state = after("tic-tac-toe", "1,1 1,2 2,2 1,3")
    assert (state.seat, state.outcome) == (1, None)
    assert state.legal_moves() == ["2,1", "3,1", "3,2", "2,3", "3,3"]
    assert state.pieces()["1,2"] == "white circle"
    state.play("3,3")
    assert (state.seat, state.outcome, state.legal_moves()) == (None, ("win", "loss"), [])


def test_a_move_may_be_written_as_at_the_prompt():
    state = redscience.load("morris").start()
    for move in ["a1", "a7", "d1", "d7", "g1 x d7"]:
        state.play(move)
    assert state.moves == ["1,1", "1,7", "4,1", "4,7", "7,1", "x4,7"]


def test_an_illegal_move_says_why_and_changes_nothing():
    state = redscience.load("tic-tac-toe").start()
    move = state.legal_moves()[0]
    state.play(move)
    with pytest.raises(redscience.IllegalMove, match=r"\(1,1\) is occupied"):
        state.play(move)
    with pytest.raises(redscience.IllegalMove, match="not a move"):
        state.play("\ud800")
    assert state.moves == ["1,1"]


def test_a_game_starts_from_a_position():
    game = redscience.load("tic-tac-toe")
    state = game.start(position="xx1/oo1/3 x 0 3")
    assert state.reserves == {"black circle": 3, "white circle": 2}
    assert redscience.solve(state).best == "3,3"
    state.play("1,1")
    assert (state.position, state.moves) == ("xx1/oo1/x2 o 0 3", ["1,1"])
    assert state != after("tic-tac-toe", "1,1")
    for same in (pickle.loads(pickle.dumps(state)), state.copy()):
        assert (same, same.position) == (state, state.position)
    with pytest.raises(redscience.IllegalPosition, match="it has 2 rows"):
        game.start("3/3")


def test_reserves_keep_their_secrets():
    assert after("connect-four", "").view(1).reserves == {"black circle": "unlimited", "white circle": "unlimited"}
    assert after("phantom-tic-tac-toe", "2,2").view(2).reserves == {"black circle": None, "white circle": 4}


def test_copies_go_their_own_way():
    state = after("connect-four", "4")
    for again in (state.copy(), copy.copy(state), copy.deepcopy(state)):
        assert again == state
        again.play("4")
        assert (len(again.pieces()), len(state.pieces())) == (2, 1)


def test_files_load_by_path(tmp_path):
    path = tmp_path / "my-game.rules"
    path.write_text(redscience.load("tictactoe").text, encoding="utf-16")
    assert redscience.load(path).title == "My-Game"
    with pytest.raises(FileNotFoundError, match="did you mean `reversi`"):
        redscience.load("reversy")
    with pytest.raises(FileNotFoundError):
        redscience.load(tmp_path / "gone.rules")


def test_errors_carry_their_diagnostics():
    text = "d4 is locked\nPlayed on hash (3,3)\n5 of each color start in reserve"
    with pytest.raises(redscience.RulesError, match="off-board") as raised:
        redscience.parse(text)
    [diagnostic] = raised.value.diagnostics
    assert (diagnostic.line, diagnostic.column, diagnostic.severity) == (1, 1, "error")
    assert redscience.lint(text) == [diagnostic]
    assert pickle.loads(pickle.dumps(raised.value)).diagnostics == [diagnostic]


def test_a_draft_is_read_and_keeps_its_reading():
    draft = "the board is 10 by 10\n2 players\nyou take turns putting your piece down\nif you get 5 in a row you win!"
    game = redscience.parse(draft)
    assert game.reading == game.text and "Played on squares (10,10)" in game.text
    assert [warning.code for warning in game.warnings] == ["draft"]
    assert pickle.loads(pickle.dumps(game)) == game
    assert redscience.parse(game.text).reading is None


def test_a_view_holds_no_secret_and_a_bot_uses_only_that():
    one, other = after("phantom-tic-tac-toe", "1,1"), after("phantom-tic-tac-toe", "2,2")
    assert one.view(2).pieces() == {}
    assert one.view(2).svg() == other.view(2).svg()
    assert len({redscience.Bot("mcts:200", seed=1).choose(seen) for seen in (one, other, one.view(2))}) == 1


def test_bots_take_a_win_and_refuse_nonsense():
    state = after("tic-tac-toe", "1,1 1,2 2,2 1,3")
    assert redscience.Bot("hard", seed=1).choose(state) == "3,3"
    with pytest.raises(ValueError, match="clever"):
        redscience.Bot("clever")
    state.play("3,3")
    with pytest.raises(ValueError, match="over"):
        redscience.Bot("random").choose(state)


def test_solve():
    solution = redscience.solve(after("tic-tac-toe", "1,1"), all_moves=True)
    assert (solution.value, solution.best) == ("draw", "2,2")
    assert sorted(solution.values.values()) == ["draw"] + ["loss"] * 7
    assert redscience.solve(redscience.load("go-9x9"), seconds=0.05).value == "unknown"
    with pytest.raises(ValueError, match="hidden"):
        redscience.solve(redscience.load("dark-hex"))


def test_dice_and_counts():
    state = after("backgammon", "roll:1 roll:3 17-20")
    assert (state.game.seats, state.game.chance_seat, state.game.start().seat) == (2, 3, 3)
    assert (state.dice, state.counts["17"], state.view(2).counts["20"]) == ((3, 1), 2, 1)
    assert state.occupants().count(("19", "black circle")) == 5
    assert after("kalah", "3,1").view(1).tallies()["seat 1 captures"] == 1


def test_a_game_of_chance_has_an_expected_result_and_a_share_of_luck():
    game = redscience.parse("Each turn starts with a roll of 1 coin; After rolling 1, the player wins")
    solution = redscience.solve(game, all_moves=True)
    assert (solution.expected, solution.expected_after["roll:1"]) == (pytest.approx(2 / 3, abs=1e-6), 1)
    report = redscience.analyze(game, games=100, seed=1)
    assert (report.luck, report.expected) == (1, solution.expected)
    with pytest.raises(ValueError, match="memory"):
        redscience.solve(redscience.load("backgammon"), memory=1)


def test_reports_and_solutions_pickle():
    game = redscience.load("hexapawn")
    report = redscience.analyze(game, games=500, seed=1)
    assert (report.games, sum(report.wins), report.value) == (500, 500, "loss")
    assert "Findings" in str(report)
    for result in (report, redscience.solve(game)):
        assert pickle.loads(pickle.dumps(result)) == result


def pieces_drawn(state):
    """Discs, chess symbols, lines between dots and the boxes that they close."""
    picture = ElementTree.fromstring(state._repr_svg_())
    marks = ["circle[@stroke='#222']", "text[@font-size='40'][@fill='#222']"]
    if any(piece.endswith(" line") for piece in state.pieces().values()):
        marks = ["path[@stroke-width='6']", "text[@font-size='24']"]
    return sum(len(picture.findall("{*}" + mark)) for mark in marks)


@pytest.mark.parametrize("name", GAMES)
def test_every_game_plays_pickles_and_draws(name):
    game, chance = redscience.load(name), random.Random(1)
    state, actions = game.start(), game.all_moves()
    assert len(set(actions)) == len(actions)
    while state.outcome is None:
        legal = state.legal_moves()
        assert len(set(legal)) == len(legal)
        state.play(chance.choice(legal))
    again = pickle.loads(pickle.dumps(state))
    assert (again, again.game.title) == (state, game.title)
    assert (again.pieces(), again.outcome) == (state.pieces(), state.outcome)
    assert (again.counts, again.dice) == (state.counts, state.dice)
    if state.view(1).tallies():
        # Seeds, reserves and finished pieces are drawn too, and a high stack is not drawn in full.
        assert pieces_drawn(state) >= len(state.pieces())
        return
    # Reserves are drawn too, where captives can come back.
    in_reserve = len(state.reserves) if name in ("crazyhouse", "minishogi", "shogi") else 0
    assert pieces_drawn(state) == len(state.pieces()) + in_reserve


def test_the_docstring_example():
    assert doctest.testmod(redscience) == (0, 4)


@pytest.mark.parametrize(
    "page", ["README.md", "docs/python.md", "docs/environments.md", "docs/bots.md", "docs/comparing.md"]
)
def test_the_python_blocks_of_the_manual(page):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    assert blocks
    exec("\n".join(blocks), {})


def test_rules_change_a_game():
    game = redscience.load("tic-tac-toe", rules=["Played on hash (4,4)"])
    assert len(game.start().legal_moves()) == 16
    assert game.title == redscience.load("tic-tac-toe").title
    assert pickle.loads(pickle.dumps(game)) == game
    with pytest.raises(redscience.RulesError, match="no piece called `Queens`"):
        redscience.load("checkers", rules=["Without Queens"])


def test_a_file_may_be_like_one_beside_it(tmp_path):
    (tmp_path / "base.rules").write_text("Like tic-tac-toe\nPlayed on hash (4,4)\n")
    (tmp_path / "child.rules").write_text('Like "base.rules"\nRow 1 is locked\n')
    game = pickle.loads(pickle.dumps(redscience.load(tmp_path / "child.rules")))
    assert len(game.start().legal_moves()) == 12
    with pytest.raises(redscience.RulesError, match="no folder"):
        redscience.parse('Like "base.rules"')


def test_counters_scores_and_who_is_out():
    rules = """Played on squares (3,3); 3-Player; Unlimited pieces
After placing, gain 2 coins
After landing on a1, the player is out
Played for coins"""
    state = redscience.parse(rules).start()
    state.play("c3")
    state.play("a1")
    for known in (state, state.view(3)):
        assert (known.counters, known.scores, known.out) == ({"coins": (2, 2, 0)}, (2.0, 2.0, 0.0), [2])
    plain = redscience.load("tic-tac-toe").start()
    assert (plain.counters, plain.scores, plain.out) == ({}, None, [])
