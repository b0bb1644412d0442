// The wend command: picks a command, loads its level and runs it.
#include <string.h>

#include "command.h"

static const cli_command *const commands[] = {&cli_play_command, &cli_path_command,
                                              &cli_ray_command,  &cli_run_command,
                                              &cli_info_command, &cli_bake_command};

#define COMMAND_COUNT (sizeof commands / sizeof(const cli_command *))

static void print_overview(FILE *stream)
{
    fputs("wend: click-to-move for 2D and 3D games\n"
          "\n"
          "Usage: wend COMMAND LEVEL [OPTIONS]\n"
          "\n"
          "Commands:\n",
          stream);
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        fprintf(stream, "  %-6s %s\n", commands[i]->name, commands[i]->summary);
    fputs("\n"
          "LEVEL is a scene, a 3D level (OBJ, glTF or GLB), a Tiled map, an LDtk project, a\n"
          "PNG or PGM mask, a MovingAI grid, a Polyanya mesh or a baked level (.wend).\n"
          "Its contents decide which, not its name. With --json, a command prints only JSON.\n"
          "\n"
          "Examples:\n"
          "  wend play\n"
          "  wend info examples/demo.json\n"
          "  wend run examples/demo.json --trace walk.csv\n"
          "  wend path level.map --from 2,2 --to 38,28 --radius 0.5\n"
          "\n"
          "Exit status: 0 the command ran, 1 a file could not be read or written,\n"
          "2 the command line is wrong.\n"
          "\n"
          "\"wend COMMAND --help\" describes a command. \"wend --version\" gives the version.\n",
          stream);
}

static bool is(const char *word, const char *text)
{
    return strcmp(word, text) == 0;
}

static bool is_help_flag(const char *word)
{
    return is(word, "--help") || is(word, "-h");
}

static bool asks_for_help(char **words)
{
    for (; *words && !is(*words, "--"); words++) {
        if (is_help_flag(*words))
            return true;
    }
    return false;
}

static const cli_command *find_command(const char *name)
{
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        if (is(name, commands[i]->name))
            return commands[i];
    }
    cli_report(CLI_MISUSED, "\"%s\" is no command; \"wend --help\" lists them", name);
    return NULL;
}

static cli_status run_on_level(const cli_command *command, const cli_options *options)
{
    if (!options->level && command->level_is_optional)
        return command->run(NULL, options);
    if (!options->level) {
        return cli_report(CLI_MISUSED, "%s needs a level file; \"wend %s --help\" has examples",
                          command->name, command->name);
    }
    wend_level *level = cli_load_level(options, command->wants_build_time);
    if (!level)
        return CLI_FAILED;

    cli_report_warnings(level, 0);
    cli_status status = command->run(level, options);
    wend_level_destroy(level);
    return status;
}

static cli_status run_command(const cli_command *command, char **words)
{
    cli_options options;
    cli_status status = cli_parse_options(words, command->name, command->flags, &options);
    if (status != CLI_OK)
        return status;
    const char *misuse = command->misuse ? command->misuse(&options) : NULL;
    if (misuse)
        return cli_report(CLI_MISUSED, "%s; \"wend %s --help\" has examples", misuse,
                          command->name);
    return run_on_level(command, &options);
}

static cli_status dispatch(char **words)
{
    if (is(words[0], "--version") || is(words[0], "-V")) {
        printf("wend %s\n", wend_version());
        return CLI_OK;
    }
    bool help_first = is_help_flag(words[0]) || is(words[0], "help");
    if (help_first && !words[1]) {
        print_overview(stdout);
        return CLI_OK;
    }
    const cli_command *command = find_command(words[help_first]);
    if (!command)
        return CLI_MISUSED;
    if (help_first || asks_for_help(words)) {
        fputs(command->help, stdout);
        fputs("\n"
              "For a 3D level:\n"
              "  --height H        the headroom that a floor needs, and agents' height (2)\n"
              "  --climb C         the highest step (0.5)\n"
              "  --slope DEGREES   the steepest floor (45)\n"
              "  --cell-size S     the spacing at which floors are looked for (0.25)\n"
              "  --threads N       bake on N threads (1)\n"
              "  --skip A,B        OBJ, glTF: the nodes, objects or groups to leave out\n"
              "  --up y|z          OBJ, glTF: the axis that is up in the file (y)\n"
              "\n"
              "For a level from an editor:\n"
              "  --solid A,B       Tiled, LDtk: the layers, classes or properties that block\n"
              "  --level NAME      LDtk: read this level alone\n",
              stdout);
        return CLI_OK;
    }
    return run_command(command, words + 1);
}

int main(int count, char **words)
{
    if (count < 2) {
        print_overview(stderr);
        return CLI_MISUSED;
    }
    cli_status status = dispatch(words + 1);
    return (int)(status == CLI_OK ? cli_close(stdout, "standard output") : status);
}
