#include "render/particle_pass.h"

#include "level/grid.h"

/* shaders/particle.glsl has the same side and columns. */
enum { FRAME_SIDE = 32, FRAME_COLUMNS = 32, FRAME_LIMIT = FRAME_COLUMNS * FRAME_COLUMNS };

typedef struct Fate {
    float death;
    bool is_solid;
} Fate;

static const GlAttribute ATTRIBUTES[] = {
    {4, GL_FLOAT, offsetof(Particle, position), false},
    {4, GL_FLOAT, offsetof(Particle, velocity), false},
    {4, GL_FLOAT, offsetof(Particle, birth), false},
};

ParticlePass particle_pass_create(Tier tier)
{
    static const int capacities[] = {[TIER_LOW] = 1 << 12, [TIER_MEDIUM] = 1 << 15, [TIER_HIGH] = 1 << 17};
    return (ParticlePass){capacities[tier]};
}

void particle_pass_free(ParticlePass *pass)
{
    if (!pass->fates) return;
    free(pass->fates);
    glDeleteVertexArrays(1, &pass->array);
    glDeleteBuffers(2, pass->buffers);
    glDeleteTextures(1, &pass->frames);
    gl_table_free(&pass->emitters);
}

/* Frame 0 is a plain square. */
static void paint_frame(Image *frames, int frame, const Image *cell)
{
    for (int y = 0; y < FRAME_SIDE; y++)
        for (int x = 0; x < FRAME_SIDE; x++)
            *image_pixel(frames, frame % FRAME_COLUMNS * FRAME_SIDE + x,
                         frame / FRAME_COLUMNS * FRAME_SIDE + y) =
                *image_pixel(cell, x * cell->width / FRAME_SIDE, y * cell->height / FRAME_SIDE);
}

static int paint_sheet(Image *frames, int first, Sheet sheet, Materials *materials)
{
    int count = sheet.image.name ? sheet.cell_count.x * sheet.cell_count.y : 0;
    if (first + count > FRAME_LIMIT) {
        diag_error(content_diagnostics(materials->content), sheet.image.origin,
                   "all emitters together are past the limit of %d cells", FRAME_LIMIT);
        return 0;
    }
    for (int i = 0; i < count; i++) {
        Image cell = materials_picture(
            materials,
            &(Picture){sheet.image.name, {i % sheet.cell_count.x, i / sheet.cell_count.x}, sheet.cell_count});
        paint_frame(frames, first + i, &cell);
        image_free(&cell);
    }
    return count;
}

static vec4s color_row(Color color, float brightness)
{
    return glms_vec4(linear_color(color, brightness), (float)color.a / 255.0f);
}

static void describe_emitters(ParticlePass *pass, Materials *materials)
{
    Image frames = image_new(FRAME_COLUMNS * FRAME_SIDE, FRAME_LIMIT / FRAME_COLUMNS * FRAME_SIDE);
    paint_frame(&frames, 0, &(Image){1, 1, &(Color){255, 255, 255, 255}});
    ARRAY(vec4s) rows = {0};
    int used = 1;
    array_each (const EmitterDef, def, &materials->defs->emitters) {
        int count = paint_sheet(&frames, used, def->sheet, materials);
        array_push(&rows, (vec4s){{def->gravity, def->drag, def->bounce, def->stretch}});
        array_push(&rows, (vec4s){{def->first_size, def->has_last_size ? def->last_size : def->first_size,
                                   count > 0 ? (float)used : 0.0f, (float)count}});
        array_push(&rows, color_row(def->first_color, def->brightness));
        array_push(&rows,
                   color_row(def->has_last_color ? def->last_color : def->first_color, def->brightness));
        array_push(&rows, (vec4s){{def->adds_light}});
        used += count;
    }
    frames.height = (used + FRAME_COLUMNS - 1) / FRAME_COLUMNS * FRAME_SIDE;
    pass->frames = gl_texture_create(&frames, GL_NEAREST);
    pass->emitters = gl_table_create();
    gl_table_fill(&pass->emitters, rows.items, rows.count);
    array_free(&rows);
    image_free(&frames);
}

static void open_ring(ParticlePass *pass, Materials *materials)
{
    pass->fates = memory_new((size_t)pass->capacity, sizeof(Fate));
    glGenVertexArrays(1, &pass->array);
    glGenBuffers(2, pass->buffers);
    for (int i = 0; i < 2; i++) {
        glBindBuffer(GL_ARRAY_BUFFER, pass->buffers[i]);
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(sizeof(Particle) * (size_t)pass->capacity), NULL,
                     GL_DYNAMIC_COPY);
    }
    describe_emitters(pass, materials);
}

/* A solid particle is lit once, at birth. Those of one burst are lit together. */
static void light_newborn(Particle *particles, int count, const Scene *scene, const Lights *lights)
{
    vec3s lit_at = v3(INFINITY, 0, 0);
    float light = 1.0f;
    for (Particle *particle = particles; particle < particles + count; particle++) {
        particle->light = 1.0f;
        if (scene->sim->defs->emitters.items[(int)particle->emitter].adds_light) continue;
        if (glms_vec3_distance2(particle->position, lit_at) > 1.0f) {
            lit_at = particle->position;
            light = glms_vec3_dot(lights_glow_at(lights, scene, lit_at,
                                                 level_sector_at(&scene->sim->map->level, v3_xy(lit_at))),
                                  v3(0.3f, 0.5f, 0.2f));
        }
        particle->light = glm_min(light, 1.0f); /* a flash is gone long before its smoke */
    }
}

static Fate fate_of(const Particle *particle, const Defs *defs)
{
    return (Fate){particle->birth + particle->lifetime,
                  !defs->emitters.items[(int)particle->emitter].adds_light};
}

static void take_in(ParticlePass *pass, const Particle *particles, int count, const Defs *defs)
{
    glBindBuffer(GL_ARRAY_BUFFER, pass->buffers[0]);
    for (int done = 0, run; done < count; done += run) {
        int at = (pass->oldest + pass->count + done) % pass->capacity;
        run = int_min(count - done, pass->capacity - at);
        glBufferSubData(GL_ARRAY_BUFFER, (GLintptr)(sizeof(Particle) * (size_t)at),
                        (GLsizeiptr)(sizeof(Particle) * (size_t)run), particles + done);
        for (int i = 0; i < run; i++) pass->fates[at + i] = fate_of(&particles[done + i], defs);
    }
    int overflow = int_max(pass->count + count - pass->capacity, 0);
    pass->oldest = (pass->oldest + overflow) % pass->capacity;
    pass->count += count - overflow;
}

/* The ring's living part is one run of places or, where it wraps, two. Returns the length of that one. */
static int find_run(const ParticlePass *pass, int which, int *first)
{
    int until_end = int_min(pass->count, pass->capacity - pass->oldest);
    *first = which == 0 ? pass->oldest : 0;
    return which == 0 ? until_end : pass->count - until_end;
}

static void bind_from(const ParticlePass *pass, int first, bool is_per_instance)
{
    glBindVertexArray(pass->array);
    glBindBuffer(GL_ARRAY_BUFFER, pass->buffers[0]);
    gl_point_attributes(ATTRIBUTES, COUNT_OF(ATTRIBUTES), 0, sizeof(Particle), first, is_per_instance);
}

static void step(ParticlePass *pass, Shaders *shaders)
{
    glEnable(GL_RASTERIZER_DISCARD);
    for (int which = 0, first, count; which < 2; which++) {
        count = find_run(pass, which, &first);
        if (count == 0 || !shaders_use(shaders, SHADER_PARTICLE_STEP, 0)) continue;
        bind_from(pass, first, false);
        glBindBufferRange(GL_TRANSFORM_FEEDBACK_BUFFER, 0, pass->buffers[1],
                          (GLintptr)(sizeof(Particle) * (size_t)first),
                          (GLsizeiptr)(sizeof(Particle) * (size_t)count));
        glBeginTransformFeedback(GL_POINTS);
        glDrawArrays(GL_POINTS, 0, count);
        glEndTransformFeedback();
    }
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
    glDisable(GL_RASTERIZER_DISCARD);
    GLuint stepped = pass->buffers[1];
    pass->buffers[1] = pass->buffers[0];
    pass->buffers[0] = stepped;
}

void particle_pass_advance(ParticlePass *pass, Effects *effects, const Scene *scene, const Lights *lights,
                           Materials *materials, Shaders *shaders)
{
    int count = int_min(effects->newborn.count, pass->capacity);
    if (count > 0) {
        Particle *newest = effects->newborn.items + effects->newborn.count - count;
        if (!pass->fates) open_ring(pass, materials);
        light_newborn(newest, count, scene, lights);
        take_in(pass, newest, count, scene->sim->defs);
        effects->newborn.count = 0;
    }
    pass->now = scene_seconds_since(scene, 0);
    for (; pass->count > 0 && pass->fates[pass->oldest].death <= pass->now; pass->count--)
        pass->oldest = (pass->oldest + 1) % pass->capacity;
    if (pass->count == 0) return;
    gl_table_bind(&pass->emitters, UNIT_EMITTERS);
    step(pass, shaders);
}

static bool is_due(const ParticlePass *pass, int place, bool solid)
{
    return pass->fates[place].is_solid == solid && pass->fates[place].death > pass->now;
}

/* The shader hides the dead and the other kind, but without a GPU each still takes time. So long gaps are
 * left out, as far as that makes few draws. */
static void draw_run(const ParticlePass *pass, Shaders *shaders, int first, int end, bool solid)
{
    int longest_gap = int_max(24, pass->count / 32);
    for (int next; first < end; first = next) {
        next = first + 1;
        if (!is_due(pass, first, solid)) continue;
        for (int place = next; place < int_min(end, next + longest_gap); place++)
            if (is_due(pass, place, solid)) next = place + 1;
        shaders_use(shaders, SHADER_PARTICLE, solid ? HAS_HOLES : 0);
        glBindTexture(GL_TEXTURE_2D, pass->frames);
        bind_from(pass, first, true);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, next - first);
    }
}

void particle_pass_draw(const ParticlePass *pass, Shaders *shaders, bool solid)
{
    for (int which = 0, first; which < 2; which++) {
        int count = find_run(pass, which, &first);
        draw_run(pass, shaders, first, first + count, solid);
    }
}
