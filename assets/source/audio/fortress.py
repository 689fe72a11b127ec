"""The building's machinery, and what is found lying in it. Tuned sounds are in D, as the title is."""
from typing import Sequence

from .effects import Effect
from .filters import peak_sweep
from .models import (BELL, GLASS, PLATE, WOOD, bubbles, crackle, creak, cry, grind, hiss, jingle, latch, ring,
                     rubble, strike, thud, white, whoosh)
from .signals import Random, Signal, curve, decay, faded, hertz, mix, sine, throb, wander


def _hinge(random: Random, seconds: float, *rates: float) -> Signal:
    return mix((0, 1, creak(random, seconds, ring(random, 0.05, 410, PLATE), *rates)),
               (0, 0.6, grind(random, seconds, 260)))


def _winch(random: Random, seconds: float, *rates: float) -> Signal:
    """A pawl on its wheel, a chain and a weight."""
    return mix((0, 1, creak(random, seconds, strike(random, 0.1, 640), *rates)),
               (0, 0.3, jingle(random, seconds, 30, 1900)),
               (0, 0.7, faded(hiss(random, seconds, 50, 220), 0.1, 0.4)))


def _slam(random: Random, pitch: float, shape: Sequence[float]) -> Signal:
    return mix((0, 1, thud(random, 0.4, 55)), (0, 0.8, strike(random, 0.5, pitch, shape)),
               (0.09, 0.3, strike(random, 0.25, pitch * 1.1, shape)))


def _chimes(random: Random, gap: float, keys: Sequence[int], shape: Sequence[float] = GLASS) -> Signal:
    return mix(*((gap * i, 1, ring(random, 0.9, hertz(key), shape)) for i, key in enumerate(keys)))


def _halo(random: Random, seconds: float, keys: Sequence[int]) -> Signal:
    voices = mix(*((0, 1, cry(random, seconds, [hertz(key)], "oaa", 0.9, 0, 0.05)) for key in [*keys, *keys]))
    return faded(voices, seconds / 4, seconds / 2)


def _drips(random: Random, seconds: float) -> Signal:
    """Uneven drops, over the lapping of what they fall into."""
    drops = ((start + random.uniform(0, 0.5), random.uniform(0.25, 1),
              sine(curve(0.07, 1, 1.8) * random.uniform(600, 1500)) * decay(0.07, 0.001))
             for start in range(int(seconds)))
    return mix((0, 0.05, hiss(random, seconds, 150, 700) * (1 + 0.8 * wander(random, seconds, 3))), *drops)


def _engine(random: Random, seconds: float) -> Signal:
    """A stroke each second, so that the loop keeps time."""
    return mix((0, 0.6, hiss(random, seconds, 45, 170) * throb(seconds, 0.6, 2)),
               *((beat + 0.1, 1, _slam(random, 150, PLATE)) for beat in range(int(seconds))),
               *((beat + 0.55, 0.2, whoosh(random, 0.35, 2500, 1500)) for beat in range(int(seconds))))


MACHINES = {
    "door_start": Effect(lambda r: mix((0, 1, latch(r, 480)), (0.08, 0.8, _hinge(r, 1, 35, 120, 190, 130)))),
    "door_return": Effect(lambda r: mix((0, 0.5, latch(r, 620)), (0.04, 1, _hinge(r, 0.95, 170, 110, 30)))),
    "door_stop": Effect(lambda r: mix((0, 1, _slam(r, 140, WOOD)), (0.06, 0.4, latch(r, 800))), 2, 0.9),
    "door_locked": Effect(lambda r: mix((0, 1, latch(r, 560)), (0.13, 0.8, latch(r, 520)),
                                        (0.13, 0.7, strike(r, 0.2, 130, WOOD)),
                                        (0.02, 0.25, jingle(r, 0.3, 8, 1700))), emphasis=-2),
    "lift_start": Effect(lambda r: mix((0, 1, _slam(r, 260, PLATE)), (0.1, 0.9, _winch(r, 1.2, 8, 15, 17)))),
    "lift_return": Effect(lambda r: mix((0, 0.8, latch(r, 420)), (0.05, 1, _winch(r, 1.2, 22, 20, 11)))),
    "lift_stop": Effect(lambda r: mix((0, 1, _slam(r, 190, PLATE)), (0.04, 0.25, jingle(r, 0.45, 14, 1900)))),
    "stone_start": Effect(lambda r: mix((0, 0.7, thud(r, 0.3, 50)), (0.03, 1, grind(r, 1.5, 380)))),
    "stone_return": Effect(lambda r: mix((0, 1, grind(r, 1.4, 290)), (0.1, 0.2, rubble(r, 1, 14, 1600)))),
    "stone_stop": Effect(lambda r: mix((0, 1, _slam(r, 85, WOOD)), (0.04, 0.25, rubble(r, 0.6, 22, 1300)))),
    "lever_switch": Effect(lambda r: mix((0, 0.4, _hinge(r, 0.12, 120, 260)), (0.1, 1, latch(r, 680)),
                                         (0.12, 0.7, thud(r, 0.15, 90))), emphasis=-2),
    "warden_secret": Effect(lambda r: mix((0, 1, _chimes(r, 0.13, (74, 81, 86, 88, 90))),
                                          (0.1, 0.5, _halo(r, 1.4, (62, 69, 78)))), 1, 1.6, 0.5),
}

PICKUPS = {
    "health_pickup": Effect(lambda r: mix((0, 0.7, strike(r, 0.06, 620, WOOD)),
                                          (0.03, 0.8, bubbles(r, 0.25, 8, 480)),
                                          (0.12, 0.7, _chimes(r, 0.08, (74, 81)))), emphasis=-2),
    "armour_pickup": Effect(lambda r: mix((0, 0.6, jingle(r, 0.2, 18, 3400)), (0.03, 0.7, thud(r, 0.15, 100)),
                                          (0.12, 1, strike(r, 0.6, 392))), emphasis=-2),
    "ammo_pickup": Effect(lambda r: mix((0, 0.6, jingle(r, 0.1, 7, 2300)),
                                        (0, 0.7, strike(r, 0.07, 330, WOOD)),
                                        (0.1, 1, latch(r, 1300))), 3, emphasis=-4),
    "weapon_pickup": Effect(lambda r: mix((0, 1, latch(r, 750)), (0.14, 1, latch(r, 1000)),
                                          (0.14, 0.8, thud(r, 0.3, 73)),
                                          (0.15, 0.6, _chimes(r, 0.01, (62, 69), BELL)))),
    "key_pickup": Effect(lambda r: mix((0, 0.8, jingle(r, 0.22, 12, 3900)),
                                       (0.1, 1, _chimes(r, 0.09, (86, 93, 98)))), 1, 1.0, 0.35, -1),
    "power_pickup": Effect(lambda r: mix((0, 0.6, whoosh(r, 0.4, 300, 5000)), (0.2, 0.8, thud(r, 0.6, 55)),
                                         (0.1, 1, _halo(r, 1.3, (50, 57, 62, 66, 69))),
                                         (0.2, 0.5, _chimes(r, 0.06, (74, 78, 81, 86)))), 1, 1.4, 0.45, 1),
}

# Loops, each a second shorter than it is made.
AMBIENCE = {
    "fire_alive": Effect(lambda r: mix((0, 0.25, hiss(r, 6, 60, 420) * (1 + 0.6 * wander(r, 6, 9))),
                                       (0, 1, crackle(r, 6, 22, 900, 6000))), 1),
    "drips_alive": Effect(lambda r: _drips(r, 9), 1, 1.8, 0.7),
    "wind_alive": Effect(lambda r: peak_sweep(white(r, 9), 4, 300, 520, 380, 700, 420, 260, 300)
                         * (1 + 0.5 * wander(r, 9, 0.8)), 1),
    "machinery_alive": Effect(lambda r: _engine(r, 5), 1, 1.0, 0.3, 3),
}

MENUS = {
    "menu_move": Effect(lambda r: strike(r, 0.07, 587, WOOD), 1, 0.3, 0.12, -14),
    "menu_choose": Effect(lambda r: mix((0, 1, strike(r, 0.12, 294, WOOD)),
                                        (0.02, 0.35, ring(r, 0.35, hertz(74), BELL))), 1, 0.5, 0.2, -8),
}

EFFECTS = MACHINES | PICKUPS | AMBIENCE | MENUS
