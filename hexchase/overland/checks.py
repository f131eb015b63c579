"""Every roll of an overland chase: who makes it, with what, and against what."""

from dataclasses import dataclass
from typing import NamedTuple

from hexchase.core.dice import Check, Faces
from hexchase.overland.orders import TRY, Orders, Topic
from hexchase.overland.position import Group, PhaseTotals, Position, Task, TaskKind
from hexchase.overland.setup import PHASES_A_DAY, Setup
from hexchase.overland.sums import Term, sum_text, total
from hexchase.overland.terrain import TOOLS, Advantage, Climate
from hexchase.overland.trail import tracking_dc

DIE = 20
AID_DC, AID_BONUS = 10, 2
FAST_TRACK = -5
BLUNDER = 5
FORCED_MARCH_DC, FORCED_MARCH_STEP = 10, 2
EXPOSURE_DC = 15
SWIM_DC = 20


@dataclass(frozen=True, slots=True)
class Against:
    """True on a face of `need` or more. Where `blunders` count, None is a failure by 5 or more."""

    need: int
    blunders: bool = False

    def __call__(self, faces: Faces) -> bool | None:
        if self.blunders and faces[0] <= self.need - BLUNDER:
            return None
        return faces[0] >= self.need


class SkillCheck(NamedTuple):
    aim: str
    skill: str
    bonus: list[Term]
    dc: list[Term]
    blunders: bool = False

    @property
    def need(self) -> int:
        return total(self.dc) - total(self.bonus)

    @property
    def chance(self) -> float:
        return chance_of(self.need)

    @property
    def terms(self) -> str:
        return f"{self.skill} {total(self.bonus):+} against DC {total(self.dc)}"

    def text(self, face: int) -> str:
        rolled, dc = face + total(self.bonus), total(self.dc)
        sums = f"{sum_text([Term(face), *self.bonus])} against DC {sum_text(self.dc)}"
        return f"{self.skill} {sums}: {rolled} {'meets' if rolled >= dc else 'misses'} {dc}"


def chance_of(need: int) -> float:
    return min(max(DIE + 1 - need, 0), DIE) / DIE


def advantage_of(setup: Setup, group: Group, task: str) -> Advantage:
    name = task.removeprefix(TRY)
    return next(each for each in setup.tiles[group.tile].advantages if each.name == name)


def advantage_trial(setup: Setup, position: Position, who: int, advantage: Advantage) -> SkillCheck:
    bonus = [Term(setup.members[who].bonus(advantage.skill))]
    dc = [Term(advantage.dc), Term(position.advantage_shift, "ruling")]
    return SkillCheck(
        f"tries {advantage.name}", advantage.skill, bonus, dc, advantage.name != TOOLS
    )


def tracking_trial(
    setup: Setup, position: Position, group: Group, orders: Orders, who: int, aids: int = 0
) -> SkillCheck:
    tactics = (setup.tactics[nth] for nth in orders.own_tactics())
    bonus = [
        Term(setup.members[who].bonus("Survival")),
        Term(AID_BONUS * aids, "aid"),
        Term(FAST_TRACK * orders.has(Topic.FAST_TRACK), "fast track"),
        *(Term(tactic.tracking, tactic.name) for tactic in tactics),
    ]
    return SkillCheck("tracks", "Survival", bonus, tracking_dc(setup, position, group))


def endurance_trial(setup: Setup, who: int, worked: int) -> SkillCheck:
    """For the phase that follows `worked` others in the day."""
    further = Term(FORCED_MARCH_STEP * (worked - PHASES_A_DAY), "for further hours")
    bonus = [Term(setup.members[who].constitution)]
    return SkillCheck(
        "endures the forced march", "Constitution", bonus, [Term(FORCED_MARCH_DC), further]
    )


def skill_trial(setup: Setup, who: int, aim: str, skill: str, dc: int) -> SkillCheck:
    return SkillCheck(aim, skill, [Term(setup.members[who].bonus(skill))], [Term(dc)])


def trial_of(
    setup: Setup, position: Position, group: Group, orders: Orders, tally: PhaseTotals, job: Task
) -> SkillCheck | None:
    who, tile = job.who, setup.tiles[tally.tile]
    match job.deed:
        case TaskKind.AID:
            return skill_trial(setup, who, "aids the tracker", "Survival", AID_DC)
        case TaskKind.TRACK:
            return tracking_trial(setup, position, group, orders, who, tally.aids)
        case TaskKind.ADVANTAGE | TaskKind.CRAFT:
            task = TOOLS if job.deed is TaskKind.CRAFT else orders.on(Topic.TASK, who)
            return advantage_trial(setup, position, who, advantage_of(setup, group, task))
        case TaskKind.ASK:
            return skill_trial(setup, who, "asks around", "Diplomacy", tile.informants_dc)
        case TaskKind.NOTICE:
            return skill_trial(setup, who, "comes upon a trap", "Perception", setup.traps.dc)
        case TaskKind.ENDURE:
            return endurance_trial(setup, who, group.worked - 1)
        case TaskKind.WEATHER:
            dc = [Term(EXPOSURE_DC), Term(position.bodies[who].exposures, "for earlier saves")]
            bonus = [Term(setup.members[who].fortitude)]
            return SkillCheck(f"bears the {tile.climate}", "Fortitude", bonus, dc)
        case TaskKind.SWIM:
            return skill_trial(setup, who, "swims", "Swim", SWIM_DC)
    return None


def trial_in_hand(setup: Setup, position: Position) -> SkillCheck | None:
    orders, job = Orders.of(position.given), position.agenda[0]
    return trial_of(setup, position, position.group, orders, position.tally, job)


def damage_of(
    setup: Setup, position: Position, deed: TaskKind
) -> tuple[str, tuple[int, ...]] | None:
    """The cause of the damage that a job rolls for, and its dice."""
    climate = setup.tiles[position.tally.tile].climate
    return {
        TaskKind.WOUND: ("the trap", setup.traps.damage),
        TaskKind.STRAIN: ("the forced march", (6,)),
        TaskKind.SUFFER: (f"the {climate}", (6,) if climate is Climate.COLD else (4,)),
        TaskKind.SINK: ("the water", (6,)),
    }.get(deed)


def check_of(setup: Setup, position: Position) -> Check | None:
    if position.outcome:
        return None
    job = position.agenda[0]
    name = setup.members[job.who].name
    if trial := trial_in_hand(setup, position):
        judge = Against(trial.need, trial.blunders)
        return Check(f"{name} {trial.aim}: {trial.terms}", (DIE,), judge, position.group.side)
    if damage := damage_of(setup, position, job.deed):
        return Check(f"Damage to {name} from {damage[0]}", damage[1], sum)
    return None
