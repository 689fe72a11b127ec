#include "match/save_file.h"

#include <xxhash.h>
#include <zlib.h>

typedef struct {
    char signature[12];
    uint32_t version;
} FileHead;

typedef struct {
    uint32_t packed_size, size;
    uint64_t checksum;
} SectionHead;

static const FileHead OUR_HEAD = {"RuinboltSave", SAVE_VERSION};

static uint64_t checksum_of(const unsigned char *packed, SectionHead head)
{
    return XXH3_64bits_withSeed(packed, head.packed_size, head.size);
}

bool save_file_add(Bytes *file, const Bytes *section)
{
    if (file->count == 0) bytes_append(file, &OUR_HEAD, sizeof OUR_HEAD);
    if (section->count > SAVE_SIZE_LIMIT - file->count) return false;
    uLongf size = compressBound((uLong)section->count);
    array_reserve(file, file->count + (int)(sizeof(SectionHead) + size));
    unsigned char *packed = file->items + file->count + sizeof(SectionHead);
    if (compress2(packed, &size, section->items, (uLong)section->count, Z_BEST_SPEED) != Z_OK) return false;

    SectionHead head = {(uint32_t)size, (uint32_t)section->count};
    head.checksum = checksum_of(packed, head);
    memcpy(file->items + file->count, &head, sizeof head);
    file->count += (int)(sizeof head + size);
    return true;
}

bool save_file_add_record(Bytes *file, const FieldTable *table, const void *record)
{
    Bytes section = {0};
    records_write(table, record, &section);
    bool is_added = save_file_add(file, &section);
    array_free(&section);
    return is_added;
}

static const char *check_head(const Bytes *file, Arena *arena)
{
    FileHead head = {0};
    if (file->count >= (int)sizeof head) memcpy(&head, file->items, sizeof head);
    if (memcmp(head.signature, OUR_HEAD.signature, sizeof head.signature) != 0)
        return "it is not a Ruinbolt save";
    if (head.version == SAVE_VERSION) return NULL;
    return arena_format(arena, "it is of format %u, and this version of Ruinbolt reads format %d",
                        head.version, SAVE_VERSION);
}

const char *save_file_unpack(const Bytes *file, SaveSection wanted, Bytes *section, Arena *arena)
{
    const char *fault = check_head(file, arena);
    if (fault) return fault;

    SectionHead head = {0};
    const unsigned char *packed = file->items + sizeof(FileHead), *end = file->items + file->count;
    for (SaveSection i = 0; i <= wanted; i++) {
        packed += head.packed_size;
        if ((size_t)(end - packed) < sizeof head) return "it is cut short";
        memcpy(&head, packed, sizeof head);
        packed += sizeof head;
        if ((size_t)(end - packed) < head.packed_size) return "it is cut short";
    }
    if (checksum_of(packed, head) != head.checksum) return "it is damaged: a checksum is wrong";
    if (head.size > SAVE_SIZE_LIMIT)
        return arena_format(arena, "it unpacks to more than the limit of %d MB", SAVE_SIZE_LIMIT >> 20);

    uLongf size = head.size;
    array_resize(section, (int)size);
    if (uncompress(section->items, &size, packed, head.packed_size) != Z_OK || size != head.size)
        return "it is damaged: a part of it cannot be unpacked";
    return NULL;
}

const char *save_file_read_record(const Bytes *file, SaveSection wanted, const FieldTable *table,
                                  void *record, Arena *arena)
{
    Bytes section = {0};
    const char *fault = save_file_unpack(file, wanted, &section, arena);
    const char *damage = fault ? NULL : records_read(table, record, &section, arena);
    array_free(&section);
    return damage ? arena_format(arena, "it is damaged: %s", damage) : fault;
}
