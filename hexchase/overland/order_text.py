"""Orders in words: as actions to type, as labels, as rules, and as lines of the log."""

from collections.abc import Iterator

from hexchase.overland.orders import (
    AID,
    CRAFT,
    FORCED_MARCH,
    LEAVE,
    NO,
    NOBODY,
    RECOVER,
    STAY,
    TRY,
    WAIT,
    WALK,
    YES,
    Activity,
    Order,
    Orders,
    Topic,
)
from hexchase.overland.setup import Setup
from hexchase.overland.weather import Weather

WEATHER_NEWS = {
    Weather.CLEAR: "The sky clears.",
    Weather.RAIN: "It is raining.",
    Weather.SNOW: "It is snowing.",
    Weather.STORM: "A storm is blowing: −1 progress.",
    Weather.RAINSTORM: "A rainstorm breaks: −1 progress.",
    Weather.SNOWSTORM: "A snowstorm breaks: −1 progress.",
}

TERMS: dict[str, tuple[str, str]] = {
    Activity.MARCH: ("March", "Travel for an hour."),
    Activity.HUSTLE: (
        "Hustle",
        "Double progress, but most tasks are barred. The day's first is free; each later one"
        " tires everyone and deals 1, 2, 4… nonlethal.",
    ),
    Activity.CRAFT: (
        "Craft tools",
        "Stand still and make tools. One success for each member gives +1 for the whole tile.",
    ),
    Activity.GATHER: (
        "Gather Information",
        "Two hours and a Diplomacy check buy one phase of travel with no tracking.",
    ),
    Activity.TRAP: ("Set a Trap", "Stand still, and leave a trap on the trail."),
    Activity.REST: (
        "Rest",
        "Stay for an hour, which eases exhaustion and is not one of the day's eight.",
    ),
    Activity.CAMP: ("Camp", "Stop until dawn. A night's rest ends all fatigue."),
    Activity.SPLIT: ("Split Up", "Become two groups, which move and track separately."),
    Activity.REJOIN: ("Rejoin", "Join another group on this tile, at the hindmost one's place."),
    FORCED_MARCH: (
        "Forced March",
        "Go on past the eighth phase. Whoever fails a Constitution check takes 1d6 nonlethal"
        " and tires.",
    ),
    Topic.TRACKER: ("Tracker", "Rolls Survival to follow the trail, at half progress."),
    Topic.FAST_TRACK: ("Fast Track", "The tracker keeps full progress, at −5 on Survival."),
    Topic.OBSCURE: ("Obscure Trail", "One quarry goes at half progress. That trail is +5 DC."),
    Topic.HARDSHIPS: (
        "Intentional Hardships",
        "−2 progress. Over that stretch pursuers get −2 too, and 2 more advantages at most.",
    ),
    Topic.SPECIAL: ("Special Movement", "Use a fly or swim speed."),
    Topic.BOOST: ("Boost", "Spend an hour of an effect that adds speed."),
    WALK: ("Walk", "Just keep up."),
    WAIT: ("Wait", "Do nothing."),
    AID: ("Aid", "A Survival result of 10 gives the tracker +2. The helper goes at half progress."),
    RECOVER: ("Recovery", "Heal a member of the group, or ease one’s fatigue."),
    Topic.PATIENT: (
        "Recovery",
        "Healing mends both kinds of damage. Refreshing eases fatigue by a step.",
    ),
    CRAFT: ("Craft", "Make a Craft check towards the tools."),
    STAY: ("Stay", "Be in the group that moves first."),
    LEAVE: ("Leave", "Be in the group that moves second."),
}
"""The title and the rule of each choice, and of each topic that is itself a tactic."""

PERSONAL = frozenset({Topic.PARTING, Topic.TASK, Topic.CHORE})
_PERSONAL_SWITCHES = frozenset({Topic.SPECIAL, Topic.BOOST})
_HEADINGS = {Topic.DAY: "Eight hours are done", Topic.PACE: "This hour"}
_PLAIN_PACES = frozenset({Activity.MARCH, Activity.REST, Activity.CAMP})


def action_text(setup: Setup, order: Order) -> str:
    topic, choice = order.topic, order.choice
    if topic in (Topic.DAY, Topic.PACE, Topic.PATIENT):
        return str(choice)
    if topic in PERSONAL:
        return f"{choice} {setup.members[order.subject].name}"
    if topic in (Topic.TRACKER, Topic.OBSCURE):
        return f"no {topic}" if choice == NOBODY else f"{topic} {choice}"
    if topic is Topic.OWN:
        return f"{'skip' if choice == NO else topic} {setup.tactics[order.subject].name}"
    who = f" {setup.members[order.subject].name}" if topic in _PERSONAL_SWITCHES else ""
    return f"{'no ' * (choice == NO)}{topic}{who}"


def heading(setup: Setup, topic: Topic, subject: int) -> str:
    """What a question is about."""
    if topic in PERSONAL:
        return setup.members[subject].name
    if topic in _PERSONAL_SWITCHES:
        return f"{TERMS[topic][0]} for {setup.members[subject].name}"
    if topic is Topic.OWN:
        return setup.tactics[subject].name
    if topic is Topic.PATIENT:
        return f"{setup.members[subject].name}’s care"
    return _HEADINGS.get(topic) or TERMS[topic][0]


def label(topic: Topic, choice: str) -> str:
    """One of its choices."""
    if topic in (Topic.TRACKER, Topic.OBSCURE):
        return choice or "Nobody"
    if topic is Topic.PATIENT:
        return choice[0].upper() + choice[1:]
    return TERMS[choice][0] if choice in TERMS else choice.removeprefix(TRY)


def order_lines(setup: Setup, orders: Orders) -> Iterator[tuple[str | None, str]]:
    """A line for each order that no roll will tell of, with the tactic's name if it is one."""
    if orders.forced:
        yield FORCED_MARCH, f"{TERMS[FORCED_MARCH][0]}."
    if orders.pace is not Activity.MARCH:
        yield None if orders.pace in _PLAIN_PACES else str(orders.pace), f"{TERMS[orders.pace][0]}."
    for (topic, subject), choice in orders.items():
        if topic is Topic.OBSCURE and choice:
            yield str(topic), f"{TERMS[topic][0]}, by {choice}."
        elif choice == YES and topic is not Topic.TRACKER:
            title = heading(setup, topic, subject)
            yield title if topic is Topic.OWN else str(topic), f"{title}."
