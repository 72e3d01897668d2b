/* Settings with all that they name: built on any thread, and then swapped in whole. */
#pragma once

#include "content/slides.h"
#include "kiosk/pictures.h"
#include "options/options.h"

struct resources {
    struct settings *settings;
    const struct kiosk_settings *options;
    struct languages languages;
    struct buffer font;        /* the operator's, as a path; empty for none */
    struct slides slides;      /* until a slide_loader takes them over */
    struct pictures *pictures; /* swapped whole when photos come, or the screen changes */
};

/* Takes over `settings`, and opens what they name. */
struct resources *resources_build(struct settings *settings, const struct picture_order *order);
/* Takes NULL. */
void resources_destroy(struct resources *resources);
void resources_list_faults(const struct resources *resources, struct faults *faults);

void resources_give_fonts(const struct resources *resources, struct typesetter *type);
/* Warns of the operator's texts that those fonts cannot draw. */
void resources_check_glyphs(const struct resources *resources, struct typesetter *type,
                            struct faults *faults);

/* The second passes over pictures that look whole, and a PDF's pages after the first. */
enum slide_check { CHECK_ALL_SLIDES, CHECK_DOUBTFUL_SLIDES };

/* Loads all that a kiosk would, on the spot, and appends the faults. Takes over `settings`. */
void resources_check(struct settings *settings, struct screen_size size,
                     const struct decoder *decoder, enum slide_check check, struct faults *faults);
