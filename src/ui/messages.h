/* messages.h: the words over the view: the map's title, what will not work in it, and news for the player. */
#pragma once
#include "render/scene.h"
#include "ui/page.h"

void messages_draw(Page page, const Scene *scene);
