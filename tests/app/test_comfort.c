/* Each setting of comfort and access does what its label says, to the view or to the picture. */
#include "game/life.h"
#include "render/studio.h"
#include "support/yard.h"
#include "ui/corners.h"

#include "desk.h"

static const Int2 SIZE = {320, 200};

/* With the settings as they are now. */
static const Image *picture_sized(Int2 size)
{
    stage->screen.chosen = &settings;
    stage->screen.stations = &station;
    stage->screen.station_count = 1;
    settings.video.is_fullscreen = false;
    settings.video.window_size = size;
    settings.video.quality = QUALITY_LOW;
    return stage_capture(stage, desk_scene(), size);
}

static const Image *picture(void)
{
    return picture_sized(SIZE);
}

static Color corner(void)
{
    return *image_pixel(picture(), 4, 100);
}

static int pixels_unlike(const Image *frame, const Color *plain)
{
    int count = 0;
    for (int i = 0; i < SIZE.x * SIZE.y; i++) count += color_distance(frame->pixels[i], plain[i]) > 8;
    return count;
}

static const Color *remember(const Image *frame)
{
    size_t count = (size_t)SIZE.x * (size_t)SIZE.y;
    return memcpy(arena_new(&stage->scratch.arena, Color, count), frame->pixels, count * sizeof(Color));
}

static void hurt_player(void)
{
    life_hurt(stage->sim, stage_player(stage), (Blow){.damage = 10});
    stage->sim->world.tick++;
    station_follow(&station, &stage->match, stage->sim);
}

/* The most that the camera and the weapon each stray from where the player's body would put them. */
static vec2s motion_in_a_skirmish(void)
{
    vec2s most = {0};
    desk_play(1);
    Camera rest = desk_scene().camera;
    set_key(SDL_SCANCODE_W, true);
    set_key(SDL_SCANCODE_A, true);
    set_key(SDL_SCANCODE_RCTRL, true);
    hurt_player();
    for (int tick = 0; tick < 45; tick++) {
        desk_play(1);
        Scene scene = desk_scene();
        most.x = glm_max(most.x, fabsf(scene.camera.position.z - rest.position.z) + fabsf(scene.camera.roll) +
                                     fabsf(scene.camera.pitch) +
                                     fabsf(scene.camera.field_of_view - rest.field_of_view));
        most.y = glm_max(most.y, glms_vec2_norm(scene.hand.shift) + fabsf(scene.hand.tilt) + 1.0f -
                                     scene.hand.stillness);
    }
    return most;
}

static void each_slider_of_motion_works_alone_and_all_off_is_perfectly_still(void **state)
{
    (void)state;
    int *sliders[] = {&settings.comfort.view_bob, &settings.comfort.shake, &settings.comfort.weapon_bob,
                      &settings.comfort.weapon_sway};
    Stage *yard = yard_open((StagePlan){0});
    for (int on = 0; on <= COUNT_OF(sliders); on++) {
        yard_restart(yard, 0);
        desk_sit(yard);
        for (int i = 0; i < COUNT_OF(sliders); i++) *sliders[i] = i == on ? 100 : 0;
        vec2s motion = motion_in_a_skirmish();
        assert_true(on < 2 ? motion.x > 0.5f : motion.x == 0.0f);
        assert_true(on == 2 || on == 3 ? motion.y > 0.5f : motion.y == 0.0f);
    }
}

static void the_field_of_view_is_measured_across_the_picture(void **state)
{
    (void)state;
    desk_sit(stage_open((StagePlan){
        "<ActorDefinition name='Marine' extends='Marine'><Camera cameraFOV='73.74'/></ActorDefinition>"}));
    settings.video.field_of_view = 120;
    assert_near(2 * glm_deg(atanf(tanf(glm_rad(desk_scene().camera.field_of_view / 2)) * 4 / 3)), 120, 0.01);
}

static void brightness_bends_the_middle_shades(void **state)
{
    (void)state;
    desk_sit(stage_open((StagePlan){.map_attributes = PLAIN_LIGHT}));
    float shade = (float)corner().g / 255;
    assert_true(shade > 0.1f && shade < 0.9f);
    for (settings.video.brightness = 50; settings.video.brightness <= 200; settings.video.brightness += 75)
        assert_near(corner().g,
                    255 * (shade + (percent(settings.video.brightness) - 1) * shade * (1 - shade)), 2);
}

static void each_wash_can_be_turned_off(void **state)
{
    (void)state;
    desk_sit(stage_open((StagePlan){"<ItemDefinition name='Power' seconds='30' tint='0,255,0,100'/>",
                                    .map_attributes = PLAIN_LIGHT}));
    Color plain = corner();
    Player *player = stage_person(stage);
    hurt_player();
    player->pickup = (Notice){NOTICE_PICKUP, 0, player->hurt_tick};
    *stage_item(stage, "Power") = 1000;
    int *sliders[] = {&settings.comfort.pain_flash, &settings.comfort.pickup_flash,
                      &settings.comfort.power_tint};
    for (int on = 0; on <= COUNT_OF(sliders); on++) {
        for (int i = 0; i < COUNT_OF(sliders); i++) *sliders[i] = i == on ? 100 : 0;
        assert_int_equal(color_distance(corner(), plain) > 0, on < COUNT_OF(sliders));
    }
}

static int flicker_over_a_second(void)
{
    int least = 255, most = 0;
    for (int tick = 0; tick < TICK_RATE; tick += 6) {
        desk_play(6);
        int shade = image_pixel(picture(), SIZE.x / 2, SIZE.y * 3 / 4)->g;
        least = int_min(least, shade), most = int_max(most, shade);
    }
    return most - least;
}

static void strobes_and_muzzle_flashes_can_be_turned_off(void **state)
{
    (void)state;
    desk_sit(stage_open((StagePlan){
        "<TileDefinition name='Floor' extends='Floor' lightEffect='strobe' lightPeriod='0.4'/>"
        "<WeaponDefinition name='Rifle' extends='Rifle'><Flash intensity='4' radius='8' seconds='0.3'/></WeaponDefinition>",
        .map_attributes = "ambientIntensity='0.4' sunIntensity='0'"}));
    assert_true(flicker_over_a_second() > 20);
    settings.comfort.has_strobes = false;
    assert_int_equal(flicker_over_a_second(), 0);
    set_key(SDL_SCANCODE_RCTRL, true);
    assert_true(flicker_over_a_second() > 20);
    settings.comfort.weapon_flash = 0;
    assert_int_equal(flicker_over_a_second(), 0);
}

static void the_crosshair_has_a_shape_and_a_size(void **state)
{
    (void)state;
    desk_sit(stage_open((StagePlan){.map_attributes = PLAIN_LIGHT}));
    settings.hud.crosshair = CROSSHAIR_NONE;
    const Color *plain = remember(picture());
    for (settings.hud.crosshair = CROSSHAIR_CROSS; settings.hud.crosshair <= CROSSHAIR_RING;
         settings.hud.crosshair++) {
        settings.hud.crosshair_size = 100;
        int smaller = pixels_unlike(picture(), plain);
        settings.hud.crosshair_size = 400;
        assert_true(smaller > 0 && pixels_unlike(picture(), plain) > 2 * smaller);
        assert_int_equal(hue_of(*image_pixel(&stage->frame, SIZE.x / 2, SIZE.y / 2)) == 'W',
                         settings.hud.crosshair == CROSSHAIR_DOT);
    }
}

static int health_bar_length(void)
{
    const Image *frame = picture();
    int longest = 0;
    for (int y = 0; y < SIZE.y; y++) {
        int length = 0;
        for (int x = 0; x < SIZE.x; x++) length += color_distance(*image_pixel(frame, x, y), INK_BLOOD) < 3;
        longest = int_max(longest, length);
    }
    return longest;
}

static void the_hud_scales_and_stays_on_the_screen(void **state)
{
    (void)state;
    desk_sit(stage_open((StagePlan){0}));
    for (settings.hud.scale = 50; settings.hud.scale <= 150; settings.hud.scale += 50)
        assert_near(health_bar_length(), 45 * percent(settings.hud.scale), 1);
}

static void the_map_the_minimap_and_the_stats_show_when_asked_for(void **state)
{
    (void)state;
    desk_sit(stage_open((StagePlan){.rows = ".....\n..@..\n.....", .map_attributes = PLAIN_LIGHT}));
    const Color *plain = remember(picture());
    bool *switches[] = {&settings.hud.shows_minimap, &settings.hud.shows_stats};
    for (int i = 0; i < COUNT_OF(switches); i++) {
        *switches[i] = true;
        assert_true(pixels_unlike(picture(), plain) > 500);
        *switches[i] = false;
    }
    /* The wall ahead is 2.5 tiles off: to the east on the full map, and straight up on the overlay. */
    station.automap = (Automap){AUTOMAP_FULL, 2, .explored = station.automap.explored,
                                .landmarks = station.automap.landmarks};
    picture();
    assert_true(image_pixel(&stage->frame, 209, 104)->r + image_pixel(&stage->frame, 210, 104)->r > 220);
    assert_true(image_pixel(&stage->frame, 200, 104)->r < 30);
    station.automap.mode = AUTOMAP_OVERLAY;
    picture();
    assert_true(image_pixel(&stage->frame, 150, 49)->r + image_pixel(&stage->frame, 150, 50)->r >
                2 * plain[50 * SIZE.x + 150].r + 40);
}

static void make_noise(const char *name, vec3s offset)
{
    stage->sim->events.count = 0;
    const Actor *actor = stage_spawn(stage, name, offset, 0);
    life_emit(stage->sim, actor, &actor_def(stage->library.defs, actor)->cues, CUE_HURT);
    station_follow(&station, &stage->match, stage->sim);
}

static void captions_name_what_is_heard_and_then_go(void **state)
{
    (void)state;
    desk_sit(yard_open((StagePlan){0}));
    make_noise("Demon", v3(3, 0, 0));
    assert_int_equal(station.captions.count, 0);
    settings.hud.shows_captions = true;
    make_noise("Demon", v3(9, 0, 0));
    make_noise("Demon", v3(0, 3, 0));
    make_noise("Demon", v3(-12, 0, 0));
    hurt_player();
    assert_int_equal(station.captions.count, 1);
    assert_string_equal(station.captions.items[0].text, "Demon is hurt");
    assert_near(station.captions.items[0].position.y, stage->start.y + 3, 0);
    desk_play(4 * TICK_RATE);
    assert_int_equal(station.captions.count, 0);
}

static void a_captions_arrow_points_at_the_sound_as_the_player_turns(void **state)
{
    (void)state;
    desk_sit(stage_open((StagePlan){.map_attributes = PLAIN_LIGHT}));
    settings.hud.text_scale = 200;
    station.captions = (Captions){{{"A", near_start(stage, 0, 5, 0)}}, 1};
    vec2s centres[4];
    for (int turn = 0; turn < 4; turn++) {
        station.pilot.turn.x = 90.0f * (float)turn;
        const Image *frame = picture_sized((Int2){800, 800});
        vec2s sum = {0};
        float count = 0;
        for (int i = 0; i < 800 * 800; i++) {
            int y = i / 800, x = i % 800;
            if (y > 600 && x > 300 && x < 500 && color_distance(frame->pixels[i], INK_GOLD) < 3)
                sum = glms_vec2_add(sum, v2((float)x, (float)y)), count++;
        }
        centres[turn] = glms_vec2_divs(sum, count);
    }
    /* Its head is its heavier end: left, then up, right and down. */
    assert_true(centres[0].x < centres[2].x - 3 && centres[1].y < centres[3].y - 3);
}

static void a_long_caption_stays_between_the_corners_of_a_large_hud(void **state)
{
    (void)state;
    desk_sit(stage_open((StagePlan){.map_attributes = PLAIN_LIGHT}));
    settings.hud.scale = 150;
    settings.hud.text_scale = 200;
    const Color *plain = remember(picture());
    station.captions = (Captions){{{"Something very large breaks through", near_start(stage, 0, 5, 0)}}, 1};
    const Image *frame = picture();
    int reach = 0;
    for (int i = 0; i < SIZE.x * SIZE.y; i++)
        if (color_distance(frame->pixels[i], plain[i]) > 8)
            reach = int_max(reach, abs(i % SIZE.x - SIZE.x / 2));
    float corner_pixels = CORNER_WIDTH * 1.5f * (float)SIZE.y / PAGE_HEIGHT;
    assert_near(reach, (float)SIZE.x / 2 - corner_pixels, 2);
}

static void a_pickups_message_leaves_a_hint_on_the_screen(void **state)
{
    (void)state;
    desk_sit(stage_open((StagePlan){
        "<ActorDefinition name='Find'><Collision radius='0.3' height='0.3'/><Pickup health='5' message='Mine'/></ActorDefinition>",
        .map_attributes = PLAIN_LIGHT}));
    settings.comfort.pickup_flash = 0;
    stage_player(stage)->health = 50;
    stage_person(stage)->notice = (Notice){NOTICE_SECRET};
    desk_play(1);
    const Color *hinted = remember(picture());
    stage_spawn(stage, "Find", v3(0.1f, 0, 0), 0);
    desk_play(2);
    const Image *frame = picture();
    int changes[2] = {0};
    for (int i = 0; i < SIZE.x * SIZE.y / 2; i++)
        changes[i / SIZE.x > 20] += color_distance(frame->pixels[i], hinted[i]) > 8;
    assert_true(changes[0] > 20);
    assert_int_equal(changes[1], 0);
}

static void assert_captioned(const Defs *defs, const Cues *cues)
{
    array_each (const SoundDef, sound, &cues->sounds) {
        const char *words = caption_defs_find(&defs->config.captions, sound);
        bool has_no_actor = sound->cue >= CUE_START && sound->cue <= CUE_SWITCH;
        if (!words || (has_no_actor && strstr(words, "{}"))) fail_msg("%s has no caption", sound->file.name);
    }
}

static void every_sound_of_our_game_and_of_a_wad_has_words(void **state)
{
    desk_leave(state);
    const char *wad = "freedoom2.wad";
    for (int wads = 0; wads < 2; wads++) {
        Diagnostics diag = {0};
        Library library;
        assert_true(library_open(&library, &(Sources){RUINBOLT_HOME, .wads = {&wad, wads, wads}}, &diag));
        const Defs *defs = library.defs;
        array_each (const ActorDef, def, &defs->actors) assert_captioned(defs, &def->cues);
        array_each (const WeaponDef, def, &defs->weapons) assert_captioned(defs, &def->cues);
        array_each (const ActionDef, def, &defs->actions) assert_captioned(defs, &def->cues);
        assert_captioned(defs, &defs->config.cues);
        library_close(&library);
        diag_free(&diag);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_slider_of_motion_works_alone_and_all_off_is_perfectly_still),
        cmocka_unit_test(the_field_of_view_is_measured_across_the_picture),
        cmocka_unit_test(brightness_bends_the_middle_shades),
        cmocka_unit_test(each_wash_can_be_turned_off),
        cmocka_unit_test(strobes_and_muzzle_flashes_can_be_turned_off),
        cmocka_unit_test(the_crosshair_has_a_shape_and_a_size),
        cmocka_unit_test(the_hud_scales_and_stays_on_the_screen),
        cmocka_unit_test(a_long_caption_stays_between_the_corners_of_a_large_hud),
        cmocka_unit_test(a_pickups_message_leaves_a_hint_on_the_screen),
        cmocka_unit_test(the_map_the_minimap_and_the_stats_show_when_asked_for),
        cmocka_unit_test(captions_name_what_is_heard_and_then_go),
        cmocka_unit_test(a_captions_arrow_points_at_the_sound_as_the_player_turns),
        cmocka_unit_test(every_sound_of_our_game_and_of_a_wad_has_words),
    };
    return cmocka_run_group_tests(tests, NULL, desk_leave);
}
