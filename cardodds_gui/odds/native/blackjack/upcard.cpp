#include "upcard.hpp"

#include <cmath>

namespace cardodds::blackjack {
namespace {

constexpr double kTie = 1e-13;  // plays closer than this differ only by rounding

Outcome outcome_of(int total, int dealers_total) {
    if (dealers_total == kBust || dealers_total < total) return kWin;
    return dealers_total == total ? kPush : kLoss;
}

std::vector<double> spread_out(const Chances& dealt) {
    std::vector<double> holding(every_hand().size());
    for (auto [hand, chance] : dealt) holding[hand] = chance;
    return holding;
}

}  // namespace

Upcard::Upcard(const Cards& shoe, int upcard, const Rules& rules)
    : shoe_(shoe),
      rules_(rules),
      dealer_(shoe, upcard, rules.hits_soft_17),
      values_(every_hand().size()) {
    value_hands();
    for (int pair = 0; pair < kRanks; ++pair)
        if (shoe.of[pair] >= 2 && hands_allowed(pair) > 1) splits_[pair] = value_split(pair);
}

bool Upcard::may_double(HandNumber number) const {
    const Hand& hand = every_hand()[number];
    if (hand.cards.size != 2) return false;
    return !rules_.least_double || (*rules_.least_double <= hand.total && hand.total <= 11);
}

Results Upcard::results(const Cards& left, int cards, int total, const Finish& finish) const {
    Results found{};
    found[kBlackjack] = dealer_.blackjack_chance(left);
    if (!needs_dealer(cards, total)) {
        found[total == kBust ? kLoss : kWin] = 1 - found[kBlackjack];
        return found;
    }
    for (int dealt = kLeastStanding; dealt <= kBust; ++dealt)
        found[outcome_of(total, dealt)] += finish[dealt - kLeastStanding];
    return found;
}

Results Upcard::results(const std::vector<Ending>& endings) const {
    std::vector<Cards> shoes;
    for (const Ending& ending : endings)
        if (needs_dealer(ending.cards, ending.total)) shoes.push_back(ending.left);
    const std::vector<Finish> finishes = dealer_.finishes(shoes);
    auto finish = finishes.begin();
    Results sum{};
    for (const Ending& ending : endings) {
        const bool needed = needs_dealer(ending.cards, ending.total);
        const Results each =
            results(ending.left, ending.cards, ending.total, needed ? *finish++ : Finish{});
        for (size_t at = 0; at < sum.size(); ++at) sum[at] += ending.chance * ending.bet * each[at];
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
        if (cards.size < 2 || is_charlie(cards.size - 1) || !shoe_.includes(cards)) continue;
        possible.push_back(number);
        shoes.push_back(shoe_.minus(cards));
    }
    const std::vector<Finish> finishes = dealer_.finishes(shoes);
    for (size_t at = 0; at < possible.size(); ++at) {
        const Hand& hand = hands[possible[at]];
        const Cards& left = shoes[at];
        Values& values = values_[possible[at]];
        values.stand = worth(results(left, hand.cards.size, hand.total, finishes[at]));
        values.best = values.stand;
        if (is_charlie(hand.cards.size)) continue;
        if (!rules_.blackjack_takes_all && dealer_.blackjack_chance(left) == 1) continue;
        for (int rank = 0; rank < kRanks; ++rank) {
            if (!left.has(rank)) continue;
            Values after;
            if (hand.with[rank] == kNoHand) {
                after.stand = worth(results(left.minus(rank), hand.cards.size + 1, kBust, {}));
                after.best = after.stand;
            } else {
                after = values_[hand.with[rank]];
            }
            values.hit += left.share(rank) * after.best;
            values.doubled += 2 * left.share(rank) * after.stand;
        }
        // Nobody draws to a hard 21, so it is no matter that the shoe could then run out.
        if (hand.points < 21 && (std::isnan(values.hit) || values.hit > values.stand + kTie))
            values.best = values.hit;
    }
}

Play Upcard::best_play(HandNumber hand, bool is_split) const {
    const Values& values = values_[hand];
    if (std::isnan(values.best)) return Play::kUnknown;
    if (may_double(hand) && (!is_split || rules_.double_after_split) &&
        values.doubled > values.best + kTie)
        return Play::kDouble;
    return values.best == values.stand ? Play::kStand : Play::kHit;
}

void Upcard::make(Play play, HandNumber number, double chance, const Cards& shoe,
                  std::vector<double>& holding, std::vector<Ending>& endings) const {
    const auto& hands = every_hand();
    const Hand& hand = hands[number];
    const Cards left = shoe.minus(hand.cards);
    if (play == Play::kUnknown || left.size == 0) chance = kRunsOut;
    if (play == Play::kStand || std::isnan(chance) ||
        (!rules_.blackjack_takes_all && dealer_.blackjack_chance(left) == 1)) {
        endings.push_back({left, chance, hand.cards.size, hand.total, 1});
        return;
    }
    for (int rank = 0; rank < kRanks; ++rank) {
        if (!left.has(rank)) continue;
        const HandNumber after = hand.with[rank];
        const double drawn = chance * left.share(rank);
        if (after != kNoHand && play == Play::kHit)
            holding[after] += drawn;
        else
            endings.push_back({left.minus(rank), drawn, hand.cards.size + 1,
                               after == kNoHand ? kBust : hands[after].total,
                               play == Play::kDouble ? 2 : 1});
    }
}

void Upcard::play_on(const Cards& shoe, bool is_split, std::vector<double>& holding,
                     std::vector<Ending>& endings) const {
    for (HandNumber hand = 0; hand < HandNumber(holding.size()); ++hand)
        if (holding[hand] != 0)
            make(best_play(hand, is_split), hand, holding[hand], shoe, holding, endings);
}

Results Upcard::results(HandNumber hand, Play play) const {
    std::vector<double> holding(values_.size());
    std::vector<Ending> endings;
    make(play, hand, 1, shoe_, holding, endings);
    play_on(shoe_, false, holding, endings);
    for (Ending& ending : endings) ending.bet = 1;
    return results(endings);
}

Chances Upcard::reached(const Chances& dealt) const {
    std::vector<double> holding = spread_out(dealt);
    std::vector<Ending> endings;
    play_on(shoe_, false, holding, endings);
    Chances found;
    for (HandNumber number = 0; number < HandNumber(holding.size()); ++number) {
        const Hand& hand = every_hand()[number];
        if (holding[number] != 0 && hand.cards.size > 2 && hand.points < 21 &&
            !is_charlie(hand.cards.size))
            found.emplace_back(number, holding[number]);
    }
    return found;
}

std::map<std::pair<int, int>, double> Upcard::endings(const Chances& dealt, bool peek) const {
    std::vector<double> holding = spread_out(dealt);
    std::vector<Ending> endings;
    play_on(shoe_, false, holding, endings);
    std::map<std::pair<int, int>, double> found;
    for (const Ending& ending : endings) {
        double chance = ending.chance;
        if (ending.left.size == 0)  // the dealer has no second card
            chance = kRunsOut;
        else if (peek)
            chance *= 1 - dealer_.blackjack_chance(ending.left);
        found[{ending.cards, ending.total}] += chance;
    }
    return found;
}

}  // namespace cardodds::blackjack
