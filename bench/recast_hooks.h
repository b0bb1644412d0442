// Counts what Recast and Detour allocate.
#ifndef WEND_BENCH_RECAST_HOOKS_H
#define WEND_BENCH_RECAST_HOOKS_H

#include "meter.h"

#include <DetourAlloc.h>
#include <RecastAlloc.h>

/// Sends Recast's and Detour's allocations through a meter while it lives. Their hooks are global.
class RecastHooks
{
  public:
    explicit RecastHooks(Meter *counter)
    {
        meter = counter;
        rcAllocSetCustom([](size_t bytes, rcAllocHint) { return meter->allocate(bytes); }, release);
        dtAllocSetCustom([](size_t bytes, dtAllocHint) { return meter->allocate(bytes); }, release);
    }

    ~RecastHooks()
    {
        rcAllocSetCustom(nullptr, nullptr);
        dtAllocSetCustom(nullptr, nullptr);
    }

  private:
    static void release(void *block)
    {
        meter->release(block);
    }

    static inline Meter *meter = nullptr;
};

#endif
