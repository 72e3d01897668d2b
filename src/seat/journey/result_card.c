#include "seat/journey/result_card.h"

#include "seat/album/die_cut.h"
#include "seat/journey/stars.h"
#include "seat/journey/today_view.h"
#include "seat/journey/voucher_view.h"
#include "seat/kinds.h"
#include "seat/race/track.h"
#include "ui/confetti.h"
#include "ui/sprites.h"
#include "ui/widgets.h"

enum { COUNTER_WIDTH = 136, COUNTER_HEIGHT = 84 };
enum { HOP_TIME = 700, PRIZE_DELAY = 900, PRIZE_TIME = 840, STAR_REST = 260 };

static void draw_shine(struct point centre, float side, struct scene *scene)
{
    argb gold = scene->colours->gold;
    draw_glow(scene->canvas, centre, side * 0.62f, colour_faded(gold, 0.75f));
    draw_icon(scene->canvas, ICON_SPARK, point_at(centre.x - side * 0.47f, centre.y - side * 0.38f),
              side * 0.15f, gold);
    draw_icon(scene->canvas, ICON_SPARK, point_at(centre.x + side * 0.48f, centre.y + side * 0.36f),
              side * 0.11f, gold);
}

/* The gift, or else the racer or the companion, who hops twice for a win. */
static void draw_hero(const struct dialog *dialog, struct rect room, struct scene *scene)
{
    const struct result_card *card = dialog->subject;
    const struct picture *hero = scene->world->companion.picture;
    if (card->is_little)
        hero = picture_list_at(&scene_pictures(scene)->ages, 0);
    if (!hero && dialog->celebrates)
        hero = scene_pictures(scene)->trophy.picture;
    float side = min_float(room.w, room.h) * 0.94f;
    struct rect square = rect_around(rect_centre(room), side, side);
    if (dialog->celebrates)
        draw_shine(rect_centre(room), side, scene);
    float t =
        dialog->celebrates
            ? scene_effect(scene, dialog_after_opening(dialog, dialog_star_delay(0)), HOP_TIME)
            : 1;
    struct rect hopping =
        rect_moved(square, 0, -roundf(fabsf(sinf(2 * PI * t)) * (1 - t / 2) * side * 0.11f));
    if (card->prize.has_gift)
        gift_draw(card->gift, square, scene);
    else if (card->racing)
        draw_racer(scene, card->racing->seat, card->journey.avatar, card->place,
                   rect_inset(hopping, side * 0.06f));
    else if (hero)
        draw_picture(scene, hero, hopping);
    else
        dialog_draw_emblem(dialog->emblem, rect_inset(square, side * 0.08f), scene);
}

static argb draw_well(struct rect room, bool lit, struct scene *scene)
{
    argb well = lit ? scene_paper(scene, scene->colours->gold, 0.4f)
                    : scene_paper(scene, scene->world->keys, 0.14f);
    draw_rounded(scene->canvas, room, room.h * 0.28f, well);
    return ink_on(scene, well);
}

static void draw_counter(const struct counter *counter, struct rect room, struct scene *scene)
{
    argb ink = draw_well(room, counter->lit, scene);
    room = rect_inset(room, room.h * 0.1f);
    if (counter->player > 0) {
        draw_player(scene, counter->player - 1, counter->is_robot,
                    rect_at(room.x, room.y, room.w / 2, room.h));
        draw_centred(scene, counter_text(counter).text,
                     rect_at(room.x + room.w / 2, room.y, room.w / 2, room.h), room.h * 0.58f, ink);
        return;
    }
    draw_centred(scene, scene_string(scene, counter->label),
                 rect_at(room.x, room.y, room.w, room.h * 0.36f), room.h * 0.28f, ink);
    draw_centred(scene, counter_text(counter).text,
                 rect_at(room.x, room.y + room.h * 0.38f, room.w, room.h * 0.62f), room.h * 0.58f,
                 ink);
}

static msec star_leaves(const struct dialog *dialog, int star)
{
    return dialog_after_opening(dialog, dialog_star_delay(star) + STAR_REST);
}

/* Returns how many stars are yet to arrive in it. */
static int draw_total(const struct dialog *dialog, struct rect room, struct scene *scene)
{
    const struct result_card *card = dialog->subject;
    int first = max_int(card->stars - card->new_stars.visit, 0);
    int coming = 0;
    for (int star = first; star < card->stars; star++)
        coming += !star_has_arrived(scene, star_leaves(dialog, star));
    argb ink = draw_well(room, true, scene);
    struct point end = draw_star_count(scene, card->journey.stars.visit - coming,
                                       rect_inset(room, room.h * 0.16f), ink);
    for (int star = first; star < card->stars; star++)
        draw_flying_star(scene, dialog_star_centre(dialog, star, scene->mirrored), end,
                         room.h * 0.3f, star_leaves(dialog, star));
    return coming;
}

static void draw_coming_gift(float share, struct rect square, struct scene *scene)
{
    float radius = square.w * 0.4f;
    draw_circle(scene->canvas, rect_centre(square), radius, scene->colours->paper);
    draw_picture(scene, scene_pictures(scene)->gift.picture, rect_inset(square, square.w * 0.23f));
    path_arc(canvas_path(scene->canvas), rect_centre(square), radius, -PI / 2,
             2 * PI * share - PI / 2);
    draw_stroke(scene->canvas, radius * 0.2f, share > 0 ? scene->colours->ribbon : 0);
}

/* A strip of the album: the set of this card's gift, or of the next, which shows how near it is. */
static void draw_album(const struct dialog *dialog, struct scene *scene)
{
    const struct result_card *card = dialog->subject;
    const struct journey *journey = &card->journey;
    bool is_wrapped = card->prize.has_gift && !gift_has_burst(card->gift, scene);
    int coming =
        card->prize.has_gift ? card->gift.sticker : journey_next_sticker(journey, scene->theme);
    int set = coming / SET_SIZE;
    float pitch = floorf(min_float(dialog->shelf.h * 0.9f, dialog->shelf.w / (SET_SIZE + 0.4f)));
    struct rect page = rect_snapped(
        rect_around(rect_centre(dialog->shelf), pitch * (SET_SIZE + 0.2f), pitch * 0.96f));
    float rim = max_float(roundf(pitch * 0.06f), 2);
    bool is_pressed = scene_pressing(scene, (struct control_key){DO_ALBUM, 0});
    draw_rounded(scene->canvas, rect_moved(rect_inset(page, -rim), 0, rim), pitch * 0.26f,
                 colour_deepened(scene->colours->album, 0.6f));
    page.y += is_pressed ? rim : 0;
    draw_rounded(scene->canvas, rect_inset(page, -rim), pitch * 0.26f, scene->colours->album);
    draw_rounded(scene->canvas, page, pitch * 0.2f, scene->colours->page);
    for (int place = 0; place < SET_SIZE; place++) {
        int sticker = set * SET_SIZE + place;
        const struct picture *picture = sticker_picture(scene->theme, sticker);
        struct rect square = scene_mirror(scene,
                                          rect_at(page.x + pitch * ((float)place + 0.1f),
                                                  rect_centre(page).y - pitch / 2, pitch, pitch),
                                          page);
        if (!(set_places(scene->theme, set) >> place & 1))
            continue;
        bool is_owned = sticker_is_owned(&journey->progress, sticker);
        if (sticker == coming && (is_wrapped || !is_owned))
            draw_coming_gift(is_wrapped ? 1
                                        : (float)(journey->wins % WINS_PER_GIFT) / WINS_PER_GIFT,
                             square, scene);
        else if (is_owned)
            draw_sticker(scene, picture, sticker, square);
        else
            draw_sticker_outline(scene, picture, sticker, square,
                                 outline_colour(scene, scene->colours->page, scene->colours->gold));
    }
}

static void draw_art(const struct dialog *dialog, struct scene *scene)
{
    const struct result_card *card = dialog->subject;
    struct rect row = dialog->art;
    float width = min_float(COUNTER_WIDTH * dialog->unit, row.w * 0.3f);
    float height = min_float(COUNTER_HEIGHT * dialog->unit, row.h);
    struct rect first = rect_snapped(
        scene_mirror(scene, rect_at(row.x, rect_centre(row).y - height / 2, width, height), row));
    struct rect second = rect_snapped(rect_mirrored(first, row));
    int coming = 0;
    if (dialog->shelf.h > 0 && card->racing)
        track_draw(card->racing, dialog->shelf, scene);
    else if (dialog->shelf.h > 0)
        draw_album(dialog, scene);
    /* Only a reward on the smallest screens leaves no room for these. */
    if (height >= 3.5f * SMALLEST_TEXT) {
        draw_hero(dialog, rect_at(row.x + width, row.y, row.w - 2 * width, row.h), scene);
        if (card->racing)
            draw_match_wins(scene, card->racing->news.racers[card->racing->seat].wins, first);
        else if (!card->is_little)
            draw_counter(&card->counters[0], first, scene);
        if (card->is_tally && !card->is_little)
            draw_counter(&card->counters[1], second, scene);
        else if (!card->is_little)
            coming = draw_total(dialog, second, scene);
    }
    if (card->prize.has_voucher)
        voucher_draw(&card->journey.voucher, card->context->brand->reward, dialog->aside, scene);
    else if (dialog->aside.w > 0)
        today_draw_panel(
            &card->today,
            (struct ranked_visit){card->own.avatar,
                                  card->own.stars - min_int(coming, card->new_stars.today)},
            dialog->aside, scene);
}

void result_card_attach(const struct result_card *card, struct dialog *dialog)
{
    dialog->draw_art = draw_art;
    dialog->subject = card;
    dialog->stars = card->stars;
    dialog->wants_aside = card->prize.has_voucher                     ? ASIDE_NEEDED
                          : card->today.count > 0 && !card->is_little ? ASIDE_IF_ROOM
                                                                      : ASIDE_NONE;
    /* A player who is still tapping would close it unseen. */
    dialog->shows_for = card->stars > 0 ? dialog_star_delay(card->stars - 1) + STAR_REST : SECOND;
    if (card->prize.has_gift || card->prize.has_voucher)
        dialog->shows_for = later(dialog->shows_for, PRIZE_DELAY + PRIZE_TIME);
}

void result_card_play_sounds(int stars, struct prize prize, const struct game_host *host)
{
    for (int star = 0; star < stars; star++)
        host_cue(host, (struct cue){SOUND_STAR, dialog_star_delay(star), .step = star});
    if (prize.has_voucher)
        host_sound(host, SOUND_GIFT, PRIZE_DELAY);
}
