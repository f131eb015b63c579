"""The forgiving types that every system's scenario is made of."""

import re
from collections.abc import Callable, Generator, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    GetCoreSchemaHandler,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)
from pydantic_core import core_schema

from hexchase.core.actions import fold
from hexchase.scenario.limits import LONGEST_NAME, LONGEST_PROSE, MOST_KEYS
from hexchase.scenario.problems import UnreadError
from hexchase.scenario.text import advice, nearest, plain, shown, word_key

Choices = type[Enum] | Mapping[str, Any] | Iterable[str]

SALVAGE = "salvage"
"""The validation context in which a table keeps its good fields and drops the others."""


@dataclass(frozen=True)
class Fault:
    """Stands in for a value that cannot be used."""

    message: str = ""


class ScenarioTable(BaseModel):
    """A table of a scenario file. Its keys may be in any case, with hyphens or spaces."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, given: Any, info: ValidationInfo) -> Any:
        if isinstance(given, ScenarioTable):
            return given
        keys = _keys_of(cls)
        table: dict[str, Any] = {}
        unknown = {}
        for typed, value in _table(given).items():
            key = keys.get(word_key(typed))
            if key is None:
                unknown[typed] = Fault(f"unknown key. {advice(typed, keys.values())}")
            else:
                table[key] = _joined(table[key], value) if key in table else value
        if info.context != SALVAGE:
            return table | unknown
        meant = [nearest(typed, keys.values()) for typed in unknown]
        meant += [f.alias or name for name, f in cls.model_fields.items() if f.is_required()]
        return {key: Fault() for key in meant if key} | table

    @field_validator("*", mode="wrap")
    @classmethod
    def _read_field(
        cls, value: Any, read: ValidatorFunctionWrapHandler, info: ValidationInfo
    ) -> Any:
        try:
            if isinstance(value, Fault):
                raise ValueError(value.message)
            return read(value)
        except ValueError:
            if info.context != SALVAGE:
                raise
            return Fault()

    @model_validator(mode="after")
    def _drop_faults(self) -> Self:
        for name in [name for name, value in vars(self).items() if isinstance(value, Fault)]:
            del vars(self)[name]
        return self

    def __iter__(self) -> Generator[tuple[str, Any], None, None]:
        """A field that could not be read is noticed, and not left out."""
        return ((name, getattr(self, name)) for name in type(self).model_fields)

    def but(self, **values: Any) -> Self:
        return self.model_copy(update=values)

    def with_defaults(self, **values: Any) -> Self:
        """Fill in those of these keys that the file left out."""
        return self.but(**{key: v for key, v in values.items() if getattr(self, key) is None})

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            if name in type(self).model_fields:
                raise UnreadError(name)
            # A property that met an unread field lands here too: asking again passes that on.
            return object.__getattribute__(self, name)


@cache
def _keys_of(table: type[ScenarioTable]) -> dict[str, str]:
    keys = (field.alias or name for name, field in table.model_fields.items())
    return {word_key(key): key for key in keys}


def _joined(first: Any, second: Any) -> Any:
    """[Quarries] and [[quarries.members]] are one table, though TOML takes them for two."""
    if isinstance(first, dict) and isinstance(second, dict) and first.keys().isdisjoint(second):
        for part in (first, second):
            if all(isinstance(value, dict | list) for value in part.values()):
                return first | second
    return Fault("is given twice; keep one")


def _table(given: Any) -> dict[str, Any]:
    if not isinstance(given, dict):
        raise ValueError(f"must be a table of keys and values, not {shown(given)}")
    if len(given) > MOST_KEYS:
        raise ValueError(f"has {len(given)} keys; the limit is {MOST_KEYS}")
    return given


@dataclass(frozen=True)
class Bounded(BeforeValidator):
    """It says what a number, or the length of a list, may be."""

    allowed: range = range(0)


@dataclass(frozen=True)
class Word:
    """How one of some words is read from a file, and written back."""

    read: Callable[[Any], Any]
    write: Callable[[Any], Any]
    choices: tuple[str, ...]

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        writer = core_schema.plain_serializer_function_ser_schema(
            self.write, when_used="unless-none"
        )
        return core_schema.no_info_plain_validator_function(self.read, serialization=writer)


def whole(low: int | range, high: int = 0) -> BeforeValidator:
    """A whole number within limits. `true`, 2.5 and "3" are refused."""
    allowed = low if isinstance(low, range) else range(low, high + 1)

    def read(value: Any) -> int:
        if type(value) is not int or value not in allowed:
            quoted = isinstance(value, str) and re.fullmatch(r"\s*[+-]?\d+\s*", value)
            raise ValueError(
                f"must be a whole number from {allowed[0]} to {allowed[-1]}, not {shown(value)}"
                + (" (leave out the quotes)" if quoted else "")
            )
        return value

    return Bounded(read, allowed=allowed)


def word(choices: Choices, also: Mapping[str, str] | None = None) -> Word:
    """One of some words, however it is cased and spaced. `also` has other names for them."""
    meanings = _meanings(choices)
    spellings = {text: text for text in meanings} | dict(also or {})
    by_key = {word_key(spelling): meanings[text] for spelling, text in spellings.items()}
    texts = {meaning: text for text, meaning in reversed(meanings.items())}

    def read(value: Any) -> Any:
        if isinstance(value, Enum) and value in texts:
            return value
        if isinstance(value, str) and word_key(value) in by_key:
            return by_key[word_key(value)]
        near = nearest(value, spellings) if isinstance(value, str) else None
        raise ValueError(
            f"cannot be {shown(value)}. {advice(spellings.get(near or '', ''), meanings)}"
        )

    return Word(read, texts.__getitem__, tuple(meanings))


def _meanings(choices: Choices) -> dict[str, Any]:
    if isinstance(choices, Mapping):
        return dict(choices)
    return {_text_of(choice): choice for choice in choices}


def _text_of(choice: Enum | str) -> str:
    return str(choice) if isinstance(choice, str) else choice.name.lower().replace("_", "-")


def many(fewest: int, most: int) -> BeforeValidator:
    """A list. A lone value, or a [table] where [[tables]] were meant, is a list of one."""

    def read(value: Any) -> Any:
        items = value if isinstance(value, list | tuple) else [value]
        if len(items) > most:
            raise ValueError(f"has {len(items)} entries; the limit is {most}")
        if len(items) < fewest:
            raise ValueError(f"needs at least {fewest} {'entry' if fewest == 1 else 'entries'}")
        return items

    return Bounded(read, allowed=range(fewest, most + 1))


def keyed(choices: Choices | None = None) -> BeforeValidator:
    """A table whose keys are some of `choices`, or else names of the writer's own."""
    read_key = read_name if choices is None else word(choices).read

    def read(given: Any) -> dict[Any, Any]:
        table: dict[str, tuple[Any, Any]] = {}
        faults = []
        for typed, value in _table(given).items():
            try:
                key = read_key(typed)
            except ValueError as error:
                faults.append(f"a key {error}")
                continue
            if word_key(str(key)) in table:
                faults.append(f"{shown(typed)} is given twice; keep one")
            table[word_key(str(key))] = key, value
        if faults:
            raise ValueError(". Also, ".join(faults))
        return dict(table.values())

    return BeforeValidator(read)


def read_text(value: Any, longest: int = LONGEST_PROSE) -> str:
    if not isinstance(value, str):
        raise ValueError(f"must be text in quotes, not {shown(value)}")
    text = plain(value)
    if len(text) > longest:
        raise ValueError(f"is {len(text)} characters long; the limit is {longest}")
    return text


def read_name(value: Any) -> str:
    name = read_text(value, LONGEST_NAME)
    if not fold(name):
        raise ValueError("cannot be empty")
    return name


def _read_flag(value: Any) -> bool:
    words = {"true": True, "yes": True, "false": False, "no": False}
    flag = words.get(fold(value)) if isinstance(value, str) else value
    if not isinstance(flag, bool):
        raise ValueError(f"must be true or false, not {shown(value)}")
    return flag


Name = Annotated[str, BeforeValidator(read_name)]
Prose = Annotated[str, BeforeValidator(lambda value: read_text(value))]
Flag = Annotated[bool, BeforeValidator(_read_flag)]
