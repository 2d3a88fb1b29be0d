// Turns a result back into cards: at any point in the play, which moves can still achieve it?
#pragma once

#include <memory>

#include "search.hpp"

namespace cardodds {

// A point in the play of a line that has promised a number of tricks on each layout, and to follow
// a path. `deals` weighs the layouts, with 0 for one that is ruled out.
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
    // Between rounds: also promises the most that can now be added, where the front is listed.
    Play raised() const;
    // Whether playing from the top is as good as seeing the cards.
    bool is_plain() const;
    // The deals on which the promise leaves no trick to spare.
    int64_t deals_at_stake() const;
    // Double-dummy tricks, summed over the deals.
    int64_t prospects() const;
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

    Play(std::shared_ptr<Search> search, const Position& position)
        : search_(std::move(search)), position_(position) {}

    bool follows_path(Move move) const { return PathStep(position_, move) == path_.front(); }

    std::shared_ptr<Search> search_;
    Position position_;
    std::vector<PathStep> path_;  // what is left of it, up to declarer's last move
    bool strayed_ = false;        // whether declarer has left the path
    Tricks owed_;                 // the promise, less the tricks won
    std::vector<int64_t> deals_;
};

}  // namespace cardodds
