/* hand.h: the weapon in the viewer's hand. */
#pragma once
#include "render/scene.h"
#include "ui/page.h"

/* `bottom` is the lower edge of the view, above any status bar. `light` is how brightly the weapon is lit. */
void hand_draw(Page page, const Scene *scene, float bottom, vec3s light);
