"""What the sprint adds to the terminal."""

from functools import partial

from hexchase.game.client import Client
from hexchase.sprint.state import SprintState
from hexchase.terminal.console import Command, Refusal
from hexchase.terminal.system_text import SystemText


class SprintText(SystemText[SprintState]):
    def commands(self, client: Client) -> list[Command]:
        return [Command("again", "everyone here keeps their gait", partial(_again, client))]


def _again(client: Client, _rest: str) -> None:
    first = client.view.state
    assert isinstance(first, SprintState)
    next_step = first.same_gaits()
    while client.can_act and (step := next_step(client.view.state)):
        client.submit(step)
    if client.view.state is first:
        raise Refusal("there is no gait to keep now")
