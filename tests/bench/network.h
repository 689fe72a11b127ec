/* network.h: what a full server costs, what it sends, and how long a late join takes. */
#pragma once

void bench_network(void);
