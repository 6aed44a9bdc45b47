/* Separate games on several threads, a game and a session read by them all, and an error for each.
 */

#include <pthread.h>

#include "check.h"

enum { THREADS = 8, ROUNDS = 200 };

typedef struct {
    pthread_t thread;
    uint64_t seed;
    char *expected;
} Worker;

static XdsGame *shared;
static XdsSession *watched;
static char *golden;

static XdsGame *played(uint64_t seed) {
    XdsGame *game = game_of(NULL, seed);
    play_first_actions(game, 5000);
    return game;
}

static void *work(void *argument) {
    const Worker *worker = argument;
    char own[16];
    XdsSquare square;
    snprintf(own, sizeof own, "thread%d", (int)worker->seed);
    SAME(xds_last_error(), "");
    for (int round = 0; round < ROUNDS; round++) {
        FAILS(xds_square_parse(own, &square), NOTATION, "not-a-square");
        XdsGame *game = played(worker->seed);
        SAME(xds_last_error_token(), own);
        CHECK(has_record(game, worker->expected) && has_record(shared, golden));
        xds_game_free(game);
        XdsView view;
        OK(xds_seat_view(watched, round % 2, &view));
        CHECK((int)view.bottom == round % 2);
    }
    return NULL;
}

int main(void) {
    Worker workers[THREADS];
    shared = played(7);
    OK(xds_session_new(XDS_PERSON, XDS_PERSON, 0, 7, &watched));
    golden = read_file(GOLDEN_RECORD, NULL);
    for (size_t i = 0; i < THREADS; i++) {
        XdsGame *game = played(workers[i].seed = i);
        workers[i].expected = record_of(game);
        xds_game_free(game);
        CHECK(pthread_create(&workers[i].thread, NULL, work, &workers[i]) == 0);
    }
    for (size_t i = 0; i < THREADS; i++) {
        CHECK(pthread_join(workers[i].thread, NULL) == 0);
        free(workers[i].expected);
    }
    xds_game_free(shared);
    xds_session_free(watched);
    free(golden);
    return 0;
}
