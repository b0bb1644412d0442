// Looks round: for the neighbours that an agent may touch, and now and then for those further
// ahead.
#include "agent/crowd.h"

#include "agent/foresight.h"
#include "base/hash.h"
#include "geometry/trig.h"

// Seconds between looks. The touches are found in every step.
#define GLANCE_SECONDS 0.09

// It looks as far as it walks in this many seconds, but at most this many radii, of at least this
// many metres.
#define LOOK_SECONDS 0.9
#define LOOK_RADII 12
#define LEAST_LOOK_RADIUS 0.25

// When it sees more than this many it looks less far, by up to this share, within these seconds.
#define ENOUGH_SEEN 10
#define MOST_SHORTSIGHTED 0.75
#define SIGHT_SECONDS 0.5

// The share of the wished speed that a swerve may take off.
#define MOST_BRAKING 0.4

// A swerve of over this share of the speed is held against the walls, this many seconds ahead.
#define NOTABLE_SWERVE 0.2
#define WALL_SECONDS 0.25

// This many held-up agents in the way make a crowd. The urge to keep right is passed down a queue
// with this factor, takes these seconds to follow, and is dropped below the last.
#define OPPOSING_CROWD 2.0
#define OPPOSED_DECAY 0.9
#define OPPOSED_SECONDS 0.1
#define LEAST_OPPOSED 0.01

// Round a heap it gives up this share of its way in. The urge fades in these seconds.
#define CIRCLING_BRAKE 0.8
#define CIRCLING_SECONDS 0.8

typedef struct lookout {
    meeting *met;
    foresight ahead;
} lookout;

// Two agents on one point part along a line that their slots pick.
static vec2 parting_line(uint32_t slot, uint32_t other)
{
    uint64_t state = hash_add(slot < other ? slot : other, (uint64_t)slot + other);
    vec2 line = wn_direction_of(2 * PI * random_next(&state));
    return slot < other ? line : vec2_scale(line, -1);
}

static void add_touch(meeting *met, uint32_t slot)
{
    const presence *other = presence_at(met, slot);
    vec2 offset = vec2_sub(other->point, met->self->point);
    double distance = vec2_length(offset), gap = distance - summed_radii(met->self, other);
    uint32_t at = met->touch_count;
    met->overflowed |= at == MOST_TOUCHES;
    for (; at > 0; at--) {
        const touch *before = &met->touches[at - 1];
        if (before->gap < gap || (before->gap == gap && before->slot < slot))
            break;
        if (at < MOST_TOUCHES)
            met->touches[at] = *before;
    }
    vec2 normal =
        distance > ROUNDING ? vec2_scale(offset, 1 / distance) : parting_line(met->slot, slot);
    if (at < MOST_TOUCHES)
        met->touches[at] = (touch){normal, gap, slot};
    met->touch_count += met->touch_count < MOST_TOUCHES;
}

static ALWAYS_INLINE void note_sighting(sightings *all, uint32_t at, const presence *other,
                                        vec2 offset, double radii)
{
    all->fields[SEEN_X][at] = (float)offset.x;
    all->fields[SEEN_Y][at] = (float)offset.y;
    all->fields[SEEN_RADII][at] = (float)radii;
    all->fields[SEEN_SPEED][at] = other->speed;
    all->fields[SEEN_VELOCITY_X][at] = other->velocity.x;
    all->fields[SEEN_VELOCITY_Y][at] = other->velocity.y;
    all->fields[SEEN_WISH_X][at] = other->wish.x;
    all->fields[SEEN_WISH_Y][at] = other->wish.y;
    all->fields[SEEN_OPPOSED][at] = other->opposed;
}

// The first loop does not branch, so that the neighbours' memory is fetched all at once.
static ALWAYS_INLINE void sort_out(lookout *self, const uint32_t *slots, uint32_t count,
                                   sightings *ahead)
{
    meeting *met = self->met;
    const presence *own = met->self;
    uint32_t near[ROLL_BATCH], near_count = 0, ahead_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const presence *other = presence_at(met, slots[i]);
        vec2 offset = vec2_sub(other->point, own->point);
        double squared = vec2_dot(offset, offset), radii = summed_radii(own, other);
        uint32_t counts = (uint32_t)(other != own) & minds(own, other) & (uint32_t)(radii > 0);
        near[near_count] = slots[i];
        near_count +=
            counts & (uint32_t)(squared < square(radii + touching_gap(own, other, met->dt)));
        if (ahead) {
            note_sighting(ahead, ahead_count, other, offset, radii);
            ahead_count += counts & (uint32_t)(squared < square(radii + self->ahead.sight));
        }
    }
    if (ahead)
        ahead->count = ahead_count;
    for (uint32_t i = 0; i < near_count; i++)
        add_touch(met, near[i]); // NOLINT(clang-analyzer-core.CallAndMessage): each adds 0 or 1
}

static void feel(void *context, const uint32_t *slots, uint32_t count)
{
    sort_out(context, slots, count, NULL);
}

static void feel_and_see(void *context, const uint32_t *slots, uint32_t count)
{
    lookout *self = context;
    sightings others;
    sort_out(self, slots, count, &others);
    wn_foresee(&self->ahead, &others);
}

static void find_neighbours(lookout *self, double sight, roll_visitor *visit)
{
    const meeting *met = self->met;
    presence fastest = {.speed = met->crowd->top_speed};
    double gap = greater(sight, touching_gap(met->self, &fastest, met->dt));
    wn_rolls_visit(met->crowd->rolls, ROLLS, met->self->point, met->self->radius + gap, visit,
                   self);
}

// A swerve never stops the agent, and fades where it would lead into a wall.
static vec2 fit_swerve(const lookout *self, const agent *agent, const store *store, vec2 swerve)
{
    vec2 wish = self->met->wish, heading = vec2_of(self->ahead.heading);
    double speed = vec2_length(wish);
    swerve = vec2_limit(swerve, WIDEST_SWERVE * speed);
    double braking = -vec2_dot(swerve, heading) - MOST_BRAKING * speed;
    swerve = vec2_along(swerve, heading, greater(braking, 0));
    if (vec2_within(swerve, NOTABLE_SWERVE * speed))
        return swerve;
    vec2 shift = vec2_scale(vec2_limit(vec2_add(wish, swerve), speed), WALL_SECONDS);
    return vec2_scale(swerve, square(wn_body_free_share(agent, store, shift)));
}

static void take_stock(const foresight *self, manners *kept)
{
    double seconds = lesser(kept->unseeing, 2 * GLANCE_SECONDS);
    double throng = clamp((double)self->seen / ENOUGH_SEEN - 1, -1, 1);
    kept->shortsighted =
        (float)clamp(kept->shortsighted + throng * seconds / SIGHT_SECONDS, 0, MOST_SHORTSIGHTED);
    double opposed =
        greater(OPPOSED_DECAY * self->opposed, lesser(self->oncoming / OPPOSING_CROWD, 1));
    opposed += (kept->opposed - opposed) * OPPOSED_SECONDS / (seconds + OPPOSED_SECONDS);
    kept->opposed = opposed < LEAST_OPPOSED ? 0 : (float)opposed;
    double keenness = greater(fabsf(kept->circling) - seconds / CIRCLING_SECONDS, 0);
    kept->circling = (float)(kept->circling < 0 ? -keenness : keenness);
    kept->unseeing = 0;
}

vec2 wn_look_round(meeting *met, agent *agent, const store *store)
{
    const presence *own = met->self;
    manners *kept = &agent->manners;
    lookout self;
    self.met = met;
    kept->unseeing += (float)met->dt;
    if (vec2_equal(met->wish, (vec2){0, 0}) || kept->unseeing < GLANCE_SECONDS) {
        find_neighbours(&self, 0, feel);
        return vec2_of(kept->foreseen);
    }
    double furthest = LOOK_RADII * greater(own->radius, LEAST_LOOK_RADIUS * store->tolerance.unit);
    self.ahead = (foresight){
        .wish = pair_of(met->wish),
        .heading = pair_of(vec2_unit(met->wish)),
        .begun = kept->swerve,
        .speed = own->speed,
        .sight = (float)((1 - kept->shortsighted) * lesser(LOOK_SECONDS * own->speed, furthest)),
        .horizon = (float)lesser(wn_agent_remaining(agent) / own->speed, FLT_MAX)};
    find_neighbours(&self, self.ahead.sight, feel_and_see);
    take_stock(&self.ahead, kept);

    vec2 swerve = vec2_scale(self.ahead.swerve, own->speed);
    swerve = vec2_along(swerve, vec2_right(met->wish), kept->opposed);
    swerve = fit_swerve(&self, agent, store, swerve);
    vec2 round = vec2_along(vec2_scale(met->wish, -CIRCLING_BRAKE), vec2_left(met->wish),
                            kept->circling < 0 ? -1 : 1);
    kept->foreseen = pair_of(vec2_mix(swerve, round, fabsf(kept->circling)));
    return vec2_of(kept->foreseen);
}
