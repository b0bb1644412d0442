// getopt_long is not used: it takes any abbreviation, so each new flag could break a user's script.
#include "options.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "print.h"

typedef struct flag_rule {
    const char *name;
    cli_flag flag;
    const char *expected; // NULL for a flag that takes no value.
} flag_rule;

#define RADIANS_PER_DEGREE (3.14159265358979323846 / 180)

#define POINT "X,Y or X,Y,Z, each from -1000000 to 1000000"
#define ABOVE_ZERO "a number above 0, up to 1000000"
#define LAYER_LIST "layers, such as 0,8"

static const flag_rule rules[] = {
    {"--json", CLI_JSON, NULL},
    {"--from", CLI_FROM, POINT},
    {"--to", CLI_TO, POINT},
    {"--radius", CLI_RADIUS, "a number from 0 to 1000000"},
    {"--avoid", CLI_AVOID, LAYER_LIST},
    {"--cost", CLI_COST, "NAME=COST with a cost from 0.001 to 1000000, up to 64 times"},
    {"--range", CLI_RANGE, "a number from 0 to 1000000"},
    {"--links", CLI_LINKS, LAYER_LIST},
    {"--queries", CLI_QUERIES, "a file"},
    {"--threads", CLI_THREADS, "a whole number from 1 to 256"},
    {"--optimize", CLI_OPTIMIZE, NULL},
    {"--layers", CLI_LAYERS, LAYER_LIST},
    {"--all", CLI_ALL, NULL},
    {"--inside", CLI_INSIDE, NULL},
    {"--seconds", CLI_SECONDS, "a number from 0 to 1e30"},
    {"--dt", CLI_DT, "seconds, from 0.000001 to 3600"},
    {"--mover", CLI_MOVER, "path, detour or steer"},
    {"--trace", CLI_TRACE, "a file"},
    {"--draw", CLI_DRAW, "a file that ends in .png, .svg or, for run, .gif"},
    {"--view", CLI_VIEW, "top or 3d"},
    {"--show", CLI_SHOW, "any of path,trail,feeler,legs,mesh,reach,names"},
    {"--size", CLI_SIZE, "WIDTHxHEIGHT, each from 64 to 8192"},
    {"--cut", CLI_CUT, "a height from -1000000 to 1000000, or none"},
    {"--scale", CLI_SCALE, "a number from 0.5 to 4"},
    {"--solid", CLI_SOLID, "names, such as Walls,Water"},
    {"--level", CLI_LEVEL, "the name of a level"},
    {"--height", CLI_3D, ABOVE_ZERO},
    {"--climb", CLI_3D, "a number from 0 to 1000000"},
    {"--slope", CLI_3D, "degrees from 0 to 85"},
    {"--cell-size", CLI_3D, ABOVE_ZERO},
    {"--skip", CLI_3D, "names, such as Sky,navmesh"},
    {"--up", CLI_3D, "y or z"},
    {"--export", CLI_EXPORT, "a file"},
    {"-o", CLI_OUTPUT, "a file"},
};

// Returns the text after the number, or NULL unless it starts with one that is in range. The
// program never sets a locale, so the decimal mark is a point.
static const char *take_number(const char *text, double least, double most, double *value)
{
    char *end = NULL;
    *value = strtod(text, &end);
    return end != text && *value >= least && *value <= most ? end : NULL;
}

static bool parse_number(const char *text, double least, double most, double *value)
{
    const char *rest = take_number(text, least, most, value);
    return rest && !*rest;
}

static bool parse_point(const char *text, cli_point *point)
{
    const double limit = (double)WEND_MAX_COORDINATE;
    for (point->count = 1; point->count <= 3; point->count++) {
        double number = 0;
        text = take_number(text, -limit, limit, &number);
        if (!text)
            return false;
        point->numbers[point->count - 1] = (float)number;
        if (*text != ',')
            return !*text && point->count >= 2;
        text++;
    }
    return false;
}

static bool parse_threads(const char *text, int32_t *threads)
{
    double number = 0;
    if (!parse_number(text, 1, CLI_MAX_THREADS, &number) || number != floor(number))
        return false;
    *threads = (int32_t)number;
    return true;
}

static bool parse_mover(const char *text, int32_t *mover)
{
    for (*mover = 0; *mover <= WEND_MOVER_STEER; ++*mover) {
        if (strcmp(text, cli_mover_name(*mover)) == 0)
            return true;
    }
    return false;
}

static bool parse_format(const char *path, cli_format *format)
{
    static const char *const endings[] = {
        [CLI_PNG] = ".png", [CLI_SVG] = ".svg", [CLI_GIF] = ".gif"};
    const char *ending = strrchr(path, '.');
    for (int i = CLI_PNG; ending && i <= CLI_GIF; i++) {
        *format = (cli_format)i;
        if (strcasecmp(ending, endings[i]) == 0)
            return true;
    }
    return false;
}

static bool parse_overlays(const char *text, uint32_t *overlays)
{
    static const char *const names[] = {"path", "trail", "feeler", "legs",
                                        "mesh", "reach", "names"};
    for (*overlays = 0; *text; text += strspn(text, ", ")) {
        size_t length = strcspn(text, ", "), bit = 0;
        while (strlen(names[bit]) != length || strncmp(text, names[bit], length) != 0) {
            if (++bit == sizeof names / sizeof *names)
                return false;
        }
        *overlays |= 1U << bit;
        text += length;
    }
    return true;
}

static bool parse_size(const char *text, cli_options *options)
{
    text = take_number(text, 64, 8192, &options->width);
    return text && *text == 'x' && parse_number(text + 1, 64, 8192, &options->height) &&
           options->width == floor(options->width) && options->height == floor(options->height);
}

bool cli_parse_cost(const char *text, double *cost)
{
    const char *equals = strrchr(text, '=');
    return equals && parse_number(equals + 1, 0.001, (double)WEND_MAX_COST, cost);
}

static bool add_cost(const char *text, cli_options *options)
{
    double cost = 0;
    if (options->cost_count == CLI_MAX_COSTS || !cli_parse_cost(text, &cost))
        return false;
    options->costs[options->cost_count++] = text;
    return true;
}

static bool parse_setting(const char *text, double least, double most, double scale, float *value)
{
    double number = 0;
    if (!parse_number(text, least, most, &number))
        return false;
    *value = (float)(number * scale);
    return true;
}

static bool parse_3d(const char *name, const char *text, wend_level_options *loading)
{
    const double longest = (double)WEND_MAX_COORDINATE;
    if (strcmp(name, "--height") == 0)
        return parse_setting(text, 1e-30, longest, 1, &loading->height);
    if (strcmp(name, "--climb") == 0)
        return parse_setting(text, 0, longest, 1, &loading->climb);
    if (strcmp(name, "--slope") == 0)
        return parse_setting(text, 0, 85, RADIANS_PER_DEGREE, &loading->slope);
    if (strcmp(name, "--cell-size") == 0)
        return parse_setting(text, 1e-30, longest, 1, &loading->cell_size);
    if (strcmp(name, "--skip") == 0) {
        loading->skip = text;
        return true;
    }
    loading->up = strcasecmp(text, "y") == 0 ? WEND_UP_Y : WEND_UP_Z;
    return loading->up == WEND_UP_Y || strcasecmp(text, "z") == 0;
}

static bool parse_value(const flag_rule *rule, const char *text, cli_options *options)
{
    switch (rule->flag) {
    case CLI_3D:
        return parse_3d(rule->name, text, &options->loading);
    case CLI_EXPORT:
        options->export_path = text;
        return *text != '\0';
    case CLI_FROM:
        return parse_point(text, &options->from);
    case CLI_TO:
        return parse_point(text, &options->to);
    case CLI_RADIUS:
        return parse_number(text, 0, (double)WEND_MAX_COORDINATE, &options->radius);
    case CLI_RANGE:
        return parse_number(text, 0, (double)WEND_MAX_COORDINATE, &options->range);
    case CLI_COST:
        return add_cost(text, options);
    case CLI_LINKS:
        options->link_layers = text;
        return true;
    case CLI_SECONDS:
        return parse_number(text, 0, 1e30, &options->seconds);
    case CLI_DT:
        return parse_number(text, 1e-6, (double)WEND_MAX_STEP, &options->dt);
    case CLI_THREADS:
        return parse_threads(text, &options->threads);
    case CLI_MOVER:
        return parse_mover(text, &options->mover);
    case CLI_QUERIES:
        options->queries = text;
        return *text != '\0';
    case CLI_TRACE:
        options->trace = text;
        return *text != '\0';
    case CLI_DRAW:
        options->draw = text;
        return parse_format(text, &options->format);
    case CLI_VIEW:
        options->in_3d = strcasecmp(text, "3d") == 0;
        return options->in_3d || strcmp(text, "top") == 0;
    case CLI_SHOW:
        return parse_overlays(text, &options->overlays);
    case CLI_SIZE:
        return parse_size(text, options);
    case CLI_CUT:
        options->cut = INFINITY;
        return strcmp(text, "none") == 0 ||
               parse_number(text, -(double)WEND_MAX_COORDINATE, (double)WEND_MAX_COORDINATE,
                            &options->cut);
    case CLI_SCALE:
        return parse_number(text, 0.5, 4, &options->scale);
    case CLI_SOLID:
        options->loading.solid = text;
        return text[strspn(text, ", ")] != '\0';
    case CLI_LEVEL:
        options->loading.level = text;
        return *text != '\0';
    case CLI_OUTPUT:
        options->output = text;
        return *text != '\0';
    default:
        options->layers = text;
        return true;
    }
}

// A word is "--name" or "--name=value".
static bool names_flag(const char *word, const char *name)
{
    size_t length = strlen(name);
    return strncmp(word, name, length) == 0 && (!word[length] || word[length] == '=');
}

static const flag_rule *find_rule(const char *word, uint32_t allowed)
{
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++) {
        if ((allowed & (uint32_t)rules[i].flag) && names_flag(word, rules[i].name))
            return &rules[i];
    }
    return NULL;
}

static cli_status refuse_flag(const char *word, const char *command)
{
    return cli_report(CLI_MISUSED, "%s has no option %s; \"wend %s --help\" lists its options",
                      command, word, command);
}

// Moves `*word` on to the flag's value if that is a word of its own.
static cli_status parse_flag(const flag_rule *rule, char ***word, cli_options *options)
{
    options->given |= (uint32_t)rule->flag;
    const char *equals = strchr(**word, '=');
    if (!rule->expected)
        return equals ? cli_report(CLI_MISUSED, "%s takes no value", rule->name) : CLI_OK;

    const char *value = equals ? equals + 1 : *++*word;
    if (!value || (!equals && strncmp(value, "--", 2) == 0))
        return cli_report(CLI_MISUSED, "%s needs a value: %s", rule->name, rule->expected);
    if (!parse_value(rule, value, options))
        return cli_report(CLI_MISUSED, "%s takes %s, not \"%s\"", rule->name, rule->expected,
                          value);
    return CLI_OK;
}

static cli_status take_level(const char *word, const char *command, cli_options *options)
{
    if (options->level) {
        return cli_report(CLI_MISUSED, "%s takes one level, but was given \"%s\" and \"%s\"",
                          command, options->level, word);
    }
    options->level = word;
    return CLI_OK;
}

cli_status cli_parse_options(char **words, const char *command, uint32_t allowed,
                             cli_options *options)
{
    *options = (cli_options){.loading = WEND_LEVEL_DEFAULTS,
                             .dt = 0.0166667,
                             .threads = 1,
                             .mover = WEND_MOVER_FROM_FILE,
                             .overlays = ~(uint32_t)(CLI_SHOW_MESH | CLI_SHOW_REACH)};
    bool flags_ended = false;
    for (char **word = words; *word; word++) {
        cli_status status = CLI_OK;
        if (flags_ended || (*word)[0] != '-') {
            status = take_level(*word, command, options);
        } else if (strcmp(*word, "--") == 0) {
            flags_ended = true;
        } else {
            const flag_rule *rule = find_rule(*word, allowed | CLI_LOADING_FLAGS);
            status = rule ? parse_flag(rule, &word, options) : refuse_flag(*word, command);
        }
        if (status != CLI_OK)
            return status;
    }
    if ((allowed & CLI_DRAW) && !options->draw && cli_has(options, CLI_PICTURE_FLAGS))
        return cli_report(CLI_MISUSED, "--view, --cut, --show and --size go with --draw");
    if (options->draw && options->format == CLI_GIF && !(allowed & CLI_DT))
        return cli_report(CLI_MISUSED, "%s draws .png and .svg; only run draws a .gif", command);
    return CLI_OK;
}
