"""A player's stored data: versioned, written atomically, and never written over if unreadable."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from hexchase.game.storage import patiently, write_atomically
from hexchase.scenario.folders import explain

if TYPE_CHECKING:
    from filelock import BaseFileLock


class StoreError(Exception):
    """The message is for the player."""


class Stored(BaseModel):
    """A whole file's model begins with `format: Literal[1] = 1`."""

    # A key that we ignored would be lost at the next write.
    model_config = ConfigDict(extra="forbid")


T = TypeVar("T", bound=Stored)


def read(path: Path, model: type[T]) -> T | None:
    """None if there is no such file."""
    try:
        return model.model_validate_json(patiently(path.read_bytes).removeprefix(BOM_UTF8))
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        cause = explain(error)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        if place == "format":
            raise StoreError(f"A newer hexchase wrote {path}. Upgrade to use it.") from None
        cause = f"{place}: {first['msg']}" if place else "it is cut short or damaged"
    raise unreadable(path, cause)


def unreadable(path: Path, cause: str) -> StoreError:
    advice = "It is left as it is: mend it, or move it away to start afresh."
    return StoreError(f"{path} cannot be read ({cause}). {advice}")


def write(path: Path, data: Stored) -> None:
    with writing(path):
        write_atomically(path, data.model_dump_json() + "\n")


def lock(path: Path, seconds: float, busy: str) -> "BaseFileLock":
    """Keep other copies of the game off a file, until this is released or the program ends."""
    from filelock import FileLock, Timeout  # too slow to load for the title page

    held = FileLock(path.with_suffix(".lock"))
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            held.acquire(seconds)
        except Timeout:
            raise StoreError(busy) from None
    return held


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(f"Cannot save to {path}: {explain(error)}.") from error
