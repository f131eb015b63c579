"""The commands and their options."""

import re
from argparse import Action, ArgumentParser, ArgumentTypeError, BooleanOptionalAction
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any, NoReturn

from hexchase.game.players import GUEST, WHO, Player, read_player

_SCENARIO = "a name from `hexchase list`, or a file"
_SAVE = "a name from `hexchase list --saves`, or a file"
_SAVE_OR_LAST = f"{_SAVE} (the last autosave)"
_LEVELS = WHO[1:]


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="hexchase",
        description="A tactical pursuit game on a hex board, and three more chase systems. "
        "With no command, it opens the menu.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and leave")
    parser.set_defaults(run="menu:run")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: str, summary: str) -> ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        sub.set_defaults(run=run)
        return sub

    _play(command("play", "games:play", "start a game"))
    _resume(command("resume", "games:resume", "go on with a saved game"))
    _replay(command("replay", "games:replay", "step through a saved game and review it"))
    _puzzle(command("puzzle", "solo:puzzle", "find the one right way to play a turn"))
    _campaign(command("campaign", "solo:campaign", "play a year in the warren"))
    _daily(command("daily", "solo:daily", "play the daily chase"))
    command("record", "solo:record", "show your results, medals and past years")
    _host(command("host", "network:host", "host a game for players elsewhere"))
    _join(command("join", "network:join", "join a game by its invitation"))
    _list(command("list", "listing:run", "list the scenarios, the puzzles or your saved games"))
    _check(command("check", "scenarios:check", "find the faults in scenario files"))
    _render(command("render", "scenarios:render", "draw a scenario or a save as a picture"))
    _simulate(command("simulate", "simulate:run", "play many games and report who wins"))
    _solve(command("solve", "solve:run", "work out who wins a duel with perfect play"))
    _review(command("review", "review:run", "go over a saved game, and mark its mistakes"))
    _generate(command("generate", "scenarios:generate", "save a random chase as a scenario file"))
    _edit(command("edit", "window:edit", "set up a chase of any system in the window"))
    _party(command("party", "parties:save", "keep one side of a scenario or a save as a party"))
    return parser


def _play(parser: ArgumentParser) -> None:
    parser.add_argument("scenario", nargs="?", metavar="SCENARIO", help=f"{_SCENARIO} (meadow)")
    _who(parser, "--fugitives", WHO, "human")
    _who(parser, "--pursuers", WHO, None, "normal against a human, and else human")
    _seats(parser, WHO)
    _parties(parser)
    _seed(parser, "the same seed gives the same dice (a random one)")
    _terminal(parser)
    parser.add_argument("--manual-dice", action="store_true", help="enter the faces of real dice")
    parser.add_argument("--save", type=Path, metavar="FILE", help="keep the game in this file")


def _resume(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help=_SAVE_OR_LAST)
    _terminal(parser)


def _replay(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=_SAVE)
    _terminal(parser)


def _host(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="SCENARIO|SAVE", help="what to play, or to go on with")
    _who(parser, "--fugitives", (*WHO, GUEST), None, "human")
    _who(parser, "--pursuers", (*WHO, GUEST), None, GUEST)
    _seats(parser, (*WHO, GUEST))
    _parties(parser)
    parser.add_argument("--match", action="store_true", help="play twice, with the sides swapped")
    parser.add_argument("--hints", action=BooleanOptionalAction, help="allow hints (no)")
    parser.add_argument("--listen", metavar="ADDRESS", help="(all of this computer's)")
    _count(parser, "--port", range(2**16), None, "0 takes any that is free (47473)")
    parser.add_argument("--address", metavar="NAME", help="what invitations call this computer")
    _seed(parser, "the same seed gives the same dice (a random one)")
    parser.add_argument("--save", type=Path, metavar="FILE", help="keep the game in this file")
    _terminal(parser)


def _join(parser: ArgumentParser) -> None:
    parser.add_argument("invitation", metavar="INVITATION", help="it starts with hexchase://")
    _terminal(parser)


def _puzzle(parser: ArgumentParser) -> None:
    text = "a name from `hexchase list --puzzles` (one that suits you)"
    parser.add_argument("name", nargs="?", metavar="NAME", help=text)
    _terminal(parser)


def _campaign(parser: ArgumentParser) -> None:
    _seed(parser, "the same seed gives the same year (the one under way, or a random one)")
    _terminal(parser)


def _daily(parser: ArgumentParser) -> None:
    parser.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help="(today)")
    _terminal(parser)


def _list(parser: ArgumentParser) -> None:
    instead = parser.add_mutually_exclusive_group()
    for name, what in {
        "saves": "saved games",
        "parties": "your parties",
        "puzzles": "the puzzles",
    }.items():
        text = f"list {what} instead"
        instead.add_argument(
            f"--{name}", dest="instead", action="store_const", const=name, help=text
        )
    _json(parser)


def _check(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=_SCENARIO)


def _render(parser: ArgumentParser) -> None:
    parser.add_argument("scenario", metavar="SCENARIO|SAVE", help="its name, or a file")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.png")
    parser.add_argument("--no-tokens", action="store_true", help="leave the animals out")
    parser.add_argument("--no-labels", action="store_true", help="leave the names and rulers out")
    sizes = parser.add_mutually_exclusive_group()
    for flag, span, text in (
        ("--width", range(200, 8001), "of the picture (print size)"),
        ("--hex-size", range(4, 1001), "between rows, for a virtual tabletop"),
    ):
        sizes.add_argument(flag, type=_within(span), metavar="PIXELS", help=text)


def _simulate(parser: ArgumentParser) -> None:
    parser.add_argument("scenario", metavar="SCENARIO", help=_SCENARIO)
    _parties(parser)
    _count(parser, "--games", range(1, 10**7 + 1), 200, "how many to play (200)")
    _who(parser, "--fugitives", _LEVELS, "normal")
    _who(parser, "--pursuers", _LEVELS, "normal")
    _seed(parser, "the same seed gives the same result (0)", default=0)
    _count(parser, "--nodes", range(1, 10**9 + 1), None, "positions searched for a decision")
    _count(parser, "--jobs", range(1, 257), None, "processes to use (one for each core)")
    _json(parser)


def _solve(parser: ArgumentParser) -> None:
    parser.add_argument("scenario", metavar="SCENARIO|SAVE", help=f"{_SCENARIO}; or a saved game")
    _json(parser)


def _review(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="SAVE", help="a saved game")
    _json(parser)


def _generate(parser: ArgumentParser) -> None:
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="(your boards folder)")
    _seed(parser, "the same seed gives the same board (a random one)")
    parser.add_argument("--size", type=_size, default=(25, 13), metavar="WxH", help="(25x13)")
    parser.add_argument("--predator", default="fox", metavar="SPECIES", help="(fox)")
    _count(parser, "--fugitives", range(1, 13), 1, "how many (1)")
    _count(parser, "--pursuers", range(1, 13), 1, "how many (1)")
    text = "the fugitives' chance to aim for (50)"
    parser.add_argument("--chance", type=_percent, default=50, metavar="PERCENT", help=text)


def _edit(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help=f"{_SCENARIO} (a new chase)")
    systems = "pursuit", "sprint", "gap", "overland"
    text = f"of a new chase: {', '.join(systems)} (pursuit)"
    parser.add_argument(
        "--system", type=str.lower, choices=systems, default=systems[0], metavar="NAME", help=text
    )


def _party(parser: ArgumentParser) -> None:
    parser.add_argument("scenario", metavar="SCENARIO|SAVE", help="its name, or a file")
    sides = "fugitives", "quarries", "pursuers"
    parser.add_argument(
        "side", type=str.lower, choices=sides, metavar="SIDE", help=", ".join(sides)
    )
    parser.add_argument("name", metavar="NAME", help="what to call the party")


def _parties(parser: ArgumentParser) -> None:
    text = "a party's name or file, to take the place of its side or of SIDE"
    parser.add_argument("--party", action="append", default=[], metavar="[SIDE=]PARTY", help=text)


def _who(
    parser: ArgumentParser, flag: str, choices: tuple[str, ...], default: str | None, rule: str = ""
) -> None:
    text = f"{', '.join(choices)} ({default or rule})"
    parser.add_argument(
        flag, type=str.lower, choices=choices, default=default, metavar="WHO", help=text
    )


def _seats(parser: ArgumentParser, choices: tuple[str, ...]) -> None:
    def read(text: str) -> tuple[str, Player]:
        name, _, who = text.rpartition("=")
        try:
            return name, read_player(who, choices)
        except ValueError as error:
            raise ArgumentTypeError(f"write NAME=WHO, where {error}") from None

    text = "give one animal or character a player of its own, such as Clover=human:Ann"
    parser.add_argument(
        "--seat", type=read, action="append", default=[], metavar="NAME=WHO", help=text
    )
    text = "sit as the game master, who sees everything and alone makes rulings"
    parser.add_argument("--game-master", action="store_true", help=text)


def _seed(parser: ArgumentParser, text: str, default: int | None = None) -> None:
    parser.add_argument("--seed", type=int, default=default, metavar="N", help=text)


def _count(parser: ArgumentParser, flag: str, span: range, default: int | None, text: str) -> None:
    parser.add_argument(flag, type=_within(span), default=default, metavar="N", help=text)


def _json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, for programs")


def _terminal(parser: ArgumentParser) -> None:
    parser.add_argument("--text", action="store_true", help="use the terminal, not a window")


def _within(span: range) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch("[0-9]{1,12}", text.strip()) or int(text) not in span:
            raise ArgumentTypeError(f"must be a whole number from {span[0]} to {span[-1]}")
        return int(text)

    return read


def _percent(text: str) -> int:
    return _within(range(1, 100))(text.strip().removesuffix("%"))


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise ArgumentTypeError("must be a date, written YYYY-MM-DD") from None


def _size(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", text)
    if not size:
        raise ArgumentTypeError("must be columns by rows, such as 25x13")
    return int(size[1]), int(size[2])


class _Version(Action):
    """Looks the version up only when it is asked for, as that is slower than all the rest."""

    def __call__(self, parser: ArgumentParser, *_: Any, **__: Any) -> NoReturn:
        from importlib.metadata import version

        print(f"hexchase {version('hexchase')}")
        parser.exit()
