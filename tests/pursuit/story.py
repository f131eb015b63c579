"""Little chases to tell stories with. Every number is set here, so the bestiary may change.

The board is 15 columns by 24 rows, and most stories happen round H8:

          H6
       G7    I7
    F7    H7    J7
       G8    I8
    F8    H8    J8
       G9    I9
    F9    H9    J9
       G10   I10
          H10
"""

import re
from dataclasses import dataclass, replace
from types import SimpleNamespace

import pytest

import hexchase
from hexchase.core.state import State
from hexchase.pursuit.conditions import Condition
from hexchase.scenario.reader import scenario_from

RATINGS = {"spd": 3, "int": 3, "con": 1, "agi": 2, "mys": 1, "hp": 8}
LETTERS = {"minor": "*", "major": "#", "tree": "T", "refuge": "O", "water": "~", "hole": "-"}
FACES = range(1, 7)


def _animal(side, species, allowance):
    def table(at=None, facing="N", **more):
        place = {"at": at, "facing": facing} if at else {}
        defaults = {"name": more.get("species", species), "species": species}
        return side, defaults | RATINGS | {"allowance": allowance} | place | more

    return table


rabbit = _animal("fugitives", "rabbit", 3)
squirrel = _animal("fugitives", "squirrel", 3)
skunk = _animal("fugitives", "skunk", 3)
fox = _animal("pursuers", "fox", 5)
wolf = _animal("pursuers", "wolf", 5)
lynx = _animal("pursuers", "lynx", 5)
stoat = _animal("pursuers", "stoat", 4)
badger = _animal("pursuers", "badger", 3)
bear = _animal("pursuers", "bear", 3)
hawk = _animal("pursuers", "red-tailed-hawk", 8)
falcon = _animal("pursuers", "falcon", 8)
harrier = _animal("pursuers", "harrier", 8)

FAR_FOX = fox("B22", "S")
FAR_RABBIT = rabbit("N22", "S")


def chase(*animals, size=(15, 24), **fields):
    """A terrain is given as `minor="H7 H6"`; any other field is the scenario's own."""
    rows = [["."] * size[0] for _ in range(size[1])]
    for terrain, letter in LETTERS.items():
        for at in fields.pop(terrain, "").split():
            rows[int(at[1:]) - 1][ord(at[0]) - ord("A")] = letter
    data = {"map": "\n".join(map(" ".join, rows)), "fugitives": [], "pursuers": []} | fields
    for side, table in animals:
        data[side].append(table)
    return Story(scenario_from(data).start())


@dataclass(frozen=True)
class Story:
    state: State

    def __getattr__(self, name):
        return getattr(self.state, name)

    def play(self, *steps):
        state = self.state
        for step in steps:
            state = state.apply(step)
        return Story(state)

    def turn(self, *steps):
        """Play the steps, and decline whatever else the turn still offers."""
        story = self.play(*steps)
        return story.play("end") if "end" in story.actions else story

    def wait(self, turns=1):
        """So many ground animals stay where they are."""
        return self.turn("stay").wait(turns - 1) if turns else self

    def given(self, name, conditions=(), **changes):
        """The same position with an animal changed, where playing up to it would hide the point."""
        position = self.state.position
        changes["conditions"] = tuple(map(Condition, conditions))
        animals = [replace(a, **changes) if a.name == name else a for a in position.animals]
        return Story(self.state.at(replace(position, animals=tuple(animals))))

    @property
    def actions(self):
        return [str(action) for action in self.state.legal_actions()]

    @property
    def moves(self):
        return {action for action in self.actions if re.fullmatch("stay|[FLRJ<>]+", action)}

    def ways_to(self, tactic):
        return [action for action in self.actions if action.split()[0] == tactic]

    @property
    def whose_turn(self):
        return self.state.position.queue[0]

    @property
    def round(self):
        return self.state.snapshot()["round"]

    @property
    def winner(self):
        return self.state.outcome and self.state.outcome.winner

    def animal(self, name):
        seen = self.state.snapshot()["animals"][name]
        (stored,) = (each for each in self.state.position.animals if each.name == name)
        pose = f"{seen['at']} {seen['facing']}"
        return SimpleNamespace(**seen, pose=pose, hp=stored.hp, conditions=set(stored.conditions))

    def refusal(self, text):
        assert text not in self.actions
        with pytest.raises(hexchase.IllegalActionError) as refused:
            self.state.apply(text)
        return str(refused.value)

    def chance_that(self, holds):
        outcomes = self.state.chance_outcomes()
        return sum(chance for roll, chance in outcomes if holds(self.play(roll)))

    def faces_where(self, holds):
        return [face for face in FACES if holds(self.play(f"roll {face}"))]
