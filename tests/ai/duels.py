"""Duels small enough to solve in a test."""

from random import Random

from hexchase.scenario.reader import scenario_from


def duel(rows, fugitive, pursuer, **fields):
    tables = {
        "fugitives": [{"name": "Clover", "species": "rabbit"} | fugitive],
        "pursuers": [{"name": "Vix", "species": "fox"} | pursuer],
    }
    return scenario_from({"map": rows, "last_ditch": []} | tables | fields)


def lane(spd=1, wits=1, **fields):
    """One hex wide. The rabbit is two turns from home, and the fox will pounce after the first."""
    fugitive = {"at": "A7", "facing": "N", "allowance": 3, "spd": spd}
    pursuer = {"at": "A9", "facing": "N", "allowance": 5, "int": wits, "age": "juvenile"}
    return duel("\n".join("O........"), fugitive, pursuer, rounds=4, **fields)


def generated(seed, fugitive, pursuer):
    """A board with every terrain, and Last Ditch along its top edge."""
    random = Random(seed)
    rows = [random.choices(".*#T~", [24, 4, 1, 1, 1], k=7) for _ in range(5)]
    rows[2][0], rows[2][2], rows[4][0], rows[0][6], rows[0][3] = "....."
    rows[2][6] = "O"
    return duel(
        "\n".join(map("".join, rows)),
        {"at": "A3", "facing": "NE", "spd": 2, "allowance": random.randint(2, 5)} | fugitive,
        {"int": 2, "age": "apex", "distance": 2} | pursuer,
        rounds=2,
        goal=random.choice(["escape", "survive"]),
        last_ditch=["D1"],
    )
