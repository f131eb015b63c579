"""Why an action cannot be played, in words that tell the player what is wrong."""

from hexchase.core.actions import fold
from hexchase.core.state import Offer
from hexchase.pursuit.conditions import Condition
from hexchase.pursuit.grid import hex_name
from hexchase.pursuit.movement import reach_now
from hexchase.pursuit.moves import MOVE_LETTERS, cost_of, hexsides_of, move_of
from hexchase.pursuit.position import MOVED, WorkingPosition
from hexchase.pursuit.tactics import TACTICS, tactics_of
from hexchase.pursuit.tactics.reaction import Reacting, Reaction
from hexchase.pursuit.tactics.tactic import Aimed, Tactic


def decider(chase: WorkingPosition) -> int | None:
    """The animal that chooses or rolls now, which need not be the one whose turn it is."""
    if chase.interrupts:
        return chase.interrupts[0].who
    return None if chase.outcome else chase.queue[0]


def offers(chase: WorkingPosition) -> list[Offer]:
    who = decider(chase)
    if who is None:
        return []
    return [_offer(chase, who, tactic) for tactic in chase.abilities[who].tactics]


def _offer(chase: WorkingPosition, who: int, tactic: Tactic) -> Offer:
    objection = tactic_objection(chase, who, tactic)
    if objection:
        return Offer(tactic.name, tactic.title, tactic.rule, (), objection)
    if chase.interrupts and isinstance(tactic, Reaction):
        plays = tactic.reaction_plays(chase, who)
    else:
        plays = tactic.plays(chase, who)
    return Offer(tactic.name, tactic.title, tactic.rule, plays, None)


def tactic_objection(chase: WorkingPosition, who: int, tactic: Tactic) -> str | None:
    if chase.interrupts:
        pending = chase.interrupts[0]
        if not isinstance(pending, Reacting):
            return f"something else comes first ({pending.prompt(chase)})"
        if not isinstance(tactic, Reaction):
            return "it is not a Reaction"
        return pending.objection(chase, tactic)
    if tactic in chase.played:
        return "it has already been played in this turn"
    if chase.shaping:
        return f"the move for {chase.shaping.title} comes next"
    can_pay, conditions = chase.uses[who] > 0 or chase.is_free(tactic), chase.conditions[who]
    objection = tactic.turn_objection(chase.stage, can_pay, conditions, chase.is_target(who))
    return objection or tactic.objection(chase, who)


def objection(chase: WorkingPosition, text: str) -> str | None:
    """Why a text that is no legal action is refused; None if it is not even recognised."""
    who = decider(chase)
    assert who is not None
    name, typed = chase.name(who), fold(text)
    for tactic in TACTICS.values():
        for verb in (tactic.name, tactic.name.replace("-", "")):
            if typed.startswith(verb):
                has_it = tactic in tactics_of(chase.animal(who))
                why = tactic_objection(chase, who, tactic) if has_it else f"it is for {tactic.gate}"
                why = why or _argument_objection(chase, who, tactic, typed.removeprefix(verb))
                return f"{name} cannot play {tactic.title}: {why}"
    if chase.interrupts:
        pending = chase.interrupts[0]
        return (
            f"{pending.prompt(chase)}; the choices are: {', '.join(pending.legal_actions(chase))}"
        )
    if typed == "end":
        return f"{name} must move before its turn can end; stay is a move for ground animals"
    if typed in ("pass", "seize") or typed.startswith("target"):
        return f"nobody is being asked for that: it is {name}'s turn"
    letters = "" if typed == "stay" else typed.upper()
    if MOVE_LETTERS.fullmatch(letters):
        return f"{name} cannot move {letters or 'stay'}: {_move_objection(chase, who, letters)}"
    return None


def _argument_objection(chase: WorkingPosition, who: int, tactic: Tactic, word: str) -> str:
    choices = "write " + " or ".join(_offer(chase, who, tactic).actions)
    if isinstance(tactic, Aimed) and any(fold(each.name) == word for each in chase.setup.animals):
        return f"that animal cannot be picked; {choices}"
    for play in tactic.every_play:
        if play.word == word:
            return tactic.variant_objection(chase, who, play) or choices
    return choices


def _move_objection(chase: WorkingPosition, who: int, letters: str) -> str:
    if chase.stage is MOVED:
        return "it has already moved; play a tactic, or end"
    if cost_of(letters) > chase.allowance(who):
        return f"that costs {cost_of(letters)} and its allowance is {chase.allowance(who)}"
    if hexsides_of(letters) and Condition.DIZZY in chase.conditions[who]:
        return "it is dizzy, and cannot turn"
    if hexsides_of(letters) > 1 and Condition.RATTLED in chase.conditions[who]:
        return "it is rattled, and may turn only one hexside"
    reach, move = reach_now(chase, who), move_of(letters)
    if move not in reach.shapes:
        if chase.shaping:
            return f"that is not a move that {chase.shaping.title} allows"
        if chase.animal(who).flies and letters.count("F") < 2:
            return "a raptor must fly at least two hexes"
        return "that is not one of its move shapes"
    if found := reach.objection(chase.pose(who), move):
        why, cell = found
        terrain = reach.terrain.get(cell)
        return why.format(hex=hex_name(cell), terrain=terrain.label) if terrain else why
    return "a fugitive never enters a hex that holds a ground pursuer"
