"""The parts of the manual that are written from the code."""

import re
from collections.abc import Iterable, Sequence

from hexchase.pursuit.animals import PROFESSIONS, Age, Kind, Species, Trait
from hexchase.pursuit.bestiary import bestiary
from hexchase.pursuit.conditions import Condition
from hexchase.pursuit.tactics import TACTICS
from hexchase.pursuit.tactics.gate import Gate
from hexchase.pursuit.tactics.reaction import Reaction
from hexchase.pursuit.tactics.tactic import Aimed, Source, Tactic, Timing
from hexchase.ui.kit.text import capital
from hexchase.ui.screens.rules.pictures import FIGURES, ICONS, PORTRAITS

_GENERATED = re.compile(r"(<!-- from the code: (\S+) ?(\S*) -->\n).*?(<!-- end -->)", re.DOTALL)
_MARKS = {
    Source.TABLETOP: "**[T]**",
    Source.TABLETOP_NAME: "Name **[T]**, effect **[H]**",
    Source.HOUSE: "**[H]**",
}


def refreshed(page: str) -> str:
    """The page, with all that stands between its markers written afresh."""
    return _GENERATED.sub(lambda part: f"{part[1]}\n{_write(part[2], part[3])}\n\n{part[4]}", page)


def _write(part: str, subject: str) -> str:
    match part:
        case "tactics":
            return _table(
                ["", "Tactic", "In short", "Who", "When"], map(_summary, TACTICS.values())
            )
        case "tactic":
            return _card(TACTICS[subject])
        case "conditions":
            rows = ([_icon(each), f"**{each}**", f"{capital(each.effect)}."] for each in Condition)
            return _table(["", "Condition", "Effect"], rows)
        case "species":
            return _species(Kind(subject))
        case "professions":
            return _table(
                ["Profession", "Special tactic", "Usual for"], map(_profession, PROFESSIONS)
            )
        case "ages":
            return _table(["Class", *Age], map(_gains, list(Kind)[1:]))
    raise ValueError(f"the manual has no part called {part}")


def _table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines)


def _summary(tactic: Tactic) -> list[str]:
    link = f"[{tactic.title}](#{tactic.name})"
    return [_icon(tactic.name), link, tactic.gist, _who(tactic.gate), _when(tactic)]


def _card(tactic: Tactic) -> str:
    words = [*tactic.variants]
    if isinstance(tactic, Aimed):
        words = ["NAME", *words * isinstance(tactic, Reaction)]
    actions = ", ".join(f"`{tactic.name} {word}".strip() + "`" for word in words)
    paragraphs = [
        f"![{tactic.title} on the board]({FIGURES / tactic.name}.png)",
        f"**{tactic.gist}**",
        f"*For {_who(tactic.gate)}. Played {_when(tactic)}. Written* {actions}.",
        f"{tactic.rule} {_MARKS[tactic.source]}",
    ]
    return "\n\n".join(paragraphs)


def _who(gate: Gate) -> str:
    """The species that have a trait are named, since a player may not know which they are."""
    if not gate.traits:
        return str(gate)
    *names, last = [each.name for each in bestiary().values() if each.traits & {*gate.traits}]
    classes = "".join(f"{kind}s, and " for kind in gate.kinds)
    return f"{classes}the {', '.join(names)} and {last}, {gate.age} or older"


def _when(tactic: Tactic) -> str:
    also = isinstance(tactic, Reaction) and tactic.timing is not Timing.REACTION
    return tactic.timing.value + ", or as a Reaction" * also


def _profession(name: str) -> list[str]:
    tactic = next(each for each in TACTICS.values() if each.gate.profession == name)
    usual = [species.name for species in bestiary().values() if species.profession == name]
    return [f"`{name}`", f"[{tactic.title}](tactics.md#{tactic.name})", ", ".join(usual)]


def _gains(kind: Kind) -> list[str]:
    """A tactic that only some species of the class have is in brackets."""
    traits: set[Trait] = set().union(*(each.traits for each in _of(kind)))
    gains: dict[Age, list[str]] = {age: [] for age in Age}
    for tactic in TACTICS.values():
        if kind in tactic.gate.kinds:
            gains[tactic.gate.age].append(tactic.title)
        elif traits.intersection(tactic.gate.traits):
            gains[tactic.gate.age].append(f"({tactic.title})")
    return [f"**{kind.capitalize()}**", *map(", ".join, gains.values())]


def _species(kind: Kind) -> str:
    """Only the numbers that count in play for that class."""
    if kind is Kind.FUGITIVE:
        head = ["SPD", "INT", "CON", "AGI", "MYS", "HP"]
    else:
        head = ["INT", "AGI", "Distance", "Traits"]
    rows = []
    for each in _of(kind):
        facts: dict[str, object] = {
            "SPD": each.ratings.spd,
            "INT": each.ratings.wits,
            "CON": each.ratings.con,
            "AGI": each.ratings.agi,
            "MYS": each.ratings.mys,
            "HP": each.hp,
            "Distance": each.distance,
            "Traits": ", ".join(trait for trait in Trait if trait in each.traits),
        }
        portrait = f"![]({PORTRAITS / each.name}.png)"
        numbers = [facts[title] for title in head]
        rows.append([portrait, f"**{each.name}**", each.allowance, *numbers, each.note])
    return _table(["", "Species", "Allowance", *head, "Character"], rows)


def _icon(name: str) -> str:
    return f"![]({ICONS / name}.png)"


def _of(kind: Kind) -> list[Species]:
    return [species for species in bestiary().values() if species.kind is kind]
