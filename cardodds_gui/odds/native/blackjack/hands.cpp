#include "hands.hpp"

#include <stdexcept>

namespace cardodds::blackjack {

bool Cards::includes(const Cards& others) const {
    for (int rank = 0; rank < kRanks; ++rank)
        if (of[rank] < others.of[rank]) return false;
    return true;
}

int Cards::points() const {
    int sum = 0;
    for (int rank = 0; rank < kRanks; ++rank) sum += of[rank] * (rank + 1);
    return sum;
}

namespace {

std::vector<Hand> list_hands() {
    Hand blank;
    blank.with.fill(kNoHand);
    blank.without.fill(kNoHand);
    std::vector<Hand> hands{blank};
    // Each hand is made once, by adding its highest card last.
    for (int rank = 0; rank < kRanks; ++rank)
        for (HandNumber from = 0; from < HandNumber(hands.size()); ++from) {
            Hand hand = blank;
            hand.cards = hands[from].cards.plus(rank);
            hand.points = hands[from].points + rank + 1;
            hand.total = best_total(hand.points, hand.cards.has(kAce));
            if (hand.total == kBust) continue;
            for (int other = 0; other <= rank; ++other) {
                if (!hand.cards.has(other)) continue;
                hand.without[other] =
                    other == rank ? from : hands[hands[from].without[other]].with[rank];
                hands[hand.without[other]].with[other] = HandNumber(hands.size());
            }
            hands.push_back(hand);
        }
    return hands;
}

}  // namespace

const std::vector<Hand>& every_hand() {
    static const std::vector<Hand> hands = list_hands();
    return hands;
}

HandNumber hand_number(const std::vector<int>& values) {
    HandNumber hand = kEmptyHand;
    for (int value : values) {
        hand = every_hand()[hand].with.at(value - 1);
        if (hand == kNoHand) throw std::invalid_argument("The hand is bust.");
    }
    return hand;
}

std::vector<int> values_in(HandNumber hand) {
    std::vector<int> values;
    for (int rank = 0; rank < kRanks; ++rank)
        values.insert(values.end(), every_hand()[hand].cards.of[rank], rank + 1);
    return values;
}

}  // namespace cardodds::blackjack
