"""Lines in and out, and the commands that a typed line can name."""

import os
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from typing import NamedTuple

from hexchase.scenario.text import plain, printable

_WIDEST = 100


class Refusal(Exception):  # noqa: N818 - a player's mistake is no error of ours
    """A typed command cannot be done. The message says why."""


class Command(NamedTuple):
    """`usage` begins with the command's word. `run` is given the rest of the line."""

    usage: str
    summary: str
    run: Callable[[str], None]

    @property
    def word(self) -> str:
        return self.usage.split()[0]


def run_command(line: str, commands: Sequence[Command]) -> bool:
    """False if the line names none of them."""
    word, _, rest = line.partition(" ")
    word = {"?": "help", "q": "quit", "exit": "quit"}.get(word.lower(), word.lower())
    for command in commands:
        if command.word == word:
            command.run(rest)
            return True
    return False


def nearest_command(line: str, commands: Sequence[Command]) -> str | None:
    words = [command.word for command in commands]
    return next(iter(get_close_matches(line.partition(" ")[0].lower(), words, cutoff=0.75)), None)


def show_commands(commands: Sequence[Command]) -> None:
    width = max(len(command.usage) for command in commands)
    for command in commands:
        say(f"  {command.usage:{width}}  {command.summary}", hanging=width + 4)


def is_interactive() -> bool:
    return sys.stdin.isatty()


def screen_size() -> os.terminal_size | None:
    """None for a pipe or a file, which have room for anything."""
    return shutil.get_terminal_size() if sys.stdout.isatty() else None


def say(text: str = "", hanging: int = 2) -> None:
    """A paragraph. It is wrapped for a terminal, and left as one line for a pipe."""
    print(_wrapped(text, hanging), flush=True)


def height(paragraphs: Iterable[str]) -> int:
    """The lines that saying them takes."""
    return sum(_wrapped(text).count("\n") + 1 for text in paragraphs)


def _wrapped(text: str, hanging: int = 2) -> str:
    if not (size := screen_size()):
        return printable(text)
    return textwrap.fill(
        printable(text),
        max(min(size.columns - 1, _WIDEST), hanging + 20),
        subsequent_indent=" " * hanging,
        break_long_words=False,
        break_on_hyphens=False,
    )


def refuse(reason: Exception) -> None:
    say(f"Refused: {reason}{'' if str(reason).endswith(('.', '?')) else '.'}")


def say_all(lines: Iterable[str]) -> None:
    for line in lines:
        say(line)


def draw(lines: Iterable[str], colours: Mapping[str, str] | None = None) -> None:
    """Lines whose spacing is a picture. On a terminal, each pattern gets its colour."""
    picture = "\n".join(map(printable, lines))
    if not (colours and screen_size()):
        print(picture, flush=True)
        return

    from rich.console import Console
    from rich.text import Text

    text = Text(picture)
    for pattern, style in colours.items():
        text.highlight_regex(pattern, style)
    Console().print(text, soft_wrap=True)


def ask(prompt: str = "> ") -> str | None:
    """The next line of input, or None at its end."""
    if is_interactive():
        with suppress(ImportError):  # Windows has no readline, and edits lines by itself
            import readline  # noqa: F401
    try:
        line = plain(input(prompt))
    except EOFError:
        print()
        return None
    if not is_interactive():
        print(line)  # so that the transcript of a script reads like a session
    return line


def clear() -> None:
    from rich.console import Console

    Console().clear()
