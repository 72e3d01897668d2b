/* Slides for one language, such as offer.de.png. */
#pragma once

#include "content/languages.h"
#include "content/slides.h"

/* Marks the slides that are for none of these languages. One with no language is for those that
 * have no slide of its name. If none of a name is left, that is a warning. */
void slides_choose_languages(struct slides *slides, const struct language_list *languages,
                             struct faults *faults);
