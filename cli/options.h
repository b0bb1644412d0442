// The flags of the command line.
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "problem.h"

#define CLI_MAX_THREADS 256
#define CLI_MAX_COSTS 64

typedef enum cli_flag {
    CLI_JSON = 1 << 0,
    CLI_FROM = 1 << 1,
    CLI_TO = 1 << 2,
    CLI_RADIUS = 1 << 3,
    CLI_AVOID = 1 << 4,
    CLI_QUERIES = 1 << 5,
    CLI_THREADS = 1 << 6,
    CLI_OPTIMIZE = 1 << 7,
    CLI_LAYERS = 1 << 8,
    CLI_ALL = 1 << 9,
    CLI_INSIDE = 1 << 10,
    CLI_SECONDS = 1 << 11,
    CLI_DT = 1 << 12,
    CLI_MOVER = 1 << 13,
    CLI_TRACE = 1 << 14,
    CLI_DRAW = 1 << 15,
    CLI_VIEW = 1 << 16,
    CLI_SHOW = 1 << 17,
    CLI_SIZE = 1 << 18,
    CLI_SCALE = 1 << 19,
    CLI_OUTPUT = 1 << 20,
    CLI_COST = 1 << 21,
    CLI_RANGE = 1 << 22,
    CLI_LINKS = 1 << 23,
    CLI_SOLID = 1 << 24,
    CLI_LEVEL = 1 << 25,
    CLI_3D = 1 << 26, // Any of those for 3D levels.
    CLI_EXPORT = 1 << 27,
    CLI_CUT = 1 << 29,
    CLI_LOADING_FLAGS = CLI_SOLID | CLI_LEVEL | CLI_3D | CLI_THREADS, // Every command takes these.
    CLI_PICTURE_FLAGS = CLI_DRAW | CLI_VIEW | CLI_SHOW | CLI_SIZE | CLI_CUT
} cli_flag;

// The lines of --help for CLI_PICTURE_FLAGS, after that of --draw.
#define CLI_PICTURE_HELP                                                                     \
    "  --view top|3d     look straight down, or in perspective (top; 3d for a 3D level)\n"   \
    "  --cut H|none      hide what is above this height of a 3D level (follows the agent)\n" \
    "  --show OVERLAYS   any of path,trail,feeler,legs,mesh,reach,names\n"                   \
    "  --size WxH        in pixels\n"

typedef enum cli_overlay {
    CLI_SHOW_PATH = 1 << 0,
    CLI_SHOW_TRAIL = 1 << 1,
    CLI_SHOW_FEELER = 1 << 2,
    CLI_SHOW_LEGS = 1 << 3,
    CLI_SHOW_MESH = 1 << 4,
    CLI_SHOW_REACH = 1 << 5,
    CLI_SHOW_NAMES = 1 << 6
} cli_overlay;

typedef enum cli_format {
    CLI_PNG,
    CLI_SVG,
    CLI_GIF
} cli_format;

// What two numbers mean is known only when the level has given its up axis.
typedef struct cli_point {
    float numbers[3];
    int count;
} cli_point;

typedef struct cli_options {
    uint32_t given; // cli_flag
    const char *level;
    wend_level_options loading;
    cli_point from, to;
    double radius, range, seconds, dt;
    const char *layers; // From --avoid or --layers.
    const char *link_layers;
    const char *costs[CLI_MAX_COSTS]; // Each is NAME=COST.
    int32_t cost_count;
    const char *queries, *trace, *export_path;
    int32_t threads, mover;

    const char *draw, *output;
    cli_format format; // Of `draw`.
    bool in_3d;
    uint32_t overlays; // cli_overlay
    double width, height, scale;
    double cut; // INFINITY for none.
} cli_options;

// Reads the words after the name of a command that takes the flags `allowed`. They end with NULL.
cli_status cli_parse_options(char **words, const char *command, uint32_t allowed,
                             cli_options *options);

// Reads the number of "name=number". The name may itself hold an equals sign.
bool cli_parse_cost(const char *text, double *cost);

static inline bool cli_has(const cli_options *options, cli_flag flag)
{
    return (options->given & (uint32_t)flag) != 0;
}

// level_options.c

wend_level_options cli_loading_options(const cli_options *options);

// Loads the level that the options name. NULL if it failed, and said so.
wend_level *cli_load_level(const cli_options *options, bool prepare);

wend_vec cli_world_point(const wend_world *world, cli_point point);

// The layers in `list`, or all if it is NULL.
cli_status cli_layer_mask(const wend_level *level, const cli_options *options, const char *list,
                          uint32_t *mask);

// Fills in the options' `cost_count` overrides.
cli_status cli_costs(const wend_level *level, const cli_options *options, wend_cost *costs);

#endif
