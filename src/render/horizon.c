#include "render/horizon.h"

#include "collide/shapes.h"

#include <string.h>

enum { WORD_COUNT = HORIZON_DIRECTIONS / 64 };

/* Directions from `first` up to `end`, which may count on past a full turn. */
typedef struct {
    int first, end;
} Arc;

/* Grows with the angle, as the way round a diamond does, and needs no trigonometry. */
static int direction_of(vec2s offset)
{
    float quarters = offset.y / (fabsf(offset.x) + fabsf(offset.y) + 1e-20f);
    quarters = offset.x < 0.0f ? 3.0f - quarters : 1.0f + quarters;
    return (int)(quarters * (HORIZON_DIRECTIONS / 4.0f));
}

static Arc arc_between(vec2s right, vec2s left)
{
    int first = direction_of(right), length = (direction_of(left) - first) & (HORIZON_DIRECTIONS - 1);
    /* No arc is wider than half a turn, but rounding can put the ends of a sliver in the wrong order. */
    if (length > HORIZON_DIRECTIONS * 3 / 4) length = 0;
    return (Arc){HORIZON_DIRECTIONS + first, HORIZON_DIRECTIONS + first + length};
}

static Arc arc_of_points(const Horizon *horizon, vec2s right, vec2s left)
{
    return arc_between(glms_vec2_sub(right, horizon->eye), glms_vec2_sub(left, horizon->eye));
}

static uint64_t bits_in_word(Arc arc, int word)
{
    int first = int_max(arc.first - word * 64, 0), end = int_min(arc.end - word * 64, 64);
    return first < end ? ~(uint64_t)0 >> (64 - (end - first)) << first : 0;
}

static void close_arc(Horizon *horizon, Arc arc)
{
    for (int word = arc.first / 64; word * 64 < arc.end; word++)
        horizon->closed[word % WORD_COUNT] |= bits_in_word(arc, word);
}

void horizon_open(Horizon *horizon, const View *view)
{
    horizon->eye = v3_xy(view->eye);
    memset(horizon->closed, 0, sizeof horizon->closed);

    /* The picture is widest, from above, at whichever of its top and bottom edges is nearer to vertical. */
    vec2s ahead = glms_vec2_normalize(v3_xy(view->forward)), left = v2_left(ahead);
    float level = glms_vec2_norm(v3_xy(view->forward)), roll = fabsf(view->left.z) / glm_max(level, 1e-6f);
    float width = view->slope.x + roll * view->slope.y, height = view->slope.y + roll * view->slope.x;
    float reach = level - fabsf(view->forward.z) * height;
    if (view->kind != VIEW_AHEAD || reach <= 0.01f) return;
    vec2s centre = glms_vec2_scale(ahead, reach);
    Arc seen = arc_between(v2_along(centre, left, -width), v2_along(centre, left, width));
    close_arc(horizon, (Arc){seen.end + 2, seen.first + HORIZON_DIRECTIONS - 1});
}

void horizon_close(Horizon *horizon, vec2s right, vec2s left)
{
    close_arc(horizon, arc_of_points(horizon, right, left));
}

bool horizon_shows_arc(const Horizon *horizon, vec2s right, vec2s left)
{
    Arc arc = arc_of_points(horizon, right, left);
    arc = (Arc){arc.first - 1, arc.end + 1};
    for (int word = arc.first / 64; word * 64 < arc.end; word++)
        if (~horizon->closed[word % WORD_COUNT] & bits_in_word(arc, word)) return true;
    return false;
}

bool horizon_shows_outline(const Horizon *horizon, const vec2s *corners, int count)
{
    vec2s right = corners[0], left = corners[0];
    bool surrounds_eye = true;
    for (int i = 0, before = count - 1; i < count; before = i++) {
        surrounds_eye &= segment_side((Segment){corners[before], corners[i]}, horizon->eye) > -0.01f;
        if (segment_side((Segment){horizon->eye, right}, corners[i]) < 0.0f) right = corners[i];
        if (segment_side((Segment){horizon->eye, left}, corners[i]) > 0.0f) left = corners[i];
    }
    return surrounds_eye || horizon_shows_arc(horizon, right, left);
}
