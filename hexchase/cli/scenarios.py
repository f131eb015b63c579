"""The commands that work on scenario files."""

import secrets
from argparse import Namespace
from pathlib import Path

from hexchase.cli.errors import CommandError, complain
from hexchase.game.storage import write_atomically
from hexchase.scenario.folders import explain, user_folder
from hexchase.scenario.model import Scenario
from hexchase.scenario.problems import ScenarioError
from hexchase.scenario.reader import PartyFileError, read_scenario
from hexchase.scenario.text import printable


def check(options: Namespace) -> int:
    status = 0
    for file in options.files:
        try:
            warnings = _warnings(file)
        except ScenarioError as error:
            complain(str(error))
            status = 1
            continue
        for line in [f"warning: {warning}" for warning in warnings] or ["ok"]:
            print(printable(f"{file}: {line}"), flush=True)
    return status


def _warnings(file: str) -> list[str]:
    from hexchase.scenario.pursuit.warnings import contest_warnings

    try:
        return [*contest_warnings(read_scenario(file).start())]
    except PartyFileError:
        from hexchase.scenario.parties import read_party

        read_party(Path(file))
        return []


def render(options: Namespace) -> None:
    from hexchase.cli.sources import scenario_or_save
    from hexchase.game.client import unsaved_client

    source, path = scenario_or_save(options.scenario), options.output
    state = (
        source.start() if isinstance(source, Scenario) else unsaved_client(source).public_view.state
    )
    if path.suffix.lower() != ".png":
        raise CommandError(printable(f"{path}: the picture is a PNG, so its name must end in .png"))

    from hexchase.ui.printing import Printing, PrintingError
    from hexchase.ui.render import render as draw

    printing = Printing(
        not options.no_tokens, not options.no_labels, options.width, options.hex_size
    )
    try:
        facts = draw(state, path, printing)
    except PrintingError as error:
        raise CommandError(f"Cannot draw that: {error}.") from None
    except OSError as error:
        raise _unwritable(path, error) from None
    print(printable(f"Drew {path}"))
    if options.hex_size or options.no_labels:
        print(facts)


def generate(options: Namespace) -> None:
    from hexchase.ai.pursuit.fair_chase import fair_chase
    from hexchase.scenario.generator import Recipe
    from hexchase.scenario.writer import write_document
    from hexchase.terminal.progress import progress_bar

    seed = secrets.randbelow(10**6) if options.seed is None else options.seed
    cast = options.predator, options.fugitives, options.pursuers, options.chance
    try:
        with progress_bar("Making it fair") as progress:
            chase = fair_chase(Recipe(seed, options.size, *cast), progress)
    except ValueError as error:
        raise CommandError(printable(f"Cannot make that chase: {error}")) from None
    text = write_document(chase.data)
    path = options.output or user_folder("boards") / f"random-{seed}.toml"
    try:
        if path.is_file() and path.read_bytes() not in (b"", text.encode()):
            raise OSError("another file has that name; choose a new one with -o")
        write_atomically(path, text)
    except OSError as error:
        raise _unwritable(path, error) from None
    name = f'"{path}"' if options.output else path.stem
    print(printable(f"Saved {path} from seed {seed}. To play it: hexchase play {name}"))
    print(chase.odds_text())


def _unwritable(path: Path, error: OSError) -> CommandError:
    return CommandError(printable(f"{path}: cannot be written: {explain(error)}"))
