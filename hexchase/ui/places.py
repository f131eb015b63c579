"""Where a screen can ask to go, with `app.go`. Only navigation.py knows the screens there."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from hexchase.core.sides import Side
    from hexchase.core.state import State
    from hexchase.game.client import Client
    from hexchase.game.game import Game
    from hexchase.game.view import SeatView
    from hexchase.scenario.model import Scenario
    from hexchase.solo.puzzles.catalogue import Puzzle
    from hexchase.ui.editor.document import Document


class Place:
    pass


@dataclass
class Picker(Place):
    """With a scenario file already chosen, if there is a `path`."""

    path: Path | None = None
    hosting: bool = False


@dataclass
class Play(Place):
    """The screens that led here close, and so does any other game, which is saved."""

    game: "Game"
    save_path: Path | None = None


@dataclass
class PlayDraft(Place):
    """A game that leads back to the screen that asked for it. With `keep`, it is autosaved."""

    game: "Game"
    keep: bool


@dataclass
class Line(Place):
    """A line of play to watch, from the position after `start` steps of the game."""

    game: "SeatView"
    start: int
    line: Sequence[str]
    reason: str


@dataclass
class Review(Place):
    """`play` takes a game that is played on from one of its positions."""

    client: "Client"
    play: Callable[["Game"], object] | None = None
    step: int = 0


@dataclass
class Seating(Place):
    """A game master, and a player for each actor, before a game starts."""

    game: "Game"


class Friends(Place):
    pass


@dataclass
class Hosting(Place):
    """Which seats are guests', before a game is hosted."""

    game: "Game"
    save_path: Path | None = None


@dataclass
class NetworkGame(Place):
    """As `Play`, for a host or a guest."""

    client: "Client"


@dataclass
class Save(Place):
    """An unfinished game or match goes on, and a finished one is reviewed."""

    path: Path
    hosting: bool = False


@dataclass
class Editor(Place):
    """On a file, or else on a new chase of that system. A `draft` is work not yet saved."""

    path: Path | None = None
    system: str = "pursuit"
    draft: "Scenario | None" = None


@dataclass
class Editing(Place):
    """The hex editor or a form, whichever suits the document."""

    document: "Document[Any]"


@dataclass
class RandomChase(Place):
    play: Callable[["Scenario"], object]


@dataclass
class Parties(Place):
    """`take` is given the scenario with a party in it: on that `side`, or on the one chosen."""

    scenario: "Scenario"
    take: Callable[[Any], object]
    side: "Side | None" = None


@dataclass
class Picture(Place):
    """Saving a position as a picture, under that name."""

    state: "State"
    name: str


@dataclass
class Rules(Place):
    system: str = "pursuit"


@dataclass
class Campaign(Place):
    """The year that is under way, or else a new one from that seed."""

    seed: int | None = None


@dataclass
class Daily(Place):
    day: date | None = None


class Record(Place):
    pass


@dataclass
class SavedGames(Place):
    hosting: bool = False


@dataclass
class Puzzles(Place):
    """With that `puzzle` already begun, if there is one."""

    puzzle: "Puzzle | None" = None


@dataclass
class Mistakes(Place):
    """Those that these sides made in a finished game, to try again."""

    game: "SeatView"
    sides: "list[Side]"


class Tutorial(Place):
    pass


class Settings(Place):
    pass


@dataclass
class Crash(Place):
    """Back to the menu after an unexpected error, saving what can be saved."""

    error: Exception


def of_file(path: Path) -> Save | Picker:
    return Save(path) if path.suffix.lower() == ".json" else Picker(path)
