#include "seat/album/book.h"

#include "seat/album/die_cut.h"
#include "ui/confetti.h"
#include "ui/sprites.h"
#include "ui/widgets.h"

enum { TURN_TIME = 620, WAVE_TIME = 700, MEDAL_DELAY = 650, MEDAL_TIME = 900 };
enum { FIRST_POP = 160, POP_STAGGER = 36, POP_TIME = 320, SPARKLE_DELAY = 700 };
enum { FOLD_STEPS = 14 };

/* In cells: the cover's rim, a page's margins, and how much larger it may be than it needs. */
#define RIM 0.115f
#define MARGINS 0.24f
#define STRETCH 1.1f
/* How far the reader is from the book, in widths of a page. */
#define DISTANCE 9.0f

/* A page as it stands. It lies open while `angle` is 0; else it has risen that far from the side
 * that the book goes on to, up to PI. */
struct leaf {
    int page;
    float angle;
    float uncovered; /* from 0 to 1, as it comes into view */
};

static struct point size_in_cells(int open_pages, int columns)
{
    int rows = SET_SIZE / columns;
    return point_at((float)open_pages * ((float)columns + MARGINS) + 2 * RIM,
                    (float)rows + MARGINS / 2 + 2.4f * RIM);
}

void book_arrange(struct book *book, struct rect room, bool mirrored)
{
    book->mirrored = mirrored;
    book->open_pages = room.w > room.h && book->page_count > 1 ? 2 : 1;
    book->cell = 0;
    for (int columns = 2; columns <= 3; columns++) {
        struct point size = size_in_cells(book->open_pages, columns);
        float cell = floorf(min_float(room.w / size.x, room.h / size.y));
        book->columns = cell >= book->cell ? columns : book->columns;
        book->cell = max_float(cell, book->cell);
    }
    struct point size = size_in_cells(book->open_pages, book->columns);
    book->rim = roundf(book->cell * RIM);
    book->cover = rect_snapped(rect_around(rect_centre(room),
                                           min_float(size.x * book->cell * STRETCH, room.w),
                                           min_float(size.y * book->cell * STRETCH, room.h)));
    book->paper = rect_inset(book->cover, book->rim);
    book->paper.h -= roundf(book->rim * 0.6f);
    book->paper.w -= fmodf(book->paper.w, 2);
}

/* 1 if the page lies right of the spine, or -1. */
static float side_of(const struct book *book, int page)
{
    return (page % book->open_pages == book->open_pages - 1) != book->mirrored ? 1 : -1;
}

static float spine_of(const struct book *book)
{
    if (book->open_pages == 2)
        return rect_centre(book->paper).x;
    return book->mirrored ? rect_right(book->paper) : book->paper.x;
}

static struct rect page_rect(const struct book *book, int page)
{
    float width = book->paper.w / (float)book->open_pages;
    return rect_at(spine_of(book) - (side_of(book, page) > 0 ? 0 : width), book->paper.y, width,
                   book->paper.h);
}

struct rect book_place(const struct book *book, int page, int place)
{
    struct rect paper = page_rect(book, page);
    int rows = SET_SIZE / book->columns;
    int row = place / book->columns;
    struct point pitch = point_at((paper.w - book->cell * MARGINS) / (float)book->columns,
                                  (paper.h - book->cell * MARGINS / 4) / (float)rows);
    float across = (float)(place % book->columns) - (float)(book->columns - 1) / 2;
    struct point centre =
        point_at(rect_centre(paper).x + (book->mirrored ? -across : across) * pitch.x +
                     side_of(book, page) * book->cell * 0.03f,
                 rect_centre(paper).y + ((float)row - (float)(rows - 1) / 2) * pitch.y);
    float side = floorf(min_float(book->cell, min_float(pitch.x, pitch.y) - 1));
    return rect_at(roundf(centre.x - side / 2), roundf(centre.y - side / 2), side, side);
}

/* Where a point of an open page goes as its leaf turns. */
static struct point lifted(const struct book *book, float angle, struct point flat)
{
    if (angle == 0)
        return flat;
    float spine = spine_of(book);
    float middle = rect_centre(book->paper).y;
    float reach = fabsf(flat.x - spine);
    float nearer = 1 / (1 - reach * sinf(angle) / (DISTANCE * page_rect(book, 0).w));
    return point_at(spine + (book->mirrored ? -reach : reach) * cosf(angle) * nearer,
                    middle + (flat.y - middle) * nearer);
}

/* For drawing a small part of the page where it would lie if that were open. */
static void push_lifted(const struct book *book, float angle, struct rect part,
                        struct canvas *canvas)
{
    struct point flat = rect_centre(part);
    struct point centre = lifted(book, angle, flat);
    struct point beside = lifted(book, angle, point_at(flat.x + 1, flat.y));
    struct point below = lifted(book, angle, point_at(flat.x, flat.y + 1));
    struct transform place = {beside.x - centre.x, 0,        beside.y - centre.y,
                              below.y - centre.y,  centre.x, centre.y};
    canvas_push_transform(canvas,
                          angle == 0 ? transform_shift(0, 0)
                                     : transform_compose(place, transform_shift(-flat.x, -flat.y)));
}

/* -1 for a page of gifts, or a blank one. */
static int game_of(const struct book *book, int page)
{
    return page < book->page_count ? max_int(book->sets[page] - GIFT_SETS, -1) : -1;
}

static argb game_colour(const struct scene *scene, int game)
{
    return theme_world(scene->theme, game, 0)->keys;
}

static argb page_colour(const struct book *book, int page, const struct scene *scene)
{
    int game = game_of(book, page);
    return game < 0 ? scene->colours->page : scene_paper(scene, game_colour(scene, game), 0.13f);
}

/* Of the outlines, and of the fold. */
static argb page_shade(const struct book *book, int page, const struct scene *scene)
{
    int game = game_of(book, page);
    return outline_colour(scene, page_colour(book, page, scene),
                          game < 0 ? scene->colours->gold : game_colour(scene, game));
}

static void trace_leaf(const struct book *book, struct leaf leaf, struct rect paper, float radius,
                       struct path *path)
{
    const struct point corners[] = {{paper.x, paper.y},
                                    {rect_right(paper), paper.y},
                                    {rect_right(paper), rect_bottom(paper)},
                                    {paper.x, rect_bottom(paper)}};
    for (int i = 0; i < COUNT(corners); i++) {
        struct point corner = corners[i];
        struct point before = corners[(i + 3) % 4];
        struct point after = corners[(i + 1) % 4];
        struct point from = lifted(
            book, leaf.angle, point_lerp(corner, before, radius / point_distance(corner, before)));
        (i == 0 ? path_move : path_line)(path, from.x, from.y);
        path_quadratic(path, lifted(book, leaf.angle, corner),
                       lifted(book, leaf.angle,
                              point_lerp(corner, after, radius / point_distance(corner, after))));
    }
    path_close(path);
}

static void draw_paper(const struct book *book, struct leaf leaf, struct scene *scene)
{
    struct canvas *canvas = scene->canvas;
    struct rect paper = page_rect(book, leaf.page);
    argb colour = page_colour(book, leaf.page, scene);
    argb shade = page_shade(book, leaf.page, scene);
    float radius = book->rim;
    if (leaf.angle != 0) {
        trace_leaf(book, leaf, paper, radius * 1.2f, canvas_path(canvas));
        draw_fill(canvas, colour_mix(colour, shade, 0.7f * sinf(leaf.angle)));
        draw_stroke(canvas, max_float(book->rim * 0.08f, 1), shade);
        return;
    }
    draw_rounded(canvas, rect_moved(paper, 0, roundf(book->rim * 0.3f)), radius,
                 colour_deepened(shade, 0.1f));
    draw_rounded(canvas, paper, radius, colour);
    /* Gradients run only down the screen, so the fold is pages that lie ever further from it. */
    float fold = roundf(book->cell * 0.24f);
    float side = side_of(book, leaf.page);
    canvas_push_clip(
        canvas, rect_around(point_at(spine_of(book), rect_centre(paper).y), 2 * fold, paper.h));
    for (int step = 0; step <= FOLD_STEPS; step++) {
        float out = (float)step / FOLD_STEPS;
        draw_rounded(canvas, rect_moved(paper, side * roundf(fold * out * out), 0),
                     max_float(radius - fold * out * out, 0), colour_mix(shade, colour, out));
    }
    canvas_pop(canvas);
}

static void draw_stage_number(int stage, struct rect square, argb shade, struct scene *scene)
{
    float radius = square.w * 0.135f;
    struct point centre =
        point_at(rect_right(square) - radius * 1.3f, rect_bottom(square) - radius * 1.3f);
    argb colour = colour_mix(shade, scene->colours->paper, 0.75f);
    if (radius < SMALLEST_TEXT)
        return;
    draw_circle(scene->canvas, centre, radius * 1.12f, colour_deepened(shade, 0.15f));
    draw_circle(scene->canvas, centre, radius, colour);
    draw_centred(scene, phrase_format("%d", stage).text,
                 rect_around(centre, radius * 1.8f, radius * 1.6f), radius * 1.1f,
                 ink_on(scene, colour));
}

static void draw_place(const struct book *book, struct leaf leaf, int place, struct scene *scene)
{
    int sticker = book->sets[leaf.page] * SET_SIZE + place;
    int slot = book_slot(book, leaf.page, place);
    const struct picture *picture = sticker_picture(scene->theme, sticker);
    struct rect square = book_place(book, leaf.page, place);
    struct point centre = rect_centre(square);
    bool is_owned = sticker_is_owned(&book->progress, sticker);
    float pop =
        scene_effect(scene, book->opened_at + FIRST_POP + (msec)slot * POP_STAGGER, POP_TIME);
    canvas_push_opacity(scene->canvas, pop > 0 && leaf.uncovered * SET_SIZE > (float)place);
    float wave = scene_effect(scene, book->touched_at[slot], WAVE_TIME);
    float swing = wave < 1 ? sinf(5 * PI * wave) * (1 - wave) : 0;
    push_lifted(book, leaf.angle, square, scene->canvas);
    canvas_push_transform(
        scene->canvas,
        is_owned ? transform_about(centre, ease_out_back(pop) + 0.2f * bump(wave), 0.3f * swing)
                 : transform_about(centre, ease_out(pop), 0.1f * swing));
    argb shade = page_shade(book, leaf.page, scene);
    if (is_owned)
        draw_sticker(scene, picture, sticker, square);
    else
        draw_sticker_outline(scene, picture, sticker, square, shade);
    if (!is_owned && book->shows_numbers && game_of(book, leaf.page) >= 0)
        draw_stage_number(prize_rung(place) + 1, square, shade, scene);
    canvas_pop(scene->canvas);
    if (sticker == book->newest && pop >= 1)
        draw_icon(scene->canvas, ICON_SPARK,
                  point_at(square.x + square.w * 0.1f, square.y + square.h * 0.12f),
                  square.w * 0.2f, scene->colours->gold);
    canvas_pop(scene->canvas);
    if (is_owned)
        draw_sparks(scene, centre, square.w * 0.7f, scene->colours->gold,
                    sticker == book->newest && book->touched_at[slot] == LONG_AGO &&
                            book->turned_at == LONG_AGO
                        ? book->opened_at + SPARKLE_DELAY
                        : book->touched_at[slot]);
    canvas_pop(scene->canvas);
}

/* At the top of the page, between two stickers. */
static struct rect top_room(const struct book *book, int page, float size)
{
    struct rect first = book_place(book, page, 0);
    float x = (rect_centre(first).x + rect_centre(book_place(book, page, 1)).x) / 2;
    float side = roundf(book->cell * size);
    return rect_at(roundf(x - side / 2), book->cover.y, side, side);
}

/* A game's page has a tab with its picture. */
static void draw_tab(const struct book *book, struct leaf leaf, struct scene *scene)
{
    int game = game_of(book, leaf.page);
    struct rect tab = top_room(book, leaf.page, 0.42f);
    /* It makes way for the medal. */
    if (set_is_full(scene->theme, &book->progress, book->sets[leaf.page]))
        tab.y = rect_bottom(book->cover) - tab.h * 1.05f;
    push_lifted(book, leaf.angle, tab, scene->canvas);
    draw_rounded(scene->canvas, rect_moved(tab, 0, tab.h * 0.05f), tab.w * 0.28f,
                 colour_deepened(game_colour(scene, game), 0.6f));
    draw_rounded(scene->canvas, tab, tab.w * 0.28f, game_colour(scene, game));
    all_games[game]->draw_icon(scene, rect_snapped(rect_inset(tab, tab.w * 0.14f)));
    canvas_pop(scene->canvas);
}

static void draw_medal(const struct book *book, struct leaf leaf, struct scene *scene)
{
    struct rect square = top_room(book, leaf.page, 0.54f);
    square.y -= roundf(square.h * 0.06f);
    float t = scene_effect(scene, later(book->opened_at, book->turned_at - TURN_TIME) + MEDAL_DELAY,
                           MEDAL_TIME);
    canvas_push_opacity(scene->canvas, t > 0);
    push_lifted(book, leaf.angle, square, scene->canvas);
    canvas_push_transform(scene->canvas,
                          transform_about(point_at(rect_centre(square).x, square.y),
                                          book->turned_at == LONG_AGO
                                              ? ease_out_back(progress_within(t, 0, 0.3f))
                                              : 1,
                                          t < 1 ? 0.35f * sinf(4 * PI * t) * (1 - t) : 0));
    draw_picture(scene, scene_pictures(scene)->medal.picture, square);
    canvas_pop(scene->canvas);
    canvas_pop(scene->canvas);
    canvas_pop(scene->canvas);
}

static void draw_contents(const struct book *book, struct leaf leaf, struct scene *scene)
{
    if (leaf.page >= book->page_count)
        return;
    int set = book->sets[leaf.page];
    for (int place = 0; place < SET_SIZE; place++)
        if (set_places(scene->theme, set) >> place & 1)
            draw_place(book, leaf, place, scene);
    canvas_push_opacity(scene->canvas, leaf.uncovered > 0);
    if (game_of(book, leaf.page) >= 0)
        draw_tab(book, leaf, scene);
    if (set_is_full(scene->theme, &book->progress, set))
        draw_medal(book, leaf, scene);
    canvas_pop(scene->canvas);
}

static void draw_cover(const struct book *book, struct scene *scene)
{
    struct rect cover = book->cover;
    argb colour = scene->colours->album;
    float radius = book->rim * 1.8f;
    draw_shadow(scene->canvas, rect_moved(cover, 0, book->rim * 0.5f), radius, book->rim,
                scene_shadow(scene));
    draw_rounded(scene->canvas, cover, radius, colour_deepened(colour, 0.6f));
    cover.h -= roundf(book->rim * 0.4f);
    draw_rounded_gradient(scene->canvas, cover, radius, colour_mix(colour, WHITE, 0.14f),
                          colour_deepened(colour, 0.2f));
}

/* It falls on the page that the leaf leans over. */
static void draw_leafs_shadow(const struct book *book, struct leaf leaf, struct scene *scene)
{
    struct rect paper = page_rect(book, leaf.page);
    float width = paper.w * (fabsf(cosf(leaf.angle)) + 0.2f * sinf(leaf.angle));
    canvas_push_clip(scene->canvas, paper);
    if (!scene_drops(scene, DROPPED_GLOWS))
        draw_shadow(
            scene->canvas,
            rect_around(point_at(spine_of(book), rect_centre(paper).y), 2 * width, 2 * paper.h), 0,
            book->cell * 0.3f, colour_faded(scene_shadow(scene), sinf(leaf.angle) * 0.7f));
    canvas_pop(scene->canvas);
}

void book_draw(const struct book *book, struct scene *scene)
{
    int open = book->open_pages;
    int from = book_spread_of(book, book->last_page);
    int to = book_spread_of(book, book->page);
    float t = from == to ? 1 : scene_effect(scene, book->turned_at, TURN_TIME);
    from = t < 1 ? from : to;
    /* While a leaf turns, the earlier spread's first page shows, and the later one's last. */
    int earlier = min_int(from, to) * open;
    int latest = max_int(from, to) * open + open - 1;
    float uncovered = progress_within(t, 0.06f, 0.22f);
    struct leaf lying[] = {{latest, 0, to > from ? uncovered : 1},
                           {earlier, 0, to < from ? uncovered : 1}};
    draw_cover(book, scene);
    for (int i = 0; i < open; i++)
        draw_paper(book, lying[i], scene);
    for (int i = 0; i < open; i++)
        draw_contents(book, lying[i], scene);
    if (from == to)
        return;

    float angle = ease_in_out(to > from ? t : 1 - t) * PI * (float)open / 2;
    bool shows_back = angle > PI / 2;
    struct leaf leaf = {shows_back ? latest - 1 : earlier + open - 1, max_float(angle, 0.001f), 1};
    /* The side that will come into view is drawn unseen until then. */
    if (shows_back == (to > from))
        leaf.uncovered = progress_within(fabsf(angle - PI / 2), 0, 0.6f);
    else
        draw_contents(book, (struct leaf){.page = shows_back ? earlier + open - 1 : latest - 1},
                      scene);
    draw_leafs_shadow(book, leaf, scene);
    draw_paper(book, leaf, scene);
    draw_contents(book, leaf, scene);
}
