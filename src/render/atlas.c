#include "render/atlas.h"

#include "render/ladder.h"
#include "render/material.h"

#include <stb_rect_pack.h>

/* Each image has a clear border, in a box whose sides halve evenly down to the last mipmap; so no texel at
 * any level holds anything of a neighbour. shaders/material.glsl has the same number of levels. */
enum { PAGE_SIDE = 1024, BORDER = 1, LEVEL_COUNT = 4, BOX_STEP = 1 << (LEVEL_COUNT - 1) };

typedef struct AtlasPage {
    GLuint texture, detail;
    Int2 size;
    stbrp_context packer;
    stbrp_node nodes[PAGE_SIDE];
} AtlasPage;

static GLuint create_layer(const Atlas *atlas, Int2 size)
{
    return atlas->has_mipmaps ? ladder_create_blank(size)
                              : gl_texture_create(&(Image){size.x, size.y}, GL_NEAREST);
}

static AtlasPage *find_room(Atlas *atlas, stbrp_rect *place)
{
    array_each (AtlasPage *, page, &atlas->pages)
        if (stbrp_pack_rects(&(*page)->packer, place, 1)) return *page;

    /* An image too large for a page gets one of its own size, which it fills. */
    AtlasPage *page = memory_new(1, sizeof *page);
    bool is_large = place->w > PAGE_SIDE || place->h > PAGE_SIDE;
    page->size = is_large ? (Int2){place->w, place->h} : (Int2){PAGE_SIDE, PAGE_SIDE};
    page->texture = create_layer(atlas, page->size);
    stbrp_init_target(&page->packer, PAGE_SIDE, is_large ? 0 : PAGE_SIDE, page->nodes, PAGE_SIDE);
    if (!stbrp_pack_rects(&page->packer, place, 1)) place->x = place->y = 0;
    array_push(&atlas->pages, page);
    return page;
}

static void paste(const Atlas *atlas, const AtlasPage *page, stbrp_rect place, const Image *image,
                  PixelRect part, bool is_detail)
{
    Image boxed = image_new(place.w, place.h);
    for (int i = 0; is_detail && i < place.w * place.h; i++) boxed.pixels[i] = (Color){128, 128, 204, 0};
    image_paste(&boxed, (Int2){BORDER, BORDER}, image, part);
    glBindTexture(GL_TEXTURE_2D, is_detail ? page->detail : page->texture);
    if (atlas->has_mipmaps)
        ladder_paste(page->size.x, &boxed, (Int2){place.x, place.y}, LEVEL_COUNT,
                     is_detail ? material_halve_detail : material_halve);
    else
        gl_texture_paste(&boxed, (Int2){place.x, place.y});
    image_free(&boxed);
}

AtlasRegion atlas_add(Atlas *atlas, const Image *image, const Image *detail, PixelRect part)
{
    int step = atlas->has_mipmaps ? BOX_STEP : 1;
    stbrp_rect place = {.w = (part.width + 2 * BORDER + step - 1) / step * step,
                        .h = (part.height + 2 * BORDER + step - 1) / step * step};
    AtlasPage *page = find_room(atlas, &place);
    paste(atlas, page, place, image, part, false);
    bool has_detail = detail && detail->pixels;
    if (has_detail && !page->detail) page->detail = create_layer(atlas, page->size);
    if (has_detail) paste(atlas, page, place, detail, part, true);

    float x = (float)(place.x + BORDER), y = (float)(place.y + BORDER), width = (float)page->size.x,
          height = (float)page->size.y;
    return (AtlasRegion){
        page->texture,
        {x / width, y / height, (x + (float)part.width) / width, (y + (float)part.height) / height},
        has_detail ? page->detail : 0};
}

void atlas_free(Atlas *atlas)
{
    array_each (AtlasPage *, page, &atlas->pages) {
        glDeleteTextures(2, (GLuint[]){(*page)->texture, (*page)->detail});
        free(*page);
    }
    array_free(&atlas->pages);
}
