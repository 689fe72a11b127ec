"""The six scores. Each ends on a chord that leads back to its first."""
from .instruments import (ANVIL, BASS, BONES, CELESTA, CHAINS, CHOIR, CHURCH_BELL, CRASH, FLUTE, GUITAR, HARP,
                          HARPSICHORD, HAT, HORN, KICK, LEAD, ORGAN, SNARE, SPICCATO, STRINGS, TOM, WAR_DRUM)
from .score import Beat, Figure, Pad, Part, Piece, Section, Toll, Tune

OPENING_CRASH: Part = (CRASH, Toll(8), -12)


def _title() -> Piece:
    """A slow march in D minor on the Warden's theme, with a memory of better days in F major."""
    chords = "Dm Dm Bb C Dm F Gm A"
    theme = ("D4:6 A3:2 D4:4 E4:4 | F4:6 E4:2 D4:4 A4:4 | Bb4:8 A4:2 G4:2 F4:4 | G4:6 E4:2 C4:8 |"
             "D4:6 A3:2 D4:4 F4:4 | A4:6 G4:2 A4:4 C5:4 | D5:6 Bb4:2 G4:4 Bb4:4 | A4:12 r:4")
    memory = ("A5:4 G5:2 F5:2 C5:8 | E5:4 F5:2 G5:2 C5:8 | F5:4 E5:2 D5:2 A5:6 F5:2 | E5:12 r:4 |"
              "D5:4 F5:4 Bb5:6 A5:2 | A5:4 F5:4 C5:8 | D5:4 G5:4 Bb5:4 G5:4 | E5:8 C#5:6 r:2")
    march: list[Part] = [
        (WAR_DRUM, Beat("X.....x.X.......", "X.....x.X...x.x."), -4),
        (SNARE, Beat("....X..o..ooX...", "....X..ooxoxxxXX"), -9),
        (BASS, Figure("1-----1-1---5-1-", 33), -4), (SPICCATO, Figure("1.115.1.8.115.1.", 45), -6)]
    return Piece(83, 16, 3.0, [
        Section("Dm Dm Bb Bb Gm Gm A A", [
            (WAR_DRUM, Beat("X.......o.x.....", "X.....x.x.x.xxXX"), -5), (BASS, Toll(1, 33), -6),
            (CHURCH_BELL, Toll(2, 55), -6), (CHOIR, Pad(55), -6),
            (HARP, Figure("1.5.8.0.w.0.8.5.", 50), -5)]),
        Section(chords, [*march, (HORN, Tune(theme), 0), (CHOIR, Pad(53), -10), OPENING_CRASH]),
        Section("F C Dm Am Bb F Gm A", [
            (FLUTE, Tune(memory), -2), (HARP, Figure("158058w0158058w0", 48), -6), (STRINGS, Pad(53), -8),
            (BASS, Figure("1-------5-------", 33), -7),
            (TOM, Beat("x.......o.o.....", "x...o.o.x.oxxxXX"), -12)]),
        Section(chords, [*march, (HORN, Tune(theme), -1), (STRINGS, Tune(theme, 12), -2),
                         (CHOIR, Pad(57), -6), (CHURCH_BELL, Toll(4, 55), -9), (CRASH, Toll(4), -11)])])


def _crypt() -> Piece:
    """A chant in C minor that keeps sinking to the flat second, over bones; then water dripping."""
    chords = "Cm Cm Db Cm Fm Ab Db G"
    theme = ("G4:8 Ab4:4 G4:4 | Eb4:6 F4:2 G4:8 | Ab4:4 F4:4 Db4:6 F4:2 | Eb4:4 Db4:4 C4:8 |"
             "C5:8 Ab4:4 F4:4 | Eb5:6 C5:2 Ab4:8 | Db5:4 C5:4 Ab4:4 F4:4 | G4:8 B4:6 r:2")
    drips = ("C6:3 Eb6:3 C6:2 Ab5:8 | Bb5:3 Eb6:3 Bb5:2 G5:8 | Ab5:3 C6:3 Ab5:2 F5:4 G5:4 | Eb5:12 G5:4 |"
             "C6:3 Eb6:3 C6:2 Ab5:8 | F6:3 Db6:3 C6:2 Ab5:8 | G5:3 B5:3 D6:2 F6:4 Eb6:4 | D6:8 B5:8")
    tread: list[Part] = [
        (WAR_DRUM, Beat("X..x....X.x.....", "X..x....X.x.x.x."), -4),
        (BONES, Beat("..x..ox...x.o.xo"), -13), (BASS, Figure("1-.1-.1-1-1-.18-", 31), -4)]
    chase: list[Part] = [*tread, (SNARE, Beat("....X.......X...", "....X.......XoxX"), -7),
                         (CHAINS, Beat("x.o.x.o.x.o.x.oo"), -17), OPENING_CRASH]
    return Piece(103, 16, 3.6, [
        Section("Cm Cm Db Cm Cm Cm Db G", [*tread, (CHURCH_BELL, Toll(4, 55), -5), (CHOIR, Pad(48), -8),
                                           (HARP, Figure("8..5..0.8..5..3.", 53), -7)]),
        Section(chords, [*chase, (CHOIR, Tune(theme), 0), (ORGAN, Pad(48), -11)]),
        Section(chords, [*chase, (HORN, Tune(theme, -12), -2), (CHOIR, Tune(theme), -3),
                         (SPICCATO, Figure("8.580.858.580.w0", 53), -7)]),
        Section("Ab Eb Fm Cm Ab Db G G", [
            (CELESTA, Tune(drips), -3), (STRINGS, Pad(51), -8), (BASS, Toll(1, 31), -7),
            (TOM, Beat("x..o............", "x..o....x.oxx.XX"), -11)]),
        Section(chords, [*chase, (ORGAN, Tune(theme), -1), (CHOIR, Pad(55), -6),
                         (GUITAR, Figure("1--1--1-1.1.1.11", 36), -7), (CHURCH_BELL, Toll(4, 55), -8)])])


def _library() -> Piece:
    """A quick waltz in A minor round the circle of fifths, with a trio for a musical box."""
    chords = "Am Dm G C F Dm E E Am Dm G C F Dm E Am"
    opening = ("E5:4 A5:2 G#5:2 A5:2 E5:2 | F5:6 E5:2 D5:4 | D5:4 G5:2 F#5:2 G5:2 D5:2 | E5:6 D5:2 C5:4 |"
               "C5:2 F5:2 A5:2 C6:2 B5:2 A5:2 |")
    theme = (f"{opening} F5:4 D5:4 B4:4 | G#4:2 B4:2 E5:2 G#5:2 F5:2 D5:2 | E5:8 r:4 |"
             f"{opening} D6:4 A5:4 F5:4 | E5:4 G#5:4 B5:4 | A5:8 r:4")
    trio = ("A5:8 C6:4 | G5:8 E5:4 | F5:4 G5:4 A5:4 | E5:12 | D5:8 F5:4 | C5:4 F5:4 A5:4 | G#5:8 B5:4 |"
            "E5:12 | A5:8 C6:4 | E6:8 C6:4 | D6:4 A5:4 F5:4 | C6:12 | Bb5:8 D6:4 | F6:4 D6:4 Bb5:4 |"
            "B5:8 G#5:4 | E5:8 r:4")
    waltz: list[Part] = [
        (KICK, Beat("X.........o."), -7), (SNARE, Beat("....x...x...", "....x.ooxoxX"), -11),
        (CHAINS, Beat("x.o.x.o.x.oo"), -18), (BASS, Figure("1---..5-8-5-", 33), -4)]
    return Piece(136, 12, 1.9, [
        Section("Am Am F E Am Am Bb E", [*waltz, (HARPSICHORD, Figure("158508580585", 52), -2),
                                         (BONES, Beat("x...o...o..."), -14)]),
        Section(chords, [*waltz, (HARPSICHORD, Tune(theme), 0), (SPICCATO, Figure("1...5.8.0.8.", 45), -6)]),
        Section(chords, [*waltz, (STRINGS, Tune(theme), -1), (HARPSICHORD, Figure("158508580585", 48), -6),
                         (TOM, Beat("", "x.x.x.xxX.X."), -10), OPENING_CRASH]),
        Section("F C Dm Am Bb F E E F C Dm Am Bb Bb E E", [
            (CELESTA, Tune(trio), -3), (FLUTE, Tune(trio, -12), -7), (HARP, Figure("1.5.8.0.8.5.", 48), -7),
            (BASS, Toll(1, 33), -8), (BONES, Beat("x...o...o..."), -16)]),
        Section(chords, [*waltz, (FLUTE, Tune(theme), -3), (HORN, Tune(theme, -12), -3), OPENING_CRASH,
                         (HARPSICHORD, Figure("158508580585", 52), -7), (CHOIR, Pad(53), -8),
                         (WAR_DRUM, Beat("X...........", "X...x...x..."), -8)])])


def _foundry() -> Piece:
    """A riff in E Phrygian with anvils on the off beat; the middle cools to half time."""
    chords = "Em Em F Em Em G F F"
    theme = ("E4:3 G4:3 B4:6 A4:2 G4:2 | B4:3 C5:3 B4:2 E4:8 | F4:3 A4:3 C5:6 B4:2 A4:2 | G4:3 F4:3 E4:10 |"
             "E5:3 D5:3 B4:6 G4:2 B4:2 | D5:3 E5:3 D5:2 B4:8 | C5:3 A4:3 F5:6 E5:2 C5:2 | A4:8 F4:6 r:2")
    cooling = ("A4:12 C5:4 | E5:8 D5:4 C5:4 | C5:12 A4:4 | G4:16 |"
               "F4:8 A4:4 D5:4 | E5:8 C5:8 | D#5:12 F#5:4 | B4:14 r:2")
    riff, chug = "1.112-1.113-1.2-1.112-1.11t-5-2-", "1-11.11-1-11.111"
    kit: list[Part] = [
        (KICK, Beat("X.xx..X.X.xx..x.", "X.xx..X.X.x.x.x."), -4), (HAT, Beat("X.x.X.x.X.x.X.xo"), -16),
        (SNARE, Beat("....X.......X...", "....X.....xxXxXX"), -4), OPENING_CRASH]
    anvil: Part = (ANVIL, Beat("......X.......x."), -10)
    riffing: list[Part] = [*kit, anvil, (GUITAR, Figure(riff, 40), -1), (BASS, Figure(riff, 28), -5)]
    backing: list[Part] = [*kit, (GUITAR, Figure(chug, 40), -3), (BASS, Figure(chug, 28), -5)]
    return Piece(140, 16, 1.7, [
        Section("Em " * 8, riffing),
        Section(chords, [*backing, (LEAD, Tune(theme), 0)]),
        Section("Em Em Em Em Am Am Em Em", [*riffing, (TOM, Beat("", "x.xx.xx.xxxxXXXX"), -7)]),
        Section(chords, [*backing, anvil, (LEAD, Tune(theme), -1), (HORN, Tune(theme, -12), -4)]),
        Section("Am Am F C Dm Am B B", [
            (CHOIR, Tune(cooling), -1), (STRINGS, Pad(50), -8), (BASS, Figure("1---------1-5---", 28), -6),
            (WAR_DRUM, Beat("X.........x....."), -6), (ANVIL, Beat("........X......."), -9)]),
        Section("Am Am F C Dm Am B B", [
            (HORN, Tune(cooling), -1), (GUITAR, Figure("1-------1.1.1-11", 40), -4), OPENING_CRASH,
            (BASS, Figure("1-1-1-1-1-1-1-1-", 28), -5), (KICK, Beat("X...x...X...x..."), -5),
            (SNARE, Beat("........X.......", "x.x.x.x.xxxxXXXX"), -6), (CHOIR, Pad(57), -8)]),
        Section(chords, [*backing, anvil, (LEAD, Tune(theme, 12), -1), (ORGAN, Tune(theme), -5),
                         (CHOIR, Pad(55), -9)])])


def _ramparts() -> Piece:
    """A gallop in 12/8 and B Dorian under horn calls, and a nocturne in D major."""
    chords = "Bm Bm A E Bm D A F#"
    theme = ("B3:3 F#4:3 F#4:2 E4:1 F#4:3 | B4:6 A4:2 F#4:1 D4:3 | E4:3 A4:3 C#5:2 B4:1 A4:3 | G#4:6 E4:6 |"
             "B3:3 F#4:3 B4:2 C#5:1 D5:3 | F#5:6 E5:2 D5:1 A4:3 | C#5:3 E5:3 C#5:2 B4:1 A4:3 | A#4:9 r:3")
    nocturne = ("B5:6 A5:3 G5:3 | F#5:9 D5:3 | E5:3 G5:3 B5:3 D6:3 | D6:6 B5:6 |"
                "G5:3 B5:3 D6:3 E6:3 | F#6:6 D6:3 A5:3 | G5:6 B5:3 G5:3 | F#5:9 r:3")
    gallop: list[Part] = [
        (WAR_DRUM, Beat("X.....X....o", "X..x..X..x.x"), -5), (BASS, Figure("1-11-11-15-8", 33), -4),
        (SNARE, Beat("o.oX.oo.oX.o", "o.oX.oxxxXXX"), -8), (SPICCATO, Figure("1.15.18.15.1", 47), -5)]
    night: list[Part] = [(HARP, Figure("1580w0858085", 50), -6), (BASS, Figure("1-----5-----", 33), -7)]
    return Piece(108, 12, 2.6, [
        Section("Bm Bm A Bm Bm Bm G F#", [*gallop, (STRINGS, Pad(59), -8), (CHURCH_BELL, Toll(4, 55), -9)]),
        Section(chords, [*gallop, (HORN, Tune(theme), 0), OPENING_CRASH]),
        Section(chords, [*gallop, (HORN, Tune(theme), -2), (FLUTE, Tune(theme, 12), -4),
                         (STRINGS, Pad(54), -8), (CHAINS, Beat("x.ox.ox.ox.o"), -17)]),
        Section("G D Em Bm G D Em F#", [*night, (FLUTE, Tune(nocturne), -3), (CHOIR, Pad(55), -10)]),
        Section("G D Em Bm G D Em F#", [*night, (STRINGS, Tune(nocturne, -12), -1), (CHOIR, Pad(55), -8),
                                        (TOM, Beat("x.....o..o.o", "x.ox.oxxxXXX"), -8)]),
        Section(chords, [*gallop, (STRINGS, Tune(theme, 12), -1), (HORN, Pad(50), -7), OPENING_CRASH]),
        Section(chords, [*gallop, (HORN, Tune(theme), -1), (STRINGS, Tune(theme, 12), -4),
                         (CHOIR, Pad(57), -7), (GUITAR, Figure("1--1.11--1.1", 40), -8),
                         (CRASH, Toll(4), -11)])])


def _archivist() -> Piece:
    """The Warden's theme, soured and a beat short in 7/8, against a toccata and a dirge."""
    chords = "Dm Dm Eb Dm Gm Eb Bbm A"
    theme = ("D4:4 A3:2 D4:4 Eb4:4 | F4:4 Eb4:2 D4:4 A4:4 | Bb4:6 A4:2 G4:2 Eb4:4 | F4:4 G#4:4 A4:6 |"
             "D5:4 G4:2 Bb4:4 D5:4 | Eb5:4 D5:2 Bb4:4 G4:4 | Db5:4 F5:4 Db5:2 Bb4:4 | C#5:8 A4:4 r:2")
    dirge_chords = "Bb F#m Bb F#m Gm Ebm A A"
    dirge = "D5:14 | C#5:8 A4:6 | F5:14 | F#5:8 C#5:6 | D5:8 Bb4:6 | Eb5:8 Gb5:6 | E5:14 | C#5:12 r:2"
    riff, chug = "1-111-112-1-t-1-111-113-2-1-", "1-111-111-1-11"
    kit: list[Part] = [
        (KICK, Beat("X.xx..xxX.x..."), -4), (SNARE, Beat("....X.......X.", "....X...xxxxXX"), -4),
        (HAT, Beat("X.x.X.x.X.x.x."), -16), OPENING_CRASH]
    backing: list[Part] = [*kit, (GUITAR, Figure(chug, 38), -4), (BASS, Figure(chug, 31), -5)]
    riffing = Section("Dm " * 8, [*kit, (GUITAR, Figure(riff, 38), -1), (BASS, Figure(riff, 31), -5),
                                  (CHURCH_BELL, Toll(2, 55), -7)])
    toccata: Part = (ORGAN, Figure("85358508w08535", 55), -2)
    return Piece(156, 14, 2.8, [
        riffing,
        Section(chords, [*backing, (ORGAN, Tune(theme), 0), (CHOIR, Pad(53), -8)]),
        Section("Dm Gm C F Bb Gm A A", [*backing, toccata]),
        Section(chords, [*backing, (HORN, Tune(theme), -1), (STRINGS, Tune(theme, 12), -3)]),
        Section(dirge_chords, [(CHOIR, Tune(dirge), -1), (ORGAN, Pad(48), -8), (BASS, Toll(1, 31), -6),
                               (WAR_DRUM, Beat("X.......x....."), -6), (CHURCH_BELL, Toll(2, 55), -8)]),
        Section(dirge_chords, [(CHOIR, Tune(dirge), -1), (SPICCATO, Figure("11518151815185", 50), -4),
                               (BASS, Figure("1-1-1-1-1-1-1-", 31), -5), (HORN, Pad(48), -7),
                               (WAR_DRUM, Beat("X...x...X.x.x."), -5),
                               (TOM, Beat("..o...o......o", "xoxoxoxxxxXXXX"), -8)]),
        riffing,
        Section("Dm Gm C F Bb Gm A A", [*backing, toccata, (CHOIR, Pad(60), -5)]),
        Section(chords, [*backing, (LEAD, Tune(theme, 12), -2), (ORGAN, Tune(theme), -3),
                         (CHOIR, Pad(57), -6), (CHURCH_BELL, Toll(4, 55), -9)])])


PIECES = {"title": _title(), "crypt": _crypt(), "library": _library(), "foundry": _foundry(),
          "ramparts": _ramparts(), "archivist": _archivist()}
