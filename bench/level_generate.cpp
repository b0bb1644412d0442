#include "level.h"

#include <array>
#include <cmath>
#include <random>

namespace
{

constexpr int storeys = 4, rooms_across = 6, rooms_down = 4, steps_a_flight = 16;
constexpr float room_side = 8, storey_height = 4, thickness = 0.4f, door_width = 3;
constexpr float width = rooms_across * room_side, depth = rooms_down * room_side;
constexpr float yard_width = 8, flight_width = 4, flight_length = 12;

// The top of a solid, in the order that makes it face up.
using Top = std::array<wend_vec, 4>;

void add_quad(Level &level, wend_vec a, wend_vec b, wend_vec c, wend_vec d)
{
    level.corners.insert(level.corners.end(), {a, b, c, a, c, d});
}

void add_solid(Level &level, const Top &top, float height)
{
    Top bottom = top;
    for (wend_vec &corner : bottom)
        corner.y -= height;
    add_quad(level, top[0], top[1], top[2], top[3]);
    add_quad(level, bottom[3], bottom[2], bottom[1], bottom[0]);
    for (size_t i = 0; i < 4; i++)
        add_quad(level, top[i], bottom[i], bottom[(i + 1) % 4], top[(i + 1) % 4]);
}

// `rise` is how much higher it is at its high x.
Top rectangle(wend_vec2 low, wend_vec2 size, float y, float rise = 0)
{
    const wend_vec2 high = {low.x + size.x, low.y + size.y};
    return {{{low.x, y, low.y},
             {low.x, y, high.y},
             {high.x, y + rise, high.y},
             {high.x, y + rise, low.y}}};
}

// The standard fixes the engine's numbers, but not those of its distributions.
float draw(std::mt19937 &dice, float least, float most)
{
    return least + (most - least) * static_cast<float>(dice() % 1024) / 1024;
}

// One side of a room, from `start` along x or z, with a door somewhere in it.
void add_wall(Level &level, wend_vec2 start, bool along_x, float floor, std::mt19937 &dice)
{
    const float door = draw(dice, 1, room_side - door_width - 1);
    const auto add_stretch = [&](float from, float to) {
        const float y = floor + storey_height - thickness;
        add_solid(level,
                  along_x ? rectangle({start.x + from, start.y}, {to - from, thickness}, y)
                          : rectangle({start.x, start.y + from}, {thickness, to - from}, y),
                  y - floor);
    };
    add_stretch(0, door);
    add_stretch(door + door_width, room_side);
}

void add_crate(Level &level, wend_vec2 room, float floor, std::mt19937 &dice)
{
    const float x = room.x + draw(dice, 3.5f, 4.5f), z = room.y + draw(dice, 3.5f, 4.5f);
    const float height = draw(dice, 1.2f, 2), angle = draw(dice, 0, 2), y = floor + height;
    const float a = std::cos(angle), b = std::sin(angle);
    add_solid(level, {{{x + a, y, z + b}, {x + b, y, z - a}, {x - a, y, z - b}, {x - b, y, z + a}}},
              height);
}

void add_rooms(Level &level, float floor, std::mt19937 &dice)
{
    for (int row = 0; row < rooms_down; row++) {
        for (int column = 0; column < rooms_across; column++) {
            const wend_vec2 room = {static_cast<float>(column) * room_side,
                                    static_cast<float>(row) * room_side};
            if (row > 0)
                add_wall(level, room, true, floor, dice);
            if (column > 0)
                add_wall(level, room, false, floor, dice);
            add_crate(level, room, floor, dice);
        }
    }
}

// Stairs climb the outside of one long side and ramps the other, so a trip up crosses each floor.
void add_flight(Level &level, float floor, bool has_steps)
{
    const float x = has_steps ? flight_width + 1 : width - flight_length - flight_width - 1;
    const float z = has_steps ? depth : -flight_width;
    const wend_vec2 landing = {flight_width, flight_width};
    add_solid(level, rectangle({x - flight_width, z}, landing, floor), thickness);
    add_solid(level, rectangle({x + flight_length, z}, landing, floor + storey_height), thickness);
    if (!has_steps) {
        add_solid(level, rectangle({x, z}, {flight_length, flight_width}, floor, storey_height),
                  thickness);
        return;
    }
    constexpr float tread = flight_length / steps_a_flight, rise = storey_height / steps_a_flight;
    for (int i = 0; i < steps_a_flight; i++) {
        const float step = static_cast<float>(i);
        add_solid(
            level,
            rectangle({x + step * tread, z}, {tread, flight_width}, floor + (step + 1) * rise),
            thickness);
    }
}

} // namespace

Level generate_level()
{
    Level level{"building", "", {}};
    std::mt19937 dice(storeys); // NOLINT(cert-msc32-c,cert-msc51-cpp): the same on every run.
    const wend_vec2 yard = {width + 2 * yard_width, depth + 2 * yard_width};
    add_solid(level, rectangle({-yard_width, -yard_width}, yard, 0), thickness);
    for (int storey = 0; storey < storeys; storey++) {
        const float floor = static_cast<float>(storey) * storey_height;
        add_rooms(level, floor, dice);
        add_solid(level, rectangle({0, 0}, {width, depth}, floor + storey_height), thickness);
        if (storey + 1 < storeys)
            add_flight(level, floor, storey % 2 == 0);
    }
    return level;
}
