// One suit combination: its best results for any score, and the play that achieves them.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "choices.hpp"
#include "packing.hpp"
#include "results.hpp"

namespace cardodds {

using Gains = std::vector<int64_t>;
constexpr int64_t kMostGains = INT64_MAX / Packing::kScale;  // in all

class Search {
  public:
    explicit Search(const Position& start) : start(start) {}

    // `gains[layout * rounds + n]` is what trick n + 1 adds to the score on that layout. Returns up
    // to `most_ties` results with the best score. Tricks that gain nothing may be left out of them.
    std::vector<Tricks> best(const Gains& gains, size_t most_ties, Path path, const Poll& poll);
    // Every result with at least this score, or else one that outdoes it.
    std::vector<Tricks> scoring(const Gains& gains, int64_t least, const Poll& poll);

    const Position start;
    // Longer lists cost more to build than they save in the proof.
    ResultTable any_play{&Position::useful_moves, 16};
    ResultTable top_down{&Position::top_down_move, 1};

  private:
    void check(const Gains& gains) const;
    const Unfolding& unfolded(const Poll& poll);

    std::optional<Unfolding> unfolding_;
};

// A point in the play of a line that has promised a number of tricks on each layout, and to follow
// a path.
class Play {
  public:
    Play(std::shared_ptr<Search> search, const Tricks& promise, const std::vector<int64_t>& deals,
         Path path);

    // Declarer's legal cards, or a defender's on the layouts still possible.
    Moves moves() const;
    Moves top_down_move() const { return position_.top_down_move(); }
    Play after(Move move) const;

    int standing(Move move) const { return position_.standing(move); }

    // Whether some of the path is still to come.
    bool on_path() const { return !path_.empty(); }
    bool can_keep_promise() const;
    bool top_down_keeps_promise() const;
    // Between rounds: also promises the most that can now be added, where the results are listed.
    Play raised() const;
    // Whether playing from the top is as good as seeing the cards.
    bool is_plain() const;
    // The deals on which the promise leaves no trick to spare.
    int64_t deals_at_stake() const;
    // Double-dummy tricks, summed over the deals.
    int64_t prospects() const;
    bool plenty_of_entries() const { return position_.plenty_of_entries(); }

  private:
    Play(std::shared_ptr<Search> search, const Position& position)
        : search_(std::move(search)), position_(position) {}

    std::shared_ptr<Search> search_;
    Position position_;
    std::vector<Move> path_;  // with each of declarer's cards as its standing
    bool strayed_ = false;
    Tricks owed_;
    std::vector<int64_t> deals_;
};

}  // namespace cardodds
