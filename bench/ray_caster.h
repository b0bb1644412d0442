// What the benchmark of rays asks of each peer.
#ifndef WEND_BENCH_RAY_CASTER_H
#define WEND_BENCH_RAY_CASTER_H

#include "level.h"

#include <memory>

constexpr float ray_length = 20;

/// A circle whose diameter is `size.x`, or a box.
struct Prop {
    wend_vec2 center, size;
    float angle;
    bool is_round;
};

class RayCaster
{
  public:
    virtual ~RayCaster() = default;

    /// The distance to the nearest hit, or `ray_length`.
    virtual float cast(wend_vec from, wend_vec to) = 0;
};

/// These return null if the benchmark was built without that library. A flat ray has x and y.
std::unique_ptr<RayCaster> make_box2d_caster(const std::vector<Prop> &props);
std::unique_ptr<RayCaster> make_embree_caster(const Level &level);

#endif
