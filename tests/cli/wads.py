"""Writes small WADs: a row of rooms from west to east, in any of the three map formats."""
import struct
from dataclasses import dataclass, field
from pathlib import Path

Lumps = list[tuple[str, bytes]]
NO_SIDE = 0xFFFF
ROOM_LENGTH = 64


@dataclass
class Special:
    """A Doom line's only argument is its tag."""
    number: int = 0
    arguments: tuple[int, ...] = ()
    is_used: bool = False
    flags: int = 0

    @property
    def five_arguments(self) -> tuple[int, ...]:
        return (*self.arguments, 0, 0, 0, 0, 0)[:5]


@dataclass
class Room:
    floor: int = 0
    ceiling: int = 128
    tag: int = 0
    special: int = 0
    flat: str = "FLAT1"
    wall: str = "STARTAN3"
    entrance: Special = field(default_factory=Special)


@dataclass
class Thing:
    type: int
    x: int
    y: int = 0
    id: int = 0
    flags: int = 7


START = Thing(1, 32)


def corners(rooms: list[Room]) -> list[tuple[int, int]]:
    return [(ROOM_LENGTH * i, y) for i in range(len(rooms) + 1) for y in (-128, 128)]


def lines(rooms: list[Room]) -> list[tuple[int, int, int, int, Special]]:
    """Each has two vertices, two sides and a special. A room's one side has the room's number."""
    last = len(rooms) - 1
    found = [(0, 1, 0, NO_SIDE, Special()), (2 * last + 3, 2 * last + 2, last, NO_SIDE, Special())]
    for i, room in enumerate(rooms):
        found += [(2 * i + 1, 2 * i + 3, i, NO_SIDE, Special()), (2 * i + 2, 2 * i, i, NO_SIDE, Special())]
        if i > 0:
            found.append((2 * i + 1, 2 * i, i - 1, i, room.entrance))
    return found


def geometry(rooms: list[Room]) -> Lumps:
    return [
        ("SIDEDEFS", b"".join(struct.pack("<2h8s8s8sH", 0, 0, room.wall.encode(), b"-", b"-", i)
                              for i, room in enumerate(rooms))),
        ("VERTEXES", b"".join(struct.pack("<2h", *corner) for corner in corners(rooms))),
        ("SECTORS", b"".join(struct.pack("<2h8s8s3H", room.floor, room.ceiling, room.flat.encode(), b"FLAT1",
                                         160, room.special, room.tag) for room in rooms))]


def doom_map(rooms: list[Room], things: list[Thing], name: str = "MAP01") -> Lumps:
    return [
        (name, b""),
        ("THINGS", b"".join(struct.pack("<5h", it.x, it.y, 0, it.type, it.flags) for it in things)),
        ("LINEDEFS", b"".join(struct.pack("<7H", start, end, it.flags, it.number, it.five_arguments[0],
                                          front, back)
                              for start, end, front, back, it in lines(rooms))),
        *geometry(rooms)]


def hexen_map(rooms: list[Room], things: list[Thing], behavior: bytes = b"ACS\0\x08" + bytes(11)) -> Lumps:
    return [
        ("MAP01", b""),
        ("THINGS", b"".join(struct.pack("<7h6x", it.id, it.x, it.y, 0, 0, it.type, it.flags | 256)
                            for it in things)),
        ("LINEDEFS", b"".join(struct.pack("<3H6B2H", start, end, it.is_used << 10, it.number,
                                          *it.five_arguments, front, back)
                              for start, end, front, back, it in lines(rooms))),
        *geometry(rooms), ("BEHAVIOR", behavior)]


def udmf_map(rooms: list[Room], things: list[Thing], namespace: str = "zdoom") -> Lumps:
    text = [f'namespace = "{namespace}"; // a comment', "/* and\nanother */ unknown { key = 1; }"]
    text += [f"vertex {{ x = {x}.0; y = {y}.0; }}" for x, y in corners(rooms)]
    for start, end, front, back, it in lines(rooms):
        arguments = "".join(f"arg{i} = {value}; " for i, value in enumerate(it.arguments))
        text.append(f"linedef {{ v1 = {start}; v2 = {end}; sidefront = {front}; special = {it.number}; "
                    f"sideback = {-1 if back == NO_SIDE else back}; {arguments}"
                    f"{'playeruse' if it.is_used else 'playercross'} = true; }}")
    for i, room in enumerate(rooms):
        text.append(f'sidedef {{ sector = {i}; texturetop = "{room.wall}"; comment = "a \\" }}"; }}')
        text.append(f"Sector {{ heightfloor = {room.floor}; heightceiling = {room.ceiling}; id = {room.tag}; "
                    f'special = {room.special}; texturefloor = "{room.flat}"; textureceiling = "FLAT1"; }}')
    for it in things:
        skills = "".join(f"skill{i + 1} = {'true' if it.flags & bit else 'false'}; "
                         for i, bit in enumerate((1, 1, 2, 4, 4)))
        text.append(f"thing {{ x = {it.x}; y = {it.y}; type = {it.type}; id = {it.id}; "
                    f"{skills}single = true; }}")
    return [("MAP01", b""), ("TEXTMAP", "\n".join(text).encode()), ("ENDMAP", b"")]


def replaced(lumps: Lumps, name: str, data: bytes) -> Lumps:
    return [(other, data if other == name else old) for other, old in lumps]


def write(path: Path, lumps: Lumps) -> Path:
    """The directory comes first, so that cutting the file short cuts a lump."""
    directory, offset = b"", 12 + 16 * len(lumps)
    for name, data in lumps:
        directory += struct.pack("<2i8s", offset, len(data), name.encode())
        offset += len(data)
    header = struct.pack("<4s2i", b"PWAD", len(lumps), 12)
    path.write_bytes(header + directory + b"".join(data for _, data in lumps))
    return path
