#include "text/builtin_strings.h"

#include "base/english.h"
#include "base/util.h"

#include <pango/pango.h>

EMBED_FILE(zh_table, "config/lang/zh.ini");
EMBED_FILE(zh_hant_table, "config/lang/zh-Hant.ini");
EMBED_FILE(es_table, "config/lang/es.ini");
EMBED_FILE(fr_table, "config/lang/fr.ini");
EMBED_FILE(de_table, "config/lang/de.ini");
EMBED_FILE(pt_table, "config/lang/pt.ini");
EMBED_FILE(it_table, "config/lang/it.ini");
EMBED_FILE(nl_table, "config/lang/nl.ini");
EMBED_FILE(pl_table, "config/lang/pl.ini");
EMBED_FILE(uk_table, "config/lang/uk.ini");
EMBED_FILE(ru_table, "config/lang/ru.ini");
EMBED_FILE(tr_table, "config/lang/tr.ini");
EMBED_FILE(vi_table, "config/lang/vi.ini");
EMBED_FILE(ar_table, "config/lang/ar.ini");
EMBED_FILE(he_table, "config/lang/he.ini");
EMBED_FILE(hi_table, "config/lang/hi.ini");
EMBED_FILE(ja_table, "config/lang/ja.ini");
EMBED_FILE(ko_table, "config/lang/ko.ini");
EMBED_FILE(th_table, "config/lang/th.ini");

static const struct builtin_strings tables[] = {
    {"en", EMBEDDED(english_table)},      {"zh", EMBEDDED(zh_table)},
    {"zh-Hant", EMBEDDED(zh_hant_table)}, {"es", EMBEDDED(es_table)},
    {"fr", EMBEDDED(fr_table)},           {"de", EMBEDDED(de_table)},
    {"pt", EMBEDDED(pt_table)},           {"it", EMBEDDED(it_table)},
    {"nl", EMBEDDED(nl_table)},           {"pl", EMBEDDED(pl_table)},
    {"uk", EMBEDDED(uk_table)},           {"ru", EMBEDDED(ru_table)},
    {"tr", EMBEDDED(tr_table)},           {"vi", EMBEDDED(vi_table)},
    {"ar", EMBEDDED(ar_table)},           {"he", EMBEDDED(he_table)},
    {"hi", EMBEDDED(hi_table)},           {"ja", EMBEDDED(ja_table)},
    {"ko", EMBEDDED(ko_table)},           {"th", EMBEDDED(th_table)},
};

const struct builtin_strings *builtin_strings_at(int index)
{
    return index < COUNT(tables) ? &tables[index] : NULL;
}

const struct builtin_strings *builtin_strings_for(const char *code)
{
    PangoLanguage *language = pango_language_from_string(code);
    if (pango_language_matches(language, "zh-tw;zh-hk;zh-mo"))
        language = pango_language_from_string("zh-hant");
    /* From the end, because zh matches zh-Hant too. */
    for (int i = COUNT(tables) - 1; i >= 0; i--)
        if (pango_language_matches(
                language, pango_language_to_string(pango_language_from_string(tables[i].code))))
            return &tables[i];
    return NULL;
}
