#include "base/archive.h"

// A kind and a generation.
#define ID_SIZE 5

void wn_archive_fail(archive *file, wend_status status, const char *fault)
{
    if (!archive_loads(file))
        return;
    file->status = status;
    file->fault = fault;
    file->at = file->end;
}

uint32_t wn_pass_count(archive *file, uint32_t count, size_t least_size)
{
    keep_u32(file, &count);
    bool fits = count <= (file->end - file->at) / least_size && count <= 1u << ID_SLOT_BITS;
    return archive_require(file, fits, "a count is larger than what follows it") ? count : 0;
}

void wn_archive_make(archive *file, void *array, size_t size, uint32_t length)
{
    if (archive_loads(file))
        (void)archive_got(file, wn_array_pad(file->memory, array, size, length));
}

void *wn_pass_optional(archive *file, void *part, size_t size)
{
    if (pass_flag(file, part != NULL) && file->reading) {
        part = wn_allocate_zeroed(file->memory, size);
        archive_got(file, part != NULL);
    }
    return part;
}

// While it is read, a free slot that is not yet in the list is its own successor.
static void keep_free_list(archive *file, id_pool *pool)
{
    uint32_t *link = &pool->first_free;
    for (uint32_t i = 0; i < pool->free_count; i++) {
        uint32_t slot = pass_index(file, *link, pool->slots.count);
        id_slot *entry = &pool->slots.items[slot];
        if (!archive_require(file, !ids_at(pool, slot) && entry->next_free == slot,
                             "the list of free ids is broken"))
            return;
        *link = slot;
        link = &entry->next_free;
        if (file->reading)
            *link = NONE;
    }
}

void wn_keep_ids(archive *file, id_pool *pool, uint32_t kinds)
{
    keep_count(file, &pool->slots, ID_SIZE);
    for (uint32_t slot = 0; slot < pool->slots.count; slot++) {
        id_slot *entry = &pool->slots.items[slot];
        wend_id kind = pass_choice(file, id_kind_of(entry->id), ID_LINK);
        wend_id generation = pass_bits(file, entry->id >> ID_SLOT_BITS, 4);
        if (!file->reading)
            continue;
        archive_require(file, kind == ID_FREE || kinds >> kind & 1, "an id is of the wrong kind");
        *entry = (id_slot){kind << ID_KIND_SHIFT | generation << ID_SLOT_BITS | slot, slot};
        pool->free_count += kind == ID_FREE;
    }
    keep_free_list(file, pool);
}
