#include "content/deck_file.h"

#include "base/alloc.h"
#include "base/utf8.h"
#include "config/setting.h"
#include "config/spelling.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

struct parser {
    struct deck_file *file;
    struct faults *faults;
    struct listed_pair *pair; /* NULL in [deck], and in a section that is refused */
    bool is_full;
};

static void begin_section(struct parser *parser, const struct ini_entry *entry)
{
    struct deck_file *file = parser->file;
    parser->pair = NULL;
    if (strcmp(entry->section, "deck") == 0)
        return;
    for (int i = 0; i < file->count; i++) {
        if (strcmp(file->pairs[i].section, entry->section) == 0) {
            fault_at(parser->faults, entry->place,
                     MESSAGE("fault.pair_twice", QUOTED(entry->section), file->pairs[i].line));
            return;
        }
    }
    if (file->count < MOST_PAIRS) {
        parser->pair = &file->pairs[file->count++];
        *parser->pair =
            (struct listed_pair){alloc_string(entry->section), .line = entry->place.line};
    } else if (!parser->is_full) {
        parser->is_full = true;
        fault_at(parser->faults, entry->place, MESSAGE("fault.many_pairs", MOST_PAIRS));
    }
}

static void refuse_key(struct parser *parser, const struct ini_entry *entry,
                       const char *const *keys, struct message accepted)
{
    struct nearest_name nearest = {.typed = entry->key};
    while (*keys)
        nearest_name_offer(&nearest, *keys++);
    struct message unknown = MESSAGE("fault.deck_key", QUOTED(entry->section), QUOTED(entry->key));
    fault_at(
        parser->faults, entry->place,
        MESSAGE("fault.accepting",
                nearest.best ? MESSAGE("fault.bare_suggestion", unknown, nearest.best) : unknown,
                accepted));
}

static void note_repeat(struct parser *parser, const struct ini_entry *entry, int earlier_line)
{
    if (earlier_line > 0)
        warning_at(parser->faults, entry->place,
                   MESSAGE("fault.replaces", entry->key, earlier_line));
}

static void read_deck_key(struct parser *parser, const struct ini_entry *entry)
{
    struct deck_file *file = parser->file;
    struct buffer word = {0};
    fold_keyword(entry->value, &word);
    if (strcmp(entry->key, "back") == 0) {
        note_repeat(parser, entry, file->back_line);
        free(file->back);
        bool is_none = word.length == 0 || strcmp(word.data, "none") == 0;
        file->back = is_none ? NULL : alloc_string(entry->value);
        file->back_line = entry->place.line;
    } else if (strcmp(entry->key, "colour") != 0) {
        refuse_key(parser, entry, WORDS("back", "colour"), MESSAGE("fault.deck_keys"));
    } else if (word.length > 0 && !parse_colour(word.data, &file->colour)) {
        fault_at(parser->faults, entry->place,
                 MESSAGE("fault.accepting",
                         MESSAGE("fault.bad_value", "colour", QUOTED(entry->value)),
                         MESSAGE("fault.colour_like", "#f5659f")));
    }
    buffer_free(&word);
}

static bool is_quote(uint32_t character)
{
    return character == '"' || character == '\'' || character == 0xab || character == 0xbb;
}

/* The end of a name in quotes: a quote that no letter follows. NULL if there is none. */
static const char *end_of_quoted(const char *start, const char **after)
{
    for (*after = start; **after;) {
        const char *end = *after;
        bool closes = is_quote(plain_character(utf8_next(after)));
        const char *rest = skip_spaces(*after);
        uint32_t next = *rest ? plain_character(utf8_next(&rest)) : ',';
        if (closes && (next == ',' || next == ';' || is_quote(next)))
            return end;
    }
    return NULL;
}

/* Copies the next name of a list, less its spaces and quotes, and steps past it. A semicolon parts
 * names only after an ending such as .png, and so does a comma in a value that was `quoted`. */
static char *next_name(const char **text, bool quoted)
{
    const char *start = skip_spaces(*text);
    const char *inside = start;
    const char *end = *start && is_quote(plain_character(utf8_next(&inside)))
                          ? end_of_quoted(inside, text)
                          : NULL;
    if (end) {
        start = inside;
    } else {
        for (*text = end = start; **text; end = *text) {
            uint32_t character = plain_character(utf8_next(text));
            bool is_whole = end == start || memchr(start, '.', (size_t)(end - start));
            if ((character == ',' && (is_whole || !quoted)) || (character == ';' && is_whole))
                break;
        }
    }
    g_autofree char *item = g_strndup(start, (size_t)(end - start));
    const char *name = trim_spaces(item);
    return *name ? alloc_string(name) : NULL;
}

void listed_pair_forget_pictures(struct listed_pair *pair)
{
    for (int i = 0; i < 2; i++)
        g_clear_pointer(&pair->pictures[i], free);
}

static void read_pictures(struct parser *parser, const struct ini_entry *entry)
{
    struct listed_pair *pair = parser->pair;
    note_repeat(parser, entry, pair->pictures_line);
    pair->pictures_line = entry->place.line;
    listed_pair_forget_pictures(pair);
    int count = 0;
    for (const char *rest = entry->value; *rest;) {
        char *name = next_name(&rest, entry->quoted);
        if (name && count++ < 2)
            pair->pictures[count - 1] = name;
        else
            free(name);
    }
    if (count == 0 || count > 2) {
        listed_pair_forget_pictures(pair);
        struct message message = MESSAGE("fault.picture_count", count);
        fault_at(parser->faults, entry->place,
                 strpbrk(entry->value, ";#") ? MESSAGE("fault.comment_apart", message) : message);
    }
}

/* `suffix` is what follows "name" or "fact" in the key: nothing, or a dot and a language. */
static void read_caption(struct parser *parser, const struct ini_entry *entry,
                         enum caption_part part, const char *suffix)
{
    g_autofree char *language = g_strdelimit(g_strdup(suffix + (*suffix != 0)), "_", '-');
    struct cell_place place = {entry->place.source, entry->place.line, 0};
    if (!*suffix || caption_language_is_code(language, place, parser->faults))
        note_repeat(parser, entry,
                    captions_add(&parser->pair->captions, part, language, entry->prose, place,
                                 parser->faults));
}

static void read_pair_key(struct parser *parser, const struct ini_entry *entry)
{
    static const char *const parts[CAPTION_PARTS] = {"name", "fact"};
    const char *suffix = strchrnul(entry->key, '.');
    g_autofree char *stem = g_strndup(entry->key, (size_t)(suffix - entry->key));
    for (enum caption_part part = 0; part < CAPTION_PARTS; part++) {
        if (strcmp(stem, parts[part]) == 0) {
            read_caption(parser, entry, part, suffix);
            return;
        }
    }
    if (strcmp(entry->key, "pictures") == 0)
        read_pictures(parser, entry);
    else
        refuse_key(parser, entry, WORDS("pictures", "name", "fact"), MESSAGE("fault.pair_keys"));
}

static void read_entry(void *context, const struct ini_entry *entry)
{
    struct parser *parser = context;
    if (!entry->key)
        begin_section(parser, entry);
    else if (parser->pair)
        read_pair_key(parser, entry);
    else if (strcmp(entry->section, "deck") == 0)
        read_deck_key(parser, entry);
    else if (!*entry->section)
        fault_at(parser->faults, entry->place, MESSAGE("fault.no_heading", QUOTED(entry->key)));
}

static void check_pairs(const struct deck_file *file, const char *source, struct faults *faults)
{
    for (const struct listed_pair *pair = file->pairs; pair < file->pairs + file->count; pair++)
        if (pair->pictures_line == 0)
            fault_at(faults, (struct place){source, pair->line},
                     MESSAGE("fault.no_pictures", QUOTED(pair->section)));
}

/* French puts a space before a semicolon, and "Engine # 3" is a name. */
bool deck_key_takes_no_comment(const char *key)
{
    return g_str_has_prefix(key, "name") || g_str_has_prefix(key, "fact") ||
           strcmp(key, "pictures") == 0;
}

static struct ini_reader reader_for(struct parser *parser)
{
    return (struct ini_reader){read_entry, parser, parser->faults,
                               .takes_no_comment = deck_key_takes_no_comment};
}

void deck_file_read(struct deck_file *file, const char *path, struct faults *faults)
{
    struct parser parser = {file, .faults = faults};
    struct ini_reader reader = reader_for(&parser);
    int error = ini_read_file(&reader, path);
    if (error)
        fault_at(faults, (struct place){path, 0},
                 MESSAGE("fault.cannot_read", SYSTEM_ERROR(error)));
    check_pairs(file, path, faults);
}

void deck_file_read_text(struct deck_file *file, const char *source, const char *bytes, size_t size,
                         struct faults *faults)
{
    struct parser parser = {file, .faults = faults};
    struct ini_reader reader = reader_for(&parser);
    ini_read(&reader, source, bytes, size);
    check_pairs(file, source, faults);
}

void deck_file_forget_pairs(struct deck_file *file)
{
    for (int i = 0; i < file->count; i++) {
        free(file->pairs[i].section);
        listed_pair_forget_pictures(&file->pairs[i]);
        captions_free(&file->pairs[i].captions);
    }
    file->count = 0;
}

void deck_file_free(struct deck_file *file)
{
    deck_file_forget_pairs(file);
    free(file->back);
}
