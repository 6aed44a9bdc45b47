/* The conformance data and the sample records, sheets and tables, through the header. */

#include <cjson/cJSON.h>

#include "check.h"

static const cJSON *field(const cJSON *line, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(line, name);
}

static void each_line(const char *path, int at_least, void (*test)(const cJSON *)) {
    char *text = read_file(path, NULL);
    int lines = 0;
    for (char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n"), lines++) {
        cJSON *value = cJSON_Parse(line);
        CHECK(value);
        test(value);
        cJSON_Delete(value);
    }
    CHECK(lines >= at_least);
    free(text);
}

static void legal_actions(const cJSON *line) {
    XdsPosition position = position_of(field(line, "position")->valuestring);
    if (!cJSON_IsNull(field(line, "roll")))
        OK(xds_position_after_roll(&position, field(line, "roll")->valueint, &position));
    WRITES(field(line, "rolled")->valuestring, xds_position_fen, &position);

    XdsAction actions[XDS_MAX_ACTIONS];
    size_t count;
    OK(xds_position_legal_actions(&position, actions, XDS_MAX_ACTIONS, &count));
    CHECK(count == (size_t)cJSON_GetArraySize(field(line, "after")));
    for (size_t i = 0; i < count; i++) {
        char text[8];
        XdsPosition next;
        OK(xds_action_text(actions[i], text, sizeof text, NULL));
        const cJSON *expected = field(field(line, "after"), text);
        CHECK(expected);
        OK(xds_position_after(&position, actions[i], &next));
        WRITES(expected->valuestring, xds_position_fen, &next);
        XdsPosition parsed = position_of(expected->valuestring);
        CHECK(memcmp(&parsed, &next, sizeof next) == 0);
    }

    XdsGame *game = game_of(field(line, "rolled")->valuestring, 0);
    size_t accepted = 0;
    for (XdsAction action = 0; action <= XDS_PASS; action++)
        accepted += xds_game_check(game, action) == XDS_OK;
    CHECK(accepted == count);
    xds_game_free(game);
}

static void perft(const cJSON *line) {
    XdsPosition position = position_of(field(line, "position")->valuestring);
    for (int depth = 1; depth <= 4; depth++) {
        uint64_t count;
        OK(xds_position_perft(&position, depth, NULL, &count));
        CHECK(count == (uint64_t)cJSON_GetArrayItem(field(line, "counts"), depth - 1)->valuedouble);
    }
}

static void reach(const cJSON *line) {
    XdsPosition position = position_of(field(line, "position")->valuestring);
    for (XdsColor color = XDS_WHITE; color <= XDS_BLACK; color++) {
        for (XdsSquare square = 0; square < 64; square++) {
            const char name[] = {(char)('a' + square % 8), (char)('1' + square / 8), 0};
            const cJSON *expected =
                field(field(line, color == XDS_WHITE ? "white" : "black"), name);
            int32_t throws;
            OK(xds_position_reach(&position, color, square, &throws));
            CHECK(throws == (expected ? expected->valueint : 0));
        }
    }
}

static ptrdiff_t read_a_little(void *file, void *buffer, size_t capacity) {
    return (ptrdiff_t)fread(buffer, 1, capacity < 7 ? capacity : 7, file);
}

static void record(const cJSON *line) {
    char path[256];
    snprintf(path, sizeof path, "tests/data/records/%s", field(line, "file")->valuestring);
    FILE *file = fopen(path, "rb");
    XdsReader *reader;
    XdsGame *game;
    CHECK(file);
    OK(xds_reader_new(read_a_little, file, &reader));
    const cJSON *expected, *positions = field(line, "positions");
    cJSON_ArrayForEach(expected, positions) {
        XdsPosition position;
        OK(xds_reader_next(reader, 0, &game));
        OK(xds_game_position(game, &position));
        WRITES(expected->valuestring, xds_position_fen, &position);
        xds_game_free(game);
    }
    if (!positions) {
        CHECK(xds_reader_next(reader, 0, &game) == XDS_ERROR_NOTATION);
        CHECK(xds_last_error_line() == (size_t)field(line, "line")->valueint);
        SAME(xds_last_error_token(), field(line, "token")->valuestring);
    }
    OK(xds_reader_next(reader, 0, &game));
    CHECK(game == NULL);
    xds_reader_free(reader);
    fclose(file);
}

/* Checks what a sheet's line says of its game number `index`. */
static void sheet_game(const cJSON *line, int index, const XdsGame *game) {
    const cJSON *fen = cJSON_GetArrayItem(field(line, "positions"), index),
                *white = cJSON_GetArrayItem(field(line, "white"), index),
                *result = cJSON_GetArrayItem(field(line, "results"), index),
                *comments = cJSON_GetArrayItem(field(line, "comments"), index);
    XdsPosition position;
    size_t count;
    char tag[32], *record = record_of(game);
    CHECK(fen);
    OK(xds_game_position(game, &position));
    WRITES(fen->valuestring, xds_position_fen, &position);
    if (white) WRITES(white->valuestring, xds_game_tag, game, "White");
    if (result) {
        snprintf(tag, sizeof tag, "[Result \"%s\"]", result->valuestring);
        CHECK(strstr(record, tag));
    }
    OK(xds_game_comment_count(game, &count));
    CHECK(!comments || count == (size_t)comments->valueint);
    free(record);
}

static void sheet_in(const char *folder, const cJSON *line) {
    char path[256];
    snprintf(path, sizeof path, "tests/data/%s/%s", folder, field(line, "file")->valuestring);
    FILE *file = fopen(path, "rb");
    XdsReader *reader;
    int games = 0, errors = 0;
    CHECK(file);
    OK(xds_reader_new(read_a_little, file, &reader));
    for (;;) {
        XdsGame *game = NULL, *partial;
        const XdsStatus status = xds_reader_next(reader, 0, &game);
        OK(xds_reader_partial_game(reader, 0, &partial));
        CHECK((partial != NULL) == (status != XDS_OK));
        xds_game_free(partial);
        if (status != XDS_OK) {
            const cJSON *expected = cJSON_GetArrayItem(field(line, "errors"), errors++);
            CHECK(status == XDS_ERROR_NOTATION && expected);
            CHECK(xds_last_error_line() == (size_t)expected->valueint);
            continue;
        }
        if (!game) break;
        sheet_game(line, games++, game);
        xds_game_free(game);
    }
    CHECK(games == cJSON_GetArraySize(field(line, "positions")));
    CHECK(errors == cJSON_GetArraySize(field(line, "errors")));
    xds_reader_free(reader);
    fclose(file);
}

static void sheet(const cJSON *line) { sheet_in("sheets", line); }
static void table(const cJSON *line) { sheet_in("tables", line); }
static void club(const cJSON *line) { sheet_in("clubs", line); }

static void mistake_in_a_table(void) {
    const char *text = "N;Dados;Jogada\n1;5+6;e1-e5";
    XdsGame *game;
    CHECK(xds_game_from_record(text, strlen(text), 0, &game) == XDS_ERROR_NOTATION);
    CHECK(xds_last_error_turn() == 1);
    SAME(xds_last_error_heading(), "Jogada");
    CHECK(xds_last_error_nearest(0) == 64 * 4 + 28 && xds_last_error_nearest(3) == XDS_PASS);
    CHECK(xds_game_from_record("", 0, 0, &game) == XDS_ERROR_NOTATION);
    CHECK(!xds_last_error_turn() && !*xds_last_error_heading());
    CHECK(xds_last_error_nearest(0) == XDS_PASS);
}

int main(void) {
    each_line("tests/data/conformance/cases.jsonl", 150, legal_actions);
    each_line("tests/data/conformance/perft.jsonl", 12, perft);
    each_line("tests/data/conformance/reach.jsonl", 12, reach);
    each_line("tests/data/records/expected.jsonl", 24, record);
    each_line("tests/data/sheets/expected.jsonl", 31, sheet);
    each_line("tests/data/tables/expected.jsonl", 18, table);
    each_line("tests/data/clubs/expected.jsonl", 17, club);
    mistake_in_a_table();
    return 0;
}
