"""The latest lines of the log, beside the field."""

from hexchase.core.events import Event
from hexchase.ui.kit import Box, Pointer, Ui, theme
from hexchase.ui.kit.theme import Style, mix

_MARK = 16


def line_height(ui: Ui, event: Event, room: Box, style: Style) -> float:
    words = room.copy()
    words.left(_MARK)
    return ui.text_height(event.text, words.width, _style_of(event, style))


def draw_line(ui: Ui, box: Box, event: Event, style: Style, faded: bool = False) -> None:
    colour = mix(theme.BLUE, theme.INK, 0.45) if event.faces else theme.INK
    colour = mix(colour, theme.FAINT, 0.5 if faded else 0)
    mark = box.left(_MARK).top(ui.line_height(style))
    icon = "dice" if event.faces else "clock" if event.kind == "round" else "paw"
    ui.icon(mark.inset(3 if icon == "paw" else 1), icon, colour)
    ui.paragraph(box, event.text, _style_of(event, style), colour)


def _style_of(event: Event, style: Style) -> Style:
    return style._replace(bold=event.kind == "round")


class LogPanel:
    """The wheel goes back through older lines."""

    def __init__(self) -> None:
        self._hidden = 0
        self._length = 0

    def draw(self, ui: Ui, box: Box, events: list[Event]) -> None:
        if len(events) != self._length:
            self._hidden, self._length = 0, len(events)
        room = ui.panel(box, pad=14)
        ui.area(room, "Log", self._scroll)
        if not events:
            words = "The story of the chase will be told here."
            ui.label(room, words, theme.SMALL._replace(italic=True), theme.FAINT, "centre")
        for age in range(self._hidden, len(events)):
            event = events[-1 - age]
            height = line_height(ui, event, room, theme.SMALL)
            if height > room.height + 2 and age > self._hidden:
                break
            draw_line(ui, room.bottom(height, gap=3), event, theme.SMALL, faded=age > 0)

    def _scroll(self, pointer: Pointer) -> None:
        if pointer.kind == "wheel":
            self._hidden = max(0, min(self._length - 1, self._hidden + pointer.delta[1]))
