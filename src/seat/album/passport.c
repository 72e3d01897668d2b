#include "seat/album/passport.h"

#include "base/hash.h"

static const struct passports *kept_passports(const struct context *context)
{
    return &records_saved(context->records)->passports;
}

static void post(const struct journey *journey, bool is_shown, const struct game_host *host)
{
    host_post(host,
              (struct out_event){OUT_PASSPORT, .number = is_shown, .passport = &journey->passport});
}

void passport_issue(struct journey *journey, const struct game_host *host)
{
    const struct context *context = host->context;
    if (journey->has_passport || !context->options->passports)
        return;
    /* With the time in it, kiosks that were given one --seed still differ. */
    uint64_t seed =
        hash_mix(journey->random.state, (uint64_t)(context->calendar->clock.offset + context->now));
    journey->has_passport = true;
    journey->passport =
        (struct passport){passports_new_code(kept_passports(context), journey->avatar,
                                             random_stream(seed, "passport")),
                          host->age, journey->progress};
    post(journey, true, host);
}

void passport_take(struct journey *journey, const struct passport *passport,
                   const struct game_host *host)
{
    journey_add_progress(journey, &passport->progress);
    journey->has_passport = true;
    journey->passport = (struct passport){passport->code, passport->age, journey->progress};
    post(journey, false, host);
}

void passport_update(struct journey *journey, const struct game_host *host)
{
    struct passport *passport = &journey->passport;
    if (!passport_of(journey, host->context))
        return;
    const struct passport *kept =
        passports_find(kept_passports(host->context), passport->code, AVATAR_COUNT);
    if (kept)
        journey_add_progress(journey, &kept->progress);
    if (progress_merge(&passport->progress, &journey->progress) || passport->age != host->age) {
        passport->age = host->age;
        post(journey, false, host);
    }
}

const struct passport_code *passport_of(const struct journey *journey,
                                        const struct context *context)
{
    return journey->has_passport && context->options->passports ? &journey->passport.code : NULL;
}

bool passport_show(const struct journey *journey, const struct game_host *host,
                   struct passport_code *code)
{
    if (!passport_of(journey, host->context))
        return false;
    *code = journey->passport.code;
    post(journey, true, host);
    return true;
}

int code_animals(const struct theme *theme)
{
    return min_int(theme_pictures_of(theme)->avatars.count, AVATAR_COUNT);
}

int code_target(const struct theme *theme, struct passport_code code, int part)
{
    return part == 0 ? code.parts[0] % code_animals(theme) : AVATAR_COUNT + code.parts[part];
}

const struct picture *code_picture(const struct theme *theme, int target)
{
    return target < AVATAR_COUNT ? picture_list_at(&theme_pictures_of(theme)->avatars, target)
                                 : theme->code_pictures[target - AVATAR_COUNT];
}

void code_tell(const struct theme *theme, struct passport_code code, int count, struct buffer *out)
{
    for (int part = 0; part < count; part++) {
        const struct picture *picture = code_picture(theme, code_target(theme, code, part));
        if (picture)
            tell_sentence(out, PICTURE_NAME(picture));
    }
}

void passport_tell(const struct journey *journey, const struct context *context, struct buffer *out)
{
    if (!passport_of(journey, context))
        return;
    tell_sentence(out, MESSAGE("passport.title"));
    code_tell(context->theme, journey->passport.code, CODE_PARTS, out);
}
