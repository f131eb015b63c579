"""Bots that play a whole year, to measure its balance."""

from random import Random
from typing import Literal, NamedTuple

from hexchase.ai.bots import SEARCH_LEVELS, choose
from hexchase.ai.pursuit.distance_home import NO_WAY, DistanceHome
from hexchase.ai.search import Node
from hexchase.ai.system_ai import logistic, logit
from hexchase.ai.thinking import Budget, think
from hexchase.core.actions import Action
from hexchase.core.sides import FUGITIVES
from hexchase.game.game import Game
from hexchase.game.players import Player, Seat
from hexchase.game.session import Session
from hexchase.pursuit.food import food_left
from hexchase.pursuit.grid import Cell, Pose, cell_of
from hexchase.pursuit.moves import Move, trail_of
from hexchase.pursuit.position import MOVED
from hexchase.pursuit.state import PursuitState
from hexchase.solo.campaign import market, rules
from hexchase.solo.campaign.data import FOUNDERS
from hexchase.solo.campaign.homecoming import come_home
from hexchase.solo.campaign.outings import chase_for, on_offer, outing_of
from hexchase.solo.campaign.year import Ware, Year

Appetite = Literal["never", "careful", "everything"]
Liking = Literal["recruit", "training", "tactic"]


class Daring(NamedTuple):
    least_chance: float
    """Of getting home. Below it, a bot stops foraging."""
    greed: float
    """The chance that it gives up to come a point of allowance nearer to food."""


_CONTENT, _HUNGRY, _GREEDY = Daring(0.92, 0.015), Daring(0.75, 0.03), Daring(0, 0.12)
_HASTE = 0.002
"""The chance that any bot gives up to come a point nearer to home."""
_USE = 2
"""The points of allowance that a use must gain."""
_PATIENCE = 3
"""How often a careful bot may find no safe way nearer to food, before it goes home."""
_FIND = 25
_GATHERING_OUTINGS = 7
_MARGIN = 2


class YearBot(NamedTuple):
    level: str
    nodes: int
    appetite: Appetite = "careful"
    liking: Liking | None = None
    """The only kind of ware that it buys. With none it buys any."""
    party: int = 1

    def play(self, seed: int, difficulty: str) -> Year:
        year = rules.new_year(seed)
        random = year.random("bot")
        rules.found(year, random.sample(year.members, FOUNDERS), difficulty)
        while year.stage != "ended":
            if year.stage == "evening":
                rules.end_evening(year, self._ware(year, random))
                continue
            party = sorted(year.living, key=lambda member: -member.uses)[: self.party]
            offers = on_offer(year)
            # A stray is one more mouth, so a full warren keeps to the outings with no prize.
            is_full = len(year.living) >= FOUNDERS or year.is_last_chase
            index = random.choice(offers[:-1] if is_full else offers)
            game = rules.set_out(year, chase_for(outing_of(year, index), party))
            self.run(game, self._daring(year))
            come_home(year, game)
        return year

    def _daring(self, year: Year) -> Daring | None:
        if self.appetite == "never" or year.is_last_chase:
            return None
        if self.appetite == "everything":
            return _GREEDY
        if year.store >= year.winter_need + year.meal:
            return None
        return _CONTENT if _spare_food(year) > 0 else _HUNGRY

    def _ware(self, year: Year, random: Random) -> Ware | None:
        """It spends food only while the store is on course for the winter."""
        spare = _spare_food(year)

        def is_vital(ware: Ware) -> bool:
            return bool(ware.recruit) and len(year.living) == 1

        wanted = [
            ware
            for ware in year.market
            if not market.objection(year, ware)
            and (self.liking is None or getattr(ware, self.liking))
            and (ware.price.food + _MARGIN <= spare or not ware.price.food or is_vital(ware))
            and not (ware.recruit and len(year.living) >= FOUNDERS)
        ]
        return random.choice(wanted) if wanted else None

    def run(self, game: Game, daring: Daring | None = None) -> None:
        """Play a chase out. With no daring, the animals run straight home."""
        session = Session(game)
        session.set_player(Seat(FUGITIVES), Player(self.level))
        assert isinstance(game.start, PursuitState)
        runner = _Runner(self, game.start, daring)

        def decide(state: object, level: str, seed: int) -> Action:
            assert isinstance(state, PursuitState)
            if state.to_act is FUGITIVES and not state.interrupts:
                return runner.choose(state, Random(seed))
            own = state.to_act is FUGITIVES
            return choose(state, level, seed, None if not own and level != "hard" else self.nodes)

        while session.advance(decide):
            pass


def _spare_food(year: Year) -> float:
    """What the store holds beyond its share of the winter's need, so far into the year."""
    return year.store - year.winter_need * min((year.number + 1) / _GATHERING_OUTINGS, 1)


class _Runner:
    """Heads for food while the search finds that safe enough, and then for home, saving uses."""

    def __init__(self, bot: YearBot, start: PursuitState, daring: Daring | None) -> None:
        self._bot, (self._least, self._greed) = bot, daring or (0.0, 0.0)
        setup, self._level = start.setup, SEARCH_LEVELS[bot.level]
        self._home = DistanceHome(setup)
        self._to_food = {cell: DistanceHome(setup, [cell]) for cell, _ in setup.food}
        self._patience = dict.fromkeys(setup.fugitives, _PATIENCE if daring else 0)

    def choose(self, state: PursuitState, random: Random) -> Action:
        who = state.queue[0]
        food = self._in_reach(state, who) if self._patience[who] > 0 else {}
        root = self._search(state, food)
        errors = {step: random.gauss(0, self._level.noise) for step in root.steps}

        def seen(step: Action, value: float) -> float:
            return logistic(logit(value) + errors[step])

        def gain(step: Action, food: dict[Cell, int]) -> float:
            after = state.advance(step)
            nearer = self._nearness(after, who, food) - self._nearness(state, who, food)
            return min(nearer, 9) - _USE * (state.uses[who] - after.uses[who])

        chances = dict(zip(root.steps, map(seen, root.steps, root.values), strict=True))
        pull = self._greed if food else _HASTE
        gains = {step: gain(step, food) for step in root.steps}

        def worth(step: Action) -> float:
            is_rash = bool(food) and chances[step] < self._least
            return chances[step] + (-1 if is_rash else pull * gains[step])

        # The search has looked hard only at the safest step, so a tempting one gets its own look.
        # A level that does not search takes no second look either.
        looked = {*root.steps} if self._level.most_nodes == 1 else {root.steps[root.expected()]}
        while (best := max(root.steps, key=worth)) not in looked:
            looked.add(best)
            if not (after := state.advance(best)).outcome:
                chances[best] = seen(best, self._search(after, food).value)
        is_stuck = gains[best] <= 0 or chances[best] < self._least
        if food and self._least and state.stage is not MOVED and is_stuck:
            self._patience[who] -= 1
        return best

    def _search(self, state: PursuitState, food: dict[Cell, int]) -> Node:
        """On a small budget the expert's tables cover only the way home, and fear all else."""
        level, budget = self._level, Budget(nodes=self._bot.nodes)
        return think(state, budget, level.expert and not food, level.most_nodes).root

    def _in_reach(self, state: PursuitState, who: int) -> dict[Cell, int]:
        """The food that there is still time to fetch."""
        points = (state.setup.rounds - state.round - 1) * state.animal(who).allowance * 0.8
        return {
            cell: worth
            for cell, worth in food_left(state).items()
            if self._to_food[cell][state.pose(who)] + self._home.from_cell(cell) <= points
        }

    def _nearness(self, state: PursuitState, who: int, food: dict[Cell, int]) -> float:
        """It rises by one for each point nearer to that food, or with none to home."""
        pose, left = state.poses[who], food.keys() & food_left(state).keys()
        if not food:
            return 0 if pose is None else -self._home[pose]
        if pose is None:
            return -NO_WAY
        moves = state.abilities[who].plain[pose].moves
        way = min((self._way(pose, move, cell) for move in moves for cell in left), default=0)
        return -way - _FIND * len(left)

    def _way(self, pose: Pose, move: Move, food: Cell) -> float:
        """What is left after one more move. Looking no farther, a bot would run past its food."""
        trail = trail_of(pose, move.letters)
        return -_FIND / 10 if food in map(cell_of, trail) else self._to_food[food][trail[-1]]
