#include "text/fonts.h"

#include "base/alloc.h"
#include "base/hash.h"
#include "base/log.h"
#include "base/pages.h"
#include "base/phrase.h"

#include <errno.h>
#include <pango/pangofc-fontmap.h>
#include <pango/pangoft2.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>
#include FT_MULTIPLE_MASTERS_H

#include <string.h>

EMBED_FILE(latin_font, "fonts/nunito.ttf");
EMBED_FILE(greek_font, "fonts/noto-sans-greek.ttf");
EMBED_FILE(arabic_font, "fonts/noto-sans-arabic.ttf");
EMBED_FILE(hebrew_font, "fonts/noto-sans-hebrew.ttf");
EMBED_FILE(devanagari_font, "fonts/noto-sans-devanagari.ttf");
EMBED_FILE(thai_font, "fonts/noto-sans-thai.ttf");
EMBED_FILE(simplified_font, "fonts/noto-sans-sc.otf");
EMBED_FILE(traditional_font, "fonts/noto-sans-tc.otf");
EMBED_FILE(japanese_font, "fonts/noto-sans-jp.otf");
EMBED_FILE(korean_font, "fonts/noto-sans-kr.otf");

#define OPERATORS_FAMILY "kiosk operator"

/* In the order in which they are tried. Their families are renamed, because the system may have the
 * whole fonts in other versions. */
static const struct {
    const char *family;
    struct embedded file;
} built_in[] = {
    {"kiosk latin", EMBEDDED(latin_font)},           {"kiosk greek", EMBEDDED(greek_font)},
    {"kiosk arabic", EMBEDDED(arabic_font)},         {"kiosk hebrew", EMBEDDED(hebrew_font)},
    {"kiosk devanagari", EMBEDDED(devanagari_font)}, {"kiosk thai", EMBEDDED(thai_font)},
    {"kiosk sc", EMBEDDED(simplified_font)},         {"kiosk tc", EMBEDDED(traditional_font)},
    {"kiosk jp", EMBEDDED(japanese_font)},           {"kiosk kr", EMBEDDED(korean_font)},
};

/* These write many Han characters in forms of their own, so even the system's font for them comes
 * before the built-in one for Simplified Chinese. */
static const struct {
    const char *languages, *families;
} regions[] = {
    {"zh-tw", "kiosk tc,Noto Sans CJK TC"},
    {"zh-hk;zh-mo", "Noto Sans CJK HK,kiosk tc"},
    {"ja", "kiosk jp,Noto Sans CJK JP"},
    {"ko", "kiosk kr,Noto Sans CJK KR"},
};

struct fonts {
    int files[COUNT(built_in) + 1];
    int file_count;
    PangoFontMap *map;
    FT_Library library;
    GHashTable *faces; /* by a hash of the file, the index in it and the variation */
};

/* Fontconfig takes only files. One in memory also cannot be overwritten while it is in use. */
static void add_font(struct fonts *fonts, FcConfig *config, const char *family, const char *bytes,
                     size_t size)
{
    const FcFontSet *set = FcConfigGetFonts(config, FcSetApplication);
    int first = set ? set->nfont : 0;
    int file = fonts->files[fonts->file_count++] = memfd_create(family, MFD_CLOEXEC);
    if (file < 0 || pwrite(file, bytes, size, 0) != (ssize_t)size ||
        !FcConfigAppFontAddFile(config,
                                (const FcChar8 *)phrase_format("/proc/self/fd/%d", file).text)) {
        log_error("fonts: cannot open \"%s\" through /proc: %s", family, strerror(errno));
        return;
    }
    set = FcConfigGetFonts(config, FcSetApplication);
    for (int i = first; i < set->nfont; i++) {
        FcPatternDel(set->fonts[i], FC_FAMILY);
        FcPatternAddString(set->fonts[i], FC_FAMILY, (const FcChar8 *)family);
    }
}

static bool has_our_family_at(const FcPattern *pattern, int index)
{
    FcChar8 *family;
    return FcPatternGetString(pattern, FC_FAMILY, index, &family) == FcResultMatch &&
           g_str_has_prefix((const char *)family, "kiosk ");
}

/* To measure a font, Pango lays out a sample sentence with that family alone. What a subset lacks
 * of it would come from the families that the system's rules add, and opening those takes
 * megabytes. */
static void fall_back_on_ours(FcPattern *pattern, void *unused)
{
    (void)unused;
    if (!has_our_family_at(pattern, 0) || has_our_family_at(pattern, 1))
        return;
    while (FcPatternRemove(pattern, FC_FAMILY, 1))
        continue;
    for (int i = 0; i < COUNT(built_in); i++)
        FcPatternAddString(pattern, FC_FAMILY, (const FcChar8 *)built_in[i].family);
}

struct fonts *fonts_create(const struct buffer *operators_font)
{
    struct fonts *fonts = NEW(struct fonts);
    if (FT_Init_FreeType(&fonts->library)) {
        log_error("FreeType cannot start");
        abort();
    }
    fonts->faces = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);

    /* FcInitLoadConfigAndFonts would also parse all the rules that the system leaves unused. */
    FcConfig *config = FcConfigCreate();
    FcConfigParseAndLoad(config, NULL, FcTrue);
    FcConfigBuildFonts(config);
    for (int i = 0; i < COUNT(built_in); i++) {
        add_font(fonts, config, built_in[i].family, built_in[i].file.bytes,
                 embedded_size(built_in[i].file));
        pages_release(built_in[i].file);
    }
    if (operators_font->length > 0)
        add_font(fonts, config, OPERATORS_FAMILY, operators_font->data,
                 (size_t)operators_font->length);
    /* Without a current configuration, Pango would load a second one. */
    FcConfigSetCurrent(config);
    fonts->map = pango_ft2_font_map_new();
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(fonts->map), config);
    pango_fc_font_map_set_default_substitute(PANGO_FC_FONT_MAP(fonts->map), fall_back_on_ours, NULL,
                                             NULL);
    FcConfigDestroy(config);
    return fonts;
}

void fonts_destroy(struct fonts *fonts)
{
    /* Both Pango and fontconfig would keep the configuration otherwise. */
    FcConfig *empty = FcConfigCreate();
    FcConfigSetCurrent(empty);
    FcConfigDestroy(empty);
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(fonts->map), NULL);
    pango_fc_font_map_shutdown(PANGO_FC_FONT_MAP(fonts->map));
    g_object_unref(fonts->map);
    g_hash_table_destroy(fonts->faces);
    FT_Done_FreeType(fonts->library);
    for (int i = 0; i < fonts->file_count; i++)
        close(fonts->files[i]);
    free(fonts);
}

static struct phrase families_for(PangoLanguage *language)
{
    struct phrase families = phrase_format("%s", OPERATORS_FAMILY);
    for (int i = 0; i < COUNT(built_in); i++) {
        for (int region = 0; region < COUNT(regions); region++)
            if (built_in[i].file.bytes == simplified_font &&
                pango_language_matches(language, regions[region].languages))
                families = phrase_format("%s,%s", families.text, regions[region].families);
        families = phrase_format("%s,%s", families.text, built_in[i].family);
    }
    return families;
}

PangoLayout *fonts_new_layout(struct fonts *fonts, PangoLanguage *language, int em)
{
    g_autoptr(PangoFontDescription) description = pango_font_description_new();
    pango_font_description_set_family(description, families_for(language).text);
    pango_font_description_set_weight(description, PANGO_WEIGHT_BOLD);
    pango_font_description_set_absolute_size(description, em);
    PangoContext *context = pango_font_map_create_context(fonts->map);
    pango_context_set_font_description(context, description);
    pango_context_set_language(context, language);
    pango_context_set_round_glyph_positions(context, FALSE);
    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    return layout;
}

static void release_bytes(void *face)
{
    hb_blob_destroy(((FT_Face)face)->generic.data);
}

/* On the bytes that HarfBuzz has mapped: a second mapping would count against memory again. */
static FT_Face open_face(FT_Library library, PangoFont *font, int index)
{
    hb_blob_t *blob = hb_face_reference_blob(hb_font_get_face(pango_font_get_hb_font(font)));
    unsigned size;
    const char *bytes = hb_blob_get_data(blob, &size);
    FT_Face face;
    if (FT_New_Memory_Face(library, (const FT_Byte *)bytes, size, index, &face)) {
        hb_blob_destroy(blob);
        return NULL;
    }
    face->generic = (FT_Generic){blob, release_bytes};
    return face;
}

FT_Face fonts_face(struct fonts *fonts, PangoFont *font)
{
    enum { MOST_AXES = 16 };
    const FcPattern *pattern = pango_fc_font_get_pattern(PANGO_FC_FONT(font));
    FcChar8 *file;
    int index = 0;
    if (FcPatternGetString(pattern, FC_FILE, 0, &file) != FcResultMatch)
        return NULL;
    FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
    unsigned axes;
    const int *variation = hb_font_get_var_coords_normalized(pango_font_get_hb_font(font), &axes);
    axes = MIN(axes, MOST_AXES);
    FT_Fixed coordinates[MOST_AXES] = {0};
    for (unsigned i = 0; i < axes; i++)
        coordinates[i] = (FT_Fixed)variation[i] * 4; /* from 2.14 bits to 16.16 */

    uint64_t key = hash_bytes(hash_bytes((uint64_t)index, coordinates, sizeof(coordinates)), file,
                              strlen((const char *)file));
    FT_Face face = g_hash_table_lookup(fonts->faces, &key);
    if (face || !(face = open_face(fonts->library, font, index)))
        return face;
    if (axes > 0)
        FT_Set_Var_Blend_Coordinates(face, axes, coordinates);
    g_hash_table_insert(fonts->faces, g_memdup2(&key, sizeof(key)), face);
    return face;
}
