"""What PyInstaller puts in the stand-alone game. It supplies the names that are not imported."""

import sys
import tomllib
from pathlib import Path

import pygame
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from hexchase.ui import art

root = Path(SPECPATH).parent
wheel = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]
shipped = [
    (root / source, target if (root / source).is_dir() else Path(target).parent)
    for source, target in wheel["targets"]["wheel"]["force-include"].items()
]
found = Analysis(
    [str(root / "hexchase" / "__main__.py")],
    pathex=[str(root)],
    # Commands are imported by name, where no scan of the source can see them.
    hiddenimports=collect_submodules("hexchase", lambda name: "openspiel" not in name),
    # The metadata has our version, and the licences of the libraries.
    datas=[*shipped, *collect_data_files("pygame_gui"), *copy_metadata("hexchase", recursive=True)],
    # Libraries mention these, which would be swept in wherever they happen to be installed.
    excludes=["hypothesis", "IPython", "matplotlib", "mypy", "pytest", "setuptools", "tkinter"],
)
modules = PYZ(found.pure)

icon = Path(workpath) / "icon.png"
pygame.image.save(art.draw("emblem", 256), icon)


def program(name, console):
    return EXE(
        modules,
        found.scripts,
        [("X utf8", None, "OPTION")],
        exclude_binaries=True,
        name=name,
        console=console,
        icon=None if sys.platform == "linux" else str(icon),
    )


programs = [program("hexchase", console=False)]
if sys.platform == "win32":  # There a program with no console cannot print to a terminal.
    programs.append(program("hexchase-terminal", console=True))
folder = COLLECT(*programs, found.binaries, found.datas, name="hexchase")
if sys.platform == "darwin":
    BUNDLE(folder, name="hexchase.app", icon=str(icon))
