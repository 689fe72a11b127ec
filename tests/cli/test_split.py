"""--players, and the verbs that say the same. app_split plays with gamepads."""
import pytest

from program import run


@pytest.fixture
def hall(game):
    game.map("@..#..@")
    return game


def test_each_person_takes_the_place_of_a_bot_unless_told_otherwise(hall):
    arena = "--mode", "arena", "--players"
    assert hall.play("", 0, *arena, 3).column("bot") == [False] * 3 + [True] * 9
    assert hall.play("", 0, *arena, 2, "--bots", 1).column("bot") == [False, False, True]
    assert hall.play("", 0, *arena, 4, "--bots", 31).column("bot") == [False] * 4 + [True] * 28


def test_people_are_dealt_to_the_teams_unless_they_choose(hall):
    assert hall.play("0 mode arena; 0 bots 0; 0 players 4", 0).column("team") == [1, 2, 1, 2]
    chosen = hall.play("0 mode arena; 0 bots 2; 0 players 2; 0 team 1 2; 0 team 2 2", 0)
    assert chosen.column("team") == [2, 2, 1, 1]


def test_each_view_is_its_own_players_and_goes_dark_when_that_one_leaves(hall):
    def halves(script):
        picture = hall.screenshot("0 players 2; 0 player 2;" + script, 3)
        return picture.crop((0, 0, 79, 80)), picture.crop((81, 0, 160, 80))

    first, second = halves("0 look 0 0")
    same, turned = halves("0 look 90 0")
    assert same == first and turned != second
    same, left = halves("1 leave")
    assert same == first and left.getbbox() is None


@pytest.mark.parametrize("options", [["--players", 0], ["--players", 5], ["--players", 2, "--load", "x"]])
def test_bad_usage_is_refused(options):
    run("play", "--headless", "--ticks", 1, *options, status=2).only("players")
