// malloc and free, in far less code than the C library has. Free blocks are kept in bins by size,
// and merge with their neighbours at once. After Masmano, Ripoll, Crespo and Real, "TLSF: a New
// Dynamic Memory Allocator for Real-Time Systems", 2004.
#include <stddef.h>
#include <stdint.h>

#define PAGE 65536
#define ALIGNMENT 16
#define HEADER offsetof(block, next)
#define MOST_BYTES ((size_t)INT32_MAX)
#define BINS 64

// So many blocks that may be too small are tried before a larger one is cut.
#define TRIES 8

typedef struct block {
    size_t free_before;         // the size of the block before this one if that is free, or else 0
    size_t size;                // with the header; 0 for the block that ends the heap
    struct block *next, **link; // while it is free: the next in its bin, and what points to it
} block;

static block *bins[BINS];
static uint64_t filled_bins; // has the bit of every bin that is not empty, and maybe others
static block *end;

static block *at(void *start, size_t offset)
{
    return (block *)((char *)start + offset);
}

// Two bins for each power of two.
static int bin_of(size_t size)
{
    int power = 31 - __builtin_clz(size);
    return 2 * power + (int)(size >> (power - 1) & 1);
}

static void enlist(block *self, size_t size)
{
    int bin = bin_of(size);
    *self = (block){0, size, bins[bin], &bins[bin]};
    if (self->next)
        self->next->link = &self->next;
    bins[bin] = self;
    filled_bins |= (uint64_t)1 << bin;
    at(self, size)->free_before = size;
}

static void unlist(block *self)
{
    *self->link = self->next;
    if (self->next)
        self->next->link = self->link;
}

static block *find(size_t size)
{
    int bin = bin_of(size);
    block *found = bins[bin];
    for (int i = 0; found && i < TRIES; i++, found = found->next) {
        if (found->size >= size)
            return found;
    }
    for (uint64_t larger; (larger = filled_bins >> (bin + 1)) != 0;) {
        bin += 1 + __builtin_ctzll(larger);
        if (bins[bin])
            return bins[bin];
        filled_bins ^= (uint64_t)1 << bin;
    }
    return NULL;
}

static void release(block *self)
{
    size_t size = self->size;
    block *after = at(self, size);
    if (after->size > 0 && at(after, after->size)->free_before > 0) {
        unlist(after);
        size += after->size;
    }
    if (self->free_before > 0) {
        size += self->free_before;
        self = (block *)((char *)self - self->free_before);
        unlist(self);
    }
    enlist(self, size);
}

// Makes the last block free and at least so large. Nothing else grows the memory, so the new pages
// follow the old. They are zeroed.
static block *grow(size_t size)
{
    size_t had = end ? end->free_before : 0;
    if (!end || had < size) {
        size_t pages = (size - had + ALIGNMENT + PAGE - 1) / PAGE;
        size_t first = __builtin_wasm_memory_grow(0, pages);
        if (first == SIZE_MAX)
            return NULL;
        char *start = (char *)(first * PAGE); // NOLINT(performance-no-int-to-ptr)
        block *fresh = end ? end : at(start, ALIGNMENT - HEADER);
        end = at(start, pages * PAGE - HEADER);
        fresh->size = (size_t)((char *)end - (char *)fresh);
        release(fresh);
    }
    return (block *)((char *)end - end->free_before);
}

void *malloc(size_t bytes)
{
    if (bytes > MOST_BYTES)
        return NULL;
    size_t size = (bytes + HEADER + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    block *found = find(size);
    if (!found)
        found = grow(size);
    if (!found)
        return NULL;
    unlist(found);
    at(found, size)->free_before = 0;
    if (found->size > size)
        enlist(at(found, size), found->size - size);
    found->size = size;
    return &found->next;
}

void free(void *start)
{
    if (start)
        release((block *)((char *)start - HEADER));
}
