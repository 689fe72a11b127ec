/* model_files.h: lets assimp read the content stack, and nothing else. */
#pragma once
#include "content/content.h"

#include <assimp/cfileio.h>

struct aiFileIO model_files_of(Content *content);
