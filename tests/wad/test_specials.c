/* What the numbers in a WAD's map stand for, and what bosses' deaths do. */
#include "level/grid.h"
#include "wad/doom.h"

static void assert_mapped(DoomNumbering numbering, const char *ranges)
{
    for (char *end; *ranges; ranges = end) {
        long first = strtol(ranges, &end, 10), last = *end == '-' ? strtol(end + 1, &end, 10) : first;
        for (long number = first; number <= last; number++)
            if (defs_find_doom_number(doom.library.defs, numbering, (int)number) == NONE)
                fail_msg("%ld of numbering %d stands for nothing", number, numbering);
    }
}

static void every_number_of_doom_and_boom_is_mapped(void **state)
{
    (void)state;
    doom_open("freedoom2.wad");
    assert_mapped(DOOM_LINE, "1-269 271 272");
    assert_mapped(DOOM_SECTOR, "1-5 7-14 16 17");
    assert_mapped(
        DOOM_THING,
        "1-89 2001-2008 2010-2015 2018 2019 2022-2026 2028 2035 2045-2049 3001-3006 5001 5002 32000");
    assert_mapped(DOOM_HEXEN_LINE, "10-13 62 70 74 243");
}

static void assert_complete(const Clip *clip, const char *owner)
{
    for (int i = 0; i < clip->count; i++)
        if (clip->frames[i].picture == NONE) fail_msg("%s lacks frame %d of an animation", owner, i);
}

static void every_frame_and_sound_is_in_freedoom(void **state)
{
    (void)state;
    doom_open("freedoom2.wad");
    const Defs *defs = doom.library.defs;
    assert_true(defs->pictures.list.count > 1000 && defs->sounds.count > 100);
    array_each (const ActorDef, actor, &defs->actors)
        array_each (const AnimationGroup, group, &actor->visuals.groups)
            array_each (const DirectionDef, direction, &group->directions)
                assert_complete(&direction->clip, actor->header.name);
    array_each (const WeaponDef, weapon, &defs->weapons)
        array_each (const HudAnimation, animation, &weapon->hud.animations)
            assert_complete(&animation->clip, weapon->header.name);
    array_each (const Picture, picture, &defs->pictures.list)
        if (!content_find(doom.library.content, picture->path).mounted) fail_msg("%s", picture->path);
    array_each (const char *, sound, &defs->sounds)
        if (!content_find(doom.library.content, *sound).mounted) fail_msg("%s", *sound);
}

/* The tics until a plane of sector 1 is at that height. */
static float tics_until(float (*plane)(int), float height)
{
    float start = tics_now();
    while (plane(1) != height && tics_now() - start < 1200) tick(REST);
    return tics_now() - start;
}

static void use_special(int special, int floor, int ceiling)
{
    char line[64];
    snprintf(line, sizeof line, "special=%d;id=7;", special);
    doom_build((Row){{{40, 0, 128}, {104, floor, ceiling, 7, line}, {512, 0, 128}}});
    tick(USE);
}

static void doors_and_lifts_keep_dooms_time(void **state)
{
    (void)state;
    enum { SR = 3, DR = 7, TURBO = 3 << 3, NORMAL = 1 << 3 };
    static const struct {
        int special;
        float speed, wait;
    } doors[] = {{1, 2, 150},
                 {63, 2, 150},
                 {117, 8, 150},
                 {0x3c00 | DR | TURBO, 16, 35},
                 {0x3c00 | SR | 3 << 8, 2, 1050}},
      lifts[] = {{62, 4, 105}, {123, 8, 105}, {0x3400 | SR | NORMAL | 3 << 6, 4, 350}};
    for (int i = 0; i < COUNT_OF(doors); i++) {
        use_special(doors[i].special, 0, 0);
        assert_near(tics_until(ceiling_of, 124), 124 / doors[i].speed, 1.5);
        assert_near(tics_until(ceiling_of, 0), doors[i].wait + 124 / doors[i].speed, 2);
    }
    for (int i = 0; i < COUNT_OF(lifts); i++) {
        use_special(lifts[i].special, 64, 128);
        assert_near(tics_until(floor_of, 0), 64 / lifts[i].speed, 1.5);
        assert_near(tics_until(floor_of, 64), lifts[i].wait + 64 / lifts[i].speed, 2);
    }
}

static void generalised_lines_move_their_planes(void **state)
{
    (void)state;
    enum { S1 = 2, UP = 1 << 6, FLOOR = 0x6000 | S1, CEILING = 0x4000 | S1, TARGET = 1 << 7, FAST = 2 << 3 };
    static const struct {
        int special;
        float (*plane)(int);
        float height, tics;
    } cases[] = {
        {FLOOR | TARGET, floor_of, 0, 32},           {FLOOR | FAST | TARGET * 2, floor_of, 0, 8},
        {FLOOR | UP | TARGET * 4, floor_of, 96, 64}, {FLOOR | UP | TARGET * 5, floor_of, 48, 16},
        {FLOOR | UP | TARGET * 6, floor_of, 56, 24}, {FLOOR | TARGET * 7, floor_of, 0, 32},
        {CEILING | UP, ceiling_of, 128, 32},         {CEILING | UP | TARGET * 2, ceiling_of, 128, 32},
        {CEILING | TARGET * 4, ceiling_of, 32, 64},  {CEILING | TARGET * 6, ceiling_of, 72, 24},
        {0x3c00 | S1 | 3 << 5, ceiling_of, 32, 32},  {0x3000 | S1 | FAST | 2 << 6 | 1 << 8, floor_of, 48, 8},
        {0x2f80 | S1 | FAST, ceiling_of, 40, 14}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        use_special(cases[i].special, 32, 96);
        assert_near(tics_until(cases[i].plane, cases[i].height), cases[i].tics, 1.5);
    }
}

static void a_generalised_lock_wants_its_own_key(void **state)
{
    (void)state;
    enum { LOCKED = 0x3800 | 3, BLUE_CARD = 2 << 6, ALL = 7 << 6, EITHER = 1 << 9 };
    static const struct {
        const char *key;
        int special;
        bool opens;
    } cases[] = {{"BlueCard", LOCKED | BLUE_CARD, true}, {"RedCard", LOCKED | BLUE_CARD},
                 {"BlueSkull", LOCKED | BLUE_CARD},      {"BlueSkull", LOCKED | BLUE_CARD | EITHER, true},
                 {"YellowSkull", LOCKED, true},          {"RedCard", LOCKED | ALL | EITHER}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        use_special(cases[i].special, 0, 0);
        wait_tics(5);
        assert_true(ceiling_of(1) == 0);
        *stage_item(&doom, cases[i].key) = 1;
        play_tics(5, USE);
        assert_int_equal(ceiling_of(1) > 0, cases[i].opens);
    }
}

/* The conveyor's line is 128 long, which makes 4 units a tic. */
static void a_doll_on_a_conveyor_trips_lines_and_shares_its_pickups(void **state)
{
    (void)state;
    doom_build((Row){{{200, 0, 128}, {208, 0, 0}, {700, 0, 128, 5}, {1024, 0, 128, 5, "special=52;"}},
                     "vertex{x=-500;y=0;}vertex{x=-372;y=0;}"
                     "linedef{v1=10;v2=11;sidefront=0;sideback=0;special=252;id=5;}" THING(1, 300, 0, "")
                         THING(2008, 300, 0, "")});
    while (doom.sim->world.outcome == OUTCOME_PLAYING && tics_now() < 500) tick(REST);
    assert_near(tics_now(), 400 / 4.0 + 10, 4);
    assert_int_equal(*stage_item(&doom, "Shells"), 4);
    assert_true(marine()->position.x == 0);
    hurt(stage_find(&doom, "VoodooDoll"), 30, marine());
    assert_true(marine()->health == 70);
}

static void run_into_teleport(const char *line, const char *far_line, const char *more)
{
    doom_build((Row){
        {{600, 0, 128}, {2000, 0, 128, 0, line}, {3000, 16, 128, 5}, {4000, 16, 128, 0, far_line}}, more});
    marine()->position.y = 100 / UNITS;
    while (!actor_is(marine(), ACTOR_TELEPORTED) && tics_now() < 100) tick(RUN);
    assert_near(marine()->position.z * UNITS, 16, 0);
}

static void assert_arrives(float x, float y, float speed_east, int fogs)
{
    assert_near(marine()->position.x * UNITS, x, 12);
    assert_near(marine()->position.y * UNITS, y, 1);
    assert_near(marine()->velocity.x * UNITS, speed_east, 15);
    assert_int_equal(stage_count(&doom, "TeleportFog"), fogs);
}

static void silent_and_line_teleports_keep_speed(void **state)
{
    (void)state;
    run_into_teleport("special=97;id=5;", NULL, THING(14, 2500, 0, "angle=180;"));
    assert_arrives(2500, 0, 0, 2);
    run_into_teleport("special=208;id=5;", NULL, THING(14, 2500, 0, "angle=180;"));
    assert_arrives(2500, 0, -575, 0);
    run_into_teleport("special=244;id=9;", "id=9;", NULL);
    assert_arrives(3000, -100, -575, 0);
    run_into_teleport("special=263;id=9;", "id=9;", NULL);
    assert_arrives(3000, 100, 575, 0);
}

static void kill_all(const char *name, int spared)
{
    int def = defs_find(doom.library.defs, DEF_ACTOR, name), count = 0;
    array_each (Actor, actor, &doom.sim->world.actors)
        if (actor->def == def && actor_is(actor, ACTOR_ALIVE) && count++ >= spared)
            hurt(actor, 1e4f, marine());
    assert_true(count > spared);
}

static void three_maps_end_with_a_boss(void **state)
{
    (void)state;
    static const char *const cases[][3] = {{"freedoom1.wad", "E2M8", "Cyberdemon"},
                                           {"freedoom1.wad", "E3M8", "SpiderMastermind"},
                                           {"freedoom2.wad", "MAP30", "BossBrain"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        doom_open(cases[i][0]);
        doom_enter(cases[i][1], (Rules){.is_god_mode = true}, 0);
        wait_tics(130);
        assert_int_equal(doom.sim->world.outcome, OUTCOME_PLAYING);
        kill_all(cases[i][2], 0);
        wait_tics(125);
        assert_int_equal(doom.sim->world.outcome, OUTCOME_WON);
        assert_null(match_next_map(&doom.match));
    }
}

static void map16_ends_when_a_crusher_kills_the_brain(void **state)
{
    (void)state;
    doom_open("freedoom2.wad");
    doom_enter("MAP16", (Rules){.is_god_mode = true, .has_no_monsters = true}, 0);
    const Map *map = &doom.match.map;
    int tag = map->machinery.sectors.items[stage_find(&doom, "BossBrain")->sector].tag, line = 0;
    while (line < map->level.lines.count && map->machinery.lines.items[line].tag != tag) line++;
    assert_true(line < map->level.lines.count);
    Segment segment = map->level.lines.items[line].segment;
    vec2s inwards = glms_vec2_normalize(v2_left(glms_vec2_sub(segment.end, segment.start)));
    vec2s before = v2_along(glms_vec2_lerp(segment.start, segment.end, 0.5f), inwards, -20 / UNITS);
    marine()->sector = level_sector_at(&map->level, before);
    marine()->position = v2_with_z(before, floor_of(marine()->sector) / UNITS);
    play_tics(20, (Command){127, .yaw = command_angle(trig_yaw_of(inwards))});
    while (doom.sim->world.outcome == OUTCOME_PLAYING && tics_now() < 60 * 35) tick(REST);
    assert_int_equal(doom.sim->world.outcome, OUTCOME_WON);
    assert_string_equal(match_next_map(&doom.match)->header.name, "MAP17");
}

static void the_last_boss_moves_666_or_667(void **state)
{
    (void)state;
    static const struct {
        const char *map, *boss, *umapinfo;
        int tag;
        float floor, ceiling;
    } cases[] = {{"E1M8", "BaronOfHell", "", 666, 0, 64},
                 {"E4M8", "SpiderMastermind", "", 666, 0, 64},
                 {"E4M6", "Cyberdemon", "", 666, 32, 252},
                 {"MAP07", "Fatso", "", 666, 0, 64},
                 {"MAP07", "Arachnotron", "", 667, 48, 64},
                 {"MAP11", "CommanderKeen", "", 666, 32, 252},
                 {"MAP08", "Fatso", "", 666, 32, 64},
                 {"MAP07", "Fatso", "MAP MAP07 { bossaction = clear }", 666, 32, 64},
                 {"MAP07", "Fatso", "MAP MAP07 { bossaction = Fatso, 103, 666 }", 666, 32, 252},
                 {"MAP02", "DoomImp", "map map02 { BossAction = doomimp, 23, 9 }", 9, 0, 64}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        doom_build((Row){{{1024, 0, 256}, {1100, 32, 64, cases[i].tag}},
                         .more = THING(72, -900, 0, ""),
                         .name = cases[i].map,
                         .lump = "UMAPINFO",
                         .lump_text = cases[i].umapinfo,
                         .rules.is_god_mode = true});
        place(cases[i].boss, 500, 200), place(cases[i].boss, 500, -200);
        kill_all(cases[i].boss, 1);
        wait_tics(100);
        assert_true(floor_of(1) == 32 && ceiling_of(1) == 64);
        kill_all(cases[i].boss, 0);
        wait_tics(200);
        if (floor_of(1) != cases[i].floor || ceiling_of(1) != cases[i].ceiling)
            fail_msg("case %d ends from %g to %g", i, (double)floor_of(1), (double)ceiling_of(1));
    }
}

/* That many lines round 1024,0, each with sector 1 on both sides. */
static void build_ring(int count)
{
    enum { FIRST_VERTEX = 4 }; /* after the hall's */
    Bytes text = {0};
    bytes_printf(&text, "sidedef{sector=1;}sector{heightfloor=-32;heightceiling=256;"
                        "texturefloor=\"FLAT1\";textureceiling=\"FLAT1\";}");
    for (int i = 0; i < count; i++) {
        vec2s corner = v2_along(v2(1024, 0), trig_heading(360.0f * (float)i / (float)count), 500);
        bytes_printf(&text, "vertex{x=%.3f;y=%.3f;}", (double)corner.x, (double)corner.y);
        write_line(&text, FIRST_VERTEX + i, FIRST_VERTEX + (i + 1) % count, 1, 1, NULL);
    }
    doom_build((Row){.more = (const char *)text.items});
    array_free(&text);
}

static void a_self_referencing_sector_is_drawn_as_the_one_round_it_up_to_a_limit_of_lines(void **state)
{
    (void)state;
    const vec2s middle = v2(1024 / UNITS, 0.1f);
    build_ring(4096);
    assert_int_equal(level_sector_at(&doom.sim->map->level, middle), 1);
    assert_int_equal(doom.sim->map->machinery.sectors.items[1].heights_from, 0);
    build_ring(4097);
    assert_int_equal(level_sector_at(&doom.sim->map->level, middle), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_number_of_doom_and_boom_is_mapped),
        cmocka_unit_test(every_frame_and_sound_is_in_freedoom),
        cmocka_unit_test(doors_and_lifts_keep_dooms_time),
        cmocka_unit_test(generalised_lines_move_their_planes),
        cmocka_unit_test(a_generalised_lock_wants_its_own_key),
        cmocka_unit_test(a_doll_on_a_conveyor_trips_lines_and_shares_its_pickups),
        cmocka_unit_test(silent_and_line_teleports_keep_speed),
        cmocka_unit_test(three_maps_end_with_a_boss),
        cmocka_unit_test(map16_ends_when_a_crusher_kills_the_brain),
        cmocka_unit_test(the_last_boss_moves_666_or_667),
        cmocka_unit_test(a_self_referencing_sector_is_drawn_as_the_one_round_it_up_to_a_limit_of_lines),
    };
    return cmocka_run_group_tests(tests, NULL, doom_close);
}
