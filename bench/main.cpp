// wend beside Recast and Detour, in one run. README.md gives the method.
#include "parts.h"
#include "summary.h"
#include "table.h"

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <filesystem>
#include <stdexcept>
#include <wend/step.h>

namespace
{

constexpr const char *usage = R"(usage: wend-bench [OPTION]... [FILE]...

Times wend beside Recast, Detour, Box2D and Embree, on the given files or on
generated ones, and prints one table of ratios.
A file is a MovingAI map, or a 3D level: .obj, .gltf or .glb.

  --only PART   run one part, and print all its figures: paths, index, edits,
                crowd, levels or rays; or masks, costs or saves, which have no peer
  --all         do so for every part
  --rounds N    take the best of N rounds (5)
  --size N      the side of the generated maps, in cells (256)
  --mask N      the side of the smaller masks, in pixels (1024)
  --radius R    run only this radius on maps, 0 or 0.9 (both)
  --agents N    the size of the crowd (10000, and 100000 for wend alone);
                give it several times to compare sizes
  --steps N     how many steps the crowd takes (300)
  --threads N   also time wend's crowd, 3D bake and batches on so many (2)
  --wend-only   leave out the other libraries, for profiling
  --help        show this text
)";

struct Part {
    std::string_view name;
    RunPart *run;
    bool has_peer = true;
};

// Masks come first, since the memory that another part had freed would hide their peak.
constexpr Part parts[] = {
    {"masks", run_masks, false}, {"paths", run_paths},        {"index", run_index},
    {"edits", run_edits},        {"costs", run_costs, false}, {"saves", run_saves, false},
    {"crowd", run_crowd},        {"levels", run_levels},      {"rays", run_rays}};

struct Options : Settings {
    int size = 256;
    const Part *only = nullptr;
    bool all = false, help = false;
    std::vector<std::string> map_paths;
};

struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

int parse_count(const std::string &option, const std::string &word, int least, int most)
{
    int value = 0;
    const char *end = word.data() + word.size();
    if (std::from_chars(word.data(), end, value).ptr != end || value < least || value > most)
        throw UsageError(option + " takes a whole number from " + std::to_string(least) + " to " +
                         std::to_string(most));
    return value;
}

// Recast's settings are chosen for these two radii, and would not be fair to it at others.
float parse_radius(const std::string &word)
{
    if (word != "0" && word != "0.9")
        throw UsageError("--radius takes 0 or 0.9");
    return std::stof(word);
}

const Part *parse_part(const std::string &word)
{
    std::string names;
    for (const Part &part : parts) {
        if (part.name == word)
            return &part;
        names.append(names.empty() ? "" : ", ").append(part.name);
    }
    throw UsageError("--only takes one of " + names);
}

// A part that runs alone gets every file, so that one of the wrong kind is refused, not ignored.
bool is_for_levels(const std::string &path, const Part *only)
{
    if (only)
        return only->run == run_levels || only->run == run_rays;
    const std::filesystem::path extension = std::filesystem::path(path).extension();
    return extension == ".obj" || extension == ".gltf" || extension == ".glb";
}

Options parse_options(int argc, char **argv)
{
    Options options;
    std::vector<std::string> paths;
    std::vector<int> agents;
    for (int i = 1; i < argc; i++) {
        const std::string word = argv[i];
        const auto value = [&] { return i + 1 < argc ? argv[++i] : ""; };
        if (word == "--only")
            options.only = parse_part(value());
        else if (word == "--all")
            options.all = true;
        else if (word == "--rounds")
            options.rounds = parse_count(word, value(), 1, 100000);
        else if (word == "--size")
            options.size = parse_count(word, value(), 32, 4096);
        else if (word == "--mask")
            options.mask_side = parse_count(word, value(), 128, 4096);
        else if (word == "--radius")
            options.radii = {parse_radius(value())};
        else if (word == "--agents")
            agents.push_back(parse_count(word, value(), 1, 1000000));
        else if (word == "--steps")
            options.steps = parse_count(word, value(), 30, 1000000);
        else if (word == "--threads")
            options.threads = parse_count(word, value(), 1, WEND_MAX_THREADS);
        else if (word == "--wend-only")
            options.wend_only = true;
        else if (word == "--help" || word == "-h")
            options.help = true;
        else if (word[0] == '-')
            throw UsageError("unknown option " + word);
        else
            paths.push_back(word);
    }
    if (!agents.empty())
        options.agents = agents;
    for (const std::string &path : paths)
        (is_for_levels(path, options.only) ? options.level_paths : options.map_paths)
            .push_back(path);
    return options;
}

std::vector<Map> choose_maps(const Options &options)
{
    if (options.map_paths.empty())
        return generate_maps(options.size);
    std::vector<Map> maps(options.map_paths.size());
    std::transform(options.map_paths.begin(), options.map_paths.end(), maps.begin(), read_map);
    return maps;
}

void run(const Options &options)
{
    const std::vector<Map> maps = choose_maps(options);
    const bool in_detail = options.only || options.all || options.wend_only;
    show_tables(in_detail);
    for (const Part &part : parts)
        if (options.only ? options.only == &part : part.has_peer || options.all)
            part.run(maps, options);
    show_tables(true);
    print_summary();
}

} // namespace

int main(int argc, char **argv)
{
    try {
        const Options options = parse_options(argc, argv);
        if (options.help)
            std::fputs(usage, stdout);
        else
            run(options);
        return 0;
    } catch (const UsageError &error) {
        std::fprintf(stderr, "wend-bench: %s\n\n%s", error.what(), usage);
        return 2;
    } catch (const std::exception &error) {
        std::fprintf(stderr, "wend-bench: %s\n", error.what());
        return 1;
    }
}
