"""A lesson being played."""

from hexchase.game.client import LocalClient
from hexchase.game.session import Policy, Session
from hexchase.scenario.folders import explain
from hexchase.solo.lessons import complete
from hexchase.ui.app import App
from hexchase.ui.play.screen import PlayScreen
from hexchase.ui.tutorial.course import Chapter, chapters
from hexchase.ui.tutorial.guide import LessonGuide

_POLICY = Policy(no_rulings="a lesson is played as it is set")


class LessonScreen(PlayScreen):
    def __init__(self, app: App, chapter: Chapter) -> None:
        client = LocalClient(Session(chapter.new_game(), policy=_POLICY))
        self.chapter = chapter
        self._guide = LessonGuide(chapter, client, self._again, self._onward)
        self._judged = False
        super().__init__(app, client, self._guide)

    def update(self, seconds: float) -> None:
        if self._guide.scripted and self.playback.hint.wanted:
            self.playback.hint.drop()
            self.app.notify("Follow the gold mark. Hints come when it is your turn to choose.")
        super().update(seconds)
        if self.playback.held and not self._judged:
            self._judge()
        self._judged = self.playback.held

    def _judge(self) -> None:
        self.app.play_sound("win" if self._guide.passed else "lose")
        if self._guide.passed:
            try:
                complete(self.chapter.name)
            except OSError as error:
                self.app.notify(f"Your progress cannot be saved: {explain(error)}.")

    def _again(self) -> None:
        self.app.replace(LessonScreen(self.app, self.chapter))

    def _onward(self) -> None:
        if following := chapters()[self.chapter.number :]:
            self.app.replace(LessonScreen(self.app, following[0]))
        else:
            self.app.pop()
