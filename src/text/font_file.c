#include "text/font_file.h"

#include "base/file.h"
#include "base/message.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_TRUETYPE_TABLES_H
#include <glib.h>

enum { LARGEST_FONT_MEGABYTES = 32 };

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

/* HarfBuzz cannot read the web's packed fonts. Table 0 is the whole font as FreeType sees it. */
static bool unpack(FT_Face face, struct buffer *tables, struct buffer *error)
{
    FT_ULong size = 0;
    FT_Load_Sfnt_Table(face, 0, 0, NULL, &size);
    if (size > LARGEST_FONT_MEGABYTES << 20)
        return refuse_with(error, MESSAGE("fault.large_font", LARGEST_FONT_MEGABYTES));
    FT_Byte *bytes = g_malloc0(size);
    FT_Load_Sfnt_Table(face, 0, 0, bytes, &size);
    buffer_append(tables, (const char *)bytes, size);
    g_free(bytes);
    return true;
}

bool font_file_read(const char *path, struct buffer *tables, struct buffer *error)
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
        return refuse_with(error, MESSAGE("fault.large_file", LARGEST_FONT_MEGABYTES));

    FT_Library library = NULL;
    FT_Face face;
    bool is_font = FT_Init_FreeType(&library) == 0 && FT_New_Face(library, path, 0, &face) == 0 &&
                   FT_IS_SFNT(face) && FT_IS_SCALABLE(face);
    bool usable;
    if (cut || (is_font && !is_whole(face)))
        usable = refuse_with(error, MESSAGE("fault.damaged"));
    else if (!is_font)
        usable = refuse_with(error, MESSAGE("fault.not_font"));
    else
        usable = unpack(face, tables, error);
    FT_Done_FreeType(library);
    return usable;
}

bool font_file_is_usable(const char *path, struct buffer *error)
{
    struct buffer tables = {0};
    bool usable = font_file_read(path, &tables, error);
    buffer_free(&tables);
    return usable;
}
