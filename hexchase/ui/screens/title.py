"""The title page and its menu."""

from functools import partial

from hexchase.core.text import counted
from hexchase.game.saved_games import latest_unfinished
from hexchase.solo.progress import progress
from hexchase.ui import art, places
from hexchase.ui.app import App
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.screen import Screen

_TIPS = {
    "lessons": "Short lessons",
    "puzzles": "Find the one right move",
    "campaign": "The campaign: twelve chases through four seasons",
}


class TitleScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.revealed()

    def revealed(self) -> None:
        self._unfinished = latest_unfinished()
        self._progress = progress()

    def back(self) -> None:
        self.app.controls.focus = None

    def draw(self, ui: Ui) -> None:
        app, unfinished = self.app, self._unfinished
        ui.surface.blit(art.picture("title", ui.surface.size))
        page = ui.window().inset(56, 0).left(420).centred(420, 620 if unfinished else 560)
        box = ui.panel(page, pad=26)
        ui.picture(box.top(84, gap=0), art.sprite("wordmark", ui.px(72)))
        ui.label(
            box.top(26, gap=18), "Run, swerve, and get home.", theme.STORY, theme.FAINT, "centre"
        )
        if unfinished:
            resume = partial(app.go, places.Save(unfinished.path))
            tip = f"{unfinished.title}, {unfinished.modified:%d %b, %H:%M}"
            ui.button(box.top(50, gap=10), "Continue", resume, "play", "c", tip, primary=True)
        self._draw_path(ui, box)
        box.top(8, gap=0)
        streak = self._progress.streak
        today = f"Your streak is {counted(streak, 'day')}" if streak else "One board for everybody"
        chase, daily = box.top(46).columns(2)
        ui.button(chase, "New chase", partial(app.go, places.Picker()), "paw", "n")
        ui.button(daily, "Daily chase", partial(app.go, places.Daily()), "daily", "d", today)
        friends = partial(app.go, places.Friends())
        ui.button(box.top(46, gap=14), "Play with friends", friends, "join", "f")
        others = (
            ("Record", partial(app.go, places.Record()), "record", "b"),
            ("Saved games", partial(app.go, places.SavedGames()), "folder", "o"),
            ("Rules", partial(app.go, places.Rules()), "book", "r"),
            ("Board editor", partial(app.go, places.Editor()), "editor", "e"),
        )
        for cell, button in zip(box.grid(len(others), 2, 36), others, strict=True):
            ui.button(cell, *button)
        if unfinished:
            ui.key("enter", "Continue", resume)
        label, icon = ("Unmute", "mute") if app.settings.muted else ("Mute", "sound")
        corner = ui.window().inset(14).bottom(42)
        ui.button(corner.right(46), "Quit", app.quit, "quit", "ctrl+q", icon_only=True)
        ui.button(corner.right(46), label, app.toggle_mute, icon, "m", icon_only=True)
        settings = partial(app.go, places.Settings())
        ui.button(corner.right(46), "Settings", settings, "settings", "s", icon_only=True)

    def _draw_path(self, ui: Ui, box: Box) -> None:
        """Lessons, puzzles and the campaign, with the next of them for this player marked."""
        so_far = self._progress
        lessons = f"{so_far.lessons_done}/{so_far.lessons}" * bool(so_far.lessons_done)
        solved = so_far.record.puzzles_solved
        steps = {
            "lessons": ("Learn to play", places.Tutorial(), "tutorial", "t", lessons),
            "puzzles": ("Puzzles", places.Puzzles(), "puzzle", "p", str(solved) * bool(solved)),
            "campaign": (
                "A year in the warren", places.Campaign(), "campaign", "y",
                "Go on" * so_far.is_in_a_year,
            ),
        }  # fmt: skip
        for step, (label, place, icon, key, badge) in steps.items():
            go, is_next = partial(self.app.go, place), step == so_far.next_step
            is_marked = is_next and not self._unfinished
            ui.button(
                box.top(52), label, go, icon, key, _TIPS[step], primary=is_marked, badge=badge
            )
            if is_next:
                ui.key("enter", label, go)
