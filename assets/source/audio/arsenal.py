"""Weapons and spells. A shot is a crack, a body, the mechanism and the room."""
from .effects import Effect
from .filters import peak_sweep
from .models import (BAR, BELL, GLASS, WOOD, blast, bubbles, burst, crackle, flame, grind, jingle, latch,
                     ring, rubble, spark, splat, strike, thud, thump, whoosh)
from .signals import Random, Signal, curve, decay, drive, faded, mix, saw, sine, throb


def ratchet(random: Random, count: int, gap: float, pitch: float) -> Signal:
    return mix(*((gap * tooth, 1, strike(random, 0.03, pitch * 0.98**tooth)) for tooth in range(count)))


def _draw(random: Random) -> Signal:
    """Leather, as something leaves it."""
    return whoosh(random, 0.18, 500, 1500, 2200)


def _pump(random: Random) -> Signal:
    return mix((0, 0.8, latch(random, 950)), (0.02, 0.4, whoosh(random, 0.13, 1500, 3000)),
               (0.15, 1, latch(random, 720)))


def _ricochet(random: Random) -> Signal:
    """A flattened bullet whines as it tumbles away."""
    pitch = random.uniform(2600, 3800)
    return sine(curve(0.3, pitch, pitch * 0.65, pitch * 0.5)) * throb(0.3, 0.7, 120, 70) * decay(0.3, 0.02)


def _chip(random: Random) -> Signal:
    return mix((0, 1, burst(random, 0.05, 900, 7000)), (0, 0.6, thud(random, 0.07, 170)),
               (0.02, 0.3, rubble(random, 0.2, 8, 2400)))


def zap(random: Random, seconds: float, start: float, end: float) -> Signal:
    """High notes outrun low ones, as along a struck cable."""
    pitch = end + (start - end) * decay(seconds, 0.0001) ** 2
    return drive(sine(pitch) + 0.5 * sine(pitch * 1.51) + 0.2 * saw(pitch / 2), 2) * decay(seconds) ** 0.8


def charge(random: Random, seconds: float, start: float, end: float) -> Signal:
    whine = peak_sweep(saw(curve(seconds, start, end)), 3, start * 2, end * 5) * throb(seconds, 0.5, 12, 45)
    return faded(mix((0, 1, whine), (0, 0.4, spark(random, seconds, 60, 150))), seconds * 0.7, 0.03)


def _explosion(random: Random, seconds: float, pitch: float) -> Signal:
    return mix((0, 1, blast(random, seconds, pitch)), (0.07, 0.5, blast(random, seconds * 0.6, pitch * 1.4)),
               (0.1, 0.3, flame(random, seconds, 1200, 200) * decay(seconds) ** 0.5),
               (0.25, 0.2, rubble(random, seconds * 0.8, 45, 1100)))


def _fire(random: Random, seconds: float, *cutoffs: float) -> Signal:
    return faded(flame(random, seconds, *cutoffs), 0.03, seconds * 0.8)


def _thunder(random: Random) -> Signal:
    forks = [(0.07 * i + random.uniform(0, 0.03), 0.8**i, spark(random, 0.2, 170, 70) * decay(0.2) ** 0.6)
             for i in range(5)]
    return mix((0, 1, blast(random, 0.12, 300)), (0.04, 0.5, blast(random, 1.2, 50)), *forks)


WEAPONS = {
    "mace_windup": Effect(lambda r: mix((0, 1, whoosh(r, 0.16, 250, 600)), (0, 0.3, jingle(r, 0.1, 4, 2300))),
                          emphasis=-7),
    "mace_fire": Effect(lambda r: mix((0, 1, whoosh(r, 0.3, 250, 1100, 500, 180)),
                                      (0.02, 0.6, whoosh(r, 0.26, 110, 260, 90))), 3, emphasis=-4),
    "mace_hit": Effect(lambda r: drive(mix((0, 1, thud(r, 0.28, 65)), (0, 0.5, strike(r, 0.45, 430)),
                                           (0, 0.7, rubble(r, 0.09, 9, 1300))), 2), 3, emphasis=2),
    "mace_equip": Effect(lambda r: mix((0, 0.7, _draw(r)), (0.05, 0.5, jingle(r, 0.2, 8, 2200)),
                                       (0.17, 1, strike(r, 0.45, 510))), 1),
    "revolver_fire": Effect(lambda r: mix((0, 1, blast(r, 0.3, 120)), (0, 0.12, ring(r, 0.3, 1750, BAR)),
                                          (0.23, 0.08, ratchet(r, 2, 0.03, 2600)),
                                          (0.31, 0.13, latch(r, 1700))), 3, 1.1, 0.3),
    "revolver_hit": Effect(lambda r: mix((0, 1, _chip(r)), (0.01, 0.25, _ricochet(r))), 3, emphasis=-5),
    "revolver_equip": Effect(lambda r: mix((0, 0.4, _draw(r)), (0.06, 0.5, ratchet(r, 6, 0.026, 2700)),
                                           (0.25, 1, latch(r, 1500))), 1),
    "scattergun_fire": Effect(lambda r: mix((0, 1, blast(r, 0.55, 68)), (0.009, 0.7, blast(r, 0.25, 135)),
                                            (0.42, 0.3, _pump(r)), (0.72, 0.05, jingle(r, 0.2, 3, 1900))),
                              3, 1.2, 0.3, 2),
    "scattergun_hit": Effect(lambda r: mix(*((r.uniform(0, 0.05), 1, _chip(r)) for _ in range(4))), 3,
                             emphasis=-6),
    "scattergun_equip": Effect(lambda r: mix((0, 0.4, _draw(r)), (0.1, 1, _pump(r))), 1),
    "arc_caster_fire": Effect(lambda r: mix((0, 1, zap(r, 0.2, 2600, 240)), (0, 0.6, thump(0.1, 260, 90)),
                                            (0, 0.8, spark(r, 0.18, 190, 110) * decay(0.18))), 3,
                              emphasis=-3),
    "arc_caster_hit": Effect(lambda r: mix((0, 1, spark(r, 0.3, 130, 60) * decay(0.3)),
                                           (0, 0.6, thud(r, 0.1, 140))), 3, emphasis=-4),
    "arc_caster_equip": Effect(lambda r: mix((0, 1, latch(r, 1200)), (0.03, 0.6, charge(r, 0.35, 90, 420))),
                               1),
    "lance_windup": Effect(lambda r: charge(r, 0.45, 220, 1100), emphasis=-3),
    "lance_fire": Effect(lambda r: mix((0, 1, blast(r, 0.25, 90)), (0, 0.7, zap(r, 0.7, 7000, 110)),
                                       (0, 0.4, ring(r, 1.3, 880, BAR)), (0, 0.3, whoosh(r, 0.5, 7000, 900))),
                         2, 1.2, 0.3, 1),
    "lance_hit": Effect(lambda r: mix((0, 1, _chip(r)), (0, 0.6,
                                                         ring(r, 0.5, 1320, BAR) * throb(0.5, 0.6, 28)),
                                      (0.02, 0.3, burst(r, 0.5, 3000, 8000))), emphasis=-2),
    "lance_equip": Effect(lambda r: mix((0, 0.6, whoosh(r, 0.25, 2500, 6000)), (0.18, 1, latch(r, 1100)),
                                        (0.19, 0.5, ring(r, 0.7, 1760, BAR))), 1),
    "mortar_fire": Effect(lambda r: mix((0, 1, thump(0.35, 230, 55)), (0, 0.7, blast(r, 0.25, 60)),
                                        (0, 0.8, ring(r, 0.28, 165, (1, 3, 5, 7))),  # a tube shut at one end
                                        (0.45, 0.2, latch(r, 600))), 3, 0.9),
    "mortar_hit": Effect(lambda r: _explosion(r, 1.1, 58), 2, 1.2, 0.3, 4),
    "mortar_equip": Effect(lambda r: mix((0, 0.5, ratchet(r, 4, 0.045, 900)), (0.2, 1, latch(r, 520)),
                                         (0.21, 0.6, ring(r, 0.3, 165, (1, 3, 5, 7)))), 1),
    "flesh_hit": Effect(lambda r: mix((0, 1, splat(r, 0.16, 700)), (0, 0.7, thud(r, 0.1, 110))), 3, 0.3,
                        emphasis=-3),
}

SPELLS = {
    "fireball_fire": Effect(lambda r: mix((0, 0.8, thud(r, 0.3, 60)), (0, 1, _fire(r, 0.8, 3500, 1300, 300)),
                                          (0, 0.7, whoosh(r, 0.45, 400, 1600, 350)))),
    "fireball_hit": Effect(lambda r: mix((0, 1, blast(r, 0.5, 70)),
                                         (0.03, 0.6, _fire(r, 1.1, 4000, 900, 300))),
                           2, 0.9, emphasis=2),
    "frost_nova_fire": Effect(lambda r: mix((0, 0.9, thud(r, 0.4, 58)), (0, 0.6, zap(r, 0.4, 6000, 700)),
                                            (0, 1, whoosh(r, 0.7, 7000, 3000, 900)),
                                            (0.03, 0.7, jingle(r, 0.9, 50, 3300, GLASS))), 2, 1.3, 0.4),
    "frost_nova_hit": Effect(lambda r: mix((0, 1, crackle(r, 0.4, 400, 1800, 9000) * decay(0.4) ** 0.5),
                                           (0, 0.5, jingle(r, 0.3, 9, 2600, GLASS))), emphasis=-3),
    "chain_lightning_fire": Effect(_thunder, 2, 1.3, 0.35),
    "chain_lightning_hit": Effect(lambda r: mix((0, 1, blast(r, 0.06, 380)),
                                                (0, 0.8, faded(spark(r, 0.25, 240, 100), 0.001, 0.22))), 3,
                                  emphasis=-2),
    "bulwark_fire": Effect(lambda r: mix((0, 0.7, grind(r, 0.45, 420)), (0.35, 1, thud(r, 0.5, 50)),
                                         (0.35, 0.3, ring(r, 1, 196, BELL)),
                                         (0.37, 0.4, rubble(r, 0.5, 18, 900)))),
    "masonry_hit": Effect(lambda r: mix((0, 1, _chip(r)), (0.02, 0.5, rubble(r, 0.3, 9, 1100))), 3,
                          emphasis=-4),
    "masonry_death": Effect(lambda r: mix((0, 1, thud(r, 0.5, 52)), (0, 0.9, rubble(r, 1, 45, 350)),
                                          (0.05, 0.5, rubble(r, 1.2, 50, 1400))), 2, 0.9, emphasis=1),
    "masonry_start": Effect(lambda r: mix((0, 0.8, blast(r, 0.05, 500)), (0.02, 1, grind(r, 0.6, 260)),
                                          (0.1, 0.4, rubble(r, 0.6, 14, 1200))), 2, 0.9, emphasis=-1),
    "masonry_land": Effect(lambda r: mix((0, 1, thud(r, 0.7, 40)), (0.01, 0.6, rubble(r, 0.7, 24, 300)),
                                         (0.08, 0.3, rubble(r, 0.9, 20, 1300))), 3, 1.1, emphasis=1),
    "timber_hit": Effect(lambda r: mix((0, 1, strike(r, 0.15, 240, WOOD)), (0, 0.5, _chip(r))), emphasis=-4),
    "timber_death": Effect(lambda r: mix((0, 1, strike(r, 0.3, 110, WOOD)),
                                         (0.04, 0.7, strike(r, 0.2, 190, WOOD)),
                                         (0.11, 0.5, strike(r, 0.2, 310, WOOD)),
                                         (0, 0.6, rubble(r, 0.7, 30, 1900))), 2, 0.9),
    "scrap_hit": Effect(lambda r: mix((0, 1, ring(r, 0.3, 410, BELL)), (0, 0.7, _chip(r))), emphasis=-5),
    "explosion_blast": Effect(lambda r: _explosion(r, 1.7, 46), 3, 1.5, 0.35),
    "teleport_start": Effect(lambda r: mix((0, 0.7, charge(r, 0.25, 150, 900)),
                                           (0.22, 1, zap(r, 0.6, 3000, 90)),
                                           (0.22, 0.5, bubbles(r, 0.6, 24, 1500)),
                                           (0.22, 0.5, ring(r, 1.1, 660, BELL))), 2, 1.2, 0.45),
}

EFFECTS = WEAPONS | SPELLS
