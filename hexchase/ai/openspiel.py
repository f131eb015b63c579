"""Any scenario as an OpenSpiel game, and any OpenSpiel bot as a player.

It needs `hexchase[openspiel]`.
Player 0 is the fugitives. An action's number is its place among the legal actions of its state.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import pyspiel

from hexchase.core.actions import Action
from hexchase.core.sides import CHANCE, FUGITIVES, PURSUERS, Side
from hexchase.core.state import State
from hexchase.scenario.catalogue import DEFAULT
from hexchase.scenario.reader import read_scenario

_MOST_ACTIONS = 4096
_LONGEST_GAME = 1_000_000
_PLAYERS = {
    FUGITIVES: 0,
    PURSUERS: 1,
    CHANCE: pyspiel.PlayerId.CHANCE,
    None: pyspiel.PlayerId.TERMINAL,
}


def register() -> None:
    """Make `pyspiel.load_game("hexchase", {"scenario": "meadow"})` work."""
    pyspiel.register_game(_game_type(), SpielGame)


def as_openspiel(state: State) -> "SpielGame":
    """A game that starts at `state`."""
    return SpielGame(start=state)


class OpenSpielBot:
    """Plays either side with the OpenSpiel bot that `make(game)` returns."""

    def __init__(self, make: Callable[["SpielGame"], Any]) -> None:
        self._make = make

    def choose(self, state: State) -> Action:
        options = state.legal_actions()
        if len(options) == 1:
            return options[0]
        game = as_openspiel(state.seen_by(Side(str(state.to_act))))
        return game.start.legal_actions()[int(self._make(game).step(game.new_initial_state()))]


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, str] | None = None, start: State | None = None) -> None:
        info = pyspiel.GameInfo(
            num_distinct_actions=_MOST_ACTIONS,
            max_chance_outcomes=_MOST_ACTIONS,
            num_players=len(Side),
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=_LONGEST_GAME,
        )
        params = params or {}
        super().__init__(_game_type(), info, params)
        self.start = start or read_scenario(params.get("scenario", DEFAULT)).start()

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)


@dataclass(frozen=True)
class _Node:
    state: State

    @cached_property
    def rolls(self) -> list[tuple[Action, float]]:
        return [(roll, float(chance)) for roll, chance in self.state.chance_outcomes()]

    def step(self, number: int) -> Action:
        return self.rolls[number][0] if self.state.check else self.state.legal_actions()[number]

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        # OpenSpiel clones by deep copy, and a value needs no copying.
        return self


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self._node = _Node(game.start)

    def current_player(self) -> int:
        return int(_PLAYERS[self._node.state.to_act])

    def is_terminal(self) -> bool:
        return self._node.state.outcome is not None

    def returns(self) -> list[float]:
        outcome = self._node.state.outcome
        score = 2 * outcome.score - 1 if outcome else 0.0
        return [score, -score]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(number, chance) for number, (_, chance) in enumerate(self._node.rolls)]

    def _legal_actions(self, player: int) -> list[int]:
        return list(range(len(self._node.state.legal_actions())))

    def _apply_action(self, number: int) -> None:
        self._node = _Node(self._node.state.advance(self._node.step(number)))

    def _action_to_string(self, player: int, number: int) -> str:
        return str(self._node.step(number))

    def __str__(self) -> str:
        return repr(self._node.state.position)


def _game_type() -> Any:
    kind = pyspiel.GameType
    return kind(
        short_name="hexchase",
        long_name="hexchase",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.PERFECT_INFORMATION,
        utility=kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=len(Side),
        min_num_players=len(Side),
        provides_information_state_string=False,
        provides_information_state_tensor=False,
        provides_observation_string=False,
        provides_observation_tensor=False,
        parameter_specification={"scenario": DEFAULT},
    )
