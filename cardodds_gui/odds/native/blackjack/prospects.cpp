#include "prospects.hpp"

#include <algorithm>
#include <cmath>

namespace cardodds::blackjack {
namespace {

class Estimator {
  public:
    Estimator(const Table& table, Prospects& prospects) : table_(table), prospects_(prospects) {}

    void estimate() {
        estimate_dealer();
        for (int upcard = 0; upcard < kRanks; ++upcard)
            for (int hole = 0; hole < kRanks; ++hole) estimate_against(upcard, hole);
        estimate_deal();
        record(prospects_.insurance, [](int hole) { return hole == kTen ? 1.0 : -0.5; });
    }

  private:
    // Keeps what each card is worth, and returns the average.
    template <class Worth>
    double record(ByRank& kept, Worth worth) const {
        double average = 0;
        for (int rank = 0; rank < kRanks; ++rank) {
            const double value = worth(rank);
            kept.of[rank] = std::int16_t(std::lround(value * Prospects::kPerBet));
            average += table_.shoe.share(rank) * value;
        }
        return average;
    }

    double standing(int total, Held dealer) const {
        if (total == kBust) return -1;
        if (table_.rules.dealer_draws(dealer.points(), dealer.has_ace()))
            return while_dealer_draws_[dealer.place()][total];
        return table_.rules.gain(2, total, dealer.total());
    }

    void estimate_dealer() {
        for (int points = kLeastStanding - 1; points >= 2; --points)
            for (const Held dealer : {Held{points, false}, Held{points, true}})
                for (int total = 0; total < kBust; ++total)
                    while_dealer_draws_[dealer.place()][total] =
                        record(prospects_.dealer[dealer.place()][total],
                               [&](int rank) { return standing(total, dealer.with(rank)); });
    }

    void estimate_against(int upcard, int hole) {
        const Rules& rules = table_.rules;
        const Held dealer = Held().with(upcard).with(hole);
        const bool blackjack = dealer.total() == 21;
        const Cells& cells = table_.against[upcard];
        Prospects::AgainstDealer& kept = prospects_.against[upcard][hole];
        std::array<double, kHeldPlaces> hitting{}, doubling{};

        const auto cell_of = [&](Held hand) { return cells.totals[hand.is_soft()][hand.total()]; };
        const auto stood = [&](Held hand) {
            return blackjack ? -1 : standing(hand.total(), dealer);
        };
        const auto played = [&](Held hand, const Cell& cell, bool may_double) {
            if (may_double && cell.doubles.at(0)) return doubling[hand.place()];
            return cell.stands.at(0) ? stood(hand) : hitting[hand.place()];
        };
        for (int points = kBust - 1; points >= 2; --points)
            for (const Held hand : {Held{points, false}, Held{points, true}}) {
                hitting[hand.place()] = record(kept.hitting[hand.place()], [&](int rank) {
                    const Held after = hand.with(rank);
                    return after.total() == kBust ? -1 : played(after, cell_of(after), false);
                });
                doubling[hand.place()] = record(kept.doubling[hand.place()], [&](int rank) {
                    return 2 * stood(hand.with(rank));
                });
            }

        for (int first = 0; first < kRanks; ++first) {
            const double split_hand = record(kept.splitting[first], [&](int rank) {
                const Held hand = Held().with(first).with(rank);
                if (first == kAce && !rules.hit_split_aces) return stood(hand);
                return played(hand, cell_of(hand), rules.may_double(hand.total(), true));
            });
            for (int second = 0; second < kRanks; ++second) {
                const Held hand = Held().with(first).with(second);
                const Cell cell = first == second ? cells.pairs[first] : cell_of(hand);
                double worth = played(hand, cell, rules.may_double(hand.total(), false));
                if (cell.splits.at(0)) worth = 2 * split_hand;
                if (blackjack && !rules.blackjack_takes_all) worth = -1;
                if (!cell.splits.at(0) && cell.surrenders.at(0))
                    worth = blackjack && !table_.surrender_is_early ? -1 : -0.5;
                if (hand.total() == 21) worth = blackjack ? 0 : table_.blackjack_pays;
                dealt_[first][second][upcard][hole] = worth;
            }
        }
    }

    void estimate_deal() {
        record(prospects_.first_card, [&](int first) {
            return record(prospects_.second_card[first], [&](int second) {
                return record(prospects_.upcard[first][second], [&](int upcard) {
                    return record(prospects_.hole_card[first][second][upcard],
                                  [&](int hole) { return dealt_[first][second][upcard][hole]; });
                });
            });
        });
    }

    const Table& table_;
    Prospects& prospects_;
    double while_dealer_draws_[kHeldPlaces][kBust]{};
    double dealt_[kRanks][kRanks][kRanks][kRanks]{};
};

}  // namespace

std::unique_ptr<const Prospects> prospects_at(const Table& table) {
    auto prospects = std::make_unique<Prospects>();
    std::make_unique<Estimator>(table, *prospects)->estimate();
    return prospects;
}

}  // namespace cardodds::blackjack
