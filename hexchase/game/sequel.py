"""The game that carries a hunt on in another system."""

from hexchase.game.game import Game
from hexchase.game.history import History
from hexchase.scenario.drafts import draft_from
from hexchase.scenario.model import SYSTEMS, Scenario


def other_systems(game: History) -> list[str]:
    return [system for system in SYSTEMS if system != game.state.system]


def sequel_of(game: History, system: str) -> Scenario:
    """Its set-up, under the same title. Raises ValueError unless the chase ended in contact."""
    from hexchase.scenario.carry_on import carry_on  # it loads all four systems

    return draft_from(carry_on(game.state, system, game.scenario.name))


def keep_own_players(game: Game, before: History) -> None:
    """Whoever had a player of their own has the same one again."""
    names = {actor.name for actor in game.state.actors}
    game.actor_players = {name: p for name, p in before.actor_players.items() if name in names}
