/* renderer.h: draws scenes with OpenGL 3.3, into whatever framebuffer is bound. It needs a current context
 * from creation to destruction. */
#pragma once
#include "render/canvas.h"
#include "render/scene.h"

typedef struct Renderer Renderer;

/* Everything given must outlive the renderer. */
Renderer *renderer_create(Content *content, const Defs *defs, const char *shader_folder);
void renderer_destroy(Renderer *renderer);

/* Call before the first frame of each map. */
void renderer_enter_map(Renderer *renderer, const Map *map);

/* Draws the scene, and returns a canvas over it for the caller to draw on and flush. */
Canvas *renderer_draw(Renderer *renderer, const Scene *scene, Int2 size);
/* How brightly the last scene lit something held by its viewer. */
vec3s renderer_light_on_viewer(const Renderer *renderer);

/* False, after an error, when drawing has failed. */
bool renderer_is_sound(const Renderer *renderer);
