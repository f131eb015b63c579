"""The sounds of assets/sounds, played by name."""

import ctypes
import os
import sys
from functools import cached_property

import pygame

from hexchase.core.files import shipped


class Sounds:
    """The audio device opens when the first sound plays. Without one there is silence."""

    def __init__(self, volume: float = 0.7, muted: bool = False) -> None:
        self.volume = volume
        self.muted = muted
        self._loaded: dict[str, pygame.mixer.Sound] = {}

    def play(self, name: str) -> None:
        if self.muted or not self.volume or not self._has_device:
            return
        if name not in self._loaded:
            self._loaded[name] = pygame.mixer.Sound(shipped("assets") / "sounds" / f"{name}.wav")
        sound = self._loaded[name]
        # Squared, so that equal steps of a slider sound equal.
        sound.set_volume(self.volume**2)
        sound.play()

    @cached_property
    def _has_device(self) -> bool:
        # With no device, SDL would keep trying for eight seconds there, and freeze the window.
        chosen = os.environ.get("SDL_AUDIODRIVER")
        if sys.platform == "win32" and not chosen and not ctypes.windll.winmm.waveOutGetNumDevs():
            return False
        try:
            pygame.mixer.init()
        except pygame.error:
            return False
        return True
