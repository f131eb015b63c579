"""Every roll of a sprint: its dice, the number to meet, and that number in its parts."""

from dataclasses import dataclass

from hexchase.core.dice import Check, Faces, plus
from hexchase.core.sides import PURSUERS, Side
from hexchase.core.sums import Sum, Term
from hexchase.core.text import number_text
from hexchase.sprint.position import (
    Attack,
    Climb,
    ConstitutionCheck,
    Initiative,
    Position,
    Reveal,
    RunningBonus,
    StrengthCheck,
)
from hexchase.sprint.setup import Corner, Runner, Setup, Wall
from hexchase.sprint.stamina import PENALTY, Condition, Stamina

PERCENT_A_POINT = 5
INITIATIVE_DIE = 10


@dataclass(frozen=True, slots=True)
class AtMost:
    highest: int

    def __call__(self, faces: Faces) -> bool:
        return faces[0] <= self.highest


@dataclass(frozen=True, slots=True)
class ToHit:
    """A natural 20 always hits, and a natural 1 always misses."""

    lowest: int

    def __call__(self, faces: Faces) -> bool:
        return faces[0] >= min(max(self.lowest, 2), 20)


@dataclass(frozen=True, slots=True)
class Margin:
    """One more than the check passes by, so that a pass by 0 is still a true result."""

    score: int

    def __call__(self, faces: Faces) -> int:
        return max(self.score - faces[0] + 1, 0)

    def burst(self, faces: Faces) -> tuple[bool, int]:
        """Whether the check passes, and the feet that it wins."""
        result = self(faces)
        return result > 0, max(result - 1, 0)


def _tiredness(condition: Condition, times: int = -1) -> Term:
    return Term(PENALTY[condition] * times, condition)


def strength_score(runner: Runner, condition: Condition) -> Sum:
    return Sum.of(Term(runner.strength), _tiredness(condition))


def constitution_score(runner: Runner, stamina: Stamina) -> Sum:
    cumulative = Term(-stamina.checks, "cumulative")
    return Sum.of(Term(runner.constitution), _tiredness(stamina.condition), cumulative)


def climbing_score(setup: Setup, position: Position, climb: Climb) -> Sum:
    wall, percentage = position.openings(setup)[climb.opening], setup.runners[climb.runner].climb
    assert isinstance(wall, Wall)
    if percentage is None:
        percentage = wall.climb if climb.runner < position.party else wall.follow
    condition = position.runners[climb.runner].condition
    return Sum.of(Term(percentage), _tiredness(condition, -PERCENT_A_POINT))


def initiative_score(setup: Setup, position: Position, runner: int, face: int) -> Sum:
    """Low wins, so tiredness adds to it."""
    modifier = Term(setup.runners[runner].initiative, "modifier")
    return Sum.of(Term(face), modifier, _tiredness(position.runners[runner].condition, 1))


def attack_score(position: Position, runner: int, face: int) -> Sum:
    return Sum.of(Term(face), _tiredness(position.runners[runner].condition))


def attack_target(setup: Setup, attack: Attack) -> Sum:
    armor_class = setup.runners[attack.fleeing.runner].armor_class
    return Sum.of(Term(setup.runners[attack.runner].thac0, "THAC0"), Term(-armor_class, "for AC"))


def damage_done(runner: Runner, faces: Faces) -> int:
    """A hit always does 1."""
    return max(sum(faces) + runner.damage.plus, 1)


def strength_check(runner: Runner, condition: Condition, side: Side | None = None) -> Check:
    score = strength_score(runner, condition).total
    return Check(f"Strength check for {runner.name}, {score} or less", (20,), Margin(score), side)


def running_bonus(runner: Runner) -> Check:
    return Check(f"Running bonus for {runner.name}", (4,), sum)


def constitution_check(runner: Runner, stamina: Stamina, side: Side | None = None) -> Check:
    score = constitution_score(runner, stamina).total
    purpose = f"Constitution check for {runner.name}, {score} or less"
    return Check(purpose, (20,), AtMost(score), side)


Rolling = StrengthCheck | RunningBonus | ConstitutionCheck | Initiative | Reveal | Climb | Attack


def check_for(setup: Setup, position: Position, phase: Rolling) -> Check:
    runner, side = setup.runners[phase.runner], position.side_of(phase.runner)
    match phase:
        case StrengthCheck():
            return strength_check(runner, position.runners[phase.runner].condition, side)
        case RunningBonus():
            return running_bonus(runner)
        case ConstitutionCheck():
            return constitution_check(runner, position.runners[phase.runner].stamina, side)
        case Initiative():
            return _initiative_check(setup, position, phase)
        case Reveal():
            corner = position.openings(setup)[phase.opening]
            assert isinstance(corner, Corner)
            return Check(f"The way that {runner.name} took, of {corner.ways}", (corner.ways,), sum)
        case Climb():
            score = climbing_score(setup, position, phase).total
            purpose = f"Climb Walls for {runner.name}, {number_text(score)} or less"
            return Check(purpose, (100,), AtMost(score), side)
        case Attack():
            return _attack_check(setup, position, phase)


def _initiative_check(setup: Setup, position: Position, phase: Initiative) -> Check:
    added = initiative_score(setup, position, phase.runner, 0).total
    purpose, dice = f"Initiative for {setup.runners[phase.runner].name}", (INITIATIVE_DIE,)
    if phase.runner < position.party:
        return Check(f"{purpose}, low wins", dice, sum, totals=plus(added))
    purpose += f", to get under {number_text(phase.mark)}"
    return Check(purpose, dice, AtMost(phase.mark - 1 - added), PURSUERS, totals=plus(added))


def _attack_check(setup: Setup, position: Position, phase: Attack) -> Check:
    runner = setup.runners[phase.runner]
    if phase.hit:
        damage, purpose = runner.damage, f"Damage for {runner.name}: {runner.damage}"
        return Check(purpose, damage.dice, sum, totals=plus(damage.plus))
    added, target = attack_score(position, phase.runner, 0).total, attack_target(setup, phase).total
    purpose = f"Opportunity attack for {runner.name}, to reach {number_text(target)}"
    return Check(purpose, (20,), ToHit(target - added), PURSUERS, totals=plus(added))
