"""Where scenarios and a player's own files are."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

from hexchase.core.files import shipped
from hexchase.scenario.problems import Problem, ScenarioError
from hexchase.scenario.text import nearest, plain, word_key


def user_folder(name: Literal["", "boards", "saves", "autosaves"] = "") -> Path:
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


def scenario_files() -> Iterator[Path]:
    """The shipped scenarios, then the player's own."""
    yield from files_in(shipped("boards"), ".toml")
    yield from files_in(user_folder("boards"), ".toml")


def named(name: str, paths: Iterable[Path]) -> list[Path]:
    """The first file of just that name, or else one for each name that is loosely the same."""
    near: dict[str, Path] = {}
    for path in paths:
        if word_key(path.stem) == word_key(name):
            near.setdefault(plain(path.stem), path)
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
    near = nearest(Path(name).stem, [path.stem for path in scenario_files()])
    hint = f'Did you mean "{near}"?' if near else '"hexchase list" shows the scenarios'
    raise ScenarioError(name, [Problem((), f"there is no such file or scenario. {hint}")])


def explain(error: OSError) -> str:
    """The system's own words for what went wrong, to go inside a sentence."""
    return (error.strerror or str(error)).lower()
