"""Standard streams that take any text."""

import codecs
import os
import sys
from io import TextIOWrapper

_STAND_INS = {"−": "-", "–": "-", "×": "x"}


def prepare_streams() -> None:
    """A console's encoding may lack a name's letters, or the minus sign in a sum."""
    codecs.register_error("hexchase", _stand_in)
    for name, errors in (("stdin", "replace"), ("stdout", "hexchase"), ("stderr", "hexchase")):
        stream = getattr(sys, name)
        if stream is None:  # it was closed before we started
            setattr(sys, name, open(os.devnull, "r+", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors=errors, newline=None)


def discard_output() -> None:
    """Python flushes the output once more as it leaves, which must not fail again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return _STAND_INS.get(error.object[error.start], "?"), error.start + 1
