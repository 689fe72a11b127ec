/* What each of our modes adds to the HUD, drawn over black. Boxes are in screen units, with x from the
 * middle. */
#include "game/life.h"
#include "game/lockdown.h"
#include "game/offers.h"
#include "game/upgrades.h"
#include "game/waves.h"
#include "render/capture.h"
#include "render/lens.h"
#include "ui/descent_hud.h"

static const Int2 SIZE = {1200, 800}; /* a pixel to a unit */
static const Color SUN = {255, 165, 60}, MOON = {70, 160, 255}, WARD_BAR = {104, 64, 176};
static const Rect EVERYWHERE = {-600, 0, 600, 800};

static Diagnostics diag;
static Library library;
static Match match;
static Sim *const sim = &match.sim;
static Screen screen;
static Image frame;

static void start(const char *mode)
{
    match_free(&match);
    assert_true(match_start(&match, &library, (Setup){.mode = mode, .rules.is_god_mode = true}, NULL, false));
    if (screen.renderer) return;
    screen = (Screen){&match, RUINBOLT_HOME, TIER_LOW};
    assert_true(screen_open(&screen, WINDOW_UNSEEN, (Int2){16, 16}, false));
}

static Actor *player(void)
{
    return world_player_actor(&sim->world, 0);
}

static void draw_with(void (*draw)(Page page))
{
    Capture capture = capture_create(SIZE);
    Page page = page_of(renderer_draw_nothing(screen.renderer, SIZE), screen.typesetter);
    draw(page);
    canvas_flush(page.canvas);
    image_free(&frame);
    frame = capture_read(&capture);
    capture_free(&capture);
}

static void hud_with_map(Page page, AutomapMode mode)
{
    Station station = {settings_defaults()};
    station_enter(&station, &match);
    station.automap.mode = mode;
    Scene scene = station_scene(&station, sim, 1.0f, false);
    station_draw(&station, page, &scene, v3(0, 0, 0), 1.0f);
    station_free(&station);
}

static void hud(Page page)
{
    hud_with_map(page, AUTOMAP_OFF);
}

static void full_map(Page page)
{
    hud_with_map(page, AUTOMAP_FULL);
}

static int area_of(Color color, Rect box)
{
    int area = 0;
    for (int y = (int)box.top; y < (int)box.bottom; y++)
        for (int x = (int)box.left; x < (int)box.right; x++)
            area += color_distance(*image_pixel(&frame, SIZE.x / 2 + x, y), color) <= 2;
    return area;
}

/* The left column's row that is lit as the viewer's, from 1; 0 when there is none. */
static int own_row(void)
{
    for (int row = 1; row <= 6; row++)
        if (image_pixel(&frame, SIZE.x / 2 - 200, 290 + 36 * row)->g > 55) return row;
    return 0;
}

static void the_arena_shows_both_teams_and_to_the_dead_a_board_with_the_best_first(void **state)
{
    (void)state;
    start("arena");
    draw_with(hud);
    assert_true(area_of(SUN, (Rect){-156, 0, -52, 70}) > 0 && area_of(MOON, (Rect){52, 0, 156, 70}) > 0);
    assert_int_equal(own_row(), 0);

    life_end(sim, player());
    sim->world.players.items[0].score = 5;
    draw_with(hud);
    assert_int_equal(own_row(), 1);
    sim->world.players.items[0].score = -5;
    draw_with(hud);
    assert_int_equal(own_row(), 6);
}

static void the_board_keeps_to_one_side_of_the_full_map(void **state)
{
    (void)state;
    const Rect middle = {-270, 100, 270, 600}, corner = {270, 100, 600, 420};
    start("arena");
    draw_with(full_map);
    assert_int_equal(area_of(SUN, middle) + area_of(MOON, middle), 0);
    assert_true(area_of(SUN, corner) > 0 && area_of(MOON, corner) > 0);
}

static void the_tomes_bar_follows_its_health_and_the_dial_shows_attackers(void **state)
{
    (void)state;
    const Rect left_end = {-160, 0, -80, 70}, right_end = {80, 0, 160, 70}, dial = {400, 500, 600, 720};
    start("vigil");
    draw_with(hud);
    assert_true(area_of(WARD_BAR, right_end) > 1000);
    assert_int_equal(area_of(INK_BLOOD, dial), 0);

    while (waves_count_enemies(sim) == 0 || sim->world.siege.waiting.count > 0)
        match_tick(&match, (Command){0});
    waves_ward(sim)->health /= 2;
    draw_with(hud);
    assert_true(area_of(WARD_BAR, left_end) > 1000 && area_of(WARD_BAR, right_end) == 0);
    assert_true(area_of(INK_BLOOD, dial) > 0);
}

static void the_marked_upgrade_is_framed_in_gold(void **state)
{
    (void)state;
    const Rect cards[] = {{-420, 100, -140, 250}, {-140, 100, 140, 250}, {140, 100, 420, 250}};
    start("vigil");
    match.is_autoplay = true;
    Player *keeper = sim->world.players.items;
    while (upgrades_count_offers(keeper) == 0 && !match_awaits_player(&match))
        match_tick(&match, (Command){0});
    for (keeper->marked_offer = 0; keeper->marked_offer < COUNT_OF(cards); keeper->marked_offer++) {
        draw_with(hud);
        for (int i = 0; i < COUNT_OF(cards); i++)
            assert_int_equal(area_of(INK_GOLD, cards[i]) > 2000, i == keeper->marked_offer);
    }
}

static void a_prize_that_is_faced_gets_a_card_with_what_it_would_change(void **state)
{
    (void)state;
    const Color better = {130, 215, 110}, worse = {235, 105, 90};
    start("descent");
    draw_with(hud);
    assert_int_equal(area_of(better, EVERYWHERE) + area_of(worse, EVERYWHERE), 0);

    /* More shots, each weaker. */
    life_spawn(sim, (Spawn){defs_find(sim->defs, DEF_ACTOR, "ScatterMod"), player()->position});
    assert_non_null(offers_faced_by(sim, player()));
    draw_with(hud);
    assert_true(area_of(better, EVERYWHERE) > 0 && area_of(worse, EVERYWHERE) > 0);
}

static void the_compass_shows_the_enemies_of_a_locked_arena(void **state)
{
    (void)state;
    const Rect compass = {-44, 12, 44, 100};
    start("descent");
    draw_with(hud);
    assert_int_equal(area_of(INK_BLOOD, compass), 0);

    array_each (const Chamber, chamber, &sim->map->chambers)
        if (chamber_locks(chamber)) player()->position = v2_with_z(chamber->heart, FAR_BELOW);
    life_settle(sim, player());
    for (int i = 0; i < 4 * TICK_RATE; i++) match_tick(&match, (Command){0});
    assert_non_null(lockdown_arena(sim));
    draw_with(hud);
    assert_true(area_of(INK_BLOOD, compass) >= 6 * 6);
}

static void summary(Page page)
{
    descent_summary_draw(page, (Rect){0, 0, page.width, PAGE_HEIGHT}, sim, 0, UINT64_MAX, 0);
}

static void a_runs_summary_leaves_room_for_the_menu(void **state)
{
    (void)state;
    start("descent");
    for (int i = 0; i < sim->defs->items.count; i++) sim->world.players.items[0].loadout.items[i] = 2;
    draw_with(summary);
    Color plain = *image_pixel(&frame, 0, 0);
    Rect below = {-600, RUN_SUMMARY_BOTTOM, 600, 800};
    assert_true(area_of(INK_GOLD, (Rect){-300, 575, 300, 605}) > 0);
    assert_int_equal(area_of(plain, below), (int)(rect_width(below) * rect_height(below)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_arena_shows_both_teams_and_to_the_dead_a_board_with_the_best_first),
        cmocka_unit_test(the_board_keeps_to_one_side_of_the_full_map),
        cmocka_unit_test(the_tomes_bar_follows_its_health_and_the_dial_shows_attackers),
        cmocka_unit_test(the_marked_upgrade_is_framed_in_gold),
        cmocka_unit_test(a_prize_that_is_faced_gets_a_card_with_what_it_would_change),
        cmocka_unit_test(the_compass_shows_the_enemies_of_a_locked_arena),
        cmocka_unit_test(a_runs_summary_leaves_room_for_the_menu),
    };
    diag.echo = stderr;
    if (!library_open(&library, &(Sources){RUINBOLT_HOME}, &diag)) return EXIT_FAILURE;
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    image_free(&frame);
    screen_close(&screen);
    match_free(&match);
    library_close(&library);
    diag_free(&diag);
    return failures;
}
