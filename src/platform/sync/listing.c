#include "platform/sync/listing.h"

#include <stdlib.h>
#include <string.h>

/* More than any limit, and small enough to be added up. */
#define LARGEST_SIZE ((int64_t)1 << 40)

static bool stays_inside(const char *path)
{
    g_auto(GStrv) parts = g_strsplit(path, "/", -1);
    for (char **part = parts; *part; part++)
        if (!**part || **part == '.')
            return false;
    return parts[0] != NULL;
}

static int by_line(const void *a, const void *b)
{
    return strcmp(((const struct listed_file *)a)->line, ((const struct listed_file *)b)->line);
}

struct share_listing share_listing_parse(const char *text)
{
    struct share_listing listing = {g_strsplit(text, "\n", -1),
                                    g_array_new(false, false, sizeof(struct listed_file)),
                                    .by_path = g_hash_table_new(g_str_hash, g_str_equal)};
    for (char **line = listing.lines; *line; line++) {
        const char *size = strchr(*line, ';');
        char *end = NULL;
        int64_t bytes = size ? strtoll(size + 1, &end, 10) : -1;
        if (bytes < 0 || *end != ';' || !stays_inside(end + 1))
            continue;
        struct listed_file file = {*line, end + 1, min_int64(bytes, LARGEST_SIZE)};
        g_array_append_val(listing.files, file);
        listing.bytes += file.size;
    }
    g_array_sort(listing.files, by_line);
    for (guint i = 0; i < listing.files->len; i++) {
        struct listed_file *file = &g_array_index(listing.files, struct listed_file, i);
        g_hash_table_insert(listing.by_path, file->path, file);
    }
    return listing;
}

void share_listing_free(struct share_listing *listing)
{
    g_strfreev(listing->lines);
    g_array_unref(listing->files);
    g_hash_table_unref(listing->by_path);
}

void share_listing_print(const struct share_listing *listing, struct buffer *out)
{
    for (guint i = 0; i < listing->files->len; i++)
        buffer_printf(out, "%s\n", g_array_index(listing->files, struct listed_file, i).line);
}

bool share_listing_has(const struct share_listing *listing, const struct listed_file *file)
{
    const struct listed_file *found = g_hash_table_lookup(listing->by_path, file->path);
    return found && strcmp(found->line, file->line) == 0;
}

/* `layer` is a pattern. Notepad may add ".txt". */
static const char *find_settings(const struct share_listing *listing, const char *layer)
{
    g_autofree char *pattern = g_strdup_printf("^(%s)/kiosk\\.ini(\\.txt)?$", layer);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    for (guint i = 0; i < listing->files->len; i++) {
        const char *path = g_array_index(listing->files, struct listed_file, i).path;
        if (g_regex_match(regex, path, 0, NULL))
            return path;
    }
    return NULL;
}

bool share_listing_has_settings(const struct share_listing *listing)
{
    return find_settings(listing, "all|(groups|kiosks)/[^/]+") != NULL;
}

const char *share_listing_find_loss(const struct share_listing *listing,
                                    const struct share_listing *old)
{
    for (guint i = 0; i < old->files->len; i++) {
        const struct listed_file *file = &g_array_index(old->files, struct listed_file, i);
        const struct listed_file *now = g_hash_table_lookup(listing->by_path, file->path);
        if (now && now->size == 0 && file->size > 0)
            return file->path;
    }
    return find_settings(listing, "all") ? NULL : find_settings(old, "all");
}
