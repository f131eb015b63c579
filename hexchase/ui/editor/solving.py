"""The exact answer to "Is it fair?" for a duel, which follows the animals as they are moved."""

from typing import TYPE_CHECKING, Any

from hexchase.ai.processes import Progress, Worker
from hexchase.core.state import State
from hexchase.pursuit.grid import Cell
from hexchase.ui.app import App
from hexchase.ui.editor.edits import Draft
from hexchase.ui.editor.fairness import what_plays
from hexchase.ui.job import Job

if TYPE_CHECKING:
    from hexchase.ai.pursuit.start_map import StartMap

EVEN = (0.35, 0.65)
_STARTS = {"at", "facing", "distance"}


class SolvingRun:
    def __init__(self, app: App, draft: Draft) -> None:
        self.draft, self._worker = draft, Worker()
        self.job = Job(app, self._worker, _solve, draft.start())
        self._read: tuple[Draft, int, float | None, dict[Cell, float]] | None = None

    @property
    def running(self) -> bool:
        return not self.job.future.done()

    @property
    def failure(self) -> str | None:
        return None if self.running or not (error := self.job.future.exception()) else str(error)

    def stop(self) -> None:
        self._worker.close()

    def chances(self, draft: Draft, who: int) -> tuple[float | None, dict[Cell, float]]:
        """The fugitive's chance, and that for each start of one animal, if they are known."""
        if self.running or self.failure:
            return None, {}
        if not (self._read and self._read[0] is draft and self._read[1] == who):
            self._read = draft, who, None, {}
            if _without_starts(draft) == _without_starts(self.draft):
                starts, setup = self.job.future.result(), draft.setup()
                self._read = draft, who, starts.chance(setup), starts.by_hex(setup, who)
        return self._read[2:]


def _solve(state: State, progress: Progress) -> "StartMap":
    from hexchase.ai.pursuit.start_map import start_map

    return start_map(state, progress)


def _without_starts(draft: Draft) -> dict[str, Any]:
    return what_plays(draft) | {
        side: [table.model_dump(exclude=_STARTS) for table in getattr(draft, side)]
        for side in ("fugitives", "pursuers")
    }
