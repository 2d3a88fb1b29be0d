// The ways to choose each number of cards with each sum of tags.
//
// It is a polynomial in x for the cards and y for the sum. Putting a card with tag t into the pool
// multiplies it by 1 + x y^t.
#pragma once

#include <cstddef>
#include <vector>

namespace cardodds::blackjack {

class Ways {
  public:
    // All zero, with room for up to so many cards and so large a sum.
    Ways(int most_cards, int most_sum);

    void add_cards(int tag, int cards);
    void add(int cards, int sum, double ways);
    void add(const Ways& other);
    void scale_row(int cards, double factor);

    double at(int cards, int sum) const;  // zero outside the table
    // The sums from `first` up to, and not with, `end`.
    struct Span {
        int first = 0, end = 0;
    };
    Span span(int cards) const { return spans_[cards]; }

  private:
    void add_row(int cards, const double* from, Span span, int shift);
    double* row(int cards) { return &cells_[std::size_t(cards) * width_]; }
    const double* row(int cards) const { return &cells_[std::size_t(cards) * width_]; }

    int width_;
    int rows_in_use_ = 0;
    std::vector<double> cells_;
    std::vector<Span> spans_;
};

// As a double, which holds it for any shoe.
double combinations(int pool, int chosen);

}  // namespace cardodds::blackjack
