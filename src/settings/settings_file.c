#include "settings/settings_file.h"

#include "base/fields_amend.h"
#include "base/file.h"

#include <string.h>

static const char ROOT[] = "Settings";
static const char NEW_FILE[] = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                               "<!-- Ruinbolt's settings. Remove a line to get its default back. -->\n"
                               "<Settings/>\n";

/* A file that is missing or blank reads as a new one. */
static bool read_text(const char *path, Bytes *text, Diagnostics *diag)
{
    if (file_exists(path) && !file_read(path, XML_SIZE_LIMIT, text, diag)) return false;
    if (text->count > 0 && strspn((const char *)text->items, " \t\r\n") < (size_t)text->count) return true;
    text->count = 0;
    bytes_append(text, NEW_FILE, strlen(NEW_FILE));
    return true;
}

void settings_open(SettingsFile *file, const char *folder, Arena *paths, Diagnostics *diag)
{
    const char *path = folder ? arena_format(paths, "%s/settings.xml", folder) : NULL;
    *file = (SettingsFile){folder, path, *settings_defaults()};
    Arena arena = {0};
    Bytes text = {0};
    const XmlElement *root =
        path && read_text(path, &text, diag) ? xml_parse(&text, path, &arena, diag) : NULL;
    if (root && name_equals(root->name, ROOT))
        fields_read(&SETTINGS_TABLE, &file->now, root, &arena, diag);
    else if (root)
        diag_error(diag, root->origin, "settings must be inside <%s>, not <%s>", ROOT, root->name);
    array_free(&text);
    arena_free(&arena);
    settings_settle(file);
}

void settings_settle(SettingsFile *file)
{
    file->settled = file->now;
}

bool settings_save(SettingsFile *file, Diagnostics *diag)
{
    if (!file->path ||
        fields_hash(&SETTINGS_TABLE, &file->now) == fields_hash(&SETTINGS_TABLE, &file->settled))
        return true;
    Bytes text = {0};
    bool is_saved = read_text(file->path, &text, diag);
    if (is_saved && !fields_amend(&text, ROOT, &SETTINGS_TABLE, &file->settled, &file->now)) {
        diag_error(diag, (Origin){file->path, 0},
                   "settings cannot be saved until this file is mended or removed");
        is_saved = false;
    }
    is_saved = is_saved && file_make_folder(file->folder, diag) && file_write(file->path, &text, diag);
    if (is_saved) settings_settle(file);
    array_free(&text);
    return is_saved;
}
