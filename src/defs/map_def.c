#include "defs/map_def.h"

#define RECORD SpawnDef
static const Field SPAWN_FIELDS[] = {
    FIELD("actor", actor, NULL, "What to spawn. Players start at a SpawnPoint.", .target = "actor",
          .may_be_missing = true),
    FIELD("position", position, "0,0,0", "The centre of its base; it is lifted onto a higher floor.",
          WITHIN(-1e6f, 1e6f)),
    FIELD("orientation", orientation, "0,0,0", "Yaw, pitch and roll. Roll has no effect.", ANGLE),
    FIELD("velocity", velocity, "0,0,0", "Tiles a second.", WITHIN(-1e6f, 1e6f)),
    FIELD("skills", skills, "1~5", "Those on which it is there.", WITHIN(1, 5)),
    FIELD("group", group, NULL, "The name by which death triggers, teleports and routes know it."),
    FIELD("isInAmbush", is_in_ambush, "false", "A noise does not wake it, but makes it look all round."),
    IGNORED("faction", "The definition's faction counts."),
};
static const FieldTable SPAWN_TABLE = {FIELD_TABLE(SPAWN_FIELDS), FIELD_ORIGIN(origin)};
#undef RECORD

#define RECORD GlyphDef
static const Field GLYPH_FIELDS[] = {
    FIELD("symbol", symbol, "", "One character, not a space. Case matters."),
    FIELD("tile", tile, NULL, "The tile that it stands for.", .target = "tile"),
    FIELD("actor", actor, NULL, "Spawned at the centre of each such tile.", .target = "actor",
          .may_be_missing = true),
    FIELD("yaw", yaw, "0", "The way that actor faces.", ANGLE),
    FIELD("group", group, NULL, "As for a SpawnInfo."),
};
static const FieldTable GLYPH_TABLE = {FIELD_TABLE(GLYPH_FIELDS), FIELD_ORIGIN(origin)};
#undef RECORD

#define RECORD LayerDef
static const Field LAYER_FIELDS[] = {FIELD("image", image, NULL, "One storey, a tile high.")};
static const FieldTable LAYER_TABLE = {FIELD_TABLE(LAYER_FIELDS)};
#undef RECORD

static const char *const BLOCKING_NAMES[] = {"nothing", "walkers", "monsters", "bodies", NULL};

static const char *const ALIGNMENT_NAMES[] = {"world",         "pegged",   "upperUnpegged",
                                              "lowerUnpegged", "unpegged", NULL};

#define RECORD SideDef
static const Field BACK_FIELDS[] = {
    FIELD("middleTexture", middle, NULL, "As for the Line.", .target = "image"),
    FIELD("upperTexture", upper, NULL, "Likewise.", .target = "image"),
    FIELD("lowerTexture", lower, NULL, "Likewise.", .target = "image"),
    FIELD("offset", offset, "0,0", "Likewise.", WITHIN(-1024, 1024)),
};
static const FieldTable BACK_TABLE = {FIELD_TABLE(BACK_FIELDS)};
#undef RECORD

#define RECORD LineDef
static const Field LINE_FIELDS[] = {
    FIELD("from", from, "0,0", "Its start. Its front is on the right, looking from here.",
          WITHIN(-1024, 1024)),
    FIELD("to", to, "0,0", "Its end.", WITHIN(-1024, 1024)),
    FIELD("middleTexture", front.middle, NULL,
          "The wall itself; or, in an opening, a see-through one that stands on the floor.",
          .target = "image"),
    FIELD("upperTexture", front.upper, NULL, "Above the opening.", .target = "image"),
    FIELD("lowerTexture", front.lower, NULL, "Below it.", .target = "image"),
    FIELD("offset", front.offset, "0,0", "Moves its textures leftwards and upwards.", WITHIN(-1024, 1024)),
    CHOICE("align", alignment, ALIGNMENT_NAMES,
           "Its textures line up with the world, or hang from the heights as Doom's do."),
    FIELD("scroll", scroll, "0,0", "Their velocity, rightwards and upwards.", WITHIN(-100, 100)),
    FIELD("opacity", opacity, "1", "Of a see-through wall.", WITHIN(0, 1)),
    CHOICE("blocks", blocks, BLOCKING_NAMES,
           "What cannot cross, whatever the heights. Shots and sight always do."),
    FIELD("muffles", muffles, "false", "Noise stops at the second such line."),
    FIELD("tag", tag, NULL, "For a teleport from line to line."),
    FIELD("isOneWay", is_one_way, "false", "Its triggers work from the front only."),
    CHILD("Back", back, BACK_TABLE, "Its back's textures, where they are not the front's.",
          FIELD_GIVEN(has_back)),
    TRIGGERS_FIELD("Set off at this line."),
};
static const FieldTable LINE_TABLE = {FIELD_TABLE(LINE_FIELDS), FIELD_ORIGIN(origin)};
#undef RECORD

#define RECORD ProbeDef
static const Field PROBE_FIELDS[] = {
    FIELD("position", position, "0,0,0.5", "Where its picture is taken from.", WITHIN(-1024, 1024)),
    FIELD("radius", radius, "6", "Smooth things and metal within this reflect it.", WITHIN(0, 2048)),
};
static const FieldTable PROBE_TABLE = {FIELD_TABLE(PROBE_FIELDS)};
#undef RECORD

#define RECORD WaypointDef
static const Field WAYPOINT_FIELDS[] = {
    FIELD("position", position, "0,0,0", "On the floor.", WITHIN(-1024, 1024)),
    FIELD("wait", wait, "0", "How long a walker stands there.", WITHIN(0, 3600)),
};
static const FieldTable WAYPOINT_TABLE = {FIELD_TABLE(WAYPOINT_FIELDS)};
#undef RECORD

#define RECORD RouteDef
static const Field ROUTE_FIELDS[] = {
    FIELD("group", group, "", "The group whose actors walk it."),
    FIELD("loops", loops, "true", "Otherwise they stay at the last waypoint."),
    LIST("Waypoint", waypoints, WAYPOINT_TABLE,
         "In order. A walker finds its own way from each to the next."),
};
static const FieldTable ROUTE_TABLE = {FIELD_TABLE(ROUTE_FIELDS), FIELD_ORIGIN(origin)};
#undef RECORD

#define RECORD MapDef
static const Field MAP_FIELDS[] = {
    DEF_HEADER_FIELDS,
    FIELD("title", title, NULL, "Shown to the player; by default the name."),
    FIELD("image", image, NULL, "One pixel to a tile; the bottom row is y = 0."),
    FIELD("spriteSheetTexture", sheet, NULL, "The sheet that tiles' sprite coordinates refer to.",
          .target = "image"),
    FIELD("spriteSheetCellCount", sheet_cell_count, "8,8", "Its columns and rows.", WITHIN(1, 256)),
    FIELD("ceilingHeight", ceiling_height, NULL,
          "For tiles that give none; by default 1, or the map's greatest tileHeight.", WITHIN(0, 512),
          FIELD_GIVEN(has_ceiling_height)),
    FIELD("wadMap", wad_map, NULL, "In place of an image, a WAD's map."),
    FIELD("next", next, NULL, "Where its exit leads; with none, the game is won.", .target = "map"),
    FIELD("secretNext", secret_next, NULL, "Where its secret exit leads; by default the same.",
          .target = "map"),
    FIELD("isListed", is_listed, "true", "The maps command prints it."),
    FIELD("music", music, NULL, "By default the config's gameMusic.", .target = "sound",
          .may_be_missing = true),
    FIELD("skyTexture", atmosphere.sky, NULL, "A panorama, with the horizon 78 % of the way down.",
          .target = "image", .may_be_missing = true),
    FIELD("skyboxTexture", atmosphere.sky_box, NULL,
          "In place of a panorama, a cross of 4 by 3 squares, with +X in the middle.", .target = "image",
          .may_be_missing = true, .aliases = {"skyBoxFilePath"}),
    FIELD("fogColor", atmosphere.fog_color, "0,0,0", "What distant things fade into."),
    FIELD("fogDensity", atmosphere.fog_density, "0", "At a distance of 1 over this, 63 % of a colour is fog.",
          WITHIN(0, 10)),
    FIELD("bumpiness", atmosphere.bumpiness, "0",
          "Gives textures without a normal map one made from their brightness.", WITHIN(0, 10)),
    FIELD("ambientColor", atmosphere.ambient_color, "255,255,255", "Of the light that reaches everything."),
    FIELD("ambientIntensity", atmosphere.ambient_intensity, "0.35", "Its strength.", WITHIN(0, 10)),
    FIELD("sunColor", atmosphere.sun_color, "255,255,255", "Of the sun or moon."),
    FIELD("sunIntensity", atmosphere.sun_intensity, "0.85", "Its strength.", WITHIN(0, 10)),
    FIELD("sunDirection", atmosphere.sun_direction, "2,1,-1", "The way its light travels.",
          WITHIN(-1e4f, 1e4f)),
    FIELD("sunShinesIndoors", atmosphere.sun_shines_indoors, "true",
          "Otherwise it lights only what is under the sky."),
    FIELD(
        "lightFalloff", atmosphere.has_falloff, NULL,
        "A sector's light, from 0 to 1, dims with distance as Doom's does. By default, in all but tile maps.",
        FIELD_GIVEN(atmosphere.has_falloff_setting)),
    FIELD("specular", atmosphere.specular, "0.15", "The strength of highlights.", WITHIN(0, 10)),
    SIEGE_FIELDS,
    SHADER_FIELD,
    LIST("Layer", layers, LAYER_TABLE, "Instead of one image, a stack of them, lowest first.",
         .wrapper = "Layers"),
    LIST("Glyph", legend, GLYPH_TABLE, "What the characters of Rows mean.", .wrapper = "Legend"),
    FIELD("Prologue", prologue, NULL,
          "A few lines of story, shown before the map. An empty line parts paragraphs."),
    FIELD("Epilogue", epilogue, NULL, "The same, after it is won. The last map's is the game's ending."),
    FIELD("Rows", rows, NULL, "Instead of an image, a line of glyphs for each row; the last is y = 0."),
    LIST("Sector", sectors, SECTOR_TABLE, "In place of tiles, polygons. A later one covers an earlier one.",
         .wrapper = "Sectors"),
    LIST("Line", lines, LINE_TABLE, "Dresses the walls that it lies along, or stands by itself.",
         .wrapper = "Lines"),
    LIST("Volume", volumes, VOLUME_TABLE, "A box that can be broken.", .wrapper = "Volumes"),
    CHILD("Floor", floor, FLOOR_TABLE, "In place of tiles or sectors, how it is generated from the seed.",
          FIELD_GIVEN(has_floor)),
    LIST("Probe", probes, PROBE_TABLE, "A picture of the surroundings, for reflections.",
         .wrapper = "Probes"),
    LIST("Route", routes, ROUTE_TABLE, "What AI walks while it has no target.", .wrapper = "Routes"),
    LIST("Trigger", triggers, TRIGGER_TABLE, "Set off by the start, or by deaths.", .wrapper = "Triggers"),
    LIST("SpawnInfo", spawns, SPAWN_TABLE, "An actor that is there at the start.", .wrapper = "SpawnInfos"),
};
const FieldTable MAP_TABLE = {FIELD_TABLE(MAP_FIELDS), FIELD_ORIGIN(header.origin)};
#undef RECORD
