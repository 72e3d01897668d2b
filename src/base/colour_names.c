#include "base/colour_names.h"

#include "base/util.h"

#include <stdbool.h>

/* Each has a pure shade and a softer one. */
static const struct {
    const char *key;
    argb shades[2];
} known[MOST_NAMED_COLOURS] = {
    {"say_colour.red", {RGB(0xff0000), RGB(0xc0282d)}},
    {"say_colour.orange", {RGB(0xffa500), RGB(0xf07820)}},
    {"say_colour.yellow", {RGB(0xffff00), RGB(0xf5d83c)}},
    {"say_colour.green", {RGB(0x008000), RGB(0x20b050)}},
    {"say_colour.blue", {RGB(0x0030ff), RGB(0x40a0e8)}},
    {"say_colour.purple", {RGB(0x800080), RGB(0x9040e0)}},
    {"say_colour.pink", {RGB(0xffb8c8), RGB(0xff50b0)}},
    {"say_colour.brown", {RGB(0x8b5020), RGB(0x582818)}},
    {"say_colour.black", {RGB(0x000000), RGB(0x202020)}},
    {"say_colour.white", {RGB(0xffffff), RGB(0xf4f0e4)}},
    {"say_colour.grey", {RGB(0x707070), RGB(0xb0b0b0)}},
    {"say_colour.turquoise", {RGB(0x00f0f0), RGB(0x20b0a8)}},
    {"say_colour.light_blue", {RGB(0xb0d8f0), RGB(0x90d0ff)}},
    {"say_colour.dark_blue", {RGB(0x000080), RGB(0x203070)}},
    {"say_colour.light_green", {RGB(0xa8f0a8), RGB(0x70f030)}},
    {"say_colour.dark_green", {RGB(0x004818), RGB(0x305030)}},
};

/* The eye is most sensitive to green. */
static int distance(argb a, argb b)
{
    static const int weights[] = {2, 4, 3};
    int sum = 0;
    for (int i = 0; i < COUNT(weights); i++) {
        int apart = (int)(a >> 8 * i & 255) - (int)(b >> 8 * i & 255);
        sum += weights[i] * apart * apart;
    }
    return sum;
}

void colour_names(const argb *colours, int count, const char **names)
{
    bool is_named[MOST_NAMED_COLOURS] = {false};
    bool is_taken[MOST_NAMED_COLOURS] = {false};
    for (int round = 0; round < count; round++) {
        int least = INT32_MAX;
        int best = 0;
        for (int pair = 0; pair < count * COUNT(known); pair++) {
            int colour = pair / COUNT(known);
            int name = pair % COUNT(known);
            int apart = min_int(distance(colours[colour], known[name].shades[0]),
                                distance(colours[colour], known[name].shades[1]));
            if (!is_named[colour] && !is_taken[name] && apart < least) {
                least = apart;
                best = pair;
            }
        }
        names[best / COUNT(known)] = known[best % COUNT(known)].key;
        is_named[best / COUNT(known)] = is_taken[best % COUNT(known)] = true;
    }
}
