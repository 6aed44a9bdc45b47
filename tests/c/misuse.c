/* Misuse gives a status and a message, and changes neither the game nor any output. */

#include "check.h"

#define BLOCKED "p7/8/8/8/8/8/4p3/4R3[] w V2"

/* Every output of the calls below points in here. */
static union {
    char text[4096];
    uint64_t alignment;
} sink, untouched;
#define OUT ((void *)&sink)
#define TEXT sink.text, sizeof sink.text, OUT

static XdsGame *game;
static XdsPosition position;
static char *before;
static XdsEngine *engine;

#define REFUSED(call, status, code)                                                     \
    do {                                                                                \
        FAILS(call, status, code);                                                      \
        CHECK(memcmp(&sink, &untouched, sizeof sink) == 0 && has_record(game, before)); \
    } while (0)
#define IS_NULL(call) REFUSED(call, NULL_POINTER, "null-pointer")
#define OUT_OF_RANGE(call) REFUSED(call, INVALID_ARGUMENT, "out-of-range")

static void use(XdsGame *next) {
    xds_game_free(game);
    free(before);
    game = next;
    before = record_of(game);
    OK(xds_game_position(game, &position));
}

static int32_t always(void *face) { return *(int32_t *)face; }

static int32_t never(void *user) {
    (void)user;
    UNREACHED("the die is left alone when no throw is needed");
    return 0;
}

/* Each function that takes a position, on one that is not there or not valid. */
static void refuses_position(const XdsPosition *bad, XdsStatus expected) {
    const XdsStatus statuses[] = {
        xds_position_fen(bad, TEXT),
        xds_position_turn(bad, OUT),
        xds_position_phase(bad, OUT),
        xds_position_rules(bad, OUT),
        xds_position_outcome(bad, OUT),
        xds_position_piece_at(bad, 0, OUT),
        xds_position_bitboard(bad, 0, 0, OUT),
        xds_position_reserve(bad, 0, OUT),
        xds_position_captured(bad, 0, OUT),
        xds_position_promotion_due(bad, 0, OUT),
        xds_position_legal_actions(bad, OUT, 256, OUT),
        xds_position_after_roll(bad, 7, OUT),
        xds_position_after(bad, 0, OUT),
        xds_position_parse_action(bad, "--", OUT),
        xds_position_spell(bad, 0, TEXT),
        xds_position_reach(bad, 0, 0, OUT),
        xds_position_observation(bad, OUT),
        xds_position_compact_observation(bad, OUT),
        xds_position_lost_turn_throws(bad, OUT),
        xds_position_perft(bad, 1, NULL, OUT),
        xds_position_describe(bad, 0, TEXT),
        xds_position_text(bad, 0, 0, TEXT),
        xds_engine_choose(engine, bad, NULL, OUT),
        xds_engine_rank(engine, bad, NULL, OUT, 256, OUT),
        xds_engine_evaluate(engine, bad, NULL, OUT),
    };
    for (size_t i = 0; i < COUNT(statuses); i++) CHECK(statuses[i] == expected);
    CHECK(memcmp(&sink, &untouched, sizeof sink) == 0);
}

static void null_handles(void) {
    const XdsStatus statuses[] = {
        xds_game_clone(NULL, OUT),
        xds_game_position(NULL, OUT),
        xds_game_outcome(NULL, OUT),
        xds_game_seed(NULL, OUT),
        xds_game_roll(NULL, OUT),
        xds_game_roll_with(NULL, never, NULL, OUT),
        xds_game_enter_roll(NULL, 1, 1),
        xds_game_enter_sum(NULL, 2),
        xds_game_legal_actions(NULL, OUT, 256, OUT),
        xds_game_check(NULL, 0),
        xds_game_play(NULL, 0),
        xds_game_resign(NULL, 0),
        xds_game_undo(NULL),
        xds_game_undo_choice(NULL, 0),
        xds_game_roll_off(NULL, OUT, 8, OUT),
        xds_game_step_count(NULL, OUT),
        xds_game_step(NULL, 0, OUT),
        xds_game_position_at(NULL, 0, OUT),
        xds_game_apply(NULL, OUT),
        xds_game_events(NULL, 0, OUT, 8, OUT),
        xds_game_set_tag(NULL, "a", "b"),
        xds_game_set_start(NULL, "rooks"),
        xds_session_set_start(NULL, "rooks"),
        xds_game_tag(NULL, "a", TEXT),
        xds_game_remove_tag(NULL, "a"),
        xds_game_tag_count(NULL, OUT),
        xds_game_tag_name(NULL, 0, TEXT),
        xds_game_add_comment(NULL, "a"),
        xds_game_comment_count(NULL, OUT),
        xds_game_comment(NULL, 0, OUT, TEXT),
        xds_game_record(NULL, TEXT),
        xds_game_record_in(NULL, 0, TEXT),
        xds_game_json(NULL, TEXT),
        xds_game_describe_roll_off(NULL, 0, TEXT),
        xds_reader_next(NULL, 0, OUT),
        xds_reader_partial_game(NULL, 0, OUT),
        xds_cancel_request(NULL),
        xds_engine_clone(NULL, OUT),
        xds_engine_set_time(NULL, 1),
        xds_engine_set_depth(NULL, 1),
        xds_engine_seed(NULL, OUT),
        xds_engine_choose(NULL, &position, NULL, OUT),
        xds_engine_rank(NULL, &position, NULL, OUT, 256, OUT),
        xds_engine_evaluate(NULL, &position, NULL, OUT),
        xds_simulation_run(NULL, 0, 1, NULL, NULL, NULL, OUT),
        xds_simulation_duel(NULL, 2, NULL, NULL, NULL, OUT),
        xds_simulation_game(NULL, 0, OUT),
        xds_rows_summary(NULL, 1, OUT),
        xds_rows_describe(NULL, 1, 0, TEXT),
        xds_review_new(NULL, NULL, OUT),
        xds_review_start_score(NULL, OUT),
        xds_review_steps(NULL, OUT, 8, OUT),
        xds_review_turning_points(NULL, 0, OUT, 8, OUT),
        xds_review_totals(NULL, 0, OUT),
        xds_review_describe(NULL, 0, TEXT),
        xds_review_describe_step(NULL, 0, 0, TEXT),
        xds_review_svg(NULL, 0, TEXT),
        xds_review_moments_for(NULL, 0, OUT, 8, OUT),
        xds_review_describe_moment(NULL, 0, 0, 0, TEXT),
        xds_review_moment_svg(NULL, 0, 0, 0, TEXT),
        xds_review_describe_for(NULL, 0, 0, TEXT),
        xds_review_html(NULL, 0, 0, TEXT),
        xds_session_try_again(NULL, 0),
    };
    for (size_t i = 0; i < COUNT(statuses); i++) CHECK(statuses[i] == XDS_ERROR_NULL_POINTER);
    CHECK(xds_game_is_over(NULL) && !xds_game_needs_roll(NULL));
    SAME(xds_last_error(), "`game` is NULL.");
    refuses_position(NULL, XDS_ERROR_NULL_POINTER);
    xds_game_free(NULL);
    xds_reader_free(NULL);
    xds_cancel_free(NULL);
    xds_engine_free(NULL);
    xds_review_free(NULL);
}

static void null_arguments(void) {
    IS_NULL(xds_game_new(NULL, 0, NULL));
    IS_NULL(xds_game_new_with(NULL, OUT));
    IS_NULL(xds_game_clone(game, NULL));
    IS_NULL(xds_game_position(game, NULL));
    IS_NULL(xds_game_roll_with(game, NULL, NULL, OUT));
    IS_NULL(xds_game_legal_actions(game, NULL, 256, OUT));
    IS_NULL(xds_game_legal_actions(game, OUT, 256, NULL));
    IS_NULL(xds_game_record(game, NULL, 100, OUT));
    IS_NULL(xds_game_apply(game, NULL));
    IS_NULL(xds_game_set_start(game, NULL));
    IS_NULL(xds_game_set_tag(game, NULL, "b"));
    IS_NULL(xds_game_set_tag(game, "a", NULL));
    IS_NULL(xds_game_add_comment(game, NULL));
    IS_NULL(xds_game_from_record(NULL, 5, 0, OUT));
    IS_NULL(xds_game_from_json(NULL, 1, 0, OUT));
    REFUSED(xds_game_from_record(NULL, 0, 0, OUT), NOTATION, "no-game");
    IS_NULL(xds_position_parse(NULL, OUT));
    IS_NULL(xds_position_after_roll(&position, 7, NULL));
    IS_NULL(xds_action_parse(NULL, OUT));
    IS_NULL(xds_step_text(NULL, TEXT));
    IS_NULL(xds_event_describe(NULL, 0, TEXT));
    IS_NULL(xds_outcome_describe(NULL, 0, TEXT));
    IS_NULL(xds_reader_new(NULL, NULL, OUT));
    IS_NULL(xds_cancel_new(NULL));
}

static void garbage_positions(void) {
    XdsPosition bad;
    for (int byte = 0; byte < 256; byte++) {
        memset(&bad, byte, sizeof bad);
        refuses_position(&bad, XDS_ERROR_INVALID_ARGUMENT);
    }
    /* One flipped bit gives an error, or else another position exactly as the library makes it. */
    for (size_t bit = 0; bit < 8 * sizeof bad; bit++) {
        char text[128];
        bad = position;
        bad.opaque[bit / 64] ^= UINT64_C(1) << bit % 64;
        if (xds_position_fen(&bad, text, sizeof text, NULL) == XDS_OK) {
            XdsPosition parsed = position_of(text);
            CHECK(memcmp(&parsed, &bad, sizeof bad) == 0);
        } else {
            refuses_position(&bad, XDS_ERROR_INVALID_ARGUMENT);
        }
    }
}

static void short_buffers(void) {
    size_t size = strlen(before) + 1, needed = 0;
    REFUSED(xds_game_record(game, sink.text, size - 1, &needed), SHORT_BUFFER, "short-buffer");
    CHECK(needed == size);
    REFUSED(xds_game_record(game, sink.text, 0, NULL), SHORT_BUFFER, "short-buffer");
    REFUSED(xds_game_roll_off(game, OUT, 1, &needed), SHORT_BUFFER, "short-buffer");
    CHECK(needed >= 2);
    OK(xds_game_legal_actions(game, NULL, 0, &needed));
    CHECK(needed == 0);
    XdsPosition rolled;
    OK(xds_position_after_roll(&position, 5, &rolled));
    REFUSED(xds_position_legal_actions(&rolled, OUT, 7, &needed), SHORT_BUFFER, "short-buffer");
    CHECK(needed == 8);
}

static void bad_text(void) {
    REFUSED(xds_game_new("p7/\xff", 0, OUT), INVALID_UTF8, "invalid-utf8");
    REFUSED(xds_game_set_tag(game, "White", "Jo\xe3o"), INVALID_UTF8, "invalid-utf8");
    REFUSED(xds_game_add_comment(game, "\xc3"), INVALID_UTF8, "invalid-utf8");
    REFUSED(xds_step_parse("\xed\xa0\x80", OUT), INVALID_UTF8, "invalid-utf8");
    REFUSED(xds_game_set_tag(game, "Result", "1-0"), INVALID_ARGUMENT, "derived-tag");
    REFUSED(xds_game_tag(game, "Site", TEXT), NOT_FOUND, "no-such-tag");
    REFUSED(xds_game_remove_tag(game, "Site"), NOT_FOUND, "no-such-tag");
    REFUSED(xds_square_parse("i9", OUT), NOTATION, "not-a-square");
    REFUSED(xds_game_from_json("{", 1, 0, OUT), NOTATION, "json-syntax");
    REFUSED(xds_game_from_record("", 0, 0, OUT), NOTATION, "no-game");
    FAILS(xds_game_from_record("\n1. 7+2", 7, 0, OUT), NOTATION, "no-such-die");
    CHECK(xds_last_error_line() == 2 && xds_last_error_column() == 4);
    SAME(xds_last_error_token(), "7+2");
    FAILS(xds_game_undo(game), NOT_FOUND, "nothing-to-undo");
    CHECK(xds_last_error_line() == 0 && !*xds_last_error_token());
    SAME(xds_last_error_in(99), xds_last_error());
}

static void bad_numbers(void) {
    /* Some would be valid if they were cut down to a byte. */
    const int32_t numbers[] = {-2, 64, 256, 257, 263, 65537, INT32_MAX, INT32_MIN};
    for (size_t i = 0; i < COUNT(numbers); i++) {
        int32_t n = numbers[i];
        OUT_OF_RANGE(xds_game_resign(game, n));
        OUT_OF_RANGE(xds_game_forfeit(game, n, XDS_ENDING_ABANDONED));
        OUT_OF_RANGE(xds_game_undo_choice(game, n));
        OUT_OF_RANGE(xds_position_start(n, 0, OUT));
        OUT_OF_RANGE(xds_position_start(0, (XdsHouseRules)n, OUT));
        OUT_OF_RANGE(xds_position_piece_at(&position, n, OUT));
        OUT_OF_RANGE(xds_position_bitboard(&position, 0, n, OUT));
        OUT_OF_RANGE(xds_position_reach(&position, 0, n, OUT));
        OUT_OF_RANGE(xds_position_describe(&position, n, TEXT));
        OUT_OF_RANGE(xds_action_moving(0, n, OUT));
        OUT_OF_RANGE(xds_role_usable_throws(n, OUT));
        OUT_OF_RANGE(xds_game_apply(game, &(XdsStep){.kind = n}));
        OUT_OF_RANGE(xds_game_apply(game, &(XdsStep){.roll = {{3, 4}, n}}));
        OUT_OF_RANGE(xds_event_describe(&(XdsEvent){.kind = n}, 0, TEXT));
        OUT_OF_RANGE(xds_event_describe(&(XdsEvent){XDS_EVENT_MOVED, .to = n}, 0, TEXT));
        OUT_OF_RANGE(xds_outcome_describe(&(XdsOutcome){n, XDS_ENDING_DEAD}, 0, TEXT));
        REFUSED(xds_game_enter_roll(game, 1, n), INVALID_ARGUMENT, "no-such-die");
        REFUSED(xds_game_enter_sum(game, n), INVALID_ARGUMENT, "no-such-sum");
        REFUSED(xds_position_after_roll(&position, n, OUT), INVALID_ARGUMENT, "no-such-sum");
    }
    REFUSED(xds_game_roll_with(game, always, &(int32_t){7}, OUT), INVALID_ARGUMENT, "no-such-die");
    REFUSED(xds_game_roll_with(game, always, &(int32_t){0}, OUT), INVALID_ARGUMENT, "no-such-die");
    OUT_OF_RANGE(xds_puzzle_from_seed(7, 0, 9, XDS_NO_GRADE, NULL, OUT));
    OUT_OF_RANGE(xds_puzzle_from_seed(7, 0, XDS_NO_THEME, 2, NULL, OUT));
    OUT_OF_RANGE(xds_game_play(game, XDS_PASS + 1));
    OUT_OF_RANGE(xds_action_text(UINT16_MAX, TEXT));
    OUT_OF_RANGE(xds_position_perft(&position, -1, NULL, OUT));
    OUT_OF_RANGE(xds_game_step(game, 0, OUT));
    OUT_OF_RANGE(xds_game_position_at(game, 1, OUT));
    OUT_OF_RANGE(xds_game_position_at(game, SIZE_MAX, OUT));
    OUT_OF_RANGE(xds_game_events(game, SIZE_MAX, OUT, 8, OUT));
    OUT_OF_RANGE(xds_game_tag_name(game, SIZE_MAX, TEXT));
    OUT_OF_RANGE(xds_game_comment(game, 0, OUT, TEXT));
}

static void bad_options(void) {
#define NEW(...) xds_game_new_with(&(XdsGameOptions){sizeof(XdsGameOptions), __VA_ARGS__}, OUT)
    const XdsRoll tie[] = {{{3, 4}, 7}, {{4, 3}, 7}};
    REFUSED(xds_game_new_with(&(XdsGameOptions){0}, OUT), INVALID_ARGUMENT, "options-size");
    REFUSED(xds_game_new_with(&(XdsGameOptions){.size = 4096}, OUT), INVALID_ARGUMENT,
            "options-size");
    REFUSED(NEW(.position = BLOCKED, .first = &(XdsColor){0}), INVALID_ARGUMENT, "several-starts");
    REFUSED(NEW(.position = BLOCKED " late-promotion", .rules = XDS_RULE_FREE_KNIGHT),
            INVALID_ARGUMENT, "rules-contradicted");
    REFUSED(NEW(.roll_off = tie, .roll_off_count = 2), INVALID_ARGUMENT, "roll-off-undecided");
    REFUSED(NEW(.die = always, .user = &(int32_t){7}), INVALID_ARGUMENT, "no-such-die");
    IS_NULL(NEW(.roll_off_count = 2));
    OUT_OF_RANGE(NEW(.first = &(XdsColor){2}));
}

static void bad_engine_calls(void) {
#define RUN(first_game, rows, ...)                                                                \
    xds_simulation_run(&(XdsSimulation){sizeof(XdsSimulation), __VA_ARGS__}, first_game, 2, NULL, \
                       NULL, NULL, rows)
    XdsPosition rolled;
    uint64_t seed;
    size_t count;
    OK(xds_position_after_roll(&position, 5, &rolled));
    REFUSED(xds_engine_new(257, 0, OUT), INVALID_ARGUMENT, "no-such-level");
    REFUSED(xds_engine_choose(engine, &position, NULL, OUT), WRONG_PHASE, "must-roll");
    REFUSED(xds_engine_rank(engine, &position, NULL, OUT, 256, OUT), WRONG_PHASE, "must-roll");
    REFUSED(xds_engine_rank(engine, &rolled, NULL, OUT, 7, &count), SHORT_BUFFER, "short-buffer");
    IS_NULL(xds_engine_choose(engine, &rolled, NULL, NULL));
    CHECK(count == 8 && xds_engine_seed(engine, &seed) == XDS_OK && seed == 9);
    REFUSED(RUN(0, OUT, .black = -1), INVALID_ARGUMENT, "no-such-level");
    REFUSED(RUN(0, OUT, .position = BLOCKED, .first = &(XdsColor){0}), INVALID_ARGUMENT,
            "several-starts");
    REFUSED(xds_simulation_game(&(XdsSimulation){0}, 0, OUT), INVALID_ARGUMENT, "options-size");
    OUT_OF_RANGE(RUN(UINT64_MAX, OUT, .seed = 0));
    IS_NULL(RUN(0, NULL, .seed = 0));
    OUT_OF_RANGE(xds_rows_summary(&(XdsRow){.first = 2}, 1, OUT));
}

static void wrong_phases(void) {
    REFUSED(xds_game_play(game, XDS_PASS), WRONG_PHASE, "must-roll");
    REFUSED(xds_game_undo_choice(game, XDS_WHITE), NOT_FOUND, "nothing-to-undo");
    use(game_of(BLOCKED, 0));
    REFUSED(xds_game_roll(game, OUT), WRONG_PHASE, "action-owed");
    REFUSED(xds_game_roll_with(game, never, NULL, OUT), WRONG_PHASE, "action-owed");
    REFUSED(xds_position_after_roll(&position, 7, OUT), WRONG_PHASE, "action-owed");
    REFUSED(xds_game_play(game, action_of("e1e3")), ILLEGAL_ACTION, "blocked");
    REFUSED(xds_position_after(&position, action_of("@a1"), OUT), ILLEGAL_ACTION,
            "nothing-to-place");
    FAILS(xds_game_check(game, action_of("e1e3")), ILLEGAL_ACTION, "blocked");
    CHECK(strstr(xds_last_error_in(XDS_PORTUGUESE), "e2"));
    use(game_of("p7/8/8/8/8/8/8/8", 0));
    REFUSED(xds_game_enter_roll(game, 1, 1), WRONG_PHASE, "game-over");
    REFUSED(xds_game_play(game, XDS_PASS), WRONG_PHASE, "game-over");
    REFUSED(xds_game_resign(game, XDS_WHITE), WRONG_PHASE, "game-over");
}

static int32_t resign_meanwhile(void *user) {
    xds_game_resign(user, XDS_WHITE);
    return 3;
}

static ptrdiff_t answer(void *length, void *buffer, size_t capacity) {
    memset(buffer, ' ', capacity);
    return *(ptrdiff_t *)length;
}

static void unruly_callbacks(void) {
    XdsGame *other = game_of(NULL, 0);
    REFUSED(xds_game_roll_with(other, resign_meanwhile, other, OUT), WRONG_PHASE, "game-over");
    xds_game_free(other);
    ptrdiff_t lengths[] = {-1, PTRDIFF_MAX};
    for (size_t i = 0; i < COUNT(lengths); i++) {
        XdsReader *reader;
        OK(xds_reader_new(answer, &lengths[i], &reader));
        IS_NULL(xds_reader_next(reader, 0, NULL));
        REFUSED(xds_reader_next(reader, 0, OUT), READ, "read-failed");
        CHECK(xds_reader_next(reader, 0, &other) == XDS_OK && other == NULL);
        xds_reader_free(reader);
    }
}

int main(void) {
    SAME(xds_last_error(), "");
    memset(&sink, 0x5a, sizeof sink);
    untouched = sink;
    use(game_of(NULL, 7));
    OK(xds_engine_new(1, 9, &engine));
    null_handles();
    null_arguments();
    garbage_positions();
    short_buffers();
    bad_text();
    bad_numbers();
    bad_options();
    unruly_callbacks();
    bad_engine_calls();
    wrong_phases();
    xds_engine_free(engine);
    xds_game_free(game);
    free(before);
    return 0;
}
