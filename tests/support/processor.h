/* processor.h: the time that all of this process's threads have worked, which other programs hardly change.
 */
#pragma once
#include <time.h>

static inline double processor_ms(void)
{
    return (double)clock() * 1e3 / CLOCKS_PER_SEC;
}
