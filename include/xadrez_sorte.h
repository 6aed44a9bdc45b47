/*
 * xadrez-sorte: Xadrez da Sorte, chess with two dice.  SPDX-License-Identifier: MIT OR Apache-2.0
 *
 * Errors
 *   A call that returns an XdsStatus other than XDS_OK has changed nothing and has written no
 *   output, except the size needed and the refusal in a session's view. xds_last_error() says
 *   why. Every pointer is checked for NULL, which is an error unless the function allows it, and
 *   every number for its range. A pointer that is not NULL must point to what its type and length
 *   say. Running out of memory aborts.
 *
 * Text and lists
 *   Text is UTF-8 and ends in a NUL. A function that writes text takes `buffer`, `capacity` and
 *   `needed`: it sets `*needed` (which may be NULL) to the size with the NUL, and returns
 *   XDS_ERROR_SHORT_BUFFER if that is more than `capacity`. Lists work alike, with `count`.
 *   Pass NULL and 0 to ask for the size alone.
 *
 * Ownership
 *   A handle that a function puts in `*out` is yours: give it to its xds_*_free() once. Everything
 *   else is a plain value or goes into your memory. Returned `const char *` belong to the library.
 *   The library keeps none of your pointers after a call, except a reader's callback and `user`.
 *
 * Threads
 *   The only global state is each thread's last error. Any thread may use any handle. Calls that
 *   take a handle as `const` may overlap; any other call needs that handle to itself.
 *   Callbacks run on the calling thread. They must return: no exception or longjmp may leave one.
 *   They must not free a handle that the call is using.
 *
 * How the ABI grows
 *   No function, constant or struct layout here will change or go. Later releases may add
 *   functions, and values of any numbered kind but XdsColor, XdsRole, XdsStepKind and XdsWait,
 *   so give a `switch` a default. A struct that starts with `size` may gain fields, for which
 *   zero means "as before", so zero the whole struct and set `size` to its sizeof. The library
 *   accepts the struct's size in its own release or an earlier one, and touches only `size` bytes.
 *   Sentences, pictures and the computer's choices may improve.
 */

#ifndef XADREZ_SORTE_H
#define XADREZ_SORTE_H

/* Generated from ffi/ by: UPDATE_HEADER=1 cargo test -p xadrez-sorte-ffi */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** The release of this header. xds_version() gives the library's. */
#define XDS_VERSION "0.1.0"

/**
 * No colour, role, square, ending or sum, where a function or a field says that there may be none.
 */
#define XDS_NONE -1

/**
 * Room for the legal actions of any position.
 */
#define XDS_MAX_ACTIONS 256

/**
 * Room for the events of any step.
 */
#define XDS_MAX_EVENTS 8

/**
 * The strongest level. Level 0 plays at random, and a child can beat level 1.
 */
#define XDS_MAX_LEVEL 5

/**
 * The most games in one run.
 */
#define XDS_MAX_GAMES 100000000

/**
 * In place of a level: a person plays the side.
 */
#define XDS_PERSON -1

/**
 * In place of a level: a program of your own plays the side. xds_session_advance() throws for it,
 * and leaves each xds_session_question() for you to answer.
 */
#define XDS_BOT -2

/**
 * Room for the facts of any action.
 */
#define XDS_MAX_FACTS 64

/**
 * Room for the facts that a hint tells.
 */
#define XDS_MAX_HINT_FACTS 8

/**
 * Room for the texts of any view.
 */
#define XDS_MAX_VIEW_TEXT 8192

/**
 * A flag that stops the calls that were given it. An engine's call then returns its best answer so
 * far, and any other call returns XDS_ERROR_CANCELLED.
 */
typedef struct XdsCancel XdsCancel;

/**
 * A computer player. It sees only a position, so it can neither foresee nor disturb the dice.
 */
typedef struct XdsEngine XdsEngine;

/**
 * A game from its start: the roll-off, up to 1,000,000 steps, tags and comments.
 */
typedef struct XdsGame XdsGame;

/**
 * Opens any file of games: records, score sheets or a JSON game. It reads one game at a time, so
 * its memory does not grow with the number of games.
 */
typedef struct XdsReader XdsReader;

/**
 * A game taken apart into what the dice did and what the players did, in points: a win is one.
 */
typedef struct XdsReview XdsReview;

/**
 * People and computers at one game. Draw its xds_session_view(), and hand it what a person did. A
 * refused call changes nothing but the view, which then says why it was refused.
 */
typedef struct XdsSession XdsSession;

/**
 * XDS_ENGLISH or XDS_PORTUGUESE.
 */
typedef int32_t XdsLanguage;

/**
 * An action's number: 64 * from + to for a move, 4096 + the square for a placement, or XDS_PASS.
 */
typedef uint16_t XdsAction;

/**
 * 8 * rank + file, each from 0: a1 is 0, b1 is 1 and h8 is 63.
 */
typedef int32_t XdsSquare;

/**
 * XDS_OK or one of the XDS_ERROR_ values.
 */
typedef int32_t XdsStatus;

/**
 * Which way a throw to move goes: one of the XDS_DIRECTION_ values.
 */
typedef int32_t XdsDirection;

/**
 * An action taken apart. A move has both squares, a placement only `to`, and the pass neither.
 */
typedef struct XdsActionParts {
    /**
     * The square that a move leaves, or XDS_NONE.
     */
    XdsSquare from;
    /**
     * The square that a move or a placement ends on, or XDS_NONE.
     */
    XdsSquare to;
} XdsActionParts;

/**
 * XDS_WHITE or XDS_BLACK.
 */
typedef int32_t XdsColor;

/**
 * 0 for the standard game, or XDS_RULE_ values joined by `|`.
 */
typedef uint32_t XdsHouseRules;

/**
 * The board, both reserves, whose turn it is, what they must do, and the house rules.
 *
 * Copy it freely; there is nothing to free. Equal positions have equal bytes, so memcmp() and
 * hashing work, but the bytes are no save format: use xds_position_fen(). Each call checks them.
 * No xds_position_ function allocates, except xds_position_text(), _svg(), _facts() and
 * _explain(). `out` may be the position that is passed in.
 */
typedef struct XdsPosition {
    /**
     * Private.
     */
    uint64_t opaque[12];
} XdsPosition;

/**
 * What the side to act must do: one of the XDS_PHASE_ values.
 */
typedef int32_t XdsPhaseKind;

/**
 * A kind of piece, from XDS_PAWN to XDS_KING.
 */
typedef int32_t XdsRole;

/**
 * What the side to act must do, and with what.
 */
typedef struct XdsPhase {
    /**
     * One of the XDS_PHASE_ values.
     */
    XdsPhaseKind kind;
    /**
     * The sum thrown in XDS_PHASE_MOVE; otherwise XDS_NONE.
     */
    int32_t sum;
    /**
     * The piece in XDS_PHASE_PROMOTE and XDS_PHASE_PLACE_PAWN; otherwise XDS_NONE.
     */
    XdsRole role;
} XdsPhase;

/**
 * Why a game ended: one of the XDS_ENDING_ values.
 */
typedef int32_t XdsEnding;

/**
 * How a game ended.
 */
typedef struct XdsOutcome {
    /**
     * XDS_NONE while the game goes on, and for XDS_ENDING_DEAD.
     */
    XdsColor winner;
    /**
     * XDS_NONE while the game goes on.
     */
    XdsEnding reason;
} XdsOutcome;

/**
 * A piece. Both fields are XDS_NONE where there is none.
 */
typedef struct XdsPiece {
    /**
     * Whose it is.
     */
    XdsColor color;
    /**
     * What it is.
     */
    XdsRole role;
} XdsPiece;

/**
 * Pieces of one colour that lie beside the board: a reserve, or those captured.
 */
typedef struct XdsTray {
    /**
     * How many there are of each XdsRole.
     */
    int32_t counts[6];
} XdsTray;

/**
 * A throw.
 */
typedef struct XdsRoll {
    /**
     * The two faces, each 1 to 6, or both 0 when only the sum is known.
     */
    int32_t dice[2];
    /**
     * 2 to 12. In a throw that you pass in, it may be 0 if the faces are given.
     */
    int32_t sum;
} XdsRoll;

/**
 * Throws one die and returns 1 to 6. It is called twice for a throw, with your `user` pointer.
 */
typedef int32_t (*XdsDieFn)(void *user);

/**
 * How a game starts. Set at most one of `position`, `first`, `roll_off` and `die`; with none,
 * the seed's dice roll off.
 */
typedef struct XdsGameOptions {
    /**
     * sizeof(XdsGameOptions).
     */
    size_t size;
    /**
     * The seed of xds_game_roll().
     */
    uint64_t seed;
    /**
     * The house rules. With `position` they must be 0, or the same as those that its text names.
     */
    XdsHouseRules rules;
    /**
     * Position text to start from, or NULL.
     */
    const char *position;
    /**
     * The side that starts, or NULL.
     */
    const XdsColor *first;
    /**
     * The throws of a roll-off with real dice, or NULL: pairs, White's and then Black's.
     */
    const struct XdsRoll *roll_off;
    /**
     * How many throws `roll_off` has. Each pair but the last is a tie; 1,000 ties are an error.
     */
    size_t roll_off_count;
    /**
     * Your own die for the roll-off, or NULL. It is not kept.
     */
    XdsDieFn die;
    /**
     * What `die` is called with.
     */
    void *user;
} XdsGameOptions;

/**
 * XDS_STEP_ROLL or XDS_STEP_ACTION.
 */
typedef int32_t XdsStepKind;

/**
 * One entry in a game's history.
 */
typedef struct XdsStep {
    /**
     * Which of the other two fields counts.
     */
    XdsStepKind kind;
    /**
     * The throw of an XDS_STEP_ROLL.
     */
    struct XdsRoll roll;
    /**
     * The action of an XDS_STEP_ACTION.
     */
    XdsAction action;
} XdsStep;

/**
 * All that one side did before the other's throw: one line of a record, or of a move list.
 */
typedef struct XdsTurn {
    /**
     * From 1. Each side's turn has a number of its own.
     */
    size_t number;
    /**
     * The index of its first step.
     */
    size_t start;
    /**
     * One past the index of its last step.
     */
    size_t end;
    /**
     * Whose turn it is.
     */
    XdsColor color;
} XdsTurn;

/**
 * One of the XDS_EVENT_ values.
 */
typedef int32_t XdsEventKind;

/**
 * Something to show. Fields that its kind does not name are XDS_NONE, or zeros for `roll`.
 */
typedef struct XdsEvent {
    /**
     * One of the XDS_EVENT_ values.
     */
    XdsEventKind kind;
    /**
     * The piece, or only the side.
     */
    struct XdsPiece piece;
    /**
     * The square that the piece leaves.
     */
    XdsSquare from;
    /**
     * The square that the piece arrives on.
     */
    XdsSquare to;
    /**
     * The throw.
     */
    struct XdsRoll roll;
    /**
     * How the game ended.
     */
    struct XdsOutcome outcome;
} XdsEvent;

/**
 * Puts up to `capacity` bytes in `buffer` and returns how many: 0 at the end, or a negative
 * number on failure, which is also how to cancel a long read. It must not call the reader.
 */
typedef ptrdiff_t (*XdsReadFn)(void *user, void *buffer, size_t capacity);

/**
 * The colour of an arrow or a mark: one of the XDS_INK_ values.
 */
typedef int32_t XdsInk;

/**
 * An arrow; a ring if the squares are the same; a frame on `to` if `from` is XDS_NONE.
 */
typedef struct XdsMark {
    /**
     * Where it starts.
     */
    XdsSquare from;
    /**
     * Where it points.
     */
    XdsSquare to;
    /**
     * Its colour.
     */
    XdsInk ink;
} XdsMark;

/**
 * What to draw. Set exactly one of `position`, `game` and `pieces`; all else may be zero.
 */
typedef struct XdsPicture {
    /**
     * sizeof(XdsPicture).
     */
    size_t size;
    /**
     * A position.
     */
    const struct XdsPosition *position;
    /**
     * A game, with its names, its last throw and its last move.
     */
    const struct XdsGame *game;
    /**
     * With `game`, after how many steps to draw it; NULL for its present position.
     */
    const size_t *steps;
    /**
     * A diagram, which need not be a legal position: 64 pieces by square, with the role XDS_NONE
     * on an empty square. The moves that the side `turn` could make with `roll` are marked.
     */
    const struct XdsPiece *pieces;
    /**
     * By colour, the players' names, or NULL.
     */
    const char *names[2];
    /**
     * Your own words under the board, or NULL.
     */
    const char *caption;
    /**
     * The action to mark as the last, or NULL. XDS_PASS marks none.
     */
    const XdsAction *last_action;
    /**
     * The dice to show, or NULL. Zeros show none.
     */
    const struct XdsRoll *roll;
    /**
     * A square to show as picked up, with only its targets, or NULL.
     */
    const XdsSquare *selected;
    /**
     * A side, to show on how many throws it could lose a piece on each square, or NULL.
     */
    const XdsColor *danger;
    /**
     * Arrows and marked squares.
     */
    const struct XdsMark *marks;
    /**
     * How many `marks` has.
     */
    size_t mark_count;
    /**
     * With `pieces`, the side to act.
     */
    XdsColor turn;
    /**
     * With `pieces`, the house rules.
     */
    XdsHouseRules rules;
    /**
     * The side at the bottom.
     */
    XdsColor bottom;
    /**
     * The language of the labels.
     */
    XdsLanguage language;
    /**
     * The SVG's width in pixels, or 0 for 480.
     */
    uint32_t width;
    /**
     * Whether to leave the legal targets unmarked.
     */
    bool no_targets;
    /**
     * Whether to leave out the names, the trays, the dice, and any caption but your own.
     */
    bool board_only;
    /**
     * Whether text has letters instead of figurines.
     */
    bool ascii;
    /**
     * Whether text has colours, as ANSI escapes.
     */
    bool ansi;
} XdsPicture;

/**
 * An action with what the engine thinks of it.
 */
typedef struct XdsRankedAction {
    /**
     * The expected score of the side that plays it, from 0 to 1.
     */
    double score;
    /**
     * The action.
     */
    XdsAction action;
} XdsRankedAction;

/**
 * A numbered series of games. Game i depends only on these settings and on i, so a run in several
 * parts gives the same rows as one whole run. Set at most one of `position` and `first`; with
 * neither, each game rolls off.
 */
typedef struct XdsSimulation {
    /**
     * sizeof(XdsSimulation).
     */
    size_t size;
    /**
     * The seed of all the dice and all the players.
     */
    uint64_t seed;
    /**
     * White's level.
     */
    int32_t white;
    /**
     * Black's level.
     */
    int32_t black;
    /**
     * The house rules, as in XdsGameOptions.
     */
    XdsHouseRules rules;
    /**
     * A game is left unfinished after this many actions: at most 500,000, or 0 for 10,000.
     */
    uint32_t max_actions;
    /**
     * Position text to start from, or NULL.
     */
    const char *position;
    /**
     * The side that starts, or NULL.
     */
    const XdsColor *first;
    /**
     * The most threads to use, or 0 for one on each core. It does not change the results.
     */
    size_t threads;
} XdsSimulation;

/**
 * Told how many games are done, about 20 times a second, with your `user` pointer.
 */
typedef void (*XdsProgressFn)(void *user, uint64_t done);

/**
 * One simulated game in figures.
 */
typedef struct XdsRow {
    /**
     * The game's number.
     */
    uint64_t game;
    /**
     * Who started.
     */
    XdsColor first;
    /**
     * How it ended. The reason is XDS_NONE if it reached the limit unfinished.
     */
    struct XdsOutcome outcome;
    /**
     * How many actions were played, passes included.
     */
    uint32_t actions;
    /**
     * How many of them were passes.
     */
    uint32_t passes;
    /**
     * How many were captures.
     */
    uint32_t captures;
    /**
     * How many were placements.
     */
    uint32_t placements;
} XdsRow;

/**
 * A mean with its 95% confidence interval. All three are NaN if no game was finished.
 */
typedef struct XdsEstimate {
    /**
     * The mean.
     */
    double mean;
    /**
     * The interval's lower end.
     */
    double low;
    /**
     * The interval's upper end.
     */
    double high;
} XdsEstimate;

/**
 * The totals and means of a run of games. The estimates count only finished games.
 */
typedef struct XdsSummary {
    /**
     * How many games there are, finished or not.
     */
    uint64_t games;
    /**
     * How many White won.
     */
    uint64_t white_wins;
    /**
     * How many Black won.
     */
    uint64_t black_wins;
    /**
     * How many ended in a dead position.
     */
    uint64_t dead;
    /**
     * How many reached the limit on actions. They are not draws.
     */
    uint64_t unfinished;
    /**
     * White's points per game. A dead game counts as half a point.
     */
    struct XdsEstimate white_score;
    /**
     * The points per game of the side that started.
     */
    struct XdsEstimate first_score;
    /**
     * The number of actions per game.
     */
    struct XdsEstimate actions;
} XdsSummary;

/**
 * One of the XDS_VERDICT_ values.
 */
typedef int32_t XdsVerdict;

/**
 * One step of a reviewed game. Fields that its verdict does not name are 0.
 */
typedef struct XdsReviewedStep {
    /**
     * Its index in the game's history.
     */
    size_t index;
    /**
     * The number of its turn, as in the game's record.
     */
    size_t turn;
    /**
     * The thrower's score after the throw, less the mean over all 36 throws.
     */
    double luck;
    /**
     * How much less than the best action the choice scores.
     */
    double loss;
    /**
     * White's expected score after the step.
     */
    double white_score;
    /**
     * Whose step it is.
     */
    XdsColor color;
    /**
     * The throw or the action.
     */
    struct XdsStep step;
    /**
     * What kind of step it is.
     */
    XdsVerdict verdict;
    /**
     * The best action: the one played, if none was better.
     */
    XdsAction best;
} XdsReviewedStep;

/**
 * One player's part in a game.
 */
typedef struct XdsTotals {
    /**
     * How many throws they made.
     */
    size_t throws;
    /**
     * How many times they had a choice.
     */
    size_t choices;
    /**
     * The luck of those throws together.
     */
    double luck;
    /**
     * The loss of those choices together.
     */
    double loss;
} XdsTotals;

/**
 * A choice that the computer must make, or a hint. It is a plain value, to take to any thread.
 */
typedef struct XdsQuestion {
    /**
     * The position, with its throw made.
     */
    struct XdsPosition position;
    /**
     * The engine's seed.
     */
    uint64_t seed;
    /**
     * The level that plays it.
     */
    int32_t level;
} XdsQuestion;

/**
 * Whom a view or a seat is for: XDS_WHITE, XDS_BLACK, XDS_SPECTATOR or XDS_TABLE.
 */
typedef int32_t XdsViewer;

/**
 * What a session needs in order to go on: one of the XDS_WAIT_ values.
 */
typedef int32_t XdsWait;

/**
 * A session as it is now or, after xds_session_look_at(), as it was at that earlier moment. A set
 * of squares has bit n for square n.
 */
typedef struct XdsView {
    /**
     * The board, the reserves and the phase.
     */
    struct XdsPosition position;
    /**
     * The set of the person's pieces that can move.
     */
    uint64_t movable;
    /**
     * The squares where the picked-up piece can go, or where a promotion's piece can be placed.
     */
    uint64_t targets;
    /**
     * It grows whenever another moment is shown: animate `events` then.
     */
    uint64_t revision;
    /**
     * The number of the turn, as in the record; 0 during the roll-off.
     */
    size_t turn;
    /**
     * How many steps are shown.
     */
    size_t step;
    /**
     * How many steps the game has.
     */
    size_t steps;
    /**
     * How many of `events` count.
     */
    size_t event_count;
    /**
     * The events of the step that led here, if the view has just moved one step forward.
     */
    struct XdsEvent events[XDS_MAX_EVENTS];
    /**
     * What the session needs in order to go on.
     */
    XdsWait waiting_for;
    /**
     * The side whose throw or action comes next; XDS_NONE at the end.
     */
    XdsColor side;
    /**
     * The side to draw at the bottom.
     */
    XdsColor bottom;
    /**
     * The side whose danger is to be shown, or XDS_NONE.
     */
    XdsColor danger;
    /**
     * The square of the piece that is picked up, or XDS_NONE.
     */
    XdsSquare selected;
    /**
     * The action that xds_session_hint() suggested, or XDS_NONE.
     */
    int32_t hint;
    /**
     * By colour, a level, XDS_PERSON or XDS_BOT.
     */
    int32_t players[2];
    /**
     * The last throw, of the roll-off too, or zeros.
     */
    struct XdsRoll roll;
    /**
     * How the game ended, by resignation too.
     */
    struct XdsOutcome outcome;
    /**
     * The square that the refusal is about, or XDS_NONE.
     */
    XdsSquare refusal_square;
    /**
     * By square: for a target, on how many of the 36 throws the piece could be captured there.
     */
    uint8_t risks[64];
    /**
     * Whether the person to act has lost the turn, and can only play XDS_PASS.
     */
    bool must_pass;
    /**
     * Whether xds_session_undo() would work.
     */
    bool can_undo;
    /**
     * Whether xds_session_redo() would work.
     */
    bool can_redo;
    /**
     * Whether the dice are real.
     */
    bool real_dice;
} XdsView;

/**
 * One of a view's texts: an XDS_TEXT_ value. Each is "" when there is nothing to say.
 */
typedef int32_t XdsText;

/**
 * One of the XDS_FACT_ values.
 */
typedef int32_t XdsFactKind;

/**
 * Something that is true of an action. Fields that its kind does not name are XDS_NONE.
 */
typedef struct XdsFact {
    /**
     * One of the XDS_FACT_ values.
     */
    XdsFactKind kind;
    /**
     * The piece that it is about.
     */
    struct XdsPiece piece;
    /**
     * Where that piece stands after the action.
     */
    XdsSquare square;
    /**
     * A count of the 36 throws, after the action.
     */
    int32_t throws;
    /**
     * The same count before the action.
     */
    int32_t throws_before;
    /**
     * How the game is won.
     */
    XdsEnding ending;
} XdsFact;

/**
 * A word of encouragement that grades an accuracy: one of the XDS_BAND_ values.
 */
typedef int32_t XdsBand;

/**
 * How well a player chose.
 */
typedef struct XdsAccuracy {
    /**
     * From 0 to 1, or XDS_NONE for a player who had no choice.
     */
    double accuracy;
    /**
     * XDS_NONE if the player had a choice of actions fewer than five times.
     */
    XdsBand band;
} XdsAccuracy;

/**
 * Was it luck or skill? One of the XDS_ANSWER_ values.
 */
typedef int32_t XdsAnswer;

/**
 * One of the XDS_MOMENT_ values.
 */
typedef int32_t XdsMomentKind;

/**
 * A step that a review talks about.
 */
typedef struct XdsMoment {
    /**
     * The step's index. Pass it as `index` to xds_review_describe_moment() and the like.
     */
    size_t index;
    /**
     * After how many steps it is best seen: with the dice thrown and the action still to come.
     */
    size_t steps;
    /**
     * One of the XDS_MOMENT_ values.
     */
    XdsMomentKind kind;
    /**
     * Whose step it is.
     */
    XdsColor color;
    /**
     * By `kind`: the good action that was found, the better action that was missed, or the action
     * that the throw allowed. XDS_PASS if there is none.
     */
    XdsAction action;
} XdsMoment;

/**
 * Where a session's throws come from: one of the XDS_DICE_ values.
 */
typedef int32_t XdsDice;

/**
 * What the side to act must do next: one of the XDS_TASK_ values.
 */
typedef int32_t XdsTask;

/**
 * Why a side can only pass: one of the XDS_LOST_ values.
 */
typedef int32_t XdsLostTurn;

/**
 * The promotion that a move has led to, or why there is none: one of the XDS_PROMOTION_ values.
 */
typedef int32_t XdsPromotion;

/**
 * What a pair of throws in the roll-off decided: one of the XDS_ROLL_OFF_ values.
 */
typedef int32_t XdsRollOffResult;

/**
 * How good the action tried after xds_session_try_again() is: one of the XDS_TRIAL_ values.
 */
typedef int32_t XdsTrial;

/**
 * An XdsView with its texts, and with a typed value for everything that the texts say. A field
 * that does not apply is XDS_NONE. Later releases add their fields here.
 */
typedef struct XdsFullView {
    /**
     * Set it to sizeof(XdsFullView).
     */
    size_t size;
    /**
     * The table, as the viewer may see it.
     */
    struct XdsView view;
    /**
     * Whether the session waits for the viewer to throw or to act.
     */
    bool can_act;
    /**
     * Where the throws come from.
     */
    XdsDice dice;
    /**
     * What `view.side` must do next, whether a person or the computer plays it.
     */
    XdsTask task;
    /**
     * Which way the throw to move goes, until it is used.
     */
    XdsDirection direction;
    /**
     * How many squares that throw moves a piece; XDS_NONE for the free move.
     */
    int32_t distance;
    /**
     * The piece that is to be placed.
     */
    struct XdsPiece to_place;
    /**
     * Why `view.side` can only pass, or why the last step was a pass.
     */
    XdsLostTurn lost_turn;
    /**
     * The role that `lost_turn` is about.
     */
    XdsRole lost_turn_role;
    /**
     * What the last move led to, if it reached the far rank or made room for a pawn there.
     */
    XdsPromotion promotion;
    /**
     * Before the first step, the roll-off's latest throws by colour, or zeros.
     */
    struct XdsRoll roll_off_throws[2];
    /**
     * What the two `roll_off_throws` decided.
     */
    XdsRollOffResult roll_off;
    /**
     * The piece that the refusal is about.
     */
    struct XdsPiece refusal_piece;
    /**
     * The square from which the refused move was tried.
     */
    XdsSquare refusal_origin;
    /**
     * The events of the last step. Unlike `view.events`, they are there after an undo too.
     */
    struct XdsEvent last_events[XDS_MAX_EVENTS];
    /**
     * The facts that the hint gives as its reason.
     */
    struct XdsFact hint_facts[XDS_MAX_HINT_FACTS];
    /**
     * How many of `last_events` count.
     */
    size_t last_event_count;
    /**
     * How many of `hint_facts` count.
     */
    size_t hint_fact_count;
    /**
     * The players' names by colour, safe to print and cut after 40 characters. Like the other
     * texts, each points into your buffer and may be "".
     */
    const char *names[2];
    /**
     * XDS_TEXT_STATUS.
     */
    const char *status;
    /**
     * XDS_TEXT_NARRATION.
     */
    const char *narration;
    /**
     * XDS_TEXT_REFUSAL.
     */
    const char *refusal;
    /**
     * XDS_TEXT_REFUSAL_CODE.
     */
    const char *refusal_code;
    /**
     * XDS_TEXT_ADVICE.
     */
    const char *advice;
    /**
     * After xds_session_try_again(), how good the action that was tried is.
     */
    XdsTrial trial;
    /**
     * The last action that was tried after xds_session_try_again().
     */
    int32_t tried;
    /**
     * By colour, the pieces that the side has lost in this game so far.
     */
    struct XdsTray captured[2];
    /**
     * The facts that `advice` gives about `tried`. Otherwise, while the danger is shown, an
     * XDS_FACT_LETS_RUN if the enemy king could win by reaching its far rank.
     */
    struct XdsFact advice_facts[XDS_MAX_HINT_FACTS];
    /**
     * How many of `advice_facts` count.
     */
    size_t advice_fact_count;
} XdsFullView;

/**
 * The call worked.
 */
#define XDS_OK 0

/**
 * A pointer that is needed is NULL.
 */
#define XDS_ERROR_NULL_POINTER 1

/**
 * The buffer is too small. The size needed has been written.
 */
#define XDS_ERROR_SHORT_BUFFER 2

/**
 * A text is not UTF-8.
 */
#define XDS_ERROR_INVALID_UTF8 3

/**
 * A number is out of range, a struct is not valid, or options contradict each other.
 */
#define XDS_ERROR_INVALID_ARGUMENT 4

/**
 * A text cannot be read. xds_last_error_line() and xds_last_error_column() say where.
 */
#define XDS_ERROR_NOTATION 5

/**
 * The rules forbid the action.
 */
#define XDS_ERROR_ILLEGAL_ACTION 6

/**
 * It is not the time for this call: a throw or an action comes first, or the game is over.
 */
#define XDS_ERROR_WRONG_PHASE 7

/**
 * The input or the game would pass a stated limit.
 */
#define XDS_ERROR_LIMIT 8

/**
 * There is no such tag, or nothing to undo.
 */
#define XDS_ERROR_NOT_FOUND 9

/**
 * A reader's callback failed.
 */
#define XDS_ERROR_READ 10

/**
 * The caller cancelled the work.
 */
#define XDS_ERROR_CANCELLED 11

/**
 * A fault in the library itself. Free the handles that the call was given.
 */
#define XDS_ERROR_INTERNAL 12

/**
 * The side that starts on rank 1.
 */
#define XDS_WHITE 0

/**
 * The side that starts on rank 8.
 */
#define XDS_BLACK 1

/**
 * The pawn.
 */
#define XDS_PAWN 0

/**
 * The knight.
 */
#define XDS_KNIGHT 1

/**
 * The bishop.
 */
#define XDS_BISHOP 2

/**
 * The rook.
 */
#define XDS_ROOK 3

/**
 * The queen.
 */
#define XDS_QUEEN 4

/**
 * The king.
 */
#define XDS_KING 5

/**
 * English.
 */
#define XDS_ENGLISH 0

/**
 * Brazilian Portuguese.
 */
#define XDS_PORTUGUESE 1

/**
 * The knight makes any L on H1, H2, V1 and V2.
 */
#define XDS_RULE_FREE_KNIGHT 1

/**
 * A move never leads to a promotion throw in the same turn.
 */
#define XDS_RULE_LATE_PROMOTION 2

/**
 * For a promotion a pawn always counts as being in the reserve.
 */
#define XDS_RULE_RETURNING_PAWN 4

/**
 * The winner captured the king.
 */
#define XDS_ENDING_KING_CAPTURED 0

/**
 * The winner's king reached the far rank.
 */
#define XDS_ENDING_KING_PROMOTED 1

/**
 * The winner captured the last enemy piece on the board.
 */
#define XDS_ENDING_ALL_CAPTURED 2

/**
 * Only bishops that can never meet are left. Nobody wins.
 */
#define XDS_ENDING_DEAD 3

/**
 * The loser resigned.
 */
#define XDS_ENDING_RESIGNED 4

/**
 * Straight back, for pawns only.
 */
#define XDS_DIRECTION_BACK 0

/**
 * Diagonally.
 */
#define XDS_DIRECTION_DIAGONAL 1

/**
 * Along the rank.
 */
#define XDS_DIRECTION_HORIZONTAL 2

/**
 * Along the file.
 */
#define XDS_DIRECTION_VERTICAL 3

/**
 * Any way that another throw allows.
 */
#define XDS_DIRECTION_FREE 4

/**
 * The pass, which is legal only when nothing else is. It is the highest action.
 */
#define XDS_PASS 4160

/**
 * Throw the dice.
 */
#define XDS_PHASE_ROLL 0

/**
 * Move as the throw says, or pass if no piece can.
 */
#define XDS_PHASE_MOVE 1

/**
 * Place the piece thrown for a promotion, or pass if it is not in the reserve.
 */
#define XDS_PHASE_PROMOTE 2

/**
 * Place a pawn after a class promotion.
 */
#define XDS_PHASE_PLACE_PAWN 3

/**
 * Nothing: the game is over.
 */
#define XDS_PHASE_OVER 4

/**
 * The dice were thrown.
 */
#define XDS_STEP_ROLL 0

/**
 * An action was played.
 */
#define XDS_STEP_ACTION 1

/**
 * `piece.color` threw `roll`. For a promotion throw `piece.role` is the piece thrown.
 */
#define XDS_EVENT_THREW 0

/**
 * `piece` moved from `from` to `to`.
 */
#define XDS_EVENT_MOVED 1

/**
 * `piece`, which stood on `from`, was captured by the piece that had just moved.
 */
#define XDS_EVENT_CAPTURED 2

/**
 * `piece`, a promoted pawn, left `from` for the reserve.
 */
#define XDS_EVENT_PAWN_TO_RESERVE 3

/**
 * `piece` came from the reserve onto `to`.
 */
#define XDS_EVENT_PLACED 4

/**
 * `piece.color` could not use its throw.
 */
#define XDS_EVENT_TURN_LOST 5

/**
 * The step ended the game with `outcome`.
 */
#define XDS_EVENT_GAME_OVER 6

/**
 * `piece.color` threw `roll` to see who starts. Only a session's view has this kind of event.
 */
#define XDS_EVENT_ROLLED_OFF 7

/**
 * For what is good.
 */
#define XDS_INK_GREEN 0

/**
 * For what is bad. Its arrows are dashed too.
 */
#define XDS_INK_RED 1

/**
 * Blue.
 */
#define XDS_INK_BLUE 2

/**
 * Yellow.
 */
#define XDS_INK_YELLOW 3

/**
 * A throw, which has `luck`.
 */
#define XDS_VERDICT_LUCK 0

/**
 * A choice among several actions, which has `best` and `loss`.
 */
#define XDS_VERDICT_CHOICE 1

/**
 * The only legal action, which is also `best`.
 */
#define XDS_VERDICT_FORCED 2

/**
 * A throw to see who starts: a person's own or, with real dice, anyone's.
 */
#define XDS_WAIT_ROLL_OFF 0

/**
 * A throw: a person's own or, with real dice, anyone's.
 */
#define XDS_WAIT_ROLL 1

/**
 * A person's move, placement or pass.
 */
#define XDS_WAIT_ACTION 2

/**
 * The computer's throw or choice.
 */
#define XDS_WAIT_COMPUTER 3

/**
 * Nothing: the game is over or too long, or an earlier moment is being looked at.
 */
#define XDS_WAIT_NOTHING 4

/**
 * What must happen next, or how the game ended.
 */
#define XDS_TEXT_STATUS 0

/**
 * What the last step did, and why it led where it did.
 */
#define XDS_TEXT_NARRATION 1

/**
 * Why the last call was refused.
 */
#define XDS_TEXT_REFUSAL 2

/**
 * The stable name of that refusal.
 */
#define XDS_TEXT_REFUSAL_CODE 3

/**
 * The hint with its reason. Without a hint, how good a tried action is (see
 * xds_session_try_again()), or else what is said of the danger while that is shown.
 */
#define XDS_TEXT_ADVICE 4

/**
 * The whole view as SVG.
 */
#define XDS_TEXT_SVG 5

/**
 * The action wins the game by `ending`.
 */
#define XDS_FACT_WINS 0

/**
 * It leaves a dead position.
 */
#define XDS_FACT_DRAWS 1

/**
 * It captures `piece`.
 */
#define XDS_FACT_CAPTURES 2

/**
 * It takes a pawn to the far rank, and a promotion is then due.
 */
#define XDS_FACT_PROMOTES 3

/**
 * It takes another piece to the far rank, which brings a pawn back.
 */
#define XDS_FACT_BRINGS_PAWN_BACK 4

/**
 * It places `piece`.
 */
#define XDS_FACT_PLACES 5

/**
 * The opponent's reach on `piece`, on `square`, falls from `throws_before` to `throws`.
 */
#define XDS_FACT_SAVES 6

/**
 * The mover's reach on the enemy `piece`, on `square`, rises to `throws`.
 */
#define XDS_FACT_THREATENS 7

/**
 * `piece`, a pawn or the king, can now reach the far rank on `throws`.
 */
#define XDS_FACT_NEARS_FAR_RANK 8

/**
 * `piece`, a pawn or the king, has gone forward, not yet within reach of the far rank.
 */
#define XDS_FACT_ADVANCES 9

/**
 * `piece` is left on `square`, where the opponent's reach is `throws`.
 */
#define XDS_FACT_LEAVES 10

/**
 * `piece`, which acted, is on `square`, out of the opponent's reach.
 */
#define XDS_FACT_SAFE 11

/**
 * There is no other legal action.
 */
#define XDS_FACT_FORCED 12

/**
 * The piece that acted can capture the enemy `piece`, on `square`, on `throws`. It attacks a
 * second enemy piece too.
 */
#define XDS_FACT_FORKS 13

/**
 * The move lets another piece attack the enemy `piece`, on `square`. The mover's reach on that
 * square is now `throws`.
 */
#define XDS_FACT_OPENS_LINE 14

/**
 * If the mover's `piece`, on `square`, were captured, the mover could capture back on at least
 * `throws`.
 */
#define XDS_FACT_GUARDS 15

/**
 * The throws that take the enemy `piece`, on `square`, to a promotion or a win on its far rank
 * fall from `throws_before` to `throws`.
 */
#define XDS_FACT_STOPS 16

/**
 * The enemy `piece`, a pawn or the king on `square`, can still reach its far rank on `throws`.
 */
#define XDS_FACT_LETS_RUN 17

/**
 * The throws on which the mover has a move rise from `throws_before` to `throws`.
 */
#define XDS_FACT_USES_MORE_THROWS 18

/**
 * Only in advice: the opponent can then capture on `throws`, fewer than after a worse action.
 */
#define XDS_FACT_SAFER 19

/**
 * Only in advice: some other actions are about as good.
 */
#define XDS_FACT_SOME_AS_GOOD 20

/**
 * Only in advice: all the other actions are about as good.
 */
#define XDS_FACT_ALL_AS_GOOD 21

/**
 * Like levels 0 and 1.
 */
#define XDS_BAND_EXPLORING 0

/**
 * Like level 2.
 */
#define XDS_BAND_PROMISING 1

/**
 * Like level 3.
 */
#define XDS_BAND_GOOD 2

/**
 * Like level 4.
 */
#define XDS_BAND_VERY_GOOD 3

/**
 * Like level 5.
 */
#define XDS_BAND_MASTERLY 4

/**
 * A side had a choice of actions fewer than five times.
 */
#define XDS_ANSWER_TOO_SHORT 0

/**
 * The game is not over, or is dead.
 */
#define XDS_ANSWER_NO_WINNER 1

/**
 * The winner chose better, and that counted most.
 */
#define XDS_ANSWER_SKILL 2

/**
 * The dice favoured the winner, and that counted most.
 */
#define XDS_ANSWER_LUCK 3

/**
 * Both counted.
 */
#define XDS_ANSWER_BOTH 4

/**
 * The winner was clearly ahead in neither.
 */
#define XDS_ANSWER_NEITHER 5

/**
 * The best action was found, where others were clearly worse.
 */
#define XDS_MOMENT_FIND 0

/**
 * Another action was clearly better.
 */
#define XDS_MOMENT_LESSON 1

/**
 * The throw was a lucky one, or a very unlucky one.
 */
#define XDS_MOMENT_LUCK 2

/**
 * Nothing has been tried yet.
 */
#define XDS_TRIAL_OPEN 0

/**
 * What was tried is about as good as the best.
 */
#define XDS_TRIAL_GOOD 1

/**
 * It is clearly better than the action played in the game, and clearly worse than the best.
 */
#define XDS_TRIAL_BETTER 2

/**
 * It is clearly worse than the best, and no better than the action played in the game.
 */
#define XDS_TRIAL_NO_BETTER 3

/**
 * Everyone at one screen.
 */
#define XDS_TABLE -1

/**
 * Someone who only watches.
 */
#define XDS_SPECTATOR 2

/**
 * From its seed.
 */
#define XDS_DICE_SEED 0

/**
 * From xds_session_supply_dice().
 */
#define XDS_DICE_HOST 1

/**
 * From people, who enter what their dice show.
 */
#define XDS_DICE_REAL 2

/**
 * Throw to see who starts.
 */
#define XDS_TASK_ROLL_OFF 0

/**
 * Throw to move.
 */
#define XDS_TASK_ROLL 1

/**
 * Throw for the promotion that is due.
 */
#define XDS_TASK_PROMOTION_ROLL 2

/**
 * Move, by `direction` and `distance`.
 */
#define XDS_TASK_MOVE 3

/**
 * Place `to_place` on the home rank.
 */
#define XDS_TASK_PLACE 4

/**
 * Pass, because of `lost_turn`.
 */
#define XDS_TASK_PASS 5

/**
 * Nothing: the game is over.
 */
#define XDS_TASK_OVER 6

/**
 * Nothing: the game has no winner yet, but has reached 1,000,000 steps.
 */
#define XDS_TASK_TOO_LONG 7

/**
 * A promotion throw brought `lost_turn_role`, which is not in the reserve.
 */
#define XDS_LOST_NOT_IN_RESERVE 0

/**
 * The side has only pieces of `lost_turn_role`, which never move on this throw.
 */
#define XDS_LOST_ROLE_CANNOT_USE_THROW 1

/**
 * The side has pieces of several roles, and none of them ever moves on this throw.
 */
#define XDS_LOST_NO_PIECE_CAN_USE_THROW 2

/**
 * Every move would leave the board.
 */
#define XDS_LOST_OFF_THE_BOARD 3

/**
 * Some pieces are blocked, and the others would leave the board.
 */
#define XDS_LOST_BLOCKED_OR_OFF_THE_BOARD 4

/**
 * Only the side's own pawns are in its pawns' way.
 */
#define XDS_LOST_PAWNS_BLOCK_EACH_OTHER 5

/**
 * Every piece that could use the throw has another in its way.
 */
#define XDS_LOST_BLOCKED 6

/**
 * A pawn has reached the far rank. Its throw comes at once if the mover is still the side to act.
 */
#define XDS_PROMOTION_DUE 0

/**
 * The move has freed a home square, so a pawn that was waiting gets its throw.
 */
#define XDS_PROMOTION_ROOM_MADE 1

/**
 * Another piece has reached the far rank, and a pawn comes back from the reserve.
 */
#define XDS_PROMOTION_PAWN_RETURNS 2

/**
 * Nothing comes in, because the home rank is full.
 */
#define XDS_PROMOTION_HOME_RANK_FULL 3

/**
 * Nothing comes in for a pawn, because the reserve is empty.
 */
#define XDS_PROMOTION_RESERVE_EMPTY 4

/**
 * Nothing comes in for another piece, because the reserve has no pawn.
 */
#define XDS_PROMOTION_NO_PAWN_IN_RESERVE 5

/**
 * Both throw again.
 */
#define XDS_ROLL_OFF_TIED 0

/**
 * The side that is now to act starts.
 */
#define XDS_ROLL_OFF_DECIDED 1

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The library's release, such as "0.1.0".
 */
const char *xds_version(void);

/**
 * Why this thread's last failed call failed, in English; "" if none has.
 *
 * Like the other xds_last_error texts it is never NULL, and lasts until the thread's next
 * failure or its end.
 */
const char *xds_last_error(void);

/**
 * xds_last_error() in a language. A number that is no language gives English.
 */
const char *xds_last_error_in(XdsLanguage language);

/**
 * The last error's stable name, such as "blocked", "no-such-die" or "null-pointer".
 */
const char *xds_last_error_code(void);

/**
 * The piece of text at fault in the last error, as it was typed; "" if it was not about a text.
 */
const char *xds_last_error_token(void);

/**
 * The line of that token, from 1; 0 if the error was not about a text.
 */
size_t xds_last_error_line(void);

/**
 * The column of that token in characters, from 1; 0 if the error was not about a text.
 */
size_t xds_last_error_column(void);

/**
 * In a record or a score sheet, the number of the turn at fault; otherwise 0.
 */
uint32_t xds_last_error_turn(void);

/**
 * In a score sheet that is a table, the heading of the column at fault; otherwise "".
 */
const char *xds_last_error_heading(void);

/**
 * When an action on a score sheet cannot be played, this gives the legal actions that are most
 * like what was written, from index 0 on. Past the last, and after other errors, it gives
 * XDS_PASS.
 */
XdsAction xds_last_error_nearest(size_t index);

/**
 * The square that the last refusal is about, such as the one that blocks the way, or XDS_NONE.
 */
XdsSquare xds_last_error_square(void);

/**
 * Which way this sum goes in a throw to move.
 */
XdsStatus xds_sum_direction(int32_t sum, XdsDirection *out);

/**
 * Exactly how many squares this sum moves a piece; XDS_NONE for the free move.
 */
XdsStatus xds_sum_distance(int32_t sum, int32_t *out);

/**
 * The move between two squares. It need not be legal.
 */
XdsStatus xds_action_moving(XdsSquare from, XdsSquare to, XdsAction *out);

/**
 * The placement on a square. It need not be legal.
 */
XdsStatus xds_action_placing(XdsSquare square, XdsAction *out);

/**
 * An action's squares.
 */
XdsStatus xds_action_parts(XdsAction action, struct XdsActionParts *out);

/**
 * Reads "e1e3", "@b1" or "--". xds_position_parse_action() takes more spellings.
 */
XdsStatus xds_action_parse(const char *text, XdsAction *out);

/**
 * Writes "e1e3", "@b1" or "--".
 */
XdsStatus xds_action_text(XdsAction action, char *buffer, size_t capacity, size_t *needed);

/**
 * Reads a square such as "e4".
 */
XdsStatus xds_square_parse(const char *text, XdsSquare *out);

/**
 * Writes a square's name, such as "e4".
 */
XdsStatus xds_square_name(XdsSquare square, char *buffer, size_t capacity, size_t *needed);

/**
 * The start of a game: eight pawns each, and `first` to throw.
 */
XdsStatus xds_position_start(XdsColor first, XdsHouseRules rules, struct XdsPosition *out);

/**
 * Reads position text of at most 1,024 bytes, such as "p7/8/8/8/3P4/8/8/8[] w -".
 */
XdsStatus xds_position_parse(const char *text, struct XdsPosition *out);

/**
 * Writes the position text.
 */
XdsStatus xds_position_fen(const struct XdsPosition *position,
                           char *buffer,
                           size_t capacity,
                           size_t *needed);

/**
 * The side to act or, when the game is over, the side that acted last.
 */
XdsStatus xds_position_turn(const struct XdsPosition *position, XdsColor *out);

/**
 * What the side to act must do.
 */
XdsStatus xds_position_phase(const struct XdsPosition *position, struct XdsPhase *out);

/**
 * The house rules in force.
 */
XdsStatus xds_position_rules(const struct XdsPosition *position, XdsHouseRules *out);

/**
 * How the game ended, if it has. A position knows nothing of a resignation.
 */
XdsStatus xds_position_outcome(const struct XdsPosition *position, struct XdsOutcome *out);

/**
 * The piece on a square.
 */
XdsStatus xds_position_piece_at(const struct XdsPosition *position,
                                XdsSquare square,
                                struct XdsPiece *out);

/**
 * The squares that hold such a piece, as bits: a1 is the lowest and h8 the highest.
 */
XdsStatus xds_position_bitboard(const struct XdsPosition *position,
                                XdsColor color,
                                XdsRole role,
                                uint64_t *out);

/**
 * The pieces of this colour that a promotion can bring in.
 */
XdsStatus xds_position_reserve(const struct XdsPosition *position,
                               XdsColor color,
                               struct XdsTray *out);

/**
 * The pieces of this colour that are neither on the board nor in the reserve. These include any
 * that the game started without, as in a short game; `captured` in XdsFullView leaves those out.
 */
XdsStatus xds_position_captured(const struct XdsPosition *position,
                                XdsColor color,
                                struct XdsTray *out);

/**
 * Whether this side's next throw, on this board, is a promotion throw.
 */
XdsStatus xds_position_promotion_due(const struct XdsPosition *position, XdsColor color, bool *out);

/**
 * Lists the legal actions, in the same order in every language and release. There are none
 * before a throw or after the end, and at least one otherwise.
 */
XdsStatus xds_position_legal_actions(const struct XdsPosition *position,
                                     XdsAction *buffer,
                                     size_t capacity,
                                     size_t *count);

/**
 * The position after the side to act throws a sum from 2 to 12.
 */
XdsStatus xds_position_after_roll(const struct XdsPosition *position,
                                  int32_t sum,
                                  struct XdsPosition *out);

/**
 * The position after an action. If that is illegal, the last error says why.
 */
XdsStatus xds_position_after(const struct XdsPosition *position,
                             XdsAction action,
                             struct XdsPosition *out);

/**
 * Reads a legal action in any spelling that records take: "e1-e3", "Nf3", "Cxd8", "passa".
 */
XdsStatus xds_position_parse_action(const struct XdsPosition *position,
                                    const char *text,
                                    XdsAction *out);

/**
 * Writes an action of this position as records do: "e1-e4", "Ne1xf3", "N@e1".
 */
XdsStatus xds_position_spell(const struct XdsPosition *position,
                             XdsAction action,
                             char *buffer,
                             size_t capacity,
                             size_t *needed);

/**
 * Checks an action without playing it, as xds_game_check() does.
 */
XdsStatus xds_position_check(const struct XdsPosition *position, XdsAction action);

/**
 * The piece that a placement would put on the board now, if one is owed.
 */
XdsStatus xds_position_piece_to_place(const struct XdsPosition *position, struct XdsPiece *out);

/**
 * How many of the 36 throws give this sum: its weight at a chance node.
 */
XdsStatus xds_sum_throws(int32_t sum, int32_t *out);

/**
 * The piece that this sum brings in a promotion throw.
 */
XdsStatus xds_sum_promotion(int32_t sum, XdsRole *out);

/**
 * On how many of the 36 throws a promotion brings this piece.
 */
XdsStatus xds_role_promotion_throws(XdsRole role, int32_t *out);

/**
 * How many of the 36 throws this piece can use, given room to move.
 */
XdsStatus xds_role_usable_throws(XdsRole role, int32_t *out);

/**
 * On how many of the 36 throws `color` could move a piece onto `square`, were it about to throw.
 * On an enemy piece this is the game's measure of danger. It is 0 while that side has a
 * promotion due, and once the game is over.
 */
XdsStatus xds_position_reach(const struct XdsPosition *position,
                             XdsColor color,
                             XdsSquare square,
                             int32_t *out);

/**
 * xds_position_reach() for every square. `out` has room for 64.
 */
XdsStatus xds_position_reach_map(const struct XdsPosition *position, XdsColor color, int32_t *out);

/**
 * The position as input for a learner: 48 planes of 64 numbers from 0 to 1, as docs/research.md
 * lists them. `out` has room for 3072.
 */
XdsStatus xds_position_observation(const struct XdsPosition *position, float *out);

/**
 * All that xds_position_observation() holds, as bytes. `out` has room for 209.
 */
XdsStatus xds_position_compact_observation(const struct XdsPosition *position, uint8_t *out);

/**
 * The sums with which `color` could move a piece onto `square`, as a set with bit n for the sum n.
 * Their throws add up to xds_position_reach().
 */
XdsStatus xds_position_reach_sums(const struct XdsPosition *position,
                                  XdsColor color,
                                  XdsSquare square,
                                  uint32_t *out);

/**
 * On how many of the 36 throws the opponent could capture the piece that a legal action moves or
 * places: its reach on that square after the action. It is 0 for the pass.
 */
XdsStatus xds_position_risk(const struct XdsPosition *position, XdsAction action, int32_t *out);

/**
 * On how many of the 36 throws the side about to throw would lose its turn; XDS_NONE if no throw
 * comes next.
 */
XdsStatus xds_position_lost_turn_throws(const struct XdsPosition *position, int32_t *out);

/**
 * Counts the ways to play `depth` more actions, with each of the 11 sums as one branch. The time
 * grows about a hundredfold with each step of depth. `cancel` may be NULL.
 */
XdsStatus xds_position_perft(const struct XdsPosition *position,
                             int32_t depth,
                             const struct XdsCancel *cancel,
                             uint64_t *out);

/**
 * A game whose dice come from a seed. With NULL for `position` it is a standard game, and has
 * already rolled off; otherwise it starts from that position text.
 */
XdsStatus xds_game_new(const char *position, uint64_t seed, struct XdsGame **out);

/**
 * A game with house rules, a chosen first player, or your own dice for the roll-off.
 */
XdsStatus xds_game_new_with(const struct XdsGameOptions *options, struct XdsGame **out);

/**
 * The name of a start for short games, such as "rooks", from index 0 on; NULL past the last. Any
 * call that takes position text takes these names too. The text is never freed.
 */
const char *xds_start_name(size_t index);

/**
 * Sets up other pieces before the first throw: the name of a start, or any position text. The
 * roll-off stands, so whoever was to move first still does.
 */
XdsStatus xds_game_set_start(struct XdsGame *game, const char *start);

/**
 * A copy that shares nothing with the game, and has the same seed.
 */
XdsStatus xds_game_clone(const struct XdsGame *game, struct XdsGame **out);

/**
 * Frees a game. NULL is allowed.
 */
void xds_game_free(struct XdsGame *game);

/**
 * Whether the game has ended, on the board or by resignation. NULL gives true, so that a loop
 * ends, and sets the last error.
 */
bool xds_game_is_over(const struct XdsGame *game);

/**
 * Whether the next step is a throw. NULL gives false and sets the last error.
 */
bool xds_game_needs_roll(const struct XdsGame *game);

/**
 * The current position, from which to read the board, the turn, the reserves and the odds.
 */
XdsStatus xds_game_position(const struct XdsGame *game, struct XdsPosition *out);

/**
 * How the game ended, if it has.
 */
XdsStatus xds_game_outcome(const struct XdsGame *game, struct XdsOutcome *out);

/**
 * The seed. A record never holds it, so store it beside the record if the loaded game is to get
 * the same dice.
 */
XdsStatus xds_game_seed(const struct XdsGame *game, uint64_t *out);

/**
 * Throws the seed's dice. The throw depends only on the seed and on how many throws the history
 * holds, so undoing it and throwing again gives the same throw. `out` may be NULL.
 */
XdsStatus xds_game_roll(struct XdsGame *game, struct XdsRoll *out);

/**
 * Throws with your own die, which is called only if a throw is needed. `out` may be NULL.
 */
XdsStatus xds_game_roll_with(struct XdsGame *game, XdsDieFn die, void *user, struct XdsRoll *out);

/**
 * Records a throw of real dice, each from 1 to 6.
 */
XdsStatus xds_game_enter_roll(struct XdsGame *game, int32_t first, int32_t second);

/**
 * Records a throw of which only the sum is known, from 2 to 12.
 */
XdsStatus xds_game_enter_sum(struct XdsGame *game, int32_t sum);

/**
 * Lists the legal actions, as xds_position_legal_actions() does; none after a resignation.
 */
XdsStatus xds_game_legal_actions(const struct XdsGame *game,
                                 XdsAction *buffer,
                                 size_t capacity,
                                 size_t *count);

/**
 * Checks an action without playing it. If it is illegal, xds_last_error_in() says why in words
 * for a player, and xds_last_error_code() names the reason.
 */
XdsStatus xds_game_check(const struct XdsGame *game, XdsAction action);

/**
 * Plays an action, or fails as xds_game_check() does.
 */
XdsStatus xds_game_play(struct XdsGame *game, XdsAction action);

/**
 * Ends the game with a loss for `color`, whoever's turn it is.
 */
XdsStatus xds_game_resign(struct XdsGame *game, XdsColor color);

/**
 * Takes back a resignation or else the last step. XDS_ERROR_NOT_FOUND if there is neither.
 */
XdsStatus xds_game_undo(struct XdsGame *game);

/**
 * Goes back to just before `color` last chose among several actions, with that throw still on
 * the table. XDS_ERROR_NOT_FOUND if it has had no such choice.
 */
XdsStatus xds_game_undo_choice(struct XdsGame *game, XdsColor color);

/**
 * Lists the throws that decided who started: pairs, White's and then Black's. There may be none.
 */
XdsStatus xds_game_roll_off(const struct XdsGame *game,
                            struct XdsRoll *buffer,
                            size_t capacity,
                            size_t *count);

/**
 * How many throws and actions the game has had, without the roll-off.
 */
XdsStatus xds_game_step_count(const struct XdsGame *game, size_t *out);

/**
 * A step of the history, counting from 0.
 */
XdsStatus xds_game_step(const struct XdsGame *game, size_t index, struct XdsStep *out);

/**
 * The position after the first `steps` steps; 0 gives the start.
 */
XdsStatus xds_game_position_at(const struct XdsGame *game, size_t steps, struct XdsPosition *out);

/**
 * Lists the turns so far. The last may be under way.
 */
XdsStatus xds_game_turns(const struct XdsGame *game,
                         struct XdsTurn *buffer,
                         size_t capacity,
                         size_t *count);

/**
 * Writes the steps from `start` up to `end` as a record has them: "1+2 e7xd8 2+3 N@e1". The
 * language is that of the piece letters.
 */
XdsStatus xds_game_spell_steps(const struct XdsGame *game,
                               size_t start,
                               size_t end,
                               XdsLanguage language,
                               char *buffer,
                               size_t capacity,
                               size_t *needed);

/**
 * Applies a step, such as one that came over a network: it enters the throw or plays the action,
 * with the usual checks.
 */
XdsStatus xds_game_apply(struct XdsGame *game, const struct XdsStep *step);

/**
 * Reads a step: "3+4", "7", "e1e3", "@b1" or "--".
 */
XdsStatus xds_step_parse(const char *text, struct XdsStep *out);

/**
 * Writes a step as xds_step_parse() reads it.
 */
XdsStatus xds_step_text(const struct XdsStep *step, char *buffer, size_t capacity, size_t *needed);

/**
 * Lists what happened in the step with this index, in the order in which to show it.
 */
XdsStatus xds_game_events(const struct XdsGame *game,
                          size_t step,
                          struct XdsEvent *buffer,
                          size_t capacity,
                          size_t *count);

/**
 * Sets a tag, such as "White" or "Event", to any text. A game has at most 1,000 tags, and 48 MiB
 * of tags and comments. "FEN", "First", "RollOff" and "Result" cannot be set, because they follow
 * from the game.
 */
XdsStatus xds_game_set_tag(struct XdsGame *game, const char *name, const char *value);

/**
 * Writes a tag's value, or returns XDS_ERROR_NOT_FOUND. Case does not matter in its name.
 * A value or a comment from a file can hold any character, even a NUL, so take its length from
 * `needed`.
 */
XdsStatus xds_game_tag(const struct XdsGame *game,
                       const char *name,
                       char *buffer,
                       size_t capacity,
                       size_t *needed);

/**
 * Removes a tag, or returns XDS_ERROR_NOT_FOUND.
 */
XdsStatus xds_game_remove_tag(struct XdsGame *game, const char *name);

/**
 * How many tags the game has.
 */
XdsStatus xds_game_tag_count(const struct XdsGame *game, size_t *out);

/**
 * Writes the name of a tag, counting from 0.
 */
XdsStatus xds_game_tag_name(const struct XdsGame *game,
                            size_t index,
                            char *buffer,
                            size_t capacity,
                            size_t *needed);

/**
 * Adds a comment after the last step. Undoing that step removes it.
 */
XdsStatus xds_game_add_comment(struct XdsGame *game, const char *text);

/**
 * How many comments the game has.
 */
XdsStatus xds_game_comment_count(const struct XdsGame *game, size_t *out);

/**
 * Writes a comment, counting from 0. `after`, which may be NULL, gets how many steps precede it.
 */
XdsStatus xds_game_comment(const struct XdsGame *game,
                           size_t index,
                           size_t *after,
                           char *buffer,
                           size_t capacity,
                           size_t *needed);

/**
 * Writes the game's record (.xds). It holds the throws and never the seed, so it is safe to send
 * to an opponent. Records written one after another make a file of many games.
 */
XdsStatus xds_game_record(const struct XdsGame *game,
                          char *buffer,
                          size_t capacity,
                          size_t *needed);

/**
 * xds_game_record() with a language's piece letters. Nothing else differs, and
 * xds_game_from_record() reads both kinds without being told the language.
 */
XdsStatus xds_game_record_in(const struct XdsGame *game,
                             XdsLanguage language,
                             char *buffer,
                             size_t capacity,
                             size_t *needed);

/**
 * Writes the game as JSON, with all that a record holds.
 */
XdsStatus xds_game_json(const struct XdsGame *game, char *buffer, size_t capacity, size_t *needed);

/**
 * Reads one game, in any form that an XdsReader takes: `length` bytes without a final NUL, at most
 * 64 MiB, in UTF-8, UTF-16 or Windows-1252. Its further dice come from `seed`. To see how far a
 * game with a mistake was read, use an XdsReader.
 */
XdsStatus xds_game_from_record(const void *bytes,
                               size_t length,
                               uint64_t seed,
                               struct XdsGame **out);

/**
 * Reads a JSON game, as xds_game_from_record() reads a record.
 */
XdsStatus xds_game_from_json(const void *bytes, size_t length, uint64_t seed, struct XdsGame **out);

/**
 * A reader of the bytes that `read` gives. It keeps `read` and `user` until it is freed.
 */
XdsStatus xds_reader_new(XdsReadFn read, void *user, struct XdsReader **out);

/**
 * Reads the next game, whose further dice come from `seed`. At the end it puts NULL in `*out`.
 * Unlike other calls it moves on when it fails: to the game after a bad one, or to the end if
 * the callback failed.
 */
XdsStatus xds_reader_next(struct XdsReader *reader, uint64_t seed, struct XdsGame **out);

/**
 * After xds_reader_next() has refused a game, a copy of that game as far as it was read: its tags,
 * and its steps and comments before the mistake. At any other time it puts NULL in `*out`.
 */
XdsStatus xds_reader_partial_game(const struct XdsReader *reader,
                                  uint64_t seed,
                                  struct XdsGame **out);

/**
 * Frees a reader. The games that it gave stay yours. NULL is allowed.
 */
void xds_reader_free(struct XdsReader *reader);

/**
 * Writes what the side to act must do: "White to move with H2: two squares sideways."
 */
XdsStatus xds_position_describe(const struct XdsPosition *position,
                                XdsLanguage language,
                                char *buffer,
                                size_t capacity,
                                size_t *needed);

/**
 * Writes an event as one sentence: "The white rook moves from a1 to a4."
 */
XdsStatus xds_event_describe(const struct XdsEvent *event,
                             XdsLanguage language,
                             char *buffer,
                             size_t capacity,
                             size_t *needed);

/**
 * Writes how a game ended: "White wins: the king was captured."
 */
XdsStatus xds_outcome_describe(const struct XdsOutcome *outcome,
                               XdsLanguage language,
                               char *buffer,
                               size_t capacity,
                               size_t *needed);

/**
 * Writes "White throws 6+3 and Black throws 2+2. White starts.", or "" if there was no roll-off.
 */
XdsStatus xds_game_describe_roll_off(const struct XdsGame *game,
                                     XdsLanguage language,
                                     char *buffer,
                                     size_t capacity,
                                     size_t *needed);

/**
 * Writes "white rook", or "rook" if `color` is XDS_NONE, or "White" if `role` is XDS_NONE.
 */
XdsStatus xds_piece_describe(XdsColor color,
                             XdsRole role,
                             XdsLanguage language,
                             char *buffer,
                             size_t capacity,
                             size_t *needed);

/**
 * Writes what a sum allows in a throw to move: "two squares sideways".
 */
XdsStatus xds_sum_describe(int32_t sum,
                           XdsLanguage language,
                           char *buffer,
                           size_t capacity,
                           size_t *needed);

/**
 * Writes the code of a sum in a throw to move, from "R1" to "JL".
 */
XdsStatus xds_sum_code(int32_t sum, char *buffer, size_t capacity, size_t *needed);

/**
 * Draws the board in letters, for a terminal, with the side `bottom` nearest.
 */
XdsStatus xds_position_text(const struct XdsPosition *position,
                            XdsColor bottom,
                            XdsLanguage language,
                            char *buffer,
                            size_t capacity,
                            size_t *needed);

/**
 * Draws the board as SVG, with the side `bottom` nearest.
 */
XdsStatus xds_position_svg(const struct XdsPosition *position,
                           XdsColor bottom,
                           XdsLanguage language,
                           char *buffer,
                           size_t capacity,
                           size_t *needed);

/**
 * Draws a picture as SVG.
 */
XdsStatus xds_picture_svg(const struct XdsPicture *options,
                          char *buffer,
                          size_t capacity,
                          size_t *needed);

/**
 * Draws a picture as lines of text.
 */
XdsStatus xds_picture_text(const struct XdsPicture *options,
                           char *buffer,
                           size_t capacity,
                           size_t *needed);

/**
 * Writes a picture in sentences, for someone who cannot see it.
 */
XdsStatus xds_picture_describe(const struct XdsPicture *options,
                               char *buffer,
                               size_t capacity,
                               size_t *needed);

/**
 * Draws a piece alone as SVG, 60 pixels square on a clear ground, as for a sprite.
 */
XdsStatus xds_piece_svg(XdsColor color,
                        XdsRole role,
                        char *buffer,
                        size_t capacity,
                        size_t *needed);

/**
 * Draws a die alone as SVG, 44 pixels square. It shows a face from 1 to 6, or none for 0.
 */
XdsStatus xds_die_svg(int32_t face, char *buffer, size_t capacity, size_t *needed);

/**
 * Draws the 6 by 6 table of throws as SVG. `marked` has bit n for a sum n that is to stand out.
 */
XdsStatus xds_throws_svg(uint32_t marked,
                         XdsLanguage language,
                         char *buffer,
                         size_t capacity,
                         size_t *needed);

/**
 * Draws what each sum allows, as SVG.
 */
XdsStatus xds_sums_svg(XdsLanguage language, char *buffer, size_t capacity, size_t *needed);

/**
 * A flag that is not yet raised.
 */
XdsStatus xds_cancel_new(struct XdsCancel **out);

/**
 * Raises the flag, which cannot be lowered again. Any thread may call this, even while another
 * thread is in a call that was given the flag.
 */
XdsStatus xds_cancel_request(const struct XdsCancel *cancel);

/**
 * Frees a flag that no call is using. NULL is allowed.
 */
void xds_cancel_free(struct XdsCancel *cancel);

/**
 * A player of a level from 0 to XDS_MAX_LEVEL. A level is a budget of positions to look at, so a
 * level and a seed make the same choices on any machine.
 */
XdsStatus xds_engine_new(int32_t level, uint64_t seed, struct XdsEngine **out);

/**
 * A copy that will choose as the engine would.
 */
XdsStatus xds_engine_clone(const struct XdsEngine *engine, struct XdsEngine **out);

/**
 * Frees an engine. NULL is allowed.
 */
void xds_engine_free(struct XdsEngine *engine);

/**
 * Gives each call this much time instead of the level's budget, so that choices depend on the
 * machine. 0 brings the budget back.
 */
XdsStatus xds_engine_set_time(struct XdsEngine *engine, uint32_t milliseconds);

/**
 * The seed with which a new engine would go on as this one will. Each choice changes it.
 */
XdsStatus xds_engine_seed(const struct XdsEngine *engine, uint64_t *out);

/**
 * Picks a legal action, once the dice are thrown. `cancel` may be NULL; when it is raised, the
 * call returns XDS_OK with the best action so far.
 */
XdsStatus xds_engine_choose(struct XdsEngine *engine,
                            const struct XdsPosition *position,
                            const struct XdsCancel *cancel,
                            XdsAction *out);

/**
 * Lists every legal action with its score, best first. `cancel` is as in xds_engine_choose().
 *
 * Unless xds_engine_set_time() has set a time, the action that the search would choose comes
 * first. If an action that the search dropped early turns out better, its score is lowered to the
 * first action's.
 */
XdsStatus xds_engine_rank(const struct XdsEngine *engine,
                          const struct XdsPosition *position,
                          const struct XdsCancel *cancel,
                          struct XdsRankedAction *buffer,
                          size_t capacity,
                          size_t *count);

/**
 * The expected score of the side to act, from 0 to 1; in a finished game, the score of the side
 * that acted last. `cancel` is as in xds_engine_choose().
 */
XdsStatus xds_engine_evaluate(const struct XdsEngine *engine,
                              const struct XdsPosition *position,
                              const struct XdsCancel *cancel,
                              double *out);

/**
 * Plays `games` games, at most XDS_MAX_GAMES, numbered from `first_game`, and fills that many
 * `rows` in order. `progress` and `cancel` may be NULL. No thread outlives the call.
 */
XdsStatus xds_simulation_run(const struct XdsSimulation *simulation,
                             uint64_t first_game,
                             size_t games,
                             XdsProgressFn progress,
                             void *user,
                             const struct XdsCancel *cancel,
                             struct XdsRow *rows);

/**
 * The points per game that the level in `white` scores against the level in `black`, with the luck
 * of the dice subtracted. It is the better player if the whole interval is above 0.5. The games
 * come in pairs on the same dice, with the colours swapped, so an odd `games` is rounded up.
 * `progress` and `cancel` may be NULL.
 */
XdsStatus xds_simulation_duel(const struct XdsSimulation *simulation,
                              size_t games,
                              XdsProgressFn progress,
                              void *user,
                              const struct XdsCancel *cancel,
                              struct XdsEstimate *out);

/**
 * Plays one game of the series again, in full.
 */
XdsStatus xds_simulation_game(const struct XdsSimulation *simulation,
                              uint64_t number,
                              struct XdsGame **out);

/**
 * Summarises rows from one run or from several, at most XDS_MAX_GAMES in all.
 */
XdsStatus xds_rows_summary(const struct XdsRow *rows, size_t count, struct XdsSummary *out);

/**
 * Writes the summary of these rows in a few lines.
 */
XdsStatus xds_rows_describe(const struct XdsRow *rows,
                            size_t count,
                            XdsLanguage language,
                            char *buffer,
                            size_t capacity,
                            size_t *needed);

/**
 * Reviews a game, finished or not. The review has its own copy of the game. `cancel` may be NULL.
 */
XdsStatus xds_review_new(const struct XdsGame *game,
                         const struct XdsCancel *cancel,
                         struct XdsReview **out);

/**
 * Frees a review. NULL is allowed.
 */
void xds_review_free(struct XdsReview *review);

/**
 * White's expected score before the first step.
 */
XdsStatus xds_review_start_score(const struct XdsReview *review, double *out);

/**
 * Lists every step of the game, in order.
 */
XdsStatus xds_review_steps(const struct XdsReview *review,
                           struct XdsReviewedStep *buffer,
                           size_t capacity,
                           size_t *count);

/**
 * Lists the few throws and choices of a player that changed the game most, in the order played.
 */
XdsStatus xds_review_turning_points(const struct XdsReview *review,
                                    XdsColor color,
                                    struct XdsReviewedStep *buffer,
                                    size_t capacity,
                                    size_t *count);

/**
 * A player's luck and loss over the whole game.
 */
XdsStatus xds_review_totals(const struct XdsReview *review, XdsColor color, struct XdsTotals *out);

/**
 * Writes the result, whether it was luck or skill, each player's accuracy, and the moments.
 */
XdsStatus xds_review_describe(const struct XdsReview *review,
                              XdsLanguage language,
                              char *buffer,
                              size_t capacity,
                              size_t *needed);

/**
 * Writes what happened in the step with this index and, where another action was better, why.
 */
XdsStatus xds_review_describe_step(const struct XdsReview *review,
                                   size_t index,
                                   XdsLanguage language,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *needed);

/**
 * Draws White's winning chance through the game as SVG, with the turning points marked.
 */
XdsStatus xds_review_svg(const struct XdsReview *review,
                         XdsLanguage language,
                         char *buffer,
                         size_t capacity,
                         size_t *needed);

/**
 * A new game that waits for its roll-off. `white` and `black` are levels, XDS_PERSON or XDS_BOT.
 * The seed decides the dice, which are those of xds_game_new() with that seed, and also the
 * computer's choices and the games of xds_session_new_game().
 */
XdsStatus xds_session_new(int32_t white,
                          int32_t black,
                          XdsHouseRules rules,
                          uint64_t seed,
                          struct XdsSession **out);

/**
 * A copy that shares nothing with the session, and goes on as it would.
 */
XdsStatus xds_session_clone(const struct XdsSession *session, struct XdsSession **out);

/**
 * Frees a session. NULL is allowed.
 */
void xds_session_free(struct XdsSession *session);

/**
 * A copy of the session's game.
 */
XdsStatus xds_session_game(const struct XdsSession *session, struct XdsGame **out);

/**
 * Goes on with a copy of another game, as it stands.
 */
XdsStatus xds_session_set_game(struct XdsSession *session, const struct XdsGame *game);

/**
 * xds_game_set_start() on the session's game. A roll-off that is under way goes on.
 */
XdsStatus xds_session_set_start(struct XdsSession *session, const char *start);

/**
 * xds_game_set_tag() on the session's game, as for a player's name.
 */
XdsStatus xds_session_set_tag(struct XdsSession *session, const char *name, const char *value);

/**
 * xds_game_add_comment() on the session's game.
 */
XdsStatus xds_session_add_comment(struct XdsSession *session, const char *text);

/**
 * Starts again with other dice, and the same players, names, house rules and starting pieces.
 */
XdsStatus xds_session_new_game(struct XdsSession *session);

/**
 * Gives a side to the computer at a level, to XDS_PERSON or to XDS_BOT.
 */
XdsStatus xds_session_set_player(struct XdsSession *session, XdsColor color, int32_t level);

/**
 * With real dice every throw, the computer's too, waits for xds_session_enter_roll().
 */
XdsStatus xds_session_set_real_dice(struct XdsSession *session, bool real_dice);

/**
 * Switches to the host's dice, which are your own, and draws the next throw from `die` if one is
 * due. Call it before each xds_session_roll() and xds_session_advance(), or simply each frame.
 *
 * The throw stays hidden until it is made. Undo cannot be used to get a different throw: the
 * session repeats the throws that were taken back before it calls `die` again. `die` must not use
 * the session.
 */
XdsStatus xds_session_supply_dice(struct XdsSession *session, XdsDieFn die, void *user);

/**
 * Switches to the host's dice, or back to the seed's. While real dice are on, neither is used.
 */
XdsStatus xds_session_set_host_dice(struct XdsSession *session, bool host_dice);

/**
 * Throws for a person, with the seed's dice or the host's. With real dice it is refused.
 */
XdsStatus xds_session_roll(struct XdsSession *session);

/**
 * Takes a throw of real dice, for the roll-off too. With the seed's or the host's dice it is taken
 * as well, and replaces their next throw. So give a throw that a player sends to
 * xds_seat_enter_roll(), which refuses it then.
 */
XdsStatus xds_session_enter_roll(struct XdsSession *session, const struct XdsRoll *roll);

/**
 * Takes a click: it picks up a piece that can move, puts it down, moves it, or places the piece
 * that a promotion brings. While no piece is picked up, a click on a square that only one piece
 * can reach moves that piece. A click that does nothing still returns XDS_OK, and the view says
 * why.
 */
XdsStatus xds_session_touch(struct XdsSession *session, XdsSquare square);

/**
 * Puts down the piece that is picked up, and drops the hint and the refusal.
 */
XdsStatus xds_session_put_down(struct XdsSession *session);

/**
 * Plays a person's action, XDS_PASS too.
 */
XdsStatus xds_session_play(struct XdsSession *session, XdsAction action);

/**
 * Takes what a person typed: an action in any spelling or, when real dice are awaited, a throw.
 */
XdsStatus xds_session_play_text(struct XdsSession *session, const char *text);

/**
 * Puts what level 5 would play into the view, with its reason, and picks its piece up. It thinks
 * for some tens of milliseconds, so a frame loop calls xds_seat_ask_hint() instead.
 */
XdsStatus xds_session_hint(struct XdsSession *session);

/**
 * Ends the game with a loss for the only person or, if two people play, for the one whose turn it
 * is. To say which of the two resigns, use xds_seat_resign().
 */
XdsStatus xds_session_resign(struct XdsSession *session);

/**
 * Takes back the last move, placement, throw of real dice or resignation of a person's, with all
 * that followed it. XDS_ERROR_NOT_FOUND if there is none.
 */
XdsStatus xds_session_undo(struct XdsSession *session);

/**
 * Restores all that the last undo took. XDS_ERROR_NOT_FOUND if the game has changed since.
 */
XdsStatus xds_session_redo(struct XdsSession *session);

/**
 * Makes the computer's next step, a throw or an action, if there is one. `stepped` may be NULL.
 * A frame loop that must never wait calls this only when there is no xds_session_question().
 */
XdsStatus xds_session_advance(struct XdsSession *session, bool *stepped);

/**
 * The choice that is awaited from the computer. XDS_ERROR_NOT_FOUND if none is.
 */
XdsStatus xds_session_question(const struct XdsSession *session, struct XdsQuestion *out);

/**
 * Chooses an action at the question's level. It needs no session. `cancel` is as in
 * xds_engine_choose().
 */
XdsStatus xds_question_choose(const struct XdsQuestion *question,
                              const struct XdsCancel *cancel,
                              XdsAction *out);

/**
 * Plays `action` if the question was the computer's, or shows it if the question was for a hint. A
 * legal answer that is no longer awaited is ignored; an illegal one is an error. `played` may be
 * NULL.
 */
XdsStatus xds_session_answer(struct XdsSession *session,
                             const struct XdsQuestion *question,
                             XdsAction action,
                             bool *played);

/**
 * Writes an ordinary record, whose tags say who plays and with which dice. With `seeds` the record
 * holds the seed too: the loaded game goes on exactly as this one would, but whoever reads the
 * record can foresee the dice. `seeds` is refused if the dice are the host's.
 */
XdsStatus xds_session_save(const struct XdsSession *session,
                           bool seeds,
                           char *buffer,
                           size_t capacity,
                           size_t *needed);

/**
 * Goes on with a record, read as by xds_game_from_record(). The session keeps its own players,
 * real-dice setting and seed wherever the record has no tag for them. A session that uses the
 * host's dice keeps them, unless the record switches real dice on.
 */
XdsStatus xds_session_load(struct XdsSession *session, const void *bytes, size_t length);

/**
 * xds_session_roll() for one side. Each xds_seat_ call is refused if that side may not make it
 * now, and no other side's view shows the refusal. With XDS_TABLE it is the same as the
 * xds_session_ call, and with XDS_SPECTATOR it is always refused.
 */
XdsStatus xds_seat_roll(struct XdsSession *session, XdsViewer side);

/**
 * xds_session_enter_roll() for this side's throw, or for the computer's. It is refused unless the
 * dice are real.
 */
XdsStatus xds_seat_enter_roll(struct XdsSession *session,
                              XdsViewer side,
                              const struct XdsRoll *roll);

/**
 * xds_session_touch(), in this side's turn.
 */
XdsStatus xds_seat_touch(struct XdsSession *session, XdsViewer side, XdsSquare square);

/**
 * xds_session_put_down() for one side. The other side's picked-up piece and hint stay.
 */
XdsStatus xds_seat_put_down(struct XdsSession *session, XdsViewer side);

/**
 * xds_session_play(), in this side's turn.
 */
XdsStatus xds_seat_play(struct XdsSession *session, XdsViewer side, XdsAction action);

/**
 * xds_session_play_text(), in this side's turn.
 */
XdsStatus xds_seat_play_text(struct XdsSession *session, XdsViewer side, const char *text);

/**
 * xds_session_hint(), in this side's turn.
 */
XdsStatus xds_seat_hint(struct XdsSession *session, XdsViewer side);

/**
 * Asks for a hint as a question, which xds_question_choose() can work out on any thread. Any piece
 * that is picked up is put down. xds_session_answer() then shows the hint and picks up its piece,
 * unless the person has picked up another meanwhile.
 */
XdsStatus xds_seat_ask_hint(struct XdsSession *session, XdsViewer side, struct XdsQuestion *out);

/**
 * Ends the game with a loss for this side, at any time.
 */
XdsStatus xds_seat_resign(struct XdsSession *session, XdsViewer side);

/**
 * xds_session_undo(), if the last decision was this side's.
 */
XdsStatus xds_seat_undo(struct XdsSession *session, XdsViewer side);

/**
 * xds_session_redo(), if what was taken back was this side's.
 */
XdsStatus xds_seat_redo(struct XdsSession *session, XdsViewer side);

/**
 * The view for XDS_TABLE, without what xds_session_full_view() adds.
 */
XdsStatus xds_session_view(const struct XdsSession *session, struct XdsView *out);

/**
 * Writes one of the view's texts.
 */
XdsStatus xds_session_text(const struct XdsSession *session,
                           XdsText which,
                           XdsLanguage language,
                           char *buffer,
                           size_t capacity,
                           size_t *needed);

/**
 * Shows the game as it stood after `steps` steps, without changing it. Meanwhile nothing can be
 * played, and the computer waits. The game's own number of steps, or more, comes back to the
 * present.
 */
XdsStatus xds_session_look_at(struct XdsSession *session, size_t steps);

/**
 * Puts the other side at the bottom.
 */
XdsStatus xds_session_flip(struct XdsSession *session);

/**
 * Shows or hides the danger. A side's view shows the danger to that side. Any other view shows it
 * for the only person or, failing that, for the side to act.
 */
XdsStatus xds_session_show_danger(struct XdsSession *session, bool shown);

/**
 * Lists what a legal action gains, the most important first, and then what it risks.
 */
XdsStatus xds_position_facts(const struct XdsPosition *position,
                             XdsAction action,
                             struct XdsFact *buffer,
                             size_t capacity,
                             size_t *count);

/**
 * Writes the most important of those facts in one or two short sentences.
 */
XdsStatus xds_position_explain(const struct XdsPosition *position,
                               XdsAction action,
                               XdsLanguage language,
                               char *buffer,
                               size_t capacity,
                               size_t *needed);

/**
 * A player's accuracy, from the mean loss of their choices. Forced actions do not count.
 */
XdsStatus xds_review_accuracy(const struct XdsReview *review,
                              XdsColor color,
                              struct XdsAccuracy *out);

/**
 * Was it luck or skill?
 */
XdsStatus xds_review_answer(const struct XdsReview *review, XdsAnswer *out);

/**
 * Writes the game's record, with the review as comments in place of any earlier review's.
 */
XdsStatus xds_review_record(const struct XdsReview *review,
                            XdsLanguage language,
                            char *buffer,
                            size_t capacity,
                            size_t *needed);

/**
 * xds_review_new() for a session's game. Where a person plays the computer, the review names the
 * computer as such, and has finds and lessons only for the person.
 */
XdsStatus xds_session_review(const struct XdsSession *session,
                             const struct XdsCancel *cancel,
                             struct XdsReview **out);

/**
 * Lists each person's best find, then the moments to learn from, then the most important throws.
 */
XdsStatus xds_review_moments(const struct XdsReview *review,
                             struct XdsMoment *buffer,
                             size_t capacity,
                             size_t *count);

/**
 * Lists the moments that one player is told of, or with XDS_TABLE those of xds_review_moments().
 */
XdsStatus xds_review_moments_for(const struct XdsReview *review,
                                 XdsViewer reader,
                                 struct XdsMoment *buffer,
                                 size_t capacity,
                                 size_t *count);

/**
 * Whether the moment with this `index` decided the game. It must be one that
 * xds_review_moments_for() lists for this `reader`.
 */
XdsStatus xds_review_is_deciding(const struct XdsReview *review,
                                 XdsViewer reader,
                                 size_t index,
                                 bool *out);

/**
 * Writes what happened in the moment with this `index`, and why it matters. If `reader` is a side,
 * that side is called "you".
 */
XdsStatus xds_review_describe_moment(const struct XdsReview *review,
                                     XdsViewer reader,
                                     size_t index,
                                     XdsLanguage language,
                                     char *buffer,
                                     size_t capacity,
                                     size_t *needed);

/**
 * Draws the moment with this `index` as SVG, with its description. Its action is green, and a
 * worse action that was played is red.
 */
XdsStatus xds_review_moment_svg(const struct XdsReview *review,
                                XdsViewer reader,
                                size_t index,
                                XdsLanguage language,
                                char *buffer,
                                size_t capacity,
                                size_t *needed);

/**
 * Writes the review for one player, in under 120 words.
 */
XdsStatus xds_review_describe_for(const struct XdsReview *review,
                                  XdsColor player,
                                  XdsLanguage language,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *needed);

/**
 * Writes the review for one player as an HTML page to print, with a diagram for each moment.
 */
XdsStatus xds_review_html(const struct XdsReview *review,
                          XdsColor player,
                          XdsLanguage language,
                          char *buffer,
                          size_t capacity,
                          size_t *needed);

/**
 * xds_session_look_at() that also shows `action` as the view's hint and in its picture. Take
 * `steps` and `action` from an XdsMoment.
 */
XdsStatus xds_session_show_moment(struct XdsSession *session, size_t steps, XdsAction action);

/**
 * Lets a person choose again after `steps` steps, where the game had a choice of actions. Clicks,
 * actions and hints then work on that position, but an action is only judged, not played: see
 * `trial` and `advice` in XdsFullView. xds_session_look_at() comes back to the unchanged game.
 */
XdsStatus xds_session_try_again(struct XdsSession *session, size_t steps);

/**
 * Gives all that a front end shows, in one call. A view for one side calls that side "you". A side
 * or a spectator does not see another player's picked-up piece, hint or refusal.
 *
 * Set `out->size` first. The texts go into `buffer`, one after another.
 */
XdsStatus xds_session_full_view(const struct XdsSession *session,
                                XdsViewer viewer,
                                XdsLanguage language,
                                struct XdsFullView *out,
                                char *buffer,
                                size_t capacity,
                                size_t *needed);

/**
 * Draws the session as this viewer sees it, as SVG.
 */
XdsStatus xds_session_svg(const struct XdsSession *session,
                          XdsViewer viewer,
                          XdsLanguage language,
                          char *buffer,
                          size_t capacity,
                          size_t *needed);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* XADREZ_SORTE_H */
