"""A form being filled in: its draft, what has been typed that cannot be read, and what is open."""

import re
from collections.abc import Callable, Hashable, Iterable
from itertools import count
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError

from hexchase.core.actions import fold
from hexchase.core.sides import Side
from hexchase.scenario import cast
from hexchase.scenario.drafts import value_at, with_values, written_at
from hexchase.scenario.keys import Key, KeyKind, key_at, keys_of
from hexchase.scenario.model import Scenario
from hexchase.scenario.overland import OverlandScenario, route
from hexchase.scenario.problems import FieldPath, Problem
from hexchase.scenario.reader import field_problems
from hexchase.ui.app import App
from hexchase.ui.editor.document import Document
from hexchase.ui.forms.layouts import LAYOUTS, table_of

T = TypeVar("T")

_NUMBER = re.compile(r"[-+−]?[0-9]{1,9}")
_NAME_AND_NUMBER = re.compile(rf"(.*?)[\s:=]*({_NUMBER.pattern})")
_COMMA = re.compile(r"[,;](?![^(]*\))")


class Unread(NamedTuple):
    text: str
    message: str


class Form:
    def __init__(self, app: App, document: Document[Scenario]) -> None:
        self.app, self.document = app, document
        self.layout = LAYOUTS[document.draft.system]
        self.unread: dict[FieldPath, Unread] = {}
        self.opened: dict[Hashable, bool] = {}
        self._read()
        plain = self.draft.model_dump(by_alias=True, exclude_defaults=True)
        self._notable = {
            key
            for paths in self.member_paths.values()
            for path in paths
            for key in value_at(plain, path) or ()
        } - {"name", "look"}
        """What the members came with, such as wounds, is not hidden under More."""

    def first_keys(self, path: FieldPath) -> list[str]:
        table, keys = table_of(path), keys_of(self.key(path).table)
        usual = self.layout.first.get(table, tuple(keys))
        is_member = any(path in paths for paths in self.member_paths.values())
        more = (key for key in keys if is_member and key in self._notable)
        return [key for key in dict.fromkeys([*usual, *more]) if key in keys]

    def _read(self) -> None:
        self.draft = self.document.draft
        self._filled, self.problems = self.draft.filled(), [*self.draft.problems()]
        self._answers: dict[Hashable, Any] = {}
        self.member_paths = {side: cast.member_paths(self.draft, side) for side in Side}

    def follow(self) -> None:
        """After an undo, what was being typed belongs to a draft that has gone."""
        if self.document.draft is not self.draft:
            self.unread = {}
            self._read()

    def remembered(self, work_out: Callable[[Any, FieldPath], T], path: FieldPath) -> T:
        """What a function makes of the draft, worked out once and not for every frame."""
        if (work_out, path) not in self._answers:
            self._answers[work_out, path] = work_out(self.draft, path)
        answer: T = self._answers[work_out, path]
        return answer

    def key(self, path: FieldPath) -> Key:
        return key_at(type(self.draft), path)

    def value(self, path: FieldPath) -> Any:
        return value_at(self._filled, path)

    def problems_in(self, path: FieldPath) -> list[Problem]:
        unread = [Problem(place, each.message) for place, each in self.unread.items()]
        return [each for each in unread + self.problems if each.path[: len(path)] == path]

    def words_for(self, problem: Problem) -> str:
        named = [end for end, part in enumerate(problem.path, 1) if isinstance(part, str)]
        label = self.layout.label(problem.path[: named[-1]]) if named else ""
        sentence = f"{label}: {problem.message}".removeprefix(": ")
        return sentence if sentence.endswith(("?", ".")) else f"{sentence}."

    # Editing

    def edit(self, change: Callable[[Any], Scenario]) -> bool:
        """For a change that may move fields about. If it cannot be made, the player is told."""
        try:
            self.document.edit(change(self.draft))
        except ValidationError as error:
            self.app.refuse(self.words_for(field_problems(error)[0]))
            return False
        self.follow()
        return True

    def set(self, path: FieldPath, value: Any) -> None:
        self.unread.pop(path, None)
        others = self.unread
        self.edit(lambda draft: _with_value(draft, path, value))
        self.unread = others

    def type(self, path: FieldPath, text: str) -> None:
        """Each letter starts again from the old value, so that a half-typed one leaves no mark."""
        draft = self.document.before(path)
        self.unread.pop(path, None)
        try:
            draft = _with_value(draft, path, _value_of(self.key(path), text.strip()))
        except ValidationError as error:
            self.unread[path] = Unread(text, field_problems(error)[0].message)
        except ValueError as error:
            self.unread[path] = Unread(text, str(error))
        self.document.edit(draft, path)
        self._read()

    def text(self, path: FieldPath) -> str:
        """A field's value as it would be typed."""
        value = self.value(path)
        if path in self.unread:
            return self.unread[path].text
        if isinstance(value, dict):
            value = [f"{name} {number}" for name, number in value.items()]
        if isinstance(value, list):
            return ", ".join(map(str, value))
        return "" if value is None else str(value)

    def add(self, path: FieldPath, table: dict[str, Any]) -> None:
        tables = written_at(self.draft, path) or []
        if "name" in table:
            taken = (each.get("name", "") for each in self.value(path) or ())
            table = table | {"name": _unused(table["name"], taken)}
        if self.edit(lambda draft: with_values(draft, {path: [*tables, table]})):
            self.opened[(*path, len(tables))] = True

    def remove(self, path: FieldPath) -> None:
        self.edit(lambda draft: with_values(draft, {path: None}))

    def add_member(self, side: Side) -> None:
        """One more like the last, as a band of guards would be."""
        tables, everyone = cast.members(self.draft, side), _everyone(self.draft)
        name = _unused(cast.names(self.draft, side)[-1].rstrip("0123456789 "), everyone)
        tables.append(tables[-1] | {"name": name})
        if self.edit(lambda draft: cast.with_members(draft, side, tables)):
            self.opened |= dict.fromkeys(self.member_paths[side], False)
            self.opened[self.member_paths[side][-1]] = True

    def remove_member(self, side: Side, number: int) -> None:
        tables, gone = cast.members(self.draft, side), cast.names(self.draft, side)[number]
        del tables[number]
        self.edit(
            lambda d: cast.with_names_followed(cast.with_members(d, side, tables), {gone: None})
        )


def _with_value(old: Scenario, path: FieldPath, value: Any) -> Scenario:
    new = with_values(old, {path: value})
    if isinstance(old, OverlandScenario) and path[0] == "tiles":
        assert isinstance(new, OverlandScenario)
        return route.with_names_followed(old, new)
    if path[-1] == "name":
        return cast.with_names_followed(new, dict(zip(_everyone(old), _everyone(new), strict=True)))
    return new


def _everyone(draft: Scenario) -> list[str]:
    return [name for side in Side for name in cast.names(draft, side)]


def _unused(name: str, taken: Iterable[str]) -> str:
    folded = set(map(fold, taken))
    names = (f"{name[:56]} {number}".strip() if number > 1 else name for number in count(1))
    return next(each for each in names if each and fold(each) not in folded)


def _value_of(key: Key, text: str) -> Any:
    """None, for the default, if there is no text. The model has the last word on the rest."""
    if key.item and text:
        parts = [part.strip() for part in _COMMA.split(text) if part.strip()]
        if key.kind is KeyKind.LIST:
            return [_value_of(key.item, part) for part in parts]
        pairs = [_NAME_AND_NUMBER.fullmatch(part) for part in parts]
        if not all(pairs):
            raise ValueError("give each name a number, with commas between them")
        table = {pair[1]: _value_of(key.item, pair[2]) for pair in pairs if pair}
        if len(table) < len(pairs):
            raise ValueError("a name is given twice; keep one")
        return table
    if key.kind is KeyKind.NUMBER and _NUMBER.fullmatch(text):
        return int(text.replace("−", "-"))
    return text or None
