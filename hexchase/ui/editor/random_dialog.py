"""Random chase: pick a seed, a size and a predator, then play the board, edit it or save it."""

import secrets
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any, NamedTuple

from pygame import Surface

from hexchase.scenario import generator
from hexchase.ui import places
from hexchase.ui.app import App
from hexchase.ui.dialogs import Dialog
from hexchase.ui.editor.document import Document
from hexchase.ui.editor.edits import Draft
from hexchase.ui.editor.frame import save_as
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.render import thumbnail

_SEED_DIGITS = 9


class _Recipe(NamedTuple):
    seed: int
    width: int = generator.USUAL_SIZE[0]
    height: int = generator.USUAL_SIZE[1]
    predator: str = "fox"
    fugitives: int = 1
    pursuers: int = 1

    def make(self) -> Draft:
        size = self.width, self.height
        return generator.random_chase(self.seed, size, self.predator, self.fugitives, self.pursuers)


class RandomChaseDialog(Dialog):
    """With no `on_edit`, the Edit button opens an editor."""

    title = "Random chase"
    size = (1120, 600)

    def __init__(
        self,
        app: App,
        on_play: Callable[[Draft], object] | None = None,
        on_edit: Callable[[Draft], object] | None = None,
    ) -> None:
        super().__init__(app)
        self._on_play, self._on_edit = on_play, on_edit or self._open_editor
        self._recipe = self._made = self._ordered = _Recipe(_new_seed())
        self._chase = self._recipe.make()
        self._order: Future[Draft] | None = None
        self._picture: tuple[Draft, Surface] | None = None

    def update(self, seconds: float) -> None:
        """A huge board takes a second or two, so boards are made in another process."""
        if self._order and self._order.done():
            lost = self._order.cancelled() or self._order.exception()
            self._chase = self._ordered.make() if lost else self._order.result()
            self._made, self._order = self._ordered, None
        if not self._order and self._recipe != self._made and self.app.controls.held is None:
            self._ordered, self._order = self._recipe, self.app.worker.submit(self._recipe.make)
            self.app.watch(self._order)

    def _set(self, key: str, value: Any) -> None:
        self._recipe = self._recipe._replace(**{key: value})

    def _type_seed(self, typed: str) -> None:
        if typed.strip().isdecimal():
            self._set("seed", int(typed))

    def _open_editor(self, draft: Draft) -> None:
        self.app.go(places.Editor(draft=draft))

    def draw_body(self, ui: Ui, box: Box) -> None:
        side, chase = box.right(340, gap=18), self._chase
        waiting = None if self._made == self._recipe else "The board is still being made."
        self._draw_recipe(ui, side)
        ui.label(box.top(30, gap=4), "Making the board…" if waiting else chase.name, theme.HEADING)
        ui.paragraph(box.bottom(24), chase.description, theme.STORY)
        if not (
            self._picture and self._picture[0] is chase and self._picture[1].size == box.rect.size
        ):
            self._picture = chase, thumbnail(chase.start(), box.rect.size)
        ui.picture(box, self._picture[1])

        if self._on_play:
            play = partial(self.answer, partial(self._on_play, chase))
            ui.button(side.bottom(50), "Play", play, "play", "enter", None, waiting, primary=True)
        left, right = side.bottom(42).columns(2)
        edit = partial(self.answer, partial(self._on_edit, chase))
        ui.button(left, "Edit", edit, "edit", "e", None, waiting, primary=not self._on_play)
        save = partial(save_as, self.app, Document(chase))
        ui.button(right, "Save", save, "save", "ctrl+s", why_not=waiting)

    def _draw_recipe(self, ui: Ui, box: Box) -> None:
        recipe, setter = self._recipe, partial(partial, self._set)
        ui.button(
            box.top(44, gap=10), "Another", lambda: self._set("seed", _new_seed()), "dice", "r"
        )
        ui.entry(box.top(theme.ROW), "Seed", str(recipe.seed), self._type_seed, _SEED_DIGITS)
        ui.choice(
            box.top(theme.ROW, gap=14),
            "Predator",
            generator.predators(),
            recipe.predator,
            setter("predator"),
            lambda name: name.replace("-", " ").capitalize(),
        )
        ui.number(box.top(theme.ROW - 4), "Width", recipe.width, generator.WIDTHS, setter("width"))
        ui.number(
            box.top(theme.ROW - 4), "Height", recipe.height, generator.HEIGHTS, setter("height")
        )
        ui.number(
            box.top(theme.ROW - 4),
            "Rabbits",
            recipe.fugitives,
            generator.CROWDS,
            setter("fugitives"),
        )
        ui.number(
            box.top(theme.ROW - 4), "Hunters", recipe.pursuers, generator.CROWDS, setter("pursuers")
        )


def _new_seed() -> int:
    return secrets.randbelow(100_000)
