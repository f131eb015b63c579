"""What a shell on Windows leaves to the program: `~` and `*.toml`."""

import os
from collections.abc import Iterable
from glob import glob


def expanded(arguments: Iterable[str]) -> list[str]:
    return [name for argument in arguments for name in _files(argument)]


def _files(argument: str) -> list[str]:
    if argument.startswith(("~/", f"~{os.sep}")):
        argument = os.path.expanduser(argument)  # noqa: PTH111
    if {"*", "?"}.isdisjoint(argument) or os.path.lexists(argument):
        return [argument]
    # Brackets are ordinary in a file's name there.
    return sorted(glob(argument.replace("[", "[[]"))) or [argument]  # noqa: PTH207
