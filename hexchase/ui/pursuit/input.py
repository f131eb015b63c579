"""Turning a person's clicks and keys into actions."""

from enum import Enum
from functools import partial

import pygame

from hexchase.core.state import Offer
from hexchase.pursuit.actions import END
from hexchase.pursuit.grid import cell_of
from hexchase.pursuit.preview import MovePreview
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics import TACTICS
from hexchase.pursuit.tactics.tactic import Tactic
from hexchase.ui.board.camera import Camera
from hexchase.ui.kit import Pointer, Ui
from hexchase.ui.kit.controls import Control
from hexchase.ui.play.playback import Playback
from hexchase.ui.pursuit.choice_card import ChoiceCard
from hexchase.ui.pursuit.move_picker import MovePicker, ring_label
from hexchase.ui.pursuit.preview_cache import PreviewCache
from hexchase.ui.pursuit.scene import Scene


class Pause(Enum):
    """When the turn waits after a move, if there is a tactic to play."""

    AUTO = "auto"
    ALWAYS = "always"
    NEVER = "never"


class PursuitInput:
    def __init__(self, playback: Playback[PursuitState]) -> None:
        self.playback = playback
        self.pause = Pause.AUTO
        self.begin(PreviewCache(playback.state))

    def begin(self, previews: PreviewCache) -> None:
        """Start on a new position, with nothing picked."""
        self.previews, self.picker = previews, MovePicker(previews)
        self.asking: Offer | None = None
        self.awaited: Tactic | None = None
        """A tactic that was picked before the move that it has to follow."""

    def cancel(self) -> None:
        self.picker.cancel()
        self.asking = self.awaited = None

    def next_pause(self) -> None:
        ways = [*Pause]
        self.pause = ways[(ways.index(self.pause) + 1) % len(ways)]

    # Moves

    def pauses_after(self, option: MovePreview) -> bool:
        later = self.previews.aftermath(option.move)
        if self.awaited or self.pause is Pause.ALWAYS:
            return bool(later.tactics)
        hurled = bool(later.tactics and self.previews.hurls_at(option))
        return self.pause is Pause.AUTO and (later.pressing or hurled)

    def move(self, option: MovePreview, opposite: bool = False) -> None:
        waits = self.pauses_after(option) != opposite
        self.cancel()
        self.playback.play(option.move, *([] if waits else [END]))

    def click(self, camera: Camera, pointer: Pointer, animal: int | None) -> bool:
        """Returns whether a click on the board had to do with the decision."""
        if not self.playback.can_act:
            return False
        if question := self.question:
            asked, answer = self.asking, question.answer_naming(animal)
            self.cancel()
            if answer:
                self.playback.play(answer)
            return bool(asked or answer)
        option, decided = self.picker.under(camera, pointer.pos)
        ring = self.picker.ring
        self.picker.cancel()
        if option is None:
            return ring is not None
        if ring == cell_of(option.end):
            return True
        if decided and ring is None:
            self._move_by_pointer(option, pointer)
        else:
            self.picker.ring = cell_of(option.end)
        return True

    def _move_by_pointer(self, option: MovePreview, pointer: Pointer) -> None:
        if pointer.kind == "click":
            self.move(option, opposite=pointer.button == pygame.BUTTON_RIGHT)

    def point_at_moves(self, ui: Ui, camera: Camera, scene: Scene) -> None:
        picker = self.picker
        if picker.ring is not None:
            scene.move, scene.decided = self.previews.by_hex[picker.ring][0], False
            for option, place in picker.ring_places(ui, camera):
                press, click = partial(self.move, option), partial(self._move_by_pointer, option)
                if ui.declare(Control(ring_label(option), place, press, click)):
                    scene.move, scene.decided = option, True
        elif picker.letters is not None:
            scene.move = picker.planned
        elif scene.cell is not None and ui.mouse and not self.asking:
            scene.move, scene.decided = picker.under(camera, ui.mouse)

    def bind_keys(self, ui: Ui) -> None:
        if (
            self.picker.letters is not None
            or self.picker.ring is not None
            or self.asking
            or self.awaited
        ):
            ui.key("escape", "Cancel", self.cancel)
        options = self.previews.state.legal_actions()
        if END in options:
            ui.key("enter", "End turn", partial(self.playback.play, END))
        elif not self.question:
            self.picker.bind_keys(ui, self.playback.app.refuse)
            ui.key("enter", "Make the planned move", self._move_as_planned)
            opposite = partial(self._move_as_planned, opposite=True)
            ui.key("shift+enter", "Make it, with the opposite pause", opposite)

    def _move_as_planned(self, opposite: bool = False) -> None:
        if self.picker.planned:
            self.move(self.picker.planned, opposite)
        elif self.picker.letters:
            self.playback.app.refuse("That is only the start of a move: add a step.")
        else:
            self.playback.app.refuse("Plan a move with the arrow keys first.")

    # Tactics and questions

    def choose(self, offer: Offer) -> None:
        """A tactic's button has been pressed. Pressing it again takes the choice back."""
        tactic, asked, awaited = TACTICS[offer.name], self.asking, self.awaited
        self.cancel()
        if not offer.objection:
            if len(offer.actions) == 1:
                self.playback.play(offer.actions[0])
            elif self.playback.can_act and offer != asked:
                self.asking = offer
        elif self.playback.can_act and self.previews.openings(tactic):
            self.awaited = None if tactic is awaited else tactic
        else:
            self.playback.app.refuse(f"{offer.title} cannot be played: {offer.objection}.")

    @property
    def question(self) -> ChoiceCard | None:
        previews, state = self.previews, self.previews.state
        if not self.playback.can_act:
            return None
        if self.asking:
            return ChoiceCard(previews, self.asking.title, self.asking.actions)
        return (
            ChoiceCard(previews, state.prompt(), state.legal_actions())
            if state.interrupts
            else None
        )

    def advice(self, scene: Scene) -> str:
        """What a click, or Enter, would do now."""
        option, keyed = scene.move, self.picker.letters is not None
        if question := self.question:
            return "Choose on the card" + (", or on the board." if question.names_animals else ".")
        if option is None:
            if self.awaited:
                return f"Move to a gold hex. The turn will then wait for {self.awaited.title}."
            if END in self.previews.state.legal_actions():
                return "Play a tactic, or end the turn."
            if self.previews.by_hex.keys() == {cell_of(scene.state.pose(scene.state.queue[0]))}:
                return "It cannot leave this hex. Click on it to turn, or choose Stay."
            return "Click a white hex, or plan with the arrow keys."
        if not scene.decided:
            return "Click an arrow to face that way."
        plain, opposite = ("Enter", "Shift+Enter") if keyed else ("Click", "Right click")
        if self.pauses_after(option):
            return f"{plain}: move, then a tactic.\n{opposite}: move and end the turn."
        if self.previews.aftermath(option.move).tactics:
            return f"{plain}: move and end the turn.\n{opposite}: move, then a tactic."
        return f"{plain}: make this move."
