/* What each function gives when it is used well. */

#include "check.h"

#define PROMOTION "p2p4/4P3/8/8/8/8/8/P7[N] w -"

static int32_t next_face(void *user) { return *(*(const int32_t **)user)++; }

static XdsPosition now(const XdsGame *game) {
    XdsPosition position;
    OK(xds_game_position(game, &position));
    return position;
}

static void a_seed_gives_the_golden_record_even_across_a_save(void) {
    char *golden = read_file(GOLDEN_RECORD, NULL), json[4096];
    XdsGame *game = game_of(NULL, 7), *copies[3];
    uint64_t seed;
    size_t needed;
    play_first_actions(game, 20);
    char *record = record_of(game);
    OK(xds_game_seed(game, &seed));
    OK(xds_game_json(game, json, sizeof json, &needed));
    OK(xds_game_from_json(json, needed - 1, seed, &copies[0]));
    OK(xds_game_from_record(record, strlen(record), seed, &copies[1]));
    OK(xds_game_clone(game, &copies[2]));
    for (size_t i = 0; i < COUNT(copies); i++) {
        play_first_actions(copies[i], SIZE_MAX);
        CHECK(has_record(copies[i], golden));
        xds_game_free(copies[i]);
    }
    CHECK(has_record(game, record));
    xds_game_free(game);
    free(record);
    free(golden);
}

static void expect_start(XdsGameOptions options, XdsColor first, size_t throws) {
    XdsGame *game;
    XdsRoll rolls[8];
    XdsColor turn;
    XdsHouseRules rules;
    size_t count;
    options.size = sizeof options;
    options.rules = XDS_RULE_FREE_KNIGHT | XDS_RULE_RETURNING_PAWN;
    OK(xds_game_new_with(&options, &game));
    XdsPosition position = now(game);
    OK(xds_position_turn(&position, &turn));
    OK(xds_position_rules(&position, &rules));
    OK(xds_game_roll_off(game, rolls, COUNT(rolls), &count));
    CHECK(turn == first && rules == options.rules && count == throws);
    if (throws == 4) CHECK(rolls[3].dice[0] == 6 && rolls[3].dice[1] == 5 && rolls[3].sum == 11);
    if (throws == 0) WRITES("", xds_game_describe_roll_off, game, XDS_ENGLISH);
    xds_game_free(game);
}

static void each_way_to_start(void) {
    const XdsRoll rolls[] = {{{3, 4}, 0}, {{0, 0}, 7}, {{1, 1}, 2}, {{6, 5}, 0}};
    const int32_t faces[] = {3, 4, 4, 3, 1, 1, 6, 5}, *face = faces;
    expect_start((XdsGameOptions){.first = &(XdsColor){XDS_BLACK}}, XDS_BLACK, 0);
    expect_start((XdsGameOptions){.position = PROMOTION " free-knight,returning-pawn"}, XDS_WHITE,
                 0);
    expect_start((XdsGameOptions){.position = "rooks b"}, XDS_BLACK, 0);
    expect_start((XdsGameOptions){.roll_off = rolls, .roll_off_count = 4}, XDS_BLACK, 4);
    expect_start((XdsGameOptions){.die = next_face, .user = &face}, XDS_BLACK, 4);

    XdsPosition position;
    OK(xds_position_start(XDS_BLACK, XDS_RULE_LATE_PROMOTION, &position));
    WRITES("pppppppp/8/8/8/8/8/8/PPPPPPPP[KQRRBBNNkqrrbbnn] b - late-promotion", xds_position_fen,
           &position);
}

static void each_kind_of_dice(void) {
    XdsGame *game = game_of(PROMOTION, 3);
    const int32_t faces[] = {2, 6}, *face = faces;
    XdsRoll first, again;
    XdsStep step;
    OK(xds_game_roll(game, &first));
    OK(xds_game_undo(game));
    OK(xds_game_roll(game, &again));
    CHECK(memcmp(&first, &again, sizeof first) == 0 && first.sum == first.dice[0] + first.dice[1]);
    OK(xds_game_undo(game));
    OK(xds_game_roll_with(game, next_face, &face, &again));
    CHECK(again.dice[0] == 2 && again.dice[1] == 6 && again.sum == 8);
    OK(xds_game_undo(game));
    OK(xds_game_enter_sum(game, 9));
    OK(xds_game_step(game, 0, &step));
    CHECK(step.kind == XDS_STEP_ROLL && step.roll.dice[0] == 0 && step.roll.sum == 9);
    xds_game_free(game);
}

static void expect_event(const XdsGame *game, size_t step, size_t index, XdsEvent expected) {
    XdsEvent events[XDS_MAX_EVENTS];
    size_t count;
    OK(xds_game_events(game, step, events, XDS_MAX_EVENTS, &count));
    expected.outcome = (XdsOutcome){XDS_NONE, XDS_NONE};
    CHECK(index < count && memcmp(&events[index], &expected, sizeof expected) == 0);
}

static void a_promotion_from_throw_to_placement(void) {
    enum { NO = XDS_NONE, B1 = 1, E7 = 52, D8 = 59 };
    const XdsPiece pawn = {XDS_WHITE, XDS_PAWN}, knight = {XDS_WHITE, XDS_KNIGHT};
    XdsGame *game = game_of(PROMOTION, 0);
    XdsPhase phase;
    XdsAction action;
    XdsTray tray;
    XdsPiece piece;
    uint64_t bits;
    bool due;

    OK(xds_game_enter_roll(game, 1, 2));
    XdsPosition position = now(game);
    OK(xds_position_phase(&position, &phase));
    CHECK(phase.kind == XDS_PHASE_MOVE && phase.sum == 3 && phase.role == XDS_NONE);
    OK(xds_position_parse_action(&position, "exd8", &action));
    WRITES("e7xd8", xds_position_spell, &position, action);
    OK(xds_game_play(game, action));
    OK(xds_game_enter_roll(game, 2, 3));
    position = now(game);
    OK(xds_position_phase(&position, &phase));
    OK(xds_position_promotion_due(&position, XDS_WHITE, &due));
    CHECK(phase.kind == XDS_PHASE_PROMOTE && phase.role == XDS_KNIGHT && due);
    OK(xds_action_placing(B1, &action));
    OK(xds_game_play(game, action));
    OK(xds_game_enter_sum(game, 2));
    OK(xds_game_play(game, XDS_PASS));

    expect_event(game, 0, 0,
                 (XdsEvent){XDS_EVENT_THREW, {XDS_WHITE, NO}, NO, NO, .roll = {{1, 2}, 3}});
    expect_event(game, 1, 0, (XdsEvent){XDS_EVENT_CAPTURED, {XDS_BLACK, XDS_PAWN}, D8, .to = NO});
    expect_event(game, 1, 1, (XdsEvent){XDS_EVENT_MOVED, pawn, E7, .to = D8});
    expect_event(game, 2, 0, (XdsEvent){XDS_EVENT_THREW, knight, NO, NO, .roll = {{2, 3}, 5}});
    expect_event(game, 3, 0, (XdsEvent){XDS_EVENT_PAWN_TO_RESERVE, pawn, D8, .to = NO});
    expect_event(game, 3, 1, (XdsEvent){XDS_EVENT_PLACED, knight, NO, .to = B1});
    expect_event(game, 5, 0, (XdsEvent){XDS_EVENT_TURN_LOST, {XDS_BLACK, NO}, NO, .to = NO});

    position = now(game);
    OK(xds_position_piece_at(&position, B1, &piece));
    CHECK(piece.color == XDS_WHITE && piece.role == XDS_KNIGHT);
    OK(xds_position_piece_at(&position, D8, &piece));
    CHECK(piece.color == XDS_NONE && piece.role == XDS_NONE);
    OK(xds_position_bitboard(&position, XDS_WHITE, XDS_KNIGHT, &bits));
    CHECK(bits == 1u << B1);
    OK(xds_position_reserve(&position, XDS_WHITE, &tray));
    CHECK(tray.counts[XDS_PAWN] == 1 && tray.counts[XDS_KNIGHT] == 0);
    OK(xds_position_captured(&position, XDS_BLACK, &tray));
    CHECK(tray.counts[XDS_PAWN] == 7 && tray.counts[XDS_ROOK] == 2 && tray.counts[XDS_KING] == 1);

    OK(xds_game_position_at(game, 0, &position));
    WRITES(PROMOTION, xds_position_fen, &position);
    OK(xds_game_undo_choice(game, XDS_WHITE));
    position = now(game);
    WRITES("p2P4/8/8/8/8/8/8/P7[N] w =N", xds_position_fen, &position);
    xds_game_free(game);
}

static void a_game_crosses_a_network_as_text_and_every_event_has_words(void) {
    XdsGame *here = game_of(NULL, 11), *there = game_of(NULL, 11);
    XdsEvent events[XDS_MAX_EVENTS];
    XdsOutcome outcome;
    size_t steps, count = 0;
    char text[256], english[256];
    play_first_actions(here, SIZE_MAX);
    OK(xds_game_step_count(here, &steps));
    for (size_t i = 0; i < steps; i++) {
        XdsStep step;
        OK(xds_game_step(here, i, &step));
        OK(xds_step_text(&step, text, sizeof text, NULL));
        OK(xds_step_parse(text, &step));
        OK(xds_game_apply(there, &step));
        OK(xds_game_events(there, i, events, XDS_MAX_EVENTS, &count));
        for (size_t event = 0; event < count; event++) {
            OK(xds_event_describe(&events[event], XDS_ENGLISH, english, sizeof english, NULL));
            OK(xds_event_describe(&events[event], XDS_PORTUGUESE, text, sizeof text, NULL));
            CHECK(strcmp(text, english) != 0);
        }
    }
    char *record = record_of(here);
    CHECK(has_record(there, record) && events[count - 1].kind == XDS_EVENT_GAME_OVER);
    OK(xds_game_outcome(there, &outcome));
    WRITES(english, xds_outcome_describe, &outcome, XDS_ENGLISH);
    free(record);
    xds_game_free(here);
    xds_game_free(there);
}

static void each_ending(void) {
    const struct {
        const char *position;
        XdsOutcome outcome;
    } cases[] = {
        {PROMOTION, {XDS_NONE, XDS_NONE}},
        {"p7/8/8/8/8/8/8/P7[] b king-captured", {XDS_BLACK, XDS_ENDING_KING_CAPTURED}},
        {"p6K/8/8/8/8/8/8/8[] w -", {XDS_WHITE, XDS_ENDING_KING_PROMOTED}},
        {"p7/8/8/8/8/8/8/8[] w -", {XDS_BLACK, XDS_ENDING_ALL_CAPTURED}},
        {"b7/8/8/8/8/8/8/B7[] w -", {XDS_NONE, XDS_ENDING_DEAD}},
    };
    XdsOutcome outcome;
    for (size_t i = 0; i < COUNT(cases); i++) {
        XdsPosition position = position_of(cases[i].position);
        OK(xds_position_outcome(&position, &outcome));
        CHECK(memcmp(&outcome, &cases[i].outcome, sizeof outcome) == 0);
    }
    XdsGame *game = game_of(NULL, 1);
    OK(xds_game_resign(game, XDS_WHITE));
    OK(xds_game_outcome(game, &outcome));
    CHECK(outcome.winner == XDS_BLACK && outcome.reason == XDS_ENDING_RESIGNED);
    CHECK(xds_game_is_over(game) && !xds_game_needs_roll(game));
    OK(xds_game_undo(game));
    CHECK(!xds_game_is_over(game));
    xds_game_free(game);
}

static void tags_and_comments(void) {
    XdsGame *game = game_of(NULL, 1);
    size_t count, after;
    OK(xds_game_set_tag(game, "Event", "São \"João\""));
    OK(xds_game_set_tag(game, "white", "Brancas"));
    WRITES("São \"João\"", xds_game_tag, game, "EVENT");
    WRITES("White", xds_game_tag_name, game, 0);
    OK(xds_game_remove_tag(game, "Event"));
    OK(xds_game_tag_count(game, &count));
    CHECK(count == 1);
    OK(xds_game_roll(game, NULL));
    OK(xds_game_add_comment(game, "que sorte"));
    WRITES("que sorte", xds_game_comment, game, 0, &after);
    OK(xds_game_comment_count(game, &count));
    CHECK(count == 1 && after == 1);
    xds_game_free(game);
}

static void odds_parts_and_words(void) {
    XdsPosition start;
    XdsActionParts parts;
    XdsAction action;
    int32_t number;
    char text[32768];
    OK(xds_position_start(XDS_WHITE, 0, &start));
    CHECK(xds_sum_throws(8, &number) == XDS_OK && number == 5);
    CHECK(xds_sum_promotion(12, &number) == XDS_OK && number == XDS_QUEEN);
    CHECK(xds_role_promotion_throws(XDS_BISHOP, &number) == XDS_OK && number == 16);
    CHECK(xds_role_usable_throws(XDS_ROOK, &number) == XDS_OK && number == 24);
    CHECK(xds_position_lost_turn_throws(&start, &number) == XDS_OK && number == 13);

    OK(xds_action_moving(square_of("e1"), square_of("e3"), &action));
    CHECK(xds_action_parts(action, &parts) == XDS_OK && parts.from == 4 && parts.to == 20);
    CHECK(xds_action_parts(action_of("@b1"), &parts) == XDS_OK && parts.from == XDS_NONE &&
          parts.to == 1);
    CHECK(xds_action_parts(XDS_PASS, &parts) == XDS_OK && parts.to == XDS_NONE);

    SAME(xds_version(), XDS_VERSION);
    WRITES("H2", xds_sum_code, 7);
    WRITES("duas casas na horizontal", xds_sum_describe, 7, XDS_PORTUGUESE);
    WRITES("torre branca", xds_piece_describe, XDS_WHITE, XDS_ROOK, XDS_PORTUGUESE);
    WRITES("rook", xds_piece_describe, XDS_NONE, XDS_ROOK, XDS_ENGLISH);
    WRITES("Black", xds_piece_describe, XDS_BLACK, XDS_NONE, XDS_ENGLISH);
    WRITES("As brancas jogam os dados.", xds_position_describe, &start, XDS_PORTUGUESE);
    const XdsPicture picture = {sizeof picture, .position = &start};
    OK(xds_picture_svg(&picture, text, sizeof text, NULL));
    CHECK(strncmp(text, "<svg", 4) == 0);
    OK(xds_position_text(&start, XDS_BLACK, XDS_ENGLISH, text, sizeof text, NULL));
    CHECK(strstr(text, "P  P  P") && strstr(text, "P  P  P") < strstr(text, "p  p  p"));
}

static void named_starts_begin_with_a_roll_off(void) {
    size_t count = 0;
    for (const char *name; (name = xds_start_name(count)); count++) {
        XdsGame *game = game_of(NULL, 7), *named = game_of(name, 7);
        OK(xds_game_set_start(game, name));
        char *record = record_of(game);
        CHECK(strstr(record, "[RollOff ") && strstr(record, "[FEN ") && !strstr(record, name));
        play_first_actions(named, 1);
        FAILS(xds_game_set_start(named, name), INVALID_ARGUMENT, "already-begun");
        FAILS(xds_game_set_start(game, "rooks w H2"), INVALID_ARGUMENT, "not-a-start");
        FAILS(xds_game_set_start(game, "rocks"), NOTATION, "rank-count");
        free(record);
        xds_game_free(game);
        xds_game_free(named);
    }
    CHECK(count == 7 && !xds_start_name(SIZE_MAX));
}

int main(void) {
    a_seed_gives_the_golden_record_even_across_a_save();
    each_way_to_start();
    named_starts_begin_with_a_roll_off();
    each_kind_of_dice();
    a_promotion_from_throw_to_placement();
    a_game_crosses_a_network_as_text_and_every_event_has_words();
    each_ending();
    tags_and_comments();
    odds_parts_and_words();
    return 0;
}
