"""Writes a scenario's file, changing only what differs from the file that it came from."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import tomlkit
from tomlkit.items import InlineTable

from hexchase.scenario.drafts import draft_from, written_data
from hexchase.scenario.keys import SINGULARS
from hexchase.scenario.text import word_key

Data = Mapping[str, Any]

_HEADING = re.compile(r"((?:\s*#.*\n|\s*\n)*[ \t]*)\[\[?(.+?)\]\]?([ \t]*(?:#.*)?(?:\n|$))")
_END = 10**9


@dataclass
class _Section:
    """A table of a file. It stays or goes together with the comments just above its heading."""

    name: str
    place: tuple[float, ...]
    """The file lists its sections in the order of their places."""
    is_entry: bool = False
    above: str = "\n"
    beside: str = "\n"
    body: tomlkit.TOMLDocument | None = None
    """None if only the headings of the tables within it speak of it."""
    within: dict[str, list["_Section"]] = field(default_factory=dict)

    def texts(self) -> Iterator[tuple[tuple[float, ...], str]]:
        if self.body is not None:
            heading = f"[[{self.name}]]" if self.is_entry else f"[{self.name}]"
            head = self.above + heading + self.beside if self.name else ""
            text = head + self.body.as_string()
            yield self.place, text and text.removesuffix("\n") + "\n"
        for section in (section for group in self.within.values() for section in group):
            if section.is_entry:
                yield section.place, section.text()  # its own tables go wherever it goes
            else:
                yield from section.texts()

    def text(self) -> str:
        return "".join(text for _, text in sorted(self.texts()))

    def rename(self, name: str) -> None:
        self.name = name
        for key, group in self.within.items():
            for section in group:
                section.rename(self.name_for(key))

    def name_for(self, key: str) -> str:
        return f"{self.name}.{tomlkit.key(key).as_string()}".removeprefix(".")


def write_document(data: Data, original: str = "") -> str:
    """The text of a file that holds `data`, with the comments and spelling of `original`."""
    original = original.replace("\r\n", "\n")
    top, closing_comments = _read(original)
    before = written_data(draft_from(tomllib.loads(original))) if original else {}
    for plural, singular in SINGULARS.items():
        if plural in data and singular not in data and singular in top.within:
            # One has been joined by others, and keeps its comments.
            top.within[plural], before[plural] = top.within.pop(singular), [before.pop(singular)]
            top.within[plural][0].rename(plural)
    _update(top, before, data)
    return top.text() + closing_comments


def _read(text: str) -> tuple[_Section, str]:
    first, *pieces = _split(text)
    top = _Section("", (-1,), body=tomlkit.parse(first))
    for number, piece in enumerate(pieces):
        if not (heading := _HEADING.match(piece)):
            return top, piece
        parent, outline = top, tomllib.loads(heading[0])
        while isinstance(outline, dict) and outline:
            [(key, outline)] = outline.items()
            group = parent.within.setdefault(word_key(key), [])
            if not group or isinstance(outline, list):
                group.append(_Section(parent.name_for(key), (number - 0.5,)))
            parent = group[-1]
        parent.above, parent.name, parent.beside = heading[1], heading[2], heading[3] or "\n"
        parent.place, parent.is_entry = (number,), isinstance(outline, list)
        parent.body = tomlkit.parse(piece[heading.end() :])
    return top, ""


def _split(text: str) -> Iterator[str]:
    """The top of a file, then each table, then any comments that stand apart at its end."""
    lines = re.findall(".+\n?|\n", text)
    start = 0
    for end in range(len(lines) + 1):
        if end < len(lines) and not lines[end].lstrip().startswith("["):
            continue
        above = end
        while above > start and lines[above - 1].lstrip()[:1] in ("", "#"):
            above -= 1
        blanks = [at for at in range(above, end) if lines[at].isspace()]
        # What looks like a heading or a comment may be part of a map or a description.
        for cut in [*blanks, *(range(above, end) if end < len(lines) else ()), end]:
            if _is_whole(piece := "".join(lines[start:cut])):
                yield piece
                start = cut
                break
    if start < len(lines):
        yield "".join(lines[start:])


def _is_whole(text: str) -> bool:
    try:
        tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return False
    return True


def _update(section: _Section, before: Data, after: Data, in_entry: bool = False) -> None:
    body = section.body if section.body is not None else tomlkit.document()
    spelling = {word_key(key): key for key in body}
    for key in {**before, **after}:
        was, now, own = before.get(key), after.get(key), spelling.get(word_key(key))
        if was == now:
            continue
        group = section.within.pop(word_key(key), [])
        tables = now if isinstance(now, list) else [now]
        are_tables = tables and all(isinstance(table, dict) for table in tables)
        if are_tables and (group or not (own or in_entry)):
            section.within[word_key(key)] = _tables(section, key, group, was, now, in_entry)
        elif isinstance(now, dict) and own and not isinstance(body[own], InlineTable):
            _update_dotted(body, own, was or {}, now)
        elif now is not None:
            body[own or key] = _written(key, now, body.get(own or key), was)
        elif own:
            del body[own]
    if body or (section.body is None and not section.within):
        section.body = body


def _update_dotted(body: tomlkit.TOMLDocument, name: str, before: Data, after: Data) -> None:
    """A table that is written as `quarry.name = ...`, a line for each key."""
    table: Any = body[name]
    spelling = {word_key(key): key for key in table}
    for key, value in after.items():
        if word_key(key) not in spelling:
            body.append(tomlkit.key([name, key]), _written(key, value))
        elif value != before.get(key):
            table[spelling[word_key(key)]] = _written(key, value)
    for key in before.keys() - after.keys():
        del table[spelling[word_key(key)]]


def _tables(
    parent: _Section, key: str, group: list[_Section], was: Any, now: Any, in_entry: bool
) -> list[_Section]:
    """The sections of one table, or of a list of them."""
    is_list = isinstance(now, list)
    before, after = (was or [], now) if is_list else ([was or {}], [now])
    name = group[0].name if group else parent.name_for(key)
    places = [section.place for section in group]
    last = places[-1] if places else parent.place if parent.name else (_END,)
    count = len(parent.within)
    places += [(*last, count, number) for number in range(len(after))]
    selves = _earlier_selves(before[: len(group)], after) if is_list else [0 if group else None]
    sections = []
    for table, index, place in zip(after, selves, places, strict=False):
        section = _Section(name, place) if index is None else group[index]
        if is_list:
            section.place, section.is_entry = place, True
            section.body = section.body or tomlkit.document()
        _update(section, {} if index is None else before[index], table, in_entry or is_list)
        sections.append(section)
    return sections


def _earlier_selves(before: list[Data], after: list[Data]) -> list[int | None]:
    """Which entry each one was: one that is the same, or has its name, or else the likest."""
    likeness = sorted(
        (
            new != old,
            "name" not in new or new["name"] != old.get("name"),
            -sum(old.get(key) == value for key, value in new.items()),
            abs(index - was),
            index,
            was,
        )
        for index, new in enumerate(after)
        for was, old in enumerate(before)
    )
    selves: list[int | None] = [None] * len(after)
    for *_, index, was in likeness:
        if selves[index] is None and was not in selves:
            selves[index] = was
    return selves


def _written(key: str, value: Any, item: Any = None, was: Any = None) -> Any:
    """`item` is what the file has now, which reads as `was`."""
    if key == "map":
        rows = "".join(" ".join(row) + "\n" for row in value)
        return tomlkit.value(f'"""\n{rows}"""')
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({name: _written("", each) for name, each in value.items()})
        return table
    if not isinstance(value, list):
        return value
    if not (isinstance(item, list) and isinstance(was, list) and len(item) == len(was)):
        item, was = tomlkit.array().multiline(any(isinstance(each, dict) for each in value)), []
    # A list over several lines may have a comment beside each of its values.
    was = list(was)
    for index in reversed(range(len(was))):
        if len(was) > len(value) and was[index] not in value:
            del item[index], was[index]
    for index, each in enumerate(value):
        if index >= len(was):
            item.append(_written("", each))
        elif each != was[index]:
            item[index] = _written("", each)
    for index in reversed(range(len(value), len(was))):
        del item[index]
    return item
