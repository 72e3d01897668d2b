/* The codes that bring players' progress back. A passport holds nothing personal, not even a date.
 */
#pragma once

#include "base/random.h"
#include "records/progress.h"

enum { PASSPORTS_KEPT = 500, CODE_PARTS = 4 };

/* An avatar, then three different ones of the theme's CODE_PICTURES. */
struct passport_code {
    uint8_t parts[CODE_PARTS];
};

struct passport {
    struct passport_code code;
    enum age age;
    struct progress progress;
};

/* Starts as {0}. */
struct passports {
    int count;
    struct passport items[PASSPORTS_KEPT]; /* the one used last is last */
};

/* The pictures that keys show, which children will try. No passport is given them. */
extern const struct passport_code example_code;

/* No kept passport has its three pictures, and one slip in entering it gives no other's code. */
struct passport_code passports_new_code(const struct passports *passports, int avatar,
                                        struct random random);
/* NULL if there is none. A theme with fewer `avatars` than there are shows several as one. */
const struct passport *passports_find(const struct passports *passports, struct passport_code code,
                                      int avatars);
/* Merges it into the one with its code, or adds it, for which the one used longest ago makes room.
 * It is then the one used last. Returns whether anything but the order has changed. */
bool passports_put(struct passports *passports, const struct passport *passport);
/* Those that only `older` has come before its own, as far as there is room. */
void passports_merge(struct passports *passports, const struct passports *older);
