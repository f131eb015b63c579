"""What each roll does."""

from hexchase.core.amounts import Amount
from hexchase.core.dice import Faces
from hexchase.core.sums import Sum, Term
from hexchase.core.text import counted
from hexchase.overland import health
from hexchase.overland.checks import advantage_of, check_of, damage_of, skill_check_in_hand
from hexchase.overland.orders import Topic
from hexchase.overland.position import Task, TaskKind
from hexchase.overland.working_position import WorkingPosition

_HURTS = {
    TaskKind.ENDURE: TaskKind.STRAIN,
    TaskKind.WEATHER: TaskKind.SUFFER,
    TaskKind.SWIM: TaskKind.SINK,
}


def take_roll(chase: WorkingPosition, faces: Faces) -> None:
    setup, before = chase.setup, chase.now
    task, check = before.agenda[0], check_of(setup, before)
    member = setup.members[task.who]

    def emit(text: str) -> None:
        if chase.log is not None:
            chase.emit_event(check.event(faces, f"{member.name} {text}", member.name), member.side)

    chase.change(agenda=before.agenda[1:])
    if skill := skill_check_in_hand(setup, before):
        result = _take_result(chase, task, check.judge(faces))
        emit(f"{skill.aim}. {skill.text(faces[0])}. {result}".strip())
    elif task.deed is TaskKind.HEAL:
        who, by = (
            health.patient_of(setup, before, chase.orders, task.who),
            _rolled(member.heals, faces),
        )
        emit(f"heals {setup.members[who].name} by {by}.")
        chase.set_body(who, health.healed(setup.members[who], before.bodies[who], max(0, by.total)))
    else:
        cause, amount = damage_of(setup, before.tally.tile, task.deed)
        damage = _rolled(amount, faces)
        kind = "damage" if task.deed is TaskKind.WOUND else "nonlethal"
        emit(f"takes {damage} {kind} from {cause}.")
        _hurt(chase, task, max(0, damage.total))


def _rolled(amount: Amount, faces: Faces) -> Sum:
    return Sum(map(Term, (*faces, amount.plus)))


def _hurt(chase: WorkingPosition, task: Task, damage: int) -> None:
    body = chase.now.bodies[task.who]
    if task.deed is TaskKind.WOUND:
        chase.change_body(task.who, hit_points=max(0, body.hit_points - damage))
    elif task.deed is TaskKind.SINK:
        chase.set_body(task.who, health.bruised(body, damage))
    else:
        chase.set_body(task.who, health.tired(body, damage, task.deed is TaskKind.STRAIN))


def _take_result(chase: WorkingPosition, task: Task, passed: object) -> str:
    """Apply a check's result, and say what came of it."""
    tally, group, who = chase.now.tally, chase.group, task.who
    if task.deed is TaskKind.WEATHER:
        chase.change_body(who, exposures=chase.now.bodies[who].exposures + 1)
    match task.deed:
        case TaskKind.AID if passed:
            chase.change_tally(aids=tally.aids + 1)
            return "That gives +2."
        case TaskKind.TRACK if not passed:
            chase.change(agenda=(Task(TaskKind.WIND_DOWN),))
            return "No progress this hour."
        case TaskKind.ADVANTAGE:
            return _take_advantage(chase, who, passed)
        case TaskKind.CRAFT if passed:
            chase.change_group(tools=min(group.tools + 1, len(group.members)))
            return f"Tools are ready for {chase.group.tools} of {len(group.members)}."
        case TaskKind.ASK if passed:
            chase.change_group(informed=True)
            return "The next phase of travel needs no tracking."
        case TaskKind.NOTICE if passed:
            chase.do_next(Task(TaskKind.MOVE, left=task.left))
            return "It is seen in time."
        case TaskKind.NOTICE:
            traps = chase.setup.traps
            chase.change_group(delay=traps.delay)
            chase.do_next(*[Task(TaskKind.WOUND, who)] * bool(traps.damage))
            lost = f", and lose {counted(traps.delay, 'hour')}" * bool(traps.delay)
            return f"It is sprung: they stop here{lost}."
    if task.deed in _HURTS and not passed:
        chase.do_next(Task(_HURTS[task.deed], who))
    return ""


def _take_advantage(chase: WorkingPosition, who: int, passed: object) -> str:
    tally = chase.now.tally
    if passed:
        gain = advantage_of(chase.setup, chase.group, chase.orders.on(Topic.TASK, who)).gain
        chase.change_tally(gains=(*tally.gains, gain))
        return f"The group gains {gain}."
    name, blundered = chase.setup.members[who].name, passed is None
    chase.change_tally(stumbles=(*tally.stumbles, who), blunders=tally.blunders + blundered)
    return f"A blunder: {name} loses 1, and the group 1 more." if blundered else f"{name} loses 1."
