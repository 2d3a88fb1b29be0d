// Turns a result back into cards: at any point in the play, which moves can still achieve it?
#pragma once

#include <memory>

#include "search.hpp"

namespace cardodds {

// Numbers of tricks, one bit for each.
using Targets = unsigned;
constexpr Targets kEveryTrick = ~0u;

// A point in the play of a line that has promised a number of tricks on each layout, and to follow
// a path. `deals` weighs the layouts, with 0 for one that is ruled out.
class Play {
  public:
    Play(std::shared_ptr<Search> search, const Tricks& promise, const std::vector<int64_t>& deals,
         Path path);

    // Declarer's legal cards, or a defender's on the layouts still possible.
    Moves moves() const;
    Moves routine_move() const { return position_.routine_move(); }
    Play after(Move move) const;
    // Those still possible, by their numbers at the start.
    std::vector<int> layouts() const;

    int standing(Move move) const { return position_.standing(move); }

    // Whether some of the path is still to come.
    bool on_path() const { return !path_.empty(); }
    // The most tricks still promised on any layout.
    int most_owed() const;
    bool can_keep_promise() const;
    bool routine_keeps_promise() const;
    // Promises on each layout only the highest of these targets that it reached before.
    Play lowered(Targets targets) const;
    // Between rounds: also promises the most that can now be added, where the front is listed. The
    // targets count first, and then the tricks.
    Play raised(Targets targets) const;
    // Whether routine play is as good as seeing the cards.
    bool is_plain() const;
    // Double-dummy tricks, summed over the deals.
    int64_t prospects() const { return summed(search().any_play); }
    // The same for routine play.
    int64_t routine_prospects() const { return summed(search().routine); }
    // The deals that lead here, discounted for each defender's card that was not the obvious one.
    double likelihood() const;
    bool plenty_of_entries() const { return position_.plenty_of_entries(); }

  private:
    // A move of the path, in a form that an equal card matches too.
    struct PathStep {
        PathStep(const Position& position, Move move)
            : seat(move.seat), card(is_declarer(seat) ? position.standing(move) : move.rank) {}
        bool operator==(const PathStep&) const = default;

        Seat seat;
        int card;  // declarer's standing, or a defender's rank
    };

    // What every point in one line's play shares.
    struct Start {
        std::shared_ptr<Search> search;
        std::vector<int64_t> deals;
    };

    template <class Value>
    using ByLayout = std::array<Value, kMostLayouts>;  // of which `size_` are in use

    Search& search() const { return *start_->search; }
    int64_t deals(int layout) const { return start_->deals[number_at_start_[layout]]; }
    int64_t summed(FrontTable& table) const;
    TricksView owed() const { return {owed_.data(), size_t(size_)}; }
    bool follows_path(Move move) const { return PathStep(position_, move) == path_.front(); }

    std::shared_ptr<const Start> start_;
    Position position_;
    std::vector<PathStep> path_;  // what is left of it, up to declarer's last move
    bool strayed_ = false;        // whether declarer has left the path
    int won_ = 0;
    int size_;
    ByLayout<int8_t> owed_{};  // the promise, less the tricks won
    ByLayout<uint8_t> number_at_start_{};
    ByLayout<uint8_t> surprises_{};  // the defenders' cards that were not the obvious ones
};

}  // namespace cardodds
