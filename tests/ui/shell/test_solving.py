"""The wait for the perfect level, in the window."""

from concurrent.futures import Future

from hexchase.core.sides import PURSUERS
from hexchase.scenario.reader import read_scenario
from tests.ai import duels
from tests.ui.driver import Driver, InlineWorker


class SolvingWorker(InlineWorker):
    """It gets a third of the way through solving, and no further."""

    def submit(self, function, *args, progress=None):
        if progress is None:
            return super().submit(function, *args)
        progress(0.33)
        return Future()


def test_the_wait_for_perfect_shows_progress_and_can_be_given_up():
    with Driver(worker=SolvingWorker()) as driver:
        screen = driver.play(duels.lane(), pursuers="perfect")
        assert driver.sees("33%")
        driver.click("Don’t wait: play against hard")
        assert driver.app.screen.game.players[PURSUERS].who == "hard"
        assert not screen.game.steps


def test_the_window_says_when_perfect_plays_as_hard():
    with Driver() as driver:
        driver.play(read_scenario("warren"), pursuers="perfect")
        assert driver.sees("The perfect level plays as hard here")
