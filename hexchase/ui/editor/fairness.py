"""A trial of fairness: games between bots, played in other processes while work goes on."""

import os
import threading
from collections.abc import Callable
from copy import deepcopy
from typing import Any

from hexchase.ai.report import Report, wilson
from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.ui.editor.edits import Draft

GAMES = 200
FAIR = (0.3, 0.7)


def verdict(wins: int, games: int) -> str:
    """What the fugitives' wins say about a chase."""
    low, high = wilson(wins, games)
    ahead = FUGITIVES if 2 * wins > games else PURSUERS
    if FAIR[0] <= low and high <= FAIR[1]:
        return "A fair chase"
    if high < FAIR[0] or low > FAIR[1]:
        return f"It favours the {ahead}"
    return "Too early to tell" if games < GAMES else f"It leans to the {ahead}"


def what_plays(draft: Draft) -> dict[str, Any]:
    """A draft without its words and looks."""
    return vars(draft) | dict.fromkeys(("name", "description", "difficulty", "season", "landscape"))


class FairnessRun:
    """`report` grows as games finish, and `wake` is called each time that it does."""

    def __init__(
        self, draft: Draft, level: str, nodes: int | None, wake: Callable[[], object]
    ) -> None:
        self.draft, self._wake = draft, wake
        self.report = Report()
        self.failure = ""
        self.running = True
        self._cancel = threading.Event()
        self._thread = threading.Thread(target=self._run, args=(level, nodes), daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._cancel.set()
        self._thread.join()

    def holds_for(self, draft: Draft) -> bool:
        """Whether a draft plays as the one that was tried."""
        return what_plays(draft) == what_plays(self.draft)

    def _run(self, level: str, nodes: int | None) -> None:
        from hexchase.ai.simulation import SimulationError, simulate

        try:
            simulate(
                self.draft.start(),
                GAMES,
                level,
                level,
                nodes=nodes,
                jobs=max(1, (os.cpu_count() or 1) - 1),
                progress=self._show,
                cancel=self._cancel,
                in_background=True,
            )
        except SimulationError as error:
            self.failure = f"The trial ended early: {error}."
        finally:
            self.running = False
            self._wake()

    def _show(self, report: Report) -> None:
        self.report = deepcopy(report)
        self._wake()
