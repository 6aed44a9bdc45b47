/* A search of one's own allocates nothing. The linker sends the library's allocations here. */

#include "check.h"

static size_t allocations;

#define COUNTED(type, name, parameters, arguments) \
    type __real_##name parameters;                 \
    type __wrap_##name parameters { return allocations++, __real_##name arguments; }

COUNTED(void *, malloc, (size_t size), (size))
COUNTED(void *, calloc, (size_t count, size_t size), (count, size))
COUNTED(void *, realloc, (void *old, size_t size), (old, size))
COUNTED(int, posix_memalign, (void **out, size_t align, size_t size), (out, align, size))

static uint64_t leaves(const XdsPosition *position, int depth) {
    XdsPosition next;
    XdsPhase phase;
    XdsAction actions[XDS_MAX_ACTIONS];
    size_t count;
    uint64_t total = 0;
    if (depth == 0) return 1;
    OK(xds_position_phase(position, &phase));
    for (int sum = 2; sum <= 12 && phase.kind == XDS_PHASE_ROLL; sum++) {
        OK(xds_position_after_roll(position, sum, &next));
        total += leaves(&next, depth);
    }
    OK(xds_position_legal_actions(position, actions, XDS_MAX_ACTIONS, &count));
    for (size_t i = 0; i < count; i++) {
        OK(xds_position_after(position, actions[i], &next));
        total += leaves(&next, depth - 1);
    }
    return total;
}

int main(void) {
    XdsPosition position = position_of("p2p4/4P3/8/8/2b5/8/8/P3R3[NPq] w -");
    XdsAction action;
    uint64_t expected;
    int32_t throws;
    char text[256];
    OK(xds_position_perft(&position, 3, NULL, &expected));
    CHECK(leaves(&position, 3) == expected);
    OK(xds_position_reach(&position, XDS_WHITE, 59, &throws));
    OK(xds_position_fen(&position, text, sizeof text, NULL));
    OK(xds_position_after_roll(&position, 3, &position));
    OK(xds_position_describe(&position, XDS_PORTUGUESE, text, sizeof text, NULL));
    OK(xds_position_parse_action(&position, "exd8", &action));
    FAILS(xds_position_after(&position, XDS_PASS, &position), ILLEGAL_ACTION, "must-move");
    CHECK(allocations == 0);

    xds_game_free(game_of(NULL, 7));
    CHECK(allocations > 0);
    return 0;
}
