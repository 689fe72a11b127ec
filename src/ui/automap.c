#include "ui/automap.h"

#include "game/company.h"
#include "ui/strokes.h"

static const float USUAL_UNITS_PER_TILE = 20.0f, MINIMAP_TILES = 22.0f, LEAST_ZOOM = -5.0f, MOST_ZOOM = 3.0f;
static const float DASH = 5.0f, SHORTEST_LEDGE = 1.5f;

enum { MOST_LABELS = 48 };

/* Each kind differs in width or in its label as well as in colour. */
static const struct {
    const char *name;
    Color color;
    float width;
} INKS[LANDMARK_KIND_COUNT] = {
    [LANDMARK_LEDGE] = {"Ledge", {150, 128, 96, 255}, 1.0f},
    [LANDMARK_WALL] = {"Wall", {232, 222, 196, 255}, 2.4f},
    [LANDMARK_BREAKABLE] = {"Breakable", {226, 128, 64, 255}, 3.0f},
    [LANDMARK_DOOR] = {"Door", {232, 182, 88, 255}, 4.5f},
    [LANDMARK_TELEPORT] = {"Teleport", {176, 140, 255, 255}, 3.0f},
    [LANDMARK_LOCK] = {"Locked", {255, 255, 255, 255}, 6.0f},
    [LANDMARK_EXIT] = {"Exit", {110, 230, 130, 255}, 6.0f},
};

/* How a piece of the level lies on a piece of the page. */
typedef struct {
    const Hud *hud;
    Rect frame;
    vec2s centre; /* in tiles */
    vec2s turn;
    float units_per_tile, weight, opacity;
    bool has_words;
} MapSheet;

void automap_toggle(Automap *automap, AutomapMode mode)
{
    automap->mode = automap->mode == mode ? AUTOMAP_OFF : mode;
    automap->pan = v2(0, 0);
}

void automap_zoom(Automap *automap, float doublings)
{
    automap->zoom = glm_clamp(automap->zoom + doublings, LEAST_ZOOM, MOST_ZOOM);
}

static float units_per_tile(const Automap *automap)
{
    return USUAL_UNITS_PER_TILE * exp2f(automap->zoom);
}

void automap_pan(Automap *automap, vec2s shift, const Level *level, vec2s player)
{
    const LevelGrid *grid = &level->grid;
    vec2s to =
        v2_along(glms_vec2_add(player, automap->pan), v2(shift.x, -shift.y), 1.0f / units_per_tile(automap));
    automap->pan =
        v2(glm_clamp(to.x, (float)grid->origin.x, (float)(grid->origin.x + grid->size.x)) - player.x,
           glm_clamp(to.y, (float)grid->origin.y, (float)(grid->origin.y + grid->size.y)) - player.y);
}

void automap_free(Automap *automap)
{
    array_free(&automap->landmarks);
}

static vec2s place_of(const MapSheet *sheet, vec2s point)
{
    vec2s offset =
        glms_vec2_scale(trig_rotate(glms_vec2_sub(point, sheet->centre), sheet->turn), sheet->units_per_tile);
    return glms_vec2_add(rect_centre(sheet->frame), v2(offset.x, -offset.y));
}

static bool holds(Rect frame, vec2s point, float margin)
{
    return point.x >= frame.left + margin && point.x <= frame.right - margin &&
           point.y >= frame.top + margin && point.y <= frame.bottom - margin;
}

/* Narrows `kept`, a share of a line, to where one of its coordinates is between two edges. */
static void clip_axis(Range *kept, float from, float to, float low, float high)
{
    if (from == to) {
        if (from < low || from > high) kept->high = -1.0f;
        return;
    }
    float first = (low - from) / (to - from), second = (high - from) / (to - from);
    *kept = (Range){glm_max(kept->low, glm_min(first, second)), glm_min(kept->high, glm_max(first, second))};
}

static void draw_clipped(Page page, Rect frame, Segment line, float width, Color color, bool is_dashed)
{
    Range kept = {0.0f, 1.0f};
    clip_axis(&kept, line.start.x, line.end.x, frame.left, frame.right);
    clip_axis(&kept, line.start.y, line.end.y, frame.top, frame.bottom);
    float dash = is_dashed ? DASH / glm_max(glms_vec2_distance(line.start, line.end), DASH) : 1.0f;
    float stride = is_dashed ? 2.0f * dash + dash * width / DASH : 1.0f;
    for (int i = int_floor(kept.low / stride); (float)i * stride < kept.high; i++) {
        float from = glm_max((float)i * stride, kept.low), to = glm_min((float)i * stride + dash, kept.high);
        if (from < to)
            stroke_line(page, glms_vec2_lerp(line.start, line.end, from),
                        glms_vec2_lerp(line.start, line.end, to), width, color);
    }
}

/* Storeys below are faint, and those above are dashed too. */
static void draw_stroke(const MapSheet *sheet, Segment on_page, const Landmark *landmark)
{
    const Defs *defs = sheet->hud->scene->sim->defs;
    bool is_level = landmark->elevation == ELEVATION_LEVEL && !landmark->is_unseen;
    Color color =
        landmark->kind == LANDMARK_LOCK ? defs->items.items[landmark->key].color : INKS[landmark->kind].color;
    if (!is_level && landmark->kind <= LANDMARK_WALL) color = (Color){104, 128, 168, 255};
    if (landmark->is_unseen && landmark->kind <= LANDMARK_DOOR) color = (Color){140, 140, 140, 255};
    draw_clipped(sheet->hud->page, sheet->frame, on_page,
                 INKS[landmark->kind].width * sheet->weight * (is_level ? 1.0f : 0.6f),
                 ink_faded(color, sheet->opacity * (is_level ? 1.0f : 0.7f)),
                 landmark->elevation == ELEVATION_ABOVE || landmark->kind == LANDMARK_BREAKABLE);
}

/* From afar, small ledges only clutter the walls. */
static bool is_worth_drawing(const MapSheet *sheet, const Landmark *landmark)
{
    return landmark->kind != LANDMARK_LEDGE ||
           glms_vec2_distance(landmark->segment.start, landmark->segment.end) * sheet->units_per_tile >=
               SHORTEST_LEDGE;
}

static void draw_lines(const MapSheet *sheet, const Landmarks *landmarks)
{
    for (Elevation elevation = 0; elevation < ELEVATION_COUNT; elevation++)
        for (LandmarkKind kind = 0; kind < LANDMARK_KIND_COUNT; kind++)
            array_each (const Landmark, landmark, landmarks)
                if (landmark->elevation == elevation && landmark->kind == kind &&
                    is_worth_drawing(sheet, landmark))
                    draw_stroke(sheet,
                                (Segment){place_of(sheet, landmark->segment.start),
                                          place_of(sheet, landmark->segment.end)},
                                landmark);
}

/* The lines of one door or one exit, which share a label. */
typedef struct {
    const Landmark *first;
    vec2s sum;
    int count;
} Label;

static int gather_labels(const MapSheet *sheet, const Landmarks *landmarks, Label labels[MOST_LABELS])
{
    float reach = glm_max(2.5f * sheet->units_per_tile, 40.0f);
    int count = 0;
    array_each (const Landmark, landmark, landmarks) {
        if (landmark->kind < LANDMARK_TELEPORT) continue;
        vec2s place = place_of(sheet, glms_vec2_lerp(landmark->segment.start, landmark->segment.end, 0.5f));
        Label *label = labels;
        while (label < labels + count &&
               !(label->first->kind == landmark->kind && label->first->key == landmark->key &&
                 glms_vec2_distance(glms_vec2_divs(label->sum, (float)label->count), place) < reach))
            label++;
        if (label == labels + MOST_LABELS || !holds(sheet->frame, place, 12.0f)) continue;
        if (label == labels + count) labels[count++] = (Label){landmark};
        label->sum = glms_vec2_add(label->sum, place);
        label->count++;
    }
    return count;
}

static void draw_label(const MapSheet *sheet, const Label *label)
{
    const Hud *hud = sheet->hud;
    const Landmark *landmark = label->first;
    vec2s place = glms_vec2_divs(label->sum, (float)label->count);
    float size = sheet->has_words ? 16.0f * hud_text_scale(hud) : 12.0f;
    TextStyle style = {FONT_PLAIN, size, INKS[landmark->kind].color, 0.5f};
    if (landmark->kind == LANDMARK_LOCK) {
        const ItemDef *key = &hud->scene->sim->defs->items.items[landmark->key];
        hud_draw_badge(hud->page, key, place, size * 1.7f);
        style.color = key->color;
        if (sheet->has_words)
            page_label(hud->page, v2(place.x, place.y + size * 1.7f), style, item_title(key));
    } else if (landmark->kind == LANDMARK_TELEPORT) {
        stroke_ring(hud->page, place, size * 0.4f, 1.5f, style.color);
    } else {
        page_label(hud->page, v2(place.x, place.y - size * 1.2f), style, INKS[landmark->kind].name);
    }
}

static void draw_player(const MapSheet *sheet, vec3s position, float yaw, Color color, int number)
{
    Page page = sheet->hud->page;
    vec2s place = place_of(sheet, v3_xy(position));
    float degrees = 90.0f - yaw - trig_yaw_of(sheet->turn), length = sheet->has_words ? 20.0f : 13.0f;
    if (!holds(sheet->frame, place, 0.0f)) return;
    stroke_arrow(page, glms_vec2_adds(place, 1.5f), length, degrees, (Color){0, 0, 0, 200});
    stroke_arrow(page, place, length, degrees, color);
    if (number > 0 && sheet->has_words)
        page_text(page, v2(place.x + length, place.y),
                  (TextStyle){FONT_PLAIN, 16.0f * hud_text_scale(sheet->hud), color, 0.5f}, "%d", number);
}

/* The viewer, over any companions. Rivals are not shown. */
static void draw_players(const MapSheet *sheet)
{
    const Scene *scene = sheet->hud->scene;
    const World *world = &scene->sim->world;
    bool has_company = company_is_present(scene->sim);
    for (int i = 0; has_company && i < world->players.count; i++) {
        const Actor *actor = world_actor(world, world->players.items[i].actor);
        if (actor && actor != scene->viewer)
            draw_player(sheet, scene_position(scene, actor), actor_yaw(actor), (Color){110, 190, 255, 255},
                        i + 1);
    }
    draw_player(sheet, scene->camera.position, scene->camera.yaw, (Color){255, 96, 72, 255},
                has_company ? scene->viewer->player : 0);
}

static void draw_sheet(Automap *automap, const MapSheet *sheet)
{
    const Scene *scene = sheet->hud->scene;
    float reach = glms_vec2_norm(v2(rect_width(sheet->frame), rect_height(sheet->frame))) / 2.0f /
                  sheet->units_per_tile;
    landmarks_gather(&automap->landmarks, automap->explored, scene->sim, scene->viewer,
                     (Bounds){glms_vec2_subs(sheet->centre, reach), glms_vec2_adds(sheet->centre, reach)});
    draw_lines(sheet, &automap->landmarks);
    Label labels[MOST_LABELS];
    for (int i = gather_labels(sheet, &automap->landmarks, labels) - 1; i >= 0; i--)
        draw_label(sheet, &labels[i]);
    draw_players(sheet);
}

static MapSheet sheet_round_viewer(const Hud *hud, Rect frame, bool may_turn)
{
    const Camera *camera = &hud->scene->camera;
    return (MapSheet){hud,
                      frame,
                      v3_xy(camera->position),
                      trig_heading(may_turn && hud->settings->hud.turns_map ? 90.0f - camera->yaw : 0.0f),
                      .weight = 1.0f,
                      .opacity = 1.0f};
}

static void draw_legend_row(const MapSheet *sheet, vec2s *pen, Landmark sample, const char *name)
{
    TextStyle style = {FONT_PLAIN, 14.0f * hud_text_scale(sheet->hud), INK_FADED, 0};
    draw_stroke(sheet, (Segment){*pen, v2(pen->x + 28.0f, pen->y)}, &sample);
    page_text(sheet->hud->page, v2(pen->x + 40.0f, pen->y), style, "%s", name);
    pen->y += style.height * 1.5f;
}

/* Of only what is on the sheet. Locks and exits have their own labels. */
static void draw_legend(const MapSheet *sheet, const Landmarks *landmarks, vec2s pen)
{
    bool has_kind[LANDMARK_KIND_COUNT] = {0}, has_elevation[ELEVATION_COUNT] = {0};
    array_each (const Landmark, landmark, landmarks)
        has_kind[landmark->kind] = has_elevation[landmark->elevation] = true;
    for (LandmarkKind kind = 0; kind <= LANDMARK_TELEPORT; kind++)
        if (has_kind[kind])
            draw_legend_row(sheet, &pen, (Landmark){.kind = kind, .elevation = ELEVATION_LEVEL},
                            INKS[kind].name);
    if (has_elevation[ELEVATION_ABOVE])
        draw_legend_row(sheet, &pen, (Landmark){.kind = LANDMARK_WALL, .elevation = ELEVATION_ABOVE},
                        "Above");
    if (has_elevation[ELEVATION_BELOW])
        draw_legend_row(sheet, &pen, (Landmark){.kind = LANDMARK_WALL, .elevation = ELEVATION_BELOW},
                        "Below");
}

static void draw_margins(const MapSheet *sheet, const Landmarks *landmarks)
{
    const Hud *hud = sheet->hud;
    const MapDef *map = hud->scene->sim->map->def;
    const BindingName *keys = hud->keys;
    float scale = hud_text_scale(hud);
    TextStyle title = {FONT_TITLE, 34.0f * glm_min(scale, 1.3f), INK_GOLD, 0},
              hint = {FONT_PLAIN, 14.0f * scale, INK_FADED, 0};
    page_text(hud->page, v2(HUD_MARGIN, 84), title, "%s", map_title(map));
    vec2s pen = v2(HUD_MARGIN, 84 + title.height);
    if (*keys[CONTROL_PREVIOUS_WEAPON].text)
        page_text(hud->page, pen, hint, "Zoom: %s, %s", keys[CONTROL_PREVIOUS_WEAPON].text,
                  keys[CONTROL_NEXT_WEAPON].text);
    pen.y += hint.height * 1.5f;
    if (*keys[CONTROL_ALT_FIRE].text)
        page_text(hud->page, pen, hint, "Pan: hold %s", keys[CONTROL_ALT_FIRE].text);
    draw_legend(sheet, landmarks, v2(30, pen.y + hint.height * 2.2f));
}

void automap_draw(Automap *automap, const Hud *hud, float bottom)
{
    bool is_full = automap->mode == AUTOMAP_FULL;
    if (automap->mode == AUTOMAP_OFF) return;
    MapSheet sheet =
        sheet_round_viewer(hud, (Rect){0, 0, hud->page.width, is_full ? bottom : PAGE_HEIGHT}, !is_full);
    sheet.centre = glms_vec2_add(sheet.centre, automap->pan);
    sheet.units_per_tile = units_per_tile(automap);
    sheet.weight = glm_clamp(sheet.units_per_tile / USUAL_UNITS_PER_TILE, 0.5f, 1.0f);
    sheet.opacity = is_full ? 1.0f : 0.7f;
    sheet.has_words = true;
    if (is_full) page_fill(hud->page, (Rect){0, 0, hud->page.width, PAGE_HEIGHT}, (Color){12, 9, 14, 245});
    draw_sheet(automap, &sheet);
    if (is_full) draw_margins(&sheet, &automap->landmarks);
}

void automap_draw_small(Automap *automap, const Hud *hud, Rect frame)
{
    MapSheet sheet = sheet_round_viewer(hud, frame, true);
    sheet.units_per_tile = rect_width(frame) / MINIMAP_TILES;
    sheet.weight = 0.65f;
    page_fill(hud->page, rect_inset(frame, -2, -2), (Color){12, 9, 14, 190});
    draw_sheet(automap, &sheet);
}

void automap_draw_company(Automap *automap, const Hud *hud, Rect frame)
{
    const World *world = &hud->scene->sim->world;
    MapSheet sheet = sheet_round_viewer(hud, frame, false);
    vec2s low = sheet.centre, high = sheet.centre;
    array_each (const Player, player, &world->players) {
        const Actor *actor = world_actor(world, player->actor);
        if (!actor) continue;
        low = glms_vec2_minv(low, v3_xy(scene_position(hud->scene, actor)));
        high = glms_vec2_maxv(high, v3_xy(scene_position(hud->scene, actor)));
    }
    sheet.centre = glms_vec2_lerp(low, high, 0.5f);
    sheet.units_per_tile = glm_min(rect_width(frame) / (high.x - low.x + MINIMAP_TILES),
                                   rect_height(frame) / (high.y - low.y + MINIMAP_TILES));
    sheet.has_words = true;
    draw_sheet(automap, &sheet);
}
