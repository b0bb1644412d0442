// wend bake
#include <sys/stat.h>

#include "command.h"
#include "optimize.h"
#include "print.h"
#include "progress.h"

static const char help[] =
    "Usage: wend bake LEVEL -o OUT.wend [OPTIONS]\n"
    "\n"
    "Builds a level and saves its world, mesh included, as one file that loads\n"
    "quickly. Every command reads it. It keeps the level's names, camera and agents,\n"
    "but not its script. An earlier file is replaced whole or not at all.\n"
    "\n"
    "Options:\n"
    "  -o OUT.wend       the file to write\n"
    "  --json            print JSON\n"
    "  --optimize        store the search index too\n"
    "\n"
    "Examples:\n"
    "  wend bake level.map -o level.wend\n"
    "  wend path level.wend --from 2,2 --to 38,28\n";

static const char *misuse(const cli_options *options)
{
    return cli_has(options, CLI_OUTPUT) ? NULL : "bake needs -o, with the file to write";
}

static cli_status run(wend_level *level, const cli_options *options)
{
    if (cli_optimize(level, options, wend_level_profile(level)) != CLI_OK)
        return CLI_FAILED;
    cli_progress_begin("Baking");
    if (wend_level_bake(level, options->output) != WEND_OK)
        return cli_report(CLI_FAILED, "%s", wend_level_error(level));
    cli_progress_end();
    if (!wend_level_script_done(level))
        cli_report(CLI_OK, "warning: %s: its script is not baked", options->level);
    struct stat written;
    long long bytes = stat(options->output, &written) == 0 ? (long long)written.st_size : 0;
    if (cli_has(options, CLI_JSON)) {
        fputs("{\"file\": ", stdout);
        cli_json_text(options->output);
        printf(", \"bytes\": %lld}\n", bytes);
    } else {
        printf("wrote %s, %lld bytes\n", options->output, bytes);
    }
    return CLI_OK;
}

const cli_command cli_bake_command = {.name = "bake",
                                      .summary =
                                          "save a level as a .wend file, which loads quickly",
                                      .help = help,
                                      .flags = CLI_JSON | CLI_OUTPUT | CLI_OPTIMIZE,
                                      .misuse = misuse,
                                      .wants_build_time = true,
                                      .run = run};
