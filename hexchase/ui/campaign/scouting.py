"""Boards are laid out and measured in another process, while the player reads and chooses."""

from collections.abc import Sequence
from concurrent.futures import Future

from hexchase.solo.campaign.outings import Chase, Scout, on_offer, scout_key
from hexchase.solo.campaign.year import Member, Year
from hexchase.ui.app import App
from hexchase.ui.job import own_worker


class Scouting:
    def __init__(self, app: App) -> None:
        self._app, self._worker = app, own_worker(app)
        self._found: dict[str, Chase] = {}
        self._asked: tuple[Scout, Future[Chase]] | None = None

    def chase(self, year: Year, index: int, party: Sequence[Member]) -> Chase | None:
        """None until it is ready. With no party, it is that outing for whoever was measured."""
        return self._found.get(scout_key(year, index, party))

    def work(self, year: Year, parties: Sequence[Sequence[Member]]) -> None:
        """Go on with the first party that has an outing still to measure."""
        for index, party in ((i, party) for party in parties if party for i in on_offer(year)):
            if not self._collect():
                return
            if not self.chase(year, index, party):
                scout = Scout.of(year, index, party)
                self._asked = scout, self._worker.submit(Scout.chase, scout)
                self._app.watch(self._asked[1])
        self._collect()

    def _collect(self) -> bool:
        """False while the other process is busy. If it has died, the work is done here."""
        if self._asked and self._asked[1].done():
            (scout, future), self._asked = self._asked, None
            chase = scout.chase() if future.exception() else future.result()
            self._found[scout_key(*scout)] = chase
            self._found.setdefault(scout_key(scout.year, scout.offer, []), chase)
        return self._asked is None

    def close(self) -> None:
        self._worker.close()
