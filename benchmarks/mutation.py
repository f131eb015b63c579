"""Make small seeded changes to one rule set, and count how many of them its tests notice.

python -m benchmarks.mutation SYSTEM [--changes 25] [--seed 1] [--only N ...] [--tests PATH ...]

Each change is made on a copy of the tree. Read the survivors: some alter no behaviour.
"""

import ast
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
SYSTEMS = ("pursuit", "sprint", "gap", "overland")

_COPIED = ("hexchase", "tests", "assets", "boards", "docs", "benchmarks", "tools")
_WORDING = ("text.py", "order_text.py", "objections.py")
_PAIRS = (
    (ast.Lt, ast.LtE),
    (ast.Gt, ast.GtE),
    (ast.Eq, ast.NotEq),
    (ast.Is, ast.IsNot),
    (ast.In, ast.NotIn),
    (ast.Add, ast.Sub),
    (ast.Mult, ast.FloorDiv),
    (ast.And, ast.Or),
    ("min", "max"),
    ("any", "all"),
)
_SWAPS: dict[Any, Any] = dict(_PAIRS) | {second: first for first, second in _PAIRS}
_PATIENCE = 5
"""A change that makes the tests take this many times longer has made them loop."""


class Change(NamedTuple):
    path: Path
    old: ast.expr
    new: ast.expr

    def __str__(self) -> str:
        place = f"{self.path.as_posix()}:{self.old.lineno}"
        return f"{place}: {ast.unparse(self.old)[:70]}  ->  {ast.unparse(self.new)[:70]}"

    def applied_to(self, source: bytes) -> bytes:
        old, lines = self.old, source.splitlines(keepends=True)
        assert old.end_lineno is not None
        before = [*lines[: old.lineno - 1], lines[old.lineno - 1][: old.col_offset]]
        after = [lines[old.end_lineno - 1][old.end_col_offset :], *lines[old.end_lineno :]]
        return b"".join([*before, f"({ast.unparse(self.new)})".encode(), *after])


def changed(node: ast.expr) -> ast.expr | None:
    node = deepcopy(node)
    match node:
        case ast.Compare(ops=[first, *_]) if type(first) in _SWAPS:
            node.ops[0] = _SWAPS[type(first)]()
        case ast.BinOp() | ast.BoolOp() if type(node.op) in _SWAPS:
            node.op = _SWAPS[type(node.op)]()
        case ast.Call(func=ast.Name() as function) if function.id in _SWAPS:
            function.id = _SWAPS[function.id]
        case ast.UnaryOp(op=ast.Not() | ast.USub()):
            return node.operand
        case ast.Constant(value=bool(flag)):
            node.value = not flag
        case ast.Constant(value=int(number)):
            node.value = number + 1
        case _:
            return None
    return node


def expressions(node: ast.AST) -> Iterator[ast.expr]:
    """Decorators, assertions, a zip's strictness, cache sizes and wording hold no rules."""
    if isinstance(node, ast.keyword) and node.arg in ("strict", "maxsize"):
        return
    skipped = getattr(node, "decorator_list", [])
    for child in ast.iter_child_nodes(node):
        if child not in skipped and not isinstance(child, ast.JoinedStr | ast.Assert | ast.pattern):
            if isinstance(child, ast.expr):
                yield child
            yield from expressions(child)


def possible_changes(system: str) -> Iterator[Change]:
    for path in sorted((ROOT / "hexchase" / system).rglob("*.py")):
        if path.name not in _WORDING:
            for node in expressions(ast.parse(path.read_bytes())):
                if new := changed(node):
                    yield Change(path.relative_to(ROOT), node, new)


def passes(tree: Path, tests: list[str], seconds: float | None) -> bool:
    command = [sys.executable, "-m", "pytest", "-x", "-q", "--tb=no", "--failed-first", *tests]
    try:
        run = subprocess.run(command, cwd=tree, capture_output=True, timeout=seconds, check=False)
    except subprocess.TimeoutExpired:
        return False
    return run.returncode == 0


def is_caught(change: Change, tree: Path, tests: list[str], seconds: float) -> bool:
    path = tree / change.path
    source = path.read_bytes()
    try:
        _rewrite(path, change.applied_to(source))
        return not passes(tree, tests, seconds)
    finally:
        _rewrite(path, source)


def _rewrite(path: Path, source: bytes) -> None:
    """Python would take a file of the same size and second for the one it has compiled."""
    path.write_bytes(source)
    for compiled in path.parent.glob(f"__pycache__/{path.stem}.*"):
        compiled.unlink()


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=SYSTEMS)
    parser.add_argument("--changes", type=int, default=25)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", type=int, nargs="+", help="try these changes again, by number")
    parser.add_argument("--tests", nargs="+", help="default: tests/SYSTEM")
    options = parser.parse_args()
    tests = options.tests or [f"tests/{options.system}"]
    changes = list(possible_changes(options.system))
    Random(options.seed).shuffle(changes)
    numbers, caught = options.only or range(1, min(options.changes, len(changes)) + 1), 0
    with TemporaryDirectory() as folder:
        tree = Path(folder)
        for name in _COPIED:
            shutil.copytree(ROOT / name, tree / name)
        shutil.copy(ROOT / "pyproject.toml", tree)
        began = perf_counter()
        if not passes(tree, tests, None):
            raise SystemExit("the tests fail before any change is made")
        seconds = (perf_counter() - began) * _PATIENCE
        for number in numbers:
            noticed = is_caught(changes[number - 1], tree, tests, seconds)
            print(number, "caught  " if noticed else "SURVIVED", changes[number - 1], flush=True)
            caught += noticed
    print(f"{caught} of {len(numbers)} caught, drawn from {len(changes)} possible changes")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
