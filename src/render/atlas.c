#include "render/atlas.h"

#include <stb_rect_pack.h>
#include <string.h>

/* A clear border keeps a neighbour from showing at an edge. */
enum { PAGE_SIDE = 1024, BORDER = 1 };

typedef struct AtlasPage {
    GLuint texture;
    Int2 size;
    stbrp_context packer;
    stbrp_node nodes[PAGE_SIDE];
} AtlasPage;

static AtlasPage *find_room(Atlas *atlas, stbrp_rect *place)
{
    array_each (AtlasPage *, page, &atlas->pages)
        if (stbrp_pack_rects(&(*page)->packer, place, 1)) return *page;

    /* An image too large for a page gets one of its own size, which it fills. */
    AtlasPage *page = memory_new(1, sizeof *page);
    bool is_large = place->w > PAGE_SIDE || place->h > PAGE_SIDE;
    page->size = is_large ? (Int2){place->w, place->h} : (Int2){PAGE_SIDE, PAGE_SIDE};
    page->texture = gl_texture_create(&(Image){page->size.x, page->size.y, NULL}, false);
    stbrp_init_target(&page->packer, PAGE_SIDE, is_large ? 0 : PAGE_SIDE, page->nodes, PAGE_SIDE);
    if (!stbrp_pack_rects(&page->packer, place, 1)) place->x = place->y = 0;
    array_push(&atlas->pages, page);
    return page;
}

AtlasRegion atlas_add(Atlas *atlas, const Image *image, PixelRect part)
{
    Image framed = image_new(part.width + 2 * BORDER, part.height + 2 * BORDER);
    for (int y = 0; y < part.height; y++)
        memcpy(image_pixel(&framed, BORDER, BORDER + y), image_pixel(image, part.x, part.y + y),
               (size_t)part.width * sizeof(Color));

    stbrp_rect place = {.w = framed.width, .h = framed.height};
    AtlasPage *page = find_room(atlas, &place);
    glBindTexture(GL_TEXTURE_2D, page->texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, place.x, place.y, framed.width, framed.height, GL_RGBA,
                    GL_UNSIGNED_BYTE, framed.pixels);
    image_free(&framed);

    float x = (float)(place.x + BORDER), y = (float)(place.y + BORDER), width = (float)page->size.x,
          height = (float)page->size.y;
    return (AtlasRegion){
        page->texture,
        {x / width, y / height, (x + (float)part.width) / width, (y + (float)part.height) / height}};
}

void atlas_free(Atlas *atlas)
{
    array_each (AtlasPage *, page, &atlas->pages) {
        glDeleteTextures(1, &(*page)->texture);
        free(*page);
    }
    array_free(&atlas->pages);
}
