"""What the views of the sprint and the Gap do alike."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import partial
from typing import ClassVar

from hexchase.core.actions import Action
from hexchase.core.events import Event
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.skin import PlateStyle
from hexchase.ui.kit.theme import mix
from hexchase.ui.play.playback import Playback, S
from hexchase.ui.play.view import View
from hexchase.ui.side_view.cards import draw_note, draw_pill
from hexchase.ui.side_view.moment import Moment, moment_of

_HIGHEST_KEY = 9


class RoadView(View[S]):
    log_height = 170

    seconds: ClassVar[Mapping[str, float]]
    """How long each kind of event takes."""
    stride: ClassVar[str]
    """The kind of event during which the road goes by."""
    moves: ClassVar[frozenset[str]]
    """The kinds of event during which runners change places."""

    def __init__(self, playback: Playback[S]) -> None:
        super().__init__(playback)
        self.pointed: Action | None = None
        """The choice under the mouse or the focus, whose consequences the field shows."""

    @abstractmethod
    def draw_choices(self, ui: Ui, box: Box, state: S) -> None:
        """Fill the panel. `box` scrolls, and so is as tall as need be."""

    def key_number(self, state: S, action: Action) -> int:
        return state.legal_actions().index(action) + 1

    @property
    def moment(self) -> Moment[S]:
        return moment_of(self.playback, self.stride, self.moves)

    @property
    def preview(self) -> Action | None:
        """The choice to show the consequences of: the one pointed at, or else a hint's."""
        options = () if self.playback.moving else self.playback.state.legal_actions()
        wanted = self.pointed or self.playback.suggestion
        return next((option for option in options if option == wanted), None)

    def duration(self, event: Event) -> float:
        return self.seconds.get(event.kind, 0.0)

    def sound(self, event: Event) -> str | None:
        outcome = self.playback.state.outcome
        if event.kind == "end" and outcome:
            return "escape" if outcome.score else "catch"
        if event.kind in ("condition", "consequence"):
            return "bad"
        return "step" if event.kind == self.stride else None

    def draw_panel(self, ui: Ui, box: Box) -> None:
        state, was, self.pointed = self.moment.state, self.pointed, None
        with ui.scroll(box.inset(2), "choices") as inner:
            if state.outcome:
                ui.heading(inner, "The chase is over")
                ui.paragraph(inner, state.outcome.reason, theme.STORY)
            else:
                self.draw_choices(ui, inner, state)
        if self.pointed != was:
            ui.animate()  # The field has been drawn already.

    def draw_choice(self, ui: Ui, box: Box, state: S, action: Action, note: str, lines: int) -> Box:
        """Cut a big button off `box`, and return its room for so many lines of small text."""
        playback, label = self.playback, self.action_text(state, action)
        number = self.key_number(state, action)
        title_height = ui.line_height(theme.STRONG)
        card = box.top(title_height + lines * ui.line_height(theme.SMALL) + 13, gap=4)
        play = partial(playback.play, action)
        pointed = ui.hotspot(card, label, play) if playback.can_act else ui.hovered(card)
        if pointed:
            self.pointed = action
        fill = theme.CREAM if playback.can_act else theme.CARD
        fill = mix(fill, theme.GOLD, 0.6 if action == playback.suggestion else 0.3 * pointed)
        edge = theme.WOOD if playback.can_act else mix(theme.CARD, theme.WOOD, 0.25)
        ui.plate(card, PlateStyle(fill, edge, lip=3 * playback.can_act))
        room = card.inset(9, 4)
        title = room.top(title_height, gap=0)
        key = title.left(title_height + 2, gap=7)
        if playback.can_act and number <= _HIGHEST_KEY:
            ui.key(str(number), label, play)
            draw_pill(ui, key.inset(1, 1), str(number), theme.GOLD)
        if action == playback.suggestion:
            ui.icon(title.right(title_height), "hint")
        draw_note(ui, title, note)
        ui.label(title, label, theme.STRONG)
        return room
