"""A year in words, for the window and the terminal alike."""

from hexchase.core.text import counted, listed
from hexchase.pursuit.bestiary import bestiary
from hexchase.pursuit.tactics import TACTICS, tactics_of
from hexchase.pursuit.tactics.tactic import Tactic
from hexchase.pursuit.text import species_text
from hexchase.solo.campaign.data import FOUNDERS, numbers
from hexchase.solo.campaign.homecoming import prize_of
from hexchase.solo.campaign.year import Member, News, Outing, Ware, Year

PREMISE = (
    f"Choose {FOUNDERS} founders, and see them through {numbers().outings} outings to next spring. "
    "Bring home enough food for the winter. An animal that is caught is gone for good."
)
ADVICE = (
    f"Only an animal that stays at home gets uses back, {numbers().rest} an outing. "
    "A team gathers more, but gives the hunter a choice."
)
RISK = "The AI’s measure of how likely the run straight home is to fail. Going for food adds to it."
_HEADLINES = {
    "won": "Spring has come",
    "starved": "The store ran out",
    "emptied": "Nobody is left",
    "abandoned": "The warren moved on",
}


def date_text(year: Year) -> str:
    outing = f"outing {year.date + 1} of {numbers().outings}"
    before = "before " * (year.stage == "evening")
    return (
        f"{year.season.capitalize()}, {before}{'the last chase' if year.is_last_chase else outing}"
    )


def winter_text(year: Year) -> str:
    need, meal = year.winter_need, year.meal
    if not need:
        return f"If this chase fails, winter eats {meal} more."
    short = need - year.store
    return f"Winter will eat {need}: " + (
        f"{short} still to find." if short > 0 else "enough is in."
    )


def stakes(year: Year) -> str:
    if year.is_last_chase:
        return "Get home, and the year is won."
    return f"{year.store} food in the store. {winter_text(year)}"


def giving_up(year: Year) -> str:
    names = listed(member.name for member in year.living)
    return f"The year of {names} has reached the {year.season}. Giving it up cannot be undone."


def seed_text(year: Year) -> str:
    return f"A {year.difficulty} year. Its seed was {year.seed}."


def scene(year: Year) -> str:
    """A line to set the mood for a choice."""
    if year.stage == "evening":
        return _evening(year)
    if not year.meets_enemy:
        return year.line(year.season, year.date)
    key = "enemy-again" if year.number > year.date else f"enemy-{year.season}"
    return year.line(key, year.number, **_enemy(year))


def _evening(year: Year) -> str:
    random = year.random("evening", year.number)
    first, *others = random.sample(year.living, len(year.living))
    lost = {member.caught.number: member.name for member in year.members if member.caught}
    if year.number - 1 in lost or not others:
        return year.line("missing", year.number, name=first.name, other=lost[max(lost)])
    words = {"name": first.name, "habit": first.habit, "other": others[0].name}
    return year.line("evening", year.number, **words)


def _enemy(year: Year) -> dict[str, str]:
    enemy = year.enemy
    return {"enemy": enemy.name, "species": species_text(enemy.species), "sign": enemy.sign}


def numbers_text(member: Member) -> str:
    uses = f"{member.uses} of {counted(member.full_uses, 'use')}"
    return f"{uses}, allowance {member.ratings['allowance']}"


def habit_text(member: Member) -> str:
    return f"{member.habit[0].upper()}{member.habit[1:]}."


def tactic_text(tactic: Tactic) -> str:
    return f"{tactic.title}: {tactic.gist}"


def member_text(member: Member) -> str:
    head = f"{member.name}, {member.kind}: {numbers_text(member)}."
    return " ".join([head, habit_text(member), *map(tactic_text, member.specials())])


def hunter_text(year: Year, outing: Outing, brief: bool = False) -> str:
    animal = outing.hunter.animal()
    figures = f"Allowance {animal.allowance}, {counted(animal.full_uses, 'use')}."
    if taken := caught_by(year, animal.name):
        return f"{figures} It caught {listed(taken)}."
    return figures if brief else f"{figures} {bestiary()[animal.species].note}"


def caught_by(year: Year, hunter: str) -> list[str]:
    return [each.name for each in year.members if each.caught and each.caught.hunter == hunter]


def new_tactics(year: Year, outing: Outing) -> list[Tactic]:
    """Those of its hunter that the warren has not met, besides what every hunter has."""
    return [
        tactic
        for tactic in tactics_of(outing.hunter.animal())
        if tactic.name not in year.seen and tactic.name not in ("switch-target", "find-target")
    ]


def reward_text(year: Year, outing: Outing) -> str:
    if year.is_last_chase:
        return stakes(year)
    prizes = {"stray": ["a stray who joins you"], "lesson": ["a new tactic"], None: []}
    prize = listed([counted(outing.deeds, "deed"), *prizes[prize_of(year, outing)]])
    return f"{sum(outing.food.values())} food to find. Get home for {prize}."


def risk_text(risk: float) -> str:
    return "under 1%" if risk < 0.01 else f"{risk:.0%}"


def ware_title(ware: Ware) -> str:
    if ware.recruit:
        return f"Take in {ware.name}"
    if ware.tactic:
        return f"Teach {ware.name} {TACTICS[ware.tactic].title}"
    return f"{numbers().market.training[str(ware.training)].title} for {ware.name}"


def ware_text(year: Year, ware: Ware) -> str:
    if member := ware.recruit:
        tactic = tactic_text(member.specials()[0])
        mouth = year.rules.helping * numbers().season_length
        return (
            f"{member.kind.capitalize()} with {counted(member.full_uses, 'use')}. "
            f"{tactic} Adds up to {mouth} to what winter eats."
        )
    if ware.tactic:
        return TACTICS[ware.tactic].gist
    key = str(ware.training)
    training, now = numbers().market.training[key], year.member(ware.name).ratings[key]
    rating = key.upper() if len(key) == 3 else key.capitalize()
    return f"{rating} {now} becomes {now + training.gain}: {training.effect}."


def headline(year: Year) -> str:
    return _HEADLINES[str(year.ending)]


def summary(year: Year) -> str:
    left = listed(member.name for member in year.living) if year.living else ""
    when = "" if year.ending == "won" else f" in the {year.season}"
    return f"{headline(year)}{when}." + (f" {left} saw it." if left and not when else "")


def epitaph(year: Year, member: Member) -> str:
    assert member.caught
    words = {"name": member.name, "habit": member.habit, **member.caught.model_dump()}
    return year.line("story-lost", 0, **words)


def story(year: Year) -> list[News]:
    def told(icon: str, key: str, **words: object) -> News:
        return News(icon=icon, text=year.line(key, 0, **words))

    lines = [told("burrow", "story-founded", names=listed(year.founders))]
    if year.best_haul:
        lines.append(told("food", "story-haul", **year.best_haul.model_dump()))
    if year.meetings:
        taken = caught_by(year, year.enemy.name)
        words = {"times": _times(year.meetings), "names": listed(taken or ["nobody"])}
        lines.append(told("threat", "story-enemy", **_enemy(year), **words))
    for member in year.members:
        words = {"name": member.name, "habit": member.habit}
        if member.caught:
            lines.append(News(icon="heart", text=epitaph(year, member)))
        elif member.outings:
            shaves = f", and slipped a pounce {_times(member.shaves)}" * bool(member.shaves)
            deeds = {"outings": counted(member.outings, "outing"), "food": member.food}
            lines.append(told("paw", "story-survivor", **words, **deeds, shaves=shaves))
        else:
            lines.append(told("burrow", "story-homebody", **words))
    if year.ending == "won" and year.store:
        lines.append(told("food", "story-spare", food=year.store))
    return [*lines, told("campaign", str(year.ending), **_enemy(year))]


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
