#include "mixed_strategy.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>
#include <optional>

namespace cardodds {
namespace {

// A smaller gain or pivot is taken for rounding error. The entries start between 1 and 3.
constexpr double kTolerance = 1e-9;
// Each row's limit is this much above the last, since equal limits make the simplex method stall.
constexpr double kNudge = 1e-10;
// A guard against cycling. The shares are a mixture wherever the method stops.
constexpr size_t kMostPivotsPerLine = 20;

using Row = std::vector<double>;  // the shares, the slack variables, and then the limit

// The ratio test: the first row to reach its limit.
std::optional<size_t> choose_leaving(const std::vector<Row>& rows, size_t entering) {
    const auto ratio = [&](size_t at) {
        return std::max(rows[at].back(), 0.0) / rows[at][entering];
    };
    std::optional<size_t> leaving;
    for (size_t at = 0; at < rows.size(); ++at)
        if (rows[at][entering] > kTolerance && (!leaving || ratio(at) < ratio(*leaving)))
            leaving = at;
    return leaving;
}

void eliminate(Row& row, const Row& pivot, size_t entering) {
    const double factor = row[entering];
    for (size_t at = 0; at < row.size(); ++at) row[at] -= factor * pivot[at];
}

}  // namespace

std::vector<double> safe_mixture(const std::vector<std::vector<double>>& margins) {
    const size_t lines = margins.size();
    double largest = 1;
    for (const std::vector<double>& row : margins)
        for (double margin : row) largest = std::max(largest, std::abs(margin));

    // Step 1. Maximise the sum of the shares, while no line's gain, made positive, passes 1.
    std::vector<Row> rows(lines, Row(2 * lines + 1));
    Row costs(2 * lines + 1);
    std::vector<size_t> basis;
    for (size_t line = 0; line < lines; ++line) {
        for (size_t other = 0; other < lines; ++other)
            rows[line][other] = 2 + margins[line].at(other) / largest;
        rows[line][lines + line] = 1;
        rows[line].back() = 1 + kNudge * double(line);
        costs[line] = -1;
        basis.push_back(lines + line);
    }

    // Step 2. The simplex method, bringing in whichever variable gains most.
    for (size_t pivots = 0; pivots < kMostPivotsPerLine * lines; ++pivots) {
        const auto entering =
            size_t(std::min_element(costs.begin(), costs.end() - 1) - costs.begin());
        const std::optional<size_t> leaving = choose_leaving(rows, entering);
        if (costs[entering] > -kTolerance || !leaving) break;
        Row& pivot = rows[*leaving];
        const double scale = pivot[entering];
        for (double& entry : pivot) entry /= scale;
        for (Row& row : rows)
            if (&row != &pivot) eliminate(row, pivot, entering);
        eliminate(costs, pivot, entering);
        basis[*leaving] = entering;
    }

    // Step 3. Scale the shares to add up to 1.
    std::vector<double> shares(lines);
    for (size_t at = 0; at < lines; ++at)
        if (basis[at] < lines) shares[basis[at]] = std::max(rows[at].back(), 0.0);
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    assert(lines == 0 || total > 0);
    for (double& share : shares) share /= total;
    return shares;
}

}  // namespace cardodds
