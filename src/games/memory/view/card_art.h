/* How a card looks: its body, its back, and a picture on it. */
#pragma once

#include "games/memory/dealt_deck.h"
#include "gfx/ahead/offscreen.h"
#include "ui/scene.h"

struct card_shape {
    struct rect top;    /* all but the edge that shows below it */
    struct rect inside; /* within the border */
    float radius, border;
};

typedef void emblem_painter(struct canvas *canvas, struct point centre, float radius, argb colour);

/* What a twist changes on the deck's back. {0} changes nothing. */
struct back_style {
    argb colour;
    emblem_painter *emblem;
    bool tells_face; /* so it outranks the operator's own back */
};

struct card_shape card_shape_of(struct rect card);
argb card_edge_colour(const struct scene *scene);

/* Both are sprites. The blank is a face without its picture. */
const struct image *card_blank(struct scene *scene, struct point size);
const struct image *card_back(struct scene *scene, struct point size, const struct dealt_deck *deck,
                              struct back_style style);

/* The size of the image that covers a card's whole face. */
struct point card_print_size(struct card_shape shape);
/* The size of the image that card_draw_picture fills. It lies in the middle of the card's top. */
struct point card_picture_size(struct card_shape shape, const struct picture *picture);
void card_draw_picture(struct offscreen *offscreen, struct card_shape shape,
                       const struct picture *picture, bool is_outlined);
/* What is drawn between these two fills the inside of such an image. */
void card_begin_print(struct canvas *canvas, struct card_shape shape, argb plate);
void card_end_print(struct canvas *canvas, struct card_shape shape);

void draw_cards_icon(struct scene *scene, struct rect square);
