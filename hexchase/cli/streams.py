"""Standard streams that take any text."""

import codecs
import errno
import os
import sys
from io import TextIOWrapper

_STAND_INS = {"−": "-", "–": "-", "×": "x"}


def prepare_streams() -> None:
    """Pipes and files are UTF-8. A console may lack a name's letters, or the minus in a sum."""
    codecs.register_error("hexchase", _stand_in)
    for name, encoding, errors in (
        ("stdin", "utf-8-sig", "replace"),
        ("stdout", "utf-8", "hexchase"),
        ("stderr", "utf-8", "hexchase"),
    ):
        stream = getattr(sys, name)
        if stream is None:  # it was closed before we started
            setattr(sys, name, open(os.devnull, "r+", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, TextIOWrapper):
            is_chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(
                encoding=None if is_chosen else encoding, errors=errors, newline=None
            )


def is_closed_pipe(error: OSError) -> bool:
    """Windows calls writing to one an invalid argument."""
    is_invalid_write = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and is_invalid_write)


def discard_output() -> None:
    """Python flushes the output once more as it leaves, which must not fail again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return _STAND_INS.get(error.object[error.start], "?"), error.start + 1
