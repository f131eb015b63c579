import wave
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from hexchase.core.files import shipped
from hexchase.ui.sound import Sounds
from tools import make_sounds

FOLDER = shipped("assets") / "sounds"


@pytest.fixture(autouse=True)
def _closed_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def samples(path):
    with wave.open(str(path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 2**15


def test_the_shipped_sounds_are_what_the_script_makes(tmp_path):
    make_sounds.main(tmp_path)
    assert {file.name for file in FOLDER.iterdir()} == {file.name for file in tmp_path.iterdir()}
    for file in tmp_path.iterdir():
        assert np.allclose(samples(file), samples(FOLDER / file.name), atol=1e-3), file.name


@pytest.mark.parametrize("name", make_sounds.RECIPES)
def test_a_sound_is_audible_and_neither_clips_nor_pops(name):
    sound = samples(FOLDER / f"{name}.wav")
    assert 0.2 < np.abs(sound).max() < 0.9
    assert abs(sound[0]) < 0.01 and abs(sound[-1]) < 0.01


def test_half_volume_plays_at_a_quarter_of_the_amplitude():
    Sounds(volume=0.5).play("win")
    assert pygame.mixer.Channel(0).get_sound().get_volume() == 0.25


@pytest.mark.parametrize("sounds", [Sounds(muted=True), Sounds(volume=0)])
def test_silence_leaves_the_audio_device_alone(sounds):
    sounds.play("win")
    assert not pygame.mixer.get_init()


def test_no_audio_device_means_silence(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    Sounds().play("win")
    assert not pygame.mixer.get_init()


def test_windows_is_asked_whether_it_has_a_device_before_one_is_waited_for(monkeypatch):
    windll = SimpleNamespace(winmm=SimpleNamespace(waveOutGetNumDevs=lambda: 0))
    monkeypatch.setattr("hexchase.ui.sound.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("ctypes.windll", windll, raising=False)
    monkeypatch.delenv("SDL_AUDIODRIVER")
    monkeypatch.setattr("pygame.mixer.init", lambda: pytest.fail("it would wait"))
    Sounds().play("win")
    assert not pygame.mixer.get_init()
