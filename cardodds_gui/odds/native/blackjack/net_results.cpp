// Two split hands meet the same dealer, so their results are not independent. Each pair of endings
// is weighed together, and the dealer is worked out once for each set of cards that they use.
#include "net_results.hpp"

#include <algorithm>
#include <span>

#include "random.hpp"

namespace cardodds::blackjack {
namespace {

// What subtraction may leave of an impossible result, once a pair is split.
constexpr double kRounding = 1e-13;

// All that a finished hand's result depends on.
struct Outcome {
    int cards, total, bet;
    auto operator<=>(const Outcome&) const = default;
};
constexpr Outcome kPlainBust{2, kBust, 1};

// The cards that a split hand drew, and in how many orders it can draw them.
struct Draw {
    Packed cards;
    double orders;
};

// As with Busts::kAssumed, kPlainBust has the hand's start, and every other outcome spares it.
std::map<Outcome, std::vector<Draw>> split_hands(const Player& player, int pair, bool may_pair) {
    const auto& hands = every_hand();
    const HandNumber first = hands[kEmptyHand].with[pair];
    const Cards shoe = player.shoe().minus(pair);
    std::map<Outcome, std::vector<Draw>> found;
    found[kPlainBust].push_back({0, 1});
    if (!may_pair) found[kPlainBust].push_back({packed(pair), -1});
    const auto end_with = [&](const Cards& cards, int bet, double orders) {
        const int total = best_total(cards.points(), cards.has(kAce));
        const bool is_charlie = total != kBust && player.rules().is_charlie(cards.size);
        found[{is_charlie ? cards.size : 2, std::max(total, kLeastStanding - 1), bet}].push_back(
            {packed(cards.minus(pair)), orders});
    };

    std::vector<double> orders(hands.size());
    orders[first] = 1;
    for (HandNumber number = first; number < HandNumber(hands.size()); ++number) {
        if (orders[number] == 0) continue;
        const Hand& hand = hands[number];
        const Play play = number == first ? Play::kHit : player.split_play(pair, number);
        if (play != Play::kHit && play != Play::kDouble) {
            end_with(hand.cards, 1, orders[number]);
            continue;
        }
        for (int rank = 0; rank < kRanks; ++rank) {
            if (hand.cards.of[rank] == shoe.of[rank]) continue;
            if (number == first && rank == pair && !may_pair) continue;
            if (play == Play::kDouble)
                end_with(hand.cards.plus(rank), 2, orders[number]);
            else if (hand.with[rank] != kNoHand)
                orders[hand.with[rank]] += orders[number];
        }
    }
    return found;
}

double chance_in_one_order(const Cards& drawn, const Cards& shoe) {
    double ways = 1, all = 1;
    int left = shoe.size;
    for (int rank = 0; rank < kRanks; ++rank)
        for (int copy = 0; copy < drawn.of[rank]; ++copy) {
            ways *= shoe.of[rank] - copy;
            all *= left--;
        }
    return ways / all;
}

// Where no hand waits for the dealer, every finish is as good as a bust.
std::vector<Finish> finishes(const Dealer& dealer, const std::vector<Cards>& shoes,
                             const std::vector<bool>& needed) {
    std::vector<Cards> drawn_from;
    for (size_t at = 0; at < shoes.size(); ++at)
        if (needed[at]) drawn_from.push_back(shoes[at]);
    const std::vector<Finish> drawn = dealer.finishes(drawn_from);
    auto next = drawn.begin();
    std::vector<Finish> all(shoes.size());
    for (size_t at = 0; at < shoes.size(); ++at) {
        if (needed[at])
            all[at] = *next++;
        else
            all[at].back() = 1 - dealer.blackjack_chance(shoes[at]);
    }
    return all;
}

struct Together {
    Outcome one, other;
    std::vector<std::pair<int, double>> sets;  // the number of each that they draw, and its chance
};

// Given the pair. It leaves out resplits, and a blackjack for the dealer that takes only one bet.
std::map<int, double> two_hands(const Player& player, int pair, bool may_pair) {
    const Rules& rules = player.rules();
    const Cards shoe = player.shoe().minus(pair, 2);
    const auto draws = split_hands(player, pair, may_pair);

    // 1. List the cards that two hands can draw between them.
    Numbering sets;
    std::vector<Cards> shoes;
    std::vector<double> in_one_order;
    std::vector<bool> needed;
    std::vector<Together> all;
    for (auto one = draws.begin(); one != draws.end(); ++one)
        for (auto other = one; other != draws.end(); ++other) {
            Together& together = all.emplace_back(Together{one->first, other->first, {}});
            const bool needs_dealer =
                rules.needs_dealer(together.one.cards, together.one.total) ||
                rules.needs_dealer(together.other.cards, together.other.total);
            const double either_first = one == other ? 1 : 2;
            together.sets.reserve(one->second.size() * other->second.size());
            for (const Draw& first : one->second)
                for (const Draw& second : other->second) {
                    const auto [set, is_new] = sets.find(first.cards + second.cards);
                    if (is_new) {
                        const Cards drawn = unpacked(first.cards + second.cards);
                        const bool can_be = shoe.includes(drawn) && drawn.size < shoe.size;
                        shoes.push_back(can_be ? shoe.minus(drawn) : shoe);
                        in_one_order.push_back(can_be ? chance_in_one_order(drawn, shoe) : 0);
                        needed.push_back(false);
                    }
                    if (in_one_order[set] == 0) continue;
                    if (needs_dealer) needed[set] = true;
                    together.sets.emplace_back(
                        set, either_first * first.orders * second.orders * in_one_order[set]);
                }
        }

    // 2. Let the dealer finish from what each leaves.
    const std::vector<Finish> finished = finishes(player.dealer(), shoes, needed);

    // 3. Add up each net result.
    std::map<int, double> found;
    for (const auto& [one, other, drawn] : all) {
        Finish chances{};
        double blackjack = 0;
        for (const auto& [set, chance] : drawn) {
            for (size_t end = 0; end < chances.size(); ++end)
                chances[end] += chance * finished[set][end];
            if (rules.blackjack_takes_all)
                blackjack += chance * player.dealer().blackjack_chance(shoes[set]);
        }
        const auto add = [&](const Outcome& first, const Outcome& second, double sign) {
            for (int dealt = kLeastStanding; dealt <= kBust; ++dealt)
                found[first.bet * rules.gain(first.cards, first.total, dealt) +
                      second.bet * rules.gain(second.cards, second.total, dealt)] +=
                    sign * chances[dealt - kLeastStanding];
            found[-first.bet - second.bet] += sign * blackjack;
        };
        add(one, other, 1);
        if (one != kPlainBust) add(kPlainBust, other, -1);
        if (other != kPlainBust) add(one, kPlainBust, -1);
        if (one != kPlainBust && other != kPlainBust) add(kPlainBust, kPlainBust, 1);
    }
    std::erase_if(found, [](const auto& result) { return result.second < kRounding; });
    return found;
}

void add_unsplit(const Player& player, const Openings& openings, std::map<double, double>& found) {
    const Rules& rules = player.rules();
    const std::vector<Ending> endings = unsplit_endings(player, openings);
    std::vector<Cards> shoes;
    std::vector<bool> needed;
    for (const Ending& ending : endings) {
        shoes.push_back(ending.left);
        needed.push_back(rules.needs_dealer(ending.cards, ending.total));
    }
    const std::vector<Finish> all = finishes(player.dealer(), shoes, needed);
    for (size_t at = 0; at < endings.size(); ++at) {
        const Ending& ending = endings[at];
        for (int dealt = kLeastStanding; dealt <= kBust; ++dealt)
            found[ending.bet * rules.gain(ending.cards, ending.total, dealt)] +=
                ending.chance * all[at][dealt - kLeastStanding];
        if (rules.blackjack_takes_all)
            found[-ending.bet] += ending.chance * player.dealer().blackjack_chance(ending.left);
    }
}

int draw(Cards& shoe, Random& random) {
    int rank = kTen;
    for (int place = random.below(shoe.size); place >= shoe.of[rank]; --rank)
        place -= shoe.of[rank];
    shoe = shoe.minus(rank);
    return rank;
}

// Nothing, if no hand is split again or the dealer's blackjack ends the round. Every second card
// is dealt before any hand is played, which changes no chance.
std::optional<int> resplit_round(const Player& player, int pair, Random& random) {
    const Rules& rules = player.rules();
    const int upcard = player.dealer().upcard();
    Cards shoe = player.shoe().minus(pair, 2);
    const int hole = draw(shoe, random);
    const bool blackjack = upcard + hole == kAce + kTen && (upcard == kAce || hole == kAce);
    if (blackjack && !rules.blackjack_takes_all) return std::nullopt;

    std::array<Ending, kMostHands> endings{};
    std::array<int, kMostHands> seconds{};
    int hands = 2;
    for (int dealt = 0; dealt < hands;) {
        seconds[dealt] = draw(shoe, random);
        if (seconds[dealt] == pair && hands < rules.hands_allowed(pair))
            ++hands;
        else
            ++dealt;
    }
    if (hands == 2) return std::nullopt;

    bool any_stands = false;
    for (int at = 0; at < hands; ++at) {
        HandNumber hand = every_hand()[every_hand()[kEmptyHand].with[pair]].with[seconds[at]];
        Ending& ending = endings[at] = {{}, 1, 2, kBust, 1};
        while (hand != kNoHand && ending.bet == 1) {
            const Play play = player.split_play(pair, hand);
            if (play != Play::kHit && play != Play::kDouble) break;
            if (play == Play::kDouble) ending.bet = 2;
            hand = every_hand()[hand].with[draw(shoe, random)];
            ++ending.cards;
        }
        if (hand != kNoHand) ending.total = every_hand()[hand].total;
        any_stands |= rules.needs_dealer(ending.cards, ending.total);
    }

    Cards dealer = Cards().plus(upcard).plus(hole);
    while (any_stands && rules.dealer_draws(dealer.points(), dealer.has(kAce)))
        dealer = dealer.plus(draw(shoe, random));
    const int dealt = best_total(dealer.points(), dealer.has(kAce));
    int net = 0;
    for (const Ending& ending : std::span(endings).first(hands))
        net += ending.bet * (blackjack ? -1 : rules.gain(ending.cards, ending.total, dealt));
    return net;
}

}  // namespace

NetResults net_results(const Player& player, const Openings& openings) {
    const Rules& rules = player.rules();
    NetResults found;
    add_unsplit(player, openings, found.chances);
    for (const Opening& opening : openings) {
        const Hand& hand = every_hand()[opening.hand];
        const double blackjack = player.dealer().blackjack_chance(player.shoe().minus(hand.cards));
        const double ends_at_once = opening.play && rules.blackjack_takes_all ? 0 : blackjack;
        found.chances[opening.gain_against_blackjack] += opening.chance * ends_at_once;
        if (!opening.play) found.chances[opening.gain] += opening.chance * (1 - blackjack);
        if (opening.play != Play::kSplit) continue;

        const int pair = hand.points / 2 - 1;
        const bool may_resplit = rules.hands_allowed(pair) > 2;
        double rest = 1 - ends_at_once;
        for (const auto& [net, chance] : two_hands(player, pair, !may_resplit)) {
            found.chances[net] += opening.chance * chance;
            rest -= chance;
        }
        if (may_resplit && rest > 100 * kRounding) found.resplits[pair] = opening.chance * rest;
    }
    return found;
}

std::map<int, int> simulate_resplits(const Player& player, int pair, int rounds,
                                     std::uint64_t seed) {
    Random random(seed);
    std::map<int, int> found;
    while (rounds > 0)
        if (const std::optional<int> net = resplit_round(player, pair, random)) {
            ++found[*net];
            --rounds;
        }
    return found;
}

}  // namespace cardodds::blackjack
