#include "optimize.h"

#include "progress.h"

cli_status cli_optimize(wend_level *level, const cli_options *options, wend_profile_id profile)
{
    wend_world *world = wend_level_world(level);
    if (!cli_has(options, CLI_OPTIMIZE) || wend_index_bytes(world, profile) > 0)
        return CLI_OK;
    // A level that is too large for the default gets the index all the same.
    wend_index_options unbounded = WEND_INDEX_DEFAULTS;
    unbounded.max_bytes = UINT64_MAX;
    cli_progress_begin("Building the search index");
    wend_status status = wend_index_build(world, profile, NULL);
    if (status == WEND_ERROR_LIMIT)
        status = wend_index_build(world, profile, &unbounded);
    return status == WEND_OK ? CLI_OK : cli_report(CLI_FAILED, "%s", wend_world_error(world));
}
