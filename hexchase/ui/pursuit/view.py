"""The hex pursuit in the play frame: the board, its bar of tactics, and the side panel."""

from functools import partial

import pygame

from hexchase.core.events import Event
from hexchase.pursuit.moves import trail_of
from hexchase.pursuit.state import PursuitState
from hexchase.ui.board.tokens import token_at, tokens_at_rest
from hexchase.ui.board.view_controls import bind_pan_keys, draw_view_tools, steer
from hexchase.ui.kit import Box, Pointer, Ui
from hexchase.ui.kit.skin import PlateStyle
from hexchase.ui.kit.theme import INK, WOOD, mix
from hexchase.ui.play.playback import Beat, Playback
from hexchase.ui.play.view import View
from hexchase.ui.pursuit import animation, moments, panel, ruling_panel, text
from hexchase.ui.pursuit.draw_board import draw_board, open_pen
from hexchase.ui.pursuit.effects import tactic_burst
from hexchase.ui.pursuit.input import TOO_SOON, PursuitInput
from hexchase.ui.pursuit.labels import Labels
from hexchase.ui.pursuit.preview_cache import PreviewCache
from hexchase.ui.pursuit.ruling_tools import RulingTools
from hexchase.ui.pursuit.scene import Scene
from hexchase.ui.pursuit.tactic_bar import TacticBar
from hexchase.ui.pursuit.viewport import Viewport


class PursuitView(View[PursuitState]):
    log_height = 100

    def __init__(self, playback: Playback[PursuitState]) -> None:
        super().__init__(playback)
        self.viewport = Viewport(playback.state.setup)
        self.camera = self.viewport.camera
        self.input = PursuitInput(playback)
        self.scene = Scene(playback.state, {})
        self.labels = Labels(self.camera)
        self.threats = True
        self.inspected: int | None = None
        self.ruling = RulingTools(playback)
        self._bar = TacticBar(self.input)
        self._portrait: int | None = None
        """The animal pointed at in the turn order."""
        self._bar_owner = 0
        self._may_rule = False
        """As it was when the game was last at rest, so that the tools do not jump about."""

    @property
    def _beat(self) -> Beat[PursuitState] | None:
        """A ruling that adds or removes an animal is not acted out."""
        beat, animals = self.playback.beat, self.playback.state.setup.animals
        return beat if beat and beat.before.setup.animals == animals else None

    def duration(self, event: Event) -> float:
        return moments.duration(self._beat) if self._beat else 0

    def sound(self, event: Event) -> str | None:
        if event.kind == "tactic" and event.detail:
            return tactic_burst(event.detail).sound
        return moments.sound(self._beat) if self._beat else None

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
        playback, ruling, setup = self.playback, self.ruling, self.playback.state.setup
        ruling.is_open &= playback.moving or (playback.can_rule and not playback.state.outcome)
        strip = box.bottom(self._bar.height(setup), gap=7)
        if self.opaque != box:
            self.opaque = box
            ui.animate()
        self.viewport.place(box, setup)
        scene = self.scene = self._open_scene(ui)
        self._follow(ui)
        with ui.clipped(box):
            self.viewport.draw(ui)
        if self.viewport.zooming:
            scene.previews = None
        ui.area(box, "Board", self._on_pointer)
        self._point(ui)
        if ruling.is_open:
            ruling_panel.draw_strip(ui, strip, ruling, setup)
        else:
            playing = playback.is_live and bool(playback.people)
            self._bar.draw(ui, strip, self._whose_bar(), scene, playing)
        card = None if self.viewport.zooming or ruling.is_open else self.input.card
        if card:
            card.point(ui, scene)
        self._find_openings()
        pen = open_pen(ui, self.camera, scene, at_rest=not playback.beat)
        self.labels = pen.labels
        place = card and card.place(pen, scene, partial(self.card_place, box))
        with ui.clipped(box):
            draw_board(pen, self.input, scene, self.threats)
            if ruling.is_open and not playback.moving:
                ruling.draw(pen, scene)
        ui.plate(box, PlateStyle(None, mix(WOOD, INK, 0.9), radius=3, line=2))
        if card and place:
            card.draw(ui, place, playback.suggestion)
        if not ruling.is_open:
            self.input.guard(ui)
        self._bind_keys(ui)

    def _open_scene(self, ui: Ui) -> Scene:
        playback, state = self.playback, self.playback.state
        if self.input.previews.state is not state:
            self.input.begin(PreviewCache(state, playback.shortcuts))
            self.inspected = self._portrait = None
        if playback.beat:
            # The position before the step, so that no result is given away early.
            return Scene(playback.beat.before, animation.tokens_during(playback.beat))
        scene = Scene(state, tokens_at_rest(state.setup.animals, state.poses))
        if self._shows_consequences() and not self.ruling.is_open and self.input.previews.ready:
            scene.previews = self.input.previews
        return scene

    def _shows_consequences(self) -> bool:
        """In a game they are for the person who decides. Review shows them for anybody."""
        playback = self.playback
        reviewing = not (playback.is_live or playback.moving)
        return self.input.previews.who is not None and (playback.can_act or reviewing)

    def _follow(self, ui: Ui) -> None:
        """Bring each event, each new decision and each step of a plan into view."""
        beat, previews, picker = self.playback.beat, self.scene.previews, self.input.picker
        state = self.scene.state
        subject: object
        if self.ruling.is_open:
            return
        if beat:
            subject, needed = (beat.events, beat.index), moments.places(beat)
        elif previews and previews.who is not None:
            start = state.pose(previews.who)
            plan = picker.planned.trail if picker.planned else trail_of(start, picker.letters or "")
            subject, needed = (
                (previews, plan),
                (*plan[::-1], *previews.by_hex, *previews.quarry.plain),
            )
        elif state.actor is not None and not self._shows_consequences():
            pose = state.poses[state.actor]
            subject, needed = state, () if pose is None else (pose,)
        else:
            return
        # It closes in only when it knows all that must be seen, or it would soon draw back again.
        to_move = bool(previews and previews.moves) or not (beat or self.playback.people)
        self.viewport.show(ui, subject, state, needed, self.playback.settings.pace, to_move)

    def _point(self, ui: Ui) -> None:
        scene = self.scene
        if ui.mouse and ui.controls.hover in (("Board", 0), (TOO_SOON, 0), None):
            scene.cell = self.camera.pick(ui.mouse)
            scene.animal = token_at(self.camera, scene.tokens, ui.mouse)
        if scene.animal is None:
            scene.animal = self.inspected if self._portrait is None else self._portrait
        if scene.previews:
            self.input.point_at_moves(ui, self.camera, scene)
        if ui.mouse and self.inspected is not None:
            # An animal that stands on a destination can still be read, once it is picked.
            on_it = token_at(self.camera, scene.tokens, ui.mouse) == self.inspected
            scene.route = None if on_it else scene.route

    def _find_openings(self) -> None:
        scene, previews = self.scene, self.scene.previews
        tactic = scene.tactic if scene.objection else self.input.awaited
        if previews and tactic and not scene.action:
            scene.openings = previews.openings(tactic)

    def _on_pointer(self, pointer: Pointer) -> None:
        animal = token_at(self.camera, self.scene.tokens, pointer.pos)
        if not (self.ruling.is_open and self.ruling.point(self.camera, pointer, animal)):
            steer(self.camera, pointer)
        if pointer.kind == "move":
            self.input.picker.drop_plan()
        if pointer.kind != "click" or self.viewport.zooming or self.ruling.is_open:
            return
        if pointer.button == pygame.BUTTON_RIGHT:
            self.inspected = None if self.input.has_picked else animal
            self.input.cancel()
        elif pointer.button == pygame.BUTTON_LEFT:
            acted = self.input.click(self.camera.pick(pointer.pos), animal)
            self.inspected = None if acted else animal

    def _whose_bar(self) -> int:
        """It stays with a person's animal while the AI moves, so that it does not flicker."""
        playback, setup, who = self.playback, self.scene.state.setup, self.input.previews.who
        people = playback.people
        if who is not None and (self._shows_consequences() or not (people or playback.moving)):
            self._bar_owner = who
        self._bar_owner %= len(setup.animals)
        if (
            people
            and not self._shows_consequences()
            and setup.animals[self._bar_owner].side not in people
        ):
            self._bar_owner = next(w for w in setup.everyone if setup.animals[w].side in people)
        return self._bar_owner

    def _bind_keys(self, ui: Ui) -> None:
        bind_pan_keys(ui, self.camera)
        ui.key("i", "Inspect the next animal", self._inspect_next)
        if self.inspected is not None:
            ui.key("escape", "Stop inspecting", partial(setattr, self, "inspected", None))
        if self.ruling.is_open:
            self.ruling.bind_keys(ui)
        elif self.playback.can_act:
            self.input.bind_keys(ui)

    def _inspect(self, who: int) -> None:
        self.inspected = who
        self.ruling.pick(who)
        self.input.cancel()
        self.viewport.centre_on(self.scene.state.poses[who])

    def _inspect_next(self) -> None:
        last = -1 if self.inspected is None else self.inspected
        self._inspect((last + 1) % len(self.scene.state.poses))

    # The panel

    def draw_panel(self, ui: Ui, box: Box) -> None:
        scene, who = self.scene, self._whose_bar()
        side = scene.state.animal(who).side if self.playback.people else None
        panel.draw_goal(ui, box, scene.state, side)
        portrait = panel.draw_order(ui, box, scene.state, self._inspect)
        if portrait != self._portrait:
            self._portrait = portrait
            ui.animate()
        self._draw_tools(ui, box.bottom(30, gap=4))
        if self.ruling.is_open:
            ruling_panel.draw_form(ui, box, self.ruling, self.playback.state)
            return
        panel.draw_enemy(ui, box, scene, who, self.inspected)
        advice = self.input.advice() if scene.previews and self.playback.can_act else ""
        panel.draw_explanation(ui, box, scene, who, advice)
        if self._shows_consequences() and not self.input.previews.complete:
            self.input.previews.work(self.playback.app.clock, ui.time)
            ui.animate()

    def _draw_tools(self, ui: Ui, row: Box) -> None:
        viewport, ruling = self.viewport, self.ruling
        self._may_rule = self._may_rule if self.playback.moving else self.playback.can_rule
        if self._may_rule:
            tip = "As game master, move animals, paint terrain and change numbers"
            place, label, is_open = row.right(40, gap=8), "Rule on the board", ruling.is_open
            ui.button(
                place, label, ruling.toggle, "edit", "o", tip, selected=is_open, icon_only=True
            )
        threats, follow, rest = row.columns([1, 1, 4.3], gap=4)
        flip = partial(setattr, self, "threats", not self.threats)
        tip = "Show where the pursuers could pounce, and where the Target can go"
        ui.button(
            threats, "Threats", flip, "threat", "t", tip, selected=self.threats, icon_only=True
        )
        toggle, follows = viewport.toggle_following, viewport.follows
        ui.button(follow, "Follow the chase", toggle, "eye", "c", selected=follows, icon_only=True)
        labelled, whole = viewport.labels, viewport.show_whole_board
        draw_view_tools(ui, rest, self.camera, labelled, viewport.toggle_labels, whole)
