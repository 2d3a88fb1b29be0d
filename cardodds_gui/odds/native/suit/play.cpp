#include "play.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace cardodds {
namespace {

// Play asks only about positions at or near those that the search has already been through.
const Poll kUnwatched = [] {};
// How often a defender is taken to play a card other than the obvious one. It only orders words.
constexpr double kSurprise = 0.15;

int highest_reached(Targets targets, int tricks) {
    while (tricks > 0 && !contains(targets, tricks)) --tricks;
    return tricks;
}

}  // namespace

Play::Play(std::shared_ptr<Search> search, const Tricks& promise, const std::vector<int64_t>& deals,
           Path path)
    : start_(std::make_shared<Start>(Start{search, deals})),
      position_(search->start),
      size_(position_.layouts()) {
    Position position = position_;
    for (Move move : path) {
        position.check_legal(move);
        path_.emplace_back(position, move);
        position = position.play(move);
    }
    while (!path_.empty() && !is_declarer(path_.back().seat)) path_.pop_back();
    if (promise.size() != size_t(size_) || deals.size() != promise.size())
        throw std::logic_error("the promise does not suit this search");
    std::ranges::copy(promise, owed_.begin());
    std::iota(number_at_start_.begin(), number_at_start_.end(), uint8_t{0});
}

Moves Play::moves() const {
    Moves possible;
    for (Move move : position_.legal_moves()) {
        bool any_deal = false;
        position_.slice(move).each([&](int before, int) {
            if (deals(before) > 0) any_deal = true;
        });
        if (any_deal) possible.add(move.seat, move.rank);
    }
    return possible;
}

Play Play::after(Move move) const {
    position_.check_legal(move);
    Play next = *this;
    next.position_ = position_.play(move);
    if (on_path()) {
        // A defender who leaves the path sets declarer free. Declarer breaks the promise.
        const bool follows = follows_path(move);
        next.path_.erase(next.path_.begin(), follows ? next.path_.begin() + 1 : next.path_.end());
        next.strayed_ = !follows && is_declarer(move.seat);
    }
    if (is_declarer(move.seat)) return next;

    ByLayout<bool> is_obvious{};
    if (const std::optional<Slice> obvious = position_.obvious_slice(move))
        obvious->each([&](int before, int) { is_obvious[before] = true; });
    const Slice slice = position_.slice(move);
    const int won = next.position_.tricks_just_won();
    next.won_ += won;
    next.size_ = slice.size();
    slice.each([&](int before, int after) {
        next.owed_[after] = int8_t(owed_[before] - won);
        next.number_at_start_[after] = number_at_start_[before];
        next.surprises_[after] = uint8_t(surprises_[before] + !is_obvious[before]);
    });
    return next;
}

std::vector<int> Play::layouts() const {
    std::vector<int> possible;
    for (int layout = 0; layout < size_; ++layout)
        if (deals(layout) != 0) possible.push_back(number_at_start_[layout]);
    return possible;
}

int Play::most_owed() const { return std::max(0, int(std::ranges::max(owed()))); }

bool Play::can_keep_promise() const {
    if (!on_path()) return !strayed_ && search().any_play.can_take(position_, owed(), kUnwatched);
    const auto keeps = [&](Move move) { return after(move).can_keep_promise(); };
    const Moves moves = position_.legal_moves();
    if (!position_.declarer_to_play()) return std::ranges::all_of(moves, keeps);
    const Move* move = std::ranges::find_if(moves, [&](Move each) { return follows_path(each); });
    return move != moves.end() && keeps(*move);
}

bool Play::routine_keeps_promise() const {
    return !on_path() && search().routine.can_take(position_, owed(), kUnwatched);
}

Play Play::lowered(Targets targets) const {
    Play modest = *this;
    for (int layout = 0; layout < size_; ++layout)
        modest.owed_[layout] = int8_t(highest_reached(targets, won_ + owed_[layout]) - won_);
    return modest;
}

Play Play::raised(Targets targets) const {
    if (on_path()) return *this;
    Play bolder = *this;
    const ParetoFront& front = search().any_play.at(position_, kUnwatched);
    std::pair<int64_t, int64_t> most;
    for (size_t place = 0; place < front.size(); ++place) {
        const TricksView result = front[place];
        std::pair<int64_t, int64_t> score;
        for (int layout = 0; layout < size_; ++layout) {
            score.first += deals(layout) * highest_reached(targets, won_ + result[layout]);
            score.second += deals(layout) * result[layout];
        }
        if (score <= most || !dominates(result, owed())) continue;
        most = score;
        for (int layout = 0; layout < size_; ++layout)
            if (deals(layout) != 0) bolder.owed_[layout] = result[layout];
    }
    return bolder;
}

bool Play::is_plain() const {
    if (on_path()) return false;
    const Tricks most = search().any_play.double_dummy(position_, kUnwatched);
    const Tricks plain = search().routine.double_dummy(position_, kUnwatched);
    for (int layout = 0; layout < size_; ++layout)
        if (deals(layout) != 0 && plain[layout] < most[layout]) return false;
    return true;
}

int64_t Play::summed(FrontTable& table) const {
    const Tricks most = table.double_dummy(position_, kUnwatched);
    int64_t tricks = 0;
    for (int layout = 0; layout < size_; ++layout) tricks += most[layout] * deals(layout);
    return tricks;
}

double Play::likelihood() const {
    double total = 0;
    for (int layout = 0; layout < size_; ++layout) {
        double share = double(deals(layout));
        for (int surprise = 0; surprise < surprises_[layout]; ++surprise) share *= kSurprise;
        total += share;
    }
    return total;
}

}  // namespace cardodds
