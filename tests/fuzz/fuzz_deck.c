/* A deck.ini, whose captions are then chosen for a few languages. */
#include "content/deck_file.h"
#include "fuzz/fuzz.h"

#include <glib.h>

static void check_pair(const struct listed_pair *pair, const struct faults *faults)
{
    static const char *const languages[] = {"en", "es", "zh-Hant", "cy"};
    require(pair->pictures[0] ? *pair->pictures[0] : faults->count > 0 && !pair->pictures[1]);
    for (int i = 0; i < COUNT(languages); i++) {
        struct caption caption = captions_in(&pair->captions, languages[i]);
        require(!caption.fact || (g_utf8_validate(caption.fact, -1, NULL) &&
                                  g_utf8_strlen(caption.fact, -1) <= LONGEST_FACT));
        require(caption_length(caption) <= captions_longest(&pair->captions));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct deck_file file = {0};
    struct faults faults = {0};
    deck_file_read_text(&file, "deck.ini", (const char *)bytes, size, &faults);
    require(file.count <= MOST_PAIRS);
    for (int i = 0; i < file.count; i++)
        check_pair(&file.pairs[i], &faults);
    for (const char *line = faults_next(&faults, NULL); line; line = faults_next(&faults, line))
        require(g_str_has_prefix(line, "deck.ini:") && g_ascii_isdigit(line[strlen("deck.ini:")]));
    faults_free(&faults);
    deck_file_free(&file);
    return 0;
}
