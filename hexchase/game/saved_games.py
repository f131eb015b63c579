"""The saves that a player has."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count, filterfalse
from pathlib import Path
from typing import NamedTuple

from hexchase.core.sides import Side
from hexchase.game.envelope import SaveError, is_finished
from hexchase.game.players import Player
from hexchase.game.schema import read_contents
from hexchase.game.storage import sweep_drafts, write_atomically
from hexchase.scenario.folders import named, user_folder
from hexchase.scenario.text import plain, printable

KEPT_FINISHED = 20

_WINDOWS_DEVICES = re.compile(r"(?i)(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³]) *(?=\.|$)")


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
    finished: bool = False
    """Nothing is left to play: not even the second game of its match."""


def saved_games() -> list[SavedGame]:
    """Autosaves and named saves, the newest first."""
    return list(newest_first(user_folder("autosaves"), user_folder("saves")))


def latest_unfinished() -> SavedGame | None:
    paths = filterfalse(is_finished, save_files(user_folder("autosaves")))
    return next((game for game in map(summary, paths) if not (game.error or game.finished)), None)


def newest_first(*folders: Path) -> Iterator[SavedGame]:
    """The saves in some folders. Each is read only when it is reached."""
    games = map(summary, save_files(*folders))
    return (game for game in games if not game.error or os.path.lexists(game.path))  # Or tidied.


def save_files(*folders: Path) -> list[Path]:
    """The newest first, with none of them read."""
    dated = []
    for folder in folders:
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                with suppress(OSError):  # another copy of the game may have just tidied it away
                    if entry.name.lower().endswith(".json") and entry.is_file():
                        dated.append((entry.stat().st_mtime, entry.path))
    return [Path(path) for _, path in sorted(dated, reverse=True)]


def summary(path: Path) -> SavedGame:
    modified = datetime.now()
    with suppress(OSError):
        modified = datetime.fromtimestamp(path.stat().st_mtime)
    file = path, modified, path.parent == user_folder("autosaves")
    try:
        saved = read_contents(path)
    except SaveError as error:
        return SavedGame(*file, plain(path.stem), "", {}, 0, None, error.cause)
    title, system = (plain(str(saved.scenario.get(key, ""))) for key in ("name", "system"))
    finished = bool(saved.result) and saved.match_game != 1
    played = saved.seats(), len(saved.steps), saved.result
    return SavedGame(*file, title, system, *played, None, finished)


def tidy_autosaves(folder: Path) -> None:
    """Drop the oldest finished games. An unfinished or unreadable one is never dropped."""
    sweep_drafts(folder)
    for path in [*filter(is_finished, save_files(folder))][KEPT_FINISHED:]:
        if summary(path).finished:
            with suppress(OSError):
                path.unlink()


def file_stem(name: str) -> str:
    """A name made safe to be a file's on every system."""
    encoding = sys.getfilesystemencoding()
    spellable = plain(name).encode(encoding, "replace").decode(encoding)
    stem = re.sub(r'[<>:"/\\|?*]', "-", spellable)[:50].strip(". ")
    return f"_{stem}" if _WINDOWS_DEVICES.match(stem) else stem or "game"


def named_save(name: str) -> Path:
    return user_folder("saves") / f"{file_stem(name)}.json"


def locate_save(typed: Path) -> Path:
    """A file, or else the player's save of that name. Raises SaveError if that is ambiguous."""
    if os.path.isfile(typed):  # noqa: PTH113 - Path.is_file raises for a name that is too long
        return typed
    saves = [*save_files(user_folder("saves")), *save_files(user_folder("autosaves"))]
    name = str(typed).removesuffix(".json")
    found = named(name, saves) or named(file_stem(name), saves)
    if len(found) > 1:
        names = " or ".join(f'"{path.stem}"' for path in found)
        raise SaveError(typed, f"no save has just that name. It could be {names}")
    return found[0] if found else typed


def is_named_save(path: Path) -> bool:
    """Such a save stays as it is, to come back to: playing on from it makes a new autosave."""
    return os.path.realpath(path.parent) == os.path.realpath(user_folder("saves"))


def save_name(path: Path) -> str:
    """The shortest text by which `locate_save` finds a save again."""
    with suppress(SaveError):
        if locate_save(Path(path.stem)) == path:
            return printable(path.stem)
    return printable(str(path))


def write_save(path: Path, content: bytes) -> str | None:
    """Write a save, and say where a game that was in the way has gone.

    Raises SaveError rather than destroy another kind of file, and OSError with nothing changed.
    """
    aside = None
    if os.path.exists(path) and not (path.is_file() and not path.stat().st_size):  # noqa: PTH110
        try:
            read_contents(path)
        except SaveError as error:
            raise SaveError(path, f"will not be overwritten ({error.cause})") from None
        spares = (path.with_stem(f"{path.stem}-{number}") for number in count(1))
        aside = next(spare for spare in spares if not spare.exists())
    write_atomically(path, content, old_to=aside)
    return plain(f"The game that was in {path.name} is kept as {aside}.") if aside else None
