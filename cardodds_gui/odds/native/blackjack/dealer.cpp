#include "dealer.hpp"

#include <algorithm>
#include <cassert>

// Where the loader can choose, a function is also built for wider vectors. Its sums are the same.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define CARDODDS_WIDE __attribute__((target_clones("avx2", "default")))
#else
#define CARDODDS_WIDE
#endif

namespace cardodds::blackjack {
namespace {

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
    return dealer_must_draw(points + upcard_ + 1, drew_ace || upcard_ == kAce, hits_soft_17_);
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
                terms[{stands_on, card}].push_back({start, number, orders});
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

struct Dealer::Workspace {
    Lanes copies[kRanks]{};
    Lanes chances[kMostStarts];  // of each Start in one order, and then of one particular card
};

CARDODDS_WIDE void Dealer::weigh_starts(const Cards* shoes, int count, Workspace& work) const {
    auto& [copies, chances] = work;
    Lanes per_card[kMostCards + 1]{};
    for (int lane = 0; lane < count; ++lane) {
        for (int rank = 0; rank < kRanks; ++rank) copies[rank][lane] = shoes[lane].of[rank];
        for (int drawn = 0; drawn <= std::min(kMostCards, shoes[lane].size - 1); ++drawn)
            per_card[drawn][lane] = 1.0 / (shoes[lane].size - drawn);
    }
    chances[0] = per_card[0];
    for (size_t at = 1; at < starts_.size(); ++at) {
        const Start& start = starts_[at];
        const double gone = start.card.copies_before;
        Lanes chance = chances[start.earlier];
        for (int lane = 0; lane < kLanes; ++lane)
            chance[lane] *= (copies[start.card.rank][lane] - gone) * per_card[start.size][lane];
        chances[at] = chance;
    }
}

CARDODDS_WIDE void Dealer::work_lanes(const Cards* shoes, int count, Finish* found) const {
    Workspace work;
    weigh_starts(shoes, count, work);
    const auto& [copies, chances] = work;
    Lanes standing[kStandingTotals]{};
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
    const std::lock_guard lock(known_in_use_);
    std::vector<int> numbers;
    std::vector<Cards> unknown;
    numbers.reserve(shoes.size());
    for (const Cards& shoe : shoes) {
        const auto [number, is_new] = known_shoes_.find(packed(shoe));
        numbers.push_back(number);
        if (is_new) unknown.push_back(shoe);
    }
    const size_t known = known_finishes_.size();
    known_finishes_.resize(known + unknown.size());
    for (size_t first = 0; first < unknown.size(); first += kLanes)
        work_lanes(&unknown[first], int(std::min<size_t>(kLanes, unknown.size() - first)),
                   &known_finishes_[known + first]);
    std::vector<Finish> found;
    found.reserve(shoes.size());
    for (int number : numbers) found.push_back(known_finishes_[number]);
    forget_unless_kept();
    return found;
}

void Dealer::keep_finishes(bool keeps) {
    const std::lock_guard lock(known_in_use_);
    keepers_ += keeps ? 1 : -1;
    forget_unless_kept();
}

void Dealer::forget_unless_kept() const {
    if (keepers_ > 0) return;
    known_shoes_ = Numbering();
    known_finishes_ = std::vector<Finish>();
}

CARDODDS_WIDE void Dealer::add_gains(const Cards* shoes, const Finish* gains, int count,
                                     const std::vector<int>& sum_for_set,
                                     std::vector<Lanes>& sums) const {
    Workspace work;
    weigh_starts(shoes, count, work);
    for (const auto& [ending, terms] : terms_) {
        const auto& [stands_on, card] = ending;
        Lanes last_card{};
        for (int lane = 0; lane < count; ++lane)
            last_card[lane] = gains[lane][stands_on - kLeastStanding] *
                              (work.copies[card.rank][lane] - card.copies_before);
        for (const Term& term : terms) {
            Lanes sum = sums[sum_for_set[term.set]];
            for (int lane = 0; lane < kLanes; ++lane)
                sum[lane] += term.orders * work.chances[term.start][lane] * last_card[lane];
            sums[sum_for_set[term.set]] = sum;
        }
    }
}

std::vector<HandNumber> Dealer::standing_sets() const {
    std::vector<HandNumber> sets;
    for (const auto& [ending, terms] : terms_)
        for (const Term& term : terms) sets.push_back(term.set);
    return sets;
}

bool Dealer::can_run_out(const Cards& shoe) const {
    if (shoe.size > kMostCards || shoe.points() > most_to_draw_on()) return false;
    HandNumber all = kEmptyHand;
    for (int rank = 0; rank < kRanks; ++rank)
        for (int copy = 0; copy < shoe.of[rank]; ++copy) all = every_hand()[all].with[rank];
    return orders_still_drawing_[all] != 0;
}

}  // namespace cardodds::blackjack
