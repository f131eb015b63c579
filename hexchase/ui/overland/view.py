"""The overland chase in the play frame."""

import re
from types import MappingProxyType

from hexchase.core.events import Event
from hexchase.game.players import Seat
from hexchase.overland import order_text, text
from hexchase.overland.actions import Give
from hexchase.overland.orders import Topic
from hexchase.overland.position import TaskKind
from hexchase.overland.state import OverlandState
from hexchase.overland.working_position import name_of
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.text import capital
from hexchase.ui.overland.order_form import Draft
from hexchase.ui.overland.page import draw_page
from hexchase.ui.overland.panel import draw_orders
from hexchase.ui.play.playback import Playback
from hexchase.ui.side_view.view import RoadView


class OverlandView(RoadView[OverlandState]):
    panel_width = 384
    stride = "progress"
    moves = frozenset({"progress", "ruling"})
    seconds = MappingProxyType(
        {"progress": 0.7, "ruling": 0.4, "condition": 0.4, "night": 0.6, "end": 0.6}
    )

    def __init__(self, playback: Playback[OverlandState]) -> None:
        super().__init__(playback)
        self._draft: Draft | None = None

    def sound(self, event: Event) -> str | None:
        rains = event.kind == "weather" and self.playback.state.position.sky.weather.rains
        return "rain" if rains else super().sound(event)

    def action_text(self, state: OverlandState, action: str) -> str:
        given = next((each for each in state.legal_actions() if each == action), None)
        if not isinstance(given, Give):
            return capital(re.sub("^go ", "go to ", action).replace("go-on", "go on"))
        order = given.order
        label = order_text.label(order.topic, order.choice)
        if order.topic in (Topic.DAY, Topic.PACE):
            return label
        return f"{order_text.heading(state.setup, *order.key)}: {label}"

    def draw_field(self, ui: Ui, box: Box) -> None:
        draw_page(ui, box, self.moment)

    def draw_panel(self, ui: Ui, box: Box) -> None:
        state = self.playback.state
        if not (self.playback.can_act and _giving_orders(state)):
            super().draw_panel(ui, box)
            return
        if self._draft is None or self._draft.state is not state:
            self._draft = Draft(state, self._own_members())
        draw_orders(ui, box, self.playback, self._draft)

    def _own_members(self) -> list[int]:
        """Those whose orders the person who is awaited gives."""
        game = self.playback.game
        seats = {name: seat for seat in game.seats for name in seat.actors}
        return [
            who
            for who, actor in enumerate(game.state.actors)
            if seats.get(actor.name, Seat(actor.side)) == game.awaited
        ]

    def draw_choices(self, ui: Ui, box: Box, state: OverlandState) -> None:
        setup, position = state.setup, state.position
        tile = setup.tiles[position.group.tile]
        ui.heading(box, name_of(setup, position.group))
        if position.agenda[0].deed is TaskKind.ENCOUNTER:
            ui.paragraph(box, tile.encounter, theme.STORY)
        if _giving_orders(state) or not state.legal_actions():
            ui.paragraph(box, text.tile_text(tile), theme.SMALL)
            return
        for action in state.legal_actions():
            room = self.draw_choice(ui, box, state, action, "", 2)
            ui.paragraph(room, state.consequences(action), theme.SMALL)


def _giving_orders(state: OverlandState) -> bool:
    return not state.outcome and state.position.agenda[0].deed is TaskKind.ORDERS
