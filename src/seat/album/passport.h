/* A visit's passport: giving it, and keeping it and the visit's progress alike. */
#pragma once

#include "seat/journey/journey.h"

/* Unless the visit has one, or the kiosk gives none. */
void passport_issue(struct journey *journey, const struct game_host *host);
/* Makes a kept one the visit's. */
void passport_take(struct journey *journey, const struct passport *passport,
                   const struct game_host *host);
/* Sends the visit's news to the records, and takes in what another seat has added there. */
void passport_update(struct journey *journey, const struct game_host *host);
/* NULL if the visit has none to show. */
const struct passport_code *passport_of(const struct journey *journey,
                                        const struct context *context);
/* Copies it for a dialog, or returns false. Its player may be about to leave, so its news is saved.
 */
bool passport_show(const struct journey *journey, const struct game_host *host,
                   struct passport_code *code);

/* How many animals there are to choose from. A theme with fewer repeats them. */
int code_animals(const struct theme *theme);
/* The N of the target `code.N` that enters one part of a code. The animals come first. */
int code_target(const struct theme *theme, struct passport_code code, int part);
const struct picture *code_picture(const struct theme *theme, int target);
/* For speech: the names of its first `count` parts. */
void code_tell(const struct theme *theme, struct passport_code code, int count, struct buffer *out);
/* The same for all of the visit's passport, if it has one. */
void passport_tell(const struct journey *journey, const struct context *context,
                   struct buffer *out);
