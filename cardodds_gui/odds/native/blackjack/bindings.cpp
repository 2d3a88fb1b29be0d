// Python gives and gets cards as their values, from 1 for an ace to 10.
#include <nanobind/nanobind.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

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

// Python gives 0 for a rule that does not apply.
std::optional<int> unless_zero(int rule) {
    if (rule == 0) return std::nullopt;
    return rule;
}

void make_upcard(Upcard* self, const std::array<int, kRanks>& counts, int upcard, bool hits_soft_17,
                 int least_double, bool double_after_split, int split_hands, int split_ace_hands,
                 bool hit_split_aces, bool blackjack_takes_all, int charlie) {
    Cards shoe;
    for (int rank = 0; rank < kRanks; ++rank) shoe = shoe.plus(rank, counts[rank]);
    const Rules rules{.hits_soft_17 = hits_soft_17,
                      .least_double = unless_zero(least_double),
                      .double_after_split = double_after_split,
                      .split_hands = split_hands,
                      .split_ace_hands = split_ace_hands,
                      .hit_split_aces = hit_split_aces,
                      .blackjack_takes_all = blackjack_takes_all,
                      .charlie = unless_zero(charlie)};
    nb::gil_scoped_release others_may_run;
    new (self) Upcard(shoe, upcard - 1, rules);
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
    nb::class_<Upcard>(module, "Upcard")
        .def("__init__", &make_upcard)
        .def("values", &values)
        .def("split", [](const Upcard& self, int value) { return self.split(value - 1); })
        .def("results", [](const Upcard& self, const CardValues& cards,
                           int play) { return self.results(hand_number(cards), Play(play)); })
        .def("exceptions", &exceptions)
        .def("endings", [](const Upcard& self, const Dealt& dealt, bool peek) {
            return self.endings(numbered(dealt), peek);
        });
}
