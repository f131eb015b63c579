"""A preview that is worked out a moment at a time, between the frames that it must not hold up."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Generic, TypeVar

from greenlet import getcurrent, greenlet

from hexchase.pursuit.preview.turns import between_steps

T = TypeVar("T")


class Job(Generic[T]):
    """Gathers what `results` yields. That must not refer to the job, or neither is ever freed."""

    def __init__(self, results: Iterable[T]) -> None:
        self.found: list[T] = []
        self._runner = greenlet(partial(_gather, results, self.found))

    @property
    def done(self) -> bool:
        return self._runner.dead

    def work(self, is_late: Callable[[], bool] = bool) -> bool:
        """Go on until it is late, or by default to the end. Returns whether it is done."""
        if not (self.done or is_late()):
            self._runner.switch(is_late)
        return self.done


def _gather(results: Iterable[T], found: list[T], is_late: Callable[[], bool]) -> None:
    def pause() -> None:
        nonlocal is_late
        if is_late() and (window := getcurrent().parent) is not None:
            is_late = window.switch()

    between_steps.set(pause)
    for result in results:
        found.append(result)
        pause()
