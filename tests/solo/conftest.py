import pytest

from hexchase.solo import daily
from hexchase.solo.campaign import outings, rules
from tests.solo.years import as_rabbits, founded, lane
from tests.ui.conftest import driver  # noqa: F401


@pytest.fixture
def lanes(monkeypatch):
    """Every chase is the lane, on which FFF gets a rabbit home with 3 food."""
    board, new_year = lane(founded().members[:1]).scenario, rules.new_year
    monkeypatch.setattr(rules, "new_year", lambda seed=None: as_rabbits(new_year(seed)))
    monkeypatch.setattr(outings.Scout, "chase", lambda scout: lane(scout.party))
    monkeypatch.setattr(daily, "board_of", lambda *_, **__: board)
