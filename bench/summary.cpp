#include "summary.h"

#include "table.h"

#include <cmath>

namespace
{

std::vector<Cells> &rows()
{
    static std::vector<Cells> all{{"work", "beside", "wend's speed"}};
    return all;
}

} // namespace

void note_ratio(const std::string &work, const std::string &peer, double speed)
{
    if (std::isfinite(speed))
        rows().push_back({work, peer, text(speed, 2, "x")});
}

void print_summary()
{
    if (rows().size() > 1)
        print_table("Summary", rows());
}
