// Seeded cases for the native code alone, which `./dev sanitize` runs under the sanitizers.
#pragma once

#include <random>
#include <stdexcept>
#include <string>

inline void expect(bool holds, const char* claim, const std::string& in_case) {
    if (!holds) throw std::runtime_error(in_case + ": expected that " + claim);
}

// The standard distributions differ between libraries, and these cases must not.
class Dice {
  public:
    explicit Dice(unsigned seed) : engine_(seed) {}
    int roll(int least, int most) { return least + int(engine_() % unsigned(most - least + 1)); }
    bool toss() { return roll(0, 1) == 1; }

  private:
    std::mt19937 engine_;
};

// Each returns how many cases it ran, or throws at the first that fails.
int run_suit_cases();
int run_combining_cases();
int run_blackjack_cases();
int run_counting_cases();
