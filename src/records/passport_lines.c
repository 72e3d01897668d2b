#include "records/passport_lines.h"

#include <inttypes.h>
#include <string.h>

static const char *age_word(enum age age)
{
    return age == AGE_UNKNOWN ? "any" : age_names[age];
}

static void print_code(const char *kind, struct passport_code code, struct buffer *out)
{
    buffer_printf(out, "%s %s %d %d %d", kind, avatar_names[code.parts[0]], code.parts[1],
                  code.parts[2], code.parts[3]);
}

void print_passport(const struct passport *passport, struct buffer *out)
{
    print_code("passport", passport->code, out);
    buffer_printf(out, " %s %" PRIu32 "\n", age_word(passport->age), passport->progress.stickers);
    for (int game = 0; game < game_count; game++) {
        const struct map_progress *map = &passport->progress.maps[game];
        char stars[RUNGS + 1] = "";
        for (int rung = 0; rung < RUNGS; rung++)
            stars[rung] = (char)('0' + map->stars[rung]);
        if (map->reached == 0 && map->twists_met == 0 && strspn(stars, "0") == RUNGS)
            continue;
        print_code("map", passport->code, out);
        buffer_printf(out, " %s %d %u %s\n", game_names[game], map->reached, map->twists_met,
                      stars);
    }
}

static struct passport_code next_code(struct fields *fields)
{
    struct passport_code code = {{(uint8_t)next_name(fields, avatar_names, AVATAR_COUNT)}};
    for (int i = 1; i < CODE_PARTS; i++)
        code.parts[i] = (uint8_t)next_number(fields, " ", CODE_PICTURES - 1);
    return code;
}

bool parse_passport(struct saved *saved, struct fields *fields)
{
    const char *ages[AGE_COUNT];
    for (enum age age = AGE_UNKNOWN; age < AGE_COUNT; age++)
        ages[age] = age_word(age);
    struct passport passport = {.code = next_code(fields)};
    passport.age = (enum age)next_name(fields, ages, AGE_COUNT);
    passport.progress.stickers = (uint32_t)next_number(fields, " ", UINT32_MAX);
    if (is_whole(fields))
        passports_put(&saved->passports, &passport);
    return is_whole(fields);
}

bool parse_map(struct saved *saved, struct fields *fields)
{
    struct passport passport = {.code = next_code(fields)};
    struct map_progress *map = &passport.progress.maps[next_name(fields, game_names, game_count)];
    map->reached = (int)next_number(fields, " ", RUNGS);
    map->twists_met = (unsigned)next_number(fields, " ", UINT32_MAX);
    const char *stars = next_word(fields, " ");
    if (!is_whole(fields) || strspn(stars, "0123") != RUNGS || stars[RUNGS])
        return false;
    for (int rung = 0; rung < RUNGS; rung++)
        map->stars[rung] = (uint8_t)(stars[rung] - '0');
    passports_put(&saved->passports, &passport);
    return true;
}
