#include "words.h"

#include <string.h>

#include "list.h"

// The characters of a name that a distance looks at.
#define MAX_COMPARED 32

typedef struct word {
    const char *start;
    size_t length;
} word;

typedef struct tally {
    size_t words;
    bool any_blocks, last_blocks, any_wall, denied;
} tally;

// <ctype.h> would depend on the program's locale.
static bool is_small(char c)
{
    return c >= 'a' && c <= 'z';
}

static bool is_capital(char c)
{
    return c >= 'A' && c <= 'Z';
}

static int fold(char c)
{
    return is_capital(c) ? c - 'A' + 'a' : c;
}

bool wnio_same_letters(const char *one, const char *other, size_t length)
{
    for (size_t i = 0; i < length && (one[i] || other[i]); i++) {
        if (fold(one[i]) != fold(other[i]))
            return false;
    }
    return true;
}

bool wnio_same_name(const char *one, const char *other)
{
    return wnio_same_letters(one ? one : "", other ? other : "", (size_t)-1);
}

static word next_word(const char *text)
{
    while (*text && !is_small(*text) && !is_capital(*text))
        text++;
    const char *end = text;
    while (is_capital(*end))
        end++;
    while (is_small(*end))
        end++;
    return (word){text, (size_t)(end - text)};
}

static bool is_among(word candidate, const char *known)
{
    for (word w = next_word(known); w.length; w = next_word(w.start + w.length)) {
        if (w.length == candidate.length && wnio_same_letters(w.start, candidate.start, w.length))
            return true;
    }
    return false;
}

static bool blocks(word w)
{
    return (w.length >= 5 && wnio_same_letters(w.start, "colli", 5)) ||
           is_among(w, "solid solids obstacle obstacles blocking blocked blocker blockers "
                       "boundary boundaries");
}

static tally count_words(const char *name)
{
    tally all = {0};
    for (word w = next_word(name ? name : ""); w.length; w = next_word(w.start + w.length)) {
        all.words++;
        all.last_blocks = blocks(w);
        all.any_blocks |= all.last_blocks;
        all.any_wall |= is_among(w, "wall walls");
        all.denied |= is_among(w, "no non not");
    }
    return all;
}

bool wnio_has_blocking_word(const char *name, bool walls)
{
    tally all = count_words(name);
    return !all.denied && (all.any_blocks || (walls && all.any_wall));
}

bool wnio_ends_with_blocking_word(const char *name)
{
    tally all = count_words(name);
    return !all.denied && all.last_blocks;
}

bool wnio_is_blocking_word(const char *name)
{
    tally all = count_words(name);
    return all.words == 1 && all.last_blocks;
}

// The name is looked for after each comma, so that it may hold commas itself.
bool wnio_list_has_name(const char *list, const char *name)
{
    name = name ? name + strspn(name, " ") : "";
    size_t length = strlen(name);
    while (length && name[length - 1] == ' ')
        length--;
    for (const char *item = list; length && item; item = strchr(item, ',')) {
        item += strspn(item, ", ");
        if (!wnio_same_letters(item, name, length))
            continue;
        char after = item[length + strspn(item + length, " ")];
        if (!after || after == ',')
            return true;
    }
    return false;
}

size_t wnio_edit_distance(const char *written, const char *known)
{
    size_t rows = wnio_least(strlen(written), MAX_COMPARED);
    size_t columns = wnio_least(strlen(known), MAX_COMPARED);
    size_t cost[MAX_COMPARED + 1][MAX_COMPARED + 1] = {{0}};
    for (size_t i = 0; i <= MAX_COMPARED; i++)
        cost[i][0] = cost[0][i] = i;
    for (size_t i = 1; i <= rows; i++) {
        for (size_t j = 1; j <= columns; j++) {
            size_t change = cost[i - 1][j - 1] + (fold(written[i - 1]) != fold(known[j - 1]));
            cost[i][j] = wnio_least(change, wnio_least(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && written[i - 1] == known[j - 2] && written[i - 2] == known[j - 1])
                cost[i][j] = wnio_least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns];
}
