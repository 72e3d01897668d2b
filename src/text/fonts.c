#include "text/fonts.h"

#include "base/alloc.h"
#include "base/embed.h"
#include "base/file.h"
#include "base/hash.h"
#include "base/log.h"
#include "base/utf8.h"

#include <glib.h>
#include <hb.h>
#include <stdlib.h>

EMBED_FILE(latin_font, "fonts/nunito.ttf");
EMBED_FILE(chinese_font, "fonts/noto-sans-sc.otf");
EMBED_FILE(picture_font, "fonts/twemoji.ttf");

enum { CACHE_SETS = 32, CACHE_WAYS = 4, LARGEST_FONT_MEGABYTES = 32 };

struct face {
    FT_Face outlines;
    hb_font_t *shaper;
};

struct fonts {
    FT_Library library;
    struct face faces[FACE_COUNT];
    struct buffer operators_file;
    hb_buffer_t *buffer;
    struct shaped_text cache[CACHE_SETS][CACHE_WAYS];
    uint8_t next_way[CACHE_SETS];
};

static bool open_face(struct fonts *fonts, enum face_id id, const char *data, size_t size)
{
    struct face *face = &fonts->faces[id];
    if (FT_New_Memory_Face(fonts->library, (const FT_Byte *)data, (FT_Long)size, 0,
                           &face->outlines))
        return false;
    hb_blob_t *blob = hb_blob_create(data, (unsigned)size, HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *tables = hb_face_create(blob, 0);
    face->shaper = hb_font_create(tables);
    hb_face_destroy(tables);
    hb_blob_destroy(blob);
    return true;
}

/* FreeType grows a face's buffers to the most intricate glyph so far. Each deal brings new
 * pictures, so that would otherwise happen during frames. */
static void grow_buffers(FT_Face face)
{
    for (FT_Long glyph = 0; glyph < face->num_glyphs; glyph++)
        FT_Load_Glyph(face, (FT_UInt)glyph, FT_LOAD_NO_SCALE);
}

struct fonts *fonts_create(void)
{
    struct fonts *fonts = NEW(struct fonts);
    if (FT_Init_FreeType(&fonts->library) ||
        !open_face(fonts, FACE_LATIN, latin_font, EMBEDDED_SIZE(latin_font)) ||
        !open_face(fonts, FACE_CHINESE, chinese_font, EMBEDDED_SIZE(chinese_font)) ||
        !open_face(fonts, FACE_PICTURES, picture_font, EMBEDDED_SIZE(picture_font))) {
        log_error("FreeType cannot open the built-in fonts; it needs its TrueType and CFF drivers");
        abort();
    }
    grow_buffers(fonts->faces[FACE_PICTURES].outlines);
    fonts->buffer = hb_buffer_create();
    return fonts;
}

/* FreeType opens a font whose end is missing or zeroed, and then draws its letters blank. */
static bool is_whole(FT_Face face)
{
    enum { LETTERS_TRIED = 300 };
    int tried = 0;
    int blank = 0;
    FT_UInt glyph;
    long seen = 0;
    for (FT_ULong code = FT_Get_First_Char(face, &glyph); glyph;
         code = FT_Get_Next_Char(face, code, &glyph)) {
        if (!g_unichar_isalnum((gunichar)code) || seen++ % (face->num_glyphs / LETTERS_TRIED + 1))
            continue;
        tried++;
        blank +=
            FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE) != 0 || face->glyph->outline.n_points == 0;
    }
    return face->num_charmaps > 0 && blank <= tried / 50;
}

/* Whether each table in the directory at the start of the file ends within it. */
static bool has_all_tables(FILE *file, long size)
{
    uint32_t fields[4] = {0};
    rewind(file);
    bool whole = fread(fields, 4, 3, file) == 3;
    uint32_t tables = GUINT32_FROM_BE(fields[1]) >> 16;
    for (uint32_t i = 0; whole && i < tables; i++)
        whole = fread(fields, 4, 4, file) == 4 &&
                (int64_t)GUINT32_FROM_BE(fields[2]) + GUINT32_FROM_BE(fields[3]) <= size;
    return whole;
}

bool font_file_is_usable(const char *path, struct buffer *error)
{
    FILE *file = file_open_regular(path, error);
    if (!file)
        return false;
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    rewind(file);
    int first = fgetc(file);
    bool cut = (first == 0 || first == 'O') && !has_all_tables(file, size);
    fclose(file);
    if (size > LARGEST_FONT_MEGABYTES << 20)
        return refuse(error, "it is larger than %d MiB", LARGEST_FONT_MEGABYTES);

    FT_Library library = NULL;
    FT_Face face;
    /* HarfBuzz cannot read the web's packed fonts, though FreeType can. */
    bool is_font = first != 'w' && FT_Init_FreeType(&library) == 0 &&
                   FT_New_Face(library, path, 0, &face) == 0 && FT_IS_SFNT(face) &&
                   FT_IS_SCALABLE(face);
    bool damaged = cut || (is_font && !is_whole(face));
    FT_Done_FreeType(library);
    if (damaged)
        return refuse(error, "it is damaged, or was not copied whole");
    return is_font || refuse(error, "it is not a TrueType or OpenType font");
}

void fonts_prefer(struct fonts *fonts, const char *path)
{
    struct face *face = &fonts->faces[FACE_OPERATORS];
    struct buffer *file = &fonts->operators_file;
    hb_font_destroy(face->shaper);
    FT_Done_Face(face->outlines);
    *face = (struct face){0};
    buffer_free(file);
    for (int set = 0; set < CACHE_SETS; set++)
        for (int way = 0; way < CACHE_WAYS; way++)
            fonts->cache[set][way].key = 0;

    /* A copy, because the operator may overwrite the file while it is in use. */
    struct buffer error = {0};
    if (path && font_file_is_usable(path, &error) &&
        file_read(path, LARGEST_FONT_MEGABYTES << 20, file) == 0)
        open_face(fonts, FACE_OPERATORS, file->data, (size_t)file->length);
    buffer_free(&error);
}

void fonts_destroy(struct fonts *fonts)
{
    fonts_prefer(fonts, NULL);
    hb_buffer_destroy(fonts->buffer);
    for (int id = 0; id < FACE_COUNT; id++)
        hb_font_destroy(fonts->faces[id].shaper);
    FT_Done_FreeType(fonts->library);
    free(fonts);
}

FT_Face fonts_face(const struct fonts *fonts, enum face_id id)
{
    return fonts->faces[id].outlines;
}

/* The first text face that has the character. Failing that, Latin, which draws a box. */
static enum face_id face_for(const struct fonts *fonts, uint32_t character)
{
    for (enum face_id id = 0; id < FACE_PICTURES; id++) {
        hb_codepoint_t glyph;
        if (fonts->faces[id].shaper &&
            hb_font_get_nominal_glyph(fonts->faces[id].shaper, character, &glyph))
            return id;
    }
    return FACE_LATIN;
}

static void shape_run(struct fonts *fonts, enum face_id id, const char *text, int length,
                      struct shaped_text *shaped)
{
    hb_buffer_clear_contents(fonts->buffer);
    hb_buffer_add_utf8(fonts->buffer, text, length, 0, length);
    /* Left unset, the language would come from the locale, and pixels with it. */
    hb_buffer_set_language(fonts->buffer, hb_language_from_string("und", -1));
    hb_buffer_guess_segment_properties(fonts->buffer);
    hb_shape(fonts->faces[id].shaper, fonts->buffer, NULL, 0);

    unsigned count;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(fonts->buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(fonts->buffer, NULL);
    float em = fonts->faces[id].outlines->units_per_EM;
    for (unsigned i = 0; i < count && shaped->count < LONGEST_TEXT; i++) {
        shaped->glyphs[shaped->count++] = (struct shaped_glyph){
            (uint16_t)id, (uint16_t)glyphs[i].codepoint,
            shaped->width + (float)places[i].x_offset / em, (float)-places[i].y_offset / em};
        shaped->width += (float)places[i].x_advance / em;
        shaped->missing += glyphs[i].codepoint == 0;
    }
}

static void shape(struct fonts *fonts, const char *text, struct shaped_text *shaped)
{
    while (*text && shaped->count < LONGEST_TEXT) {
        const char *end = text;
        enum face_id id = face_for(fonts, utf8_next(&end));
        for (const char *next = end; *next && face_for(fonts, utf8_next(&next)) == id;)
            end = next;
        shape_run(fonts, id, text, (int)(end - text), shaped);
        text = end;
    }
}

const struct shaped_text *fonts_shape(struct fonts *fonts, const char *text)
{
    uint64_t key = hash_bytes(1, text, strlen(text)) | 1;
    int set = (int)((key >> 32) % CACHE_SETS);
    for (int way = 0; way < CACHE_WAYS; way++)
        if (fonts->cache[set][way].key == key)
            return &fonts->cache[set][way];

    struct shaped_text *shaped = &fonts->cache[set][fonts->next_way[set]++ % CACHE_WAYS];
    *shaped = (struct shaped_text){.key = key};
    shape(fonts, text, shaped);
    return shaped;
}
