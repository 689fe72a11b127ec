#include "app/screen.h"

#include "app/video.h"
#include "render/capture.h"
#include "ui/descent_hud.h"
#include "ui/overview.h"
#include "ui/tally.h"

/* How many rows of pixels the CPU draws a backdrop with. */
static const float BACKDROP_ROWS = 400.0f;

/* The shaders that have been compiled are kept, unless the tier is another. */
static void replace_renderer(Screen *screen, Tier tier)
{
    const Library *library = screen->match->library;
    Renderer *last = screen->renderer;
    screen->renderer = renderer_create(library->content, library->defs,
                                       arena_format(&screen->arena, "%s/shaders", screen->home), tier);
    if (last && (int)tier == screen->tier) renderer_take_shaders(screen->renderer, last);
    renderer_destroy(last);
    screen->tier = (int)tier;
    screen->drawn_map = screen->warmed_map = 0;
    screen->is_warm = false;
}

static Diagnostics *diagnostics_of(const Screen *screen)
{
    return content_diagnostics(screen->match->library->content);
}

static bool use_window(Screen *screen, WindowUse use)
{
    screen->is_for_a_player = use == WINDOW_FOR_A_PLAYER;
    screen->governs_scale = screen->is_for_a_player && gl_is_software();
    if (screen->chosen) screen->tier = (int)video_tier(&screen->chosen->video);
    replace_renderer(screen, screen->tier == NONE ? renderer_suggest_tier() : (Tier)screen->tier);
    screen->typesetter =
        typesetter_create(arena_format(&screen->arena, "%s/fonts", screen->home), diagnostics_of(screen));
    return screen->typesetter != NULL;
}

bool screen_open(Screen *screen, WindowUse use, Int2 size, bool waits_for_vsync)
{
    VideoSettings video = screen->chosen ? screen->chosen->video : window_plain(size, waits_for_vsync);
    if (!window_open(&screen->window, use, video, diagnostics_of(screen))) return false;
    if (use == WINDOW_FOR_A_PLAYER) window_show_icon(&screen->window, screen->home, diagnostics_of(screen));
    return use_window(screen, use);
}

bool screen_borrow_window(Screen *screen, const Window *window)
{
    screen->window = *window;
    /* Taken to be as the settings want it, it is not changed to suit them. */
    screen->window.video = screen->chosen->video;
    screen->is_window_borrowed = true;
    return use_window(screen, WINDOW_FOR_A_PLAYER);
}

void screen_set_match(Screen *screen, const Match *match)
{
    bool has_other_library = screen->renderer && screen->match->library != match->library;
    screen->match = match;
    screen->drawn_map = screen->warmed_map = screen->followed_map = 0;
    if (has_other_library) replace_renderer(screen, (Tier)screen->tier);
}

void screen_count_as_warm(Screen *screen)
{
    screen->warmed_map = screen->match->maps_entered;
    screen->is_warm = true;
}

static int count_views(const Screen *screen)
{
    return int_max(screen->station_count, 1);
}

static int player_of_view(const Screen *screen, int view)
{
    return screen->stations ? screen->stations[view].player : 0;
}

void screen_follow(Screen *screen)
{
    const Match *match = screen->match;
    const World *world = &match->sim.world;
    if (screen->followed_map != match->maps_entered) effects_free(&screen->effects);
    screen->followed_map = match->maps_entered;
    vec3s eyes[LOCAL_PLAYER_LIMIT];
    int count = 0;
    for (int view = 0; view < count_views(screen); view++)
        if (world_has_player(world, player_of_view(screen, view)))
            eyes[count++] = world_player_actor(world, player_of_view(screen, view))->position;
    effects_follow(&screen->effects, &match->sim, (Eyes){eyes, count}, screen->tier > TIER_LOW ? 1.0f : 0.6f);
}

void screen_close(Screen *screen)
{
    typesetter_destroy(screen->typesetter);
    renderer_destroy(screen->renderer);
    effects_free(&screen->effects);
    panes_free(&screen->panes);
    if (!screen->is_window_borrowed) window_close(&screen->window);
    arena_free(&screen->arena);
}

static void enter_map(Screen *screen)
{
    if (screen->drawn_map != screen->match->maps_entered)
        renderer_enter_map(screen->renderer, &screen->match->map);
    screen->drawn_map = screen->match->maps_entered;
}

/* What is the same for all the views of a frame. */
typedef struct {
    RenderSettings settings;
    Int2 size; /* of each */
    bool shows_hud;
    float magnification;
} ViewPlan;

static Canvas *draw_view(Screen *screen, int view, const Scene *scene, ViewPlan plan)
{
    if (!world_has_player(&scene->sim->world, player_of_view(screen, view)))
        return renderer_draw_nothing(screen->renderer, plan.size);
    Effects *effects = screen->followed_map == screen->match->maps_entered ? &screen->effects : NULL;
    Canvas *canvas = renderer_draw(screen->renderer, scene, effects, plan.settings, plan.size);
    if (plan.shows_hud && scene->viewer)
        station_draw(screen->stations ? &screen->stations[view] : &(Station){settings_defaults()},
                     page_of(canvas, screen->typesetter), scene,
                     renderer_facts(screen->renderer).light_on_viewer, plan.magnification);
    return canvas;
}

static Canvas *draw_spare_pane(Screen *screen, const Scene *scene, ViewPlan plan)
{
    Canvas *canvas = renderer_draw_nothing(screen->renderer, plan.size);
    if (plan.shows_hud && scene->viewer)
        overview_draw(page_of(canvas, screen->typesetter), scene, screen->stations->settings,
                      &screen->stations->automap);
    return canvas;
}

static Canvas *draw_panes(Screen *screen, const Scene *scenes, ViewPlan plan)
{
    PaneGrid grid = pane_grid(plan.size, screen->station_count, screen->stations->settings->video.split);
    Canvas *canvas = renderer_draw_nothing(screen->renderer, grid.whole);
    plan.size = grid.size;
    plan.magnification = pane_magnification(grid);
    panes_begin(&screen->panes, grid);
    for (int pane = 0; pane < grid.columns * grid.rows; pane++) {
        Scene scene = scenes[pane % screen->station_count];
        scene.camera = pane_camera(grid, scene.camera);
        canvas_flush(pane < screen->station_count ? draw_view(screen, pane, &scene, plan)
                                                  : draw_spare_pane(screen, &scene, plan));
        panes_place(&screen->panes, pane);
    }
    panes_end(&screen->panes);
    canvas_begin(canvas, grid.whole);
    return canvas;
}

static void draw_outcome(const Screen *screen, Page page)
{
    const Match *match = screen->match;
    Rect all = {0, 0, page.width, PAGE_HEIGHT};
    if (match_has_ended_run(match))
        descent_summary_draw(page, all, &match->sim, player_of_view(screen, 0), match->setup.seed,
                             match->ticks_played);
    else
        tally_draw(page, all, &match->sim, NULL);
}

static void draw(Screen *screen, const Scene *scenes, Int2 size, Overlay overlay)
{
    enter_map(screen);
    bool has_outcome = match_has_ended_run(screen->match) || screen->match->sim.world.outcome == OUTCOME_WON;
    ViewPlan plan = {screen->chosen ? video_render_settings(screen->chosen, screen->governed_scale)
                                    : screen->settings,
                     size, !overlay.hides_hud && !has_outcome, 1.0f};
    plan.settings.shows_insides = screen->settings.shows_insides;
    if (overlay.is_over_backdrop && gl_is_software())
        plan.settings.scale = 1.0f / glm_max(roundf((float)size.y / BACKDROP_ROWS), 1.0f);
    Page page = page_of(count_views(screen) > 1 ? draw_panes(screen, scenes, plan)
                                                : draw_view(screen, 0, scenes, plan),
                        screen->typesetter);
    if (!overlay.hides_hud && has_outcome) draw_outcome(screen, page);
    if (screen->settings.shows_insides)
        frame_stats_draw(page, screen->pace, renderer_facts(screen->renderer), (Tier)screen->tier);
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
static void warm_up(Screen *screen, const Scene *scenes)
{
    if (!screen->is_warm) {
        draw(screen, scenes, window_pixels(&screen->window), (Overlay){draw_wait, .hides_hud = true});
        window_present(&screen->window);
    }
    enter_map(screen);
    renderer_warm_up(screen->renderer, &screen->match->sim);
    screen_count_as_warm(screen);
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

bool screen_show(Screen *screen, const Scene *scenes, const Overlay *overlay)
{
    if (screen->chosen) window_apply(&screen->window, &screen->chosen->video);
    if (screen->chosen && (int)video_tier(&screen->chosen->video) != screen->tier)
        replace_renderer(screen, video_tier(&screen->chosen->video));
    bool is_backdrop = overlay && overlay->is_over_backdrop;
    if (is_backdrop && !screen->is_warm && screen->drawn_map == 0) show_overlay_alone(screen, overlay);
    if (!is_backdrop && screen->is_for_a_player && screen->warmed_map != screen->match->maps_entered)
        warm_up(screen, scenes);
    double start = clock_seconds();
    draw(screen, scenes, window_pixels(&screen->window), overlay ? *overlay : (Overlay){0});
    window_present(&screen->window);
    if (screen->governs_scale && !(overlay && overlay->hides_hud))
        screen->governed_scale = governor_advance(
            &screen->governor,
            (clock_seconds() - start - screen->window.idle_seconds) * 1e3 + screen->pace.tick_ms);
    return renderer_is_sound(screen->renderer);
}

Image screen_capture(Screen *screen, const Scene *scenes, Int2 size)
{
    return screen_capture_under(screen, scenes, size, &(Overlay){0});
}

Image screen_capture_under(Screen *screen, const Scene *scenes, Int2 size, const Overlay *overlay)
{
    Capture capture = capture_create(size);
    draw(screen, scenes, size, *overlay);
    Image image = capture_read(&capture);
    capture_free(&capture);
    if (!renderer_is_sound(screen->renderer)) image_free(&image);
    return image;
}
