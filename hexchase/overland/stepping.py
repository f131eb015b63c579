"""Playing one step, and then all that follows from it without a decision or a roll."""

from functools import partial

from hexchase.core.actions import Action, GiveUp
from hexchase.core.dice import Roll
from hexchase.core.events import Log
from hexchase.core.rulings import Ruling
from hexchase.overland import clock, endings, phase, rulings, travel
from hexchase.overland.choices import AGAIN, Give, Way, briefing
from hexchase.overland.orders import Order, Orders
from hexchase.overland.position import Deed, Position
from hexchase.overland.questions import carried
from hexchase.overland.rolls import take_roll
from hexchase.overland.setup import Setup
from hexchase.overland.trail import ways
from hexchase.overland.trek import Trek


def take_step(setup: Setup, position: Position, step: Action, log: Log) -> Position:
    trek = Trek(setup, position, log)
    match step:
        case Give():
            _give(trek, step.order)
        case Roll():
            take_roll(trek, step.faces)
        case Ruling():
            rulings.rule(trek, step)
        case GiveUp():
            endings.give_up(trek, step.side)
        case _ if step == AGAIN:
            asking = briefing(setup, position)
            asking.answer_all(partial(carried, trek.group))
            trek.change(given=asking.orders.listed())
        case _:
            job = position.agenda[0]
            trek.change(agenda=position.agenda[1:])
            if isinstance(step, Way) and job.deed is Deed.FORK:
                travel.enter(trek, step.number, job.left)
            elif isinstance(step, Way):
                travel.go_along(trek, ways(position, trek.group)[step.number], job.left)
    return run_on(trek)


def _give(trek: Trek, order: Order) -> None:
    asking, standing = briefing(trek.setup, trek.now), Orders.of(trek.group.standing)
    question = asking.open_question()
    assert question is not None
    asking.orders[order.key] = order.choice
    trek.change(given=asking.orders.listed())
    # An order that is barred for an hour, as by a hustle, stands again afterwards.
    if standing.get(order.key) in question.choices or order.choice != question.choices[0]:
        standing[order.key] = order.choice
        trek.change_group(standing=standing.listed())


def run_on(trek: Trek) -> Position:
    while not trek.now.outcome:
        if not trek.now.agenda:
            clock.next_phase(trek)
            continue
        job, rest = trek.now.agenda[0], trek.now.agenda[1:]
        if job.deed is Deed.ORDERS:
            asking = briefing(trek.setup, trek.now)
            if asking.open_question():
                break
            trek.change(given=asking.orders.listed(), agenda=rest)
            phase.carry_out(trek)
        elif job.deed is Deed.MOVE:
            trek.change(agenda=rest)
            travel.move(trek, job.left)
        elif job.deed in (Deed.SET_OUT, Deed.WIND_DOWN):
            trek.change(agenda=rest)
            (travel.set_out if job.deed is Deed.SET_OUT else phase.wind_down)(trek)
        else:
            break
    return trek.now
