""" "Is it fair?": games between bots, played in other processes while the editor stays free."""

import os
import threading
from collections.abc import Callable
from copy import deepcopy

from hexchase.ai.tally import Report
from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.ui.editor.draft import Draft

GAMES = 200
FAIR = (0.3, 0.7)


class Trial:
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
        words = dict.fromkeys(("name", "description", "difficulty"))
        return vars(draft) | words == vars(self.draft) | words

    @property
    def verdict(self) -> str:
        low, high = self.report.interval(FUGITIVES)
        if FAIR[0] <= low and high <= FAIR[1]:
            return "A fair chase"
        if high < FAIR[0] or low > FAIR[1]:
            return f"It favours the {FUGITIVES if low > FAIR[1] else PURSUERS}"
        if self.report.games < GAMES:
            return "Too early to tell"
        return f"It leans to the {max((FUGITIVES, PURSUERS), key=self.report.rate)}"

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
