#include "check/check.h"

#include "check/oversights.h"
#include "check/survey.h"
#include "content/model.h"

static void check_fit(const Picture *picture, Int2 size, Content *content)
{
    Diagnostics *diag = content_diagnostics(content);
    const PackedFrame *frame = picture->packed;
    Origin origin = {content_find(content, picture->path).shown, 0};
    if (frame && (frame->position.x + frame->size.x > size.x || frame->position.y + frame->size.y > size.y))
        diag_warning(diag, origin, "the frame '%s' lies outside this sheet of %d x %d: pack it again",
                     frame->name, size.x, size.y);
    if (picture->cell_count.x > size.x || picture->cell_count.y > size.y)
        diag_warning(diag, origin, "this sheet of %d x %d is too small for %d x %d cells", size.x, size.y,
                     picture->cell_count.x, picture->cell_count.y);
}

static void check_images(const Library *library)
{
    const Pictures *pictures = &library->defs->pictures;
    NameTable seen = {0};
    Int2 *sizes = memory_new((size_t)pictures->list.count, sizeof *sizes);
    array_each (const Picture, picture, &pictures->list) {
        if (names_find(&seen, picture->path) == NONE) {
            Image image = image_load(library->content, picture->path);
            sizes[seen.count] = (Int2){image.width, image.height};
            names_set(&seen, picture->path, seen.count);
            image_free(&image);
        }
        Int2 size = sizes[names_find(&seen, picture->path)];
        if (size.x > 0) check_fit(picture, size, library->content);
    }
    free(sizes);
    names_free(&seen);
}

static void check_clips(const VisualsDef *visuals, const Model *model, Diagnostics *diag)
{
    array_each (const AnimationGroup, group, &visuals->groups)
        if (group->model_clip && !model_find_clip(model, group->model_clip)) {
            Spelling spelling = {.typed = group->model_clip};
            array_each (const ModelClip, clip, &model->clips) spelling_consider(&spelling, clip->name);
            diag_warning(diag, visuals->model.origin, "'%s' has no clip named '%s'%s", visuals->model.name,
                         group->model_clip, spelling_hint(&spelling));
        }
}

static void check_models(const Library *library)
{
    const Defs *defs = library->defs;
    TagIndex by_model = {0};
    for (int i = 0; i < defs->actors.count; i++)
        array_push(&by_model, (Tagged){defs->actors.items[i].visuals.model.index, i});
    tag_index_finish(&by_model);
    for (int i = 0; i < defs->models.count; i++) {
        Model model;
        if (!model_load(&model, library->content, defs->models.items[i])) continue;
        TagRun actors = tag_index_find(&by_model, i);
        array_each (const Tagged, actor, &actors)
            check_clips(&defs->actors.items[actor->index].visuals, &model,
                        content_diagnostics(library->content));
        model_free(&model);
    }
    array_free(&by_model);
}

bool check_fit_model(const Library *library, const char *path)
{
    if (!content_find(library->content, path).mounted)
        diag_error(content_diagnostics(library->content), COMMAND_LINE,
                   "cannot find the model '%s' in the game or its mods%s", path,
                   content_hint(library->content, path));
    Model model;
    if (!model_load(&model, library->content, path)) return false;
    ModelBounds bounds = model_bounds(&model);
    float half_side = 0.0f;
    for (int i = 0; i < 2; i++)
        half_side = glm_max(half_side, glm_max(-bounds.low.raw[i], bounds.high.raw[i]));
    printf("<Collision shape=\"cylinder\" radius=\"%.4g\" height=\"%.4g\"/>\n", bounds.radius,
           glm_max(bounds.high.z, 0.0f));
    printf("<Collision shape=\"box\" radius=\"%.4g\" height=\"%.4g\"/>\n", half_side,
           glm_max(bounds.high.z, 0.0f));
    array_each (const ModelClip, clip, &model.clips)
        printf("<!-- clip \"%s\", %.3g s -->\n", clip->name, clip->seconds);
    model_free(&model);
    return true;
}

/* Its idle tags do no harm, and are not the user's to mend. */
static bool is_of_base_wad(const MapSource *source)
{
    const Wads *wads = source->wad.wads;
    return source->form == SOURCE_WAD &&
           wads->files.items[wads->lumps.items[source->wad.marker].file].is_base;
}

static void check_source(const Library *library, const MapSource *source)
{
    Map map;
    if (!map_compile(&map, source, library->defs, library->content)) return;
    Survey survey = survey_begin(&map, source, library->defs, content_diagnostics(library->content));
    survey_layout(&survey);
    if (!is_of_base_wad(source)) survey_wiring(&survey);
    survey_goals(&survey);
    survey_end(&survey);
    map_free(&map);
}

Diagnostics check_map_source(const Library *library, const MapSource *source)
{
    Diagnostics *shared = content_diagnostics(library->content), others = *shared;
    *shared = (Diagnostics){0};
    check_source(library, source);
    Diagnostics found = *shared;
    *shared = others;
    return found;
}

static void check_map(const Library *library, const MapDef *def)
{
    MapSource source = {0};
    if (def && map_source_load(&source, def, library->defs, library->content)) check_source(library, &source);
    map_source_free(&source);
}

void check_library(const Library *library, const char *map_name)
{
    /* Our own game offers more than its maps use. */
    int first_mod = content_layer_count(library->content) - library->sources.mods.count;
    if (!map_name) unused_report(library, library->sources.data ? first_mod - 1 : first_mod);
    overrides_print(library, first_mod, stdout);
    check_images(library);
    check_models(library);
    oversights_report(library);
    if (map_name) {
        check_map(library, library_find_map(library, map_name));
        return;
    }
    if (library->defs->maps.count == 0)
        diag_error(content_diagnostics(library->content), COMMAND_LINE, "the game has no maps");
    array_each (const MapDef, def, &library->defs->maps)
        if (def->is_listed) check_map(library, def);
}
