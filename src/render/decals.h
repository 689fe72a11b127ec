/* decals.h: marks on the level, cut to the faces that they lie on and lit as those are. */
#pragma once
#include "render/effects.h"
#include "render/faces.h"

/* `gallery` holds the definitions' pictures. */
void decals_add_faces(Faces *faces, const Effects *effects, const Scene *scene, const View *view,
                      const Sight *sight, Gallery *gallery);
