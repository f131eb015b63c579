"""Writes a hex scenario's file, changing only what differs from the file that it came from."""

import re
import tomllib
from collections.abc import Iterator, Mapping, MutableMapping
from dataclasses import dataclass
from typing import Any

import tomlkit

from hexchase.scenario.pursuit import PursuitScenario
from hexchase.scenario.text import word_key

Data = Mapping[str, Any]

SIDES = ("fugitives", "pursuers")


@dataclass
class _Section:
    """A table of a file. It stays or goes together with the comments just above it."""

    document: tomlkit.TOMLDocument

    @property
    def side(self) -> str | None:
        return next((word_key(key) for key in self.document if word_key(key) in SIDES), None)

    @property
    def table(self) -> Any:
        [value] = self.document.values()
        return value[0] if isinstance(value, list) else value


def written_data(scenario: PursuitScenario) -> dict[str, Any]:
    """The keys that a file gave, or an editor has set, and no defaults."""
    return scenario.model_dump(
        mode="json", by_alias=True, exclude={"system"}, exclude_unset=True, exclude_none=True
    )


def write_document(data: Data, original: str = "") -> str:
    """The text of a file that holds `data`, with the comments and spelling of `original`."""
    original = original.replace("\r\n", "\n")
    before = (
        written_data(PursuitScenario.model_validate(tomllib.loads(original))) if original else {}
    )
    top, *sections = [_Section(tomlkit.parse(text)) for text in _split(original)]
    tabled = [side for side in SIDES if side not in map(word_key, top.document)]
    own = [key for key in {**before, **data} if key not in tabled]
    _update(top.document, _only(before, own), _only(data, own))
    for side in tabled:
        sections = _with_animals(sections, side, before.get(side, []), data.get(side, []))
    texts = [section.document.as_string() for section in (top, *sections)]
    return "".join(text.removesuffix("\n") + "\n" for text in texts if text)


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


def _with_animals(
    sections: list[_Section], side: str, before: list[Data], after: list[Data]
) -> list[_Section]:
    places = [place for place, section in enumerate(sections) if section.side == side]
    heading = next(iter(sections[places[0]].document)) if places else side
    written = []
    for animal, was in zip(after, _earlier_selves(before, after), strict=True):
        if was is None:
            section = _Section(tomlkit.parse(f"\n[[{tomlkit.key(heading).as_string()}]]\n"))
        else:
            section = sections[places[was]]
        _update(section.table, {} if was is None else before[was], animal)
        written.append(section)
    slots = [[section] for section in sections] + [[]]
    for place in places:
        slots[place] = written[:1]
        del written[:1]
    slots[places[-1] if places else -1] += written
    return [section for slot in slots for section in slot]


def _earlier_selves(before: list[Data], after: list[Data]) -> list[int | None]:
    """Which animal each one was: the one of its name, or else the one that stood in its place."""
    selves: list[int | None] = [None] * len(after)
    for key in ("name", "at"):
        for index, animal in enumerate(after):
            for was, earlier in enumerate(before):
                if selves[index] is None and was not in selves:
                    selves[index] = was if earlier.get(key) == animal.get(key) else None
    return selves


def _update(table: MutableMapping[str, Any], before: Data, after: Data) -> None:
    spelling = {word_key(key): key for key in table}
    for key in before.keys() - after.keys():
        del table[spelling[word_key(key)]]
    for key, value in after.items():
        if key not in before or before[key] != value:
            table[spelling.get(word_key(key), key)] = _written(key, value)


def _written(key: str, value: Any) -> Any:
    if key == "map":
        rows = "".join(" ".join(row) + "\n" for row in value)
        return tomlkit.value(f'"""\n{rows}"""')
    if key in SIDES:
        animals = tomlkit.array().multiline(True)
        animals.extend(value)
        return animals
    return value


def _only(data: Data, keys: list[str]) -> Data:
    return {key: value for key, value in data.items() if key in keys}
