/* save_file.h: the wrapping of a save: a signature, a version, and sections that are each compressed and
 * checksummed alone, so that a listing need read only the first. docs/save-format.md gives the layout. */
#pragma once
#include "base/records.h"

enum { SAVE_VERSION = 1, SAVE_SIZE_LIMIT = 512 << 20 };

/* In the order that they are written in. */
typedef enum { SECTION_LABEL, SECTION_PICTURE, SECTION_SETTING, SECTION_STATE, SECTION_COUNT } SaveSection;

/* Appends the next section, and before the first the signature. False when it is past the limit. */
bool save_file_add(Bytes *file, const Bytes *section);
bool save_file_add_record(Bytes *file, const FieldTable *table, const void *record);

/* Each returns NULL, or what is wrong with the file. Text goes in `arena`. */
const char *save_file_unpack(const Bytes *file, SaveSection wanted, Bytes *section, Arena *arena);
const char *save_file_read_record(const Bytes *file, SaveSection wanted, const FieldTable *table,
                                  void *record, Arena *arena);
