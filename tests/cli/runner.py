"""The `hexchase` command as a user runs it, in this process or in its own."""

import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from typing import NamedTuple
from unittest.mock import patch

from hexchase.cli import main


class Done(NamedTuple):
    status: int
    out: str
    err: str


class Terminal(StringIO):
    def isatty(self):
        return True


def hexchase(*arguments, typed=(), terminal=False):
    """`typed` is the lines of standard input."""
    stream = Terminal if terminal else StringIO
    keys, out, err = stream("".join(f"{line}\n" for line in typed)), stream(), StringIO()
    with patch("sys.stdin", keys), redirect_stdout(out), redirect_stderr(err):
        try:
            status = main([*map(str, arguments)])
        except SystemExit as stop:
            status = stop.code
    return Done(status, out.getvalue(), err.getvalue())


def start(*arguments, **environment):
    """A process with a pipe for each stream. A variable given as None is unset.

    In a virtual environment on Windows it is only a launcher, and the command is its child.
    """
    variables = {key: value for key, value in (os.environ | environment).items() if value}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-m", "hexchase", *map(str, arguments)]
    return subprocess.Popen(command, env=variables, start_new_session=True, **pipes)
