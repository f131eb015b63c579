"""Bots that play a whole year, to measure its balance."""

from dataclasses import replace
from random import Random
from typing import Literal, NamedTuple

from hexchase.ai.bots import SEARCH_LEVELS, choose
from hexchase.ai.pursuit.distance_home import NO_WAY, DistanceHome
from hexchase.ai.system_ai import logistic, logit
from hexchase.ai.thinking import Budget, think
from hexchase.core.actions import Action
from hexchase.core.sides import FUGITIVES
from hexchase.game.game import Game
from hexchase.game.players import Player, Seat
from hexchase.game.session import Session
from hexchase.pursuit.actions import END
from hexchase.pursuit.board import Board, Terrain
from hexchase.pursuit.food import food_left
from hexchase.pursuit.grid import Cell, column_row
from hexchase.pursuit.setup import Setup
from hexchase.pursuit.state import PursuitState
from hexchase.solo.campaign import market, rules
from hexchase.solo.campaign.data import FOUNDERS
from hexchase.solo.campaign.homecoming import come_home
from hexchase.solo.campaign.outings import chase_for, on_offer, outing_of
from hexchase.solo.campaign.year import Ware, Year

Appetite = Literal["never", "careful", "everything"]
Liking = Literal["recruit", "training", "tactic"]

_LEAST_CHANCE = {True: 0.95, False: 0.85}
"""Of getting home, for a careful bot to go on foraging: by whether the store is on course."""
_GREED = 0.08
"""The chance of getting home that a greedy bot gives up to come a point nearer to food."""
_USE = 1.5
"""The points of allowance that a use must gain."""
_FIND = 25
_GATHERING_OUTINGS = 9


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
            index = offers[0] if year.is_last_chase else random.choice(offers)
            game = rules.set_out(year, chase_for(outing_of(year, index), party))
            least = None if year.is_last_chase else _LEAST_CHANCE[_spare_food(year) > 0]
            self.run(game, least)
            come_home(year, game)
        return year

    def _ware(self, year: Year, random: Random) -> Ware | None:
        """It spends food only while the store is on course for the winter."""
        spare = _spare_food(year)
        wanted = [
            ware
            for ware in year.market
            if not market.objection(year, ware)
            and (self.liking is None or getattr(ware, self.liking))
            and (not ware.price.food or ware.price.food <= spare or len(year.living) == 1)
            and not (ware.recruit and len(year.living) > FOUNDERS)
        ]
        return random.choice(wanted) if wanted else None

    def run(self, game: Game, least_chance: float | None = None) -> None:
        """Play a chase out. A careful bot forages while it keeps that chance of getting home."""
        session = Session(game)
        session.set_player(Seat(FUGITIVES), Player(self.level))
        assert isinstance(game.start, PursuitState)
        least = {"never": None, "careful": least_chance, "everything": 0.0}[self.appetite]
        forager = None if least is None else _Forager(self, game.start, least)

        def decide(state: object, level: str, seed: int) -> Action:
            assert isinstance(state, PursuitState)
            if state.to_act is not FUGITIVES:
                return choose(state, level, seed, self.nodes)
            choice = forager and forager.choose(state, Random(seed))
            return choice or choose(state, level, seed, self.nodes)

        while session.advance(decide):
            pass


def _spare_food(year: Year) -> float:
    """What the store holds beyond its share of the winter's need, so far into the year."""
    return year.store - year.winter_need * min((year.number + 1) / _GATHERING_OUTINGS, 1)


def _leading_to(setup: Setup, goal: Cell) -> Setup:
    """With that hex for its only refuge, and no way through the burrow."""
    rows = [row.replace(Terrain.REFUGE, Terrain.WATER) for row in setup.board.rows]
    column, row = column_row(goal)
    rows[row] = rows[row][:column] + Terrain.REFUGE + rows[row][column + 1 :]
    return replace(setup, board=Board(tuple(rows)))


class _Forager:
    """Heads for food by the steps that the search finds safe enough."""

    def __init__(self, bot: YearBot, start: PursuitState, least_chance: float) -> None:
        self._bot, self._least = bot, least_chance
        setup = start.setup
        self._home = DistanceHome(setup)
        self._to_food = {cell: DistanceHome(_leading_to(setup, cell)) for cell, _ in setup.food}

    def choose(self, state: PursuitState, random: Random) -> Action | None:
        """None if it is time to run for home."""
        who, level = state.actor, SEARCH_LEVELS[self._bot.level]
        if who is None or state.interrupts or not (food := self._in_reach(state, who)):
            return None
        root = think(state, Budget(nodes=self._bot.nodes), level.expert, level.most_nodes).root
        scores = {}
        for step, value in zip(root.steps, root.values, strict=True):
            chance = logistic(logit(value) + random.gauss(0, level.noise))
            after = state.advance(step)
            gain = self._nearness(after, who, food) - self._nearness(state, who, food)
            gain -= _USE * (state.uses[who] - after.uses[who])
            is_progress = gain > 0 or step == END
            if not self._least or (chance >= self._least and is_progress):
                scores[step] = chance + _GREED * gain
        return max(scores, key=scores.__getitem__, default=None)

    def _in_reach(self, state: PursuitState, who: int) -> dict[Cell, int]:
        """The food that there is still time to fetch."""
        points = (state.setup.rounds - state.round - 1) * state.animal(who).allowance * 0.8
        return {
            cell: worth
            for cell, worth in food_left(state).items()
            if self._to_food[cell][state.pose(who)] + self._home.from_cell(cell) <= points
        }

    def _nearness(self, state: PursuitState, who: int, food: dict[Cell, int]) -> float:
        """It rises by one for each point of allowance nearer to food, and leaps at each find."""
        pose, left = state.poses[who], food.keys() & food_left(state).keys()
        way = NO_WAY if pose is None else min((self._to_food[c][pose] for c in left), default=0)
        return -way - _FIND * len(left)
