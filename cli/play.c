// wend play
#include "command.h"

#ifdef CLI_HAS_WINDOW
#include "play/window.h"
#endif

static const char help[] =
    "Usage: wend play [LEVEL] [OPTIONS]\n"
    "\n"
    "Opens a window in which a click sends the agent there. With no level it opens a\n"
    "playground of scenes. The keys are listed in the window.\n"
    "\n"
    "Options:\n"
    "  --mover MOVER     path, detour or steer, in place of every agent's own\n" CLI_PICTURE_HELP
    "  --scale S         screen pixels to one of the window's (from the display)\n"
    "  -o OUT.json       where Ctrl+S saves the scene\n"
    "  --json            print a line of JSON for each order and event, and frame times\n"
    "\n"
    "Examples:\n"
    "  wend play\n"
    "  wend play level.map --view 3d --show path,reach\n";

static cli_status run(wend_level *level, const cli_options *options)
{
#ifdef CLI_HAS_WINDOW
    return play_in_window(level, options);
#else
    (void)level, (void)options;
    return cli_report(CLI_FAILED,
                      "play needs SDL2, Cairo and giflib, and this wend was built without them");
#endif
}

const cli_command cli_play_command = {.name = "play",
                                      .summary = "open a window: click, and the agent walks there",
                                      .help = help,
                                      .flags = CLI_MOVER | CLI_VIEW | CLI_SHOW | CLI_SIZE |
                                               CLI_CUT | CLI_SCALE | CLI_OUTPUT | CLI_JSON,
                                      .level_is_optional = true,
                                      .run = run};
