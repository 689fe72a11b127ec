#pragma once

/* Ticks where they are hardest: crowds that shoot, the largest map, and the bot in each mode. It prints the
 * worst tick too, which is what a player feels. */
void bench_strain(void);
