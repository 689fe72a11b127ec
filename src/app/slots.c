#include "app/slots.h"

#include "base/file.h"

#include <errno.h>
#include <inttypes.h>
#include <xxhash.h>

static const char ENDING[] = ".save";
static const char *const PREFIXES[] = {[SLOT_NAMED] = "slot-", [SLOT_QUICK] = "quick", [SLOT_AUTO] = "auto-"};

static Slot read_slot(const char *path, const char *name)
{
    Slot slot = {SLOT_NAMED};
    for (int kind = 0; kind < COUNT_OF(PREFIXES); kind++)
        if (name_starts_with(name, PREFIXES[kind])) slot.kind = (SlotKind)kind;
    Diagnostics faults = {0};
    if (!save_glance(&slot.save, path, &faults)) {
        slot.fault = arena_format(&slot.save.arena, "%s", faults.findings.items[0].cause);
        slot.save.label.name = arena_format(&slot.save.arena, "%s", name);
        slot.save.label.time_ms = 0;
    }
    diag_free(&faults);
    return slot;
}

static int compare_ages(const void *a, const void *b)
{
    const Save *first = &((const Slot *)a)->save, *second = &((const Slot *)b)->save;
    if (first->label.time_ms == second->label.time_ms) return strcmp(first->file, second->file);
    return first->label.time_ms > second->label.time_ms ? -1 : 1;
}

Slots slots_list(const char *folder)
{
    Slots slots = {0};
    if (!folder) return slots;
    Arena arena = {0};
    FileNames names = file_list(folder, &arena);
    array_each (const char *, name, &names)
        if (name_ends_with(*name, ENDING))
            array_push(&slots, read_slot(arena_format(&arena, "%s/%s", folder, *name), *name));
    array_free(&names);
    arena_free(&arena);
    array_sort(&slots, compare_ages);
    return slots;
}

void slots_free(Slots *slots)
{
    array_each (Slot, slot, slots) save_close(&slot->save);
    array_free(slots);
}

const Slot *slots_find(const Slots *slots, SlotKind kind)
{
    array_each (const Slot, slot, slots)
        if (slot->kind == kind && !slot->fault) return slot;
    return NULL;
}

Image slot_picture(const Slot *slot)
{
    Save save;
    Diagnostics quiet = {0};
    Image picture = save_open(&save, slot->save.file, &quiet) ? save_picture(&save) : (Image){0};
    save_close(&save);
    diag_free(&quiet);
    return picture;
}

bool slot_delete(const Slot *slot, Diagnostics *diag)
{
    if (remove(slot->save.file) == 0) return true;
    diag_error(diag, (Origin){slot->save.file, 0}, "cannot delete it: %s", strerror(errno));
    return false;
}

static Color average(const Image *image, PixelRect part)
{
    int red = 0, green = 0, blue = 0, count = part.width * part.height;
    for (int y = part.y; y < part.y + part.height; y++)
        for (int x = part.x; x < part.x + part.width; x++) {
            Color color = *image_pixel(image, x, y);
            red += color.r, green += color.g, blue += color.b;
        }
    return (Color){(uint8_t)(red / count), (uint8_t)(green / count), (uint8_t)(blue / count), 255};
}

static Image shrink(const Image *frame)
{
    int width = int_min(frame->width, SLOT_PICTURE_WIDTH);
    Int2 size = {width, int_max(frame->height * width / frame->width, 1)};
    Image picture = image_new(size.x, size.y);
    for (int y = 0; y < size.y; y++)
        for (int x = 0; x < size.x; x++)
            *image_pixel(&picture, x, y) = average(frame, image_cell(frame, (Int2){x, y}, size));
    return picture;
}

/* A slot's name is kept inside it. Its file is named by a hash, which suits every file system. */
static const char *stem_for(const char *folder, SlotKind kind, const char *name, Arena *arena)
{
    return arena_format(arena, "%s/%s%016" PRIx64, folder, PREFIXES[kind],
                        (uint64_t)XXH3_64bits(name, strlen(name)));
}

/* Each game, mode and number of players has its own, so that a look at another costs none. A missing or
 * damaged one goes first.
 */
static const char *oldest_autosave(const char *folder, const Match *match, Arena *arena)
{
    const char *game = sources_title(&match->library->sources, arena), *oldest = NULL;
    const char *stem =
        stem_for(folder, SLOT_AUTO,
                 arena_format(arena, "%s/%s/%d", game, match->setup.mode, match->setup.partners), arena);
    int64_t oldest_time = INT64_MAX;
    for (int i = 1; i <= AUTOSAVE_COUNT; i++) {
        const char *path = arena_format(arena, "%s-%d%s", stem, i, ENDING);
        Slot slot = read_slot(path, "");
        if (slot.save.label.time_ms < oldest_time) oldest = path, oldest_time = slot.save.label.time_ms;
        save_close(&slot.save);
    }
    return oldest;
}

static const char *path_for(const char *folder, SlotKind kind, const char *name, const Match *match,
                            Arena *arena)
{
    if (kind == SLOT_AUTO) return oldest_autosave(folder, match, arena);
    if (kind == SLOT_QUICK) return arena_format(arena, "%s/%s%s", folder, PREFIXES[kind], ENDING);
    return arena_format(arena, "%s%s", stem_for(folder, kind, name, arena), ENDING);
}

bool slots_save(const char *folder, SlotKind kind, const char *name, const Match *match, const Image *frame,
                Diagnostics *diag)
{
    if (!folder) diag_error(diag, COMMAND_LINE, "there is no home folder to save in");
    if (!folder || !file_make_folder(folder, diag)) return false;
    if (kind != SLOT_NAMED) name = kind == SLOT_QUICK ? "Quicksave" : "Autosave";
    Arena arena = {0};
    Image picture = frame && frame->pixels ? shrink(frame) : (Image){0};
    bool is_saved = save_write(match, name, &picture, path_for(folder, kind, name, match, &arena), diag);
    image_free(&picture);
    arena_free(&arena);
    return is_saved;
}
