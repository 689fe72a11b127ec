#include "content/model_files.h"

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

static struct aiFile *open_file(struct aiFileIO *files, const char *path, const char *mode)
{
    Content *content = (Content *)files->UserData;
    ContentFile found = *mode == 'r' ? content_find(content, path) : (ContentFile){0};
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
