#include "text/plurals.h"

#include <pango/pango.h>
#include <stdbool.h>

static const char *arabic_form(int64_t number)
{
    static const char *const smallest[] = {"zero", "one", "two"};
    if (number >= 0 && number <= 2)
        return smallest[number];
    return number % 100 >= 11 ? "many" : number % 100 >= 3 ? "few" : "other";
}

static const char *slavic_form(int64_t number, bool only_1_is_one)
{
    int64_t last = number % 100 / 10 == 1 ? 0 : number % 10;
    if (only_1_is_one ? number == 1 : last == 1)
        return "one";
    return last >= 2 && last <= 4 ? "few" : "many";
}

const char *plural_form(const char *language, int64_t number)
{
    PangoLanguage *tag = pango_language_from_string(language);
    if (pango_language_matches(tag, "ar"))
        return arabic_form(number);
    if (pango_language_matches(tag, "pl;ru;uk"))
        return slavic_form(number, pango_language_matches(tag, "pl"));
    if (number == 2 && pango_language_matches(tag, "he"))
        return "two";
    return number == 1 || (number == 0 && pango_language_matches(tag, "fr;pt;hi")) ? "one"
                                                                                   : "other";
}
