"""The environments of version 1. `test_encoding.py` has what their observations hold."""

from functools import partial

import numpy as np
import pytest
import redscience
from pettingzoo.test import api_test, parallel_api_test, seed_test
from redscience.pettingzoo import env, parallel_env
from redscience.vector import VectorEnv

BOARD_AND_CARDS = """Played on squares (3,3); Unlimited pieces
Played with a deck of jack, queen and king
Each player is dealt 1 card
First 3-in-a-row wins"""
DECIDED = """Played on squares (3); Unlimited pieces
At the start, roll 1 die
After rolling 1 to 6, the player wins"""
TURNS_AND_ROUNDS = """Played on squares (3,3); Unlimited pieces
Phase 1: Stalemate after 2 turns
Phase 2: Simultaneous; Stalemate after 3 turns"""
KINDS = ["tic-tac-toe", "chess", "dark-hex", "chaos-connect-four", "pig", "kalah", "blackjack", "oh-hell", "war"]


# PettingZoo warns about any observation that is a dictionary, unless the game is one of its own.
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", [*KINDS, "peg-solitaire", "banqi", "dots-and-boxes", BOARD_AND_CARDS, DECIDED])
def test_pettingzoo_accepts_each_kind_of_game(name):
    game = redscience.parse(name) if "\n" in name else name
    api_test(env(game, version=1), num_cycles=30)
    seed_test(partial(env, game, version=1), num_cycles=20)


@pytest.mark.parametrize("name", ["three-player-rock-paper-scissors", "goofspiel", "war", TURNS_AND_ROUNDS])
def test_pettingzoo_accepts_the_parallel_form(name):
    game = redscience.parse(name) if "\n" in name else name
    parallel_api_test(parallel_env(game), num_cycles=30)


def test_it_has_the_arrays_of_the_vector_environment():
    one, many = env("checkers", version=1), VectorEnv("checkers", 1)
    one.reset()
    observations, masks, _ = many.reset()
    for _ in range(20):
        seen = one.last()[0]
        assert np.array_equal(seen["observation"], observations[0]) and np.array_equal(seen["action_mask"], masks[0])
        one.step(masks[0].argmax())
        observations, masks, *_ = many.step(masks.argmax(axis=1))


def test_an_illegal_action_is_not_taken_for_another_move():
    environment = env("nine-mens-morris", version=1)
    environment.reset()
    for move in ["1,1", "2,2", "1,4", "2,4", "1,7"]:
        environment.step(environment.unwrapped.moves.index(move))
    with pytest.raises(redscience.IllegalMove, match="`2,2`, is illegal"):
        environment.step(environment.unwrapped.moves.index("2,2"))


def test_a_round_is_one_step():
    environment = parallel_env("rock-paper-scissors")
    seen, _ = environment.reset()
    assert [it["action_mask"].tolist() for it in seen.values()] == [[1, 1, 1]] * 2
    with pytest.raises(redscience.IllegalMove, match="for player_1, there is no action None"):
        environment.step({"player_0": 2})
    rock, paper = map(environment.moves.index, ["rock@1", "paper@1"])
    _, rewards, ended, _, _ = environment.step({"player_0": rock, "player_1": paper})
    assert (rewards, all(ended.values()), environment.agents) == ({"player_0": -1, "player_1": 1}, True, [])
    with pytest.raises(RuntimeError, match="call reset"):
        environment.step({})


def rounds(game):
    """How many actions each agent has in each step, if the first takes its lowest and the other its highest."""
    environment = parallel_env(game)
    seen, _ = environment.reset(seed=1)
    while environment.agents:
        legal = [np.flatnonzero(it["action_mask"]) for it in seen.values()]
        yield tuple(map(len, legal))
        actions = {agent: it[-index] for index, (agent, it) in enumerate(zip(seen, legal, strict=True)) if len(it)}
        seen, *_ = environment.step(actions)


def test_cards_played_at_once_and_phases_of_turns():
    assert list(rounds("goofspiel")) == [(cards, cards) for cards in range(13, 0, -1)]
    assert list(rounds(redscience.parse(TURNS_AND_ROUNDS))) == [(9, 0), (0, 8), (7, 7), (5, 5), (3, 3)]


def test_pictures_are_pixels_of_one_size():
    environment = env("crazyhouse", "rgb_array", version=1)
    environment.reset()
    frames = [environment.render()]
    for move in ["5,2-5,4", "4,7-4,5", "5,4-4,5"]:
        environment.step(environment.unwrapped.moves.index(move))
        frames.append(environment.render())
    assert {(frame.shape, frame.dtype.name) for frame in frames} == {((*frames[0].shape[:2], 3), "uint8")}
    assert len({frame.tobytes() for frame in frames}) == 4


def test_what_a_version_lacks_is_refused():
    for make, why in [
        (partial(env, "hex", version=2), "version must be 0 or 1"),
        (partial(env, "hex", "rgb_array"), "render_mode must be"),
        (partial(parallel_env, "goofspiel", version=0), "only version 1"),
        (partial(parallel_env, "hex"), "no moves that are made at the same time"),
    ]:
        with pytest.raises(ValueError, match=why):
            make()
