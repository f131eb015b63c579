"""Telling the user that a command cannot be done."""

import sys
from contextlib import suppress


class CommandError(Exception):
    """The message is all that the user needs: no traceback is shown."""


def complain(message: str) -> None:
    with suppress(OSError):
        print(message, file=sys.stderr)
