// The one table of ratios that ends a run. Each part adds its rows.
#ifndef WEND_BENCH_SUMMARY_H
#define WEND_BENCH_SUMMARY_H

#include <string>

/// `speed` is the peer's time over wend's. One that is not finite is left out.
void note_ratio(const std::string &work, const std::string &peer, double speed);

void print_summary();

#endif
