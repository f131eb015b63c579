"""Solved boards on disk. A file that is missing, damaged or out of date is simply solved again."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from hexchase.ai.pursuit.solver.plan import Plan
from hexchase.ai.pursuit.solver.solution import Rounds
from hexchase.ai.pursuit.solver.space import FUGITIVE, Region

CACHE_BYTES = 10**9
"""Beyond this, the files that were used longest ago are deleted."""
_FORMAT = 1


def _name(plan: Plan) -> str:
    """It is made from the plan itself, so that any change to the rules gives another."""

    def plain(part: Any) -> Any:
        if isinstance(part, Region):
            return part.fingerprint
        return [*map(plain, part)] if isinstance(part, tuple) else part

    parts: list[Any] = [_FORMAT, plan.rounds, plan.uses, plan.time_up()]
    for turn in plan.turns:
        parts += turn.space.cells, turn.space.home.tobytes(), turn.radii
        parts += [(task.number, plain(task.node), task.tables) for task in turn.tasks]
    return sha256(repr(parts).encode()).hexdigest()[:32]


def load(plan: Plan, folder: Path) -> Rounds | None:
    name, hexes = _name(plan), range(len(plan.turns[FUGITIVE].space.cells))
    path = folder / f"{name}.zip"
    try:
        with ZipFile(path) as archive:
            rounds = [
                [archive.read(f"{name}/{left}/{cell}") for cell in hexes]
                for left in range(plan.rounds)
            ]
    except Exception:  # Every part has a checksum, and damage shows as errors of many kinds.
        return None
    with suppress(OSError):
        os.utime(path)
    return rounds


def store(plan: Plan, rounds: Rounds, folder: Path) -> None:
    """A disk that is full or cannot be written costs only the time to solve the board again."""
    name, size = _name(plan), sum(len(chunk) for chunks in rounds for chunk in chunks)
    if size > CACHE_BYTES // 2:
        return
    draft = folder / f"{name}.{os.getpid()}.part"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            with ZipFile(draft, "w") as archive:
                for left, chunks in enumerate(rounds):
                    for cell, chunk in enumerate(chunks):
                        archive.writestr(f"{name}/{left}/{cell}", chunk)
            draft.replace(folder / f"{name}.zip")
        finally:
            draft.unlink(missing_ok=True)
        _trim(folder)


def _trim(folder: Path) -> None:
    files = [path for pattern in ("*.zip", "*.part") for path in folder.glob("?" * 32 + pattern)]
    total = 0
    for path in sorted(files, key=lambda each: each.stat().st_mtime, reverse=True):
        total += path.stat().st_size
        if total > CACHE_BYTES:
            path.unlink()
