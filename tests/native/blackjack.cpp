// Blackjack's values, checked against a dealer who draws card by card, and against each other.
#include <cmath>

#include "blackjack/upcard.hpp"
#include "blackjack_games.hpp"

using namespace cardodds::blackjack;

namespace {

// What standing on `total` is worth. NaN if the shoe can run out.
double standing_value(int total, const Cards& dealer, const Cards& shoe, const Rules& rules) {
    const int points = dealer.points();
    const int dealt = dealer.has(kAce) && points <= 11 ? points + 10 : points;
    if (dealt > 21) return 1;
    if (dealt == 21 && dealer.size == 2) return rules.blackjack_takes_all ? -1 : 0;
    const bool draws = dealt < 17 || (rules.hits_soft_17 && dealt == 17 && points == 7);
    if (!draws) {
        if (dealt == total) return 0;
        return dealt < total ? 1 : -1;
    }
    if (shoe.size == 0) return kRunsOut;
    double value = 0;
    for (int rank = 0; rank < kRanks; ++rank)
        if (shoe.has(rank))
            value += shoe.share(rank) *
                     standing_value(total, dealer.plus(rank), shoe.minus(rank), rules);
    return value;
}

// From eight decks down to a handful of cards, which can run out.
Cards random_shoe(Dice& dice) {
    Cards shoe;
    const bool whole_decks = dice.roll(0, 3) == 0;
    const int decks = dice.roll(1, 8), most_copies = dice.roll(1, 4);
    for (int rank = 0; rank < kRanks; ++rank) {
        const int in_a_deck = rank == kTen ? 16 : 4;
        shoe = shoe.plus(rank, whole_decks ? decks * in_a_deck : dice.roll(0, most_copies));
    }
    return shoe;
}

void check_shoe(Dice& dice, const std::string& name) {
    const Cards shoe = random_shoe(dice);
    const Rules rules = random_rules(dice);
    const int upcard = dice.roll(kAce, kTen);
    const Cards dealer = Cards().plus(upcard);
    const Upcard table(shoe, std::make_shared<Dealer>(shoe, upcard, rules.hits_soft_17), rules);

    for (int first = 0; first < kRanks; ++first) {
        const HandNumber number = hand_number({first + 1, dice.roll(1, 10)});
        const Hand& hand = every_hand()[number];
        if (!shoe.includes(hand.cards)) continue;
        const Values& values = table.values(number);

        const double stand = standing_value(hand.total, dealer, shoe.minus(hand.cards), rules);
        expect(std::isnan(stand) ? std::isnan(values.stand) : is_close(values.stand, stand),
               "standing is worth what dealing it out gives", name);

        // Values are worked backward from the longest hands, and results forward from this one.
        const Results hit = table.results(number, Play::kHit);
        const double all = hit[kWin] + hit[kPush] + hit[kLoss] + hit[kBlackjack];
        if (std::isnan(all) || std::isnan(values.hit)) continue;
        const double lost = rules.blackjack_takes_all ? hit[kLoss] + hit[kBlackjack] : hit[kLoss];
        expect(is_close(all, 1), "a hit's results add up to 1", name);
        expect(is_close(values.hit, hit[kWin] - lost), "a hit's results give its value", name);

        double ended = 0;
        for (const auto& [ending, chance] : table.endings({{number, 1.0}}, false)) ended += chance;
        expect(std::isnan(values.best) || std::isnan(ended) || is_close(ended, 1),
               "the endings add up to 1", name);
        for (const auto& [later, chance] : table.reached({{number, 1.0}}))
            expect(every_hand()[later].cards.includes(hand.cards), "hands only grow", name);
    }

    if (const int pair = dice.roll(kAce, kTen);
        shoe.of[pair] >= 2 && rules.hands_allowed(pair) > 1) {
        const double bound = table.split_at_most(pair);  // before the split is known
        expect(!(bound < table.split(pair) - 1e-10), "a split is within its bound", name);
    }

    // Two aces that get one card each are, by symmetry, worth twice the first.
    const bool has_plain_split = rules.split_ace_hands == 2 && !rules.hit_split_aces;
    if (has_plain_split && shoe.of[kAce] >= 2 && !std::isnan(table.split(kAce))) {
        const Cards left = shoe.minus(kAce, 2);
        double one_hand = 0;
        for (int rank = 0; rank < kRanks; ++rank) {
            if (!left.has(rank)) continue;
            const int total = 11 + rank + 1;
            one_hand += left.share(rank) * standing_value(total, dealer, left.minus(rank), rules);
        }
        expect(is_close(table.split(kAce), 2 * one_hand), "split aces are two hands", name);
    }
}

}  // namespace

int run_blackjack_cases() {
    constexpr int kShoes = 150;
    for (int seed = 0; seed < kShoes; ++seed) {
        Dice dice(seed);
        check_shoe(dice, "The shoe from seed " + std::to_string(seed));
    }
    return kShoes;
}
