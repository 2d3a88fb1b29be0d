// The mixture of lines that none of them beats, for matchpoints and IMPs.
#pragma once

#include <vector>

namespace cardodds {

// `margins[a][b]` is what line a gains against line b. Returns each line's share, adding up to 1.
// It only steers a search whose result is proven in integers, so floating point will do.
std::vector<double> safe_mixture(const std::vector<std::vector<double>>& margins);

}  // namespace cardodds
