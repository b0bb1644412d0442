// What threads share: flags, counters, and a gate that lets one in at a time.
#ifndef WEND_BASE_GATE_H
#define WEND_BASE_GATE_H

#include <stdbool.h>

#if defined(_MSC_VER) && !defined(__clang__)
typedef volatile long shared_flag;
#else
typedef _Atomic long shared_flag;
#endif

// A thread that reads true also sees all that was written before the flag was set.
bool wn_flag_get(const shared_flag *flag);
void wn_flag_set(shared_flag *flag, bool value);

// Waits for a flag to be set, but for only about as long as going to sleep and waking would take.
void wn_flag_linger(const shared_flag *flag);

// Adds 1, and returns the value before. It orders no other memory.
long wn_counter_take(shared_flag *counter);

// Waits until no other thread is inside.
void wn_gate_enter(shared_flag *gate);
void wn_gate_leave(shared_flag *gate);

#endif
