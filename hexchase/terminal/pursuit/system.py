"""The hex pursuit's board, choices and commands."""

from typing import cast

from hexchase.core.actions import Action
from hexchase.core.preview import odds_text
from hexchase.game.client import Client
from hexchase.pursuit.preview import move_previews
from hexchase.pursuit.state import PursuitState
from hexchase.terminal.console import Command, draw
from hexchase.terminal.pursuit import board, moves, shorthand
from hexchase.terminal.system_text import SystemText


class PursuitText(SystemText[PursuitState]):
    help = (
        "A move is its letters: F is a step ahead, and L or R a turn of one hexside, as in FFLF. "
        "Each costs a point of allowance. F3 is short for FFF."
    )

    def draw(self, state: PursuitState, lines: int | None, place: str = "") -> None:
        board.show(state, lines, place)

    def choices(self, state: PursuitState) -> list[str]:
        previews = move_previews(state)
        tactics = [action for offer in state.offers() for action in offer.actions]
        listed = {*tactics, *(preview.move for preview in previews)}
        others = [action for action in state.legal_actions() if action not in listed]
        lines = moves.summary(state, previews) if previews else []
        for title, actions in (("Tactics", tactics), ("Or" if listed else "Actions", others)):
            if actions:
                lines.append(f"{title}: {', '.join(_with_odds(state, each) for each in actions)}")
        return lines

    def spelt_out(self, typed: str) -> str:
        return shorthand.expand(typed)

    def commands(self, client: Client) -> list[Command]:
        state = cast(PursuitState, client.view.state)
        return [
            Command(
                "go HEX [FACING]",
                "move to a hex, such as: go D4 NE",
                lambda place: client.submit(moves.move_to(state, place)),
            ),
            Command(
                "moves [HEX]",
                "where each move ends, and its risks",
                lambda place: draw(moves.details(state, place)),
            ),
        ]


def _with_odds(state: PursuitState, action: Action) -> str:
    check = state.advance(action).check
    if check is None or check.side is not state.to_act:
        return action
    return f"{action} [{odds_text(check.chance())}]"
