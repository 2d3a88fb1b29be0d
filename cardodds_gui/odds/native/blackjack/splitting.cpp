// The value of a split whose hands are each played without a look at the others.
//
// A hand's play then depends on its own cards alone, so the other hands matter only through what
// is known of their second cards: a pair card, which is split again, or not. "Not a pair card" is
// "any card" less "a pair card", and removing any card changes nothing. So the whole split is a
// weighted sum of single hands, dealt from shoes with up to four more pair cards gone.
#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "player.hpp"

namespace cardodds::blackjack {
namespace {

constexpr int kMostPairCardsGone = 4;

// How many hands count with each number of further pair cards gone, by their own second card.
struct Weights {
    std::array<double, kMostPairCardsGone + 1> unpaired{}, paired{};

    void add(int hands, bool may_pair, int pair_cards, int others) {
        if (hands == 0) return;
        if (others > 0) {
            add(hands, may_pair, pair_cards, others - 1);
            add(-hands, may_pair, pair_cards + 1, others - 1);
            return;
        }
        unpaired.at(pair_cards) += hands;
        if (may_pair) paired.at(pair_cards) += hands;
    }

    // Through every run of second cards, until each hand has one or no more may be split.
    void deal(int hands_allowed, int resplits, int others) {
        const int hands = 2 + resplits, waiting = hands - others;
        if (waiting > 0 && hands < hands_allowed) {
            deal(hands_allowed, resplits + 1, others);
            deal(hands_allowed, resplits, others + 1);
            return;
        }
        add(others, false, resplits, others - 1);
        add(waiting, true, resplits, others);
    }
};

// Looks for an order of cards in which the split hands and the dealer need more than there are.
class RunOutSearch {
  public:
    RunOutSearch(const Player& player, int pair)
        : player_(player), pair_(pair), first_(every_hand()[kEmptyHand].with[pair]) {}

    bool finds_one() {
        const int waiting = 1, resplits = player_.rules().hands_allowed(pair_) - 2;
        return draws(player_.shoe().minus(pair_, 2), first_, false, waiting, resplits, false);
    }

  private:
    struct Appetites {
        std::optional<int> hitting, doubling;
    };

    // The most that the hand can still draw, were it the only one.
    int appetite(HandNumber number, bool doubles) {
        std::optional<int>& known =
            doubles ? appetites_[number].doubling : appetites_[number].hitting;
        if (known) return *known;
        int most = 0;
        const Hand& hand = every_hand()[number];
        for (int rank = 0; rank < kRanks; ++rank) {
            if (hand.cards.of[rank] >= player_.shoe().of[rank]) continue;
            const Play play = next_play(hand.with[rank], doubles);
            const int later =
                play == Play::kStand ? 0 : appetite(hand.with[rank], play == Play::kDouble);
            most = std::max(most, rank + 1 + later);
        }
        known = most;
        return most;
    }

    Play next_play(HandNumber hand, bool has_doubled) const {
        return hand == kNoHand || has_doubled ? Play::kStand : player_.split_play(pair_, hand);
    }

    bool draws(const Cards& left, HandNumber number, bool doubles, int waiting, int resplits,
               bool any_stands) {
        const Hand& hand = every_hand()[number];
        const int more_hands = std::min<int>(resplits, left.of[pair_]);
        const int most_drawn = appetite(number, doubles) + more_hands * (pair_ + 1) +
                               (waiting + more_hands) * appetite(first_, false);
        // What is left must be one card of any value, or too little for the dealer.
        if (left.points() > most_drawn + std::max(10, player_.dealer().most_to_draw_on()))
            return false;
        if (left.size <= 1)  // the last card is the dealer's
            return player_.rules().blackjack_takes_all ||
                   player_.dealer().blackjack_chance(left) != 1;
        const bool is_new = tried_.emplace(left, number, waiting, resplits, any_stands).second;
        if (!is_new) return false;
        for (int rank = kTen; rank >= kAce; --rank) {
            if (!left.has(rank)) continue;
            const Cards rest = left.minus(rank);
            const HandNumber after = hand.with[rank];
            if (number == first_ && rank == pair_ && resplits > 0) {
                if (draws(rest, first_, false, waiting + 1, resplits - 1, any_stands)) return true;
                continue;
            }
            const Play play = next_play(after, doubles);
            if (play == Play::kUnknown) return true;
            if (play == Play::kStand) {
                const bool stands =
                    after != kNoHand && !player_.rules().is_charlie(hand.cards.size + 1);
                if (moves_on(rest, waiting, resplits, any_stands || stands)) return true;
            } else if (draws(rest, after, play == Play::kDouble, waiting, resplits, any_stands)) {
                return true;
            }
        }
        return false;
    }

    bool moves_on(const Cards& left, int waiting, int resplits, bool any_stands) {
        if (waiting > 0) return draws(left, first_, false, waiting - 1, resplits, any_stands);
        return any_stands && player_.dealer().can_run_out(left);
    }

    const Player& player_;
    int pair_;
    HandNumber first_;
    std::set<std::tuple<Cards, HandNumber, int, int, bool>> tried_;
    std::vector<Appetites> appetites_{every_hand().size()};
};

}  // namespace

Player::Split Player::split_endings(int pair, double rarest) const {
    if (RunOutSearch(*this, pair).finds_one()) return {{{shoe_, kRunsOut, 2, kBust, 1}}};
    Weights weights;
    weights.deal(rules_.hands_allowed(pair), 0, 0);
    const Hand& first = every_hand()[every_hand()[kEmptyHand].with[pair]];
    const Cards left = shoe_.minus(pair, 2), before_dealing = left.plus(pair);
    Split split;
    for (const bool is_paired : {false, true}) {
        std::vector<Ending> endings;
        std::vector<double> holding(every_hand().size());
        for (int second = 0; second < kRanks; ++second) {
            if ((second == pair) != is_paired || !left.has(second)) continue;
            endings.push_back({left.minus(second), left.share(second), 2, kBust, 1});
            make(split_play(pair, first.with[second]), first.with[second], left.share(second),
                 before_dealing, holding, endings, Busts::kAssumed);
        }
        play_on(before_dealing, true, holding, endings, Busts::kAssumed);
        // The pair cards that are gone may as well be drawn after the hand.
        for (const Ending& ending : endings) {
            double chance_gone = ending.chance;
            for (int gone = 0; gone <= kMostPairCardsGone && chance_gone != 0; ++gone) {
                const double chance =
                    chance_gone * (is_paired ? weights.paired : weights.unpaired)[gone];
                if (std::abs(chance) <= rarest) {
                    split.left_out += std::abs(chance) * (ending.bet + 1);
                } else {
                    Ending& kept = split.endings.emplace_back(ending);
                    kept.left = kept.left.minus(pair, gone);
                    kept.chance = chance;
                }
                const int copies = ending.left.of[pair] - gone, cards = ending.left.size - gone;
                if (copies == 0 || cards == 1) break;  // the last card is the dealer's
                chance_gone *= double(copies) / cards;
            }
        }
    }
    return split;
}

}  // namespace cardodds::blackjack
