"""Scenarios being edited. Each field of a draft can be read, but together they may not fit."""

from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from pydantic import BaseModel

from hexchase.core.actions import fold
from hexchase.pursuit.bestiary import bestiary
from hexchase.scenario.fields import ScenarioTable
from hexchase.scenario.keys import KeyKind, key_at, keys_of
from hexchase.scenario.model import SYSTEMS, Scenario
from hexchase.scenario.problems import FieldPath
from hexchase.scenario.reader import model_for

S = TypeVar("S", bound=Scenario)

_OPEN_ROW = "." * 25
_BLANKS: dict[str, dict[str, Any]] = {
    "pursuit": {
        "name": "My Board",
        "last_ditch": [],
        "map": [*[_OPEN_ROW] * 2, "." * 21 + "O...", *[_OPEN_ROW] * 10],
        "fugitives": {
            "name": "Clover",
            "species": "rabbit",
            "profession": bestiary()["rabbit"].profession,
            "at": "G10",
            "facing": "NE",
        },
        "pursuers": {"name": "Vix", "species": "fox", "at": "B7", "facing": "SE"},
    },
    "sprint": {"name": "My Chase"},
    "gap": {"name": "My Chase"},
    "overland": {
        "name": "My Chase",
        "quarries": {"progress": 4},
        "tiles": [{"terrain": "plain"}] * 2,
    },
}


def blank(system: str) -> Scenario:
    """A new chase, which can be played as it is."""
    return draft_from({"system": system, **_BLANKS[system]})


def draft_from(data: dict[str, Any]) -> Scenario:
    """Raises ValueError unless every field can be read."""
    model, data = model_for(data)
    return model.model_validate(data)


def written_data(table: BaseModel) -> dict[str, Any]:
    """The keys that a file gave, or an editor has set, and no defaults."""
    data = table.model_dump(mode="json", by_alias=True, exclude_unset=True, exclude_none=True)
    if data.get("system") == SYSTEMS[0]:
        del data["system"]
    return {"system": data["system"], **data} if "system" in data else data


def value_at(data: Any, path: FieldPath) -> Any:
    """None where plain data has nothing."""
    for part in path:
        try:
            data = data[part]
        except (LookupError, TypeError):
            return None
    return data


def written_at(draft: Scenario, path: FieldPath) -> Any:
    """As the file has it. Where it has nothing, the least that would say the same."""
    value: Any = draft
    for part in path:
        if isinstance(value, ScenarioTable):
            value = getattr(value, keys_of(type(value))[str(part)].attribute)
        elif value is not None:
            value = value[part]
    if isinstance(value, ScenarioTable):
        return written_data(value)
    if isinstance(value, tuple) and all(isinstance(each, ScenarioTable) for each in value):
        return [written_data(each) for each in value]
    if isinstance(value, str):
        return value
    usual, key = value_at(draft.filled(), path), key_at(type(draft), path)
    if usual is None or not (key.kind is KeyKind.TABLE or key.holds_tables):
        return usual
    if key.item is None:
        return {}
    tables = map(key.item.table.model_validate, usual)
    return [each.model_dump(mode="json", by_alias=True, exclude_defaults=True) for each in tables]


def with_values(draft: S, values: Mapping[FieldPath, Any]) -> S:
    """None takes a key out. Raises ValidationError if a value cannot be read."""
    data = written_data(draft)
    for path, value in values.items():
        parent: Any = data
        for depth, part in enumerate(path[:-1], 1):
            if isinstance(part, str) and part not in parent:
                parent[part] = written_at(draft, path[:depth]) or {}
            parent = parent[part]
        if value is not None:
            parent[path[-1]] = value
        elif value_at(parent, path[-1:]) is not None:
            del parent[path[-1]]
    return type(draft).model_validate(data)


def renamed(data: Any, keys: Collection[str], names: Mapping[str, str | None]) -> Any:
    """Follow changes of name under those keys, at any depth. A name that leads to None goes."""
    new = {fold(old): name for old, name in names.items() if name != old}

    def follow(value: Any, is_name: bool) -> Any:
        if isinstance(value, dict):
            pairs = ((key, follow(each, key in keys)) for key, each in value.items())
            return {key: each for key, each in pairs if each is not None}
        if isinstance(value, list):
            return [each for each in (follow(each, is_name) for each in value) if each is not None]
        return new.get(fold(value), value) if is_name and isinstance(value, str) else value

    return follow(data, False)
