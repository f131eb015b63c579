"""The `[lesson]` table of a tutorial scenario."""

from hexchase.scenario.fields import Table


class Lesson(Table):
    pass
