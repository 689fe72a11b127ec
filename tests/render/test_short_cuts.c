/* Two cases in which a short cut of the renderer could mislead it. */
#include "level/grid.h"
#include "render/studio.h"

static void a_lamp_notices_one_door_opening_as_another_shuts(void **state)
{
    Stage *stage = stage_open((StagePlan){
        "<ActorDefinition name='Lamp'><Light radius='9' height='1'/></ActorDefinition>"
        "<TileDefinition name='Shut' extends='Floor' ceilingHeight='0' wallTexture='slate.png'/>"
        "<TileDefinition name='Open' extends='Floor' ceilingHeight='1.5' wallTexture='slate.png'/>",
        "@..S.L.O...", "ceilingHeight='2' ambientIntensity='0' sunIntensity='0'",
        "<Legend><Glyph symbol='S' tile='Shut'/><Glyph symbol='O' tile='Open'/>"
        "<Glyph symbol='L' tile='Floor' actor='Lamp'/></Legend>",
        .tier = tier_of(state)});
    Camera camera = {v3(0.5f, 0.5f, 1), 0, 20, 70};
    assert_letter(color_towards(photograph(stage, camera), camera, v3(2.5f, 0.5f, 0)), 'K');
    for (int i = 0; i < 2; i++) {
        int sector = level_sector_at(&stage->sim->map->level, v2(i ? 7.5f : 3.5f, 0.5f));
        stage->sim->world.sectors.items[sector].ceiling = i ? 0 : 1.5f;
    }
    assert_true(color_towards(photograph(stage, camera), camera, v3(2.5f, 0.5f, 0)).g > 50);
}

static void paint(Scratch *scratch)
{
    stage_paint(scratch, "red.png", "R", 256);
    stage_paint(scratch, "green.png", "G", 8);
}

static void a_ghost_just_behind_a_long_pane_is_behind_it_all_along(void **state)
{
    Stage *stage = stage_open(
        (StagePlan){"<ActorDefinition name='Ghost' visible='true'>"
                    "<Visuals spriteSheet='green.png' tint='255,255,255,128'/></ActorDefinition>",
                    NULL, PLAIN_LIGHT "ceilingHeight='2' lightFalloff='false'",
                    "<Lines><Line from='3,1' to='3,15' middleTexture='red.png' opacity='0.5'/></Lines>"
                    "<SpawnInfos><SpawnInfo actor='SpawnPoint' position='1,1,0'/></SpawnInfos>",
                    .add_files = paint, .sectors = "<Sector tile='Floor' points='0,0 8,0 8,16 0,16'/>",
                    .tier = tier_of(state)});
    Actor *ghost = stage_spawn(stage, "Ghost", v3(1, 1, 1), 0);
    int wrong = 0;
    for (int i = 0; i < 24; i++) {
        ghost->position = ghost->previous = v3(3.3f, 2.1f + 0.5f * (float)i, 1);
        Camera camera = {v3(1, ghost->position.y, 1), 0, 0, 60};
        Color seen = color_towards(photograph(stage, camera), camera, ghost->position);
        wrong += seen.g > seen.r;
    }
    assert_int_equal(wrong, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_TIER(a_lamp_notices_one_door_opening_as_another_shuts, TIER_LOW),
        ON_TIER(a_ghost_just_behind_a_long_pane_is_behind_it_all_along, TIER_LOW),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}
