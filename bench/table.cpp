#include "table.h"

#include <algorithm>
#include <cmath>
#include <cstdio>

static bool tables_shown = true;

void show_tables(bool shown)
{
    tables_shown = shown;
}

std::string text(double value, int decimals, const char *unit)
{
    if (!std::isfinite(value))
        return "-";
    char buffer[64];
    std::snprintf(buffer, sizeof buffer, "%.*f%s", decimals, value, unit);
    return buffer;
}

void print_table(const char *title, std::vector<Cells> table)
{
    if (!tables_shown)
        return;
    std::vector<size_t> widths(table.front().size());
    for (const Cells &cells : table)
        for (size_t i = 0; i < cells.size(); i++)
            widths[i] = std::max(widths[i], cells[i].size());

    Cells rule;
    for (const size_t width : widths)
        rule.push_back(std::string(width - 1, '-') + (rule.empty() ? '-' : ':'));
    table.insert(table.begin() + 1, rule);

    std::printf("\n%s\n\n", title);
    for (const Cells &cells : table) {
        for (size_t i = 0; i < cells.size(); i++)
            std::printf(i == 0 ? "| %-*s " : "| %*s ", static_cast<int>(widths[i]),
                        cells[i].c_str());
        std::printf("|\n");
    }
}
