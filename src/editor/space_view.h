/* space_view.h: the map as the game's renderer draws it, in which heights and textures can be changed. */
#pragma once
#include "editor/state.h"

/* Draws the scene off screen, if it or the camera has changed. Call it before anything else is drawn. */
void space_view_render(Editor *editor);
void space_view_run(Editor *editor);
/* Keeps the camera. */
void space_view_free(SpaceView *view);

/* Brings the scene up to date with the document. */
void space_view_compile(Editor *editor);

void space_view_go_to(Editor *editor, vec2s place);
void space_view_go_to_start(Editor *editor);
/* Upwards walks and sideways turns, as the arrow keys do. */
void space_view_step(Editor *editor, vec2s way);

/* The parts of space_view_run. */
Surface space_surface_at(Editor *editor, vec2s point);
void space_tools_run(Editor *editor);
