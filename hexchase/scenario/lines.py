"""Which line of a file each field is on, for messages: the TOML parser does not keep that."""

import re
from collections import Counter

from hexchase.scenario.problems import FieldPath
from hexchase.scenario.text import word_key

_HEADER = re.compile(r"\s*(\[\[?)([^\[\],=#]+)\]\]?\s*(#.*)?$")
_KEY = re.compile(r"""([^=#{\[]+)=\s*("{3}|'{3})?(.*)""")


class Lines:
    def __init__(self, text: str) -> None:
        self._lines: dict[FieldPath, int] = {}
        self._entries: Counter[FieldPath] = Counter()
        table: FieldPath = ()
        numbered = enumerate(text.split("\n"), start=1)
        for number, line in numbered:
            if header := _HEADER.match(line):
                table = self._enter(_split(header[2]), number, is_entry=header[1] == "[[")
            elif pair := _KEY.match(line):
                path, quotes, rest = table + _split(pair[1]), pair[2], pair[3]
                self._lines[path] = number
                row = 0
                while quotes:  # the rows of a long string, such as a map, count as its entries
                    if row or rest.strip():
                        self._lines[(*path, row)] = number
                        row += 1
                    if quotes in rest:
                        break
                    number, rest = next(numbered, (number, quotes))

    def of(self, path: FieldPath) -> int | None:
        """The line of a field, or else of the nearest table round it."""
        keys = tuple(word_key(part) if isinstance(part, str) else part for part in path)
        while keys and keys not in self._lines:
            keys = keys[:-1]
        return self._lines.get(keys)

    def _enter(self, keys: FieldPath, number: int, is_entry: bool) -> FieldPath:
        path: FieldPath = ()
        for depth, key in enumerate(keys, start=1):
            path += (key,)
            self._lines.setdefault(path, number)
            self._entries[path] += is_entry and depth == len(keys)
            if self._entries[path]:
                path += (self._entries[path] - 1,)
        self._lines[path] = number
        return path


def _split(dotted: str) -> FieldPath:
    return tuple(word_key(key.strip(" \t\"'")) for key in dotted.split("."))
