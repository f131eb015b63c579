"""Synthesise the game's sounds into assets/sounds.

    python -m tools.make_sounds

The noise is seeded, so the same recipes give the same files.
"""

import wave
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

RATE = 22_050
FOLDER = Path(__file__).parent.parent / "assets" / "sounds"

# Overtones, as (multiple of the pitch, loudness).
MARIMBA = ((1.0, 1.0), (4.0, 0.22), (9.2, 0.04))
BELL = ((1.0, 1.0), (2.0, 0.35), (3.01, 0.18), (4.2, 0.07))
REED = ((1.0, 1.0), (2.0, 0.2), (3.0, 0.4), (5.0, 0.15))


def clock(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def dying(seconds: float) -> Samples:
    """A struck thing's loudness. It starts and ends at nothing, or the speaker would pop."""
    time = clock(seconds)
    onset: Samples = np.minimum(1, time / 0.003)
    return onset * np.exp(-4 * time / seconds) * (1 - time / seconds)


def note(semitones: int, seconds: float, voice: tuple[tuple[float, float], ...]) -> Samples:
    """Counted from middle C. The higher overtones die first, as they do in wood and metal."""
    time, pitch = clock(seconds), 261.63 * 2 ** (semitones / 12)
    overtones = [
        loudness * np.sin(2 * np.pi * pitch * multiple * time) * np.exp(-3 * multiple * time)
        for multiple, loudness in voice
        if pitch * multiple < RATE / 2
    ]
    return dying(seconds) * np.sum(overtones, axis=0, dtype=np.float64)


def slide(start: float, end: float, seconds: float) -> Samples:
    pitches = np.geomspace(start, end, len(clock(seconds)))
    return dying(seconds) * np.sin(2 * np.pi * np.cumsum(pitches) / RATE)


def hiss(pitch: float, seconds: float) -> Samples:
    """Noise within about an octave of a pitch."""
    count = len(clock(seconds))
    white = np.random.default_rng(round(pitch)).standard_normal(count)
    octaves = np.log2((np.fft.rfftfreq(count, 1 / RATE) + 1) / pitch)
    band: Samples = np.fft.irfft(np.fft.rfft(white) * np.exp(-2 * octaves**2), count)
    return band / float(np.abs(band).max())


def whoosh(pitch: float, seconds: float) -> Samples:
    swell: Samples = np.sin(np.pi * clock(seconds) / seconds) ** 2
    return hiss(pitch, seconds) * swell


def knock(pitch: float, seconds: float = 0.06) -> Samples:
    return slide(pitch, pitch * 0.8, seconds) + 0.6 * hiss(pitch * 2, seconds) * dying(seconds) ** 2


def mix(*parts: tuple[float, Samples]) -> Samples:
    """Each part begins at its own second."""
    placed = [np.pad(samples, (round(start * RATE), 0)) for start, samples in parts]
    whole = np.zeros(max(map(len, placed)))
    for samples in placed:
        whole[: len(samples)] += samples
    return whole


def tune(beat: float, voice: tuple[tuple[float, float], ...], *semitones: int) -> Samples:
    """Even notes, the last of them left to ring."""
    lengths = [beat * 3] * (len(semitones) - 1) + [beat * 7]
    notes = zip(semitones, lengths, strict=True)
    return mix(*((n * beat, note(*struck, voice)) for n, struck in enumerate(notes)))


def dice() -> Samples:
    """Two dice, whose bounces come ever sooner and softer."""
    bounces = [
        (late + 0.36 * (1 - 0.66**n), 0.78**n * knock(pitch + 130 * (n % 3), 0.035))
        for late, pitch in ((0.0, 1150), (0.045, 1480))
        for n in range(6)
    ]
    return mix(*bounces)


def paws() -> Samples:
    footfalls = ((0.0, 190), (0.06, 230), (0.19, 180), (0.25, 220))
    pads = [(start, knock(pitch, 0.07)) for start, pitch in footfalls]
    return mix(*pads, (0, 0.12 * whoosh(3200, 0.33)))


def rain() -> Samples:
    drops = [(0.1 + n * 0.37 % 0.8, 0.5 * slide(900 + 170 * n, 2400, 0.04)) for n in range(7)]
    return mix((0, whoosh(3600, 1.1)), *drops)


def patter(gap: float, *pitches: float) -> Samples:
    return mix(*((n * gap, knock(pitch)) for n, pitch in enumerate(pitches)))


def growl(pitch: float, seconds: float) -> Samples:
    rasp = 1 + np.sin(2 * np.pi * 28 * clock(seconds))
    return rasp * (slide(pitch, pitch * 0.7, seconds) + whoosh(pitch * 3, seconds))


# Each has its peak loudness: what is heard often is quiet.
RECIPES: dict[str, tuple[float, Callable[[], Samples]]] = {
    "click": (0.25, lambda: knock(760, 0.04)),
    "step": (0.4, paws),
    "wingbeat": (0.4, lambda: mix((0, whoosh(420, 0.2)), (0.21, 0.7 * whoosh(520, 0.2)))),
    "dice": (0.5, dice),
    "turn": (0.25, lambda: tune(0.07, MARIMBA, 7, 12)),
    "tactic": (0.45, lambda: mix((0, 0.5 * whoosh(2200, 0.2)), (0.08, tune(0.05, BELL, 16, 23)))),
    "pounce": (0.7, lambda: mix((0, 0.7 * whoosh(1300, 0.18)), (0.13, knock(140, 0.22)))),
    "bump": (0.5, lambda: mix((0, knock(170, 0.14)), (0.02, 0.4 * whoosh(4200, 0.26)))),
    "catch": (0.7, lambda: mix((0, knock(110, 0.3)), (0.05, 0.6 * tune(0.1, REED, -2, -8)))),
    "escape": (0.55, lambda: mix((0, slide(380, 1100, 0.16)), (0.1, tune(0.06, BELL, 19, 24, 28)))),
    "good": (0.35, lambda: tune(0.06, BELL, 12, 19)),
    "bad": (0.35, lambda: tune(0.08, MARIMBA, 3, -2)),
    "refuse": (0.35, lambda: mix((0, knock(240, 0.08)), (0.09, knock(200, 0.1)))),
    "rain": (0.3, rain),
    "win": (0.6, lambda: tune(0.13, BELL, 7, 12, 16, 19, 16, 19, 24)),
    "lose": (0.5, lambda: tune(0.2, REED, 7, 3, 2, -1, 0)),
    "dodge": (0.5, lambda: mix((0, whoosh(2600, 0.14)), (0.05, 0.7 * slide(600, 1500, 0.14)))),
    "stoop": (0.55, lambda: mix((0, 0.6 * slide(2600, 900, 0.5)), (0.05, whoosh(1500, 0.42)))),
    "dive": (0.55, lambda: mix((0, slide(900, 220, 0.22)), (0.17, patter(0.05, 150, 130)))),
    # A special tactic's sound has the tactic's name.
    "combo": (0.5, lambda: mix((0, patter(0.1, 300, 400)), (0.1, tune(0.05, BELL, 19, 26)))),
    "tumble": (0.45, lambda: mix((0, patter(0.06, 200, 260, 320, 240)), (0, whoosh(900, 0.3)))),
    "second-wind": (0.45, lambda: mix((0, whoosh(800, 0.4)), (0.22, tune(0.05, BELL, 12, 16, 19)))),
    "foresee": (0.4, lambda: tune(0.07, BELL, 24, 30, 26, 32)),
    "disperse-herb": (0.4, lambda: mix((0, whoosh(5200, 0.4)), (0.1, tune(0.05, BELL, 31, 28)))),
    "encourage": (0.45, lambda: tune(0.07, REED, 7, 7, 12, 16)),
    "intimidate": (0.55, lambda: growl(130, 0.45)),
    "jump-kick": (0.65, lambda: mix((0, 0.6 * slide(260, 800, 0.16)), (0.16, knock(160, 0.18)))),
    "spray": (0.4, lambda: mix((0, whoosh(6000, 0.1)), (0.1, hiss(4600, 0.45) * dying(0.45)))),
    "bristle": (0.4, lambda: patter(0.028, *range(1700, 2900, 120))),
    "play-dead": (0.45, lambda: mix((0, 0.7 * slide(760, 190, 0.45)), (0.34, knock(120, 0.16)))),
    "roll-up": (0.5, lambda: mix((0, patter(0.04, 420, 520, 640, 780)), (0.19, knock(260, 0.14)))),
}


def write(path: Path, samples: Samples, peak: float) -> None:
    scaled = samples / np.abs(samples).max() * peak * np.iinfo(np.int16).max
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(scaled.astype("<i2").tobytes())


def main(folder: Path = FOLDER) -> None:
    folder.mkdir(exist_ok=True)
    for name, (peak, recipe) in RECIPES.items():
        write(folder / f"{name}.wav", recipe(), peak)


if __name__ == "__main__":
    main()
