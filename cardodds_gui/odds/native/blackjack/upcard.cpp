#include "upcard.hpp"

#include <cmath>

namespace cardodds::blackjack {
namespace {

constexpr double kTie = 1e-13;  // plays closer than this differ only by rounding

Outcome outcome_of(int total, int dealers_total) {
    if (dealers_total == kBust || dealers_total < total) return kWin;
    return dealers_total == total ? kPush : kLoss;
}

}  // namespace

Upcard::Upcard(const Cards& shoe, std::shared_ptr<const Dealer> dealer, const Rules& rules)
    : Player(shoe, std::move(dealer), rules), values_(every_hand().size()) {
    value_hands();
}

double Upcard::split(int pair) const {
    const std::lock_guard lock(splits_in_use_);
    if (!splits_[pair]) splits_[pair] = worth(results(split_endings(pair).endings));
    return *splits_[pair];
}

double Upcard::split_at_most(int pair) const {
    constexpr double kRarestValued = 2e-4;
    const std::lock_guard lock(splits_in_use_);
    if (splits_[pair]) return *splits_[pair];
    const Split split = split_endings(pair, kRarestValued);
    return worth(results(split.endings)) + split.left_out;
}

Results Upcard::results(const Cards& left, int cards, int total, const Finish& finish) const {
    Results found{};
    found[kBlackjack] = dealer_->blackjack_chance(left);
    if (!rules_.needs_dealer(cards, total)) {
        found[total == kBust ? kLoss : kWin] = 1 - found[kBlackjack];
        return found;
    }
    for (int dealt = kLeastStanding; dealt <= kBust; ++dealt)
        found[outcome_of(total, dealt)] += finish[dealt - kLeastStanding];
    return found;
}

Results Upcard::results(const std::vector<Ending>& endings) const {
    std::vector<Cards> shoes;
    shoes.reserve(endings.size());
    for (const Ending& ending : endings)
        if (rules_.needs_dealer(ending.cards, ending.total)) shoes.push_back(ending.left);
    const std::vector<Finish> finishes = dealer_->finishes(shoes);
    auto finish = finishes.begin();
    Results sum{};
    for (const Ending& ending : endings) {
        const bool needed = rules_.needs_dealer(ending.cards, ending.total);
        const Results each =
            results(ending.left, ending.cards, ending.total, needed ? *finish++ : Finish{});
        for (size_t at = 0; at < sum.size(); ++at) sum[at] += ending.chance * ending.bet * each[at];
        if (ending.spares_a_bust) {
            sum[kLoss] -= ending.chance * (1 - each[kBlackjack]);
            sum[kBlackjack] -= ending.chance * each[kBlackjack];
        }
    }
    return sum;
}

double Upcard::worth(const Results& results) const {
    const double gain = results[kWin] - results[kLoss];
    return rules_.blackjack_takes_all ? gain - results[kBlackjack] : gain;
}

void Upcard::value_hands() {
    const auto& hands = every_hand();
    std::vector<HandNumber> possible;
    std::vector<Cards> shoes;
    for (HandNumber number = HandNumber(hands.size()) - 1; number >= 0; --number) {
        const Cards& cards = hands[number].cards;
        if (cards.size < 2 || rules_.is_charlie(cards.size - 1) || !shoe_.includes(cards)) continue;
        possible.push_back(number);
        shoes.push_back(shoe_.minus(cards));
    }
    const std::vector<Finish> finishes = dealer_->finishes(shoes);
    for (size_t at = 0; at < possible.size(); ++at) {
        const Hand& hand = hands[possible[at]];
        const Cards& left = shoes[at];
        Values& values = values_[possible[at]];
        values.stand = worth(results(left, hand.cards.size, hand.total, finishes[at]));
        values.best = values.stand;
        if (rules_.is_charlie(hand.cards.size)) continue;
        if (!rules_.blackjack_takes_all && dealer_->blackjack_chance(left) == 1) continue;
        const double per_card = 1.0 / left.size;
        for (int rank = 0; rank < kRanks; ++rank) {
            if (!left.has(rank)) continue;
            Values after;
            if (hand.with[rank] == kNoHand) {
                after.stand = worth(results(left.minus(rank), hand.cards.size + 1, kBust, {}));
                after.best = after.stand;
            } else {
                after = values_[hand.with[rank]];
            }
            values.hit += per_card * left.of[rank] * after.best;
            values.doubled += 2 * per_card * left.of[rank] * after.stand;
        }
        // Nobody draws to a hard 21, so it is no matter that the shoe could then run out.
        if (hand.points < 21 && (std::isnan(values.hit) || values.hit > values.stand + kTie))
            values.best = values.hit;
    }
}

Play Upcard::choice(HandNumber hand, bool is_split) const {
    const Values& values = values_[hand];
    if (std::isnan(values.best)) return Play::kUnknown;
    if (may_double(hand, is_split) && values.doubled > values.best + kTie) return Play::kDouble;
    return values.best == values.stand ? Play::kStand : Play::kHit;
}

Results Upcard::results(HandNumber hand, Play play) const {
    std::vector<double> holding(values_.size());
    std::vector<Ending> endings;
    make(play, hand, 1, shoe_, holding, endings);
    play_on(shoe_, false, holding, endings);
    for (Ending& ending : endings) ending.bet = 1;
    return results(endings);
}

}  // namespace cardodds::blackjack
