"""The one module that knows every screen. Each is loaded when it is first asked for.

To add a screen, give it a place in places.py and a function here.
"""

from collections.abc import Callable
from functools import singledispatch

from hexchase.scenario.folders import user_folder
from hexchase.scenario.problems import ScenarioError
from hexchase.ui import dialogs, places
from hexchase.ui.app import App
from hexchase.ui.screen import Screen


@singledispatch
def go(place: places.Place, app: App) -> None:
    raise NotImplementedError(f"no screen is known for {place}")


@go.register
def _picker(place: places.Picker, app: App) -> None:
    from hexchase.ui.screens.picker import PickerScreen

    app.push(PickerScreen(app, place.hosting))
    if place.path:
        app.screen.dropped(place.path)


@go.register
def _play(place: places.Play, app: App) -> None:
    from hexchase.game.client import local_client
    from hexchase.ui.play.recorded import RecordedScreen

    _instead(app, lambda: RecordedScreen(app, local_client(place.game, place.save_path)))


def _instead(app: App, screen: Callable[[], Screen]) -> None:
    def start() -> None:
        app.pop_to(app.screens[0])
        app.push(screen())

    app.with_leave(start)


@go.register
def _seating(place: places.Seating, app: App) -> None:
    from hexchase.ui.play.players import SeatingDialog

    app.push(SeatingDialog(app, place.game))


@go.register
def _friends(place: places.Friends, app: App) -> None:
    from hexchase.ui.network.friends import FriendsDialog

    app.push(FriendsDialog(app))


@go.register
def _hosting(place: places.Hosting, app: App) -> None:
    from hexchase.ui.network.hosting import HostingDialog

    app.push(HostingDialog(app, place.game, place.save_path))


@go.register
def _network_game(place: places.NetworkGame, app: App) -> None:
    from hexchase.ui.network.screen import NetworkScreen

    _instead(app, lambda: NetworkScreen(app, place.client))


@go.register
def _play_draft(place: places.PlayDraft, app: App) -> None:
    from hexchase.game.client import local_client, unsaved_client
    from hexchase.ui.play.screen import PlayScreen

    app.push(PlayScreen(app, (local_client if place.keep else unsaved_client)(place.game)))


@go.register
def _line(place: places.Line, app: App) -> None:
    from hexchase.ui.screens.line import LineScreen

    app.push(LineScreen(app, place.game, place.start, place.line, place.reason))


@go.register
def _review(place: places.Review, app: App) -> None:
    from hexchase.ui.screens.review import ReviewScreen

    play = place.play or (lambda game: app.go(places.Play(game)))
    app.push(ReviewScreen(app, place.client, play, place.step))


@go.register
def _save(place: places.Save, app: App) -> None:
    from hexchase.game.client import unsaved_client
    from hexchase.game.envelope import SaveError
    from hexchase.game.game import Game

    path = place.path
    try:
        game = Game.open(path)
    except SaveError as error:
        dialogs.tell(app, "This save cannot be opened", str(error))
        return
    # A save that a player has named stays as it is, to come back to.
    in_place = path if path.parent == user_folder("autosaves") else None
    if place.hosting:
        app.go(places.Hosting(game, in_place))
    elif game.state.outcome and game.match_game != 1:
        app.go(places.Review(unsaved_client(game)))
    else:
        app.go(places.Play(game, in_place))


@go.register
def _editor(place: places.Editor, app: App) -> None:
    from hexchase.ui.editor.document import open_document, unfiled
    from hexchase.ui.editor.frame import DocumentScreen

    try:
        document = open_document(place.path, place.system)
    except ScenarioError as error:
        dialogs.tell(app, "This scenario cannot be opened", str(error))
        return
    if place.draft and place.path:
        document.edit(place.draft)
    elif place.draft:
        document = unfiled(place.draft)
    app.go(places.Editing(document))
    assert isinstance(app.screen, DocumentScreen)
    app.screen.offer_recovery()


@go.register
def _editing(place: places.Editing, app: App) -> None:
    if place.document.draft.system == "pursuit":
        from hexchase.ui.editor.screen import EditorScreen

        app.push(EditorScreen(app, place.document))
    else:
        from hexchase.ui.forms.screen import FormScreen

        app.push(FormScreen(app, place.document))


@go.register
def _random_chase(place: places.RandomChase, app: App) -> None:
    from hexchase.ui.editor.random_dialog import RandomChaseDialog

    app.push(RandomChaseDialog(app, on_play=place.play))


@go.register
def _parties(place: places.Parties, app: App) -> None:
    from hexchase.ui.screens.parties import PartyDialog

    app.push(PartyDialog(app, place.scenario, place.take, place.side))


@go.register
def _picture(place: places.Picture, app: App) -> None:
    from hexchase.ui.screens.picture import PictureDialog

    app.push(PictureDialog(app, place.state, place.name))


@go.register
def _rules(place: places.Rules, app: App) -> None:
    from hexchase.ui.screens.rules import RulesScreen

    app.push(RulesScreen(app, place.system))


@go.register
def _campaign(place: places.Campaign, app: App) -> None:
    from hexchase.ui.campaign.screen import open_campaign

    open_campaign(app, place.seed)


@go.register
def _daily(place: places.Daily, app: App) -> None:
    from hexchase.ui.screens.daily import open_daily

    open_daily(app, place.day)


@go.register
def _record(place: places.Record, app: App) -> None:
    from hexchase.ui.screens.record import open_record

    open_record(app)


@go.register
def _saved_games(place: places.SavedGames, app: App) -> None:
    from hexchase.ui.screens.saves import SavesScreen

    app.push(SavesScreen(app, place.hosting))


@go.register
def _puzzles(place: places.Puzzles, app: App) -> None:
    from hexchase.ui.puzzles.screen import PuzzlesScreen

    app.push(screen := PuzzlesScreen(app))
    if place.puzzle:
        screen.open(place.puzzle)


@go.register
def _mistakes(place: places.Mistakes, app: App) -> None:
    from hexchase.ui.puzzles.mistakes import MistakesDialog

    app.push(MistakesDialog(app, place.game, place.sides))


@go.register
def _tutorial(place: places.Tutorial, app: App) -> None:
    from hexchase.ui.tutorial.screen import TutorialScreen

    app.push(TutorialScreen(app))


@go.register
def _settings(place: places.Settings, app: App) -> None:
    from hexchase.ui.screens.settings import SettingsDialog

    app.push(SettingsDialog(app))


@go.register
def _crash(place: places.Crash, app: App) -> None:
    from hexchase.ui.crash import recover

    recover(app, place.error)
