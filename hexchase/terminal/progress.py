"""Long work in the terminal: a progress bar, and solving a board before `perfect` plays on it."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from hexchase.ai.bots import prepare_perfect
from hexchase.ai.processes import Progress
from hexchase.core.state import State


@contextmanager
def progress_bar(title: str) -> Iterator[Progress]:
    """A bar on a terminal's standard error, once there is work; nothing in a pipe or a log."""
    if not sys.stderr.isatty():
        yield lambda _share: None
        return

    from rich import progress
    from rich.console import Console

    columns = progress.BarColumn(), progress.TaskProgressColumn(), progress.TimeRemainingColumn()
    bar = progress.Progress(title, *columns, console=Console(stderr=True), transient=True)
    task = bar.add_task("", total=1)
    with ExitStack() as stack:

        def show(share: float) -> None:
            if not bar.live.is_started:
                stack.enter_context(bar)
            bar.update(task, completed=share)

        yield show


def prepare_with_bar(state: State) -> str | None:
    """As `prepare_perfect`."""
    with progress_bar("Solving the board") as progress:
        return prepare_perfect(state, progress)
