#include "ui/access/contrast.h"

/* A little over 7, for screens with 16 bits. */
#define RATIO 7.6f

argb contrast_ink(argb background)
{
    return colour_readable(background, BLACK, WHITE);
}

static argb ground_for(argb colour, argb ink)
{
    argb moved = colour;
    for (int step = 1; step <= 20 && colour_contrast(moved, ink) < RATIO; step++)
        moved = colour_mix(colour, contrast_ink(ink), (float)step / 20);
    return moved;
}

argb contrast_ground(argb colour)
{
    return ground_for(colour, contrast_ink(colour));
}

static void make_grounds(struct colour_list *list, argb ink)
{
    for (int i = 0; i < list->count; i++)
        list->items[i] = ground_for(list->items[i], ink);
}

void contrast_derive(struct contrast_look *look, const struct theme_colours *colours,
                     const struct world *world)
{
    struct theme_colours *own = &look->colours;
    *own = *colours;
    own->text = own->paper = WHITE;
    own->ink = own->shade = BLACK;
    /* These shine on the black ground. */
    own->accent = ground_for(own->accent, BLACK);
    own->gold = ground_for(own->gold, BLACK);
    make_grounds(&own->players, BLACK);
    /* These carry white words. */
    own->ribbon = ground_for(own->ribbon, WHITE);
    own->go = ground_for(own->go, WHITE);
    own->access = ground_for(own->access, WHITE);
    /* Its cover is lighter at the top. */
    own->passport = colour_mix(ground_for(own->passport, WHITE), BLACK, 0.3f);
    make_grounds(&own->ages, WHITE);

    look->world = *world;
    look->world.sky = (struct colour_list){1, {BLACK}};
    look->world.scenery.picture = look->world.scenery_upright.picture = NULL;
    look->world.keys = ground_for(world->keys, WHITE);
    look->world.panel = BLACK;
}
