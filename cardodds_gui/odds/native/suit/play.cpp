#include "play.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace cardodds {
namespace {

// Play asks only about positions at or near those that the search has already been through.
const Poll kUnwatched = [] {};

}  // namespace

Play::Play(std::shared_ptr<Search> search, const Tricks& promise, const std::vector<int64_t>& deals,
           Path path)
    : search_(std::move(search)), position_(search_->start), owed_(promise), deals_(deals) {
    Position position = position_;
    for (Move move : path) {
        position.check_legal(move);
        path_.emplace_back(position, move);
        position = position.play(move);
    }
    while (!path_.empty() && !is_declarer(path_.back().seat)) path_.pop_back();
    if (owed_.size() != size_t(position_.layouts()) || deals_.size() != owed_.size())
        throw std::logic_error("the promise does not suit this search");
}

Moves Play::moves() const {
    Moves possible;
    for (Move move : position_.legal_moves()) {
        bool any_deal = false;
        position_.slice(move).each([&](int before, int) {
            if (deals_[before] > 0) any_deal = true;
        });
        if (any_deal) possible.add(move.seat, move.rank);
    }
    return possible;
}

Play Play::after(Move move) const {
    position_.check_legal(move);
    Play next(search_, position_.play(move));
    next.strayed_ = strayed_;
    if (on_path()) {
        // A defender who leaves the path sets declarer free. Declarer breaks the promise.
        if (follows_path(move))
            next.path_.assign(path_.begin() + 1, path_.end());
        else
            next.strayed_ = is_declarer(move.seat);
    }
    const Slice slice = position_.slice(move);
    const int won = next.position_.tricks_just_won();
    next.owed_.resize(slice.size());
    next.deals_.resize(slice.size());
    slice.each([&](int before, int after) {
        next.owed_[after] = int8_t(owed_[before] - won);
        next.deals_[after] = deals_[before];
    });
    return next;
}

bool Play::can_keep_promise() const {
    if (!on_path()) return !strayed_ && search_->any_play.can_take(position_, owed_, kUnwatched);
    const auto keeps = [&](Move move) { return after(move).can_keep_promise(); };
    const Moves moves = position_.legal_moves();
    if (!position_.declarer_to_play()) return std::ranges::all_of(moves, keeps);
    const Move* move = std::ranges::find_if(moves, [&](Move each) { return follows_path(each); });
    return move != moves.end() && keeps(*move);
}

bool Play::top_down_keeps_promise() const {
    return !on_path() && search_->top_down.can_take(position_, owed_, kUnwatched);
}

Play Play::raised() const {
    if (on_path()) return *this;
    Play bolder = *this;
    const ParetoFront& front = search_->any_play.at(position_, kUnwatched);
    int64_t most = 0;
    for (size_t place = 0; place < front.size(); ++place) {
        const TricksView result = front[place];
        const int64_t tricks =
            std::inner_product(deals_.begin(), deals_.end(), result.begin(), int64_t{0});
        if (tricks <= most || !dominates(result, owed_)) continue;
        most = tricks;
        for (size_t layout = 0; layout < deals_.size(); ++layout)
            bolder.owed_[layout] = deals_[layout] != 0 ? result[layout] : int8_t{0};
    }
    return bolder;
}

bool Play::is_plain() const {
    if (on_path()) return false;
    const Tricks most = search_->any_play.double_dummy(position_, kUnwatched);
    const Tricks plain = search_->top_down.double_dummy(position_, kUnwatched);
    for (size_t layout = 0; layout < most.size(); ++layout)
        if (deals_[layout] != 0 && plain[layout] < most[layout]) return false;
    return true;
}

int64_t Play::deals_at_stake() const {
    const Tricks most = search_->any_play.double_dummy(position_, kUnwatched);
    int64_t deals = 0;
    for (size_t layout = 0; layout < most.size(); ++layout)
        if (owed_[layout] > 0 && owed_[layout] == most[layout]) deals += deals_[layout];
    return deals;
}

int64_t Play::prospects() const {
    const Tricks most = search_->any_play.double_dummy(position_, kUnwatched);
    int64_t tricks = 0;
    for (size_t layout = 0; layout < most.size(); ++layout) tricks += most[layout] * deals_[layout];
    return tricks;
}

}  // namespace cardodds
