"""What each roll does."""

from hexchase.core.dice import Faces
from hexchase.overland import bodies
from hexchase.overland.orders import Topic
from hexchase.overland.position import Deed, Job
from hexchase.overland.sums import counted
from hexchase.overland.trek import Trek
from hexchase.overland.trials import advantage_of, check_of, damage_of, trial_in_hand

_HURTS = {Deed.ENDURE: Deed.STRAIN, Deed.WEATHER: Deed.SUFFER, Deed.SWIM: Deed.SINK}


def take_roll(trek: Trek, faces: Faces) -> None:
    setup, before = trek.setup, trek.now
    job, check, trial = before.agenda[0], check_of(setup, before), trial_in_hand(setup, before)
    assert check is not None
    member = setup.members[job.who]
    trek.change(agenda=before.agenda[1:])
    if trial:
        result = _take_result(trek, job, check.judge(faces))
        text = f"{member.name} {trial.aim}. {trial.text(faces[0])}. {result}".strip()
        trek.record(check.event(faces, text, member.name), member.side)
    elif damage := damage_of(setup, before, job.deed):
        kind = "damage" if job.deed is Deed.WOUND else "nonlethal"
        text = f"{member.name} takes {' + '.join(map(str, faces))} {kind} from {damage[0]}."
        trek.record(check.event(faces, text, member.name), member.side)
        with bodies.watching(trek, job.who):
            (bodies.wound if job.deed is Deed.WOUND else bodies.bruise)(trek, job.who, sum(faces))
            if job.deed in (Deed.STRAIN, Deed.SUFFER):
                bodies.tire(trek, job.who, by_tactic=job.deed is Deed.STRAIN)


def _take_result(trek: Trek, job: Job, passed: object) -> str:
    """Apply a check's result, and say what came of it."""
    tally, group, who = trek.now.tally, trek.group, job.who
    if job.deed is Deed.WEATHER:
        trek.change_body(who, exposures=trek.now.bodies[who].exposures + 1)
    match job.deed:
        case Deed.AID if passed:
            trek.change_tally(aids=tally.aids + 1)
            return "That gives +2."
        case Deed.TRACK if not passed:
            trek.change(agenda=(Job(Deed.WIND_DOWN),))
            return "No progress this hour."
        case Deed.ADVANTAGE:
            return _take_advantage(trek, who, passed)
        case Deed.CRAFT if passed:
            trek.change_group(tools=min(group.tools + 1, len(group.members)))
            return f"Tools are ready for {trek.group.tools} of {len(group.members)}."
        case Deed.ASK if passed:
            trek.change_group(informed=True)
            return "The next phase of travel needs no tracking."
        case Deed.NOTICE if passed:
            trek.do_next(Job(Deed.MOVE, left=job.left))
            return "It is seen in time."
        case Deed.NOTICE:
            traps = trek.setup.traps
            trek.change_group(delay=traps.delay)
            trek.do_next(*[Job(Deed.WOUND, who)] * bool(traps.damage))
            return f"It is sprung: they stop here, and lose {counted(traps.delay, 'hour')}."
    if job.deed in _HURTS and not passed:
        trek.do_next(Job(_HURTS[job.deed], who))
    return ""


def _take_advantage(trek: Trek, who: int, passed: object) -> str:
    tally = trek.now.tally
    if passed:
        gain = advantage_of(trek.setup, trek.group, trek.orders.on(Topic.TASK, who)).gain
        trek.change_tally(gains=(*tally.gains, gain))
        return f"The group gains {gain}."
    if passed is None:
        trek.change_tally(blunders=tally.blunders + 1)
        return "A blunder: the group loses 1."
    trek.change_tally(stumbles=(*tally.stumbles, who))
    return f"{trek.setup.members[who].name} loses 1."
