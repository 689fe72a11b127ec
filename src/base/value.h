/* value.h: the text form of one field's value. */
#pragma once
#include "base/fields.h"

/* Parses and checks `text`, which must outlive the value. On failure says why, and leaves `value` alone. */
bool value_read(const Field *field, const char *text, Origin origin, void *value, Diagnostics *diag);

/* Appends the shortest text that reads back as the same value, with a zero byte after it that the count
 * leaves out. Nothing in it is escaped. */
void value_write(const Field *field, const void *value, Bytes *text);

/* How a value of the field's type is written, such as "two numbers, x,y". */
const char *value_form(const Field *field);
