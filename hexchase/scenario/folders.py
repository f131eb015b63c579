"""Where scenarios and a player's own files are."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

from hexchase.core.files import shipped
from hexchase.scenario.problems import Problem, ScenarioError
from hexchase.scenario.text import nearest, plain, word_key

_TOML = re.compile(r"\.toml(\.txt)?$", re.IGNORECASE)
_MOST_NAMED = 8


def user_folder(name: Literal["", "boards", "parties", "saves", "autosaves"] = "") -> Path:
    """It may not exist yet: writing a file there makes it."""
    from platformdirs import user_data_path

    home = os.environ.get("HEXCHASE_HOME") or user_data_path("hexchase", appauthor=False)
    return Path(home).absolute() / name


def files_in(folder: Path, suffix: str) -> list[Path]:
    """A folder that is missing or cannot be read has no files."""
    try:
        return sorted(p for p in folder.iterdir() if p.suffix.lower() == suffix and p.is_file())
    except OSError:
        return []


def toml_files(folder: Path) -> list[Path]:
    """Notepad adds ".txt" to a name, and a Mac leaves a hidden twin beside a copied file."""
    return [path for path in _visible(folder) if _TOML.search(path.name) and path.is_file()]


def passed_over(folder: Path) -> str:
    """A sentence about what else is in a folder, if anything is."""
    others = [plain(path.name) for path in _visible(folder) if not _TOML.search(path.name)]
    names = ", ".join(others[:_MOST_NAMED]) + (", and more" if others[_MOST_NAMED:] else "")
    return names and f"Not listed, since only files that end in .toml are read: {names}."


def _visible(folder: Path) -> list[Path]:
    try:
        return [folder / name for name in sorted(os.listdir(folder)) if name[0] != "."]  # noqa: PTH208
    except OSError:
        return []


def scenario_name(path: Path) -> str:
    return plain(_TOML.sub("", path.name) if _TOML.search(path.name) else path.stem)


def scenario_files() -> Iterator[Path]:
    """The shipped scenarios, then the player's own."""
    yield from toml_files(shipped("boards"))
    yield from toml_files(user_folder("boards"))


def named(name: str, paths: Iterable[Path]) -> list[Path]:
    """The first file of just that name, or else one for each name that is loosely the same."""
    near: dict[str, Path] = {}
    for path in paths:
        if word_key(scenario_name(path)) == word_key(name):
            near.setdefault(scenario_name(path), path)
    return [near[plain(name)]] if plain(name) in near else [*near.values()]


def locate(name_or_path: str | os.PathLike[str]) -> Path:
    """A bare name means the catalogue's scenario, if it has one; anything else is a path."""
    name = os.fspath(name_or_path)
    if isinstance(name_or_path, str):
        found = named(name, scenario_files())
        if len(found) > 1:
            names = " or ".join(f'"{path.stem}"' for path in found)
            raise ScenarioError(name, [Problem((), f"no scenario has just that name. Try {names}")])
        if found:
            return found[0]
    if os.path.exists(name):  # noqa: PTH110 - Path.exists raises for a name that is too long
        return Path(name)
    near = nearest(Path(name).stem, [*map(scenario_name, scenario_files())])
    hint = f'Did you mean "{near}"?' if near else '"hexchase list" shows the scenarios'
    raise ScenarioError(name, [Problem((), f"there is no such file or scenario. {hint}")])


def explain(error: OSError) -> str:
    """The system's own words for what went wrong, to go inside a sentence."""
    return (error.strerror or str(error)).lower()
