// Where a disc can take each link, and which regions the links lead it to.
#include "path/voyage.h"

// The regions that links touch keep their numbers for as long as the passages are kept.
static uint32_t known_region(voyage *self, const place *at)
{
    for (uint32_t i = self->regions.count; i-- > 0;) {
        if (wn_faces_joined(self->planner, self->regions.items[i].face, at->face))
            return i;
    }
    return NONE;
}

static uint32_t number_region(voyage *self, const place *at)
{
    uint32_t region = known_region(self, at);
    if (region == NONE && planner_push(self->planner, &self->regions, *at))
        return self->regions.count - 1;
    return region;
}

static void locate_end(voyage *self, vec3 given, place_list *places)
{
    planner *planner = self->planner;
    const tolerance *limits = &planner->mesh->tolerance;
    trip_end end = {.point = wn_settle(self->rules, given)};
    double leeway = planner->radius + LINK_LEEWAY_METRES * limits->unit;
    wn_locate(planner, end, places);
    if (places->count == 0 &&
        wn_nearest_fit_within(planner, end.point, NULL, leeway + slack_at(limits, given.plan),
                              &end.point))
        wn_locate(planner, end, places);
}

// An end on a thin wall is on both its sides.
static void add_passages(voyage *self, uint32_t slot)
{
    planner *planner = self->planner;
    const shortcut *link = &self->rules->links->links.items[slot];
    place_list *froms = &planner->starts, *tos = &planner->goals;
    locate_end(self, link->ends[0], froms);
    locate_end(self, link->ends[1], tos);
    for (uint32_t i = 0; i < froms->count * tos->count; i++) {
        place from = froms->items[i / tos->count], to = tos->items[i % tos->count];
        uint32_t here = number_region(self, &from), there = number_region(self, &to);
        planner_push(planner, &self->passages, (ferry){{from, to}, {here, there}, slot});
        if (link->def.both_ways)
            planner_push(planner, &self->passages, (ferry){{to, from}, {there, here}, slot});
    }
}

static void update_passages(voyage *self)
{
    const planner *planner = self->planner;
    const link_set *all = self->rules->links;
    if (self->revision == self->rules->revision && self->stamp == planner->mesh->stamp &&
        self->radius == planner->radius) {
        self->regions.count = self->link_regions;
        return;
    }
    self->passages.count = self->regions.count = 0;
    for (uint32_t slot = 0; slot < all->links.count && !planner->out_of_memory; slot++) {
        const shortcut *link = &all->links.items[slot];
        if (ids_at(&all->ids, slot) && !link->off && planner->radius <= link->def.max_radius)
            add_passages(self, slot);
    }
    self->link_regions = self->regions.count;
    self->revision = self->rules->revision;
    self->stamp = planner->mesh->stamp;
    self->radius = planner->out_of_memory ? -1 : planner->radius;
}

static bool enter_region(voyage *self, uint32_t region)
{
    bool is_new = !self->reached.items[region];
    self->reached.items[region] = true;
    return is_new && planner_push(self->planner, &self->frontier, region);
}

static void take_passages_from(voyage *self, uint32_t region)
{
    for (uint32_t i = 0; i < self->passages.count; i++) {
        const ferry *way = &self->passages.items[i];
        if (way->regions[0] != region ||
            !layer_in(self->rules->link_layers,
                      (uint32_t)self->rules->links->links.items[way->slot].def.layer))
            continue;
        for (int end = 0; end < 2; end++)
            wn_add_stop(self, (stop){.at = way->ends[end],
                                     .region = way->regions[end],
                                     .owner = way->slot,
                                     .kind = end == 0 ? STOP_ENTRY : STOP_EXIT});
        if (enter_region(self, way->regions[1]))
            planner_push(self->planner, &self->planner->starts, way->ends[1]);
    }
}

void wn_spread(voyage *self, trip_end from)
{
    planner *planner = self->planner;
    uint64_t work = planner->work;
    update_passages(self);
    planner->work = work + (uint64_t)WORK_OF_TURN * self->passages.count;
    wn_locate_or_move(planner, from, &planner->starts);
    self->stops.count = self->reached.count = self->frontier.count = 0;
    for (uint32_t i = 0; i < planner->starts.count; i++) {
        const place *at = &planner->starts.items[i];
        wn_add_stop(self, (stop){.at = *at, .region = number_region(self, at), .kind = STOP_START});
    }
    if (!planner_got(planner, array_pad(planner->memory, &self->reached, self->regions.count)) ||
        planner->out_of_memory)
        return;
    for (uint32_t i = 0; i < self->stops.count; i++)
        enter_region(self, self->stops.items[i].region);
    for (uint32_t i = 0; i < self->frontier.count; i++)
        take_passages_from(self, self->frontier.items[i]);
}

uint32_t wn_reached_region(voyage *self, const place *at)
{
    uint32_t region = known_region(self, at);
    return region != NONE && self->reached.items[region] ? region : NONE;
}
