/* reference.h: every XML element and attribute, as Markdown, made from the field tables. */
#pragma once
#include "base/fields.h"

void reference_write(Bytes *text);

/* How a field's value is written, with `quote` round each choice; and its default, or NULL. */
void reference_write_form(const Field *field, const char *quote, Bytes *text);
const char *reference_default(const Field *field);
