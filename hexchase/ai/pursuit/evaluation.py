"""The fugitives' chance in any position of a pursuit, put together from its duels."""

from collections.abc import Mapping

from hexchase.ai.pursuit.distance_home import DistanceHome
from hexchase.ai.pursuit.features import Pair, Standing, table_features
from hexchase.ai.pursuit.network import network
from hexchase.ai.pursuit.tables import Duel
from hexchase.ai.system_ai import logistic, logit
from hexchase.core.dice import Check
from hexchase.core.sides import FUGITIVES
from hexchase.pursuit.actions import END
from hexchase.pursuit.checks import Exceeds, rating
from hexchase.pursuit.conditions import NO_TACTICS, NO_TURN
from hexchase.pursuit.position import MOVED, Status
from hexchase.pursuit.setup import Goal, Setup
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics import last_ditch

MOST_REMEMBERED = 100_000
DEEPEST_INTERRUPT = 4

# How much a pursuer's duel with a fugitive counts, by whom it is after.
AFTER_SWITCHING = 0.8
UNABLE_TO_SWITCH = 0.45
SECOND_CHOICE = 0.2
NEXT_ON_THE_LIST = 0.7
HASTE = 0.02
"""Log-odds for each point of effort still between a fugitive and home. No one dawdles."""


class Evaluation:
    def __init__(
        self, setup: Setup, homing: DistanceHome, duels: Mapping[tuple[int, int], Duel]
    ) -> None:
        self.setup = setup
        self.homing = homing
        self.duels = duels
        self.pairs = {
            (fugitive, pursuer): Pair(setup, homing, fugitive, pursuer)
            for fugitive in setup.fugitives
            for pursuer in setup.pursuers
        }
        self.haste = HASTE if setup.goal is Goal.ESCAPE else 0.0
        self._ditch_odds = [_last_ditch_odds(setup, who) for who in setup.fugitives]
        self._only_by_last_ditch = setup.goal is Goal.ESCAPE and not setup.board.refuges
        self._remembered: dict[tuple[object, ...], float] = {}

    def __call__(self, state: PursuitState, depth: int = DEEPEST_INTERRUPT) -> float:
        """Rolls, Reactions and tactics after the move are played out; the rest is estimated."""
        if state.outcome:
            return state.outcome.score
        if state.interrupts:
            return self._settled(state, depth)
        if state.stage is not MOVED:
            return self.estimate(state)
        values = []
        for action in state.legal_actions():
            after = state.advance(action)
            if action is END or not after.interrupts or after.stage is not MOVED:
                ended = after.advance(END) if after.stage is MOVED else after
                values.append(self(ended, depth))
        return max(values) if state.to_act is FUGITIVES else min(values)

    def _settled(self, state: PursuitState, depth: int) -> float:
        if check := state.check:
            outcomes = [(state.advance(roll), float(chance)) for roll, chance in check.results()]
            outcomes = [(after, chance) for after, chance in outcomes if after != state]
            if depth <= 0:
                outcomes = [max(outcomes, key=lambda outcome: outcome[1])]
            depth -= max(len(outcomes) // 2, 1)
            total = sum(chance * self(after, depth) for after, chance in outcomes)
            return total / sum(chance for _, chance in outcomes)
        options = state.legal_actions() if depth > 0 else state.legal_actions()[:1]
        values = [self(state.advance(action), depth - len(options) // 2) for action in options]
        return max(values) if state.to_act is FUGITIVES else min(values)

    def estimate(self, state: PursuitState) -> float:
        if len(self.pairs) == 1:
            return self._survival(standing_of(state, 0, 1))
        running = state.running()
        needed = self.setup.catches - state.status.count(Status.CAUGHT)
        spare_hands = needed <= len(self.setup.pursuers)
        safety = dict.fromkeys(running, 1.0)
        for pursuer in self.setup.pursuers:
            prey = state.targets[pursuer]
            prey = state.lost[pursuer] if prey is None else prey
            otherwise = AFTER_SWITCHING if state.uses[pursuer] else UNABLE_TO_SWITCH
            risks = [
                (1 - self._survival(standing_of(state, who, pursuer)))
                * (1 if who == prey else otherwise)
                for who in running
            ]
            worst = risks.index(max(risks))
            for nth, who in enumerate(running):
                attention = (
                    1 if nth == worst else SECOND_CHOICE if spare_hands else NEXT_ON_THE_LIST
                )
                safety[who] *= 1 - risks[nth] * attention
        # The chance of each number of catches short of what the pursuers need.
        catches = [1.0] + [0.0] * (needed - 1)
        for safe in safety.values():
            catches = [
                now * safe + fewer * (1 - safe)
                for now, fewer in zip(catches, [0.0, *catches], strict=False)
            ]
        delay = sum(min(self.homing[state.pose(who)], 200) for who in running) / len(
            self.setup.fugitives
        )
        return logistic(logit(sum(catches)) + self.haste * (10 - delay))

    def _survival(self, standing: Standing) -> float:
        chance = self._remembered.get(standing)
        if chance is None:
            if len(self._remembered) > MOST_REMEMBERED:
                self._remembered.clear()
            chance = logistic(self.log_odds(standing))
            if self._only_by_last_ditch:
                chance *= self._ditch_odds[standing.fugitive]
            floor = self._last_resort(standing)
            chance = self._remembered[standing] = (
                max(chance, floor + chance / 20) if floor else chance
            )
        return chance

    def log_odds(self, standing: Standing) -> float:
        pair = standing[:2]
        features = self.pairs[pair].features(standing)
        if pair in self.duels and (known := table_features(self.duels[pair], standing)):
            return network("tabled")(features + known)
        return network("plain")(features)

    def _last_resort(self, standing: Standing) -> float:
        """The odds of a Last Ditch, if the fugitive is to move and can get to one."""
        who, _, pose, _, uses, _, conditions, _, pursuer_next, _, _ = standing
        if pursuer_next or not (uses and self.setup.ditches) or conditions & (NO_TACTICS | NO_TURN):
            return 0.0
        reach = self.pairs[standing[:2]].runner.reach(conditions)
        return self._ditch_odds[who] if reach.lands_in(pose, self.setup.ditches) else 0.0


def standing_of(state: PursuitState, fugitive: int, pursuer: int) -> Standing:
    """The duel at the opening of a turn."""
    queue, poses, uses, conditions = state.queue, state.poses, state.uses, state.conditions
    to_move = fugitive in queue
    # A shaping tactic has been paid for but has not yet done anything.
    refund = queue[0] if state.shaping else None
    return tuple.__new__(
        Standing,
        (
            fugitive,
            pursuer,
            poses[fugitive],
            poses[pursuer],
            uses[fugitive] + (refund == fugitive),
            uses[pursuer] + (refund == pursuer),
            conditions[fugitive],
            conditions[pursuer],
            not to_move and pursuer in queue,
            state.lost[pursuer] == fugitive or (pursuer, fugitive) in state.misjudged,
            state.setup.rounds - state.round + to_move,
        ),
    )


def _last_ditch_odds(setup: Setup, who: int) -> float:
    judges = [
        Exceeds(last_ditch.NUMBER, rating(setup.animals[who], name)) for name in last_ditch.RATINGS
    ]
    return (
        float(sum(Check("", judge.dice, judge).chance() for judge in judges) / len(judges)) * 0.95
    )
