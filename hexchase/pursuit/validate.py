"""What is wrong with a position that did not come from play: a stored one, or a ruling's."""

from collections.abc import Iterator

from hexchase.pursuit.grid import cell_of
from hexchase.pursuit.moves import MOVE_LETTERS
from hexchase.pursuit.position import DONE, MOVED, OPENING, Status, WorkingPosition
from hexchase.pursuit.tactics.spirit import Combo


def validate(chase: WorkingPosition) -> str | None:
    return next((problem for holds, problem in _demands(chase) if not holds), None)


def _demands(chase: WorkingPosition) -> Iterator[tuple[bool, str]]:
    setup, terrain = chase.setup, chase.setup.board.terrain
    words = [chase.path, *(each.word for each in chase.interrupts if each.kind == "obstacle-roll")]
    unplaced = {each.who for each in chase.interrupts if each.kind == "placement"}
    if chase.outcome and not chase.queue:  # given up before the die had placed them all
        unplaced = {who for who in setup.pursuers if chase.poses[who] is None}
    yield 1 <= chase.round <= setup.rounds, "its round is not one of the scenario's"
    yield all(map(MOVE_LETTERS.fullmatch, words)), "it holds a move that is none"
    yield 0 <= chase.free_plays <= Combo.free_plays, "it has impossible free tactics"
    yield len(chase.interrupts) <= len(setup.animals), "too much is pending"
    found = {cell for cell, _ in chase.gathered} & dict(setup.food).keys()
    yield len(found) == len(chase.gathered), "food is carried that was not there to find"
    yield len(set(chase.queue)) == len(chase.queue), "an animal has two turns"
    yield not (chase.outcome and chase.interrupts), "it goes on after its end"
    yield not (unplaced and chase.queue), "a round has begun before all are placed"
    if chase.shaping and not chase.outcome:
        pending = [each.kind for each in chase.interrupts]
        due = {OPENING: [], MOVED: ["obstacle-roll"]}.get(chase.stage)
        yield pending == due, "a tactic shapes a move that is not being made"
        stuck = chase.stage is OPENING and not chase.moves(chase.queue[0], chase.shaping)
        yield not stuck, f"no move would be left for {chase.shaping.title}"
    if chase.stage is not DONE:
        yield bool(chase.queue) and chase.poses[chase.queue[0]] is not None, "nobody has the turn"
        yield chase.origin is not None, "its turn has no start"
        yield chase.trail()[-1] == chase.poses[chase.queue[0]], "its trail leads elsewhere"
    for who, animal in enumerate(setup.animals):
        pose, running = chase.poses[who], chase.status[who] is Status.RUNNING
        yield 0 <= chase.uses[who] <= animal.full_uses, f"{animal.name} has impossible uses"
        yield 0 <= chase.hp[who] <= animal.hp, f"{animal.name} has impossible hit points"
        yield running or who in setup.fugitives, f"{animal.name} cannot leave the board"
        yield (pose is not None) == (running and who not in unplaced), f"{animal.name} is mislaid"
        stands = pose is None or animal.may_enter(terrain.get(cell_of(pose)))
        yield stands, f"{animal.name} cannot be where it is"
        for prey in {chase.targets[who], chase.lost[who]} - {None}:
            yield who in setup.pursuers and prey in chase.running(), f"{animal.name} hunts nobody"
    yield bool(chase.outcome or chase.running()), "no fugitive is left"
