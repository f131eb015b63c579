"""What is wrong with a draft, found in another process so that a huge board paints smoothly."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from hexchase.core.sides import Side
from hexchase.scenario.problems import Problem
from hexchase.scenario.pursuit.warnings import setup_warnings
from hexchase.ui.app import App
from hexchase.ui.editor.edits import Draft, Who, entries
from hexchase.ui.kit import Box, Ui, theme

_MOST_LISTED = 30


class Finding(NamedTuple):
    """An error bars play; anything else is a warning."""

    text: str
    error: bool
    who: Who | None = None


def errors_in(draft: Draft) -> list[Finding]:
    return [_finding(draft, problem) for problem in draft.problems()]


def examine(draft: Draft) -> list[Finding]:
    return errors_in(draft) or [Finding(text, False) for text in setup_warnings(draft.setup())]


def _finding(draft: Draft, problem: Problem) -> Finding:
    match problem.path:
        case ("fugitives" | "pursuers" as side, int(number), key):
            who = Who(Side(side), number)
            about = "" if key == "at" else f"{str(key).replace('_', ' ')} "
            return Finding(f"{entries(draft)[who].name}: {about}{problem.message}.", True, who)
        case ("last_ditch",):
            return Finding(f"{problem.message}.", True)
    return Finding(f"{str(problem)[:1].upper()}{str(problem)[1:]}.", True)


class Examiner:
    """`findings` are those of the last draft examined, and None before the first."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.findings: list[Finding] | None = None
        self._draft: Draft | None = None
        self._answer: Future[list[Finding]] | None = None

    def follow(self, draft: Draft) -> None:
        if self._answer is None and draft is not self._draft:
            self._draft, self._answer = draft, self._app.worker.submit(examine, draft)
            self._app.watch(self._answer)
        if self._answer and self._answer.done():
            assert self._draft
            lost = self._answer.cancelled() or self._answer.exception()
            self.findings = examine(self._draft) if lost else self._answer.result()
            self._answer = None
            self.follow(draft)


def draw_problems(
    ui: Ui, box: Box, findings: list[Finding] | None, pick: Callable[[Who], object]
) -> None:
    """The strip under the board."""
    if not findings:
        row = box.centred(box.width - 12, 28)
        ui.icon(row.left(24, gap=10), "clock" if findings is None else "check", theme.GREEN)
        ui.label(row, "Checking…" if findings is None else "No problems. This board can be played.")
        return
    with ui.scroll(box, "problems") as inner:
        for text, error, who in findings[:_MOST_LISTED]:
            row = inner.top(ui.text_height(text, inner.width - 30, theme.SMALL) + 2, gap=2)
            if who:
                ui.hotspot(row, text, partial(pick, who))
            colour = theme.RED if error else theme.WOOD
            ui.icon(row.left(22, gap=6).top(20), "warning" if error else "scales", colour)
            ui.paragraph(row, text, theme.SMALL, theme.RED if error else theme.INK)
        if more := len(findings[_MOST_LISTED:]):
            ui.paragraph(inner, f"And {more} more.", theme.SMALL, theme.FAINT)
