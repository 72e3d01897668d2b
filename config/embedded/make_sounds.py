"""Makes the recordings in sounds/ from Debian's sound fonts and samples.

Each is mono at 24 kHz, with the 44-byte header that src/audio/instruments.c passes over. All are
about equally loud, and have lost the low notes that a kiosk's speaker cannot play.
"""
import ctypes
import wave
from pathlib import Path
from typing import NamedTuple

import numpy
import soundfile
from numpy.typing import NDArray
from scipy import signal

RATE = 24000
LOUDNESS = 0.25
GM = "/usr/share/sounds/sf3/FluidR3Mono_GM.sf3"
GS = "/usr/share/sounds/sf2/FluidR3_GS.sf2"
DRUMS = 128

Samples = NDArray[numpy.float64]


class Preset(NamedTuple):
    font: str
    bank: int
    program: int
    key: int


class Sound(NamedTuple):
    source: Preset | str  # or the name of one of Sonic Pi's samples
    seconds: float
    start: float = 0  # in seconds
    lowest: int = 200  # in hertz
    highest: int = 9000


# The keys of the tuned ones are also in src/audio/instruments.h.
SOUNDS = {
    "marimba": Sound(Preset(GM, 0, 12, 79), 0.6),
    "celesta": Sound(Preset(GM, 0, 8, 84), 1.4),
    "music_box": Sound(Preset(GM, 0, 10, 84), 1.3),
    "vibraphone": Sound(Preset(GM, 0, 11, 84), 1.7),
    "harp": Sound(Preset(GM, 0, 46, 79), 1.4),
    "pizzicato": Sound(Preset(GM, 0, 45, 72), 0.5),
    "strings": Sound(Preset(GM, 0, 49, 72), 3.2, highest=4000),
    "flute": Sound(Preset(GM, 0, 73, 79), 1.5),
    "clarinet": Sound(Preset(GM, 0, 71, 72), 0.7),
    "trumpet": Sound(Preset(GM, 0, 56, 72), 1.3, highest=6000),
    "glass": Sound(Preset(GM, 0, 112, 84), 0.4, highest=7000),
    "wood": Sound(Preset(GM, 1, 115, 60), 0.35),
    "cork": Sound("elec_pop", 0.08),
    "drop": Sound("elec_plip", 0.14, lowest=400),
    "water": Sound(Preset(GS, 5, 122, 60), 1.6, start=0.2, lowest=450),
    "surf": Sound(Preset(GM, 0, 122, 60), 2.2, start=0.3, lowest=700),
    "paper": Sound(Preset(GM, DRUMS, 40, 40), 0.45, lowest=700, highest=6000),
    "swish": Sound("perc_swash", 0.2, lowest=900, highest=6000),
    "shaker": Sound(Preset(GM, DRUMS, 0, 70), 0.09),
    "chimes": Sound(Preset(GM, DRUMS, 0, 84), 1.0, start=0.3),
    "bird": Sound(Preset(GM, 0, 123, 60), 0.4, start=0.25, highest=6000),
    "laugh": Sound(Preset(GS, 1, 126, 60), 0.9, lowest=400),
    "applause": Sound(Preset(GM, 0, 126, 60), 1.7, start=0.3, lowest=500),
}


def play(preset: Preset, seconds: float) -> Samples:
    """FluidSynth's command line plays only MIDI files, so this calls its library."""
    fluid = ctypes.CDLL("libfluidsynth.so.3")
    fluid.new_fluid_settings.restype = fluid.new_fluid_synth.restype = ctypes.c_void_p
    settings = ctypes.c_void_p(fluid.new_fluid_settings())
    fluid.fluid_settings_setnum(settings, b"synth.sample-rate", ctypes.c_double(2 * RATE))
    for name, value in ((b"reverb.active", 0), (b"chorus.active", 0),
                        (b"dynamic-sample-loading", 1)):
        fluid.fluid_settings_setint(settings, b"synth." + name, value)
    synth = ctypes.c_void_p(fluid.new_fluid_synth(settings))
    font = fluid.fluid_synth_sfload(synth, preset.font.encode(), 0)
    if fluid.fluid_synth_program_select(synth, 0, font, preset.bank, preset.program) != 0:
        raise SystemExit(f"there is no {preset}")
    fluid.fluid_synth_noteon(synth, 0, preset.key, 100)
    frames = numpy.zeros((round(seconds * 2 * RATE), 2), numpy.float32)
    out = ctypes.c_void_p(frames.ctypes.data)
    fluid.fluid_synth_write_float(synth, len(frames), out, 0, 2, out, 1, 2)
    fluid.delete_fluid_synth(synth)
    return signal.resample_poly(frames.mean(axis=1, dtype=float), 1, 2)


def load(name: str) -> Samples:
    frames, rate = soundfile.read(f"/usr/share/sonic-pi/samples/{name}.flac", always_2d=True)
    return signal.resample_poly(frames.mean(axis=1), RATE, rate)


def record(sound: Sound) -> Samples:
    samples = (load(sound.source) if isinstance(sound.source, str)
               else play(sound.source, sound.start + sound.seconds + 0.1))
    band = signal.butter(2, (sound.lowest, sound.highest), "bandpass", fs=RATE, output="sos")
    samples = signal.sosfilt(band, samples)[round(sound.start * RATE):]
    # Silence at the start would make the sound late.
    onset = int(numpy.argmax(abs(samples) > 0.03 * abs(samples).max()))
    samples = samples[max(onset - RATE // 1000, 0):][:round(sound.seconds * RATE)]
    samples *= numpy.sin(numpy.linspace(3, 0, len(samples)).clip(max=1) * numpy.pi / 2) ** 2
    window = RATE // 10
    loudest = numpy.sqrt(numpy.convolve(samples ** 2, numpy.ones(window) / window).max())
    return samples * min(LOUDNESS / loudest, 0.99 / abs(samples).max())


def main() -> None:
    folder = Path(__file__).resolve().parent / "sounds"
    for old in folder.glob("*.wav"):
        old.unlink()
    for name, sound in SOUNDS.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((record(sound) * 32767).round().astype("<i2").tobytes())


if __name__ == "__main__":
    main()
