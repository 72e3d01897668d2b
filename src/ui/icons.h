/* Pictures made of strokes and fills. */
#pragma once

#include "gfx/canvas.h"

enum icon {
    ICON_NONE,
    ICON_OWN,     /* the caller draws one */
    ICON_PICTURE, /* the same, as large as its key allows */
    ICON_UNDO,
    ICON_HINT,
    ICON_RESTART,
    ICON_NEW,
    ICON_PLAY,
    ICON_PLAY_LEFT, /* for a language that runs from right to left */
    ICON_YES,
    ICON_NO,
    ICON_ONE_PLAYER,
    ICON_TWO_PLAYERS,
    ICON_ROBOT,
    ICON_GLOBE,
    ICON_SPARK,
    ICON_TROPHY,
    ICON_FLAG,
    ICON_TICKET,
    ICON_RACE,
    ICON_SOUND,
    ICON_MUTED,
    ICON_CLOCK,
    ICON_SLIDERS,
    ICON_CROSSHAIR,
    ICON_MINUS,
    ICON_POWER,
    ICON_BARS,
    ICON_LOWER,
    ICON_RAISE,
    ICON_MENU,
    ICON_ACCESS,
    ICON_SPEECH,
    ICON_READ,
    ICON_REPEAT,
    ICON_QUIETER,
    ICON_LOUDER,
    ICON_CALM,
    ICON_NO_MUSIC,
    ICON_CONTRAST,
    ICON_SLOW,
    ICON_SCAN,
    ICON_CHEVRON, /* plus an enum direction */
};

void draw_icon(struct canvas *canvas, enum icon icon, struct point centre, float size, argb colour);
/* Five points with soft tips, `radius` from the centre. */
void trace_star(struct path *path, struct point centre, float radius);
void draw_star(struct canvas *canvas, struct point centre, float radius, argb colour);
/* Six forked arms, to be stroked. */
void trace_snowflake(struct path *path, struct point centre, float radius);
/* A pointing hand whose fingertip is at `tip`. */
void draw_hand(struct canvas *canvas, struct point tip, float size, argb skin, argb line);
void draw_cursor(struct canvas *canvas, struct point tip, float size, argb fill, argb line);
