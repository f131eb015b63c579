"""The editor's dealings with files, and the questions that keep work from being lost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from hexchase.game.saved_games import file_stem
from hexchase.scenario.folders import explain, user_folder
from hexchase.scenario.problems import ScenarioError
from hexchase.ui import dialogs
from hexchase.ui.app import App
from hexchase.ui.editor.document import Document
from hexchase.ui.editor.edits import Draft
from hexchase.ui.editor.problems import errors_in
from hexchase.ui.editor.recovery import RecoveryFile, abandoned
from hexchase.ui.file_dialog import ask_file
from hexchase.ui.kit.controls import Callback


def place_for(draft: Draft) -> Path:
    """Among the player's own boards, where the picker finds it."""
    return user_folder("boards") / f"{file_stem(draft.name)}.toml"


def write(app: App, work: Document, path: Path, then: Callback | None = None) -> None:
    try:
        work.save(path)
    except OSError as error:
        dialogs.tell(app, "The board was not saved", f"{path.name}: {explain(error)}.")
        return
    caution = " It cannot be played until its problems are mended." if errors_in(work.draft) else ""
    app.notify(f"Saved as {path.name}.{caution}")
    if then:
        then()


def save_as(app: App, work: Document, then: Callback | None = None) -> None:
    start = work.home or place_for(work.draft)
    done = partial(write, app, work, then=then)
    ask_file(app, "Save the board", start, done, saving=True)


class Filing:
    """`take` is given the work of each file that is opened."""

    work: Document

    def __init__(self, app: App, take: Callable[[Document], object]) -> None:
        self._app, self._take = app, take
        self._recovery = RecoveryFile()
        self._kept: Draft | None = None
        self._forsaken: Draft | None = None
        self._warned = False

    # Opening

    def browse(self) -> None:
        folder = self.work.home.parent if self.work.home else user_folder("boards")
        ask_file(self._app, "Open a board", folder, self.open)

    def open(self, path: Path) -> None:
        try:
            work = Document.open(path)
        except ScenarioError as error:
            dialogs.tell(self._app, "This scenario cannot be opened", str(error))
        else:
            self.with_leave(partial(self._swap_for, work))

    def _swap_for(self, work: Document) -> None:
        # The work in hand may just have been saved over the very file that was read.
        if self.work.unsaved or work.path != self.work.path or self.work.changed_elsewhere():
            self._take(work)

    # Saving

    def save(self, then: Callback | None = None) -> None:
        if (path := self.work.home) is None:
            self.save_as(then)
            return
        overwrite = partial(write, self._app, self.work, path, then)
        if self.work.changed_elsewhere():
            text = f"Another program has changed {path.name} since it was opened here."
            answers = {"Save a copy": partial(self.save_as, then), "Overwrite": overwrite}
            dialogs.ask(self._app, "The file has changed", text, {**answers, "Cancel": None})
        else:
            overwrite()

    def save_as(self, then: Callback | None = None) -> None:
        save_as(self._app, self.work, then)

    def with_leave(self, then: Callback) -> None:
        """Act once the work is saved, or the player has let it go."""

        def forsake() -> None:
            self._forsaken = self.work.draft
            then()

        if self.work.unsaved:
            text = f"{self.work.draft.name} has changes that are not saved."
            answers: dialogs.Answers = {
                "Save": partial(self.save, then),
                "Discard": forsake,
                "Cancel": None,
            }
            dialogs.ask(self._app, "Save your changes?", text, answers)
        else:
            then()

    # Crashes

    def keep(self) -> None:
        """Bring the copy that outlives a crash up to date."""
        draft = self.work.draft
        wanted = draft if self.work.unsaved and draft is not self._forsaken else None
        # Another copy of the game may have taken this editor's spare for a crashed one's.
        if wanted is self._kept and (wanted is None or self._warned or self._recovery.is_there):
            return
        self._kept = wanted
        try:
            self._recovery.keep(self.work) if wanted else self._recovery.discard()
        except OSError as error:
            if not self._warned:
                self._warned = True
                self._app.notify(f"Save soon: no spare copy can be kept ({explain(error)}).")

    def offer_recovery(self) -> None:
        if found := abandoned():
            recovery, work = found
            recover = partial(self.with_leave, partial(self._recover, recovery, work))
            text = f"The editor was not closed properly, and {work.draft.name} had unsaved changes."
            answers: dialogs.Answers = {
                "Recover": recover,
                "Throw away": recovery.discard,
                "Not now": None,
            }
            dialogs.ask(self._app, "Recover your work?", text, answers)

    def _recover(self, recovery: RecoveryFile, work: Document) -> None:
        self._take(work)
        self.keep()
        if self._recovery.is_there:
            recovery.discard()
