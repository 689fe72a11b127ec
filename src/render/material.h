/* material.h: a picture with its companions and its TextureDefinition, in the form that the shaders read. */
#pragma once
#include "defs/defs.h"

/* As shaders/material.glsl has it: roughness, metalness, a quarter of the highlight, and Blinn-Phong or not.
 */
typedef Color Finish;

typedef struct {
    Image picture; /* below half, alpha is a hole; from there up it is ever less glow */
    Image detail;  /* the normal's x and y, roughness and metalness; absent where the finish says it all */
    Finish finish;
    bool reflects, is_metal;
} Material;

/* Loads pictures, and keeps the sheets that they come from, whose other cells will be wanted. */
typedef struct {
    Content *content;
    const Defs *defs;
    ARRAY(Image) sheets;
    NameTable sheets_by_path;
    Arena arena;
} Materials;

/* One that cannot be loaded is a chequer. */
Image materials_picture(Materials *materials, const Picture *picture);

/* Without `wants_detail`, only what reflects has any. `bumpiness` makes a normal map out of the brightness of
 * a picture that has none. */
Material materials_load(Materials *materials, const Picture *picture, bool wants_detail, float bumpiness);
void materials_free(Materials *materials);

/* Puts a glow mask, which may be absent or of another size, into the picture's alpha. */
void material_add_glow(Image *picture, const Image *mask, float everywhere);
/* For a picture with such an alpha: holes stay holes, and glow stays glow. */
Image material_halve(const Image *picture);
/* For an image whose four channels are all plain numbers. */
Image material_halve_detail(const Image *detail);
void material_free(Material *material);
