/* wad_images.h: Doom's pictures: patches, flats, wall textures and PNG lumps. */
#pragma once
#include "content/image.h"
#include "content/wad.h"

/* Takes in the palette and the wall textures of the lumps from `first_lump` on. */
void wad_read_image_tables(Wads *wads, int first_lump);
/* A wall texture that is just the lump of its name. */
void wad_add_plain_texture(Wads *wads, const char *name);

/* Both take a path of the content stack. A damaged lump gives an error, and no image. */
bool wad_has_path(const Wads *wads, const char *path);
Image wad_load_image(const Wads *wads, const char *path);

/* In pixels, without painting it; 0 when it is unknown. */
int wad_texture_height(const Wads *wads, const char *name);
