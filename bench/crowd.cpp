// Times a crowd that crosses a field, from its orders on.
#include "crowd.h"

#include "parts.h"
#include "summary.h"
#include "table.h"
#include "timing.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <deque>
#include <stdexcept>

namespace
{

constexpr float dt = 1.0f / 30;
constexpr int most_steps_to_plan = 10000;

// A crowd has not really walked unless it gained this share of what it could have on open ground.
constexpr double least_progress = 0.25;

// The crowds take turns of this many steps, so that a busy spell on the machine falls on all alike.
constexpr int steps_a_turn = 30;

struct Run {
    std::string name;
    const Field *field;
    int threads;
    std::unique_ptr<Crowd> crowd;
    std::vector<double> micros{}; // Of each step, for each agent.
    size_t planned_by = 0;
};

double progress_of(Crowd &crowd, const Field &field, int steps)
{
    const std::vector<wend_vec2> positions = crowd.positions();
    double gained = 0, possible = 0;
    for (size_t i = 0; i < positions.size(); i++) {
        const wend_vec2 start = field.walkers[i].start, target = field.walkers[i].target;
        const double whole = std::hypot(target.x - start.x, target.y - start.y);
        gained += whole - std::hypot(target.x - positions[i].x, target.y - positions[i].y);
        possible += std::min(whole, 1.0 * walker_speed * dt * steps);
    }
    return gained / possible;
}

void take_step(Run &run)
{
    const double start = seconds_for(run.threads);
    if (run.micros.empty())
        run.crowd->send_all();
    run.crowd->step(dt);
    const double seconds = seconds_for(run.threads) - start;
    run.micros.push_back(1e6 * seconds / static_cast<double>(run.field->walkers.size()));
    if (run.planned_by == 0 && run.crowd->all_have_paths())
        run.planned_by = run.micros.size();
}

// They go on past `steps` until every agent has had its path.
void take_turns(std::vector<Run> &runs, int steps)
{
    const auto is_planning = [](const Run &run) { return run.planned_by == 0; };
    for (int taken = 0; taken < steps || std::any_of(runs.begin(), runs.end(), is_planning);
         taken += steps_a_turn) {
        if (taken > steps + most_steps_to_plan)
            throw std::runtime_error("some agents were left without a path");
        for (Run &run : runs)
            for (int i = 0; i < steps_a_turn; i++)
                take_step(run);
    }
}

double mean_from(const Run &run, size_t first_step)
{
    return mean({run.micros.begin() + static_cast<std::ptrdiff_t>(first_step), run.micros.end()});
}

Cells row_of(const Run &run)
{
    const auto agents = static_cast<double>(run.field->walkers.size());
    const double progress =
        progress_of(*run.crowd, *run.field, static_cast<int>(run.micros.size()));
    if (progress < least_progress)
        throw std::runtime_error(run.name + "'s agents hardly moved toward their targets");
    const Footprint bytes = run.crowd->footprint();
    return {run.name,
            text(agents, 0),
            std::to_string(run.micros.size()),
            text(mean(run.micros), 2),
            text(worst(run.micros) / mean(run.micros), 1, "x"),
            std::to_string(run.planned_by),
            text(mean_from(run, run.planned_by), 2),
            text(100 * progress, 0, "%"),
            text(bytes.world / agents, 0),
            text((bytes.world - bytes.paths) / agents, 0)};
}

// The first run is wend's on one thread, and the others are set against it.
void note_ratios(const std::vector<Run> &runs)
{
    const Run &first = runs.front();
    const std::string crowd = "a crowd of " + std::to_string(first.field->walkers.size());
    for (const Run &run : runs) {
        const double speed = mean(first.micros) / mean(run.micros);
        const std::string other = "each agent of " + std::to_string(run.field->walkers.size());
        if (run.field != first.field) {
            const size_t planned = std::max(first.planned_by, run.planned_by);
            note_ratio(other, crowd, speed);
            note_ratio(other + ", once all have paths", crowd,
                       mean_from(first, planned) / mean_from(run, planned));
        } else if (run.threads > 1) {
            note_ratio(crowd + " on " + std::to_string(run.threads) + " threads", "one thread",
                       speed);
        } else if (&run != &first) {
            note_ratio(crowd, run.name, 1 / speed);
        }
    }
}

} // namespace

void run_crowd(const std::vector<Map> & /*maps*/, const Settings &settings)
{
    std::deque<Field> fields;
    std::vector<Run> runs;
    for (const int agents : settings.agents) {
        const Field &field = fields.emplace_back(generate_field(agents));
        const int threads = settings.threads;
        runs.push_back({"wend", &field, 1, make_wend_crowd(field, 1)});
        if (fields.size() == 1 && !settings.wend_only && agents <= most_detour_walkers)
            runs.push_back({"DetourCrowd", &field, 1, make_detour_crowd(field)});
        if (fields.size() == 1 && threads > 1)
            runs.push_back({"wend, " + std::to_string(threads) + " threads", &field, threads,
                            make_wend_crowd(field, threads)});
    }
    std::fputs("timing crowds\n", stderr);
    take_turns(runs, settings.steps);
    std::vector<Cells> table{{"library", "agents", "steps", "time", "worst step", "planned by step",
                              "time after that", "progress", "bytes", "without paths"}};
    std::transform(runs.begin(), runs.end(), std::back_inserter(table), row_of);
    print_table("A crowd crossing a field, microseconds and bytes for each agent", table);
    note_ratios(runs);
}
