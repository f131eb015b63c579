"""What makes a position a puzzle, on boards that can be checked by hand."""

import pytest

from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.scenario.reader import scenario_from
from hexchase.solo.puzzles.proof import NoPuzzleError, prove
from hexchase.solo.puzzles.search import Search


def lane(rabbit_at, uses, fox_at="A9", rounds=1, fox_int=3):
    """One column, with the burrow at its top, a rabbit facing it and a young fox behind."""
    rabbit = {"name": "Clover", "species": "rabbit", "at": rabbit_at, "facing": "N", "spd": uses}
    fox = {"name": "Vix", "species": "fox", "at": fox_at, "facing": "N", "age": "juvenile"}
    board = {"map": ["O", *"." * 8], "rounds": rounds, "last_ditch": []}
    return scenario_from(
        board | {"fugitives": [rabbit], "pursuers": [fox | {"int": fox_int}]}
    ).start()


def test_a_run_and_a_burst_in_either_order_are_one_answer():
    state = lane("A5", uses=1)
    assert prove(state, ["FFF", "speed-burst"], Search(FUGITIVES)).chance == 1
    assert prove(state, ["speed-burst", "FFF"], Search(FUGITIVES)).chance == 1


@pytest.mark.parametrize(
    ("state", "answer", "reason"),
    [
        (lane("A4", uses=0), ["FFF"], "the obvious move"),
        (lane("A4", uses=1), ["FF", "speed-burst"], "FFF is too good"),
        (lane("A6", uses=1), ["FFF", "speed-burst"], "does not work"),
        (lane("A5", uses=1), ["FFF"], "not a whole turn"),
    ],
)
def test_what_is_no_puzzle(state, answer, reason):
    with pytest.raises(NoPuzzleError, match=reason):
        prove(state, answer, Search(FUGITIVES))


def test_the_search_gives_the_exact_odds_of_a_reaction():
    """Clover's d6 + 1 beats Vix's d6 + 3 in 6 throws of 36, and the burst takes her home."""
    pounced = lane("A5", uses=1, fox_at="A7", rounds=2).apply("FFF").apply("end").apply("FFFFF")
    assert Search(FUGITIVES).chance(pounced) == pytest.approx(6 / 36)
    search = Search(PURSUERS)
    assert search.reaches(pounced, 30 / 36)
    assert not search.exceeds(pounced, 30 / 36)
