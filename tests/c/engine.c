/* The engine's depth, and that it scores alike on every processor. */

#include "check.h"

static double score_of(const XdsEngine *engine, const XdsPosition *position) {
    double score;
    OK(xds_engine_evaluate(engine, position, NULL, &score));
    return score;
}

static void a_depth_outlasts_a_time_and_can_be_taken_away(XdsEngine *engine) {
    const XdsPosition start = position_of("chess");
    const double own = score_of(engine, &start);
    OK(xds_engine_set_depth(engine, 2));
    const double deep = score_of(engine, &start);
    OK(xds_engine_set_time(engine, 0));
    FAILS(xds_engine_set_depth(engine, XDS_MAX_DEPTH + 1), INVALID_ARGUMENT, "no-such-depth");
    FAILS(xds_engine_set_depth(engine, -2), INVALID_ARGUMENT, "no-such-depth");
    CHECK(deep != own && score_of(engine, &start) == deep);
    OK(xds_engine_set_depth(engine, XDS_NONE));
    CHECK(score_of(engine, &start) == own);
}

static void the_golden_games_scores_add_up_to_the_stored_number(XdsEngine *engine) {
    char *record = read_file("tests/data/fixtures/seed-7-v2.xds", NULL);
    char *stored = read_file("tests/data/engine-total.txt", NULL);
    XdsGame *game;
    size_t steps;
    double total = 0;
    OK(xds_game_from_record(record, strlen(record), 0, &game));
    OK(xds_game_step_count(game, &steps));
    OK(xds_engine_set_depth(engine, 1));
    for (size_t step = 0; step < steps; step++) {
        XdsPosition position;
        OK(xds_game_position_at(game, step, &position));
        total += score_of(engine, &position);
    }
    const double expected = strtod(stored, NULL);
    CHECK(total == expected);
    xds_game_free(game);
    free(record);
    free(stored);
}

int main(void) {
    XdsEngine *engine;
    OK(xds_engine_new(1, 0, &engine));
    a_depth_outlasts_a_time_and_can_be_taken_away(engine);
    the_golden_games_scores_add_up_to_the_stored_number(engine);
    xds_engine_free(engine);
    return 0;
}
