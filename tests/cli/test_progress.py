"""From map to map: exits, the tally, and what is carried over."""
import pytest

from desktop import GameWindow
from games import BLACK, RED, YELLOW, hue, spawn

AHEAD, CORNER = (300, 225), (165, 125)
WALK_TO_THE_EXIT = "0 move 1 0; 600 end;"


@pytest.fixture
def campaign(game):
    """Room leads, past loot, a secret and a fire, to Second, or by the wall behind the start to Hidden."""
    game.add_mod("""
        <ActionDefinition name="Exit" exit="normal"/>
        <ActionDefinition name="SecretExit" exit="secret"/>
        <ItemDefinition name="Shells" limit="50" isAmmo="true"/>
        <ItemDefinition name="Key" isKept="false"/>
        <ItemDefinition name="Glow" seconds="100"/>
        <ActorDefinition name="Marine" extends="Marine">
          <Physics corpseSlides="true" drag="3"/>
          <Inventory><Weapon name="Pistol"/><Weapon name="Cannon" isOwned="false"/></Inventory>
        </ActorDefinition>
        <ActorDefinition name="Loot">
          <Collision radius="0.2"/>
          <Pickup armor="40" absorption="0" weapon="Cannon" isTreasure="true">
            <Item name="Shells" amount="7"/><Item name="Key"/><Item name="Glow"/>
          </Pickup>
        </ActorDefinition>
        <TileDefinition name="Way" extends="Floor"><Trigger on="cross" action="Exit"/></TileDefinition>
        <TileDefinition name="Lever" isSolid="true" wallTexture="yellow.png">
          <Trigger action="SecretExit"/>
        </TileDefinition>
        <TileDefinition name="Fire" extends="Floor" damage="10" isSecret="true"/>
        <TileDefinition name="Lava" extends="Floor" damage="1000" damagePeriod="0.01"/>""")
    game.map("L@.FF..W..D", attributes='next="Second" secretNext="Hidden"', spawns=[spawn("Loot", 2.5, 0.5)],
             L="Lever", F="Fire", W="Way")
    game.map("V.@..W", "Second", V="Lava", W="Way", spawns=[spawn("Loot", 1.5, 0.5)])
    game.map("@#", "Hidden")
    return game


def play(game, script, *arguments):
    return game.play(f"0 map Room; 0 rule no-monsters; {script}", None, *arguments)


def test_an_exit_ends_the_map_with_a_tally(campaign):
    report = campaign.play("0 map Room; 0 press fire; 130 release fire; 130 move 1 0; 900 end")
    assert (report["outcome"], report["next"]) == ("won", "Second")
    assert report["tally"] == {"kills": [1, 1], "treasure": [1, 1], "secrets": [1, 1]}
    assert report["tick"] < 900


def test_a_secret_exit_leads_elsewhere(campaign):
    assert play(campaign, "0 look 180 0; 0 press use; 9 end")["next"] == "Hidden"


def test_health_and_arms_carry_over_but_not_keys_or_powers(campaign):
    before = play(campaign, WALK_TO_THE_EXIT).player
    report = play(campaign, WALK_TO_THE_EXIT + "0 map Second; 1 end")
    after = report.player
    assert (report["map"], report["tick"], report["tally"]["treasure"]) == ("Second", 1, [0, 1])
    assert set(before["items"]) == {"Shells", "Key", "Glow"}
    assert after["health"] == before["health"] < 100
    assert (after["armor"], after["weapon"], after["items"]) == (40, "Cannon", {"Shells": 7})


def test_a_lost_map_is_tried_again_as_it_was_entered(campaign):
    entered = play(campaign, WALK_TO_THE_EXIT + "0 map Second; 1 end").player
    into_the_lava = WALK_TO_THE_EXIT + "0 map Second; 0 move -1 0; 600 end;"
    lost = play(campaign, into_the_lava)
    assert (lost["outcome"], lost.player["items"]["Shells"]) == ("lost", 14)
    assert play(campaign, into_the_lava + "0 map Second; 1 end").player == entered


def test_one_who_dies_on_the_exit_wins_and_starts_afresh(campaign):
    campaign.map("@...VW.", attributes='next="Second"', spawns=[spawn("Loot", 1.5, 0.5)], V="Lava", W="Way")
    script = "0 press sprint;" + WALK_TO_THE_EXIT
    report = play(campaign, script)
    assert (report["outcome"], report.player["health"]) == ("won", 0)
    player = play(campaign, script + "0 map Second; 1 end").player
    assert (player["health"], player["weapons"], player["items"]) == (100, ["Pistol"], {})


def test_the_last_exit_ends_the_game(campaign):
    script = WALK_TO_THE_EXIT + "0 map Second;" + WALK_TO_THE_EXIT
    report = play(campaign, script)
    assert report["outcome"] == "won" and "next" not in report
    assert play(campaign, script + "0 map Room; 1 end").player["items"] == {}


def test_a_recording_across_maps_replays_and_notices_a_change(campaign):
    recording = campaign.scratch.file("recording.txt")
    script = WALK_TO_THE_EXIT + "0 map Second; 0 move -1 0; 600 end; 0 map Second; 0 turn 1 0; 50 end"
    report = play(campaign, script, "--record", recording, "--seed", 5)
    assert recording.read_text().count(" hash ") == 6
    assert campaign.play(recording.read_text())["hash"] == report["hash"]

    campaign.map("V..@.W", "Second", V="Lava", W="Way")
    assert campaign.attempt(recording.read_text(), status=1).only("astray")


def test_a_window_goes_through_the_tally_to_the_next_map(campaign, display):
    campaign.map("@L", attributes='secretNext="Hidden"', L="Lever")
    campaign.write("GameConfig.xml", '<GameConfig defaultMap="Room"/>')
    with GameWindow(campaign, display) as window:
        window.wait_for(YELLOW, AHEAD)
        window.command("windowfocus")
        window.keys("e")
        window.wait_for(BLACK, CORNER)

        # The tally ignores presses at first.
        def has_gone_on():
            window.keys("e")
            return hue(window.picture().getpixel(AHEAD)) == RED

        window.wait_until(has_gone_on, "the next map")
        window.keys("Escape F10")
        report = window.end()
    assert report["map"] == "Hidden"
    assert campaign.play(window.recording.read_text())["hash"] == report["hash"]


def test_a_pistol_start_and_a_custom_skill_hold_and_replay(campaign):
    recording = campaign.scratch.file("recording.txt")
    script = WALK_TO_THE_EXIT + "0 map Second; 1 end"
    usual = play(campaign, script).player
    assert play(campaign, "0 custom 0.1 1 1 1;" + script).player["health"] > usual["health"]

    report = play(campaign, "0 custom 0.7 1.3 1 1;" + script, "--pistol-start", "--record", recording)
    assert (usual["weapon"], report.player["weapon"], report.player["health"]) == ("Cannon", "Pistol", 100)
    assert campaign.play(recording.read_text())["hash"] == report["hash"]
