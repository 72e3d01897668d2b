#include "options/time_zone.h"

#include "config/spelling.h"
#include "options/calendar.h"
#include "text/word_tables.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CANDIDATES = 12, MOST_PLACES = 8 };

/* "UTC+8", "GMT-03:30" or "+0800", as people mean them: a plus is east of Greenwich. */
static bool read_offset(const char *text, int *offset)
{
    text += strncmp(text, "utc", 3) == 0 || strncmp(text, "gmt", 3) == 0 ? 3 : 0;
    text += *text == ' ';
    char sign = *text;
    if (sign != '+' && sign != '-')
        return false;
    text += 1 + (text[1] == ' ');
    size_t digits = strspn(text, "0123456789");
    long number = digits <= 4 ? strtol(text, NULL, 10) : 0;
    long hours = digits > 2 ? number / 100 : number;
    long minutes = digits > 2 ? number % 100 : 0;
    text += digits;
    if (digits <= 2 && *text == ':' && strspn(text + 1, "0123456789") == 2) {
        minutes = strtol(text + 1, NULL, 10);
        text += 3;
    }
    if (*text || digits < 1 || digits > 4 || hours > 14 || minutes > 45 || minutes % 15)
        return false;
    *offset = (int)(hours * 60 + minutes) * (sign == '-' ? -1 : 1);
    return true;
}

static struct phrase offset_text(int offset)
{
    return phrase_format("UTC%c%02d:%02d", offset < 0 ? '-' : '+', abs(offset) / 60,
                         abs(offset) % 60);
}

struct zones {
    struct phrase names[MOST_CANDIDATES];
    int count;
};

/* A zone's offsets from UTC in minutes: in its winter, in its summer, and in its winter some years
 * ago, which an older Windows still shows. */
struct offsets {
    int standard, summer, earlier;
};

static struct offsets offsets_of(const char *name)
{
    enum { JANUARY_2020 = 1579046400, JANUARY_2030 = 1894665600, HALF_A_YEAR = 181 * 86400 };
    g_autoptr(GTimeZone) zone = g_time_zone_new_identifier(name);
    int minutes[4] = {0};
    for (int i = 0; i < COUNT(minutes) && zone; i++)
        minutes[i] =
            zone_offset_at(zone, (i < 2 ? JANUARY_2030 : JANUARY_2020) + i % 2 * HALF_A_YEAR) / 60;
    return (struct offsets){min_int(minutes[0], minutes[1]), max_int(minutes[0], minutes[1]),
                            min_int(minutes[2], minutes[3])};
}

/* The first of `zones` whose clocks show the same as those of `name`, or -1. */
static int find_alike(const struct zones *zones, const char *name)
{
    struct offsets wanted = offsets_of(name);
    for (int i = 0; i < zones->count; i++) {
        struct offsets found = offsets_of(zones->names[i].text);
        if (found.standard == wanted.standard && found.summer == wanted.summer)
            return i;
    }
    return -1;
}

static void add_zone(struct zones *zones, struct phrase name)
{
    if (*name.text && zones->count < MOST_CANDIDATES && find_alike(zones, name.text) < 0)
        zones->names[zones->count++] = name;
}

static struct phrase plain_name(const char *name)
{
    struct buffer folded = {0};
    fold_letters(name, &folded, NULL);
    struct phrase plain = phrase_format("%s", buffer_text(&folded));
    g_strstrip(g_strdelimit(plain.text, "_", ' '));
    buffer_free(&folded);
    return plain;
}

static void add_listed(void *context, const struct table_item *item)
{
    g_ptr_array_add(context, g_strdup(plain_name(item->text).text));
    g_ptr_array_add(context, g_strdup(item->key));
}

/* What a place or a name may mean. `table` has each name of CLDR's, then its zone. Returns whether
 * the first is a city of the database. */
static bool look_up(const GPtrArray *table, const char *typed, struct zones *zones)
{
    static const char *const endings[] = {" time", " standard", " daylight", " summer"};
    static const char *const regions[] = {"europe",   "america",   "asia",
                                          "africa",   "australia", "pacific",
                                          "atlantic", "indian",    "america/argentina"};
    struct phrase name = plain_name(typed);
    for (int i = 0; i < COUNT(endings); i++)
        if (g_str_has_suffix(name.text, endings[i]))
            name.text[strlen(name.text) - strlen(endings[i])] = '\0';
    struct zones listed = {0};
    for (guint i = 0; i < table->len; i += 2)
        if (strcmp(table->pdata[i], name.text) == 0)
            add_zone(&listed, zone_database_find(table->pdata[i + 1]));
    for (int i = 0; i < COUNT(regions) && *name.text && zones->count == 0; i++) {
        struct phrase city = zone_database_find(phrase_format("%s/%s", regions[i], name.text).text);
        /* Pacific/Samoa is an old name, and not of the Samoa that people mean. */
        if (*city.text && (listed.count == 0 || find_alike(&listed, city.text) >= 0))
            add_zone(zones, city);
    }
    bool is_city = zones->count > 0;
    for (int i = 0; i < listed.count; i++)
        add_zone(zones, listed.names[i]);
    return is_city;
}

static void list_zones(const struct zones *zones, int first, struct buffer *out)
{
    const char *names[COUNT(zones->names) + 1] = {""};
    for (int i = first; i < zones->count; i++)
        names[i - first] = zones->names[i].text;
    message_add_choices(out, names);
}

/* The first place that has this offset: as its standard time, or else some years ago or in summer.
 */
static struct phrase choose_by_offset(const struct zones *places, int count, int offset,
                                      bool may_be_summer, struct buffer *remark)
{
    for (int pass = 0; pass < 2; pass++) {
        for (const struct zones *place = places; place < places + count; place++) {
            for (int i = 0; i < place->count; i++) {
                struct offsets found = offsets_of(place->names[i].text);
                if (pass == 0
                        ? found.standard == offset
                        : found.earlier == offset || (may_be_summer && found.summer == offset))
                    return place->names[i];
            }
        }
    }
    message_add(remark,
                MESSAGE("fault.zone_or_offset", offset_text(offset).text, places->names[0].text,
                        offset_text(offsets_of(places->names[0].text).standard).text));
    return (struct phrase){""};
}

/* The zone that all the places could be in. */
static struct phrase choose_by_agreement(const struct zones *places, int count, bool is_city,
                                         struct buffer *remark)
{
    struct zones agreed = {0};
    struct zones all = {0};
    for (const struct zones *place = places; place < places + count; place++) {
        for (int i = 0; i < place->count; i++) {
            int agreeing = 0;
            while (agreeing < count && find_alike(&places[agreeing], place->names[i].text) >= 0)
                agreeing++;
            if (agreeing == count)
                add_zone(&agreed, place->names[i]);
            add_zone(&all, place->names[i]);
        }
    }
    if (agreed.count == 1)
        return agreed.names[0];
    bool has_first = is_city && agreed.count > 1;
    struct buffer others = {0};
    list_zones(agreed.count > 0 ? &agreed : &all, has_first, &others);
    message_add(remark, has_first ? MESSAGE("fault.could_also_be", &others)
                                  : MESSAGE("fault.could_be", &others));
    buffer_free(&others);
    return has_first ? agreed.names[0] : (struct phrase){""};
}

/* Takes "(UTC+01:00)" or the like out of `text`. Returns false if there is none. */
static bool take_offset(char *text, int *offset)
{
    g_autoptr(GRegex) pattern =
        g_regex_new("\\(?\\b(utc|gmt) ?[-+] ?\\d+(:\\d\\d)?\\)?|\\((utc|gmt)\\)", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;
    int end = 0;
    if (!g_regex_match(pattern, text, 0, &match) || !g_match_info_fetch_pos(match, 0, &start, &end))
        return false;
    struct phrase found = phrase_format("%.*s", end - start, text + start);
    g_strstrip(g_strdelimit(found.text, "()", ' '));
    *offset = 0;
    if (strlen(found.text) > 3 && !read_offset(found.text, offset))
        return false;
    memset(text + start, ' ', (size_t)(end - start));
    return true;
}

/* "Berlin", "Asia/Beijing", "PST", "Eastern Standard Time" or "(UTC+08:00) Beijing, Chongqing". */
static struct phrase find_by_name(const char *typed, struct buffer *remark)
{
    g_autoptr(GPtrArray) table = g_ptr_array_new_with_free_func(g_free);
    word_table_read(TABLE_ZONES, add_listed, table);
    struct phrase text = plain_name(typed);
    int offset = 0;
    /* Phones show the offset of the moment, but Windows always shows that of the winter. */
    bool may_be_summer = !g_str_has_prefix(text.text, "(utc");
    bool has_offset = take_offset(text.text, &offset);
    if (has_offset && !*g_strstrip(text.text))
        return offset_text(offset);

    g_autofree struct zones *places = g_new0(struct zones, MOST_PLACES);
    bool is_city = look_up(table, text.text, places);
    int count = places->count > 0;
    g_auto(GStrv) parts = g_strsplit_set(count ? "" : text.text, ",(", MOST_PLACES);
    const char *unknown = NULL;
    for (char **part = parts; *part; part++) {
        const char *name = g_strstrip(g_strdelimit(*part, ")", ' '));
        add_zone(&places[count],
                 strchr(name, '/') ? zone_database_find(name) : (struct phrase){""});
        is_city |=
            places[count].count == 0 &&
            look_up(table, strrchr(name, '/') ? strrchr(name, '/') + 1 : name, &places[count]);
        unknown = places[count].count == 0 && *name ? name : unknown;
        count += places[count].count > 0;
    }
    if (count == 0)
        return (struct phrase){""};
    if (has_offset)
        return choose_by_offset(places, count, offset, may_be_summer, remark);
    struct phrase zone = choose_by_agreement(places, count, is_city, remark);
    if (unknown && remark->length == 0)
        message_add(remark, MESSAGE("fault.no_place", QUOTED(unknown)));
    return zone;
}

/* `remark` gets why it is refused, or what else it could mean. */
static struct phrase find_zone(const char *text, struct buffer *remark)
{
    int offset;
    /* The database has zones of these two names, but they keep no daylight saving. */
    struct phrase zone =
        zone_database_find(strcmp(text, "est") == 0 || strcmp(text, "mst") == 0 ? "" : text);
    if (strcmp(zone.text, "GMT") == 0)
        message_add(remark, MESSAGE("fault.no_summer_time"));
    return *zone.text                   ? zone
           : read_offset(text, &offset) ? offset_text(offset)
                                        : find_by_name(text, remark);
}

static bool parse_zone(const struct setting *setting, const char *text, void *value)
{
    (void)setting;
    struct buffer remark = {0};
    struct phrase zone = find_zone(text, &remark);
    if (*zone.text)
        snprintf(((struct text_value *)value)->text, sizeof(struct text_value), "%s", zone.text);
    buffer_free(&remark);
    return *zone.text != '\0';
}

static void remark_on_zone(const char *text, struct buffer *remark)
{
    find_zone(text, remark);
}

const struct setting_type time_zone_setting = {parse_zone,
                                               print_text_setting,
                                               describe_choices,
                                               .size = sizeof(struct text_value),
                                               .remark = remark_on_zone,
                                               .is_slow = true};
