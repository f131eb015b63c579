"""The `[lesson]` table of a tutorial scenario: guided steps, and then a task to do alone."""

from typing import Annotated

from hexchase.core.sides import FUGITIVES, Side
from hexchase.scenario.fields import Name, Prose, ScenarioTable, many, word

_MOST_STEPS = 40


class LessonStep(ScenarioTable):
    say: Prose
    play: Annotated[tuple[Name, ...], many(1, _MOST_STEPS)]
    """What the learner must play, with the other side's answers and the dice, in order."""


class Lesson(ScenarioTable):
    side: Annotated[Side, word(Side)] = FUGITIVES
    """The learner's. The lesson is complete when that side wins."""
    steps: Annotated[tuple[LessonStep, ...], many(0, _MOST_STEPS)] = ()
    task: Prose
    moral: Prose

    @property
    def script(self) -> list[str]:
        return [action for step in self.steps for action in step.play]

    def step_after(self, played: int) -> int:
        """The index of the step under way after so many actions; `len(steps)` for the task."""
        for index, step in enumerate(self.steps):
            played -= len(step.play)
            if played < 0:
                return index
        return len(self.steps)
