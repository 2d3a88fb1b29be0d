// A way of playing against one upcard, and the hands that it ends with.
//
// The dealer's second card is as likely to be anywhere in the shoe, so it is drawn last.
#pragma once

#include <map>
#include <memory>
#include <utility>

#include "dealer.hpp"
#include "rules.hpp"

namespace cardodds::blackjack {

enum class Play { kStand, kHit, kDouble, kSplit, kUnknown };

struct Ending {
    Cards left;
    double chance;
    int cards, total, bet;
    bool spares_a_bust = false;  // it also takes back the loss of one bet
};

// Most endings are busts. To save listing them, a hand may be counted as bust from its start. Each
// other ending then spares that bust.
enum class Busts { kListed, kAssumed };

// Hands, each with the chance of holding it.
using Chances = std::vector<std::pair<HandNumber, double>>;

class Player {
  public:
    // The `shoe` no longer holds the upcard, and the `dealer` must serve for it.
    Player(const Cards& shoe, std::shared_ptr<const Dealer> dealer, const Rules& rules)
        : shoe_(shoe), rules_(rules), dealer_(std::move(dealer)) {}
    virtual ~Player() = default;

    const Cards& shoe() const { return shoe_; }
    const Rules& rules() const { return rules_; }
    const Dealer& dealer() const { return *dealer_; }

    // To stand, hit or double. It may depend on the hand's own cards alone.
    virtual Play choice(HandNumber hand, bool is_split) const = 0;
    // The same, where the rules leave a split hand any choice.
    Play split_play(int pair, HandNumber hand) const;
    bool may_double(HandNumber hand, bool is_split = false) const;

    // Ends `hand` with this play, or adds what it draws to the chances of `holding` each hand.
    void make(Play play, HandNumber hand, double chance, const Cards& shoe,
              std::vector<double>& holding, std::vector<Ending>& endings,
              Busts busts = Busts::kListed) const;
    void play_on(const Cards& shoe, bool is_split, std::vector<double>& holding,
                 std::vector<Ending>& endings, Busts busts = Busts::kListed) const;
    // Single hands whose gains add up to the split's. Some count with a negative chance.
    struct Split {
        std::vector<Ending> endings;
        double left_out = 0;  // the most that could be gained by those rarer than `rarest`
    };
    Split split_endings(int pair, double rarest = 0) const;

    // Every hand of three or more cards that is reached from these, with a choice to make.
    Chances reached(const Chances& dealt) const;
    // Their chances by number of cards and final total, in the rounds that get past any `peek`.
    std::map<std::pair<int, int>, double> endings(const Chances& dealt, bool peek) const;

  protected:
    Cards shoe_;
    Rules rules_;
    std::shared_ptr<const Dealer> dealer_;
};

// One column of a chart: what each total does, if it may double and if not.
struct TotalPlay {
    bool doubles, stands;
};
using Column = std::array<std::array<TotalPlay, kBust>, 2>;  // hard and then soft, by total

class ChartPlayer : public Player {
  public:
    ChartPlayer(const Cards& shoe, std::shared_ptr<const Dealer> dealer, const Rules& rules,
                const Column& column)
        : Player(shoe, std::move(dealer), rules), column_(column) {}

    Play choice(HandNumber hand, bool is_split) const override;

  private:
    Column column_;
};

}  // namespace cardodds::blackjack
