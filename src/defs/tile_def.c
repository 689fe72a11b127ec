#include "defs/tile_def.h"

/* The rows that tiles and sectors share. TILE(member) leads to a member of the TileDef. */
// clang-format off
#define PLACE_FIELDS \
    FIELD("isSolid", TILE(is_solid), "false", "Blocks movement, shots and sight."), \
    FIELD("floorHeight", TILE(floor_height), "0", "Where it is open.", WITHIN(-512, 512)), \
    FIELD("ceilingHeight", TILE(ceiling_height), NULL, "Where it is open; by default the map's.", \
          WITHIN(-512, 512), FIELD_GIVEN(TILE(has_ceiling_height))), \
    FIELD("light", TILE(light), "1", "Scales ambient light and sunlight here.", WITHIN(0, 4)), \
    SHIMMER_FIELDS(TILE(ground.shimmer)), \
    FIELD("isSky", TILE(is_sky), "false", "Open to the sky: walls rise to its ceiling, which is not drawn."), \
    FIELD("isWalkable", TILE(is_walkable), "true", "Otherwise only shots and fliers cross it."), \
    FIELD("floorTexture", TILE(floor.image), NULL, "An image, 64 pixels to a tile.", .target = "image"), \
    FIELD("ceilingTexture", TILE(ceiling.image), NULL, "Likewise.", .target = "image"), \
    FIELD("wallTexture", TILE(wall.image), NULL, \
          "On its sides where it is solid or its floor is raised; and on a sector's outer walls.", \
          .target = "image"), \
    FIELD("upperTexture", TILE(upper.image), NULL, \
          "On the side of its lowered ceiling; by default the wall's.", .target = "image"), \
    FIELD("tag", TILE(tag), NULL, "The name by which triggers target it."), \
    FIELD("isSecret", TILE(ground.is_secret), "false", "Standing here counts in the tally."), \
    FIELD("damage", TILE(ground.hazard.damage), "0", "To a player on its floor.", WITHIN(0, 1e6f)), \
    FIELD("damagePeriod", TILE(ground.hazard.seconds), "1", "How often.", WITHIN(0.01f, 3600)), \
    FIELD("exitHealth", TILE(ground.hazard.exit_health), "0", \
          "A player here whose health is down to this wins the map.", WITHIN(0, 1e9f)), \
    FIELD("grip", TILE(ground.grip), "1", "Scales the drag of those on it: less is ice.", WITHIN(0.01f, 100)), \
    FIELD("conveyor", TILE(ground.conveyor), "0,0", "Carries what stands on it.", WITHIN(-100, 100)), \
    FIELD("wind", TILE(ground.wind), "0,0", "Speeds up players; by half on the floor.", WITHIN(-1e3f, 1e3f)), \
    FIELD("floorScroll", TILE(ground.floor_scroll), "0,0", "Its texture's velocity.", WITHIN(-100, 100)), \
    FIELD("ceilingScroll", TILE(ground.ceiling_scroll), "0,0", "Likewise.", WITHIN(-100, 100)), \
    FIELD("wallScroll", TILE(wall_scroll), "0,0", "Likewise, rightwards and upwards.", WITHIN(-100, 100)), \
    LIST("Trigger", TILE(triggers), TRIGGER_TABLE, "On its sides, from outside.")
#define CELL_FIELD(name, face, help) \
    FIELD(name, face.cell, NULL, help, WITHIN(-1, 255), FIELD_GIVEN(face.has_cell))
// clang-format on

#define RECORD TileDef
#define TILE(member) member
static const Field TILE_FIELDS[] = {
    DEF_HEADER_FIELDS,
    FIELD("mapImagePixelColor", color, NULL, "Selects this tile in a map's image; alpha is not compared.",
          FIELD_GIVEN(has_color)),
    CELL_FIELD("floorSpriteCoords", floor, "In place of an image, a column and row of the map's sheet."),
    CELL_FIELD("ceilingSpriteCoords", ceiling, "Likewise."),
    CELL_FIELD("wallSpriteCoords", wall, "Likewise."),
    FIELD("tileHeight", tile_height, NULL,
          "Of a solid tile; by default it reaches the ceiling, which is that of the nearest open tile.",
          WITHIN(0, 512), FIELD_GIVEN(has_tile_height)),
    FIELD("isBreakable", is_breakable, "false",
          "A solid tile made of voxels, from the floor to the ceiling around it."),
    MATERIAL_FIELD(material),
    FIELD("hangs", hangs, "false", "As for a Volume."),
    FIELD("isOpenAir", is_open_air, "false", "In a map of layers, a cell with no floor."),
    FIELD("isSeparate", is_separate, "false", "Each square is a sector by itself, as a stair must be."),
    FIELD("doomSector", doom_sector, "0",
          "The WAD sector special that its hazard, light effect and triggers stand for.", WITHIN(0, 31),
          .is_personal = true),
    PLACE_FIELDS,
};
const FieldTable TILE_TABLE = {FIELD_TABLE(TILE_FIELDS), FIELD_ORIGIN(header.origin)};
#undef TILE
#undef RECORD

#define RECORD RingDef
static const Field RING_FIELDS[] = {FIELD("points", points, NULL, "Its corners.")};
static const FieldTable RING_TABLE = {FIELD_TABLE(RING_FIELDS), FIELD_ORIGIN(origin)};
#undef RECORD

#define RECORD SlabDef
static const Field SLAB_FIELDS[] = {
    FIELD("bottom", bottom, "0", "Its underside's height.", WITHIN(-512, 512)),
    FIELD("top", top, "0", "The height of the floor that it makes.", WITHIN(-512, 512)),
    FIELD("topTexture", top_texture, NULL, "By default the sector's floor.", .target = "image"),
    FIELD("bottomTexture", bottom_texture, NULL, "By default its ceiling, or else its floor.",
          .target = "image"),
    FIELD("sideTexture", side_texture, NULL, "By default its wall.", .target = "image"),
};
static const FieldTable SLAB_TABLE = {FIELD_TABLE(SLAB_FIELDS), FIELD_ORIGIN(origin)};
#undef RECORD

#define RECORD SectorDef
#define TILE(member) tile.member
static const Field SECTOR_FIELDS[] = {
    FIELD("points", points, NULL, "Its corners, either way round, as in \"0,0 4,0 4,3\"."),
    FIELD("tile", base, NULL, "A TileDefinition that gives the defaults.", .target = "tile"),
    PLACE_FIELDS,
    LIST("Part", parts, RING_TABLE, "Another polygon of the same sector, apart from it or in a hole."),
    LIST("Hole", holes, RING_TABLE, "Left as it was before this sector."),
    LIST("Slab", slabs, SLAB_TABLE,
         "A solid across the whole sector: an upper floor, a bridge or a gallery."),
};
const FieldTable SECTOR_TABLE = {FIELD_TABLE(SECTOR_FIELDS), FIELD_ORIGIN(tile.header.origin),
                                 FIELD_ELEMENT(element)};
#undef TILE
#undef RECORD
