// The option `skip`: the names of nodes, objects and groups to leave out.
#include <stdio.h>
#include <string.h>

#include "../input_limits.h"
#include "../words.h"
#include "model.h"

bool wnio_model_see_name(wnio_model *model, const char *name, bool *skipped)
{
    const char *list = model->source->skip;
    if (!list || !name[0])
        return true;
    bool listed = wnio_list_has_name(list, name);
    *skipped |= listed;
    return wnio_dictionary_put(&model->names, name, listed) || wnio_model_fail_memory(model);
}

// A name that holds commas is several items of the list.
static bool is_matched(const wnio_model *model, const char *item)
{
    size_t at = 0, listed = 0;
    for (const char *name; (name = wnio_dictionary_next(&model->names, &at, &listed));) {
        if (listed && wnio_list_has_name(name, item))
            return true;
    }
    return false;
}

static const char *nearest_name(const wnio_model *model, const char *item)
{
    const char *nearest = NULL;
    size_t at = 0, listed = 0, least = SIZE_MAX;
    for (const char *name; (name = wnio_dictionary_next(&model->names, &at, &listed));) {
        size_t distance = wnio_edit_distance(item, name);
        if (distance < least) {
            least = distance;
            nearest = name;
        }
    }
    return nearest;
}

static bool warn_unmatched(const wnio_model *model, const char *item)
{
    const wnio_source *source = model->source;
    const char *nearest = nearest_name(model, item);
    if (!nearest)
        return wnio_warn(source->report, source->file.path,
                         "there is no \"%.200s\" to skip: nothing here has a name", item);
    return wnio_warn(source->report, source->file.path,
                     "there is no \"%.200s\" to skip; the nearest name is \"%.200s\"", item,
                     nearest);
}

bool wnio_model_check_skip(const wnio_model *model)
{
    const char *rest = model->source->skip ? model->source->skip : "";
    while (*(rest += strspn(rest, ", ")) &&
           !wnio_warning(model->source->report, WNIO_MAX_WARNINGS)) {
        size_t length = strcspn(rest, ",");
        char item[WNIO_CAUSE_SIZE];
        (void)snprintf(item, sizeof item, "%.*s", (int)wnio_least(length, sizeof item), rest);
        if (!is_matched(model, item) && !warn_unmatched(model, item))
            return false;
        rest += length;
    }
    return true;
}
