/* value.h: the text form of one field's value. */
#pragma once
#include "base/fields.h"

/* Parses and checks `text`, which must outlive the value. On failure says why, and leaves `value` alone. */
bool value_read(const Field *field, const char *text, Origin origin, void *value, Diagnostics *diag);

/* How a value of the field's type is written, such as "two numbers, x,y". */
const char *value_form(const Field *field);
