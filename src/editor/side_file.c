#include "editor/side_file.h"

#include "base/file.h"
#include "base/platform.h"
#include "editor/markup.h"

#include <inttypes.h>

/* A side file is a file of definitions with the map, and then an <Autosave>, which says where the map came
 * from and has its pixels. */

static const char *folder_of(const Workshop *workshop, Arena *arena)
{
    return arena_format(arena, "%s/" SIDE_FILE_FOLDER, workshop->folder);
}

bool side_file_is_due(const MapFile *file)
{
    return file->sketch.document->root->revision != file->autosaved_revision;
}

static void write_record(const MapFile *file, Bytes *text)
{
    const Document *document = file->sketch.document;
    const Cells *cells = &document->cells;
    bytes_printf(text, "\n  <Autosave replaces=\"");
    markup_escape(text, file->sketch.replaces ? file->sketch.replaces : "", '"');
    bytes_printf(text, "\" facts=\"%x %x %x %x %" PRIx64, document->form, cells->size.x, cells->size.y,
                 cells->layer_count, file->text_hash);
    for (int i = 0; i < cells->layer_count; i++) bytes_printf(text, " %" PRIx64, file->images[i].file_hash);
    bytes_printf(text, "\">");
    for (int i = 0;
         document->form == FORM_IMAGES && i < cells->size.x * cells->size.y * cells->layer_count;) {
        int first = i;
        while (i < cells->size.x * cells->size.y * cells->layer_count &&
               cells->values[i] == cells->values[first])
            i++;
        bytes_printf(text, "%x %" PRIx32 "\n", i - first, cells->values[first]);
    }
    bytes_printf(text, "</Autosave>");
}

bool side_file_write(MapFile *file)
{
    Document *document = file->sketch.document;
    if (!map_file_has_changes(file)) return side_file_discard(file), true;
    Diagnostics *diag = workshop_listen(file->sketch.workshop);
    const char *folder = workshop_make_subfolder(file->sketch.workshop, SIDE_FILE_FOLDER, &diag->arena);
    file->autosaved_revision = document->root->revision;
    if (!folder) return false;
    if (!file->autosave_path) file->autosave_path = map_file_free_path(file, folder, ".xml");
    Bytes text = {0};
    cells_write_rows(document);
    bytes_printf(&text, "<Definitions>");
    markup_write(document->root, &text);
    write_record(file, &text);
    bytes_printf(&text, "\n</Definitions>\n");
    bool is_written = file_write(file->autosave_path, &text, diag);
    array_free(&text);
    return is_written;
}

void side_file_discard(MapFile *file)
{
    file->autosaved_revision = file->sketch.document->root->revision;
    if (!file->autosave_path) return;
    remove(file->autosave_path);
    /* This fails, as it should, while other side files are there. */
    remove(folder_of(file->sketch.workshop, &file->sketch.document->arena));
    file->autosave_path = NULL;
}

/* Returns the <Autosave>, or NULL. The markup must be freed either way. */
static const XmlElement *read_side_file(MarkupFile *markup, const char *path)
{
    Bytes bytes = {0};
    Diagnostics unheard = {0};
    file_read(path, XML_SIZE_LIMIT, &bytes, &unheard);
    const XmlElement *record = markup_find(markup, &bytes, NULL) ? markup->element->next : NULL;
    diag_free(&unheard);
    array_free(&bytes);
    return record && xml_attribute(record, "replaces") && xml_attribute(record, "facts") ? record : NULL;
}

SideFiles side_file_list(const Workshop *workshop, Arena *arena)
{
    SideFiles autosaves = {0};
    if (platform_is_link(folder_of(workshop, arena))) return autosaves;
    FileNames names = file_list(folder_of(workshop, arena), arena);
    array_each (const char *, name, &names) {
        const char *path = arena_format(arena, "%s/%s", folder_of(workshop, arena), *name);
        MarkupFile markup = {0};
        if (name_ends_with(path, ".xml") && !platform_is_link(path) && read_side_file(&markup, path))
            array_push(&autosaves,
                       (SideFile){path, arena_copy(arena, xml_attribute(markup.element, "name")->value)});
        markup_free(&markup);
    }
    array_free(&names);
    return autosaves;
}

static uint64_t take_number(const char **text)
{
    return strtoull(*text, (char **)text, 16);
}

static int take_count(const char **text, int limit)
{
    uint64_t number = take_number(text);
    return number > (uint64_t)limit ? limit : (int)number;
}

static bool read_pixels(Document *document, Int2 size, int layer_count, const char *text)
{
    Image blank = image_new(size.x, size.y), images[MAP_LAYER_LIMIT];
    for (int i = 0; i < MAP_LAYER_LIMIT; i++) images[i] = blank;
    bool is_read = layer_count > 0 && cells_read_images(document, images, layer_count);
    image_free(&blank);
    for (int at = 0, total = size.x * size.y * layer_count; is_read && at < total;) {
        int length = take_count(&text, total - at);
        uint32_t value = (uint32_t)take_number(&text);
        for (is_read = length > 0; length > 0; length--) document->cells.values[at++] = value;
    }
    return is_read;
}

/* The hashes are those of the crashed run, so that what has been changed outside since then is a conflict. */
static bool restore(MapFile *file, const MarkupFile *markup, const XmlElement *record)
{
    Document *document = file->sketch.document;
    const char *facts = xml_attribute(record, "facts")->value;
    markup_read(document, markup);
    map_file_borrow_lists(file);
    document_forget_history(document);
    document->cells = (Cells){0};
    document->form = (MapForm)take_count(&facts, FORM_IMAGES);
    int width = take_count(&facts, LEVEL_SIDE_LIMIT), height = take_count(&facts, LEVEL_SIDE_LIMIT);
    int layer_count = take_count(&facts, MAP_LAYER_LIMIT);
    file->text_hash = take_number(&facts);
    for (int i = 0; i < layer_count; i++) file->images[i].file_hash = take_number(&facts);
    if (document->form == FORM_ROWS) return node_child(document->root, "Rows") && cells_read_rows(document);
    return document->form == FORM_SECTORS ||
           read_pixels(document, (Int2){width, height}, layer_count, record->text);
}

bool side_file_recover(MapFile *file, Workshop *workshop, const char *path)
{
    MarkupFile markup;
    *file = (MapFile){0};
    const XmlElement *record = read_side_file(&markup, path);
    if (record && !map_file_open(file, workshop, xml_attribute(record, "replaces")->value)) {
        map_file_close(file);
        *file = (MapFile){{workshop, document_create()}};
    }
    bool is_recovered = record && restore(file, &markup, record);
    markup_free(&markup);
    if (!is_recovered) {
        diag_error(workshop_listen(workshop), (Origin){path}, "it is damaged");
        return false;
    }
    file->autosave_path = arena_copy(&file->sketch.document->arena, path);
    file->autosaved_revision = file->sketch.document->root->revision;
    sketch_update(&file->sketch);
    return true;
}
