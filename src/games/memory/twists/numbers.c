/* Two twists in which the cards show numbers: as dots to count, and as sums of two dice. */
#include "games/memory/state.h"
#include "games/memory/view/card_words.h"

enum { SMALLEST = 2, LARGEST = 12, DIE = 6 };
/* The first keeps time with SOUND_DOTS. */
enum { COUNT_STEP = 90, COUNT_DELAY = 260, TWINKLE_TIME = 320, BREATH = 2 };

static const struct pattern patterns[LARGEST + 1] = {
    [1] = {{"   ", " X ", "   "}},    [2] = {{"  X", "   ", "X  "}},
    [3] = {{"  X", " X ", "X  "}},    [4] = {{"X X", "   ", "X X"}},
    [5] = {{"X X", " X ", "X X"}},    [6] = {{"X X", "X X", "X X"}},
    [7] = {{"XX", "XXX", "XX"}},      [8] = {{"XXX", "X X", "XXX"}},
    [9] = {{"XXX", "XXX", "XXX"}},    [10] = {{"XXX", "XXXX", "XXX"}},
    [11] = {{"XXXX", "XXX", "XXXX"}}, [12] = {{"XXXX", "XXXX", "XXXX"}}};

struct dots {
    struct point centres[LARGEST];
    int count;
    float radius;
};

/* They take the place of the pictures, which is not for an operator's choice of deck. */
static bool suits(struct deck_terms deck)
{
    return !deck.is_named;
}

static int number_of(struct face_subject subject)
{
    return SMALLEST + subject.index;
}

static int first_term(struct face_subject subject)
{
    int number = number_of(subject);
    int least = max_int(number - DIE, 1);
    struct random random = random_stream(subject.seed + (uint64_t)number, "sum");
    return least + random_below(&random, min_int(number - 1, DIE) - least + 1);
}

static void add_dots(struct dots *dots, int count, struct rect room)
{
    struct point *centres = dots->centres + dots->count;
    struct point cells = pattern_size(&patterns[count]);
    float pitch = min_float(room.w / cells.x, room.h / cells.y);
    dots->count += pattern_find(&patterns[count], 'X', centres);
    dots->radius = pitch * 0.42f;
    for (int i = 0; i < count; i++)
        centres[i] = point_at(rect_centre(room).x + centres[i].x * pitch,
                              rect_centre(room).y + centres[i].y * pitch);
}

static struct dots beads_of(struct face_subject subject, struct rect inside)
{
    struct dots dots = {0};
    add_dots(&dots, number_of(subject), rect_inset(inside, min_float(inside.w, inside.h) * 0.09f));
    return dots;
}

static struct rect die_in(struct rect inside, int which)
{
    float side = min_float(inside.w, inside.h) * 0.36f;
    return rect_around(point_at(rect_centre(inside).x + side * (which ? 0.66f : -0.66f),
                                inside.y + inside.h * 0.73f),
                       side, side);
}

static struct dots pips_of(struct face_subject subject, struct rect inside)
{
    struct dots dots = {0};
    int first = first_term(subject);
    for (int i = 0; i < 2; i++)
        add_dots(&dots, i ? number_of(subject) - first : first,
                 rect_inset(die_in(inside, i), die_in(inside, i).w * 0.13f));
    return dots;
}

static argb players_colour(const struct theme *theme, int index)
{
    return player_colour(theme_colours_of(theme), index);
}

static argb number_colour(const struct theme *theme)
{
    return colour_deepened(players_colour(theme, 0), 0.1f);
}

static argb dots_colour(const struct theme *theme)
{
    return colour_deepened(players_colour(theme, 1), 0.5f);
}

static argb sum_colour(const struct theme *theme)
{
    return colour_deepened(players_colour(theme, 3), 0.3f);
}

static void draw_number_emblem(struct canvas *canvas, struct point centre, float radius,
                               argb colour)
{
    /* A 1, a 2 and a 3. */
    canvas_push_transform(canvas, transform_place(centre, radius, 0));
    struct path *path = canvas_path(canvas);
    path_move(path, -1.05f, -0.22f);
    path_line(path, -0.8f, -0.42f);
    path_line(path, -0.8f, 0.42f);
    path_move(path, -0.42f, -0.24f);
    path_cubic(path, point_at(-0.35f, -0.56f), point_at(0.26f, -0.46f), point_at(0.03f, -0.04f));
    path_line(path, -0.4f, 0.42f);
    path_line(path, 0.12f, 0.42f);
    path_move(path, 0.48f, -0.36f);
    path_cubic(path, point_at(1.05f, -0.6f), point_at(1.1f, -0.02f), point_at(0.68f, -0.02f));
    path_cubic(path, point_at(1.18f, -0.02f), point_at(1.08f, 0.62f), point_at(0.48f, 0.36f));
    draw_stroke(canvas, 0.2f, colour);
    canvas_pop(canvas);
}

/* A tilted die, since bare dots would be taken for the card's own number. */
static void draw_dots_emblem(struct canvas *canvas, struct point centre, float radius, argb colour)
{
    canvas_push_transform(canvas, transform_place(centre, radius, 0.3f));
    struct path *path = canvas_path(canvas);
    path_rounded(path, rect_around(point_at(0, 0), 1.56f, 1.56f), 0.36f);
    for (int i = 0; i < 4; i++)
        path_circle(path, point_at(i % 2 ? 0.33f : -0.33f, i < 2 ? 0.33f : -0.33f), 0.09f);
    draw_stroke(canvas, 0.19f, colour);
    canvas_pop(canvas);
}

static void draw_sum_emblem(struct canvas *canvas, struct point centre, float radius, argb colour)
{
    draw_rounded(canvas, rect_around(centre, radius * 1.8f, radius * 0.5f), radius * 0.25f, colour);
    draw_rounded(canvas, rect_around(centre, radius * 0.5f, radius * 1.8f), radius * 0.25f, colour);
}

static void draw_number_face(const struct faces *faces, struct face_subject subject,
                             struct card_shape shape, struct offscreen *offscreen)
{
    card_draw_print_of_words(&offscreen->canvas, faces->context->type, shape,
                             phrase_format("%d", number_of(subject)).text,
                             faces->high_contrast ? 0 : number_colour(faces->context->theme));
}

static void draw_bead(struct canvas *canvas, struct point centre, float radius, argb colour)
{
    draw_circle(canvas, point_at(centre.x, centre.y + radius * 0.14f), radius,
                colour_deepened(colour, 1));
    draw_rounded_gradient(canvas, rect_around(centre, 2 * radius, 2 * radius), radius,
                          colour_mix(colour, WHITE, 0.2f), colour_deepened(colour, 0.45f));
    draw_circle(canvas, point_at(centre.x - radius * 0.34f, centre.y - radius * 0.38f),
                radius * 0.24f, colour_faded(WHITE, 0.8f));
}

/* Each number has a colour of its own, but only counting tells which card it goes with. */
static void draw_dots_face(const struct faces *faces, struct face_subject subject,
                           struct card_shape shape, struct offscreen *offscreen)
{
    const struct theme_colours *colours = theme_colours_of(faces->context->theme);
    struct canvas *canvas = &offscreen->canvas;
    struct dots dots = beads_of(subject, shape.inside);
    argb colour = colour_list_at(&colours->confetti, number_of(subject), colours->ribbon);
    argb ground = dots_colour(faces->context->theme);
    card_begin_print(canvas, shape, WHITE);
    if (!faces->high_contrast)
        draw_rounded_gradient(canvas, shape.inside, shape.radius - shape.border,
                              colour_mix(ground, WHITE, 0.92f), colour_mix(ground, WHITE, 0.7f));
    for (int i = 0; i < dots.count; i++) {
        if (faces->high_contrast)
            draw_circle(canvas, dots.centres[i], dots.radius, BLACK);
        else
            draw_bead(canvas, dots.centres[i], dots.radius, colour_deepened(colour, 0.2f));
    }
    card_end_print(canvas, shape);
}

static void draw_sum_face(const struct faces *faces, struct face_subject subject,
                          struct card_shape shape, struct offscreen *offscreen)
{
    struct canvas *canvas = &offscreen->canvas;
    argb colour = faces->high_contrast ? 0 : sum_colour(faces->context->theme);
    argb ink = colour ? colour_set_off(colour_deepened(colour, 1), WHITE) : BLACK;
    struct rect inside = shape.inside;
    float side = min_float(inside.w, inside.h);
    int first = first_term(subject);
    card_begin_print(canvas, shape, WHITE);
    card_draw_backdrop(canvas, shape, colour);
    card_draw_words(canvas, faces->context->type,
                    phrase_format("%d+%d", first, number_of(subject) - first).text,
                    rect_around(point_at(rect_centre(inside).x, inside.y + inside.h * 0.29f),
                                side * 0.86f, side * 0.6f),
                    side, colour);
    for (int i = 0; i < 2; i++) {
        struct rect die = die_in(inside, i);
        float line = max_float(die.w * 0.05f, 1);
        draw_rounded(canvas,
                     rect_at(die.x - line, die.y - line, die.w + 2 * line, die.h + 3 * line),
                     die.w * 0.26f, ink);
        draw_rounded(canvas, die, die.w * 0.22f, WHITE);
    }
    struct dots pips = pips_of(subject, inside);
    for (int i = 0; i < pips.count; i++)
        draw_circle(canvas, pips.centres[i], pips.radius, ink);
    card_end_print(canvas, shape);
}

static void tell_number(struct face_subject subject, const struct buffer *name, struct buffer *out)
{
    (void)name;
    message_add(out, JOINED(number_of(subject)));
}

static void tell_dots(struct face_subject subject, const struct buffer *name, struct buffer *out)
{
    (void)name;
    message_add(out, JOINED(MESSAGE("say_memory.dots"), ", ", number_of(subject)));
}

static void tell_sum(struct face_subject subject, const struct buffer *name, struct buffer *out)
{
    (void)name;
    message_add(out, MESSAGE("say_memory.plus", first_term(subject),
                             number_of(subject) - first_term(subject)));
}

static const struct face_kind number_face = {"say_memory.number", number_colour, draw_number_emblem,
                                             draw_number_face, tell_number};
static const struct face_kind dots_face = {"say_memory.dots", dots_colour, draw_dots_emblem,
                                           draw_dots_face, tell_dots};
static const struct face_kind sum_face = {"say_memory.sum", sum_colour, draw_sum_emblem,
                                          draw_sum_face, tell_sum};

/* False unless that card has a face of `kind`. */
static bool find_subject(const struct round *round, int card, const struct face_kind *kind,
                         struct face_subject *subject)
{
    const struct card_view *view = &round->view.cards[card];
    *subject = faces_subject(&round->view.faces, &round->deck, view->picture);
    return round->twists.faces[view->side] == kind;
}

static void count_dots_aloud(struct round *round, int card)
{
    struct face_subject subject;
    if (find_subject(round, card, &dots_face, &subject) && !memory_has_set(&round->table))
        host_piece_cue(round->host, card,
                       (struct cue){SOUND_DOTS, COUNT_DELAY, .step = number_of(subject)});
}

static void count_sum_aloud(struct round *round, int card)
{
    struct face_subject subject;
    if (!find_subject(round, card, &sum_face, &subject) || memory_has_set(&round->table))
        return;
    int first = first_term(subject);
    host_piece_cue(round->host, card, (struct cue){SOUND_DOTS, COUNT_DELAY, .step = first});
    host_piece_cue(round->host, card,
                   (struct cue){SOUND_DOTS, COUNT_DELAY + (msec)(first + BREATH) * COUNT_STEP,
                                .step = number_of(subject) - first});
}

/* On each chosen card of `kind`, the dots light up one after another. */
static void draw_counting(const struct round *round, const struct face_kind *kind,
                          struct scene *scene)
{
    for (int i = 0; i < round->table.up_count && !scene->reduced_motion; i++) {
        int card = round->table.up[i];
        const struct card_view *view = &round->view.cards[card];
        struct card_pose pose = card_pose(view, &round->view.grid, card, scene);
        struct face_subject subject;
        if (!find_subject(round, card, kind, &subject) || pose.turn < 0.9f ||
            view->leaps_at != NEVER)
            continue;
        struct rect inside =
            card_shape_of(rect_around(point_at(0, 0), pose.rect.w, pose.rect.h)).inside;
        struct dots lights =
            kind == &sum_face ? pips_of(subject, inside) : beads_of(subject, inside);
        int pause_at = kind == &sum_face ? first_term(subject) : LARGEST;
        canvas_push_transform(scene->canvas,
                              transform_place(rect_centre(pose.rect), pose.scale, pose.spin));
        for (int dot = 0; dot < lights.count; dot++) {
            msec start = view->turn.start + COUNT_DELAY +
                         (msec)(dot + (dot >= pause_at) * BREATH) * COUNT_STEP;
            float light = bump(sqrtf(scene_progress(scene, start, TWINKLE_TIME)));
            if (light <= 0)
                continue;
            draw_circle(scene->canvas, lights.centres[dot], lights.radius * 1.3f * light,
                        colour_mix(scene->colours->gold, WHITE, 0.3f));
            draw_icon(scene->canvas, ICON_SPARK, lights.centres[dot], lights.radius * 2.2f * light,
                      WHITE);
        }
        canvas_pop(scene->canvas);
    }
}

static void draw_dots(const struct round *round, struct scene *scene)
{
    draw_counting(round, &dots_face, scene);
}

static void draw_sums(const struct round *round, struct scene *scene)
{
    draw_counting(round, &sum_face, scene);
}

const struct memory_twist dots_twist = {
    {"dots", false},
    "memory.goal.numbers",
    .suits = suits,
    .stand_in = TWIST_PEEK,
    .most_sets = LARGEST - SMALLEST + 1,
    .lesson_sets = 2,
    .face = &dots_face,
    .first_face = &number_face,
    .draw_over = draw_dots,
    .after_card = count_dots_aloud,
    .strain = 40,
    .more_misses = {0, 5},
};

const struct memory_twist sums_twist = {
    {"sums", false},
    "memory.goal.numbers",
    .suits = suits,
    .stand_in = TWIST_SWAP,
    .most_sets = LARGEST - SMALLEST + 1,
    .lesson_sets = 2,
    .face = &sum_face,
    .first_face = &number_face,
    .draw_over = draw_sums,
    .after_card = count_sum_aloud,
    .strain = 55,
    .more_misses = {10, 20},
};
