/* batch.h: puts things to draw in an order that changes state seldom, and is otherwise nearest first. What is
 * translucent comes last, and furthest first. */
#pragma once
#include "render/faces.h"
#include "render/light_sheet.h"
#include "render/occlusion.h"
#include "render/probes.h"
#include "render/shaders.h"

/* What gathering any kind of thing needs to know. */
typedef struct {
    const Scene *scene;
    const View *view;
    const Sight *sight;   /* NULL hides nothing */
    const Lights *lights; /* NULL when only shadows are wanted */
    const Probes *probes; /* may be NULL */
    bool is_deferred;     /* only what is translucent needs lights of its own */
    const Faces *faces;   /* that translucent actors sort among; may be NULL */
    LightSheet *sheet;    /* only on the low tier */
    Occlusion *occlusion; /* may be NULL; gathering the faces and the sprites fills it */
} Gathering;

static inline bool gathering_is_for_shadows(const Gathering *gathering)
{
    return !gathering->lights;
}

typedef struct {
    unsigned features;
    GLuint texture, detail, probe;
    const void *mesh;
    bool is_translucent, hides_backs;
    bool goes_first; /* it stands in front of much else, whose pixels are then spared */
    float distance;
    int index; /* the caller's */
} BatchItem;

typedef ARRAY(BatchItem) BatchItems;

/* Gives the item the features that its light and its textures call for, and returns its lights. */
LightChoice batch_light(BatchItem *item, const Gathering *gathering, const LitPatch *patch, bool reflects);

/* After batch_light: whether the item is worth lighting by the sheet, or at its vertices. */
bool batch_may_light_coarsely(const BatchItem *item, const Gathering *gathering);
void batch_use_vertices(BatchItem *item);
/* Moves the item's light to the sheet, where there is room. */
void batch_use_sheet(BatchItem *item, const Gathering *gathering, const FlatThing *thing,
                     SheetMapping *mapping);

void batch_sort(BatchItems *items);
/* Where the translucent items begin. */
int batch_opaque_count(const BatchItems *items);

/* Sets the program and textures for the item at `first`, and returns where the items that share them end, but
 * no later than `limit`. */
int batch_bind(const BatchItems *items, int first, int limit, Shaders *shaders, Shader shader);
