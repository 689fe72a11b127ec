/* renderer.h: draws scenes with OpenGL 3.3, into whatever framebuffer is bound. It needs a current context
 * from creation to destruction. docs/rendering.md says what each tier does. */
#pragma once
#include "render/canvas.h"
#include "render/effects.h"
#include "render/scene.h"
#include "render/settings.h"

typedef struct Renderer Renderer;

/* The tier that suits the current context's hardware. */
Tier renderer_suggest_tier(void);

/* Everything given must outlive the renderer. Another tier needs another renderer. */
Renderer *renderer_create(Content *content, const Defs *defs, const char *shader_folder, Tier tier);
void renderer_destroy(Renderer *renderer);

/* Saves compiling again those of a renderer that is about to be destroyed. */
void renderer_take_shaders(Renderer *renderer, Renderer *from);
/* Reads the shaders again. False, after an error, when the old ones stay. */
bool renderer_reload_shaders(Renderer *renderer, Diagnostics *diag);

/* Call before the first frame of each map. */
void renderer_enter_map(Renderer *renderer, const Map *map);

/* The same for an edit of the last map, whose textures were `earlier`. It keeps those that are still used. */
void renderer_change_map(Renderer *renderer, const Map *map, const Pictures *earlier);

/* Loads the map's pictures and models, and compiles their shaders, which would otherwise each make a hitch in
 * play. It draws into a corner of the bound framebuffer. */
void renderer_warm_up(Renderer *renderer, const Sim *sim);

/* Draws the scene, and returns a canvas over it for the caller to draw on and flush. `effects` may be NULL.
 */
Canvas *renderer_draw(Renderer *renderer, const Scene *scene, Effects *effects, RenderSettings settings,
                      Int2 size);

/* The same over black, with no scene. */
Canvas *renderer_draw_nothing(Renderer *renderer, Int2 size);

/* Of the last scene. */
typedef struct {
    vec3s light_on_viewer; /* the brightness to show something that it holds at */
    int draw_calls, lights, faces, sprites, models, particles;
} FrameFacts;

FrameFacts renderer_facts(const Renderer *renderer);

/* False, after an error, when drawing has failed. */
bool renderer_is_sound(const Renderer *renderer);
