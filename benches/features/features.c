/* Times each feature through the C library, for features.py: features RECORD SEED GAMES. */

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include <xadrez_sorte.h>

enum { SAMPLE = 128, TEXT = 1 << 20 };

static void check(XdsStatus status) {
    if (status == XDS_OK) return;
    fprintf(stderr, "%s\n", xds_last_error());
    exit(1);
}

static double seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

/* Prints the least time, in nanoseconds for each of `items`, that the code took in any round. */
#define TIME(name, items, ...)                                                                     \
    do {                                                                                           \
        double best = 1e9, began = seconds();                                                      \
        for (long calls = 1; seconds() - began < 0.06;) {                                          \
            double round = seconds();                                                              \
            for (long call = 0; call < calls; call++) { __VA_ARGS__; }                             \
            round = seconds() - round;                                                             \
            if (round < 0.003) calls *= 2;                                                         \
            else if (round / (double)calls < best) best = round / (double)calls;                   \
        }                                                                                          \
        printf("%s\t%f\n", name, 1e9 * best / (double)(items));                                    \
    } while (0)

#define EACH(name, count, call) TIME(name, count, for (size_t i = 0; i < count; i++) check(call))

static char record[TEXT], json[TEXT], text[TEXT];
static size_t length;

static void positions(const XdsGame *game, size_t steps) {
    static XdsPosition thrown[SAMPLE], played[SAMPLE], next;
    static XdsAction actions[SAMPLE], list[XDS_MAX_ACTIONS];
    static XdsRankedAction ranked[XDS_MAX_ACTIONS];
    static char texts[SAMPLE][128], spelt[SAMPLE][16];
    static int32_t sums[SAMPLE], map[64];
    static float planes[48 * 64];
    size_t throws = 0, plays = 0;
    for (size_t i = 0; i < steps && i < SAMPLE; i++) {
        XdsStep step;
        check(xds_game_step(game, i, &step));
        check(xds_game_position_at(game, i, &next));
        if (step.kind == XDS_STEP_ROLL) {
            sums[throws] = step.roll.sum;
            thrown[throws++] = next;
        } else {
            check(xds_position_fen(&next, texts[plays], 128, &length));
            check(xds_position_spell(&next, step.action, spelt[plays], 16, &length));
            actions[plays] = step.action;
            played[plays++] = next;
        }
    }
    const XdsLanguage en = XDS_ENGLISH;
    EACH("read position text", plays, xds_position_parse(texts[i], &next));
    EACH("write position text", plays, xds_position_fen(&played[i], text, TEXT, &length));
    EACH("after a throw", throws, xds_position_after_roll(&thrown[i], sums[i], &next));
    EACH("legal actions", plays, xds_position_legal_actions(&played[i], list, 256, &length));
    EACH("after an action", plays, xds_position_after(&played[i], actions[i], &next));
    EACH("read an action", plays, xds_position_parse_action(&played[i], spelt[i], list));
    EACH("spell an action", plays, xds_position_spell(&played[i], actions[i], text, 16, &length));
    EACH("reach", throws, xds_position_reach(&thrown[i], XDS_WHITE, 28, map));
    EACH("reach map", throws, xds_position_reach_map(&thrown[i], XDS_WHITE, map));
    EACH("risk", plays, xds_position_risk(&played[i], actions[i], map));
    EACH("chance of a lost turn", throws, xds_position_lost_turn_throws(&thrown[i], map));
    uint64_t leaves;
    EACH("perft 2", throws, xds_position_perft(&thrown[i], 2, NULL, &leaves));
    EACH("observation", plays, xds_position_observation(&played[i], planes));
    EACH("compact observation", plays, xds_position_compact_observation(&played[i], (void *)text));
    EACH("describe a position", plays, xds_position_describe(&played[i], en, text, TEXT, &length));
    XdsPicture picture = {.size = sizeof picture};
    EACH("SVG", plays,
         (picture.position = &played[i], xds_picture_svg(&picture, text, TEXT, &length)));
    EACH("text board", plays, xds_position_text(&played[i], XDS_WHITE, en, text, TEXT, &length));
    EACH("explain", plays, xds_position_explain(&played[i], actions[i], en, text, TEXT, &length));
    XdsEngine *level[5];
    for (int32_t i = 0; i < 5; i++) check(xds_engine_new(i, 1, &level[i]));
    double score;
    EACH("evaluate, level 1", throws, xds_engine_evaluate(level[1], &thrown[i], NULL, &score));
    EACH("rank, level 1", plays, xds_engine_rank(level[1], &played[i], NULL, ranked, 256, &length));
    EACH("choose, level 2", plays, xds_engine_choose(level[2], &played[i], NULL, list));
    EACH("choose, level 4", plays, xds_engine_choose(level[4], &played[i], NULL, list));
    for (int32_t i = 0; i < 5; i++) xds_engine_free(level[i]);
}

static void games(const XdsGame *game, size_t steps) {
    XdsGame *made;
    XdsPosition position;
    XdsEvent events[XDS_MAX_EVENTS];
    XdsStep *history = calloc(steps, sizeof *history);
    char start[128];
    check(xds_game_position_at(game, 0, &position));
    check(xds_position_fen(&position, start, sizeof start, &length));
    TIME("new game", 1, check(xds_game_new(NULL, 7, &made)); xds_game_free(made));
    EACH("history, a step", steps, xds_game_step(game, i, &history[i]));
    TIME("play, a step", steps, {
        check(xds_game_new(start, 7, &made));
        for (size_t i = 0; i < steps; i++) check(xds_game_apply(made, &history[i]));
        xds_game_free(made);
    });
    EACH("earlier position", steps, xds_game_position_at(game, i, &position));
    EACH("events", steps, xds_game_events(game, i, events, XDS_MAX_EVENTS, &length));
    TIME("copy a game", 1, check(xds_game_clone(game, &made)); xds_game_free(made));
    TIME("write a record", 1, check(xds_game_record(game, record, TEXT, &length)));
    TIME("read a record", 1, {
        check(xds_game_from_record(record, length - 1, 7, &made));
        xds_game_free(made);
    });
    TIME("write JSON", 1, check(xds_game_json(game, json, TEXT, &length)));
    TIME("read JSON", 1, {
        check(xds_game_from_json(json, length - 1, 7, &made));
        xds_game_free(made);
    });
    free(history);
}

static XdsSession *session_of(const XdsGame *game) {
    XdsSession *session;
    check(xds_session_new(XDS_PERSON, XDS_PERSON, 0, 7, &session));
    if (game) check(xds_session_set_game(session, game));
    return session;
}

/* The flip keeps the session from giving its last view again. Rust's view has its sentences. */
static XdsStatus view(XdsSession *session) {
    XdsView shown;
    check(xds_session_flip(session));
    check(xds_session_text(session, XDS_TEXT_STATUS, XDS_ENGLISH, text, TEXT, &length));
    check(xds_session_text(session, XDS_TEXT_NARRATION, XDS_ENGLISH, text, TEXT, &length));
    return xds_session_view(session, &shown);
}

static void sessions(const XdsGame *game, size_t steps) {
    XdsSession *all[SAMPLE], *whole = session_of(game);
    XdsGame *part;
    XdsReview *review;
    XdsPuzzle puzzle;
    size_t count = steps < SAMPLE ? steps : SAMPLE;
    check(xds_game_clone(game, &part));
    for (size_t left = steps; left-- > 0;) {
        check(xds_game_undo(part));
        if (left < count) all[left] = session_of(part);
    }
    TIME("new session", 1, xds_session_free(session_of(NULL)));
    EACH("flip and view", count, view(all[i]));
    XdsSession *moving[SAMPLE];
    XdsSquare origins[SAMPLE];
    size_t moves = 0;
    for (size_t i = 0; i < count && i < 20; i++) {
        XdsStep step;
        check(xds_game_step(game, i, &step));
        if (step.kind != XDS_STEP_ACTION || step.action >= 64 * 64) continue;
        origins[moves] = step.action / 64;
        moving[moves++] = all[i];
    }
    EACH("click", moves, xds_session_touch(moving[i], origins[i]));
    EACH("hint", moves, xds_session_hint(moving[i]));
    TIME("save a session", 1, check(xds_session_save(whole, false, text, TEXT, &length)));
    TIME("review", 1, check(xds_review_new(game, NULL, &review)); xds_review_free(review));
    check(xds_review_new(game, NULL, &review));
    TIME("describe a review", 1,
         check(xds_review_describe_for(review, XDS_WHITE, XDS_ENGLISH, text, TEXT, &length)));
    XdsReviewedStep *judged = calloc(steps, sizeof *judged);
    TIME("review's steps, a step", steps, check(xds_review_steps(review, judged, steps, &length)));
    EACH("puzzle", 5, xds_puzzle_from_seed(7, i, XDS_NO_THEME, XDS_NO_GRADE, NULL, &puzzle));
    for (size_t i = 0; i < count; i++) xds_session_free(all[i]);
    xds_session_free(whole);
    xds_review_free(review);
    xds_game_free(part);
    free(judged);
}

static void in_bulk(uint64_t seed, size_t count) {
    XdsSimulation games = {.size = sizeof games, .seed = seed, .threads = 1};
    XdsRow *rows = calloc(count, sizeof *rows);
    XdsEstimate score;
    XdsSummary summary;
    TIME("simulate", 1, check(xds_simulation_run(&games, 0, count, NULL, NULL, NULL, rows)));
    TIME("duel", 1, check(xds_simulation_duel(&games, (count + 9) / 10, NULL, NULL, NULL, &score)));
    TIME("summary", 1, check(xds_rows_summary(rows, count, &summary)));
    free(rows);
}

int main(int count, char **arguments) {
    FILE *file = count == 4 ? fopen(arguments[1], "rb") : NULL;
    if (!file) return fputs("Usage: features RECORD SEED GAMES\n", stderr), 2;
    XdsGame *game;
    size_t steps;
    check(xds_game_from_record(record, fread(record, 1, TEXT, file), 7, &game));
    fclose(file);
    check(xds_game_step_count(game, &steps));
    positions(game, steps);
    games(game, steps);
    sessions(game, steps);
    in_bulk(strtoull(arguments[2], NULL, 10), strtoull(arguments[3], NULL, 10));
    xds_game_free(game);
    return 0;
}
