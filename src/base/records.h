/* records.h: the binary form of a struct with a field table. It names its own fields, so it can be read by a
 * table that has since gained, lost or reordered rows. docs/save-format.md gives the layout. */
#pragma once
#include "base/fields.h"

/* Appends the record. Its table may have rows of numbers, text, children and lists. */
void records_write(const FieldTable *table, const void *record, Bytes *bytes);

/* Lays what was written over a record whose lists are on the heap. Text goes in `arena`. The bytes may be
 * hostile: each number is checked against its row's range, and memory stays in step with their length.
 * Returns NULL, or what is wrong with them; either way the record is fit for fields_free. */
const char *records_read(const FieldTable *table, void *record, const Bytes *bytes, Arena *arena);
