#include "unit/support/monkey.h"

#include "seat/album/passport.h"

const char *const monkey_variants[] = {
    "[kiosk]\npin = 1111\nidle_timeout = 8\nidle_warning = 3\ncycle_every = 6\n"
    "[fleet]\nshare = /srv/kiosks\n",

    "[kiosk]\ngames = 2048\nlanguages = zh\nturn_limit = 40\nreduced_motion = yes\n"
    "[2048]\nsize = 3\nspawn = 2\ntarget = 8\n[sound]\nvolume = 0\n",

    "[kiosk]\nhours = Mon 9am-5pm; Dec 24-Jan 2 off\ngames = memory, sort\n"
    "[sort]\nrules = match\ncolours = 2\ncapacity = 2\n[memory]\ncards = 4\n",

    "[kiosk]\nask_who = yes\n[reward]\npicture = voucher.png\nstars = 2\n[memory]\nlevel = "
    "tiny\nplayers = two\n"
    "[kiosk]\npin = 1111\nstaff_language = ko\n[sort]\nlevel = tiny\n[2048]\nlevel = tiny\nsize = "
    "3\n",

    "[kiosk]\nlanguages = ar, en, th, he, ja\nidle_timeout = 9\n[brand]\ntitle = שלום "
    "Kids\ntitle.th = เด็ก\n",

    "[kiosk]\ncycle_every = 5\nidle_timeout = 6\nidle_warning = 3\n[brand]\ntheme = plain\n"
    "[slides]\nfolder = ../config/slides\neach = 1s\n",

    "[kiosk]\ncycle_every = 5\n[brand]\ntheme = ../config/shop-theme\n[slides]\nfolder = "
    "../config/slides\n",

    "[brand]\ntitle = Ward 3\nbackground = #fff\n"
    "[display]\neffects = light\nbrightness = 60\nmargin = 15\n"
    "[sort]\ncolours = 8\nspare = 3\n[memory]\ncards = 22\n[2048]\nundo = no\n",
};

/* Each is added to one of those, on a screen with room for seats. */
const char *const monkey_tables[] = {"[table]\nseats = 4\nlying = yes\n", "[table]\nseats = 3\n",
                                     "[table]\nseats = 2\nlying = yes\n", ""};

static void touch(struct monkey *monkey)
{
    struct kiosk *kiosk = monkey->clock.kiosk;
    struct random *random = &monkey->random;
    struct targets targets = targets_of(kiosk);
    struct event event = {(enum event_kind)random_below(random, EVENT_CANCEL + 1),
                          random_below(random, FINGERS),
                          {random_between(random, -20, (float)kiosk_size(kiosk).width + 20),
                           random_between(random, -20, (float)kiosk_size(kiosk).height + 20)}};
    event.uncalibrated = event.at;
    if (targets.count > 0 && random_below(random, 2)) {
        event.at = event.uncalibrated = rect_centre(
            targets.items[random_below(random, 1 + random_below(random, targets.count))].rect);
        event.kind = EVENT_DOWN;
        kiosk_input(kiosk, &event);
        if (random_below(random, 4) == 0) {
            event.at = rect_centre(targets.items[random_below(random, targets.count)].rect);
            event.kind = EVENT_MOVE;
            kiosk_input(kiosk, &event);
            if (random_below(random, 2))
                return;
        }
        event.kind = EVENT_UP;
    }
    kiosk_input(kiosk, &event);
}

static bool offers(const struct kiosk *kiosk, struct control_key key)
{
    return screen_of(kiosk) == SCREEN_PLAY && controls_find(&window_of(kiosk)->controls, key);
}

/* Random fingers seldom win a whole game. */
static void load_nearly_won(struct virtual_clock *clock, bool finishes_sort)
{
    static const char *const boards[] = {"aa,b,b", "aa", "4,4,8/8,16,16/1024,1024,0"};
    struct kiosk *kiosk = clock->kiosk;
    int game = play_of(kiosk)->shown->index;
    struct buffer error = {0};
    expect(kiosk_load_board(kiosk, boards[game], &error), "%s", error.data);
    /* At the second half of a split screen, that has ended the split. */
    if (finishes_sort && has_target(kiosk, "bottle.2"))
        run_commands(clock, "tap bottle.1;tap bottle.2;skip 2500");
}

static void reload(struct monkey *monkey)
{
    struct random *random = &monkey->random;
    struct buffer ini = {0};
    buffer_add(&ini, monkey_variants[random_below(random, COUNT(monkey_variants))]);
    buffer_add(&ini,
               monkey->has_room ? monkey_tables[random_below(random, COUNT(monkey_tables))] : "");
    kiosk_reload(monkey->clock.kiosk, settings_from(ini.data));
    buffer_free(&ini);
}

static void resize(struct monkey *monkey)
{
    struct random *random = &monkey->random;
    int least = monkey->has_room ? 600 : 64;
    kiosk_resize(monkey->clock.kiosk,
                 (struct screen_size){least + random_below(random, 300),
                                      least + random_below(random, monkey->has_room ? 200 : 500),
                                      (float)random_below(random, 120)});
}

/* Random fingers seldom finish a race or open a curtain. */
static void play_well(struct monkey *monkey, int moves)
{
    struct kiosk *kiosk = monkey->clock.kiosk;
    for (int i = 0; i < moves; i++) {
        const struct game_session *session = play_of(kiosk)->shown;
        struct action steps[MOST_COACHED];
        if (session->game->coach(session->state, steps) == 0)
            virtual_clock_skip(&monkey->clock, 400);
        else if (steps->kind == ACTION_PICK &&
                 offers(kiosk, (struct control_key){CONTROL_PIECE, steps->index}))
            run_commands(&monkey->clock,
                         phrase_format("tap %s", pointer_control(play_of(kiosk), *steps)->id).text);
        else if (steps->kind == ACTION_SLIDE)
            run_commands(&monkey->clock,
                         phrase_format("swipe %s", direction_name(steps->index)).text);
    }
}

static void race(struct monkey *monkey)
{
    struct kiosk *kiosk = monkey->clock.kiosk;
    bool is_racing = racing_is_on(&play_of(kiosk)->racing);
    if (has_target(kiosk, "join"))
        run_commands(&monkey->clock, "tap join");
    else if (has_target(kiosk, "players.race"))
        run_commands(&monkey->clock, "tap players.race");
    else if (offers(kiosk, (struct control_key){DO_ASK_PLAYERS, 0}) && !is_racing)
        run_commands(&monkey->clock, "tap players");
    play_well(monkey, is_racing ? 30 : 0);
}

static void jump_to_a_stage(struct monkey *monkey)
{
    struct kiosk *kiosk = monkey->clock.kiosk;
    if (screen_of(kiosk) != SCREEN_PLAY)
        return;
    kiosk_deal_stage(kiosk, random_below(&monkey->random, RUNGS + RUNGS_A_LAND));
    play_well(monkey, random_below(&monkey->random, 40));
}

/* Random fingers never enter a code that somebody has. */
static void come_back(struct monkey *monkey)
{
    struct kiosk *kiosk = monkey->clock.kiosk;
    const struct passports *passports = &records_saved(kiosk_records(kiosk))->passports;
    if (passports->count == 0)
        return;
    struct passport_code code =
        passports->items[random_below(&monkey->random, passports->count)].code;
    run_commands(&monkey->clock, "tap who.back");
    for (int part = 0; part < CODE_PARTS; part++) {
        struct phrase id =
            phrase_format("code.%d", code_target(kiosk_screens(kiosk)->context->theme, code, part));
        if (!has_target(kiosk, id.text))
            return;
        run_commands(&monkey->clock, phrase_format("tap %s", id.text).text);
    }
    monkey->returns += window_of(kiosk)->dialog.kind != DIALOG_PASSPORT;
}

static void say_who(struct monkey *monkey, int roll)
{
    if (roll % 4 == 0 && has_target(monkey->clock.kiosk, "who.back"))
        come_back(monkey);
    else
        run_commands(&monkey->clock,
                     phrase_format("tap who.%s", age_names[AGE_LITTLE + roll % 3]).text);
}

/* As a round of puzzle-kiosk-sync does. The kiosk loads it once nobody is there. */
static void offer_share(struct monkey *monkey)
{
    static const char *const shares[] = {
        "[brand]\ntitle = Clinic\n", "[brand]\naccent = #20a060\n[kiosk]\ntwists = yes\n",
        "[brand]\ntitle = 诊所\n[sound]\nvolume = 40\n", "[sort]\ncolours = many\n"};
    struct fleet_brief brief;
    struct phrase folder = phrase_format("%s/share/%016x", monkey->state_folder, ++monkey->offers);
    put_file(folder.text, "all/kiosk.ini", shares[random_below(&monkey->random, COUNT(shares))]);
    member_brief(monkey->member, &brief);
    member_tell(monkey->member, brief.link, (enum cause)random_below(&monkey->random, CAUSE_COUNT),
                "a.png");
    member_offer(monkey->member, brief.link, folder.text);
}

static int any_key(struct random *random)
{
    static const int keys[] = {KEY_ARROW,   KEY_ARROW + 1, KEY_ARROW + 2,  KEY_ARROW + 3,
                               KEY_CONFIRM, KEY_CONFIRM,   KEY_NEXT_GROUP, KEY_DISMISS,
                               KEY_ERASE,   KEY_SWITCH_1,  KEY_SWITCH_2};
    static const char letters[] = "1123hurnlpmedf";
    int index = random_below(random, COUNT(keys) + (int)strlen(letters));
    return index < COUNT(keys) ? keys[index] : letters[index - COUNT(keys)];
}

void monkey_misbehave(struct monkey *monkey)
{
    static const char *const commands[] = {"clock 2027-01-04T16:59:55",
                                           "clock 2027-01-04T08:59:58",
                                           "clock 2027-12-27T11:00",
                                           "clock 1970-01-02T00:00",
                                           "calibrate;key escape",
                                           "set kiosk.setup=ask;down 9 3 3;skip 3000",
                                           "set sort.symbols=no",
                                           "headphones in",
                                           "headphones out",
                                           "set kiosk.twists=no",
                                           "set kiosk.twists=yes",
                                           "down 9 3 3;skip 3000;key 1;key 1;key 1;key 1",
                                           "skip 9000",
                                           "skip 2000",
                                           "skip 2000"};
    struct kiosk *kiosk = monkey->clock.kiosk;
    struct random *random = &monkey->random;
    int roll = random_below(random, 1000);
    int seat = random_below(random, seating_of(kiosk)->count);
    kiosk_choose_seat(kiosk, seat);
    if (roll < 2)
        reload(monkey);
    else if (roll < 4)
        resize(monkey);
    else if (roll >= 870 && roll < 900 && monkey->has_room)
        race(monkey);
    else if (roll >= 864 && roll < 869)
        jump_to_a_stage(monkey);
    else if (roll >= 860 && roll < 864 && offers(kiosk, (struct control_key){DO_ASK_WHO, 0}))
        run_commands(&monkey->clock, "tap who");
    else if (roll == 869)
        kiosk_input(kiosk,
                    &(struct event){EVENT_CURSOR, .at = {random_between(random, 0, 700), 400}});
    else if (roll < 7)
        load_nearly_won(&monkey->clock, roll == 6);
    else if (roll >= 900 && offers(kiosk, (struct control_key){DO_NEXT_STAGE, 0}))
        run_commands(&monkey->clock, "tap next");
    else if (roll >= 900 && has_target(kiosk, "who.little"))
        say_who(monkey, roll);
    else if (roll == 859)
        offer_share(monkey);
    else if (roll < 17)
        run_commands(&monkey->clock, commands[random_below(random, COUNT(commands))]);
    else if (roll < 54)
        virtual_clock_wait(&monkey->clock, random_below(random, 60));
    else if (roll < 150)
        virtual_clock_skip(&monkey->clock, random_below(random, 400));
    else if (roll < 330)
        kiosk_input(kiosk, &(struct event){EVENT_KEY, .key = any_key(random), .seat = seat});
    else
        touch(monkey);
}
