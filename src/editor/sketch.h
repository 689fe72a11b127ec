/* sketch.h: what a document means: the places of its elements, and its definition. It follows the document,
 * and reads again only the elements that have changed. */
#pragma once
#include "editor/bounds.h"
#include "editor/cells.h"
#include "editor/workshop.h"
#include "maps/source.h"

/* Two corners this close are one. */
#define SAME_PLACE (3.0f * ARRANGEMENT_GRAIN)

typedef struct {
    Node *node;
    const vec2s *corners;
    int count;
    bool is_hole;
} Contour;

/* Any element with a `position` is a spot, and any with a `from` and a `to` in three dimensions a box. */
typedef enum { FIGURE_SECTOR, FIGURE_LINE, FIGURE_BOX, FIGURE_SPOT, FIGURE_KIND_COUNT } FigureKind;

typedef struct {
    Node *node;
    int revision;
    FigureKind kind;
    ARRAY(Contour) contours; /* all but a sector have one, of 2, 4 and 1 corners */
    Bounds bounds;
    Range heights;           /* of a box or a spot */
    const SectorDef *sector; /* each is NULL for other kinds */
    const LineDef *line;
    int actor; /* that a spot spawns, or NONE */
    float yaw;
    ARRAY(Finding) findings;
} Figure;

typedef ARRAY(const Figure *) Figures;

/* What one value of a cell stands for. */
typedef struct {
    uint32_t value;
    int tile;              /* or NONE */
    const GlyphDef *glyph; /* NULL in an image */
} CellKind;

/* Set the first three members, and the rest to zeros. */
typedef struct {
    Workshop *workshop;
    Document *document;
    const char *replaces; /* the name under which the game already has this map, or NULL */

    int revision;
    MapDef def; /* without its sectors, lines and images */
    Figures figures[FIGURE_KIND_COUNT];
    BoundsIndex indexes[FIGURE_KIND_COUNT];
    ARRAY(CellKind) cell_kinds; /* those of an image are in order of value */
    ARRAY(float) storeys;       /* the floor of each above the ground, in order */

    ARRAY(Figure *) by_number;
    int figures_made;
    Arena figure_arena, def_arena;
} Sketch;

/* Call after any change, before using the rest. A figure lasts until the next call. It empties the workshop's
 * diagnostics. */
void sketch_update(Sketch *sketch);
/* Leaves the first three members, so the sketch may be updated again, as after a reload. */
void sketch_free(Sketch *sketch);

/* The whole map, to compile. It needs nothing of the sketch afterwards but its sectors' and lines' own lists.
 */
void sketch_define(Sketch *sketch, MapDef *def, Arena *arena);
/* Ends with the document's root. */
Ancestry sketch_ancestry(const Sketch *sketch, Arena *arena);

/* That of the node, or of its nearest ancestor that has one; or NULL. */
const Figure *sketch_figure_of(const Sketch *sketch, const Node *node);
/* Has no tile when the value is unknown. */
CellKind sketch_cell_kind(const Sketch *sketch, uint32_t value);

static inline const Defs *sketch_defs(const Sketch *sketch)
{
    return sketch->workshop->library.defs;
}

static inline vec2s figure_point(const Figure *figure)
{
    return figure->contours.items->corners[0];
}

static inline Segment contour_edge(const Contour *contour, int index)
{
    return (Segment){contour->corners[index], contour->corners[(index + 1) % contour->count]};
}

static inline int contour_edge_count(const Contour *contour)
{
    return contour->count > 2 ? contour->count : contour->count - 1;
}
