/* libFuzzer's way in to the one of targets.h that TARGET names. scripts/fuzz builds it. */
#include "targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    TARGET((Span){data, (int)size});
    return 0;
}
