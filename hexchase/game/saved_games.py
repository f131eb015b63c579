"""The saves that a player has."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from hexchase.core.sides import Side
from hexchase.game.envelope import SaveError
from hexchase.game.players import Player
from hexchase.game.schema import read_contents
from hexchase.game.storage import sweep_drafts
from hexchase.scenario.folders import explain, files_in, user_folder
from hexchase.scenario.text import plain, printable, word_key

KEPT_FINISHED = 20

_WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|com[0-9]|lpt[0-9])(?=\.|$)", re.IGNORECASE)


class SavedGame(NamedTuple):
    """`result` is None while the game lasts. A file that cannot be opened has an `error`."""

    path: Path
    modified: datetime
    autosave: bool
    title: str
    system: str
    players: dict[Side, Player]
    steps: int
    result: str | None
    error: str | None


def saved_games() -> list[SavedGame]:
    """Autosaves and named saves, the newest first."""
    return list(newest_first(user_folder("autosaves"), user_folder("saves")))


def latest_unfinished() -> SavedGame | None:
    games = newest_first(user_folder("autosaves"))
    return next((game for game in games if not game.error and not game.result), None)


def newest_first(*folders: Path) -> Iterator[SavedGame]:
    """The saves in some folders. Each is read only when it is reached."""
    dated = []
    for folder in folders:
        for path in files_in(folder, ".json"):
            with suppress(OSError):  # another copy of the game may have just tidied it away
                dated.append((path.stat().st_mtime, path))
    return (_summary(path, modified) for modified, path in sorted(dated, reverse=True))


def _summary(path: Path, modified: float) -> SavedGame:
    file = path, datetime.fromtimestamp(modified), path.parent == user_folder("autosaves")
    try:
        saved = read_contents(path)
    except SaveError as error:
        return SavedGame(*file, plain(path.stem), "", {}, 0, None, error.cause)
    title, system = (plain(str(saved.scenario.get(key, ""))) for key in ("name", "system"))
    return SavedGame(*file, title, system, saved.seats(), len(saved.steps), saved.result, None)


def tidy_autosaves() -> None:
    """Drop the oldest finished games. An unfinished or unreadable one is never dropped."""
    sweep_drafts(user_folder("autosaves"))
    finished = [game for game in newest_first(user_folder("autosaves")) if game.result]
    for game in finished[KEPT_FINISHED:]:
        with suppress(OSError):
            game.path.unlink()


def file_stem(name: str) -> str:
    """A name made safe to be a file's on every system."""
    stem = re.sub(r'[<>:"/\\|?*]', "-", plain(name))[:50].strip(". ")
    return f"_{stem}" if _WINDOWS_DEVICES.match(stem) else stem or "game"


def named_save(name: str) -> Path:
    return user_folder("saves") / f"{file_stem(name)}.json"


def locate_save(path: Path) -> Path:
    """A file, or else the player's save of that name."""
    if not os.path.lexists(path):
        for folder in (user_folder("saves"), user_folder("autosaves")):
            for save in files_in(folder, ".json"):
                if word_key(save.stem) == word_key(str(path)):
                    return save
    return path


def save_name(path: Path) -> str:
    """The shortest text by which `locate_save` finds a save again."""
    return printable(path.stem if locate_save(Path(path.stem)) == path else str(path))


def make_room(path: Path) -> str | None:
    """Clear a path for a save, and say what that took. Raises SaveError rather than destroy."""
    try:
        if path.is_file() and not path.stat().st_size:
            return None
        path.stat()
    except OSError:
        return None
    try:
        read_contents(path)
    except SaveError as error:
        raise SaveError(path, f"will not be overwritten ({error.cause})") from None
    spares = (path.with_stem(f"{path.stem}-{number}") for number in count(1))
    try:
        aside = path.rename(next(spare for spare in spares if not spare.exists()))
    except OSError as error:
        cause = f"holds another game, which cannot be moved aside: {explain(error)}"
        raise SaveError(path, cause) from None
    return plain(f"The game that was in {path.name} is kept as {aside}.")
