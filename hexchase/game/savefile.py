"""Writing a game as a save, and bringing it back."""

from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from hexchase.core.actions import IllegalActionError
from hexchase.core.events import Event
from hexchase.core.state import State
from hexchase.game.envelope import Line, SaveError, line_of, seal
from hexchase.game.history import History, Record, Step, read_step, shared_start, take_step
from hexchase.game.schema import first_cause, read_contents
from hexchase.scenario.model import Scenario
from hexchase.scenario.problems import ScenarioError
from hexchase.scenario.reader import scenario_from


class Writer:
    """Encodes each step once, so that saving after every action stays cheap in a long game."""

    def __init__(self, scenario: Scenario, first: State) -> None:
        self._scenario, self._first = scenario, first
        self._records: list[Record | Step] = []
        self._lines: list[Line] = []

    @cached_property
    def _scenario_line(self) -> Line:
        return line_of(self._scenario.filled())

    def encode(self, game: History, seed: int) -> bytes:
        outcome = game.state.outcome
        before = {
            "seed": seed,
            "players": {side: player._asdict() for side, player in game.players.items()},
            "manual_dice": game.manual_dice,
            "match_game": game.match_game,
            "result": outcome and outcome.reason,
            "actor_players": {name: p._asdict() for name, p in game.actor_players.items()},
            "has_master": game.has_master,
            "assisted": game.assisted,
            "hosting_id": game.hosting_id,
        }
        head = {key: line_of(value) for key, value in before.items()}
        head |= {"scenario": self._scenario_line, "position": line_of(dump_position(game.state))}
        if game.earlier or game.start != self._first:
            restart = {"step": len(game.earlier), "position": dump_position(game.start)}
            head["restart"] = line_of(restart)
        records = game.records
        known = shared_start(records, self._records)
        self._lines[known:] = [line_of(dump_record(record)) for record in records[known:]]
        self._records = records
        return seal(head, self._lines)


def dump_record(step: Record | Step) -> dict[str, Any]:
    blank = Event._field_defaults
    log = [
        {key: value for key, value in event._asdict().items() if value != blank.get(key, ...)}
        for event in step.events
    ]
    return {"action": step.action, "by": step.by, "log": log}


@cache
def _adapter(position_type: type) -> TypeAdapter[Any]:
    return TypeAdapter(position_type)


def dump_position(state: State) -> Any:
    kind: type = type(state.position)
    return _adapter(kind).dump_python(state.position, mode="json")


def read_position(first: State, stored: Any) -> State:
    """Raises ValueError or ArithmeticError if this cannot be a position of that scenario."""
    kind: type = type(first.position)
    return first.at(_adapter(kind).validate_python(stored))


def open_save(path: Path) -> tuple[History, int]:
    """A save's game and seed. If today's rules do not lead to its position, it starts there."""
    contents = read_contents(path)
    try:
        scenario = scenario_from(contents.scenario)
    except ScenarioError as error:
        raise SaveError(path, f"its scenario cannot be played: {error.problems[0]}") from None
    first = scenario.start()
    last = _restore(path, first, contents.position)
    restart = contents.restart
    start = _restore(path, first, restart.position) if restart else first
    records, skipped = contents.records(), restart.step if restart else 0
    steps = _replay(start, records[skipped:])
    if steps is None or (steps[-1].state if steps else start) != last:
        skipped, start, steps = len(records), last, []
    game = History(
        scenario=scenario,
        start=start,
        players=contents.seats(),
        actor_players=contents.actor_seats(),
        has_master=contents.has_master,
        manual_dice=contents.manual_dice,
        match_game=contents.match_game,
        assisted=contents.assisted,
        hosting_id=contents.hosting_id,
        earlier=records[:skipped],
        steps=steps,
    )
    return game, contents.seed


def _restore(path: Path, first: State, stored: Any) -> State:
    try:
        return read_position(first, stored)
    except (ValueError, ArithmeticError) as error:
        raise SaveError(path, f"its position is damaged: {first_cause(error)}") from None


def _replay(state: State, records: Sequence[Record]) -> list[Step] | None:
    steps = []
    for record in records:
        try:
            steps.append(take_step(state, read_step(state, record.action)))
        except IllegalActionError:
            return None
        state = steps[-1].state
    return steps
