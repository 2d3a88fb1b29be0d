// A shoe as it is dealt, and the luck of each card.
#pragma once

#include <algorithm>
#include <cassert>

#include "prospects.hpp"
#include "random.hpp"

namespace cardodds::blackjack {

class DealtShoe {
  public:
    DealtShoe(const Cards& shoe, std::uint64_t seed) : random_(seed), per_card_(shoe.size + 1) {
        for (int rank = 0; rank < kRanks; ++rank) {
            cards_.insert(cards_.end(), shoe.of[rank], std::int16_t(rank));
            full_.of[rank] = shoe.of[rank];
        }
        for (int left = 1; left <= shoe.size; ++left) per_card_[left] = 1.0 / left;
        size_ = shoe.size;
    }

    // Only as far as it is likely to be dealt. The rest is shuffled if it is reached.
    void shuffle(int likely) {
        dealt_ = shuffled_ = 0;
        has_run_out_ = false;
        left_ = full_;
        shuffle_more(likely);
    }
    void start_round() { round_start_ = dealt_; }
    bool is_past(int cut) const { return dealt_ >= cut || has_run_out_; }
    int cards_left() const { return size_ - dealt_; }

    // What the next card is worth, less what it was expected to be worth.
    double luck(const ByRank& worth) {
        if (dealt_ == shuffled_) [[unlikely]]
            find_more_cards();
        int all = 0;
#pragma GCC unroll 1  // GCC does not vectorise it once it is unrolled
        for (size_t rank = 0; rank < worth.of.size(); ++rank)
            all += worth.of[rank] * left_.of[rank];
        return worth.of[cards_[dealt_]] - all * per_card_[cards_left()];
    }

    // After `luck`.
    int take() {
        const int card = cards_[dealt_++];
        const ByRank& taken = kOneCard[card];
#pragma GCC unroll 1  // as above
        for (size_t rank = 0; rank < taken.of.size(); ++rank) left_.of[rank] -= taken.of[rank];
        return card;
    }

  private:
    void shuffle_more(int cards) {
        const int end = std::min(shuffled_ + cards, size_);
        int at = shuffled_;
        for (; at < end && at + 1 < size_; at += 2) {
            const auto [first, second] = random_.two_below(size_ - at);
            std::swap(cards_[at], cards_[at + first]);
            std::swap(cards_[at + 1], cards_[at + 1 + second]);
        }
        shuffled_ = std::max(at, end);  // a last card has only one place to go
    }

    // A round that empties the shoe is finished from the discards, as in a casino.
    // This is rare, and keeping it apart leaves `luck` small enough to be inlined.
    [[gnu::noinline]] void find_more_cards() {
        if (dealt_ == size_) {
            assert(round_start_ > 0);
            std::rotate(cards_.begin(), cards_.begin() + round_start_, cards_.end());
            dealt_ = shuffled_ = size_ - round_start_;
            round_start_ = 0;
            has_run_out_ = true;
            for (int at = dealt_; at < size_; ++at) ++left_.of[cards_[at]];
        }
        shuffle_more(4);
    }

    static constexpr auto kOneCard = [] {
        std::array<ByRank, kRanks> cards{};
        for (int rank = 0; rank < kRanks; ++rank) cards[rank].of[rank] = 1;
        return cards;
    }();

    ByRank full_, left_;
    Random random_;
    std::vector<std::int16_t> cards_;
    std::vector<double> per_card_;
    int size_ = 0, dealt_ = 0, shuffled_ = 0, round_start_ = 0;
    bool has_run_out_ = false;
};

}  // namespace cardodds::blackjack
