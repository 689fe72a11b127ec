#include "desk.h"

#include <sys/stat.h>
#include <unistd.h>

#define ROOM "<Sectors><Sector tile='Nave' points='0,0 4,0 4,4 0,4'/></Sectors>"

#define QUIRKY(height, added)                                                                         \
    "\xef\xbb\xbf<?xml version='1.0'?>\r\n<!-- <MapDefinition name=\"M\"> -->\r\n"                    \
    "<Definitions xmlns:xsi='x' xsi:noNamespaceSchemaLocation='a>b'>\r\n"                             \
    "\t<MapDefinition name='First'>" ROOM "</MapDefinition>\r\n"                                      \
    "\t<mapdefinition   name = 'M' xmlns:my='y' my:note=\"it's &amp; &#233;\"\r\n\t\ttitle='T' >\r\n" \
    "\t\t<Unknown a='1'><![CDATA[ <b> ]]></Unknown >\r\n\t\t<Sectors>\r\n\t\t\t<!-- hall -->\r\n"     \
    "\t\t\t<Sector tile=\"Nave\" FLOORHEIGHT = '" height "' mine='1'\r\n"                             \
    "\t\t\t        points=\"0.0,0  4,0 4,4 0,4\" /> <!-- keep -->" added "\r\n\t\t</Sectors>\r\n"     \
    "\t</mapdefinition>\r\n\t<MapDefinition name='Last'>" ROOM "</MapDefinition>\r\n</Definitions>"

static const char DRAWN[] =
    "<Definitions><TileDefinition name='W' extends='Nave' mapImagePixelColor='255,255,255'/>"
    "<TileDefinition name='K' extends='Pillar' mapImagePixelColor='0,0,0'/>"
    "<MapDefinition name='M' image='Data\\maps\\M.PNG'/></Definitions>";

static ino_t identity(const char *name)
{
    struct stat status;
    assert_int_equal(stat(desk_path(name), &status), 0);
    return status.st_ino;
}

static void set_floor(const char *height)
{
    assert_null(edit_set(sketch, desk_node_at(2, 2), "floorHeight", height));
    desk_commit();
}

static void only_what_is_edited_changes(void **state)
{
    (void)state;
    scratch_write(&desk.scratch, MAPS_FILE, QUIRKY("0.50", ""));
    desk_reopen("M");
    ino_t before = identity(MAPS_FILE);
    assert_int_equal(map_file_save(&desk.file, false), SAVE_NEEDLESS);
    set_floor("1");
    set_floor("0.50");
    assert_int_equal(map_file_save(&desk.file, false), SAVE_NEEDLESS);
    assert_int_equal(identity(MAPS_FILE), before);

    set_floor("1");
    drafting_add_sector(sketch, (vec2s[]){v2(1, 1), v2(2, 1), v2(1, 2)}, 3, (Brush){"Pillar"});
    desk_commit();
    assert_int_equal(map_file_save(&desk.file, false), SAVE_DONE);
    assert_string_equal(desk_read(MAPS_FILE),
                        QUIRKY("1", "\r\n\t\t\t<Sector tile=\"Pillar\" points=\"1,1 2,1 1,2\"/>"));

    while (document_undo(sketch->document)) continue;
    assert_int_equal(map_file_save(&desk.file, false), SAVE_DONE);
    assert_string_equal(desk_read(MAPS_FILE), QUIRKY("0.50", ""));
}

static void comments_outlive_what_they_are_about(void **state)
{
    (void)state;
    desk_open("<Sectors>\n <!-- a -->\n <Sector points='0,0 4,0 0,4'/> <!-- b -->\n</Sectors>");
    moving_delete(sketch, desk_pick(1, 1));
    assert_holds(desk_text(), "<Sectors>\n <!-- a --> <!-- b -->\n</Sectors>");
}

static void a_file_keeps_its_encoding(void **state)
{
    (void)state;
    scratch_write(
        &desk.scratch, MAPS_FILE,
        "<?xml version='1.0' encoding='ISO-8859-1'?><Definitions><!-- \xe9 --><MapDefinition name='M'>" ROOM
        "</MapDefinition></Definitions>");
    desk_reopen("M");
    assert_null(edit_set(sketch, sketch->document->root, "title", "é游"));
    assert_int_equal(map_file_save(&desk.file, false), SAVE_DONE);
    assert_holds(desk_read(MAPS_FILE), "<!-- \xe9 --><MapDefinition name='M' title=\"\xe9&#28216;\">");

    Bytes wide = {0};
    bytes_append(&wide, "\xff\xfe", 2);
    for (const char *at = "<Definitions><MapDefinition name='M'>" ROOM "</MapDefinition></Definitions>"; *at;
         at++)
        bytes_append(&wide, (char[]){*at, 0}, 2);
    scratch_write_bytes(&desk.scratch, MAPS_FILE, wide.items, (size_t)wide.count);
    desk_reopen("M");
    set_floor("1");
    assert_int_equal(map_file_save(&desk.file, false), SAVE_DONE);
    assert_memory_equal(desk_read(MAPS_FILE), wide.items, 40);
    desk_reopen("M");
    assert_near(lookup_floor(sketch, v2(2, 2), 0), 1, 0);
    array_free(&wide);
}

static void a_file_keeps_its_mode(void **state)
{
    (void)state;
    desk_open(ROOM);
    assert_int_equal(chmod(desk_path(MAPS_FILE), 0664), 0);
    set_floor("1");
    mode_t mask = umask(077);
    assert_int_equal(map_file_save(&desk.file, false), SAVE_DONE);
    umask(mask);
    struct stat status;
    assert_int_equal(stat(desk_path(MAPS_FILE), &status), 0);
    assert_int_equal(status.st_mode & 0777, 0664);
}

static void link_to_outside(const char *name, const char *target)
{
    assert_int_equal(symlink(desk_path(target), scratch_path(&desk.scratch, name)), 0);
}

static void nothing_is_written_through_a_mods_links(void **state)
{
    (void)state;
    scratch_write(&desk.scratch, "outside/marker", "mine");
    link_to_outside("mod/.autosave", "outside");
    link_to_outside("mod/Maps", "outside");
    link_to_outside(arena_format(&desk.scratch.arena, MAPS_FILE ".%d.tmp", (int)getpid()), "outside/marker");
    scratch_write(&desk.scratch, "mod/Definitions/Tiles.xml", DRAWN);
    desk_open(ROOM);
    set_floor("1");
    assert_false(side_file_write(&desk.file));
    assert_holds(workshop_fault(&desk.workshop), "it is a link");
    assert_int_equal(map_file_save(&desk.file, false), SAVE_DONE);

    map_file_close(&desk.file);
    assert_true(map_file_create(&desk.file, &desk.workshop, "Drawn", FORM_IMAGES));
    assert_int_equal(map_file_save(&desk.file, false), SAVE_FAILED);
    assert_holds(workshop_fault(&desk.workshop), "it is a link");

    assert_int_equal(rename(desk_path("mod/Definitions"), desk_path("mod/Old")), 0);
    link_to_outside("mod/Definitions", "outside");
    desk_reopen("Crypt");
    assert_int_equal(map_file_save_as(&desk.file, "Mine"), SAVE_FAILED);

    FileNames outside = file_list(desk_path("outside"), &desk.scratch.arena);
    assert_int_equal(outside.count, 1);
    assert_string_equal(desk_read("outside/marker"), "mine");
    array_free(&outside);
}

static void any_text_survives_as_a_name(void **state)
{
    (void)state;
    const char *name = "../a \"b\" <c/> &amp; 'd' ]]> %s\t游戏";
    desk_open(ROOM);
    assert_non_null(edit_set(sketch, sketch->document->root, "title", "bell\a"));
    assert_int_equal(map_file_save_as(&desk.file, "Crypt"), SAVE_FAILED);
    assert_int_equal(map_file_save_as(&desk.file, name), SAVE_DONE);
    assert_string_equal(desk.file.path, desk_path("mod/Definitions/abcampds.xml"));
    document_undo(sketch->document);
    assert_int_equal(map_file_save(&desk.file, false), SAVE_NEEDLESS);
    desk_reopen(name);
    assert_string_equal(map_file_name(&desk.file), name);
    desk_reopen("M");
}

static void a_change_outside_is_kept_or_asked_about(void **state)
{
    (void)state;
    desk_open(ROOM);
    set_floor("1");
    const char *element = "\n  <MapDefinition name=\"M\">" ROOM "</MapDefinition>";
    scratch_write(&desk.scratch, MAPS_FILE,
                  arena_format(&desk.scratch.arena, "<Definitions><!-- new -->%s</Definitions>", element));
    assert_int_equal(map_file_save(&desk.file, false), SAVE_DONE);
    assert_holds(desk_read(MAPS_FILE), "<!-- new -->");

    set_floor("2");
    const char *theirs = "<Definitions><!-- newer --><MapDefinition name='M' title='Theirs'/></Definitions>";
    scratch_write(&desk.scratch, MAPS_FILE, theirs);
    assert_int_equal(map_file_save(&desk.file, false), SAVE_CONFLICT);
    assert_string_equal(desk_read(MAPS_FILE), theirs);
    assert_int_equal(map_file_save(&desk.file, true), SAVE_DONE);
    assert_holds(desk_read(MAPS_FILE), "<!-- newer -->");
    assert_holds(desk_read(MAPS_FILE), "floorHeight=\"2\"");

    set_floor("3");
    scratch_write(&desk.scratch, MAPS_FILE, "<Definitions><Half");
    assert_int_equal(map_file_save(&desk.file, true), SAVE_FAILED);
    assert_string_equal(desk_read(MAPS_FILE), "<Definitions><Half");
    assert_int_equal(map_file_save_as(&desk.file, "Other"), SAVE_DONE);
    assert_holds(desk_read("mod/Definitions/Other.xml"), "floorHeight=\"3\"");
}

static void a_failed_save_loses_nothing(void **state)
{
    (void)state;
    scratch_write(&desk.scratch, "user", "a file where the folder should be");
    desk_reopen("Crypt");
    assert_null(edit_set(sketch, sketch->document->root, "title", "Mine"));
    assert_int_equal(map_file_save(&desk.file, false), SAVE_FAILED);
    assert_holds(workshop_fault(&desk.workshop), "cannot make the folder");
    assert_true(map_file_has_changes(&desk.file));
}

static void an_installed_map_is_saved_in_a_mod(void **state)
{
    (void)state;
    desk_open_game((Sources){.data = RUINBOLT_HOME "/data"});
    assert_false(workshop_may_write(&desk.workshop, 1));
    desk_reopen("Crypt");
    assert_null(desk.file.path);
    assert_null(edit_set(sketch, sketch->document->root, "title", "Mine"));
    assert_int_equal(map_file_save(&desk.file, false), SAVE_DONE);
    assert_holds(desk_read("user/mods/edits/Definitions/Crypt.xml"), "<!-- The nave -->");
    desk_reopen("Crypt");
    assert_string_equal(sketch->def.title, "Mine");
    assert_string_equal(desk.file.path, desk_path("user/mods/edits/Definitions/Crypt.xml"));
}

static void inherited_sectors_can_be_edited(void **state)
{
    (void)state;
    scratch_write(&desk.scratch, MAPS_FILE,
                  "<Definitions><MapDefinition name='A' fogDensity='2'>" ROOM
                  "</MapDefinition><MapDefinition name='M' extends='A'/></Definitions>");
    desk_reopen("M");
    assert_int_equal(map_file_save(&desk.file, false), SAVE_NEEDLESS);
    edit_add_actor(sketch, "Torch", v2(1, 1), 0, EVERY_STOREY);
    assert_int_equal(map_file_save(&desk.file, false), SAVE_DONE);
    assert_null(strstr(strstr(desk_read(MAPS_FILE), "extends"), "Sector"));
    assert_null(edit_set(sketch, sketch->document->root, "extends", NULL));
    assert_holds(desk_text(), "<Sector ");
    assert_null(edit_set(sketch, sketch->document->root, "extends", "A"));
    set_floor("1");
    assert_int_equal(map_file_save(&desk.file, false), SAVE_DONE);
    desk_reopen("M");
    assert_near(desk_compile()->level.sectors.items[0].start.floor, 1, 0);
    assert_near(sketch->def.atmosphere.fog_density, 2, 0);
    desk_reopen("A");
    assert_near(lookup_floor(sketch, v2(2, 2), 0), 0, 0);
}

static void paint(int x, int y, const char *tile)
{
    uint32_t value;
    assert_true(edit_cell_for(sketch, tile, &value));
    cells_paint(sketch->document, 0, (TileRect){{x, y}, {x, y}}, value);
    desk_commit();
}

static void rows_keep_their_comments_and_indents(void **state)
{
    (void)state;
    desk_open(
        "<Legend><Glyph symbol='&lt;' tile='Pillar'/><Glyph symbol='é' tile='Nave' actor='SpawnPoint'/></Legend>"
        "<Rows>\n  &lt;&lt;&lt; <!-- north -->\n   <![CDATA[<é<]]>\n </Rows>");
    paint(0, 1, "Carpet");
    assert_holds(desk_text(), "<Rows>\n  .&lt;&lt; <!-- north -->\n   <![CDATA[<é<]]>\n </Rows>");
    assert_true(edit_crop(sketch, (TileRect){{0, -1}, {1, 1}}));
    assert_int_equal(map_file_save(&desk.file, false), SAVE_DONE);
    desk_reopen("M");
    assert_string_equal(node_child(sketch->document->root, "Rows")->xml.text, ".<\n<é\n<N\n");
    assert_int_equal(desk_compile()->starts.count, 1);
    assert_near(desk_compile()->starts.items[0].position.y, 1.5, 0);
}

static void rows_keep_their_line_ends(void **state)
{
    (void)state;
    static const char *const ends[] = {"\r", "\r\n"};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        const char *end = ends[i];
        desk_open(
            arena_format(&desk.scratch.arena,
                         "<Legend><Glyph symbol='#' tile='Pillar'/><Glyph symbol='.' tile='Nave'/></Legend>"
                         "<Rows>%s ###%s #.#%s</Rows>",
                         end, end, end));
        paint(1, 1, "Nave");
        assert_holds(desk_text(),
                     arena_format(&desk.scratch.arena, "<Rows>%s #.#%s #.#%s</Rows>", end, end, end));
    }
}

static void open_drawn(void)
{
    scratch_write(&desk.scratch, MAPS_FILE, DRAWN);
    stage_paint(&desk.scratch, "mod/Maps/m.png", "RK/WK", 1);
    desk_reopen("M");
}

static void assert_pixels(const char *path, const char *letters)
{
    Image image = image_load(desk.workshop.library.content, path);
    assert_int_equal(image.width * image.height, strlen(letters));
    for (int i = 0; letters[i]; i++)
        assert_memory_equal(&image.pixels[i], (Color[]){stage_color(letters[i])}, sizeof(Color));
    image_free(&image);
}

static void a_png_map_stays_a_png(void **state)
{
    (void)state;
    open_drawn();
    ino_t xml = identity(MAPS_FILE);
    paint(1, 0, "W");
    assert_int_equal(map_file_save(&desk.file, false), SAVE_DONE);
    assert_pixels("Maps/m.png", "RKWW");
    assert_int_equal(identity(MAPS_FILE), xml);

    ino_t png = identity("mod/Maps/m.png");
    edit_add_actor(sketch, "SpawnPoint", v2(0.5f, 0.5f), 0, EVERY_STOREY);
    assert_int_equal(map_file_save(&desk.file, false), SAVE_DONE);
    assert_int_equal(identity("mod/Maps/m.png"), png);

    paint(1, 1, "W");
    stage_paint(&desk.scratch, "mod/Maps/m.png", "GG/GG", 1);
    assert_int_equal(map_file_save(&desk.file, false), SAVE_CONFLICT);
    assert_int_equal(map_file_save_as(&desk.file, "Copy"), SAVE_DONE);
    desk_reopen("Copy");
    assert_pixels("Maps/m.png", "GGGG");
    assert_pixels(sketch->def.image.name, "RWWW");
}

static void a_map_leaves_alone_the_png_that_it_inherits(void **state)
{
    (void)state;
    scratch_write(&desk.scratch, "mod/Definitions/Night.xml",
                  "<Definitions><MapDefinition name='Night' extends='M'/></Definitions>");
    open_drawn();
    desk_reopen("Night");
    paint(1, 0, "W");
    assert_int_equal(map_file_save(&desk.file, false), SAVE_DONE);
    desk_reopen("Night");
    assert_pixels("Maps/m.png", "RKWK");
    assert_pixels(sketch->def.image.name, "RKWW");
}

static void crash_and_recover(void)
{
    assert_true(side_file_is_due(&desk.file));
    assert_true(side_file_write(&desk.file));
    assert_false(side_file_is_due(&desk.file));
    const char *before = desk_text();
    desk_open_game((Sources){0});
    SideFiles autosaves = side_file_list(&desk.workshop, &desk.scratch.arena);
    assert_int_equal(autosaves.count, 1);
    assert_true(side_file_recover(&desk.file, &desk.workshop, autosaves.items[0].path));
    assert_string_equal(autosaves.items[0].map, map_file_name(&desk.file));
    assert_string_equal(desk_text(), before);
    assert_true(map_file_has_changes(&desk.file));
    array_free(&autosaves);
}

static void work_outlives_a_crash(void **state)
{
    (void)state;
    open_drawn();
    paint(1, 0, "W");
    crash_and_recover();
    assert_pixels("Maps/m.png", "RKWK");
    assert_int_equal(map_file_save(&desk.file, false), SAVE_DONE);
    assert_pixels("Maps/m.png", "RKWW");
    assert_false(file_exists(desk_path("mod/.autosave")));

    paint(1, 1, "W");
    stage_paint(&desk.scratch, "mod/Maps/m.png", "GG/GG", 1);
    crash_and_recover();
    assert_int_equal(map_file_save(&desk.file, false), SAVE_CONFLICT);
}

static void a_new_map_of_each_form_plays_and_outlives_a_crash(void **state)
{
    (void)state;
    open_drawn();
    for (MapForm form = FORM_SECTORS; form <= FORM_IMAGES; form++) {
        const char *name = arena_format(&desk.scratch.arena, "New%d", form);
        map_file_close(&desk.file);
        assert_true(map_file_create(&desk.file, &desk.workshop, name, form));
        edit_add_actor(sketch, "HealthFlask", v2(3, 3), 0, EVERY_STOREY);
        crash_and_recover();
        assert_int_equal(map_file_save(&desk.file, false), SAVE_DONE);
        desk_reopen(name);
        assert_int_equal(sketch->document->form, form);
        assert_int_equal(desk_compile()->things.count, 1);
        assert_int_equal(desk.workshop.diag.messages.count, 0);
    }
}

static void assert_opens_as_written(const MapDef *def)
{
    Diagnostics unheard = {0};
    Bytes file = {0};
    proof_free(&desk.proof);
    map_file_close(&desk.file);
    assert_true(map_file_open(&desk.file, &desk.workshop, def->header.name));
    assert_true(file_read(def->header.origin.file, XML_SIZE_LIMIT, &file, &unheard));
    const char *text = desk_keep(&file);
    if (!def->header.extends) assert_holds(text, desk_text());
    Map map;
    assert_true(map_load(&map, def, desk.workshop.library.defs, desk.workshop.library.content));
    assert_int_equal(desk_compile()->level.lines.count, map.level.lines.count);
    assert_int_equal(desk_compile()->things.count, map.things.count);
    map_free(&map);
}

static void every_map_of_ours_opens_as_written(void **state)
{
    (void)state;
    desk_open_game((Sources){0});
    array_each (const MapDef, def, &desk.workshop.library.defs->maps)
        if (map_file_can_open(def)) assert_opens_as_written(def);
}

static void every_map_of_the_samples_opens_as_written(void **state)
{
    (void)state;
    static const char *const samples[] = {"base", "layers", "heights", "waves"};
    for (int i = 0; i < COUNT_OF(samples); i++) {
        desk_open_game((Sources){.data = stage_sample(samples[i])});
        array_each (const MapDef, def, &desk.workshop.library.defs->maps) assert_opens_as_written(def);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(only_what_is_edited_changes),
        DESK_TEST(comments_outlive_what_they_are_about),
        DESK_TEST(a_file_keeps_its_encoding),
        DESK_TEST(a_file_keeps_its_mode),
        DESK_TEST(nothing_is_written_through_a_mods_links),
        DESK_TEST(any_text_survives_as_a_name),
        DESK_TEST(a_change_outside_is_kept_or_asked_about),
        DESK_TEST(a_failed_save_loses_nothing),
        DESK_TEST(an_installed_map_is_saved_in_a_mod),
        DESK_TEST(inherited_sectors_can_be_edited),
        DESK_TEST(rows_keep_their_comments_and_indents),
        DESK_TEST(rows_keep_their_line_ends),
        DESK_TEST(a_png_map_stays_a_png),
        DESK_TEST(a_map_leaves_alone_the_png_that_it_inherits),
        DESK_TEST(work_outlives_a_crash),
        DESK_TEST(a_new_map_of_each_form_plays_and_outlives_a_crash),
        DESK_TEST(every_map_of_ours_opens_as_written),
        DESK_TEST(every_map_of_the_samples_opens_as_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
