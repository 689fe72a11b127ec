/* editing.h: how fast the editor pans, and shows an edit, in Freedoom's largest map. */
#pragma once

void bench_editor(void);
