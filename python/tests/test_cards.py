import pickle
import random

import pytest
import redscience
from redscience.pettingzoo import env

HIDDEN = ["kuhn-poker", "leduc-poker", "limit-holdem", "hearts", "whist", "spades", "oh-hell", "crazy-eights"]
TRICKS = """3-Player; Played with a deck of 1 to 4 in 2 suits; Each player is dealt 2 cards
Cards are played in tricks; Must follow suit"""


def after(game, moves):
    state = (redscience.load(game) if isinstance(game, str) else game).start()
    for move in moves:
        state.play(move)
    return state


def observed(state, seat):
    environment = env(state.game).unwrapped
    environment.reset(seed=0)
    environment._position = state
    return environment.observe(f"player_{seat - 1}"), environment.plane_names


def planes(state, seat):
    seen, names = observed(state, seat)
    return {name: seen["observation"][..., index].tolist() for index, name in enumerate(names)}


def everything(state, seat):
    """All that Python tells a seat."""
    view = state.view(seat)
    names = [name for name in dir(view) if not name.startswith("_")]
    told = {name: part() if callable(part := getattr(view, name)) else part for name in names}
    return told, str(view), {part: array.tolist() for part, array in observed(state, seat)[0].items()}


def test_a_state_shows_every_card_and_a_view_what_its_seat_has_seen():
    state = after("kuhn-poker", ["deal:king", "deal:jack", "bet"])
    assert (state.game.deck, state.cards["hands"]) == (("jack", "queen", "king"), [["king"], ["jack"]])
    assert (state.view(2).cards["hands"], state.view(2).cards["pot"]) == ([[None], ["jack"]], 3)
    assert state.view(2).moves_seen() == [(3, "deal:?"), (3, "deal:jack"), (1, "bet")]
    assert set(state.cards) == set(redscience.Cards.__annotations__)
    assert redscience.load("hex").start().cards is None


@pytest.mark.parametrize("name", HIDDEN)
def test_deals_that_look_the_same_give_the_same_views_observations_and_moves(name):
    game, luck = redscience.load(name), random.Random(1)
    state = game.start()
    while state.seat in (game.chance_seat, 1):
        state.play(luck.choice([move for move in state.legal_moves() if move != "fold"]))
    seat, moves, twins = state.seat, state.moves, 0
    told = "".join(f" {move} " for _, move in state.view(seat).moves_seen()).replace(":", " ")
    unseen = [card for card in game.deck if f" {card} " not in told]
    for _ in range(30):
        one, other = luck.sample(unseen, 2)
        exchange = {one: other, other: one, f"deal:{one}": f"deal:{other}", f"deal:{other}": f"deal:{one}"}
        twin = after(game, [exchange.get(move, move) for move in moves])
        if twin.cards != state.cards and twins < 2:
            assert everything(twin, seat) == everything(state, seat)
            for bot in ("easy", "hard:5000"):
                assert len({redscience.Bot(bot, seed=1).choose(each) for each in (state, twin)}) == 1
            twins += 1
    assert twins


def test_a_card_played_at_once_is_not_seen_before_the_others():
    one, other = (after("goofspiel", ["deal:5-diamonds", bid]) for bid in ("ace-spades", "king-spades"))
    assert everything(one, 2) == everything(other, 2)
    assert everything(one, 1) != everything(other, 1)


def test_an_observation_holds_the_hand_the_plays_and_the_voids():
    deal = [f"deal:{card}" for card in ("1-spades", "1-hearts", "2-spades", "4-spades", "2-hearts", "3-hearts")]
    seen = planes(after(redscience.parse(TRICKS), [*deal, "1-spades", "1-hearts"]), 3)
    assert (seen["seat 3 holds"], seen["seat 1 holds"]) == ([0, 1, 0, 0, 0, 0, 1, 0], [0] * 8)
    assert (seen["seat 1 has played"][0], seen["seat 2 has played"][4]) == (1, 2)
    assert seen["seat 2 lacks"] == [1, 1, 1, 1, 0, 0, 0, 0]
    assert (seen["is seat 3"][0], seen["seat 2 cards"][0]) == (1, 1)


def test_an_observation_holds_the_bets_in_their_order():
    def bets(*moves):
        seen = planes(after("leduc-poker", ["deal:king-spades", "deal:jack-spades", *moves]), 1)
        return [seen[f"bet {place}"][0] for place in (1, 2, 3)]

    assert (bets("bet", "call"), bets("check", "bet", "call")) == ([2, 4, 0], [1, 2, 4])


def test_a_game_with_a_board_and_a_deck_has_planes_for_both():
    environment = env(redscience.parse(f"Played on squares (2,2); Unlimited pieces\n{TRICKS}"))
    environment.reset(seed=1)
    seen = environment.last()[0]
    assert (seen["observation"].shape[:2], len(seen["cards"])) == ((2, 2), 8)
    assert environment.observation_space("player_0").contains(seen)


def test_pieces_that_were_turned_back_are_remembered():
    state = redscience.load("concentration").start()
    for flip, piece in (("flip:1,1", "anchor"), ("flip:2,1", "bell")):
        state.play(flip)
        state.play(next(move for move in state.legal_moves() if move.endswith(piece)))
    remembered = state.view(2).remembered()
    assert {spot: piece.split()[1] for spot, piece in remembered.items()} == {"1,1": "anchor", "2,1": "bell"}
    assert planes(state, 2)[f"remembered {remembered['2,1']}"][1][0] == 1


def test_the_reward_is_the_score_even_if_the_deal_alone_decides():
    rewards = set()
    environment = env("blackjack")
    moves = environment.unwrapped.moves
    for seed in range(80):
        environment.reset(seed=seed)
        is_decided = environment.last()[0]["action_mask"][moves.index("pass")]
        assert not any(environment.terminations.values())
        environment.step(moves.index("pass" if is_decided else "stand"))
        rewards.add(environment.last()[1])
    assert rewards == {-2, 0, 2, 3}


def test_a_bot_deals_for_chance():
    state, bot = redscience.load("leduc-poker").start(), redscience.Bot("hard", seed=1)
    while state.outcome is None:
        state.play(bot.choose(state))
    assert sum(state.scores) == 0


def test_a_small_game_of_secrets_is_solved():
    solution = redscience.solve(redscience.load("kuhn-poker"))
    assert (solution.expected, solution.exploitability) == pytest.approx((-1 / 18, 0), abs=1e-4)
    assert (
        redscience.Decision(2, ["king"], ["bet"], pytest.approx({"fold": 0, "call": 1}, abs=1e-3)) in solution.strategy
    )
    assert pickle.loads(pickle.dumps(solution)) == solution
    with pytest.raises(ValueError, match="too many"):
        redscience.solve(redscience.load("limit-holdem"))
