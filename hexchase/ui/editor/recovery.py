"""Unsaved work, kept on disk so that it outlives a crash. Each open editor has its own file."""

import os
import tomllib
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from typing import Any, Literal

from pydantic import BaseModel

from hexchase.game.storage import write_atomically
from hexchase.scenario.drafts import draft_from, written_data
from hexchase.scenario.folders import files_in, user_folder
from hexchase.ui.editor.document import Document, drawable_draft, unfiled


class _Stored(BaseModel):
    format: Literal[1]
    path: str | None
    original: str
    draft: dict[str, Any]


class RecoveryFile:
    def __init__(self, file: Path | None = None) -> None:
        self.file = file or _folder() / f"{token_hex(8)}.json"

    @property
    def is_there(self) -> bool:
        return os.path.exists(self.file)  # noqa: PTH110 - Path.exists raises in a barred folder

    def keep(self, document: Document[Any]) -> None:
        """Raises OSError, and then the last copy is still whole."""
        path = str(document.path) if document.path else None
        stored = _Stored(
            format=1, path=path, original=document.original, draft=written_data(document.draft)
        )
        write_atomically(self.file, stored.model_dump_json())

    def restore(self) -> Document[Any]:
        """Raises OSError, or ValueError if the file is damaged or from a later release."""
        stored = _Stored.model_validate_json(self.file.read_bytes())
        if stored.original:
            draft_from(tomllib.loads(stored.original))
        path = Path(stored.path) if stored.path else None
        return unfiled(drawable_draft(stored.draft), path, stored.original)

    def discard(self) -> None:
        with suppress(OSError):
            self.file.unlink()


def abandoned() -> tuple[RecoveryFile, Document[Any]] | None:
    """Work that an editor left behind. A file that cannot be read is passed over, and kept."""
    for file in files_in(_folder(), ".json"):
        with suppress(OSError, ValueError):
            return RecoveryFile(file), RecoveryFile(file).restore()
    return None


def _folder() -> Path:
    return user_folder() / "editor"
