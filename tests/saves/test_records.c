/* The binary form, read by a later edition of the tables that wrote it. */
#include "base/records.h"
#include "support/stage.h"

typedef struct {
    float gone;
    int counts[2];
    int retyped;
    IntArray marks;
} OldItem;

typedef struct {
    const char *title;
    ARRAY(OldItem) items;
} OldBox;

typedef struct {
    IntArray marks;
    int added;
    float retyped;
    int counts[3];
} NewItem;

typedef struct {
    int added;
    ARRAY(NewItem) items;
    const char *title;
} NewBox;

#define RECORD OldItem
static const Field OLD_ITEM_FIELDS[] = {STATE(gone), STATE(counts), STATE(retyped),
                                        LIST("marks", marks, INT_TABLE, NULL)};
static const FieldTable OLD_ITEM_TABLE = {FIELD_TABLE(OLD_ITEM_FIELDS)};
#undef RECORD

#define RECORD OldBox
static const Field OLD_BOX_FIELDS[] = {STATE(title), LIST("items", items, OLD_ITEM_TABLE, NULL)};
static const FieldTable OLD_BOX_TABLE = {FIELD_TABLE(OLD_BOX_FIELDS)};
#undef RECORD

#define RECORD NewItem
static const Field NEW_ITEM_FIELDS[] = {LIST("marks", marks, INT_TABLE, NULL),
                                        FIELD("added", added, "7", NULL), STATE(retyped), STATE(counts)};
static const FieldTable NEW_ITEM_TABLE = {FIELD_TABLE(NEW_ITEM_FIELDS)};
#undef RECORD

#define RECORD NewBox
static const Field NEW_BOX_FIELDS[] = {STATE(added), LIST("items", items, NEW_ITEM_TABLE, NULL),
                                       STATE(title)};
static const FieldTable NEW_BOX_TABLE = {FIELD_TABLE(NEW_BOX_FIELDS)};
#undef RECORD

static Bytes write_old_box(void)
{
    OldItem items[] = {
        {1.5f, {1, 2}, 3, {(int[]){4, 5}, 2}}, {2.5f, {6, 7}, 8}, {3.5f, {9, 10}, 11, {(int[]){12}, 1}}};
    Bytes bytes = {0};
    records_write(&OLD_BOX_TABLE, &(OldBox){"é\n", {items, 3}}, &bytes);
    return bytes;
}

static void rows_may_come_go_move_and_grow(void **state)
{
    (void)state;
    Bytes bytes = write_old_box();
    Arena arena = {0};
    NewBox box = {.added = 99};
    assert_null(records_read(&NEW_BOX_TABLE, &box, &bytes, &arena));
    array_free(&bytes);

    assert_string_equal(box.title, "é\n");
    assert_int_equal(box.added, 99);
    assert_int_equal(box.items.count, 3);
    const NewItem *last = array_last(&box.items);
    assert_int_equal(last->added, 7);
    assert_near(last->retyped, 0, 0);
    assert_memory_equal(last->counts, ((int[]){9, 10, 0}), sizeof last->counts);
    assert_int_equal(box.items.items[0].marks.items[1], 5);
    assert_int_equal(box.items.items[1].marks.count, 0);
    assert_int_equal(last->marks.items[0], 12);
    fields_free(&NEW_BOX_TABLE, &box);
    arena_free(&arena);
}

static void a_list_cannot_ask_for_more_memory_than_its_bytes_warrant(void **state)
{
    (void)state;
    Bytes bytes = write_old_box();
    Arena arena = {0};
    int at = 0;
    while (memcmp(bytes.items + at, "items", sizeof "items") != 0) at++;
    memset(bytes.items + at + sizeof "items" + 2 * sizeof(uint32_t), 0x7f, sizeof(uint32_t));
    NewBox box = {0};
    assert_string_equal(records_read(&NEW_BOX_TABLE, &box, &bytes, &arena), "its 'items' is too long");
    assert_int_equal(box.items.count, 0);
    array_free(&bytes);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_may_come_go_move_and_grow),
        cmocka_unit_test(a_list_cannot_ask_for_more_memory_than_its_bytes_warrant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
