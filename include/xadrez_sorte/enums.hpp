// Generated from ffi/ by: UPDATE_HEADER=1 cargo test -p xadrez-sorte-ffi
// It is a part of xadrez_sorte.hpp: include that.

namespace xds {

/// Which way a throw to move goes.
enum class Direction : std::int32_t {
    Back = XDS_DIRECTION_BACK,
    Diagonal = XDS_DIRECTION_DIAGONAL,
    Horizontal = XDS_DIRECTION_HORIZONTAL,
    Vertical = XDS_DIRECTION_VERTICAL,
    Free = XDS_DIRECTION_FREE,
};

/// What an event is, and which of its fields count.
enum class EventKind : std::int32_t {
    Threw = XDS_EVENT_THREW,
    Moved = XDS_EVENT_MOVED,
    Captured = XDS_EVENT_CAPTURED,
    PawnToReserve = XDS_EVENT_PAWN_TO_RESERVE,
    Placed = XDS_EVENT_PLACED,
    TurnLost = XDS_EVENT_TURN_LOST,
    GameOver = XDS_EVENT_GAME_OVER,
    RolledOff = XDS_EVENT_ROLLED_OFF,
};

/// What a fact says, and which of its fields count.
enum class FactKind : std::int32_t {
    Wins = XDS_FACT_WINS,
    Draws = XDS_FACT_DRAWS,
    Captures = XDS_FACT_CAPTURES,
    Promotes = XDS_FACT_PROMOTES,
    BringsPawnBack = XDS_FACT_BRINGS_PAWN_BACK,
    Places = XDS_FACT_PLACES,
    Saves = XDS_FACT_SAVES,
    Threatens = XDS_FACT_THREATENS,
    NearsFarRank = XDS_FACT_NEARS_FAR_RANK,
    Advances = XDS_FACT_ADVANCES,
    Leaves = XDS_FACT_LEAVES,
    Safe = XDS_FACT_SAFE,
    Forced = XDS_FACT_FORCED,
    Forks = XDS_FACT_FORKS,
    OpensLine = XDS_FACT_OPENS_LINE,
    Guards = XDS_FACT_GUARDS,
    Stops = XDS_FACT_STOPS,
    LetsRun = XDS_FACT_LETS_RUN,
    UsesMoreThrows = XDS_FACT_USES_MORE_THROWS,
    Safer = XDS_FACT_SAFER,
    SomeAsGood = XDS_FACT_SOME_AS_GOOD,
    AllAsGood = XDS_FACT_ALL_AS_GOOD,
    Covers = XDS_FACT_COVERS,
    Checks = XDS_FACT_CHECKS,
    Trades = XDS_FACT_TRADES,
    Centres = XDS_FACT_CENTRES,
};

/// What became of a call. After any but XDS_OK, xds_last_error() says why.
enum class ErrorKind : std::int32_t {
    NullPointer = XDS_ERROR_NULL_POINTER,
    ShortBuffer = XDS_ERROR_SHORT_BUFFER,
    InvalidUtf8 = XDS_ERROR_INVALID_UTF8,
    InvalidArgument = XDS_ERROR_INVALID_ARGUMENT,
    Notation = XDS_ERROR_NOTATION,
    IllegalAction = XDS_ERROR_ILLEGAL_ACTION,
    WrongPhase = XDS_ERROR_WRONG_PHASE,
    Limit = XDS_ERROR_LIMIT,
    NotFound = XDS_ERROR_NOT_FOUND,
    Read = XDS_ERROR_READ,
    Cancelled = XDS_ERROR_CANCELLED,
    Internal = XDS_ERROR_INTERNAL,
};

/// Why a review talks about a step.
enum class MomentKind : std::int32_t {
    Find = XDS_MOMENT_FIND,
    Lesson = XDS_MOMENT_LESSON,
    Luck = XDS_MOMENT_LUCK,
};

/// The colour of an arrow or a mark. Red arrows are dashed too, for print without colour.
enum class Ink : std::int32_t {
    Green = XDS_INK_GREEN,
    Red = XDS_INK_RED,
    Blue = XDS_INK_BLUE,
    Yellow = XDS_INK_YELLOW,
};

/// What the side to act must do.
enum class PhaseKind : std::int32_t {
    Roll = XDS_PHASE_ROLL,
    Move = XDS_PHASE_MOVE,
    Promote = XDS_PHASE_PROMOTE,
    PlacePawn = XDS_PHASE_PLACE_PAWN,
    Over = XDS_PHASE_OVER,
};

/// What a puzzle's answer does.
enum class Theme : std::int32_t {
    Win = XDS_THEME_WIN,
    Capture = XDS_THEME_CAPTURE,
    Escape = XDS_THEME_ESCAPE,
    Promote = XDS_THEME_PROMOTE,
    Fork = XDS_THEME_FORK,
};

/// How hard a puzzle is.
enum class Grade : std::int32_t {
    Easy = XDS_GRADE_EASY,
    Hard = XDS_GRADE_HARD,
};

/// What a step was worth to the side that made it.
enum class Verdict : std::int32_t {
    Luck = XDS_VERDICT_LUCK,
    Choice = XDS_VERDICT_CHOICE,
    Forced = XDS_VERDICT_FORCED,
};

/// A kind word for an accuracy. Each band is about where one of the computer's levels plays.
enum class Band : std::int32_t {
    Exploring = XDS_BAND_EXPLORING,
    Promising = XDS_BAND_PROMISING,
    Good = XDS_BAND_GOOD,
    VeryGood = XDS_BAND_VERY_GOOD,
    Masterly = XDS_BAND_MASTERLY,
};

/// Was it luck or skill?
enum class Answer : std::int32_t {
    TooShort = XDS_ANSWER_TOO_SHORT,
    NoWinner = XDS_ANSWER_NO_WINNER,
    Skill = XDS_ANSWER_SKILL,
    Luck = XDS_ANSWER_LUCK,
    Both = XDS_ANSWER_BOTH,
    Neither = XDS_ANSWER_NEITHER,
    Start = XDS_ANSWER_START,
};

/// One of the two sides.
enum class Color : std::int32_t {
    White = XDS_WHITE,
    Black = XDS_BLACK,
};

/// A kind of piece, whatever its colour.
enum class Role : std::int32_t {
    Pawn = XDS_PAWN,
    Knight = XDS_KNIGHT,
    Bishop = XDS_BISHOP,
    Rook = XDS_ROOK,
    Queen = XDS_QUEEN,
    King = XDS_KING,
};

/// A language that the library speaks. It is always an argument, never a global.
enum class Language : std::int32_t {
    English = XDS_ENGLISH,
    Portuguese = XDS_PORTUGUESE,
};

/// Why a game ended. The endings from `Resigned` on are off the board: a game can have them, and a
/// position never does.
enum class Ending : std::int32_t {
    KingCaptured = XDS_ENDING_KING_CAPTURED,
    KingPromoted = XDS_ENDING_KING_PROMOTED,
    AllCaptured = XDS_ENDING_ALL_CAPTURED,
    Dead = XDS_ENDING_DEAD,
    Resigned = XDS_ENDING_RESIGNED,
    TimeForfeit = XDS_ENDING_TIME_FORFEIT,
    Abandoned = XDS_ENDING_ABANDONED,
    DrawAgreed = XDS_ENDING_DRAW_AGREED,
};

/// What a session needs in order to go on.
enum class Wait : std::int32_t {
    RollOff = XDS_WAIT_ROLL_OFF,
    Roll = XDS_WAIT_ROLL,
    Action = XDS_WAIT_ACTION,
    Computer = XDS_WAIT_COMPUTER,
    Nothing = XDS_WAIT_NOTHING,
};

/// Where a session's throws come from.
enum class Dice : std::int32_t {
    Seed = XDS_DICE_SEED,
    Host = XDS_DICE_HOST,
    Real = XDS_DICE_REAL,
};

/// What the side to act must do next.
enum class Task : std::int32_t {
    RollOff = XDS_TASK_ROLL_OFF,
    Roll = XDS_TASK_ROLL,
    PromotionRoll = XDS_TASK_PROMOTION_ROLL,
    Move = XDS_TASK_MOVE,
    Place = XDS_TASK_PLACE,
    Pass = XDS_TASK_PASS,
    Over = XDS_TASK_OVER,
    TooLong = XDS_TASK_TOO_LONG,
};

/// Why a side can only pass.
enum class LostTurn : std::int32_t {
    NotInReserve = XDS_LOST_NOT_IN_RESERVE,
    RoleCannotUseThrow = XDS_LOST_ROLE_CANNOT_USE_THROW,
    NoPieceCanUseThrow = XDS_LOST_NO_PIECE_CAN_USE_THROW,
    OffTheBoard = XDS_LOST_OFF_THE_BOARD,
    BlockedOrOffTheBoard = XDS_LOST_BLOCKED_OR_OFF_THE_BOARD,
    PawnsBlockEachOther = XDS_LOST_PAWNS_BLOCK_EACH_OTHER,
    Blocked = XDS_LOST_BLOCKED,
};

/// The promotion that a move has made due, or the reason why reaching the far rank brought none.
enum class Promotion : std::int32_t {
    Due = XDS_PROMOTION_DUE,
    RoomMade = XDS_PROMOTION_ROOM_MADE,
    PawnReturns = XDS_PROMOTION_PAWN_RETURNS,
    HomeRankFull = XDS_PROMOTION_HOME_RANK_FULL,
    ReserveEmpty = XDS_PROMOTION_RESERVE_EMPTY,
    NoPawnInReserve = XDS_PROMOTION_NO_PAWN_IN_RESERVE,
};

/// What a pair of throws in the roll-off decided.
enum class RollOffResult : std::int32_t {
    Tied = XDS_ROLL_OFF_TIED,
    Decided = XDS_ROLL_OFF_DECIDED,
};

/// How good the action that was tried after xds_session_try_again() is.
enum class Trial : std::int32_t {
    Open = XDS_TRIAL_OPEN,
    Good = XDS_TRIAL_GOOD,
    Better = XDS_TRIAL_BETTER,
    NoBetter = XDS_TRIAL_NO_BETTER,
};

/// Join them with `|`.
enum class HouseRules : XdsHouseRules {
    Standard = 0,
    FreeKnight = XDS_RULE_FREE_KNIGHT,
    LatePromotion = XDS_RULE_LATE_PROMOTION,
    ReturningPawn = XDS_RULE_RETURNING_PAWN,
};

namespace detail {
constexpr XdsDirection to_c(Direction it) { return XdsDirection(it); }
constexpr XdsEventKind to_c(EventKind it) { return XdsEventKind(it); }
constexpr XdsFactKind to_c(FactKind it) { return XdsFactKind(it); }
constexpr XdsStatus to_c(ErrorKind it) { return XdsStatus(it); }
constexpr XdsMomentKind to_c(MomentKind it) { return XdsMomentKind(it); }
constexpr XdsInk to_c(Ink it) { return XdsInk(it); }
constexpr XdsPhaseKind to_c(PhaseKind it) { return XdsPhaseKind(it); }
constexpr XdsTheme to_c(Theme it) { return XdsTheme(it); }
constexpr XdsGrade to_c(Grade it) { return XdsGrade(it); }
constexpr XdsVerdict to_c(Verdict it) { return XdsVerdict(it); }
constexpr XdsBand to_c(Band it) { return XdsBand(it); }
constexpr XdsAnswer to_c(Answer it) { return XdsAnswer(it); }
constexpr XdsColor to_c(Color it) { return XdsColor(it); }
constexpr XdsRole to_c(Role it) { return XdsRole(it); }
constexpr XdsLanguage to_c(Language it) { return XdsLanguage(it); }
constexpr XdsEnding to_c(Ending it) { return XdsEnding(it); }
constexpr XdsWait to_c(Wait it) { return XdsWait(it); }
constexpr XdsDice to_c(Dice it) { return XdsDice(it); }
constexpr XdsTask to_c(Task it) { return XdsTask(it); }
constexpr XdsLostTurn to_c(LostTurn it) { return XdsLostTurn(it); }
constexpr XdsPromotion to_c(Promotion it) { return XdsPromotion(it); }
constexpr XdsRollOffResult to_c(RollOffResult it) { return XdsRollOffResult(it); }
constexpr XdsTrial to_c(Trial it) { return XdsTrial(it); }
constexpr XdsHouseRules to_c(HouseRules it) { return XdsHouseRules(it); }
}  // namespace detail

}  // namespace xds
