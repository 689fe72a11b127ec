#include "desk.h"

#define ROOM "<Sector tile='Nave' points='0,0 4,0 4,4 0,4'/>"
#define ANNEX "<Sector tile='Carpet' points='4,0 8,0 8,4 4,4'/>"

static void draw_square(float low, float high)
{
    vec2s corners[] = {v2(low, low), v2(high, low), v2(high, high), v2(low, high)};
    for (int i = 0; i < 4; i++) drafting_draw(sketch, (Segment){corners[i], corners[(i + 1) % 4]});
}

static int line_count(void)
{
    return sketch->figures[FIGURE_LINE].count;
}

static bool is_open(float x, float y)
{
    return level_sector_at(&desk_compile()->level, v2(x, y)) != NONE;
}

static const char *points_at(float x, float y)
{
    return node_get(lookup_sector(sketch, v2(x, y))->node, "points");
}

static void lines_split_and_join_where_they_cross(void **state)
{
    (void)state;
    desk_open("<Sectors>" ROOM "</Sectors>");
    drafting_draw(sketch, (Segment){v2(2, 2), v2(8, 2)});
    assert_string_equal(points_at(1, 1), "0,0 4,0 4,2 4,4 0,4");
    assert_int_equal(line_count(), 2);
    drafting_draw(sketch, (Segment){v2(6, 0), v2(6, 4)});
    assert_int_equal(line_count(), 5);
    drafting_draw(sketch, (Segment){v2(7, 2), v2(9, 2)});
    drafting_draw(sketch, (Segment){v2(0, 0), v2(4, 0)});
    assert_int_equal(line_count(), 7);

    assert_true(moving_move(sketch, desk_pick(6, 2), (Motion){v2(0, 1)}));
    int meeting = 0;
    array_each (const Figure *, line, &sketch->figures[FIGURE_LINE])
        meeting += figure_touches(*line, v2(6, 3));
    assert_int_equal(meeting, 4);
}

static void any_closed_shape_becomes_a_sector(void **state)
{
    (void)state;
    desk_open("<Sectors>" ROOM "</Sectors>");
    draw_square(10, 40), draw_square(15, 35), draw_square(20, 30);
    drafting_draw(sketch, (Segment){v2(11, 11), v2(12, 12)});
    assert_null(drafting_fill(sketch, v2(7, 7), (Brush){"Nave"}));
    assert_non_null(node_child(drafting_fill(sketch, v2(13, 14), (Brush){"Nave"}), "Hole"));
    assert_true(is_open(13, 14) && !is_open(17, 17) && !is_open(25, 25));
    assert_int_equal(line_count(), 5);
    assert_non_null(drafting_fill(sketch, v2(25, 25), (Brush){"Nave"}));
    assert_true(!is_open(17, 17) && is_open(25, 25));
    assert_non_null(drafting_fill(sketch, v2(17, 17), (Brush){"Stack"}));
    assert_near(lookup_floor(sketch, v2(17, 17), 0), 2, 0);
    assert_near(lookup_floor(sketch, v2(25, 25), 0), 0, 0);
}

static void a_line_parts_a_sector_and_a_covered_edge_does_not(void **state)
{
    (void)state;
    desk_open("<Sectors><Sector tile='Pillar' points='1,-1 9,-1 9,9 1,9'/>" ROOM "</Sectors>");
    Node *room = desk_node_at(2, 2);
    assert_ptr_equal(drafting_fill(sketch, v2(2, 2), (Brush){"Carpet"}), room);
    assert_string_equal(node_get(room, "tile"), "Carpet");
    drafting_draw(sketch, (Segment){v2(0, 3), v2(4, 3)});
    assert_string_equal(node_get(drafting_fill(sketch, v2(2, 3.5f), (Brush){0}), "tile"), "Carpet");
    assert_ptr_equal(desk_node_at(2, 2), room);
    assert_ptr_equal(desk_node_at(0.5f, 3.5f), lookup_sector(sketch, v2(3, 3.5f))->node);
    assert_int_equal(line_count(), 0);
}

static void a_wall_that_is_opened_loses_its_middle_texture(void **state)
{
    (void)state;
    desk_open("<Sectors>" ROOM
              "</Sectors><Lines><Line from='4,4' to='4,0' middleTexture='textures/ashlar.png'/></Lines>");
    drafting_add_sector(sketch, (vec2s[]){v2(4, 1), v2(6, 1), v2(6, 3), v2(4, 3)}, 4, (Brush){0});
    assert_null(node_get(desk_node_at(4, 2), "middleTexture"));
    assert_string_equal(node_get(desk_node_at(4, 2), "upperTexture"), "textures/ashlar.png");
    assert_string_equal(node_get(desk_node_at(4, 0.5f), "offset"), "3,0");
}

static void corners_and_edges_stay_joined_and_sectors_need_not(void **state)
{
    (void)state;
    desk_open("<Sectors>" ROOM ANNEX "</Sectors><Lines><Line from='8,0' to='8,4' blocks='bodies'/></Lines>");
    moving_move(sketch, desk_pick(4, 2), (Motion){v2(1, 0)});
    assert_string_equal(points_at(1, 1), "0,0 5,0 5,4 0,4");
    assert_string_equal(points_at(7, 1), "5,0 8,0 8,4 5,4");
    moving_move(sketch, desk_pick(7, 1), (Motion){v2(1, 0), .company = COMPANY_JOINED});
    assert_string_equal(points_at(1, 1), "0,0 6,0 6,4 0,4");
    moving_move(sketch, desk_pick(7, 1), (Motion){v2(1, 0)});
    assert_string_equal(points_at(1, 1), "0,0 6,0 6,4 0,4");
    assert_string_equal(node_get(desk_node_at(10, 2), "from"), "10,0");
    assert_false(moving_move(sketch, desk_pick(8, 1), (Motion){v2(1020, 0)}));

    moving_delete(sketch, desk_pick(8, 1));
    assert_int_equal(line_count(), 0);
    moving_delete(sketch, desk_pick(6, 4));
    assert_string_equal(points_at(1, 1), "0,0 6,0 0,4");
}

static void things_stay_on_the_floor_of_their_storey(void **state)
{
    (void)state;
    desk_open(
        "<Sectors>" ROOM
        "<Sector tile='Nave' points='4,0 8,0 8,4 4,4'><Slab bottom='1.75' top='2'/></Sector></Sectors>");
    Node *low = edit_add_actor(sketch, "HealthFlask", v2(6, 2), 0, lookup_storey(sketch, 0));
    Node *high = edit_add_actor(sketch, "HealthFlask", v2(6, 2), 0, lookup_storey(sketch, 1));
    selection_pick(&desk.selection, sketch, v2(6, 2), 0.1f, lookup_storey(sketch, 0));
    assert_ptr_equal(desk.selection.nodes.items[0], low);
    edit_raise(sketch, (Node *[]){desk_node_at(7, 1)}, 1, "floorHeight", -0.5f);
    assert_string_equal(node_get(low, "position"), "6,2,-0.5");
    assert_string_equal(node_get(high, "position"), "6,2,2");
    selection_set(&desk.selection, high);
    moving_move(sketch, &desk.selection, (Motion){v2(-4, 0), v2(6, 2), 90});
    assert_string_equal(node_get(high, "position"), "2,2,0");
    assert_string_equal(node_get(high, "orientation"), "90,0,0");
}

static void a_wrong_value_is_refused_with_its_reason(void **state)
{
    (void)state;
    desk_open("<Sectors>" ROOM "</Sectors>");
    assert_holds(edit_set(sketch, desk_node_at(1, 1), "light", "9"), "from 0 to 4");
    assert_holds(edit_set(sketch, desk_node_at(1, 1), "tile", "Navee"), "did you mean 'Nave'");
    assert_holds(edit_set(sketch, desk_node_at(1, 1), "points", "0,0 1,1"), "three corners");
    assert_holds(edit_set(sketch, desk_node_at(1, 1), "floorTexture", "none.png"), "cannot find");
    assert_holds(edit_set(sketch, sketch->document->root, "extends", "M"), "itself");
    assert_holds(edit_set(sketch, sketch->document->root, "extends", "None"), "no map");
    assert_false(map_file_has_changes(&desk.file));
}

static void a_pasted_machine_gets_tags_of_its_own(void **state)
{
    (void)state;
    desk_open("<Sectors>" ROOM ANNEX "</Sectors>");
    Node *room = desk_node_at(1, 1), *annex = desk_node_at(7, 1);
    edit_link(sketch, room, annex, "LowerFloor");
    document_set(sketch->document, document_add(sketch->document, room, "Trigger"), "target", "Elsewhere");
    sketch_update(sketch);
    Bytes clip = {0};
    selection_enclose(&desk.selection, sketch, bounds_around(v2(0, 0), 9), EVERY_STOREY);
    assert_true(clipboard_copy(sketch, &desk.selection, EVERY_STOREY, &clip));
    assert_true(clipboard_paste(sketch, &desk.selection, desk_keep(&clip), v2(4.2f, 12), 1, EVERY_STOREY));
    assert_string_equal(points_at(1, 11), "0,10 4,10 4,14 0,14");
    assert_string_equal(node_get(annex, "tag"), "Tag1");
    assert_string_equal(node_get(desk_node_at(7, 11), "tag"), "Tag2");
    assert_string_equal(node_get(node_first(desk_node_at(1, 11)), "target"), "Tag2");
    assert_string_equal(node_get(node_next(node_first(desk_node_at(1, 11))), "target"), "Elsewhere");
    desk_commit();
    assert_false(clipboard_paste(sketch, &desk.selection, "not <xml", v2(0, 0), 1, EVERY_STOREY));

    selection_find(&desk.selection, sketch, "tag=tag");
    assert_int_equal(desk.selection.nodes.count, 2);
    assert_int_equal(edit_replace(sketch, sketch->document->root, "Tag2", "Gate"), 2);
}

static void tiles_are_filled_and_pasted_with_their_actors(void **state)
{
    (void)state;
    desk_open("<Legend><Glyph symbol='#' tile='Pillar'/><Glyph symbol='.' tile='Nave'/>"
              "<Glyph symbol='f' tile='Nave' actor='HealthFlask'/></Legend><Rows>\n..#..\n.#f#.\n</Rows>");
    uint32_t carpet;
    assert_true(edit_cell_for(sketch, "Carpet", &carpet));
    cells_fill(sketch->document, 0, (Int2){0, 0}, carpet);
    assert_holds(desk_text(), "\nCC#..\nC#f#.\n");
    sketch_update(sketch);
    Bytes clip = {0};
    selection_enclose(&desk.selection, sketch, (Bounds){v2(1.5f, 0.5f), v2(2.5f, 0.5f)}, EVERY_STOREY);
    clipboard_copy(sketch, &desk.selection, EVERY_STOREY, &clip);
    assert_true(clipboard_paste(sketch, &desk.selection, desk_keep(&clip), v2(4, 1.5f), 0.25f, EVERY_STOREY));
    assert_holds(desk_text(), "\nCC##.\nC#f#.\n");
    assert_holds(desk_text(), "position=\"4.5,1.5,0\"");
    assert_string_equal(node_get(edit_loosen(sketch, (Int2){2, 0}), "position"), "2.5,0.5,0");
    assert_int_equal(desk_compile()->things.count, 2);
}

static void a_finding_leads_to_its_element(void **state)
{
    (void)state;
    desk_open("<Sectors>" ROOM
              "</Sectors><SpawnInfos><SpawnInfo actor='SpawnPoint' position='1,1,0'/></SpawnInfos>");
    Node *lost = edit_add_actor(sketch, "HealthFlask", v2(9, 9), 0, EVERY_STOREY);
    Diagnostics found = proof_check(sketch);
    assert_int_equal(found.findings.count, 1);
    assert_ptr_equal(document_node_at(sketch->document, found.findings.items[0].origin), lost);
    diag_free(&found);
}

static void a_trial_plays_unsaved_work_from_the_cursor(void **state)
{
    (void)state;
    desk_open("<Sectors>" ROOM
              "</Sectors><SpawnInfos><SpawnInfo actor='SpawnPoint' position='1,1,0'/></SpawnInfos>");
    drafting_add_sector(sketch, (vec2s[]){v2(10, 0), v2(20, 0), v2(10, 10)}, 3, (Brush){"Stack"});
    Match match;
    MapDef def = proof_for_trial(sketch, &(Thing){.position = v3(12, 2, 2), .yaw = 90}, &desk.scratch.arena);
    assert_true(match_start_in(&match, &desk.workshop.library, (Setup){0}, &def));
    assert_near(glms_vec3_distance(world_player_actor(&match.sim.world, 0)->position, v3(12, 2, 2)), 0, 1e-3);
    match_free(&match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(lines_split_and_join_where_they_cross),
        DESK_TEST(any_closed_shape_becomes_a_sector),
        DESK_TEST(a_line_parts_a_sector_and_a_covered_edge_does_not),
        DESK_TEST(a_wall_that_is_opened_loses_its_middle_texture),
        DESK_TEST(corners_and_edges_stay_joined_and_sectors_need_not),
        DESK_TEST(things_stay_on_the_floor_of_their_storey),
        DESK_TEST(a_wrong_value_is_refused_with_its_reason),
        DESK_TEST(a_pasted_machine_gets_tags_of_its_own),
        DESK_TEST(tiles_are_filled_and_pasted_with_their_actors),
        DESK_TEST(a_finding_leads_to_its_element),
        DESK_TEST(a_trial_plays_unsaved_work_from_the_cursor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
