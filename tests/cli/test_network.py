"""`serve` and `join` as processes, on loopback. They keep real time, so each step waits for the log."""
import json
import threading

import pytest

from desktop import menu_window
from games import map_xml, rows_xml, spawn
from program import PATIENCE_SECONDS, finish, start
from relay import LOOPBACK, Relay


class Server:
    def __init__(self, game, launch, *arguments):
        self.report = game.scratch.file("server.json")
        self.process = launch("serve", *arguments, "--port", 0, "--report", self.report)
        self.log = ""
        self.port = int(self.wait_for(f"on {LOOPBACK}:").rpartition(":")[2])
        self.address = f"{LOOPBACK}:{self.port}"

    def wait_for(self, words):
        watchdog = threading.Timer(PATIENCE_SECONDS / 3, self.process.kill)
        watchdog.start()
        try:
            while words not in self.log:
                line = self.process.stdout.readline()
                assert line, f"never saw '{words}' in:\n{self.log}{self.process.stderr.read()}"
                self.log += line
        finally:
            watchdog.cancel()
        return next(line for line in self.log.splitlines() if words in line)

    def stop(self):
        self.process.terminate()
        self.wait_for("Stopped")
        finish(self.process)
        return json.loads(self.report.read_text())


@pytest.fixture
def launch(game):
    processes = []

    def launched(*arguments):
        processes.append(start(*arguments, *game.options))
        return processes[-1]

    yield launched
    for process in processes:
        process.kill()
        process.wait()


def build_quarry(game):
    """A yard of pillars, of which a charge fells one every half second."""
    places = [(3.5 + 2 * (i % 8), 3.5 + 2 * (i // 8)) for i in range(64)]
    pillars = "".join(f'<Volume from="{x - 0.125},{y - 0.125},0" to="{x + 0.125},{y + 0.125},2" '
                      'wallTexture="yellow.png"/>' for x, y in places)
    charges = "".join(f'<ActorDefinition name="Charge{i}" lifetime="{(i + 1) / 2}">'
                      '<OnDeath weapon="Felling"/></ActorDefinition>' for i in range(len(places)))
    rows = " ".join(["y" * 22] * 22)
    starts = [spawn("SpawnPoint", x, y) for x in (1.5, 8.5) for y in (1.5, 8.5)]
    game.define('<ModeDefinition name="brawl"><Arena/></ModeDefinition>'
                '<TileDefinition name="Yard" extends="Floor" ceilingHeight="3"/>'
                '<WeaponDefinition name="Felling"><Blast range="1" carveRadius="0.6"/></WeaponDefinition>'
                + charges
                + map_xml("Quarry", "", rows_xml(rows, y="Yard") + f"<Volumes>{pillars}</Volumes>",
                          starts + [spawn(f"Charge{i}", x, y, 0.1) for i, (x, y) in enumerate(places)]))


def test_four_clients_agree_through_a_bad_network(game, launch):
    build_quarry(game)
    early = game.play("", 70, "Quarry")["voxels"]
    assert early["falling"] > 0
    server = Server(game, launch, "Quarry", "--mode", "brawl", "--bots", 5)

    def let_pass(ticks):
        finish(launch("join", server.address, "--headless", "--ticks", ticks))

    with Relay(server.port) as relay:
        def join(name):
            return launch("join", relay.address, "--name", name, "--headless", "--autoplay", "--report", "-")

        clients = {name: join(name) for name in ("Ada", "Bo", "Cy")}
        for name in clients:
            server.wait_for(f"{name} has joined")
        let_pass(120)
        clients["Cy"].kill()
        clients["Di"] = join("Di")
        let_pass(120)
        clients["Cy"] = join("Cy")
        server.wait_for("Di has joined")
        server.wait_for("Cy has come back")
        let_pass(120)
        last = server.stop()
        results = [finish(client) for client in clients.values()]

    assert [(result.report["tick"], result.report["hash"]) for result in results] == \
        [(last["tick"], last["hash"])] * 4
    assert "restored" not in server.log + "".join(result.err for result in results)
    assert "Player has left" in server.log
    assert all("the server has closed" in result.err for result in results)
    assert set(clients) <= {player["name"] for player in results[0].report["players"] if player}
    assert last["voxels"]["solid"] < early["solid"]
    assert relay.lost > 0 and relay.overtaken > 0


def test_other_content_is_refused_by_name(game, launch):
    server = Server(game, launch)
    stock = game.file("Definitions/StockDefinitions.xml")
    text = stock.read_text()
    stock.write_text(text.replace("\n", "\r\n<!-- Only the form differs. -->\r\n", 2))
    finish(launch("join", server.address, "--headless", "--ticks", 1))
    stock.write_text(text.replace('rayDamage="100"', 'rayDamage="101"'))
    assert "the weapon 'Cannon' differs" in finish(launch("join", server.address, "--headless"), 1).err
    stock.write_text(text)
    game.add_mod('<ActorDefinition name="Imp" extends="Demon"/>')
    assert "you have the actor 'Imp'" in finish(launch("join", server.address, "--headless"), 1).err
    server.stop()
    assert server.log.count("the content differs") == 2


def test_a_port_in_use_and_bad_usage_are_explained(game, launch):
    server = Server(game, launch)
    assert "in use" in finish(launch("serve", "--port", server.port), 1).err
    assert "port from 1" in finish(launch("join", f"{LOOPBACK}:65536", "--headless"), 1).err
    assert "plain text" in finish(launch("join", server.address, "--name", "A\tb"), 2).err
    assert "needs the server's address" in finish(launch("join"), 2).err
    server.stop()


def test_a_player_chats_leaves_joins_again_from_the_menu_and_is_sent_back(game, launch, display):
    server = Server(game, launch)
    with menu_window(game, display, "", "join", server.address, "--name", "Ada") as window:
        window.keys("t", "Chat")
        window.keys("h i Return", "")
        server.wait_for("Ada: hi")
        window.keys("Escape Up Up Return", "Title")
        server.wait_for("Ada has left")
        window.keys("Down Down Down Down Return", "Join a game")
        window.keys("Down Down Down Return", "")
        server.stop()
        assert server.log.count("Ada has joined") == 2
        window.wait_for_page("Title")
        window.keys("F10")
        assert "the server has closed" in finish(window.process).err


def test_a_player_hosts_from_the_menu(game, display):
    with menu_window(game, display) as window:
        window.keys("Down Down Down Return", "Host a game")
        window.keys("Down Down Return BackSpace Return Down Down Return", "New game")
        window.keys("Return", "")
        window.keys("t", "Chat")
        window.keys("F10")
        assert [player["bot"] for player in window.end()["players"]] == [False]
