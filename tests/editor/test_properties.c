/* Thousands of random edits keep a map valid; undoing them gives back each earlier map, and redoing each
 * later. */
#include "desk.h"

#include <xxhash.h>

enum { EDITS = 1200, EDITS_BETWEEN_COMPILES = 40, SIDE = 16 };

/* The sector map has a room that no edit reaches, since a map needs somewhere to stand. */
static const char DEFINITIONS[] =
    "<Definitions><TileDefinition name='Open' extends='Nave' mapImagePixelColor='255,255,255'/>\n"
    "<TileDefinition name='Shut' extends='Pillar' mapImagePixelColor='0,0,0'/>\n"
    "<TileDefinition name='High' extends='Stack' mapImagePixelColor='255,0,0'/>\n"
    "<MapDefinition name='Sectors' odd='1'><Sectors>\n <Sector tile='Open' points='-300,0 -296,0 -296,4'/>\n"
    " <!-- kept -->\n <Sector tile='Open' points='0,0 9,0 9,9 0,9'/></Sectors></MapDefinition>\n"
    "<MapDefinition name='Rows'><Legend><Glyph symbol='&amp;' tile='Open'/><Glyph symbol='é' tile='Open' actor='Torch'/>"
    "</Legend><Rows>\n &amp;é&amp; <!-- kept -->\n é&amp;é\n &amp;&amp;&amp;\n</Rows></MapDefinition>\n"
    "<MapDefinition name='Layers'><!-- kept --><Layers><Layer image='a.png'/><Layer image='b.png'/></Layers></MapDefinition>"
    "</Definitions>";

static Random dice;
static Bytes clip;

static int below(int count)
{
    return random_below(&dice, count);
}

static const char *any_of(const char *const *list)
{
    int count = 0;
    while (list[count]) count++;
    return list[below(count)];
}

#define ANY_OF(...) any_of((const char *const[]){__VA_ARGS__, NULL})
#define ANY_TILE ANY_OF("Open", "Open", "Shut", "High")

/* Mostly on the grid, where corners meet; now and then just off it, or anywhere. */
static vec2s any_point(void)
{
    float blur = (float[]){0, 0, 0, 0, 0.002f, 1}[below(6)], place[2];
    for (int i = 0; i < 2; i++) {
        place[i] = (float)below(SIDE);
        place[i] += random_between(&dice, 0, blur);
    }
    return v2(place[0], place[1]);
}

static vec2s any_point_near(vec2s point)
{
    return glms_vec2_add(point, glms_vec2_subs(glms_vec2_scale(any_point(), 0.5f), SIDE / 4.0f));
}

static Storey any_storey(void)
{
    return lookup_storey(sketch, below(sketch->storeys.count + 2) - 1);
}

static Selection *any_selection(void)
{
    vec2s point = glms_vec2_adds(any_point(), 0.25f * (float)below(2));
    Storey storey = any_storey();
    if (below(4) == 0)
        selection_enclose(&desk.selection, sketch, bounds_between(point, any_point_near(point)), storey);
    else
        selection_pick(&desk.selection, sketch, point, 0.2f, storey);
    return &desk.selection;
}

static Node *any_node(void)
{
    return any_selection()->nodes.count > 0 ? desk.selection.nodes.items[0] : sketch->document->root;
}

static void set_any_attribute(void)
{
    Node *node = any_node();
    const char *name =
        node->parent ? ANY_OF("floorHeight", "light", "tag", "tile", "isSolid", "group", "muffles", "unknown")
                     : "title";
    const char *value =
        below(6) == 0 ? NULL : ANY_OF("0.5", "true", "High", "", "<\"&'>", "é\n游", "1e99", "]]>", "\x01");
    if (!node_is(node, "Glyph")) edit_set(sketch, node, name, value);
}

static void edit_any_thing(void)
{
    vec2s point = any_point();
    Storey storey = any_storey();
    Motion motion = {glms_vec2_sub(any_point_near(point), point), point};
    motion.degrees = (float[]){0, 0, 0, 90, 15}[below(5)];
    motion.mirrors = below(8) == 0;
    motion.company = (Company)below(2);
    Node *node = any_node();
    switch (below(9)) {
    case 0: edit_add_actor(sketch, ANY_OF("SpawnPoint", "Demon", "Torch"), point, 45, storey); break;
    case 1: edit_add(sketch, sketch->document->root, "Probe", point, storey); break;
    case 2: moving_move(sketch, any_selection(), motion); break;
    case 3:
    case 4: moving_delete(sketch, any_selection()); break;
    case 5: clipboard_copy(sketch, any_selection(), storey, &clip); break;
    case 6:
        clipboard_paste(sketch, &desk.selection, clip.items ? (const char *)clip.items : "", point, 1,
                        storey);
        break;
    case 7: edit_link(sketch, node, any_node(), "Lift"); break;
    default: set_any_attribute();
    }
}

static void edit_any_sector(void)
{
    vec2s corners[4] = {any_point()};
    for (int i = 1; i < COUNT_OF(corners); i++) corners[i] = any_point_near(corners[0]);
    Brush brush = {below(3) ? ANY_TILE : NULL};
    const Figure *sector = lookup_sector(sketch, corners[0]);
    switch (below(7)) {
    case 0:
    case 1: drafting_draw(sketch, (Segment){corners[0], corners[1]}); break;
    case 2: drafting_add_sector(sketch, corners, 3 + below(2), brush); break;
    case 3: drafting_fill(sketch, corners[1], brush); break;
    case 4: drafting_split(sketch, corners[0]); break;
    case 5:
        if (sector)
            edit_raise(sketch, (Node *[]){edit_add(sketch, sector->node, "Slab", corners[0], EVERY_STOREY)},
                       1, "top", -1);
        break;
    default:
        if (sector) document_reorder(sketch->document, sector->node, NULL);
    }
}

static void edit_any_cell(void)
{
    Document *document = sketch->document;
    Int2 cell = cell_at(any_point());
    Int2 other = cell_at(any_point_near(cell_centre(cell)));
    int layer = lookup_layer(sketch, any_storey());
    uint32_t value;
    assert_true(edit_cell_for(sketch, ANY_TILE, &value));
    switch (below(6)) {
    case 0: cells_fill(document, layer, cell, value); break;
    case 1:
        edit_crop(sketch, (TileRect){{other.x % 2, other.y % 2}, {SIDE - cell.x / 4, SIDE - cell.y / 4}});
        break;
    case 2: edit_loosen(sketch, cell); break;
    default: cells_paint(document, layer, (TileRect){cell, other}, value);
    }
}

static uint64_t fingerprint(void)
{
    const Cells *cells = &sketch->document->cells;
    Bytes text = {0};
    cells_write_rows(sketch->document);
    markup_write(sketch->document->root, &text);
    bytes_append(&text, cells->values,
                 sizeof(uint32_t) * (size_t)(cells->size.x * cells->size.y * cells->layer_count));
    uint64_t hash = XXH3_64bits_withSeed(text.items, (size_t)text.count, (uint64_t)cells->size.x);
    array_free(&text);
    return hash;
}

/* The game reads the saved files, with none of the editor's caches, as the very level that the editor shows.
 */
static void assert_saves_as_shown(const char *name)
{
    bool is_playable = proof_update(&desk.proof, sketch);
    assert_in_set(map_file_save(&desk.file, false), ((LargestIntegralType[]){SAVE_DONE, SAVE_NEEDLESS}), 2);
    assert_holds(desk_read(MAPS_FILE), "<!-- kept -->");
    Diagnostics diag = {0};
    Library library;
    Map map;
    assert_true(library_open(&library, &desk.workshop.sources, &diag));
    if (diag.errors > 0) fail_msg("%s", *array_last(&diag.messages));
    assert_int_equal(map_load(&map, library_find_map(&library, name), library.defs, library.content),
                     is_playable);
    const Level *shown = &desk.proof.map.level;
    assert_int_equal(map.things.count, desk.proof.map.things.count);
    assert_int_equal(map.level.lines.count, shown->lines.count);
    assert_memory_equal(map.level.lines.items, shown->lines.items, (size_t)shown->lines.count * sizeof(Line));
    assert_memory_equal(map.level.sectors.items, shown->sectors.items,
                        (size_t)shown->sectors.count * sizeof(Sector));
    map_free(&map);
    library_close(&library);
    diag_free(&diag);
}

static void assert_valid(void)
{
    Diagnostics *diag = workshop_listen(&desk.workshop);
    bool is_playable = proof_update(&desk.proof, sketch);
    array_each (const Finding, finding, &diag->findings)
        if (finding->is_error && (is_playable || !strstr(finding->cause, "has no open tile")))
            fail_msg("%s", finding->cause);
    for (int kind = FIGURE_SECTOR; kind <= FIGURE_LINE; kind++)
        array_each (const Figure *, figure, &sketch->figures[kind])
            array_each (const Finding, finding, &(*figure)->findings)
                if (finding->is_error) fail_msg("%s", finding->cause);
}

static void edit_at_random(const char *name)
{
    scratch_write(&desk.scratch, MAPS_FILE, DEFINITIONS);
    stage_paint(&desk.scratch, "mod/a.png", "WWW/WKW/WWG", 2);
    stage_paint(&desk.scratch, "mod/b.png", "WWW/WWW/KKK", 2);
    desk_reopen(name);
    dice = (Random){strlen(name)};
    Document *document = sketch->document;
    static uint64_t states[EDITS + 1];
    states[0] = fingerprint();
    for (int edit = 1; edit <= EDITS; edit++) {
        (below(2) ? edit_any_thing : document->form == FORM_SECTORS ? edit_any_sector : edit_any_cell)();
        int fate = below(20);
        if (fate == 0) document_roll_back(document);
        if (fate > 0 && document_commit(document, "Random")) states[document->history.done] = fingerprint();
        if (fate == 1) document_undo(document);
        if (fate <= 1) assert_true(fingerprint() == states[document->history.done]);
        sketch_update(sketch);
        if (edit % EDITS_BETWEEN_COMPILES == 0) assert_valid();
        if (edit % (EDITS / 3) == 0) assert_saves_as_shown(name);
    }
    assert_in_range(document->history.done, EDITS / 4, EDITS);
    while (document_undo(document)) assert_true(fingerprint() == states[document->history.done]);
    assert_int_equal(map_file_save(&desk.file, false), SAVE_DONE);
    assert_string_equal(desk_read(MAPS_FILE), DEFINITIONS);
    while (document_redo(document)) assert_true(fingerprint() == states[document->history.done]);
    sketch_update(sketch);
    assert_saves_as_shown(name);
    array_free(&clip);
}

static void of_sectors(void **state)
{
    (void)state;
    edit_at_random("Sectors");
}

static void of_rows(void **state)
{
    (void)state;
    edit_at_random("Rows");
}

static void of_images(void **state)
{
    (void)state;
    edit_at_random("Layers");
}

int main(void)
{
    const struct CMUnitTest tests[] = {DESK_TEST(of_sectors), DESK_TEST(of_rows), DESK_TEST(of_images)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
