"""The Ruinbolt. Its core makes the body of a shot, and each other mod lays a short sound over that."""
from typing import Callable

from .arsenal import charge, ratchet, zap
from .effects import Effect
from .models import (BAR, BELL, GLASS, WOOD, blast, bubbles, burst, crackle, cry, flame, grind, jingle, latch,
                     pluck, ring, rubble, spark, splat, strike, thud, thump, whisper, whoosh)
from .signals import Random, Signal, curve, decay, faded, mix, saw, sine, throb


def _core(make: Callable[[Random], Signal], emphasis: float = -2) -> Effect:
    return Effect(make, 2, 0.5, 0.2, emphasis)


def _layer(make: Callable[[Random], Signal], emphasis: float = -9) -> Effect:
    return Effect(make, 1, 0.1, 0.05, emphasis)


CORES = {
    "bolts_fire": _core(lambda r: mix((0, 1, zap(r, 0.22, 1500, 130)), (0, 0.8, thump(0.14, 300, 70)),
                                      (0, 0.35, ring(r, 0.3, 587, GLASS)))),
    "slugs_fire": _core(lambda r: mix((0, 1, blast(r, 0.32, 95)), (0, 0.2, ring(r, 0.25, 1200, BAR)),
                                      (0.2, 0.1, latch(r, 1400))), 0),
    "laser_fire": _core(lambda r: mix((0, 1, zap(r, 0.15, 5200, 880)), (0, 0.3, thump(0.06, 400, 160))), -6),
    "bombs_fire": _core(lambda r: mix((0, 1, thump(0.25, 280, 60)), (0, 0.7, ring(r, 0.22, 196, (1, 3, 5))),
                                      (0, 0.4, blast(r, 0.15, 80)))),
    "eggs_fire": _core(lambda r: mix((0, 1, thump(0.09, 240, 620)),
                                     (0.02, 0.7, cry(r, 0.16, (520, 760, 480), "oa", 0.4)))),
    "flame_fire": _core(lambda r: faded(flame(r, 0.25, 3000, 1100, 400), 0.02, 0.18), -7),
    "saws_fire": _core(lambda r: mix((0, 1, strike(r, 0.3, 1480)), (0, 0.8, thud(r, 0.1, 110)),
                                     (0, 0.5, saw(curve(0.35, 950, 620)) * throb(0.35, 0.7,
                                                                                 70) * decay(0.35)))),
    "skulls_fire": _core(lambda r: mix((0, 0.8, thud(r, 0.15, 80)), (0, 0.7, whisper(r, 0.35, "aou", 1.2)),
                                       (0, 0.6, cry(r, 0.3, (330, 290, 180), "ao", 1.3, 0.5)))),
    "lightning_fire": _core(lambda r: mix((0, 1, blast(r, 0.06, 340)),
                                          (0, 0.9, spark(r, 0.2, 210, 90) * decay(0.2) ** 0.6)), -3),
}

LAYERS = {
    "single_fire": _layer(lambda r: burst(r, 0.04, 1500, 5000), -14),
    "twin_fire": _layer(lambda r: mix((0, 1, blast(r, 0.05, 220)), (0.035, 1, blast(r, 0.07, 170)))),
    "scatter_fire": _layer(lambda r: mix((0, 1, blast(r, 0.22, 62)), (0.02, 0.4, rubble(r, 0.12, 9, 2200))),
                           -4),
    "fan_fire": _layer(lambda r: mix(*((0.018 * i, 1, blast(r, 0.04, 150 + 45 * i)) for i in range(5))), -7),
    "halo_fire": _layer(lambda r: ring(r, 0.3, 440, BELL) * throb(0.3, 0.7, 24)),
    "hydra_fire": _layer(lambda r: mix(*((0.03 * i, 1, burst(r, 0.1, 3000 + 1200 * i, 9000))
                                         for i in range(3)))),
    "marksman_fire": _layer(lambda r: mix((0, 1, blast(r, 0.04, 420)), (0, 0.6, whoosh(r, 0.2, 7000, 1500))),
                            -7),
    "steady_fire": _layer(lambda r: mix((0.06, 1, strike(r, 0.03, 1900))), -16),
    "repeater_fire": _layer(lambda r: ratchet(r, 3, 0.022, 2800), -11),
    "burst_fire": _layer(lambda r: strike(r, 0.06, 1150, BAR), -10),
    "siege_windup": _layer(lambda r: mix((0, 1, charge(r, 0.24, 110, 520)),
                                         (0, 0.6, ratchet(r, 5, 0.04, 800))), -5),
    "siege_fire": _layer(lambda r: mix((0, 1, thud(r, 0.3, 48)), (0, 0.4, pluck(r, 0.3, 73, 0.6))), -3),
    "flywheel_fire": _layer(lambda r: faded(saw(curve(0.14, 210, 290)) * throb(0.14, 0.8, 55), 0.01, 0.08),
                            -13),
    "capacitor_fire": _layer(lambda r: mix((0, 1, zap(r, 0.08, 900, 60)),
                                           (0.08, 0.3, charge(r, 0.2, 900, 2600)))),
    "kicker_fire": _layer(lambda r: mix((0, 1, thump(0.15, 160, 40)), (0, 0.7, whoosh(r, 0.22, 2400, 300))),
                          -5),
    "plain_fire": _layer(lambda r: strike(r, 0.04, 380, WOOD), -17),
    "brand_fire": _layer(lambda r: mix((0, 1, faded(flame(r, 0.2, 2600, 700), 0.01, 0.15)),
                                       (0, 0.6, crackle(r, 0.2, 70, 1500, 6000) * decay(0.2)))),
    "rime_fire": _layer(lambda r: jingle(r, 0.08, 5, 3500, GLASS), -11),
    "storm_fire": _layer(lambda r: spark(r, 0.14, 120, 260) * decay(0.14) ** 0.6),
    "powder_fire": _layer(lambda r: mix((0, 1, thud(r, 0.12, 70)), (0, 0.5, burst(r, 0.18, 4000, 9000)))),
    "leech_fire": _layer(lambda r: splat(r, 0.13, 420)),
    "venom_fire": _layer(lambda r: bubbles(r, 0.12, 6, 700), -10),
    "vortex_fire": _layer(lambda r: faded(sine(curve(0.2, 70, 130, 380)) * throb(0.2, 0.6, 30), 0.1, 0.03)),
}

EFFECTS = CORES | LAYERS | {
    "eggs_hit": Effect(lambda r: mix((0, 1, rubble(r, 0.04, 6, 2600)), (0.015, 0.8, splat(r, 0.14, 900))),
                       emphasis=-3),
    "omen_start": Effect(lambda r: mix((0, 1, whisper(r, 0.8, "uoa", 1.6)),
                                       (0, 0.6, charge(r, 0.8, 55, 165))), emphasis=-5),
    "gate_start": Effect(lambda r: mix((0, 0.5, grind(r, 0.25, 700)), (0.22, 1, thud(r, 0.6, 45)),
                                       (0.22, 0.7, strike(r, 1.2, 110)),
                                       (0.25, 0.4, jingle(r, 0.4, 14, 1300))), 1, 1.4, 0.35, 3),
    "gate_return": Effect(lambda r: mix(*((0.13 * i, 1, ring(r, 1.4, pitch, BELL))
                                          for i, pitch in enumerate((294, 370, 440, 587)))),
                          1, 1.4, 0.35),
}
