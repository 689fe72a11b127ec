/* link.h: the second half of loading: turns names into indices, and compiles what definitions describe. */
#pragma once
#include "defs/defs.h"

void defs_link(Defs *defs, Content *content);
