from functools import partial

import pytest
import redscience
from pettingzoo.test import api_test, seed_test
from redscience.pettingzoo import env


def after(name, moves, seed=0):
    environment = env(name)
    environment.reset(seed=seed)
    for move in moves.split():
        environment.step(environment.unwrapped.moves.index(move))
    return environment


# PettingZoo warns about any observation that is a dictionary, unless the game is one of its own.
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", redscience.bundled_games())
def test_pettingzoo_accepts_every_game(name):
    api_test(env(name), num_cycles=100)
    seed_test(partial(env, name), num_cycles=50)


def test_planes_mask_and_rewards():
    environment = after("tic-tac-toe", "1,1 1,2 2,2 1,3")
    seen = environment.observe("player_0")
    assert environment.unwrapped.plane_names == ["black circle", "white circle", "plays black", "plays white", "board"]
    assert seen["observation"][0, 2].tolist() == [0, 1, 1, 0, 1]
    assert seen["action_mask"].tolist() == [0, 1, 1, 0, 0, 1, 0, 1, 1, 0]
    assert not environment.observe("player_1")["action_mask"].any()
    with pytest.raises(redscience.IllegalMove):
        environment.step(0)
    environment.step(8)
    assert environment.rewards == {"player_0": 1, "player_1": -1}


@pytest.mark.parametrize(
    ("name", "moves", "agent", "reward"),
    [
        ("connect-four", "1 2 1 2 1 2 1", "player_1", -1),
        ("connect-four", "1 2 1 2 1 2 3 2", "player_0", -1),
        ("three-player-notakto", "1,1 4,4 4,1 2,1 3,1", "player_2", 1),
    ],
)
def test_after_the_last_move_the_next_agent_is_selected(name, moves, agent, reward):
    environment = after(name, moves)
    assert (environment.agent_selection, *environment.last()[1:3]) == (agent, reward, True)
    dismissed = []
    for each in environment.agent_iter():
        dismissed.append(each)
        environment.step(None)
    assert sorted(dismissed) == environment.possible_agents


def test_observations_hold_only_what_the_seat_sees():
    one, other = (after("phantom-tic-tac-toe", move).observe("player_1") for move in ("1,1", "2,2"))
    assert all((one[part] == other[part]).all() for part in one)


def test_each_choice_of_promotion_is_an_action():
    game = redscience.parse(
        """Played on squares (2,3)
        Pawn: Black starts on a2; White starts on b2; Moves 1 step forward; Becomes Rook or Bishop on the far row
        Rook: Moves like a rook
        Bishop: Moves like a bishop"""
    )
    environment = after(game, "1,2-1,3=rook")
    mask = environment.observe("player_1")["action_mask"]
    legal = {move for move, is_legal in zip(environment.unwrapped.moves, mask, strict=True) if is_legal}
    assert legal == {"2,2-2,1=rook", "2,2-2,1=bishop"}


def test_a_swap_changes_the_color_plane():
    planes = after("hex-swap", "1,1 swap").observe("player_0")["observation"]
    assert planes[0, 0].tolist() == [1, 0, 0, 1, 1]


def test_chaos_plays_itself_from_the_seed():
    def gray(seed):
        environment = after("chaos-connect-four", "1 2 3 4 5 6", seed)
        assert environment.agents == ["player_0", "player_1"]
        return environment.observe("player_0")["observation"][..., 2]

    assert gray(1).sum() == 3
    assert (gray(1) == gray(1)).all()
    assert (gray(1) != gray(2)).any()


def test_the_reward_is_the_score_that_a_game_is_played_for():
    rules = """Played on squares (3); Unlimited pieces
After landing on (2), score 5 points
After placing, score 1 point
Played for points"""
    assert after(redscience.parse(rules), "1 2 3").rewards == {"player_0": 2.0, "player_1": 6.0}


def planes_by_name(environment):
    planes = environment.observe("player_0")["observation"]
    return {name: planes[..., index] for index, name in enumerate(environment.unwrapped.plane_names)}


def test_dice_are_rolled_from_the_seed_and_shown():
    def dice(seed):
        environment = after("backgammon", "", seed)
        assert (environment.agents, environment.agent_selection) == (["player_0", "player_1"], "player_0")
        planes = planes_by_name(environment)
        assert (planes["black circle"][11], planes["white circle"].sum()) == (5, 15)
        return int(planes["die 1"][0]), int(planes["die 2"][0])

    rolls = [dice(seed) for seed in range(8)]
    assert all(1 <= low <= high <= 6 for high, low in rolls)
    assert len(set(rolls)) > 1
    assert rolls == [dice(seed) for seed in range(8)]


def test_seeds_and_counters_are_numbers():
    planes = planes_by_name(after("kalah", "3,1"))
    assert (planes["seeds"][:, 0].tolist(), planes["seat 1 captures"][0, 0]) == ([4, 4, 0, 5, 5, 5], 1)
    savings = {int(planes_by_name(after("pig", "roll", seed))["seat 1 savings"][0]) for seed in range(40)}
    assert savings == {0, 2, 3, 4, 5, 6}
