"""The steps that players take in a sprint."""

from functools import cache
from typing import Final, Self

from hexchase.core.actions import Action
from hexchase.sprint.position import Choosing, Engaged, Guess, Position
from hexchase.sprint.setup import Corner, Gait, Setup

FLEE: Final = Action("flee")
STAND: Final = Action("stand")


class Go(Action):
    gait: Gait

    def __new__(cls, gait: Gait) -> Self:
        action = super().__new__(cls, gait)
        action.gait = gait
        return action


class Slip(Action):
    """Written "slip corner", or "slip corner 2" for the second corner of a round."""

    opening: int

    def __new__(cls, opening: int, kind: str, nth: int) -> Self:
        action = super().__new__(cls, f"slip {kind}" if nth == 1 else f"slip {kind} {nth}")
        action.opening = opening
        return action


class GuessWay(Action):
    way: int

    def __new__(cls, way: int) -> Self:
        action = super().__new__(cls, f"guess {way}")
        action.way = way
        return action


def legal_actions(setup: Setup, position: Position) -> list[Action]:
    match position.phase:
        case Choosing(runner):
            gaits = _goes(position.runners[runner].stamina.gaits)
            return [*gaits, *(slips(setup, position) if runner < position.party else ())]
        case Guess(opening=number):
            corner = position.openings(setup)[number]
            assert isinstance(corner, Corner)
            return [GuessWay(way) for way in range(1, corner.ways + 1)]
        case Engaged():
            return [FLEE, STAND]
    return []


def slips(setup: Setup, position: Position) -> list[Slip]:
    """The chances to slip away that this round still holds."""
    found, kinds = [], []
    for number, opening in enumerate(position.openings(setup)):
        if opening.round == position.round:
            kinds.append(opening.kind)
            if number not in position.tried:
                found.append(Slip(number, opening.kind, kinds.count(opening.kind)))
    return found


@cache
def _goes(gaits: tuple[Gait, ...]) -> tuple[Action, ...]:
    return tuple(map(Go, gaits))
