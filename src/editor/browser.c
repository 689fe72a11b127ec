#include "editor/browser.h"

#include "base/file.h"
#include "editor/commands.h"

#include <ctype.h>

static const char *const TAB_NAMES[TAB_COUNT] = {"Tiles", "Textures", "Actors", "Lights", "Actions"};
static const char *const TAB_TARGETS[] = {"tile", "image", "actor", "", "action", NULL};
static const float ROW_HEIGHT = 36, CELL_SIDE = 68, CAPTION_HEIGHT = 15;

typedef struct {
    const char *name;
    int index;
} Offer;

typedef ARRAY(Offer) Offers;

void browser_forget(Browser *browser)
{
    array_free(&browser->textures);
    arena_free(&browser->arena);
    browser->attribute = NULL;
}

static void add_texture(Browser *browser, NameTable *seen, const char *path)
{
    if (names_find(seen, path) != NONE) return;
    names_set(seen, path, 0);
    array_push(&browser->textures, path);
}

/* A companion, such as "x.normal.png", is no texture by itself. */
static void list_folder(Editor *editor, NameTable *seen, int layer, const char *folder)
{
    ContentFiles files = content_list(editor->workshop.library.content, layer, folder);
    array_each (const ContentFile, file, &files)
        if ((name_ends_with(file->name, ".png") || name_ends_with(file->name, ".jpg")) &&
            strchr(file->name, '.') == strrchr(file->name, '.'))
            add_texture(&editor->browser, seen,
                        arena_format(&editor->browser.arena, "%s/%s", folder, file->name));
    array_free(&files);
}

/* The game's own come before ours. */
static void list_textures(Editor *editor)
{
    Browser *browser = &editor->browser;
    Content *content = editor->workshop.library.content;
    const Wads *wads = content_wads(content);
    NameTable seen = {0};
    array_each (const WadEntry, entry, &wads->flats.entries)
        add_texture(browser, &seen, arena_format(&browser->arena, WAD_FLAT_PREFIX "%s", entry->name));
    array_each (const WadEntry, entry, &wads->textures.entries)
        add_texture(browser, &seen, arena_format(&browser->arena, WAD_TEXTURE_PREFIX "%s", entry->name));
    for (int layer = content_layer_count(content) - 1; layer >= 0; layer--)
        list_folder(editor, &seen, layer, "textures");
    array_each (const TileDef, tile, &editor->workshop.library.defs->tiles) {
        const Ref images[] = {tile->floor.image, tile->ceiling.image, tile->wall.image, tile->upper.image};
        for (int i = 0; i < COUNT_OF(images); i++)
            if (images[i].index != NONE) add_texture(browser, &seen, images[i].name);
    }
    names_free(&seen);
}

/* An image can hold only the tiles that have colours. */
static bool suits_map(const Editor *editor, int tile)
{
    if (editor_document(editor)->form != FORM_IMAGES) return true;
    const Sketch *sketch = &editor->file.sketch;
    return sketch_cell_kind(sketch, cell_of_color(sketch_defs(sketch)->tiles.items[tile].color)).tile == tile;
}

static bool is_light(const ActorDef *def)
{
    return def->has_light && !def->is_monster && !def->is_pickup && !def->physics.is_simulated;
}

/* Shots and their effects are spawned by weapons, and not by maps. */
static bool is_placeable(const ActorDef *def)
{
    return !def->dies_on_spawn && !def->collision.is_fatal && def->lifetime == 0.0f;
}

/* A word such as "64x128" is a texture's size. */
static bool matches(Editor *editor, const char *name)
{
    char words[NAME_SIZE], size[NAME_SIZE];
    editor_copy_name(words, editor->browser.search);
    for (char *word = words, *end; *word; word = end) {
        end = word + strcspn(word, " ");
        if (*end) *end++ = '\0';
        bool is_size =
            editor->browser.tab == TAB_TEXTURES && isdigit((unsigned char)*word) && strchr(word, 'x');
        Int2 pixels = is_size ? swatches_image(&editor->swatches, name)->size : (Int2){0};
        snprintf(size, sizeof size, "%dx%d", pixels.x, pixels.y);
        if (is_size ? !name_starts_with(size, word) : !text_contains(name, word)) return false;
    }
    return true;
}

static Offers list_offers(Editor *editor)
{
    Browser *browser = &editor->browser;
    const Defs *defs = editor->workshop.library.defs;
    Offers all = {0};
    if (browser->tab == TAB_TEXTURES && browser->textures.count == 0) list_textures(editor);
    for (int i = 0; browser->tab == TAB_TEXTURES && i < browser->textures.count; i++)
        array_push(&all, (Offer){browser->textures.items[i], i});
    for (int i = 0; browser->tab == TAB_TILES && i < defs->tiles.count; i++)
        if (suits_map(editor, i)) array_push(&all, (Offer){defs->tiles.items[i].header.name, i});
    for (int i = 0; browser->tab == TAB_ACTIONS && i < defs->actions.count; i++)
        array_push(&all, (Offer){defs->actions.items[i].header.name, i});
    for (int i = 0; (browser->tab == TAB_ACTORS || browser->tab == TAB_LIGHTS) && i < defs->actors.count;
         i++) {
        const ActorDef *def = &defs->actors.items[i];
        if (is_placeable(def) && (browser->tab == TAB_ACTORS || is_light(def)))
            array_push(&all, (Offer){def->header.name, i});
    }
    int kept = 0;
    array_each (const Offer, entry, &all)
        if (matches(editor, entry->name)) all.items[kept++] = *entry;
    all.count = kept;
    return all;
}

static char *chosen_name(Editor *editor, BrowserTab tab)
{
    return tab == TAB_TILES      ? editor->tile
           : tab == TAB_TEXTURES ? editor->texture
           : tab == TAB_ACTIONS  ? editor->action
                                 : editor->actor;
}

static void show_tab(Browser *browser, BrowserTab tab)
{
    if (tab == browser->tab) return;
    browser->tab = tab;
    browser->scroll.offset = 0.0f;
    *browser->search = '\0';
}

void browser_choose(Editor *editor, BrowserTab tab, const char *name)
{
    editor_copy_name(chosen_name(editor, tab), name);
    if (tab == TAB_TILES || tab == TAB_TEXTURES) editor->paints_texture = tab == TAB_TEXTURES;
    if (tab == TAB_TILES) editor->model = NULL;
}

void browser_choose_model(Editor *editor, const Node *sector)
{
    browser_choose(editor, TAB_TILES, NULL);
    editor->model = sector;
}

void browser_choose_defaults(Editor *editor)
{
    const Sketch *sketch = editor_sketch(editor);
    const TileDef *tile =
        editor_has_sectors(editor) ? NULL : lookup_tile(sketch, v2(1.5f, 1.5f), EVERY_STOREY);
    browser_choose(editor, TAB_TILES, tile ? tile->header.name : NULL);
    if (!*editor->actor) browser_choose(editor, TAB_ACTORS, "SpawnPoint");
    if (!*editor->action && sketch_defs(sketch)->actions.count > 0)
        browser_choose(editor, TAB_ACTIONS, sketch_defs(sketch)->actions.items[0].header.name);
    show_tab(&editor->browser, editor->joins ? TAB_TEXTURES : TAB_TILES);
}

static bool tab_suits(BrowserTab tab, Tool tool)
{
    if (tab == TAB_ACTIONS) return tool == TOOL_LINK;
    if (tab == TAB_TEXTURES) return tool == TOOL_PAINT;
    return tab == TAB_TILES ? tool >= TOOL_DRAW && tool <= TOOL_PAINT : tool == TOOL_ACTOR;
}

void browser_suit_tool(Editor *editor)
{
    editor->browser.attribute = NULL;
    for (int tab = 0; tab < TAB_COUNT && !tab_suits(editor->browser.tab, editor->tool); tab++)
        if (tab_suits((BrowserTab)tab, editor->tool)) show_tab(&editor->browser, (BrowserTab)tab);
}

bool browser_offers(const Field *field)
{
    return field->target && name_index(field->target, TAB_TARGETS) != NONE;
}

void browser_ask_for(Editor *editor, const Field *field)
{
    show_tab(&editor->browser, (BrowserTab)name_index(field->target, TAB_TARGETS));
    editor->browser.attribute = field->name;
    editor->browser.starts_search = true;
}

static void take(Editor *editor, const char *name)
{
    static const Tool tools[TAB_COUNT] = {TOOL_PAINT, TOOL_PAINT, TOOL_ACTOR, TOOL_ACTOR, TOOL_LINK};
    Browser *browser = &editor->browser;
    const char *attribute = browser->attribute;
    browser->attribute = NULL;
    if (attribute) {
        if (editor_subject(editor)->table && fields_find(editor_subject(editor)->table, attribute))
            editor_set(editor, attribute, name);
        return;
    }
    browser_choose(editor, browser->tab, name);
    Tool tool =
        browser->tab == TAB_TILES && editor_has_sectors(editor) ? TOOL_RECTANGLE : tools[browser->tab];
    if (!tab_suits(browser->tab, editor->tool)) commands_choose_tool(editor, (int)tool);
}

static void draw_icon(Editor *editor, Swatch *swatch, Rect box)
{
    page_fill(editor->ui.page, box, editor->ui.theme->well);
    if (!swatch) return;
    vec2s size = v2((float)swatch->icon.width, (float)swatch->icon.height);
    size = glms_vec2_scale(size, glm_min(rect_width(box) / size.x, rect_height(box) / size.y));
    editor_picture(editor, swatches_icon(&editor->swatches, swatch), rect_around(rect_centre(box), size),
                   INK_WHITE);
}

static const char *describe_tile(const Editor *editor, const TileDef *tile, char *text)
{
    if (tile->is_solid) return tile->is_breakable ? "breakable" : "solid";
    const TriggerDef *trigger = tile->triggers.items;
    if (tile->triggers.count > 0 && trigger->action.name)
        snprintf(text, NAME_SIZE, "%s%s%s", trigger->action.name, trigger->key.name ? ", needs " : "",
                 trigger->key.name ? trigger->key.name : "");
    else
        snprintf(text, NAME_SIZE, "floor %g, ceiling %g", (double)tile->floor_height,
                 (double)lookup_ceiling(&editor->file.sketch, tile));
    return text;
}

static const char *describe_actor(const ActorDef *def)
{
    if (def->can_be_possessed && !def->ai.is_enabled) return "player";
    return def->ai.is_enabled ? "monster"
           : def->is_pickup   ? "pickup"
           : def->has_light   ? "light"
           : def->is_visible  ? "prop"
                              : "marker";
}

static void draw_offer(Editor *editor, Offer entry, Rect box)
{
    const Defs *defs = editor->workshop.library.defs;
    const UiTheme *theme = editor->ui.theme;
    BrowserTab tab = editor->browser.tab;
    char text[NAME_SIZE];
    box = rect_inset(box, 2, 2);
    if (tab == TAB_TEXTURES) {
        Swatch *swatch = swatches_image(&editor->swatches, entry.name);
        snprintf(text, sizeof text, "%s, %dx%d", entry.name, swatch->size.x, swatch->size.y);
        editor_explain(editor, box, text);
        snprintf(text, sizeof text, "%.*s", (int)strcspn(file_name(entry.name), "."), file_name(entry.name));
        ui_text(&editor->ui, rect_cut_bottom(&box, CAPTION_HEIGHT),
                (TextStyle){theme->font, 10, theme->ink, 0.5f}, text);
        draw_icon(editor, swatch, box);
    } else if (tab == TAB_ACTIONS) {
        editor_label(editor, rect_inset(box, 4, 0), theme->ink, 0, "%s", entry.name);
    } else {
        const TileDef *tile = tab == TAB_TILES ? &defs->tiles.items[entry.index] : NULL;
        draw_icon(editor,
                  tile ? swatches_tile(&editor->swatches, &editor->file.sketch.def, tile)
                       : swatches_actor(&editor->swatches, entry.index),
                  rect_cut_left(&box, rect_height(box)));
        box.left += 6;
        editor_label(editor, rect_cut_top(&box, 18), theme->ink, 0, "%s", entry.name);
        ui_text(&editor->ui, box, (TextStyle){theme->font, 10, theme->quiet_ink, 0},
                tile ? describe_tile(editor, tile, text) : describe_actor(&defs->actors.items[entry.index]));
    }
}

static void run_offers(Editor *editor, const Offers *offers, Rect box)
{
    Ui *ui = &editor->ui;
    Browser *browser = &editor->browser;
    int columns = browser->tab == TAB_TEXTURES ? int_max((int)((rect_width(box) - 12) / CELL_SIDE), 1) : 1;
    float height = browser->tab == TAB_TEXTURES  ? CELL_SIDE + CAPTION_HEIGHT
                   : browser->tab == TAB_ACTIONS ? ui->theme->row_height
                                                 : ROW_HEIGHT;
    int row_count = (offers->count + columns - 1) / columns;
    Rect rows = ui_begin_scroll(ui, &browser->scroll, box, height * (float)row_count);
    float width = floorf(rect_width(rows) / (float)columns);
    for (int i = columns * int_max((int)((box.top - rows.top) / height), 0); i < offers->count; i++) {
        int row = i / columns;
        vec2s corner = v2(rows.left + width * (float)(i % columns), roundf(rows.top) + height * (float)row);
        if (corner.y > box.bottom) break;
        Rect cell = {corner.x, corner.y, corner.x + width, corner.y + height};
        bool is_chosen =
            !browser->attribute && name_equals(offers->items[i].name, chosen_name(editor, browser->tab));
        if (editor_pressed(editor, cell, is_chosen)) take(editor, offers->items[i].name);
        if (!ui->input.has_sequel) draw_offer(editor, offers->items[i], cell);
    }
    ui_end_scroll(ui, &browser->scroll);
    if (offers->count == 0)
        editor_label(editor, rect_cut_top(&box, ROW_HEIGHT), ui->theme->quiet_ink, 0.5f,
                     *browser->search ? "Nothing matches" : "The game has none");
}

static void run_tabs(Editor *editor, Rect box)
{
    const UiTheme *theme = editor->ui.theme;
    TextStyle style = {theme->font, 10.5f, theme->ink, 0.5f};
    float spare = rect_width(box);
    for (int tab = 0; tab < TAB_COUNT; tab++)
        spare -= page_text_width(editor->ui.page, style, TAB_NAMES[tab]);
    for (int tab = 0; tab < TAB_COUNT; tab++) {
        Rect place =
            rect_cut_left(&box, page_text_width(editor->ui.page, style, TAB_NAMES[tab]) + spare / TAB_COUNT);
        if (editor_pressed(editor, place, tab == (int)editor->browser.tab))
            show_tab(&editor->browser, (BrowserTab)tab), editor->browser.attribute = NULL;
        style.color = tab == (int)editor->browser.tab ? theme->bright_ink : theme->ink;
        ui_text(&editor->ui, place, style, TAB_NAMES[tab]);
    }
}

/* Enter takes the very name, or else the first match. */
static void take_best(Editor *editor, const Offers *offers)
{
    const Offer *best = offers->items;
    array_each (const Offer, entry, offers)
        if (name_equals(entry->name, editor->browser.search)) best = entry;
    if (offers->count > 0) take(editor, best->name);
}

static void run_footer(Editor *editor, Rect box)
{
    const UiTheme *theme = editor->ui.theme;
    const char *name = chosen_name(editor, editor->browser.tab);
    if (editor->browser.attribute)
        editor_label(editor, box, theme->bright_ink, 0, "Choose the %s", editor->browser.attribute);
    else if (*name)
        editor_label(editor, box, theme->quiet_ink, 0, "Chosen: %s", file_name(name));
    else if (editor->browser.tab == TAB_TILES && editor_has_sectors(editor))
        editor_label(editor, box, theme->quiet_ink, 0,
                     editor->model ? "Chosen: a picked sector's look" : "Chosen: like the neighbours");
}

void browser_run(Editor *editor, Rect box)
{
    Ui *ui = &editor->ui;
    Browser *browser = &editor->browser;
    box = rect_inset(box, 4, 4);
    run_tabs(editor, rect_cut_top(&box, ui->theme->row_height));
    Rect search = rect_inset(rect_cut_top(&box, ui->theme->row_height + 8), 0, 4);
    bool accepts = ui->input.key == UI_KEY_ACCEPT;
    if (browser->starts_search) ui_start_typing(ui);
    browser->starts_search = false;
    UiEdit edit = ui_text_field(ui, search, NULL, browser->search, sizeof browser->search);
    if (edit == UI_EDIT_CHANGED) browser->scroll.offset = 0.0f;
    if (edit == UI_EDIT_CANCELLED) browser->attribute = NULL;
    if (!*browser->search)
        editor_label(editor, rect_inset(search, 6, 0), ink_faded(ui->theme->quiet_ink, 0.7f), 0,
                     "Search   /");
    run_footer(editor, rect_cut_bottom(&box, ui->theme->row_height));

    Offers offers = list_offers(editor);
    run_offers(editor, &offers, box);
    if (edit == UI_EDIT_DONE && accepts) take_best(editor, &offers);
    array_free(&offers);
}
