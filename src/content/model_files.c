#include "content/model_files.h"

#include <ctype.h>
#include <string.h>

enum { MODEL_FILE_LIMIT = 256 << 20 };

typedef struct {
    struct aiFile file; /* first, so that assimp's pointer leads back here */
    Bytes bytes;
    size_t at;
} OpenFile;

static size_t size_of(struct aiFile *file)
{
    return (size_t)((OpenFile *)file)->bytes.count;
}

static size_t tell(struct aiFile *file)
{
    return ((OpenFile *)file)->at;
}

static size_t read_items(struct aiFile *file, char *into, size_t size, size_t count)
{
    OpenFile *open = (OpenFile *)file;
    if (size == 0) return 0;
    size_t available = (size_of(file) - open->at) / size, taken = count < available ? count : available;
    memcpy(into, open->bytes.items + open->at, taken * size);
    open->at += taken * size;
    return taken;
}

static enum aiReturn seek(struct aiFile *file, size_t offset, enum aiOrigin origin)
{
    size_t at = offset + (origin == aiOrigin_CUR ? tell(file) : origin == aiOrigin_END ? size_of(file) : 0);
    if (at > size_of(file)) return aiReturn_FAILURE;
    ((OpenFile *)file)->at = at;
    return aiReturn_SUCCESS;
}

static void close_file(struct aiFileIO *files, struct aiFile *file)
{
    (void)files;
    array_free(&((OpenFile *)file)->bytes);
    free(file);
}

static void decode_escapes(char *text)
{
    char *out = text;
    for (; *text; text++) {
        bool is_escape = *text == '%' && isxdigit((unsigned char)text[1]) && isxdigit((unsigned char)text[2]);
        *out++ = (char)(is_escape ? strtol((char[]){text[1], text[2], 0}, NULL, 16) : *text);
        if (is_escape) text += 2;
    }
    *out = '\0';
}

/* A ".." with no folder left to undo stays, and so finds nothing. */
static void undo_folders(char *path)
{
    char *out = path;
    for (char *name = path, *next; *name; name = next) {
        size_t length = strcspn(name, "/\\");
        next = name + length + (name[length] != '\0');
        bool is_dots = strspn(name, ".") == length;
        if (is_dots && length == 2 && out == path) {
            memmove(out, name, strlen(name) + 1);
            return;
        }
        if (is_dots && length == 2) {
            for (out--; out > path && !strchr("/\\", out[-1]);) out--;
        } else if (!is_dots || length > 2) {
            memmove(out, name, (size_t)(next - name));
            out += next - name;
        }
    }
    *out = '\0';
}

const char *model_files_resolve(Content *content, const char *uri, Arena *arena)
{
    char *path = arena_copy(arena, uri);
    undo_folders(path);
    if (!content_find(content, path).mounted) decode_escapes(path);
    return path;
}

static struct aiFile *open_file(struct aiFileIO *files, const char *path, const char *mode)
{
    Content *content = (Content *)files->UserData;
    Arena arena = {0};
    ContentFile found =
        *mode == 'r' ? content_find(content, model_files_resolve(content, path, &arena)) : (ContentFile){0};
    arena_free(&arena);
    if (!found.mounted) return NULL;
    OpenFile *open = memory_new(1, sizeof *open);
    open->file =
        (struct aiFile){.ReadProc = read_items, .TellProc = tell, .FileSizeProc = size_of, .SeekProc = seek};
    if (content_read(content, found, MODEL_FILE_LIMIT, &open->bytes)) return &open->file;
    close_file(files, &open->file);
    return NULL;
}

struct aiFileIO model_files_of(Content *content)
{
    return (struct aiFileIO){open_file, close_file, (aiUserData)content};
}
