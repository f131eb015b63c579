"""Which lessons the player has completed."""

from pathlib import Path

from hexchase.core.files import shipped
from hexchase.game.storage import write_atomically
from hexchase.scenario.folders import files_in, user_folder


def lesson_files() -> list[Path]:
    return files_in(shipped("boards") / "lessons", ".toml")


def completed() -> set[str]:
    """The names of the lessons completed. A file that cannot be read has none."""
    try:
        return set(_path().read_text(encoding="utf-8-sig", errors="replace").split())
    except OSError:
        return set()


def complete(name: str) -> None:
    """Raises OSError."""
    write_atomically(_path(), "".join(f"{each}\n" for each in sorted({*completed(), name})))


def lesson_progress() -> tuple[int, int]:
    """How many are done, and how many there are."""
    names = {path.stem for path in lesson_files()}
    return len(names & completed()), len(names)


def _path() -> Path:
    return user_folder() / "lessons.txt"
