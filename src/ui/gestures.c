#include "ui/gestures.h"

/* A swipe goes at least this many times as far along its axis as across it. */
#define CLEAR_AXIS 1.5f

enum {
    ECHO_TIME = 300,
    LONGEST_PRESS = 2 * SECOND, /* a longer one is a resting hand */
    LONGEST_REST = 700,         /* beside the board, before a swipe */
    NEW_KEY_WAIT = SECOND,      /* for one that costs, after it has appeared under a finger */
    ONE_HAND = 200,             /* its fingers land within this time */
};

static struct contact *find_contact(struct gestures *gestures, int finger)
{
    for (int i = 0; i < MOST_CONTACTS; i++)
        if (gestures->contacts[i].state != CONTACT_FREE && gestures->contacts[i].finger == finger)
            return &gestures->contacts[i];
    return NULL;
}

/* A free slot, else the oldest contact, whose release has most likely been lost. */
static struct contact *spare_contact(struct gestures *gestures)
{
    struct contact *oldest = gestures->contacts;
    for (int i = 0; i < MOST_CONTACTS; i++) {
        if (gestures->contacts[i].state == CONTACT_FREE)
            return &gestures->contacts[i];
        if (gestures->contacts[i].down_at < oldest->down_at)
            oldest = &gestures->contacts[i];
    }
    return oldest;
}

static struct contact new_contact(const struct gestures *gestures, const struct event *event,
                                  const struct control *control, msec now)
{
    float side = 2 * gestures->swipe_length;
    struct control aim = {.rect = rect_around(event->at, side, side)};
    if (control)
        aim = (struct control){control->key, .rect = control->rect, .repeats = control->repeats,
                               .drags = control->drags, .costs = control->costs};
    /* A child may hold a piece for as long as it takes to think. */
    bool is_piece = control && control->key.kind == CONTROL_PIECE;
    return (struct contact){control ? CONTACT_PRESSING : CONTACT_LOOSE,
                            event->finger,
                            aim,
                            event->at,
                            event->at,
                            now,
                            .taps_until =
                                is_piece || gestures->is_slow ? NEVER : now + LONGEST_PRESS,
                            .swipes_until = NEVER};
}

static bool is_echo(const struct gestures *gestures, const struct contact *contact)
{
    const struct control *tapped = &gestures->tapped;
    return contact->down_at < gestures->echoes_until && rect_contains(tapped->rect, contact->at) &&
           (gestures->is_slow ||
            !(tapped->repeats && key_equals(tapped->key, contact->control.key)));
}

static bool joins_a_swipe(const struct gestures *gestures, msec now)
{
    for (int i = 0; i < MOST_CONTACTS; i++)
        if (gestures->contacts[i].state == CONTACT_SWIPED &&
            now < gestures->contacts[i].down_at + ONE_HAND)
            return true;
    return false;
}

void gestures_note_lift(struct gestures *gestures, struct lift lift)
{
    gestures->lifts[gestures->lift_count++ % LIFTS_REMEMBERED] = lift;
}

static bool is_new_under_finger(const struct gestures *gestures, const struct contact *contact,
                                msec changed_at)
{
    struct box key = box_of_rect(contact->control.rect);
    for (const struct lift *lift = gestures->lifts; lift < gestures->lifts + LIFTS_REMEMBERED;
         lift++)
        if (lift->down_at <= changed_at && lift->up_at + NEW_KEY_WAIT > changed_at &&
            !box_is_empty(box_intersection(box_of_rect(lift->place), key)) &&
            !box_equals(box_of_rect(lift->control), key))
            return contact->down_at < changed_at + NEW_KEY_WAIT;
    return false;
}

static void touch_down(struct gestures *gestures, struct contact *contact,
                       const struct event *event, const struct touch_map *map, msec now)
{
    *contact =
        new_contact(gestures, event, controls_under(map->controls, event->at, event->target), now);
    contact->may_swipe = map->swipes_on_keys;
    if (event->scripted)
        return;
    if (now < map->ready_at || joins_a_swipe(gestures, now) ||
        (contact->control.costs && is_new_under_finger(gestures, contact, map->changed_at)))
        contact->state = CONTACT_SPENT;
    if (is_echo(gestures, contact)) {
        contact->taps_until = LONG_AGO;
        if (gestures->is_slow)
            gestures->echoes_until = now + TREMOR_TIME;
    }
    /* On a board that takes swipes, a finger may rest for any time before it moves. */
    if (!rect_contains(map->controls->swiping.rect, event->at) && !gestures->is_slow)
        contact->swipes_until = now + LONGEST_REST;
}

/* The other fingers of the same hand would swipe too, or tap the keys that they landed on. */
static void spend_hand(struct gestures *gestures, const struct contact *swiping)
{
    for (struct contact *other = gestures->contacts; other < gestures->contacts + MOST_CONTACTS;
         other++)
        if (other->state == CONTACT_LOOSE ||
            (other->state == CONTACT_PRESSING && other->down_at > swiping->down_at - ONE_HAND))
            other->state = CONTACT_SPENT;
}

struct gesture gestures_swipe(const struct gestures *gestures, struct point from, struct point to)
{
    float dx = to.x - from.x;
    float dy = to.y - from.y;
    float along = max_float(fabsf(dx), fabsf(dy));
    if (along < gestures->swipe_length || along < CLEAR_AXIS * min_float(fabsf(dx), fabsf(dy)))
        return (struct gesture){0};
    enum direction sideways = dx < 0 ? LEFT : RIGHT;
    enum direction upright = dy < 0 ? UP : DOWN;
    return (struct gesture){GESTURE_SWIPE, .direction = fabsf(dx) > fabsf(dy) ? sideways : upright};
}

static struct gesture move_loose(struct gestures *gestures, struct contact *contact, msec now)
{
    struct gesture swipe = gestures_swipe(gestures, contact->start, contact->at);
    if (swipe.kind == GESTURE_NONE)
        return swipe;
    if (now >= contact->swipes_until) {
        contact->state = CONTACT_SPENT;
        return (struct gesture){0};
    }
    contact->state = CONTACT_SWIPED;
    spend_hand(gestures, contact);
    return swipe;
}

static struct gesture drag_of(const struct contact *contact, enum gesture_kind kind)
{
    struct point by = point_at(contact->at.x - contact->start.x, contact->at.y - contact->start.y);
    return (struct gesture){kind, contact->control.key,
                            .drag = {by, .has_left = contact->has_left}};
}

/* One thing is dragged at a time, by the finger that began last. */
static void begin_drag(struct gestures *gestures, struct contact *contact)
{
    for (int i = 0; i < MOST_CONTACTS; i++)
        if (gestures->contacts[i].state == CONTACT_DRAGGING)
            gestures->contacts[i].state = CONTACT_SPENT;
    contact->state = CONTACT_DRAGGING;
}

static struct gesture touch_move(struct gestures *gestures, struct contact *contact,
                                 struct point at, msec now)
{
    contact->at = at;
    if (contact->state == CONTACT_PRESSING && contact->may_swipe &&
        (point_distance(at, contact->start) >= gestures->swipe_length ||
         !rect_contains(rect_inset(contact->control.rect, -gestures->slop), at))) {
        contact->state = CONTACT_LOOSE;
        contact->taps_until = LONG_AGO;
    }
    if (contact->state == CONTACT_LOOSE)
        return move_loose(gestures, contact, now);
    contact->has_left |= !rect_contains(rect_inset(contact->control.rect, -gestures->slop), at);
    if (contact->state == CONTACT_PRESSING && contact->control.drags &&
        (contact->has_left || point_distance(at, contact->start) > gestures->slop))
        begin_drag(gestures, contact);
    else if (contact->state == CONTACT_PRESSING && contact->has_left)
        contact->state = CONTACT_SPENT;
    return contact->state == CONTACT_DRAGGING ? drag_of(contact, GESTURE_DRAG)
                                              : (struct gesture){0};
}

/* A near miss counts, since the thing that is dragged hides its aim. */
static struct control_key dropped_onto(const struct gestures *gestures, struct point at,
                                       const struct controls *controls)
{
    for (int reach = 0; reach < 2; reach++)
        FOR_EACH_CONTROL (control, controls)
            if (control->drags && !control->covered &&
                rect_contains(rect_inset(control->rect, -gestures->swipe_length * (float)reach),
                              at))
                return control->key;
    return (struct control_key){CONTROL_NONE, 0};
}

static struct gesture touch_up(struct gestures *gestures, const struct contact *contact,
                               const struct controls *controls, msec now)
{
    if (contact->state == CONTACT_DRAGGING && contact->has_left) {
        struct gesture drop = drag_of(contact, GESTURE_DROP);
        drop.drag.onto = dropped_onto(gestures, contact->at, controls);
        return drop;
    }
    if (contact->state == CONTACT_SWIPED || contact->state == CONTACT_SPENT ||
        now >= contact->taps_until)
        return (struct gesture){0};
    gestures->tapped = contact->control;
    gestures->echoes_until = now + (gestures->is_slow ? TREMOR_TIME : ECHO_TIME);
    if (contact->state == CONTACT_CLAIMED)
        return (struct gesture){0};
    if (contact->state == CONTACT_LOOSE)
        return (struct gesture){GESTURE_ELSEWHERE, .at = contact->at};
    return controls_find(controls, contact->control.key)
               ? (struct gesture){GESTURE_TAP, contact->control.key, .at = contact->at}
               : (struct gesture){0};
}

struct gesture gestures_feed(struct gestures *gestures, const struct event *event,
                             const struct touch_map *map, msec now)
{
    struct contact *contact = find_contact(gestures, event->finger);
    struct gesture gesture = {0};
    if (event->kind == EVENT_DOWN) {
        touch_down(gestures, contact ? contact : spare_contact(gestures), event, map, now);
    } else if (contact && event->kind == EVENT_MOVE) {
        gesture = touch_move(gestures, contact, event->at, now);
    } else if (contact) {
        if (event->kind == EVENT_UP)
            gesture = touch_up(gestures, contact, map->controls, now);
        float side = 2 * gestures->swipe_length;
        /* A touch that did nothing would push out the one that made the change. */
        if (!event->scripted &&
            (contact->state != CONTACT_SPENT || contact->down_at <= map->changed_at))
            gestures_note_lift(gestures,
                               (struct lift){rect_around(contact->at, side, side),
                                             contact->control.rect, contact->down_at, now});
        contact->state = CONTACT_FREE;
    }
    if (event->scripted)
        gestures->echoes_until = LONG_AGO;
    return gesture;
}

bool gestures_key_is_repeat(struct gestures *gestures, int key, msec within, msec now)
{
    bool is_repeat = key == gestures->last_key &&
                     now < gestures->last_key_at + (gestures->is_slow ? TREMOR_TIME : within);
    gestures->last_key = key;
    gestures->last_key_at = now;
    return is_repeat;
}

void gestures_claim(struct gestures *gestures, const struct event *event, msec now)
{
    struct contact *contact = find_contact(gestures, event->finger);
    contact = contact ? contact : spare_contact(gestures);
    *contact = new_contact(gestures, event, NULL, now);
    contact->state = CONTACT_CLAIMED;
}

void gestures_spend_all(struct gestures *gestures)
{
    for (int i = 0; i < MOST_CONTACTS; i++)
        if (gestures->contacts[i].state != CONTACT_FREE)
            gestures->contacts[i].state = CONTACT_SPENT;
}

static bool is_pressing(const struct contact *contact, msec now)
{
    return contact->state == CONTACT_PRESSING && now < contact->taps_until;
}

bool gestures_pressing(const struct gestures *gestures, struct control_key control, msec now)
{
    for (int i = 0; i < MOST_CONTACTS; i++)
        if (is_pressing(&gestures->contacts[i], now) &&
            key_equals(gestures->contacts[i].control.key, control))
            return true;
    return false;
}

bool gestures_dragging(const struct gestures *gestures)
{
    for (int i = 0; i < MOST_CONTACTS; i++)
        if (gestures->contacts[i].state == CONTACT_DRAGGING)
            return true;
    return false;
}

msec gestures_deadline(const struct gestures *gestures, msec now)
{
    msec deadline = NEVER;
    for (int i = 0; i < MOST_CONTACTS; i++)
        if (is_pressing(&gestures->contacts[i], now))
            deadline = earlier(deadline, gestures->contacts[i].taps_until);
    return deadline;
}
