"""A mode is all of a position but where the two stand, their uses and the round."""

from operator import attrgetter
from typing import Any

from hexchase.ai.pursuit.solver.space import Space
from hexchase.pursuit import rules
from hexchase.pursuit.abilities import abilities
from hexchase.pursuit.grid import Cell, Pose
from hexchase.pursuit.position import WorkingPosition

Mode = tuple[Any, ...]

AXES = frozenset({"poses", "origin", "path", "uses", "round"})
"""The fields that the tables have axes for, or that follow from those."""
_FIXED = {"setup", "abilities", "log", "to_act", "gathered"}
"""Food that has been gathered never changes who wins."""
FIELDS = tuple(
    field
    for field in WorkingPosition.__slots__
    if field not in AXES | _FIXED and not field.startswith("_")
)
PLENTY = 20
"""More uses than any turn can spend."""

mode_of = attrgetter(*FIELDS)


def field_of(mode: Mode, field: str) -> Any:
    return mode[FIELDS.index(field)]


def with_field(mode: Mode, field: str, value: Any) -> Mode:
    index = FIELDS.index(field)
    return (*mode[:index], value, *mode[index + 1 :])


class Sandbox(WorkingPosition):
    """A position for trying the rules out. Its trail is its pose, and it has entered every hex."""

    __slots__ = ()

    def entered(self) -> list[Cell]:
        return list(self.setup.board.terrain)


def sandbox(space: Space, mode: Mode) -> Sandbox:
    """With plenty of uses and of time. `stand` puts the animals in it."""
    position = Sandbox(space.setup, abilities(space.setup))
    for field, value in zip(FIELDS, mode, strict=True):
        setattr(position, field, value)
    position.uses, position.round = (PLENTY, PLENTY), 0
    return position


def stand(position: Sandbox, space: Space, own: Pose, other: Pose) -> Sandbox:
    position = position.copy()
    position.poses, position.origin = space.both(own, other), own
    return position


def opening_mode(state: WorkingPosition) -> Mode:
    """The mode in which a round begins when nothing has happened but the state's wounds."""
    position = Sandbox(state.setup, state.abilities)
    position.hp, position.queue = state.hp, state.setup.everyone
    rules.begin_turn(position)
    return mode_of(position)
