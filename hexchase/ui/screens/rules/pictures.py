"""The manual's pictures at any size: a figure on the game's own board, a portrait or an icon."""

from functools import lru_cache
from pathlib import PurePosixPath

from pygame import Surface, Vector2

from hexchase.pursuit.board import Board
from hexchase.pursuit.grid import Pose, cell_of
from hexchase.ui import art, fonts
from hexchase.ui.board.camera import MARGIN
from hexchase.ui.board.geometry import angle_of, extent
from hexchase.ui.board.tokens import draw_tokens, tokens_at_rest
from hexchase.ui.kit.painter import Painter
from hexchase.ui.palette import CREAM, GOLD, INK, Colour
from hexchase.ui.pursuit.draw_tools import Pen, heading
from hexchase.ui.pursuit.picture import scene
from hexchase.ui.pursuit.text import afflictions
from hexchase.ui.screens.rules.figures import Figure, board_size, figure

FIGURES = PurePosixPath("images/manual")
PORTRAITS = PurePosixPath("images/species")
ICONS = PurePosixPath("images/icons")
THUMBNAIL_WIDTHS = {PORTRAITS: 44, ICONS: 28}
_GHOST = 0.55


def can_draw(path: PurePosixPath) -> bool:
    return path.parent in (FIGURES, *THUMBNAIL_WIDTHS)


def height_of(path: PurePosixPath, width: int) -> int:
    if path.parent != FIGURES:
        return width
    columns, rows = board_size(path.stem)
    area = extent(Board(("." * columns,) * rows)).inflate(2 * MARGIN, 2 * MARGIN)
    return round(width * area.height / area.width)


@lru_cache(maxsize=32)
def picture(path: PurePosixPath, width: int) -> Surface:
    """What the file at that path under docs/ shows."""
    if path.parent == PORTRAITS:
        return art.portrait(path.stem, width)
    if path.parent == ICONS:
        return art.icon(path.stem, width)
    story = figure(path.stem)
    surface, camera = scene(story.before, (width, height_of(path, width)), tokens=False)
    pen = Pen(Painter(surface), camera)
    pen.hexes("move", story.shaded)
    _draw_ways(pen, story)
    _draw_animals(pen, story)
    _draw_marks(pen, story)
    for cell, note in story.notes.items():
        _write(pen, note, camera.centre(cell) + Vector2(0, pen.px(0.85)))
    if story.title:
        _write(pen, story.title, Vector2(width / 2, pen.px(0.5)))
    return surface


def _draw_ways(pen: Pen, story: Figure) -> None:
    """A move is cream, and whatever a tactic adds is gold."""
    before, after = story.before, story.after
    starts = ((who, before.pose(who)) for who in before.setup.everyone)
    left = [pose if cell_of(pose) != cell_of(after.pose(who)) else None for who, pose in starts]
    ghosts = tokens_at_rest(before.setup.animals, left).values()
    draw_tokens(pen.surface, pen.camera, [ghost._replace(opacity=_GHOST) for ghost in ghosts])
    for event in story.events:
        if len({*map(cell_of, event.trail)}) > 1:
            pen.path(event.trail, CREAM if event.kind == "move" else GOLD)


def _draw_animals(pen: Pen, story: Figure) -> None:
    state = story.after
    poses = [pose if who in story.shown else None for who, pose in enumerate(state.poses)]
    tokens = tokens_at_rest(state.setup.animals, poses)
    draw_tokens(pen.surface, pen.camera, tokens.values())
    for who, token in tokens.items():
        at = pen.camera.to_screen(token.point)
        if state.is_target(who) and len(tokens) > 1:
            pen.stamp("target", at, 2.4)
        for icon, _ in afflictions(state, who):
            pen.badge(icon, at + Vector2(0.8, -0.7) * pen.unit, 0.95)
            _write(pen, icon.replace("-", " "), at + Vector2(0, pen.px(1.1)))


def _draw_marks(pen: Pen, story: Figure) -> None:
    """A tactic's icon where it was played, and arrows where an animal turned on the spot."""
    state = story.before
    poses = {state.name(who): state.pose(who) for who in state.setup.everyone}
    for event in story.events:
        if event.kind == "tactic" and event.actor and event.detail:
            at = pen.camera.centre(poses[event.actor]) + Vector2(-0.8, -0.75) * pen.unit
            pen.badge(event.detail, at, 0.95, GOLD)
        elif event.trail and event.actor:
            first, last = event.trail[0], event.trail[-1]
            poses[event.actor] = last
            if first != last and cell_of(first) == cell_of(last):
                _draw_arrow(pen, first, CREAM, 0.6)
                _draw_arrow(pen, last, GOLD, 0.9)


def _draw_arrow(pen: Pen, pose: Pose, colour: Colour, size: float) -> None:
    at = pen.camera.centre(pose) + heading(pose) * pen.unit * 1.4
    pen.stamp("arrow", at, size, colour, angle_of(pose))


def _write(pen: Pen, text: str, at: Vector2) -> None:
    pen.put(fonts.outlined(text, pen.px(0.5), CREAM, INK), at)
