#include "render/silhouette.h"

enum { CORES_PER_BAND = 2 };

/* Rows or columns of a part, from the first up to the end. */
typedef struct {
    int first, end;
} Span;

static Rect as_fractions(Span columns, Span rows, PixelRect part)
{
    return (Rect){(float)columns.first / (float)part.width, (float)rows.first / (float)part.height,
                  (float)columns.end / (float)part.width, (float)rows.end / (float)part.height};
}

/* A band that starts so many half bands down. */
static Span rows_of_band(int halves, PixelRect part)
{
    return (Span){halves * part.height / (2 * SILHOUETTE_BANDS),
                  (halves + 2) * part.height / (2 * SILHOUETTE_BANDS)};
}

static int count_solid(const Image *image, PixelRect part, int column, Span rows)
{
    int count = 0;
    for (int y = rows.first; y < rows.end; y++)
        count += image_pixel(image, part.x + column, part.y + y)->a > 0;
    return count;
}

static Rect band_of(const Image *image, PixelRect part, Span rows)
{
    Span columns = {0, part.width};
    while (columns.first < columns.end && count_solid(image, part, columns.first, rows) == 0) columns.first++;
    while (columns.first < columns.end && count_solid(image, part, columns.end - 1, rows) == 0) columns.end--;
    return as_fractions(columns, rows, part);
}

static void add_cores(Silhouette *silhouette, const Image *image, PixelRect part, Span rows)
{
    Span widest[CORES_PER_BAND] = {0};
    for (int x = 0, first = 0; rows.first < rows.end && x <= part.width; x++) {
        if (x < part.width && count_solid(image, part, x, rows) == rows.end - rows.first) continue;
        Span *narrower = &widest[widest[1].end - widest[1].first < widest[0].end - widest[0].first];
        if (x - first > narrower->end - narrower->first) *narrower = (Span){first, x};
        first = x + 1;
    }
    for (int i = 0; i < CORES_PER_BAND; i++)
        if (widest[i].end > widest[i].first)
            silhouette->cores[silhouette->core_count++] = as_fractions(widest[i], rows, part);
}

Silhouette silhouette_of(const Image *image, PixelRect part)
{
    Silhouette silhouette = {0};
    if (part.width == 0 || part.height == 0) return silhouette;
    for (int i = 0; i < SILHOUETTE_BANDS; i++)
        silhouette.bands[i] = band_of(image, part, rows_of_band(2 * i, part));
    for (int i = 0; i < 2 * SILHOUETTE_BANDS - 1; i++)
        add_cores(&silhouette, image, part, rows_of_band(i, part));
    return silhouette;
}
