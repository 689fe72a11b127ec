"""A bad network between clients and a server on loopback: delay, jitter, loss, and so reordering."""
import heapq
import random
import select
import socket
import threading
import time

LOOPBACK = "127.0.0.1"
Address = tuple[str, int]


def bound_socket() -> socket.socket:
    opened = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    opened.bind((LOOPBACK, 0))
    return opened


class Relay(threading.Thread):
    """Each way takes half the round trip, give or take the jitter, and loses its share of packets."""

    def __init__(self, port: int, round_trip: float = 0.15, jitter: float = 0.02, loss: float = 0.05) -> None:
        super().__init__(daemon=True)
        self.server = LOOPBACK, port
        self.delays, self.loss = (round_trip / 2 - jitter, round_trip / 2 + jitter), loss
        self.random = random.Random(1)
        self.front = bound_socket()
        self.address = "{}:{}".format(*self.front.getsockname())
        self.backs: dict[Address, socket.socket] = {}
        self.clients: dict[socket.socket, Address] = {}
        self.flying: list[tuple[float, int, socket.socket, bytes, Address]] = []
        self.latest: dict[tuple[socket.socket, Address], int] = {}
        self.heard = self.lost = self.overtaken = 0
        self.stops = False

    def __enter__(self) -> "Relay":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stops = True
        self.join()
        for opened in self.front, *self.clients:
            opened.close()

    def hear(self, source: socket.socket) -> None:
        data, sender = source.recvfrom(4096)
        if source is self.front and sender not in self.backs:
            self.backs[sender] = bound_socket()
            self.clients[self.backs[sender]] = sender
        is_upstream = source is self.front
        out, to = (self.backs[sender], self.server) if is_upstream else (self.front, self.clients[source])
        self.heard += 1
        if self.random.random() < self.loss:
            self.lost += 1
        else:
            due = time.monotonic() + self.random.uniform(*self.delays)
            heapq.heappush(self.flying, (due, self.heard, out, data, to))

    def run(self) -> None:
        while not self.stops:
            wait = max(self.flying[0][0] - time.monotonic(), 0) if self.flying else 0.05
            for source in select.select([self.front, *self.clients], [], [], wait)[0]:
                self.hear(source)
            while self.flying and self.flying[0][0] <= time.monotonic():
                _, number, out, data, to = heapq.heappop(self.flying)
                self.overtaken += number < self.latest.get((out, to), 0)
                self.latest[out, to] = number
                out.sendto(data, to)
