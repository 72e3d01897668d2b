#include "text/glyph_cache.h"

#include "base/alloc.h"
#include "base/hash.h"

#include FT_OUTLINE_H
#include FT_STROKER_H
#include <stdlib.h>
#include <string.h>

enum { SLOTS = 2048, MOST_ENTRIES = SLOTS * 7 / 8, MOST_PICTURES = 128 };
enum { MASK_BYTES = 3 << 20, OUTLINE_BYTES = 512 << 10, USUAL_POINTS = 1024 };
/* A rim is worked out once, with this many units to the em, and then scaled. */
enum { RIM_EM = 16384 };
enum { FEW_MASKS = 16 };

struct entry {
    uint64_t key; /* 0 while free */
    union {
        struct glyph_mask mask;
        FT_Outline outline;
        const struct glyph_picture *picture;
    };
};

struct table {
    struct entry slots[SLOTS];
    int entries;
    uint8_t *arena;
    size_t used, size;
};

struct glyph_cache {
    /* Outlines outlast masks, because loading one allocates, and its rim is slow to make. */
    struct table masks, outlines;
    struct glyph_picture pictures[MOST_PICTURES]; /* their entries are among the masks' */
    int picture_count;
    int new_masks;       /* in this frame */
    uint64_t generation; /* a new font may get an old one's address */
    FT_Vector *scaled;   /* the points of the outline that is being painted */
    int scaled_capacity;
    _Alignas(max_align_t) uint8_t outline_arena[OUTLINE_BYTES];
    uint8_t mask_arena[MASK_BYTES + MASK_MARGIN]; /* the outlines are the margin before it */
};

struct glyph_cache *glyph_cache_create(void)
{
    struct glyph_cache *cache = NEW(struct glyph_cache);
    cache->masks.arena = cache->mask_arena;
    cache->masks.size = MASK_BYTES;
    cache->outlines.arena = cache->outline_arena;
    cache->outlines.size = OUTLINE_BYTES;
    return cache;
}

static void empty_table(struct table *table)
{
    memset(table->slots, 0, sizeof(table->slots));
    table->entries = 0;
    table->used = 0;
}

static void empty_masks(struct glyph_cache *cache)
{
    empty_table(&cache->masks);
    while (cache->picture_count > 0)
        image_free(&cache->pictures[--cache->picture_count].image);
}

void glyph_cache_destroy(struct glyph_cache *cache)
{
    empty_masks(cache);
    free(cache->scaled);
    free(cache);
}

void glyph_cache_clear(struct glyph_cache *cache)
{
    empty_masks(cache);
    empty_table(&cache->outlines);
    cache->generation++;
}

void glyph_cache_begin_frame(struct glyph_cache *cache, float screen_area)
{
    const float most_bytes =
        clamp_float(screen_area * 0.4f, MASK_BYTES * 0.25f, MASK_BYTES * 0.75f);
    if (cache->masks.entries > MOST_ENTRIES * 3 / 4 || (float)cache->masks.used > most_bytes ||
        cache->picture_count > MOST_PICTURES * 3 / 4)
        empty_masks(cache);
    cache->new_masks = 0;
}

bool glyph_cache_is_busy(const struct glyph_cache *cache)
{
    return cache->new_masks >= FEW_MASKS;
}

static uint64_t key_for(FT_Face face, unsigned index, int variant)
{
    return hash_mix(hash_mix((uintptr_t)face, 0), (uint64_t)variant << 32 | index) | 1;
}

/* The entry with this key, or the free slot where it belongs. */
static struct entry *find(struct table *table, uint64_t key)
{
    size_t slot = (key >> 32) % SLOTS;
    while (table->slots[slot].key != 0 && table->slots[slot].key != key)
        slot = (slot + 1) % SLOTS;
    return &table->slots[slot];
}

/* Takes a free slot and `size` bytes for it, or returns NULL. */
static uint8_t *claim(struct table *table, struct entry *entry, uint64_t key, size_t size)
{
    size = (size + 15) & ~(size_t)15;
    if (table->entries >= MOST_ENTRIES || size > table->size - table->used)
        return NULL;
    entry->key = key;
    table->entries++;
    table->used += size;
    return table->arena + table->used - size;
}

/* Returns the copy, which lasts until the next. One too large for any font's glyph is left empty.
 */
static FT_Outline *keep_outline(struct table *table, uint64_t key, FT_Outline outline)
{
    size_t points = sizeof(*outline.points) * (size_t)outline.n_points;
    size_t contours = sizeof(*outline.contours) * (size_t)outline.n_contours;
    size_t size = points + contours + (size_t)outline.n_points;
    if (table->entries == MOST_ENTRIES || size > table->size - table->used)
        empty_table(table);
    struct entry *entry = find(table, key);
    uint8_t *memory = claim(table, entry, key, size);
    entry->outline = (FT_Outline){0};
    if (memory && points > 0) {
        entry->outline = outline;
        entry->outline.points = memcpy(memory, outline.points, points);
        entry->outline.contours = memcpy(memory + points, outline.contours, contours);
        entry->outline.tags =
            memcpy(memory + points + contours, outline.tags, (size_t)outline.n_points);
    }
    return &entry->outline;
}

/* In font units, unhinted. */
static FT_Outline *outline_of(struct glyph_cache *cache, FT_Face face, unsigned index)
{
    uint64_t key = key_for(face, index, 0);
    struct entry *entry = find(&cache->outlines, key);
    if (entry->key)
        return &entry->outline;
    bool loaded = FT_Load_Glyph(face, index, FT_LOAD_NO_SCALE) == 0 &&
                  face->glyph->format == FT_GLYPH_FORMAT_OUTLINE;
    return keep_outline(&cache->outlines, key, loaded ? face->glyph->outline : (FT_Outline){0});
}

/* It lasts until the next call. */
static FT_Outline scale_outline(struct glyph_cache *cache, FT_Outline outline, FT_Fixed scale)
{
    cache->scaled = alloc_grow(cache->scaled, &cache->scaled_capacity,
                               max_int(outline.n_points, USUAL_POINTS), sizeof(*cache->scaled));
    for (int i = 0; i < outline.n_points; i++)
        cache->scaled[i] = (FT_Vector){FT_MulFix(outline.points[i].x, scale),
                                       FT_MulFix(outline.points[i].y, scale)};
    outline.points = cache->scaled;
    return outline;
}

/* In units of RIM_EM. */
static FT_Outline *rim_of(struct glyph_cache *cache, FT_Face face, unsigned index)
{
    uint64_t key = key_for(face, index, 1);
    struct entry *entry = find(&cache->outlines, key);
    if (entry->key)
        return &entry->outline;

    FT_Library library = face->glyph->library;
    FT_Outline outline = scale_outline(cache, *outline_of(cache, face, index),
                                       FT_DivFix(RIM_EM, face->units_per_EM));
    FT_Outline rim = {0};
    FT_Stroker stroker = NULL;
    FT_UInt points;
    FT_UInt contours;
    FT_Stroker_New(library, &stroker);
    FT_Stroker_Set(stroker, round_int(RIM_EM * GLYPH_RIM), FT_STROKER_LINECAP_ROUND,
                   FT_STROKER_LINEJOIN_ROUND, 0);
    if (!FT_Stroker_ParseOutline(stroker, &outline, false) &&
        !FT_Stroker_GetCounts(stroker, &points, &contours) &&
        !FT_Outline_New(library, points, (FT_Int)contours, &rim)) {
        rim.n_points = rim.n_contours = 0;
        FT_Stroker_Export(stroker, &rim);
    }
    FT_Stroker_Done(stroker);
    FT_Outline *kept = keep_outline(&cache->outlines, key, rim);
    FT_Outline_Done(library, &rim);
    return kept;
}

static const struct glyph_mask *add_mask(struct glyph_cache *cache, uint64_t key,
                                         FT_Library library, FT_Outline *outline)
{
    FT_BBox extent;
    FT_Outline_Get_CBox(outline, &extent);
    int left = floor_int((float)extent.xMin / 64);
    int bottom = floor_int((float)extent.yMin / 64);
    int width = ceil_int((float)extent.xMax / 64) - left;
    int height = ceil_int((float)extent.yMax / 64) - bottom;
    struct entry *entry = find(&cache->masks, key);
    uint8_t *coverage = claim(&cache->masks, entry, key, (size_t)width * (size_t)height);
    if (!coverage)
        return NULL;

    memset(coverage, 0, (size_t)width * (size_t)height);
    FT_Outline_Translate(outline, (FT_Pos)-left * 64, (FT_Pos)-bottom * 64);
    FT_Bitmap bitmap = {.rows = (unsigned)height,
                        .width = (unsigned)width,
                        .pitch = width,
                        .buffer = coverage,
                        .num_grays = 256,
                        .pixel_mode = FT_PIXEL_MODE_GRAY};
    FT_Outline_Get_Bitmap(library, outline, &bitmap);
    entry->mask = (struct glyph_mask){
        {coverage, width, height, hash_mix(key, cache->generation)}, left, -bottom - height};
    return &entry->mask;
}

const struct glyph_mask *glyph_cache_mask(struct glyph_cache *cache, FT_Face face, unsigned index,
                                          float size, int phase, bool rim)
{
    int sixty_fourths = round_int(size * 64);
    uint64_t key = key_for(face, index, 1 + (sixty_fourths * GLYPH_PHASES + phase) * 2 + rim);
    struct entry *entry = find(&cache->masks, key);
    if (entry->key)
        return &entry->mask;

    cache->new_masks++;
    FT_Outline outline = scale_outline(cache, *(rim ? rim_of : outline_of)(cache, face, index),
                                       FT_DivFix(sixty_fourths, rim ? RIM_EM : face->units_per_EM));
    FT_Outline_Translate(&outline, phase * 64 / GLYPH_PHASES, 0);
    return add_mask(cache, key, face->glyph->library, &outline);
}

static bool load_picture(FT_Face face, unsigned index, int halvings, struct glyph_picture *picture)
{
    const FT_Bitmap *bitmap = &face->glyph->bitmap;
    if (FT_Select_Size(face, 0) || FT_Load_Glyph(face, index, FT_LOAD_COLOR) ||
        bitmap->pixel_mode != FT_PIXEL_MODE_BGRA)
        return false;
    struct image *image = &picture->image;
    image_reset(image, (int)bitmap->width, (int)bitmap->rows);
    for (int y = 0; y < image->height; y++)
        memcpy(image_row(image, y), bitmap->buffer + (ptrdiff_t)y * bitmap->pitch,
               (size_t)image->width * 4);
    float em = face->size->metrics.y_ppem;
    picture->place =
        rect_at((float)face->glyph->bitmap_left / em, (float)-face->glyph->bitmap_top / em,
                (float)image->width / em, (float)image->height / em);
    for (; halvings > 0 && min_int(image->width, image->height) >= 2; halvings--) {
        struct image half = image_halved(image);
        image_free(image);
        *image = half;
    }
    return true;
}

const struct glyph_picture *glyph_cache_picture(struct glyph_cache *cache, FT_Face face,
                                                unsigned index, float size)
{
    if (face->num_fixed_sizes == 0)
        return NULL;
    int halvings = 0;
    while ((float)(face->available_sizes->y_ppem >> (7 + halvings)) > max_float(size, 1))
        halvings++;
    uint64_t key = key_for(face, index, halvings);
    struct entry *entry = find(&cache->masks, key);
    if (entry->key)
        return entry->picture;
    if (cache->picture_count == MOST_PICTURES || !claim(&cache->masks, entry, key, 0))
        return NULL;
    struct glyph_picture *picture = &cache->pictures[cache->picture_count];
    entry->picture = load_picture(face, index, halvings, picture) ? picture : NULL;
    cache->picture_count += entry->picture != NULL;
    return entry->picture;
}

static struct point from_vector(const FT_Vector *vector)
{
    return point_at((float)vector->x, (float)vector->y);
}

static int on_move(const FT_Vector *to, void *path)
{
    path_close(path);
    path_move(path, (float)to->x, (float)to->y);
    return 0;
}

static int on_line(const FT_Vector *to, void *path)
{
    path_line(path, (float)to->x, (float)to->y);
    return 0;
}

static int on_quadratic(const FT_Vector *control, const FT_Vector *to, void *path)
{
    path_quadratic(path, from_vector(control), from_vector(to));
    return 0;
}

static int on_cubic(const FT_Vector *first, const FT_Vector *second, const FT_Vector *to,
                    void *path)
{
    path_cubic(path, from_vector(first), from_vector(second), from_vector(to));
    return 0;
}

void glyph_cache_trace(struct glyph_cache *cache, FT_Face face, unsigned index, struct point pen,
                       float size, struct path *path)
{
    /* One spare bit keeps the midpoints that TrueType implies exact. */
    static const FT_Outline_Funcs tracer = {on_move, on_line, on_quadratic, on_cubic, .shift = 1};
    FT_Outline *outline = outline_of(cache, face, index);
    if (outline->n_points == 0)
        return;
    float scale = size / (float)face->units_per_EM / 2;
    struct transform outer = path->transform;
    path->transform =
        transform_compose(outer, (struct transform){scale, 0, 0, -scale, pen.x, pen.y});
    FT_Outline_Decompose(outline, &tracer, path);
    path_close(path);
    path->transform = outer;
}
