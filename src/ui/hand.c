#include "ui/hand.h"

#include "game/guns.h"
#include "ui/status_bar.h"

/* A WAD's weapon is drawn for a view of the whole screen, and rises by half of any status bar. */
static const float WAD_WEAPON_TOP = 32.0f, WAD_WEAPON_DROP = 100.0f;

/* NULL once it has played. */
static const Frame *frame_while_playing(const HudAnimation *animation, float seconds)
{
    if (!animation || seconds >= clip_cycle_seconds(&animation->clip, animation->playback)) return NULL;
    return clip_frame_at(&animation->clip, animation->playback, seconds);
}

static float seconds_into_reload(const Scene *scene)
{
    return scene_seconds_since(scene, scene->sim->world.players.items[scene->viewer->player - 1].reload_tick);
}

static const Frame *weapon_frame(const Scene *scene, const HudDef *hud)
{
    const HudAnimation *own = actor_attack(scene->sim->defs, scene->viewer)->hud.attack;
    const Frame *attack =
        frame_while_playing(own ? own : hud->attack, scene_seconds_since(scene, scene->viewer->attack_tick));
    if (!attack) attack = frame_while_playing(hud->reload, seconds_into_reload(scene));
    if (attack) return attack;
    if (!hud->idle) return frame_while_playing(hud->attack, 0.0f);
    Playback playback = hud->idle->playback == PLAYBACK_ONCE ? PLAYBACK_LOOP : hud->idle->playback;
    return clip_frame_at(&hud->idle->clip, playback, scene_seconds_since(scene, 0));
}

/* In screen units. It swings with each stride and rises after a switch. */
static vec2s sway_of(const Scene *scene, const WeaponDef *weapon, float drop)
{
    const Actor *actor = scene->viewer;
    float step = glms_vec2_distance(v3_xy(actor->previous), v3_xy(actor->position));
    float vigour =
        glm_min(step * TICK_RATE / glm_max(actor_def(scene->sim->defs, actor)->physics.run_speed, 0.1f),
                1.0f) *
        (1.0f - scene->hand.stillness);
    float phase = (actor->travelled - step * (1.0f - scene->blend)) * GLM_PIf / 2.0f;
    int switch_tick = scene->sim->world.players.items[actor->player - 1].switch_tick;
    float lowered =
        1.0f - glm_min(scene_seconds_since(scene, switch_tick) / glm_max(weapon->switch_time, 0.1f), 1.0f);
    float reloaded = seconds_into_reload(scene) / glm_max(weapon->reload_time, 0.01f);
    if (reloaded < 1.0f && !weapon->hud.reload)
        lowered = glm_max(lowered, 0.8f * glm_min(5.0f * glm_min(reloaded, 1.0f - reloaded), 1.0f));
    return glms_vec2_add(
        scene->hand.shift,
        v2(sinf(phase) * 16.0f * vigour, fabsf(cosf(phase)) * 14.0f * vigour + lowered * lowered * drop));
}

/* How far the weapon may rise before its cut edge shows, at the corner that the tilt lifts. */
static float headroom(const HudDef *hud, float sideways, float tilt)
{
    float corner = sideways + hud->sprite_size.x * ((tilt > 0.0f ? 0.0f : 1.0f) - hud->sprite_pivot.x);
    return glm_max(hud->sprite_pivot.y * hud->sprite_size.y, 0.0f) + corner * tanf(glm_rad(tilt));
}

static void draw_frame(Page page, const Scene *scene, const WeaponDef *weapon, const Frame *frame,
                       float bottom, Color shade)
{
    const float units_per_row = PAGE_HEIGHT / SMALL_SCREEN_HEIGHT;
    const HudDef *hud = &weapon->hud;
    if (!frame) return;
    if (frame->glows) shade = INK_WHITE;
    if (hud->sprite) {
        vec2s sway = glms_vec2_divs(sway_of(scene, weapon, WAD_WEAPON_DROP * units_per_row), units_per_row);
        small_screen_picture(
            page, frame->picture,
            v2(2.0f * sway.x, WAD_WEAPON_TOP - (PAGE_HEIGHT - bottom) / units_per_row / 2.0f + sway.y),
            shade);
        return;
    }
    vec2s size = hud->sprite_size, sway = sway_of(scene, weapon, size.y * 0.7f);
    sway.y = glm_max(sway.y, -headroom(hud, sway.x, scene->hand.tilt));
    float left = page.width / 2 + sway.x - hud->sprite_pivot.x * size.x,
          top = bottom + sway.y - (1.0f - hud->sprite_pivot.y) * size.y;
    Rect where = {frame->is_mirrored ? left + size.x : left, top, frame->is_mirrored ? left : left + size.x,
                  top + size.y};
    page_picture(page, frame->picture, where, shade);
}

static const Frame *layer_frame(const HudDef *hud, float since_strike)
{
    const Frame *attack = frame_while_playing(hud->attack, since_strike);
    return attack ? attack : frame_while_playing(hud->idle, 0.0f);
}

/* Mods change its timing, so it kicks at each strike. The flash is furthest, and the trigger nearest. */
static void draw_layers(Page page, const Scene *scene, const WeaponDef *weapon, float bottom, Color shade)
{
    static const GunSlot order[GUN_SLOT_COUNT] = {SLOT_PATTERN, SLOT_CORE, SLOT_EFFECT, SLOT_TRIGGER};
    const Loadout *loadout = &sim_player_behind(scene->sim, scene->viewer)->loadout;
    float since_strike = scene_seconds_since(scene, scene->viewer->strike_tick);
    const GunModDef *mods[GUN_SLOT_COUNT];
    for (int i = 0; i < GUN_SLOT_COUNT; i++) {
        mods[i] = guns_mod(scene->sim->defs, weapon, loadout, order[i]);
        if (mods[i])
            draw_frame(page, scene, weapon, frame_while_playing(mods[i]->hud.flash, since_strike), bottom,
                       INK_WHITE);
    }
    draw_frame(page, scene, weapon, layer_frame(&weapon->hud, since_strike), bottom, shade);
    for (int i = 0; i < GUN_SLOT_COUNT; i++)
        if (mods[i]) draw_frame(page, scene, weapon, layer_frame(&mods[i]->hud, since_strike), bottom, shade);
}

void hand_draw(Page page, const Scene *scene, float bottom, vec3s light)
{
    const Actor *actor = scene->viewer;
    const WeaponDef *weapon = actor_weapon(scene->sim->defs, actor);
    if (!weapon || !actor_is(actor, ACTOR_ALIVE)) return;

    /* Even in the dark, players must see what they hold. */
    vec3s level = glms_vec3_scale(glms_vec3_clamp(glms_vec3_adds(light, 0.2f), 0.0f, 1.0f), 255.0f);
    Color shade = {(uint8_t)level.x, (uint8_t)level.y, (uint8_t)level.z, 255};
    page_turn(page, v2(page.width / 2, bottom), scene->hand.tilt);
    if (weapon->mods.count > 0)
        draw_layers(page, scene, weapon, bottom, shade);
    else
        draw_frame(page, scene, weapon, weapon_frame(scene, &weapon->hud), bottom, shade);
    if (actor->attack_tick != LONG_AGO)
        draw_frame(page, scene, weapon,
                   frame_while_playing(weapon->hud.flash, scene_seconds_since(scene, actor->strike_tick)),
                   bottom, shade);
    page_turn(page, v2(0, 0), 0.0f);
}
