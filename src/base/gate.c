#include "base/gate.h"

#if defined(_WIN32)
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#define give_way() ((void)SwitchToThread())
#elif defined(__unix__) || defined(__APPLE__)
#include <sched.h>
#define give_way() ((void)sched_yield())
#else
#define give_way() ((void)0)
#endif

#if defined(_MSC_VER) && !defined(__clang__)
#define load(flag) InterlockedOr(flag, 0)
#define exchange(flag, value) InterlockedExchange(flag, value)
#define increment(flag) InterlockedExchangeAdd(flag, 1)
#else
#include <stdatomic.h>
#define load(flag) atomic_load_explicit(flag, memory_order_acquire)
#define exchange(flag, value) atomic_exchange(flag, value)
#define increment(flag) atomic_fetch_add_explicit(flag, 1, memory_order_relaxed)
#endif

// A few tenths of a millisecond.
#define LINGERING_TURNS 1000

bool wn_flag_get(const shared_flag *flag)
{
    return load((shared_flag *)flag) != 0;
}

void wn_flag_set(shared_flag *flag, bool value)
{
    (void)exchange(flag, value);
}

void wn_flag_linger(const shared_flag *flag)
{
    for (int i = 0; i < LINGERING_TURNS && !wn_flag_get(flag); i++)
        give_way();
}

long wn_counter_take(shared_flag *counter)
{
    return increment(counter);
}

void wn_gate_enter(shared_flag *gate)
{
    while (exchange(gate, 1) != 0)
        give_way();
}

void wn_gate_leave(shared_flag *gate)
{
    wn_flag_set(gate, false);
}
