/* model_files.h: lets assimp read the content stack, and nothing else. */
#pragma once
#include "content/content.h"

#include <assimp/cfileio.h>

struct aiFileIO model_files_of(Content *content);
/* The path in the stack that a URI means. It may hold escapes, as in "%20", and climb by ".." as far as the
 * top. */
const char *model_files_resolve(Content *content, const char *uri, Arena *arena);
