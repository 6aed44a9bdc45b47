/* What the C and C++ tests share. They run from the root of the checkout. */

#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <xadrez_sorte.h>

static inline void check(bool holds, const char *what, const char *file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: failed: %s\nlast error: %s: %s\n", file, line, what,
            xds_last_error_code(), xds_last_error());
    exit(EXIT_FAILURE);
}

#define CHECK(...) check((__VA_ARGS__) ? true : false, #__VA_ARGS__, __FILE__, __LINE__)
#define OK(call) CHECK((call) == XDS_OK)
#define UNREACHED(why) check(false, why, __FILE__, __LINE__)
#define SAME(a, b) CHECK(strcmp(a, b) == 0)

/* The call fails with this status and code, and says why in two languages. */
#define FAILS(call, status, code)                                                     \
    CHECK((call) == XDS_ERROR_##status && strcmp(xds_last_error_code(), code) == 0 && \
          strcmp(xds_last_error(), xds_last_error_in(XDS_PORTUGUESE)) != 0)

/* The function, given these arguments and then a buffer, writes this text. */
#define WRITES(expected, function, ...)                                                      \
    do {                                                                                     \
        char text_[512];                                                                     \
        size_t needed_ = 0;                                                                  \
        OK(function(__VA_ARGS__, text_, sizeof text_, &needed_));                            \
        check(strcmp(text_, expected) == 0 && needed_ == strlen(text_) + 1, text_, __FILE__, \
              __LINE__);                                                                     \
    } while (0)

#define COUNT(array) (sizeof(array) / sizeof(array)[0])

/* Seed 7, always the first legal action. */
#define GOLDEN_RECORD "tests/data/fixtures/seed-7-v2.xds"

/* A file's bytes with a NUL after them. Free the result. */
static inline char *read_file(const char *path, size_t *length) {
    FILE *file = fopen(path, "rb");
    check(file && fseek(file, 0, SEEK_END) == 0, path, __FILE__, __LINE__);
    size_t size = (size_t)ftell(file);
    char *bytes = (char *)calloc(size + 1, 1);
    rewind(file);
    CHECK(fread(bytes, 1, size, file) == size);
    fclose(file);
    if (length) *length = size;
    return bytes;
}

/* Free the result. */
static inline char *record_of(const XdsGame *game) {
    size_t needed = 0;
    CHECK(xds_game_record(game, NULL, 0, &needed) == XDS_ERROR_SHORT_BUFFER);
    char *record = (char *)malloc(needed);
    OK(xds_game_record(game, record, needed, NULL));
    return record;
}

static inline bool has_record(const XdsGame *game, const char *expected) {
    char *record = record_of(game);
    bool same = strcmp(record, expected) == 0;
    free(record);
    return same;
}

static inline void play_first_actions(XdsGame *game, size_t most) {
    for (size_t played = 0; played < most && !xds_game_is_over(game); played++) {
        XdsAction actions[XDS_MAX_ACTIONS];
        size_t count;
        if (xds_game_needs_roll(game)) OK(xds_game_roll(game, NULL));
        OK(xds_game_legal_actions(game, actions, XDS_MAX_ACTIONS, &count));
        OK(xds_game_play(game, actions[0]));
    }
}

static inline XdsGame *game_of(const char *position, uint64_t seed) {
    XdsGame *game = NULL;
    OK(xds_game_new(position, seed, &game));
    return game;
}

static inline XdsPosition position_of(const char *text) {
    XdsPosition position;
    OK(xds_position_parse(text, &position));
    return position;
}

static inline XdsAction action_of(const char *text) {
    XdsAction action;
    OK(xds_action_parse(text, &action));
    return action;
}

static inline XdsSquare square_of(const char *text) {
    XdsSquare square;
    OK(xds_square_parse(text, &square));
    return square;
}

#endif
