#include "fuzz/kiosk_script.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct buffer script = as_text(bytes, size);
    run_script(&script);
    buffer_free(&script);
    return 0;
}
