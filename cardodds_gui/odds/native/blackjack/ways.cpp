#include "ways.hpp"

#include <algorithm>
#include <cassert>

namespace cardodds::blackjack {

Ways::Ways(int most_cards, int most_sum)
    : width_(most_sum + 1), cells_(size_t(most_cards + 1) * width_), spans_(most_cards + 1) {}

void Ways::add_row(int cards, const double* from, Span span, int shift) {
    if (span.first == span.end) return;
    assert(cards < int(spans_.size()) && span.end + shift <= width_);
    double* to = row(cards) + shift;
    for (int sum = span.first; sum < span.end; ++sum) to[sum] += from[sum];
    Span& own = spans_[cards];
    own.first = own.first == own.end ? span.first + shift : std::min(own.first, span.first + shift);
    own.end = std::max(own.end, span.end + shift);
    rows_in_use_ = std::max(rows_in_use_, cards + 1);
}

void Ways::add_cards(int tag, int cards) {
    for (int card = 0; card < cards; ++card)
        for (int from = rows_in_use_ - 1; from >= 0; --from)
            add_row(from + 1, row(from), spans_[from], tag);
}

void Ways::add(int cards, int sum, double ways) { add_row(cards, &ways, {0, 1}, sum); }

void Ways::add(const Ways& other) {
    for (int cards = 0; cards < other.rows_in_use_; ++cards)
        add_row(cards, other.row(cards), other.spans_[cards], 0);
}

void Ways::scale_row(int cards, double factor) {
    for (int sum = spans_[cards].first; sum < spans_[cards].end; ++sum) row(cards)[sum] *= factor;
}

double Ways::at(int cards, int sum) const {
    return 0 <= cards && cards < rows_in_use_ && 0 <= sum && sum < width_ ? row(cards)[sum] : 0;
}

double combinations(int pool, int chosen) {
    if (chosen > pool) return 0;
    double ways = 1;
    for (int at = 1; at <= chosen; ++at) ways = ways * (pool - chosen + at) / at;
    return ways;
}

}  // namespace cardodds::blackjack
