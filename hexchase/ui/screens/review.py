"""Stepping through a game, with the AI's verdict on each step."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

from hexchase.ai.verdict import Verdict, points_thrown_away
from hexchase.core.actions import IllegalActionError
from hexchase.core.sides import Side
from hexchase.game.client import Client
from hexchase.game.game import Game
from hexchase.game.players import Player
from hexchase.ui import places
from hexchase.ui.app import App
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.text import capital
from hexchase.ui.play.frame import draw_banner, draw_outcome, draw_playback, lay_out
from hexchase.ui.play.log import save_log
from hexchase.ui.play.log_panel import LogPanel
from hexchase.ui.play.playback import Playback
from hexchase.ui.play.text import seat_name
from hexchase.ui.screen import Screen
from hexchase.ui.screens.review_graph import Graph, draw_mark
from hexchase.ui.screens.reviewing import Reviewing
from hexchase.ui.systems import system_ui

_STRIP_LINES = 7
_BETTER = theme.mix(theme.GREEN, theme.INK, 0.4)


class ReviewScreen(Screen):
    """It shows the position before a step, so that a better action can be marked on the board."""

    def __init__(
        self, app: App, client: Client, play: Callable[[Game], object], step: int = 0
    ) -> None:
        super().__init__(app)
        self._client, self._barred = client, client.objection("review")
        game = client.view if self._barred else client.consult("review")
        self._game, self._states, self._play = game, game.states, play
        self._last = len(game.steps)
        self.playback: Playback[Any] = Playback(app, game, system_ui(game.state).view)
        self.playback.jump(step)
        self._reviewing = Reviewing(app, game, allowed=not self._barred)
        self._graph = Graph(self._last, self._go_to)
        self._log = LogPanel()
        self._running = False

    def update(self, seconds: float) -> None:
        self.playback.act_out(seconds, self.app.settings.pace or float(self._running))
        self._running &= self.playback.moving
        self._reviewing.update()
        verdict = self._verdict
        better = None if verdict is None or self.playback.moving else verdict.better
        self.playback.suggestion = better and self.playback.state.read(better)

    def closed(self) -> None:
        self._reviewing.stop()

    def rescue(self) -> Game | None:
        return None if self._client.objection("copy") else self._client.copy()

    @property
    def verdicts(self) -> list[Verdict]:
        return self._reviewing.verdicts

    @property
    def _verdict(self) -> Verdict | None:
        """On the step about to be played, or being acted out."""
        index = self.playback.shown - bool(self.playback.beat)
        return self.verdicts[index] if index < len(self.verdicts) else None

    def _go_to(self, steps: int) -> None:
        self._running = False
        self.playback.jump(max(0, min(self._last, steps)))

    def _forward(self) -> None:
        self._go_to(self.playback.shown)
        self.playback.goal = min(self._last, self.playback.shown + 1)

    def _run_or_stop(self) -> None:
        """Act out the rest of the game, at the usual speed even if animation is off."""
        was_running = self._running
        self._go_to(self.playback.shown)
        if not was_running:
            self.playback.goal, self._running = self._last, True

    def _next_turning_point(self) -> None:
        marked = [verdict.index for verdict in self.verdicts if verdict.kind]
        self._go_to(next((index for index in marked if index > self.playback.shown), marked[0]))

    def _play_on(self) -> None:
        """After a game between AIs, the player takes the side that decides."""
        try:
            game = self._client.copy(self.playback.shown)
        except IllegalActionError as error:
            self.app.refuse(f"{capital(str(error))}.")
            return
        side = game.state.to_act
        if isinstance(side, Side) and not any(each.is_human for each in game.players.values()):
            game.players[side] = Player()
        self._play(game)

    def draw(self, ui: Ui) -> None:
        playback = self.playback
        bar, field, panel, log = lay_out(ui, playback)
        strip = field.bottom(_STRIP_LINES * ui.line_height(theme.SMALL) + 54, gap=9)
        draw_playback(ui, playback, field, panel)
        self._log.draw(ui, log, playback.events)
        self._draw_strip(ui, ui.panel(strip, pad=12))
        over = "The game was over by then." if playback.state.outcome else None
        ui.button(bar.left(104).inset(0, 2), "Back", self.back, "back")
        ui.button(
            bar.right(164).inset(0, 2), "Save the log", partial(save_log, playback), "save", "s"
        )
        play_on = bar.right(216, gap=9).inset(0, 2)
        ui.button(play_on, "Play on from here", self._play_on, "play", "p", None, over, True)
        state = playback.beat.before if playback.beat else playback.state
        if state.outcome:
            draw_outcome(ui, bar, self._game, state.outcome)
        elif isinstance(state.to_act, Side):
            colour, who = theme.SIDE_COLOURS[state.to_act], seat_name(self._game, state.to_act)
            draw_banner(ui, bar, colour, "eye", who, state.prompt())
        else:
            draw_banner(ui, bar, theme.WOOD, "dice", "The dice", state.prompt())

    def _draw_strip(self, ui: Ui, box: Box) -> None:
        at = self.playback.shown
        self._draw_verdict(ui, box.right(350, gap=14))
        row = box.bottom(32)
        self._graph.draw(ui, box, self.verdicts, at)
        run = ("Pause", "pause") if self._running else ("Watch", "play")
        for label, icon, key, press in (
            ("First step", "first", "home", partial(self._go_to, 0)),
            ("Step back", "back", "left", partial(self._go_to, at - 1)),
            (*run, "space", self._run_or_stop),
            ("Step on", "next", "right", self._forward),
            ("Last step", "last", "end", partial(self._go_to, self._last)),
        ):
            ui.button(row.left(46, gap=4), label, press, icon, key, icon_only=True)
        none = (
            None
            if any(v.kind for v in self.verdicts)
            else "No turning point has been found so far."
        )
        tip = "Go to the next mistake or unlucky roll"
        ui.button(row.right(176), "Turning point", self._next_turning_point, "next", "n", tip, none)
        status = " · ".join(filter(None, (f"{at} of {self._last}", self._reviewing.status)))
        ui.label(row, status, theme.SMALL, align="centre")

    def _draw_verdict(self, ui: Ui, box: Box) -> None:
        index, verdict = self.playback.shown - bool(self.playback.beat), self._verdict
        head = box.top(26, gap=4)
        if index == self._last:
            self._draw_summary(ui, head, box)
            return
        words = partial(self.playback.view.action_text, self._states[index])
        step = self._game.steps[index]
        played = capital(words(step.action) if isinstance(step.by, Side) else step.action)
        if verdict and verdict.kind:
            draw_mark(ui, head.left(24, gap=8).centred(24, 24), verdict.kind)
            played = f"{capital(verdict.kind)}: {played}"
        ui.label(head, played, theme.STRONG)
        if verdict and verdict.better:
            self._draw_lines(ui, box.bottom(30, gap=4), verdict)
        with ui.scroll(box, f"verdict {index}") as inner:
            said = f"{verdict.swing} {verdict.reason}" if verdict else "Not checked yet."
            ui.paragraph(inner, said, theme.SMALL, gap=2)
            if verdict and verdict.better:
                better = f"Better: {capital(words(verdict.better))}"
                ui.paragraph(inner, better, theme.SMALL._replace(bold=True), _BETTER, gap=0)
                ui.paragraph(inner, verdict.better_reason, theme.SMALL)

    def _draw_lines(self, ui: Ui, row: Box, verdict: Verdict) -> None:
        lines = (
            ("See why", "w", verdict.line, verdict.reason or verdict.swing),
            ("See better", "b", verdict.better_line, verdict.better_reason),
        )
        for cell, (label, key, line, reason) in zip(row.grid(2, 2, 30), lines, strict=True):
            watch = partial(self.app.go, places.Line(self._game, verdict.index, line, reason))
            ui.button(cell, label, watch, "eye", key, "Watch that line of play on the board")

    def _draw_summary(self, ui: Ui, head: Box, box: Box) -> None:
        ui.label(head, "The end" if self._game.state.outcome else "So far", theme.HEADING)
        counts = Counter((verdict.side, verdict.kind) for verdict in self.verdicts)
        for side in Side:
            ui.label(
                box.top(24, gap=0),
                seat_name(self._game, side),
                theme.STRONG,
                theme.SIDE_COLOURS[side],
            )
            tally = (
                f"Mistakes: {counts[side, 'mistake']}. Unlucky rolls: {counts[side, 'bad luck']}."
            )
            ui.label(box.top(20, gap=0), tally, theme.SMALL)
            if any(verdict.before is not None for verdict in self.verdicts):
                points = (
                    f"Win chance thrown away: {points_thrown_away(self.verdicts, side):.0f} points."
                )
                ui.label(box.top(20, gap=2), points, theme.SMALL)
