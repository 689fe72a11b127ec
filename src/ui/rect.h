/* rect.h: measures and divides the boxes that things are laid out in. */
#pragma once
#include "render/atlas.h"

static inline Rect rect_around(vec2s centre, vec2s size)
{
    return (Rect){centre.x - size.x / 2, centre.y - size.y / 2, centre.x + size.x / 2, centre.y + size.y / 2};
}

static inline float rect_width(Rect box)
{
    return box.right - box.left;
}

static inline float rect_height(Rect box)
{
    return box.bottom - box.top;
}

static inline vec2s rect_centre(Rect box)
{
    return v2((box.left + box.right) / 2, (box.top + box.bottom) / 2);
}

static inline Rect rect_inset(Rect box, float across, float down)
{
    return (Rect){box.left + across, box.top + down, box.right - across, box.bottom - down};
}

/* Each takes a strip off one side of the box, and returns it. */
static inline Rect rect_cut_top(Rect *box, float height)
{
    box->top += height;
    return (Rect){box->left, box->top - height, box->right, box->top};
}

static inline Rect rect_cut_bottom(Rect *box, float height)
{
    box->bottom -= height;
    return (Rect){box->left, box->bottom, box->right, box->bottom + height};
}

static inline Rect rect_cut_left(Rect *box, float width)
{
    box->left += width;
    return (Rect){box->left - width, box->top, box->left, box->bottom};
}

static inline Rect rect_cut_right(Rect *box, float width)
{
    box->right -= width;
    return (Rect){box->right, box->top, box->right + width, box->bottom};
}
