// The parts of the benchmark, which `--only` chooses among.
#ifndef WEND_BENCH_PARTS_H
#define WEND_BENCH_PARTS_H

#include "map.h"

struct Settings {
    int rounds = 5;
    std::vector<float> radii{0, 0.9f};
    bool wend_only = false;
    std::vector<int> agents{10000, 100000};
    int steps = 300, threads = 2;
    int mask_side = 1024;
    std::vector<std::string> level_paths; ///< Empty for the generated level.
};

/// Measures, and prints its tables. Failures are thrown as std::runtime_error.
using RunPart = void(const std::vector<Map> &maps, const Settings &settings);

RunPart run_masks;
RunPart run_paths;
RunPart run_index;
RunPart run_edits;
RunPart run_costs;
RunPart run_saves;
RunPart run_crowd;
RunPart run_levels;
RunPart run_rays;

#endif
