// The arithmetic of foresight.c, for eight neighbours at a time. See base/twice.h.
//
// A condition is a margin, which is above zero where it holds.

typedef struct WIDE(eight_pairs) {
    octet x, y;
} WIDE(eight_pairs);

typedef struct WIDE(eight_seen) {
    WIDE(eight_pairs) offset, velocity, wish;
    octet distance, radii, gap, speed;
    octet along; // its wish, along the agent's way
    octet alike; // the margin by which it goes the same way
} WIDE(eight_seen);

WIDE_FUNCTION WIDE(eight_pairs) WIDE(repeat_pair)(pair one)
{
    return (WIDE(eight_pairs)){octet_all(one.x), octet_all(one.y)};
}

WIDE_FUNCTION octet WIDE(dots)(WIDE(eight_pairs) a, WIDE(eight_pairs) b)
{
    return octet_add(octet_mul(a.x, b.x), octet_mul(a.y, b.y));
}

WIDE_FUNCTION octet WIDE(crosses)(WIDE(eight_pairs) a, WIDE(eight_pairs) b)
{
    return octet_sub(octet_mul(a.x, b.y), octet_mul(a.y, b.x));
}

WIDE_FUNCTION octet WIDE(times)(float factor, octet a)
{
    return octet_mul(octet_all(factor), a);
}

WIDE_FUNCTION octet WIDE(either)(octet margin, octet then, octet otherwise)
{
    return octet_if_below(octet_all(0), margin, then, otherwise);
}

WIDE_FUNCTION octet WIDE(only)(octet margin, octet then)
{
    return WIDE(either)(margin, then, octet_all(0));
}

WIDE_FUNCTION WIDE(eight_seen)
    WIDE(load_seen)(const foresight *self, const sightings *others, uint32_t at)
{
    WIDE(eight_seen) seen;
    seen.offset.x = octet_load(others->fields[SEEN_X] + at);
    seen.offset.y = octet_load(others->fields[SEEN_Y] + at);
    seen.velocity.x = octet_load(others->fields[SEEN_VELOCITY_X] + at);
    seen.velocity.y = octet_load(others->fields[SEEN_VELOCITY_Y] + at);
    seen.wish.x = octet_load(others->fields[SEEN_WISH_X] + at);
    seen.wish.y = octet_load(others->fields[SEEN_WISH_Y] + at);
    seen.radii = octet_load(others->fields[SEEN_RADII] + at);
    seen.speed = octet_load(others->fields[SEEN_SPEED] + at);
    seen.distance = octet_root(WIDE(dots)(seen.offset, seen.offset));
    seen.gap = octet_sub(seen.distance, seen.radii);
    seen.along = WIDE(dots)(seen.wish, WIDE(repeat_pair)(self->heading));
    seen.alike = octet_sub(seen.along, WIDE(times)(ALIKE, seen.speed));
    return seen;
}

// Those ahead who come the other way, at under half their speed, call for keeping right. So does a
// queue for which they do. That is what makes lanes. Returns the margin for being in such a queue.
WIDE_FUNCTION octet WIDE(sense_opposition)(foresight *self, const WIDE(eight_seen) * seen)
{
    octet half_speed = WIDE(times)(0.5f, seen->speed);
    octet ahead = octet_sub(WIDE(dots)(seen->offset, WIDE(repeat_pair)(self->heading)),
                            WIDE(times)(0.5f, seen->distance));
    octet held_up =
        octet_sub(octet_mul(half_speed, seen->speed), WIDE(dots)(seen->velocity, seen->wish));
    octet against = WIDE(times)(-1, octet_add(seen->along, half_speed));
    octet oncoming = octet_lesser(octet_lesser(ahead, held_up), against);
    for (uint32_t mask = octet_at_most(oncoming, octet_all(0)) ^ 0xff; mask; mask &= mask - 1)
        self->oncoming++;
    return octet_lesser(ahead, seen->alike);
}

WIDE_FUNCTION octet WIDE(round_share)(octet margin, octet share)
{
    share = octet_lesser(octet_greater(WIDE(only)(margin, share), octet_all(-1)), octet_all(1));
    return octet_sub(octet_add(share, octet_all(SHARE_ROUNDER)), octet_all(SHARE_ROUNDER));
}

// 1 to pass on the left, and -1 on the right.
WIDE_FUNCTION octet WIDE(choose_sides)(const foresight *self, const WIDE(eight_seen) * seen,
                                       octet miss, octet per_rate)
{
    octet begun = octet_mul(WIDE(crosses)(WIDE(repeat_pair)(self->begun), seen->offset), per_rate);
    octet leaning = WIDE(either)(seen->alike, miss, octet_add(miss, WIDE(times)(RESOLVE, begun)));
    octet habit =
        octet_if_below(seen->along, octet_all(0), octet_all(KEEP_RIGHT), octet_all(TIE_BREAK));
    return WIDE(either)(octet_add(leaning, octet_mul(habit, seen->radii)), octet_all(-1),
                        octet_all(1));
}

WIDE_FUNCTION WIDE(eight_pairs) WIDE(swerves)(const foresight *self, const WIDE(eight_seen) * seen)
{
    // One that goes the same way is taken at its word, so that a queue does not fan out.
    WIDE(eight_pairs) closing = WIDE(repeat_pair)(self->wish);
    closing.x = octet_sub(closing.x, WIDE(either)(seen->alike, seen->wish.x, seen->velocity.x));
    closing.y = octet_sub(closing.y, WIDE(either)(seen->alike, seen->wish.y, seen->velocity.y));
    octet rate = octet_root(WIDE(dots)(closing, closing));
    octet per_rate = octet_div(octet_all(1), octet_greater(rate, octet_all(FLT_MIN)));
    WIDE(eight_pairs) line = {octet_mul(closing.x, per_rate), octet_mul(closing.y, per_rate)};
    octet ahead = WIDE(dots)(seen->offset, line), miss = WIDE(crosses)(line, seen->offset);
    octet berth = WIDE(times)(BERTH, seen->radii);

    octet meets = octet_lesser(ahead, octet_sub(octet_mul(berth, berth), octet_mul(miss, miss)));
    octet soon = octet_sub(WIDE(times)(self->horizon, rate), octet_sub(ahead, seen->radii));
    octet caught_up = octet_sub(WIDE(times)(OVERTAKE_SECONDS, rate), seen->gap);
    meets = octet_lesser(meets, WIDE(either)(seen->alike, octet_lesser(soon, caught_up), soon));

    octet side = WIDE(choose_sides)(self, seen, miss, per_rate);
    octet seconds = octet_greater(octet_mul(ahead, per_rate), octet_all(LEAST_SWERVE_SECONDS));
    octet needed = octet_div(octet_add(berth, octet_mul(side, miss)), seconds);
    octet share =
        octet_lesser(WIDE(times)(1 / self->speed, octet_lesser(needed, rate)), octet_all(1));
    octet fade =
        WIDE(times)(1 / (FADE_SHARE * self->sight), octet_sub(octet_all(self->sight), seen->gap));
    share = octet_mul(octet_mul(side, share),
                      octet_greater(octet_lesser(fade, octet_all(1)), octet_all(0)));
    return (WIDE(eight_pairs)){WIDE(round_share)(meets, WIDE(times)(-1, octet_mul(line.y, share))),
                               WIDE(round_share)(meets, octet_mul(line.x, share))};
}

WIDE_FUNCTION void WIDE(foresee)(foresight *self, const sightings *others)
{
    WIDE(eight_pairs) sum = {octet_all(0), octet_all(0)};
    octet opposed = octet_all(0);
    for (uint32_t at = 0; at < others->count; at += OCTET) {
        WIDE(eight_seen) seen = WIDE(load_seen)(self, others, at);
        octet in_queue = WIDE(sense_opposition)(self, &seen);
        opposed = octet_greater(
            opposed, WIDE(only)(in_queue, octet_load(others->fields[SEEN_OPPOSED] + at)));
        WIDE(eight_pairs) swerve = WIDE(swerves)(self, &seen);
        sum = (WIDE(eight_pairs)){octet_add(sum.x, swerve.x), octet_add(sum.y, swerve.y)};
    }
    float x[OCTET], y[OCTET], most[OCTET];
    octet_store(x, sum.x);
    octet_store(y, sum.y);
    octet_store(most, opposed);
    for (int half = OCTET / 2; half > 0; half /= 2) {
        for (int i = 0; i < half; i++) {
            x[i] += x[i + half];
            y[i] += y[i + half];
            most[i] = float_greater(most[i], most[i + half]);
        }
    }
    self->swerve = vec2_add(self->swerve, (vec2){x[0], y[0]});
    self->opposed = float_greater(self->opposed, most[0]);
    self->seen += others->count;
}
