/* The album, with the passport beside it. album/book.c draws the book. */
#include "seat/album/passport.h"
#include "seat/album/passport_view.h"
#include "seat/dialogs/dialogs.h"
#include "seat/dialogs/full_screen.h"
#include "ui/widgets.h"

/* The indices of its keys that are no stickers. */
enum { KEY_PASSPORT = MOST_SETS * SET_SIZE, KEY_EARLIER, KEY_LATER };
enum { RISE_TIME = 380, PASSPORT_DELAY = 240, NOD_TIME = 600 };
/* A little one who has opened it by chance gets her game back. */
enum { LITTLE_PATIENCE = 20 * SECOND };

static void push_risen(const struct dialog *dialog, msec delay, struct rect rect,
                       struct scene *scene)
{
    float rise = scene_effect(scene, dialog_after_opening(dialog, delay), RISE_TIME);
    /* It sinks again as it closes, which costs half as much as fading. */
    if (dialog->presence.to == 0 && !scene->reduced_motion)
        rise = scene_tween(scene, &dialog->presence);
    float below = (scene->scale->screen.h - rect.y) * (1 - ease_out(rise)) -
                  rect.h * 0.04f * bump(rise * rise);
    canvas_push_transform(scene->canvas, transform_shift(0, roundf(below)));
}

static void draw_dots(const struct book *book, struct rect room, struct scene *scene)
{
    int count = book_count_spreads(book);
    float pitch = room.w / (float)count;
    for (int spread = 0; spread < count && count > 1; spread++) {
        bool is_open = spread == book_spread_of(book, book->page);
        struct point centre = rect_centre(scene_mirror(
            scene, rect_at(room.x + pitch * (float)spread, room.y, pitch, room.h), room));
        float radius = min_float(pitch, room.h * 0.4f) * (is_open ? 0.36f : 0.24f);
        draw_circle(scene->canvas, centre, radius * 1.25f, scene_shadow(scene));
        draw_circle(scene->canvas, centre, radius,
                    colour_faded(scene->colours->text, is_open ? 1 : 0.5f));
    }
}

static void draw(const struct dialog *dialog, const struct controls *keys, struct scene *scene)
{
    const struct album *album = dialog->subject;
    float presence = scene_tween(scene, &dialog->presence);
    canvas_push_opacity(scene->canvas, scene->reduced_motion ? presence : 1);
    push_risen(dialog, 0, album->book.cover, scene);
    book_draw(&album->book, scene);
    canvas_pop(scene->canvas);
    if (dialog->aside.w > 0) {
        float nod = scene_effect(scene, album->nods_at, NOD_TIME);
        push_risen(dialog, PASSPORT_DELAY, dialog->aside, scene);
        canvas_push_transform(
            scene->canvas,
            transform_about(rect_centre(dialog->aside), 1 + 0.05f * bump(nod), -0.06f * bump(nod)));
        passport_draw(scene, album->code, dialog->aside);
        canvas_pop(scene->canvas);
        canvas_pop(scene->canvas);
    }
    canvas_pop(scene->canvas);
    /* One layer for all of them would be as wide as the screen. */
    canvas_push_opacity(scene->canvas, presence);
    draw_dots(&album->book, dialog->shelf, scene);
    canvas_pop(scene->canvas);
    FOR_EACH_CONTROL (key, keys) {
        if (key->group != GROUP_DIALOG || !key->is_round)
            continue;
        canvas_push_opacity(scene->canvas, presence);
        draw_control(scene, key);
        canvas_pop(scene->canvas);
    }
}

/* Takes the passport's room out of `room`: beside the book, or under it on an upright screen. */
static struct rect take_passport_room(struct rect *room, float gap, bool mirrored)
{
    struct rect whole = *room;
    if (whole.w < whole.h * 1.15f) {
        float height = min_float(whole.h * 0.3f, whole.w * 0.42f);
        room->h -= height + gap;
        return passport_fit(rect_at(whole.x, rect_bottom(whole) - height, whole.w, height));
    }
    float width = min_float(whole.w * 0.29f, whole.h * 0.68f);
    /* On a very wide screen the two stay together. */
    float spare = max_float(whole.w - width - gap - whole.h * 3.1f, 0) / 2;
    struct rect side = rect_at(rect_right(whole) - spare - width, whole.y, width, whole.h);
    *room = rect_at(whole.x + spare, whole.y, side.x - gap - whole.x - spare, whole.h);
    *room = mirrored ? rect_mirrored(*room, whole) : *room;
    return passport_fit(mirrored ? rect_mirrored(side, whole) : side);
}

static void add_stickers(const struct seat *seat, struct controls *keys)
{
    const struct book *book = &seat->album.book;
    const struct theme *theme = seat->context->theme;
    int first = book_spread_of(book, book->page) * book->open_pages;
    for (int page = first; page < min_int(first + book->open_pages, book->page_count); page++) {
        for (int place = 0; place < SET_SIZE; place++) {
            if (!(set_places(theme, book->sets[page]) >> place & 1))
                continue;
            int sticker = book->sets[page] * SET_SIZE + place;
            bool is_owned = sticker_is_owned(&book->progress, sticker);
            controls_add(keys,
                         (struct control){
                             {DO_OWN, sticker},
                             phrase_format("sticker.%d", sticker).text,
                             .label = label_of(sticker_picture(theme, sticker)),
                             .value = is_owned ? NULL : strings_get(keys->strings, "album.missing"),
                             .rect = book_place(book, page, place),
                             .repeats = true});
        }
    }
}

static void add_passport(const struct seat *seat, struct rect rect, struct controls *keys)
{
    const struct theme *theme = seat->context->theme;
    struct phrase names = {""};
    for (int part = 0; part < CODE_PARTS; part++) {
        const char *label =
            label_of(code_picture(theme, code_target(theme, seat->album.code, part)));
        phrase_add_item(&names, strings_get(keys->strings, label));
    }
    controls_add(keys, (struct control){{DO_OWN, KEY_PASSPORT},
                                        "passport",
                                        .label = "passport.title",
                                        names.text,
                                        .rect = rect});
}

/* They lie under the book, as far as the corners' keys allow. Returns the room between them. */
static struct rect add_page_keys(const struct seat *seat, struct controls *keys)
{
    const struct book *book = &seat->album.book;
    struct rect first = seat->play.layout.keys[SLOT_LEFT];
    struct rect last = seat->play.layout.keys[SLOT_RIGHT];
    int spreads = book_count_spreads(book);
    int spread = book_spread_of(book, book->page);
    float width = min_float(first.w * (2.4f + 0.4f * (float)spreads), rect_right(last) - first.x);
    float left =
        clamp_float(rect_centre(book->cover).x - width / 2, first.x, rect_right(last) - width);
    struct rect row = rect_at(roundf(left), first.y, floorf(width), first.h);
    for (int later = 0; later <= 1 && spreads > 1; later++) {
        bool is_right = later != book->mirrored;
        add_round(keys,
                  (struct control){
                      {DO_OWN, later ? KEY_LATER : KEY_EARLIER},
                      later ? "page.next" : "page.previous",
                      ICON_CHEVRON + (is_right ? RIGHT : LEFT),
                      later ? "album.next" : "album.previous",
                      .colour = colour_set_off(seat_colours(seat)->album, seat_colours(seat)->text),
                      .dimmed = spread == (later ? spreads - 1 : 0),
                      .repeats = true},
                  rect_at(is_right ? rect_right(row) - first.w : row.x, row.y, first.w, row.h));
    }
    return rect_at(row.x + first.w * 1.15f, row.y, row.w - first.w * 2.3f, row.h);
}

static void fill(struct seat *seat, struct dialog *dialog, struct controls *keys)
{
    const struct play *play = &seat->play;
    struct book *book = &seat->album.book;
    struct rect room = room_above_bar(seat);
    book->progress = play->journey.progress;
    book->shows_numbers = !host_is_little(&play->host);
    if (passport_show(&play->journey, &play->host, &seat->album.code))
        dialog->aside = take_passport_room(&room, window_scale(&seat->window)->gap * 1.5f,
                                           seat->window.setup.mirrored);
    book_arrange(book, room, seat->window.setup.mirrored);
    add_stickers(seat, keys);
    if (dialog->aside.w > 0)
        add_passport(seat, dialog->aside, keys);
    add_way_out(seat, keys)->starts_focused = true;
    dialog->shelf = add_page_keys(seat, keys);
    add_round(keys, seat_key(seat, DO_ACCESS), play->layout.keys[SLOT_RIGHT_CORNER]);
    dialog->title = "album.title";
    dialog->card = window_scale(&seat->window)->screen;
    dialog->takes_swipes = true;
    dialog->draw = draw;
    dialog->subject = &seat->album;
}

static void turn(struct seat *seat, int by)
{
    struct book *book = &seat->album.book;
    int spread = book_spread_of(book, book->page) + by;
    if (spread < 0 || spread >= book_count_spreads(book))
        return;
    book->last_page = book->page;
    book->page = spread * book->open_pages;
    book->turned_at = seat->context->now;
    book_forget_touches(book);
    host_sound(&seat->play.host, SOUND_FLIP, 0);
    if (seat->play.host.reduced_motion)
        window_fade(&seat->window);
}

static void swipe(struct seat *seat, enum direction direction)
{
    if (direction == LEFT || direction == RIGHT)
        turn(seat, (direction == LEFT) != seat->album.book.mirrored ? 1 : -1);
}

/* A page's stickers are the notes of a scale. */
static void touch_sticker(struct seat *seat, int sticker)
{
    struct book *book = &seat->album.book;
    int place = sticker % SET_SIZE;
    for (int page = 0; page < book->page_count; page++)
        if (book->sets[page] == sticker / SET_SIZE)
            book->touched_at[book_slot(book, page, place)] = seat->context->now;
    host_cue_from(
        &seat->play.host, (struct control_key){DO_OWN, sticker},
        (struct cue){sticker_is_owned(&book->progress, sticker) ? SOUND_PAIR : SOUND_RATTLE,
                     .step = place});
}

static void activate(struct seat *seat, int index)
{
    if (index == KEY_PASSPORT) {
        seat->album.nods_at = seat->context->now;
        host_sound(&seat->play.host, SOUND_WAVE, 0);
    } else if (index > KEY_PASSPORT) {
        turn(seat, index == KEY_LATER ? 1 : -1);
    } else {
        touch_sticker(seat, index);
    }
}

static void closed(struct seat *seat)
{
    const struct game_result *result = &seat->play.shown->result;
    if (seat->album.returns_to_card && seat->mode == SEAT_PLAY && result->headline &&
        result->card_at == NEVER && !dialog_is_open(&seat->window.dialog))
        window_open_dialog(&seat->window, DIALOG_RESULT);
}

static msec deadline(const struct seat *seat)
{
    return host_is_little(&seat->play.host) ? seat->touched_at + LITTLE_PATIENCE : NEVER;
}

static void tell(const struct seat *seat, struct buffer *out)
{
    const struct book *book = &seat->album.book;
    tell_sentence(
        out, MESSAGE("say.out_of", book_spread_of(book, book->page) + 1, book_count_spreads(book)));
}

const struct dialog_type album_dialog = {"album",  fill,         activate,      .closed = closed,
                                         deadline, .tell = tell, .swipe = swipe};
