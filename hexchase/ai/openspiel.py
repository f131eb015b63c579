"""Any scenario as an OpenSpiel game, and any OpenSpiel bot as a player.

It needs `hexchase[openspiel]`. Player 0 is the fugitives.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Self
from urllib.parse import quote, unquote
from zlib import crc32

import pyspiel

from hexchase.ai.observation import Observation
from hexchase.core.actions import Action, IllegalActionError
from hexchase.core.sides import CHANCE, FUGITIVES, PURSUERS, Side
from hexchase.core.state import State
from hexchase.scenario.catalogue import DEFAULT
from hexchase.scenario.reader import read_scenario

_NUMBERS = 4096
_LONGEST_GAME = 1_000_000
_SIDES = FUGITIVES, PURSUERS
_PLAYERS = {
    FUGITIVES: 0,
    PURSUERS: 1,
    CHANCE: int(pyspiel.PlayerId.CHANCE),
    None: int(pyspiel.PlayerId.TERMINAL),
}
_NO_SCENARIO = "<position>"


def register() -> None:
    """Make `pyspiel.load_game("hexchase", {"scenario": "meadow"})` work."""
    pyspiel.register_game(_game_type(has_secrets=False), SpielGame)


def as_openspiel(state: State) -> "SpielGame":
    """A game that starts at `state`. It can be pickled, but has no name to be loaded by."""
    return SpielGame({"scenario": _NO_SCENARIO}, state)


class OpenSpielBot:
    """Plays either side with the OpenSpiel bot that `make(game)` returns."""

    def __init__(self, make: Callable[["SpielGame"], Any]) -> None:
        self._make = make

    def choose(self, state: State) -> Action:
        options = state.legal_actions()
        if len(options) == 1:
            return options[0]
        game = as_openspiel(state.seen_by(Side(str(state.to_act))))
        first = game.new_initial_state()
        return first.node.steps[int(self._make(game).step(first.clone()))]


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, str] | None = None, start: State | None = None) -> None:
        # A comma or a bracket in a file's name would break the game's string, so they are quoted.
        scenario = unquote((params or {}).get("scenario", DEFAULT))
        self.start = start or read_scenario(scenario).start()
        info = pyspiel.GameInfo(
            num_distinct_actions=_NUMBERS,
            max_chance_outcomes=_NUMBERS,
            num_players=len(Side),
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=_LONGEST_GAME,
        )
        kind = _game_type(any(self.start.seen_by(side) is not self.start for side in Side))
        super().__init__(kind, info, {"scenario": quote(scenario, safe="/\\: <>")})

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "_Observer | None":
        """There is one kind of observation: what a side knows now."""
        own = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if params or (kind and (kind.perfect_recall or kind.private_info != own)):
            return None
        return _Observer(self.start)

    def __reduce__(self) -> tuple[Any, ...]:
        return SpielGame, (self.get_parameters(), self.start)


class _Observer(Observation):
    def set_from(self, state: "SpielState", player: int) -> None:
        self.show(state.node.state.seen_by(_SIDES[player]))

    def string_from(self, state: "SpielState", player: int) -> str:
        return repr(state.node.state.seen_by(_SIDES[player]).position)


@dataclass(frozen=True)
class _Node:
    state: State
    played: Mapping[int, Mapping[int, str]]
    """What each player's numbers have meant. Each has its own, which tells no other's secrets."""

    @property
    def player(self) -> int:
        return _PLAYERS[self.state.to_act]

    @cached_property
    def chances(self) -> dict[Action, float]:
        return {roll: float(chance) for roll, chance in self.state.chance_outcomes()}

    @cached_property
    def steps(self) -> dict[int, Action]:
        steps = self.state.legal_actions() or self.chances
        return _numbered(steps, self.played.get(self.player, {}))

    def after(self, number: int) -> "_Node":
        if number not in self.steps:
            raise IllegalActionError(f"action {number} cannot be played now")
        step, played = self.steps[number], self.played
        if number not in (own := played.get(self.player, {})):
            played = {**played, self.player: {**own, number: str(step)}}
        return _Node(self.state.advance(step), played)

    def text(self, player: int, number: int) -> str:
        now = self.steps if player == self.player else {}
        meanings = now, self.played.get(player, {}), *self.played.values()
        return next((str(each[number]) for each in meanings if number in each), f"action {number}")

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        # OpenSpiel clones by deep copy, and a value needs no copying.
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        # A pickled action is only its text, so the cached ones stay behind.
        return _Node, (self.state, self.played)


def _numbered(steps: Iterable[Action], played: Mapping[int, str]) -> dict[int, Action]:
    """Each step has the number that its text hashes to, or the next that means nothing else."""
    numbered: dict[int, Action] = {}
    for step in steps:
        number = _hashed(step)
        while number in numbered or (number in played and played[number] != step):
            number = (number + 1) % _NUMBERS
        numbered[number] = step
    return numbered


@lru_cache(maxsize=_NUMBERS)
def _hashed(text: str) -> int:
    return crc32(text.encode()) % _NUMBERS


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.node = _Node(game.start, {})

    def current_player(self) -> int:
        return self.node.player

    def is_terminal(self) -> bool:
        return self.node.state.outcome is not None

    def returns(self) -> list[float]:
        outcome = self.node.state.outcome
        score = 2 * outcome.score - 1 if outcome else 0.0
        return [score, -score]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return sorted((number, self.node.chances[roll]) for number, roll in self.node.steps.items())

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self.node.steps)

    def _apply_action(self, number: int) -> None:
        self.node = self.node.after(number)

    def _action_to_string(self, player: int, number: int) -> str:
        return self.node.text(player, number)

    def __str__(self) -> str:
        return repr(self.node.state.position)

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, (self.get_game(), self.history())


def _replayed(game: SpielGame, history: list[int]) -> SpielState:
    state = game.new_initial_state()
    for number in history:
        state.apply_action(number)
    return state


def _game_type(has_secrets: bool) -> Any:
    kind = pyspiel.GameType
    known = kind.Information
    return kind(
        short_name="hexchase",
        long_name="hexchase",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=known.IMPERFECT_INFORMATION if has_secrets else known.PERFECT_INFORMATION,
        utility=kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=len(Side),
        min_num_players=len(Side),
        provides_information_state_string=False,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"scenario": DEFAULT},
    )
