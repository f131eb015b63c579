"""Writing a file so that no crash or full disk can leave half of it."""

import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from time import sleep, time
from typing import TypeVar

from hexchase.scenario.folders import user_folder

_DRAFT = ".hexchase-{}.tmp"
_ABANDONED_SECONDS = 3600
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.3)

T = TypeVar("T")


def write_atomically(path: Path, content: str | bytes, old_to: Path | None = None) -> None:
    """Afterwards the file has all its old content or all the new. Raises OSError.

    With `old_to`, the old file moves there once the new content is safely on the disk.
    """
    if path.absolute().is_relative_to(user_folder()):
        path.parent.mkdir(parents=True, exist_ok=True)
    path = Path(os.path.realpath(path))  # a link stays a link
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise OSError("it is read-only" if path.is_file() else "it is not an ordinary file")
    draft = path.with_name(_DRAFT.format(token_hex(8)))
    try:
        with draft.open("xb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(path, draft)
        if old_to:
            patiently(lambda: path.rename(old_to))
        patiently(lambda: draft.replace(path))
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def patiently(use_file: Callable[[], T]) -> T:
    """Windows refuses a file while another program, such as a virus scanner, has it open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return use_file()
        sleep(pause)
    return use_file()


def sweep_drafts(folder: Path) -> None:
    """Remove what a killed program left half-written."""
    with suppress(OSError):
        for draft in folder.glob(_DRAFT.format("*")):
            if time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                draft.unlink()
