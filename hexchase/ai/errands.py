"""What a front end asks of the AI. Importing this loads no search, so only a worker pays for it."""

from typing import NamedTuple

from hexchase.core.actions import Action
from hexchase.core.state import State


class Appraisal(NamedTuple):
    """`chance` is the fugitives'. There is no action at a chance step, or at the end."""

    action: Action | None
    reason: str
    chance: float


def get_ready(system: str) -> None:
    """Load the AI while a person is still looking at the board."""
    from hexchase.ai.system_ai import system_ai

    system_ai(system)


def choose(state: State, level: str, seed: int, nodes: int | None) -> Action:
    from hexchase.ai.bots import bot

    return bot(level, seed=seed, nodes=nodes).choose(state)


def appraise(
    state: State, seconds: float | None, nodes: int | None, hindsight: bool = False
) -> Appraisal:
    from hexchase.ai.analysis import analyse

    analysis = analyse(state, None if nodes else seconds, nodes, hindsight)
    return Appraisal(analysis.action, analysis.reason, analysis.win_chance)
