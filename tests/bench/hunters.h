/* hunters.h: what finding a way adds to a tick. */
#pragma once

void bench_hunters(void);
