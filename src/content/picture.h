/* picture.h: numbers for the images and sheet cells that a game shows, so that none is loaded to name it. */
#pragma once
#include "content/packed_sheet.h"

typedef struct {
    const char *path;
    Int2 cell, cell_count;     /* a count of 0,0 means a whole image that is not a sheet */
    const PackedFrame *packed; /* in place of a cell; it must outlive the set */
} Picture;

/* All zeros is an empty set. */
typedef struct {
    ARRAY(Picture) list;
    NameTable by_key;
    Arena arena;
} Pictures;

/* The picture's index; the same picture always gets the same one. */
int pictures_add(Pictures *pictures, Picture picture);
void pictures_free(Pictures *pictures);
