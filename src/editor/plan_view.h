/* plan_view.h: the map from above: panning and zooming, the tools, and what is drawn over it. */
#pragma once
#include "editor/state.h"

void plan_view_run(Editor *editor);
void plan_view_free(PlanView *view);

/* Brings the bounds into the middle, at a size that suits them. */
void plan_view_frame(Editor *editor, Bounds bounds);
void plan_view_pan(Editor *editor, vec2s shift);
/* Keeps what is at that point of the window where it is. */
void plan_view_zoom(Editor *editor, vec2s point, float notches);
/* Drops a drag or a chain of lines that is under way. */
void plan_view_cancel(Editor *editor);

/* Between the window and the map. */
vec2s plan_view_to_map(const Editor *editor, vec2s point);
vec2s plan_view_to_window(const Editor *editor, vec2s place);
/* How near to something the pointer has to be, in tiles. */
float plan_view_reach(const Editor *editor);
/* Where the present tool would put something that is asked for there. */
vec2s plan_view_snap(const Editor *editor, vec2s place);

/* The parts of plan_view_run. */
void plan_tools_run(Editor *editor);
void plan_marks_draw(Editor *editor);

/* The 3D view has the same tools as far as a place on the map is all that they need. */
void plan_tools_pick(Editor *editor, const Selection *picked);
void plan_tools_paint_cells(Editor *editor, TileRect area);
/* Adds to the selection with Shift, or else replaces it. */
void plan_tools_select(Editor *editor, const Selection *picked);

/* For showing what a tool is about to do: the corner that a click there would draw to, and the dragged
 * rectangle. */
vec2s plan_tools_corner_for(Editor *editor, vec2s place);
void plan_tools_rectangle(Editor *editor, vec2s corners[4]);
