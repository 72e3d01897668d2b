#include "text/layout.h"

#include "base/alloc.h"
#include "base/hash.h"
#include "base/utf8.h"
#include "text/fonts.h"

#include <stdlib.h>
#include <string.h>

enum { EM = 64 * PANGO_SCALE, MOST_LAYOUTS = 2048, LONGEST_NUMBER = 24 };
/* In characters: of kana or Hangul, and of a Chinese label that is taken for one word. */
enum { LONGEST_WORD = 7, LONGEST_HAN_WORD = 5 };

#define SPACE_WIDTH 0.27f
#define NUMBER_CHARACTERS "0123456789+/"

struct entry {
    uint64_t key;
    struct text_layout layout;
    GArray *lines, *glyphs;
};

struct layouts {
    struct fonts *fonts;
    PangoLanguage *han_language;
    GHashTable *entries;
    GHashTable *missing; /* a set of characters */

    /* Scores change in every move, so they are put together from these. */
    struct placed_glyph digits[sizeof(NUMBER_CHARACTERS) - 1];
    struct placed_glyph number_glyphs[LONGEST_NUMBER];
    struct text_line number_line;
    struct text_layout number;
};

static void free_entry(void *data)
{
    struct entry *entry = data;
    g_array_unref(entry->lines);
    g_array_unref(entry->glyphs);
    free(entry);
}

struct layouts *layouts_create(void)
{
    struct layouts *layouts = NEW(struct layouts);
    layouts->entries = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_entry);
    layouts->missing = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, NULL);
    layouts_use_languages(layouts, NULL, 0);
    return layouts;
}

void layouts_destroy(struct layouts *layouts)
{
    g_hash_table_destroy(layouts->entries);
    g_hash_table_destroy(layouts->missing);
    free(layouts);
}

/* Fontconfig knows the two ways of writing Chinese by their regions. */
static PangoLanguage *language_of(const char *code)
{
    PangoLanguage *language = pango_language_from_string(code ? code : "en");
    if (pango_language_matches(language, "zh-hant"))
        return pango_language_from_string("zh-tw");
    return code && strcmp(code, "zh") == 0 ? pango_language_from_string("zh-cn") : language;
}

static bool has_han(PangoLanguage *language)
{
    return pango_language_matches(language, "zh;ja;ko");
}

void layouts_use_languages(struct layouts *layouts, const char *const *codes, int count)
{
    int first = 0;
    while (first < count && !has_han(language_of(codes[first])))
        first++;
    layouts->han_language = language_of(first < count ? codes[first] : "zh");
    g_hash_table_remove_all(layouts->entries);
}

static bool has_script(const char *words, GUnicodeScript script)
{
    while (*words)
        if (g_unichar_get_script(utf8_next(&words)) == script)
            return true;
    return false;
}

static bool has_kana(const char *words)
{
    return has_script(words, G_UNICODE_SCRIPT_HIRAGANA) ||
           has_script(words, G_UNICODE_SCRIPT_KATAKANA);
}

static PangoLanguage *language_for(const struct layouts *layouts, struct text text)
{
    PangoLanguage *language = language_of(text.language);
    if (has_kana(text.words))
        return language_of("ja");
    return !has_han(language) && has_script(text.words, G_UNICODE_SCRIPT_HAN)
               ? layouts->han_language
               : language;
}

static float in_ems(int units)
{
    return (float)units / EM;
}

/* Pango takes a space from the font of its neighbours, even if that has none. */
static bool is_missing_space(PangoGlyph glyph)
{
    return (glyph & PANGO_GLYPH_UNKNOWN_FLAG) &&
           g_unichar_isspace(glyph & ~PANGO_GLYPH_UNKNOWN_FLAG);
}

static void add_run(struct layouts *layouts, struct entry *entry, const PangoGlyphItem *run,
                    struct text_line *line)
{
    PangoFont *font = run->item->analysis.font;
    FT_Face face = font ? fonts_face(layouts->fonts, font) : NULL;
    for (int i = 0; i < run->glyphs->num_glyphs; i++) {
        const PangoGlyphInfo *found = &run->glyphs->glyphs[i];
        struct placed_glyph glyph = {
            face, found->glyph, line->width + in_ems(found->geometry.x_offset),
            in_ems(found->geometry.y_offset), in_ems(found->geometry.width)};
        bool is_gap = is_missing_space(found->glyph);
        line->width += is_gap ? SPACE_WIDTH : glyph.advance;
        if (is_gap || found->glyph == PANGO_GLYPH_EMPTY)
            continue;
        if (found->glyph & PANGO_GLYPH_UNKNOWN_FLAG) {
            glyph.face = NULL;
            glyph.index &= ~PANGO_GLYPH_UNKNOWN_FLAG;
            entry->layout.missing++;
            g_hash_table_add(layouts->missing, g_memdup2(&glyph.index, sizeof(glyph.index)));
        }
        g_array_append_val(entry->glyphs, glyph);
        line->count++;
    }
}

static void add_lines(struct layouts *layouts, struct entry *entry, PangoLayout *layout)
{
    const char *words = pango_layout_get_text(layout);
    const PangoLogAttr *breaks = pango_layout_get_log_attrs_readonly(layout, NULL);
    entry->layout.cut = pango_layout_is_ellipsized(layout);
    for (const GSList *next = pango_layout_get_lines_readonly(layout); next; next = next->next) {
        const PangoLayoutLine *found = next->data;
        struct text_line line = {0};
        for (const GSList *run = found->runs; run; run = run->next)
            add_run(layouts, entry, run->data, &line);
        g_array_append_val(entry->lines, line);
        entry->layout.width = max_float(entry->layout.width, line.width);
        entry->layout.cut |= found->start_index > 0 &&
                             !breaks[g_utf8_strlen(words, found->start_index)].is_line_break;
    }
    /* The glyphs no longer move. */
    struct text_line *lines = &g_array_index(entry->lines, struct text_line, 0);
    for (int i = 0, first = 0; i < (int)entry->lines->len; first += lines[i++].count)
        lines[i].glyphs = &g_array_index(entry->glyphs, struct placed_glyph, first);
    entry->layout.lines = lines;
    entry->layout.line_count = (int)entry->lines->len;
}

/* Unicode allows a break after any syllable of these, but Korean and children's Japanese have
 * spaces. What lies between two spaces stays together if it is short enough to be one word, or
 * fits a line at an em a character. */
static void keep_words_whole(PangoLayout *layout, float width)
{
    const char *words = pango_layout_get_text(layout);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    for (size_t start = 0, length; words[start]; start += length + (words[start + length] == ' ')) {
        length = strcspn(words + start, " ");
        if ((float)g_utf8_strlen(words + start, (gssize)length) > max_float(width, LONGEST_WORD))
            continue;
        PangoAttribute *whole = pango_attr_allow_breaks_new(FALSE);
        whole->start_index = (unsigned)start;
        whole->end_index = (unsigned)(start + length);
        pango_attr_list_insert(attributes, whole);
    }
    pango_layout_set_attributes(layout, attributes);
}

static struct entry *lay_out(struct layouts *layouts, struct text text)
{
    /* Names of files and devices may be in any encoding, and a tab has no stop to go to. */
    g_autofree char *valid = g_strdelimit(g_utf8_make_valid(text.words, -1), "\t", ' ');
    /* Pango takes a line's direction from its first letter, which may be that of a file's name. */
    bool is_reversed =
        pango_language_matches(language_of(text.language), "ar;he;fa;ur") &&
        (has_script(valid, G_UNICODE_SCRIPT_ARABIC) || has_script(valid, G_UNICODE_SCRIPT_HEBREW));
    g_autofree char *words = g_strconcat(is_reversed ? RIGHT_TO_LEFT_MARK : "", valid, NULL);
    text.words = words;
    g_autoptr(PangoLayout) layout =
        fonts_new_layout(layouts->fonts, language_for(layouts, text), EM);
    pango_layout_set_text(layout, words, -1);
    bool keeps_words =
        text.width > 0 &&
        (has_kana(words) || has_script(words, G_UNICODE_SCRIPT_HANGUL) ||
         (has_script(words, G_UNICODE_SCRIPT_HAN) && g_utf8_strlen(words, -1) <= LONGEST_HAN_WORD));
    if (text.width > 0) {
        pango_layout_set_width(layout, round_int(min_float(text.width, 10000) * EM));
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
        if (keeps_words)
            keep_words_whole(layout, text.width);
    }
    if (text.most_lines > 0) {
        pango_layout_set_height(layout, -text.most_lines);
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    }
    struct entry *entry = NEW(struct entry);
    entry->lines = g_array_new(FALSE, FALSE, sizeof(struct text_line));
    entry->glyphs = g_array_sized_new(FALSE, TRUE, sizeof(struct placed_glyph), 1);
    add_lines(layouts, entry, layout);
    /* A word that is kept whole runs past the end of its line. */
    entry->layout.cut |= keeps_words && entry->layout.width > text.width;
    return entry;
}

void layouts_use_fonts(struct layouts *layouts, struct fonts *fonts)
{
    layouts->fonts = fonts;
    g_hash_table_remove_all(layouts->entries);
    for (int i = 0; i < COUNT(layouts->digits); i++) {
        struct entry *entry =
            lay_out(layouts, (struct text){.words = (char[]){NUMBER_CHARACTERS[i], 0}});
        layouts->digits[i] = entry->layout.lines[0].glyphs[0];
        free_entry(entry);
    }
}

static const struct text_layout *lay_out_number(struct layouts *layouts, const char *number)
{
    struct text_line *line = &layouts->number_line;
    *line = (struct text_line){.glyphs = layouts->number_glyphs};
    for (; *number; number++) {
        struct placed_glyph glyph =
            layouts->digits[strcspn(NUMBER_CHARACTERS, (char[]){*number, 0})];
        glyph.x += line->width;
        line->width += glyph.advance;
        layouts->number_glyphs[line->count++] = glyph;
    }
    layouts->number = (struct text_layout){line, 1, .width = line->width};
    return &layouts->number;
}

const struct text_layout *layouts_get(struct layouts *layouts, struct text text)
{
    size_t length = strlen(text.words);
    if (text.width == 0 && length <= LONGEST_NUMBER &&
        strspn(text.words, NUMBER_CHARACTERS) == length)
        return lay_out_number(layouts, text.words);

    uint64_t key = hash_bytes((uint64_t)text.most_lines, &text.width, sizeof(text.width));
    key = hash_bytes(key, text.words, length + 1);
    if (text.language)
        key = hash_bytes(key, text.language, strlen(text.language));
    struct entry *entry = g_hash_table_lookup(layouts->entries, &key);
    if (!entry) {
        if (g_hash_table_size(layouts->entries) >= MOST_LAYOUTS)
            g_hash_table_remove_all(layouts->entries);
        entry = lay_out(layouts, text);
        entry->key = key;
        g_hash_table_insert(layouts->entries, &entry->key, entry);
    }
    return &entry->layout;
}

int layouts_missing_count(const struct layouts *layouts)
{
    return (int)g_hash_table_size(layouts->missing);
}

static bool is_right_to_left(GUnicodeScript script)
{
    hb_script_t tag = hb_script_from_iso15924_tag(g_unicode_script_to_iso15924(script));
    return hb_script_get_horizontal_direction(tag) == HB_DIRECTION_RTL;
}

bool text_is_right_to_left(const char *words)
{
    while (*words) {
        uint32_t character = utf8_next(&words);
        if (g_unichar_isalpha(character))
            return is_right_to_left(g_unichar_get_script(character));
    }
    return false;
}
