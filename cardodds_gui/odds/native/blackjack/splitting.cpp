// The value of a split whose hands are each played as they would be unsplit.
//
// A hand's play then depends on its own cards alone, so the other hands matter only through what
// is known of their second cards: a pair card, which is split again, or not. "Not a pair card" is
// "any card" less "a pair card", and removing any card changes nothing. So the whole split is a
// weighted sum of single hands, dealt from shoes with up to four more pair cards gone.
#include <algorithm>
#include <set>
#include <tuple>

#include "upcard.hpp"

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

}  // namespace

// Looks for an order of cards in which the split hands and the dealer need more than there are.
class RunOutSearch {
  public:
    RunOutSearch(const Upcard& upcard, int pair)
        : upcard_(upcard), pair_(pair), first_(every_hand()[kEmptyHand].with[pair]) {}

    bool finds_one() {
        const int waiting = 1, resplits = upcard_.hands_allowed(pair_) - 2;
        return draws(upcard_.shoe_.minus(pair_, 2), first_, false, waiting, resplits, false);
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
            if (hand.cards.of[rank] >= upcard_.shoe_.of[rank]) continue;
            const Play play = next_play(hand.with[rank], doubles);
            const int later =
                play == Play::kStand ? 0 : appetite(hand.with[rank], play == Play::kDouble);
            most = std::max(most, rank + 1 + later);
        }
        known = most;
        return most;
    }

    Play next_play(HandNumber hand, bool has_doubled) const {
        return hand == kNoHand || has_doubled ? Play::kStand : upcard_.split_play(pair_, hand);
    }

    bool draws(const Cards& left, HandNumber number, bool doubles, int waiting, int resplits,
               bool any_stands) {
        const Hand& hand = every_hand()[number];
        const int more_hands = std::min<int>(resplits, left.of[pair_]);
        const int most_drawn = appetite(number, doubles) + more_hands * (pair_ + 1) +
                               (waiting + more_hands) * appetite(first_, false);
        // What is left must be one card of any value, or too little for the dealer.
        if (left.points() > most_drawn + std::max(10, upcard_.dealer_.most_to_draw_on()))
            return false;
        if (left.size <= 1)  // the last card is the dealer's
            return upcard_.rules_.blackjack_takes_all ||
                   upcard_.dealer_.blackjack_chance(left) != 1;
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
                const bool stands = after != kNoHand && !upcard_.is_charlie(hand.cards.size + 1);
                if (moves_on(rest, waiting, resplits, any_stands || stands)) return true;
            } else if (draws(rest, after, play == Play::kDouble, waiting, resplits, any_stands)) {
                return true;
            }
        }
        return false;
    }

    bool moves_on(const Cards& left, int waiting, int resplits, bool any_stands) {
        if (waiting > 0) return draws(left, first_, false, waiting - 1, resplits, any_stands);
        return any_stands && upcard_.dealer_.can_run_out(left);
    }

    const Upcard& upcard_;
    int pair_;
    HandNumber first_;
    std::set<std::tuple<Cards, HandNumber, int, int, bool>> tried_;
    std::vector<Appetites> appetites_{every_hand().size()};
};

int Upcard::hands_allowed(int pair) const {
    return pair == kAce ? rules_.split_ace_hands : rules_.split_hands;
}

Play Upcard::split_play(int pair, HandNumber number) const {
    const Hand& hand = every_hand()[number];
    if ((pair == kAce && !rules_.hit_split_aces) || (hand.cards.size == 2 && hand.total == 21))
        return Play::kStand;
    return best_play(number, true);
}

double Upcard::value_split(int pair) const {
    if (RunOutSearch(*this, pair).finds_one()) return kRunsOut;
    Weights weights;
    weights.deal(hands_allowed(pair), 0, 0);
    const Hand& first = every_hand()[every_hand()[kEmptyHand].with[pair]];
    std::vector<Ending> endings;
    Cards left = shoe_.minus(pair, 2);
    double chance_gone = 1;
    for (int gone = 0; gone <= kMostPairCardsGone && chance_gone != 0 && left.size > 0; ++gone) {
        const Cards before_dealing = left.plus(pair);
        std::vector<double> holding(values_.size());
        for (int second = 0; second < kRanks; ++second) {
            const double weight = (second == pair ? weights.paired : weights.unpaired)[gone];
            if (weight != 0 && left.has(second))
                make(split_play(pair, first.with[second]), first.with[second],
                     weight * chance_gone * left.share(second), before_dealing, holding, endings);
        }
        play_on(before_dealing, true, holding, endings);
        chance_gone *= left.share(pair);
        left = left.minus(pair);
    }
    return worth(results(endings));
}

}  // namespace cardodds::blackjack
