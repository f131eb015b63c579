"""Little stories overland. Fox runs and Hound follows, both at speed 30, unless told otherwise."""

from pydantic import TypeAdapter

from hexchase.overland.position import Position
from hexchase.scenario.reader import scenario_from
from tests.stories import play

_POSITIONS = TypeAdapter(Position)

FOREST = {"terrain": "forest"}


def overland(*sides, **rest):
    return scenario(*sides, **rest).start()


def scenario(quarries=({},), pursuers=({},), tiles=(FOREST,) * 4, ahead=None, behind=None, **rest):
    def side(members, names, party):
        named = [{"name": name} | member for name, member in zip(names, members, strict=False)]
        return {"members": named} | (party or {})

    return scenario_from(
        {
            "system": "overland",
            "quarries": side(quarries, ["Fox", "Vixen", *"CDEFGHI"], ahead),
            "pursuers": side(pursuers, ["Hound", "Beagle", "Collie"], behind),
            "tiles": [{"name": f"T{n}"} | tile for n, tile in enumerate(tiles, 1)],
        }
        | rest
    )


def race(*quarries, tile=FOREST, **rest):
    """The pursuers have camped, so that each hour is the quarries' alone."""
    tiles = [tile, tile, FOREST]
    return overland(quarries or [{}], tiles=tiles, destination="T3", **rest)


def order(state, *wanted, log=None):
    """Give these orders when they come up, and the plainest for the rest of the group's phase."""
    left = list(wanted)
    while True:
        options = state.legal_actions()
        chosen = next((each for each in left if each in options), options[0])
        left = [each for each in left if each != chosen]
        state = state.apply(chosen, log)
        if state.outcome or state.position.agenda[0].deed != "orders" or not state.position.given:
            assert not left, f"never offered: {left}"
            return state


def hour(state, *steps, log=None):
    """One group's orders, and then the faces of its dice."""
    orders = [step for step in steps if isinstance(step, str)]
    faces = [step for step in steps if isinstance(step, int)]
    return play(order(state, *orders, log=log), *faces, log=log)


def alone(state, *steps, log=None):
    """An hour of the quarries', while the pursuers stay in camp."""
    state = hour(state, *steps, log=log)
    return state.apply("camp", log) if state.to_act == "pursuers" else state


def chasing(state, *steps, log=None):
    """An hour of the pursuers', while the quarries stay in camp."""
    state = state.apply("camp", log) if state.to_act == "fugitives" else state
    return hour(state, *steps, log=log)


def where(state, name):
    group = next(group for group in state.snapshot()["groups"] if name in group["members"])
    return group["tile"], group["progress"]


def body(state, name):
    member = state.snapshot()["members"][name]
    return member["nonlethal"], member["condition"]


def dc(state):
    """That of the pursuers' next tracking check."""
    line = next(line for line in state.describe() if "Tracking DC" in line)
    return int(line.split()[2])


def ending(state):
    return state.outcome and (state.outcome.winner, state.outcome.kind)


def through_data(position):
    return _POSITIONS.validate_json(_POSITIONS.dump_json(position))


def texts(log):
    return [event.text for event in log]
