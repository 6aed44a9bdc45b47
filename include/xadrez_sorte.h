// Generated from ffi/ by: UPDATE_HEADER=1 cargo test -p xadrez-sorte-ffi
//
// xadrez-sorte: Xadrez da Sorte, chess with two dice.  SPDX-License-Identifier: MIT OR Apache-2.0
//
// Contents
//   Part 1  A game for people: the session, its view, the computer's turn, saving and the review.
//           This is all that most games need.
//   Part 2  A game for a program: steps, history, tags, odds, reasons and the engine.
//   Part 3  Pictures, score sheets, observations and simulation.
//
// Errors
//   A call that returns an XdsStatus other than XDS_OK has changed nothing and has written no
//   output, except the size needed and the refusal in a session's view. xds_last_error() says
//   why. Every pointer is checked for NULL, which is an error unless the function allows it, and
//   every number and enum for its range. A pointer that is not NULL must point to what its type
//   and length say. Running out of memory aborts.
//
// Text and lists
//   Text is UTF-8 and ends in a NUL. A function that writes text takes `buffer`, `capacity` and
//   `needed`: it sets `*needed` (which may be NULL) to the size with the NUL, and returns
//   XDS_ERROR_SHORT_BUFFER if that is more than `capacity`. Lists work alike, with `count`.
//   Pass NULL and 0 to ask for the size alone.
//
// Ownership
//   A handle that a function puts in `*out` is yours: give it to its xds_*_free() once. Everything
//   else is a plain value that points to nothing, or goes into your memory. Returned `const char *`
//   belong to the library. The library keeps none of your pointers after a call, except a reader's
//   callback and `user`. In a struct of options, zero all that you do not set, and set `size`.
//
// Threads
//   The only global state is each thread's last error. Any thread may use any handle. Calls that
//   take a handle as `const` may overlap; any other call needs that handle to itself.
//   Callbacks run on the calling thread. They must return: no exception or longjmp may leave one.
//   They must not free a handle that the call is using.
//
// Releases
//   Build against the header of the library that you ship: a release may change a struct's layout,
//   and then changes the shared library's SONAME. An enum's values keep their numbers. It may gain
//   more, so give a `switch` a default. Sentences, pictures and the computer's choices may improve.

#ifndef XADREZ_SORTE_H
#define XADREZ_SORTE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// The release of this header. xds_version() gives the library's.
#define XDS_VERSION "0.2.0"

#ifdef __cplusplus
extern "C" {
#endif

/// What a number is where its function or field says that there may be none. Each enum that may be
/// missing has a name for it too, such as XDS_NO_COLOR.
#define XDS_NONE (-1)

enum {
    /// The pass, which is legal only when nothing else is. It is the highest action.
    XDS_PASS = 4160,
};

enum {
    /// The knight makes any L on H1, H2, V1 and V2.
    XDS_RULE_FREE_KNIGHT = 1,
    /// A move never leads to a promotion throw in the same turn.
    XDS_RULE_LATE_PROMOTION = 2,
    /// For a promotion a pawn always counts as being in the reserve.
    XDS_RULE_RETURNING_PAWN = 4,
};

enum {
    /// A person plays the side.
    XDS_PERSON = -1,
    /// A program of your own plays the side. xds_session_advance() throws for it, and leaves each
    /// xds_session_question() for you to answer.
    XDS_BOT = -2,
};

enum {
    /// Everyone at one screen.
    XDS_TABLE = -1,
    /// Someone who only watches.
    XDS_SPECTATOR = 2,
};

enum {
    /// The strongest level. Level 0 plays at random, and a child can beat level 1.
    XDS_MAX_LEVEL = 5,
    /// The most throws that an engine looks ahead. Each takes about twelve times as long as the last.
    XDS_MAX_DEPTH = 6,
};

enum {
    /// Room for the legal actions of any position.
    XDS_MAX_ACTIONS = 256,
    /// Room for the events of any step.
    XDS_MAX_EVENTS = 8,
    /// Room for the facts of any action.
    XDS_MAX_FACTS = 64,
    /// Room for a puzzle's answers.
    XDS_MAX_ANSWERS = 3,
    /// The most games in one run.
    XDS_MAX_GAMES = 100000000,
    /// Room for the facts that advice tells.
    XDS_MAX_HINT_FACTS = 8,
};

// =================================================================================================
// Part 1: a game for people
// =================================================================================================

// ---- Why a call failed, and the library's release.

/// A language that the library speaks. It is always an argument, never a global.
typedef enum XdsLanguage {
    /// English, `en`.
    XDS_ENGLISH = 0,
    /// Brazilian Portuguese, `pt-BR`, with the inventor's terms.
    XDS_PORTUGUESE = 1,
} XdsLanguage;

/// 8 * rank + file, each from 0: a1 is 0, b1 is 1 and h8 is 63.
typedef int32_t XdsSquare;

/// Why this thread's last failed call failed, in English; "" if none has.
///
/// Like the other xds_last_error texts it is never NULL, and lasts until the thread's next
/// failure or its end.
const char *xds_last_error(void);

/// xds_last_error() in a language. A number that is no language gives English.
const char *xds_last_error_in(XdsLanguage language);

/// The last error's stable name, such as "blocked", "no-such-die" or "null-pointer".
const char *xds_last_error_code(void);

/// The square that the last refusal is about, such as the one that blocks the way, or XDS_NONE.
XdsSquare xds_last_error_square(void);

/// The library's release. A program must be built with the header of the same one: XDS_VERSION.
const char *xds_version(void);

// ---- People and computers at one game: making, setting up, saving and loading a session.

/// What became of a call. After any but XDS_OK, xds_last_error() says why.
typedef enum XdsStatus {
    /// The call worked.
    XDS_OK = 0,
    /// A pointer that is needed is NULL.
    XDS_ERROR_NULL_POINTER = 1,
    /// The buffer is too small. The size needed has been written.
    XDS_ERROR_SHORT_BUFFER = 2,
    /// A text is not UTF-8.
    XDS_ERROR_INVALID_UTF8 = 3,
    /// A number is out of range, a struct is not valid, or options contradict each other.
    XDS_ERROR_INVALID_ARGUMENT = 4,
    /// A text cannot be read. xds_last_error_line() and xds_last_error_column() say where.
    XDS_ERROR_NOTATION = 5,
    /// The rules forbid the action.
    XDS_ERROR_ILLEGAL_ACTION = 6,
    /// It is not the time for this call: a throw or an action comes first, or the game is over.
    XDS_ERROR_WRONG_PHASE = 7,
    /// The input or the game would pass a stated limit.
    XDS_ERROR_LIMIT = 8,
    /// There is no such tag, or nothing to undo.
    XDS_ERROR_NOT_FOUND = 9,
    /// A reader's callback failed.
    XDS_ERROR_READ = 10,
    /// The caller cancelled the work.
    XDS_ERROR_CANCELLED = 11,
    /// A fault in the library itself. Free the handles that the call was given.
    XDS_ERROR_INTERNAL = 12,
} XdsStatus;

/// One of the two sides.
typedef enum XdsColor {
    /// There is none. It equals XDS_NONE.
    XDS_NO_COLOR = -1,
    /// Starts on rank 1.
    XDS_WHITE = 0,
    /// Starts on rank 8.
    XDS_BLACK = 1,
} XdsColor;

/// Why a game ended. The endings from `Resigned` on are off the board: a game can have them, and a
/// position never does.
typedef enum XdsEnding {
    /// There is none. It equals XDS_NONE.
    XDS_NO_ENDING = -1,
    /// The winner captured the king.
    XDS_ENDING_KING_CAPTURED = 0,
    /// The winner's king reached the far rank.
    XDS_ENDING_KING_PROMOTED = 1,
    /// The winner captured the last enemy piece on the board.
    XDS_ENDING_ALL_CAPTURED = 2,
    /// Only bishops that can never meet are left. Nobody wins.
    XDS_ENDING_DEAD = 3,
    /// The loser resigned.
    XDS_ENDING_RESIGNED = 4,
    /// The loser ran out of time, by the host's clock.
    XDS_ENDING_TIME_FORFEIT = 5,
    /// The loser left the game, or never came.
    XDS_ENDING_ABANDONED = 6,
    /// The players agreed to a draw. Nobody wins.
    XDS_ENDING_DRAW_AGREED = 7,
} XdsEnding;

/// A game from its start: the roll-off, up to 1,000,000 steps, tags and comments.
typedef struct XdsGame XdsGame;

/// People and computers at one game. Draw its xds_session_view(), and hand it what a person did. A
/// refused call changes nothing but the view, which then says why it was refused.
typedef struct XdsSession XdsSession;

/// Who plays a side: the computer's level from 0 to XDS_MAX_LEVEL, XDS_PERSON or XDS_BOT.
typedef int32_t XdsPlayer;

/// 0 for the standard game, or XDS_RULE_ values joined by `|`.
typedef uint32_t XdsHouseRules;

/// Throws one die and returns 1 to 6. It is called twice for a throw, with your `user` pointer.
typedef int32_t (*XdsDieFn)(void *user);

/// A new game that waits for its roll-off. The seed decides the dice, which are those of
/// xds_game_new() with that seed, the computer's choices and the games of xds_session_new_game().
XdsStatus xds_session_new(XdsPlayer white,
                          XdsPlayer black,
                          XdsHouseRules rules,
                          uint64_t seed,
                          XdsSession **out);

/// A copy that shares nothing with the session, and goes on as it would.
XdsStatus xds_session_clone(const XdsSession *session, XdsSession **out);

/// Frees a session. NULL is allowed.
void xds_session_free(XdsSession *session);

/// A copy of the session's game. If the roll-off is under way, the copy's throws go on with it.
XdsStatus xds_session_game(const XdsSession *session, XdsGame **out);

/// Goes on with a copy of another game, as it stands.
XdsStatus xds_session_set_game(XdsSession *session, const XdsGame *game);

/// xds_game_set_start() on the session's game. A roll-off that is under way goes on.
XdsStatus xds_session_set_start(XdsSession *session, const char *start);

/// xds_game_set_tag() on the session's game, as for a player's name.
XdsStatus xds_session_set_tag(XdsSession *session, const char *name, const char *value);

/// xds_game_add_comment() on the session's game.
XdsStatus xds_session_add_comment(XdsSession *session, const char *text);

/// Starts again with other dice, and the same players, names, house rules and starting pieces.
XdsStatus xds_session_new_game(XdsSession *session);

/// Gives a side to another player.
XdsStatus xds_session_set_player(XdsSession *session, XdsColor color, XdsPlayer player);

/// Switches undo and redo on or off, for everyone. Between strangers switch them off, or a player
/// can take a move back after seeing the throw that answers it.
XdsStatus xds_session_allow_undo(XdsSession *session, bool allowed);

/// xds_game_forfeit() on the session's game, at any time. No seat can take it back.
XdsStatus xds_session_forfeit(XdsSession *session, XdsColor color, XdsEnding reason);

/// xds_game_agree_draw() on the session's game, at any time. No seat can take it back.
XdsStatus xds_session_agree_draw(XdsSession *session);

/// With real dice every throw, the computer's too, waits for xds_session_enter_roll().
XdsStatus xds_session_set_real_dice(XdsSession *session, bool real_dice);

/// Switches to the host's dice, which are your own, and draws the next throw from `die` if one is
/// due. Call it before each xds_session_roll() and xds_session_advance(), or simply each frame.
///
/// The throw stays hidden until it is made. Undo cannot be used to get a different throw: the
/// session repeats the throws that were taken back before it calls `die` again. `die` must not use
/// the session.
XdsStatus xds_session_supply_dice(XdsSession *session, XdsDieFn die, void *user);

/// Switches to the host's dice, or back to the seed's. While real dice are on, neither is used.
XdsStatus xds_session_set_host_dice(XdsSession *session, bool host_dice);

/// Writes an ordinary record, whose tags say who plays and with which dice. With `seeds` the record
/// holds the seed too: the loaded game goes on exactly as this one would, but whoever reads the
/// record can foresee the dice. `seeds` is refused if the dice are the host's.
XdsStatus xds_session_save(const XdsSession *session,
                           bool seeds,
                           char *buffer,
                           size_t capacity,
                           size_t *needed);

/// Goes on with a record, read as by xds_game_from_record(). The session keeps its own setting
/// wherever the record has no tag. A game without its seed gets dice that this session has not
/// thrown yet.
///
/// A record can switch the host's dice on and undo off, but never back. If you have no dice of your
/// own, call xds_session_set_host_dice() with false afterwards.
XdsStatus xds_session_load(XdsSession *session, const void *bytes, size_t length);

// ---- What a person does, at a screen that both sides share.

/// A throw. Where there is none, it is all zeros.
typedef struct XdsRoll {
    /// The two faces, each 1 to 6, or both 0 when only the sum is known.
    int32_t dice[2];
    /// 2 to 12. In a throw that you pass in, it may be 0 if the faces are given.
    int32_t sum;
} XdsRoll;

/// An action's number: 64 * from + to for a move, 4096 + the square for a placement, or XDS_PASS.
typedef uint16_t XdsAction;

/// Throws for a person, with the seed's dice or the host's. With real dice it is refused.
XdsStatus xds_session_roll(XdsSession *session);

/// Takes a throw of real dice, for the roll-off too. With the seed's or the host's dice it is taken
/// as well, and replaces their next throw. So give a throw that a player sends to
/// xds_seat_enter_roll(), which refuses it then.
XdsStatus xds_session_enter_roll(XdsSession *session, const XdsRoll *roll);

/// Takes a click: it picks up a piece that can move, puts it down, moves it, or places the piece
/// that a promotion brings. While no piece is picked up, a click on a square that only one piece
/// can reach moves that piece. A click that does nothing still returns XDS_OK, and the view says
/// why.
XdsStatus xds_session_touch(XdsSession *session, XdsSquare square);

/// Puts down the piece that is picked up, and drops the hint and the refusal.
XdsStatus xds_session_put_down(XdsSession *session);

/// Plays a person's action, XDS_PASS too.
XdsStatus xds_session_play(XdsSession *session, XdsAction action);

/// Takes what a person typed: an action in any spelling or, when real dice are awaited, a throw.
XdsStatus xds_session_play_text(XdsSession *session, const char *text);

/// Puts what level 5 would play into the view, with its reason, and picks its piece up. It may think
/// for a few milliseconds, so a frame loop calls xds_seat_ask_hint() instead.
XdsStatus xds_session_hint(XdsSession *session);

/// Ends the game with a loss for the only person or, if two people play, for the one whose turn it
/// is. To say which of the two resigns, use xds_seat_resign().
XdsStatus xds_session_resign(XdsSession *session);

/// Takes back a person's last move, placement or throw of real dice, with all that followed it, or
/// an ending off the board. XDS_ERROR_NOT_FOUND if there is none.
XdsStatus xds_session_undo(XdsSession *session);

/// Restores all that the last undo took. XDS_ERROR_NOT_FOUND if the game has changed since.
XdsStatus xds_session_redo(XdsSession *session);

/// Shows the game as it stood after `steps` steps, without changing it. Meanwhile nothing can be
/// played, and the computer waits. The game's own number of steps, or more, comes back to the
/// present.
XdsStatus xds_session_look_at(XdsSession *session, size_t steps);

/// Puts the other side at the bottom.
XdsStatus xds_session_flip(XdsSession *session);

/// Shows or hides the danger. A side's view shows the danger to that side. Any other view shows it
/// for the only person or, failing that, for the side to act.
XdsStatus xds_session_show_danger(XdsSession *session, bool shown);

// ---- What a session shows.

/// What a session needs in order to go on.
typedef enum XdsWait {
    /// A throw to see who starts: a person's own or, with real dice, anyone's.
    XDS_WAIT_ROLL_OFF = 0,
    /// A throw: a person's own or, with real dice, anyone's.
    XDS_WAIT_ROLL = 1,
    /// A person's move, placement or pass, also at a moment that is tried again.
    XDS_WAIT_ACTION = 2,
    /// The computer's throw or choice.
    XDS_WAIT_COMPUTER = 3,
    /// Nothing: the game is over or too long, or else the view `is_looking_back`.
    XDS_WAIT_NOTHING = 4,
} XdsWait;

/// What the side to act must do next.
typedef enum XdsTask {
    /// Throw to see who starts.
    XDS_TASK_ROLL_OFF = 0,
    /// Throw to move.
    XDS_TASK_ROLL = 1,
    /// Throw for the promotion that is due.
    XDS_TASK_PROMOTION_ROLL = 2,
    /// Move, by `direction` and `distance`.
    XDS_TASK_MOVE = 3,
    /// Place `to_place` on the home rank.
    XDS_TASK_PLACE = 4,
    /// Pass, because of `lost_turn`.
    XDS_TASK_PASS = 5,
    /// Nothing: the game is over.
    XDS_TASK_OVER = 6,
    /// Nothing: the game has no winner yet, but has reached 1,000,000 steps.
    XDS_TASK_TOO_LONG = 7,
} XdsTask;

/// Where a session's throws come from.
typedef enum XdsDice {
    /// From its seed.
    XDS_DICE_SEED = 0,
    /// From xds_session_supply_dice().
    XDS_DICE_HOST = 1,
    /// From people, who enter what their dice show. Only such a throw can be taken back.
    XDS_DICE_REAL = 2,
} XdsDice;

/// Which way a throw to move goes.
typedef enum XdsDirection {
    /// There is none. It equals XDS_NONE.
    XDS_NO_DIRECTION = -1,
    /// Straight back, for pawns only.
    XDS_DIRECTION_BACK = 0,
    /// Diagonally.
    XDS_DIRECTION_DIAGONAL = 1,
    /// Along the rank.
    XDS_DIRECTION_HORIZONTAL = 2,
    /// Along the file.
    XDS_DIRECTION_VERTICAL = 3,
    /// Any way that another throw allows.
    XDS_DIRECTION_FREE = 4,
} XdsDirection;

/// A kind of piece, whatever its colour.
typedef enum XdsRole {
    /// There is none. It equals XDS_NONE.
    XDS_NO_ROLE = -1,
    /// Goes forward, diagonally forward and sideways, and one square back on R1.
    XDS_PAWN = 0,
    /// Jumps in an L, one leg of which the throw names.
    XDS_KNIGHT = 1,
    /// Goes diagonally.
    XDS_BISHOP = 2,
    /// Goes along ranks and files.
    XDS_ROOK = 3,
    /// Goes along ranks, files and diagonals.
    XDS_QUEEN = 4,
    /// Goes one square. It wins by reaching the far rank and loses by being captured.
    XDS_KING = 5,
} XdsRole;

/// What an event is, and which of its fields count.
typedef enum XdsEventKind {
    /// `piece.color` threw `roll`. For a promotion throw `piece.role` is the piece thrown.
    XDS_EVENT_THREW = 0,
    /// `piece` moved from `from` to `to`.
    XDS_EVENT_MOVED = 1,
    /// `piece`, which stood on `from`, was captured. The move onto its square follows.
    XDS_EVENT_CAPTURED = 2,
    /// `piece`, a promoted pawn, left `from` for the reserve.
    XDS_EVENT_PAWN_TO_RESERVE = 3,
    /// `piece` came from the reserve onto `to`.
    XDS_EVENT_PLACED = 4,
    /// `piece.color` could not use its throw.
    XDS_EVENT_TURN_LOST = 5,
    /// The game ended with `outcome`.
    XDS_EVENT_GAME_OVER = 6,
    /// `piece.color` threw `roll` to see who starts. Only a session has this kind of event.
    XDS_EVENT_ROLLED_OFF = 7,
} XdsEventKind;

/// Why a side can only pass.
typedef enum XdsLostTurn {
    /// There is none. It equals XDS_NONE.
    XDS_NO_LOST_TURN = -1,
    /// A promotion throw brought `lost_turn_role`, which is not in the reserve.
    XDS_LOST_NOT_IN_RESERVE = 0,
    /// The side has only pieces of `lost_turn_role`, which never move on this throw.
    XDS_LOST_ROLE_CANNOT_USE_THROW = 1,
    /// The side has pieces of several roles, and none of them ever moves on this throw.
    XDS_LOST_NO_PIECE_CAN_USE_THROW = 2,
    /// Every move would leave the board.
    XDS_LOST_OFF_THE_BOARD = 3,
    /// Some pieces are blocked, and the others would leave the board.
    XDS_LOST_BLOCKED_OR_OFF_THE_BOARD = 4,
    /// Only the side's own pawns are in its pawns' way, as on a 7 at the start.
    XDS_LOST_PAWNS_BLOCK_EACH_OTHER = 5,
    /// Every piece that could use the throw has another in its way.
    XDS_LOST_BLOCKED = 6,
} XdsLostTurn;

/// The promotion that a move has made due, or the reason why reaching the far rank brought none.
typedef enum XdsPromotion {
    /// There is none. It equals XDS_NONE.
    XDS_NO_PROMOTION = -1,
    /// A pawn has reached the far rank, and a throw will say which piece comes in.
    XDS_PROMOTION_DUE = 0,
    /// The move has freed a home square, so a pawn that was waiting gets its throw.
    XDS_PROMOTION_ROOM_MADE = 1,
    /// Another piece has reached the far rank, and a pawn comes back from the reserve.
    XDS_PROMOTION_PAWN_RETURNS = 2,
    /// Nothing comes in, because the home rank is full.
    XDS_PROMOTION_HOME_RANK_FULL = 3,
    /// Nothing comes in for a pawn, because the reserve is empty.
    XDS_PROMOTION_RESERVE_EMPTY = 4,
    /// Nothing comes in for another piece, because the reserve has no pawn.
    XDS_PROMOTION_NO_PAWN_IN_RESERVE = 5,
} XdsPromotion;

/// What a pair of throws in the roll-off decided.
typedef enum XdsRollOffResult {
    /// There is none. It equals XDS_NONE.
    XDS_NO_ROLL_OFF_RESULT = -1,
    /// Both throw again.
    XDS_ROLL_OFF_TIED = 0,
    /// The side that is now to act starts.
    XDS_ROLL_OFF_DECIDED = 1,
} XdsRollOffResult;

/// What a fact says, and which of its fields count.
typedef enum XdsFactKind {
    /// The action wins the game by `ending`.
    XDS_FACT_WINS = 0,
    /// It leaves a dead position.
    XDS_FACT_DRAWS = 1,
    /// It captures `piece`.
    XDS_FACT_CAPTURES = 2,
    /// It takes a pawn to the far rank, and a promotion is then due.
    XDS_FACT_PROMOTES = 3,
    /// It takes another piece to the far rank, which brings a pawn back.
    XDS_FACT_BRINGS_PAWN_BACK = 4,
    /// It places `piece`.
    XDS_FACT_PLACES = 5,
    /// The opponent's reach on `piece`, on `square`, falls from `throws_before` to `throws`.
    XDS_FACT_SAVES = 6,
    /// The mover's reach on the enemy `piece`, on `square`, rises to `throws`.
    XDS_FACT_THREATENS = 7,
    /// `piece`, a pawn or the king, can now reach the far rank on `throws`.
    XDS_FACT_NEARS_FAR_RANK = 8,
    /// `piece`, a pawn or the king, has gone forward, not yet within reach of the far rank.
    XDS_FACT_ADVANCES = 9,
    /// `piece` is left on `square`, where the opponent's reach is `throws`.
    XDS_FACT_LEAVES = 10,
    /// `piece`, which acted, is on `square`, out of the opponent's reach.
    XDS_FACT_SAFE = 11,
    /// There is no other legal action.
    XDS_FACT_FORCED = 12,
    /// A fork, as in chess: the piece that moved can capture the enemy `piece`, on `square`, on
    /// `throws`. It attacks a second enemy piece too.
    XDS_FACT_FORKS = 13,
    /// A discovered attack, as in chess, on the enemy `piece`, on `square`. The mover's reach on
    /// that square is now `throws`.
    XDS_FACT_OPENS_LINE = 14,
    /// XDS_FACT_COVERS, by a piece that guards `piece` in chess too.
    XDS_FACT_GUARDS = 15,
    /// The throws that take the enemy `piece`, on `square`, to a promotion or a win on its far rank
    /// fall from `throws_before` to `throws`.
    XDS_FACT_STOPS = 16,
    /// The enemy `piece`, a pawn or the king on `square`, can still reach its far rank on `throws`.
    XDS_FACT_LETS_RUN = 17,
    /// The throws on which the mover has a move rise from `throws_before` to `throws`.
    XDS_FACT_USES_MORE_THROWS = 18,
    /// Only in advice: the opponent can then capture nothing, so `throws` is 0.
    XDS_FACT_SAFER = 19,
    /// No call gives this.
    XDS_FACT_SOME_AS_GOOD = 20,
    /// Only in advice: all the other actions are about as good.
    XDS_FACT_ALL_AS_GOOD = 21,
    /// If the mover's `piece`, on `square`, were captured, the mover could capture back on at least
    /// `throws`.
    XDS_FACT_COVERS = 22,
    /// XDS_FACT_THREATENS, where in chess it is check.
    XDS_FACT_CHECKS = 23,
    /// It captures `piece` with one of the same worth in chess, which can be captured back.
    XDS_FACT_TRADES = 24,
    /// It brings `piece`, which is no pawn, onto one of the 16 squares in the middle.
    XDS_FACT_CENTRES = 25,
} XdsFactKind;

/// How good the action that was tried after xds_session_try_again() is.
typedef enum XdsTrial {
    /// There is none. It equals XDS_NONE.
    XDS_NO_TRIAL = -1,
    /// Nothing has been tried yet.
    XDS_TRIAL_OPEN = 0,
    /// What was tried is about as good as the best.
    XDS_TRIAL_GOOD = 1,
    /// It is clearly better than what the game had, and clearly worse than the best.
    XDS_TRIAL_BETTER = 2,
    /// It is clearly worse than the best, and no better than what the game had.
    XDS_TRIAL_NO_BETTER = 3,
} XdsTrial;

/// One of a view's texts. Each is "" when there is nothing to say.
typedef enum XdsText {
    /// What must happen next, or how the game ended.
    XDS_TEXT_STATUS = 0,
    /// What the last step did, and why it led where it did.
    XDS_TEXT_NARRATION = 1,
    /// Why the last call was refused.
    XDS_TEXT_REFUSAL = 2,
    /// The stable name of that refusal.
    XDS_TEXT_REFUSAL_CODE = 3,
    /// The hint with its reason. Without a hint, how good a tried action is, or else what is
    /// said of the danger while that is shown.
    XDS_TEXT_ADVICE = 4,
    /// The name in the tag White, safe to print and cut after 40 characters.
    XDS_TEXT_WHITE_NAME = 5,
    /// The same for Black.
    XDS_TEXT_BLACK_NAME = 6,
} XdsText;

/// The board, both reserves, whose turn it is, what they must do, and the house rules.
///
/// Copy it freely; there is nothing to free. Equal positions have equal bytes, so memcmp() and
/// hashing work, but the bytes are no save format: use xds_position_fen(). Each call checks them.
/// No xds_position_ function allocates, except xds_position_text(), _facts() and _explain().
/// `out` may be the position that is passed in.
typedef struct XdsPosition {
    /// Private.
    uint64_t opaque[12];
} XdsPosition;

/// Pieces of one colour that lie beside the board: a reserve, or those captured.
typedef struct XdsTray {
    /// How many there are of each XdsRole.
    int32_t counts[6];
} XdsTray;

/// How a game ended.
typedef struct XdsOutcome {
    /// XDS_NONE while the game goes on, and for a draw.
    XdsColor winner;
    /// XDS_NONE while the game goes on.
    XdsEnding reason;
} XdsOutcome;

/// A piece. Both fields are XDS_NONE where there is none.
typedef struct XdsPiece {
    /// Whose it is.
    XdsColor color;
    /// What it is.
    XdsRole role;
} XdsPiece;

/// A set of squares, with bit n for the square n.
typedef uint64_t XdsSquares;

/// Something to show. Fields that its kind does not name are XDS_NONE, or zeros for `roll`.
typedef struct XdsEvent {
    /// What happened.
    XdsEventKind kind;
    /// The piece, or only the side.
    XdsPiece piece;
    /// The square that the piece leaves.
    XdsSquare from;
    /// The square that the piece arrives on.
    XdsSquare to;
    /// The throw.
    XdsRoll roll;
    /// How the game ended.
    XdsOutcome outcome;
} XdsEvent;

/// An XdsAction, or XDS_NONE.
typedef int32_t XdsMaybeAction;

/// Something that is true of an action. Fields that its kind does not name are XDS_NONE.
typedef struct XdsFact {
    /// What it says.
    XdsFactKind kind;
    /// The piece that it is about.
    XdsPiece piece;
    /// Where that piece stands after the action.
    XdsSquare square;
    /// A count of the 36 throws, after the action.
    int32_t throws;
    /// The same count before the action.
    int32_t throws_before;
    /// How the game is won.
    XdsEnding ending;
} XdsFact;

/// A session as it is now or, after xds_session_look_at(), as it was at that earlier moment. It is a
/// plain value that points to nothing. xds_session_text() gives its texts, and all that they say is
/// here too. A field that does not apply is XDS_NONE.
typedef struct XdsView {
    /// What the session needs in order to go on.
    XdsWait waiting_for;
    /// The side whose throw or action comes next; none at the end.
    XdsColor side;
    /// What `side` must do next, whether a person or the computer plays it.
    XdsTask task;
    /// Whether the session waits for the viewer to throw or to act.
    bool can_act;
    /// Whether the person to act has lost the turn, and can only play XDS_PASS.
    bool must_pass;
    /// Whether an undo would work for the viewer.
    bool can_undo;
    /// Whether a redo would work for the viewer.
    bool can_redo;
    /// Whether an earlier moment is shown. If not, waiting for nothing means that the game cannot
    /// go on.
    bool is_looking_back;
    /// The board, the reserves and the phase.
    XdsPosition position;
    /// By colour, the pieces that the side has lost in this game so far.
    XdsTray captured[2];
    /// By colour, who plays.
    XdsPlayer players[2];
    /// The side to draw at the bottom: the viewer's or a person's, unless the board is
    /// flipped.
    XdsColor bottom;
    /// How the game ended, off the board too.
    XdsOutcome outcome;
    /// Where the throws come from.
    XdsDice dice;
    /// The last throw, of the roll-off too.
    XdsRoll roll;
    /// Which way the throw to move goes, until it is used.
    XdsDirection direction;
    /// How many squares that throw moves; none for the free move.
    int32_t distance;
    /// The piece that is to be placed.
    XdsPiece to_place;
    /// The legal actions in their usual order, if the viewer is to choose among them.
    XdsAction legal_actions[XDS_MAX_ACTIONS];
    /// How many of `legal_actions` count.
    size_t legal_action_count;
    /// The person's pieces that can move.
    XdsSquares movable;
    /// Where the picked-up piece can go, or where a promotion's piece can be placed.
    XdsSquares targets;
    /// By square: for a target, on how many of the 36 throws the piece could be captured there.
    uint8_t risks[64];
    /// The square of the piece that is picked up.
    XdsSquare selected;
    /// The side whose danger is to be shown, while it is asked for.
    XdsColor danger;
    /// The number of the turn, as in the record; 0 during the roll-off.
    size_t turn;
    /// How many steps are shown.
    size_t step;
    /// How many steps the game has.
    size_t steps;
    /// It grows whenever another moment is shown.
    uint64_t revision;
    /// The events that led here, or none unless the view has moved one step forward. A host
    /// that may make several calls between two frames asks for all since the last `revision`.
    XdsEvent events[XDS_MAX_EVENTS];
    /// How many of `events` count.
    size_t event_count;
    /// The events of the last step. Unlike `events`, they are there after an undo or a load too.
    XdsEvent last_events[XDS_MAX_EVENTS];
    /// How many of `last_events` count.
    size_t last_event_count;
    /// Why `side` can only pass, or why the last step was a pass.
    XdsLostTurn lost_turn;
    /// The role that `lost_turn` is about.
    XdsRole lost_turn_role;
    /// What the last move led to, if it reached the far rank or made room for a pawn there.
    XdsPromotion promotion;
    /// What the two `roll_off_throws` decided.
    XdsRollOffResult roll_off;
    /// Before the first step, the roll-off's latest throws: White's, and then Black's.
    XdsRoll roll_off_throws[2];
    /// How many of `roll_off_throws` count.
    size_t roll_off_throw_count;
    /// The piece that the refusal is about.
    XdsPiece refusal_piece;
    /// The square from which the refused move was tried.
    XdsSquare refusal_origin;
    /// The square that the refusal is about, such as the one that blocks the way.
    XdsSquare refusal_square;
    /// The action that xds_session_hint() suggested.
    XdsMaybeAction hint;
    /// The facts that the hint gives as its reason.
    XdsFact hint_facts[XDS_MAX_HINT_FACTS];
    /// How many of `hint_facts` count.
    size_t hint_fact_count;
    /// After xds_session_try_again(), how good the action that was tried is.
    XdsTrial trial;
    /// The last action that was tried there.
    XdsMaybeAction tried;
    /// The facts that XDS_TEXT_ADVICE gives about `tried`. Otherwise, while the danger is shown, an
    /// XDS_FACT_LETS_RUN if the enemy king could win by reaching its far rank.
    XdsFact advice_facts[XDS_MAX_HINT_FACTS];
    /// How many of `advice_facts` count.
    size_t advice_fact_count;
} XdsView;

/// Whom a view or a seat is for: XDS_WHITE, XDS_BLACK, XDS_SPECTATOR or XDS_TABLE.
typedef int32_t XdsViewer;

/// All that a front end shows, on one screen that everyone shares.
XdsStatus xds_session_view(const XdsSession *session, XdsView *out);

/// Lists every event from the view with this `revision` to the one shown now, in order. After an
/// undo, a load, a new game or a jump in time, it returns XDS_ERROR_NOT_FOUND and leaves the last
/// error as it was: draw the board afresh then.
XdsStatus xds_session_events_since(const XdsSession *session,
                                   uint64_t revision,
                                   XdsEvent *buffer,
                                   size_t capacity,
                                   size_t *count);

/// Writes one of the view's texts.
XdsStatus xds_session_text(const XdsSession *session,
                           XdsText which,
                           XdsLanguage language,
                           char *buffer,
                           size_t capacity,
                           size_t *needed);

/// The view for one side or for a spectator, where each has a screen. It does not show another
/// player's picked-up piece, hint or refusal.
XdsStatus xds_seat_view(const XdsSession *session, XdsViewer viewer, XdsView *out);

/// Writes one of the texts of xds_seat_view(). They call the viewer's side "you".
XdsStatus xds_seat_text(const XdsSession *session,
                        XdsViewer viewer,
                        XdsText which,
                        XdsLanguage language,
                        char *buffer,
                        size_t capacity,
                        size_t *needed);

/// Draws the session as this viewer sees it, as SVG.
XdsStatus xds_session_svg(const XdsSession *session,
                          XdsViewer viewer,
                          XdsLanguage language,
                          char *buffer,
                          size_t capacity,
                          size_t *needed);

// ---- The computer's turn and a hint, worked out here or on another thread.

/// A flag that stops the calls that were given it. An engine's call then returns its best answer so
/// far, and any other call returns XDS_ERROR_CANCELLED.
typedef struct XdsCancel XdsCancel;

/// A choice that the computer must make, or a hint. It is a plain value, to take to any thread.
typedef struct XdsQuestion {
    /// The position, with its throw made.
    XdsPosition position;
    /// The engine's seed. It depends on the number of the step, so an undo does not change the
    /// computer's choice. It tells nothing of the dice.
    uint64_t seed;
    /// The level at which xds_question_choose() plays it. For an XDS_BOT, that chooses at random.
    int32_t level;
} XdsQuestion;

/// Makes the computer's next step, a throw or an action, if there is one. `stepped` may be NULL.
/// A frame loop that must never wait calls this only when there is no xds_session_question().
XdsStatus xds_session_advance(XdsSession *session, bool *stepped);

/// The choice that is awaited from the computer. If none is, it returns XDS_ERROR_NOT_FOUND and
/// leaves the last error as it was, so a frame loop may ask in every frame.
XdsStatus xds_session_question(const XdsSession *session, XdsQuestion *out);

/// Chooses an action at the question's level. It needs no session. `cancel` is as in
/// xds_engine_choose().
XdsStatus xds_question_choose(const XdsQuestion *question, const XdsCancel *cancel, XdsAction *out);

/// Plays `action` if the question was the computer's, or shows it if the question was for a hint. A
/// legal answer that is no longer awaited is ignored; an illegal one is an error. `played` may be
/// NULL.
XdsStatus xds_session_answer(XdsSession *session,
                             const XdsQuestion *question,
                             XdsAction action,
                             bool *played);

/// Asks for a hint as a question, which xds_question_choose() can work out on any thread. Any piece
/// that is picked up is put down. xds_session_answer() then shows the hint and picks up its piece,
/// unless the person has picked up another meanwhile.
XdsStatus xds_seat_ask_hint(XdsSession *session, XdsViewer side, XdsQuestion *out);

// ---- The same calls for one side, where each player has a screen.

/// xds_session_roll() for one side. Each xds_seat_ call is refused if that side may not make it
/// now, and no other side's view shows the refusal. With XDS_TABLE it is the same as the
/// xds_session_ call, and with XDS_SPECTATOR it is always refused.
XdsStatus xds_seat_roll(XdsSession *session, XdsViewer side);

/// xds_session_enter_roll() for this side's throw, or for the computer's. It is refused unless the
/// dice are real.
XdsStatus xds_seat_enter_roll(XdsSession *session, XdsViewer side, const XdsRoll *roll);

/// xds_session_touch(), in this side's turn.
XdsStatus xds_seat_touch(XdsSession *session, XdsViewer side, XdsSquare square);

/// xds_session_put_down() for one side. The other side's picked-up piece and hint stay.
XdsStatus xds_seat_put_down(XdsSession *session, XdsViewer side);

/// xds_session_play(), in this side's turn.
XdsStatus xds_seat_play(XdsSession *session, XdsViewer side, XdsAction action);

/// xds_session_play_text(), in this side's turn.
XdsStatus xds_seat_play_text(XdsSession *session, XdsViewer side, const char *text);

/// xds_session_hint(), in this side's turn.
XdsStatus xds_seat_hint(XdsSession *session, XdsViewer side);

/// Ends the game with a loss for this side, at any time.
XdsStatus xds_seat_resign(XdsSession *session, XdsViewer side);

/// xds_session_undo(), if the last decision was this side's.
XdsStatus xds_seat_undo(XdsSession *session, XdsViewer side);

/// xds_session_redo(), if what was taken back was this side's.
XdsStatus xds_seat_redo(XdsSession *session, XdsViewer side);

// ---- Reading a position, and stepping it for a search of your own.

/// What the side to act must do.
typedef enum XdsPhaseKind {
    /// Throw the dice.
    XDS_PHASE_ROLL = 0,
    /// Move as the throw says, or pass if no piece can.
    XDS_PHASE_MOVE = 1,
    /// Place the piece thrown for a promotion, or pass if it is not in the reserve.
    XDS_PHASE_PROMOTE = 2,
    /// Place a pawn after a class promotion.
    XDS_PHASE_PLACE_PAWN = 3,
    /// Nothing: the game is over.
    XDS_PHASE_OVER = 4,
} XdsPhaseKind;

/// What the side to act must do, and with what.
typedef struct XdsPhase {
    /// What it must do.
    XdsPhaseKind kind;
    /// The sum thrown in XDS_PHASE_MOVE; otherwise XDS_NONE.
    int32_t sum;
    /// The piece in XDS_PHASE_PROMOTE and XDS_PHASE_PLACE_PAWN; otherwise XDS_NONE.
    XdsRole role;
} XdsPhase;

/// The start of a game: eight pawns each, and `first` to throw.
XdsStatus xds_position_start(XdsColor first, XdsHouseRules rules, XdsPosition *out);

/// Reads position text of at most 1,024 bytes, such as "p7/8/8/8/3P4/8/8/8[] w -".
XdsStatus xds_position_parse(const char *text, XdsPosition *out);

/// Writes the position text.
XdsStatus xds_position_fen(const XdsPosition *position,
                           char *buffer,
                           size_t capacity,
                           size_t *needed);

/// The side to act or, when the game is over, the side that acted last.
XdsStatus xds_position_turn(const XdsPosition *position, XdsColor *out);

/// What the side to act must do.
XdsStatus xds_position_phase(const XdsPosition *position, XdsPhase *out);

/// The house rules in force.
XdsStatus xds_position_rules(const XdsPosition *position, XdsHouseRules *out);

/// How the game ended, if it has. A position knows nothing of an ending off the board.
XdsStatus xds_position_outcome(const XdsPosition *position, XdsOutcome *out);

/// The piece on a square.
XdsStatus xds_position_piece_at(const XdsPosition *position, XdsSquare square, XdsPiece *out);

/// The squares that hold such a piece.
XdsStatus xds_position_bitboard(const XdsPosition *position,
                                XdsColor color,
                                XdsRole role,
                                XdsSquares *out);

/// The pieces of this colour that a promotion can bring in.
XdsStatus xds_position_reserve(const XdsPosition *position, XdsColor color, XdsTray *out);

/// The pieces of this colour that are neither on the board nor in the reserve. These include any
/// that the game started without, as in a short game; `captured` in XdsView leaves those out.
XdsStatus xds_position_captured(const XdsPosition *position, XdsColor color, XdsTray *out);

/// Whether this side's next throw, on this board, is a promotion throw.
XdsStatus xds_position_promotion_due(const XdsPosition *position, XdsColor color, bool *out);

/// Lists the legal actions, in the same order in every language and release. There are none
/// before a throw or after the end, and at least one otherwise.
XdsStatus xds_position_legal_actions(const XdsPosition *position,
                                     XdsAction *buffer,
                                     size_t capacity,
                                     size_t *count);

/// The position after the side to act throws a sum from 2 to 12.
XdsStatus xds_position_after_roll(const XdsPosition *position, int32_t sum, XdsPosition *out);

/// The position after an action. If that is illegal, the last error says why.
XdsStatus xds_position_after(const XdsPosition *position, XdsAction action, XdsPosition *out);

/// Reads a legal action in any spelling that records take: "e1-e3", "Nf3", "Cxd8", "passa".
XdsStatus xds_position_parse_action(const XdsPosition *position, const char *text, XdsAction *out);

/// Writes an action of this position as records do: "e1-e4", "Ne1xf3", "N@e1".
XdsStatus xds_position_spell(const XdsPosition *position,
                             XdsAction action,
                             char *buffer,
                             size_t capacity,
                             size_t *needed);

/// Checks an action without playing it, as xds_game_check() does.
XdsStatus xds_position_check(const XdsPosition *position, XdsAction action);

/// The piece that a placement would put on the board now, if one is owed.
XdsStatus xds_position_piece_to_place(const XdsPosition *position, XdsPiece *out);

// ---- Actions: their numbers, parts and text.

/// An action taken apart. A move has both squares, a placement only `to`, and the pass neither.
typedef struct XdsActionParts {
    /// The square that a move leaves, or XDS_NONE.
    XdsSquare from;
    /// The square that a move or a placement ends on, or XDS_NONE.
    XdsSquare to;
} XdsActionParts;

/// The move between two squares. It need not be legal.
XdsStatus xds_action_moving(XdsSquare from, XdsSquare to, XdsAction *out);

/// The placement on a square. It need not be legal.
XdsStatus xds_action_placing(XdsSquare square, XdsAction *out);

/// An action's squares.
XdsStatus xds_action_parts(XdsAction action, XdsActionParts *out);

/// Reads "e1e3", "@b1" or "--". xds_position_parse_action() takes more spellings.
XdsStatus xds_action_parse(const char *text, XdsAction *out);

/// Writes "e1e3", "@b1" or "--".
XdsStatus xds_action_text(XdsAction action, char *buffer, size_t capacity, size_t *needed);

/// Reads a square such as "e4".
XdsStatus xds_square_parse(const char *text, XdsSquare *out);

/// Writes a square's name, such as "e4".
XdsStatus xds_square_name(XdsSquare square, char *buffer, size_t capacity, size_t *needed);

// ---- What a throw allows.

/// Which way this sum goes in a throw to move.
XdsStatus xds_sum_direction(int32_t sum, XdsDirection *out);

/// Exactly how many squares this sum moves a piece; XDS_NONE for the free move.
XdsStatus xds_sum_distance(int32_t sum, int32_t *out);

// ---- Words for a player to read.

/// Writes what the side to act must do: "White to move with 7: two squares sideways."
XdsStatus xds_position_describe(const XdsPosition *position,
                                XdsLanguage language,
                                char *buffer,
                                size_t capacity,
                                size_t *needed);

/// Writes an event as one sentence: "The white rook moves from a1 to a4."
XdsStatus xds_event_describe(const XdsEvent *event,
                             XdsLanguage language,
                             char *buffer,
                             size_t capacity,
                             size_t *needed);

/// Writes how a game ended: "White wins: the black king was captured."
XdsStatus xds_outcome_describe(const XdsOutcome *outcome,
                               XdsLanguage language,
                               char *buffer,
                               size_t capacity,
                               size_t *needed);

/// Writes "White throws 6+3 and Black throws 2+2. White starts.", or "" if there was no roll-off.
XdsStatus xds_game_describe_roll_off(const XdsGame *game,
                                     XdsLanguage language,
                                     char *buffer,
                                     size_t capacity,
                                     size_t *needed);

/// Writes "white rook", or "rook" with XDS_NO_COLOR, or "White" with XDS_NO_ROLE.
XdsStatus xds_piece_describe(XdsColor color,
                             XdsRole role,
                             XdsLanguage language,
                             char *buffer,
                             size_t capacity,
                             size_t *needed);

/// Writes what a sum allows in a throw to move: "two squares sideways".
XdsStatus xds_sum_describe(int32_t sum,
                           XdsLanguage language,
                           char *buffer,
                           size_t capacity,
                           size_t *needed);

/// Writes the code of a sum in a throw to move, from "R1" to "JL".
XdsStatus xds_sum_code(int32_t sum, char *buffer, size_t capacity, size_t *needed);

/// Draws the board in letters, for a terminal, with the side `bottom` nearest.
XdsStatus xds_position_text(const XdsPosition *position,
                            XdsColor bottom,
                            XdsLanguage language,
                            char *buffer,
                            size_t capacity,
                            size_t *needed);

// ---- The review: was it luck or skill?

/// The two kinds of step.
typedef enum XdsStepKind {
    /// The dice were thrown.
    XDS_STEP_ROLL = 0,
    /// An action was played.
    XDS_STEP_ACTION = 1,
} XdsStepKind;

/// What a step was worth to the side that made it.
typedef enum XdsVerdict {
    /// A throw, which has `luck`.
    XDS_VERDICT_LUCK = 0,
    /// A choice among several actions, which has `best` and `loss`.
    XDS_VERDICT_CHOICE = 1,
    /// The only legal action, which is also `best`.
    XDS_VERDICT_FORCED = 2,
} XdsVerdict;

/// A kind word for an accuracy. Each band is about where one of the computer's levels plays.
typedef enum XdsBand {
    /// There is none. It equals XDS_NONE.
    XDS_NO_BAND = -1,
    /// Like levels 0 and 1.
    XDS_BAND_EXPLORING = 0,
    /// Like level 2.
    XDS_BAND_PROMISING = 1,
    /// Like level 3.
    XDS_BAND_GOOD = 2,
    /// Like level 4.
    XDS_BAND_VERY_GOOD = 3,
    /// Like level 5.
    XDS_BAND_MASTERLY = 4,
} XdsBand;

/// Was it luck or skill?
typedef enum XdsAnswer {
    /// A side had fewer than five real choices.
    XDS_ANSWER_TOO_SHORT = 0,
    /// The game is not over, or is drawn.
    XDS_ANSWER_NO_WINNER = 1,
    /// The winner chose better, and that counted for more than twice what the dice did.
    XDS_ANSWER_SKILL = 2,
    /// The dice favoured the winner, and counted for more than twice what the choices did.
    XDS_ANSWER_LUCK = 3,
    /// The winner chose better and had the better dice, and both counted.
    XDS_ANSWER_BOTH = 4,
    /// The winner was clearly ahead in neither luck nor skill, or the loser resigned or forfeited
    /// while still expected to win one game in three.
    XDS_ANSWER_NEITHER = 5,
    /// The winner began ahead, as with a handicap, and that counted for more than the dice or the
    /// choices did.
    XDS_ANSWER_START = 6,
} XdsAnswer;

/// A game taken apart into what the dice did and what the players did, in points: a win is one.
typedef struct XdsReview XdsReview;

/// One entry in a game's history.
typedef struct XdsStep {
    /// Which of the other two fields counts.
    XdsStepKind kind;
    /// The throw of an XDS_STEP_ROLL.
    XdsRoll roll;
    /// The action of an XDS_STEP_ACTION.
    XdsAction action;
} XdsStep;

/// One step of a reviewed game. `luck` and `loss` are 0 unless its verdict names them.
typedef struct XdsReviewedStep {
    /// Its index in the game's history.
    size_t index;
    /// The number of its turn, as in the game's record.
    size_t turn;
    /// The thrower's score after the throw, less the mean over all 36 throws.
    double luck;
    /// How much less than the best action the choice scores.
    double loss;
    /// White's expected score after it.
    double white_score;
    /// Whose step it is.
    XdsColor color;
    /// The throw or the action.
    XdsStep step;
    /// What kind of step it is.
    XdsVerdict verdict;
    /// The best action: the one played, if none was better. XDS_NONE for a throw.
    XdsMaybeAction best;
} XdsReviewedStep;

/// One player's part in a game.
typedef struct XdsTotals {
    /// How many throws they made.
    size_t throws;
    /// How many times they had a choice.
    size_t choices;
    /// The luck of those throws together.
    double luck;
    /// The loss of those choices together.
    double loss;
} XdsTotals;

/// How well a player chose.
typedef struct XdsAccuracy {
    /// From 0 to 1, or XDS_NONE for a player who had no choice.
    double accuracy;
    /// XDS_NONE if the player had a choice of actions fewer than five times.
    XdsBand band;
} XdsAccuracy;

/// xds_review_new() for a session's game. Where a person plays the computer, the review names the
/// computer as such, and has finds and lessons only for the person. It searches every step, so a
/// frame loop gives an xds_session_clone() to another thread.
XdsStatus xds_session_review(const XdsSession *session, const XdsCancel *cancel, XdsReview **out);

/// Reviews a game, finished or not. The review has its own copy of the game. `cancel` may be NULL.
XdsStatus xds_review_new(const XdsGame *game, const XdsCancel *cancel, XdsReview **out);

/// Frees a review. NULL is allowed.
void xds_review_free(XdsReview *review);

/// White's expected score before the first step.
XdsStatus xds_review_start_score(const XdsReview *review, double *out);

/// Lists every step of the game, in order.
XdsStatus xds_review_steps(const XdsReview *review,
                           XdsReviewedStep *buffer,
                           size_t capacity,
                           size_t *count);

/// Lists the few throws and choices of a player that changed the game most, in the order played.
XdsStatus xds_review_turning_points(const XdsReview *review,
                                    XdsColor color,
                                    XdsReviewedStep *buffer,
                                    size_t capacity,
                                    size_t *count);

/// A player's luck and loss over the whole game.
XdsStatus xds_review_totals(const XdsReview *review, XdsColor color, XdsTotals *out);

/// Writes the result, whether it was luck or skill, each player's accuracy, and the moments.
XdsStatus xds_review_describe(const XdsReview *review,
                              XdsLanguage language,
                              char *buffer,
                              size_t capacity,
                              size_t *needed);

/// Writes what happened in the step with this index and, where another action was better, why.
XdsStatus xds_review_describe_step(const XdsReview *review,
                                   size_t index,
                                   XdsLanguage language,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *needed);

/// Draws White's winning chance through the game as SVG, with the turning points marked.
XdsStatus xds_review_svg(const XdsReview *review,
                         XdsLanguage language,
                         char *buffer,
                         size_t capacity,
                         size_t *needed);

/// A player's accuracy, from the share of what was at stake that their choices lost. Forced actions do not count.
XdsStatus xds_review_accuracy(const XdsReview *review,
                              XdsColor color,
                              XdsAccuracy *out);

/// Was it luck or skill?
XdsStatus xds_review_answer(const XdsReview *review, XdsAnswer *out);

/// Writes the game's record, with the review as comments in place of any earlier review's.
XdsStatus xds_review_record(const XdsReview *review,
                            XdsLanguage language,
                            char *buffer,
                            size_t capacity,
                            size_t *needed);

// ---- A review's moments, for everyone or for one player, and another try at them.

/// Why a review talks about a step.
typedef enum XdsMomentKind {
    /// The best action was found, where others were clearly worse.
    XDS_MOMENT_FIND = 0,
    /// Another action was clearly better, or would have won at once.
    XDS_MOMENT_LESSON = 1,
    /// The throw was a lucky one, or a very unlucky one.
    XDS_MOMENT_LUCK = 2,
} XdsMomentKind;

/// A step that a review talks about.
typedef struct XdsMoment {
    /// The step's index. Pass it as `index` to xds_review_describe_moment() and the like.
    size_t index;
    /// After how many steps it is best seen: with the dice thrown and the action still to come.
    size_t steps;
    /// Why it was picked.
    XdsMomentKind kind;
    /// Whose step it is.
    XdsColor color;
    /// By `kind`: the good action that was found, the better action that was missed, or the action
    /// that the throw allowed. XDS_PASS if there is none.
    XdsAction action;
    /// Whether it is the one that decided the game.
    bool is_deciding;
} XdsMoment;

/// Lists the moments that one player is told of, in the order of the turns. With XDS_TABLE it lists
/// each person's best find, the moments to learn from, and the most important throws.
XdsStatus xds_review_moments_for(const XdsReview *review,
                                 XdsViewer reader,
                                 XdsMoment *buffer,
                                 size_t capacity,
                                 size_t *count);

/// Writes what happened in the moment with this `index`, and why it matters. It must be one that
/// xds_review_moments_for() lists for this `reader`, who is called "you" if it is a side.
XdsStatus xds_review_describe_moment(const XdsReview *review,
                                     XdsViewer reader,
                                     size_t index,
                                     XdsLanguage language,
                                     char *buffer,
                                     size_t capacity,
                                     size_t *needed);

/// Draws the moment with this `index` as SVG, with its description. Its action is green, and a
/// worse action that was played is red.
XdsStatus xds_review_moment_svg(const XdsReview *review,
                                XdsViewer reader,
                                size_t index,
                                XdsLanguage language,
                                char *buffer,
                                size_t capacity,
                                size_t *needed);

/// Writes the review for one player, in under 120 words.
XdsStatus xds_review_describe_for(const XdsReview *review,
                                  XdsColor player,
                                  XdsLanguage language,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *needed);

/// Writes the review for one player as an HTML page to print, with a diagram for each moment.
XdsStatus xds_review_html(const XdsReview *review,
                          XdsColor player,
                          XdsLanguage language,
                          char *buffer,
                          size_t capacity,
                          size_t *needed);

/// xds_session_look_at() that also shows `action` as the view's hint and in its picture. Take
/// `steps` and `action` from an XdsMoment.
XdsStatus xds_session_show_moment(XdsSession *session, size_t steps, XdsAction action);

/// Lets a person choose again after `steps` steps, where the game had a choice of actions. Clicks,
/// actions and hints then work on that position, but an action is only judged, not played: see
/// `trial` and `advice` in XdsView. xds_session_look_at() comes back to the unchanged game.
XdsStatus xds_session_try_again(XdsSession *session, size_t steps);

// ---- Stopping long work from another thread.

/// A flag that is not yet raised.
XdsStatus xds_cancel_new(XdsCancel **out);

/// Raises the flag, which cannot be lowered again. Any thread may call this, even while another
/// thread is in a call that was given the flag.
XdsStatus xds_cancel_request(const XdsCancel *cancel);

/// Frees a flag that no call is using. NULL is allowed.
void xds_cancel_free(XdsCancel *cancel);

// =================================================================================================
// Part 2: a game for a program
// =================================================================================================

// ---- Making and freeing games.

/// How a game starts. Set at most one of `position`, `first`, `roll_off` and `die`; with none,
/// the seed's dice roll off.
typedef struct XdsGameOptions {
    /// sizeof(XdsGameOptions).
    size_t size;
    /// The seed of xds_game_roll().
    uint64_t seed;
    /// The house rules. A `position` whose text names none gets these, and one that names others
    /// is refused, unless this is 0.
    XdsHouseRules rules;
    /// Position text to start from, or NULL.
    const char *position;
    /// The side that starts, or NULL.
    const XdsColor *first;
    /// The throws of a roll-off with real dice, or NULL: pairs, White's and then Black's.
    const XdsRoll *roll_off;
    /// How many throws `roll_off` has. Each pair but the last is a tie; 1,000 ties are an error.
    size_t roll_off_count;
    /// Your own die for the roll-off, or NULL. It is not kept.
    XdsDieFn die;
    /// What `die` is called with.
    void *user;
} XdsGameOptions;

/// A game whose dice come from a seed. With NULL for `position` it is a standard game, and has
/// already rolled off; otherwise it starts from that position text.
XdsStatus xds_game_new(const char *position, uint64_t seed, XdsGame **out);

/// A game with house rules, a chosen first player, or your own dice for the roll-off.
XdsStatus xds_game_new_with(const XdsGameOptions *options, XdsGame **out);

/// The name of a start for short games, such as "rooks", from index 0 on; NULL past the last. Any
/// call that takes position text takes these names too. The text is never freed.
const char *xds_start_name(size_t index);

/// Sets up other pieces before the first throw: the name of a start, or any position text. The
/// roll-off stands, so whoever was to move first still does.
XdsStatus xds_game_set_start(XdsGame *game, const char *start);

/// A copy that shares nothing with the game, and has the same seed.
XdsStatus xds_game_clone(const XdsGame *game, XdsGame **out);

/// Frees a game. NULL is allowed.
void xds_game_free(XdsGame *game);

// ---- Playing a game.

/// Whether the game has ended, on the board or off it. NULL gives true, so that a loop
/// ends, and sets the last error.
bool xds_game_is_over(const XdsGame *game);

/// Whether the next step is a throw. NULL gives false and sets the last error.
bool xds_game_needs_roll(const XdsGame *game);

/// The current position, from which to read the board, the turn, the reserves and the odds.
XdsStatus xds_game_position(const XdsGame *game, XdsPosition *out);

/// How the game ended, if it has.
XdsStatus xds_game_outcome(const XdsGame *game, XdsOutcome *out);

/// The seed. A record never holds it, so store it beside the record if the loaded game is to get
/// the same dice.
XdsStatus xds_game_seed(const XdsGame *game, uint64_t *out);

/// Throws the seed's dice. The throw depends only on the seed and on how many throws the history
/// holds, so undoing it and throwing again gives the same throw. `out` may be NULL.
XdsStatus xds_game_roll(XdsGame *game, XdsRoll *out);

/// Throws with your own die, which is called only if a throw is needed. `out` may be NULL.
XdsStatus xds_game_roll_with(XdsGame *game, XdsDieFn die, void *user, XdsRoll *out);

/// Records a throw of real dice, each from 1 to 6.
XdsStatus xds_game_enter_roll(XdsGame *game, int32_t first, int32_t second);

/// Records a throw of which only the sum is known, from 2 to 12.
XdsStatus xds_game_enter_sum(XdsGame *game, int32_t sum);

/// Lists the legal actions, as xds_position_legal_actions() does; none after an ending off the board.
XdsStatus xds_game_legal_actions(const XdsGame *game,
                                 XdsAction *buffer,
                                 size_t capacity,
                                 size_t *count);

/// Checks an action without playing it. If it is illegal, xds_last_error_in() says why in words
/// for a player, and xds_last_error_code() names the reason.
XdsStatus xds_game_check(const XdsGame *game, XdsAction action);

/// Plays an action, or fails as xds_game_check() does.
XdsStatus xds_game_play(XdsGame *game, XdsAction action);

/// Ends the game with a loss for `color`, whoever's turn it is.
XdsStatus xds_game_resign(XdsGame *game, XdsColor color);

/// Ends the game with a loss for `color`, by XDS_ENDING_TIME_FORFEIT or XDS_ENDING_ABANDONED. The
/// library keeps no clock, so you say when.
XdsStatus xds_game_forfeit(XdsGame *game, XdsColor color, XdsEnding reason);

/// Ends the game in a draw, once you have asked both players.
XdsStatus xds_game_agree_draw(XdsGame *game);

/// Takes back an ending off the board, or else the last step. XDS_ERROR_NOT_FOUND if there is neither.
XdsStatus xds_game_undo(XdsGame *game);

/// Goes back to just before `color` last chose among several actions, with that throw still on
/// the table. XDS_ERROR_NOT_FOUND if it has had no such choice.
XdsStatus xds_game_undo_choice(XdsGame *game, XdsColor color);

// ---- One game to and from a record or JSON.

/// Writes the game's record (.xds). It holds the throws and never the seed, so it is safe to send
/// to an opponent. Records written one after another make a file of many games.
XdsStatus xds_game_record(const XdsGame *game, char *buffer, size_t capacity, size_t *needed);

/// xds_game_record() with a language's piece letters. Nothing else differs, and
/// xds_game_from_record() reads both kinds without being told the language.
XdsStatus xds_game_record_in(const XdsGame *game,
                             XdsLanguage language,
                             char *buffer,
                             size_t capacity,
                             size_t *needed);

/// Writes the game as JSON, with all that a record holds.
XdsStatus xds_game_json(const XdsGame *game, char *buffer, size_t capacity, size_t *needed);

/// Reads one game, in any form that an XdsReader takes: `length` bytes without a final NUL, at most
/// 64 MiB, in UTF-8, UTF-16 or Windows-1252. With a length of 0, `bytes` may be NULL. Its further dice
/// come from `seed`. To see how far a game with a mistake was read, use an XdsReader.
XdsStatus xds_game_from_record(const void *bytes,
                               size_t length,
                               uint64_t seed,
                               XdsGame **out);

/// Reads a JSON game, as xds_game_from_record() reads a record.
XdsStatus xds_game_from_json(const void *bytes, size_t length, uint64_t seed, XdsGame **out);

// ---- Steps and earlier positions, for replay and for play over a network.

/// All that one side did before the other's throw: one line of a record, or of a move list.
typedef struct XdsTurn {
    /// From 1. Each side's turn has a number of its own.
    size_t number;
    /// The index of its first step.
    size_t start;
    /// One past the index of its last step.
    size_t end;
    /// Whose turn it is.
    XdsColor color;
} XdsTurn;

/// Lists the throws that decided who started: pairs, White's and then Black's. There may be none.
XdsStatus xds_game_roll_off(const XdsGame *game, XdsRoll *buffer, size_t capacity, size_t *count);

/// How many throws and actions the game has had, without the roll-off.
XdsStatus xds_game_step_count(const XdsGame *game, size_t *out);

/// A step of the history, counting from 0.
XdsStatus xds_game_step(const XdsGame *game, size_t index, XdsStep *out);

/// The position after the first `steps` steps; 0 gives the start.
XdsStatus xds_game_position_at(const XdsGame *game, size_t steps, XdsPosition *out);

/// Lists the turns so far. The last may be under way.
XdsStatus xds_game_turns(const XdsGame *game, XdsTurn *buffer, size_t capacity, size_t *count);

/// Writes the steps from `start` up to `end` as a record has them: "1+2 e7xd8 2+3 N@e1". The
/// language is that of the piece letters.
XdsStatus xds_game_spell_steps(const XdsGame *game,
                               size_t start,
                               size_t end,
                               XdsLanguage language,
                               char *buffer,
                               size_t capacity,
                               size_t *needed);

/// Applies a step, such as one that came over a network: it enters the throw or plays the action,
/// with the usual checks.
XdsStatus xds_game_apply(XdsGame *game, const XdsStep *step);

/// Reads a step: "3+4", "7", "e1e3", "@b1" or "--".
XdsStatus xds_step_parse(const char *text, XdsStep *out);

/// Writes a step as xds_step_parse() reads it.
XdsStatus xds_step_text(const XdsStep *step, char *buffer, size_t capacity, size_t *needed);

// ---- What a front end shows of each step.

/// Lists what happened in the step with this index, in the order in which to show it.
/// Applied one by one to a map of squares, the events give the position after the step.
XdsStatus xds_game_events(const XdsGame *game,
                          size_t step,
                          XdsEvent *buffer,
                          size_t capacity,
                          size_t *count);

// ---- Tags and comments.

/// Sets a tag, such as "White" or "Event", to any text. A game has at most 1,000 tags, and 48 MiB
/// of tags and comments. "FEN", "First", "RollOff" and "Result" cannot be set, because they follow
/// from the game.
XdsStatus xds_game_set_tag(XdsGame *game, const char *name, const char *value);

/// Writes a tag's value, or returns XDS_ERROR_NOT_FOUND. Case does not matter in its name.
/// A value or a comment from a file can hold any character, even a NUL, so take its length from
/// `needed`.
XdsStatus xds_game_tag(const XdsGame *game,
                       const char *name,
                       char *buffer,
                       size_t capacity,
                       size_t *needed);

/// Removes a tag, or returns XDS_ERROR_NOT_FOUND.
XdsStatus xds_game_remove_tag(XdsGame *game, const char *name);

/// How many tags the game has.
XdsStatus xds_game_tag_count(const XdsGame *game, size_t *out);

/// Writes the name of a tag, counting from 0.
XdsStatus xds_game_tag_name(const XdsGame *game,
                            size_t index,
                            char *buffer,
                            size_t capacity,
                            size_t *needed);

/// Adds a comment after the last step. Undoing that step removes it.
XdsStatus xds_game_add_comment(XdsGame *game, const char *text);

/// How many comments the game has.
XdsStatus xds_game_comment_count(const XdsGame *game, size_t *out);

/// Writes a comment, counting from 0. `after`, which may be NULL, gets how many steps precede it.
XdsStatus xds_game_comment(const XdsGame *game,
                           size_t index,
                           size_t *after,
                           char *buffer,
                           size_t capacity,
                           size_t *needed);

// ---- Exact odds, each a number of throws out of 36, and perft.

/// How many of the 36 throws give this sum: its weight at a chance node.
XdsStatus xds_sum_throws(int32_t sum, int32_t *out);

/// The piece that this sum brings in a promotion throw.
XdsStatus xds_sum_promotion(int32_t sum, XdsRole *out);

/// On how many of the 36 throws a promotion brings this piece.
XdsStatus xds_role_promotion_throws(XdsRole role, int32_t *out);

/// How many of the 36 throws this piece can use, given room to move.
XdsStatus xds_role_usable_throws(XdsRole role, int32_t *out);

/// On how many of the 36 throws `color` could move a piece onto `square`, were it about to throw.
/// On an enemy piece this is the game's measure of danger. It is 0 while that side has a
/// promotion due, and once the game is over.
XdsStatus xds_position_reach(const XdsPosition *position,
                             XdsColor color,
                             XdsSquare square,
                             int32_t *out);

/// xds_position_reach() for every square. `out` has room for 64.
XdsStatus xds_position_reach_map(const XdsPosition *position, XdsColor color, int32_t *out);

/// The sums with which `color` could move a piece onto `square`, as a set with bit n for the sum n.
/// Their throws add up to xds_position_reach().
XdsStatus xds_position_reach_sums(const XdsPosition *position,
                                  XdsColor color,
                                  XdsSquare square,
                                  uint32_t *out);

/// On how many of the 36 throws the opponent could capture the piece that a legal action moves or
/// places: its reach on that square after the action. It is 0 for the pass.
XdsStatus xds_position_risk(const XdsPosition *position, XdsAction action, int32_t *out);

/// On how many of the 36 throws the side about to throw would lose its turn; XDS_NONE if no throw
/// comes next.
XdsStatus xds_position_lost_turn_throws(const XdsPosition *position, int32_t *out);

/// Counts the ways to play `depth` more actions, with each of the 11 sums as one branch. The time
/// grows about a hundredfold with each step of depth. `cancel` may be NULL.
XdsStatus xds_position_perft(const XdsPosition *position,
                             int32_t depth,
                             const XdsCancel *cancel,
                             uint64_t *out);

// ---- The reasons for an action.

/// Lists what a legal action gains, the most important first, and then what it risks.
XdsStatus xds_position_facts(const XdsPosition *position,
                             XdsAction action,
                             XdsFact *buffer,
                             size_t capacity,
                             size_t *count);

/// Writes the most important of those facts in one or two short sentences.
XdsStatus xds_position_explain(const XdsPosition *position,
                               XdsAction action,
                               XdsLanguage language,
                               char *buffer,
                               size_t capacity,
                               size_t *needed);

// ---- The computer opponent.

/// A computer player. It sees only a position, so it can neither foresee nor disturb the dice.
typedef struct XdsEngine XdsEngine;

/// An action with what the engine thinks of it.
typedef struct XdsRankedAction {
    /// The action.
    XdsAction action;
    /// The expected score of the side that plays it, from 0 to 1.
    double score;
} XdsRankedAction;

/// A player of a level from 0 to XDS_MAX_LEVEL. A level is a budget of positions to look at, so a
/// level and a seed make the same choices on any machine.
XdsStatus xds_engine_new(int32_t level, uint64_t seed, XdsEngine **out);

/// A copy that will choose as the engine would.
XdsStatus xds_engine_clone(const XdsEngine *engine, XdsEngine **out);

/// Frees an engine. NULL is allowed.
void xds_engine_free(XdsEngine *engine);

/// Gives each call this much time instead of the level's budget, so that choices depend on the
/// machine. 0 brings the budget back.
XdsStatus xds_engine_set_time(XdsEngine *engine, uint32_t milliseconds);

/// Makes each call look this many throws ahead, from 0 to XDS_MAX_DEPTH, instead of as far as the
/// level's budget allows. XDS_NONE brings the budget back. A time can still cut a search short.
XdsStatus xds_engine_set_depth(XdsEngine *engine, int32_t depth);

/// The seed with which a new engine would go on as this one will. Each choice changes it.
XdsStatus xds_engine_seed(const XdsEngine *engine, uint64_t *out);

/// Picks a legal action, once the dice are thrown. `cancel` may be NULL; when it is raised, the
/// call returns XDS_OK with the best action so far.
XdsStatus xds_engine_choose(XdsEngine *engine,
                            const XdsPosition *position,
                            const XdsCancel *cancel,
                            XdsAction *out);

/// Lists every legal action with its score, best first. All are searched equally deep. `cancel` is as
/// in xds_engine_choose().
XdsStatus xds_engine_rank(const XdsEngine *engine,
                          const XdsPosition *position,
                          const XdsCancel *cancel,
                          XdsRankedAction *buffer,
                          size_t capacity,
                          size_t *count);

/// The expected score of the side to act, from 0 to 1; in a finished game, the score of the side
/// that acted last. `cancel` is as in xds_engine_choose().
XdsStatus xds_engine_evaluate(const XdsEngine *engine,
                              const XdsPosition *position,
                              const XdsCancel *cancel,
                              double *out);

// =================================================================================================
// Part 3: pictures, puzzles, score sheets, observations and simulation
// =================================================================================================

// ---- Pictures with every option, sprites, and the charts of the dice.

/// The colour of an arrow or a mark. Red arrows are dashed too, for print without colour.
typedef enum XdsInk {
    /// For what is good.
    XDS_INK_GREEN = 0,
    /// For what is bad.
    XDS_INK_RED = 1,
    /// Blue.
    XDS_INK_BLUE = 2,
    /// Yellow.
    XDS_INK_YELLOW = 3,
} XdsInk;

/// An arrow; a ring if the squares are the same; a frame on `to` if `from` is XDS_NONE.
typedef struct XdsMark {
    /// Where it starts.
    XdsSquare from;
    /// Where it points.
    XdsSquare to;
    /// Its colour.
    XdsInk ink;
} XdsMark;

/// What to draw. Set exactly one of `position`, `game` and `pieces`; all else may be zero.
typedef struct XdsPicture {
    /// sizeof(XdsPicture).
    size_t size;
    /// A position.
    const XdsPosition *position;
    /// A game, with its names, its last throw and its last move.
    const XdsGame *game;
    /// With `game`, after how many steps to draw it; NULL for its present position.
    const size_t *steps;
    /// A diagram, which need not be a legal position: 64 pieces by square, with the role XDS_NONE
    /// on an empty square. The moves that the side `turn` could make with `roll` are marked.
    const XdsPiece *pieces;
    /// By colour, the players' names, or NULL.
    const char *names[2];
    /// Your own words under the board, or NULL.
    const char *caption;
    /// The action to mark as the last, or NULL. XDS_PASS marks none.
    const XdsAction *last_action;
    /// The dice to show, or NULL. Zeros show none.
    const XdsRoll *roll;
    /// A square to show as picked up, with only its targets. NULL or XDS_NONE shows none.
    const XdsSquare *selected;
    /// A side, to show on how many throws it could lose a piece on each square. NULL or XDS_NONE
    /// shows none.
    const XdsColor *danger;
    /// Arrows and marked squares.
    const XdsMark *marks;
    /// How many `marks` has.
    size_t mark_count;
    /// With `pieces`, the side to act.
    XdsColor turn;
    /// With `pieces`, the house rules.
    XdsHouseRules rules;
    /// The side at the bottom.
    XdsColor bottom;
    /// The language of the labels.
    XdsLanguage language;
    /// The SVG's width in pixels, or 0 for 480.
    uint32_t width;
    /// Whether to leave the legal targets unmarked.
    bool no_targets;
    /// Whether to leave out the names, the trays, the dice, and any caption but your own.
    bool board_only;
    /// Whether text has letters instead of figurines.
    bool ascii;
    /// Whether text has colours, as ANSI escapes.
    bool ansi;
} XdsPicture;

/// Draws a picture as SVG.
XdsStatus xds_picture_svg(const XdsPicture *options, char *buffer, size_t capacity, size_t *needed);

/// Draws a picture as lines of text.
XdsStatus xds_picture_text(const XdsPicture *options,
                           char *buffer,
                           size_t capacity,
                           size_t *needed);

/// Writes a picture in sentences, for someone who cannot see it.
XdsStatus xds_picture_describe(const XdsPicture *options,
                               char *buffer,
                               size_t capacity,
                               size_t *needed);

/// Draws a piece alone as SVG, 60 pixels square on a clear ground, as for a sprite.
XdsStatus xds_piece_svg(XdsColor color,
                        XdsRole role,
                        char *buffer,
                        size_t capacity,
                        size_t *needed);

/// Draws a die alone as SVG, 44 pixels square. It shows a face from 1 to 6, or none for 0.
XdsStatus xds_die_svg(int32_t face, char *buffer, size_t capacity, size_t *needed);

/// Draws the 6 by 6 table of throws as SVG. `marked` has bit n for a sum n that is to stand out.
XdsStatus xds_throws_svg(uint32_t marked,
                         XdsLanguage language,
                         char *buffer,
                         size_t capacity,
                         size_t *needed);

/// Draws what each sum allows, as SVG.
XdsStatus xds_sums_svg(XdsLanguage language, char *buffer, size_t capacity, size_t *needed);

// ---- Puzzles, from a seed or from a player's own game.

/// What a puzzle's answer does.
typedef enum XdsTheme {
    /// There is none. It equals XDS_NONE.
    XDS_NO_THEME = -1,
    /// It wins at once.
    XDS_THEME_WIN = 0,
    /// It captures a piece.
    XDS_THEME_CAPTURE = 1,
    /// It ends the danger to a piece.
    XDS_THEME_ESCAPE = 2,
    /// It takes a pawn to its promotion.
    XDS_THEME_PROMOTE = 3,
    /// It is a fork, as in chess.
    XDS_THEME_FORK = 4,
} XdsTheme;

/// How hard a puzzle is.
typedef enum XdsGrade {
    /// There is none. It equals XDS_NONE.
    XDS_NO_GRADE = -1,
    /// It has few pieces and few moves, and no wrong move captures or fits the theme.
    XDS_GRADE_EASY = 0,
    /// Any other.
    XDS_GRADE_HARD = 1,
} XdsGrade;

/// A position in which one move is clearly best, or a few that are equally good.
typedef struct XdsPuzzle {
    /// The position, with its throw made.
    XdsPosition position;
    /// What each answer does.
    XdsTheme theme;
    /// How hard it is.
    XdsGrade grade;
    /// Every right answer.
    XdsAction answers[XDS_MAX_ANSWERS];
    /// How many of `answers` count.
    size_t answer_count;
} XdsPuzzle;

/// The puzzle with this `number` of a seed's, which have no end. `theme` and `grade` may be missing.
/// `start` is NULL, or the start of the games that it comes from, as position text or a name. It
/// returns XDS_ERROR_NOT_FOUND if 10,000 games from that start have no such puzzle.
XdsStatus xds_puzzle_from_seed(uint64_t seed,
                               uint64_t number,
                               XdsTheme theme,
                               XdsGrade grade,
                               const char *start,
                               XdsPuzzle *out);

/// Lists the chances that a side missed in a game, in the order of the turns.
XdsStatus xds_game_puzzles(const XdsGame *game,
                           XdsColor color,
                           XdsPuzzle *buffer,
                           size_t capacity,
                           size_t *count);

/// Writes the question of the puzzle with this position. Like the two calls below, it returns
/// XDS_ERROR_NOT_FOUND if the position is no puzzle.
XdsStatus xds_puzzle_describe(const XdsPosition *position,
                              XdsLanguage language,
                              char *buffer,
                              size_t capacity,
                              size_t *needed);

/// Writes its answers, and why they are right.
XdsStatus xds_puzzle_solution(const XdsPosition *position,
                              XdsLanguage language,
                              char *buffer,
                              size_t capacity,
                              size_t *needed);

/// Draws it as SVG, with its question and no answer.
XdsStatus xds_puzzle_svg(const XdsPosition *position,
                         XdsLanguage language,
                         char *buffer,
                         size_t capacity,
                         size_t *needed);

// ---- Score sheets and files of many games, and where a text is wrong.

/// Opens any file of games: records, score sheets or a JSON game. It reads one game at a time, so
/// its memory does not grow with the number of games.
typedef struct XdsReader XdsReader;

/// Puts up to `capacity` bytes in `buffer` and returns how many: 0 at the end, or a negative
/// number on failure, which is also how to cancel a long read. It must not call the reader.
typedef ptrdiff_t (*XdsReadFn)(void *user, void *buffer, size_t capacity);

/// A reader of the bytes that `read` gives. It keeps `read` and `user` until it is freed.
XdsStatus xds_reader_new(XdsReadFn read, void *user, XdsReader **out);

/// Reads the next game, whose further dice come from `seed`. At the end it puts NULL in `*out`.
/// Unlike other calls it moves on when it fails: to the game after a bad one, or to the end if
/// the callback failed.
XdsStatus xds_reader_next(XdsReader *reader, uint64_t seed, XdsGame **out);

/// After xds_reader_next() has refused a game, a copy of that game as far as it was read: its tags,
/// and its steps and comments before the mistake. At any other time it puts NULL in `*out`.
XdsStatus xds_reader_partial_game(const XdsReader *reader, uint64_t seed, XdsGame **out);

/// Frees a reader. The games that it gave stay yours. NULL is allowed.
void xds_reader_free(XdsReader *reader);

/// The piece of text at fault in the last error, as it was typed; "" if it was not about a text.
const char *xds_last_error_token(void);

/// The line of that token, from 1; 0 if the error was not about a text.
size_t xds_last_error_line(void);

/// The column of that token in characters, from 1; 0 if the error was not about a text.
size_t xds_last_error_column(void);

/// In a record or a score sheet, the number of the turn at fault; otherwise 0.
uint32_t xds_last_error_turn(void);

/// In a score sheet that is a table, the heading of the column at fault; otherwise "".
const char *xds_last_error_heading(void);

/// When an action on a score sheet cannot be played, this gives the legal actions that are most
/// like what was written, from index 0 on. Past the last, and after other errors, it gives
/// XDS_PASS.
XdsAction xds_last_error_nearest(size_t index);

// ---- A position as input for a learner.

/// The position as input for a learner: 48 planes of 64 numbers from 0 to 1, as docs/research.md
/// lists them. `out` has room for 3072.
XdsStatus xds_position_observation(const XdsPosition *position, float *out);

/// All that xds_position_observation() holds, as bytes. `out` has room for 209.
XdsStatus xds_position_compact_observation(const XdsPosition *position, uint8_t *out);

// ---- Many games between two levels.

/// A numbered series of games. Game i depends only on these settings and on i, so a run in several
/// parts gives the same rows as one whole run. Set at most one of `position` and `first`; with
/// neither, each game rolls off. `start` cannot go with `position`.
typedef struct XdsSimulation {
    /// sizeof(XdsSimulation).
    size_t size;
    /// The seed of all the dice and all the players.
    uint64_t seed;
    /// White's level.
    int32_t white;
    /// Black's level.
    int32_t black;
    /// The house rules, as in XdsGameOptions.
    XdsHouseRules rules;
    /// A game is left unfinished after this many actions: at most 500,000, or 0 for 10,000.
    uint32_t max_actions;
    /// Position text to start from, or NULL.
    const char *position;
    /// The side that starts, or NULL.
    const XdsColor *first;
    /// The most threads to use, or 0 for one on each core. It does not change the results.
    size_t threads;
    /// Other pieces, as for xds_game_set_start(), or NULL. The roll-off or `first` says who begins.
    const char *start;
} XdsSimulation;

/// Told how many games are done, about 20 times a second, with your `user` pointer.
typedef void (*XdsProgressFn)(void *user, uint64_t done);

/// One simulated game in figures.
typedef struct XdsRow {
    /// The game's number.
    uint64_t game;
    /// Who started.
    XdsColor first;
    /// How it ended. The reason is XDS_NONE if it reached the limit unfinished.
    XdsOutcome outcome;
    /// How many actions were played, passes included.
    uint32_t actions;
    /// How many of them were passes.
    uint32_t passes;
    /// How many were captures.
    uint32_t captures;
    /// How many were placements, after either kind of promotion.
    uint32_t placements;
} XdsRow;

/// A mean with its 95% confidence interval. All three are NaN if no game was finished.
typedef struct XdsEstimate {
    /// The mean.
    double mean;
    /// The interval's lower end.
    double low;
    /// The interval's upper end.
    double high;
} XdsEstimate;

/// Plays `games` games, at most XDS_MAX_GAMES, numbered from `first_game`, and fills that many
/// `rows` in order. `progress` and `cancel` may be NULL. No thread outlives the call.
XdsStatus xds_simulation_run(const XdsSimulation *simulation,
                             uint64_t first_game,
                             size_t games,
                             XdsProgressFn progress,
                             void *user,
                             const XdsCancel *cancel,
                             XdsRow *rows);

/// The points per game that the level in `white` scores against the level in `black`, with the luck
/// of the dice subtracted. It is the better player if the whole interval is above 0.5. The games
/// come in pairs on the same dice, with the colours swapped, so an odd `games` is rounded up.
/// `progress` and `cancel` may be NULL.
XdsStatus xds_simulation_duel(const XdsSimulation *simulation,
                              size_t games,
                              XdsProgressFn progress,
                              void *user,
                              const XdsCancel *cancel,
                              XdsEstimate *out);

/// Plays one game of the series again, in full.
XdsStatus xds_simulation_game(const XdsSimulation *simulation, uint64_t number, XdsGame **out);

// ---- The figures of simulated games, and their totals and means.

/// The totals and means of a run of games. An unfinished game counts as a half in a score's mean,
/// and widens its interval. `actions` then has no upper end, and its mean is too low.
typedef struct XdsSummary {
    /// How many games there are, finished or not.
    uint64_t games;
    /// How many White won.
    uint64_t white_wins;
    /// How many Black won.
    uint64_t black_wins;
    /// How many ended without a winner, which in a simulation means a dead position.
    uint64_t dead;
    /// How many reached the limit on actions. They are not draws.
    uint64_t unfinished;
    /// White's points a game, a dead one counting half.
    XdsEstimate white_score;
    /// The points per game of the side that started.
    XdsEstimate first_score;
    /// The actions in a game.
    XdsEstimate actions;
} XdsSummary;

/// Summarises rows from one run or from several, at most XDS_MAX_GAMES in all.
XdsStatus xds_rows_summary(const XdsRow *rows, size_t count, XdsSummary *out);

/// Writes the summary of these rows in a few lines.
XdsStatus xds_rows_describe(const XdsRow *rows,
                            size_t count,
                            XdsLanguage language,
                            char *buffer,
                            size_t capacity,
                            size_t *needed);

// This fails to compile under -fshort-enums, which would lay the structs out wrongly.
typedef char XdsEnumsHaveFourBytes[sizeof(XdsStatus) == 4 ? 1 : -1];

#ifdef __cplusplus
}
#endif

#endif  // XADREZ_SORTE_H
