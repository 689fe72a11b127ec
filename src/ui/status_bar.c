#include "ui/status_bar.h"

#include "game/inventory.h"
#include "ui/hud_parts.h"

static const vec2s PIXEL = {{PAGE_HEIGHT / 240.0f, PAGE_HEIGHT / SMALL_SCREEN_HEIGHT}};
static const float SMALL_SCREEN_WIDTH = 320.0f;
static const float WINCE_SECONDS = 1.0f, GRIN_SECONDS = 2.0f, GLANCE_SECONDS = 0.5f, SHOCKING_DAMAGE = 20.0f;
static const float LONG_BURST_SECONDS = 2.0f;

void small_screen_picture(Page page, int picture, vec2s position, Color tint)
{
    if (picture == NONE) return;
    const Sprite *sprite = gallery_sprite(page.canvas->gallery, picture);
    float left =
        page.width / 2.0f + (position.x - (float)sprite->pivot.x - SMALL_SCREEN_WIDTH / 2.0f) * PIXEL.x;
    float top = page_height(page) - PAGE_HEIGHT + (position.y - (float)sprite->pivot.y) * PIXEL.y;
    page_picture(
        page, picture,
        (Rect){left, top, left + (float)sprite->size.x * PIXEL.x, top + (float)sprite->size.y * PIXEL.y},
        tint);
}

static Mood mood_when_hurt(const Actor *actor, const Player *player)
{
    if (player->hurt_damage > SHOCKING_DAMAGE) return MOOD_SHOCKED;
    float pushed_left = glms_vec2_cross(actor->facing, player->hurt_direction);
    return fabsf(pushed_left) < 0.5f ? MOOD_FIERCE
           : pushed_left > 0.0f      ? MOOD_HURT_FROM_RIGHT
                                     : MOOD_HURT_FROM_LEFT;
}

static Mood mood_of(const Scene *scene, const Player *player)
{
    const Actor *actor = scene->viewer;
    const WeaponDef *weapon = actor_weapon(scene->sim->defs, actor);
    if (!actor_is(actor, ACTOR_ALIVE)) return MOOD_DEAD;
    if (scene_seconds_since(scene, player->new_weapon_tick) < GRIN_SECONDS) return MOOD_PLEASED;
    if (scene_seconds_since(scene, player->hurt_tick) < WINCE_SECONDS) return mood_when_hurt(actor, player);
    if (weapon &&
        (float)player->streak * weapon->refire_time > LONG_BURST_SECONDS * (float)weapon->burst_count)
        return MOOD_FIERCE;
    if (scene->sim->world.rules.is_god_mode ||
        inventory_boons(scene->sim->defs, &player->loadout).damage_taken == 0.0f)
        return MOOD_INVULNERABLE;
    Random random = {(uint64_t)int_floor(scene_seconds_since(scene, 0) / GLANCE_SECONDS)};
    return (Mood)(MOOD_AHEAD + random_below(&random, 3));
}

/* NONE when there is nothing to show. */
static int read_gauge(const Scene *scene, const Loadout *loadout, const BarPart *part)
{
    const Defs *defs = scene->sim->defs;
    const ActorDef *def = actor_def(defs, scene->viewer);
    const WeaponDef *weapon = actor_weapon(defs, scene->viewer);
    int owned = 0;
    switch (part->gauge) {
    case GAUGE_NONE: return 0;
    case GAUGE_HEALTH: return hud_health_of(scene->viewer);
    case GAUGE_ARMOR: return int_round(loadout->armor);
    case GAUGE_AMMO: return weapon && weapon->ammo.index != NONE ? loadout->items[weapon->ammo.index] : NONE;
    case GAUGE_ITEM: return part->item.index != NONE ? loadout->items[part->item.index] : NONE;
    case GAUGE_ITEM_LIMIT:
        return part->item.index != NONE ? inventory_limit(defs, loadout, part->item.index) : NONE;
    case GAUGE_SLOT: break;
    }
    for (int i = 0; i < def->inventory.count; i++)
        owned += def->inventory.items[i].slot == part->slot && inventory_owns(loadout, i);
    return owned;
}

static void draw_number(Page page, const BarPart *part, int value, vec2s end)
{
    float advance = (float)gallery_sprite(page.canvas->gallery, part->digits[0])->size.x;
    do {
        end.x -= advance;
        small_screen_picture(page, part->digits[value % 10], end, INK_WHITE);
        value /= 10;
    } while (value > 0);
}

void status_bar_draw(Page page, const Scene *scene)
{
    const Player *player = &scene->sim->world.players.items[scene->viewer->player - 1];
    Mood mood = mood_of(scene, player);
    array_each (const BarPart, part, &scene->sim->defs->config.status_bar) {
        int value = read_gauge(scene, &player->loadout, part);
        if ((float)value < part->when.low || (float)value > part->when.high ||
            (part->mood != MOOD_ANY && part->mood != mood))
            continue;
        vec2s position = v2((float)part->position.x, (float)part->position.y);
        /* A bar made for wide screens reaches out at both ends. */
        if (part->image.index != NONE && part->position.x == 0)
            position.x = glm_min((SMALL_SCREEN_WIDTH -
                                  (float)gallery_sprite(page.canvas->gallery, part->image.index)->size.x) /
                                     2.0f,
                                 0.0f);
        small_screen_picture(page, part->image.index, position, INK_WHITE);
        if (part->digit_prefix && value >= 0) draw_number(page, part, value, position);
    }
}
