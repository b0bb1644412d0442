#include "level_planner.h"
#include "wend_level.h"

namespace
{

class WendLevelPlanner final : public LevelPlanner
{
  public:
    WendLevelPlanner(wend_world *world, float radius)
        : search(create_query(world)), disc(disc_of(radius))
    {
    }

    void find_path(const LevelTrip &trip) override
    {
        path = &::find_path(search.get(), trip, disc);
    }

    Answer answer() const override
    {
        return {path->status == WEND_PATH_COMPLETE, path->length};
    }

  private:
    QueryPointer search;
    wend_path_options disc;
    const wend_path *path = nullptr;
};

} // namespace

std::unique_ptr<LevelPlanner> make_wend_level_planner(wend_world *world, float radius)
{
    return std::make_unique<WendLevelPlanner>(world, radius);
}
