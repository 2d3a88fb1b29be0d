// Python gives and gets cards as their values, from 1 for an ace to 10.
#include <nanobind/nanobind.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "every_depth.hpp"
#include "net_results.hpp"
#include "one_depth.hpp"
#include "simulator.hpp"
#include "upcard.hpp"

namespace nb = nanobind;
using namespace cardodds::blackjack;

namespace {

using CardValues = std::vector<int>;
using Dealt = std::vector<std::pair<CardValues, double>>;

Chances numbered(const Dealt& dealt) {
    Chances found;
    for (const auto& [values, chance] : dealt) found.emplace_back(hand_number(values), chance);
    return found;
}

using Counts = std::array<int, kRanks>;
const auto kOthersMayRun = nb::call_guard<nb::gil_scoped_release>();

// Python gives a struct as a tuple of its members.
template <class Struct, class Tuple>
Struct from_members(const Tuple& members) {
    return std::apply([](const auto&... each) { return Struct{each...}; }, members);
}

Cards cards_from(const Counts& counts) {
    Cards shoe;
    for (int rank = 0; rank < kRanks; ++rank) shoe = shoe.plus(rank, counts[rank]);
    return shoe;
}

using GivenRules =
    std::tuple<bool, std::optional<int>, bool, int, int, bool, bool, std::optional<int>>;

void make_upcard(Upcard* self, const Counts& counts, std::shared_ptr<Dealer> dealer,
                 const GivenRules& rules) {
    new (self) Upcard(cards_from(counts), dealer, from_members<Rules>(rules));
}

using GivenColumn = std::array<std::array<std::pair<bool, bool>, kBust>, 2>;

void make_chart_player(ChartPlayer* self, const Counts& counts, std::shared_ptr<Dealer> dealer,
                       const GivenRules& rules, const GivenColumn& given) {
    Column column;
    for (size_t soft = 0; soft < column.size(); ++soft)
        for (int total = 0; total < kBust; ++total)
            column[soft][total] = from_members<TotalPlay>(given[soft][total]);
    new (self) ChartPlayer(cards_from(counts), dealer, from_members<Rules>(rules), column);
}

using GivenOpenings =
    std::vector<std::tuple<CardValues, double, std::optional<int>, double, double>>;

Openings openings_from(const GivenOpenings& given) {
    Openings found;
    for (const auto& [cards, chance, play, gain, against_blackjack] : given)
        found.push_back({hand_number(cards), chance,
                         play ? std::optional(Play(*play)) : std::nullopt, gain,
                         against_blackjack});
    return found;
}

Dealt reached(const Player& self, const Dealt& dealt) {
    Dealt found;
    for (auto [number, chance] : self.reached(numbered(dealt)))
        found.emplace_back(values_in(number), chance);
    return found;
}

std::pair<std::map<double, double>, std::map<int, double>> results_by_net(
    const Player& self, const GivenOpenings& openings) {
    const NetResults found = net_results(self, openings_from(openings));
    std::map<int, double> by_value;
    for (const auto& [pair, chance] : found.resplits) by_value[pair + 1] = chance;
    return {found.chances, by_value};
}

// A round's terms, by the number of cards that they use.
struct RoundTerms {
    void add(const RoundTerms& other) {
        for (const auto& [cards, terms] : other.by_cards)
            by_cards[cards].insert(by_cards[cards].end(), terms.begin(), terms.end());
    }

    std::map<int, std::vector<Term>> by_cards;
};

RoundTerms round_terms(const Player& self, const TagGroups& groups, const GivenOpenings& openings) {
    TagTerms terms(self, groups);
    RoundTerms found;
    for (const auto& [place, gain] : terms.gains(openings_from(openings))) {
        const Usage usage = terms.usages()[place];
        found.by_cards[cards_in(usage)].push_back({usage, gain});
    }
    return found;
}

std::vector<std::vector<double>> at_one_depth(const Player& self, const TagGroups& groups,
                                              const std::vector<GivenOpenings>& given, int seen,
                                              int first_sum, int end_sum) {
    std::vector<Openings> plays;
    for (const GivenOpenings& openings : given) plays.push_back(openings_from(openings));
    return gains_at_one_depth(self, groups, plays, seen, first_sum, end_sum);
}

std::map<int, double> row_of(const Ways& self, int cards) {
    std::map<int, double> found;
    for (int sum = self.span(cards).first; sum < self.span(cards).end; ++sum)
        if (self.at(cards, sum) != 0) found[sum] = self.at(cards, sum);
    return found;
}

using GivenWhen = std::pair<int, int>;
using GivenCell = std::array<GivenWhen, 4>;
using GivenCells = std::tuple<std::array<GivenCell, kBust>, std::array<GivenCell, kBust>,
                              std::array<GivenCell, kRanks>>;
using GivenCounting = std::tuple<Counts, int, int, std::optional<int>>;

template <size_t kRows>
std::array<Cell, kRows> cells_from(const std::array<GivenCell, kRows>& given) {
    std::array<Cell, kRows> cells;
    for (size_t row = 0; row < kRows; ++row)
        cells[row] =
            std::apply([](auto... each) { return Cell{from_members<When>(each)...}; }, given[row]);
    return cells;
}

void make_simulator(Simulator* self, const Counts& counts, int cut, const GivenRules& rules,
                    bool peeks, bool surrender_is_early, double blackjack_pays,
                    const std::vector<GivenCells>& by_upcard, GivenWhen insures,
                    const GivenCounting& counting) {
    Table table{.shoe = cards_from(counts),
                .cut = cut,
                .rules = from_members<Rules>(rules),
                .peeks = peeks,
                .surrender_is_early = surrender_is_early,
                .blackjack_pays = blackjack_pays,
                .against = {},
                .insures = from_members<When>(insures),
                .counting = from_members<Counting>(counting)};
    for (int upcard = 0; upcard < kRanks; ++upcard) {
        const auto& [hard, soft, pairs] = by_upcard.at(upcard);
        table.against[upcard] = {{cells_from(hard), cells_from(soft)}, cells_from(pairs)};
    }
    new (self) Simulator(table);
}

std::map<int, std::tuple<int, double, double>> play(const Simulator& self, int rounds,
                                                    std::uint64_t seed) {
    std::map<int, std::tuple<int, double, double>> found;
    for (const auto& [count, tally] : self.play(rounds, seed))
        found[count] = {tally.rounds, tally.gain, tally.squares};
    return found;
}

std::tuple<double, double, std::optional<double>> values(const Upcard& self,
                                                         const CardValues& cards) {
    const HandNumber hand = hand_number(cards);
    const Values& found = self.values(hand);
    return {found.stand, found.hit,
            self.may_double(hand) ? std::optional(found.doubled) : std::nullopt};
}

// Only the hands whose better play, of standing and hitting, is not the one given for their total.
Dealt exceptions(const Upcard& self, const Dealt& dealt,
                 const std::map<std::pair<int, bool>, bool>& hits_by_total_and_softness) {
    Dealt found;
    for (auto [number, chance] : self.reached(numbered(dealt))) {
        const Hand& hand = every_hand()[number];
        const auto usual = hits_by_total_and_softness.find({hand.total, hand.total != hand.points});
        const bool hits = self.values(number).best != self.values(number).stand;
        const bool usually_hits = usual != hits_by_total_and_softness.end() && usual->second;
        if (hits != usually_hits) found.emplace_back(values_in(number), chance);
    }
    return found;
}

}  // namespace

void bind_blackjack(nb::module_& module) {
    module.attr("MOST_TAGS") = kMostTags;
    module.attr("MOST_COUNT") = kMostCount;
    nb::class_<Ways>(module, "Ways")
        .def("add", nb::overload_cast<const Ways&>(&Ways::add), kOthersMayRun)
        .def("row", &row_of);
    nb::class_<TagGroups>(module, "TagGroups")
        .def("__init__", [](TagGroups* self, const Counts& counts,
                            const Counts& tags) { new (self) TagGroups(cards_from(counts), tags); })
        .def("no_ways", &no_ways)
        .def("ways", [](const TagGroups& self) { return ways_without(self, 0); }, kOthersMayRun);
    nb::class_<RoundTerms>(module, "RoundTerms")
        .def("add", &RoundTerms::add)
        .def("sizes",
             [](const RoundTerms& self) {
                 std::vector<int> sizes;
                 for (const auto& [cards, terms] : self.by_cards) sizes.push_back(cards);
                 return sizes;
             })
        .def(
            "at_every_depth",
            [](const RoundTerms& self, const TagGroups& groups, int cards) {
                return gains_at_every_depth(groups, self.by_cards.at(cards));
            },
            kOthersMayRun);
    nb::class_<Simulator>(module, "Simulator")
        .def("__init__", &make_simulator, kOthersMayRun)
        .def("play", &play, kOthersMayRun);
    nb::class_<Dealer>(module, "Dealer")
        .def("keep_finishes", &Dealer::keep_finishes)
        .def(
            "__init__",
            [](Dealer* self, const Counts& counts, int upcard, bool hits_soft_17) {
                new (self) Dealer(cards_from(counts), upcard - 1, hits_soft_17);
            },
            kOthersMayRun);
    nb::class_<Player>(module, "Player")
        .def(
            "value",
            [](const Player& self, const GivenOpenings& openings) {
                return round_value(self, openings_from(openings));
            },
            kOthersMayRun)
        .def("reached", &reached)
        .def("net_results", &results_by_net, kOthersMayRun)
        .def(
            "simulate_resplits",
            [](const Player& self, int value, int rounds, std::uint64_t seed) {
                return simulate_resplits(self, value - 1, rounds, seed);
            },
            kOthersMayRun)
        .def("terms", &round_terms, kOthersMayRun)
        .def("at_one_depth", &at_one_depth, kOthersMayRun);
    nb::class_<ChartPlayer, Player>(module, "ChartPlayer")
        .def("__init__", &make_chart_player, kOthersMayRun);
    nb::class_<Upcard, Player>(module, "Upcard")
        .def("__init__", &make_upcard, kOthersMayRun)
        .def("values", &values)
        .def(
            "split", [](const Upcard& self, int value) { return self.split(value - 1); },
            kOthersMayRun)
        .def(
            "split_at_most",
            [](const Upcard& self, int value) { return self.split_at_most(value - 1); },
            kOthersMayRun)
        .def("results", [](const Upcard& self, const CardValues& cards,
                           int play) { return self.results(hand_number(cards), Play(play)); })
        .def("exceptions", &exceptions)
        .def("endings", [](const Upcard& self, const Dealt& dealt, bool peek) {
            return self.endings(numbered(dealt), peek);
        });
}
