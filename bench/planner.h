// What the benchmark asks of each library.
#ifndef WEND_BENCH_PLANNER_H
#define WEND_BENCH_PLANNER_H

#include "map.h"
#include "meter.h"
#include "queries.h"

#include <memory>

struct Answer {
    bool reached;
    double length;
};

/// One library, set up for one map and one radius. Failures are thrown as std::runtime_error.
class Planner
{
  public:
    virtual ~Planner() = default;

    /// From the map's cells to something ready to be searched. Call it once.
    virtual void build() = 0;

    /// Makes the scratch memory of searches. Call it once, after `build`.
    virtual void open_query() = 0;

    /// Locates both ends, searches, and makes the polyline.
    virtual void find_path(const Query &query) = 0;

    /// Judges the last path, outside the timing.
    virtual Answer answer(const Query &query) const = 0;

    /// The memory that is kept, without the scratch memory of searches.
    virtual size_t kept_bytes() const = 0;
};

/// `map` must outlive the planner, and so must `meter`, which may be null.
using MakePlanner = std::unique_ptr<Planner>(const Map &map, float radius, Meter *meter);

MakePlanner make_wend_planner;
MakePlanner make_indexed_planner;
MakePlanner make_detour_planner;

#endif
