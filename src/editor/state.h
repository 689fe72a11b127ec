/* state.h: all that the editor's views share. Boxes and the pointer are in points. */
#pragma once
#include "editor/drafting.h"
#include "editor/editor.h"
#include "editor/links.h"
#include "editor/plan_image.h"
#include "editor/proof.h"
#include "editor/selection.h"
#include "editor/side_file.h"
#include "render/capture.h"
#include "render/renderer.h"
#include "ui/widgets.h"

enum { NAME_SIZE = 256, FORM_FIELD_LIMIT = 4 };

#define INK_CHOSEN ((Color){255, 196, 64, 255})
#define INK_HOVERED ((Color){255, 255, 255, 200})
#define INK_LINK ((Color){90, 215, 240, 255})
#define INK_FAULT ((Color){255, 110, 96, 255})

typedef enum {
    TOOL_SELECT,
    TOOL_DRAW,
    TOOL_RECTANGLE,
    TOOL_FILL,
    TOOL_PAINT,
    TOOL_PICK,
    TOOL_ACTOR,
    TOOL_VOLUME,
    TOOL_LINK,
    TOOL_COUNT
} Tool;

typedef enum { LAYOUT_PLAN, LAYOUT_BOTH, LAYOUT_SPACE, LAYOUT_COUNT } ViewLayout;
typedef enum { TAB_TILES, TAB_TEXTURES, TAB_ACTORS, TAB_LIGHTS, TAB_ACTIONS, TAB_COUNT } BrowserTab;

/* From the left button's press in the plan to its release. */
typedef struct {
    bool is_active, has_moved;
    vec2s start, last;
    bool moves_selection;
    Selection before; /* as it was at the press */
    vec2s shift;      /* by which it has been moved */
} Gesture;

/* What the plan was last fitted to. Until the user moves it, it is fitted again whenever its size changes. */
typedef struct {
    bool holds;
    Bounds bounds;
    vec2s box_size;
} Framing;

typedef struct {
    Rect box;
    vec2s centre;
    float zoom; /* points to a tile */
    Framing framing;
    bool is_panning, has_panned;
    Gesture gesture;
    Corners chain; /* of the lines being drawn */
    Links links;
    PlanImage image;
    GLuint texture, framebuffer;
    Int2 texture_size;
} PlanView;

/* What the pointer is on in the 3D view. */
typedef struct {
    Node *node;          /* a spawn, a sector, a slab, a Line or its Back, or a volume; NULL in a tile map */
    const char *texture; /* the attribute of the node that covers it */
    const char *part;    /* that of a Line which would, or NULL */
    Node *mover;         /* whose height it follows, and which attribute that is */
    const char *height;
    vec3s point, normal;
    Segment wall;
    Range heights; /* of the wall */
    bool is_hit, is_wall;
} Surface;

typedef struct {
    Rect box;
    Camera camera;
    bool is_looking, is_fully_lit;
    Surface surface, wheeled;
    Proof proof;
    Pictures shown_textures; /* those that the renderer has, while the map cannot be compiled */
    Sim sim;
    Renderer *renderer;
    Capture capture;
    Camera drawn_camera;
    bool is_drawn, has_edited;
    char fault[NAME_SIZE];
} SpaceView;

typedef struct {
    BrowserTab tab;
    char search[NAME_SIZE];
    UiScroll scroll;
    ARRAY(const char *) textures; /* listed when first shown */
    const char *attribute;        /* of the selection, that the next choice is for; may be NULL */
    bool starts_search;
    Arena arena;
} Browser;

typedef struct Dialog Dialog;

typedef struct {
    const Dialog *kind; /* NULL when none is open */
    char fields[FORM_FIELD_LIMIT][NAME_SIZE];
    int choice, field_to_type;
    char message[UI_TEXT_SIZE];
    char fault[NAME_SIZE];
    UiScroll scroll;
    void (*sequel)(Editor *editor); /* what was about to drop unsaved work */
    SideFiles autosaves;
    Arena arena;
} Dialogs;

struct Editor {
    EditorPlan plan;
    Workshop workshop;
    MapFile file;
    Swatches swatches;
    Selection selection;

    /* What the tools use. The names are copies. */
    Tool tool;
    char tile[NAME_SIZE], texture[NAME_SIZE], actor[NAME_SIZE], action[NAME_SIZE];
    const Node *model; /* for new sectors, in place of the tile */
    bool paints_texture, snaps, joins;
    float yaw; /* of the last actor that was placed */
    Grid grid;
    int storey;

    ViewLayout layout;
    PlanView flat;
    SpaceView space;
    Browser browser;
    Dialogs dialogs;
    UiScroll property_scroll, finding_scroll;
    const Node *shown_subject; /* only to compare with */
    int open_menu, field_to_type;
    vec2s cursor; /* on the map: where the pointer last was */
    vec2s last_pointer;

    Diagnostics findings;
    int checked_revision;
    double last_edit, first_unkept_edit;
    char news[2 * NAME_SIZE], help[2 * NAME_SIZE], title[2 * NAME_SIZE];
    bool is_news_bad, has_quit;
    bool wants_trial, starts_at_cursor;
    MapDef trial;
    Arena trial_arena;

    Ui ui;
    Shaders shaders;
    Canvas canvas;
    Typesetter *typesetter;
    GLint target; /* the framebuffer of this pass */
    Arena arena;
};

static inline Sketch *editor_sketch(Editor *editor)
{
    return &editor->file.sketch;
}

static inline Document *editor_document(const Editor *editor)
{
    return editor->file.sketch.document;
}

static inline bool editor_has_sectors(const Editor *editor)
{
    return editor_document(editor)->form == FORM_SECTORS;
}

static inline Storey editor_storey(const Editor *editor)
{
    return lookup_storey(&editor->file.sketch, editor->storey);
}

static inline Brush editor_brush(const Editor *editor)
{
    return (Brush){*editor->tile ? editor->tile : NULL, editor->model};
}

/* Ends an edit: it becomes one step of the history. The name is borrowed. */
void editor_commit(Editor *editor, const char *step_name);
/* After anything else that changes the document. */
void editor_follow(Editor *editor);
/* For the status bar. */
void editor_tell(Editor *editor, const char *format, ...) PRINTF_LIKE(2, 3);
void editor_warn(Editor *editor, const char *format, ...) PRINTF_LIKE(2, 3);
/* Takes over a map that has opened, in place of the last, and drops that one's autosave. Closes one that has
 * not, and returns false. */
bool editor_adopt(Editor *editor, MapFile *file, bool is_open);
void editor_check(Editor *editor);
/* Sets the attribute in all selected elements that are like the first, or else in the map, as one step. */
void editor_set(Editor *editor, const char *name, const char *value);
/* The element that the property grid shows. */
Node *editor_subject(const Editor *editor);
/* For one of the tools' names. Takes NULL. */
void editor_copy_name(char *name, const char *text);

/* For widgets that never take the focus: whether the box was pressed in this pass. It lights up when hovered.
 */
bool editor_pressed(Editor *editor, Rect box, bool is_chosen);
void editor_label(Editor *editor, Rect box, Color color, float align, const char *format, ...)
    PRINTF_LIKE(5, 6);
/* Shows the text in the status bar while the pointer is in the box. */
void editor_explain(Editor *editor, Rect box, const char *text);
/* The box's pixels as OpenGL counts them, from the bottom left. */
PixelRect editor_pixels(const Editor *editor, Rect box);
/* Copies the whole of a framebuffer into the box. */
void editor_show(Editor *editor, GLuint framebuffer, Rect box, bool is_top_first);
/* Cuts even lines to the box, until it is called with the whole screen. */
void editor_scissor(Editor *editor, Rect box);
void editor_picture(Editor *editor, AtlasRegion region, Rect box, Color tint);
void editor_stroke(Editor *editor, vec2s from, vec2s to, float width, Color color);

/* The panels. Each takes its input and, in a pass without a sequel, draws. */
void menu_bar_run(Editor *editor, Rect box);
void tool_bar_run(Editor *editor, Rect box);
void status_bar_run(Editor *editor, Rect box);
void property_grid_run(Editor *editor, Rect box);
void findings_run(Editor *editor, Rect box);
