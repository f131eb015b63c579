"""Rewrite the manual's tables and pictures from the code: python -m tools.make_manual"""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath

import pygame
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from hexchase.pursuit.bestiary import bestiary
from hexchase.pursuit.conditions import Condition
from hexchase.pursuit.grid import hex_name, pose_name
from hexchase.pursuit.tactics import TACTICS
from hexchase.ui.screens.rules.figures import board_size, figure, scripts
from hexchase.ui.screens.rules.pictures import FIGURES, ICONS, PORTRAITS, THUMBNAIL_WIDTHS, picture
from tools.manual_tables import refreshed

DOCS = Path(__file__).resolve().parent.parent / "docs"
PAGES = [DOCS / f"{name}.md" for name in ("how-to-play", "tactics", "species")]
_COLUMN_WIDTH = 48
_COLOURS = 96


def pictures() -> Iterator[tuple[PurePosixPath, int, str]]:
    """Each one's path under docs/, its width, and what it shows in words."""
    for name in scripts():
        yield FIGURES / f"{name}.png", _COLUMN_WIDTH * board_size(name)[0], _facts(name)
    for folder, names in (PORTRAITS, [*bestiary()]), (ICONS, [*TACTICS, *Condition]):
        for name in names:
            yield folder / f"{name}.png", THUMBNAIL_WIDTHS[folder], name


def _facts(name: str) -> str:
    """Kept in the file, so that a test can tell when the rules have left a picture behind."""
    story = figure(name)
    facts = [*story.before.setup.board.rows, story.title, *story.notes.values()]
    facts += [
        f"{story.before.name(who)} {pose_name(story.before.pose(who))}" for who in story.shown
    ]
    for event in story.events:
        facts += [event.kind, event.detail or "", *map(pose_name, event.trail)]
    return ", ".join(filter(None, [*facts, *map(hex_name, story.shaded)]))


def _save(path: PurePosixPath, width: int, facts: str) -> None:
    surface = picture(path, width)
    mode = "RGB" if path.parent == FIGURES else "RGBA"
    image = Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
    notes = PngInfo()
    notes.add_text("Description", facts)
    (DOCS / path).parent.mkdir(parents=True, exist_ok=True)
    small = image.convert(mode).quantize(_COLOURS, Image.Quantize.FASTOCTREE)
    small.save(DOCS / path, optimize=True, pnginfo=notes)


def main() -> None:
    for page in PAGES:
        page.write_text(refreshed(page.read_text(encoding="utf-8")), encoding="utf-8")
    for each in pictures():
        _save(*each)


if __name__ == "__main__":
    main()
