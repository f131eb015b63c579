"""Seeded ways to spoil a text, or plain data, for the fuzzing run."""

import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from random import Random
from typing import Any

_NUMBERS = (-(10**30), -1, 0, 1, 2, 3, 5, 7, 11, 12, 20, 24, 100, 200, 500, 501, 10**5, 10**30)
_TEXTS = ("", " ", "A1", "ZZ999", "A0", "N", "1/0", "é", "兎", "\x00", "\x1b[2J", "\ud800", "{0}")
_ODDITIES: tuple[Any, ...] = (
    *_NUMBERS,
    *_TEXTS,
    "x" * 5000,
    None,
    True,
    0.5,
    float("nan"),
    float("inf"),
    [],
    {},
)
_SCRAPS = (
    *(b'"', b'"""', b"'", b"[", b"]", b"[[", b"{", b"}", b"=", b",", b".", b"#", b"\\", b"-"),
    *(b"\n", b"\r", b"\t", b"\x00", b"\xff", b"\xef\xbb\xbf", b"O", b"~", b"9" * 5000, b"[" * 2000),
    *(b"nan", b"1e999", b"true", b"2020-01-01", b"12:00:00", b"\\ud800", "²٣İß".encode()),
)


def spoil_bytes(content: bytes, random: Random) -> bytes:
    """A cut, a scrap, a changed byte, or a word or line from elsewhere in the same text."""
    pieces = re.split(random.choice([b"(\n)", rb"(\W)"]), content)
    at, other = random.randrange(len(pieces)), random.choice(pieces)
    match random.randrange(6):
        case 0:
            return content[: random.randrange(len(content) + 1)]
        case 1:
            pieces[at] = b""
        case 2:
            pieces[at] = other
        case 3:
            pieces[at] += random.choice(_SCRAPS)
        case 4:
            pieces[at] = random.choice(_SCRAPS)
        case _:
            pieces[at] = random.randbytes(1) + pieces[at][1:]
    return b"".join(pieces)


def spoil_data(data: Any, random: Random, donors: Sequence[Any] = ()) -> Any:
    """A copy with one value dropped, doubled or replaced, perhaps by one from `donors`."""
    data = deepcopy(data)
    if not (places := list(_places(data))):
        return data
    holder, key = random.choice(places)
    known = [(name, other[name]) for other, name in _places([data, *donors])]
    match random.randrange(7):
        case 0:
            del holder[key]
        case 1 if isinstance(holder, list):
            holder.append(deepcopy(holder[key]))
        case 2 if type(holder[key]) is int:
            holder[key] = random.choice([*_NUMBERS, holder[key] + 1, holder[key] - 1])
        case 3:
            holder[key] = deepcopy(random.choice(_ODDITIES))
        case 4:
            holder[key] = deepcopy(random.choice(known)[1])
        case _:
            # What the same key holds elsewhere is the likeliest to get past the first checks.
            holder[key] = deepcopy(random.choice([value for name, value in known if name == key]))
    return data


def _places(data: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from _places(data[key])
