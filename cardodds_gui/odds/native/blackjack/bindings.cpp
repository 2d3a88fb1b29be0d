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

void make_upcard(Upcard* self, const std::array<int, kRanks>& counts, int upcard, bool hits_soft_17,
                 int least_double, bool double_after_split, int split_hands, int split_ace_hands,
                 bool hit_split_aces, bool blackjack_takes_all, int charlie) {
    Cards shoe;
    for (int rank = 0; rank < kRanks; ++rank) shoe = shoe.plus(rank, counts[rank]);
    nb::gil_scoped_release others_may_run;
    new (self) Upcard(shoe, upcard - 1,
                      {hits_soft_17, least_double, double_after_split, split_hands, split_ace_hands,
                       hit_split_aces, blackjack_takes_all, charlie});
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
        if (hits != (usual != hits_by_total_and_softness.end() && usual->second))
            found.emplace_back(values_in(number), chance);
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
