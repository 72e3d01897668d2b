#include "config/reading.h"

#include "base/alloc.h"
#include "config/spelling.h"

#include <errno.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

/* Hours and zones take milliseconds to read, so a file full of them would take minutes. */
enum { MOST_REPEATS = 10, MOST_TRANSLATIONS = 100 };

struct reader {
    struct settings *settings;
    /* The setting whose value may still go on, if there is one, and its text so far. */
    bool is_open;
    struct setting_id id;
    struct buffer text;
    int last_line;
    GHashTable *repeats; /* an int for each setting's name; NULL until one is repeated */

    written_visitor *visit; /* optional */
    void *context;
};

/* Takes over `names`. */
static void report_unknown(struct settings *settings, struct place place, struct message unknown,
                           const char *nearest, struct buffer *names)
{
    fault_at(&settings->faults, place,
             MESSAGE("fault.accepting",
                     nearest ? MESSAGE("fault.suggestion", unknown, nearest) : unknown, names));
    buffer_free(names);
}

static void report_unknown_section(struct settings *settings, const struct ini_entry *entry)
{
    struct nearest_name nearest = {.typed = entry->section};
    struct buffer names = {0};
    for (int i = 0; i < settings->section_count; i++) {
        nearest_name_offer(&nearest, settings->sections[i].section->name);
        buffer_printf(&names, "%s%s", i > 0 ? ", " : "", settings->sections[i].section->name);
    }
    report_unknown(settings, entry->place, MESSAGE("fault.no_such_section", QUOTED(entry->section)),
                   nearest.best, &names);
}

/* `section` is NULL for a key that comes before any heading. */
static void report_unknown_key(struct settings *settings, const struct setting_section *section,
                               const struct ini_entry *entry)
{
    struct buffer names = {0};
    for (int i = 0; i < settings->section_count; i++) {
        if (section_find_row(settings->sections[i].section, entry->key) < 0)
            continue;
        struct phrase heading = phrase_format("[%s]", settings->sections[i].section->name);
        message_set(&names, names.length ? MESSAGE("fault.either", &names, heading.text)
                                         : JOINED(heading.text));
    }
    if (names.length > 0 || !section) {
        if (names.length == 0)
            message_add(&names, MESSAGE("fault.any_heading", settings->sections[0].section->name));
        fault_at(&settings->faults, entry->place,
                 MESSAGE("fault.misplaced", QUOTED(entry->key), &names));
        buffer_free(&names);
        return;
    }
    struct nearest_name nearest = {.typed = entry->key};
    for (int row = 0; row < section->row_count; row++) {
        nearest_name_offer(&nearest, section->rows[row].key);
        buffer_printf(&names, "%s%s", row > 0 ? ", " : "", section->rows[row].key);
    }
    report_unknown(settings, entry->place, MESSAGE("fault.no_such_setting", QUOTED(entry->key)),
                   nearest.best, &names);
}

/* `cause` may be empty. */
static void report_bad_value(struct faults *faults, struct place place,
                             const struct setting *setting, const char *value, const char *cause)
{
    struct buffer message = {0};
    struct buffer accepted = {0};
    if (setting->type->secret)
        message_add(&message, MESSAGE("fault.bad_secret", setting->key));
    else if (!*value)
        message_add(&message, MESSAGE("fault.empty_value", setting->key));
    else
        message_add(&message, MESSAGE("fault.bad_value", setting->key, QUOTED(value)));
    if (*cause)
        message_set(&message, MESSAGE("fault.because", &message, PACKED(cause)));
    const char *nearest = setting_suggest(setting, value);
    if (nearest)
        message_set(&message, MESSAGE("fault.suggestion", &message, nearest));
    setting_describe(setting, &accepted);
    fault_at(faults, place, MESSAGE("fault.accepting", &message, &accepted));
    buffer_free(&accepted);
    buffer_free(&message);
}

static void use_default(struct settings *settings, struct setting_id id)
{
    if (*id.language)
        memset(settings_entry(settings, id).value, 0, sizeof(struct text_value));
    else
        settings_use_default(settings, &settings->sections[id.section], id.row);
}

static void set_value(struct settings *settings, struct setting_id id, struct ini_entry entry)
{
    /* Messages give the key with its language. */
    struct phrase key = settings_key(settings, id);
    struct setting named = *settings_row(settings, id);
    named.key = key.text;
    const struct setting *setting = &named;
    void *value = settings_entry(settings, id).value;
    struct buffer remark = setting_remark(setting, entry.value, entry.quoted);
    bool refused = !setting_parse(setting, entry.value, entry.quoted, value);
    settings_entry(settings, id).origin->refused = refused;
    if (refused) {
        report_bad_value(&settings->faults, entry.place, setting, entry.value,
                         buffer_text(&remark));
        use_default(settings, id);
    } else if (remark.length > 0) {
        struct buffer meaning = {0};
        setting->type->print(setting, value, &meaning);
        warning_at(&settings->faults, entry.place,
                   MESSAGE("fault.comes_to", setting->key, buffer_text(&meaning), &remark));
        buffer_free(&meaning);
    }
    buffer_free(&remark);
}

static void tell_visitor(const struct reader *reader, struct setting_id id,
                         const struct ini_entry *entry, int last_line)
{
    if (reader->visit)
        reader->visit(reader->context, &(struct written_value){
                                           settings_name(reader->settings, id).text, entry->value,
                                           entry->comment, entry->place.line, last_line});
}

static const struct setting *open_setting(const struct reader *reader)
{
    return settings_row(reader->settings, reader->id);
}

static void close_value(struct reader *reader)
{
    if (!reader->is_open)
        return;
    struct ini_entry entry = {settings_set_at(reader->settings, reader->id),
                              .value = buffer_text(&reader->text), .quoted = true};
    tell_visitor(reader, reader->id, &entry, reader->last_line);
    if (reader->text.length <= LONGEST_SETTING) {
        set_value(reader->settings, reader->id, entry);
    } else {
        fault_at(&reader->settings->faults, entry.place, MESSAGE("fault.long_setting"));
        use_default(reader->settings, reader->id);
    }
    reader->is_open = false;
    buffer_free(&reader->text);
}

static void add_part(struct buffer *text, const char *part)
{
    if (*part && text->length <= LONGEST_SETTING)
        buffer_printf(text, "%s%s", text->length > 0 ? "; " : "", part);
}

static bool reads_as_value(const struct setting *setting, const char *text)
{
    g_autofree void *trial = g_malloc0(setting->type->size);
    return setting_parse(setting, text, true, trial);
}

/* What follows " ;" is more of the value if the whole reads as one, or else as far as each part
 * between semicolons does. */
static void add_comment(struct reader *reader, const struct ini_entry *entry)
{
    const struct setting *setting = open_setting(reader);
    struct buffer comment = setting_fold(setting, entry->comment, false);
    g_autofree char *whole = g_strconcat(reader->text.data, "; ", buffer_text(&comment), NULL);
    bool is_whole =
        setting->type->goes_on(reader->text.data, buffer_text(&comment), SEQUEL_IN_COMMENT) &&
        reads_as_value(setting, whole);
    char *rest = comment.data;
    while (rest && reader->text.length <= LONGEST_SETTING) {
        const char *part = trim_spaces(strsep(&rest, ";"));
        if (!is_whole && !reads_as_value(setting, part)) {
            if (g_utf8_validate(part, -1, NULL) &&
                setting->type->goes_on(reader->text.data, part, SEQUEL_IN_COMMENT))
                warning_at(&reader->settings->faults, entry->place,
                           MESSAGE("fault.taken_for_comment", QUOTED(part), setting->key));
            break;
        }
        add_part(&reader->text, setting_is_zero_word(setting, part) ? "" : part);
    }
    buffer_free(&comment);
}

static void add_line(void *context, const struct ini_entry *entry)
{
    struct reader *reader = context;
    g_autofree char *line = g_strdup(entry->value);
    reader->last_line = entry->place.line;
    char *hash = entry->quoted ? NULL : strstr(line, " #");
    if (hash)
        *hash = '\0';
    add_part(&reader->text, line);
    if (entry->comment_mark == ';' && *line)
        add_comment(reader, entry);
}

static bool is_like_a_key(const struct settings *settings, const char *folded, const char *ends)
{
    struct buffer name = {0};
    fold_name(phrase_format("%.*s", (int)strcspn(folded, ends), folded).text, &name);
    struct nearest_name nearest = {.typed = buffer_text(&name)};
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(settings, &id);)
        nearest_name_offer(&nearest, settings_row(settings, id)->key);
    buffer_free(&name);
    return nearest.best && nearest.distance <= 1;
}

/* Takes "Tuesday 9:00-17:00" and "Tuesday = 9-17", but no setting, even a broken one: a message
 * must not quote the PIN. */
static bool take_next_line(void *context, struct place place, const char *line)
{
    struct reader *reader = context;
    if (!reader->is_open)
        return false;
    struct buffer folded = {0};
    fold_value(line, &folded);
    g_autofree char *start = g_strndup(buffer_text(&folded), strcspn(buffer_text(&folded), "=;#"));
    buffer_free(&folded);
    if (is_like_a_key(reader->settings, start, ":") ||
        is_like_a_key(reader->settings, start, ": ") ||
        (reader->text.length <= LONGEST_SETTING &&
         !open_setting(reader)->type->goes_on(buffer_text(&reader->text), start,
                                              SEQUEL_ON_NEXT_LINE)))
        return false;
    g_autofree char *setting = g_strconcat(open_setting(reader)->key, " = ", line, NULL);
    ini_read_setting(&(struct ini_reader){add_line, reader, .faults = &reader->settings->faults},
                     place, "", setting);
    return true;
}

/* Returns whether to read it. */
static bool note_repeat(struct reader *reader, struct setting_id id, const struct ini_entry *entry)
{
    struct settings *settings = reader->settings;
    struct phrase name = settings_name(settings, id);
    if (!reader->repeats)
        reader->repeats = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    if (!g_hash_table_contains(reader->repeats, name.text))
        g_hash_table_insert(reader->repeats, g_strdup(name.text), g_new0(int, 1));
    int *repeats = g_hash_table_lookup(reader->repeats, name.text);
    int count = *repeats += settings_row(settings, id)->type->is_slow;
    if (count <= MOST_REPEATS)
        warning_at(&settings->faults, entry->place,
                   MESSAGE("fault.set_twice", entry->key, settings_set_at(settings, id).line));
    else if (count == MOST_REPEATS + 1)
        fault_at(&settings->faults, entry->place,
                 MESSAGE("fault.many_repeats", entry->key, MOST_REPEATS));
    return count <= MOST_REPEATS;
}

static void on_entry(void *context, const struct ini_entry *entry)
{
    struct reader *reader = context;
    struct settings *settings = reader->settings;
    if (reader->is_open && g_strcmp0(entry->key, open_setting(reader)->key) == 0 &&
        reader->text.length <= LONGEST_SETTING &&
        open_setting(reader)->type->goes_on(buffer_text(&reader->text), entry->value,
                                            SEQUEL_UNDER_SAME_KEY)) {
        add_line(reader, entry);
        return;
    }
    close_value(reader);
    int found = settings_find_section(settings, entry->section);
    const char *meant = found < 0 && *entry->section && settings->section_titled
                            ? settings->section_titled(entry->section)
                            : NULL;
    if (meant)
        found = settings_find_section(settings, meant);
    if (found < 0) {
        /* In a file, an unknown section is reported once, at its heading. */
        if (!entry->key || entry->place.line == 0)
            report_unknown_section(settings, entry);
        else if (!*entry->section)
            report_unknown_key(settings, NULL, entry);
    }
    if (found < 0 || !entry->key)
        return;

    struct setting_id id = {.section = found};
    if (!settings_find_key(settings, entry->key, &id)) {
        report_unknown_key(settings, settings->sections[found].section, entry);
        return;
    }
    if (*id.language && entry->place.line > 0 &&
        settings->sections[found].translation_count >= MOST_TRANSLATIONS) {
        fault_at(&settings->faults, entry->place,
                 MESSAGE("fault.many_translations", MOST_TRANSLATIONS));
        return;
    }
    struct place *set_at = settings_entry(settings, id).set_at;
    if (entry->place.line > 0 && set_at->line > 0 && set_at->source == entry->place.source &&
        !note_repeat(reader, id, entry))
        return;
    *set_at = entry->place;
    const struct setting_type *type = settings_row(settings, id)->type;
    if (type->goes_on) {
        reader->is_open = true;
        reader->id = id;
        add_line(reader, entry);
    } else {
        struct ini_entry chosen = *entry;
        chosen.value = type->is_prose ? entry->prose : entry->value;
        tell_visitor(reader, id, &chosen, entry->place.line);
        set_value(settings, id, chosen);
    }
}

static void finish(struct reader *reader)
{
    close_value(reader);
    g_clear_pointer(&reader->repeats, g_hash_table_unref);
}

static struct ini_reader ini_reader_for(struct reader *reader)
{
    return (struct ini_reader){on_entry, reader, &reader->settings->faults,
                               .takes_line = take_next_line};
}

static void read_file(struct reader reader, const char *path, bool must_exist)
{
    struct settings *settings = reader.settings;
    struct ini_reader ini = ini_reader_for(&reader);
    int error = ini_read_file(&ini, path);
    finish(&reader);
    if (error && (must_exist || error != ENOENT))
        fault_at(&settings->faults, (struct place){path, 0},
                 MESSAGE("fault.cannot_read", SYSTEM_ERROR(error)));
}

void settings_read_file(struct settings *settings, bool must_exist)
{
    read_file((struct reader){.settings = settings}, settings->path, must_exist);
}

void settings_read_over(struct settings *settings, const char *path)
{
    read_file((struct reader){.settings = settings}, path, true);
}

void settings_visit_written(struct settings *settings, written_visitor *visit, void *context)
{
    read_file((struct reader){settings, .visit = visit, .context = context}, settings->path, true);
}

void settings_read_text(struct settings *settings, const char *bytes, size_t size)
{
    struct reader reader = {.settings = settings};
    struct ini_reader ini = ini_reader_for(&reader);
    ini_read(&ini, settings->path, bytes, size);
    finish(&reader);
}

void settings_override(struct settings *settings, const char *source, const char *assignment)
{
    const struct place place = {source, 0};
    char *copy = alloc_string(assignment);
    char *rest = copy;
    const char *name = strsep(&rest, ".");
    struct buffer section = {0};
    fold_name(name, &section);
    struct reader reader = {.settings = settings};
    struct ini_reader ini = ini_reader_for(&reader);
    ini_read_setting(&ini, place, buffer_text(&section), rest ? rest : "");
    finish(&reader);
    buffer_free(&section);
    free(copy);
}

void settings_change(struct settings *settings, const char *source, struct setting_id id,
                     const char *value)
{
    struct setting_entry entry = settings_entry(settings, id);
    entry.origin->changed = true;
    *entry.set_at = (struct place){0};
    use_default(settings, id);
    if (value) {
        g_autofree char *line = g_strconcat(settings_name(settings, id).text, " = ", value, NULL);
        settings_override(settings, source, line);
    }
}

void settings_refuse_file(const struct settings *settings, const struct setting_section *section,
                          const char *key, const char *cause, struct faults *faults)
{
    const struct setting *setting = &section->rows[section_find_row(section, key)];
    const char *name = settings_value(settings, settings_id(settings, section, key));
    report_bad_value(faults, settings_place(settings, section, key), setting, name, cause);
}
