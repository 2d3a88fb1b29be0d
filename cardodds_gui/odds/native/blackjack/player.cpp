#include "player.hpp"

#include <cmath>

namespace cardodds::blackjack {
namespace {

std::vector<double> spread_out(const Chances& dealt) {
    std::vector<double> holding(every_hand().size());
    for (auto [hand, chance] : dealt) holding[hand] = chance;
    return holding;
}

}  // namespace

bool Player::may_double(HandNumber number, bool is_split) const {
    const Hand& hand = every_hand()[number];
    return hand.cards.size == 2 && rules_.may_double(hand.total, is_split);
}

Play Player::split_play(int pair, HandNumber number) const {
    const Hand& hand = every_hand()[number];
    if ((pair == kAce && !rules_.hit_split_aces) || (hand.cards.size == 2 && hand.total == 21))
        return Play::kStand;
    return choice(number, true);
}

void Player::make(Play play, HandNumber number, double chance, const Cards& shoe,
                  std::vector<double>& holding, std::vector<Ending>& endings, Busts busts) const {
    const auto& hands = every_hand();
    const Hand& hand = hands[number];
    const Cards left = shoe.minus(hand.cards);
    const bool spares = busts == Busts::kAssumed;
    const bool draws = play != Play::kStand &&
                       (rules_.blackjack_takes_all || dealer_->blackjack_chance(left) != 1);
    // The last card is the dealer's.
    if (play == Play::kUnknown || left.size <= int(draws)) chance = kRunsOut;
    if (!draws || std::isnan(chance)) {
        endings.push_back({left, chance, hand.cards.size, hand.total, 1, spares});
        return;
    }
    const double per_card = chance / left.size;
    for (int rank = 0; rank < kRanks; ++rank) {
        const HandNumber after = hand.with[rank];
        if (after == kNoHand && play == Play::kHit && spares) break;
        if (!left.has(rank)) continue;
        const double drawn = per_card * left.of[rank];
        if (after != kNoHand && play == Play::kHit)
            holding[after] += drawn;
        else
            endings.push_back({left.minus(rank), drawn, hand.cards.size + 1,
                               after == kNoHand ? kBust : hands[after].total,
                               play == Play::kDouble ? 2 : 1, spares});
    }
}

void Player::play_on(const Cards& shoe, bool is_split, std::vector<double>& holding,
                     std::vector<Ending>& endings, Busts busts) const {
    for (HandNumber hand = 0; hand < HandNumber(holding.size()); ++hand)
        if (holding[hand] != 0)
            make(choice(hand, is_split), hand, holding[hand], shoe, holding, endings, busts);
}

Chances Player::reached(const Chances& dealt) const {
    std::vector<double> holding = spread_out(dealt);
    std::vector<Ending> endings;
    play_on(shoe_, false, holding, endings);
    Chances found;
    for (HandNumber number = 0; number < HandNumber(holding.size()); ++number) {
        const Hand& hand = every_hand()[number];
        if (holding[number] != 0 && hand.cards.size > 2 && hand.points < 21 &&
            !rules_.is_charlie(hand.cards.size))
            found.emplace_back(number, holding[number]);
    }
    return found;
}

std::map<std::pair<int, int>, double> Player::endings(const Chances& dealt, bool peek) const {
    std::vector<double> holding = spread_out(dealt);
    std::vector<Ending> endings;
    play_on(shoe_, false, holding, endings);
    std::map<std::pair<int, int>, double> found;
    for (const Ending& ending : endings) {
        double chance = ending.chance;
        if (ending.left.size == 0)  // the dealer has no second card
            chance = kRunsOut;
        else if (peek)
            chance *= 1 - dealer_->blackjack_chance(ending.left);
        found[{ending.cards, ending.total}] += chance;
    }
    return found;
}

Play ChartPlayer::choice(HandNumber number, bool is_split) const {
    const Hand& hand = every_hand()[number];
    if (rules_.is_charlie(hand.cards.size)) return Play::kStand;
    const TotalPlay& play = column_[hand.total != hand.points][hand.total];
    if (play.doubles && may_double(number, is_split)) return Play::kDouble;
    return play.stands ? Play::kStand : Play::kHit;
}

}  // namespace cardodds::blackjack
