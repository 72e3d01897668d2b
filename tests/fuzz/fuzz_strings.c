/* A string table, whose strings are then filled in, shaped and fitted into a label. */
#include "fuzz/fuzz.h"
#include "text/strings.h"
#include "ui/label.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static struct strings english;
    static struct typesetter type;
    static struct canvas canvas;
    if (english.count == 0) {
        strings_read_builtin(&english, "en");
        typesetter_init(&type);
    }
    struct strings table = {.language = "ar", .fallback = &english};
    struct faults faults = {0};
    require(strings_read_file(&table, as_file(bytes, size), &faults) == 0);
    require(table.count <= 7 * english.count);
    typesetter_begin_frame(&type, 0);
    canvas_begin(&canvas, 200, 40);
    struct scene scene = {.canvas = &canvas, .type = &type, .strings = &table};
    for (int i = 0; i < table.count; i++)
        draw_centred(&scene, strings_fill_number(&table, table.entries[i].key, 2048).text,
                     rect_at(0, 0, 200, 40), 20, WHITE);
    faults_free(&faults);
    strings_free(&table);
    return 0;
}
