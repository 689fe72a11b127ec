/* markup.h: XML as text. libxml2 would write a file back with its attributes joined and its quotes and line
 * ends changed, so it only checks and decodes a file, and the spelling is kept here. */
#pragma once
#include "editor/document.h"

/* One map in a file of definitions. */
typedef struct {
    Bytes text;           /* the whole file, as UTF-8, with a zero after it */
    const char *encoding; /* the file's own; NULL for UTF-8 */
    int start, end;       /* of the map's element, from the space before it */
    const XmlElement *root, *element;
    bool is_well_formed;
    Arena arena;
} MarkupFile;

/* False when the file has no sound map of that name; NULL takes the first. It must be freed either way. */
bool markup_find(MarkupFile *file, const Bytes *bytes, const char *map_name);
void markup_free(MarkupFile *file);
/* Of the map's text. */
uint64_t markup_hash(const MarkupFile *file);

/* Makes the map the document's root. */
void markup_read(Document *document, const MarkupFile *file);
/* Sets `bytes` to the file in its own encoding, with `map` in place of the map that was found. */
void markup_splice(const MarkupFile *file, const Bytes *map, Bytes *bytes);

/* Appends the node, with what comes before it. */
void markup_write(const Node *node, Bytes *text);
/* Appends text for between those quotes or, with a zero, for between tags. */
void markup_escape(Bytes *text, const char *value, char quote);
/* Whether an XML file can hold the text. */
bool markup_can_hold(const char *text);
/* The end of the comment or processing instruction that starts at `text`, or else `text`. */
const char *markup_skip_comment(const char *text);
const char *markup_trailing_space(const char *text);
