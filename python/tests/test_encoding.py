"""The observations and actions of version 1."""

import pickle
import random
import zlib
from pathlib import Path

import numpy as np
import pytest
import redscience
from redscience.vector import Encoding

# Trained agents depend on these, so the lines never change.
PINNED = (Path(__file__).parents[2] / "tests/pins/encodings.tsv").read_text().splitlines()[1:]
PINS = dict(line.split("\t", 1) for line in PINNED)


def after(game, moves, position=None):
    state = (redscience.load(game) if isinstance(game, str) else game).start(position)
    for move in moves.split():
        state.play(move)
    return state


def planes(state, seat=None):
    encoding = Encoding(state.game)
    observation, _ = encoding.observe(state.view(seat or state.seat))
    return {name: observation[..., index] for index, name in enumerate(encoding.plane_names)}


def number(plane):
    [value] = np.unique(plane)
    return value


def spots(plane):
    return [",".join(map(str, cell + 1)) for cell in np.argwhere(plane)]


def players_turns(game, moves, seed=1):
    """The positions of random games in which a player is to move."""
    chance, state = random.Random(seed), game.start()
    for _ in range(moves):
        state = game.start() if state.outcome else state
        if state.seat not in (game.chance_seat, game.chaos_seat):
            yield state
        state.play(chance.choice(state.legal_moves()))


@pytest.mark.parametrize("name", redscience.bundled_games())
def test_masks_are_the_legal_moves_and_equal_observations_have_equal_masks(name):
    encoding, seen = Encoding(name), {}
    for state in players_turns(encoding.game, 120):
        observation, mask = encoding.observe(state)
        assert sorted(encoding.moves[action] for action in np.flatnonzero(mask)) == sorted(state.legal_moves())
        assert seen.setdefault(observation.tobytes(), mask.tobytes()) == mask.tobytes()
    if name in PINS:
        crcs = [f"{zlib.crc32('|'.join(words).encode()):08x}" for words in (encoding.moves, encoding.plane_names)]
        assert PINS[name].split() == [str(len(encoding.moves)), "x".join(map(str, encoding.shape)), *crcs]


# On boards this small, random games meet the same pieces again with other rights, histories and steps in hand.
CROWDED = {
    "ko": "Like go-9x9\nPlayed on vertices (3,2)",
    "swap and offers": "Like tic-tac-toe\nOption to swap\nOption to offer a draw\nOption to pass",
    "small boards": "Like ultimate-tic-tac-toe",
    "chains": "Like checkers\nPlayed on squares (4,8)",
    "mills": "Like three-mens-morris",
    "effects": "Played on squares (4); Unlimited pieces\nAfter placing, remove a piece\nStalemate after 9 turns",
    "ko in two colors": """Played on squares (3); Players choose color; Unlimited black and white start in reserve
        Captures by touching; No move may repeat an earlier board""",
    "tries": "Like phantom-tic-tac-toe",
    "bets": "Like leduc-poker",
}


@pytest.mark.parametrize("rules", CROWDED.values(), ids=CROWDED)
def test_equal_observations_have_equal_masks_where_positions_recur(rules):
    encoding, masks, count = Encoding(redscience.parse(rules)), {}, 0
    for state in players_turns(encoding.game, 1500):
        observation, mask = encoding.observe(state)
        assert masks.setdefault(observation.tobytes(), mask.tobytes()) == mask.tobytes(), state.moves
        count += 1
    assert len(masks) < count


def test_there_are_no_unused_actions():
    counts = {
        "tic-tac-toe": 9,
        "connect-four": 7,
        "hex": 121,
        "go-9x9": 82,
        "reversi": 61,
        "chess": 1968,
        "checkers": 170,
    }
    assert {name: len(Encoding(name).moves) for name in counts} == counts
    assert Encoding("kuhn-poker").moves == ["check", "bet", "fold", "call"]
    assert Encoding("pig").moves == ["roll", "hold"]


def test_own_pieces_come_first():
    state = after("connect-four", "1 2 2")
    assert list(planes(state)) == ["own circle", "enemy circle", "to move", "plays black", "plays white"]
    assert [spots(planes(state, seat)["own circle"]) for seat in (1, 2)] == [["1,1", "2,2"], ["2,1"]]
    assert [number(planes(state, seat)["to move"]) for seat in (1, 2)] == [0, 1]
    three = planes(after("three-player-gomoku", "1,1 2,2 3,3"), 2)
    assert [spots(plane) for plane in list(three.values())[:3]] == [["2,2"], ["3,3"], ["1,1"]]


def test_a_swap_changes_the_pieces_and_the_goal():
    before, swapped = planes(after("hex-swap", "1,2"), 2), planes(after("hex-swap", "1,2 swap"), 2)
    assert (spots(before["enemy stone"]), spots(swapped["own stone"])) == (["1,2"], ["1,2"])
    assert before["own goal"][0].all() and swapped["own goal"][:, 0].all() and not swapped["own goal"][0].all()
    assert (number(before["swap open"]), number(swapped["swap open"])) == (1, 0)


def test_castling_en_passant_and_clocks():
    seen = planes(after("chess", "e4 h6 Nf3 Rh7 e5 d5"))
    assert spots(seen["castling"]) == ["1,1", "1,8", "5,1", "5,8", "8,1"]
    assert (spots(seen["en passant spot"]), spots(seen["en passant piece"])) == (["4,6"], ["4,5"])
    again = planes(after("chess", "Nf3 Nf6 Ng1 Ng8"))
    assert (number(again["repetitions"]), number(again["turns left in lull 1"])) == (1, 96)


def test_reserves_and_what_a_piece_was():
    seen = planes(after("crazyhouse", "e4 d5 exd5 Nf6 d6 a6 dxc7 a5 cxb8=Q"))
    assert [number(seen[f"{it} in reserve"]) for it in ("enemy pawn", "enemy knight", "own pawn")] == [2, 1, 0]
    assert spots(seen["was a pawn"]) == ["2,8"]


def test_a_pass_and_a_ko():
    assert [number(planes(after("go-9x9", moves))["passes"]) for moves in ("5,5", "5,5 pass")] == [0, 1]
    assert spots(planes(after("go-9x9", "2,1 3,1 1,2 4,2 2,3 3,3 9,9 2,2 3,2"))["barred to own stone"]) == ["2,2"]


def test_a_step_in_hand():
    mill = planes(after("nine-mens-morris", "a1 b2 a4 b4 a7"))
    assert (number(mill["picking"]), spots(mill["moving piece"])) == (1, ["1,7"])
    amazons = after("amazons", "d1-d5")
    assert (number(planes(amazons)["choice 1"]), spots(planes(amazons)["the rule's piece"])) == (1, ["4,5"])
    assert [number(planes(after("connect6", moves))["moves left"]) for moves in ("", "1,1", "1,1 2,2")] == [1, 2, 1]


def test_counters_seeds_dice_and_phases():
    assert number(planes(after("pig", "roll roll:5"), 2)["enemy savings"]) == 5
    kalah = planes(after("kalah", "3,1"), 2)
    assert (kalah["enemy seeds"][:, 0].tolist(), number(kalah["enemy captures"])) == ([4, 4, 0, 5, 5, 5], 1)
    backgammon = planes(after("backgammon", "roll:3 roll:3"))
    assert (backgammon["own circle"][11], number(backgammon["die 1"]), number(backgammon["moves of die 2"])) == (
        5,
        3,
        2,
    )
    leduc = redscience.load("leduc-poker").start()
    for move in [None, None, "check", "check", None]:
        leduc.play(move or leduc.legal_moves()[0])
    assert [number(planes(leduc)[f"phase {phase}"]) for phase in (1, 2)] == [0, 1]


def with_other_secret(state, index, move):
    """The game with another move at an index, and its own in any later place of that. It has to stay legal."""
    other, later = (
        state.game.start(),
        [state.moves[index] if made == move else made for made in state.moves[index + 1 :]],
    )
    for made in [*state.moves[:index], move, *later]:
        if made not in other.legal_moves():
            return None
        other.play(made)
    return other if other.seat == state.seat else None


@pytest.mark.parametrize("name", ["leduc-poker", "oh-hell", "crazy-eights", "goofspiel", "hearts", "limit-holdem"])
def test_no_hidden_card_leaks(name):
    encoding, chance, compared = Encoding(name), random.Random(1), 0
    for state in players_turns(encoding.game, 200):
        seat = chance.randint(1, state.game.seats)
        hidden = [index for index, (_, move) in enumerate(state.view(seat).moves_seen()) if "?" in move]
        for index in chance.sample(hidden, min(2, len(hidden))):
            choices = after(state.game, " ".join(state.moves[:index])).legal_moves()
            other = with_other_secret(state, index, chance.choice(choices))
            # A card that was played face down may have been turned over since.
            if other and other != state and other.view(seat).card_planes() == state.view(seat).card_planes():
                ours, theirs = (encoding.observe(each.view(seat)) for each in (state, other))
                assert all(map(np.array_equal, ours, theirs))
                compared += 1
    assert compared > 0


@pytest.mark.parametrize(
    ("name", "one", "other"),
    [
        ("phantom-tic-tac-toe", "1,1 2,2 3,3", "1,2 2,2 2,2 1,3"),
        ("dark-hex", "1,1 2,2 3,3", "1,2 2,2 1,3"),
        ("rock-paper-scissors", "rock@1", "paper@1"),
        ("kuhn-poker", "deal:king deal:jack bet", "deal:queen deal:jack bet"),
    ],
)
def test_only_the_seat_that_knows_a_secret_sees_it(name, one, other):
    encoding, states = Encoding(name), [after(name, one), after(name, other)]
    assert all(map(np.array_equal, *(encoding.observe(state) for state in states)))
    if name != "rock-paper-scissors":
        assert not np.array_equal(*(encoding.observe(state.view(1))[0] for state in states))


@pytest.mark.parametrize("name", ["y", "cram", "qubic", "dots-and-boxes", "go-9x9", "dark-hex", "ataxx", "konane"])
def test_a_permutation_gives_the_arrays_of_the_turned_game(name):
    encoding = Encoding(name)
    pairs = list(zip(encoding.game.symmetries(), encoding.symmetries, strict=True))
    assert len(pairs) > 1
    for symmetry, permutation in pairs[1:][-2:]:
        assert [encoding.moves[it] for it in permutation.actions] == [symmetry.moves[it] for it in encoding.moves]
        states = [state.copy() for state in players_turns(encoding.game, 30)][::6]
        images = [after(encoding.game, " ".join(symmetry.moves[move] for move in it.moves)) for it in states]
        (observations, masks), turned = (zip(*map(encoding.observe, them), strict=True) for them in (states, images))
        ours = permutation.of_observations(np.array(observations)), permutation.of_masks(np.array(masks))
        assert all(map(np.array_equal, ours, turned))


def test_what_has_no_observation_is_refused():
    for encoding, position, why in [
        ("hex", after("tic-tac-toe", ""), "not one of Hex"),
        ("pig", after("pig", "roll"), "no player is to move"),
        ("chaos-connect-four", after("chaos-connect-four", "").view(3), "Chaos has no observation"),
        ("xiangqi", after("xiangqi", "", "3k5/9/9/9/9/9/R8/9/4B4/4K4 w"), "has no action"),
    ]:
        with pytest.raises(ValueError, match=why):
            Encoding(encoding).observe(position)


def test_an_encoding_pickles():
    assert pickle.loads(pickle.dumps(Encoding("hex"))).moves == Encoding("hex").moves
