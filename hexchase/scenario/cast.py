"""Who takes part in a scenario of any system: where its file lists them, and changing that list."""

from collections.abc import Sequence
from typing import Any

from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.scenario.drafts import S, renamed, with_values, written_at, written_data
from hexchase.scenario.keys import SINGULARS, Key, key_at, keys_of
from hexchase.scenario.model import Scenario
from hexchase.scenario.problems import FieldPath

Table = dict[str, Any]

_ON_FOOT: dict[Side, FieldPath] = {FUGITIVES: ("quarries",), PURSUERS: ("pursuers",)}
_LISTS: dict[str, dict[Side, FieldPath]] = {
    "pursuit": {side: (side.value,) for side in Side},
    "sprint": _ON_FOOT,
    "gap": _ON_FOOT,
    "overland": {side: (*path, "members") for side, path in _ON_FOOT.items()},
}
_NAMING_A_MEMBER = ("target", "must_catch", "members")


def list_path(draft: Scenario, side: Side) -> FieldPath:
    return _LISTS[draft.system][side]


def list_key(draft: Scenario, side: Side) -> Key:
    return key_at(type(draft), list_path(draft, side))


def lone_path(draft: Scenario, side: Side) -> FieldPath | None:
    """A side of one may be written as [quarry], in place of [[quarries]]."""
    singular = SINGULARS.get(str(list_path(draft, side)[-1]), "")
    return (singular,) if singular in keys_of(type(draft)) else None


def member_paths(draft: Scenario, side: Side) -> list[FieldPath]:
    path, lone = list_path(draft, side), lone_path(draft, side)
    if tables := written_at(draft, path):
        return [(*path, number) for number in range(len(tables))]
    return [lone] if lone and written_at(draft, lone) is not None else []


def members(draft: Scenario, side: Side) -> list[Table]:
    """As the file has them."""
    return [written_at(draft, path) for path in member_paths(draft, side)]


def names(draft: Scenario, side: Side) -> list[str]:
    return [written_at(draft, (*path, "name")) for path in member_paths(draft, side)]


def with_members(draft: S, side: Side, tables: Sequence[Table]) -> S:
    """Raises ValidationError."""
    path, lone = list_path(draft, side), lone_path(draft, side)
    if lone and len(tables) == 1 and not written_at(draft, path):
        return with_values(draft, {lone: tables[0], **_rivals(draft, side)})
    values = {path: [*tables], **({lone: None} if lone else {}), **_rivals(draft, side)}
    return with_values(draft, values)


def _rivals(draft: Scenario, side: Side) -> dict[FieldPath, None]:
    """A hazard cannot stand beside pursuers."""
    return {("hazard",): None} if side is PURSUERS and "hazard" in keys_of(type(draft)) else {}


def with_names_followed(draft: S, changes: dict[str, str | None]) -> S:
    """Whatever spoke of a member by an old name now has the new one, or else lets it go."""
    return type(draft).model_validate(renamed(written_data(draft), _NAMING_A_MEMBER, changes))
