/* arsenal.h: prints the times to kill, as the tables of docs/arsenal.md. */
#pragma once

void bench_arsenal(void);
