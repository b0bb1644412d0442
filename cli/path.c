// wend path
#include <stdlib.h>

#include "batch.h"
#include "command.h"
#include "optimize.h"
#include "picture.h"
#include "print.h"
#include "progress.h"

static const char help[] =
    "Usage: wend path LEVEL --from P --to P [OPTIONS]\n"
    "       wend path LEVEL --queries FILE [OPTIONS]\n"
    "\n"
    "Finds the shortest path for a disc or, among areas and links, the cheapest. A\n"
    "target that cannot be reached gives a partial path, which ends at the nearest\n"
    "point that can.\n"
    "\n"
    "Options:\n"
    "  --from P, --to P  the two ends: X,Y on the ground plane, or X,Y,Z\n"
    "  --queries FILE    many paths: a MovingAI .scen, or text with \"sx sy tx ty\" or\n"
    "                    \"sx sy sz tx ty tz\" on each line\n"
    "  --radius R        the disc's radius (0)\n"
    "  --avoid LAYERS    the layers that block, by number or name (all); \"\" for none\n"
    "  --range D         end where the path first comes within D of the target (0)\n"
    "  --cost NAME=COST  what the areas of that name or terrain cost; may be repeated\n"
    "  --links LAYERS    the layers whose links may be used (all); \"\" for none\n"
    "  --threads N       share the queries among N threads (1)\n"
    "  --optimize        build the search index first, unless the level has it\n"
    "  --json            print one line of JSON for each path\n"
    "  --draw OUT        draw the paths, as .png or .svg\n" CLI_PICTURE_HELP "\n"
    "Examples:\n"
    "  wend path level.map --from 2,2 --to 38,28 --radius 0.5 --draw path.png\n"
    "  wend path scene.json --from -3,4 --to 9,4 --avoid 1,water --json\n"
    "  wend path scene.json --from 2,2 --to 30,9 --cost mud=1 --range 1.5\n"
    "  wend path level.map --queries level.map.scen --threads 4\n";

// Indexed by wend_path_status.
static const char *const status_names[] = {"none", "partial", "complete"};

typedef struct tally {
    size_t counts[3];
    double micros;
} tally;

typedef struct audience {
    bool (*print)(struct audience *to, const cli_answer *answer);
    const wend_level *level;
    bool shows_cost; // The level has areas or links.
    tally sum;
    cli_picture *picture;
} audience;

static void print_links_json(const audience *to, const cli_answer *answer)
{
    const char *joint = "";
    for (int32_t i = 0; i < answer->path.count; i++) {
        if (!cli_link_at(answer, i))
            continue;
        printf("%s{\"point\": %d, \"name\": ", joint, (int)i);
        cli_json_text(wend_level_name(to->level, cli_link_at(answer, i)));
        putchar('}');
        joint = ", ";
    }
}

static bool print_json(audience *to, const cli_answer *answer)
{
    const wend_path *path = &answer->path;
    printf("{\"status\": \"%s\", \"length\": ", status_names[path->status]);
    cli_json_double(path->length);
    if (to->shows_cost) {
        fputs(", \"cost\": ", stdout);
        cli_json_double(path->cost);
    }
    fputs(", \"points\": [", stdout);
    for (int32_t i = 0; i < path->count; i++) {
        fputs(i ? ", " : "", stdout);
        cli_json_point(path->points[i]);
    }
    if (to->shows_cost) {
        fputs("], \"links\": [", stdout);
        print_links_json(to, answer);
    }
    fputs("], \"micros\": ", stdout);
    cli_json_micros(answer->micros);
    puts("}");
    return !ferror(stdout);
}

static void print_outcome(const audience *to, const cli_answer *answer)
{
    const wend_path *path = &answer->path;
    if (path->status == WEND_PATH_NONE) {
        puts("none: the disc fits nowhere");
        return;
    }
    printf("%s: length %.3f, ", status_names[path->status], path->length);
    if (to->shows_cost)
        printf("cost %.3f, ", path->cost);
    printf("%d point%s, found in ", (int)path->count, cli_plural((uint64_t)path->count));
    cli_show_micros(answer->micros);
    putchar('\n');
}

static void print_link(const audience *to, wend_link_id link)
{
    const char *name = wend_level_name(to->level, link);
    fputs(name ? ", and on by the link " : ", and on by a link", stdout);
    if (name)
        cli_show_text(name);
}

static bool print_whole_path(audience *to, const cli_answer *answer)
{
    print_outcome(to, answer);
    for (int32_t i = 0; i < answer->path.count; i++) {
        fputs("  ", stdout);
        cli_show_point(answer->path.points[i]);
        if (cli_link_at(answer, i))
            print_link(to, cli_link_at(answer, i));
        putchar('\n');
    }
    if (answer->path.status == WEND_PATH_PARTIAL)
        puts("The target cannot be reached. The path ends as near to it as the disc can get.");
    return true;
}

static bool print_line(audience *to, const cli_answer *answer)
{
    tally *sum = &to->sum;
    sum->counts[answer->path.status]++;
    sum->micros += answer->micros;
    printf("%zu. ", answer->index + 1);
    cli_show_point(answer->trip.from);
    fputs(" to ", stdout);
    cli_show_point(answer->trip.to);
    fputs("  ", stdout);
    print_outcome(to, answer);
    return !ferror(stdout);
}

static void print_tally(const tally *sum, size_t count)
{
    printf("%zu complete, %zu partial, %zu none; ", sum->counts[WEND_PATH_COMPLETE],
           sum->counts[WEND_PATH_PARTIAL], sum->counts[WEND_PATH_NONE]);
    cli_show_micros(count ? sum->micros / (double)count : 0);
    puts(" a query");
}

static bool present(void *context, const cli_answer *answer)
{
    audience *to = context;
    cli_picture_add_path(to->picture, answer);
    return to->print(to, answer);
}

// The mesh is built here, so that no query's time includes it.
static cli_status prepare_profile(wend_level *level, uint32_t avoid, wend_profile_id *profile)
{
    wend_world *world = wend_level_world(level);
    cli_progress_begin("Building the mesh");
    bool is_default = avoid == WEND_ALL_LAYERS;
    *profile = is_default ? wend_level_profile(level)
                          : wend_profile_add(world, avoid, wend_level_height(level));
    if ((is_default || *profile) && wend_world_prepare(world, *profile) == WEND_OK)
        return CLI_OK;
    return cli_report(CLI_FAILED, "%s", wend_world_error(world));
}

// Reads the flags that need the level. `costs` is room for the overrides.
static cli_status read_search(const wend_level *level, const cli_options *options,
                              wend_path_options *search, wend_cost *costs)
{
    search->radius = (float)options->radius;
    search->range = (float)options->range;
    search->costs = costs;
    search->cost_count = options->cost_count;
    cli_status status = cli_costs(level, options, costs);
    return status == CLI_OK
               ? cli_layer_mask(level, options, options->link_layers, &search->link_layers)
               : status;
}

static cli_status choose_fields(audience *to, cli_batch *batch)
{
    wend_world_info info = WEND_WORLD_INFO_DEFAULTS;
    if (wend_world_measure(batch->world, batch->options.profile, &info) != WEND_OK)
        return cli_report(CLI_FAILED, "%s", wend_world_error(batch->world));
    to->shows_cost = info.area_count > 0 || info.link_count > 0;
    batch->wants_details = info.link_count > 0;
    return CLI_OK;
}

static cli_status answer_trips(wend_level *level, const cli_options *options,
                               const wend_trip *trips, size_t count)
{
    audience to = {.print = options->queries ? print_line : print_whole_path, .level = level};
    cli_batch batch = {.world = wend_level_world(level),
                       .options = WEND_PATH_DEFAULTS,
                       .trips = trips,
                       .count = count,
                       .threads = (size_t)options->threads,
                       .take = present,
                       .context = &to};
    if (cli_has(options, CLI_JSON))
        to.print = print_json;

    uint32_t avoid = 0;
    wend_cost costs[CLI_MAX_COSTS];
    cli_status status = cli_layer_mask(level, options, options->layers, &avoid);
    if (status == CLI_OK)
        status = read_search(level, options, &batch.options, costs);
    if (status == CLI_OK)
        status = prepare_profile(level, avoid, &batch.options.profile);
    if (status == CLI_OK)
        status = cli_optimize(level, options, batch.options.profile);
    if (status == CLI_OK)
        status = choose_fields(&to, &batch);
    if (status == CLI_OK)
        status = cli_picture_open(level, options, &to.picture);
    if (status == CLI_OK && count > 0)
        status = cli_picture_see_as(to.picture, trips[0].from, batch.options.radius, avoid);
    cli_progress_end();
    if (status == CLI_OK)
        status = cli_batch_run(&batch);
    if (status == CLI_OK && to.print == print_line)
        print_tally(&to.sum, count);
    return cli_picture_close(to.picture, status);
}

static cli_status answer_file(wend_level *level, const cli_options *options)
{
    int32_t warned = cli_warning_count(level);
    cli_progress_begin("Reading the queries");
    if (wend_level_load_trips(level, options->queries) != WEND_OK)
        return cli_report(CLI_FAILED, "%s", wend_level_error(level));
    cli_progress_end();
    cli_report_warnings(level, warned);

    int32_t count = wend_level_trips(level, NULL, 0, 0);
    wend_trip *trips = calloc((size_t)count + 1, sizeof *trips);
    if (!trips)
        return cli_out_of_memory();
    wend_level_trips(level, trips, count, sizeof *trips);
    cli_status status = answer_trips(level, options, trips, (size_t)count);
    free(trips);
    return status;
}

static cli_status run(wend_level *level, const cli_options *options)
{
    if (options->queries)
        return answer_file(level, options);
    const wend_world *world = wend_level_world(level);
    wend_trip trip = {cli_world_point(world, options->from), cli_world_point(world, options->to)};
    return answer_trips(level, options, &trip, 1);
}

static const char *misuse(const cli_options *options)
{
    bool from = cli_has(options, CLI_FROM);
    bool to = cli_has(options, CLI_TO);
    if (options->queries)
        return from || to ? "path takes --queries, or --from and --to, but not both" : NULL;
    return from && to ? NULL : "path needs both --from and --to, or --queries";
}

const cli_command cli_path_command = {
    .name = "path",
    .summary = "find the shortest path between two points, or for a file of queries",
    .help = help,
    .flags = CLI_FROM | CLI_TO | CLI_QUERIES | CLI_RADIUS | CLI_AVOID | CLI_RANGE | CLI_COST |
             CLI_LINKS | CLI_THREADS | CLI_OPTIMIZE | CLI_JSON | CLI_PICTURE_FLAGS,
    .misuse = misuse,
    .run = run};
