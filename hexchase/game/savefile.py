"""Writing a game as a save, and bringing it back."""

from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from hexchase.core.actions import IllegalActionError
from hexchase.core.events import Event
from hexchase.core.sides import Side
from hexchase.core.state import State
from hexchase.game.envelope import SaveError, encode_line, seal
from hexchase.game.history import Record, Step, take_step
from hexchase.game.players import Player
from hexchase.game.schema import first_cause, read_contents
from hexchase.scenario.model import Scenario
from hexchase.scenario.problems import ScenarioError
from hexchase.scenario.reader import scenario_from


class Header(NamedTuple):
    seed: int
    players: dict[Side, Player]
    manual_dice: bool
    match_game: int


class Saved(NamedTuple):
    header: Header
    scenario: Scenario
    earlier: list[Record]
    start: State
    steps: list[Step]


class Writer:
    """Encodes each step once, so that saving after every action stays cheap in a long game."""

    def __init__(self, scenario: Scenario, first: State) -> None:
        self._scenario, self._first = scenario, first
        self._steps: list[Record | Step] = []
        self._lines: list[bytes] = []

    @cached_property
    def _filled(self) -> dict[str, Any]:
        return self._scenario.filled()

    def encode(
        self, header: Header, earlier: Sequence[Record], start: State, steps: Sequence[Step]
    ) -> bytes:
        state = steps[-1].state if steps else start
        head = header._asdict() | {
            "players": {side: player._asdict() for side, player in header.players.items()},
            "result": state.outcome and state.outcome.reason,
            "scenario": self._filled,
            "position": _dump_position(state),
        }
        if earlier or start != self._first:
            head["restart"] = {"step": len(earlier), "position": _dump_position(start)}
        self._catch_up([*earlier, *steps])
        return seal(head, self._lines)

    def _catch_up(self, steps: list[Record | Step]) -> None:
        # Steps only come and go at the end, so all those before a known one are known too.
        known = min(len(steps), len(self._steps))
        while known and steps[known - 1] is not self._steps[known - 1]:
            known -= 1
        self._lines[known:] = [encode_line(_dump_step(step)) for step in steps[known:]]
        self._steps = steps


def _dump_step(step: Record | Step) -> dict[str, Any]:
    blank = Event._field_defaults
    log = [
        {key: value for key, value in event._asdict().items() if value != blank.get(key, ...)}
        for event in step.events
    ]
    return {"action": step.action, "by": step.by, "log": log}


@cache
def _adapter(position_type: type) -> TypeAdapter[Any]:
    return TypeAdapter(position_type)


def _dump_position(state: State) -> Any:
    kind: type = type(state.position)
    return _adapter(kind).dump_python(state.position, mode="json")


def open_save(path: Path) -> Saved:
    """Replay a save. If today's rules do not lead to its position, start from that instead."""
    contents = read_contents(path)
    try:
        scenario = scenario_from(contents.scenario)
    except ScenarioError as error:
        raise SaveError(path, f"its scenario cannot be played: {error.problems[0]}") from None
    header = Header(contents.seed, contents.seats(), contents.manual_dice, contents.match_game)
    first = scenario.start()
    last = _restore(path, first, contents.position)
    restart = contents.restart
    start = _restore(path, first, restart.position) if restart else first
    records, skipped = contents.records(), restart.step if restart else 0
    steps = _replay(start, records[skipped:])
    if steps is None or (steps[-1].state if steps else start) != last:
        return Saved(header, scenario, records, last, [])
    return Saved(header, scenario, records[:skipped], start, steps)


def _restore(path: Path, first: State, stored: Any) -> State:
    kind: type = type(first.position)
    try:
        return first.at(_adapter(kind).validate_python(stored))
    except (ValueError, ArithmeticError) as error:
        raise SaveError(path, f"its position is damaged: {first_cause(error)}") from None


def _replay(state: State, records: Sequence[Record]) -> list[Step] | None:
    steps = []
    for record in records:
        try:
            steps.append(take_step(state, record.action))
        except IllegalActionError:
            return None
        state = steps[-1].state
    return steps
