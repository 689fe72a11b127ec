#include "app/panes.h"

/* From this shape on, halves that stand side by side are nearer to a usual screen's than stacked ones. */
static const float ULTRAWIDE = 2.0f;
static const float HALF_HEIGHT_MAGNIFICATION = 1.4f;
enum { ROWS_PER_GAP_PIXEL = 360 };

static float aspect_of(Int2 size)
{
    return (float)size.x / (float)size.y;
}

PaneGrid pane_grid(Int2 whole, int players, SplitLayout layout)
{
    bool is_abreast = layout == SPLIT_AUTO ? aspect_of(whole) >= ULTRAWIDE : layout == SPLIT_ABREAST;
    int columns = players > 2 || is_abreast ? 2 : 1, rows = players > 2 || !is_abreast ? 2 : 1,
        gap = int_max(whole.y / ROWS_PER_GAP_PIXEL, 1);
    Int2 size = {(whole.x - gap * (columns - 1)) / columns, (whole.y - gap * (rows - 1)) / rows};
    return (PaneGrid){whole, {int_max(size.x, 1), int_max(size.y, 1)}, columns, rows};
}

Int2 pane_corner(PaneGrid grid, int pane)
{
    return (Int2){pane % grid.columns * (grid.whole.x - grid.size.x),
                  pane / grid.columns * (grid.whole.y - grid.size.y)};
}

Camera pane_camera(PaneGrid grid, Camera camera)
{
    float rise = tanf(glm_rad(camera.field_of_view) / 2.0f) * sqrtf((float)grid.columns / (float)grid.rows);
    camera.field_of_view = 2.0f * glm_deg(atanf(rise));
    return camera;
}

float pane_magnification(PaneGrid grid)
{
    return grid.rows > 1 ? HALF_HEIGHT_MAGNIFICATION : 1.0f;
}

void panes_begin(Panes *panes, PaneGrid grid)
{
    GLint bound;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &bound);
    panes->grid = grid;
    panes->frame = (GLuint)bound;
    if (panes->capture.size.x != grid.size.x || panes->capture.size.y != grid.size.y) {
        capture_free(&panes->capture);
        panes->capture = capture_create(grid.size);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, panes->capture.framebuffer);
}

void panes_place(const Panes *panes, int pane)
{
    /* OpenGL counts rows from the bottom. */
    Int2 size = panes->grid.size, corner = pane_corner(panes->grid, pane);
    int bottom = panes->grid.whole.y - corner.y - size.y;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, panes->capture.framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, panes->frame);
    glBlitFramebuffer(0, 0, size.x, size.y, corner.x, bottom, corner.x + size.x, bottom + size.y,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, panes->capture.framebuffer);
}

void panes_end(const Panes *panes)
{
    glBindFramebuffer(GL_FRAMEBUFFER, panes->frame);
    glViewport(0, 0, panes->grid.whole.x, panes->grid.whole.y);
}

void panes_free(Panes *panes)
{
    if (panes->capture.framebuffer) capture_free(&panes->capture);
}
