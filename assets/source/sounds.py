"""Sound effects. Most are a transient, a body and a tail, in a small stone room."""
from pathlib import Path
from typing import Callable, Sequence

import numpy as np

import synth
from arrays import Floats
from noise import Random, seeded
from synth import band, burst, chime, curve, decay, drive, hiss, mix, morph, reverberate, saw, scaled, thump

# Vowels, as their first three formants.
AH, OH, OO = (730, 1090, 2440), (520, 860, 2400), (320, 800, 2240)
EH, UH = (560, 1750, 2480), (620, 1200, 2390)


def _voice(random: Random, seconds: float, pitches: Sequence[float], vowels: Sequence[Sequence[float]],
           rasp: float, size: float = 1) -> Floats:
    """A throat `size` times a man's. Rasp is breath, unsteady pitch and a flutter an octave below."""
    pitch = curve(seconds, *pitches) * random.uniform(0.9, 1.12)
    pitch *= 1 + 0.3 * rasp * hiss(random, seconds, 8, 70)
    cords = saw(pitch) * (1 + rasp * synth.sine(pitch / 2)) * (1 + 0.7 * rasp * synth.sine(pitch / 4.3))
    source = cords + (0.3 + 1.3 * rasp) * hiss(random, seconds, 400, 5000)
    sound = morph([scaled(synth.vowel(source, [peak / size for peak in shape])) for shape in vowels])
    loudness = np.minimum(synth.clock(seconds) / 0.025, 1) * curve(seconds, 0.8, 1, 0.9, 0.65, 0.3, 0)
    return band(drive(sound, 1.3 + 3 * rasp), 70, 5000) * loudness


def _growl(random: Random, seconds: float, pitches: Sequence[float],
           vowels: Sequence[Sequence[float]]) -> Floats:
    shriek = _voice(random, seconds, [pitch * 2.4 for pitch in pitches], vowels, 0.7, 0.85)
    return mix((0, 1, _voice(random, seconds, pitches, vowels, 0.9, 1.45)), (0.01, 0.35, shriek))


def _whoosh(random: Random, seconds: float, pitch: float) -> Floats:
    air = morph([hiss(random, seconds, pitch * step * 0.7, pitch * step * 1.3)
                 for step in (0.5, 1, 2.2, 1, 0.4)])
    return air * curve(seconds, 0, 0.6, 1, 0.5, 0) ** 2


def _click(random: Random, pitch: float) -> Floats:
    return mix((0, 1, burst(random, 0.02, pitch, 9000)), (0, 0.6, chime(0.06, pitch)))


def _scatter(random: Random, seconds: float, count: int, low: float, high: float) -> Floats:
    """Grit or drops, thinning out."""
    return mix(*((float(when * seconds), float(1 - when) * 0.8, burst(random, 0.025, low, high))
                 for when in random.random(count) ** 1.5))


def _crackle(random: Random, seconds: float) -> Floats:
    return scaled(hiss(random, seconds, 2000, 9000) * hiss(random, seconds, 40, 260) ** 2) * decay(seconds)


def revolver_fire(random: Random) -> Floats:
    shot = mix((0, 1, burst(random, 0.05, 1500, 11000)), (0, 1.1, burst(random, 0.22, 250, 2400)),
               (0, 1, thump(0.26, 240, 52)), (0.004, 0.5, burst(random, 0.55, 60, 500)))
    return mix((0, 1, reverberate(drive(shot, 3.2), 1, 0.3)),
               (0.25, 0.13, _click(random, 2100)), (0.32, 0.2, _click(random, 1500)))


def revolver_equip(random: Random) -> Floats:
    ratchet = [(0.06 + 0.028 * i, 0.4, _click(random, 2600 - 70 * i)) for i in range(5)]
    return mix((0, 0.4, _whoosh(random, 0.18, 900)), *ratchet, (0.25, 1, _click(random, 1400)))


def arc_fire(random: Random) -> Floats:
    pitch = (150 + 1900 * np.exp(-synth.clock(0.24) * 26)) * random.uniform(0.92, 1.08)
    zap = band(saw(pitch) + saw(pitch * 1.51) * synth.sine(pitch * 0.26), 120, 4500) * decay(0.24)
    shot = mix((0, 1, scaled(zap)), (0, 0.6, _crackle(random, 0.25)), (0, 0.8, thump(0.14, 200, 70)))
    return reverberate(drive(shot, 2), 0.4, 0.2)


def arc_equip(random: Random) -> Floats:
    pitch = curve(0.45, 60, 110, 260, 420, 440)
    hum = band(saw(pitch) + saw(pitch * 1.505), 80, 2200) * curve(0.45, 0, 0.7, 1, 0.5, 0)
    return mix((0, 0.8, _click(random, 1100)), (0.02, 0.4, hum), (0.2, 0.6, _crackle(random, 0.4)))


def bolt_burst(random: Random) -> Floats:
    return reverberate(mix((0, 0.8, thump(0.16, 620, 90)), (0, 1, _crackle(random, 0.4)),
                           (0, 0.7, burst(random, 0.2, 500, 3500))), 0.4, 0.25)


def mace_wind_up(random: Random) -> Floats:
    return mix((0, 1, _whoosh(random, 0.18, 300)), (0.02, 0.1, chime(0.1, 2900)))


def mace_swing(random: Random) -> Floats:
    return mix((0, 1, _whoosh(random, 0.22, 520)), (0, 0.8, _whoosh(random, 0.26, 150)))


def mace_hit(random: Random) -> Floats:
    blow = mix((0, 1, thump(0.3, 170, 48)), (0, 0.9, burst(random, 0.16, 200, 1800)),
               (0.01, 0.6, _scatter(random, 0.12, 9, 700, 4000)),
               (0, 0.2, chime(0.5, random.uniform(380, 440))))
    return reverberate(drive(blow, 2.6), 0.6, 0.22)


def mace_equip(random: Random) -> Floats:
    return mix((0, 0.6, _whoosh(random, 0.25, 2200)), (0.12, 0.4, chime(0.6, 930)),
               (0.12, 0.6, thump(0.1, 190, 90)))


def bullet_hit(random: Random) -> Floats:
    whine = synth.sine(curve(0.3, 3300, 2100, 1700) * random.uniform(0.7, 1.2)) * decay(0.3, 0.02)
    return reverberate(mix((0, 1, burst(random, 0.07, 700, 6000)), (0, 0.5, thump(0.06, 400, 160)),
                           (0.03, 0.25, _scatter(random, 0.25, 8, 2000, 7000)),
                           (0.01, 0.13, whine)), 0.4, 0.25)


def flesh_hit(random: Random) -> Floats:
    return drive(mix((0, 1, thump(0.12, 230, 75)), (0, 0.8, burst(random, 0.1, 300, 1600)),
                     (0.02, 0.45, _scatter(random, 0.14, 8, 500, 2200))), 1.8)


def demon_alert(random: Random) -> Floats:
    return reverberate(_growl(random, 0.95, (62, 112, 124, 104, 66), (OO, AH, AH, OH)), 0.9, 0.35)


def demon_wind_up(random: Random) -> Floats:
    return reverberate(_growl(random, 0.42, (80, 105, 165, 210), (UH, EH, EH)), 0.4, 0.2)


def demon_swipe(random: Random) -> Floats:
    return mix((0, 1, _whoosh(random, 0.2, 1100)), (0, 0.7, _whoosh(random, 0.24, 260)))


def demon_hit(random: Random) -> Floats:
    tear = hiss(random, 0.22, 900, 4500) * np.abs(hiss(random, 0.22, 40, 140)) * curve(0.22, 1, 0.8, 0)
    return mix((0, 1, flesh_hit(random)), (0.01, 0.8, scaled(tear)))


def demon_hurt(random: Random) -> Floats:
    return reverberate(_growl(random, 0.3, (150, 185, 130, 90), (EH, AH, UH)), 0.5, 0.25)


def demon_death(random: Random) -> Floats:
    cry = _growl(random, 1.05, (150, 190, 130, 85, 55, 36), (EH, AH, OH, OO))
    return reverberate(mix((0, 1, cry), (0.45, 0.8, thump(0.3, 120, 45)), (0.45, 0.5, flesh_hit(random)),
                           (0.5, 0.25, _scatter(random, 0.3, 7, 900, 3000))), 0.8, 0.3)


def step(random: Random) -> Floats:
    return reverberate(mix((0, 0.8, thump(0.09, random.uniform(130, 170), 70)),
                           (0, 0.7, burst(random, 0.07, 180, 1100)),
                           (random.uniform(0.03, 0.05), 0.25, burst(random, 0.09, 1200, 4500))), 0.3, 0.18)


def hoof(random: Random) -> Floats:
    return reverberate(mix((0, 1, thump(0.13, 140, 55)), (0, 0.5, chime(0.05, random.uniform(480, 620))),
                           (0, 0.4, burst(random, 0.04, 600, 3000))), 0.4, 0.25)


def warden_hurt(random: Random) -> Floats:
    return mix((0, 1, _voice(random, 0.24, (150, 160, 120, 92), (UH, UH, OO), 0.25)),
               (0, 0.5, thump(0.14, 130, 55)))


def warden_death(random: Random) -> Floats:
    cry = _voice(random, 1.1, (170, 205, 180, 135, 95, 68), (AH, AH, UH, OO), 0.35)
    fall = mix((0, 1, cry), (0.7, 0.9, warden_land(random)), (0.78, 0.2, chime(0.5, 760)))
    return reverberate(fall, 1.2, 0.35)


def warden_jump(random: Random) -> Floats:
    return mix((0, 0.5, step(random)), (0.01, 0.7, _voice(random, 0.14, (112, 132, 118), (UH, OO), 0.2)),
               (0, 0.3, _whoosh(random, 0.2, 700)))


def warden_land(random: Random) -> Floats:
    return mix((0, 1, thump(0.2, 130, 48)), (0, 0.7, step(random)), (0.035, 0.6, step(random)),
               (0.02, 0.14, _scatter(random, 0.14, 7, 3500, 8000)))


# Each recipe, its number of variations and its peak in dB: what repeats fastest is the quietest.
RECIPES: list[tuple[Callable[[Random], Floats], int, float]] = [
    (revolver_fire, 2, -2), (revolver_equip, 1, -12), (arc_fire, 3, -9), (arc_equip, 1, -12),
    (bolt_burst, 2, -11), (mace_wind_up, 1, -16), (mace_swing, 2, -9), (mace_hit, 2, -3),
    (mace_equip, 1, -12), (bullet_hit, 3, -11), (flesh_hit, 2, -10), (demon_alert, 3, -5),
    (demon_wind_up, 2, -5), (demon_swipe, 1, -9), (demon_hit, 1, -5), (demon_hurt, 3, -8),
    (demon_death, 2, -4), (step, 4, -19), (hoof, 2, -17),
    (warden_hurt, 3, -6), (warden_death, 1, -4), (warden_jump, 1, -15), (warden_land, 1, -12),
]


def build(assets: Path) -> None:
    for recipe, variations, peak_db in RECIPES:
        for number in range(1, variations + 1):
            name = recipe.__name__ + (f"_{number}" if variations > 1 else "")
            synth.save(recipe(seeded(name)), peak_db, assets / f"sounds/{name}.wav")
