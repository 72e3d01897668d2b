/* The kiosk's state, and the calls between its files. Nothing outside this folder includes it. */
#pragma once

#include "base/log.h"
#include "base/random.h"
#include "games/registry.h"
#include "gfx/renderer.h"
#include "kiosk/brand.h"
#include "kiosk/dialog.h"
#include "kiosk/kiosk.h"
#include "kiosk/languages.h"
#include "kiosk/saved.h"
#include "kiosk/shell_layout.h"
#include "kiosk/staff.h"
#include "ui/widgets.h"

enum screen { SCREEN_ATTRACT, SCREEN_PLAY, SCREEN_CLOSED, SCREEN_STAFF, SCREEN_CALIBRATE };

struct screen_table {
    const char *name;
    void (*input)(struct kiosk *kiosk, const struct event *event);
    void (*tick)(struct kiosk *kiosk); /* optional */
    msec (*deadline)(const struct kiosk *kiosk);
    void (*targets)(const struct kiosk *kiosk, struct targets *targets); /* optional */
    void (*draw)(struct kiosk *kiosk, struct scene *scene);
};

extern const struct screen_table screens[];

enum {
    TARGET_CONTROL = TARGET_SHELL, /* an enum control */
    TARGET_TAB,                    /* an index into all_games */
    TARGET_LANGUAGE,
    TARGET_LEVEL,
    TARGET_PLAYERS,
    TARGET_ANSWER, /* 1 for yes */
    TARGET_CONTINUE,
    TARGET_MUTE,
    TARGET_STAFF, /* an enum staff_action */
    TARGET_MARK,
};

/* One game, and what the present visit has done with it. */
struct slot {
    const struct game *game;
    void *state;
    enum level usual_level, level;
    enum players players;
    bool dealt;  /* in this visit */
    bool loaded; /* by command, so it is in no count or record */
    bool sets_no_record, counted, win_counted;
    int results_seen;
    msec result_at;                        /* when its card is due, or NEVER */
    struct random visit_seeds, demo_seeds; /* apart, so that waiting does not change a deal */
};

struct visit {
    bool going;
    msec began_at, touched_at, counted_to;
    msec closes_at; /* NEVER within the opening hours */
    bool warned;    /* that it ends at `ends_at`, whatever the player does */
    msec ends_at;
    enum dialog_kind interrupted; /* by a countdown */
};

enum { WIZARD_MARKS = 4 };

struct wizard {
    int step;
    struct point taps[WIZARD_MARKS + 1];
    bool pressed;
    int finger;
    msec stepped_at, touched_at;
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
    bool has_picture;
    struct image fading; /* the picture before a sudden change */
    msec fades_from;
    bool fade_begins; /* with the next frame */
    bool stale;       /* something happened since the last frame */
    msec next_change;
    int64_t count, pixels;
};

struct kiosk {
    struct settings *settings;
    struct settings *refused; /* by the last reload, or NULL */
    const struct kiosk_settings *options;
    struct brand brand;
    struct machine machine;
    struct errand errand;
    struct buffer warnings; /* the journal's latest, a line each */

    struct wall_clock clock;
    struct log_once clock_trouble;
    struct saved saved;
    enum unsaved unsaved;
    struct usage since_start;
    struct languages languages;
    int language;
    struct typesetter type;
    struct game_host host;
    struct screen_size size;
    struct ui_scale scale;
    struct shell_layout layout;

    struct slot slots[MOST_GAMES];
    int shown; /* an index into all_games */
    struct game_report report;
    msec game_due, deadline;

    enum screen screen;
    msec last_input_at, next_minute;
    struct visit visit;
    bool muted;
    bool warnings_known; /* the journal could be read */
    struct attract attract;
    msec sign_from, sign_until; /* while the closed screen shows the next opening */
    struct staff staff;
    struct wizard wizard;

    struct dialog dialog, leaving_dialog;

    struct deal wanted; /* the new game that is being confirmed */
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
/* Clears the stage: also for a new board on the same screen. */
void kiosk_change_screen(struct kiosk *kiosk, enum screen screen);
/* Goes back to the visit if there is one, and else to rest. */
void kiosk_resume(struct kiosk *kiosk);
void kiosk_say(struct kiosk *kiosk, const char *message, msec from, msec duration);

/* wishes.c */
void kiosk_send_on_errand(struct kiosk *kiosk, struct errand errand);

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
void visit_notice_activity(struct kiosk *kiosk);
void visit_follow_hours(struct kiosk *kiosk, bool open);
void visit_tick(struct kiosk *kiosk);
msec visit_deadline(const struct kiosk *kiosk);

/* attract.c and attract_view.c */
void attract_begin(struct kiosk *kiosk, int game);
void attract_tick(struct kiosk *kiosk);
msec attract_deadline(const struct kiosk *kiosk);
void attract_draw(const struct kiosk *kiosk, struct scene *scene);

/* opening.c */
bool opening_is_open(struct kiosk *kiosk);
/* With nobody there: the attract loop, or the closed screen. */
void opening_rest(struct kiosk *kiosk);
void opening_follow_clock(struct kiosk *kiosk);
struct phrase opening_next(const struct kiosk *kiosk, const struct strings *strings);
void closed_input(struct kiosk *kiosk, const struct event *event);
msec closed_deadline(const struct kiosk *kiosk);
void closed_draw(struct kiosk *kiosk, struct scene *scene);

/* records.c */
void records_changed(struct kiosk *kiosk, bool urgent);
void records_count_visit(struct kiosk *kiosk, int count);
void records_count_seconds(struct kiosk *kiosk, int64_t seconds);
void records_follow_game(struct kiosk *kiosk);
void records_reset_scores(struct kiosk *kiosk);
/* The staff's value if it stands, and else the INI file's. */
int records_choice(const struct kiosk *kiosk, int choice);
void records_choose(struct kiosk *kiosk, int choice, int value);
void records_drop_overruled(struct kiosk *kiosk);
bool records_need_calibration(const struct kiosk *kiosk);
void records_calibrate(struct kiosk *kiosk, struct transform matrix);
void records_describe(const struct kiosk *kiosk, struct buffer *json);

/* staff.c, staff_view.c, staff_status.c and staff_clock.c */
extern const struct theme staff_theme;
/* Sees every event, for the hold in the corner. */
void staff_watch(struct kiosk *kiosk, const struct event *event);
msec staff_opens_at(const struct kiosk *kiosk);
void staff_open_if_due(struct kiosk *kiosk);
void staff_input(struct kiosk *kiosk, const struct event *event);
void staff_activate(struct kiosk *kiosk, int action);
void staff_tick(struct kiosk *kiosk);
msec staff_deadline(const struct kiosk *kiosk);
void staff_list_targets(const struct kiosk *kiosk, struct targets *targets);
void staff_draw(struct kiosk *kiosk, struct scene *scene);
void staff_draw_status(const struct kiosk *kiosk, const struct staff_layout *layout,
                       struct scene *scene);
int staff_next_status_line(const struct kiosk *kiosk);
struct staff_layout staff_present_layout(const struct kiosk *kiosk);
void staff_clock_begin(struct kiosk *kiosk);
void staff_clock_turn(struct kiosk *kiosk, int dial, int steps);
void staff_clock_set(struct kiosk *kiosk);
void staff_draw_clock(const struct kiosk *kiosk, const struct staff_layout *layout,
                      struct scene *scene);

/* wizard.c */
void wizard_begin(struct kiosk *kiosk);
void wizard_input(struct kiosk *kiosk, const struct event *event);
void wizard_tick(struct kiosk *kiosk);
msec wizard_deadline(const struct kiosk *kiosk);
void wizard_list_targets(const struct kiosk *kiosk, struct targets *targets);
void wizard_draw(struct kiosk *kiosk, struct scene *scene);

/* dialogs.c */
void dialog_open(struct kiosk *kiosk, enum dialog_kind kind);
void dialog_close(struct kiosk *kiosk);

/* controls.c */
extern const char *const control_names[CONTROL_COUNT];
void controls_list_board(const struct kiosk *kiosk, struct targets *targets);
void controls_list_buttons(const struct kiosk *kiosk, struct targets *targets);
/* Everything that can be touched now. */
void controls_list(const struct kiosk *kiosk, struct targets *targets);
void controls_list_play(const struct kiosk *kiosk, struct targets *targets);
bool controls_have_mute(const struct kiosk *kiosk);
void controls_input(struct kiosk *kiosk, const struct event *event);
void controls_touch(struct kiosk *kiosk, const struct event *event);
void controls_activate(struct kiosk *kiosk, struct target_key key);

/* keyboard.c */
void keyboard_press(struct kiosk *kiosk, int key);
/* Returns false while there is no ring to show. */
bool keyboard_focus(const struct kiosk *kiosk, struct target *focused);

/* stage.c, header.c and bar.c */
void stage_draw(struct kiosk *kiosk, struct scene *scene);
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
