"""A pursuit in plain text: its prompt, its position in sentences, and its board as a drawing."""

import re
from collections.abc import Sequence
from itertools import product

from hexchase.core.sides import FUGITIVES, Side
from hexchase.core.text import counted, listed
from hexchase.pursuit.animals import Animal
from hexchase.pursuit.board import Terrain
from hexchase.pursuit.conditions import Condition
from hexchase.pursuit.food import carried, find_text, food_left
from hexchase.pursuit.grid import (
    FACINGS,
    Cell,
    Pose,
    cell_at,
    cell_of,
    column_name,
    distance,
    facing_name,
    hex_name,
    neighbours,
    pose_name,
)
from hexchase.pursuit.moves import Move, hexes_of, hexsides_of
from hexchase.pursuit.position import MOVED, Status, WorkingPosition
from hexchase.pursuit.setup import Goal, Setup

_TOKENS = "abcdefghijklmnpqrsuvwxyz"  # no o or t, which are terrain in capitals
HEX_WIDTH = 3
_NUMBERS = (
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip


def prompt(chase: WorkingPosition) -> str:
    if chase.outcome:
        return f"The {chase.outcome.winner} win. {chase.outcome.reason}"
    if chase.interrupts:
        return chase.interrupts[0].prompt(chase)
    name = chase.name(chase.queue[0])
    if chase.stage is MOVED:
        return f"{name} may play a tactic, or end the turn"
    return f"{name} to move" + (f" with {chase.shaping.title}" if chase.shaping else "")


def goal(setup: Setup) -> str:
    """What each side must do to win, in a line."""
    catches = "a catch" if setup.catches == 1 else f"{setup.catches} catches"
    if setup.goal is Goal.SURVIVE:
        return f"Last out {setup.rounds} rounds. The pursuers need {catches}."
    return f"Reach a refuge within {setup.rounds} rounds. The pursuers need {catches}."


def objective(setup: Setup, side: Side | None) -> str:
    """What the reader's side must do to win. With no side, it is told for both."""
    if side is None:
        return goal(setup)
    count, name = len(setup.fugitives), setup.animals[0].name
    rounds, last = counted(setup.rounds, "round"), f"round {setup.rounds}"
    safe = count - setup.catches + 1
    if side is FUGITIVES:
        who = name if count == 1 else _some_of(safe, count).capitalize()
        if setup.goal is Goal.ESCAPE:
            return f"{who} must get home by {last}."
        return (
            f"{who} must stay free until {last} ends{', or get home' * bool(setup.board.refuges)}."
        )
    prey = name if count == 1 else _some_of(setup.catches, count)
    if setup.goal is Goal.SURVIVE:
        return f"Catch {prey} by {last}."
    return f"Catch {prey}, or {'keep it from home' if count == 1 else 'hold out'} for {rounds}."


def _some_of(some: int, count: int) -> str:
    if some == count:
        return "both" if count == 2 else f"all {_number(count)}"
    return f"{_number(some)} of the {_number(count)}"


def _number(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def move_text(animal: Animal, move: Move, start: Pose) -> str:
    """What follows the animal's name: "flies nine hexes, banking left, to H4 facing NE"."""
    letters, end = move.letters, move.end(start)
    hexsides, side = hexsides_of(letters), "left" if "L" in letters or "<" in letters else "right"
    hexes = hexes_of(letters)
    if not hexes:
        return f"turns to face {facing_name(end)}" if letters else f"stays at {hex_name(end)}"
    if letters in ("<", ">"):
        return f"steps to its {side}, to {pose_name(end)}"
    verb = "flies" if animal.flies else "runs"
    parts = [f"{verb} {_number(hexes)} {'hexes' if hexes > 1 else 'hex'}"]
    parts += ["leaping an obstacle"] * ("J" in letters)
    parts += [f"drifting {side}"] * ("<" in letters or ">" in letters)
    if hexsides == 1:
        parts.append(f"{'banking' if animal.flies else 'turning'} {side}")
    elif hexsides:
        sharp = "LL" in letters or "RR" in letters
        parts.append(f"doubling back to the {side}" if sharp else f"curving round to the {side}")
    return f"{', '.join(parts)}{',' * (len(parts) > 1)} to {pose_name(end)}"


def describe(chase: WorkingPosition) -> list[str]:
    setup = chase.setup
    lines = [heading(chase)]
    for who in setup.everyone:
        lines.append(animal_text(chase, who))
        if chase.poses[who] is not None:
            lines.append(_surroundings(chase, who))
    return lines + food_lines(chase)


def food_lines(chase: WorkingPosition) -> list[str]:
    finds = [find_text(*each) for each in food_left(chase).items()]
    return [f"Still to be picked up: {listed(finds)}."] if finds else []


def species_text(species: str) -> str:
    """As it is written in a sentence: "barn owl", "red-tailed hawk"."""
    return re.sub(r"-(?!\w+ed-)", " ", species)


def animal_text(chase: WorkingPosition, who: int) -> str:
    animal, pose, target = chase.animal(who), chase.poses[who], chase.targets[who]
    title = f"{animal.name} the {species_text(animal.species)}"
    if pose is None:
        fates = {Status.ESCAPED: "has escaped", Status.CAUGHT: "was caught"}
        return f"{title} {fates.get(chase.status[who], 'is yet to be placed')}."
    facts = [f"allowance {chase.allowance(who)}", f"uses {chase.uses[who]}"]
    if chase.hp[who] < animal.hp:
        facts.append(f"{chase.hp[who]} of {animal.hp} HP")
    if food := carried(chase, who):
        facts.append(f"carrying {food} food")
    if target is not None:
        facts.append(f"hunting {chase.name(target)} at PD {chase.pd(who, target)}")
    if (lost := chase.lost[who]) is not None:
        facts.append(f"has lost track of {chase.name(lost)}")
    facts += [each.adjective for each in sorted(chase.conditions[who] - {Condition.MISJUDGING})]
    facts += [f"misjudging {chase.name(prey)}" for by, prey in sorted(chase.misjudged) if by == who]
    return f"{title} is at {pose_name(pose)}: {', '.join(facts)}."


def _surroundings(chase: WorkingPosition, who: int) -> str:
    board, here = chase.setup.board, cell_of(chase.pose(who))
    near = [
        f"{terrain.label if terrain else 'the edge'} to the {way}"
        for way, terrain in zip(FACINGS, map(board.terrain.get, neighbours(here)), strict=True)
        if terrain is not Terrain.OPEN
    ]
    text = (
        f"It is on {board.terrain[here].label}, with {', '.join(near) or 'open ground all round'}."
    )
    if board.refuges and chase.animal(who).side is FUGITIVES:
        home = min(sorted(board.refuges), key=lambda refuge: distance(here, refuge))
        text += f" The nearest refuge is {hex_name(home)}, {distance(here, home)} hexes away."
    return text


def heading(chase: WorkingPosition) -> str:
    side = chase.to_act if isinstance(chase.to_act, Side) else None
    return f"Round {chase.round} of {chase.setup.rounds}. {objective(chase.setup, side)}"


def diagram(chase: WorkingPosition) -> list[str]:
    board = chase.setup.board
    return [heading(chase), *grid(chase, range(board.width), range(board.height)), *key(chase)]


def grid(
    chase: WorkingPosition, columns: Sequence[int], rows: Sequence[int], flat: bool = False
) -> list[str]:
    """Every other column sits half a hex lower, so a row takes two lines.

    A `flat` one takes one, and shows the higher columns' open ground as an apostrophe.
    """
    setup, tokens, food = chase.setup, _tokens(chase), food_left(chase)
    margin = len(str(rows[-1] + 1)) + 1

    def written(line: str, place: int, row: int) -> str:
        cell, left = cell_at(columns[place], row), margin + place * HEX_WIDTH
        if cell in tokens:
            return line.ljust(left) + tokens[cell]
        ground = str(setup.board.terrain.get(cell, ""))
        if cell in food:
            return line.ljust(left) + f"+{food[cell]}{ground.strip(Terrain.OPEN)}"
        if flat and ground == Terrain.OPEN and not columns[place] % 2:
            ground = "'"
        return line.ljust(left + 1) + ground + "!" * (cell in (setup.last_ditch or ()))

    lines = [" " * margin + "".join(f" {column_name(c)}".ljust(HEX_WIDTH) for c in columns)]
    for row, lower in product(rows, (0,) if flat else (0, 1)):
        line = "" if lower else str(row + 1)
        for place, column in enumerate(columns):
            if flat or column % 2 == lower:
                line = written(line, place, row)
        lines.append(line)
    return [line.rstrip() for line in lines]


def key(chase: WorkingPosition) -> list[str]:
    legend = "O refuge  * minor obstacle  # major obstacle  T tree  ~ water"
    legend += "  ! Last Ditch" if chase.setup.last_ditch else ""
    legend += "  +1 food" if chase.setup.food else ""
    return [legend, *(key_line(chase, who) for who in chase.setup.everyone)]


def key_line(chase: WorkingPosition, who: int) -> str:
    return f"{_letter(chase, who)}  {animal_text(chase, who)}"


def _tokens(chase: WorkingPosition) -> dict[Cell, str]:
    tokens: dict[Cell, str] = {}
    for who, pose in enumerate(chase.poses):
        if pose is not None:
            cell, letter = cell_of(pose), _letter(chase, who)
            beside = f"{tokens[cell][0]}+{letter}" if cell in tokens else ""
            tokens[cell] = beside or f"{letter}:{facing_name(pose)}"
    return tokens


def _letter(chase: WorkingPosition, who: int) -> str:
    return _TOKENS[who] if who in chase.setup.fugitives else _TOKENS[who].upper()
