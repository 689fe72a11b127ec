/* What is drawn over the player's view. Positions are in screen units, y up, as the format gives them. */
#include "game/life.h"
#include "studio.h"

static const Int2 WIDE = {400, 200}, NARROW = {200, 200};

static void paint(Scratch *scratch)
{
    stage_paint(scratch, "bar.png", "B", 4);
    stage_paint(scratch, "reticle.png", "G", 4);
    stage_paint(scratch, "weapon.png", "YCM", 4);
}

static Stage *open_with_hud(const char *attributes)
{
    const char *xml =
        text("<WeaponDefinition name='Rifle' extends='Rifle'><Flash intensity='0'/>"
             "<HUD reticleTexture='reticle.png' reticleSize='40,40' spriteSize='200,160' %s>"
             "<Animation name='Idle' spriteSheet='weapon.png' cellCount='3,1'/>"
             "<Animation name='Attack' spriteSheet='weapon.png' cellCount='3,1' secondsPerFrame='0.1'"
             "           startFrame='1' endFrame='2'/></HUD></WeaponDefinition>"
             "<ActorDefinition name='Marine' extends='Marine' visible='true'>"
             "<Visuals spriteSheet='bar.png' size='9,9'/></ActorDefinition>",
             attributes);
    return stage_open((StagePlan){xml, NULL, PLAIN_LIGHT, .add_files = paint});
}

static const Image *look(Stage *stage, Int2 size)
{
    return stage_capture(stage, stage_view(stage, 1), size);
}

/* `x` is from the middle. */
static Color color_at(const Image *frame, int x, int y)
{
    return *image_pixel(frame, int_floor((float)frame->width / 2 + (float)(x * frame->height) / 800),
                        int_floor((float)((800 - y) * frame->height) / 800));
}

/* The extent of all that has the letter's colour. */
static void assert_covers(const Image *frame, char letter, Int2 bottom_left, Int2 top_right)
{
    Int2 low = {INT32_MAX, INT32_MAX}, high = {0, 0};
    for (int y = 0; y < frame->height; y++)
        for (int x = 0; x < frame->width; x++) {
            if (color_distance(*image_pixel(frame, x, frame->height - 1 - y), stage_color(letter)) > 2)
                continue;
            low = (Int2){int_min(low.x, x), int_min(low.y, y)};
            high = (Int2){int_max(high.x, x + 1), int_max(high.y, y + 1)};
        }
    int unit = 800 / frame->height, middle = frame->width / 2;
    assert_int_equal((low.x - middle) * unit, bottom_left.x);
    assert_int_equal((high.x - middle) * unit, top_right.x);
    assert_int_equal(low.y * unit, bottom_left.y);
    assert_int_equal(high.y * unit, top_right.y);
}

static void the_weapon_stands_on_the_status_bar_in_any_window(void **state)
{
    (void)state;
    Stage *stage = open_with_hud("baseTexture='bar.png'");
    const Int2 sizes[] = {WIDE, NARROW};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const Image *frame = look(stage, sizes[i]);
        assert_covers(frame, 'B', (Int2){-2 * sizes[i].x, 0}, (Int2){2 * sizes[i].x, 120});
        assert_covers(frame, 'Y', (Int2){-100, 120}, (Int2){100, 280});
        assert_covers(frame, 'G', (Int2){-20, 380}, (Int2){20, 420});
        assert_letter(color_at(frame, 0, 600), 'S');
    }
}

static void without_a_status_bar_the_weapon_stands_on_the_bottom_edge(void **state)
{
    (void)state;
    Stage *stage = open_with_hud("spritePivot='0.2,0.25'");
    const Image *frame = look(stage, WIDE);
    assert_covers(frame, 'Y', (Int2){-40, 0}, (Int2){160, 120});
    assert_letter(color_at(frame, -300, 10), 'S');

    const Color blood = {214, 48, 40, 255};
    assert_color(color_at(frame, -800 + 88 + 170, 32), blood);
    stage_player(stage)->health = 50;
    frame = look(stage, WIDE);
    assert_color(color_at(frame, -800 + 88 + 84, 32), blood);
    assert_true(color_at(frame, -800 + 88 + 96, 32).r < 60);
}

static void the_attack_plays_once_and_a_weapon_without_a_hud_is_not_drawn(void **state)
{
    (void)state;
    Stage *stage = open_with_hud("");
    stage_run(stage, 3, (Command){.buttons = BUTTON_FIRE});
    for (const char *letter = "CMYY"; *letter; letter++) {
        assert_letter(color_at(look(stage, WIDE), 0, 80), *letter);
        stage_wait(stage, 6);
    }
    stage_run(stage, 30, (Command){.weapon = 2});
    assert_letter(color_at(look(stage, WIDE), 0, 80), 'S');
}

/* A bit for each tenth of the width, from the left, in which the frame is not as `before`. */
static unsigned changed_tenths(Stage *stage, const Image *before)
{
    const Image *frame = look(stage, WIDE);
    unsigned tenths = 0;
    for (int y = 0; y < frame->height; y++)
        for (int x = 0; x < frame->width; x++)
            if (color_distance(*image_pixel(frame, x, y), *image_pixel(before, x, y)) > 0)
                tenths |= 1u << (x * 10 / frame->width);
    return tenths;
}

static void the_status_bar_shows_kills_health_and_deaths_in_their_places(void **state)
{
    (void)state;
    Stage *stage = open_with_hud("baseTexture='bar.png'");
    Image before = copy_of(look(stage, WIDE));
    Player *player = stage->sim->world.players.items;
    player->kills = 7;
    assert_int_equal(changed_tenths(stage, &before), 1 << 0);
    player->kills = 0, player->deaths = 7;
    assert_int_equal(changed_tenths(stage, &before), 1 << 9);
    player->deaths = 0, stage_player(stage)->health = 99.1f;
    assert_int_equal(changed_tenths(stage, &before), 0);
    stage_player(stage)->health = 42;
    assert_int_equal(changed_tenths(stage, &before), 1 << 2 | 1 << 3);
    image_free(&before);
}

static void a_wound_reddens_the_view_and_death_sinks_it(void **state)
{
    (void)state;
    Stage *stage = open_with_hud("");
    life_hurt(stage->sim, stage_player(stage), (Blow){.damage = 1});
    assert_color(color_at(look(stage, WIDE), 600, 700), (Color){125, 105, 120, 255});
    stage_wait(stage, 30);
    assert_letter(color_at(look(stage, WIDE), 600, 700), 'S');

    life_end(stage->sim, stage_player(stage));
    stage_wait(stage, 55);
    assert_near(stage_view(stage, 1).camera.position.z, 0.1, 0.001);
    const Image *frame = look(stage, WIDE);
    assert_color(color_at(frame, 0, 80), (Color){128, 84, 96, 255});
    assert_color(color_at(frame, 0, 400), (Color){128, 84, 96, 255});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_weapon_stands_on_the_status_bar_in_any_window),
        cmocka_unit_test(without_a_status_bar_the_weapon_stands_on_the_bottom_edge),
        cmocka_unit_test(the_attack_plays_once_and_a_weapon_without_a_hud_is_not_drawn),
        cmocka_unit_test(the_status_bar_shows_kills_health_and_deaths_in_their_places),
        cmocka_unit_test(a_wound_reddens_the_view_and_death_sinks_it),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}
