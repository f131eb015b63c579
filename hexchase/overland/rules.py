"""Playing one step, and then all that follows from it without a decision or a roll."""

from functools import partial

from hexchase.core.actions import Action, GiveUp, IllegalActionError
from hexchase.core.dice import Roll
from hexchase.core.events import Log
from hexchase.core.rulings import Ruling
from hexchase.core.sides import given_up
from hexchase.overland import clock, endings, phase, rulings, travel
from hexchase.overland.actions import AGAIN, Give, Way, order_form
from hexchase.overland.orders import Orders
from hexchase.overland.position import Position, TaskKind
from hexchase.overland.questions import carried
from hexchase.overland.rolls import take_roll
from hexchase.overland.setup import Setup
from hexchase.overland.trail import ways
from hexchase.overland.working_position import WorkingPosition


def take_step(setup: Setup, position: Position, step: Action, log: Log) -> Position:
    chase = WorkingPosition(setup, position, log)
    match step:
        case Give():
            _give(chase, step.order.choice)
        case Roll():
            take_roll(chase, step.faces)
        case Ruling():
            rulings.rule(chase, step)
            if position.outcome and (outcome := run_on(chase).outcome):
                raise IllegalActionError(f"the chase would still be over: {outcome.reason}")
        case GiveUp():
            endings.finish(chase, given_up(step.side, setup.party(step.side).name))
        case _ if step == AGAIN:
            form = order_form(setup, position)
            form.answer_all(partial(carried, chase.group))
            chase.change(given=form.orders.listed())
        case _:
            task = position.agenda[0]
            chase.change(agenda=position.agenda[1:])
            if isinstance(step, Way) and task.deed is TaskKind.FORK:
                travel.enter(chase, step.number, task.left)
            elif isinstance(step, Way):
                travel.go_along(chase, ways(position, chase.group)[step.number], task.left)
    return run_on(chase)


def _give(chase: WorkingPosition, choice: str) -> None:
    form, standing = order_form(chase.setup, chase.now), Orders.of(chase.group.standing)
    question = form.open_question()
    assert question is not None
    form.orders[question.key] = choice
    chase.change(given=form.orders.listed())
    # An order that is barred for an hour, as by a hustle, stands again afterwards.
    if standing.get(question.key) in question.choices or choice != question.choices[0]:
        standing[question.key] = choice
        chase.change_group(standing=standing.listed())


def run_on(chase: WorkingPosition) -> Position:
    while not chase.now.outcome:
        if not chase.now.agenda:
            clock.next_phase(chase)
            continue
        task, rest = chase.now.agenda[0], chase.now.agenda[1:]
        if task.deed is TaskKind.ORDERS:
            form = order_form(chase.setup, chase.now)
            if form.open_question():
                break
            chase.change(given=form.orders.listed(), agenda=rest)
            phase.carry_out(chase)
        elif task.deed is TaskKind.MOVE:
            chase.change(agenda=rest)
            travel.move(chase, task.left)
        elif task.deed in (TaskKind.SET_OUT, TaskKind.WIND_DOWN):
            chase.change(agenda=rest)
            (travel.set_out if task.deed is TaskKind.SET_OUT else phase.wind_down)(chase)
        else:
            break
    return chase.now
