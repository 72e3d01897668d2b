#include "options/changes.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

struct changes changes_copy(const struct changes *changes)
{
    struct changes copy = {.loaded = changes->loaded, .shared = g_strdup(changes->shared)};
    for (int i = 0; i < changes->count; i++)
        changes_put(&copy, &changes->items[i]);
    return copy;
}

void changes_free(struct changes *changes)
{
    for (int i = 0; i < changes->count; i++)
        free(changes->items[i].value);
    free(changes->items);
    g_free(changes->shared);
    *changes = (struct changes){0};
}

bool changes_equal(const struct changes *a, const struct changes *b)
{
    bool equal =
        a->count == b->count && a->loaded == b->loaded && g_strcmp0(a->shared, b->shared) == 0;
    for (int i = 0; equal && i < a->count; i++) {
        const struct change *first = &a->items[i];
        const struct change *second = &b->items[i];
        equal = strcmp(first->name, second->name) == 0 &&
                strcmp(first->in_file, second->in_file) == 0 &&
                g_strcmp0(first->value, second->value) == 0 && first->folder == second->folder;
    }
    return equal;
}

const struct change *changes_find(const struct changes *changes, const char *name)
{
    for (int i = 0; i < changes->count; i++)
        if (strcmp(changes->items[i].name, name) == 0)
            return &changes->items[i];
    return NULL;
}

void changes_remove(struct changes *changes, const char *name)
{
    const struct change *found = changes_find(changes, name);
    if (!found)
        return;
    int at = (int)(found - changes->items);
    free(found->value);
    memmove(changes->items + at, changes->items + at + 1,
            sizeof(*changes->items) * (size_t)(--changes->count - at));
}

void changes_put(struct changes *changes, const struct change *change)
{
    struct change copy = *change;
    copy.value = change->value ? alloc_string(change->value) : NULL;
    changes_remove(changes, copy.name);
    changes->items =
        alloc_grow(changes->items, &changes->capacity, changes->count + 1, sizeof(copy));
    changes->items[changes->count++] = copy;
}

void changes_set_shared(struct changes *changes, const char *shared)
{
    g_free(changes->shared);
    changes->shared = g_strdup(shared);
}

struct change change_against(const char *name, const char *in_file)
{
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, in_file, -1);
    struct change change = {0};
    g_strlcpy(change.name, name, sizeof(change.name));
    g_strlcpy(change.in_file, hash, sizeof(change.in_file));
    return change;
}

bool changes_use_folder(const struct changes *changes, int number)
{
    for (int i = 0; i < changes->count; i++)
        if (changes->items[i].folder == number)
            return true;
    return number == changes->loaded;
}

char *loaded_folders_start(const char *state_folder)
{
    return g_strconcat(state_folder, "/loaded-", NULL);
}

char *loaded_folder(const char *state_folder, int number)
{
    g_autofree char *start = loaded_folders_start(state_folder);
    return g_strdup_printf("%s%d", start, number);
}
