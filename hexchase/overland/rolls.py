"""What each roll does."""

from hexchase.core.dice import Faces
from hexchase.overland import health
from hexchase.overland.checks import advantage_of, check_of, damage_of, skill_check_in_hand
from hexchase.overland.orders import Topic
from hexchase.overland.position import Task, TaskKind
from hexchase.overland.sums import counted
from hexchase.overland.working_position import WorkingPosition

_HURTS = {
    TaskKind.ENDURE: TaskKind.STRAIN,
    TaskKind.WEATHER: TaskKind.SUFFER,
    TaskKind.SWIM: TaskKind.SINK,
}


def take_roll(chase: WorkingPosition, faces: Faces) -> None:
    setup, before = chase.setup, chase.now
    task, check, skill = (
        before.agenda[0],
        check_of(setup, before),
        skill_check_in_hand(setup, before),
    )
    assert check is not None
    member = setup.members[task.who]
    chase.change(agenda=before.agenda[1:])
    if skill:
        result = _take_result(chase, task, check.judge(faces))
        text = f"{member.name} {skill.aim}. {skill.text(faces[0])}. {result}".strip()
        chase.emit_event(check.event(faces, text, member.name), member.side)
    elif damage := damage_of(setup, before, task.deed):
        kind = "damage" if task.deed is TaskKind.WOUND else "nonlethal"
        text = f"{member.name} takes {' + '.join(map(str, faces))} {kind} from {damage[0]}."
        chase.emit_event(check.event(faces, text, member.name), member.side)
        with health.watching(chase, task.who):
            (health.wound if task.deed is TaskKind.WOUND else health.bruise)(
                chase, task.who, sum(faces)
            )
            if task.deed in (TaskKind.STRAIN, TaskKind.SUFFER):
                health.tire(chase, task.who, by_tactic=task.deed is TaskKind.STRAIN)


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
            return f"It is sprung: they stop here, and lose {counted(traps.delay, 'hour')}."
    if task.deed in _HURTS and not passed:
        chase.do_next(Task(_HURTS[task.deed], who))
    return ""


def _take_advantage(chase: WorkingPosition, who: int, passed: object) -> str:
    tally = chase.now.tally
    if passed:
        gain = advantage_of(chase.setup, chase.group, chase.orders.on(Topic.TASK, who)).gain
        chase.change_tally(gains=(*tally.gains, gain))
        return f"The group gains {gain}."
    if passed is None:
        chase.change_tally(blunders=tally.blunders + 1)
        return "A blunder: the group loses 1."
    chase.change_tally(stumbles=(*tally.stumbles, who))
    return f"{chase.setup.members[who].name} loses 1."
