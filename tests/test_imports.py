"""Imports run one way, and the light commands stay light."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import hexchase

PACKAGE = Path(hexchase.__file__).parent
RULES = ("pursuit", "sprint", "gap", "overland")
LAYERS = [
    ("core",),
    RULES,
    ("scenario",),
    ("game",),
    ("ai",),
    ("net", "solo"),
    ("ui", "terminal"),
    ("cli",),
]
NOT_FOR_RULES = {"os", "random", "secrets", "time", "datetime", "pydantic", "numpy"}


def imports_of(part):
    """Every module that a part of the package names, even inside a function."""
    for path in (PACKAGE / part).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from ((path, alias.name.split(".")) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{path} has a relative import"
                yield from ((path, [*node.module.split("."), alias.name]) for alias in node.names)


def test_every_part_has_a_layer():
    parts = {path.parent.name for path in PACKAGE.glob("*/__init__.py")}
    assert parts <= {part for layer in LAYERS for part in layer}


@pytest.mark.parametrize("part", [part for layer in LAYERS for part in layer])
def test_a_part_imports_only_itself_and_the_layers_below(part):
    height = next(index for index, layer in enumerate(LAYERS) if part in layer)
    allowed = {part, *(lower for layer in LAYERS[:height] for lower in layer)}
    for path, names in imports_of(part):
        assert names[0] != "hexchase" or names[1] in allowed, path
        assert part == "ui" or not names[0].startswith("pygame"), path
        assert height > 1 or names[0] not in NOT_FOR_RULES, path


def run_time_imports(node):
    """Inside functions too, but not those that only the type checker follows."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from run_time_imports(child)


def test_no_modules_import_each_other_in_a_circle():
    modules = {
        ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(
            ".__init__"
        ): path
        for path in PACKAGE.rglob("*.py")
    }
    needs = {
        module: {
            name if name in modules else name.rpartition(".")[0]
            for name in run_time_imports(ast.parse(path.read_bytes()))
        }
        for module, path in modules.items()
    }
    TopologicalSorter(needs).prepare()  # which raises an error that names a circle


def loaded_by(code):
    script = f"import atexit, sys\natexit.register(lambda: print(*sys.modules))\n{code}"
    done = subprocess.run([sys.executable, "-c", script], input=b"", capture_output=True)
    assert done.returncode == 0, done.stderr
    return set(done.stdout.decode(errors="replace").splitlines()[-1].split())


def command(line):
    return f"from hexchase.cli import main; sys.exit(main({line.split()}))"


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("import hexchase", {"pygame", "numpy", "pydantic", "rich"}),
        (command("--help"), {"pygame", "numpy", "pydantic", "rich"}),
        (command("check meadow"), {"pygame", "numpy", "rich"}),
        (command("list --json"), {"pygame", "numpy", "rich"}),
        (command("play --text --fugitives easy"), {"pygame"}),
        (command("simulate meadow --games 1 --nodes 1"), {"pygame"}),
    ],
    ids=["import", "help", "check", "list", "play", "simulate"],
)
def test_nothing_heavy_is_loaded_without_need(code, unwanted):
    modules = loaded_by(code)
    assert "hexchase" in modules
    assert not modules & unwanted
