#include "ui/captions.h"

#include "ui/strokes.h"

#include <ctype.h>

enum { SHOWN_TICKS = 3 * TICK_RATE, FRESH_TICKS = TICK_RATE / 2 };

/* A sound further up or down than this is said to be so. */
static const float STOREY_HEIGHT = 1.2f;

static void drop(Captions *captions, int place)
{
    for (captions->count--; place < captions->count; place++)
        captions->items[place] = captions->items[place + 1];
}

void captions_expire(Captions *captions, int tick)
{
    for (int i = captions->count - 1; i >= 0; i--)
        if (tick - captions->items[i].tick >= SHOWN_TICKS) drop(captions, i);
}

/* "ShotgunGuy" reads as "Shotgun Guy". */
static void append_name(Bytes *text, const char *name)
{
    for (const char *letter = name; *letter; letter++) {
        if (letter > name && isupper((unsigned char)*letter) && islower((unsigned char)letter[-1]))
            array_push(text, ' ');
        array_push(text, (unsigned char)*letter);
    }
}

/* A game with no words for a sound still says who made it, and at what. */
static void word(Caption *caption, const Sim *sim, const Event *event, const SoundDef *sound)
{
    const Actor *source = world_actor(&sim->world, event->source);
    const char *words = caption_defs_find(&sim->defs->config.captions, sound), *rest = words ? words : "{}: ";
    Bytes text = {0};
    for (const char *gap; (gap = strstr(rest, "{}")); rest = gap + 2) {
        bytes_append(&text, rest, (size_t)(gap - rest));
        append_name(&text, source ? actor_def(sim->defs, source)->header.name : "Something");
    }
    bytes_printf(&text, "%s%s", rest, words ? "" : sound->cue_name);
    snprintf(caption->text, sizeof caption->text, "%s", (const char *)text.items);
    array_free(&text);
}

/* A line that is growing old gives way to anything. */
static float claim_of(const Caption *caption, int tick)
{
    return tick - caption->tick < FRESH_TICKS ? caption->loudness : 0.0f;
}

void captions_add(Captions *captions, const Sim *sim, const Event *event, float loudness)
{
    const SoundDef *sound = NULL;
    array_each (const SoundDef, each, &event->cues->sounds)
        if (each->cue == (int)event->cue && each->file.index != NONE) sound = each;
    if (!sound) return;

    Caption caption = {
        .position = event->position, .tick = sim->world.tick, .loudness = loudness * sound->volume};
    int weakest = 0;
    for (int i = 1; i < captions->count; i++)
        if (claim_of(&captions->items[i], caption.tick) < claim_of(&captions->items[weakest], caption.tick))
            weakest = i;
    bool is_full = captions->count == CAPTION_LIMIT;
    if (is_full && caption.loudness < claim_of(&captions->items[weakest], caption.tick)) return;

    word(&caption, sim, event, sound);
    if (!*caption.text) return;
    array_each (Caption, same, captions) {
        if (strcmp(same->text, caption.text) != 0) continue;
        if (caption.loudness >= claim_of(same, caption.tick)) *same = caption;
        return;
    }
    if (is_full) drop(captions, weakest);
    captions->items[captions->count++] = caption;
}

void captions_draw(const Captions *captions, const Hud *hud, float bottom, float widest)
{
    const Scene *scene = hud->scene;
    float size = 19.0f * hud_text_scale(hud), row = size * 1.55f, highest = PAGE_HEIGHT / 2 + 40.0f + row / 2;
    array_each (const Caption, caption, captions) {
        vec3s offset = glms_vec3_sub(caption->position, hud->actor->position);
        float opacity = 2.0f * (float)(caption->tick + SHOWN_TICKS - scene->sim->world.tick) * TICK_SECONDS;
        TextStyle style = {FONT_PLAIN, size, ink_faded(INK_BONE, opacity), 0};
        char text[sizeof caption->text + 8];
        snprintf(text, sizeof text, "%.*s%s", (int)sizeof caption->text, caption->text,
                 offset.z > STOREY_HEIGHT    ? ", above"
                 : offset.z < -STOREY_HEIGHT ? ", below"
                                             : "");

        float full_width = page_text_width(hud->page, style, text) + 2.2f * size,
              width = glm_min(full_width, widest), left = (hud->page.width - width) / 2.0f;
        style.height *= width / full_width;
        float y = bottom - row * ((float)(captions->items + captions->count - caption) - 0.5f);
        if (y < highest) continue;
        page_fill(hud->page, (Rect){left, y - row / 2 + 1, left + width, y + row / 2 - 1},
                  ink_faded((Color){0, 0, 0, 190}, opacity));
        stroke_arrow(hud->page, v2(left + 0.85f * style.height, y), 0.85f * style.height,
                     scene->camera.yaw - trig_yaw_of(v3_xy(offset)), ink_faded(INK_GOLD, opacity));
        page_text(hud->page, v2(left + 1.7f * style.height, y), style, "%s", text);
    }
}
