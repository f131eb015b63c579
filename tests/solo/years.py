"""Years to tell stories in. Their chases are on a lane short enough to play by hand."""

from hexchase.scenario.reader import scenario_from
from hexchase.solo.campaign import rules
from hexchase.solo.campaign.homecoming import come_home
from hexchase.solo.campaign.outings import Chase
from hexchase.solo.campaign.year import Hunter, Outing

LANE = ("O.O", "...", "...", "...", "...", "...", "...", "...", "...")
FOOD = {"A2": 3, "C2": 2}


def as_rabbits(year):
    for member, name in zip(year.members, ("Ash", "Bea", "Cy", "Dot", "Eve"), strict=True):
        member.name, member.species, member.profession = name, "rabbit", "fighter"
        member.ratings = {"allowance": 3, "spd": 3, "int": 2}
    return year


def founded(seed=1, difficulty="wild", **changes):
    year = as_rabbits(rules.new_year(seed))
    rules.found(year, year.members[:3], difficulty)
    return year.model_copy(update={"deeds": 0} | changes)


def lane(party, rounds=14, **changes):
    """The first runner is at A4 and the second at C4, three from home. A dog is at A9."""
    outing = Outing(
        place="The Lane", landscape="meadow", season="spring", map=LANE, food=FOOD, starts=[],
        near_starts=[],
        hunter=Hunter(name="Snap", species="dog", age="juvenile"), lairs=[], deeds=2, **changes,
    )  # fmt: skip
    scenario = {
        "name": outing.place,
        "map": LANE,
        "rounds": rounds,
        "last_ditch": [],
        "food": [{"at": at, "worth": worth} for at, worth in FOOD.items()],
        "fugitives": [
            member.table() | {"at": at, "facing": "N"}
            for member, at in zip(party, ("A4", "C4"), strict=False)
        ],
        "pursuers": outing.hunter.model_dump() | {"at": "A9", "facing": "N"},
    }
    return Chase(outing, scenario_from(scenario), 0.1)


def play(game, steps):
    """An `end` that has a question mark is played only if the turn waits for it."""
    for step in steps.split(";"):
        if step != "end?" or "end" in game.state.legal_actions():
            game.step(step.rstrip("?"))


def outing(year, names, steps, **changes):
    game = rules.set_out(year, lane([*map(year.member, names.split())], **changes))
    play(game, steps)
    come_home(year, game)


def finish(client, step="stay"):
    """Play that step at every turn against a hunter that takes any pounce."""

    def hunt(state, *_):
        legal = state.legal_actions()
        return next((a for a in legal if a[0] == "F" and state.apply(a).interrupts), legal[0])

    while not client.view.state.outcome:
        if client.can_act:
            legal = client.view.state.legal_actions()
            client.submit(next(a for a in (step, "end", "pass") if a in legal))
        else:
            client.advance(hunt)
        client.take_notices()


CAUGHT = "stay;end?;FFFFF;pass"
