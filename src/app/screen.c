#include "app/screen.h"

#include "app/video.h"
#include "render/capture.h"
#include "ui/descent_hud.h"
#include "ui/tally.h"

/* How many rows of pixels the CPU draws a backdrop with. */
static const float BACKDROP_ROWS = 400.0f;

static void set_tier(Screen *screen, Tier tier)
{
    const Library *library = screen->match->library;
    renderer_destroy(screen->renderer);
    screen->renderer = renderer_create(library->content, library->defs,
                                       arena_format(&screen->arena, "%s/shaders", screen->home), tier);
    screen->tier = (int)tier;
    screen->drawn_map = screen->warmed_map = 0;
    screen->is_warm = false;
}

bool screen_open(Screen *screen, WindowUse use, Int2 size, bool waits_for_vsync)
{
    Diagnostics *diag = content_diagnostics(screen->match->library->content);
    screen->is_for_a_player = use == WINDOW_FOR_A_PLAYER;
    if (!window_open(&screen->window, use,
                     screen->chosen ? screen->chosen->video : window_plain(size, waits_for_vsync), diag))
        return false;
    screen->governs_scale = screen->is_for_a_player && gl_is_software();
    if (screen->chosen) screen->tier = (int)video_tier(&screen->chosen->video);
    set_tier(screen, screen->tier == NONE ? renderer_suggest_tier() : (Tier)screen->tier);
    screen->typesetter = typesetter_create(arena_format(&screen->arena, "%s/fonts", screen->home), diag);
    return screen->typesetter != NULL;
}

void screen_set_match(Screen *screen, const Match *match)
{
    bool has_other_library = screen->renderer && screen->match->library != match->library;
    screen->match = match;
    screen->drawn_map = screen->warmed_map = screen->followed_map = 0;
    if (has_other_library) set_tier(screen, (Tier)screen->tier);
}

static int shown_player(const Screen *screen)
{
    return screen->station ? screen->station->player : 0;
}

void screen_follow(Screen *screen)
{
    const Match *match = screen->match;
    if (screen->followed_map != match->maps_entered) effects_free(&screen->effects);
    screen->followed_map = match->maps_entered;
    effects_follow(&screen->effects, &match->sim,
                   (Eyes){&world_player_actor(&match->sim.world, shown_player(screen))->position, 1},
                   screen->tier > TIER_LOW ? 1.0f : 0.6f);
}

void screen_close(Screen *screen)
{
    typesetter_destroy(screen->typesetter);
    renderer_destroy(screen->renderer);
    effects_free(&screen->effects);
    window_close(&screen->window);
    arena_free(&screen->arena);
}

static void enter_map(Screen *screen)
{
    if (screen->drawn_map != screen->match->maps_entered)
        renderer_enter_map(screen->renderer, &screen->match->map);
    screen->drawn_map = screen->match->maps_entered;
}

static void draw(Screen *screen, const Scene *scene, Int2 size, Overlay overlay)
{
    const Match *match = screen->match;
    enter_map(screen);
    Effects *effects = screen->followed_map == match->maps_entered ? &screen->effects : NULL;
    RenderSettings settings =
        screen->chosen ? video_render_settings(screen->chosen, screen->governed_scale) : screen->settings;
    settings.shows_insides = screen->settings.shows_insides;
    if (overlay.is_over_backdrop && gl_is_software())
        settings.scale = 1.0f / glm_max(roundf((float)size.y / BACKDROP_ROWS), 1.0f);
    Page page = page_of(renderer_draw(screen->renderer, scene, effects, settings, size), screen->typesetter);
    FrameFacts facts = renderer_facts(screen->renderer);
    if (!overlay.hides_hud && match_has_ended_run(match))
        descent_summary_draw(page, (Rect){0, 0, page.width, PAGE_HEIGHT}, &match->sim, shown_player(screen),
                             match->setup.seed, match->ticks_played);
    else if (!overlay.hides_hud && match->sim.world.outcome == OUTCOME_WON)
        tally_draw(page, (Rect){0, 0, page.width, PAGE_HEIGHT}, &match->sim, NULL);
    else if (!overlay.hides_hud && scene->viewer)
        station_draw(screen->station ? screen->station : &(Station){settings_defaults()}, page, scene,
                     facts.light_on_viewer);
    if (screen->settings.shows_insides) frame_stats_draw(page, screen->pace, facts, (Tier)screen->tier);
    if (overlay.draw) overlay.draw(overlay.context, page);
    canvas_flush(page.canvas);
}

static void draw_wait(void *context, Page page)
{
    (void)context;
    page_label(page, v2(page.width / 2, PAGE_HEIGHT * 0.75f), (TextStyle){FONT_TITLE, 34, INK_BONE, 0.5f},
               "Loading…");
}

/* A renderer's first time can take seconds, so the player is told of that one. */
static void warm_up(Screen *screen, const Scene *scene)
{
    if (!screen->is_warm) {
        draw(screen, scene, window_pixels(&screen->window), (Overlay){draw_wait, .hides_hud = true});
        window_present(&screen->window);
    }
    enter_map(screen);
    renderer_warm_up(screen->renderer, &screen->match->sim);
    screen->warmed_map = screen->match->maps_entered;
    screen->is_warm = true;
}

/* A backdrop's shaders and pictures take longer to load than the menu over it need wait. */
static void show_overlay_alone(Screen *screen, const Overlay *overlay)
{
    Page page =
        page_of(renderer_draw_nothing(screen->renderer, window_pixels(&screen->window)), screen->typesetter);
    overlay->draw(overlay->context, page);
    canvas_flush(page.canvas);
    window_present(&screen->window);
}

bool screen_show(Screen *screen, const Scene *scene, const Overlay *overlay)
{
    if (screen->chosen) window_apply(&screen->window, &screen->chosen->video);
    if (screen->chosen && (int)video_tier(&screen->chosen->video) != screen->tier)
        set_tier(screen, video_tier(&screen->chosen->video));
    bool is_backdrop = overlay && overlay->is_over_backdrop;
    if (is_backdrop && !screen->is_warm && screen->drawn_map == 0) show_overlay_alone(screen, overlay);
    if (!is_backdrop && screen->is_for_a_player && screen->warmed_map != screen->match->maps_entered)
        warm_up(screen, scene);
    double start = clock_seconds();
    draw(screen, scene, window_pixels(&screen->window), overlay ? *overlay : (Overlay){0});
    window_present(&screen->window);
    if (screen->governs_scale && !(overlay && overlay->hides_hud))
        screen->governed_scale = governor_advance(
            &screen->governor, (clock_seconds() - start - screen->window.idle_seconds) * 1e3);
    return renderer_is_sound(screen->renderer);
}

Image screen_capture(Screen *screen, const Scene *scene, Int2 size)
{
    return screen_capture_under(screen, scene, size, &(Overlay){0});
}

Image screen_capture_under(Screen *screen, const Scene *scene, Int2 size, const Overlay *overlay)
{
    Capture capture = capture_create(size);
    draw(screen, scene, size, *overlay);
    Image image = capture_read(&capture);
    capture_free(&capture);
    if (!renderer_is_sound(screen->renderer)) image_free(&image);
    return image;
}
