"""What each key of a scenario's tables may hold, as the models that read them have it."""

from enum import Enum, auto
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

from hexchase.scenario.fields import Bounded, Prose, ScenarioTable, Word
from hexchase.scenario.problems import FieldPath

SINGULARS = {"quarries": "quarry", "pursuers": "pursuer"}


class KeyKind(Enum):
    FLAG = auto()
    NUMBER = auto()
    WORD = auto()
    TEXT = auto()
    PROSE = auto()
    TABLE = auto()
    LIST = auto()
    NAMED = auto()
    """A table whose keys are names of the writer's own."""


class Key(NamedTuple):
    kind: KeyKind
    attribute: str = ""
    optional: bool = False
    allowed: range = range(0)
    """Of a number, or of a list's length."""
    choices: tuple[str, ...] = ()
    table: type[ScenarioTable] = ScenarioTable
    item: "Key | None" = None

    @property
    def holds_tables(self) -> bool:
        return (
            self.kind is KeyKind.LIST and self.item is not None and self.item.kind is KeyKind.TABLE
        )


@cache
def keys_of(table: type[ScenarioTable]) -> dict[str, Key]:
    return {
        field.alias or name: _key(field.annotation, field.metadata)._replace(attribute=name)
        for name, field in table.model_fields.items()
    }


def _key(annotation: Any, notes: list[Any]) -> Key:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _key(parts[0], [*notes, *parts[1:]])
    if origin in (Union, UnionType):
        kinds = [part for part in parts if part is not NoneType]
        key = _key(kinds[0], notes) if len(kinds) == 1 else Key(KeyKind.TEXT)
        return key._replace(optional=NoneType in parts)
    allowed = next((note.allowed for note in notes if isinstance(note, Bounded)), range(0))
    if words := [note for note in notes if isinstance(note, Word)]:
        return Key(KeyKind.WORD, choices=words[0].choices)
    if origin is tuple:
        return Key(KeyKind.LIST, allowed=allowed, item=_key(parts[0], []))
    if origin is dict:
        return Key(KeyKind.NAMED, item=_key(parts[1], []))
    if isinstance(annotation, type) and issubclass(annotation, ScenarioTable):
        return Key(KeyKind.TABLE, table=annotation)
    if annotation is bool:
        return Key(KeyKind.FLAG)
    if allowed:
        return Key(KeyKind.NUMBER, allowed=allowed)
    return Key(KeyKind.PROSE if get_args(Prose)[1] in notes else KeyKind.TEXT)


def key_at(table: type[ScenarioTable], path: FieldPath) -> Key:
    key = Key(KeyKind.TABLE, table=table)
    for part in path:
        key = key.item or keys_of(key.table)[str(part)]
    return key
