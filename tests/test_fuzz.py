"""A quick, seeded part of the fuzzing run."""

import pytest

from benchmarks.fuzz import READERS, is_accepted
from hexchase.core.files import shipped
from tests.game.helpers import EXAMPLES


@pytest.mark.parametrize("reader", READERS)
def test_spoilt_input_is_played_or_refused_with_our_own_error(reader, tmp_path):
    boards = [shipped("boards") / f"{name}.toml" for name in EXAMPLES.values()]
    verdicts = {is_accepted(reader, boards[n % len(boards)], n, tmp_path) for n in range(120)}
    assert verdicts == {True, False}
