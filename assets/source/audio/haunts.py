"""What came out of the books, and those who read them: chant, fire, glass, paper and a dead choir."""
from typing import Sequence

from .effects import Effect
from .filters import mouth
from .models import (BELL, GLASS, WOOD, blast, burst, crackle, creak, cry, flame, flutter, hiss, jingle,
                     latch, ring, rubble, spark, splat, thud, whisper, whoosh)
from .signals import Random, Signal, curve, decay, drive, faded, mix, sine, throb


def _chant(random: Random, pace: float, *syllables: tuple[float, str]) -> Signal:
    """A man's clear voice. Each syllable is a pitch and its vowels, and opens on a consonant."""
    def syllable(pitch: float, vowels: str) -> Signal:
        consonant = faded(hiss(random, 0.06, random.uniform(1800, 4000), 6000), 0.02, 0.02)
        voice = cry(random, pace * len(vowels) * 0.4, (pitch * 0.93, pitch, pitch, pitch * 0.96), vowels,
                    1, 0.08, 0.05)
        return mix((0, 0.2, consonant), (0.045, 1, voice))
    return mix(*((pace * i, 1, syllable(*sound)) for i, sound in enumerate(syllables)))


CULTIST = {
    "cultist_alert": Effect(lambda r: _chant(r, 0.24, (165, "ia"), (165, "or"), (220, "eaaum")), 3, 1.0),
    "cultist_roam": Effect(lambda r: _chant(r, 0.3, (123, "om"), (123, "ei"), (131, "ar"), (123, "oum"))),
    "cultist_hurt": Effect(lambda r: cry(r, 0.2, (240, 290, 190), "ae", 0.95, 0.15), 3),
    "cultist_death": Effect(lambda r: mix((0, 1, cry(r, 0.8, (300, 340, 250, 120), "iaao", 0.95, 0.2)),
                                          (0.6, 0.3, flutter(r, 0.3, 700, 12)),
                                          (0.8, 0.7, thud(r, 0.25, 75)))),
    "cultist_gib": Effect(lambda r: mix((0, 1, splat(r, 0.5, 650)),
                                        (0.02, 0.5, flutter(r, 0.3, 2000, 70, 25)),
                                        (0.35, 0.4, splat(r, 0.2, 900)))),
    "cultist_step": Effect(lambda r: mix((0, 0.6, thud(r, 0.06, 130)), (0, 1, whoosh(r, 0.16, 900, 1800))),
                           emphasis=-2),
    "cultist_windup": Effect(lambda r: mix((0, 0.8, latch(r, 1500)),
                                           (0.08, 1, _chant(r, 0.2, (175, "ei"), (208, "ai"), (262, "oa"))))),
    "cultist_fire": Effect(lambda r: mix((0, 1, blast(r, 0.22, 170)), (0, 0.3, ring(r, 0.5, 1245, BELL)),
                                         (0.02, 0.3, whoosh(r, 0.25, 5000, 1200))), 2, 0.9, 0.3),
}


def _blaze(random: Random, seconds: float, vowels: str, *swell: float) -> Signal:
    """A voice with no pitch at all: only fire, in the shape of a mouth."""
    voice = mouth(flame(random, seconds, 2500, 4000), vowels, 1.25)
    fire = flame(random, seconds, *(300 + 2200 * level for level in swell))
    snaps = crackle(random, seconds, 45, 2000, 8000)
    return mix((0, 0.6, voice), (0, 1, fire), (0, 0.8, snaps)) * curve(seconds, *swell)


def _steam(random: Random, seconds: float) -> Signal:
    return burst(random, seconds, 2500, 7000)


CINDER = {
    "cinder_alert": Effect(lambda r: mix((0, 0.6, thud(r, 0.25, 70)),
                                         (0, 1, _blaze(r, 1.1, "uaeo", 0.3, 1, 0.9, 0.4, 0)))),
    "cinder_roam": Effect(lambda r: _blaze(r, 1.2, "uou", 0, 0.35, 0.15, 0.3, 0)),
    "cinder_hurt": Effect(lambda r: mix((0, 1, _blaze(r, 0.3, "ea", 1, 0.6, 0)), (0, 0.6, _steam(r, 0.4))),
                          3),
    "cinder_death": Effect(lambda r: mix((0, 1, _blaze(r, 0.9, "aou", 1, 0.6, 0.2, 0)),
                                         (0.3, 0.5, _steam(r, 1.4)), (0.6, 0.5, rubble(r, 0.6, 18, 1100)))),
    "cinder_gib": Effect(lambda r: mix((0, 1, blast(r, 0.4, 100)), (0.05, 0.5, rubble(r, 0.7, 30, 1600)),
                                       (0.05, 0.3, _steam(r, 1)))),
    "cinder_step": Effect(lambda r: mix((0, 1, rubble(r, 0.06, 6, 900)), (0.02, 0.4, _steam(r, 0.3)))),
    "cinder_windup": Effect(lambda r: _blaze(r, 0.6, "uoai", 0.1, 0.25, 0.45, 0.75, 1, 0)),
    "cinder_fire": Effect(lambda r: mix((0, 0.8, thud(r, 0.2, 80)),
                                        (0, 1, _blaze(r, 0.55, "au", 1, 0.7, 0.25, 0))), emphasis=-1),
}


def _keen(random: Random, seconds: float, *pitches: float) -> Signal:
    """A wet finger on the rim of a glass."""
    line = curve(seconds, *pitches) * (1 + 0.02 * sine(curve(seconds, random.uniform(6, 8))))
    tone = sine(line) + 0.5 * sine(line * 1.007) + 0.3 * sine(line * 1.498) + 0.1 * sine(line * 2.32)
    return mix((0, 1, faded(tone, seconds / 5, seconds / 2)), (0, 0.15, whoosh(random, seconds, *pitches)),
               (0, 0.25, jingle(random, seconds, int(seconds * 9) + 1, 3600, GLASS)))


WISP = {
    "wisp_alert": Effect(lambda r: mix((0, 1, _keen(r, 0.35, 1300, 2100)),
                                       (0.28, 1, _keen(r, 0.5, 1700, 2500, 2000))), 2, 1.2, 0.5),
    "wisp_roam": Effect(lambda r: _keen(r, 1.1, 1500, 1750, 1400, 1600), 2, 1.0, 0.5, -2),
    "wisp_hurt": Effect(lambda r: _keen(r, 0.16, 2400, 2900, 1900), 3, wet=0.4),
    "wisp_death": Effect(lambda r: mix((0, 1, jingle(r, 0.5, 22, 3200, GLASS)),
                                       (0, 0.7, _keen(r, 0.7, 2600, 1500, 900, 600))), 2, 1.0, 0.4),
    "wisp_gib": Effect(lambda r: mix((0, 1, burst(r, 0.1, 2500, 9000)),
                                     (0, 1, jingle(r, 0.6, 40, 3800, GLASS)))),
    "wisp_windup": Effect(lambda r: _keen(r, 0.45, 1200, 1700, 3000), wet=0.4),
    "wisp_fire": Effect(lambda r: mix((0, 1, _keen(r, 0.14, 3400, 1200)), (0, 0.5, spark(r, 0.1, 500, 300))),
                        emphasis=-3),
}


def _clap(random: Random) -> Signal:
    """Covers slammed shut."""
    return mix((0, 1, burst(random, 0.06, 500, 3200)), (0, 0.8, ring(random, 0.07, 290, WOOD)))


def _pages(random: Random, seconds: float, *rates: float) -> Signal:
    return flutter(random, seconds, 2400, *rates)


def _spine(random: Random, seconds: float, *rates: float) -> Signal:
    return creak(random, seconds, ring(random, 0.02, 620, WOOD), *rates)


def _tear(random: Random, seconds: float) -> Signal:
    return drive(crackle(random, seconds, 900, 900, 5000), 3) * curve(seconds, 0.6, 1, 0.7, 0)


GRIMOIRE = {
    "grimoire_alert": Effect(lambda r: mix((0, 0.6, _spine(r, 0.22, 50, 170)),
                                           (0.1, 0.7, _pages(r, 0.7, 15, 19)),
                                           *((0.25 + 0.14 * i, 1, _clap(r)) for i in range(4)))),
    "grimoire_roam": Effect(lambda r: mix((0, 1, _pages(r, 0.7, 9, 16, 8)), (0.7, 0.8, _clap(r)))),
    "grimoire_hurt": Effect(lambda r: mix((0, 1, _clap(r)), (0.02, 0.8, _tear(r, 0.2))), 3),
    "grimoire_death": Effect(lambda r: mix((0, 1, _tear(r, 0.4)), (0.2, 0.6, _pages(r, 0.9, 26, 14, 5)),
                                           (0.75, 0.9, _clap(r)))),
    "grimoire_gib": Effect(lambda r: mix((0, 1, _clap(r)), (0, 1, _tear(r, 0.2)),
                                         (0.05, 0.5, _pages(r, 1, 45, 12)), (0.1, 0.4, _pages(r, 1, 28, 7)))),
    "grimoire_step": Effect(lambda r: mix((0, 1, _clap(r)), (0.02, 0.3, _pages(r, 0.1, 35))), 3, 0.3),
    "grimoire_windup": Effect(lambda r: mix((0, 0.7, _pages(r, 0.8, 12, 25, 60)),
                                            (0.1, 0.5, _spine(r, 0.7, 60, 200, 620)),
                                            *((0.7 * (1 - 0.72**i), 1, _clap(r)) for i in range(7)))),
    "grimoire_fire": Effect(lambda r: mix((0, 1, blast(r, 0.9, 65)), (0.15, 0.25, _pages(r, 1.3, 35, 16, 6))),
                            2, 1.0, emphasis=1),
}


def _legion(random: Random, seconds: float, pitches: Sequence[float], vowels: str) -> Signal:
    """One mouth and many voices, a tritone apart, led in by their own echo."""
    singers = ((0.5, 1.4, 0.8), (1, 1.1, 1), (1.414, 1, 0.8), (2.01, 0.9, 0.7), (4.24, 0.8, 0.5))
    voices = mix(*((0.012 * i, gain, cry(random, seconds, [ratio * p for p in pitches], vowels, size, 0.06))
                   for i, (ratio, size, gain) in enumerate(singers)))
    lead_in = min(seconds / 5, 0.25)
    return mix((0, 0.4, whisper(random, seconds, vowels, 0.7)), (lead_in, 1, voices))


def _knell(random: Random, pitch: float) -> Signal:
    return ring(random, 2.2, pitch, BELL)


ARCHIVIST = {
    "archivist_alert": Effect(lambda r: mix((0, 0.9, _knell(r, 294)),
                                            (0, 1, _legion(r, 1.7, (147, 147, 156, 147, 139), "meaaom"))),
                              2, 2.0, 0.55, 2),
    "archivist_roam": Effect(lambda r: mix((0, 1, _legion(r, 1.4, (147, 139, 147), "mieom")),
                                           (0, 0.4, _knell(r, 587))), 2, 1.6, 0.55),
    "archivist_hurt": Effect(lambda r: mix((0, 1, _legion(r, 0.35, (196, 208, 165), "ea")),
                                           (0, 0.5, ring(r, 0.7, 415, BELL))), 3, 1.2, 0.45),
    "archivist_death": Effect(lambda r: mix((0, 1, _legion(r, 3, (196, 262, 220, 147, 90, 45), "eaaaoum")),
                                            (0, 0.7, _knell(r, 294)), (1, 0.7, _knell(r, 208)),
                                            (2.4, 1, blast(r, 1.6, 45)), (2.5, 0.3, _pages(r, 1.8, 30, 5))),
                              1, 2.2, 0.5, 3),
    "archivist_step": Effect(lambda r: mix((0, 1, thud(r, 0.25, 62)), (0, 0.3, ring(r, 0.6, 294, BELL)),
                                           (0.05, 0.3, whoosh(r, 0.3, 500, 1200))), emphasis=4),
    "archivist_windup": Effect(lambda r: mix((0, 1, _legion(r, 0.8, (131, 156, 220), "uoai")),
                                             (0, 0.6, ring(r, 0.95, 587, BELL)[::-1])), 2, 1.0, 0.4),
    "archivist_fire": Effect(lambda r: mix((0, 1, _knell(r, 220)), (0, 0.8, blast(r, 0.4, 75)),
                                           (0, 0.5, spark(r, 0.6, 147, 73) * decay(0.6) * throb(0.6, 0.6,
                                                                                                14))),
                             2, 1.2, 0.4),
}

EFFECTS = CULTIST | CINDER | WISP | GRIMOIRE | ARCHIVIST
