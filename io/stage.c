#include "stage.h"

#include <stdlib.h>
#include <string.h>

#include "pose.h"

// A move that takes time.
typedef struct glide {
    wnio_piece *piece;
    const wnio_event *event;
    wnio_place from, to;
} glide;

bool wnio_stage_check(wnio_stage *stage, const char *where, wend_status status)
{
    return status == WEND_OK || wnio_fail_world(stage->report, where, stage->world);
}

static wend_id add(wend_world *world, const wnio_piece *piece)
{
    if (piece->height_field)
        return wend_ground_add_height_field(world, piece->height_field, piece->layer);
    if (piece->mesh)
        return piece->kind == WNIO_GROUND
                   ? wend_ground_add_mesh(world, piece->mesh, piece->layer)
                   : wend_obstacle_add_mesh(world, piece->mesh, piece->layer);
    switch (piece->kind) {
    case WNIO_GROUND:
        return wend_ground_add(world, piece->shape, piece->layer);
    case WNIO_AREA:
        return wend_area_add(world, piece->shape, &piece->area);
    case WNIO_LINK:
        return wend_link_add(world, &piece->link);
    default:
        return wend_obstacle_add(world, piece->shape, piece->layer);
    }
}

static wend_status take_out(wend_world *world, const wnio_piece *piece)
{
    static wend_status (*const removers[])(wend_world *,
                                           wend_id) = {[WNIO_OBSTACLE] = wend_obstacle_remove,
                                                       [WNIO_GROUND] = wend_ground_remove,
                                                       [WNIO_AREA] = wend_area_remove,
                                                       [WNIO_LINK] = wend_link_remove};
    return removers[piece->kind](world, piece->object.id);
}

bool wnio_stage_add(wnio_stage *stage, wnio_piece *piece)
{
    wnio_object *object = &piece->object;
    object->id = add(stage->world, piece);
    if (!object->id)
        return wnio_fail_world(stage->report, object->where, stage->world);
    if (wnio_has_triangles(piece)) {
        piece->place = (wnio_place){0};
        wend_get_pose(stage->world, object->id, &piece->place.center, NULL);
    }
    return !piece->off || wnio_stage_check(stage, object->where,
                                           wend_set_enabled(stage->world, object->id, false));
}

// A link's shape is a capsule between its ends, whose heights are its bottom and its top.
static wend_status set_ends(wend_world *world, wend_link_id link, const wend_shape *span)
{
    wend_link_def def = WEND_LINK_DEFAULTS;
    wend_status status = wend_link_get_def(world, link, &def);
    def.from = wend_world_point(world, (wend_vec2){span->a.x, span->a.y}, span->bottom);
    def.to = wend_world_point(world, (wend_vec2){span->b.x, span->b.y}, span->top);
    return status == WEND_OK ? wend_link_set_def(world, link, &def) : status;
}

// Gives a flat shape the height of its place, unless it is as tall as the world.
static wend_shape raised(wend_shape shape, wnio_kind kind, float height)
{
    if (kind == WNIO_GROUND && !wnio_is_solid(&shape))
        return wend_extrude(shape, height, height);
    if (!wnio_is_extruded(&shape))
        return shape;
    float rise = height - (shape.bottom + shape.top) / 2;
    return wend_extrude(shape, shape.bottom + rise, shape.top + rise);
}

static bool put_triangles(wnio_stage *stage, wnio_piece *piece, wnio_place place, const char *where)
{
    wend_status status = wend_set_pose(stage->world, piece->object.id, place.center,
                                       wnio_radians(place.turn.degrees));
    if (status == WEND_OK)
        piece->place = place;
    return wnio_stage_check(stage, where, status);
}

// wend_set_pose will not do: a scene places the centre of the bounds that the shape has once it is
// turned, and its quarter turns are exact, so that walls which should touch do.
static bool put(wnio_stage *stage, wnio_piece *piece, wnio_place place, const char *where)
{
    if (wnio_has_triangles(piece))
        return put_triangles(stage, piece, place, where);
    wend_vec2 *points = calloc((size_t)piece->shape.point_count + 1, sizeof *points);
    if (!points)
        return wnio_fail_memory(stage->report, where);
    wend_up up = wend_world_up(stage->world);
    wend_shape shape = raised(wnio_pose(piece->shape, place.turn, place.center, up, points),
                              piece->kind, wnio_height(up, place.center));
    wend_status status = piece->kind == WNIO_LINK
                             ? set_ends(stage->world, piece->object.id, &shape)
                             : wend_set_shape(stage->world, piece->object.id, shape);
    free(points);
    if (status == WEND_OK) {
        piece->moved = true;
        piece->place = place;
    }
    return wnio_stage_check(stage, where, status);
}

static wnio_place place_of(const wnio_piece *piece, wend_up up)
{
    return piece->moved || wnio_has_triangles(piece)
               ? piece->place
               : (wnio_place){wnio_center_of(&piece->shape, up),
                              {false, wnio_written_degrees(&piece->shape)}};
}

// What the move leaves out stays as it is.
static wnio_place goal_of(const wnio_piece *piece, const wnio_move *move, wend_up up)
{
    wnio_place goal = place_of(piece, up);
    if (move->to.turn.given)
        goal.turn = move->to.turn;
    if (move->given == 2 && !wnio_is_solid(&piece->shape))
        goal.center =
            wnio_lift(up, wnio_flatten(up, move->to.center), wnio_height(up, goal.center));
    else if (move->given)
        goal.center = move->to.center;
    return goal;
}

static bool start_move(wnio_stage *stage, wnio_piece *piece, const wnio_event *event)
{
    wend_up up = wend_world_up(stage->world);
    wnio_place goal = goal_of(piece, &event->move, up);
    if (event->move.seconds == 0)
        return put(stage, piece, goal, event->where);
    glide *started = wnio_list_push(&stage->glides, sizeof *started);
    if (!started)
        return wnio_fail_memory(stage->report, event->where);
    *started = (glide){piece, event, place_of(piece, up), goal};
    return true;
}

static void end_glide(wnio_stage *stage, size_t index)
{
    glide *glides = stage->glides.items;
    memmove(&glides[index], &glides[index + 1], (--stage->glides.count - index) * sizeof *glides);
}

static void halt(wnio_stage *stage, const wnio_piece *piece)
{
    for (size_t i = stage->glides.count; i-- > 0;) {
        if (((glide *)stage->glides.items)[i].piece == piece)
            end_glide(stage, i);
    }
}

bool wnio_stage_play(wnio_stage *stage, wnio_piece *piece, const wnio_event *event)
{
    if (event->action == WNIO_ADD)
        return wnio_stage_add(stage, piece);
    if (!wend_exists(stage->world, piece->object.id))
        return wnio_fail(stage->report, event->where, "it is no longer in the world");
    if (event->action == WNIO_ENABLE || event->action == WNIO_DISABLE) {
        bool enabled = event->action == WNIO_ENABLE;
        return wnio_stage_check(stage, event->where,
                                wend_set_enabled(stage->world, piece->object.id, enabled));
    }
    halt(stage, piece);
    return event->action == WNIO_MOVE
               ? start_move(stage, piece, event)
               : wnio_stage_check(stage, event->where, take_out(stage->world, piece));
}

static float mix(float from, float to, double share)
{
    return (float)((double)from + ((double)to - (double)from) * share);
}

static wnio_place part_way(const glide *move, double share)
{
    wend_vec from = move->from.center, to = move->to.center;
    double first = move->from.turn.degrees, last = move->to.turn.degrees;
    return (wnio_place){
        {mix(from.x, to.x, share), mix(from.y, to.y, share), mix(from.z, to.z, share)},
        {move->to.turn.given, first + (last - first) * share}};
}

bool wnio_stage_advance(wnio_stage *stage, double time)
{
    if (time <= stage->time)
        return true;
    for (size_t i = 0; i < stage->glides.count;) {
        const glide *move = (glide *)stage->glides.items + i;
        double share = (time - move->event->time) / move->event->move.seconds;
        bool ok = put(stage, move->piece, share < 1 ? part_way(move, share) : move->to,
                      move->event->where);
        if (ok && share < 1)
            i++;
        else
            end_glide(stage, i);
        if (!ok)
            return false;
    }
    stage->time = time;
    return true;
}

void wnio_stage_free(wnio_stage *stage)
{
    wnio_list_free(&stage->glides);
}
