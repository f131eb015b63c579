"""At each limit a scenario plays. One past it, it is refused."""

import pytest

import hexchase
from hexchase.scenario.reader import parse_scenario
from tests.game.helpers import play_randomly
from tests.scenario.samples import CLEAN, errors_in, open_field


def test_the_largest_scenario_plays_and_reopens(tmp_path):
    scenario = parse_scenario(open_field(200, 200, 12, 12, head="rounds = 500\ncatches = 12"))
    game = play_randomly(scenario, seed=1, steps=150)
    game.save(tmp_path / "game.json")
    assert game.state.snapshot()["round"] > 1
    assert hexchase.Game.open(tmp_path / "game.json").state == game.state


@pytest.mark.parametrize(
    ("size", "limit"),
    [
        ({"width": 201}, "is 201 hexes wide and 9 high; the limit is 200 by 200"),
        ({"height": 201}, "is 9 hexes wide and 201 high; the limit is 200 by 200"),
        ({"fugitives": 13, "pursuers": 12}, "there are 25 animals; the limit is 24"),
        ({"fugitives": 3000}, "has 3000 entries; the limit is 24"),
        ({"head": "rounds = 501"}, "from 1 to 500, not 501"),
        ({"head": f'name = "{"x" * 61}"'}, "is 61 characters long; the limit is 60"),
    ],
)
def test_past_a_limit(size, limit):
    [message] = errors_in(open_field(**size))
    assert limit in message


def test_a_file_may_be_one_megabyte_and_no_more(tmp_path):
    path = tmp_path / "large.toml"
    path.write_bytes(CLEAN.encode().ljust(1024 * 1024, b"#"))
    assert hexchase.load(path).to_act == "fugitives"
    path.write_bytes(path.read_bytes() + b"#")
    with pytest.raises(hexchase.ScenarioError, match="larger than the limit of 1 MB"):
        hexchase.load(path)
