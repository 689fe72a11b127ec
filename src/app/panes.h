/* panes.h: the parts of a split screen. Each is drawn as a frame of its own, and then put in its place. All
 * are of one size, so that the renderer keeps its buffers; three players leave the fourth pane spare. */
#pragma once
#include "render/camera.h"
#include "render/capture.h"
#include "settings/settings.h"

typedef struct {
    Int2 whole, size; /* in pixels: of the frame, and of each pane */
    int columns, rows;
} PaneGrid;

/* For two to four players. */
PaneGrid pane_grid(Int2 whole, int players, SplitLayout layout);
/* In pixels from the frame's top left. The panes are in the order of reading. */
Int2 pane_corner(PaneGrid grid, int pane);
/* A pane of another shape than the frame gains as much one way as it loses the other. */
Camera pane_camera(PaneGrid grid, Camera camera);
/* By how much the HUD is enlarged, to stay legible. */
float pane_magnification(PaneGrid grid);

/* All zeros is ready for use. */
typedef struct {
    PaneGrid grid;
    Capture capture;
    GLuint frame;
} Panes;

/* Takes the bound framebuffer for the frame, and binds that of a pane. */
void panes_begin(Panes *panes, PaneGrid grid);
/* Puts what has been drawn in that pane's place, and makes ready for another. */
void panes_place(const Panes *panes, int pane);
/* Binds the frame again. */
void panes_end(const Panes *panes);
void panes_free(Panes *panes);
