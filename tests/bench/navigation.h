/* navigation.h: times building a graph, spreading heat and finding paths, in CPU time. */
#pragma once

void bench_navigation(void);
