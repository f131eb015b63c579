"""Turning a person's clicks and keys into actions."""

from functools import partial

import pygame
from pygame import Rect

from hexchase.core.state import Offer
from hexchase.pursuit.actions import END
from hexchase.pursuit.grid import Cell, cell_of
from hexchase.pursuit.preview import Route
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics import TACTICS
from hexchase.pursuit.tactics.tactic import Tactic
from hexchase.ui.board.camera import Camera
from hexchase.ui.kit import Pointer, Ui
from hexchase.ui.kit.controls import Control
from hexchase.ui.play.playback import Playback
from hexchase.ui.pursuit import choice_card
from hexchase.ui.pursuit.choice_card import ChoiceCard
from hexchase.ui.pursuit.journey import Journey
from hexchase.ui.pursuit.move_picker import MovePicker, ring_label
from hexchase.ui.pursuit.preview_cache import PreviewCache
from hexchase.ui.pursuit.scene import Scene

TOO_SOON = "Too soon"
_DOUBLE_CLICK_SECONDS = 0.45
_DOUBLE_CLICK_SLACK = 24


class PursuitInput:
    def __init__(self, playback: Playback[PursuitState]) -> None:
        self.playback = playback
        self._busy: tuple[float, tuple[int, int] | None] = 0, None
        """When the last decision came to rest, and where the pointer then was."""
        self._resting: PursuitState | None = None
        self.begin(PreviewCache(playback.state, playback.shortcuts))

    def begin(self, previews: PreviewCache) -> None:
        """Start on a new position, with nothing picked."""
        self.previews, self.picker = previews, MovePicker(previews)
        self.asking: Offer | None = None
        self.awaited: Tactic | None = None
        """A tactic that was picked before the move that it has to follow."""

    @property
    def has_picked(self) -> bool:
        return bool(self.picker.has_picked or self.asking or self.awaited)

    def cancel(self) -> None:
        self.picker.cancel()
        self.asking = self.awaited = None

    def guard(self, ui: Ui) -> None:
        """A click that comes too soon, and in the same place, was meant for what went before."""
        if self.playback.can_act and self._resting is not self.playback.state:
            self._resting, self._busy = self.playback.state, (ui.time, ui.mouse)
        since, spot = self._busy
        if spot and (left := since + _DOUBLE_CLICK_SECONDS - ui.time) > 0:
            side = ui.px(_DOUBLE_CLICK_SLACK)
            ui.declare(Control(TOO_SOON, Rect(0, 0, side, side).move_to(center=spot)))
            ui.wake_in(left)

    # Moves

    def go(self, route: Route) -> None:
        waits = bool(self.awaited) or not self.playback.shortcuts
        journey = Journey(self.previews.state, route, waits)
        self.cancel()
        self.playback.play_on(journey.next_action)

    def click(self, cell: Cell | None, animal: int | None) -> bool:
        """Returns whether a left click on the board had to do with the decision."""
        if not self.playback.can_act:
            return False
        card, picked = self.card, self.has_picked
        if card and (answer := card.naming(cell, animal)):
            answer.press()
            return True
        routes = None if cell is None or self.asking else self.previews.by_hex.get(cell)
        if routes is None:
            self.cancel()
        elif len(routes) == 1:
            self.go(routes[0])
        else:
            self.picker.cancel()
            self.picker.ring = cell
        return picked or routes is not None

    def point_at_moves(self, ui: Ui, camera: Camera, scene: Scene) -> None:
        picker, by_hex = self.picker, self.previews.by_hex
        scene.ring = picker.ring_places(ui, camera, scene.tokens.values())
        cell = picker.ring if scene.cell not in by_hex else scene.cell
        if picker.letters is not None:
            scene.route = picker.planned
        elif cell is not None and not self.asking:
            scene.route, scene.decided = by_hex[cell][0], len(by_hex[cell]) == 1
        for route, place in scene.ring:
            press = partial(self.go, route)
            control = Control(ring_label(route), place, press, partial(self._on_ring, route))
            if ui.declare(control):
                scene.route, scene.decided = route, True

    def _on_ring(self, route: Route, pointer: Pointer) -> None:
        if pointer.kind == "click" and pointer.button == pygame.BUTTON_LEFT:
            self.go(route)
        elif pointer.kind == "click":
            self.cancel()

    def bind_keys(self, ui: Ui) -> None:
        if self.has_picked:
            ui.key("escape", "Cancel", self.cancel)
        if END in self.previews.state.legal_actions():
            ui.key("enter", "End turn", partial(self.playback.play, END))
        elif not self.card:
            self.picker.bind_keys(ui, self.playback.app.refuse)
            ui.key("enter", "Make the planned move", self._go_as_planned)

    def _go_as_planned(self) -> None:
        if self.picker.planned:
            self.go(self.picker.planned)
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
    def card(self) -> ChoiceCard | None:
        previews, state, play = self.previews, self.previews.state, self.playback.play
        if not self.playback.can_act:
            return None
        if self.asking:
            return choice_card.question(previews, self.asking.title, self.asking.actions, play)
        if state.interrupts:
            return choice_card.question(previews, state.prompt(), state.legal_actions(), play)
        if END in state.legal_actions():
            return choice_card.after_the_move(previews, self.choose, play)
        return None

    def advice(self) -> str:
        """What to do next."""
        state = self.previews.state
        if END in state.legal_actions() and not self.asking:
            return "Play a tactic, or end the turn."
        if card := self.card:
            on_the_board = card.cells or any(each.animal is not None for each in card.answers)
            return "Choose on the card" + (", or on the board." if on_the_board else ".")
        if self.picker.ring is not None:
            return "Click an arrow to face that way."
        if self.awaited:
            return f"Move to a gold hex, then play {self.awaited.title}."
        if {cell_of(route.end) for route in self.previews.moves.values()} == {
            cell_of(state.pose(state.queue[0]))
        }:
            return "Its way is blocked. Click on it to turn."
        return "Click a white hex to go there."
