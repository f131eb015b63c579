"""What a game master may change in mid-pursuit.

Each effect changes a working copy, or raises ValueError with the reason why it makes no sense.
"""

from collections.abc import Callable, Iterator
from functools import partial

from hexchase.core.actions import IllegalActionError, fold
from hexchase.core.limits import MOST_ROUNDS
from hexchase.core.rulings import Adjustable, Allowed, Blank, Ruling, Typed, setting
from hexchase.core.sides import FUGITIVES, Side
from hexchase.pursuit import casting, rules
from hexchase.pursuit.animals import PROFESSIONS, Age
from hexchase.pursuit.board import Terrain
from hexchase.pursuit.conditions import LASTING, NO_TURN, Condition
from hexchase.pursuit.effects import (
    afflict,
    is_decided,
    leave,
    lose_track,
    relieve,
    take_target,
)
from hexchase.pursuit.grid import (
    FACINGS,
    Cell,
    cell_of,
    facing_name,
    facing_of,
    hex_name,
    named_cell,
    neighbours,
)
from hexchase.pursuit.position import MOVED, OPENING, Status, WorkingPosition, put
from hexchase.pursuit.validate import validate

NOBODY, NO_CONDITION = "nobody", "none"
_TERRAINS = {terrain.name.lower(): terrain for terrain in Terrain}
_AT_ANY_TIME = ("uses", "hp", "rounds")


def adjustables(chase: WorkingPosition) -> list[Adjustable]:
    setup, outcome = chase.setup, chase.outcome
    found = [each for who in setup.everyone for each in _for_animal(chase, who)]
    rounds = range(chase.round + bool(outcome and outcome.kind == "time"), MOST_ROUNDS + 1)
    if rounds and not is_decided(chase):
        found.append(setting("rounds", setup.rounds, rounds, _rounds, "The last round."))
    if not outcome:
        blanks = _hex(chase), Blank("terrain", tuple(_TERRAINS))
        found.append(Adjustable("set terrain", blanks, _terrain, "What is on a hex."))
        found += [_adding(chase, side) for side in Side]
    return found


def rule(chase: WorkingPosition, ruling: Ruling) -> None:
    if chase.log is not None:
        chase.log.append(ruling.event)
    if chase.interrupts and ruling.adjustable.title not in _AT_ANY_TIME:
        raise IllegalActionError(
            f"something else comes first ({chase.interrupts[0].prompt(chase)})"
        )
    try:
        ruling.carry_out(chase)
        if problem := validate(chase):
            raise ValueError(problem)
    except ValueError as error:
        raise IllegalActionError(str(error)) from None


def _for_animal(chase: WorkingPosition, who: int) -> Iterator[Adjustable]:
    animal, pose = chase.animal(who), chase.poses[who]

    def value(
        name: str, now: int | str, allowed: Allowed, effect: Callable[..., None], about: str
    ) -> Adjustable:
        return setting(name, now, allowed, partial(effect, who), about, animal.name)

    def deed(
        verb: str, blanks: tuple[Blank, ...], effect: Callable[..., None], about: str
    ) -> Adjustable:
        return Adjustable(f"{verb} {animal.name}", blanks, partial(effect, who), about, animal.name)

    if chase.status[who] is not Status.RUNNING:
        facing = Blank("facing", FACINGS, facing_name(animal.start or 0))
        yield deed("set at", (_hex(chase), facing), _bring_back, "Put it back on the board.")
    if pose is None or chase.outcome:
        return
    yield value("at", hex_name(pose), _hex(chase).allowed, _at, "Its hex.")
    yield value("facing", facing_name(pose), FACINGS, _facing, "The way that it faces.")
    yield value("uses", chase.uses[who], range(animal.full_uses + 1), _uses, "Tactic uses left.")
    yield value("hp", chase.hp[who], range(1, animal.hp + 1), _hp, "Hit points left.")
    if animal.side is FUGITIVES:
        fates = Status.ESCAPED, Status.CAUGHT
        yield value("status", chase.status[who], fates, _status, "Take it off the board.")
    else:
        target, prey = chase.targets[who], (*map(chase.name, chase.running()), NOBODY)
        now = NOBODY if target is None else chase.name(target)
        yield value("target", now, prey, _target, "Whom it hunts.")
    given = Blank("condition", (*_suited_conditions(animal.side), NO_CONDITION))
    yield deed("set condition", (given,), _give, "Give it a condition, or end them all.")
    if held := tuple(sorted(chase.conditions[who])):
        yield deed("remove condition", (Blank("condition", held),), _take, "End one condition.")
    yield deed("remove", (), casting.remove, "Take it out of the chase, as if never in it.")


def _suited_conditions(side: Side) -> list[Condition]:
    """Only Freeze can tell whom a raptor misjudges, and pursuers have no Reactions to lose."""
    barred = {Condition.MISJUDGING, *(() if side is FUGITIVES else LASTING)}
    return [condition for condition in Condition if condition not in barred]


def _hex(chase: WorkingPosition) -> Blank:
    terrain = chase.setup.board.terrain

    def read(name: str) -> Cell:
        try:
            cell = named_cell(name)
        except ValueError as error:
            raise IllegalActionError(str(error)) from None
        if cell not in terrain:
            raise IllegalActionError(f"{hex_name(cell)} is not on the board")
        return cell

    near = (cell for pose in chase.poses if pose is not None for cell in neighbours(cell_of(pose)))
    examples = tuple(hex_name(cell) for cell in near if cell in terrain)
    return Blank("hex", Typed("a hex, such as D4", examples or ("A1",), read))


def _adding(chase: WorkingPosition, side: Side) -> Adjustable:
    flees = side is FUGITIVES
    taken = {fold(animal.name) for animal in chase.setup.animals}
    names = tuple(name for name in ("Bramble", "Thistle", "Sorrel") if fold(name) not in taken)
    blanks = (
        Blank("name", Typed("a new name", names or (f"Stray {len(taken)}",))),
        Blank("species", tuple(casting.species_for(chase.setup, side))),
        _hex(chase),
        Blank("facing", FACINGS),
        Blank("profession", ("usual", "none", *PROFESSIONS), "usual")
        if flees
        else Blank("age", tuple(Age), Age.MATURE),
    )
    about = "A new animal joins the chase."
    return Adjustable("add fugitive" if flees else "add pursuer", blanks, casting.add, about)


def _at(who: int, chase: WorkingPosition, cell: Cell) -> None:
    casting.stand(chase, who, cell + facing_of(chase.pose(who)))


def _facing(who: int, chase: WorkingPosition, facing: str) -> None:
    casting.stand(chase, who, cell_of(chase.pose(who)) + FACINGS.index(facing))


def _bring_back(who: int, chase: WorkingPosition, cell: Cell, facing: str) -> None:
    if cell in chase.setup.board.refuges:
        raise ValueError(f"{hex_name(cell)} is a refuge, so it would leave the board again")
    chase.status = put(chase.status, who, Status.RUNNING)
    chase.hp = put(chase.hp, who, max(chase.hp[who], 1))
    casting.stand(chase, who, cell + FACINGS.index(facing))
    for pursuer in chase.setup.pursuers:
        if chase.targets[pursuer] is None and chase.lost[pursuer] is None:
            take_target(chase, pursuer, who)
    if chase.outcome and chase.outcome.kind != "time" and not is_decided(chase):
        _reopen(chase)


def _reopen(chase: WorkingPosition) -> None:
    given_up = chase.outcome and chase.outcome.kind == "gave up"
    chase.outcome = None
    chase.emit("note", "The chase goes on.")
    if not chase.queue:
        rules.open_game(chase)
    elif given_up and not (chase.path or chase.played):
        rules.next_turn(chase, chase.queue)


def _uses(who: int, chase: WorkingPosition, uses: int) -> None:
    chase.uses = put(chase.uses, who, uses)


def _hp(who: int, chase: WorkingPosition, hp: int) -> None:
    chase.hp = put(chase.hp, who, hp)


def _status(who: int, chase: WorkingPosition, status: Status) -> None:
    if status is Status.CAUGHT:
        leave(chase, [who], status, "is caught", "caught")
    else:
        leave(chase, [who], status, "gets away", "refuge")


def _target(who: int, chase: WorkingPosition, name: str) -> None:
    prey = [each for each in chase.running() if chase.name(each) == name]
    if prey:
        take_target(chase, who, prey[0])
    elif chase.targets[who] is not None:
        lose_track(chase, [who])


def _give(who: int, chase: WorkingPosition, condition: Condition) -> None:
    if condition == NO_CONDITION:
        for each in chase.conditions[who]:
            _take(who, chase, each)
        return
    in_its_turn = who == chase.queue[0]
    if in_its_turn and chase.stage is MOVED and condition not in LASTING:
        raise ValueError(
            f"{chase.name(who)} has moved, so it would end at once; end the turn first"
        )
    afflict(chase, who, [who], condition)
    if in_its_turn and chase.stage is OPENING and condition in NO_TURN:
        rules.lose_turn(chase, who)


def _take(who: int, chase: WorkingPosition, condition: Condition) -> None:
    relieve(chase, who, {condition})
    if condition is Condition.MISJUDGING:
        chase.misjudged = frozenset(pair for pair in chase.misjudged if pair[0] != who)


def _rounds(chase: WorkingPosition, rounds: int) -> None:
    casting.change(chase, rounds=rounds)
    if chase.outcome:
        _reopen(chase)


def _terrain(chase: WorkingPosition, cell: Cell, kind: str) -> None:
    terrain = _TERRAINS[kind]
    for who, pose in enumerate(chase.poses):
        leaves = terrain is Terrain.REFUGE and who in chase.setup.fugitives
        if (
            pose is not None
            and cell_of(pose) == cell
            and (leaves or not chase.animal(who).may_enter(terrain))
        ):
            raise ValueError(f"{chase.name(who)} is at {hex_name(cell)}; move it first")
    others = dict(chase.setup.changes.terrain)
    casting.change(chase, terrain=tuple(sorted((others | {hex_name(cell): terrain}).items())))
