// Every hand's value against one upcard.
//
// The dealer's second card is as likely to be anywhere in the shoe, so it is drawn last. A value
// counts nothing for the rounds in which it makes a blackjack, unless `blackjack_takes_all`.
// Dividing by the chance of no blackjack then allows for a peek in every draw at once.
#pragma once

#include <map>
#include <optional>
#include <utility>

#include "dealer.hpp"

namespace cardodds::blackjack {

struct Rules {
    bool hits_soft_17;
    // The lowest hard total, up to 11, that may double. Without one, any two cards may.
    std::optional<int> least_double;
    bool double_after_split;
    int split_hands;
    int split_ace_hands;
    bool hit_split_aces;
    bool blackjack_takes_all;
    std::optional<int> charlie;  // the number of cards that wins
};

enum class Play { kStand, kHit, kDouble, kUnknown };

struct Values {
    double stand = 0, hit = 0, doubled = 0;
    double best = 0;  // of standing and hitting
};

// The chances of a win, a push, a loss, and a blackjack for the dealer.
using Results = std::array<double, 4>;
enum Outcome { kWin, kPush, kLoss, kBlackjack };  // places in Results

// Hands, each with the chance of holding it.
using Chances = std::vector<std::pair<HandNumber, double>>;

class Upcard {
  public:
    // The `shoe` no longer holds the upcard.
    Upcard(const Cards& shoe, int upcard, const Rules& rules);

    const Values& values(HandNumber hand) const { return values_[hand]; }
    bool may_double(HandNumber hand) const;
    double split(int rank) const { return splits_[rank]; }

    // After this play, and the best from there on.
    Results results(HandNumber hand, Play play) const;

    // Every hand of three or more cards that best play reaches from these, with a choice to make.
    Chances reached(const Chances& dealt) const;

    // Their chances by number of cards and final total, in the rounds that get past any `peek`.
    std::map<std::pair<int, int>, double> endings(const Chances& dealt, bool peek) const;

  private:
    struct Ending {
        Cards left;
        double chance;
        int cards, total, bet;
    };

    bool is_charlie(int cards) const { return rules_.charlie && cards >= *rules_.charlie; }
    bool needs_dealer(int cards, int total) const { return total != kBust && !is_charlie(cards); }
    Results results(const Cards& left, int cards, int total, const Finish& finish) const;
    Results results(const std::vector<Ending>& endings) const;
    double worth(const Results& results) const;
    void value_hands();

    Play best_play(HandNumber hand, bool is_split) const;
    // Ends `hand` with this play, or adds what it draws to the chances of `holding` each hand.
    void make(Play play, HandNumber hand, double chance, const Cards& shoe,
              std::vector<double>& holding, std::vector<Ending>& endings) const;
    void play_on(const Cards& shoe, bool is_split, std::vector<double>& holding,
                 std::vector<Ending>& endings) const;

    Play split_play(int pair, HandNumber hand) const;
    int hands_allowed(int pair) const;
    double value_split(int pair) const;
    friend class RunOutSearch;

    Cards shoe_;
    Rules rules_;
    Dealer dealer_;
    std::vector<Values> values_;
    std::array<double, kRanks> splits_{};
};

}  // namespace cardodds::blackjack
