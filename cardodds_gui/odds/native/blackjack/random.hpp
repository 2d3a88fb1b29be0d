// Seeded numbers that are the same on every machine, as <random>'s distributions are not.
#pragma once

#include <cstdint>
#include <utility>

namespace cardodds::blackjack {

// Steele, Lea and Flood's SplitMix64.
class Random {
  public:
    // The seed is mixed first, so that neighbouring seeds start far apart in the cycle.
    explicit Random(std::uint64_t seed) : state_(seed) { state_ = next(); }

    // Uneven by at most `limit` parts in 2^32, far below any simulation's error.
    int below(int limit) { return scaled(next() >> 32, limit); }
    // Below `limit`, and then below one less, for the cost of one.
    std::pair<int, int> two_below(int limit) {
        const std::uint64_t bits = next();
        return {scaled(bits >> 32, limit), scaled(std::uint32_t(bits), limit - 1)};
    }

  private:
    static int scaled(std::uint64_t bits, int limit) { return int(bits * unsigned(limit) >> 32); }

    std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }

    std::uint64_t state_;
};

}  // namespace cardodds::blackjack
