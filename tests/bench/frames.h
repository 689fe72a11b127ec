/* frames.h: times each tier of the renderer in fights, on small and large maps. */
#pragma once

void bench_frames(void);
