// What it costs to walk a line. An area takes in all that touches it, so no path slips for free
// between two areas that meet, or between an area and the wall that it ends at.
#include "path/voyage.h"

// They narrow a cell down to a thousandth.
#define CROSSING_HALVINGS 10

static const stretch open_ground = {.rate = 1};

double wn_area_rate(const travel_rules *rules, const object *area)
{
    for (uint32_t i = rules->cost_count; i-- > 0;) {
        if (rules->costs[i].terrain == area->area.terrain)
            return rules->costs[i].cost;
    }
    return area->area.cost;
}

static bool lies_at(const voyage *self, uint32_t slot, double height, double *pad)
{
    const store *areas = self->rules->areas;
    return store_shows(areas, slot, ID_AREA) &&
           wn_shape_in_span(&areas->objects.items[slot].shape, &self->planner->mesh->tolerance,
                            height, height, pad);
}

bool wn_area_may_lie_on(const voyage *self, uint32_t slot, double height, double *pad)
{
    const store *areas = self->rules->areas;
    *pad = areas->objects.items[slot].shape.pad;
    return self->planner->mesh->surface ? store_shows(areas, slot, ID_AREA)
                                        : lies_at(self, slot, height, pad);
}

static stretch terms_of(const voyage *self, const object *area)
{
    return (stretch){.rate = wn_area_rate(self->rules, area), .priority = area->area.priority};
}

static bool overrules(const stretch *one, const stretch *other)
{
    return one->priority != other->priority ? one->priority > other->priority
                                            : one->rate > other->rate;
}

// The next area of a walk whose outline is within `reach` of a point, or that holds it; or NULL.
static const object *next_area_near(const voyage *self, tree_walk *walk, vec3 point, double reach,
                                    nearest_edge *nearest)
{
    box around = box_around(point.plan, reach);
    for (uint32_t slot; (slot = wn_tree_next_in_box(walk, &around)) != NONE;) {
        const object *area = &self->rules->areas->objects.items[slot];
        double pad;
        if (!boxes_meet(area->shape.bounds, around) || !lies_at(self, slot, point.up, &pad))
            continue;
        *nearest = wn_shape_nearest(&area->shape, pad, point.plan, reach);
        if (nearest->distance <= reach)
            return area;
    }
    return NULL;
}

double wn_rate_at(const voyage *self, vec2 point, double height)
{
    if (!self->weighted)
        return 1;
    stretch best = {.rate = 0, .priority = INT32_MIN};
    nearest_edge nearest;
    tree_walk walk;
    tree_walk_begin(&walk, &self->rules->areas->tree);
    for (const object *area;
         (area = next_area_near(self, &walk, (vec3){point, height}, self->touch, &nearest));) {
        stretch terms = terms_of(self, area);
        if (overrules(&terms, &best))
            best = terms;
    }
    return best.rate > 0 ? best.rate : 1;
}

vec2 wn_border_near(const voyage *self, vec2 point, double height, double reach)
{
    nearest_edge nearest, best = {.distance = reach};
    tree_walk walk;
    tree_walk_begin(&walk, &self->rules->areas->tree);
    while (next_area_near(self, &walk, (vec3){point, height}, reach, &nearest)) {
        if (fabs(nearest.distance) <= fabs(best.distance))
            best = nearest;
    }
    return vec2_left(best.normal);
}

typedef struct gauge {
    voyage *voyage;
    vec2 start, heading;
    double length;
    double reach; // of the area, round its edges
} gauge;

static void include(stretch *part, double distance)
{
    part->from = lesser(part->from, distance);
    part->to = greater(part->to, distance);
}

// The part of the x axis that is within `reach` of a segment.
static stretch axis_near(const vec2 ends[2], double reach)
{
    stretch part = {.from = ENDLESS, .to = -ENDLESS};
    vec2 aside = vec2_scale(vec2_left(vec2_toward(ends[0], ends[1])), reach);
    for (int i = 0; i < 2; i++) {
        if (fabs(ends[i].y) <= reach) {
            double half = sqrt(square(reach) - square(ends[i].y));
            include(&part, ends[i].x - half);
            include(&part, ends[i].x + half);
        }
        vec2 a = vec2_along(ends[0], aside, 2 * i - 1), b = vec2_along(ends[1], aside, 2 * i - 1);
        if ((a.y < 0) != (b.y < 0))
            include(&part, a.x + (b.x - a.x) * a.y / (a.y - b.y));
    }
    return part;
}

// Keeps `rims` in the order of their starts.
static bool note_rim(void *context, segment edge)
{
    const gauge *line = context;
    vec2 back = {line->heading.x, -line->heading.y};
    const vec2 ends[] = {vec2_rotate(vec2_sub(edge.a, line->start), back),
                         vec2_rotate(vec2_sub(edge.b, line->start), back)};
    if (lesser(ends[0].y, ends[1].y) > line->reach || greater(ends[0].y, ends[1].y) < -line->reach)
        return true;
    stretch rim = axis_near(ends, line->reach);
    if (rim.to <= 0 || rim.from >= line->length)
        return true;
    stretch_list *rims = &line->voyage->rims;
    if (!planner_push(line->voyage->planner, rims, rim))
        return false;
    uint32_t at = rims->count - 1;
    for (; at > 0 && rims->items[at - 1].from > rim.from; at--)
        rims->items[at] = rims->items[at - 1];
    rims->items[at] = rim;
    return true;
}

static bool encloses_gap(const gauge *line, const shape *outline, double from, double to)
{
    vec2 middle = vec2_along(line->start, line->heading, (from + to) / 2);
    return outline->filled && wn_shape_winding(outline, 0, middle) != 0;
}

// Appends the parts of the line that lie in an area to `covers`. Between two rims, the line is
// wholly in or out.
static void add_covers(gauge *line, const object *area)
{
    voyage *self = line->voyage;
    self->rims.count = 0;
    beam along = {line->start, line->heading, line->reach, line->length};
    wn_shape_visit(&area->shape, &along, note_rim, line);
    stretch part = terms_of(self, area);
    for (uint32_t i = 0; i <= self->rims.count; i++) {
        stretch rim = i < self->rims.count ? self->rims.items[i]
                                           : (stretch){.from = line->length, .to = line->length};
        if (rim.from > part.to && !encloses_gap(line, &area->shape, part.to, rim.from)) {
            if (part.to > part.from)
                planner_push(self->planner, &self->covers, part);
            part.from = rim.from;
        }
        part.to = greater(part.to, rim.to);
    }
    if (part.to > part.from)
        planner_push(self->planner, &self->covers, part);
}

// The stretch from `from` to wherever a cover next starts or ends.
static stretch stretch_from(const stretch_list *covers, double from, double length)
{
    const stretch *best = &open_ground;
    double to = length;
    for (uint32_t i = 0; i < covers->count; i++) {
        const stretch *part = &covers->items[i];
        if (part->from > from) {
            to = lesser(to, part->from);
        } else if (part->to > from) {
            to = lesser(to, part->to);
            if (best == &open_ground || overrules(part, best))
                best = part;
        }
    }
    return (stretch){.from = from, .to = to, .rate = best->rate};
}

static bool passes_through(const gauge *line, box bounds)
{
    vec2 size = vec2_sub(bounds.high, bounds.low);
    double off =
        vec2_cross(line->heading, vec2_sub(vec2_mix(bounds.low, bounds.high, 0.5), line->start));
    return fabs(off) <= (fabs(line->heading.y) * size.x + fabs(line->heading.x) * size.y) / 2 +
                            2 * line->voyage->touch;
}

static bool is_within_heights(const gauge *line, uint32_t slot, vec3 *at, double distance)
{
    double pad;
    *at = mesh_walk(line->voyage->planner->mesh, *at,
                    vec2_along(line->start, line->heading, distance));
    return lies_at(line->voyage, slot, at->up, &pad);
}

// Where the floor enters or leaves an area's heights, given that it does so within `part`.
static double find_crossing(const gauge *line, uint32_t slot, vec3 at, stretch part, bool enters)
{
    for (int i = 0; i < CROSSING_HALVINGS; i++) {
        double middle = (part.from + part.to) / 2;
        *(is_within_heights(line, slot, &at, middle) == enters ? &part.to : &part.from) = middle;
    }
    return (part.from + part.to) / 2;
}

// In a 3D level, cuts the covers from `first` on down to where the floor is between the area's
// heights. It can miss a stretch that is shorter than a cell.
static void keep_to_heights(const gauge *line, uint32_t slot, uint32_t first, double height)
{
    voyage *self = line->voyage;
    const surface *floors = self->planner->mesh->surface;
    stretch_list *whole = &self->rims, *covers = &self->covers;
    whole->count = 0;
    if (!planner_got(self->planner, array_extend(self->planner->memory, whole,
                                                 covers->items + first, covers->count - first)))
        return;
    covers->count = first;
    vec3 at = {line->start, height};
    for (uint32_t i = 0; i < whole->count; i++) {
        stretch part = whole->items[i];
        double end = lesser(part.to, line->length);
        stretch step = {.to = greater(part.from, 0)};
        bool counts = is_within_heights(line, slot, &at, step.to);
        while (step.to < end) {
            step = (stretch){.from = step.to, .to = lesser(step.to + floors->rules.cell, end)};
            if (is_within_heights(line, slot, &at, step.to) == counts)
                continue;
            counts = !counts;
            part.to = find_crossing(line, slot, at, step, counts);
            if (!counts)
                planner_push(self->planner, covers, part);
            part.from = part.to;
        }
        part.to = end;
        if (counts)
            planner_push(self->planner, covers, part);
    }
}

static void gather_covers(gauge *line, double height)
{
    voyage *self = line->voyage;
    const store *areas = self->rules->areas;
    box around = box_include((box){line->start, line->start},
                             vec2_along(line->start, line->heading, line->length));
    around = box_grow(around, self->touch);
    self->covers.count = 0;
    tree_walk walk;
    tree_walk_begin(&walk, &areas->tree);
    for (uint32_t slot; (slot = wn_tree_next_in_box(&walk, &around)) != NONE;) {
        const object *area = &areas->objects.items[slot];
        double pad;
        if (boxes_meet(area->shape.bounds, around) && passes_through(line, area->shape.bounds) &&
            wn_area_may_lie_on(self, slot, height, &pad)) {
            uint32_t first = self->covers.count;
            line->reach = pad + self->touch;
            add_covers(line, area);
            bool is_bounded = area->shape.bottom != -ENDLESS || area->shape.top != ENDLESS;
            if (self->planner->mesh->surface && is_bounded && self->covers.count > first)
                keep_to_heights(line, slot, first, height);
        }
    }
}

double wn_price(voyage *self, segment line, double height)
{
    double length = vec2_distance(line.a, line.b), cost = 0;
    stretch_list *parts = &self->stretches;
    parts->count = 0;
    if (!self->weighted || length == 0)
        return length;
    self->planner->work += WORK_OF_PRICE;
    gather_covers(&(gauge){self, line.a, vec2_toward(line.a, line.b), length, 0}, height);
    for (stretch part = {0}; part.to < length;) {
        part = stretch_from(&self->covers, part.to, length);
        if (parts->count > 0 && array_last(parts).rate == part.rate)
            array_last(parts).to = part.to;
        else
            planner_push(self->planner, parts, part);
    }
    for (uint32_t i = 0; i < parts->count; i++)
        cost += (parts->items[i].to - parts->items[i].from) * parts->items[i].rate;
    return cost;
}
