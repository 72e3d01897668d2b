/* For a test that shows thousands of screens, and is linked with WRAPS = WebPDecode: each built-in
 * picture is decoded once at each size. */
#include "base/phrase.h"

#include <glib.h>
#include <string.h>
#include <webp/decode.h>

enum { MOST_BYTES = 200 << 20 };

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
VP8StatusCode __real_WebPDecode(const uint8_t *file, size_t size, WebPDecoderConfig *config);
VP8StatusCode __wrap_WebPDecode(const uint8_t *file, size_t size, WebPDecoderConfig *config);

VP8StatusCode __wrap_WebPDecode(const uint8_t *file, size_t size, WebPDecoderConfig *config)
{
    static GHashTable *decoded;
    static size_t bytes;
    if (!decoded)
        decoded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    WebPRGBABuffer out = config->output.u.RGBA;
    struct phrase key = phrase_format("%p %d %d", (const void *)file, config->options.scaled_width,
                                      config->options.scaled_height);
    const void *pixels = g_hash_table_lookup(decoded, key.text);
    if (pixels) {
        memcpy(out.rgba, pixels, out.size);
        return VP8_STATUS_OK;
    }
    if ((bytes += out.size) > MOST_BYTES) {
        g_hash_table_remove_all(decoded);
        bytes = out.size;
    }
    VP8StatusCode status = __real_WebPDecode(file, size, config);
    g_hash_table_insert(decoded, g_strdup(key.text), g_memdup2(out.rgba, out.size));
    return status;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
