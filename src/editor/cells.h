/* cells.h: the cells of a tile map: where they come from, and the changes to them that know nothing of tiles.
 */
#pragma once
#include "editor/document.h"
#include "level/grid.h"

static inline bool cells_contain(const Cells *cells, Int2 cell)
{
    return cell.x >= 0 && cell.y >= 0 && cell.x < cells->size.x && cell.y < cells->size.y;
}

static inline uint32_t *cells_at(const Cells *cells, Int2 cell, int layer)
{
    return &cells->values[(layer * cells->size.y + cell.y) * cells->size.x + cell.x];
}

uint32_t cell_of_color(Color color);
/* 0 unless the text is one character. */
uint32_t cell_of_symbol(const char *symbol);
/* `symbol` has room for five bytes. */
void cell_symbol(uint32_t cell, char *symbol);

/* Each gives the document its first cells. The rows are those of its <Rows>; a short one is made up with its
 * last glyph. The images must be of one size. False when there are none, or they are past the limits. */
bool cells_read_rows(Document *document);
bool cells_read_images(Document *document, const Image *images, int count);

/* Brings the text of <Rows> up to date, and keeps the comments and indents in it. Call before using the tree.
 */
void cells_write_rows(Document *document);
/* Its pixels are in `arena`. */
Image cells_image(const Cells *cells, int layer, Arena *arena);

/* Each leaves out what is off the map. */
void cells_paint(Document *document, int layer, TileRect area, uint32_t value);
/* All the like cells that the seed is joined to by their sides. */
void cells_fill(Document *document, int layer, Int2 seed, uint32_t value);
/* Makes the map that area, in its present cells. New cells repeat the nearest. False past the limits. */
bool cells_crop(Document *document, TileRect area);
