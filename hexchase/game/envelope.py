"""The outside of a save: JSON with a format number and a checksum, and a line for each step."""

import json
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from hexchase.scenario.folders import explain
from hexchase.scenario.text import printable

FORMAT = 1
LARGEST_SAVE = 64 * 1024 * 1024

_OPENING = b'{\n"game":"hexchase",\n'
_encoder = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


class SaveError(ValueError):
    """A file cannot be opened as a save. The message names it and the `cause`."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(path, cause)
        self.path, self.cause = path, cause

    def __str__(self) -> str:
        return printable(f"{self.path}: {self.cause}")


def encode_line(value: Any) -> bytes:
    return _encoder.encode(value).encode(errors="replace")


def seal(head: dict[str, Any], steps: Sequence[bytes]) -> bytes:
    """A whole save, from its steps as encoded lines and everything else as plain data."""
    body = _body(head, steps)
    return b'%s"format":%d,\n"checksum":"%s",\n%s' % (_OPENING, FORMAT, _checksum(body), body)


def _body(head: dict[str, Any], steps: Sequence[bytes]) -> bytes:
    lines = [encode_line(key) + b":" + encode_line(value) for key, value in head.items()]
    return b'%s,\n"steps":[\n%s\n]\n}\n' % (b",\n".join(lines), b",\n".join(steps))


def _checksum(body: bytes) -> bytes:
    return b"%08x" % zlib.crc32(body)


def unseal(path: Path) -> dict[str, Any]:
    """A save's data, once it is known to be whole, unedited and of a format that we can read."""
    content = _read(path)
    try:
        data = json.loads(content)
        if not isinstance(data, dict) or data.pop("game", None) != "hexchase":
            raise SaveError(path, "this is not a hexchase save")
        _check_format(path, data.pop("format", None))
        if not _is_unedited(data, data.pop("checksum", None)):
            raise SaveError(path, "the save has been edited or damaged: its checksum is wrong")
    except SaveError:
        raise
    except (ValueError, RecursionError):
        if not content.strip():
            raise SaveError(path, "the file is empty") from None
        if _OPENING.startswith(content) or b'"hexchase"' in content[:64]:
            raise SaveError(path, "the save is cut short or damaged") from None
        advice = '. "hexchase play" opens a scenario' * (path.suffix.lower() == ".toml")
        raise SaveError(path, f"this is not a hexchase save{advice}") from None
    return data


def _read(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise SaveError(
                path, "this is not a file" if path.exists() else "there is no such file"
            )
        if path.stat().st_size > LARGEST_SAVE:
            raise SaveError(path, "the file is larger than the limit of 64 MB for a save")
        return path.read_bytes()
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


def _is_unedited(data: dict[str, Any], checksum: Any) -> bool:
    """The sum is of the data as we lay it out, so new line ends or indentation do no harm."""
    steps = data.get("steps")
    if not isinstance(steps, list):
        return False
    head = {key: value for key, value in data.items() if key != "steps"}
    return bool(checksum == _checksum(_body(head, [*map(encode_line, steps)])).decode())
