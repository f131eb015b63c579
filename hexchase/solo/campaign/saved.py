"""The player's year on disk. Every choice is saved as it is made, and so is every step of a chase.

A chase is written before the year that leads to it, and its end before the year that follows from
it. So wherever the program is killed, what is on the disk leads on to the same year.
"""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from hexchase.game.client import LocalClient
from hexchase.game.game import Game
from hexchase.game.storage import sweep_drafts
from hexchase.solo import one_try, store
from hexchase.solo.campaign import members, rules, text
from hexchase.solo.campaign.homecoming import come_home
from hexchase.solo.campaign.outings import Chase
from hexchase.solo.campaign.year import Member, Ware, Year
from hexchase.solo.progress import year_path
from hexchase.solo.record import PastYear, changing_record
from hexchase.solo.store import StoreError


def chase_path() -> Path:
    return year_path().with_name("chase.json")


class Campaign:
    """No other copy of the game can open it until `close`. Opening raises StoreError.

    A year that is under way goes on, whatever `seed` is. A choice that may not be made raises
    IllegalActionError. One that cannot be saved stands, and leaves a notice.
    """

    def __init__(self, seed: int | None = None) -> None:
        busy = "The campaign is open in another copy of hexchase."
        self._lock = store.lock(year_path().parent, 0, busy)
        self.notices: list[str] = []
        self._game: Game | None = None
        try:
            self._open(seed)
        except BaseException:
            self.close()
            raise

    def _open(self, seed: int | None) -> None:
        sweep_drafts(year_path().parent)
        self.year = store.read(year_path(), Year) or rules.new_year(seed)
        if self.year.stage == "chase":
            self._game = one_try.reopen(chase_path())
            if self._game.seed != rules.dice_of(self.year):
                raise store.unreadable(year_path().parent, "chase.json is another year's")
            if self._game.state.outcome:
                come_home(self.year, self._game)
        self._save()
        if seed not in (None, self.year.seed) and not self.is_under_way:
            self.begin_again(seed)

    @property
    def is_under_way(self) -> bool:
        return self.year.stage not in ("founding", "ended")

    def begin_again(self, seed: int | None = None) -> None:
        """A year that is under way is given up. It stays, unless the record has taken its story."""
        if self.is_under_way:
            rules.end(self.year, "abandoned")
        if self._save():
            difficulty, self.year = self.year.difficulty, rules.new_year(seed)
            self.year.difficulty = difficulty
            self._save()

    def rename(self, member: Member, name: str) -> None:
        members.rename(self.year, member, name)
        self._save()

    def found(self, founders: Sequence[Member], difficulty: str) -> None:
        rules.found(self.year, founders, difficulty)
        self._save()

    def set_out(self, chase: Chase) -> LocalClient:
        self._game = rules.set_out(self.year, chase)
        client = self.chase()
        if not client.unsaved:
            self._save()
        return client

    def chase(self) -> LocalClient:
        """The one that is under way."""
        rules.require(self.year, "chase")
        assert self._game
        policy = one_try.POLICY._replace(no_giving_up="nobody is left to the hunter")
        if self.year.rules.hints:
            policy = policy._replace(no_hints=None)
        return one_try.client_for(self._game, chase_path(), self._ended, policy)

    def _ended(self, game: Game) -> None:
        if self.year.stage == "chase" and game is self._game:
            come_home(self.year, game)
        self._write()

    def end_evening(self, ware: Ware | None) -> None:
        rules.end_evening(self.year, ware)
        self._save()

    def take_notices(self) -> list[str]:
        notices, self.notices = [*dict.fromkeys(self.notices)], []
        return notices

    def close(self) -> None:
        self._lock.release()

    def _save(self) -> bool:
        try:
            self._write()
        except StoreError as error:
            self.notices.append(str(error))
            return False
        return True

    def _write(self) -> None:
        year = self.year
        store.write(year_path(), year)
        if year.ending:
            with changing_record() as record:
                if all(past.key != year.key for past in record.years):
                    record.years.append(_past(year))


def _past(year: Year) -> PastYear:
    return PastYear(
        key=year.key,
        day=date.today(),
        seed=year.seed,
        difficulty=year.difficulty,
        won=year.ending == "won",
        summary=text.summary(year),
        story=[news.text for news in text.story(year)],
    )
