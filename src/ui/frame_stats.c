#include "ui/frame_stats.h"

void frame_stats_draw(Page page, Pace pace, FrameFacts facts, Tier tier)
{
    const TextStyle style = {FONT_PLAIN, 16, INK_BONE, 1};
    const float right = page.width - 20;
    page_fill(page, (Rect){right - 330, 10, right + 10, 112}, (Color){0, 0, 0, 170});
    page_text(page, v2(right, 26), style, "frame %.2f ms   tick %.2f ms", pace.frame_ms, pace.tick_ms);
    page_text(page, v2(right, 49), style, "%s tier   %d draw calls", TIER_NAMES[tier], facts.draw_calls);
    page_text(page, v2(right, 72), style, "%d faces   %d sprites   %d meshes", facts.faces, facts.sprites,
              facts.models);
    page_text(page, v2(right, 95), style, "%d lights   %d particles", facts.lights, facts.particles);
}
