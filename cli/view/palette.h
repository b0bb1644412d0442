// Every colour of the pictures and the window, as 0xRRGGBBAA.
#ifndef CLI_VIEW_PALETTE_H
#define CLI_VIEW_PALETTE_H

#include <stddef.h>
#include <stdint.h>

typedef uint32_t color;

#define COLOR_BACKDROP 0xDDE3E8FFu
#define COLOR_GROUND 0xF8F6F0FFu
#define COLOR_GROUND_EDGE 0xAEB6BDFFu
#define COLOR_GROUND_SIDE 0xC3C2BCFFu
#define COLOR_GRID 0x56606A12u
#define COLOR_SHADOW 0x2B3A4A24u
#define COLOR_MESH 0x6F7F9473u
#define COLOR_REACH 0xCDE9DBFFu
#define COLOR_WATER 0x9CCBE3FFu
#define COLOR_DEAR 0xA9783CFFu
#define COLOR_CHEAP 0x6C93BFFFu
#define COLOR_LINK 0xC2479BFFu
#define COLOR_DISABLED 0x7D8996FFu

#define COLOR_LEVEL 0xF4F0E7FFu
#define COLOR_SHADE 0x39435CFFu
#define COLOR_SECTION 0x6E788AFFu
#define COLOR_LOW_FLOOR 0x7DBBEEC0u
#define COLOR_MIDDLE_FLOOR 0x9ADBD2C0u
#define COLOR_HIGH_FLOOR 0xF7DE86C0u
#define COLOR_FLOOR_IN_REACH 0x9BE3B8F0u
#define COLOR_WALKABLE_EDGE 0x4A7DA6E0u
#define COLOR_WALKABLE_MESH 0x5F86A8D0u

#define COLOR_INK 0x2B343DFFu
#define COLOR_FAINT_INK 0x6B7783FFu
#define COLOR_WHITE 0xFFFFFFFFu
#define COLOR_BLACK 0x1B2633FFu
#define COLOR_WARNING 0xC8463CFFu

#define COLOR_PATH 0x12967DFFu
#define COLOR_DETOUR 0x8A5FD0FFu
#define COLOR_STEER 0xE8862AFFu
#define COLOR_LEFT_LEG 0xE0403880u
#define COLOR_RIGHT_LEG 0x2F6FE080u
#define COLOR_FEELER 0xD9A400FFu
#define COLOR_NORMAL 0xD6368FFFu

#define COLOR_BYSTANDER 0x9AA3ADFFu
#define COLOR_SELECTED 0x10223AFFu
#define COLOR_PIN 0x5A1712FFu

#define COLOR_PANEL 0xFBFCFDFFu
#define COLOR_BUTTON 0xEDF1F4FFu
#define COLOR_BUTTON_HOVER 0xDFE6ECFFu
#define COLOR_BUTTON_ON 0x3D5266FFu

static inline color color_of_layer(int32_t layer)
{
    static const color colors[] = {0xB3ABC4FFu, 0x93A3B3FFu, 0x94B58EFFu, 0xD2B48AFFu,
                                   0xCB9C8FFFu, 0x8FB8B5FFu, 0xBDBD8AFFu};
    return colors[layer % 7];
}

static inline color color_of_mover(int32_t mover)
{
    static const color colors[] = {COLOR_PATH, COLOR_DETOUR, COLOR_STEER};
    return colors[mover];
}

// For the groups of a crowd, or for its directions from +x on. Opposite ones differ most.
#define CROWD_COLORS 8

static inline color color_in_crowd(size_t index)
{
    static const color colors[CROWD_COLORS] = {COLOR_PATH,  0x86B33AFFu, COLOR_STEER, 0xB5793FFFu,
                                               0xD9485FFFu, 0xA45BC8FFu, 0x4A6FDCFFu, 0x35A7CFFFu};
    return colors[index % CROWD_COLORS];
}

static inline color color_faded(color base, double opacity)
{
    return (base & 0xFFFFFF00u) | (color)((base & 255) * opacity);
}

static inline color color_mix(color a, color b, double share)
{
    color mixed = 0;
    for (int shift = 0; shift < 32; shift += 8)
        mixed |= (color)((a >> shift & 255) * (1 - share) + (b >> shift & 255) * share + 0.5)
                 << shift;
    return mixed;
}

#endif
