// glTF and GLB files, with and without the option `skip`.
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    wend_level_options options = WEND_LEVEL_DEFAULTS;
    options.skip = size % 3 == 0 ? "middle,nothing" : NULL;
    fuzz_level(data, size, &options);
    return 0;
}
