"""The decisions of an overland chase, as actions."""

from typing import Final, Self

from hexchase.core.actions import Action
from hexchase.overland.order_text import action_text
from hexchase.overland.orders import Order, Orders
from hexchase.overland.position import Position, TaskKind
from hexchase.overland.questions import OrderForm, OrderQuestion
from hexchase.overland.setup import Setup
from hexchase.overland.trail import ways

DECISIONS: Final = frozenset({TaskKind.ORDERS, TaskKind.FORK, TaskKind.PARTING, TaskKind.ENCOUNTER})
GO_ON: Final = Action("go-on")
HALT: Final = Action("halt")
AGAIN: Final = Action("again")
"""A command for people: give all the remaining orders as they stand."""


class Give(Action):
    order: Order

    def __new__(cls, setup: Setup, order: Order) -> Self:
        action = super().__new__(cls, action_text(setup, order))
        action.order = order
        return action


class Way(Action):
    """`number` is that of a tile at a fork, or of one of the tracks where they part."""

    number: int

    def __new__(cls, text: str, number: int) -> Self:
        action = super().__new__(cls, text)
        action.number = number
        return action


def order_form(setup: Setup, position: Position) -> OrderForm:
    return OrderForm(setup, position, position.group, Orders.of(position.given))


def open_question(setup: Setup, position: Position) -> OrderQuestion | None:
    if position.outcome or position.agenda[0].deed is not TaskKind.ORDERS:
        return None
    return order_form(setup, position).open_question()


def deciding_member(setup: Setup, position: Position) -> int:
    """The one whom an order or a roll concerns."""
    task, form = position.agenda[0], order_form(setup, position)
    if task.deed not in DECISIONS:
        return task.who
    return form.member_for(form.open_question() if task.deed is TaskKind.ORDERS else None)


def legal_actions(setup: Setup, position: Position) -> list[Action]:
    if question := open_question(setup, position):
        return [Give(setup, Order(*question.key, choice)) for choice in question.choices]
    match None if position.outcome else position.agenda[0].deed:
        case TaskKind.FORK:
            exits = setup.exits(position.group.tile)
            return [Way(f"go {setup.tiles[tile].name}", tile) for tile in exits]
        case TaskKind.PARTING:
            tracks = range(len(ways(position, position.group)))
            return [*(Way(f"follow {nth + 1}", nth) for nth in tracks), HALT]
        case TaskKind.ENCOUNTER:
            return [GO_ON]
    return []
