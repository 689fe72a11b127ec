/* fields_amend.h: writes a record's changes into an XML file that people edit too. */
#pragma once
#include "base/fields.h"

/* Gives each field that differs between `before` and `after` its new value, wherever the text has it. Any
 * field that the text lacks is added as an element, under a comment with its help: with its new value if it
 * differs, and otherwise with its default. All else is kept, comments and unknown names included. The table
 * may have children, but no lists or blocks.
 *
 * False, with the text unchanged, when it is not XML with a root of that name. */
bool fields_amend(Bytes *text, const char *root_name, const FieldTable *table, const void *before,
                  const void *after);
