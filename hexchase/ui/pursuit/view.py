"""The hex pursuit in the play frame: the board, its bar of tactics, and the side panel."""

from functools import partial

import pygame

from hexchase.core.events import Event
from hexchase.pursuit.moves import trail_of
from hexchase.pursuit.state import PursuitState
from hexchase.ui.board.tokens import token_at, tokens_at_rest
from hexchase.ui.kit import Box, Pointer, Ui
from hexchase.ui.kit.controls import Callback
from hexchase.ui.kit.skin import PlateStyle
from hexchase.ui.kit.theme import INK, WOOD, mix
from hexchase.ui.play.playback import Playback
from hexchase.ui.play.session import Session
from hexchase.ui.play.view import View
from hexchase.ui.pursuit import animation, panel, tactic_bar, text
from hexchase.ui.pursuit.draw_board import draw_board
from hexchase.ui.pursuit.draw_tools import Pen
from hexchase.ui.pursuit.input import PursuitInput
from hexchase.ui.pursuit.preview_cache import PreviewCache
from hexchase.ui.pursuit.scene import Scene
from hexchase.ui.pursuit.viewport import Viewport


class PursuitView(View[PursuitState]):
    log_height = 124

    def __init__(self, playback: Playback[PursuitState]) -> None:
        super().__init__(playback)
        self.viewport = Viewport(playback.state.setup)
        self.camera = self.viewport.camera
        self.input = PursuitInput(playback)
        self.scene = Scene(playback.state, {})
        self.threats = True
        self.inspected: int | None = None
        self._portrait: int | None = None
        """The animal pointed at in the turn order."""
        self._bar_owner = 0
        self._followed: object = None

    def duration(self, event: Event) -> float:
        return animation.duration(event)

    def sound(self, event: Event) -> str | None:
        return animation.sound(self.table.state, event)

    def action_text(self, state: PursuitState, action: str) -> str:
        return text.action_text(state, action)

    def card_place(self, field: Box, height: float) -> Box:
        """Above or below the animals concerned, whichever leaves them in sight."""
        room, who = self.camera.view, self.scene.state.actor
        box = Box(room.copy(), field.scale).inset(0, 10)
        token = None if who is None else self.scene.tokens.get(who)
        is_high = token and self.camera.to_screen(token.point).y < room.centery
        return box.bottom(height) if is_high else box.top(height)

    # The field

    def draw_field(self, ui: Ui, box: Box) -> None:
        playback, player_input = self.table, self.input
        scene = self.scene = self._open_scene(ui)
        strip = box.bottom(tactic_bar.HEIGHT, gap=7)
        self.viewport.place(ui, box, scene.state.poses[scene.state.actor or 0])
        self._follow(ui)
        ui.area(box, "Board", self._on_pointer)
        self._point(ui)
        tactic_bar.draw_bar(ui, strip, player_input, self._whose_bar(), scene, self._is_played)
        if question := player_input.question:
            question.point(ui, scene)
        self._find_openings(ui)
        with ui.clipped(box):
            self.viewport.draw(ui)
            draw_board(Pen(ui, self.camera), playback, scene, player_input.picker, self.threats)
        ui.plate(box, PlateStyle(None, mix(WOOD, INK, 0.9), radius=3, line=2))
        if question:
            question.draw(ui, partial(self.card_place, box), playback.play, playback.suggestion)
        self._bind_keys(ui)

    def _open_scene(self, ui: Ui) -> Scene:
        playback, state = self.table, self.table.state
        if self.input.previews.state is not state:
            self.input.begin(PreviewCache(state))
            self.inspected = None
        if playback.beat:
            # The position before the step, so that no result is given away early.
            return Scene(playback.beat.before, animation.tokens_during(playback.beat))
        scene = Scene(state, tokens_at_rest(state.setup.animals, state.poses))
        if self._shows_consequences():
            if self.input.previews.ready():
                scene.previews = self.input.previews
            else:
                ui.animate()
        return scene

    @property
    def _is_played(self) -> bool:
        """Whether a person is playing this game, and not reviewing or watching it."""
        return isinstance(self.table, Session) and bool(self.table.people)

    def _shows_consequences(self) -> bool:
        """In a game they are for the person who decides. Review shows them for anybody."""
        playback = self.table
        reviewing = not (isinstance(playback, Session) or playback.moving)
        return self.input.previews.who is not None and (playback.can_act or reviewing)

    def _follow(self, ui: Ui) -> None:
        """Bring each event, each new decision and each step of a plan into view once."""
        beat, previews, letters = self.table.beat, self.scene.previews, self.input.picker.letters
        subject: object
        if beat:
            subject, wanted = beat.event, animation.places(beat)
        elif previews and previews.who is not None:
            start = previews.state.pose(previews.who)
            wanted = trail_of(start, letters)[::-1] if letters else (start, *previews.by_hex)
            subject = previews, letters or None
        else:
            return
        if subject != self._followed:
            self._followed = subject
            self.viewport.reveal(wanted, ui.time, self.table.settings.pace)

    def _point(self, ui: Ui) -> None:
        scene = self.scene
        if ui.mouse and ui.controls.hover in (("Board", 0), None):
            scene.cell = self.camera.pick(ui.mouse)
            scene.animal = token_at(self.camera, scene.tokens, ui.mouse)
        if scene.animal is None:
            scene.animal = self.inspected if self._portrait is None else self._portrait
        if scene.previews:
            self.input.point_at_moves(ui, self.camera, scene)

    def _find_openings(self, ui: Ui) -> None:
        scene, previews = self.scene, self.scene.previews
        tactic = scene.tactic if scene.objection else self.input.awaited
        if previews and tactic and not scene.action:
            if previews.complete():
                scene.openings = previews.openings(tactic)
            else:
                ui.animate()

    def _on_pointer(self, pointer: Pointer) -> None:
        self.viewport.point(pointer)
        if pointer.kind == "move":
            self.input.picker.letters = None
        elif pointer.kind == "click" and pointer.button != pygame.BUTTON_MIDDLE:
            animal = token_at(self.camera, self.scene.tokens, pointer.pos)
            if not self.input.click(self.camera, pointer, animal):
                self.inspected = animal

    def _whose_bar(self) -> int:
        """It stays with a person's animal while the AI moves, so that it does not flicker."""
        playback, setup, who = self.table, self.scene.state.setup, self.input.previews.who
        people = [side for side, player in playback.game.players.items() if player.is_human]
        if who is not None and (self._shows_consequences() or not (people or playback.moving)):
            self._bar_owner = who
        elif people and setup.animals[self._bar_owner].side not in people:
            self._bar_owner = next(w for w in setup.everyone if setup.animals[w].side in people)
        return self._bar_owner

    def _bind_keys(self, ui: Ui) -> None:
        self.viewport.bind_keys(ui)
        ui.key("i", "Inspect the next animal", self._inspect_next)
        if self.inspected is not None:
            ui.key("escape", "Stop inspecting", partial(setattr, self, "inspected", None))
        if self.table.can_act:
            self.input.bind_keys(ui)

    def _inspect(self, who: int) -> None:
        self.inspected = who
        self.input.cancel()
        self.viewport.centre_on(self.scene.state.poses[who])

    def _inspect_next(self) -> None:
        last = -1 if self.inspected is None else self.inspected
        self._inspect((last + 1) % len(self.scene.state.poses))

    # The panel

    def draw_panel(self, ui: Ui, box: Box) -> None:
        scene = self.scene
        panel.draw_goal(ui, box, scene.state)
        portrait = panel.draw_order(ui, box, scene.state, self._inspect)
        if portrait != self._portrait:
            self._portrait = portrait
            ui.animate()
        self._draw_tools(ui, box.bottom(30))
        advice = self.input.advice(scene) if scene.previews and self.table.can_act else ""
        panel.draw_explanation(ui, box, scene, self._bar_owner, advice)

    def _draw_tools(self, ui: Ui, row: Box) -> None:
        camera, viewport = self.camera, self.viewport
        flip = partial(setattr, self, "threats", not self.threats)
        tip = "Show where the pursuers could pounce, and where the Target can go"
        ui.button(row.left(116, gap=4), "Threats", flip, "threat", "t", tip, selected=self.threats)
        flip = partial(setattr, viewport, "labels", not viewport.labels)
        tools: tuple[tuple[str, str, str, Callback, bool], ...] = (
            ("Hex names", "labels", "x", flip, viewport.labels),
            ("Zoom out", "zoom-out", "-", partial(camera.zoom, -1), False),
            ("Zoom in", "zoom-in", "+", partial(camera.zoom, 1), False),
            ("Whole board", "fit", "f", camera.fit, False),
        )
        for cell, (label, icon, key, press, on) in zip(row.columns(4, gap=4), tools, strict=True):
            ui.button(cell, label, press, icon, key, selected=on, icon_only=True)
