/* The kiosk's state, and the calls between its files. Nothing outside this folder includes it. */
#pragma once

#include "base/random.h"
#include "games/game.h"
#include "gfx/renderer.h"
#include "kiosk/dialog.h"
#include "kiosk/kiosk.h"
#include "kiosk/languages.h"
#include "kiosk/shell_layout.h"
#include "ui/widgets.h"

enum screen { SCREEN_ATTRACT, SCREEN_PLAY };

enum {
    TARGET_CONTROL = TARGET_SHELL, /* an enum control */
    TARGET_TAB,                    /* an index into all_games */
    TARGET_LANGUAGE,
    TARGET_LEVEL,
    TARGET_PLAYERS,
    TARGET_ANSWER, /* 1 for yes */
    TARGET_CONTINUE,
};

/* One game, and what the present visit has done with it. */
struct slot {
    const struct game *game;
    void *state;
    enum level usual_level, level;
    enum players players;
    bool dealt;  /* in this visit */
    bool loaded; /* by command, so it sets no record */
    int results_seen;
    msec result_at; /* when its card is due, or NEVER */
    int64_t best[LEVEL_COUNT];
    struct random visit_seeds, demo_seeds; /* apart, so that waiting does not change a deal */
};

enum ghost_state { GHOST_WAITING, GHOST_REACHING, GHOST_PRESSING };

struct attract {
    msec turn_ends_at;
    bool paused; /* no self-play */
    enum ghost_state ghost;
    msec ghost_due;
    struct action action;
    struct tween x, y, presence; /* of the ghost finger */
    msec pressed_at;
    msec drifts_at;
    int drifts;
    struct tween drift_x, drift_y, glide;
};

struct header {
    struct roller rollers[MOST_COUNTERS];
    int64_t score, gain;
    msec gained_at;
};

struct toast {
    const char *message; /* a string's key */
    msec from, until;
};

struct focus_place {
    struct target_key key;
    struct point at; /* to find a neighbour when its target goes */
};

struct focus {
    bool visible; /* once a key has been used */
    bool on_buttons;
    struct focus_place places[2]; /* on the board, and among the buttons */
    int in_dialog;                /* a button; -1 for the primary one */
};

struct frames {
    struct canvas canvas;
    struct renderer *renderer;
    struct image picture;
    struct image fading; /* the picture before a sudden change */
    msec fades_from;
    int64_t faded_count; /* the frame that it is a copy of */
    bool stale;          /* something happened since the last frame */
    msec next_change;
    int64_t count, pixels;
};

struct kiosk {
    struct settings *settings;
    const struct kiosk_settings *options;
    struct languages languages;
    int language;
    struct typesetter type;
    struct game_host host;
    struct screen_size size;
    struct metrics metrics;
    struct shell_layout layout;

    struct slot slots[MOST_GAMES];
    int shown; /* an index into all_games */
    struct game_report report;
    msec game_due, deadline;

    enum screen screen;
    msec touched_at;
    struct attract attract;

    struct dialog dialog, leaving_dialog;
    enum dialog_kind interrupted; /* by the idle question */
    struct deal wanted;           /* the new game that is being confirmed */
    struct tween dimming;
    struct header header;
    struct toast toast;
    msec confetti_at, stuck_at;
    struct tween slide; /* of the board as it arrives, in widths */
    struct gestures gestures;
    struct focus focus;
    struct point cursor;
    msec cursor_until;
    struct frames frames;
};

static inline struct slot *shown_slot(struct kiosk *kiosk)
{
    return &kiosk->slots[kiosk->shown];
}

/* kiosk.c */
void kiosk_arrange(struct kiosk *kiosk);
/* Call after anything has happened: it works out the next deadline and asks for a frame. */
void kiosk_changed(struct kiosk *kiosk);
void kiosk_say(struct kiosk *kiosk, const char *message, msec from, msec duration);
void kiosk_next_language(struct kiosk *kiosk);

/* play.c */
int play_place_of(const struct kiosk *kiosk, int game);
int play_next_game(const struct kiosk *kiosk);
void play_show(struct kiosk *kiosk, int game);
void play_deal(struct kiosk *kiosk, enum level level, enum players players);
/* As play_deal, but asks first if that would discard a game well under way. */
void play_request_deal(struct kiosk *kiosk, enum level level, enum players players);
bool play_load(struct kiosk *kiosk, const char *board, struct buffer *error);
void play_act(struct kiosk *kiosk, struct action action);
void play_tick(struct kiosk *kiosk);
msec play_deadline(const struct kiosk *kiosk);

/* visit.c */
void visit_begin(struct kiosk *kiosk);
void visit_end(struct kiosk *kiosk);
/* Somebody is there. Returns true if that was all the touch or key should do. */
bool visit_notice_player(struct kiosk *kiosk);
void visit_tick(struct kiosk *kiosk);
msec visit_deadline(const struct kiosk *kiosk);

/* attract.c and attract_view.c */
void attract_begin(struct kiosk *kiosk, int game);
void attract_tick(struct kiosk *kiosk);
msec attract_deadline(const struct kiosk *kiosk);
void attract_draw(const struct kiosk *kiosk, struct scene *scene);

/* dialogs.c */
void dialog_open(struct kiosk *kiosk, enum dialog_kind kind);
void dialog_close(struct kiosk *kiosk);

/* controls.c */
extern const char *const control_names[CONTROL_COUNT];
void controls_list_board(const struct kiosk *kiosk, struct targets *targets);
void controls_list_buttons(const struct kiosk *kiosk, struct targets *targets);
/* Everything that can be touched now. */
void controls_list(const struct kiosk *kiosk, struct targets *targets);
void controls_activate(struct kiosk *kiosk, struct target_key key);

/* keyboard.c */
void keyboard_press(struct kiosk *kiosk, int key);
/* Returns false while there is no ring to show. */
bool keyboard_focus(const struct kiosk *kiosk, struct target *focused);

/* header.c and bar.c */
void header_follow(struct kiosk *kiosk, bool roll);
void header_draw(const struct kiosk *kiosk, struct scene *scene);
enum icon level_icon(enum level level);
void bar_draw(const struct kiosk *kiosk, struct scene *scene);

/* frames.c */
/* Lets the picture now on screen fade into whatever is drawn next. */
void frames_fade(struct kiosk *kiosk);
struct scene frames_scene(struct kiosk *kiosk);
void frames_record(struct kiosk *kiosk, struct scene *scene);
bool frames_animating(struct kiosk *kiosk);
