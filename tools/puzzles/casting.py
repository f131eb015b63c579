"""Animals that suit a wish, and where they start."""

from random import Random
from typing import Any

from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.pursuit.animals import PROFESSIONS, Age, Animal, Kind
from hexchase.pursuit.bestiary import bestiary
from hexchase.pursuit.grid import (
    Pose,
    ahead,
    cell_of,
    distance,
    in_front_arc,
)
from hexchase.pursuit.setup import Setup
from hexchase.pursuit.tactics import TACTICS, tactics_of
from hexchase.scenario.generator.names import FUGITIVE_NAMES, PURSUER_NAMES
from hexchase.scenario.pursuit import PursuitScenario
from hexchase.solo.puzzles.instinct import steps_home
from tools.puzzles.lands import WIDTH, open_hexes
from tools.puzzles.race import Race
from tools.puzzles.wish import Wish

TEAM_SHARES = {
    "pass-between": 1,
    "encourage": 1,
    "switch-target": 1,
    "spray": 0.6,
    "jump-kick": 0.7,
}
AGAINST_RAPTORS = ("freeze",)
AGAINST_GROUND = ("disperse-herb", "intimidate", "jump-kick", "tree-dash", "dust-up", "bristle")
FROM_AFAR = ("drift", "freeze", "scissors")
AFTER_A_TRICK = ("cut", "find-target")
"""These answer a tactic of the other side."""
NEED_A_TRICK = (*AFTER_A_TRICK, "dust-up", "scissors", "worry", "slap")
SLOWEST_RAPTORS = 12
"""Faster ones cross these boards in one turn."""


def cast_for(wish: Wish, rng: Random) -> dict[str, Any]:
    """Animals are drawn until the right one has the tactic. They stand nowhere yet."""
    team = rng.random() < TEAM_SHARES.get(wish.tactic or "", 0.05 * (wish.turns < 3))
    pack = not team and wish.turns < 3 and rng.random() < (0.4 if wish.side is FUGITIVES else 0.15)
    own = rng.choice([1, 1, 1, 2] if wish.turns < 3 and wish.sure else [1]) if wish.tactic else 0
    other = int(wish.tactic in NEED_A_TRICK or rng.random() < 0.35)
    if wish.tactic == "find-target":
        own = 0
    uses = {wish.side: own, wish.side.other: other}
    while True:
        fugitives = [_fugitive(name, uses, rng) for name in rng.sample(FUGITIVE_NAMES, 1 + team)]
        pursuers = [_pursuer(name, uses, rng) for name in rng.sample(PURSUER_NAMES, 1 + pack)]
        for helper in fugitives[:-1] + pursuers[:-1]:
            helper["uses_spent"] = helper.get("spd", _full_uses(helper["species"]))
        if wish.tactic == "play-dead":
            fugitives = [each | {"mys": 5} for each in fugitives]
        if wish.tactic == "scissors":
            # A faster bird would pounce at once, or have several Runs that work.
            pursuers = [each | {"allowance": 7} for each in pursuers]
        if wish.tactic == "hurl":
            fugitives = [each | {"hp": rng.choice([1, 1, 3])} for each in fugitives]
        pursuers = [each | {"target": fugitives[0]["name"]} for each in pursuers]
        cast = {"fugitives": fugitives, "pursuers": pursuers}
        if _suits(wish, cast):
            return cast


def _suits(wish: Wish, cast: dict[str, Any]) -> bool:
    hunter = bestiary()[cast[PURSUERS][-1]["species"]]
    if wish.side is FUGITIVES and wish.tactic:
        is_raptor = hunter.kind is Kind.RAPTOR
        if wish.tactic in (AGAINST_GROUND if is_raptor else AGAINST_RAPTORS):
            return False
    if wish.tactic == "drift" and hunter.allowance >= WIDTH - 1:
        return False
    if wish.tactic == "dust-up":
        return TACTICS["bash"] in tactics_of(_animals(cast)[-1])
    if wish.tactic == "find-target":
        return cast[FUGITIVES][-1]["profession"] in ("scout", "burglar", "grifter")
    last = [animal for animal in _animals(cast) if animal.side is wish.side][-1]
    return wish.tactic is None or TACTICS[wish.tactic] in tactics_of(last)


def _animals(cast: dict[str, Any]) -> tuple[Animal, ...]:
    return PursuitScenario.model_validate({"map": ["."], **cast}).setup().animals


def _full_uses(species: str) -> int:
    kind = bestiary()[species]
    return kind.ratings.spd if kind.kind is Kind.FUGITIVE else kind.ratings.wits


def _animal(name: str, species: str, uses: int) -> dict[str, Any]:
    spent = max(0, _full_uses(species) - uses)
    return {"name": name, "species": species, "at": "A1", "facing": "N", "uses_spent": spent}


def _fugitive(name: str, uses: dict[Side, int], rng: Random) -> dict[str, Any]:
    kinds = [each.name for each in bestiary().values() if each.kind is Kind.FUGITIVE]
    species = rng.choice(kinds + ["rabbit"] * 5)
    usual = bestiary()[species].profession
    profession = rng.choice(PROFESSIONS) if species == "rabbit" else usual
    table = _animal(name, species, uses[FUGITIVES]) | {"profession": profession}
    # A low SPD makes a Reaction a poor second to the answer.
    return table | {"spd": uses[FUGITIVES], "uses_spent": 0} if rng.random() < 0.6 else table


def _pursuer(name: str, uses: dict[Side, int], rng: Random) -> dict[str, Any]:
    kinds = [
        each.name
        for each in bestiary().values()
        if each.kind is not Kind.FUGITIVE and each.allowance <= SLOWEST_RAPTORS
    ]
    species = rng.choice(kinds + ["fox"] * 4)
    return _animal(name, species, uses[PURSUERS]) | {"age": rng.choice([*Age][1:]).value}


def starts_for(wish: Wish, setup: Setup, races: list[Race], rng: Random) -> list[Pose]:
    """Fugitives set out for home from a little too far, with pursuers looking at the first."""
    home, free = steps_home(setup.board), open_hexes(setup.board)
    starts: list[Pose] = []
    gaps = range(6, WIDTH) if wish.tactic in FROM_AFAR else range(2, 8)
    for who, animal in enumerate(setup.animals):
        if animal.side is FUGITIVES:
            run = animal.allowance * (wish.runs - (wish.tactic == "scissors"))
            least = min(run - animal.allowance // 2, WIDTH - 4)
            cells = [cell for cell in free if least < home[cell] <= run + animal.allowance + 2]
        else:
            cells = [cell for cell in free if distance(cell, starts[0]) in gaps]
        poses = [cell + facing for cell in cells for facing in range(6)]
        for pose in rng.sample(poses, min(len(poses), 30)):
            if animal.side is PURSUERS:
                fits = in_front_arc(pose, starts[0])
            elif races:
                fits = bool(races[who].moves_to_a_pinch(pose, wish.runs))
            else:
                fits = home.get(cell_of(ahead(pose)), WIDTH**2) <= home[cell_of(pose)]
            if fits:
                break
        else:
            return []
        free.remove(cell_of(pose))
        starts.append(pose)
    return starts
