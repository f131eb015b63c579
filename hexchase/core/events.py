"""What a step did, as the rules tell it to the log and to the window."""

from typing import Any, Literal, NamedTuple

from hexchase.core.sides import Outcome, Side

EventKind = Literal[
    # Any rule set
    "round", "roll", "ruling", "tactic", "condition", "damage", "note", "caught", "escaped", "end",
    # The hex pursuit
    "move", "step", "placed", "halted", "pounce", "missed", "pass", "target", "lost-track",
    "lost-turn", "reroll", "food",
    # The sprint
    "gait", "dash", "lead", "slip", "seen", "trick", "stumble", "drop-out",
    # The Gap
    "band", "gap", "consequence",
    # Overland
    "orders", "progress", "tile", "trail", "trap", "encounter", "news", "healing", "weather",
    "night",
]  # fmt: skip


class Event(NamedTuple):
    """One line of the log. `text` is a whole sentence; the rest lets a front end act it out."""

    kind: EventKind
    text: str
    actor: str | None = None
    subject: str | None = None
    detail: str | None = None
    """The tactic or condition that the event is about."""
    trail: tuple[int, ...] = ()
    """On the hex board, the poses that the actor went through, from where it stood."""
    faces: tuple[int, ...] = ()
    side: Side | None = None
    """For a roll that one side hoped to pass: that side, then whether it did and how likely."""
    passed: bool | None = None
    chance: float | None = None
    secret_to: Side | None = None
    """Only this side may read the event while the game lasts."""


Log = list[Event] | None
"""Where the rules put events. The search passes None, and pays nothing for them."""


def emit(log: Log, kind: EventKind, text: str, actor: str | None = None, **more: Any) -> None:
    """Where the search would pay for wording `text`, ask `if log is not None` first."""
    if log is not None:
        log.append(Event(kind, text, actor, **more))


def emit_end(log: Log, outcome: Outcome) -> Outcome:
    emit(log, "end", outcome.reason)
    return outcome
