/* light_sheet.h: the low tier's way to light what is flat, for a small part of the cost of lighting each
 * pixel.
 *
 * Light changes slowly across a face, so for each frame it is worked out on a coarse grid over the face's
 * rectangle in the picture, into a part of one texture. The face's pixels then read it with one lookup. Each
 * face has a part of its own, so no light bleeds over an edge. */
#pragma once
#include "render/outline.h"
#include "render/shaders.h"

/* A convex polygon, and how it takes light. */
typedef struct {
    const vec3s *corners;
    size_t stride; /* in bytes, from one corner to the next */
    int count;
    vec3s normal;
    vec3s bend; /* the normal gains this, times its dot product with the way from the middle */
    float sector_light, is_sunlit, wrap;
    Color finish;
    LightChoice choice;
    Imprint imprint;
} FlatThing;

/* From a point of the picture, between -1 and 1, to its light in the sheet. */
typedef struct {
    vec2s scale, offset;
} SheetMapping;

static inline bool sheet_mapping_is_set(SheetMapping mapping)
{
    return mapping.scale.x != 0.0f;
}

enum { SHELF_HEIGHTS = 7, SHEET_VARIANTS = 2 * (LIGHTS_PER_SURFACE + 1) };

typedef struct {
    GlStream stream;
    GLuint texture, framebuffer; /* made when first needed */

    /* Of this frame. */
    View view;
    Int2 size;
    Int2 shelves[SHELF_HEIGHTS]; /* where the next part goes, of each power of two in height */
    int used_height;
    ARRAY(struct SheetPart) parts[SHEET_VARIANTS];
} LightSheet;

LightSheet light_sheet_create(void);
void light_sheet_free(LightSheet *sheet);

void light_sheet_begin(LightSheet *sheet, const View *view, Int2 size);

/* False when there is no room, and the thing must light its own pixels. */
bool light_sheet_add(LightSheet *sheet, const FlatThing *thing, SheetMapping *mapping);

/* Lights every part, and binds the sheet. The shaders' view and air must be set. It changes the framebuffer
 * and the viewport. */
void light_sheet_draw(LightSheet *sheet, Shaders *shaders);
/* Compiles every variant that it may use under the shaders' present features. */
void light_sheet_warm_up(LightSheet *sheet, Shaders *shaders, bool has_shadows);
