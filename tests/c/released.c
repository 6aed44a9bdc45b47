/* A program built with the header of the first release, and run with today's library. */

#include <sys/mman.h>
#include <unistd.h>

#include "../data/fixtures/c-0.1.0/xadrez_sorte.h"
#include "check.h"

/* A copy that ends where readable memory does, so that reading a later field faults. */
static const void *at_the_edge(const void *options, size_t size) {
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    void *pages;
    CHECK(posix_memalign(&pages, page, 2 * page) == 0);
    char *edge = (char *)pages + page;
    CHECK(mprotect(edge, page, PROT_NONE) == 0);
    return memcpy(edge - size, options, size);
}

int main(void) {
    XdsGameOptions options = {.size = sizeof options, .seed = 7};
    XdsGame *game;
    OK(xds_game_new_with(at_the_edge(&options, sizeof options), &game));
    play_first_actions(game, SIZE_MAX);
    CHECK(has_record(game, read_file(GOLDEN_RECORD, NULL)));
    options.size -= sizeof(void *);
    FAILS(xds_game_new_with(&options, &game), INVALID_ARGUMENT, "options-size");

    XdsSimulation simulation = {.size = sizeof simulation, .max_actions = 3, .threads = 1};
    XdsRow row;
    OK(xds_simulation_run(at_the_edge(&simulation, sizeof simulation), 0, 1, NULL, NULL, NULL, &row));
    CHECK(row.actions == 3);
    simulation.size -= sizeof(size_t);
    FAILS(xds_simulation_game(&simulation, 0, &game), INVALID_ARGUMENT, "options-size");
    return 0;
}
