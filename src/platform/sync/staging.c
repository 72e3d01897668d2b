/* The folder "fetched" has the file "listing", the folder "share", and the layers put together in
 * one that is named after the stamp. "incoming" is the next such, and "old" the last. Their files
 * are hard links to one another. */
#include "platform/sync/staging.h"

#include "base/file.h"
#include "base/file_name.h"
#include "base/folder.h"
#include "options/options.h"
#include "platform/sync/listing.h"
#include "transfer/backup.h"
#include "transfer/copy.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

/* The kiosk's records are on the same disk. */
enum { BYTES_KEPT_FREE = 8 << 20, LONGEST_LISTING = 16 << 20 };

/* For g_free. */
static char *filter_rules(const struct layers *layers)
{
    /* What laptops scatter in folders changes by itself. */
    GString *rules = g_string_new("- .*\n- .*/**\n- ~$*\n- Thumbs.db\n- desktop.ini\n");
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        if (!*layers->paths[layer].text)
            continue;
        g_string_append(rules, "+ /");
        for (const char *at = layers->paths[layer].text; *at; at++)
            g_string_append_printf(rules, "%s%c", strchr("[]{}", *at) ? "\\" : "", *at);
        g_string_append(rules, "/**\n");
    }
    g_string_append(rules, "- **\n");
    return g_string_free(rules, false);
}

/* A listing's first line, which says what it is of. For g_free. */
static char *heading(const struct staging *staging)
{
    const struct phrase *paths = staging->layers->paths;
    return g_strdup_printf("%s\t%s\t%s\n", staging->address, paths[LAYER_GROUP].text,
                           paths[LAYER_KIOSK].text);
}

static void take_bundle_lines(struct buffer *lines, struct buffer *bundles)
{
    g_auto(GStrv) all = g_strsplit(buffer_text(lines), "\n", -1);
    g_autoptr(GRegex) regex =
        g_regex_new("^[^;]*;[^;]*;updates/", G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    buffer_free(lines);
    for (char **line = all; *line; line++)
        buffer_printf(g_regex_match(regex, *line, 0, NULL) ? bundles : lines, "%s\n", *line);
}

struct outcome staging_list(const struct staging *staging, struct buffer *listing,
                            struct buffer *bundles)
{
    g_autofree char *of_layers = filter_rules(staging->layers);
    g_autofree char *rules = g_strconcat(bundles ? BUNDLE_RULE : "", of_layers, NULL);
    struct buffer lines = {0};
    struct outcome outcome = rclone_list(staging->rclone, rules, &lines);
    if (bundles)
        take_bundle_lines(&lines, bundles);
    struct share_listing files = share_listing_parse(buffer_text(&lines));
    g_autofree char *start = heading(staging);
    buffer_add(listing, start);
    share_listing_print(&files, listing);
    if (!outcome.cause && !share_listing_has_settings(&files))
        outcome.cause = CAUSE_EMPTY;
    if (!outcome.cause && (files.files->len > MOST_COPIED_FILES ||
                           files.bytes > (int64_t)MOST_COPIED_MEGABYTES << 20))
        outcome.cause = CAUSE_TOO_LARGE;
    share_listing_free(&files);
    buffer_free(&lines);
    return outcome;
}

static struct outcome disk_trouble(int error)
{
    return error == ENOSPC || error == EDQUOT ? (struct outcome){.cause = CAUSE_NO_ROOM}
           : error == ELOOP                   ? (struct outcome){.cause = CAUSE_TOO_DEEP}
           : error ? (struct outcome){CAUSE_OTHER, phrase_format("%s", strerror(error))}
                   : (struct outcome){0};
}

/* Returns 0 or an errno value. */
static int link_file(const char *from, const char *to)
{
    g_autofree char *parent = g_path_get_dirname(to);
    folder_remove(to);
    return g_mkdir_with_parents(parent, 0755) == 0 && link(from, to) == 0 ? 0 : errno;
}

/* Empty if the last copy was of other folders. */
static struct buffer read_last_listing(const struct staging *staging)
{
    g_autofree char *path = g_build_filename(staging->folder, "fetched/listing", NULL);
    g_autofree char *start = heading(staging);
    struct buffer text = {0};
    if (file_read(path, LONGEST_LISTING, &text) != 0 ||
        !g_str_has_prefix(buffer_text(&text), start))
        buffer_free(&text);
    return text;
}

static struct share_listing files_of(const struct buffer *listing)
{
    return share_listing_parse(strchrnul(buffer_text(listing), '\n'));
}

/* Links the files that have not changed, and sees that the rest will fit. */
static struct outcome prepare(const struct staging *staging, const struct share_listing *files,
                              const char *copy)
{
    struct buffer text = read_last_listing(staging);
    struct share_listing last = files_of(&text);
    buffer_free(&text);
    const char *lost = share_listing_find_loss(files, &last);
    struct outcome outcome = {lost ? CAUSE_EMPTIED : CAUSE_NONE,
                              phrase_format("%s", lost ? lost : "")};
    int64_t needed = BYTES_KEPT_FREE;
    for (guint i = 0; !lost && i < files->files->len; i++) {
        const struct listed_file *file = &g_array_index(files->files, struct listed_file, i);
        g_autofree char *from =
            g_build_filename(staging->folder, "fetched/share", file->path, NULL);
        g_autofree char *to = g_build_filename(copy, file->path, NULL);
        if (!share_listing_has(&last, file) || link_file(from, to) != 0)
            needed += file->size + 4096;
    }
    struct statvfs disk;
    if (!lost && statvfs(staging->folder, &disk) == 0 &&
        (int64_t)(disk.f_bavail * disk.f_frsize) < needed)
        outcome.cause = CAUSE_NO_ROOM;
    share_listing_free(&last);
    return outcome;
}

static enum walk_step subtract_file(void *context, const struct folder_item *item)
{
    /* One more for each, so that an empty file counts. */
    if (S_ISREG(item->status.st_mode))
        *(int64_t *)context -= item->status.st_size + 1;
    return WALK_ON;
}

static struct outcome fetch_while_still(const struct staging *staging, const struct buffer *listing,
                                        const char *copy)
{
    struct share_listing files = files_of(listing);
    struct outcome outcome = prepare(staging, &files, copy);
    int64_t missing = files.bytes + files.files->len;
    share_listing_free(&files);
    if (outcome.cause)
        return outcome;
    g_usleep((gulong)staging->pause * 1000);
    g_autofree char *rules = filter_rules(staging->layers);
    struct outcome fetched = rclone_fetch(staging->rclone, rules, copy);
    struct buffer again = {0};
    outcome = fetched.cause == CAUSE_NO_ANSWER ? fetched : staging_list(staging, &again, NULL);
    if (cause_leaves_share_in_reach(outcome.cause))
        outcome = strcmp(again.data, listing->data) != 0 ? (struct outcome){.cause = CAUSE_COPYING}
                                                         : fetched;
    buffer_free(&again);
    if (!outcome.cause)
        outcome = disk_trouble(folder_walk_all(copy, subtract_file, &missing));
    /* Files may have gone and come back between the listings. */
    if (!outcome.cause && missing != 0)
        outcome.cause = CAUSE_COPYING;
    return outcome;
}

struct merging {
    const char *folder;
    GHashTable *places; /* from a path below it, in folded case, to where that was put */
    int error;
};

static char *folded(const char *path)
{
    g_autofree char *valid = g_utf8_make_valid(path, -1);
    return g_utf8_casefold(valid, -1);
}

/* As on Windows, names that differ only in letter case are one. */
static enum walk_step merge_item(void *context, const struct folder_item *item)
{
    struct merging *merging = context;
    if (!*item->inside)
        return WALK_ON;
    g_autofree char *key = folded(item->inside);
    if (!g_hash_table_contains(merging->places, key)) {
        g_autofree char *parent = g_path_get_dirname(key);
        g_autofree char *name = g_path_get_basename(item->inside);
        const char *place = g_hash_table_lookup(merging->places, parent);
        g_hash_table_insert(merging->places, g_strdup(key),
                            g_build_filename(place ? place : merging->folder, name, NULL));
    }
    const char *to = g_hash_table_lookup(merging->places, key);
    if (S_ISDIR(item->status.st_mode))
        unlink(to);
    else
        merging->error = link_file(item->path, to);
    return merging->error ? WALK_STOP : WALK_ON;
}

/* As transfer/layers.h has it. Returns 0 or an errno value. */
static int merge_layer(struct merging *merging, const char *from, const char *layer)
{
    int error = folder_walk(from, false, merge_item, merging);
    error = merging->error ? merging->error : error;
    for (const char *const *name = WORDS(SETTINGS_FILE, RECORDS_FILE); !error && *name; name++) {
        struct buffer path = {0};
        g_autofree char *to = g_build_filename(merging->folder, layer, *name, NULL);
        if (file_name_inside(&path, from, *name))
            error = link_file(path.data, to);
        buffer_free(&path);
    }
    return error;
}

static int merge(const struct layers *layers, const char *copy, const char *folder)
{
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    struct merging merging = {folder, .places = places};
    int error = 0;
    for (int layer = 0; !error && layer < LAYER_COUNT; layer++) {
        struct buffer from = {0};
        if (*layers->paths[layer].text && file_name_inside(&from, copy, layers->paths[layer].text))
            error = merge_layer(&merging, from.data, layers->paths[layer].text);
        buffer_free(&from);
    }
    return error;
}

static enum walk_step sync_item(void *error, const struct folder_item *item)
{
    int fd = open(item->path, O_RDONLY | O_CLOEXEC);
    if (fd < 0 || fsync(fd) != 0)
        *(int *)error = errno;
    if (fd >= 0)
        close(fd);
    return *(int *)error ? WALK_STOP : WALK_ON;
}

/* The next copy trusts this one's files, so they are on the disk before it has its name. */
static int replace_copy(const struct staging *staging, const char *incoming,
                        const struct buffer *listing)
{
    g_autofree char *path = g_build_filename(incoming, "listing", NULL);
    g_autofree char *fetched = g_build_filename(staging->folder, "fetched", NULL);
    g_autofree char *old = g_build_filename(staging->folder, "old", NULL);
    int error = file_write(path, listing);
    if (!error && folder_walk_all(incoming, sync_item, &error) == ELOOP)
        error = ELOOP;
    folder_remove(old);
    if (!error &&
        ((rename(fetched, old) != 0 && errno != ENOENT) || rename(incoming, fetched) != 0))
        error = errno;
    folder_remove(old);
    return error;
}

/* For g_free. NULL if the kiosk knows that listing. */
static char *place_of_offer(const struct staging *staging, const struct buffer *listing)
{
    g_autofree char *stamp = g_compute_checksum_for_string(G_CHECKSUM_SHA256, listing->data, -1);
    stamp[STAMP_LENGTH] = '\0';
    return strcmp(stamp, staging->layers->stamp) != 0
               ? g_build_filename(staging->folder, "fetched", stamp, NULL)
               : NULL;
}

char *staging_last_offer(const struct staging *staging)
{
    struct buffer listing = read_last_listing(staging);
    char *offer = listing.length > 0 ? place_of_offer(staging, &listing) : NULL;
    buffer_free(&listing);
    return offer;
}

struct outcome staging_fetch(const struct staging *staging, const struct buffer *listing,
                             char **offer)
{
    g_autofree char *ready = place_of_offer(staging, listing);
    if (!ready)
        return (struct outcome){0};
    struct outcome outcome = {0};
    if (access(ready, F_OK) != 0) {
        g_autofree char *incoming = g_build_filename(staging->folder, "incoming", NULL);
        g_autofree char *copy = g_build_filename(incoming, "share", NULL);
        g_autofree char *merged = g_build_filename(incoming, strrchr(ready, '/'), NULL);
        folder_remove(incoming);
        outcome = fetch_while_still(staging, listing, copy);
        if (!outcome.cause)
            outcome = disk_trouble(merge(staging->layers, copy, merged));
        if (!outcome.cause)
            outcome = disk_trouble(replace_copy(staging, incoming, listing));
        folder_remove(incoming);
    }
    if (!outcome.cause)
        *offer = g_steal_pointer(&ready);
    return outcome;
}
