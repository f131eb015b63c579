"""The sets of puzzles, and the one that suits the player next."""

from collections.abc import Sequence
from functools import partial

from hexchase.core.sides import FUGITIVES
from hexchase.core.text import counted
from hexchase.solo.puzzles import progress
from hexchase.solo.puzzles.attempt import Attempt
from hexchase.solo.puzzles.catalogue import RATINGS_NOTE, Puzzle, puzzle_sets, puzzles, set_of
from hexchase.solo.puzzles.shipped import ShippedPuzzle
from hexchase.solo.puzzles.text import theme_title
from hexchase.ui.app import App
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.puzzles.play import PuzzleScreen
from hexchase.ui.screen import Screen
from hexchase.ui.screens.thumbnails import Thumbnails

_ACROSS = 4
_CARD_HEIGHT = 196


class PuzzlesScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._theme: str | None = None
        self._themes = sorted({each for p in puzzles() for each in p.themes}, key=theme_title)
        self._thumbnails = Thumbnails()
        self.revealed()
        self._set = set_of(self._next or puzzles()[0])

    def revealed(self) -> None:
        self._record = progress.record_or_blank()
        self._next = progress.next_puzzle(self._record, theme=self._theme)

    def update(self, seconds: float) -> None:
        self._thumbnails.paint_one()

    def open(self, puzzle: Puzzle) -> None:
        self.app.push(PuzzleScreen(self.app, Attempt(ShippedPuzzle(puzzle, self._theme))))

    def _show(self, title: str, puzzle_theme: str | None) -> None:
        self._set, self._theme = title, puzzle_theme
        self.scrolls.clear()
        self.revealed()

    def _solved(self, some: Sequence[Puzzle]) -> int:
        return sum(progress.is_solved(self._record, puzzle) for puzzle in some)

    def draw(self, ui: Ui) -> None:
        room = ui.page("Puzzles", self.back)
        self._draw_foot(ui, room.bottom(46, gap=10))
        self._draw_sets(ui, ui.panel(room.left(270, gap=10)))
        shown: Sequence[Puzzle] = puzzle_sets()[self._set]
        if self._theme:
            shown = [puzzle for puzzle in puzzles() if self._theme in puzzle.themes]
        with ui.scroll(room, "puzzles") as inner:
            for puzzle, cell in zip(
                shown, inner.grid(len(shown), _ACROSS, _CARD_HEIGHT, 8), strict=True
            ):
                self._draw_card(ui, cell, puzzle)

    def _draw_foot(self, ui: Ui, foot: Box) -> None:
        if puzzle := self._next:
            press, tip = partial(self.open, puzzle), "One that suits how you are doing"
            ui.button(foot.right(230), "Next puzzle", press, "play", "enter", tip, primary=True)
        done = f"{self._solved(puzzles())} of {len(puzzles())} solved"
        done += f". Your rating: {progress.rating_of(self._record):.0f}"
        ui.label(foot.top(26, gap=0), done, theme.HEADING, theme.CREAM)
        ui.label(foot, RATINGS_NOTE, theme.SMALL, theme.CREAM)

    def _draw_sets(self, ui: Ui, box: Box) -> None:
        ui.choice(
            box.bottom(theme.ROW, gap=10),
            "Theme",
            [None, *self._themes],
            self._theme,
            partial(self._show, self._set),
            lambda each: theme_title(each) if each else "Any theme",
            caption=False,
        )
        sets = puzzle_sets()
        for row, (title, members) in zip(box.rows(len(sets), gap=4), sets.items(), strict=True):
            ui.button(
                row.centred(row.width, min(row.height, 46)),
                title,
                partial(self._show, title, None),
                tip=f"Rated {members[0].rating} to {members[-1].rating}",
                selected=title == self._set and not self._theme,
                badge=f"{self._solved(members)}/{len(members)}",
            )

    def _draw_card(self, ui: Ui, cell: Box, puzzle: Puzzle) -> None:
        pointed = ui.hotspot(cell, puzzle.title, partial(self.open, puzzle))
        if not ui.visible(cell):
            return
        box = ui.panel(cell, theme.mix(theme.PAPER, theme.GOLD, 0.3 * pointed), pad=10)
        facts, head = box.bottom(20, gap=0), box.bottom(26, gap=3)
        self._thumbnails.draw(ui, box, puzzle, puzzle.position)
        if progress.is_solved(self._record, puzzle):
            ui.icon(head.right(24), "check", theme.GREEN)
        ui.label(head, puzzle.title, theme.STRONG)
        ui.label(facts.right(44), str(puzzle.rating), theme.SMALL, theme.FAINT, "right")
        kind = (
            "Best odds" if puzzle.chance < 1 else "Escape" if puzzle.side is FUGITIVES else "Catch"
        )
        colour = theme.mix(theme.SIDE_COLOURS[puzzle.side], theme.INK, 0.3)
        ui.label(facts, f"{kind}, {counted(puzzle.turns, 'turn')}", theme.SMALL, colour)
