#include "check/oversights.h"

#include "check/offspring.h"

static void warn(Diagnostics *diag, const DefHeader *header, const char *fault)
{
    diag_warning(diag, header->origin, "'%s' %s", header->name, fault);
}

static void check_looks(const ActorDef *def, Diagnostics *diag)
{
    const VisualsDef *visuals = &def->visuals;
    bool has_picture = sheet_is_given(&visuals->sheet) || visuals->sprite || visuals->model.name;
    if (has_picture && !def->has_visibility)
        warn(diag, &def->header, "has <Visuals>, but is not drawn without visible=\"true\"");
    if (def->is_visible && !has_picture && visuals->groups.count > 0)
        warn(diag, &def->header,
             "has animations, but its <Visuals> has no spriteSheet, frameFolder or model");
    if (!has_picture || visuals->model.name) return;
    array_each (const AnimationGroup, group, &visuals->groups)
        if (!group->frame_name.name && (visuals->sheet.folder.name || group->directions.count == 0))
            diag_warning(diag, def->header.origin,
                         "'%s' shows nothing in its group '%s', which needs a frameName%s", def->header.name,
                         group->name, visuals->sheet.folder.name ? "" : " or a <Direction>");
}

static void check_mind(const ActorDef *def, Diagnostics *diag)
{
    const AiDef *ai = &def->ai;
    if (!ai->has_setting && ai->sight_radius > 0.0f)
        warn(diag, &def->header, "has <AI>, but does not think without aiEnabled=\"true\"");
    if (!ai->is_enabled) return;
    bool can_notice = (ai->sight_radius > 0.0f && ai->sight_angle > 0.0f) || ai->sense_radius > 0.0f ||
                      ai->hearing_radius > 0.0f;
    if (!def->has_faction)
        warn(diag, &def->header,
             "has AI but no faction, so it has no enemies; write faction=\"Neutral\" if that is meant");
    if (!can_notice && (def->faction != FACTION_NEUTRAL || !def->has_faction))
        warn(diag, &def->header,
             "has AI but no sight, so it notices nobody: give its <AI> a sightRadius and a sightAngle");
    if (def->physics.run_speed > 0.0f && (!def->physics.is_simulated || def->physics.drag == 0.0f))
        warn(diag, &def->header,
             "has a runSpeed, but cannot move without simulated=\"true\" and a drag above 0");
}

static void check_weapon(const WeaponDef *def, Diagnostics *diag)
{
    if (def->rays.count > 0 && def->rays.range == 0.0f)
        warn(diag, &def->header, "has a rayCount, but hits nothing without a rayRange");
    if (def->melee.count > 0 && (def->melee.range == 0.0f || def->melee.angle == 0.0f))
        warn(diag, &def->header, "has a meleeCount, but hits nothing without a meleeRange and a meleeArc");
    if (def->blast.damage.high > 0.0f && def->blast.range == 0.0f)
        warn(diag, &def->header, "has a <Blast> with damage, but hurts nobody without a range");
}

static void mark_held_weapons(const Defs *defs, int actor, bool *is_held)
{
    if (actor == NONE) return;
    array_each (const InventoryItem, item, &defs->actors.items[actor].inventory)
        is_held[item->weapon.index] = true;
}

static void check_weapon_pickups(const Defs *defs, Diagnostics *diag)
{
    int player = defs->config.player_actor.index;
    if (player == NONE) return;
    bool *is_held = memory_new((size_t)defs->weapons.count, sizeof(bool));
    mark_held_weapons(defs, player, is_held);
    array_each (const ModeDef, mode, &defs->modes) mark_held_weapons(defs, mode->player_actor.index, is_held);
    const char *name = defs->actors.items[player].header.name;
    array_each (const ActorDef, def, &defs->actors) {
        Ref weapon = def->pickup.weapon;
        if (weapon.index != NONE && !is_held[weapon.index])
            diag_warning(
                diag, weapon.origin,
                "the pickup cannot give '%s', which is not in the player's inventory: extend '%s' with "
                "<Inventory adds=\"true\"><Weapon name=\"%s\" isOwned=\"false\"/></Inventory>",
                weapon.name, name, weapon.name);
    }
    free(is_held);
}

static void check_texture(const TextureDef *def, Content *content)
{
    const char *path = def->header.name;
    if (!name_starts_with(path, WAD_PREFIX) && !content_find(content, path).mounted)
        diag_warning(content_diagnostics(content), def->header.origin,
                     "a texture's name is the path of its image, and there is no image '%s'%s", path,
                     content_hint(content, path));
}

static bool is_placed(const MapDef *map, Ref kind)
{
    array_each (const SpawnDef, spawn, &map->spawns)
        if (spawn->actor.index == kind.index) return true;
    array_each (const GlyphDef, glyph, &map->legend)
        if (glyph->actor.index == kind.index) return true;
    return false;
}

static void check_waves(const MapDef *map, Diagnostics *diag)
{
    const SiegeDef *siege = &map->siege;
    if (siege->waves.count == 0) return;
    if (siege->ward.index != NONE && !is_placed(map, siege->ward))
        warn(diag, &map->header, "names a ward, but places none");
    if (siege->gate.index != NONE && !is_placed(map, siege->gate))
        warn(diag, &map->header, "names a waveGate, but places none");
    if (siege->last > 0 && siege->last < siege->first)
        warn(diag, &map->header, "has a lastWave before its firstWave");
}

void oversights_report(const Library *library)
{
    const Defs *defs = library->defs;
    Diagnostics *diag = content_diagnostics(library->content);
    array_each (const MapDef, map, &defs->maps) check_waves(map, diag);
    check_weapon_pickups(defs, diag);
    array_each (const ActorDef, def, &defs->actors) {
        check_looks(def, diag);
        check_mind(def, diag);
    }
    array_each (const WeaponDef, def, &defs->weapons) check_weapon(def, diag);
    array_each (const TextureDef, def, &defs->textures) check_texture(def, library->content);
    offspring_report_loops(defs, diag);
}
