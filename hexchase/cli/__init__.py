"""The `hexchase` command. Each subcommand imports what it needs only when it runs."""

import os
import sys
from collections.abc import Sequence
from pkgutil import resolve_name

from hexchase.cli.errors import CommandError, complain
from hexchase.cli.parser import build_parser
from hexchase.cli.patterns import expanded
from hexchase.cli.streams import discard_output, is_closed_pipe, prepare_streams

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    if arguments is None and sys.getfilesystemencoding() == "ascii":
        # No accented name could be an argument or a file, and only a new Python can change that.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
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
        if not is_closed_pipe(error):
            complain(f"hexchase: {error}")
        return 1
    return status


def _run(arguments: Sequence[str] | None) -> int:
    options = build_parser().parse_args(expanded(sys.argv[1:] if arguments is None else arguments))

    from hexchase.game.envelope import SaveError
    from hexchase.scenario.problems import ScenarioError

    try:
        return resolve_name(f"hexchase.cli.{options.run}")(options) or 0
    except (CommandError, SaveError, ScenarioError) as error:
        complain(str(error))
        return 1
