"""Redraw the screenshots in docs/images: python -m tools.screenshots [NAME ...]

To add one, write a function under `@screenshot` that leaves the window showing it. The picture
takes the function's name. Each starts at the title screen, with no saves or settings.
"""

import os
import sys
import tempfile
from pathlib import Path

import pygame
from PIL import Image

import hexchase
from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.game.client import local_client, unsaved_client
from hexchase.game.game import Game
from hexchase.pursuit.preview import move_routes
from hexchase.scenario.folders import locate
from hexchase.ui import places
from hexchase.ui.play.screen import PlayScreen
from tests.ui.driver import Driver

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SIZE = (1600, 900)
SCENES = {}


def screenshot(scene):
    SCENES[scene.__name__.replace("_", "-")] = scene
    return scene


def played(scenario, until, seed=1, level="normal"):
    """A game between bots, which is the same every time, as far as `until` says."""
    game, bot = Game(scenario, seed), hexchase.bot(level, seed=seed, nodes=200)
    game.roll_on()
    while not (game.state.outcome or until(game.state)):
        game.play(bot.choose(game.state))
    return game


def turn_of(side, round_):
    return lambda state: state.to_act is side and state.snapshot()["round"] >= round_


def show(window, game):
    screen = window.open(PlayScreen(window.app, local_client(game)))
    if "I am ready" in window.labels():
        window.click("I am ready")
    return screen


@screenshot
def picker(window):
    window.click("New chase")


@screenshot
def campaign(window):
    window.app.go(places.Campaign(seed=21))
    window.settle()
    window.press("1", "2", "5", "enter")


@screenshot
def play(window):
    screen = show(window, played("meadow", turn_of(FUGITIVES, 2)))
    state = screen.game.state
    ends = [state.apply(route.actions[0]).poses[0] for route in move_routes(state)]
    camera = screen.view.camera
    window.hover(max(map(camera.centre, ends), key=lambda centre: centre.x))


@screenshot
def review(window):
    game = played("meadow", lambda state: False, seed=3, level="easy")
    window.app.go(places.Review(unsaved_client(game)))
    window.settle()
    window.press("n")


@screenshot
def sprint(window):
    show(window, played("night-watch", turn_of(FUGITIVES, 2)))


@screenshot
def gap(window):
    show(window, played("rooftops", turn_of(FUGITIVES, 2)))


@screenshot
def overland(window):
    show(window, played("stolen-bell", turn_of(PURSUERS, 5)))


@screenshot
def editor(window):
    window.app.go(places.Editor(locate("farmyard")))
    window.settle()
    window.click("Animals")
    window.click(f"Pick {window.screen.document.draft.fugitives[0].name}")
    window.hover((0, 0))


@screenshot
def form(window):
    window.app.go(places.Editor(locate("stolen-bell")))
    window.settle()
    window.click("Pick Alder Wood")
    window.hover((0, 0))


def draw(name):
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEXCHASE_HOME"] = home
        with Driver(SIZE) as window:
            window.app.ai_nodes = 400
            SCENES[name](window)
            window.settle()
            surface = window.app.window.get_surface()
            image = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    image.quantize(dither=Image.Dither.NONE).save(IMAGES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for each in sys.argv[1:] or SCENES:
        draw(each)
        print(f"Drew {each}.png")
