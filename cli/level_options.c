// What the options mean in a level: loading it, and its points, layers and terrains.
#include "options.h"

#include <stdlib.h>
#include <string.h>

#include "print.h"
#include "progress.h"

wend_level_options cli_loading_options(const cli_options *options)
{
    wend_level_options loading = options->loading;
    loading.mover = options->mover;
    loading.threads = options->threads;
    return loading;
}

wend_level *cli_load_level(const cli_options *options, bool prepare)
{
    wend_level_options loading = cli_loading_options(options);
    loading.prepare = prepare;
    char error[WEND_IO_ERROR_SIZE];
    cli_progress_begin(prepare ? "Loading the level and building its mesh" : "Loading the level");
    wend_level *level = wend_level_load(options->level, &loading, error, sizeof error);
    cli_progress_end();
    if (!level)
        cli_report(CLI_FAILED, "%s", error);
    return level;
}

wend_vec cli_world_point(const wend_world *world, cli_point point)
{
    const float *n = point.numbers;
    return point.count == 3 ? (wend_vec){n[0], n[1], n[2]}
                            : wend_world_point(world, (wend_vec2){n[0], n[1]}, 0);
}

static cli_status add_layer(const wend_level *level, const cli_options *options, const char *name,
                            uint32_t *mask)
{
    int32_t layer = wend_level_find_layer(level, name);
    if (layer >= 0) {
        *mask |= 1U << layer;
        return CLI_OK;
    }
    return cli_report(CLI_MISUSED,
                      "%s has no layer \"%s\": give a number from 0 to 31, or a name that "
                      "\"wend info\" lists",
                      options->level, name);
}

cli_status cli_layer_mask(const wend_level *level, const cli_options *options, const char *list,
                          uint32_t *mask)
{
    *mask = list ? 0 : WEND_ALL_LAYERS;
    if (!list)
        return CLI_OK;
    char *name = malloc(strlen(list) + 1);
    if (!name)
        return cli_out_of_memory();

    cli_status status = CLI_OK;
    for (const char *rest = list; *rest && status == CLI_OK;) {
        size_t length = strcspn(rest, ",");
        memcpy(name, rest, length);
        name[length] = '\0';
        status = add_layer(level, options, name, mask);
        rest += length + strspn(rest + length, ", ");
    }
    free(name);
    return status;
}

cli_status cli_costs(const wend_level *level, const cli_options *options, wend_cost *costs)
{
    for (int32_t i = 0; i < options->cost_count; i++) {
        const char *text = options->costs[i];
        int length = (int)(strrchr(text, '=') - text);
        char *name = strndup(text, (size_t)length);
        if (!name)
            return cli_out_of_memory();
        double cost = 0;
        cli_parse_cost(text, &cost);
        costs[i] = (wend_cost){wend_level_find_terrain(level, name), (float)cost};
        free(name);
        if (!costs[i].terrain)
            return cli_report(CLI_MISUSED,
                              "%s has no area whose \"terrain\" or, without one, whose \"name\" is "
                              "\"%.*s\"",
                              options->level, length, text);
    }
    return CLI_OK;
}
