import pickle
import random
import threading

import pytest
import redscience

TIC_TAC_TOE = redscience.load("tic-tac-toe")


def first(view):
    return view.legal_moves()[0]


def test_an_agent_plays_on_the_callers_thread_and_a_seed_repeats():
    def play():
        dice, threads = random.Random(1), set()

        def agent(view):
            threads.add(threading.get_ident())
            return dice.choice(view.legal_moves())

        standings = redscience.match(TIC_TAC_TOE, [agent, "mcts:200"], 20, seed=1, keep=True)
        assert threads == {threading.get_ident()}
        return standings

    standings = play()
    assert standings == play() == pickle.loads(pickle.dumps(standings))
    assert standings.bots == ["agent", "mcts:200"]
    assert standings.wins[1] > 12
    assert [game["bots"][0] for game in standings.played[:2]] == standings.bots


def test_a_league_has_every_pair_and_starts_from_the_openings():
    agents = [first, redscience.Bot("random", seed=1), "easy"]
    standings = redscience.match(TIC_TAC_TOE, agents, 4, openings=["b2", "a1 b2"], seed=1, keep=True)
    assert [pair["games"] for pair in standings.details["pairs"]] == [4, 4, 4]
    assert {tuple(game["moves"][: game["opening"]]) for game in standings.played} == {("2,2",), ("1,1", "2,2")}
    assert "Wins by seat" in str(standings)


def test_an_agent_sees_no_secret():
    def agent(view):
        assert view.cards["hands"][2 - view.seat] == [None]
        return first(view)

    assert redscience.match(redscience.load("kuhn-poker"), [agent, "random"], 6).games == 6


@pytest.mark.parametrize(
    ("agent", "error", "words"),
    [
        (lambda view: "4,4", redscience.IllegalMove, "off the board"),
        (lambda view: 4, TypeError, "must return a move"),
        (lambda view: 1 / 0, ZeroDivisionError, "division"),
        ("meduim", ValueError, "did you mean"),
        (3, TypeError, "not int"),
    ],
)
def test_a_faulty_agent_ends_the_match(agent, error, words):
    with pytest.raises(error, match=words):
        redscience.match(TIC_TAC_TOE, [agent, "random"])


def test_variants_are_compared_as_games_or_as_reports():
    game = redscience.parse("Played on squares (2); Unlimited black and white start in reserve; Most pieces wins")
    variants = redscience.variants(game, "Played on squares ({3, 4})")
    comparison = redscience.compare(variants, 100, seed=1)
    assert comparison.may_be_fairest == [comparison.fairest] == ["Played on squares (4)"]
    assert redscience.compare(comparison.reports) == comparison
    assert (
        pickle.loads(pickle.dumps(variants))["Played on squares (4)"].spots == variants["Played on squares (4)"].spots
    )
    assert list(redscience.compare([game, game], 20).reports) == [game.title, f"{game.title} (2)"]
    with pytest.raises(ValueError, match="cannot be played"):
        redscience.variants(game, "Played on squares ({0, 1})")
