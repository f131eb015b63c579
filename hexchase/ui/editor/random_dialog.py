"""Random chase: pick a seed, a size and a predator, then play the board, edit it or save it."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import Surface

from hexchase.ai.processes import Progress
from hexchase.scenario import generator
from hexchase.scenario.generator import Recipe
from hexchase.ui import places
from hexchase.ui.app import App
from hexchase.ui.dialogs import Dialog
from hexchase.ui.editor.document import Document
from hexchase.ui.editor.edits import Draft
from hexchase.ui.editor.frame import save_as
from hexchase.ui.job import Job
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.render import thumbnail

_SEED_DIGITS = 9


def _make(recipe: Recipe, progress: Progress) -> tuple[Draft, str]:
    from hexchase.ai.pursuit.fair_chase import fair_chase

    chase = fair_chase(recipe, progress)
    return Draft.model_validate(chase.data), chase.odds_text()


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
        self._recipe = Recipe(_new_seed())
        self._order: tuple[Recipe, Job[tuple[Draft, str]]] | None = None
        self._picture: tuple[Draft, Surface] | None = None

    def update(self, seconds: float) -> None:
        """Making a chase fair takes some seconds, so it is done in another process."""
        app = self.app
        if app.controls.held is None and not (self._order and self._order[0] == self._recipe):
            self.closed()
            self._order = self._recipe, Job(app, app.worker, _make, self._recipe)

    def closed(self) -> None:
        if self._order:
            self._order[1].stop()

    def _set(self, key: str, value: Any) -> None:
        self._recipe = self._recipe._replace(**{key: value})

    def _type_seed(self, typed: str) -> None:
        if typed.strip().isdecimal():
            self._set("seed", int(typed))

    def _open_editor(self, draft: Draft) -> None:
        self.app.go(places.Editor(draft=draft))

    def draw_body(self, ui: Ui, box: Box) -> None:
        side = box.right(340, gap=18)
        self._draw_recipe(ui, side)
        chase = self._draw_chase(ui, box)
        waiting = None if chase else "The board is still being made."

        def press(then: Callable[[Draft], object]) -> Callable[[], object]:
            return lambda: then(chase) if chase else None

        if self._on_play:
            play = partial(self.answer, press(self._on_play))
            ui.button(side.bottom(50), "Play", play, "play", "enter", None, waiting, primary=True)
        left, right = side.bottom(42).columns(2)
        edit = partial(self.answer, press(self._on_edit))
        ui.button(left, "Edit", edit, "edit", "e", None, waiting, primary=not self._on_play)
        save = press(lambda made: save_as(self.app, Document(made)))
        ui.button(right, "Save", save, "save", "ctrl+s", why_not=waiting)

    def _draw_chase(self, ui: Ui, box: Box) -> Draft | None:
        job = self._order[1] if self._order and self._order[0] == self._recipe else None
        if not (job and job.future.done()):
            ui.label(box.top(30, gap=4), "Making a fair chase…", theme.HEADING)
            share = (job and job.share) or 0
            ui.meter(box.centred(box.width / 2, 24), share, theme.GREEN, f"{share:.0%}")
            return None
        if error := job.future.exception():
            ui.paragraph(box, f"The chase could not be made: {error}. Try another.", theme.STORY)
            return None
        chase, odds = job.future.result()
        ui.label(box.top(30, gap=4), chase.name, theme.HEADING)
        ui.paragraph(box.bottom(48), f"{chase.description} {odds}", theme.STORY)
        if not (
            self._picture and self._picture[0] is chase and self._picture[1].size == box.rect.size
        ):
            self._picture = chase, thumbnail(chase.start(), box.rect.size)
        ui.picture(box, self._picture[1])
        return chase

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
        width, height = recipe.size
        for label, value, allowed, change in (
            ("Width", width, generator.WIDTHS, lambda new: self._set("size", (new, height))),
            ("Height", height, generator.HEIGHTS, lambda new: self._set("size", (width, new))),
            ("Rabbits", recipe.fugitives, generator.CROWDS, setter("fugitives")),
            ("Hunters", recipe.pursuers, generator.CROWDS, setter("pursuers")),
            ("Chance %", recipe.chance, generator.CHANCES, setter("chance")),
        ):
            ui.number(box.top(theme.ROW - 4), label, value, allowed, change)


def _new_seed() -> int:
    return secrets.randbelow(100_000)
