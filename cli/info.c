// wend info
#include <inttypes.h>
#include <stdlib.h>

#include "command.h"
#include "picture.h"
#include "print.h"

static const char help[] =
    "Usage: wend info LEVEL [OPTIONS]\n"
    "\n"
    "Reads a level and says what it holds: its bounds, walkable area, separate\n"
    "regions, layers and warnings, and the time and memory that its world took.\n"
    "The area and the regions are those of a point that avoids every layer.\n"
    "For a level from an editor it also says what blocked, and why.\n"
    "\n"
    "Options:\n"
    "  --json            print JSON\n"
    "  --export OUT.obj  write the walkable surface as OBJ\n"
    "  --draw OUT        draw the level, as .png or .svg\n" CLI_PICTURE_HELP "\n"
    "Examples:\n"
    "  wend info level.map --draw mesh.png --show mesh\n"
    "  wend info level.glb --height 1.8 --skip Sky --export walkable.obj\n"
    "  wend info examples/demo.json --json\n";

typedef struct layer_use {
    const char *name;
    bool ground, obstacles;
} layer_use;

typedef struct blockers {
    wend_blocker *items;
    int32_t count;
} blockers;

// False for a layer that holds nothing and has no name.
static bool describe_layer(const wend_level *level, const wend_world_info *info, int32_t layer,
                           layer_use *use)
{
    *use = (layer_use){wend_level_layer_name(level, layer), (info->ground_layers >> layer & 1) != 0,
                       (info->obstacle_layers >> layer & 1) != 0};
    return use->name || use->ground || use->obstacles;
}

static const char *up_name(const wend_world *world)
{
    return wend_world_up(world) == WEND_UP_Y ? "y" : "z";
}

static void print_layers_json(const wend_level *level, const wend_world_info *info)
{
    const char *joint = "";
    for (int32_t layer = 0; layer < WEND_LAYER_COUNT; layer++) {
        layer_use use;
        if (!describe_layer(level, info, layer, &use))
            continue;
        printf("%s{\"layer\": %d, \"name\": ", joint, (int)layer);
        cli_json_text(use.name);
        printf(", \"ground\": %s, \"obstacles\": %s}", use.ground ? "true" : "false",
               use.obstacles ? "true" : "false");
        joint = ", ";
    }
}

static void print_solid_names(const wend_level *level)
{
    for (int32_t i = 0; wend_level_solid_name(level, i); i++) {
        fputs(i ? ", " : "", stdout);
        cli_json_text(wend_level_solid_name(level, i));
    }
}

static void print_blockers_json(const wend_level *level, blockers all)
{
    fputs("\"blockers\": [", stdout);
    for (int32_t i = 0; i < all.count; i++) {
        printf("%s{\"name\": ", i ? ", " : "");
        cli_json_text(all.items[i].name);
        printf(", \"count\": %d, \"reason\": ", (int)all.items[i].count);
        cli_json_text(all.items[i].reason);
        putchar('}');
    }
    fputs("], \"solid_names\": [", stdout);
    print_solid_names(level);
    putchar(']');
}

static void print_json(wend_level *level, const wend_world_info *info, blockers all)
{
    const wend_world *world = wend_level_world(level);
    printf("{\"format\": \"%s\", \"up\": \"%s\", \"unit\": ", wend_level_format(level),
           up_name(world));
    cli_json_float(wend_world_unit(world));
    fputs(", \"bounds\": [", stdout);
    cli_json_point(info->min);
    fputs(", ", stdout);
    cli_json_point(info->max);
    printf("], \"triangles\": %lld, \"walkable_area\": ", (long long)info->triangle_count);
    cli_json_double(info->walkable_area);
    printf(", \"regions\": %d, \"ground\": %d, \"obstacles\": %d, \"areas\": %d, \"links\": %d, "
           "\"agents\": %d, \"layers\": [",
           (int)info->region_count, (int)info->ground_count, (int)info->obstacle_count,
           (int)info->area_count, (int)info->link_count, (int)info->agent_count);
    print_layers_json(level, info);
    fputs("], ", stdout);
    print_blockers_json(level, all);
    fputs(", \"warnings\": [", stdout);
    for (int32_t i = 0; wend_level_warning(level, i); i++) {
        fputs(i ? ", " : "", stdout);
        cli_json_text(wend_level_warning(level, i));
    }
    printf("], \"mesh_vertices\": %d, \"mesh_triangles\": %d, \"build_micros\": ",
           (int)info->mesh_vertex_count, (int)info->mesh_triangle_count);
    cli_json_micros(wend_level_build_micros(level));
    printf(", \"bytes\": %" PRIu64 "}\n", info->bytes);
}

static void print_layers_text(const wend_level *level, const wend_world_info *info)
{
    static const char *const contents[] = {"nothing", "ground", "obstacles",
                                           "ground and obstacles"};
    for (int32_t layer = 0; layer < WEND_LAYER_COUNT; layer++) {
        layer_use use;
        if (!describe_layer(level, info, layer, &use))
            continue;
        printf("layer %-8d %s", (int)layer, contents[use.ground + 2 * use.obstacles]);
        if (use.name) {
            fputs(", named ", stdout);
            cli_json_text(use.name);
        }
        putchar('\n');
    }
}

static void print_blockers_text(const wend_level *level, blockers all)
{
    for (int32_t i = 0; i < all.count; i++) {
        printf("blocked        %d in ", (int)all.items[i].count);
        cli_json_text(all.items[i].name);
        fputs(": ", stdout);
        // A reason quotes the file, whose control characters must not reach a terminal.
        for (const char *c = all.items[i].reason; *c; c++)
            putchar((unsigned char)*c < ' ' || *c == '\x7f' ? '?' : *c);
        putchar('\n');
    }
    if (!all.count && wend_level_solid_name(level, 0)) {
        fputs("blocked        nothing; --solid could take ", stdout);
        print_solid_names(level);
        putchar('\n');
    }
}

static void print_text(wend_level *level, const wend_world_info *info, blockers all)
{
    const wend_world *world = wend_level_world(level);
    printf("format         %s, up %s, unit %g\n", wend_level_format(level), up_name(world),
           (double)wend_world_unit(world));
    fputs("bounds         ", stdout);
    cli_show_point(info->min);
    fputs(" to ", stdout);
    cli_show_point(info->max);
    if (info->triangle_count)
        printf("\ntriangles      %lld", (long long)info->triangle_count);
    printf("\nwalkable area  %.3f\n", info->walkable_area);
    printf("regions        %d\n", (int)info->region_count);
    printf("ground pieces  %d\n", (int)info->ground_count);
    printf("obstacles      %d\n", (int)info->obstacle_count);
    printf("areas          %d\n", (int)info->area_count);
    printf("links          %d\n", (int)info->link_count);
    printf("agents         %d\n", (int)info->agent_count);
    print_layers_text(level, info);
    print_blockers_text(level, all);
    printf("mesh           %d vertices, %d triangles\n", (int)info->mesh_vertex_count,
           (int)info->mesh_triangle_count);
    fputs("build time     ", stdout);
    cli_show_micros(wend_level_build_micros(level));
    printf("\nmemory         %.1f KiB\n", (double)info->bytes / 1024);
    printf("warnings       %d\n", (int)cli_warning_count(level));
}

static cli_status print(wend_level *level, const wend_world_info *info, bool as_json)
{
    blockers all = {.count = wend_level_blockers(level, NULL, 0, sizeof *all.items)};
    all.items = calloc((size_t)all.count + 1, sizeof *all.items);
    if (!all.items)
        return cli_out_of_memory();
    wend_level_blockers(level, all.items, all.count, sizeof *all.items);
    (as_json ? print_json : print_text)(level, info, all);
    free(all.items);
    return CLI_OK;
}

static cli_status run(wend_level *level, const cli_options *options)
{
    wend_world *world = wend_level_world(level);
    wend_world_info info = WEND_WORLD_INFO_DEFAULTS;
    if (wend_world_measure(world, wend_level_profile(level), &info) != WEND_OK)
        return cli_report(CLI_FAILED, "%s: %s", options->level, wend_world_error(world));
    if (options->export_path &&
        wend_level_export_obj(level, wend_level_profile(level), options->export_path) != WEND_OK)
        return cli_report(CLI_FAILED, "%s", wend_level_error(level));
    cli_picture *picture = NULL;
    cli_status status = cli_picture_open(level, options, &picture);
    status = cli_picture_close(picture, status);
    return status == CLI_OK ? print(level, &info, cli_has(options, CLI_JSON)) : status;
}

const cli_command cli_info_command = {.name = "info",
                                      .summary =
                                          "say what a level holds, and what it cost to build",
                                      .help = help,
                                      .flags = CLI_JSON | CLI_EXPORT | CLI_PICTURE_FLAGS,
                                      .wants_build_time = true,
                                      .run = run};
