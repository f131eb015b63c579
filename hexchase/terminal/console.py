"""Lines in and out, and the commands that a typed line can name."""

import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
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


def show_commands(commands: Sequence[Command]) -> None:
    width = max(len(command.usage) for command in commands)
    for command in commands:
        say(f"  {command.usage:{width}}  {command.summary}", hanging=width + 4)


def is_interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def say(text: str = "", hanging: int = 2) -> None:
    """A paragraph. It is wrapped for a terminal, and left as one line for a pipe."""
    text = printable(text)
    if sys.stdout and sys.stdout.isatty():
        width = min(shutil.get_terminal_size().columns - 1, _WIDEST)
        text = textwrap.fill(
            text,
            max(width, hanging + 20),
            subsequent_indent=" " * hanging,
            break_long_words=False,
            break_on_hyphens=False,
        )
    print(text, flush=True)


def refuse(reason: Exception) -> None:
    say(f"Refused: {reason}{'' if str(reason).endswith(('.', '?')) else '.'}")


def say_all(lines: Iterable[str]) -> None:
    for line in lines:
        say(line)


def draw(lines: Iterable[str]) -> None:
    """Lines whose spacing is a picture."""
    print("\n".join(map(printable, lines)), flush=True)


def ask(prompt: str = "> ") -> str | None:
    """The next line of input, or None at its end."""
    if sys.stdin is None:
        return None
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
