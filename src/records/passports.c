#include "records/passports.h"

#include "records/today.h"

#include <string.h>

/* With the animals evenly spread, two tries are enough on average. */
enum { FUSSY_TRIES = 200 };

_Static_assert((CODE_PICTURES - 2) * (CODE_PICTURES - 1) * CODE_PICTURES > 2 * PASSPORTS_KEPT,
               "there are always pictures left for a new code");

const struct passport_code example_code = {{0, 0, 5, 10}};

static bool has_same_pictures(struct passport_code a, struct passport_code b)
{
    return memcmp(a.parts + 1, b.parts + 1, CODE_PARTS - 1) == 0;
}

/* One wrong picture, or the right ones in a wrong order. */
static bool is_one_slip_apart(struct passport_code a, struct passport_code b)
{
    int in_place = 0;
    int anywhere = 0;
    for (int i = 1; i < CODE_PARTS; i++) {
        in_place += a.parts[i] == b.parts[i];
        anywhere += memchr(b.parts + 1, a.parts[i], CODE_PARTS - 1) != NULL;
    }
    return a.parts[0] == b.parts[0] && (in_place == CODE_PARTS - 2 || anywhere == CODE_PARTS - 1);
}

static bool is_free(const struct passports *passports, struct passport_code code, bool is_fussy)
{
    for (int i = 0; i < passports->count; i++) {
        struct passport_code kept = passports->items[i].code;
        if (has_same_pictures(kept, code) || (is_fussy && is_one_slip_apart(kept, code)))
            return false;
    }
    return !has_same_pictures(code, example_code);
}

struct passport_code passports_new_code(const struct passports *passports, int avatar,
                                        struct random random)
{
    uint8_t pictures[CODE_PICTURES];
    for (int i = 0; i < CODE_PICTURES; i++)
        pictures[i] = (uint8_t)i;
    for (int tries = 0;; tries++) {
        random_shuffle(&random, pictures, CODE_PICTURES);
        struct passport_code code = {{(uint8_t)avatar, pictures[0], pictures[1], pictures[2]}};
        if (is_free(passports, code, tries < FUSSY_TRIES))
            return code;
    }
}

/* -1 if there is none. */
static int place_of(const struct passports *passports, struct passport_code code, int avatars)
{
    int at = passports->count - 1;
    while (at >= 0 && !(has_same_pictures(passports->items[at].code, code) &&
                        passports->items[at].code.parts[0] % avatars == code.parts[0] % avatars))
        at--;
    return at;
}

const struct passport *passports_find(const struct passports *passports, struct passport_code code,
                                      int avatars)
{
    int at = place_of(passports, code, avatars);
    return at < 0 ? NULL : &passports->items[at];
}

bool passports_put(struct passports *passports, const struct passport *passport)
{
    struct passport *items = passports->items;
    int at = place_of(passports, passport->code, AVATAR_COUNT);
    struct passport merged = at < 0 ? *passport : items[at];
    bool has_new_age = passport->age != AGE_UNKNOWN && passport->age != merged.age;
    bool has_grown = progress_merge(&merged.progress, &passport->progress);
    merged.age = has_new_age ? passport->age : merged.age;
    if (at >= 0 || passports->count == PASSPORTS_KEPT) {
        int gone = max_int(at, 0);
        memmove(items + gone, items + gone + 1,
                sizeof(*items) * (size_t)(--passports->count - gone));
    }
    items[passports->count++] = merged;
    return at < 0 || has_new_age || has_grown;
}

void passports_merge(struct passports *passports, const struct passports *older)
{
    struct passport *items = passports->items;
    for (int i = older->count - 1; i >= 0; i--) {
        const struct passport *old = &older->items[i];
        int at = place_of(passports, old->code, AVATAR_COUNT);
        if (at >= 0) {
            progress_merge(&items[at].progress, &old->progress);
            items[at].age = items[at].age == AGE_UNKNOWN ? old->age : items[at].age;
        } else if (passports->count < PASSPORTS_KEPT) {
            memmove(items + 1, items, sizeof(*items) * (size_t)passports->count++);
            items[0] = *old;
        }
    }
}
