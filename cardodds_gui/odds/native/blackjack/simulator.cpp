// The hole card is always dealt fourth, and is counted when the round ends. Where the rules have
// no hole card, nobody sees it any sooner, so no chance is changed.
#include "simulator.hpp"

#include <span>

#include "dealt_shoe.hpp"

namespace cardodds::blackjack {
namespace {

constexpr int kDeck = 52;
// Keeps a whole count whole on any machine. No other count comes this close to one.
constexpr double kRounding = 1e-9;

class Session {
  public:
    Session(const Table& table, const Prospects& prospects, std::uint64_t seed)
        : table_(table), rules_(table.rules), prospects_(prospects), shoe_(table.shoe, seed) {
        for (int place = 0; place < Held::kPlaces; ++place)
            dealer_draws_[place] = rules_.dealer_draws(place / 2, place % 2);
        const Counting& counting = table.counting;
        for (int unseen = 0; unseen <= table.shoe.size + 1; ++unseen) {
            const int step = counting.resolution.value_or(1);
            const int rounded = std::max(1, (2 * unseen + step) / (2 * step)) * step;
            const double per_deck = counting.resolution ? double(kDeck) / rounded : 1;
            count_per_part_.push_back(per_deck / counting.parts_in_a_point);
        }
    }

    std::map<int, Tally> play(int rounds) {
        std::vector<Tally> tallies(2 * kMostCount + 1);
        while (rounds > 0) {
            shoe_.shuffle(table_.cut + 4);
            running_ = table_.counting.start;
            for (; !shoe_.is_past(table_.cut); --rounds) {
                Tally& tally = tallies[kMostCount + count_with(shoe_.cards_left())];
                shoe_.start_round();
                luck_ = 0;
                const double result = play_round();
                ++tally.rounds;
                tally.gain += result - luck_ / Prospects::kPerBet;
                tally.squares += result * result;
            }
        }
        std::map<int, Tally> found;
        for (int at = 0; at < int(tallies.size()); ++at)
            if (tallies[at].rounds > 0) found[at - kMostCount] = tallies[at];
        return found;
    }

  private:
    struct Finished {
        int cards, total, bet;
    };

    // Rounded down. The true count, or else the running count.
    int count_with(int unseen) const {
        const double above_least = running_ * count_per_part_[unseen] + (kMostCount + kRounding);
        return std::clamp(int(above_least), 0, 2 * kMostCount) - kMostCount;
    }

    // The hole card is dealt, but unseen.
    int count_for(const Cell& cell) const {
        return cell.has_index ? count_with(shoe_.cards_left() + 1) : 0;
    }

    int seen(int card) {
        running_ += table_.counting.tags[card];
        return card;
    }

    int draw(const ByRank& worth) {
        luck_ += shoe_.luck(worth);
        return seen(shoe_.take());
    }

    double play_round() {
        const int first = draw(prospects_.first_card);
        const int second = draw(prospects_.second_card[first]);
        const int upcard = draw(prospects_.upcard[first][second]);
        const bool insured = table_.insures.from <= kMostCount && upcard == kAce &&
                             table_.insures.at(count_with(shoe_.cards_left()));
        if (insured) luck_ += shoe_.luck(prospects_.insurance);
        luck_ += shoe_.luck(prospects_.hole_card[first][second][upcard]);
        const int hole = shoe_.take();
        const double result = play_hand(first, second, upcard, hole);
        seen(hole);
        return insured ? result + (hole == kTen ? 1 : -0.5) : result;
    }

    double play_hand(int first, int second, int upcard, int hole) {
        const Held hand = Held().with(first).with(second), dealer = Held().with(upcard).with(hole);
        const bool blackjack = dealer.total() == 21;
        if (hand.total() == 21) return blackjack ? 0 : table_.blackjack_pays;

        cells_ = &table_.against[upcard];
        worth_ = &prospects_.against[upcard][hole];
        const Cell& cell = first == second ? cells_->pairs[first] : cell_of(hand);
        const int count = count_for(cell);
        const bool splits = cell.splits.at(count);
        if (!splits && cell.surrenders.at(count))
            return blackjack && !table_.surrender_is_early ? -1 : -0.5;
        if (blackjack && table_.peeks) return -1;

        if (!splits) return settle(std::array{play_out(hand, cell, false)}, dealer, blackjack);
        std::array<Finished, kMostHands> hands{};
        const int made = split(first, hands);
        return settle(std::span(hands).first(made), dealer, blackjack);
    }

    const Cell& cell_of(Held hand) const { return cells_->totals[hand.is_soft()][hand.total()]; }

    // From two cards.
    Finished play_out(Held hand, const Cell& first_cell, bool is_split) {
        if (first_cell.doubles.at(count_for(first_cell)) &&
            rules_.may_double(hand.total(), is_split))
            return {3, hand.with(draw(worth_->doubling[hand.place()])).total(), 2};
        int cards = 2;
        for (const Cell* cell = &first_cell; !cell->stands.at(count_for(*cell));
             cell = &cell_of(hand)) {
            hand = hand.with(draw(worth_->hitting[hand.place()]));
            if (!rules_.needs_dealer(++cards, hand.total())) break;
        }
        return {cards, hand.total(), 1};
    }

    // Returns the number of hands.
    int split(int pair, std::array<Finished, kMostHands>& hands) {
        const Cell& cell = cells_->pairs[pair];
        int made = 2;
        for (int played = 0; played < made;) {
            const int second = draw(worth_->splitting[pair]);
            if (second == pair && made < rules_.hands_allowed(pair) &&
                cell.splits.at(count_for(cell))) {
                ++made;
                continue;
            }
            const Held hand = Held().with(pair).with(second);
            const bool must_stand = hand.total() == 21 || (pair == kAce && !rules_.hit_split_aces);
            hands[played++] =
                must_stand ? Finished{2, hand.total(), 1} : play_out(hand, cell_of(hand), true);
        }
        return made;
    }

    template <class Hands>
    int settle(const Hands& hands, Held dealer, bool blackjack) {
        int staked = 0, gain = 0;
        bool any_stands = false;
        for (const Finished& hand : hands) {
            staked += hand.bet;
            any_stands |= rules_.needs_dealer(hand.cards, hand.total);
        }
        if (blackjack) return rules_.blackjack_takes_all ? -staked : -1;
        while (any_stands && dealer_draws_[dealer.place()]) {
            for (const Finished& hand : hands)
                if (rules_.needs_dealer(hand.cards, hand.total))
                    luck_ += hand.bet * shoe_.luck(prospects_.dealer[dealer.place()][hand.total]);
            dealer = dealer.with(seen(shoe_.take()));
        }
        for (const Finished& hand : hands)
            gain += hand.bet * rules_.gain(hand.cards, hand.total, dealer.total());
        return gain;
    }

    const Table& table_;
    const Rules rules_;
    const Prospects& prospects_;
    DealtShoe shoe_;
    std::vector<double> count_per_part_;  // by the cards unseen
    std::array<bool, Held::kPlaces> dealer_draws_{};
    int running_ = 0;
    // Of the round in play.
    double luck_ = 0;
    const Cells* cells_ = nullptr;
    const Prospects::AgainstDealer* worth_ = nullptr;
};

}  // namespace

std::map<int, Tally> Simulator::play(int rounds, std::uint64_t seed) const {
    return Session(table_, *prospects_, seed).play(rounds);
}

}  // namespace cardodds::blackjack
