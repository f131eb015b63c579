"""What the hex editor and the forms share: the toolbar, and questions that keep work from loss."""

from abc import abstractmethod
from functools import partial
from pathlib import Path
from typing import Any, Generic

from hexchase.game.saved_games import file_stem
from hexchase.scenario.folders import explain, user_folder
from hexchase.scenario.problems import ScenarioError
from hexchase.ui import dialogs, places
from hexchase.ui.app import App
from hexchase.ui.editor.document import D, Document, open_document
from hexchase.ui.editor.recovery import RecoveryFile, abandoned
from hexchase.ui.file_dialog import ask_file
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.controls import Callback
from hexchase.ui.screen import Screen
from hexchase.ui.screens.scenario_list import ask_system


def save_as(app: App, document: Document[Any], then: Callback | None = None) -> None:
    """It starts among the player's own boards, where the picker finds it."""
    start = document.home or user_folder("boards") / f"{file_stem(document.draft.name)}.toml"
    ask_file(app, "Save the chase", start, partial(_write, app, document, then=then), saving=True)


def _write(app: App, document: Document[Any], path: Path, then: Callback | None = None) -> None:
    try:
        document.save(path)
    except OSError as error:
        dialogs.tell(app, "The chase was not saved", f"{path.name}: {explain(error)}.")
        return
    faulty = any(document.draft.problems())
    caution = " It cannot be played until its problems are mended." if faulty else ""
    app.notify(f"Saved as {path.name}.{caution}")
    if then:
        then()


class DocumentScreen(Screen, Generic[D]):
    def __init__(self, app: App, document: Document[D]) -> None:
        super().__init__(app)
        self.document = document
        self._recovery = RecoveryFile()
        self._kept: D | None = None
        self._forsaken: D | None = None
        self._warned = False

    @abstractmethod
    def draw_page(self, ui: Ui, room: Box) -> None: ...

    @abstractmethod
    def draw_buttons(self, ui: Ui, bar: Box) -> None:
        """Its own buttons, cut off the right of the toolbar."""

    def objection_to_saving(self) -> str | None:
        return None

    def update(self, seconds: float) -> None:
        if self.app.controls.held is None:
            self._keep()

    def back(self) -> None:
        self._leave()

    def closed(self) -> None:
        self._keep()

    def dropped(self, path: Path) -> None:
        if isinstance(places.of_file(path), places.Save):
            super().dropped(path)
            return
        self.app.pop_to(self)
        try:
            document = open_document(path)
        except ScenarioError as error:
            dialogs.tell(self.app, "This scenario cannot be opened", str(error))
            return

        def swap() -> None:
            # The work in hand may just have been saved over the very file that was read.
            own = self.document
            if own.unsaved or document.path != own.path or own.changed_elsewhere():
                self._give_way_to(document)

        self.confirm_quit(swap)

    def start_afresh(self, document: Document[Any]) -> None:
        self.confirm_quit(partial(self._give_way_to, document))

    def _give_way_to(self, document: Document[Any]) -> None:
        self.app.pop()
        self.app.go(places.Editing(document))

    def _leave(self) -> None:
        self.confirm_quit(self.app.pop)

    def _new(self) -> None:
        ask_system(self.app, lambda system: self.start_afresh(open_document(None, system)))

    def _browse(self) -> None:
        folder = self.document.home.parent if self.document.home else user_folder("boards")
        ask_file(self.app, "Open a scenario", folder, self.dropped)

    # Saving

    def _save(self, then: Callback | None = None) -> None:
        app, document = self.app, self.document
        if (path := document.home) is None:
            save_as(app, document, then)
            return
        overwrite = partial(_write, app, document, path, then)
        if document.changed_elsewhere():
            text = f"Another program has changed {path.name} since it was opened here."
            answers = {"Save a copy": partial(save_as, app, document, then), "Overwrite": overwrite}
            dialogs.ask(app, "The file has changed", text, {**answers, "Cancel": None})
        else:
            overwrite()

    def confirm_quit(self, quit: Callback) -> None:
        def forsake() -> None:
            self._forsaken = self.document.draft
            quit()

        if self.document.unsaved and self.document.draft is not self._forsaken:
            text = f"{self.document.draft.name} has changes that are not saved."
            answers: dialogs.Answers = {
                "Save": partial(self._save, quit),
                "Discard": forsake,
                "Cancel": None,
            }
            dialogs.ask(self.app, "Save your changes?", text, answers)
        else:
            quit()

    # Crashes

    def _keep(self) -> None:
        """Bring the copy that outlives a crash up to date."""
        draft = self.document.draft
        wanted = draft if self.document.unsaved and draft is not self._forsaken else None
        # Another copy of the game may have taken this editor's spare for a crashed one's.
        if wanted is self._kept and (wanted is None or self._warned or self._recovery.is_there):
            return
        self._kept = wanted
        try:
            self._recovery.keep(self.document) if wanted else self._recovery.discard()
        except OSError as error:
            if not self._warned:
                self._warned = True
                self.app.notify(f"Save soon: no spare copy can be kept ({explain(error)}).")

    def offer_recovery(self) -> None:
        alone = sum(isinstance(screen, DocumentScreen) for screen in self.app.screens) == 1
        if alone and (found := abandoned()):
            recovery, document = found
            recover = partial(self.confirm_quit, partial(self._recover, recovery, document))
            name = document.draft.name
            text = f"The editor was not closed properly, and {name} had unsaved changes."
            answers: dialogs.Answers = {
                "Recover": recover,
                "Throw away": recovery.discard,
                "Not now": None,
            }
            dialogs.ask(self.app, "Recover your work?", text, answers)

    def _recover(self, recovery: RecoveryFile, document: Document[Any]) -> None:
        self._give_way_to(document)
        heir = self.app.screen
        assert isinstance(heir, DocumentScreen)
        heir._keep()
        if heir._recovery.is_there:
            recovery.discard()

    # Drawing

    def draw(self, ui: Ui) -> None:
        ui.backdrop()
        room = ui.window().inset(12, 10)
        bar = room.top(40, gap=8)
        self.draw_page(ui, room)
        ui.button(bar.left(96, gap=14), "Back", self._leave, "back")
        self.draw_buttons(ui, bar)
        self._draw_history(ui, bar)
        document, barred = self.document, self.objection_to_saving()
        for label, icon, key, press, objection in (
            ("Save as", "save", "ctrl+shift+s", partial(save_as, self.app, document), barred),
            ("Save", "save", "ctrl+s", self._save, barred),
            ("Open", "folder", "ctrl+o", self._browse, None),
            ("New", "plus", "ctrl+n", self._new, None),
        ):
            place = bar.right(ui.text_width(label, theme.STRONG) + 54, gap=4)
            ui.button(place, label, press, icon, key, why_not=objection)
        where = document.path.name if document.path else "No file yet"
        note = f"{where}  ·  unsaved changes" if document.unsaved else where
        ui.label(bar.top(24, gap=0), document.draft.name, theme.HEADING, theme.CREAM)
        ui.label(bar, note, theme.SMALL, theme.GOLD if document.unsaved else theme.CARD)

    def _draw_history(self, ui: Ui, bar: Box) -> None:
        document = self.document
        for label, key, other_key, press, history in (
            ("Redo", "ctrl+y", "ctrl+shift+z", document.redo, document.future),
            ("Undo", "ctrl+z", "u", document.undo, document.past),
        ):
            objection = None if history else f"There is nothing to {label.lower()}."
            place, icon = bar.right(44, gap=4), label.lower()
            ui.button(place, label, press, icon, key, why_not=objection, icon_only=True)
            ui.key(other_key, label, ui.controls.hotkeys[key].press)
        bar.right(10, gap=0)
