"""The AI's answer takes some frames to come."""

from concurrent.futures import Future

from tests.ui.driver import Driver, InlineWorker


class LateWorker(InlineWorker):
    def __init__(self):
        self.asked = []

    def submit(self, function, *args):
        self.asked.append((future := Future(), function, args))
        return future


def test_an_ai_that_may_not_see_everything_is_asked_once_and_then_heard():
    with Driver(worker=(worker := LateWorker())) as driver:
        screen = driver.play("stolen-bell", fugitives="easy")
        start, asked = screen.client.copy().state, len(worker.asked)
        driver.frame()
        assert len(worker.asked) == asked
        future, function, args = worker.asked[-1]
        future.set_result(function(*args))
        driver.frame()
        assert screen.client.copy().state != start
