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
from hexchase.overland.actions import AGAIN, DECISIONS, Give, Way, briefing, choices, open_question
from hexchase.overland.checks import check_of
from hexchase.overland.orders import NO, NOBODY, Activity, Topic
from hexchase.overland.position import Group, MemberState, Position, Stretch, TaskKind
from hexchase.overland.preview import rule_of
from hexchase.overland.rules import run_on, take_step
from hexchase.overland.setup import Setup
from hexchase.overland.sums import points
from hexchase.overland.text import describe, diagram, snapshot, tracks_text
from hexchase.overland.trail import ways
from hexchase.overland.validate import validate
from hexchase.overland.visibility import known_to_pursuers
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

    def decider_or_outcome(self) -> Decider | Outcome:
        position = self.position
        if position.outcome:
            return position.outcome
        return position.group.side if position.agenda[0].deed in DECISIONS else CHANCE

    @property
    def actors(self) -> list[Actor]:
        return [Actor(member.name, member.side) for member in self.setup.members]

    @property
    def actor(self) -> int | None:
        """A group's first member gives its orders."""
        return self.position.group.members[0] if isinstance(self.to_act, Side) else None

    def validate(self, position: Position) -> str | None:
        return validate(self.setup, position)

    def legal_actions(self) -> list[Action]:
        return [*choices(self.setup, self.position)]

    @property
    def check(self) -> Check | None:
        return check_of(self.setup, self.position) if self.to_act == CHANCE else None

    def advance(self, step: Action, log: Log = None) -> Self:
        return self.moved_to(take_step(self.setup, self.position, step, log))

    def usual_step(self) -> str | None:
        return AGAIN if open_question(self.setup, self.position) else super().usual_step()

    def read(self, text: str) -> Action:
        if isinstance(text, str) and fold(text) == AGAIN == self.usual_step():
            return AGAIN
        return super().read(text)

    @property
    def is_midway(self) -> bool:
        return bool(self.position.given and open_question(self.setup, self.position))

    def seen_by(self, side: Side) -> Self:
        if self.outcome or self.position.blind or not self.setup.tracks(side):
            return self
        return self.moved_to(known_to_pursuers(self.setup, self.position))

    def adjustables(self) -> Sequence[Adjustable]:
        return () if self.outcome else rulings.adjustables(self.setup, self.position)

    def offers(self) -> Sequence[Offer]:
        offers = [
            Offer(action, action, self.consequences(action), (action,), None)
            for action in self.legal_actions()
            if not (isinstance(action, Give) and action.order.choice in (NO, NOBODY))
        ]
        question = open_question(self.setup, self.position)
        if question and question.topic is Topic.PACE:
            asking = briefing(self.setup, self.position)
            for pace in Activity:
                if objection := asking.pace_objection(pace):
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
        return f"{text!r} cannot be played now; write {', '.join(self.legal_actions())}"

    def prompt(self) -> str:
        setup, position = self.setup, self.position
        if position.outcome:
            return position.outcome.reason
        if check := self.check:
            return check.purpose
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
