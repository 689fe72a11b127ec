#pragma once

/* Loading, checking, packing, reloading, saves and the editor, each on a small input and on a large one. */
void bench_tools(void);
