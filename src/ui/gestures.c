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
                                  const struct target *target, msec now)
{
    float side = 2 * gestures->swipe_length;
    struct target place = {.rect = rect_around(event->at, side, side)};
    /* A child may hold a piece for as long as it takes to think. */
    bool is_piece = target && target->key.kind == TARGET_PIECE;
    return (struct contact){target ? CONTACT_PRESSING : CONTACT_LOOSE,
                            event->finger,
                            target ? *target : place,
                            event->at,
                            event->at,
                            now,
                            .taps_until = is_piece ? NEVER : now + LONGEST_PRESS,
                            .swipes_until = NEVER};
}

static bool is_echo(const struct gestures *gestures, const struct contact *contact)
{
    const struct target *tapped = &gestures->tapped;
    struct target_key key = contact->target.key;
    return contact->down_at < gestures->echoes_until && rect_contains(tapped->rect, contact->at) &&
           !(tapped->repeats && target_is(tapped->key, key.kind, key.index));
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
    struct box key = box_of_rect(contact->target.rect);
    for (const struct lift *lift = gestures->lifts; lift < gestures->lifts + LIFTS_REMEMBERED;
         lift++)
        if (lift->down_at <= changed_at && lift->up_at + NEW_KEY_WAIT > changed_at &&
            !box_is_empty(box_intersection(box_of_rect(lift->place), key)) &&
            !box_equals(box_of_rect(lift->target), key))
            return contact->down_at < changed_at + NEW_KEY_WAIT;
    return false;
}

static void touch_down(struct gestures *gestures, struct contact *contact,
                       const struct event *event, const struct touch_map *map, msec now)
{
    *contact = new_contact(gestures, event, targets_at(&map->targets, event->at), now);
    if (event->scripted)
        return;
    if (now < map->ready_at || joins_a_swipe(gestures, now) ||
        (contact->target.costs && is_new_under_finger(gestures, contact, map->changed_at)))
        contact->state = CONTACT_SPENT;
    if (is_echo(gestures, contact))
        contact->taps_until = LONG_AGO;
    if (!rect_contains(map->board, event->at))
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

static struct gesture move_loose(struct gestures *gestures, struct contact *contact, msec now)
{
    float dx = contact->at.x - contact->start.x;
    float dy = contact->at.y - contact->start.y;
    float along = max_float(fabsf(dx), fabsf(dy));
    if (along < gestures->swipe_length || along < CLEAR_AXIS * min_float(fabsf(dx), fabsf(dy)))
        return (struct gesture){0};
    if (now >= contact->swipes_until) {
        contact->state = CONTACT_SPENT;
        return (struct gesture){0};
    }
    contact->state = CONTACT_SWIPED;
    spend_hand(gestures, contact);
    enum direction sideways = dx < 0 ? LEFT : RIGHT;
    enum direction upright = dy < 0 ? UP : DOWN;
    return (struct gesture){GESTURE_SWIPE, .direction = fabsf(dx) > fabsf(dy) ? sideways : upright};
}

static struct gesture drag_of(const struct contact *contact, enum gesture_kind kind)
{
    struct point by = point_at(contact->at.x - contact->start.x, contact->at.y - contact->start.y);
    return (struct gesture){kind, contact->target.key, .drag = {by, .has_left = contact->has_left}};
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
    if (contact->state == CONTACT_LOOSE)
        return move_loose(gestures, contact, now);
    contact->has_left |= !rect_contains(rect_inset(contact->target.rect, -gestures->slop), at);
    if (contact->state == CONTACT_PRESSING && contact->target.drags &&
        (contact->has_left || point_distance(at, contact->start) > gestures->slop))
        begin_drag(gestures, contact);
    else if (contact->state == CONTACT_PRESSING && contact->has_left)
        contact->state = CONTACT_SPENT;
    return contact->state == CONTACT_DRAGGING ? drag_of(contact, GESTURE_DRAG)
                                              : (struct gesture){0};
}

/* A near miss counts, since the thing that is dragged hides its aim. */
static struct target_key dropped_onto(const struct gestures *gestures, struct point at,
                                      const struct targets *targets)
{
    for (int reach = 0; reach < 2; reach++)
        for (const struct target *target = targets->items; target < targets->items + targets->count;
             target++)
            if (target->drags &&
                rect_contains(rect_inset(target->rect, -gestures->swipe_length * (float)reach), at))
                return target->key;
    return (struct target_key){TARGET_NONE, 0};
}

static struct gesture touch_up(struct gestures *gestures, const struct contact *contact,
                               const struct targets *targets, msec now)
{
    if (contact->state == CONTACT_DRAGGING && contact->has_left) {
        struct gesture drop = drag_of(contact, GESTURE_DROP);
        drop.drag.onto = dropped_onto(gestures, contact->at, targets);
        return drop;
    }
    if (contact->state == CONTACT_SWIPED || contact->state == CONTACT_SPENT ||
        now >= contact->taps_until)
        return (struct gesture){0};
    gestures->tapped = contact->target;
    gestures->echoes_until = now + ECHO_TIME;
    if (contact->state == CONTACT_TAKEN)
        return (struct gesture){0};
    if (contact->state == CONTACT_LOOSE)
        return (struct gesture){GESTURE_TAP_ELSEWHERE, .at = contact->at};
    return targets_find(targets, contact->target.key)
               ? (struct gesture){GESTURE_TAP, contact->target.key, .at = contact->at}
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
            gesture = touch_up(gestures, contact, &map->targets, now);
        float side = 2 * gestures->swipe_length;
        /* A touch that did nothing would push out the one that made the change. */
        if (!event->scripted &&
            (contact->state != CONTACT_SPENT || contact->down_at <= map->changed_at))
            gestures_note_lift(gestures,
                               (struct lift){rect_around(contact->at, side, side),
                                             contact->target.rect, contact->down_at, now});
        contact->state = CONTACT_FREE;
    }
    if (event->scripted)
        gestures->echoes_until = LONG_AGO;
    return gesture;
}

void gestures_take(struct gestures *gestures, const struct event *event, msec now)
{
    struct contact *contact = find_contact(gestures, event->finger);
    contact = contact ? contact : spare_contact(gestures);
    *contact = new_contact(gestures, event, NULL, now);
    contact->state = CONTACT_TAKEN;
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

bool gestures_pressing(const struct gestures *gestures, struct target_key target, msec now)
{
    for (int i = 0; i < MOST_CONTACTS; i++)
        if (is_pressing(&gestures->contacts[i], now) &&
            target_is(gestures->contacts[i].target.key, target.kind, target.index))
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
