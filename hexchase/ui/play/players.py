"""Who plays each side and each of its actors, and whether there is a game master."""

from collections.abc import Callable, Sequence
from functools import partial

from hexchase.core.sides import Side
from hexchase.game.client import Client, unsaved_client
from hexchase.game.game import Game
from hexchase.game.players import LONGEST_NAME, WHO, Player, Seat
from hexchase.ui import places
from hexchase.ui.app import App
from hexchase.ui.dialogs import Dialog
from hexchase.ui.kit import Box, Ui, theme

_WITH_SIDE = ""


class PlayersDialog(Dialog):
    """Changes take effect at once. `attempt` runs each of them."""

    title = "Players"
    choices: Sequence[str] = WHO

    def __init__(
        self,
        app: App,
        client: Client,
        attempt: Callable[[Callable[[], object]], object] = lambda change: change(),
    ) -> None:
        super().__init__(app)
        self.client, self._attempt = client, attempt

    def measure(self, ui: Ui) -> tuple[float, float]:
        return 940, 210 + (theme.ROW + theme.GAP) * len(self._seats())

    def _seats(self) -> list[Seat]:
        seats = []
        for side in Side:
            names = [actor.name for actor in self.client.view.state.actors if actor.side is side]
            seats += [Seat(side), *(Seat(side, (name,)) for name in names if len(names) > 1)]
        return seats

    def draw_body(self, ui: Ui, box: Box) -> None:
        self.draw_foot(ui, box)
        view, client = self.client.view, self.client
        tip = "The game master sees everything, plays any side, and alone makes rulings."
        row = box.bottom(theme.ROW).left(320)
        ui.toggle(row, "Game master", view.has_master, partial(self._try, client.set_master), tip)
        with ui.scroll(box, "seats") as inner:
            for seat in self._seats():
                self._draw_seat(ui, inner.top(theme.ROW), seat)

    def draw_foot(self, ui: Ui, box: Box) -> None:
        self.draw_answers(ui, box, {"Done": None})

    def _draw_seat(self, ui: Ui, row: Box, seat: Seat) -> None:
        view, side = self.client.view, Side(seat.role)
        player = view.actor_players.get(seat.name) if seat.actors else view.players[side]
        title, heading = seat.name if seat.actors else side.capitalize(), row.left(170)
        heading.left(16 * bool(seat.actors), gap=0)
        style = theme.BODY if seat.actors else theme.STRONG
        ui.label(heading, title, style, theme.SIDE_COLOURS[side])
        name = row.right(190)

        def change(who: str) -> None:
            self._try(
                self.client.set_player,
                seat,
                (player or Player())._replace(who=who) if who else None,
            )

        def rename(text: str) -> None:
            self._try(self.client.set_player, seat, player and player._replace(name=text))

        options = [_WITH_SIDE] * bool(seat.actors) + [*self.choices]
        row.left(0 if seat.actors else row.width / (len(options) + 1), gap=0)
        chosen = player.who if player else _WITH_SIDE
        ui.choice(row, title, options, chosen, change, _who_text, caption=False)
        if player and player.is_human:
            ui.entry(name, "Name", player.name, rename, LONGEST_NAME)

    def _try(self, change: Callable[..., object], *values: object) -> None:
        self._attempt(partial(change, *values))


class SeatingDialog(PlayersDialog):
    """Before a game."""

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app, unsaved_client(game))
        self._game = game

    def draw_foot(self, ui: Ui, box: Box) -> None:
        start = partial(self.app.go, places.Play(self._game))
        self.draw_answers(ui, box, {"Start": start, "Cancel": None})


def _who_text(who: str) -> str:
    return who.capitalize() or "As side"
