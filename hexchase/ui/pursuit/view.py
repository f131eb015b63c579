"""The hex pursuit in the play frame: the board, its tray of tactics, and the side panel."""

from functools import partial

import pygame

from hexchase.core.events import Event
from hexchase.game.players import HUMAN
from hexchase.pursuit.state import PursuitState
from hexchase.ui.board.tokens import Token, draw_tokens, standing, token_at
from hexchase.ui.kit import Box, Pointer, Ui, theme
from hexchase.ui.kit.skin import Look
from hexchase.ui.play.table import Table
from hexchase.ui.play.view import View
from hexchase.ui.pursuit import acting, annotations, cards, overlays, panel, tray, words
from hexchase.ui.pursuit.effects import draw_effect
from hexchase.ui.pursuit.focus import Focus
from hexchase.ui.pursuit.orders import Orders
from hexchase.ui.pursuit.pen import Pen
from hexchase.ui.pursuit.survey import Survey
from hexchase.ui.pursuit.viewport import Viewport

_TRAY_HEIGHT = 80
_SMALLEST_NAMED = 17


class PursuitView(View[PursuitState]):
    log_height = 140

    def __init__(self, table: Table[PursuitState]) -> None:
        super().__init__(table)
        self.viewport = Viewport(table.state.setup)
        self.camera = self.viewport.camera
        self.orders = Orders(table)
        self.focus = Focus()
        self.threats = True
        self.inspected: int | None = None
        self._portrait: int | None = None
        """The animal pointed at in the turn order."""
        self._tray_owner = 0
        self._tokens: dict[int, Token] = {}
        self._followed: object = None
        self._surveyed = False

    def duration(self, event: Event) -> float:
        return acting.duration(event)

    def sound(self, event: Event) -> str | None:
        return acting.sound(self.table.state, event)

    def action_text(self, state: PursuitState, action: str) -> str:
        return words.action_text(state, action)

    @property
    def state(self) -> PursuitState:
        """While a step is acted out, the position before it: no result is given away early."""
        return self.table.beat.before if self.table.beat else self.table.state

    # The field

    def draw_field(self, ui: Ui, box: Box) -> None:
        table, state = self.table, self.state
        if self.orders.survey.state is not table.state:
            self.orders.begin(Survey(table.state))
            self.inspected = None
        # In a game, consequences are for the person who decides. Review shows them for anybody.
        self._surveyed = self._person_decides() and self.orders.survey.ready()
        if self._person_decides() and not self._surveyed:
            ui.animate()
        beat = table.beat
        self._tokens = (
            acting.tokens_during(beat) if beat else standing(state.setup.animals, state.poses)
        )
        strip = box.bottom(_TRAY_HEIGHT, gap=0)
        self.viewport.place(ui, box, state.poses[state.queue[0] if state.queue else 0])
        self._follow(ui)
        self.focus = Focus()
        ui.area(box, "Board", self._on_pointer)
        self._point(ui)
        self._draw_tray(ui, strip)
        if question := self.orders.question:
            question.point(ui, self.focus)
        self._draw_board(ui, box)
        self._draw_tools(ui, box)
        if question and self.orders.survey.who is not None:
            low = self.camera.centre(state.pose(self.orders.survey.who)).y > box.rect.centery
            question.draw(ui, box, table.play, table.suggestion, top=low)
        self._bind_keys(ui)

    def _person_decides(self) -> bool:
        table = self.table
        reviewing = table.shown < len(table.game.steps) and not table.moving
        return self.orders.survey.who is not None and (table.can_act or reviewing)

    def _follow(self, ui: Ui) -> None:
        """Bring each event, and each new decision, into view once."""
        beat, survey = self.table.beat, self.orders.survey
        if beat and self._followed is not beat.event:
            self._followed = beat.event
            self.viewport.reveal(beat.event.trail, ui.time, self.table.settings.pace)
        elif self._surveyed and survey.who is not None and self._followed is not survey:
            self._followed = survey
            wanted = [survey.state.pose(survey.who), *survey.by_hex]
            self.viewport.reveal(wanted, ui.time, self.table.settings.pace)

    def _point(self, ui: Ui) -> None:
        focus, mouse = self.focus, ui.mouse
        on_board = ui.controls.hover in (("Board", 0), None)
        if on_board and mouse:
            focus.cell = self.camera.pick(mouse)
            focus.animal = token_at(self.camera, self._tokens, mouse)
        if focus.animal is None:
            focus.animal = self.inspected if self._portrait is None else self._portrait
        if self._surveyed:
            self.orders.point_at_moves(ui, self.camera, on_board, focus)

    def _on_pointer(self, pointer: Pointer) -> None:
        self.viewport.point(pointer)
        if pointer.kind == "move":
            self.orders.aim.letters = None
        clicked = pointer.kind == "click" and pointer.button != pygame.BUTTON_MIDDLE
        if clicked and not self.orders.click(self.camera, pointer):
            self.inspected = token_at(self.camera, self._tokens, pointer.pos)

    def _draw_tray(self, ui: Ui, strip: Box) -> None:
        state, who = self.state, self.orders.survey.who
        people = [side for side, player in self.table.game.players.items() if player.who == HUMAN]
        if people and state.animal(self._tray_owner).side not in people:
            self._tray_owner = state.setup.pursuers[0] if self._tray_owner == 0 else 0
        watched = who is not None and not people and not self.table.moving
        if who is not None and (self._person_decides() or watched):
            self._tray_owner = who
        ui.cover(strip)
        ui.plate(strip.inset(-4, 0), Look(theme.PAPER, theme.WOOD, radius=0, line=2))
        box = strip.inset(7, 7)
        tray.draw_uses(ui, box.left(62), state, self._tray_owner)
        turn = box.right(132)
        self.orders.draw_tactics(ui, box, self._tray_owner, self.focus)
        self.orders.draw_turn_buttons(ui, turn, self.focus)

    def _draw_board(self, ui: Ui, box: Box) -> None:
        table, state, focus, survey = self.table, self.state, self.focus, self.orders.survey
        with ui.clipped(box):
            self.viewport.draw(ui)
            pen = Pen(ui, self.camera)
            if self._surveyed:
                overlays.draw_reach(pen, survey, focus, self.threats)
            overlays.draw_trails(pen, state, table.events)
            if not table.beat:
                subject = survey.who if focus.animal is None else focus.animal
                annotations.draw_hunts(pen, state, self._tokens, subject)
            if self._surveyed:
                self._draw_plans(pen)
            draw_tokens(ui.surface, self.camera, self._tokens.values())
            named = self.camera.radius >= _SMALLEST_NAMED * ui.scale
            annotations.draw_badges(pen, state, self._tokens, named)
            if self._surveyed:
                self._draw_notes(pen)
            if table.beat:
                draw_effect(pen, table.beat, self._tokens)

    def _draw_plans(self, pen: Pen) -> None:
        state, focus, letters = self.state, self.focus, self.orders.aim.letters
        if self.table.suggestion:
            annotations.draw_suggestion(pen, state, self.table.suggestion)
        if focus.move:
            colour = annotations.path_colour(focus.move)
            annotations.draw_plan(pen, state, focus.move.move.letters, colour)
        elif letters:
            annotations.draw_plan(pen, state, letters, theme.CARD)

    def _draw_notes(self, pen: Pen) -> None:
        focus, survey, aim = self.focus, self.orders.survey, self.orders.aim
        if focus.action:
            annotations.draw_tactic(pen, self.state, self._tokens, survey.tactic(focus.action))
        if focus.move and aim.ring is None:
            annotations.draw_facings(pen, survey, focus.move, focus.decided)
        aim.draw_ring(pen.ui, self.camera, focus.move if focus.decided else None)
        if focus.move:
            clearance = pen.unit * (1.2 if aim.ring is None else 2.6)
            annotations.draw_move_notes(pen, self.state, focus.move, clearance)

    def _draw_tools(self, ui: Ui, box: Box) -> None:
        camera, viewport = self.camera, self.viewport
        column = box.inset(6).left(32)
        flip_threats = partial(setattr, self, "threats", not self.threats)
        flip_labels = partial(setattr, viewport, "labels", not viewport.labels)
        for label, icon, key, press, on in (
            ("Threats", "threat", "t", flip_threats, self.threats),
            ("Hex names", "labels", "x", flip_labels, viewport.labels),
            ("Zoom in", "zoom-in", "+", partial(camera.zoom, 1), False),
            ("Zoom out", "zoom-out", "-", partial(camera.zoom, -1), False),
            ("Whole board", "fit", "f", camera.fit, False),
        ):
            ui.button(column.top(32, gap=3), label, press, icon, key, selected=on, icon_only=True)

    def _bind_keys(self, ui: Ui) -> None:
        self.viewport.bind_keys(ui)
        ui.key("i", "Inspect the next animal", self._inspect_next)
        if self.inspected is not None:
            ui.key("escape", "Stop inspecting", partial(setattr, self, "inspected", None))
        if self.table.can_act:
            self.orders.bind_keys(ui)

    def _inspect(self, who: int) -> None:
        self.inspected = who
        self.viewport.centre_on(self.state.poses[who])

    def _inspect_next(self) -> None:
        last = -1 if self.inspected is None else self.inspected
        self._inspect((last + 1) % len(self.state.poses))

    # The panel

    def draw_panel(self, ui: Ui, box: Box) -> None:
        state, focus, survey = self.state, self.focus, self.orders.survey
        panel.draw_goal(ui, box, state)
        portrait = panel.draw_order(ui, box, state, self._inspect)
        if portrait != self._portrait:
            self._portrait = portrait
            ui.animate()
        ui.rule(box)
        if self.table.can_act:
            advice = self.orders.advice(focus)
            height = ui.text_height(advice, box.width, theme.SMALL)
            ui.paragraph(box.bottom(height), advice, theme.SMALL, cards.QUIET, "centre")
        if focus.tactic or focus.action:
            cards.draw_tactic(ui, box, survey, focus)
            return
        inspecting = focus.animal is not None and not focus.move
        who = focus.animal if inspecting else state.decider
        who = self._tray_owner if who is None else who
        cards.draw_animal(ui, box, state, who, in_full=inspecting)
        if focus.move:
            cards.draw_move(ui, box, survey, focus.move)
        elif inspecting:
            cards.draw_repertoire(ui, box, state, who)
        else:
            if self._surveyed:
                cards.draw_key(ui, box.bottom(52), survey.fleeing)
            if focus.cell is not None:
                cards.draw_ground(ui, box, state, focus.cell)


VIEW = PursuitView
