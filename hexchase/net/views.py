"""A seat's view as messages, and the same view again from them."""

from collections.abc import Iterable, Iterator

from hexchase.core.actions import Action
from hexchase.core.events import Event
from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.core.state import State
from hexchase.game.history import Record, Step, read_step, shared_start, take_step
from hexchase.game.savefile import dump_position, read_position
from hexchase.game.view import SeatView
from hexchase.net.messages import (
    STEPS_A_MESSAGE,
    FromHost,
    Notice,
    SeenStep,
    Start,
    Status,
    Steps,
    Told,
)
from hexchase.scenario.reader import scenario_from


def changes(sent: SeatView | None, view: SeatView, game_number: int) -> Iterator[Start | Steps]:
    """What takes a guest from the view that it was last sent to this one."""
    if sent is None or sent.start is not view.start:
        sent = None
        yield Start(
            game_number=game_number,
            scenario=view.scenario.filled(),
            position=dump_position(view.start),
            earlier=_told(event for record in view.earlier for event in record.events),
            hidden_from=view.hidden_from,
        )
    keep = shared_start(sent.steps, view.steps) if sent else 0
    if sent and keep == len(view.steps) < len(sent.steps):
        yield Steps(keep=keep, steps=[])
    for first in range(keep, len(view.steps), STEPS_A_MESSAGE):
        steps = view.steps[first : first + STEPS_A_MESSAGE]
        yield Steps(keep=first, steps=[_seen(s) if view.hidden_from else s.action for s in steps])


def _seen(step: Step) -> SeenStep:
    position = dump_position(step.state)
    return SeenStep(action=step.action, by=step.by, events=_told(step.events), position=position)


def _told(events: Iterable[Event]) -> list[Told]:
    return [
        Told.model_construct(**{key: getattr(event, key) for key in Told.model_fields})
        for event in events
    ]


class Mirror:
    """A guest's copy. Whatever does not fit the rules raises ValueError or ArithmeticError."""

    def __init__(self, start: Start) -> None:
        self.game_number, self._hidden_from = start.game_number, start.hidden_from
        self._scenario = scenario_from(start.scenario)
        self._first = self._scenario.start()
        if start.hidden_from and self._first.seen_by(start.hidden_from) is self._first:
            raise ValueError("this chase has no secrets")
        self._start = read_position(self._first, start.position)
        self._earlier = [Record("", None, _events(start.earlier))] if start.earlier else []
        self._steps: list[Step] = []

    def add(self, message: Steps) -> None:
        if message.keep > len(self._steps):
            raise ValueError("some steps are missing")
        steps = self._steps[: message.keep]
        for step in message.steps:
            steps.append(self._step(steps[-1].state if steps else self._start, step))
        self._steps = steps

    def _step(self, before: State, step: str | SeenStep) -> Step:
        if isinstance(step, str):
            return take_step(before, read_step(before, step))
        if not self._hidden_from:
            raise ValueError("a step with no secrets is sent as its action")
        after = read_position(self._first, step.position)
        return Step(Action(step.action), step.by, _events(step.events), after)

    def view(self, status: Status) -> SeatView:
        return SeatView(
            scenario=self._scenario,
            start=self._start,
            earlier=self._earlier,
            steps=self._steps,
            hidden_from=self._hidden_from,
            players={FUGITIVES: status.fugitives, PURSUERS: status.pursuers},
            actor_players=status.actor_players,
            has_master=status.has_master,
            match_game=status.match_game,
            awaited=status.awaited,
            seed=None,
        )


def hear(message: FromHost, mirror: Mirror | None) -> tuple[Mirror | None, SeatView | None]:
    """The guest's copy after a message, and its view if that is now complete."""
    if isinstance(message, Start):
        return Mirror(message), None
    if isinstance(message, Notice):
        return mirror, None
    if mirror is None:
        raise ValueError("no game has started")
    if isinstance(message, Steps):
        mirror.add(message)
        return mirror, None
    return mirror, mirror.view(message)


def _events(told: Iterable[Told]) -> tuple[Event, ...]:
    return tuple(Event(**vars(event)) for event in told)
