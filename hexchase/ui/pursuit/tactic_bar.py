"""The strip under the board: the uses left, a button for each tactic, and ending the turn."""

from functools import lru_cache, partial

import pygame
from pygame import Surface

from hexchase.core.actions import Action
from hexchase.core.state import Offer
from hexchase.pursuit.actions import END, Play
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics import TACTICS, tactics_of
from hexchase.ui import art
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.controls import Control
from hexchase.ui.kit.skin import PlateStyle
from hexchase.ui.kit.theme import mix
from hexchase.ui.pursuit.draw_tools import mark
from hexchase.ui.pursuit.input import PursuitInput
from hexchase.ui.pursuit.scene import Scene

HEIGHT = 88
_NARROWEST_BUTTON = 68
_MOST_STRETCH = 1.4
_TITLE = theme.Style(12.5, bold=True)
_BARRED = PlateStyle(theme.CARD, mix(theme.CARD, theme.WOOD, 0.25), line=1)
_PAUSE_TIP = (
    "Whether to wait after a move, so that you can play a tactic. Auto waits when you are in "
    "danger, could escape, or could harm a fugitive. A right click on a move does the opposite."
)


def draw_bar(
    ui: Ui, strip: Box, player_input: PursuitInput, who: int, scene: Scene, playing: bool
) -> None:
    ui.cover(strip)
    box = ui.card(strip, theme.PAPER, pad=9, edge=mix(theme.WOOD, theme.INK, 0.7))
    _draw_uses(ui, box.left(62), scene.state, who)
    turn = box.right(124) if playing else None
    deciding = who == player_input.previews.who and not player_input.playback.moving
    offers = player_input.previews.offers if deciding else _idle_offers(scene.state, who)
    widths = [max(_NARROWEST_BUTTON, ui.text_width(each.title, _TITLE) + 8) for each in offers]
    row = box.left(min(box.width, sum(widths) * _MOST_STRETCH)).columns(widths, gap=4)
    for number, (offer, cell) in enumerate(zip(offers, row, strict=True), 1):
        _draw_tactic(ui, cell, player_input, offer, str(number % 10) if number <= 10 else "", scene)
    if turn:
        _draw_turn_buttons(ui, turn, player_input, scene)


def _idle_offers(state: PursuitState, who: int) -> list[Offer]:
    why_not = "the game is over" if state.outcome else f"it is not for {state.name(who)} to decide"
    return [Offer(t.name, t.title, t.rule, (), why_not) for t in tactics_of(state.animal(who))]


def _draw_uses(ui: Ui, box: Box, state: PursuitState, who: int) -> None:
    animal, left = state.animal(who), state.uses[who]
    ui.tip(box, f"{animal.name} has {left} of {animal.full_uses} tactic uses for the whole chase.")
    number, caption, pips = box.rows([6, 4, 3], gap=0)
    ui.label(number, str(left), theme.Style(26, bold=True), align="centre")
    ui.label(caption, "use left" if left == 1 else "uses left", _TITLE, align="centre")
    if animal.full_uses:
        row = pips.centred(min(pips.width, 13 * animal.full_uses), pips.height)
        for use, pip in enumerate(row.columns(animal.full_uses, gap=0)):
            size = int(row.rect.width / animal.full_uses)
            ui.picture(pip, mark("badge", size, theme.GOLD if use < left else theme.CARD))


def _draw_tactic(
    ui: Ui, cell: Box, player_input: PursuitInput, offer: Offer, key: str, scene: Scene
) -> None:
    """The side panel explains the one pointed at, so the buttons have no tips of their own."""
    tactic, press, hint = (
        TACTICS[offer.name],
        partial(player_input.choose, offer),
        player_input.playback.suggestion,
    )
    if key:
        ui.key(key, offer.title, partial(ui.controls.activate, press, None))
    pointed = ui.declare(Control(offer.title, cell.rect, press))
    if pointed:
        scene.tactic, scene.objection, scene.action = (
            tactic,
            offer.objection,
            _meant(ui, cell, offer),
        )
    picked = offer == player_input.asking or tactic is player_input.awaited
    marked = picked or (isinstance(hint, Play) and hint.tactic is tactic)
    barred = bool(offer.objection) and not picked
    fill = theme.GOLD if marked else mix(theme.CREAM, theme.GOLD, 0.3 * pointed)
    ui.plate(cell, _BARRED if barred else PlateStyle(fill, theme.WOOD, lip=3))
    face = cell.inset(3, 4)
    ui.label(
        face.bottom(18, 0), offer.title, _TITLE, theme.FAINT if barred else theme.INK, "centre"
    )
    size = min(face.rect.size)
    ui.picture(face, _greyed(offer.name, size) if barred else art.icon(offer.name, size))
    ui.label(face.inset(3, 0).top(14), key, theme.Style(11), theme.FAINT)


def _meant(ui: Ui, cell: Box, offer: Offer) -> Action | None:
    """Sliding along a button previews each way of playing its tactic in turn."""
    if not offer.actions:
        return None
    along = (ui.mouse[0] - cell.rect.left) / cell.rect.width if ui.mouse else 0
    return offer.actions[max(0, min(int(along * len(offer.actions)), len(offer.actions) - 1))]


def _draw_turn_buttons(ui: Ui, box: Box, player_input: PursuitInput, scene: Scene) -> None:
    playback, (main, lesser) = player_input.playback, box.rows([4, 3], gap=3)
    options = playback.state.legal_actions() if playback.can_act else ()
    if END in options:
        end, hinted = partial(playback.play, END), playback.suggestion == END
        ui.button(main, "End turn", end, "check", key="e", primary=True, selected=hinted)
    elif "stay" in options:
        stay = player_input.previews.moves[""]
        if ui.button(main, "Stay", partial(player_input.move, stay), "paw", key="s"):
            scene.move = stay
    else:
        why_not = "it cannot stay now" if playback.can_act else "it is not your turn to decide"
        ui.button(main, "Stay", player_input.cancel, "paw", key="s", why_not=why_not)
    ui.button(
        lesser,
        f"Pause: {player_input.pause.value}",
        player_input.next_pause,
        key="a",
        tip=_PAUSE_TIP,
    )


@lru_cache(maxsize=32)
def _greyed(name: str, size: int) -> Surface:
    icon = pygame.transform.grayscale(art.icon(name, size))
    icon.set_alpha(105)
    return icon
