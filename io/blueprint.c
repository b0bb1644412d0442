#include "blueprint.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "number.h"

void wnio_blueprint_init(wnio_blueprint *blueprint)
{
    *blueprint = (wnio_blueprint){.world = WEND_WORLD_DEFAULTS,
                                  .gait = {WEND_AUTO, WEND_AUTO, WEND_AUTO, WEND_AUTO},
                                  .model_up = WEND_UP_FROM_FILE,
                                  .grid = WEND_GRID_DEFAULTS,
                                  .camera = WEND_CAMERA_DEFAULTS,
                                  .seconds = -1};
}

void wnio_blueprint_free(wnio_blueprint *blueprint)
{
    wnio_pool_free(&blueprint->pool);
    wnio_dictionary_free(&blueprint->layers);
    wnio_list_free(&blueprint->bases);
    free(blueprint->cells);
    wnio_list_free(&blueprint->baked.named);
    wnio_dictionary_free(&blueprint->terrain_numbers);
    wnio_list_free(&blueprint->terrains);
    for (int kind = 0; kind < WNIO_KIND_COUNT; kind++)
        wnio_list_free(wnio_pieces(blueprint, (wnio_kind)kind));
    wnio_list_free(&blueprint->agents);
    wnio_list_free(&blueprint->script);
    wnio_list_free(&blueprint->blockers);
    wnio_list_free(&blueprint->solid_names);
    wnio_dictionary_free(&blueprint->blocker_places);
    wnio_dictionary_free(&blueprint->known_solid_names);
}

wnio_list *wnio_pieces(wnio_blueprint *blueprint, wnio_kind kind)
{
    wnio_list *lists[] = {[WNIO_OBSTACLE] = &blueprint->obstacles,
                          [WNIO_GROUND] = &blueprint->ground,
                          [WNIO_AREA] = &blueprint->areas,
                          [WNIO_LINK] = &blueprint->links};
    return lists[kind];
}

wnio_agent *wnio_party_member(wnio_blueprint *blueprint, const wnio_party *party, size_t index)
{
    if (party->listed)
        return wnio_agent_at(blueprint, party->listed[index]);
    wnio_agent *agent = wnio_agent_at(blueprint, index);
    return agent->group && strcmp(agent->group, party->group) == 0 ? agent : NULL;
}

int32_t wnio_blueprint_layer(const wnio_blueprint *blueprint, const char *name)
{
    size_t named = wnio_dictionary_get(&blueprint->layers, name, WEND_LAYER_COUNT);
    if (named < WEND_LAYER_COUNT)
        return (int32_t)named;
    double number = 0;
    if (!wnio_parse_number(name, strlen(name), &number) || number != floor(number))
        return -1;
    return number >= 0 && number < WEND_LAYER_COUNT ? (int32_t)number : -1;
}

wend_vec wnio_lift(wend_up up, wend_vec2 point, float height)
{
    return up == WEND_UP_Y ? (wend_vec){point.x, height, point.y}
                           : (wend_vec){point.x, point.y, height};
}

wend_vec2 wnio_flatten(wend_up up, wend_vec point)
{
    return (wend_vec2){point.x, up == WEND_UP_Y ? point.z : point.y};
}

float wnio_height(wend_up up, wend_vec point)
{
    return up == WEND_UP_Y ? point.y : point.z;
}

float wnio_radians(double degrees)
{
    return (float)(degrees * WNIO_RADIANS_PER_DEGREE);
}
