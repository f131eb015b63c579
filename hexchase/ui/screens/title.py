"""The title page and its menu."""

from functools import partial

from hexchase.game.saved_games import latest_unfinished
from hexchase.ui import art, places
from hexchase.ui.app import App
from hexchase.ui.kit import Ui, theme
from hexchase.ui.screen import Screen


class TitleScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.revealed()

    def revealed(self) -> None:
        self._unfinished = latest_unfinished()

    def back(self) -> None:
        self.app.controls.focus = None

    def draw(self, ui: Ui) -> None:
        app, unfinished = self.app, self._unfinished
        ui.surface.blit(art.picture("title", ui.surface.size))
        page = ui.window().inset(56, 0).left(380).centred(380, 636 if unfinished else 580)
        box = ui.panel(page, pad=28)
        ui.picture(box.top(84, gap=0), art.sprite("wordmark", ui.px(72)))
        ui.label(
            box.top(26, gap=18), "Run, swerve, and get home.", theme.STORY, theme.FAINT, "centre"
        )
        if unfinished:
            resume = partial(app.go, places.Save(unfinished.path))
            tip = f"{unfinished.title}, {unfinished.modified:%d %b, %H:%M}"
            ui.button(box.top(50), "Continue", resume, "play", "c", tip, primary=True)
        play = partial(app.go, places.Picker())
        ui.button(box.top(50), "New chase", play, "paw", "n", primary=not unfinished)
        ui.key("enter", "Continue, or start a chase", resume if unfinished else play)
        learn = partial(app.go, places.Tutorial())
        ui.button(box.top(50, gap=16), "Learn to play", learn, "tutorial", "t", "Short lessons")
        for label, icon, key, open_it in (
            ("Play with friends", "join", "f", partial(app.go, places.Friends())),
            ("Saved games", "folder", "o", partial(app.go, places.SavedGames())),
            ("Rules", "book", "r", partial(app.go, places.Rules())),
            ("Board editor", "editor", "e", partial(app.go, places.Editor())),
            ("Settings", "settings", "s", partial(app.go, places.Settings())),
            ("Quit", "quit", "ctrl+q", app.quit),
        ):
            ui.button(box.top(40), label, open_it, icon, key)
        label, icon = ("Unmute", "mute") if app.settings.muted else ("Mute", "sound")
        corner = ui.window().inset(14).bottom(42).right(46)
        ui.button(corner, label, app.toggle_mute, icon, "m", icon_only=True)
