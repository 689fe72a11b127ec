/* preload.h: loads the pictures and models that a game in its present map can come to show, so that the first
 * shot or the first summoning does not wait for one. */
#pragma once
#include "render/drawables.h"

void preload_pictures(const Sim *sim, Wardrobe *wardrobe, Gallery *flat_pictures);
