/* An address that is accepted has no password in it, and a listing names nothing outside the share.
 */
#include "fuzz/fuzz.h"
#include "options/fleet/address.h"
#include "platform/sync/listing.h"

static void check_address(const char *text)
{
    struct share_address address;
    if (!share_address_parse(text, &address) || address.kind == SHARE_LOCAL)
        return;
    require(!strchr(address.user, ':') && *address.host != '-' && *address.path != '/');
    require(address.port >= 0 && address.port <= 65535);
    require(*address.host || (address.kind == SHARE_S3 && *address.path));
}

static void check_listing(const char *text)
{
    struct share_listing listing = share_listing_parse(text);
    struct buffer printed = {0};
    share_listing_print(&listing, &printed);
    struct share_listing again = share_listing_parse(buffer_text(&printed));
    require(again.files->len == listing.files->len && again.bytes == listing.bytes);
    require(share_listing_has_settings(&again) == share_listing_has_settings(&listing));
    for (guint i = 0; i < listing.files->len; i++) {
        g_autofree char *path = g_canonicalize_filename(
            g_array_index(listing.files, struct listed_file, i).path, "/share");
        require(g_str_has_prefix(path, "/share/"));
    }
    share_listing_find_loss(&listing, &again);
    share_listing_free(&again);
    share_listing_free(&listing);
    buffer_free(&printed);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct buffer text = as_text(bytes, size);
    check_address(buffer_text(&text));
    check_listing(buffer_text(&text));
    buffer_free(&text);
    return 0;
}
