"""The host's invitations: to copy, or to withdraw."""

from collections.abc import Callable
from functools import partial

import pygame

from hexchase.game.players import ONLOOKERS, Seat
from hexchase.net.errors import NetworkError
from hexchase.net.host import Host
from hexchase.ui.app import App
from hexchase.ui.dialogs import Dialog
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.play.text import seat_name

_ROW = 40


class InvitationsDialog(Dialog):
    title = "Invitations"

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app)
        self._host, self._addresses = host, host.addresses
        self._invitations, self._address = host.invitations(), self._addresses[0]

    def measure(self, ui: Ui) -> tuple[float, float]:
        return 800, 290 + (_ROW + theme.GAP) * len(self._invitations)

    def _change(self, change: Callable[[], object]) -> bool:
        try:
            change()
            self._invitations = self._host.invitations()
        except NetworkError as error:
            self.app.refuse(str(error))
            return False
        return True

    def _copy(self, seat: Seat) -> None:
        if self._change(partial(self._host.name_address, self._address)):
            pygame.scrap.put_text(self._invitations[seat].text)
            self.app.notify("Copied. Send it to that player alone: it is the key to the seat.")

    def _withdraw(self, seat: Seat) -> None:
        if self._change(partial(self._host.withdraw, seat)):
            self.app.notify("That invitation no longer works. The seat has a new one to copy.")

    def draw_body(self, ui: Ui, box: Box) -> None:
        self.draw_answers(ui, box, {"Done": None})
        port = next(iter(self._invitations.values())).port
        note = (
            f"This computer is {', '.join(self._addresses)}. For friends outside your network, "
            f"forward port {port} on your router and give its address here, or use a VPN."
        )
        ui.paragraph(box.bottom(ui.text_height(note, box.width, theme.SMALL)), note, theme.SMALL)
        retype = partial(setattr, self, "_address")
        ui.entry(box.bottom(theme.ROW), "Address in invitations", self._address, retype, 253)
        with ui.scroll(box, "invitations") as inner:
            for seat in self._invitations:
                self._draw_row(ui, inner.top(_ROW), seat)

    def _draw_row(self, ui: Ui, row: Box, seat: Seat) -> None:
        withdraw, copy, here = row.right(130), row.right(190), self._host.guests_at(seat)
        status = f"{here} watching" if seat == ONLOOKERS else "Here" if here else "Away"
        ui.label(row.right(110), status, theme.BODY, theme.INK if here else theme.FAINT)
        colour = theme.SIDE_COLOURS[seat.side] if seat.side else theme.INK
        ui.label(row, seat_name(self._host.view, seat), theme.STRONG, colour)
        ui.button(copy, "Copy invitation", partial(self._copy, seat), "copy", primary=not here)
        ui.button(withdraw, "Withdraw", partial(self._withdraw, seat))
