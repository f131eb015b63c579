"""What the parts of the editor share: the draft, the tool in hand and the animal picked."""

from collections.abc import Hashable
from contextlib import suppress
from enum import Enum
from typing import Any

from hexchase.ai.bots import PERFECT
from hexchase.pursuit.board import OFF_BOARD, Terrain
from hexchase.scenario.fields import read_name
from hexchase.ui.app import App
from hexchase.ui.editor import edits
from hexchase.ui.editor.document import Document
from hexchase.ui.editor.edits import Draft, Who
from hexchase.ui.editor.fairness import FairnessRun
from hexchase.ui.editor.problems import Examiner, errors_in
from hexchase.ui.editor.solving import SolvingRun


class Tool(Enum):
    """Each has its label, its key, and the map letter that it paints, if any."""

    MOVE = "Move", "v", None
    OPEN = "Grass", "1", Terrain.OPEN.value
    MINOR = "Bush", "2", Terrain.MINOR.value
    MAJOR = "Rock", "3", Terrain.MAJOR.value
    TREE = "Tree", "4", Terrain.TREE.value
    WATER = "Water", "5", Terrain.WATER.value
    REFUGE = "Burrow", "6", Terrain.REFUGE.value
    HOLE = "No hex", "7", OFF_BOARD
    LAST_DITCH = "Last Ditch", "8", None
    FUGITIVE = "Fugitive", "9", None
    PURSUER = "Pursuer", "0", None

    def __init__(self, label: str, key: str, letter: str | None) -> None:
        self.label, self.key, self.letter = label, key, letter


class Tab(Enum):
    BOARD = "Board"
    ANIMALS = "Animals"
    FAIRNESS = "Fairness"


class EditorState:
    def __init__(self, app: App, document: Document[Draft]) -> None:
        self.app, self.document = app, document
        self.tool, self.brush, self.tab = Tool.MOVE, 1, Tab.BOARD
        self.examiner = Examiner(app)
        self.trial: FairnessRun | None = None
        self.solving: SolvingRun | None = None
        self.level = PERFECT
        self.mapped = 0
        """The animal of a duel whose even starts are shown."""
        self._picked: Who | None = None

    @property
    def draft(self) -> Draft:
        return self.document.draft

    @property
    def picked(self) -> Who | None:
        """An undo may have taken the animal away."""
        return self._picked if self._picked in edits.entries(self.draft) else None

    def pick(self, who: Who | None) -> None:
        self._picked = who
        if who:
            self.tab = Tab.ANIMALS

    def take(self, tool: Tool) -> None:
        self.tool = tool

    def set(self, key: str, value: Any, gesture: Hashable = None) -> None:
        self.document.edit(edits.changed(self.draft, **{key: value}), gesture)

    def set_animal(self, key: str, value: Any) -> None:
        if self.picked:
            self.document.edit(edits.with_animal(self.draft, self.picked, **{key: value}))

    def rename(self, who: Who | None, typed: str) -> None:
        """Rename an animal, or else the board. A name that is rubbed out stays as it was."""
        # Each letter starts again from the old name, so that a Target follows the right animal.
        draft = self.document.before(gesture := ("name", who))
        with suppress(ValueError):
            name = read_name(typed)
            if who:
                draft = edits.with_animal(draft, who, name=name)
            else:
                draft = edits.changed(draft, name=name)
        self.document.edit(draft, gesture)

    def turn(self, hexsides: int) -> None:
        if self.picked:
            self.document.edit(edits.turned(self.draft, self.picked, hexsides))

    def objection_to_removing(self) -> str | None:
        if self.picked is None:
            return "Pick an animal first."
        alone = len(getattr(self.draft, self.picked.side)) == 1
        return f"The {self.picked.side} need at least one animal." if alone else None

    def remove(self) -> None:
        if objection := self.objection_to_removing():
            self.app.refuse(objection)
        elif self.picked:
            self.document.edit(edits.without(self.draft, self.picked))
            self.pick(None)

    def objection_to_play(self) -> str | None:
        faulty = any(finding.error for finding in self.examiner.findings or ())
        return "Mend the problems under the board first." if faulty else None

    def start_trial(self) -> None:
        self.stop_trial()
        if self.refuses_play():
            return
        self.trial = self.solving = None
        if self.level == PERFECT:
            self.solving = SolvingRun(self.app, self.draft)
        else:
            self._play_games(self.draft, self.level)

    def follow_solving(self) -> None:
        """Once the solver is done its process can go, and games stand in if it has no answer."""
        if self.solving and not self.solving.running:
            self.solving.stop()
            if self.solving.failure and not self.trial:
                self._play_games(self.solving.draft, "hard")

    def _play_games(self, draft: Draft, level: str) -> None:
        self.trial = FairnessRun(draft, level, self.app.ai_nodes, self.app.wake)

    def refuses_play(self) -> bool:
        """The findings on show may lag behind the draft, so play begins with a look of its own."""
        errors = errors_in(self.draft)
        if errors:
            self.app.refuse(errors[0].text)
        return bool(errors)

    @property
    def is_trying(self) -> bool:
        return any(run and run.running for run in (self.trial, self.solving))

    def stop_trial(self) -> None:
        if solving := self.solving:
            self.solving = None if solving.running else solving
            solving.stop()
        if self.trial:
            self.trial.stop()
