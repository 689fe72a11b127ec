#include "defs/tile_def.h"

#define RECORD TileDef
static const Field TILE_FIELDS[] = {
    DEF_HEADER_FIELDS,
    FIELD("isSolid", is_solid, "false", "Blocks movement, shots and sight."),
    FIELD("mapImagePixelColor", color, NULL, "Selects this tile in a map's image; alpha is not compared.",
          FIELD_GIVEN(has_color)),
    FIELD("floorHeight", floor_height, "0", "Of an open tile.", WITHIN(-512, 512)),
    FIELD("ceilingHeight", ceiling_height, NULL, "Of an open tile; by default the map's.", WITHIN(-512, 512),
          FIELD_GIVEN(has_ceiling_height)),
    FIELD("tileHeight", tile_height, NULL,
          "Of a solid tile; by default it reaches the ceiling, which is that of the nearest open tile.",
          WITHIN(0, 512), FIELD_GIVEN(has_tile_height)),
    FIELD("light", light, "1", "Scales ambient light and sunlight here.", WITHIN(0, 4)),
    FIELD("isSky", is_sky, "false", "Open to the sky: walls rise to its ceiling, which is not drawn."),
    FIELD("isWalkable", is_walkable, "true", "Otherwise only shots and fliers cross it."),
    FIELD("isOpenAir", is_open_air, "false", "In a map of layers, a cell with no floor."),
    FIELD("floorTexture", floor.image, NULL, "An image, 64 pixels to a tile.", .target = "image"),
    FIELD("ceilingTexture", ceiling.image, NULL, "Likewise.", .target = "image"),
    FIELD("wallTexture", wall.image, NULL, "On a solid tile, or on the side of a raised floor.",
          .target = "image"),
    FIELD("upperTexture", upper.image, NULL, "On the side of a lowered ceiling; by default the wall's.",
          .target = "image"),
    FIELD("floorSpriteCoords", floor.cell, NULL, "Instead of an image, a column and row of the map's sheet.",
          WITHIN(-1, 255), FIELD_GIVEN(floor.has_cell)),
    FIELD("ceilingSpriteCoords", ceiling.cell, NULL, "Likewise.", WITHIN(-1, 255),
          FIELD_GIVEN(ceiling.has_cell)),
    FIELD("wallSpriteCoords", wall.cell, NULL, "Likewise.", WITHIN(-1, 255), FIELD_GIVEN(wall.has_cell)),
};
const FieldTable TILE_TABLE = {FIELD_TABLE(TILE_FIELDS), FIELD_ORIGIN(header.origin)};
#undef RECORD
