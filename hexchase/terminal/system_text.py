"""What the terminal must know of a rule set. The defaults suit one with few choices at a time."""

from typing import Generic, TypeVar

from hexchase.core.actions import Action
from hexchase.core.state import State
from hexchase.game.client import Client
from hexchase.terminal.console import Command, say_all

S = TypeVar("S", bound=State)


class SystemText(Generic[S]):
    help = ""

    def draw(self, state: S, lines: int | None, place: str = "") -> None:
        """The position, in that many lines of the terminal if it can be, and round a `place`."""
        say_all(state.diagram())

    def choices(self, state: S) -> list[str]:
        """All the legal actions."""
        offers = [offer for offer in state.offers() if offer.actions]
        lines = [f"Actions: {', '.join(state.legal_actions())}"]
        return lines + [f"  {offer.title}: {offer.rule}" for offer in offers]

    def cautions(self, state: S, action: Action) -> list[str]:
        """What the other side could do about an action."""
        return []

    def spelt_out(self, typed: str) -> str:
        """The action that a short form stands for."""
        return typed

    def commands(self, client: Client) -> list[Command]:
        return []
