// The nearest hit of a ray: on flat ground beside Box2D, and in 3D levels beside Embree.
#include "parts.h"
#include "ray_caster.h"
#include "summary.h"
#include "table.h"
#include "timing.h"
#include "wend_level.h"

#include <cstdio>
#include <random>
#include <stdexcept>

namespace
{

constexpr size_t ray_count = 100000, prop_count = 10000;
constexpr float field_side = 1000, full_turn = 6.2831853f;

struct Rays {
    std::vector<wend_vec> from, to;

    void add(wend_vec start, wend_vec way)
    {
        from.push_back(start);
        to.push_back({start.x + ray_length * way.x, start.y + ray_length * way.y,
                      start.z + ray_length * way.z});
    }
};

class WendCaster final : public RayCaster
{
  public:
    explicit WendCaster(wend_world *world) : query(create_query(world))
    {
    }

    float cast(wend_vec from, wend_vec to) override
    {
        wend_hit hit;
        return wend_cast(query.get(), from, to, nullptr, &hit) ? hit.distance : ray_length;
    }

  private:
    QueryPointer query;
};

// The standard's distributions differ between libraries.
float draw(std::minstd_rand &dice, float low, float high)
{
    return low +
           (high - low) * static_cast<float>(dice()) / static_cast<float>(std::minstd_rand::max());
}

std::minstd_rand seeded_dice()
{
    std::seed_seq seeds{1}; // NOLINT(cert-msc32-c,cert-msc51-cpp): every run casts the same rays.
    return std::minstd_rand(seeds);
}

double nanos_each(double seconds)
{
    return 1e9 * seconds / ray_count;
}

double time_casts(RayCaster &caster, const Rays &rays, std::vector<float> &distances)
{
    distances.resize(ray_count);
    const double start = cpu_seconds();
    for (size_t i = 0; i < ray_count; i++)
        distances[i] = caster.cast(rays.from[i], rays.to[i]);
    return nanos_each(cpu_seconds() - start);
}

double time_bulk_casts(wend_query *query, const Rays &rays, int threads,
                       std::vector<wend_hit> &hits)
{
    const bool ready = wend_query_set_threads(query, threads, nullptr, nullptr) == WEND_OK;
    const double start = seconds_for(threads);
    if (!ready || wend_cast_many(query, rays.from.data(), rays.to.data(), ray_count, nullptr,
                                 hits.data(), sizeof(wend_hit)) != WEND_OK)
        throw std::runtime_error(wend_query_error(query));
    return nanos_each(seconds_for(threads) - start);
}

Cells compare(const std::string &name, wend_world *world, const char *peer_name, RayCaster *peer,
              const Rays &rays, const Settings &settings)
{
    std::fprintf(stderr, "timing rays in %s\n", name.c_str());
    WendCaster wend(world);
    std::vector<float> own, other;
    const QueryPointer query = create_query(world);
    std::vector<wend_hit> hits(ray_count);
    double wend_nanos = NAN, bulk_nanos = NAN, threaded_nanos = NAN, peer_nanos = NAN;
    for (int round = 0; round < settings.rounds; round++) {
        keep_best(wend_nanos, time_casts(wend, rays, own));
        keep_best(bulk_nanos, time_bulk_casts(query.get(), rays, 1, hits));
        if (settings.threads > 1)
            keep_best(threaded_nanos, time_bulk_casts(query.get(), rays, settings.threads, hits));
        if (peer)
            keep_best(peer_nanos, time_casts(*peer, rays, other));
    }
    size_t differences = 0;
    for (size_t i = 0; i < other.size(); i++)
        differences += std::fabs(own[i] - other[i]) > 0.01f;
    if (differences > ray_count / 1000)
        throw std::runtime_error(name + ": " + std::to_string(differences) + " rays differ from " +
                                 peer_name + "'s");
    const std::string work = "rays, " + name;
    note_ratio(work, peer_name, peer_nanos / wend_nanos);
    note_ratio(work + ", in one batch", peer_name, peer_nanos / bulk_nanos);
    return {name,
            text(wend_nanos, 0),
            text(bulk_nanos, 0),
            text(threaded_nanos, 0),
            peer_name,
            text(peer_nanos, 0),
            text(peer_nanos / wend_nanos, 2, "x")};
}

Cells compare_flat(const Settings &settings)
{
    std::minstd_rand dice = seeded_dice();
    const WorldPointer world = create_world(WEND_UP_Z, nullptr);
    std::vector<Prop> props;
    for (size_t i = 0; i < prop_count; i++) {
        const Prop prop{{draw(dice, 0, field_side), draw(dice, 0, field_side)},
                        {draw(dice, 1, 4), draw(dice, 1, 4)},
                        draw(dice, 0, full_turn),
                        i % 2 == 0};
        props.push_back(prop);
        wend_obstacle_add(world.get(),
                          prop.is_round ? wend_circle(prop.center, prop.size.x / 2)
                                        : wend_box(prop.center, prop.size, prop.angle),
                          WEND_OBSTACLE_LAYER);
    }
    Rays rays;
    for (size_t i = 0; i < ray_count; i++) {
        const float angle = draw(dice, 0, full_turn);
        rays.add({draw(dice, 0, field_side), draw(dice, 0, field_side), 0},
                 {std::cos(angle), std::sin(angle), 0});
    }
    const auto peer = settings.wend_only ? nullptr : make_box2d_caster(props);
    return compare("boxes and circles", world.get(), "Box2D", peer.get(), rays, settings);
}

Cells compare_in(const Level &level, const Settings &settings)
{
    std::minstd_rand dice = seeded_dice();
    const WorldPointer world = bake_world(level);
    const QueryPointer query = create_query(world.get());
    const wend_path_options walker = disc_of(walker_radius);
    Rays rays;
    wend_place place{};
    for (size_t i = 0; i < ray_count; i++) {
        // Drawing a place takes much longer than a cast.
        if (i < ray_count / 50 && !wend_random_point(query.get(), i, &walker, &place))
            throw std::runtime_error(level.name + ": the walker fits nowhere");
        const wend_vec start =
            i < ray_count / 50 ? wend_vec{place.position.x, place.position.y + 1, place.position.z}
                               : rays.from[i % (ray_count / 50)];
        const float angle = draw(dice, 0, full_turn), up = draw(dice, -1, 1),
                    across = std::sqrt(1 - up * up);
        rays.add(start, {across * std::cos(angle), up, across * std::sin(angle)});
    }
    const auto peer = settings.wend_only ? nullptr : make_embree_caster(level);
    return compare(level.name, world.get(), "Embree", peer.get(), rays, settings);
}

} // namespace

void run_rays(const std::vector<Map> &, const Settings &settings)
{
    std::vector<Cells> table{{"world", "wend", "in one batch",
                              "on " + std::to_string(settings.threads) + " threads", "peer",
                              "its time", "wend's speed"}};
    table.push_back(compare_flat(settings));
    if (settings.level_paths.empty())
        table.push_back(compare_in(generate_level(), settings));
    for (const std::string &path : settings.level_paths)
        table.push_back(compare_in(read_level(path), settings));
    print_table("The nearest hit of a ray, nanoseconds", table);
}
