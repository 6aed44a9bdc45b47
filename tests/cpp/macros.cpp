// The header compiles after the macros of Windows, Unreal and Apple, and gives them back.

#ifdef _WIN32
#include <windows.h>
#endif
// MinGW's C++ library keeps these two out of windows.h, which has them under other compilers.
#ifndef min
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#endif
#define check(holds) ((holds) ? (void)0 : std::abort())
#define require(holds, label) \
    if (!(holds)) goto label

#include <xadrez_sorte.hpp>

int main() {
    std::mt19937 dice(min(1u, max(2u, 3u)));
    const xds::Game game = xds::Game::from_generator(dice).value();
    check(!(game.check)(xds::Action::pass()));
    require(game.needs_roll(), failed);
    return 0;
failed:
    return 1;
}
