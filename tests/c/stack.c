/* The calls that go deepest, each on a thread with the 128 KiB stack that musl gives. */

#include <pthread.h>
#include <time.h>

#include "check.h"

static char text[1 << 20];
#define TEXT text, sizeof text, NULL

static XdsCancel *cancel;

/* At the start a 2 loses the turn for either side, so the first line is forced to the bottom. */
static void perft(void) {
    XdsPosition start;
    uint64_t count;
    OK(xds_position_start(XDS_WHITE, 0, &start));
    FAILS(xds_position_perft(&start, 255, cancel, &count), CANCELLED, "cancelled");
}

static void search(void) {
    static const char *const endings[] = {"pp6/8/8/8/8/8/8/7P[] w JL", "6pk/8/8/8/8/8/8/K7[] w JL",
                                          "bb6/8/8/8/8/8/8/N7[] w JL",
                                          "8/P7/8/8/8/8/7p/8[Kk] w JL"};
    static XdsRankedAction ranking[XDS_MAX_ACTIONS];
    XdsEngine *engine;
    OK(xds_engine_new(XDS_MAX_LEVEL, 1, &engine));
    OK(xds_engine_set_time(engine, 100));
    for (size_t i = 0; i < COUNT(endings); i++) {
        XdsPosition position = position_of(endings[i]);
        XdsAction action;
        size_t count;
        double score;
        OK(xds_engine_choose(engine, &position, NULL, &action));
        OK(xds_engine_rank(engine, &position, NULL, ranking, COUNT(ranking), &count));
        OK(xds_engine_evaluate(engine, &position, NULL, &score));
    }
    xds_engine_free(engine);
}

static void simulation_and_review(void) {
    XdsSimulation simulation = {.size = sizeof simulation, .white = 4, .black = 1};
    XdsRow rows[4];
    XdsGame *game;
    XdsReview *review;
    OK(xds_simulation_run(&simulation, 0, COUNT(rows), NULL, NULL, NULL, rows));
    OK(xds_rows_describe(rows, COUNT(rows), XDS_ENGLISH, TEXT));
    OK(xds_simulation_game(&simulation, 0, &game));
    OK(xds_review_new(game, NULL, &review));
    OK(xds_review_describe(review, XDS_ENGLISH, TEXT));
    OK(xds_review_svg(review, XDS_ENGLISH, TEXT));
    xds_review_free(review);
    xds_game_free(game);
}

static ptrdiff_t from_file(void *file, void *buffer, size_t capacity) {
    return (ptrdiff_t)fread(buffer, 1, capacity, file);
}

static void readers(void) {
    FILE *file = fopen(GOLDEN_RECORD, "rb");
    XdsReader *reader;
    XdsGame *game, *copy;
    CHECK(file);
    OK(xds_reader_new(from_file, file, &reader));
    OK(xds_reader_next(reader, 0, &game));
    OK(xds_game_json(game, TEXT));
    OK(xds_game_from_json(text, strlen(text), 0, &copy));
    xds_game_free(copy);
    OK(xds_game_record(game, TEXT));
    OK(xds_game_from_record(text, strlen(text), 0, &copy));
    xds_game_free(copy);
    xds_game_free(game);
    xds_reader_free(reader);
    fclose(file);
}

/* Brackets opened a million deep, in each place where a reader might recur. */
static void nesting(void) {
    static const char *const starts[] = {"", "1. 5+2 -- ", "{\"version\": 1, \"steps\": ",
                                         "{\"version\": 1, \"tags\": ", "{\"unknown\": "};
    for (size_t i = 0; i < COUNT(starts); i++) {
        for (const char *bracket = "[{("; *bracket; bracket++) {
            XdsGame *game = NULL;
            memset(text, *bracket, sizeof text);
            memcpy(text, starts[i], strlen(starts[i]));
            CHECK(xds_game_from_json(text, sizeof text, 0, &game) != XDS_OK);
            CHECK(xds_game_from_record(text, sizeof text, 0, &game) != XDS_ERROR_INTERNAL);
            xds_game_free(game);
        }
    }
}

static void session_and_pictures(void) {
    XdsSession *session;
    XdsView view;
    OK(xds_session_new(XDS_MAX_LEVEL, 1, 0, 7, &session));
    OK(xds_session_show_danger(session, true));
    for (int step = 0; step < 20; step++) {
        OK(xds_session_advance(session, NULL));
        OK(xds_session_view(session, &view));
        OK(xds_session_svg(session, XDS_TABLE, XDS_PORTUGUESE, TEXT));
        OK(xds_picture_svg(&(XdsPicture){sizeof(XdsPicture), .position = &view.position}, TEXT));
        OK(xds_position_text(&view.position, XDS_WHITE, XDS_ENGLISH, TEXT));
    }
    OK(xds_session_save(session, true, TEXT));
    OK(xds_session_load(session, text, strlen(text)));
    xds_session_free(session);
}

static void coach_and_diagrams(void) {
    char *record = read_file(GOLDEN_RECORD, NULL);
    XdsSession *session;
    XdsReview *review;
    XdsMoment moments[16];
    size_t count;
    OK(xds_session_new(XDS_PERSON, XDS_PERSON, 0, 7, &session));
    OK(xds_session_load(session, record, strlen(record)));
    OK(xds_session_review(session, NULL, &review));
    OK(xds_review_record(review, XDS_PORTUGUESE, TEXT));
    OK(xds_review_moments_for(review, XDS_TABLE, moments, COUNT(moments), &count));
    CHECK(count > 0);
    for (size_t i = 0; i < count; i++) {
        XdsView view;
        XdsColor danger = XDS_WHITE;
        XdsPicture picture = {
            .size = sizeof picture, .position = &view.position, .danger = &danger};
        OK(xds_session_show_moment(session, moments[i].steps, moments[i].action));
        OK(xds_session_view(session, &view));
        OK(xds_position_explain(&view.position, moments[i].action, XDS_ENGLISH, TEXT));
        OK(xds_picture_svg(&picture, TEXT));
        OK(xds_picture_text(&picture, TEXT));
        OK(xds_picture_describe(&picture, TEXT));
        if (moments[i].kind != XDS_MOMENT_LESSON) continue;
        OK(xds_session_try_again(session, moments[i].steps));
        OK(xds_session_play(session, moments[i].action));
    }
    OK(xds_review_html(review, XDS_WHITE, XDS_PORTUGUESE, TEXT));
    OK(xds_sums_svg(XDS_ENGLISH, TEXT));
    OK(xds_throws_svg(1 << 7, XDS_ENGLISH, TEXT));
    xds_review_free(review);
    xds_session_free(session);
    free(record);
}

static void (*tests[])(void) = {
    perft,
    search,
    simulation_and_review,
    readers,
    nesting,
    session_and_pictures,
    coach_and_diagrams,
};

static void *run(void *test) {
    (*(void (**)(void))test)();
    return NULL;
}

int main(void) {
    pthread_attr_t small;
    CHECK(pthread_attr_init(&small) == 0 && pthread_attr_setstacksize(&small, 128 * 1024) == 0);
    OK(xds_cancel_new(&cancel));
    for (size_t i = 0; i < COUNT(tests); i++) {
        pthread_t thread;
        CHECK(pthread_create(&thread, &small, run, &tests[i]) == 0);
        if (tests[i] == perft) {
            /* It never ends. Processor time shows that it is under way, however busy the machine.
             */
            const struct timespec nap = {.tv_nsec = 10000000};
            for (clock_t start = clock(); clock() - start < CLOCKS_PER_SEC / 5;)
                nanosleep(&nap, NULL);
            OK(xds_cancel_request(cancel));
        }
        CHECK(pthread_join(thread, NULL) == 0);
    }
    xds_cancel_free(cancel);
    return 0;
}
