"""The Arena's rules, and the campaign with several players. Scripts play everyone."""
import pytest
from games import spawn
from program import run

FREEDM = "/usr/share/games/doom/freedm.wad"
KIT = """
<ItemDefinition name="Key" isKept="false"/>
<ActorDefinition name="KeyPickup"><Collision radius="0.2" height="0.5"/><Pickup><Item name="Key"/></Pickup>
</ActorDefinition>
<ActorDefinition name="Helm"><Collision radius="0.2" height="0.5"/><Pickup armor="10"/></ActorDefinition>
<ActionDefinition name="Exit" exit="normal"/>
<TileDefinition name="Way" extends="Floor"><Trigger on="cross" action="Exit"/></TileDefinition>
<TileDefinition name="Lava" extends="Floor" damage="500" damagePeriod="0.05"/>
"""
# The second player stands at the other end of the corridor; the first fires both ways.
DUEL = "0 mode arena; 0 bots 0; 0 player 2; 0 join person; 0 player 1; 0 weapon 2;"
TWO_SHOTS = "130 look 0 0; 130 press fire; 135 look 180 0; 170 release fire;"


def rules(game, attributes):
    game.define(f'{KIT}<ModeDefinition name="arena" extends="arena"><Arena {attributes}/></ModeDefinition>')


@pytest.fixture
def arena(game):
    game.map("@......@", "Pit")
    game.map("@..@..@", "Yard")
    rules(game, "")
    return game


def test_it_offers_the_maps_with_several_starts(arena):
    assert arena.run("maps", "--mode", "arena").out.split() == ["Pit", "Yard"]
    assert run("maps", "--mode", "arena").out.split() == ["Cloister", "Bindery", "Smeltery"]
    assert len(run("maps", "--mode", "arena", "--wad", FREEDM).out.split()) == 32


def test_bots_fill_two_teams(arena):
    assert arena.play("", 0, "--mode", "arena").column("team") == [1, 2] * 6
    assert arena.play("", 0, "--mode", "brawl", "--bots", 2).column("team") == [0, 0, 0]


def test_a_kill_scores_and_the_victim_comes_back_far_away(arena):
    report = arena.play(DUEL + TWO_SHOTS + "300 end")
    assert (report.column("score"), report.column("deaths")) == ([1, 0], [0, 1])
    assert report["arena"] == {"team_scores": [1, 0], "leader": 1}
    first, second = report.column("position")
    assert abs(first[0] - second[0]) > 6 and report.column("health") == [100, 100]


def test_a_newcomer_is_shielded_and_an_ally_is_never_hurt(arena):
    early = "30 look 0 0; 30 press fire; 35 look 180 0; 70 release fire; 100 end"
    assert arena.play(DUEL + early).column("health") == [100, 100]
    allied = arena.play(DUEL + TWO_SHOTS + "0 player 2; 0 choose 1; 300 end")
    assert (allied.column("team"), allied.column("damage_taken")) == ([1, 1], [0, 0])


@pytest.mark.parametrize("limit, tick, leader",
                         [('scoreLimit="1"', range(130, 171), 1), ('timeLimit="1"', [60], 0)])
def test_a_match_ends_at_its_limit_and_leads_to_the_next_map(arena, limit, tick, leader):
    rules(arena, limit)
    report = arena.play(DUEL + TWO_SHOTS + "300 end")
    assert (report["outcome"], report["next"], report["arena"]["leader"]) == ("won", "Yard", leader)
    assert report["tick"] in tick


def test_pickups_come_back_and_there_are_no_monsters_or_exits(arena):
    rules(arena, 'itemTime="1"')
    arena.map("@W.D", "Pit", spawns=[spawn("Helm", 0.5, 0.5)], W="Way")
    alone = "0 mode arena; 0 bots 0; 0 map Pit;"
    assert [arena.play(alone, ticks).player["armor"] for ticks in (50, 70)] == [10, 20]
    report = arena.play(alone + "0 move 1 0", 90)
    assert (report["outcome"], report["tally"]["kills"]) == ("playing", [0, 0])
    assert report.player["items"] == {"Key": 1}


def test_together_keys_are_shared_and_a_death_loses_nothing(arena):
    arena.map("W@.V", spawns=[spawn("KeyPickup", 2.5, 0.5)], W="Way", V="Lava")
    into_the_lava = "0 map Room; 0 move 1 0; 70 move 0 0;"
    assert arena.play(into_the_lava, 300)["outcome"] == "lost"
    report = arena.play(into_the_lava + "0 player 2; 0 join person", 300)
    assert (report["outcome"], report.column("deaths")) == ("playing", [1, 0])
    assert report.column("items") == [{"Key": 1}] * 2


def test_a_bot_keeps_a_person_company_and_leaves_the_exit_alone(arena):
    arena.map("W@...............", W="Way")
    report = arena.play("0 map Room; 0 bots 1; 0 move 1 0", 600)
    assert report["outcome"] == "playing" and report.column("position")[1][0] > 11


def test_it_plays_on_doomensteins_map(sample):
    report = sample("base").play("", 1800, "MPMap", "--mode", "arena", "--bots", 3, "--autoplay")
    assert sum(report.column("kills")) > 0
