// The suit search's stages, checked against each other and by playing their results out.
#include <algorithm>
#include <cmath>
#include <string_view>

#include "cases.hpp"
#include "suit/branch_and_bound.hpp"
#include "suit/mixed_strategy.hpp"
#include "suit/play.hpp"

using namespace cardodds;

namespace {

constexpr std::string_view kRankNames = "23456789TJQKA";
constexpr size_t kTies = 4;
const Poll kUnwatched = [] {};

struct Holding {
    RankSet north = 0, south = 0;
    Seat on_lead = kSouth;
    int north_entries = kUnlimitedEntries, south_entries = kUnlimitedEntries;
    Defence defence = Defence::kExpert;

    Position start() const {
        return {north, south, on_lead, north_entries, south_entries, defence};
    }
};

RankSet ranks_of(std::string_view names) {
    RankSet ranks = 0;
    for (char name : names) ranks |= only(Rank(kRankNames.find(name)));
    return ranks;
}

std::string name_of(const Holding& holding) {
    const auto cards = [](RankSet ranks, int entries) {
        std::string text;
        for (Rank rank = kRanks - 1; rank >= 0; --rank)
            if (contains(ranks, rank)) text += kRankNames[rank];
        return text + " (" + std::to_string(entries) + " entries)";
    };
    return cards(holding.north, holding.north_entries) + " / " +
           cards(holding.south, holding.south_entries) +
           (holding.on_lead == kNorth ? ", North leads" : ", South leads") +
           (holding.defence == Defence::kNatural ? ", natural defenders" : "");
}

Holding random_holding(Dice& dice, int cards) {
    Holding holding;
    while (count(holding.north | holding.south) < cards) {
        const Rank rank = dice.roll(0, kRanks - 1);
        if (contains(holding.north | holding.south, rank)) continue;
        (dice.toss() ? holding.north : holding.south) |= only(rank);
    }
    holding.on_lead = dice.toss() ? kNorth : kSouth;
    holding.defence = dice.toss() ? Defence::kNatural : Defence::kExpert;
    if (dice.toss()) {
        holding.north_entries = dice.roll(0, 2);
        holding.south_entries = dice.roll(0, 2);
    }
    return holding;
}

// Small gains make ties and idle tricks, and the largest allowed would show an overflow.
Gains random_gains(Dice& dice, const Position& start) {
    Gains gains(start.layouts() * start.rounds_left());
    const int most = dice.toss() ? 3 : 1000;
    const int64_t unit = dice.roll(0, 3) == 0 ? kMostGains / std::ssize(gains) / most : 1;
    for (int64_t& gain : gains) gain = dice.roll(0, most) * unit;
    return gains;
}

int64_t score(TricksView result, const Gains& gains) {
    const size_t rounds = gains.size() / result.size();
    int64_t total = 0;
    for (size_t at = 0; at < gains.size(); ++at)
        if (int(at % rounds) < result[at / rounds]) total += gains[at];
    return total;
}

// With the king missing, A Q opposite two small takes two tricks just when West has it.
void check_a_finesse() {
    const Holding holding{ranks_of("AQ"), ranks_of("32")};
    Search search(holding.start());
    Tricks expected(9, 1);  // West's share of the eight low cards, and then the same with the king
    expected.resize(18, 2);
    expect(search.best(Gains(18 * 2, 1), kTies, {}, kUnwatched) == std::vector<Tricks>{expected},
           "the finesse is best", name_of(holding));
}

// The reference is stage 1 alone, with every legal card. Only some holdings' fronts can be listed.
ParetoFront whole_front(const Holding& holding) {
    constexpr size_t kLongest = 150;
    return FrontTable(&Position::legal_moves, kLongest).at(holding.start(), kUnwatched);
}

// No card that the search leaves untried could have gained.
void check_pruning(const ParetoFront& front, const Holding& holding) {
    FrontTable pruned(&Position::useful_moves, 1);
    for (size_t place = 0; place < front.size(); ++place)
        expect(pruned.can_take(holding.start(), front[place], kUnwatched),
               "the useful cards achieve every result", name_of(holding));
}

void check_against(const ParetoFront& front, const Holding& holding, const Gains& gains) {
    const std::string name = name_of(holding);
    const Position start = holding.start();
    int64_t best = 0;
    for (size_t place = 0; place < front.size(); ++place)
        best = std::max(best, score(front[place], gains));

    const auto check_best = [&](const Tricks& result) {
        expect(score(result, gains) == best, "a result has the best score", name);
        expect(front.any_dominates(result), "some plan achieves a result", name);
    };
    Search search(start);
    const auto results = search.best(gains, kTies, {}, kUnwatched);
    expect(!results.empty() && results.size() <= kTies, "there are 1 to 4 results", name);
    for (const Tricks& result : results) check_best(result);

    // Fronts of one leave all the work to stages 2 and 3.
    FrontTable shortest(&Position::useful_moves, 1);
    const PlanTree tree(start, {}, shortest, kUnwatched);
    Weights weights;
    for (const auto& [layout, trick] : tree.meanings())
        weights.push_back(gains[layout * start.rounds_left() + trick - 1]);
    const auto losses = lightest_losses(tree.root(), weights, kTies, kUnwatched);
    expect(!losses.empty(), "the branch and bound finds a plan", name);
    for (const Elements& lost : losses) check_best(tree.result_of(lost));

    // A search for a good enough result finds one just when there is one.
    for (int64_t least : {best / 2, best}) {
        const auto enough = search.scoring(gains, least, least, 1, kUnwatched);
        expect(enough.size() == 1 && score(enough[0], gains) >= least &&
                   front.any_dominates(enough[0]),
               "one result that is good enough is found", name);
    }
    expect(search.scoring(gains, best + 1, best + 1, 1, kUnwatched).empty(),
           "no result passes the best", name);

    // The margin is narrow, since the work grows exponentially with it.
    const Gains every_trick(gains.size(), 1);
    const int64_t least = score(search.best(every_trick, 1, {}, kUnwatched).at(0), every_trick) - 2;
    const auto good = search.scoring(every_trick, least, kMostGains, SIZE_MAX, kUnwatched);
    const auto few = search.scoring(every_trick, least, kMostGains, 2, kUnwatched);
    expect(few.size() == std::min(good.size(), size_t{2}), "a list stops where it is told", name);
    const int64_t elements = std::ssize(weights);
    std::vector<Tricks> good_in_tree;
    for (const Elements& lost : losses_within(tree.root(), Weights(elements, 1), elements - least,
                                              -1, SIZE_MAX, kUnwatched))
        good_in_tree.push_back(tree.result_of(lost));
    for (size_t place = 0; place < front.size(); ++place) {
        if (score(front[place], every_trick) < least) continue;
        const auto matches = [&](const Tricks& each) { return dominates(each, front[place]); };
        expect(std::ranges::any_of(good, matches) && std::ranges::any_of(good_in_tree, matches),
               "no good result is missed", name);
    }
}

// Plays to the end against random defence, counting the tricks apart from Play.
void check_by_playing(const std::shared_ptr<Search>& search, const Tricks& promise, Path path,
                      Dice& dice, const std::string& name) {
    Play play(search, promise, std::vector<int64_t>(promise.size(), 1), path);
    Position position = search->start;
    Tricks promised = promise;  // on the layouts still possible
    int won = 0;
    while (!play.moves().empty()) {
        if (position.between_rounds()) play = play.raised(kEveryTrick);
        const Moves moves = play.moves();
        const Move* move = moves.begin() + dice.roll(0, moves.size() - 1);
        if (position.declarer_to_play()) {
            expect(!play.routine_keeps_promise() || play.can_keep_promise(),
                   "playing from the top is one of the plans", name);
            move = std::ranges::find_if(
                moves, [&](Move each) { return play.after(each).can_keep_promise(); });
            expect(move != moves.end(), "some card keeps the promise", name);
        }
        Tricks left;
        position.slice(*move).each([&](int before, int) { left.push_back(promised[before]); });
        promised = left;
        play = play.after(*move);
        position = position.play(*move);
        won += position.tricks_just_won();
    }
    expect(won >= std::ranges::max(promised), "the promised tricks are won", name);
    expect(play.is_plain() && play.prospects() == 0 && play.most_owed() == 0,
           "nothing is left to play for", name);
}

// Every plan starts with some lead, so the best lead scores the same as the best plan.
void check_each_lead(const Holding& holding, const Gains& gains, Dice& dice) {
    const std::string name = name_of(holding);
    const auto search = std::make_shared<Search>(holding.start());
    const Tricks best = search->best(gains, kTies, {}, kUnwatched).at(0);
    check_by_playing(search, best, {}, dice, name);
    int64_t best_by_lead = 0;
    for (Move lead : search->start.useful_moves()) {
        const std::array path{lead};
        const Tricks result = search->best(gains, 1, path, kUnwatched).at(0);
        check_by_playing(search, result, path, dice, name);
        best_by_lead = std::max(best_by_lead, score(result, gains));
    }
    expect(best_by_lead == score(best, gains), "the best lead has the best score", name);
}

// A search that is cancelled again and again, ever later, must still give the same results.
void check_cancelling(const Holding& holding, const Gains& gains) {
    struct Cancelled {};
    const auto expected = Search(holding.start()).best(gains, kTies, {}, kUnwatched);
    Search search(holding.start());
    for (int patience = 1;; patience *= 4) {
        int polls = 0;
        const Poll poll = [&] {
            if (++polls == patience) throw Cancelled();
        };
        try {
            const auto results = search.best(gains, kTies, {}, poll);
            expect(patience > 1 && results == expected, "cancelling does no harm",
                   name_of(holding));
            return;
        } catch (const Cancelled&) {
        }
    }
}

// In a game where each of three lines beats the next, a line's share is the other two's margin.
void check_a_mixture() {
    const std::vector<double> shares =
        safe_mixture({{0, 1, -2, 9}, {-1, 0, 5, 9}, {2, -5, 0, 9}, {-9, -9, -9, 0}});
    const std::array expected{5 / 8.0, 2 / 8.0, 1 / 8.0, 0.0};
    const auto is_near = [](double a, double b) { return std::abs(a - b) < 1e-6; };
    expect(std::ranges::equal(shares, expected, is_near), "no line beats the mixture", "a circle");
}

}  // namespace

int run_suit_cases() {
    Dice dice(1);
    check_a_finesse();
    check_a_mixture();
    int cases = 2;

    while (cases < 160) {
        const Holding holding = random_holding(dice, dice.roll(5, 9));
        const ParetoFront front = whole_front(holding);
        if (front.size() < 2) continue;  // unlisted, or with nothing to choose
        check_pruning(front, holding);
        check_against(front, holding, random_gains(dice, holding.start()));
        ++cases;
    }
    // Against natural defenders, third hand gains here by a card that cannot win the round.
    for (const auto& [north, south] : {std::pair("43", "K982"), {"QT72", "93"}, {"A", "Q985"}}) {
        const Holding holding{
            .north = ranks_of(north), .south = ranks_of(south), .defence = Defence::kNatural};
        const ParetoFront front = whole_front(holding);
        expect(front.is_listed(), "the whole front is listed", name_of(holding));
        check_pruning(front, holding);
        ++cases;
    }
    for (int i = 0; i < 150; ++i, ++cases) {
        const Holding holding = random_holding(dice, dice.roll(1, kRanks));
        check_each_lead(holding, random_gains(dice, holding.start()), dice);
    }
    // These need the linear programme, and branching.
    for (const auto& [north, south] :
         {std::pair("A953", "KJ8"), {"KJ84", "T63"}, {"QT86", "3"}, {"KJ97", "53"}}) {
        const Holding holding{ranks_of(north), ranks_of(south)};
        const Gains gains = random_gains(dice, holding.start());
        check_each_lead(holding, gains, dice);
        check_cancelling(holding, gains);
        ++cases;
    }
    // Natural defenders show more of their cards, so these also fall into independent parts.
    for (const auto& [north, south] : {std::pair("J974", "K"), {"KJ97", "4"}, {"AJ98", "K32"}}) {
        const Holding holding{
            .north = ranks_of(north), .south = ranks_of(south), .defence = Defence::kNatural};
        check_each_lead(holding, random_gains(dice, holding.start()), dice);
        ++cases;
    }
    return cases;
}
