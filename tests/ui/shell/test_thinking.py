"""The AI's process: the window never waits for it, outlives it, and leaves none behind."""

import os
import subprocess
import sys
import time
from concurrent.futures import Future

import psutil
import pytest

from hexchase.ai.processes import Worker, WorkerDiedError
from hexchase.core.sides import FUGITIVES
from tests.ui.driver import Driver, InlineWorker
from tests.ui.shell.lane import lane, take_turn

PATIENCE = 60


class SilentWorker(InlineWorker):
    """It answers nothing until it has been closed."""

    hung = True

    def submit(self, function, *args):
        return Future() if self.hung else super().submit(function, *args)

    def close(self):
        self.hung = False


class FailingWorker(InlineWorker):
    def submit(self, function, *args):
        raise OSError("no more processes")


def test_the_window_answers_while_the_ai_thinks_and_a_hung_ai_is_started_again():
    with Driver(worker=SilentWorker()) as driver:
        screen = driver.play(lane(), pursuers="easy")
        take_turn(driver, "F")
        assert driver.sees("Thinking")
        driver.press("l")
        assert driver.sees("The log")
        driver.press("escape")
        driver.frame(seconds=3600)
        driver.settle()
        assert screen.game.state.to_act is FUGITIVES


def test_if_the_ai_keeps_failing_a_person_can_take_its_side():
    with Driver(worker=FailingWorker()) as driver:
        screen = driver.play(lane(), pursuers="easy")
        take_turn(driver, "F")
        assert driver.sees("The AI keeps failing: no more processes.")
        driver.press("escape")
        driver.click("Players")
        driver.click("Human", nth=1)
        driver.press("escape")
        take_turn(driver, "F")
        assert screen.game.state.to_act is FUGITIVES


def test_a_killed_ai_is_told_of_and_play_goes_on():
    worker = Worker()
    with Driver(worker=worker) as driver:
        screen = driver.play(lane(name="Тропа"), pursuers="random")
        first = psutil.Process(worker.submit(os.getpid).result(PATIENCE))
        nap = worker.submit(time.sleep, PATIENCE)
        take_turn(driver, "F")
        first.kill()
        with pytest.raises(WorkerDiedError):
            nap.result(PATIENCE)
        deadline = time.monotonic() + PATIENCE
        while screen.game.state.to_act is not FUGITIVES and time.monotonic() < deadline:
            time.sleep(0.02)
            driver.frame(seconds=0)
        assert screen.game.state.to_act is FUGITIVES
        assert driver.sees("The AI stopped unexpectedly")
        second = psutil.Process(worker.submit(os.getpid).result(PATIENCE))
    assert not second.is_running()


def test_a_death_between_questions_is_reported_once():
    worker = Worker()
    psutil.Process(worker.submit(os.getpid).result(PATIENCE)).kill()
    with pytest.raises(WorkerDiedError):
        worker.submit(os.getpid).result(PATIENCE)
    assert worker.submit(abs, -1).result(PATIENCE) == 1
    worker.close()


def test_the_ai_keeps_its_process_for_a_rematch_but_not_for_another_chase():
    with Driver(worker=SilentWorker()) as driver:
        for _ in range(2):
            driver.play(lane())
        assert driver.app.worker.hung
        driver.play("meadow")
        assert not driver.app.worker.hung


def test_an_error_in_the_process_comes_back_as_that_error():
    worker = Worker()
    with pytest.raises(ZeroDivisionError):
        worker.submit(divmod, 1, 0).result(PATIENCE)
    assert worker.submit(divmod, 7, 2).result(PATIENCE) == (3, 1)
    worker.close()


def test_the_process_ends_with_a_parent_that_is_killed():
    script = (
        "import os, time; from hexchase.ai.processes import Worker; worker = Worker(); "
        "worker.submit(os.getpid).result(); nap = worker.submit(time.sleep, 600); "
        "print(flush=True); nap.result()"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        parent.stdout.readline()
        assert psutil.Process(parent.pid).children()
        parent.kill()
        # The pipe closes only when every process that inherited it has ended.
        assert parent.communicate(timeout=PATIENCE)[0] == b""


def test_an_ai_that_may_not_see_everything_is_asked_once_and_then_waited_for():
    asked = []
    worker = SilentWorker()
    worker.submit = lambda function, *args: asked.append(function) or Future()
    with Driver(worker=worker) as driver:
        driver.play("stolen-bell", fugitives="easy")
        for _ in range(5):
            driver.frame()
        assert [function.__name__ for function in asked].count("choose") == 1
