// Counts what a library allocates.
#ifndef WEND_BENCH_METER_H
#define WEND_BENCH_METER_H

#include <algorithm>
#include <cstdlib>
#include <unordered_map>

/// Sizes are kept on the side, so that the blocks are plain malloc blocks. That is slow, and so
/// nothing is timed with a meter on.
class Meter
{
  public:
    void *allocate(size_t bytes)
    {
        void *block = std::malloc(bytes);
        if (block) {
            sizes[block] = bytes;
            held += bytes;
            peak = std::max(peak, held);
            allocations++;
        }
        return block;
    }

    void release(void *block)
    {
        if (const auto entry = sizes.extract(block))
            held -= entry.mapped();
        std::free(block);
    }

    size_t peak_bytes() const
    {
        return peak;
    }

    size_t allocation_count() const
    {
        return allocations;
    }

  private:
    std::unordered_map<void *, size_t> sizes;
    size_t held = 0, peak = 0, allocations = 0;
};

inline double kilobytes(size_t bytes)
{
    return static_cast<double>(bytes) / 1000;
}

#endif
