"""Turning a person's clicks and keys into actions."""

from enum import Enum
from functools import partial

from hexchase.core.state import Offer
from hexchase.pursuit.chase import MOVED
from hexchase.pursuit.grid import cell_of
from hexchase.pursuit.preview import MovePreview
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.turn import END
from hexchase.ui.board.camera import Camera
from hexchase.ui.kit import Box, Pointer, Ui
from hexchase.ui.kit.controls import Control
from hexchase.ui.play.table import Table
from hexchase.ui.pursuit.aim import Aim, ring_label
from hexchase.ui.pursuit.focus import Focus
from hexchase.ui.pursuit.question import Question
from hexchase.ui.pursuit.survey import Survey
from hexchase.ui.pursuit.tray import draw_tactics, idle_offers

_RIGHT_BUTTON = 3
_PAUSE_TIP = (
    "Whether to wait after a move, so that you can play a tactic. Auto waits when you are in "
    "danger, could escape, or could harm a fugitive. A right click on a move does the opposite."
)


class Pause(Enum):
    """When the turn waits after a move, if there is a tactic to play."""

    AUTO = "auto"
    ALWAYS = "always"
    NEVER = "never"


class Orders:
    def __init__(self, table: Table[PursuitState]) -> None:
        self._table = table
        self.pause = Pause.AUTO
        self.begin(Survey(table.state))

    def begin(self, survey: Survey) -> None:
        """Start on a new position, with nothing picked."""
        self.survey, self.aim = survey, Aim(survey)
        self._asking: Offer | None = None

    def _cancel(self) -> None:
        self.aim.cancel()
        self._asking = None

    # Moves

    def pauses_after(self, option: MovePreview) -> bool:
        later = self.survey.aftermath(option.move)
        if self.pause is Pause.AUTO:
            return later.pressing
        return self.pause is Pause.ALWAYS and bool(later.tactics)

    def _move(self, option: MovePreview, opposite: bool = False) -> None:
        waits = self.pauses_after(option) != opposite
        self._cancel()
        self._table.play(option.move, *([] if waits else [END]))

    def click(self, camera: Camera, pointer: Pointer) -> bool:
        """Returns whether a click on the board had to do with the move."""
        option, decided = self.aim.under(camera, pointer.pos)
        ring, asking = self.aim.ring, self._asking
        self._cancel()
        if option is None or asking or not self._table.can_act:
            return bool(ring or asking)
        if ring is None and decided:
            self._move(option, opposite=pointer.button == _RIGHT_BUTTON)
        elif ring != cell_of(option.end):
            self.aim.ring = cell_of(option.end)
        return True

    def point_at_moves(self, ui: Ui, camera: Camera, on_board: bool, focus: Focus) -> None:
        aim = self.aim
        if aim.ring is not None:
            focus.move, focus.decided = self.survey.by_hex[aim.ring][0], False
            for option, place in aim.ring_places(ui, camera):
                press, click = partial(self._move, option), partial(self._ring_click, option)
                if ui.declare(Control(ring_label(option), place, press, click)):
                    focus.move, focus.decided = option, True
        elif aim.letters is not None:
            focus.move = aim.planned
        elif on_board and ui.mouse and not self._asking:
            focus.move, focus.decided = aim.under(camera, ui.mouse)

    def _ring_click(self, option: MovePreview, pointer: Pointer) -> None:
        if pointer.kind == "click":
            self._move(option, opposite=pointer.button == _RIGHT_BUTTON)

    def bind_keys(self, ui: Ui) -> None:
        if self.aim.letters is not None or self.aim.ring is not None or self._asking:
            ui.key("escape", "Cancel", self._cancel)
        if self.survey.moves and not self._asking:
            self.aim.bind_keys(ui, self._table.app.refuse)
            ui.key("enter", "Make the planned move", self._move_as_planned)
            opposite = partial(self._move_as_planned, opposite=True)
            ui.key("shift+enter", "Make it, with the opposite pause", opposite)
        elif END in self.survey.state.options():
            ui.key("enter", "End turn", partial(self._table.play, END))

    def _move_as_planned(self, opposite: bool = False) -> None:
        if self.aim.planned:
            self._move(self.aim.planned, opposite)
        elif self.aim.letters:
            self._table.app.refuse("That is only the start of a move: add a step.")
        else:
            self._table.app.refuse("Plan a move with the arrow keys first.")

    # Tactics and questions

    def draw_tactics(self, ui: Ui, box: Box, who: int, focus: Focus) -> None:
        survey, table = self.survey, self._table
        deciding = who == survey.who and not table.moving
        offers = survey.offers if deciding else idle_offers(survey.state, who)
        marked = self._asking.actions[0] if self._asking else table.suggestion
        draw_tactics(ui, box, offers, self._choose, marked, focus)

    def _choose(self, offer: Offer) -> None:
        asked = self._asking
        self._cancel()
        if len(offer.actions) == 1:
            self._table.play(offer.actions[0])
        elif self._table.can_act and offer != asked:
            self._asking = offer

    @property
    def question(self) -> Question | None:
        survey, state = self.survey, self.survey.state
        if not self._table.can_act:
            return None
        if self._asking:
            return Question(survey, f"{self._asking.title}: choose how", self._asking.actions)
        return Question(survey, state.prompt(), state.options()) if state.interrupts else None

    def draw_turn_buttons(self, ui: Ui, box: Box, focus: Focus) -> None:
        table, survey = self._table, self.survey
        main, lesser = box.rows([4, 3], gap=3)
        wait = None if table.can_act else "it is not your turn to decide"
        if survey.state.stage is MOVED and not survey.state.interrupts and table.can_act:
            ui.button(main, "End turn", partial(table.play, END), "check", key="e", primary=True)
        else:
            stay = survey.moves.get("") if table.can_act else None
            why_not = wait or (None if stay else "it cannot stay where it is now")
            press = partial(self._move, stay) if stay else self._cancel
            if ui.button(main, "Stay", press, "paw", key="s", why_not=why_not) and stay:
                focus.move = stay
        label = f"Pause: {self.pause.value}"
        ui.button(lesser, label, self._next_pause, key="a", tip=_PAUSE_TIP)

    def _next_pause(self) -> None:
        ways = [*Pause]
        self.pause = ways[(ways.index(self.pause) + 1) % len(ways)]

    def advice(self, focus: Focus) -> str:
        """What a click, or Enter, would do now."""
        option, keyed = focus.move, self.aim.letters is not None
        if option is None:
            if self.survey.state.interrupts or self._asking:
                return "Choose an answer on the card."
            if self.survey.moves:
                return "Click a white hex, or plan with the arrow keys."
            return "Play a tactic, or end the turn."
        if not focus.decided:
            return "Click to choose a facing, or click an arrow."
        plain, opposite = ("Enter", "Shift+Enter") if keyed else ("Click", "Right click")
        if self.pauses_after(option):
            return f"{plain}: move, then a tactic. {opposite}: move and end the turn."
        if self.survey.aftermath(option.move).tactics:
            return f"{plain}: move and end the turn. {opposite}: move, then a tactic."
        return f"{plain}: make this move."
