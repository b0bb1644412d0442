#include "planner.h"
#include "wend_grid.h"

#include <stdexcept>

namespace
{

class WendPlanner final : public Planner
{
  public:
    WendPlanner(const Map &source, float radius, Meter *counter, bool with_index)
        : map(source), meter(counter), is_indexed(with_index)
    {
        options.radius = radius;
    }

    void build() override
    {
        world = build_world(map, meter);
        if (is_indexed && wend_index_build(world.get(), 0, nullptr) != WEND_OK)
            throw std::runtime_error(map.name + ": " + wend_world_error(world.get()));
    }

    void open_query() override
    {
        search = create_query(world.get());
    }

    void find_path(const Query &query) override
    {
        path = wend_find_path(search.get(), {query.from.x, query.from.y, 0},
                              {query.to.x, query.to.y, 0}, &options);
    }

    Answer answer(const Query &) const override
    {
        if (!path)
            throw std::runtime_error(map.name + ": " + wend_query_error(search.get()));
        return {path->status == WEND_PATH_COMPLETE, path->length};
    }

    size_t kept_bytes() const override
    {
        return measure_world(world.get()).bytes;
    }

  private:
    const Map &map;
    Meter *meter;
    bool is_indexed;
    wend_path_options options = WEND_PATH_DEFAULTS;
    WorldPointer world{nullptr, wend_world_destroy};
    QueryPointer search{nullptr, wend_query_destroy};
    const wend_path *path = nullptr;
};

} // namespace

std::unique_ptr<Planner> make_wend_planner(const Map &map, float radius, Meter *meter)
{
    return std::make_unique<WendPlanner>(map, radius, meter, false);
}

std::unique_ptr<Planner> make_indexed_planner(const Map &map, float radius, Meter *meter)
{
    return std::make_unique<WendPlanner>(map, radius, meter, true);
}
