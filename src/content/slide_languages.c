#include "content/slide_languages.h"

#include "text/builtin_strings.h"

#include <string.h>

/* Bits, after one for each of the kiosk's languages. */
enum { HAS_PLAIN = 1 << MOST_LANGUAGES, WAS_REPORTED = HAS_PLAIN << 1 };

struct version {
    char *stem;     /* its path without the language and the ending */
    char *language; /* or NULL */
    unsigned suits; /* a bit for each of the kiosk's languages, or HAS_PLAIN */
};

static struct version version_of(const struct slide *slide, const struct language_list *languages)
{
    struct version version = {g_strdup(slide->path), .suits = HAS_PLAIN};
    char *name = version.stem + (slide->name - slide->path);
    char *ending = strrchr(name, '.');
    if (ending)
        *ending = '\0';
    char *dot = strrchr(name, '.');
    g_autofree char *code = g_strdelimit(g_ascii_strdown(dot ? dot + 1 : "", -1), "_", '-');
    /* Most pairs of letters are some language's code, as in logo.hd.png, so few codes count. */
    if (!dot || strlen(code) > strlen("zh-hant") ||
        !(builtin_strings_for(code) || language_list_find(languages, code) >= 0))
        return version;
    *dot = '\0';
    version.suits = 0;
    for (int i = 0; i < languages->count; i++)
        version.suits |= (unsigned)(language_fit(code, languages->codes[i]) >= FIT_FAMILY) << i;
    version.language = g_steal_pointer(&code);
    return version;
}

void slides_choose_languages(struct slides *slides, const struct language_list *languages,
                             struct faults *faults)
{
    struct version *versions = g_new(struct version, slides->count);
    g_autoptr(GHashTable) stems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (int i = 0; i < slides->count; i++) {
        versions[i] = version_of(&slides->items[i], languages);
        if (!g_hash_table_contains(stems, versions[i].stem))
            g_hash_table_insert(stems, g_strdup(versions[i].stem), g_new0(unsigned, 1));
        *(unsigned *)g_hash_table_lookup(stems, versions[i].stem) |= versions[i].suits;
    }
    unsigned all = (1u << languages->count) - 1;
    for (int i = 0; i < slides->count; i++) {
        struct slide *slide = &slides->items[i];
        unsigned *served = g_hash_table_lookup(stems, versions[i].stem);
        slide->is_foreign = versions[i].language ? !versions[i].suits : (*served & all) == all;
        if (!*served) {
            warning_at(faults, (struct place){slide->path, 0},
                       MESSAGE("fault.slide_language", versions[i].language));
            *served = WAS_REPORTED;
        }
        g_free(versions[i].stem);
        g_free(versions[i].language);
    }
    g_free(versions);
}
