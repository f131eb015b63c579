"""The strip under the board: the animal and its uses, its tactics, and ending the turn."""

from collections.abc import Sequence
from functools import lru_cache, partial
from math import ceil

import pygame
from pygame import Surface

from hexchase.core.actions import Action
from hexchase.core.state import Offer
from hexchase.core.text import counted
from hexchase.pursuit.actions import END, Play
from hexchase.pursuit.setup import Setup
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics import TACTICS, tactics_of
from hexchase.ui import art
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.controls import Control
from hexchase.ui.kit.skin import PlateStyle
from hexchase.ui.kit.theme import mix
from hexchase.ui.pursuit.draw_tools import faded, fitted, mark
from hexchase.ui.pursuit.input import PursuitInput
from hexchase.ui.pursuit.scene import Scene

_HEIGHT = 88
_PAD = 8
_USES_WIDTH = 66
_TURN_WIDTH = 112
_NARROWEST_BUTTON = 62
_MOST_STRETCH = 1.4
_MOST_IN_A_ROW = 10
_MOST_IN_A_LOW_ROW = 6
_LOW_ROW = 27
_TITLE = theme.Style(12.5, bold=True)
_LOW_TITLE = theme.Style(11.5, bold=True)
_KEY = theme.Style(11)
_BARRED = PlateStyle(theme.CARD, mix(theme.CARD, theme.WOOD, 0.25), line=1)


class TacticBar:
    """Tactics that do not fit in one row of tall buttons go in several low ones."""

    def __init__(self, player_input: PursuitInput) -> None:
        self._input = player_input
        self._page = 0
        """Which ten tactics the number keys play."""

    def height(self, setup: Setup) -> float:
        """It suits the animal with the most tactics, so that the board never shifts."""
        return max(_HEIGHT, _rows(_most_tactics(setup)) * (_LOW_ROW + 2) + 2 * _PAD - 2)

    def draw(self, ui: Ui, strip: Box, who: int, scene: Scene, playing: bool) -> None:
        ui.cover(strip)
        box = ui.card(strip, theme.PAPER, pad=_PAD, edge=mix(theme.WOOD, theme.INK, 0.7))
        middle = _HEIGHT - 2 * _PAD
        _draw_uses(ui, box.left(_USES_WIDTH).centred(_USES_WIDTH, middle), scene.state, who)
        turn = box.right(_TURN_WIDTH).centred(_TURN_WIDTH, middle) if playing else None
        previews = self._input.previews
        deciding = who == previews.who and not self._input.playback.moving
        offers = previews.offers if deciding else _idle_offers(scene.state, who)
        pages = ceil(len(offers) / 10)
        if pages > 1:
            ui.key(
                "n", "Number the next ten tactics", partial(setattr, self, "_page", self._page + 1)
            )
        first = 10 * (self._page % max(1, pages))
        for place, (offer, cell) in enumerate(zip(offers, _cells(ui, box, offers), strict=True)):
            key = str((place + 1) % 10) if first <= place < first + 10 else ""
            self._draw_tactic(ui, cell, offer, key, scene)
        if turn:
            self._draw_turn_buttons(ui, turn, scene)

    def _draw_tactic(self, ui: Ui, cell: Box, offer: Offer, key: str, scene: Scene) -> None:
        """The side panel explains the one pointed at, so the buttons have no tips of their own."""
        tactic, press = TACTICS[offer.name], partial(self._input.choose, offer)
        if key:
            ui.key(key, offer.title, partial(ui.controls.activate, press, None))
        pointed = ui.declare(Control(offer.title, cell.rect, press))
        if pointed:
            scene.tactic, scene.objection = tactic, offer.objection
            scene.action = _meant(ui, cell, offer)
        hint = self._input.playback.suggestion
        picked = offer == self._input.asking or tactic is self._input.awaited
        marked = picked or (isinstance(hint, Play) and hint.tactic is tactic)
        barred, tall = bool(offer.objection) and not picked, cell.height > 2 * _LOW_ROW
        fill = theme.GOLD if marked else mix(theme.CREAM, theme.GOLD, 0.3 * pointed)
        ui.plate(cell, _BARRED if barred else PlateStyle(fill, theme.WOOD, lip=3 if tall else 1))
        ink = theme.FAINT if barred else theme.INK
        if tall:
            face = cell.inset(3, 4)
            _draw_title(ui, face, offer.title, ink)
            ui.label(face.inset(3, 0).top(14), key, _KEY, theme.FAINT)
        else:
            words = cell.inset(3, 2)
            face = words.left(min(words.height, 24), gap=2)
            ui.label(words.right(9 * len(key), gap=0), key, _KEY, theme.FAINT, "right")
            ui.label(words, offer.title, fitted(ui, offer.title, words, _LOW_TITLE), ink)
        size = min(face.rect.size)
        ui.picture(face, _greyed(offer.name, size) if barred else art.icon(offer.name, size))

    def _draw_turn_buttons(self, ui: Ui, box: Box, scene: Scene) -> None:
        """Each keeps its own place, so that a second click on one never lands on the other."""
        playback, (upper, lower) = self._input.playback, box.rows(2, gap=4)
        legal = playback.state.legal_actions() if playback.can_act else ()
        waiting = None if legal else "it is not your turn to decide"
        objection = waiting or (None if "stay" in legal else "it cannot stay now")
        if ui.button(upper, "Stay", self._stay, "paw", key="s", why_not=objection):
            scene.route = scene.previews.moves.get("") if scene.previews else None
        objection = waiting or (None if END in legal else "it must move or stay first")
        end, hinted = partial(playback.play, END), playback.suggestion == END
        ui.button(lower, "End turn", end, key="e", why_not=objection, primary=True, selected=hinted)

    def _stay(self) -> None:
        self._input.go(self._input.previews.moves[""])


@lru_cache(maxsize=2)
def _most_tactics(setup: Setup) -> int:
    return max(len(tactics_of(animal)) for animal in setup.animals)


def _rows(count: int) -> int:
    return 1 if count <= _MOST_IN_A_ROW else ceil(count / _MOST_IN_A_LOW_ROW)


def _cells(ui: Ui, box: Box, offers: Sequence[Offer]) -> list[Box]:
    rows = _rows(len(offers))
    if rows > 1:
        across = ceil(len(offers) / rows)
        needs = [ui.text_width(each.title, _LOW_TITLE) + 42 for each in offers]
        starts = zip(box.rows(rows, gap=2), range(0, len(offers), across), strict=False)
        return [cell for row, at in starts for cell in row.columns(needs[at : at + across], gap=2)]
    widths = [max(_NARROWEST_BUTTON, ui.text_width(each.title, _TITLE) + 8) for each in offers]
    if sum(widths) * 0.9 > box.width:
        words = (each.title.replace("-", "- ").split() for each in offers)
        widths = [max(ui.text_width(word, _TITLE) for word in title) + 14 for title in words]
    row = box.left(min(box.width, sum(widths) * _MOST_STRETCH))
    return row.centred(row.width, _HEIGHT - 2 * _PAD).columns(widths, gap=4)


def _draw_title(ui: Ui, face: Box, title: str, ink: theme.Colour) -> None:
    """Cut off the bottom of a tall button, in two lines if one would be too small to read."""
    fits = ui.text_width(title, _TITLE) * 0.85 <= face.width
    for line in [title] if fits else reversed(title.replace("-", "- ").split(maxsplit=1)):
        row = face.bottom(ui.line_height(_TITLE) * (1 if fits else 0.8), gap=0)
        ui.label(row, line, fitted(ui, line, row, _TITLE), ink, "centre")


def _idle_offers(state: PursuitState, who: int) -> list[Offer]:
    reason = "the game is over" if state.outcome else f"it is not for {state.name(who)} to decide"
    return [Offer(t.name, t.title, t.rule, (), reason) for t in tactics_of(state.animal(who))]


def _draw_uses(ui: Ui, box: Box, state: PursuitState, who: int) -> None:
    animal, left, free = state.animal(who), state.uses[who], state.free_plays
    ui.tip(box, f"{animal.name} has {left} of {animal.full_uses} tactic uses for the whole chase.")
    pips, caption = box.bottom(12, gap=0), box.bottom(17, gap=0)
    ui.picture(box, art.face(animal, box.rect.height))
    words = f"{free} free" if free and state.queue[0] == who else counted(left, "use")
    ui.label(caption, words, _TITLE, align="centre")
    if count := max(animal.full_uses, left):
        row = pips.centred(min(pips.width, 12 * count), pips.height)
        for use, pip in enumerate(row.columns(count, gap=0)):
            size = int(row.rect.width / count) - 1
            ui.picture(pip, mark("use", size, theme.GOLD if use < left else theme.CARD))


def _meant(ui: Ui, cell: Box, offer: Offer) -> Action | None:
    """Sliding along a button previews each way of playing its tactic in turn."""
    if not offer.actions:
        return None
    along = (ui.mouse[0] - cell.rect.left) / cell.rect.width if ui.mouse else 0
    return offer.actions[max(0, min(int(along * len(offer.actions)), len(offer.actions) - 1))]


@lru_cache(maxsize=32)
def _greyed(name: str, size: int) -> Surface:
    return faded(pygame.transform.grayscale(art.icon(name, size)), 105)
