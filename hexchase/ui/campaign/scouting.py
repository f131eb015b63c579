"""Boards are laid out and measured in the AI's process, while the player reads and chooses."""

from collections.abc import Sequence

from hexchase.solo.campaign.outings import Chase, Scout, on_offer, scout_key
from hexchase.solo.campaign.year import Member, Year
from hexchase.ui.app import App
from hexchase.ui.play.ai_request import AIGaveUpError, AIRequest


class Scouting:
    def __init__(self, app: App) -> None:
        self._app = app
        self._request: AIRequest[Chase] = AIRequest(app)
        self._found: dict[str, Chase] = {}
        self._asked: tuple[str, Scout] | None = None
        self.failure: str | None = None

    def chase(self, year: Year, index: int, party: Sequence[Member]) -> Chase | None:
        """None until it is ready."""
        return self._found.get(scout_key(year, index, party))

    def any_chase(self, year: Year, index: int) -> Chase | None:
        """That outing for whichever party, since its land is the same for all."""
        return self._found.get(scout_key(year, index, []))

    def work(self, year: Year, parties: Sequence[Sequence[Member]]) -> None:
        """Go on with the first party that has an outing still to measure."""
        wanted = ((index, party) for party in parties if party for index in on_offer(year))
        for index, party in wanted:
            key = scout_key(year, index, party)
            if key in self._found or self.failure:
                continue
            if not self._asked or self._asked[0] != key:
                self._asked = key, Scout.of(year, index, party)
            try:
                chase = self._request.answer(Scout.chase, self._asked[1])
            except AIGaveUpError as error:
                self.failure = str(error)
                return
            if chase is None:
                return
            self._found[key] = chase
            self._found.setdefault(scout_key(year, index, []), chase)

    def close(self) -> None:
        self._request.forget()
        self._asked = None
