/* Plays a game with the first legal action each time, tells it, and prints its record. */

#include <stdio.h>
#include <stdlib.h>

#include <xadrez_sorte.h>

static void must(XdsStatus status) {
    if (status == XDS_OK) return;
    fprintf(stderr, "%s\n", xds_last_error());
    exit(EXIT_FAILURE);
}

static void tell_last_step(const XdsGame *game) {
    XdsEvent events[XDS_MAX_EVENTS];
    size_t steps, count;
    must(xds_game_step_count(game, &steps));
    must(xds_game_events(game, steps - 1, events, XDS_MAX_EVENTS, &count));
    for (size_t i = 0; i < count; i++) {
        char sentence[256];
        must(xds_event_describe(&events[i], XDS_ENGLISH, sentence, sizeof sentence, NULL));
        fprintf(stderr, "%s\n", sentence);
    }
}

int main(void) {
    XdsGame *game;
    must(xds_game_new(NULL, 7, &game));
    while (!xds_game_is_over(game)) {
        if (xds_game_needs_roll(game)) {
            must(xds_game_roll(game, NULL));
        } else {
            XdsAction actions[XDS_MAX_ACTIONS];
            size_t count;
            must(xds_game_legal_actions(game, actions, XDS_MAX_ACTIONS, &count));
            must(xds_game_play(game, actions[0]));
        }
        tell_last_step(game);
    }

    size_t needed;
    xds_game_record(game, NULL, 0, &needed);
    char *record = malloc(needed);
    must(xds_game_record(game, record, needed, NULL));
    fputs(record, stdout);
    free(record);
    xds_game_free(game);
    return EXIT_SUCCESS;
}
