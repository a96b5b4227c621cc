"""The action numbers of the first release, on which trained agents depend. These lines never change."""

import zlib
from pathlib import Path

import pytest
import redscience

FOLDER = Path(__file__).parents[2] / "tests/pins"
PINS = (FOLDER / "actions.tsv").read_text().splitlines()[1:]


@pytest.mark.parametrize("pin", PINS, ids=lambda pin: pin.split("\t")[0])
def test_actions_keep_their_numbers(pin):
    name = pin.split("\t")[0]
    # A game whose draws have been corrected has the same actions by its first rules and by today's.
    for game in [name, *map(str, FOLDER.glob(f"rules/{name}.rules"))]:
        actions = redscience.load(game).all_moves()
        assert f"{name}\t{len(actions)}\t{zlib.crc32(' '.join(actions).encode()):08x}" == pin
