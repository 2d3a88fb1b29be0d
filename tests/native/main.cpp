#include <cstdio>
#include <cstdlib>

#include "cases.hpp"

#ifdef NDEBUG
#error "These cases rely on the assertions in the code that they run."
#endif

int main() {
    try {
        std::printf("%d suit combinations passed.\n", run_suit_cases());
        std::printf("%d sets of suits passed.\n", run_combining_cases());
        std::printf("%d blackjack shoes passed.\n", run_blackjack_cases());
        std::printf("%d blackjack charts passed.\n", run_counting_cases());
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "%s\n", failure.what());
        return EXIT_FAILURE;
    }
}
