#include "dealer.hpp"

#include <algorithm>
#include <cassert>

namespace cardodds::blackjack {
namespace {

constexpr int kLanes = 8;  // shoes worked side by side, so that the compiler can vectorise
using Lanes = std::array<double, kLanes>;
constexpr int kStandingTotals = kBust - kLeastStanding;
constexpr int kMostCards = 15;
constexpr int kMostStarts = 700;  // there are fewer sets than this of at most 15 points
// A bust is what is left over. If it can happen at all, it is far likelier than this.
constexpr double kRounding = 1e-14;

}  // namespace

Dealer::Dealer(const Cards& shoe, int upcard, bool hits_soft_17)
    : upcard_(upcard), hits_soft_17_(hits_soft_17), orders_still_drawing_(every_hand().size()) {
    const auto& hands = every_hand();
    orders_still_drawing_[kEmptyHand] = 1;
    for (size_t number = 1; number < hands.size(); ++number) {
        const Hand& hand = hands[number];
        if (!draws(hand.points, hand.cards.has(kAce))) continue;
        for (HandNumber before : hand.without)
            if (before != kNoHand) orders_still_drawing_[number] += orders_still_drawing_[before];
    }
    starts_.push_back({});
    Terms terms;
    list_sets(kEmptyHand, 0, shoe, terms);
    assert(starts_.size() <= kMostStarts);
    for (auto& group : terms) terms_.push_back(std::move(group));
}

int Dealer::total(int points, bool drew_ace) const {
    return best_total(points + upcard_ + 1, drew_ace || upcard_ == kAce);
}

bool Dealer::draws(int points, bool drew_ace) const {
    const int best = total(points, drew_ace);
    const bool is_soft_17 = best == 17 && points + upcard_ + 1 == 7;
    return best < kLeastStanding || (hits_soft_17_ && is_soft_17);
}

// Lists the sets that begin with the latest Start, and returns whether there are any.
bool Dealer::list_sets(HandNumber drawn, int lowest, const Cards& shoe, Terms& terms) {
    const auto& hands = every_hand();
    const Hand& hand = hands[drawn];
    const int start = int(starts_.size()) - 1;
    bool any = false;
    for (int rank = lowest; rank < kRanks; ++rank) {
        const HandNumber number = hand.with[rank];
        if (number == kNoHand || hand.cards.of[rank] == shoe.of[rank]) continue;
        const Hand& set = hands[number];
        const Card card{rank, hand.cards.of[rank]};
        const int stands_on = total(set.points, set.cards.has(kAce));
        const bool is_blackjack = set.cards.size == 1 && stands_on == 21;
        if (!draws(set.points, set.cards.has(kAce)) && stands_on != kBust && !is_blackjack) {
            double orders = 0;
            for (HandNumber before : set.without)
                if (before != kNoHand) orders += orders_still_drawing_[before];
            if (orders != 0) {
                terms[{stands_on, card}].push_back({start, orders});
                any = true;
            }
        }
        if (set.points > most_to_draw_on()) continue;
        starts_.push_back({start, set.cards.size, card});
        if (list_sets(number, rank, shoe, terms))
            any = true;
        else
            starts_.pop_back();
    }
    return any;
}

void Dealer::work_lanes(const Cards* shoes, int count, Finish* found) const {
    Lanes copies[kRanks]{}, per_card[kMostCards + 1]{}, standing[kStandingTotals]{};
    for (int lane = 0; lane < count; ++lane) {
        for (int rank = 0; rank < kRanks; ++rank) copies[rank][lane] = shoes[lane].of[rank];
        for (int drawn = 0; drawn <= std::min(kMostCards, shoes[lane].size - 1); ++drawn)
            per_card[drawn][lane] = 1.0 / (shoes[lane].size - drawn);
    }
    // The chance of each Start in one order, and then of one particular card.
    Lanes chances[kMostStarts];
    chances[0] = per_card[0];
    for (size_t at = 1; at < starts_.size(); ++at) {
        const Start& start = starts_[at];
        const double gone = start.card.copies_before;
        Lanes chance = chances[start.earlier];
        for (int lane = 0; lane < kLanes; ++lane)
            chance[lane] *= (copies[start.card.rank][lane] - gone) * per_card[start.size][lane];
        chances[at] = chance;
    }
    for (const auto& [ending, terms] : terms_) {
        const auto& [stands_on, card] = ending;
        Lanes sum{};
        for (const Term& term : terms)
            for (int lane = 0; lane < kLanes; ++lane)
                sum[lane] += term.orders * chances[term.start][lane];
        for (int lane = 0; lane < kLanes; ++lane)
            standing[stands_on - kLeastStanding][lane] +=
                sum[lane] * (copies[card.rank][lane] - card.copies_before);
    }
    for (int lane = 0; lane < count; ++lane) {
        double bust = 1 - blackjack_chance(shoes[lane]);
        for (int end = 0; end < kStandingTotals; ++end) {
            found[lane][end] = standing[end][lane];
            bust -= standing[end][lane];
        }
        found[lane].back() = bust > kRounding ? bust : 0;
        if (can_run_out(shoes[lane])) found[lane].fill(kRunsOut);
    }
}

std::vector<Finish> Dealer::finishes(const std::vector<Cards>& shoes) const {
    std::vector<Finish> found(shoes.size());
    for (size_t first = 0; first < shoes.size(); first += kLanes)
        work_lanes(&shoes[first], int(std::min<size_t>(kLanes, shoes.size() - first)),
                   &found[first]);
    return found;
}

double Dealer::blackjack_chance(const Cards& shoe) const {
    if (shoe.size == 0) return kRunsOut;
    if (upcard_ == kAce) return shoe.share(kTen);
    if (upcard_ == kTen) return shoe.share(kAce);
    return 0;
}

bool Dealer::can_run_out(const Cards& shoe) const {
    if (shoe.size > kMostCards || shoe.points() > most_to_draw_on()) return false;
    HandNumber all = kEmptyHand;
    for (int rank = 0; rank < kRanks; ++rank)
        for (int copy = 0; copy < shoe.of[rank]; ++copy) all = every_hand()[all].with[rank];
    return orders_still_drawing_[all] != 0;
}

}  // namespace cardodds::blackjack
