"""A save that has been through another tool has the same content, and opens."""

import json
from pathlib import Path
from unicodedata import normalize

import pytest

from hexchase import Game, SaveError
from hexchase.core.sides import FUGITIVES
from hexchase.game.players import Player
from tests.game.helpers import EXAMPLES, play_on

FORMAT_1 = sorted((Path(__file__).parent.parent / "kept" / "0.1.0").glob("*.json"))


def as_jq(text, sort=False):
    """It indents, and writes 0.0 as 0."""
    data = json.loads(text, parse_float=lambda n: int(float(n)) if n.endswith(".0") else float(n))
    return json.dumps(data, indent=2, sort_keys=sort, ensure_ascii=False)


TOOLS = {
    "jq": as_jq,
    "sorted": lambda text: as_jq(text, sort=True),
    "decomposed": lambda text: normalize("NFD", text),
    "escaped": lambda text: json.dumps(json.loads(normalize("NFD", text))),
}
every_tool = pytest.mark.parametrize("tool", TOOLS.values(), ids=list(TOOLS))


@every_tool
@pytest.mark.parametrize("name", EXAMPLES.values())
def test_todays_format_opens_and_an_edit_is_still_caught(name, tool, tmp_path):
    game = play_on(Game(name, 2, {FUGITIVES: Player(name="Zoë")}), 2, steps=12)
    path, text = tmp_path / "game.json", tool(game.encoded().decode())
    path.write_text(text, "utf-8")
    again = Game.open(path)
    assert (again.state.snapshot(), again.log_text()) == (game.state.snapshot(), game.log_text())
    path.write_text(text.replace('"human"', '"easy"', 1), "utf-8")
    with pytest.raises(SaveError, match="edited"):
        Game.open(path)


@every_tool
@pytest.mark.parametrize("kept", FORMAT_1, ids=lambda path: path.stem)
def test_format_1_opens(kept, tool, tmp_path):
    (tmp_path / "game.json").write_text(tool(kept.read_text("utf-8")), "utf-8")
    assert Game.open(tmp_path / "game.json").state.snapshot() == Game.open(kept).state.snapshot()


def test_an_edit_to_format_1_is_caught_while_its_keys_are_in_order(tmp_path):
    text = as_jq(FORMAT_1[0].read_text("utf-8")).replace('"human"', '"easy"', 1)
    (tmp_path / "game.json").write_text(text, "utf-8")
    with pytest.raises(SaveError, match="edited"):
        Game.open(tmp_path / "game.json")
