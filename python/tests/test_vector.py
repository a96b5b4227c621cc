"""Many games at once."""

import multiprocessing
import os
import subprocess
import sys
import threading
import time

import numpy as np
import pytest
import redscience
from redscience.vector import VectorEnv

REWARDS = {"win": 1, "draw": 0, "loss": -1}


DECIDED = """Played on squares (3); Unlimited pieces
At the start, roll 1 die
After rolling 1 to 6, the player wins"""


def any_legal(masks, chance):
    return (masks * (1 + chance.random(masks.shape))).argmax(axis=1)


def run(envs, steps, seed=None):
    chance, results = np.random.default_rng(1), [envs.reset(seed)]
    for _ in range(steps):
        results.append(envs.step(any_legal(results[-1][1], chance)))
    return results


def as_bytes(results):
    return b"".join(array.tobytes() for result in results for array in result)


WITHOUT_LUCK = ["connect-four", "chess", "checkers", "hex-swap", "amazons", "kalah", "nogo", "go-9x9", "dark-hex"]


@pytest.mark.parametrize("name", [*WITHOUT_LUCK, "rock-paper-scissors", "three-player-notakto", "yavalath", "tapatan"])
def test_the_arrays_are_those_of_the_same_games_played_one_by_one(name):
    envs, chance = VectorEnv(name, 3), np.random.default_rng(1)
    encoding, states = envs.encoding, [envs.encoding.game.start() for _ in range(3)]
    observations, masks, seats = envs.reset()
    for _ in range(150):
        for index, state in enumerate(states):
            assert all(map(np.array_equal, (observations[index], masks[index]), encoding.observe(state)))
            assert seats[index] == state.seat
        actions = any_legal(masks, chance)
        observations, masks, seats, rewards, done = envs.step(actions)
        for index, state in enumerate(states):
            state.play(encoding.moves[actions[index]])
            assert done[index] == (state.outcome is not None)
            assert rewards[index].tolist() == [REWARDS[it] for it in state.outcome or ["draw"] * state.game.seats]
            states[index] = state.game.start() if state.outcome else state


@pytest.mark.parametrize("name", ["chaos-connect-four", "ludo", "pig", "hearts", "blackjack", "concentration"])
def test_luck_is_played_inside(name):
    envs = VectorEnv(name, 2, seed=1)
    for observations, masks, seats, *_ in run(envs, 12):
        assert (observations.shape, masks.any(axis=1).tolist()) == ((2, *envs.encoding.shape), [True, True])
        assert set(seats) <= set(range(1, envs.encoding.game.seats + 1)) - {envs.encoding.game.chaos_seat}


@pytest.mark.parametrize("name", ["backgammon", "leduc-poker", "chaos-connect-four"])
def test_a_seed_repeats_on_any_number_of_threads(name):
    def played(seed, threads, again=None):
        return as_bytes(run(VectorEnv(name, 101, seed, threads=threads), 20, again))

    assert played(1, 1) == played(1, 2) == played(1, 3) == played(2, None, again=1) != played(2, 1)


def test_a_part_of_an_array_outlives_later_steps():
    envs = VectorEnv("tic-tac-toe", 4096)
    parts = [array[1].ravel()[:9] for array in envs.reset()[:2]]
    before = [part.tolist() for part in parts]
    for action in range(4):
        envs.step([action] * 4096)
    assert [part.tolist() for part in parts] == before


def test_a_hidden_card_does_not_show():
    observations, _, _ = VectorEnv("kuhn-poker", 200, seed=1).reset()
    assert len(np.unique(observations, axis=0)) == 3


def test_rewards_are_scores_where_a_game_is_played_for_them():
    results = run(VectorEnv("kuhn-poker", 50, seed=1), 6)[1:]
    assert {tuple(row) for *_, rewards, done in results for row in rewards[done]} == {
        (1, -1),
        (-1, 1),
        (2, -2),
        (-2, 2),
    }


def test_a_game_that_luck_decides_takes_one_idle_step():
    envs = VectorEnv(redscience.parse(DECIDED), 4, seed=1)
    *_, (_, masks, seats, rewards, done) = run(envs, 1)
    assert (masks.sum(axis=1).tolist(), seats.tolist(), done.all()) == ([1] * 4, [1] * 4, True)
    assert rewards.tolist() == [[1, -1]] * 4


def test_bad_actions_change_nothing():
    envs = VectorEnv("tic-tac-toe", 2)
    with pytest.raises(RuntimeError, match="call reset"):
        envs.step([0, 0])
    envs.reset()
    envs.step([0, 1])
    for actions, error, why in [
        ([2, 1], redscience.IllegalMove, "in game 1, action 1, `2,1`, is illegal"),
        ([2, -1], redscience.IllegalMove, "there is no action -1"),
        ([9, 2], redscience.IllegalMove, "the actions are 0 to 8"),
        ([2], ValueError, r"the shape \(2,\)"),
        ([2.0, 3.0], TypeError, "must be integers"),
    ]:
        with pytest.raises(error, match=why):
            envs.step(actions)
    assert envs.step(np.array([2, 0, 2, 0], np.uint8)[::2])[1].sum() == 14


@pytest.mark.parametrize("options", [{"count": 0}, {"count": 10**9}, {"threads": 0}, {"seed": -1}])
def test_bad_options_are_refused(options):
    with pytest.raises(ValueError, match=f"{next(iter(options))} must be"):
        VectorEnv("hex", **{"count": 2, **options})


def test_other_threads_run_during_a_step():
    envs, ticks, interval = VectorEnv("go-19x19", 2048, threads=1), [], sys.getswitchinterval()
    envs.reset()
    stepping = threading.Thread(target=lambda: (ticks.clear(), envs.step([0] * 2048), ticks.append("end")))
    # Python then never takes the GIL away, so this thread only runs if the other gives it up.
    sys.setswitchinterval(100)
    try:
        stepping.start()
        while stepping.is_alive():
            ticks.append("tick")
            time.sleep(0.0001)
    finally:
        sys.setswitchinterval(interval)
    assert ticks.index("end") > 0


@pytest.mark.skipif(os.name != "posix", reason="forks")
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_forked_process_gets_threads_of_its_own():
    envs = VectorEnv("hex", 64, threads=2)
    envs.reset()
    child = multiprocessing.get_context("fork").Process(target=run, args=(envs, 2), daemon=True)
    child.start()
    child.join(30)
    assert child.exitcode == 0


def test_the_rest_of_the_package_needs_no_numpy():
    script = """import sys; sys.modules["numpy"] = None
import redscience; print(len(redscience.load("hex").symmetries())); import redscience.vector"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (ran.stdout, "redscience.vector needs NumPy" in ran.stderr) == ("2\n", True)
