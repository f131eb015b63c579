"""Bots that play a whole year, to measure its balance."""

from dataclasses import replace
from random import Random
from typing import Literal, NamedTuple

from hexchase.ai.bots import SEARCH_LEVELS, choose
from hexchase.ai.pursuit.distance_home import DistanceHome
from hexchase.ai.system_ai import logistic, logit
from hexchase.ai.thinking import Budget, think
from hexchase.core.actions import Action
from hexchase.core.sides import FUGITIVES
from hexchase.game.game import Game
from hexchase.game.players import Player, Seat
from hexchase.game.session import Session
from hexchase.pursuit.board import Board, Terrain
from hexchase.pursuit.food import carried, food_left
from hexchase.pursuit.grid import Cell, column_row
from hexchase.pursuit.position import Status
from hexchase.pursuit.setup import Setup
from hexchase.pursuit.state import PursuitState
from hexchase.solo.campaign import market, rules
from hexchase.solo.campaign.data import FOUNDERS
from hexchase.solo.campaign.homecoming import come_home
from hexchase.solo.campaign.outings import chase_for, on_offer, outing_of
from hexchase.solo.campaign.year import Ware, Year

Appetite = Literal["never", "careful", "everything"]
Liking = Literal["recruit", "training", "tactic"]

_LIFE = 25
"""What a careful bot would give in food to keep an animal."""
_FOOD_A_POINT = 0.15
"""What it reckons each point of allowance spent out of its way to cost."""
_GREED = 0.08
"""The chance of getting home that a greedy one gives up to come a point nearer to food."""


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
            self.run(game, wants_food=not year.is_last_chase)
            come_home(year, game)
        return year

    def _ware(self, year: Year, random: Random) -> Ware | None:
        """It spends food only while the store is on course for the winter."""
        spare = year.store - year.winter_need * min(year.number / 9, 1)
        wanted = [
            ware
            for ware in year.market
            if not market.objection(year, ware)
            and (self.liking is None or getattr(ware, self.liking))
            and (not ware.price.food or ware.price.food <= spare or len(year.living) == 1)
            and not (ware.recruit and len(year.living) > FOUNDERS)
        ]
        return random.choice(wanted) if wanted else None

    def run(self, game: Game, wants_food: bool = True) -> None:
        """Play a chase out."""
        session = Session(game)
        session.set_player(Seat(FUGITIVES), Player(self.level))
        assert isinstance(game.start, PursuitState)
        forager = _Forager(self, game.start)
        forages = self.appetite == "everything" or (self.appetite == "careful" and wants_food)

        def decide(state: object, level: str, seed: int) -> Action:
            assert isinstance(state, PursuitState)
            if state.to_act is not FUGITIVES:
                return choose(state, level, seed, self.nodes)
            choice = forager.choose(state, Random(seed)) if forages else None
            return choice or choose(state, level, seed, self.nodes)

        while session.advance(decide):
            pass


def _leading_to(setup: Setup, goal: Cell) -> Setup:
    """With that hex for its only refuge, and no way through the burrow."""
    rows = [row.replace(Terrain.REFUGE, Terrain.WATER) for row in setup.board.rows]
    column, row = column_row(goal)
    rows[row] = rows[row][:column] + Terrain.REFUGE + rows[row][column + 1 :]
    return replace(setup, board=Board(tuple(rows)))


class _Forager:
    """Weighs the search's chance of getting home after each step against the food within reach."""

    def __init__(self, bot: YearBot, start: PursuitState) -> None:
        self.bot, self.level = bot, SEARCH_LEVELS[bot.level]
        setup = start.setup
        self.home = DistanceHome(setup)
        self.to_food = {cell: DistanceHome(_leading_to(setup, cell)) for cell, _ in setup.food}

    def choose(self, state: PursuitState, random: Random) -> Action | None:
        """None if there is nothing to forage for."""
        who, level = state.actor, self.level
        if who is None or state.interrupts or not (food := self._in_reach(state, who)):
            return None
        root = think(state, Budget(nodes=self.bot.nodes), level.expert, level.most_nodes).root
        weigh = self._greedy if self.bot.appetite == "everything" else self._careful

        def score(step: int) -> float:
            chance = logistic(logit(root.values[step]) + random.gauss(0, level.noise))
            after = state.advance(root.steps[step])
            thrift = 0.001 * after.uses[who]
            return weigh(after, who, chance, food) + thrift

        return root.steps[max(range(len(root.steps)), key=score)]

    def _in_reach(self, state: PursuitState, who: int) -> dict[Cell, int]:
        """The food that there is still time to fetch."""
        points = (state.setup.rounds - state.round - 1) * state.animal(who).allowance * 0.8
        return {
            cell: worth
            for cell, worth in food_left(state).items()
            if self.to_food[cell][state.pose(who)] + self.home.from_cell(cell) <= points
        }

    def _careful(
        self, after: PursuitState, who: int, chance: float, food: dict[Cell, int]
    ) -> float:
        worth: float = carried(after, who)
        if (pose := after.poses[who]) is not None:
            ways = [-_FOOD_A_POINT * self.home[pose]]
            for cell in food.keys() & food_left(after).keys():
                way = self.to_food[cell][pose] + self.home.from_cell(cell)
                ways.append(0.9 * food[cell] - _FOOD_A_POINT * way)
            worth += max(ways)
        return chance * _LIFE + worth

    def _greedy(self, after: PursuitState, who: int, chance: float, food: dict[Cell, int]) -> float:
        left = food.keys() & food_left(after).keys()
        if after.status[who] is not Status.RUNNING:
            return -9 * len(left)
        pose = after.pose(who)
        way = min((self.to_food[cell][pose] for cell in left), default=0)
        return chance - _GREED * way - 2 * len(left)
