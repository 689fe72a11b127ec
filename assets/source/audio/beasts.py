"""What has flesh or shell. Each keeps to a register and a rhythm of its own, to be known unseen."""
from typing import Sequence

from .effects import Effect
from .filters import band
from .models import (PLATE, WOOD, burst, creak, cry, flutter, hiss, jingle, ring, rubble, splat, strike, thud,
                     whisper, whoosh)
from .signals import Random, Signal, curve, drive, mix, throb


def _gore(random: Random, pitch: float) -> Signal:
    return mix((0, 1, splat(random, 0.5, pitch)), (0, 0.8, rubble(random, 0.1, 7, pitch * 2.5)),
               (0.3, 0.4, splat(random, 0.2, pitch * 1.3)), (0.48, 0.25, splat(random, 0.15, pitch * 1.6)))


def _fall(random: Random, pitch: float) -> Signal:
    return mix((0, 1, thud(random, 0.3, pitch)), (0.14, 0.5, thud(random, 0.2, pitch * 1.2)),
               (0.02, 0.2, rubble(random, 0.3, 10, 1200)))


def _boot(random: Random) -> Signal:
    return mix((0, 1, thud(random, 0.08, 105)), (0, 0.5, burst(random, 0.03, 600, 3000)),
               (0.045, 0.35, burst(random, 0.08, 400, 4000)), (0.02, 0.08, jingle(random, 0.08, 5, 4200)))


WARDEN = {
    "warden_hurt": Effect(lambda r: mix((0, 0.6, thud(r, 0.12, 90)), (0, 0.15, jingle(r, 0.1, 6, 3500)),
                                        (0.02, 1, cry(r, 0.26, (150, 175, 105), "ar", 1.05, 0.4))), 3),
    "warden_death": Effect(lambda r: mix((0, 1, cry(r, 1.1, (170, 235, 200, 140, 70), "aaaor", 1.05, 0.5)),
                                         (0.8, 0.8, _fall(r, 65)), (0.82, 0.3, jingle(r, 0.4, 14, 2400)))),
    "warden_gib": Effect(lambda r: mix((0, 1, _gore(r, 560)), (0.1, 0.3, jingle(r, 0.6, 9, 1500, PLATE)))),
    "warden_jump": Effect(lambda r: mix((0, 0.6, whisper(r, 0.07, "r")), (0, 0.4, _boot(r)),
                                        (0.03, 1, cry(r, 0.13, (125, 140), "ru", 1.05, 0.2, 0.5)))),
    "warden_land": Effect(lambda r: mix((0, 1, thud(r, 0.2, 65)), (0.025, 0.7, _boot(r)),
                                        (0.03, 0.2, jingle(r, 0.18, 12, 3600)))),
    "warden_step": Effect(_boot, 3, 0.4),
}


def _snarl(random: Random, seconds: float, pitches: Sequence[float], vowels: str) -> Signal:
    """A big dog's throat, with a scream riding on it."""
    scream = cry(random, seconds, [pitch * 2.5 for pitch in pitches], vowels, 0.75, 0.7)
    growl = cry(random, seconds, pitches, vowels, 1.1, 0.95, 0.4)
    return mix((0, 1, growl * throb(seconds, 0.65, 34, 26)), (0, 0.55, scream * throb(seconds, 0.5, 34, 26)))


DEMON = {
    "demon_alert": Effect(lambda r: _snarl(r, 0.85, (120, 215, 230, 190, 110), "raaer"), 3, 1.0),
    "demon_roam": Effect(lambda r: mix((0, 0.5, whisper(r, 0.25, "ea")),
                                       (0.25, 1, _snarl(r, 0.6, (85, 105, 80), "rar")))),
    "demon_hurt": Effect(lambda r: _snarl(r, 0.28, (230, 300, 170), "ear"), 3),
    "demon_death": Effect(lambda r: mix((0, 1, _snarl(r, 1, (250, 290, 170, 100, 55), "eaaou")),
                                        (0.7, 0.8, _fall(r, 65)), (0.7, 0.3, splat(r, 0.4, 450)))),
    "demon_gib": Effect(lambda r: mix((0, 1, _gore(r, 480)), (0, 0.5, _snarl(r, 0.14, (300, 380), "ae")))),
    "demon_step": Effect(lambda r: mix((0, 1, strike(r, 0.06, 520, WOOD)), (0, 0.8, thud(r, 0.1, 95)),
                                       (0.06, 0.6, strike(r, 0.05, 680, WOOD)))),
    "demon_windup": Effect(lambda r: _snarl(r, 0.38, (105, 150, 270), "rae")),
    "demon_fire": Effect(lambda r: mix(*((0.025 * claw, 1, whoosh(r, 0.2, 700, 2600 - 500 * claw, 600))
                                         for claw in range(3))), emphasis=-3),
    "demon_hit": Effect(lambda r: mix((0, 1, splat(r, 0.22, 750)), (0, 0.6, rubble(r, 0.12, 14, 2200)))),
}


def _chitter(random: Random, seconds: float, *rates: float) -> Signal:
    """A file drawn over a shell, as insects do."""
    shell = mix((0, 1, ring(random, 0.014, 3900, WOOD)), (0, 0.8, burst(random, 0.012, 3500, 9000)))
    return creak(random, seconds, shell, *rates)


def _spit(random: Random, seconds: float, *swell: float) -> Signal:
    return hiss(random, seconds, 4200, 8000) * curve(seconds, *swell)


SPIDER = {
    "spider_alert": Effect(lambda r: mix((0, 1, _chitter(r, 0.18, 55)), (0.23, 1, _chitter(r, 0.18, 70)),
                                         (0.46, 1, _chitter(r, 0.35, 90, 40)),
                                         (0.4, 0.4, _spit(r, 0.5, 0, 1, 0.4, 0)))),
    "spider_roam": Effect(lambda r: mix((0, 1, _chitter(r, 0.35, 20, 35)), (0.5, 0.7, _chitter(r, 0.2, 45)))),
    "spider_hurt": Effect(lambda r: mix((0, 1, _chitter(r, 0.22, 420, 640, 250)),
                                        (0, 0.7, rubble(r, 0.05, 4, 2500))), 3),
    "spider_death": Effect(lambda r: mix((0, 1, _chitter(r, 0.5, 700, 350, 90)),
                                         (0, 0.6, splat(r, 0.3, 1300)),
                                         (0.45, 0.7, _chitter(r, 0.7, 50, 18, 6)))),
    "spider_gib": Effect(lambda r: mix((0, 1, _gore(r, 1100)), (0, 0.8, rubble(r, 0.25, 20, 3500)))),
    "spider_step": Effect(lambda r: mix(*((0.035 * leg, 1, strike(r, 0.025, r.uniform(2200, 3400), WOOD))
                                          for leg in range(4))), 3, 0.3),
    "spider_windup": Effect(lambda r: mix((0, 1, _chitter(r, 0.45, 25, 70, 220)),
                                          (0, 0.6, _spit(r, 0.45, 0, 0.2, 0.5, 1, 0)))),
    "spider_fire": Effect(lambda r: mix((0, 1, _spit(r, 0.25, 1, 0.4, 0)), (0.12, 1, _chitter(r, 0.06, 90)),
                                        (0, 0.7, whoosh(r, 0.2, 1500, 4000))), emphasis=-3),
}


def _bellow(random: Random, seconds: float, pitches: Sequence[float], vowels: str) -> Signal:
    """A bull's chest, with enough bark that small speakers still carry it."""
    chest = cry(random, seconds, pitches, vowels, 2.1, 0.35, 0.08)
    bark = cry(random, seconds, [pitch * 2 for pitch in pitches], vowels, 1.5, 0.5, 0.1)
    return band(drive(mix((0, 1, chest), (0, 0.4, bark)), 2), 40, 1100)


def _stamp(random: Random) -> Signal:
    return mix((0, 1, thud(random, 0.4, 48)), (0.02, 0.15, rubble(random, 0.25, 9, 700)),
               (0.03, 0.08, jingle(random, 0.2, 5, 1300)))


def _snort(random: Random) -> Signal:
    return whisper(random, 0.26, "ou", 1.6) * throb(0.26, 0.8, 45, 30)


BRUTE = {
    "brute_alert": Effect(lambda r: _bellow(r, 1.5, (48, 74, 80, 76, 44), "uoaaou"), 2, 1.2),
    "brute_roam": Effect(lambda r: mix((0, 1, _snort(r)), (0.35, 0.8, _bellow(r, 0.8, (44, 50, 40), "muo")))),
    "brute_hurt": Effect(lambda r: _bellow(r, 0.42, (78, 92, 55), "aou"), 3),
    "brute_death": Effect(lambda r: mix((0, 0.9, _bellow(r, 1.6, (88, 84, 60, 42, 28), "aaoum")),
                                        (1.1, 0.7, _stamp(r)), (1.4, 1, _fall(r, 42))), 2, 1.0),
    "brute_gib": Effect(lambda r: mix((0, 1, _gore(r, 300)), (0, 0.8, _stamp(r)))),
    "brute_step": Effect(_stamp, emphasis=6),
    "brute_windup": Effect(lambda r: mix((0, 0.8, _snort(r)), (0.05, 0.8, _stamp(r)),
                                         (0.25, 1, _bellow(r, 0.55, (50, 66, 100), "uoa")))),
    "brute_fire": Effect(lambda r: mix((0, 0.8, _bellow(r, 0.7, (100, 92, 75), "aao")),
                                       *((0.19 * stride, 1, _stamp(r)) for stride in range(4)))),
    "brute_hit": Effect(lambda r: mix((0, 1, _stamp(r)), (0, 0.8, splat(r, 0.25, 380)),
                                      (0, 0.6, rubble(r, 0.6, 30, 600))), emphasis=2),
}


def _cluck(random: Random, seconds: float, *pitches: float) -> Signal:
    return cry(random, seconds, pitches, "oaar", 0.58, 0.25, 0.04)


def _wings(random: Random, seconds: float) -> Signal:
    return flutter(random, seconds, 900, 13, 9)


CHICKEN = {
    "chicken_alert": Effect(lambda r: mix(*((0.16 * i, 0.7, _cluck(r, 0.07, 430, 340)) for i in range(3)),
                                          (0.5, 1, _cluck(r, 0.36, 480, 790, 810, 760, 600)))),
    "chicken_roam": Effect(lambda r: mix(*((0.24 * i + r.uniform(0, 0.07), 1, _cluck(r, 0.075, 400, 310))
                                           for i in range(3)))),
    "chicken_hurt": Effect(lambda r: mix((0, 1, _cluck(r, 0.2, 700, 940, 640)), (0, 0.4, _wings(r, 0.4)))),
    "chicken_death": Effect(lambda r: mix((0, 1, _cluck(r, 0.55, 800, 1000, 700, 330)),
                                          (0, 0.5, _wings(r, 0.8)), (0.7, 0.5, thud(r, 0.1, 130)))),
    "chicken_gib": Effect(lambda r: mix((0, 1, splat(r, 0.25, 900)), (0, 0.7, _cluck(r, 0.08, 800, 1200)),
                                        (0.05, 0.3, flutter(r, 0.6, 3000, 25, 8)))),
    "chicken_step": Effect(lambda r: rubble(r, 0.04, 3, 1700), 2, 0.3, emphasis=-5),
    "chicken_windup": Effect(lambda r: mix((0, 1, _cluck(r, 0.25, 330, 380, 560)), (0, 0.5, _wings(r, 0.3)))),
    "chicken_fire": Effect(lambda r: mix((0, 1, strike(r, 0.05, 1300, WOOD)),
                                         (0, 0.7, _cluck(r, 0.09, 720, 520))), emphasis=-5),
}

EFFECTS = WARDEN | DEMON | SPIDER | BRUTE | CHICKEN
