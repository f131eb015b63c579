"""Who plays each side, and how: the choices made before a game."""

from functools import partial

from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.game.game import Game
from hexchase.game.players import LONGEST_NAME, WHO, Player
from hexchase.scenario.model import Scenario
from hexchase.ui.app import App
from hexchase.ui.kit import Box, Ui, theme


class Seats:
    HEIGHT = 244

    def __init__(self, app: App) -> None:
        self._app, last = app, app.settings
        self.players = {
            FUGITIVES: Player(last.fugitives, last.names[0]),
            PURSUERS: Player(last.pursuers, last.names[1]),
        }
        self.real_dice = last.real_dice
        self.match = False

    @property
    def _two_people(self) -> bool:
        return all(player.is_human for player in self.players.values())

    @property
    def side(self) -> Side:
        """The one that a lone person plays, and else the fugitives."""
        is_hunting = self.players[PURSUERS].is_human and not self._two_people
        return PURSUERS if is_hunting else FUGITIVES

    def remember(self) -> None:
        """The next visit starts from these seats."""
        first, second = self.players.values()
        self._app.change_settings(
            fugitives=first.who,
            pursuers=second.who,
            names=(first.name, second.name),
            real_dice=self.real_dice,
        )

    def game(self, scenario: Scenario) -> Game:
        match = self.match and self._two_people
        players = {}
        for number, (side, player) in enumerate(self.players.items(), 1):
            # Sides change in a match, so there each player needs a name to keep a score by.
            name = player.name.strip() or (f"Player {number}" if match else "")
            players[side] = player._replace(name=name if player.is_human else "")
        return Game(scenario, players=players, manual_dice=self.real_dice, match_game=int(match))

    def draw(self, ui: Ui, box: Box) -> None:
        for side, player in self.players.items():
            card = ui.card(box.top(98), pad=10)
            head, title = card.top(32, gap=8), side.capitalize()
            ui.icon(
                head.left(24), "person" if player.is_human else "robot", theme.SIDE_COLOURS[side]
            )
            ui.label(head.left(120), title, theme.HEADING, theme.SIDE_COLOURS[side])
            if player.is_human:
                rename = partial(self._change, side, "name")
                ui.entry(head, "Name", player.name, rename, LONGEST_NAME)
            hand_over = partial(self._change, side, "who")
            ui.choice(card, title, WHO, player.who, hand_over, str.capitalize, caption=False)
        dice, match = box.top(theme.ROW).columns([2, 3])
        tip = "Roll your own dice, and tell the game what they show."
        ui.toggle(dice, "Real dice", self.real_dice, partial(setattr, self, "real_dice"), tip)
        ui.toggle(
            match,
            "Match of two games",
            self.match and self._two_people,
            partial(setattr, self, "match"),
            "Play twice with the sides swapped, and keep the score.",
            None if self._two_people else "A match is for two people.",
        )

    def _change(self, side: Side, field: str, value: str) -> None:
        player = self.players[side]
        self.players[side] = Player(value, player.name) if field == "who" else Player(name=value)
