/* arena.h: matches between bots. */
#pragma once
#include <stdbool.h>

/* Ten minutes of six against six on our maps and on ten of FreeDM's. False if a bot is stuck, or never kills.
 */
bool bench_bouts(void);
/* The processor time that 32 bots take. */
void bench_full_arena(void);
