"""Writes assets/sounds/, assets/music/ and engine/kit/sounds/. Needs numpy, and vorbis-tools."""
import subprocess
import wave
from pathlib import Path

import numpy as np

from .beds import BEDS
from .combat import fights
from .effects import effects, variants
from .mixdown import SPARE, Loop, mix
from .signals import RATE, Signal, edged, frames
from .steps import footsteps
from .tunes import (boss, cave, cliffs, cove, deep, ending, hollow, indoors, pier, run_home, tide_pit, title, village,
                    wood)
from .voices import voices
from .wildlife import WILDLIFE

TUNES = {tune.__name__.rpartition(".")[2]: tune.TUNE for tune in (
    title, village, indoors, pier, wood, hollow, cliffs, cove, cave, deep, boss, run_home, ending, tide_pit)}
TUNE_QUALITY = 3
BED_QUALITY = 1
IN_KIT = ("chest", "item", "secret", "gate", "plate", "unlock", "crate_push", "block", "hit", "hurt", "enemy_down",
          "coin", "heart", "save", "quest", "defeat", "text", "menu_back", "menu_move", "menu_refuse", "menu_select",
          "swing", "hop", "spark", "lamp")


def pcm(signal: Signal) -> bytes:
    return bytes(np.round(signal.T * 32767).astype("<i2").tobytes())


def at_half_rate(signal: Signal) -> Signal:
    """Drops what half the rate cannot hold, then every second sample."""
    taps = np.sinc(0.45 * np.arange(-32, 33)) * np.hanning(65)
    return edged(np.convolve(signal, taps / taps.sum(), "same"), 0.0002, 0.002)[::2]


def write_effect(path: Path, signal: Signal) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE // 2)
        file.writeframes(pcm(at_half_rate(signal)))


def write_small_effect(path: Path, signal: Signal) -> None:
    """The encoder smears a sharp start, so 6 ms of silence go before it: the sound then starts at rest."""
    padded = np.pad(signal, (frames(0.006), 0))
    subprocess.run(["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE // 2}", "--quality=2",
                    "--serial=1", f"--output={path}", "-"], input=pcm(at_half_rate(padded)), check=True)


def tag_loop(path: Path, earliest: int, length: int) -> None:
    """The encoder's noise differs at the loop's two ends, so the loop goes where the decoded ends agree best."""
    decoded = subprocess.run(["oggdec", "--quiet", "--raw", "--output=-", path], capture_output=True, check=True).stdout
    samples = np.frombuffer(decoded, "<i2").reshape(-1, 2).astype(np.float64)
    near = np.arange(earliest, earliest + frames(SPARE / 2) // 2)
    error = np.sum((samples[near] - samples[near + length]) ** 2, axis=1)
    start = earliest + 3 + int(np.argmin(np.convolve(error, (1, 2, 8, 8, 2, 1), "valid")))
    subprocess.run(["vorbiscomment", "--write", f"--tag=LOOPSTART={start}", f"--tag=LOOPLENGTH={length}", path],
                   check=True)


def write_loop(path: Path, loop: Loop, quality: float) -> None:
    samples = np.stack([at_half_rate(ear) for ear in loop.samples])
    # A fixed serial number makes the same notes give the same file.
    subprocess.run(["oggenc", "--quiet", "--raw", f"--raw-rate={RATE // 2}", f"--quality={quality}", "--serial=1",
                    f"--output={path}", "-"], input=pcm(samples), check=True)
    tag_loop(path, loop.start // 2, loop.length // 2)


def export_effects(sounds: Path, kit_sounds: Path) -> None:
    for name, signal in (effects() | variants()).items():
        if name in IN_KIT:
            write_small_effect(kit_sounds / f"{name}.ogg", signal)
        else:
            write_effect(sounds / f"{name}.wav", signal)
    for folder, signals in (("steps", footsteps()), ("voices", voices()), ("fights", fights())):
        for name, signal in signals.items():
            write_effect(sounds / folder / f"{name}.wav", signal)


def export(assets: Path) -> None:
    kit_sounds = assets.parent / "engine" / "kit" / "sounds"
    for folder in (assets / "sounds" / "ambience", assets / "music", kit_sounds):
        folder.mkdir(parents=True, exist_ok=True)
    export_effects(assets / "sounds", kit_sounds)
    for name, bed in (BEDS | WILDLIFE).items():
        write_loop(assets / "sounds" / "ambience" / f"{name}.ogg", bed(), BED_QUALITY)
    for name, tune in TUNES.items():
        write_loop(assets / "music" / f"{name}.ogg", mix(tune), TUNE_QUALITY)
