// A chart's round: its value, its results, its terms and its simulation, checked against each
// other.
#include <cmath>

#include "blackjack/every_depth.hpp"
#include "blackjack/net_results.hpp"
#include "blackjack/one_depth.hpp"
#include "blackjack/simulator.hpp"
#include "blackjack_games.hpp"

using namespace cardodds::blackjack;

namespace {

constexpr When kAlways{-kMostCount, kMostCount + 1}, kNever{kMostCount + 1, kMostCount + 1};

// Few small cards, or the sanitizers would take minutes.
Cards playable_shoe(Dice& dice) {
    Cards shoe = Cards().plus(kTen, dice.roll(14, 20));
    for (int rank = 0; rank < kTen; ++rank) shoe = shoe.plus(rank, dice.roll(1, rank < 4 ? 2 : 5));
    return shoe;
}

std::array<int, kRanks> random_tags(Dice& dice) {
    std::array<int, kRanks> tags{};
    for (int& tag : tags) tag = dice.roll(0, kMostTags - 1);
    tags[dice.roll(kAce, kTen)] = 0;
    return tags;
}

void check_round(Dice& dice, const std::string& name) {
    const Cards whole = playable_shoe(dice);
    const Rules rules = random_rules(dice);
    const int upcard = dice.roll(kAce, kTen), value = dice.roll(1, 10);
    const Cards shoe = whole.minus(upcard);
    Column column{};
    for (auto& totals : column)
        for (int total = 0; total < kBust; ++total)
            totals[total] = {dice.toss(), total >= dice.roll(12, 18)};
    const ChartPlayer player(shoe, std::make_shared<Dealer>(shoe, upcard, rules.hits_soft_17),
                             rules, column);
    const HandNumber hand = hand_number({value, value});
    if (!shoe.includes(every_hand()[hand].cards)) return;
    const Play play = rules.hands_allowed(value - 1) > 1 ? Play::kSplit : Play::kHit;
    const Openings openings{{hand, 1, play, 0, rules.blackjack_takes_all ? 0.0 : -1.0}};
    const double expected = round_value(player, openings);

    const NetResults results = net_results(player, openings);
    double all = 0, mean = 0;
    for (const auto& [net, chance] : results.chances) {
        all += chance;
        mean += net * chance;
    }
    for (const auto& [pair, chance] : results.resplits) {
        all += chance;
        expect(!simulate_resplits(player, pair, 50, 1).empty(), "resplits are dealt", name);
    }
    expect(is_close(all, 1), "the results add up to 1", name);
    expect(!results.resplits.empty() || is_close(mean, expected), "and give the value", name);

    const TagGroups groups(whole, random_tags(dice));
    const int seen = dice.roll(3, 5), sums = seen * groups.tags.front() + 1;
    TagTerms terms(player, groups);
    std::map<int, std::vector<Term>> by_size;
    for (const auto& [place, gain] : terms.gains(openings))
        by_size[cards_in(terms.usages()[place])].push_back({terms.usages()[place], gain});
    Ways gains = no_ways(groups);
    for (const auto& [size, some] : by_size) gains.add(gains_at_every_depth(groups, some));
    const auto at_depth = gains_at_one_depth(player, groups, {openings}, seen, 0, sums);
    const int dealt = groups.sum(every_hand()[hand].cards.plus(upcard));
    double over_counts = 0;
    for (int sum = 0; sum < sums; ++sum) {
        over_counts += at_depth[0][sum];
        expect(is_close(at_depth[0][sum], gains.at(seen - 3, sum - dealt)),
               "one depth is a row of every depth", name);
    }
    expect(is_close(over_counts, expected), "the counts average to the value", name);
}

void check_simulator(Dice& dice, const std::string& name) {
    const auto when = [&] {
        const When choices[] = {kAlways, kNever, kNever, {dice.roll(-9, 9), kAlways.below}};
        return choices[dice.roll(0, 3)];
    };
    Table table{};
    table.shoe = playable_shoe(dice);
    table.cut = dice.toss() ? table.shoe.size : dice.roll(1, table.shoe.size);
    table.rules = random_rules(dice);
    table.peeks = !table.rules.blackjack_takes_all && dice.toss();
    table.blackjack_pays = 3;
    table.insures = when();
    table.counting = {random_tags(dice), 2, dice.roll(-3000, 3000), std::nullopt};
    if (dice.toss()) table.counting.resolution = dice.roll(1, 52);
    for (Cells& cells : table.against) {
        for (auto& totals : cells.totals)
            for (Cell& cell : totals) cell = {kNever, when(), when(), when()};
        for (Cell& cell : cells.pairs)
            cell = {table.rules.split_hands > 1 ? when() : kNever, when(), when(), when()};
    }
    constexpr int kRounds = 2000;
    int rounds = 0;
    for (const auto& [count, tally] : Simulator(table).play(kRounds, 1)) {
        rounds += tally.rounds;
        expect(std::isfinite(tally.gain), "each gain is a number", name);
    }
    expect(kRounds <= rounds && rounds < kRounds + table.shoe.size, "it ends with a shoe", name);
}

}  // namespace

int run_counting_cases() {
    constexpr int kGames = 40;
    for (int seed = 0; seed < kGames; ++seed) {
        Dice dice(seed);
        const std::string name = "The chart from seed " + std::to_string(seed);
        check_round(dice, name);
        check_simulator(dice, name);
    }
    return kGames;
}
