#include "content/packed_sheet.h"

#include <string.h>

const char *const COMPANION_ENDINGS[COMPANION_COUNT] = {".normal.png", ".rough.png", ".glow.png"};

#define RECORD PackedFrame
static const Field FRAME_FIELDS[] = {
    FIELD("name", name, "", "That of the image it came from."),
    FIELD("position", position, "0,0", "Its top left in the sheet.", WITHIN(0, IMAGE_SIDE_LIMIT)),
    FIELD("size", size, "0,0", "Once trimmed.", WITHIN(0, IMAGE_SIDE_LIMIT)),
    FIELD("offset", offset, "0,0", "What was trimmed from its left and top.", WITHIN(0, IMAGE_SIDE_LIMIT)),
    FIELD("whole", whole, "1,1", "Its size before trimming.", WITHIN(1, IMAGE_SIDE_LIMIT)),
};
static const FieldTable FRAME_TABLE = {FIELD_TABLE(FRAME_FIELDS)};
#undef RECORD

#define RECORD PackedSheet
static const Field SHEET_FIELDS[] = {LIST("Frame", frames, FRAME_TABLE, "One for each image.")};
const FieldTable PACKED_SHEET_TABLE = {FIELD_TABLE(SHEET_FIELDS)};
#undef RECORD

const char *path_with_ending(Arena *arena, const char *path, const char *ending)
{
    const char *dot = strrchr(path, '.');
    size_t stem = dot && !strpbrk(dot, "/\\") ? (size_t)(dot - path) : strlen(path);
    return arena_format(arena, "%.*s%s", (int)stem, path, ending);
}

bool path_is_frame(const char *path)
{
    for (int i = 0; i < COMPANION_COUNT; i++)
        if (name_ends_with(path, COMPANION_ENDINGS[i])) return false;
    return name_ends_with(path, ".png");
}

PackedSheet loose_frames_list(Content *content, const char *folder, Arena *arena)
{
    PackedSheet found = {0};
    NameTable seen = {0};
    for (int layer = 0; layer < content_layer_count(content); layer++) {
        ContentFiles files = content_list(content, layer, folder);
        array_each (const ContentFile, file, &files) {
            if (!path_is_frame(file->name) || names_find(&seen, file->name) != NONE) continue;
            names_set(&seen, file->name, 0);
            array_push(&found.frames,
                       (PackedFrame){path_with_ending(arena, file->name, ""),
                                     .file = arena_format(arena, "%s/%s", folder, file->name)});
        }
        array_free(&files);
    }
    PackedSheet sheet = {{arena_new(arena, PackedFrame, found.frames.count), found.frames.count}};
    for (int i = 0; i < found.frames.count; i++) sheet.frames.items[i] = found.frames.items[i];
    array_free(&found.frames);
    names_free(&seen);
    return sheet;
}

PackedSheet packed_sheet_load(Content *content, const char *image_path, Arena *arena)
{
    PackedSheet sheet = {0};
    ContentFile file = content_find(content, path_with_ending(arena, image_path, ".xml"));
    const XmlElement *root = content_read_xml(content, file, arena);
    if (root) fields_read(&PACKED_SHEET_TABLE, &sheet, root, arena, content_diagnostics(content));
    return sheet;
}
