// Stops compiling when a struct that is saved gets a new field. Save that field in src/save, as
// sections.h describes, unless it is scratch or is derived on loading. Then list it here.
#include "world/world.h"

#ifdef __GNUC__
#pragma GCC diagnostic error "-Wmissing-field-initializers"
#endif

// An initialiser that leaves out a field is an error, even if the field fits into padding.
#define FIELDS(type, ...)                  \
    void census_of_##type(const type *v);  \
    void census_of_##type(const type *v)   \
    {                                      \
        const type listed = {__VA_ARGS__}; \
        (void)listed;                      \
    }

FIELDS(agent, v->position, v->revision, v->state, v->order, v->doubts, v->pushed, v->trapped,
       v->on_link, v->left_link, v->target_on_floor, v->fell_back, v->needs_plan, v->def,
       v->profile, v->plans, v->extras, v->surface, v->velocity, v->wanted_velocity, v->reported,
       v->heading, v->travelled, v->target, v->range, v->group, v->route, v->next, v->stop,
       v->beyond_next, v->on_line, v->partial, v->weighted, v->second_try, v->strayed, v->next_up,
       v->rate, v->surcharge, v->best_distance, v->stalled_for, v->temper, v->refuge, v->nudged_for,
       v->manners, v->bubble, v->feeler, v->tried)
FIELDS(manners, v->wish, v->intent, v->foreseen, v->unseeing, v->swerve, v->rank, v->opposed,
       v->shortsighted, v->headway, v->crowded, v->stuck, v->fruitless, v->nearest, v->circling,
       v->detour_mark, v->unchecked, v->calm, v->concessions, v->detours, v->returns, v->rejoinings,
       v->placed, v->stirred, v->yielding, v->returning, v->settled, v->wants_detour,
       v->against_firm, v->rested, v->barred)
FIELDS(bubble, v->centre, v->radius, v->wait)
FIELDS(temper, v->searched_until, v->turned_at, v->hold, v->turns, v->holding)
FIELDS(feeler, v->from, v->to, v->point, v->normal)
FIELDS(tried_way, v->from, v->via, v->to, v->shown_until, v->left)
FIELDS(membership, v->trunk, v->pace, v->own_speed, v->front, v->has_front)
FIELDS(trunk, v->path, v->target, v->revision, v->ready, v->work, v->deferred, v->members)
FIELDS(extras, v->errand, v->points, v->costs, v->hops, v->next_hop, v->passage)
FIELDS(errand, v->index, v->mode, v->backward, v->misses, v->opened, v->quarry, v->planned_for,
       v->lingered)
FIELDS(hop, v->at, v->far_up, v->link, {v->ends[0]}, v->cost, v->both_ways)
FIELDS(passage, v->link, v->from, v->to, v->crossing, v->speed, v->then_stop)
FIELDS(agent_event, v->kind, v->index, v->id, v->link, v->user_data, v->position)
FIELDS(wend_agent_def, v->size, v->mover, v->user_data, v->position, v->heading, v->radius,
       v->height, v->speed, v->acceleration, v->turn_rate, v->stop_distance, v->avoid,
       v->steer_look_ahead, v->steer_force, v->steer_turn_rate, v->steer_fallback,
       v->detour_min_offset, v->detour_widen, v->detour_max_tries, v->detour_fallback, v->reserved,
       v->link_layers, v->driven, v->crowd_layers, v->crowd_avoid, v->priority, v->pinned)
FIELDS(wend_link_def, v->size, v->from, v->to, v->cost, v->max_radius, v->layer, v->both_ways,
       v->crossing)
FIELDS(wend_area_def, v->size, v->cost, v->terrain, v->priority)
FIELDS(shortcut, v->def, {v->ends[0]}, v->cost, v->user_data, v->off)
FIELDS(object, v->user_data, v->layer, v->floor, v->shape, v->rim, v->moved, v->off, v->is_post,
       v->wants_rim, v->area)
FIELDS(movement, v->given, v->pose)
FIELDS(shape, v->edges, v->cells, v->soup, v->pad, v->bottom, v->top, v->kind, v->filled, v->bounds,
       v->tree)
FIELDS(soup, v->facets, v->given_count, v->floor_area, v->slivers, v->nodes, {v->low[0]},
       {v->high[0]}, v->encloses)
FIELDS(facet, {{v->corners[0][0]}}, v->base, v->number)
FIELDS(wend_bake_options, v->size, v->climb, v->slope, v->cell_size)
FIELDS(cells, v->bits, v->columns, v->rows, v->row_words, v->origin, v->size)
FIELDS(tree, v->nodes, v->holders, v->parents, v->free_node, v->girth, v->new_girth, v->insertions)
FIELDS(store, v->tolerance, v->baking, v->soup_count, v->ids, v->objects, v->derived, v->tree,
       v->floor_heights, v->floor_sizes, v->lifted, v->pieces_rejoined)
FIELDS(change, v->bounds, v->bottom, v->top, v->layers, v->flags)
FIELDS(mesh, v->tolerance, v->avoid, v->headroom, v->net, v->corners, v->feet, v->heights,
       v->surface, v->ups, v->tree, v->bounds, v->lowest, v->highest, v->stamp, v->index,
       v->repaired, v->marked, v->marked_vertices, v->regions, v->islands, v->bridges, v->surveyed,
       v->survey_gate)
FIELDS(surface, v->store, v->rules, v->tiles, v->directory, v->depth, v->tree, v->tiles_baked)
FIELDS(tile, v->place, v->depth, v->floors, v->planes, v->patch_count, v->walls, v->seams, v->ports,
       {v->side_ends[0]}, v->clashes, v->tree)
FIELDS(profile, v->avoid, v->height, v->agents, v->requests, v->ready, v->built, v->claimed,
       v->tainted, v->surface, v->mesh, v->due, v->index)
FIELDS(landmarks, v->count, v->step, v->stations, v->distances, v->rows, v->stamp, v->directory,
       v->obstacles, v->sight)
FIELDS(sightlines, v->perches, v->lines, v->prospects)
FIELDS(perch, v->view, v->first, v->count, v->is_listed)
FIELDS(sightline, v->perch, v->edge, v->width, v->berth, v->onward)
FIELDS(stepper, v->awake, v->tasks, v->has_budget, v->budget, v->planning, v->targets, v->trunks,
       v->least_cost, v->costs_revision)
FIELDS(planning, v->queues, v->jobs, v->desks, v->debts, v->undo)
FIELDS(crowding, v->crowd, v->files, v->dozing, v->dozing_cost, v->listed, v->awake_count, v->discs,
       v->marks, v->order, v->top_speeds, v->ready, v->barred)
FIELDS(wend_world, v->memory, v->error, v->up, v->store, v->areas, v->links, v->revision,
       v->open_batches, v->unseen, v->last_stamp, v->store_ready, v->gate, v->store_claimed,
       v->store_tainted, v->profile_ids, v->profiles, v->agent_ids, v->agents, v->events, v->time,
       v->stepper, v->crowding, v->planner, v->hits)
