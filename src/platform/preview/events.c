#include "platform/preview/events.h"

enum { MOUSE_FINGER = -2 };

static int translate_key(SDL_Keycode code)
{
    static const struct {
        SDL_Keycode code;
        int key;
    } named[] = {{SDLK_LEFT, KEY_ARROW + LEFT},   {SDLK_UP, KEY_ARROW + UP},
                 {SDLK_RIGHT, KEY_ARROW + RIGHT}, {SDLK_DOWN, KEY_ARROW + DOWN},
                 {SDLK_RETURN, KEY_CONFIRM},      {SDLK_KP_ENTER, KEY_CONFIRM},
                 {SDLK_SPACE, KEY_CONFIRM},       {SDLK_TAB, KEY_NEXT_GROUP},
                 {SDLK_ESCAPE, KEY_DISMISS},      {SDLK_BACKSPACE, KEY_ERASE}};
    for (int i = 0; i < COUNT(named); i++)
        if (code == named[i].code)
            return named[i].key;
    return (code >= 'a' && code <= 'z') || (code >= '0' && code <= '9') ? code : KEY_OTHER;
}

static struct event finger_event(enum event_kind kind, int finger, float x, float y)
{
    return (struct event){kind, finger, {x, y}, .uncalibrated = {x, y}};
}

bool translate_event(const SDL_Event *from, float scale, struct point size, struct event *event)
{
    switch (from->type) {
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        *event =
            finger_event(from->type == SDL_MOUSEBUTTONDOWN ? EVENT_DOWN : EVENT_UP, MOUSE_FINGER,
                         (float)from->button.x * scale, (float)from->button.y * scale);
        return from->button.button == SDL_BUTTON_LEFT && from->button.which != SDL_TOUCH_MOUSEID;
    case SDL_MOUSEMOTION:
        *event = finger_event(EVENT_MOVE, MOUSE_FINGER, (float)from->motion.x * scale,
                              (float)from->motion.y * scale);
        return from->motion.state & SDL_BUTTON_LMASK && from->motion.which != SDL_TOUCH_MOUSEID;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        *event = finger_event(from->type == SDL_FINGERDOWN ? EVENT_DOWN
                              : from->type == SDL_FINGERUP ? EVENT_UP
                                                           : EVENT_MOVE,
                              (int)(from->tfinger.fingerId & 0xffff), from->tfinger.x * size.x,
                              from->tfinger.y * size.y);
        return true;
    case SDL_KEYDOWN:
        *event = (struct event){EVENT_KEY, .key = translate_key(from->key.keysym.sym)};
        /* Space and Enter are also the two switches. */
        if (event->key == KEY_CONFIRM)
            event->code = from->key.keysym.sym == SDLK_SPACE ? CODE_SPACE : CODE_ENTER;
        /* Alt+Tab and the like belong to the desktop. */
        return !from->key.repeat && event->key != KEY_OTHER;
    default:
        return false;
    }
}
