"""Keeping a game on disk as it is played, whatever the disk and other programs do."""

import re
from pathlib import Path
from secrets import token_hex
from threading import Thread

from hexchase.game.game import Game
from hexchase.game.saved_games import file_stem, tidy_autosaves
from hexchase.scenario.folders import explain, user_folder
from hexchase.scenario.text import printable

TIDYING = "tidying autosaves"
_LONGEST_TITLE = 30


class Autosave:
    """With no `path`, the game gets a file of its own, and so can destroy no other game.

    `path` is where the game last went, and `safe` is whether the last save reached the disk.
    """

    def __init__(self, game: Game, path: Path | None = None) -> None:
        self.game = game
        self._spare = self._new_file()
        self._chosen = self.path = path or self._spare
        self._stamp = _stamp(self._chosen)
        self._trouble: str | None = None
        self.safe = True

    def save(self) -> str | None:
        """Never raises. Returns what the player should be told, once for each new trouble."""
        trouble = self._write()
        news = trouble if trouble != self._trouble else None
        self._trouble = trouble
        if self.game.state.outcome:
            # Looking through thousands of files must not hold the game up.
            Thread(target=tidy_autosaves, args=(user_folder("autosaves"),), name=TIDYING).start()
        return news and printable(news)

    def pass_on(self, game: Game) -> "Autosave":
        return Autosave(game)

    def _write(self) -> str | None:
        trouble = None
        if _stamp(self._chosen) not in (self._stamp, None):
            taken = self._chosen
            self._chosen = self._spare = self._new_file()
            trouble = f"Another program has changed {taken}, so this game goes on in {self._spare}."
        cause = self._attempt(self._chosen)
        self._stamp = _stamp(self._chosen)
        if cause is None:
            return trouble
        failure = f"Cannot save to {self._chosen}: {cause}."
        if self._spare == self._chosen or self._attempt(self._spare):
            return f"{failure} Play goes on, and saving is tried again after each action."
        return f"{failure} The game is kept in {self._spare} instead."

    def _attempt(self, path: Path) -> str | None:
        try:
            self.game.save(path)
        except OSError as error:
            self.safe = False
            return explain(error)
        self.path, self.safe = path, True
        return None

    def _new_file(self) -> Path:
        words = re.findall(r"\w+", file_stem(self.game.scenario.name.lower()[:_LONGEST_TITLE]))
        return user_folder("autosaves") / f"{'-'.join([*words, token_hex(4)])}.json"


def _stamp(path: Path) -> tuple[int, int, int] | None:
    """Something that differs whenever the file has been written."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size
