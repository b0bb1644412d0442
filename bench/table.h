// Markdown tables on standard output.
#ifndef WEND_BENCH_TABLE_H
#define WEND_BENCH_TABLE_H

#include <string>
#include <vector>

using Cells = std::vector<std::string>;

/// A figure for a cell: "-" if it is not finite.
std::string text(double value, int decimals, const char *unit = "");

/// While this is off, print_table does nothing.
void show_tables(bool shown);

/// The first row is the heading. The first column is set to the left, and the numbers to the right.
void print_table(const char *title, std::vector<Cells> table);

#endif
