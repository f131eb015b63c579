"""What a form shows first, and what it calls things. Any other key of a model goes under More."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from hexchase.core.sides import FUGITIVES, Side
from hexchase.gap.setup import step_names
from hexchase.overland.terrain import SAMPLES
from hexchase.overland.weather import Weather
from hexchase.scenario import cast
from hexchase.scenario.keys import SINGULARS
from hexchase.scenario.overland import route
from hexchase.scenario.problems import FieldPath
from hexchase.scenario.sprint import OWN_KEYS
from hexchase.ui.kit.text import capital

T = TypeVar("T")
Options = Callable[[Any, FieldPath], Mapping[Any, str]]
"""The values that a field offers in a draft, each with its words."""

_PLURALS = {singular: plural for plural, singular in SINGULARS.items()}
_LABELS = {"description": "Story", "dc": "DC", "dr": "DR", "thac0": "THAC0"}


@dataclass(frozen=True)
class Layout:
    """A table goes by its key, or by "" at the top. A field goes by "table.key", or by its key."""

    first: Mapping[str, tuple[str, ...]]
    labels: Mapping[str, str]
    additions: Mapping[str, Mapping[str, dict[str, Any]]]
    """For each list of tables, the buttons that add to it, and what each adds."""
    hints: Mapping[str, str] = field(default_factory=dict)
    steps: Mapping[str, int] = field(default_factory=dict)
    options: Mapping[str, Options] = field(default_factory=dict)
    hides: Callable[[FieldPath, dict[str, Any]], bool] = lambda path, table: False
    """Whether a field means nothing, given the rest of its table."""

    def label(self, path: FieldPath) -> str:
        return find({**_LABELS, **self.labels}, path) or capital(str(path[-1]).replace("_", " "))


def table_of(path: FieldPath) -> str:
    key = next((part for part in reversed(path) if isinstance(part, str)), "")
    return _PLURALS.get(key, key)


def find(by_field: Mapping[str, T], path: FieldPath) -> T | None:
    return by_field.get(f"{table_of(path[:-1])}.{path[-1]}", by_field.get(str(path[-1])))


def _of_another_chance(path: FieldPath, table: dict[str, Any]) -> bool:
    others = {key for kind, keys in OWN_KEYS.items() if kind != table.get("kind") for key in keys}
    return table_of(path[:-1]) == "chances" and path[-1] in others - table.keys() | {"kind"}


_RUNNER = "movement", "strength", "constitution", "running", "endurance"
_SPRINT = Layout(
    first={
        "": ("name", "scenery", "rounds", "chances"),
        "quarries": _RUNNER,
        "pursuers": ("lead", *_RUNNER),
        "chances": ("round", *(key for keys in OWN_KEYS.values() for key in keys)),
    },
    labels={
        ".name": "Title",
        "lead": "Feet behind",
        "ahead": "Feet ahead",
        "lost_at": "Lost beyond, in feet",
        "evenly_matched": "Strength counts within",
        "chances": "Chances to slip away",
        "ways": "Ways to go",
        "climb": "Climb Walls %",
        "follow": "Pursuers' %",
        "result": "What the log says if it works",
        "gain": "Feet gained",
        "loss": "Feet lost",
        "damage": "Damage die",
    },
    additions={"chances": {kind.title(): {"kind": kind, "round": 2} for kind in OWN_KEYS}},
    hints={"evenly_matched": "any movement", "gain": "escapes"},
    steps={
        "lead": 10,
        "ahead": 10,
        "lost_at": 100,
        "gain": 10,
        "loss": 10,
        "climb": 5,
        "follow": 5,
    },
    hides=_of_another_chance,
)


def _gap_steps(draft: Any, _: FieldPath) -> dict[int, str]:
    return dict([*enumerate(step_names(draft.lost_at))][1:-1])


_CREATURE = "modifier", "speed", "skills"
_GAP = Layout(
    first={
        "": ("name", "scenery", "gap", "course"),
        "quarries": _CREATURE,
        "pursuers": _CREATURE,
        "hazard": ("failure", "consequence"),
        "course": ("dr", "failure", "skills"),
    },
    labels={
        ".name": "Title",
        "gap": "Starting gap",
        "course": "The course, round by round",
        "course.skills": "Skills, if it is an obstacle",
        "failure": "A failure costs",
        "reduced": "Speed is reduced",
        "lost_at": "Lost at step",
        "edge_at": "Speed for an Edge",
        "speed_zero_ends": "Speed 0 ends the chase",
        "restart": "Gap afterwards",
    },
    additions={"course": {"Open ground": {}, "Obstacle": {"skills": ["Athletics"]}}},
    hints={
        "skills": "Such as Athletics 5, Acrobatics 3",
        "course.skills": "Such as Athletics, Acrobatics",
    },
    steps={"speed": 5},
    options={"gap": _gap_steps, "restart": _gap_steps},
)


def _tiles(draft: Any, _: FieldPath) -> dict[str, str]:
    return {name: name for name in route.names(draft)}


def _later_tiles(draft: Any, path: FieldPath) -> dict[str, str]:
    return {name: name for name in route.names(draft)[int(path[1]) + 1 :]}


def _wanted(draft: Any, _: FieldPath) -> dict[str, str]:
    return {name: capital(name) for name in ("anyone", "everyone", *cast.names(draft, FUGITIVES))}


def _members(draft: Any, _: FieldPath) -> dict[str, str]:
    return {name: name for side in Side for name in cast.names(draft, side)}


_OVERLAND = Layout(
    first={
        "": ("name", "weather"),
        "quarries": ("start", "progress"),
        "pursuers": ("start", "progress"),
        "members": ("speed", "hit_points", "fortitude", "skills"),
        "tiles": ("terrain", "progress", "haven", "advantages"),
        "advantages": ("skill", "dc", "gain"),
        "weather": ("kind", "day", "hour", "hours"),
        "tactics": ("rule", "progress", "tracking", "uses"),
    },
    labels={
        ".name": "Title",
        "start": "Starts on",
        "tiles.progress": "Length",
        "next": "Leads to",
        "haven": "A haven",
        "destination": "A race to",
        "escape_lead": "Tiles gained to escape",
        "splitting": "Groups may split",
        "mud_hours": "Hours of mud",
        "trail_days": "Trail's age in days",
        "obscured": "The trail is obscured",
        "boat": "Boat's speed",
        "max_advantages": "Most advantages",
        "informants_dc": "Informants' DC",
        "protected": "Protected from",
        "tactics": "Tactics of your own",
        "tactics.members": "Only for",
        "advantages.hours": "Only in these hours",
    },
    additions={
        "weather": {"Weather": {"kind": next(iter(Weather)).value, "hours": 2}},
        "tactics": {"Tactic": {"name": "New tactic"}},
        "advantages": {
            **{name: {"name": name} for name in SAMPLES},
            "One of your own": {"name": "New advantage", "skill": "Survival"},
        },
    },
    hints={
        "skills": "Such as Survival 8, Perception 5",
        "destination": "No race",
        "advantages.hours": "Such as 1, 2, 3",
    },
    steps={"speed": 5, "fly": 5, "swim": 5, "boost": 5, "boat": 5},
    options={
        "start": _tiles,
        "destination": _tiles,
        "next": _later_tiles,
        "must_catch": _wanted,
        "tactics.members": _members,
    },
)

LAYOUTS = {"sprint": _SPRINT, "gap": _GAP, "overland": _OVERLAND}
