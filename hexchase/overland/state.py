"""The overland chase behind the game interface."""

from collections.abc import Sequence
from typing import Any, Self

from hexchase.core.actions import Action, fold
from hexchase.core.dice import Check
from hexchase.core.events import Log
from hexchase.core.positioned import Positioned
from hexchase.core.rulings import Adjustable
from hexchase.core.sides import CHANCE, FUGITIVES, PURSUERS, Actor, Decider, Outcome, Side
from hexchase.core.state import Offer
from hexchase.overland import order_text, rulings
from hexchase.overland.actions import (
    AGAIN,
    DECISIONS,
    Give,
    Way,
    deciding_member,
    legal_actions,
    open_question,
    order_form,
)
from hexchase.overland.checks import check_of
from hexchase.overland.orders import NO, NOBODY, Activity, Order, Topic
from hexchase.overland.points import points
from hexchase.overland.position import Group, MemberState, Position, Stretch, TaskKind
from hexchase.overland.preview import rule_of
from hexchase.overland.questions import carried
from hexchase.overland.rules import run_on, take_step
from hexchase.overland.setup import Setup
from hexchase.overland.text import describe, diagram, snapshot, tracks_text
from hexchase.overland.trail import ways
from hexchase.overland.validate import validate
from hexchase.overland.visibility import known_to
from hexchase.overland.weather import Sky
from hexchase.overland.working_position import WorkingPosition, name_of

_ASKED = {
    TaskKind.FORK: "which way now?",
    TaskKind.PARTING: "the tracks part. Which do they follow?",
    TaskKind.ENCOUNTER: "play out the encounter, make any rulings, and go on",
}


class OverlandState(Positioned[Setup, Position]):
    __slots__ = ()

    system = "overland"

    def __init__(self, setup: Setup, position: Position) -> None:
        super().__init__(setup.with_changes(position.changes), position)

    def decider_or_outcome(self) -> Decider | Outcome:
        position = self.position
        if position.outcome:
            return position.outcome
        if position.agenda[0].deed is TaskKind.WAIT:
            return FUGITIVES
        return position.group.side if position.agenda[0].deed in DECISIONS else CHANCE

    @property
    def actors(self) -> list[Actor]:
        return [Actor(member.name, member.side) for member in self.setup.members]

    @property
    def actor(self) -> int | None:
        if self.outcome or self.position.agenda[0].deed is TaskKind.WAIT:
            return None
        return deciding_member(self.setup, self.position)

    def validate(self, position: Position) -> str | None:
        return validate(self.setup.with_changes(position.changes), position)

    def legal_actions(self) -> list[Action]:
        return legal_actions(self.setup, self.position)

    @property
    def check(self) -> Check | None:
        return check_of(self.setup, self.position) if self.to_act == CHANCE else None

    def advance(self, step: Action, log: Log = None) -> Self:
        return self.moved_to(take_step(self.setup, self.position, step, log))

    def usual_step(self) -> str | None:
        return AGAIN if open_question(self.setup, self.position) else super().usual_step()

    def usual_action(self) -> str | None:
        if question := open_question(self.setup, self.position):
            return Give(self.setup, Order(*question.key, carried(self.position.group, question)))
        return super().usual_action()

    def read(self, text: str) -> Action:
        if isinstance(text, str) and fold(text) == AGAIN == self.usual_step():
            return AGAIN
        return super().read(text)

    @property
    def is_midway(self) -> bool:
        return bool(self.position.given and open_question(self.setup, self.position))

    def seen_by(self, side: Side) -> Self:
        if self.outcome or self.position.blind or side not in self.setup.known:
            return self
        return type(self)(self.setup.known[side], known_to(side, self.setup, self.position))

    def adjustables(self) -> Sequence[Adjustable]:
        return rulings.adjustables(self.setup, self.position)

    def offers(self) -> Sequence[Offer]:
        offers = [
            Offer(action, action, self.consequences(action), (action,), None)
            for action in self.legal_actions()
            if not (isinstance(action, Give) and action.order.choice in (NO, NOBODY))
        ]
        question = open_question(self.setup, self.position)
        if question and question.topic is Topic.PACE:
            form = order_form(self.setup, self.position)
            for pace in Activity:
                if objection := form.pace_objection(pace):
                    offers.append(Offer(pace, pace, order_text.TERMS[pace][1], (), objection))
        return offers

    def consequences(self, action: Action) -> str:
        setup, position = self.setup, self.position
        if isinstance(action, Give):
            return rule_of(setup, position, action.order)
        if not isinstance(action, Way):
            parted = position.agenda[0].deed is TaskKind.PARTING
            return "Stop here, and perhaps split up next hour." if parted else "Restart the clock."
        if position.agenda[0].deed is TaskKind.PARTING:
            return f"{tracks_text(ways(position, position.group)[action.number])}."
        tile, left = setup.tiles[action.number], points(setup.to_goal[action.number])
        return f"{tile.terrain.capitalize()}, {tile.ground.words} ground. {left} progress to go."

    def objection(self, text: str) -> str:
        for offer in self.offers():
            if offer.objection and fold(text) in (offer.name, fold(offer.name.replace("-", " "))):
                return f"{offer.name} cannot be ordered: {offer.objection}"
        if not self.legal_actions():
            return f"{text!r} cannot be played now: it is the quarries’ turn"
        return f"{text!r} cannot be played now; write {', '.join(self.legal_actions())}"

    def prompt(self) -> str:
        setup, position = self.setup, self.position
        if position.outcome:
            return position.outcome.reason
        if check := self.check:
            return check.purpose
        if position.agenda[0].deed is TaskKind.WAIT:
            return f"{setup.quarries.name}: somewhere ahead"
        name = name_of(setup, position.group)
        if question := open_question(setup, position):
            topic = order_text.heading(setup, *question.key)
            return f"{name}, your orders. {topic}?" if position.given else f"{name}, your orders"
        return f"{name}: {_ASKED[position.agenda[0].deed]}"

    def describe(self) -> list[str]:
        return describe(self.setup, self.position)

    def diagram(self) -> list[str]:
        return diagram(self.setup, self.position)

    def snapshot(self) -> dict[str, Any]:
        return snapshot(self.setup, self.position)


def start(setup: Setup, bodies: Sequence[MemberState], trail: Sequence[Stretch]) -> OverlandState:
    """`trail` is what the quarries left before play."""
    groups = []
    for side in (FUGITIVES, PURSUERS):
        party, follows = setup.party(side), setup.members_of(FUGITIVES) * setup.tracks(side)
        groups.append(Group(side, setup.members_of(side), party.tile, party.progress, follows))
    position = Position(0, Sky(setup.weather_at(0)), tuple(bodies), tuple(groups), tuple(trail))
    return OverlandState(setup, run_on(WorkingPosition(setup, position, None)))
