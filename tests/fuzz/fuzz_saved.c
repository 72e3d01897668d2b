/* A state that loads is saved as text that loads the same. */
#include "fuzz/fuzz.h"
#include "records/format.h"

/* The fuzzer would never guess a checksum, so it is also tried with the right one. */
static void seal(struct buffer *text)
{
    uint32_t hash = 2166136261u;
    for (int i = 0; i < text->length; i++)
        hash = (hash ^ (uint8_t)text->data[i]) * 16777619u;
    buffer_printf(text, "end %08x\n", (unsigned)hash);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static struct saved saved;
    saved_parse(&saved, (const char *)bytes, size);
    struct buffer text = as_text(bytes, size);
    struct buffer again = {0};
    seal(&text);
    if (saved_parse(&saved, text.data, (size_t)text.length) == SAVED_GOOD) {
        saved_add_day(&saved, &(struct day){20270104, .usage.seconds = 86400}, 1);
        buffer_truncate(&text, 0);
        saved_print(&saved, &text);
        require(saved_parse(&saved, text.data, (size_t)text.length) == SAVED_GOOD);
        saved_print(&saved, &again);
        require(strcmp(text.data, again.data) == 0);
    }
    buffer_free(&text);
    buffer_free(&again);
    return 0;
}
