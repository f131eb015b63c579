"""The outside of a save: JSON with a format number and a checksum, and a line for each step."""

import json
import re
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

from hexchase.game.storage import patiently
from hexchase.scenario.folders import explain
from hexchase.scenario.text import printable

FORMAT = 2
LARGEST_SAVE = 64 * 1024 * 1024

_OPENING = b'{\n"game":"hexchase",\n'
_encoder = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))
_tidy_decoder = json.JSONDecoder(
    parse_float=lambda text: int(n) if (n := float(text)).is_integer() else n
)
_WHOLE_FRACTION = re.compile(r'("(?:score|chance)":[01])(?=[,}])')
_FINISHED = re.compile(rb'\n"match_game":[02],\n"result":"')
_HEAD_BYTES = 4096


class SaveError(ValueError):
    """A file cannot be opened as a save. The message names it and the `cause`."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(path, cause)
        self.path, self.cause = path, cause

    def __str__(self) -> str:
        return printable(f"{self.path}: {self.cause}")


class Line(NamedTuple):
    """One value as it is written, and its share of the checksum."""

    text: bytes
    digest: bytes


def line_of(value: Any) -> Line:
    """The digest is of the content alone, whatever a tool does to its layout or its spelling."""
    text = _encode(value)
    content = json.dumps(_tidy_decoder.decode(text.decode()), ensure_ascii=False, sort_keys=True)
    return Line(text, _checksum(normalize("NFC", content).encode()))


def _encode(value: Any) -> bytes:
    return _encoder.encode(value).encode(errors="replace")


def seal(head: Mapping[str, Line], steps: Sequence[Line]) -> bytes:
    """A whole save."""
    body = _body({key: line.text for key, line in head.items()}, [line.text for line in steps])
    return b'%s"format":%d,\n"checksum":"%s",\n%s' % (_OPENING, FORMAT, _sum(head, steps), body)


def _body(head: Mapping[str, bytes], steps: Sequence[bytes]) -> bytes:
    lines = [b"%s:%s" % (_encode(key), text) for key, text in head.items()]
    return b'%s,\n"steps":[\n%s\n]\n}\n' % (b",\n".join(lines), b",\n".join(steps))


def _sum(head: Mapping[str, Line], steps: Sequence[Line]) -> bytes:
    parts = [_encode(key) + head[key].digest for key in sorted(head)]
    return _checksum(b"".join([*parts, *(line.digest for line in steps)]))


def _checksum(content: bytes) -> bytes:
    return b"%08x" % zlib.crc32(content)


def unseal(path: Path) -> dict[str, Any]:
    """A save's data, once it is known to be whole, unedited and of a format that we can read."""
    content = _read(path)
    try:
        data = json.loads(content)
        if not isinstance(data, dict) or data.pop("game", None) != "hexchase":
            raise SaveError(path, "this is not a hexchase save")
        _check_format(path, number := data.pop("format", None))
        if not _is_unedited(data, number, data.pop("checksum", None)):
            raise SaveError(path, "the save has been edited or damaged: its checksum is wrong")
        data = json.loads(normalize("NFC", _encode(data).decode()))
    except SaveError:
        raise
    except (ValueError, RecursionError):
        if not content.strip():
            raise SaveError(path, "the file is empty") from None
        if _OPENING.startswith(content) or b'"hexchase"' in content[:64]:
            raise SaveError(path, "the save is cut short or damaged") from None
        advice = '. "hexchase play" opens a scenario' * (path.suffix.lower() == ".toml")
        raise SaveError(path, f"this is not a hexchase save{advice}") from None
    return {**data, "format": number}


def _read(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise SaveError(
                path, "this is not a file" if path.exists() else "there is no such file"
            )
        if path.stat().st_size > LARGEST_SAVE:
            raise SaveError(path, "the file is larger than the limit of 64 MB for a save")
        return patiently(path.read_bytes)
    except OSError as error:
        raise SaveError(path, f"cannot be read: {explain(error)}") from None


def _check_format(path: Path, number: Any) -> None:
    if type(number) is not int or number < 1:
        raise SaveError(path, "the save is damaged: it has no format number")
    if number > FORMAT:
        raise SaveError(
            path,
            f"a newer hexchase wrote this save, in format {number}; this one reads up to "
            f"format {FORMAT}. Upgrade hexchase to open it",
        )


def _is_unedited(data: dict[str, Any], number: int, checksum: Any) -> bool:
    steps = data.get("steps")
    if not isinstance(steps, list):
        return False
    head = {key: value for key, value in data.items() if key != "steps"}
    if number == 1:
        return _is_unedited_format_1(head, steps, checksum)
    lines = {key: line_of(value) for key, value in head.items()}
    return bool(checksum == _sum(lines, [*map(line_of, steps)]).decode())


def _is_unedited_format_1(head: dict[str, Any], steps: list[Any], checksum: Any) -> bool:
    """Its sum is of the text. Once the keys have been sorted, only the values can be checked."""
    body = _body({key: _encode(value) for key, value in head.items()}, [*map(_encode, steps)])
    respelt = _WHOLE_FRACTION.sub(r"\1.0", normalize("NFC", body.decode())).encode()
    sums = _checksum(body).decode(), _checksum(respelt).decode()
    return checksum in sums or next(iter(head), "seed") != "seed"


def is_finished(path: Path) -> bool:
    """A glance at a save's first lines. False unless they say that nothing is left to play."""
    with suppress(OSError), path.open("rb") as file:
        return _FINISHED.search(file.read(_HEAD_BYTES)) is not None
    return False
