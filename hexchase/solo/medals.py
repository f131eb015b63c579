"""Entering a finished game in the record, and the medals that follow from it."""

import json
import zlib
from datetime import date
from typing import NamedTuple

from hexchase.core.actions import GiveUp
from hexchase.core.sides import Side
from hexchase.game.history import History
from hexchase.game.players import GUEST
from hexchase.scenario.model import Scenario
from hexchase.solo.record import Record, Result, changing_record

MEDALS = {"easy": "bronze", "normal": "silver", "hard": "gold", "perfect": "gold"}
"""For each level that earns one, from the weakest."""
LEVELS = [*MEDALS]

Medals = dict[str, dict[Side, str]]
"""By board and side, the best level beaten."""


class Entered(NamedTuple):
    result: Result
    medal: str | None
    """If it is a new one for that board and side."""
    text: str


def board_key(scenario: Scenario) -> str:
    """Its title, and a sum that differs if somebody has made it into another board."""
    data = scenario.model_dump(mode="json", include={"map", "rounds", "goal", "catches"})
    essence = json.dumps([data, scenario.start().snapshot()], sort_keys=True)
    return f"{scenario.name} {zlib.crc32(essence.encode()):08x}"


def medals(record: Record) -> Medals:
    found: Medals = {}
    earning = [r for r in record.results if r.won and r.unaided and r.level in MEDALS]
    for result in sorted(earning, key=lambda each: LEVELS.index(each.level)):
        found.setdefault(result.board, {})[result.side] = result.level
    return found


def aid(game: History) -> str | None:
    """What keeps this game from earning a medal."""
    if game.has_master or any(
        s.by is None and not isinstance(s.action, GiveUp) for s in game.records
    ):
        return "rulings"
    if game.manual_dice:
        return "real dice"
    return "hints, practice or a change of players" if game.assisted else None


def result_of(game: History, seed: int) -> Result | None:
    """None unless it is over, and was between people on one side and one level on the other."""
    sides = {side: {p.who for s, p in game.seats.items() if s.side is side} for side in Side}
    outcome = game.state.outcome
    for side in Side:
        level, *others = sides[side.other]
        if outcome and sides[side] == {"human"} and not others and level not in ("human", GUEST):
            return Result(
                day=date.today(),
                board=board_key(game.scenario),
                title=game.scenario.name,
                seed=seed,
                side=side,
                level=level,
                won=outcome.winner is side,
                unaided=aid(game) is None,
            )
    return None


def enter(game: History, seed: int) -> Entered | None:
    """Only the first ending of a game counts, however often it is undone. Raises StoreError."""
    if not (result := result_of(game, seed)):
        return None
    with changing_record() as record:
        if any(_is_same_game(result, other) for other in record.results):
            return Entered(result, None, "This game is in your record with its first result.")
        before = medals(record).get(result.board, {}).get(result.side)
        record.results.append(result)
        after = medals(record).get(result.board, {}).get(result.side)
    if after and after != before:
        text = f"A {MEDALS[after]} medal, for beating {after} as the {result.side}!"
        return Entered(result, MEDALS[after], text)
    if result.won and (help_ := aid(game)):
        return Entered(result, None, f"A game with {help_} earns no medal.")
    held = before and f"Your medal as the {result.side} here is {MEDALS[before]}."
    return Entered(result, None, held or "Beat easy, normal or hard here for a medal.")


def note_thrown_away(result: Result, points: float) -> None:
    """Raises StoreError."""
    with changing_record() as record:
        for each in record.results:
            if _is_same_game(result, each) and each.thrown_away is None:
                each.thrown_away = round(points, 1)


def _is_same_game(one: Result, other: Result) -> bool:
    return (one.board, one.seed, one.side, one.level) == (
        other.board, other.seed, other.side, other.level,
    )  # fmt: skip
