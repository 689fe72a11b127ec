/* content.h: the stack of folders, zips and WADs that a game is read from. The later layer wins.
 *
 * A path is relative to the stack, ignores case and takes either slash; a leading "Data/" is dropped.
 * Nothing outside the stack can be read, by ".." or by a link. Several stacks may be open at once. A stack
 * lists each folder only once, so it takes a new one to find new files. */
#pragma once
#include "content/wad.h"

typedef struct Content Content;

/* Lives as long as the stack. */
typedef struct {
    const char *name;    /* without its folder */
    const char *shown;   /* where the user will find it */
    const char *mounted; /* NULL when there is no such file */
} ContentFile;

typedef ARRAY(ContentFile) ContentFiles;

/* What cannot be read is reported to `diag`, which must outlive the stack. */
Content *content_open(Diagnostics *diag);
void content_close(Content *content);

/* Adds a folder or a zip. Its "Definitions" folder may lie up to two folders down. */
bool content_add(Content *content, const char *location);
/* The same for one that holds no game: paths start at its top. */
bool content_add_plain(Content *content, const char *location);
/* Once, with the base first. They are no layer: their paths start with "wad/". */
bool content_add_wads(Content *content, const char *const *paths, int count);
const Wads *content_wads(const Content *content);
int content_layer_count(const Content *content);
/* Where the user will find the layer's paths, which may be inside a zip. */
const char *content_layer_folder(Content *content, int layer);

ContentFile content_find(Content *content, const char *path);
ContentFile content_find_in_layer(Content *content, int layer, const char *path);
/* The entries of one layer's folder, sorted by name, without hidden ones. The caller frees the array. */
ContentFiles content_list(Content *content, int layer, const char *folder);
/* The end of a message that names a file like the missing one, or "". */
const char *content_hint(Content *content, const char *missing_path);

/* Replaces `bytes` with the file. A WAD's lump is taken for a sound, and comes in a form that a mixer reads.
 */
bool content_read(Content *content, ContentFile file, int size_limit, Bytes *bytes);
/* As xml_parse. NULL too when there is no such file. */
const XmlElement *content_read_xml(Content *content, ContentFile file, Arena *arena);
Diagnostics *content_diagnostics(const Content *content);
