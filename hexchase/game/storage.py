"""Writing a file so that no crash or full disk can leave half of it."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from time import time

from hexchase.scenario.folders import user_folder

_DRAFT = ".hexchase-{}.tmp"
_ABANDONED_SECONDS = 3600


def write_atomically(path: Path, content: str | bytes) -> None:
    """Afterwards the file has all its old content or all the new. Raises OSError."""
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
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def sweep_drafts(folder: Path) -> None:
    """Remove what a killed program left half-written."""
    with suppress(OSError):
        for draft in folder.glob(_DRAFT.format("*")):
            if time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                draft.unlink()
