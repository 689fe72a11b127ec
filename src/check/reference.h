/* reference.h: every XML element and attribute, as Markdown, made from the field tables. */
#pragma once
#include "base/array.h"

void reference_write(Bytes *text);
