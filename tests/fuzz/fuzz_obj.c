// OBJ files, with and without the options `skip` and `up`.
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    wend_level_options options = WEND_LEVEL_DEFAULTS;
    options.skip = size % 4 == 0 ? "roof, crate sides,nothing" : NULL;
    options.up = size % 5 == 0 ? WEND_UP_Z : WEND_UP_FROM_FILE;
    fuzz_level(data, size, &options);
    return 0;
}
