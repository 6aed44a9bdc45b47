/* Random games through the C ABI. It prints how many actions were played. */

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include <xadrez_sorte.h>

int main(int count, char **arguments) {
    uint64_t games = count > 1 ? strtoull(arguments[1], NULL, 10) : 0, state = 1, played = 0;
    for (uint64_t seed = 0; seed < games; seed++) {
        XdsGame *game;
        if (xds_game_new(NULL, seed, &game)) abort();
        while (!xds_game_is_over(game)) {
            XdsAction actions[XDS_MAX_ACTIONS];
            size_t legal;
            if (xds_game_needs_roll(game) && xds_game_roll(game, NULL)) abort();
            if (xds_game_legal_actions(game, actions, XDS_MAX_ACTIONS, &legal)) abort();
            state = state * 6364136223846793005u + 1442695040888963407u;
            if (xds_game_play(game, actions[(state >> 32) * legal >> 32])) abort();
            played++;
        }
        xds_game_free(game);
    }
    printf("%" PRIu64 "\n", played);
    return 0;
}
