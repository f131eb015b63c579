"""The `hexchase` command. Each subcommand imports what it needs only when it runs."""

import os
import sys
from collections.abc import Sequence
from io import TextIOWrapper
from pkgutil import resolve_name

from hexchase.cli.errors import CommandError, complain
from hexchase.cli.parser import build_parser

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name may not fit the console's encoding
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        status = _run(arguments)
        print(end="", flush=True)
    except KeyboardInterrupt:
        complain("Interrupted.")
        return INTERRUPTED
    except OSError as error:
        # Python flushes the output once more as it leaves, which must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            complain(f"hexchase: {error}")
        return 1
    return status


def _run(arguments: Sequence[str] | None) -> int:
    options = build_parser().parse_args(arguments)

    from hexchase.game.envelope import SaveError
    from hexchase.scenario.problems import ScenarioError

    try:
        return resolve_name(f"hexchase.cli.{options.run}")(options) or 0
    except (CommandError, SaveError, ScenarioError) as error:
        complain(str(error))
        return 1
