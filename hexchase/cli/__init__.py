"""The `hexchase` command. Each subcommand imports what it needs only when it runs."""

import os
import sys
from collections.abc import Sequence
from pkgutil import resolve_name

from hexchase.cli.errors import CommandError, complain
from hexchase.cli.parser import build_parser
from hexchase.cli.streams import discard_output, prepare_streams

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    prepare_streams()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        status = _run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        complain("Interrupted.")
        return INTERRUPTED
    except OSError as error:
        discard_output()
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
