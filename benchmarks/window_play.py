"""The scripted player of the window's benchmark, and the timing of its frames."""

import time
from collections import defaultdict
from random import Random
from statistics import median, quantiles

import psutil
import pygame

from benchmarks.window import megabytes
from hexchase.core.sides import Side
from hexchase.game.client import local_client
from hexchase.game.game import Game
from hexchase.game.players import Player
from hexchase.scenario.reader import scenario_from
from hexchase.ui.app import App
from hexchase.ui.navigation import go
from hexchase.ui.play.screen import PlayScreen
from hexchase.ui.screens.title import TitleScreen
from hexchase.ui.window import open_window

SIZE = (1920, 1080)
FRAME = 1 / 60
TARGET_MS = 8


class ScriptedPlayer:
    """Each method yields the events of one frame after another."""

    def __init__(self, app, screen, random):
        self.app, self.screen, self.random = app, screen, random
        self.camera = screen.view.camera

    def frames(self):
        while not self.screen.playback.ended:
            if self.screen.view.scene.previews:
                yield from self.decide()
            else:
                yield from self.point(self.anywhere())

    def decide(self):
        random, view = self.random, self.screen.view
        previews = view.scene.previews
        if random.random() < 0.3:
            yield from self.look_about()
        for offer in random.sample(previews.offers, min(3, len(previews.offers))):
            yield from self.point(self.control(offer.title))
        hexes = [self.camera.centre(cell) for cell in previews.by_hex]
        hexes = [pixel for pixel in hexes if self.camera.view.collidepoint(pixel)]
        for pixel in random.sample(hexes, min(6, len(hexes))):
            yield from self.point(pixel)
        buttons = [place.center for _, place in view.scene.ring]
        if card := view.input.card:
            buttons = [self.control(random.choice(card.answers).label)]
        pixel = random.choice(buttons or hexes or [self.control("Whole board")])
        yield from self.point(pixel)
        decides = self.app.controls.at(pixel).label not in ("Whole board", "Too soon", "")
        decides &= view.input.picker.ring is None or bool(buttons)
        yield [self.mouse(pygame.MOUSEBUTTONDOWN, pixel)]
        yield [
            self.mouse(pygame.MOUSEBUTTONUP, pixel, decides=decides and not view.viewport.zooming)
        ]

    def look_about(self):
        start = pygame.Vector2(self.camera.view.center)
        for notches in (1, -1):
            yield from self.point(start)
            yield [pygame.Event(pygame.MOUSEWHEEL, x=0, y=notches)]
            yield from self.point(start)
            yield [self.mouse(pygame.MOUSEBUTTONDOWN, start)]
            for step in range(1, 16):
                pixel = start + pygame.Vector2(8, 5) * step * notches
                yield [self.mouse(pygame.MOUSEMOTION, pixel)]
            yield [self.mouse(pygame.MOUSEBUTTONUP, pixel)]
        yield [pygame.Event(pygame.KEYDOWN, key=pygame.K_c, unicode="c")]
        yield [pygame.Event(pygame.KEYUP, key=pygame.K_c, unicode="c")]
        for _ in range(7):
            yield from self.point(start)

    def point(self, pixel):
        for wobble in range(6):
            yield [self.mouse(pygame.MOUSEMOTION, (pixel[0] + wobble % 2, pixel[1]))]

    def mouse(self, kind, pixel, **more):
        return pygame.Event(kind, pos=(round(pixel[0]), round(pixel[1])), button=1, **more)

    def control(self, label):
        named = [each for each in self.app.controls.declared if each.label == label]
        return named[-1].rect.center if named else self.anywhere()

    def anywhere(self):
        view = self.camera.view
        return view.x + self.random.random() * view.w, view.y + self.random.random() * view.h


def progress(screen):
    return len(screen.game.steps), screen.view.input.picker.ring, screen.view.input.asking


def play(app, scenario, side, seconds, clock):
    """The milliseconds of each frame by kind, the clicks that went unanswered, and peak memory."""
    times, late, peak = defaultdict(list), 0, (0, 0)
    deadline, random = time.monotonic() + seconds, Random(0)
    while time.monotonic() < deadline:
        game = Game(scenario, random.randrange(999), {Side(side).other: Player("hard")})
        screen = PlayScreen(app, local_client(game))
        app.push(screen)
        app.step([])
        app.tidy()
        for events in ScriptedPlayer(app, screen, random).frames():
            pygame.event.clear()
            meant = events[0].dict.get("decides", False)
            thinking, before = screen.playback.thinking, progress(screen)
            began, due = clock(), time.monotonic() + FRAME
            app.step(events)
            spent = 1000 * (clock() - began)
            if app.screen is not screen or due > deadline:
                break
            for kind, applies in ("all", True), ("thinking", thinking), ("click", meant):
                times[kind] += [spent] * applies
            late += meant and before == progress(screen)
            if len(times["all"]) % 30 == 0:
                peak = max(peak, megabytes(psutil.Process()), key=sum)
            time.sleep(max(0, due - time.monotonic()))
        app.pop_to(app.screens[0])
    return times, late, peak


def summary(times):
    if len(times) < 2:
        return "too few frames"
    within = sum(each <= TARGET_MS for each in times) / len(times)
    return (
        f"{within:.1%} of {len(times)} within {TARGET_MS} ms (median {median(times):.1f}, "
        f"99th percentile {quantiles(times, n=100, method='inclusive')[-1]:.1f}, "
        f"worst {max(times):.1f})"
    )


def measure_frames(name, data, side, seconds, clock):
    app = App(open_window(SIZE), go)
    app.push(TitleScreen(app))
    times, late, (own, others) = play(app, scenario_from(data), side, seconds, clock)
    app.close()
    print(name)
    print(f"  all frames: {summary(times['all'])}")
    print(f"  while the AI thinks: {summary(times['thinking'])}")
    print(f"  frames that answer a click: {summary(times['click'])}; answered late: {late}")
    print(
        f"  peak memory: {own + others:.0f} MB (the window {own:.0f}, the AI {others:.0f})",
        flush=True,
    )
