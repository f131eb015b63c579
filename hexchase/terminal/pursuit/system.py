"""The hex pursuit's board, choices and commands."""

from typing import cast

from hexchase.core.actions import Action, fold
from hexchase.core.preview import odds_text
from hexchase.game.client import Client
from hexchase.pursuit.moves import Move
from hexchase.pursuit.position import OPENING
from hexchase.pursuit.preview import cautions, move_routes, unlocks
from hexchase.pursuit.preview.turns import OneTurn
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.text import animal_text
from hexchase.terminal.console import Command, Refusal, say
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
        free = move_routes(state)
        tactics = [action for offer in state.offers() for action in offer.actions]
        listed = {*tactics, *(route.move for route in free)}
        others = [action for action in state.legal_actions() if action not in listed]
        lines = moves.summary(state, free) if free else []
        for title, actions in (("Tactics", tactics), ("Or" if listed else "Actions", others)):
            if actions:
                lines.append(f"{title}: {', '.join(_with_odds(state, each) for each in actions)}")
        return lines

    def cautions(self, state: PursuitState, action: Action) -> list[str]:
        who = state.actor
        if who is None or action not in state.legal_actions():
            return []
        if isinstance(action, Move):
            return moves.cautions(next(each for each in move_routes(state) if each.move == action))
        lines = [
            f"  It would let {state.name(by)} play {tactic.title}."
            for by, tactic in unlocks(state, action)
        ]
        after = OneTurn.of(state).advance(action)
        if not after.interrupts and after.stage is not OPENING:
            lines += [f"  {caution.text}" for caution in cautions(after, who)]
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
                lambda place: _say(moves.details(state, place) if place else moves.table(state)),
            ),
            Command(
                "about NAME",
                "any animal's tactics, in short",
                lambda name: _say(_about(state, name)),
            ),
        ]


def _say(lines: list[str]) -> None:
    for line in lines:
        say(line, hanging=4)


def _about(state: PursuitState, name: str) -> list[str]:
    for who in state.setup.everyone:
        if fold(state.name(who)) == fold(name):
            tactics = state.abilities[who].tactics
            return [animal_text(state, who), *(f"  {each.title}: {each.gist}" for each in tactics)]
    raise Refusal(f"name one of: {', '.join(actor.name for actor in state.actors)}")


def _with_odds(state: PursuitState, action: Action) -> str:
    check = state.advance(action).check
    if check is None or check.side is not state.to_act:
        return action
    return f"{action} [{odds_text(check.chance())}]"
