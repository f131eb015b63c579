"""The player's preferences, and their file."""

import json
from codecs import BOM_UTF8
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from hexchase.game.players import WHO
from hexchase.game.storage import write_atomically
from hexchase.scenario.folders import explain, user_folder

Who = Annotated[str, Field(pattern=f"^({'|'.join(WHO)})$")]
Animation = Literal["normal", "fast", "off"]
TextSize = Literal["normal", "large", "largest"]

_PACES: dict[Animation, float] = {"normal": 1.0, "fast": 0.4, "off": 0.0}
_TEXT_SCALES: dict[TextSize, float] = {"normal": 1.0, "large": 1.15, "largest": 1.3}


class SettingsError(Exception):
    """The message is a sentence for the player."""


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True)

    format: Literal[1] = 1
    volume: float = Field(default=0.7, ge=0, le=1)
    muted: bool = False
    animation: Animation = "normal"
    text_size: TextSize = "normal"
    practice: bool = False
    """Undo may go back over dice."""
    fugitives: Who = "human"
    pursuers: Who = "easy"
    names: tuple[str, str] = ("", "")
    real_dice: bool = False
    board: str = ""
    """These five are the choices for the last game, which the next one starts from."""

    @property
    def pace(self) -> float:
        """What the length of every animation is multiplied by."""
        return _PACES[self.animation]

    @property
    def text_scale(self) -> float:
        return _TEXT_SCALES[self.text_size]

    def changed(self, changes: Mapping[str, object]) -> Self:
        return self.model_validate({**self.model_dump(), **changes})


def settings_path() -> Path:
    return user_folder("") / "settings.json"


def load_settings() -> Settings:
    try:
        return Settings.model_validate_json(settings_path().read_bytes().removeprefix(BOM_UTF8))
    except (FileNotFoundError, NotADirectoryError):
        return Settings()
    except OSError as error:
        cause = explain(error)
    except ValidationError as error:
        cause = _fault(error)
    raise SettingsError(f"Your settings cannot be read ({cause}), so the usual ones apply.")


def _fault(error: ValidationError) -> str:
    """The file's format number is checked first, so it explains any other fault."""
    problem = error.errors()[0]
    if problem["loc"] == ("format",) and isinstance(problem["input"], int):
        return "they come from another release"
    if not problem["loc"]:
        return f"{settings_path().name}: {problem['msg']}"
    value = json.dumps(problem["input"], ensure_ascii=False)[:40]
    return f"in {settings_path().name}, {problem['loc'][0]} cannot be {value}"


def save_settings(changes: Mapping[str, object]) -> None:
    """Only the changes are written, so that two copies of the game do not undo each other's.

    A file that this release cannot read is set aside, never written over.
    """
    path = settings_path()
    try:
        try:
            stored = load_settings()
        except SettingsError:
            stored = Settings()
            path.replace(path.with_stem("settings-unreadable"))
        write_atomically(path, stored.changed(changes).model_dump_json(indent=2) + "\n")
    except OSError as error:
        raise SettingsError(
            f"Your settings cannot be saved ({explain(error)}). They last until you quit."
        ) from error
