#include "ui/gestures.h"

/* A swipe goes at least this many times as far along its axis as across it. */
#define CLEAR_AXIS 1.5f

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

static void touch_down(struct gestures *gestures, struct contact *contact,
                       const struct event *event, const struct target *target, msec now)
{
    *contact = (struct contact){.state = target ? CONTACT_PRESSING : CONTACT_LOOSE,
                                .finger = event->finger,
                                .start = event->at,
                                .at = event->at,
                                .down_at = now};
    if (target) {
        contact->target = target->key;
        contact->within = rect_inset(target->rect, -gestures->slop);
    }
}

static struct gesture touch_move(const struct gestures *gestures, struct contact *contact,
                                 struct point at)
{
    contact->at = at;
    if (contact->state == CONTACT_PRESSING && !rect_contains(contact->within, at))
        contact->state = CONTACT_SPENT;

    float dx = at.x - contact->start.x;
    float dy = at.y - contact->start.y;
    float along = max_float(fabsf(dx), fabsf(dy));
    if (contact->state != CONTACT_LOOSE || along < gestures->swipe_length ||
        along < CLEAR_AXIS * min_float(fabsf(dx), fabsf(dy)))
        return (struct gesture){0};
    contact->state = CONTACT_SPENT;
    enum direction sideways = dx < 0 ? LEFT : RIGHT;
    enum direction upright = dy < 0 ? UP : DOWN;
    return (struct gesture){GESTURE_SWIPE, .direction = fabsf(dx) > fabsf(dy) ? sideways : upright};
}

static struct gesture touch_up(const struct contact *contact, const struct targets *targets)
{
    if (contact->state == CONTACT_PRESSING && targets_find(targets, contact->target))
        return (struct gesture){GESTURE_TAP, contact->target, .at = contact->at};
    if (contact->state == CONTACT_LOOSE)
        return (struct gesture){GESTURE_TAP_ELSEWHERE, .at = contact->at};
    return (struct gesture){0};
}

struct gesture gestures_feed(struct gestures *gestures, const struct event *event,
                             const struct targets *targets, msec now)
{
    struct contact *contact = find_contact(gestures, event->finger);
    struct gesture gesture = {0};
    if (event->kind == EVENT_DOWN) {
        touch_down(gestures, contact ? contact : spare_contact(gestures), event,
                   targets_at(targets, event->at), now);
    } else if (contact && event->kind == EVENT_MOVE) {
        gesture = touch_move(gestures, contact, event->at);
    } else if (contact) {
        if (event->kind == EVENT_UP)
            gesture = touch_up(contact, targets);
        contact->state = CONTACT_FREE;
    }
    return gesture;
}

void gestures_spend_all(struct gestures *gestures)
{
    for (int i = 0; i < MOST_CONTACTS; i++)
        if (gestures->contacts[i].state != CONTACT_FREE)
            gestures->contacts[i].state = CONTACT_SPENT;
}

bool gestures_pressing(const struct gestures *gestures, struct target_key target)
{
    for (int i = 0; i < MOST_CONTACTS; i++)
        if (gestures->contacts[i].state == CONTACT_PRESSING &&
            target_is(gestures->contacts[i].target, target.kind, target.index))
            return true;
    return false;
}
