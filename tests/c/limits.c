/* Input past each stated limit is refused. The test dies past 400 MiB or 20 s of processor time. */

#include <sys/resource.h>

#include "check.h"

enum { MIB = 1 << 20, MAX_STEPS = 1000000 };

static void cap(int resource, rlim_t most) {
    CHECK(setrlimit(resource, &(struct rlimit){most, most}) == 0);
}

/* `start`, then `part` so many times, then `end`. It lasts until the next call. */
static const char *repeat(const char *start, const char *part, size_t times, const char *end) {
    static char text[65 * MIB];
    char *next = stpcpy(text, start);
    while (times--) next = stpcpy(next, part);
    strcpy(next, end);
    return text;
}

static XdsStatus load(XdsStatus (*from)(const void *, size_t, uint64_t, XdsGame **),
                      const char *text) {
    XdsGame *game = NULL;
    XdsStatus status = from(text, strlen(text), 0, &game);
    xds_game_free(game);
    return status;
}

static void position_text(void) {
    const char *board = "p7/8/8/8/8/8/8/P7";
    XdsPosition position;
    XdsGame *game;
    OK(xds_position_parse(repeat(board, " ", 1024 - strlen(board), ""), &position));
    FAILS(xds_position_parse(repeat(board, " ", 1025 - strlen(board), ""), &position), LIMIT,
          "position-too-long");
    FAILS(xds_game_new(repeat("", "pppppppp", 8 * MIB, ""), 0, &game), LIMIT, "position-too-long");
}

static ptrdiff_t endless_line(void *user, void *buffer, size_t capacity) {
    memset(buffer, *(char *)user, capacity);
    return (ptrdiff_t)capacity;
}

static void bytes(void) {
    const char *huge = repeat("", "        ", 8 * MIB, " ");
    XdsGame *game;
    XdsReader *reader;
    FAILS(load(xds_game_from_record, huge), LIMIT, "game-too-large");
    FAILS(load(xds_game_from_json, huge), LIMIT, "game-too-large");
    FAILS(xds_game_from_record(huge, SIZE_MAX, 0, &game), LIMIT, "game-too-large");
    OK(xds_reader_new(endless_line, &(char){'x'}, &reader));
    FAILS(xds_reader_next(reader, 0, &game), LIMIT, "game-too-large");
    xds_reader_free(reader);
}

static void steps(void) {
    /* At the start a 2 loses the turn, for either side. */
    const char *json =
        "{\"version\": 1, \"start\": \"pppppppp/8/8/8/8/8/8/PPPPPPPP\", \"steps\": [";
    FAILS(load(xds_game_from_record, repeat("", "2 --\n", MAX_STEPS / 2, "2")), LIMIT,
          "too-many-steps");
    FAILS(load(xds_game_from_json, repeat(json, "\"2\",\"--\",", 3 * MAX_STEPS, "\"2\"]}")), LIMIT,
          "too-many-steps");
    XdsGame *game = game_of(NULL, 0);
    for (int step = 0; step < MAX_STEPS; step += 2) {
        OK(xds_game_enter_sum(game, 2));
        OK(xds_game_play(game, XDS_PASS));
    }
    FAILS(xds_game_roll(game, NULL), LIMIT, "too-many-steps");
    xds_game_free(game);
}

static void notes(void) {
    XdsGame *game = game_of(NULL, 0);
    for (int tag = 0; tag < 1000; tag++) {
        char name[16];
        snprintf(name, sizeof name, "Tag%d", tag);
        OK(xds_game_set_tag(game, name, ""));
    }
    FAILS(xds_game_set_tag(game, "OneMore", ""), LIMIT, "too-many-tags");
    FAILS(xds_game_set_tag(game, repeat("", "n", 256, ""), ""), INVALID_ARGUMENT,
          "invalid-tag-name");
    const char *huge = repeat("", "wordword", 6 * MIB, "!");
    FAILS(xds_game_add_comment(game, huge), LIMIT, "too-much-text");
    FAILS(xds_game_set_tag(game, "Tag0", huge), LIMIT, "too-much-text");
    xds_game_free(game);
}

static int32_t stuck_die(void *user) { return (void)user, 4; }

static void roll_off(void) {
    XdsGame *game;
    XdsGameOptions options = {sizeof options, .die = stuck_die};
    FAILS(xds_game_new_with(&options, &game), LIMIT, "roll-off-only-ties");
    static XdsRoll ties[4000];
    for (size_t i = 0; i < COUNT(ties); i++) ties[i].sum = 7;
    options = (XdsGameOptions){sizeof options, .roll_off = ties, .roll_off_count = COUNT(ties)};
    FAILS(xds_game_new_with(&options, &game), LIMIT, "roll-off-only-ties");
}

static void simulations(void) {
    XdsSimulation simulation = {sizeof simulation, .max_actions = MAX_STEPS / 2};
    XdsRow row;
    XdsSummary summary;
    OK(xds_simulation_run(&simulation, 0, 1, NULL, NULL, NULL, &row));
    FAILS(xds_simulation_run(&simulation, 0, XDS_MAX_GAMES + 1, NULL, NULL, NULL, &row), LIMIT,
          "too-many-games");
    FAILS(xds_rows_summary(&row, XDS_MAX_GAMES + 1, &summary), LIMIT, "too-many-games");
    simulation.max_actions++;
    FAILS(xds_simulation_run(&simulation, 0, 1, NULL, NULL, NULL, &row), LIMIT, "too-many-actions");
}

int main(void) {
    cap(RLIMIT_AS, 400 * MIB);
    cap(RLIMIT_CPU, 20);
    position_text();
    bytes();
    steps();
    notes();
    roll_off();
    simulations();
    return 0;
}
