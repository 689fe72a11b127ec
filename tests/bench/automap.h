/* automap.h: what it costs to keep track of what is seen, and to lay out the whole of a large map. */
#pragma once

void bench_automap(void);
