"""The action numbers of the first release, on which trained agents depend. These lines never change."""

import zlib
from pathlib import Path

import pytest
import redscience

PINS = (Path(__file__).parents[2] / "tests/pins/actions.tsv").read_text().splitlines()[1:]


@pytest.mark.parametrize("pin", PINS, ids=lambda pin: pin.split("\t")[0])
def test_actions_keep_their_numbers(pin):
    name = pin.split("\t")[0]
    actions = redscience.load(name).all_moves()
    assert f"{name}\t{len(actions)}\t{zlib.crc32(' '.join(actions).encode()):08x}" == pin
