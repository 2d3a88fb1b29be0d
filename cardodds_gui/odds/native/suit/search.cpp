#include "search.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "proof.hpp"

namespace cardodds {
namespace {

// Play asks only about positions at or near those that the search has already been through.
const Poll kUnwatched = [] {};

std::vector<int64_t> worth_of(const Unfolding& unfolding, const Gains& gains, size_t rounds) {
    std::vector<int64_t> worth;
    for (const auto& [layout, trick] : unfolding.meanings)
        worth.push_back(gains[layout * rounds + trick - 1]);
    return worth;
}

std::vector<Tricks> results_of(const Unfolding& unfolding, const std::vector<Stakes>& losses,
                               size_t layouts) {
    std::vector<Tricks> found;
    const auto& meanings = unfolding.meanings;
    for (const Stakes& lost : losses) {
        Tricks& tricks = found.emplace_back(layouts);
        for (size_t stake = 0; stake < meanings.size(); ++stake)
            if (!std::ranges::binary_search(lost, Stake(stake)))
                tricks[meanings[stake].layout] = int8_t(meanings[stake].trick);
    }
    return found;
}

void check_legal(const Position& position, Move move) {
    const auto is_this = [&](Move legal) {
        return legal.seat == move.seat && legal.rank == move.rank;
    };
    if (std::ranges::none_of(position.legal_moves(), is_this))
        throw std::logic_error("that card cannot be played");
}

std::vector<Move> by_standing(Position position, Path path) {
    std::vector<Move> moves;
    for (Move move : path) {
        check_legal(position, move);
        moves.push_back(move);
        if (is_declarer(move.seat)) moves.back().rank = int8_t(position.standing(move));
        position = position.play(move);
    }
    while (!moves.empty() && !is_declarer(moves.back().seat)) moves.pop_back();
    return moves;
}

}  // namespace

void Search::check(const Gains& gains) const {
    int64_t room = kMostGains;
    const auto fits = [&](int64_t gain) { return gain >= 0 && (room -= gain) >= 0; };
    if (gains.size() != size_t(start.layouts() * start.rounds_left()) ||
        !std::ranges::all_of(gains, fits))
        throw std::logic_error("the gains do not suit this search");
}

const Unfolding& Search::unfolded(const Poll& poll) {
    if (!unfolding_) unfolding_.emplace(start, Path(), any_play, poll);
    return *unfolding_;
}

std::vector<Tricks> Search::scoring(const Gains& gains, int64_t least, const Poll& poll) {
    check(gains);
    const Unfolding& all = unfolded(poll);
    const auto worth = worth_of(all, gains, start.rounds_left());
    const int64_t most_lost = std::reduce(worth.begin(), worth.end()) - least;
    return results_of(all, losses_within(all.plans, worth, most_lost, poll), start.layouts());
}

std::vector<Tricks> Search::best(const Gains& gains, size_t most_ties, Path path,
                                 const Poll& poll) {
    check(gains);
    const size_t layouts = start.layouts(), rounds = start.rounds_left();
    const auto prove = [&](const Unfolding& unfolding) {
        const auto worth = worth_of(unfolding, gains, rounds);
        return results_of(unfolding, least_losses(unfolding.plans, worth, most_ties, poll),
                          layouts);
    };
    if (!by_standing(start, path).empty()) return prove(Unfolding(start, path, any_play, poll));

    const auto score = [&](TricksView tricks) {
        int64_t total = 0;
        for (size_t layout = 0; layout < layouts; ++layout)
            for (int trick = 0; trick < tricks[layout]; ++trick)
                total += gains[layout * rounds + trick];
        return total;
    };
    // A target that is sure, or out of reach, needs no search.
    const Tricks& plain = top_down.at(start, poll).double_dummy;
    if (score(plain) == score(Tricks(layouts, int8_t(start.most_tricks())))) return {plain};

    std::vector<Tricks> found;
    const Results& results = any_play.at(start, poll);
    int64_t best_score = -1;
    for (size_t place = 0; place < results.count(); ++place) {
        const int64_t scored = score(results[place]);
        if (scored > best_score) found.clear(), best_score = scored;
        if (scored == best_score && found.size() < most_ties)
            found.emplace_back(results[place].begin(), results[place].end());
    }
    return results.is_listed() ? found : prove(unfolded(poll));
}

Play::Play(std::shared_ptr<Search> search, const Tricks& promise, const std::vector<int64_t>& deals,
           Path path)
    : search_(search),
      position_(search->start),
      path_(by_standing(position_, path)),
      owed_(promise),
      deals_(deals) {
    if (owed_.size() != size_t(position_.layouts()) || deals_.size() != owed_.size())
        throw std::logic_error("the promise does not suit this search");
}

Moves Play::moves() const {
    Moves possible;
    for (Move move : position_.legal_moves()) {
        bool any_deal = false;
        position_.slice(move).each([&](int before, int) { any_deal |= deals_[before] > 0; });
        if (any_deal) possible.add(move.seat, move.rank);
    }
    return possible;
}

Play Play::after(Move move) const {
    check_legal(position_, move);
    Play next(search_, position_.play(move));
    next.strayed_ = strayed_;
    if (on_path()) {
        const bool declares = is_declarer(move.seat);
        if (move.seat == path_[0].seat && (declares ? standing(move) : move.rank) == path_[0].rank)
            next.path_.assign(path_.begin() + 1, path_.end());
        else
            next.strayed_ = declares;
    }
    const Slice slice = position_.slice(move);
    next.owed_.resize(slice.size());
    next.deals_.resize(slice.size());
    slice.each([&](int before, int after) {
        next.owed_[after] = int8_t(owed_[before] - next.position_.declarer_just_won());
        next.deals_[after] = deals_[before];
    });
    return next;
}

bool Play::can_keep_promise() const {
    if (!on_path()) return !strayed_ && search_->any_play.can_take(position_, owed_, kUnwatched);
    const auto keeps = [&](Move move) { return after(move).can_keep_promise(); };
    const Moves moves = position_.legal_moves();
    if (!position_.declarer_to_play()) return std::ranges::all_of(moves, keeps);
    const auto follows = [&](Move move) {
        return move.seat == path_[0].seat && standing(move) == path_[0].rank;
    };
    const Move* move = std::ranges::find_if(moves, follows);
    return move != moves.end() && keeps(*move);
}

bool Play::top_down_keeps_promise() const {
    return !on_path() && search_->top_down.can_take(position_, owed_, kUnwatched);
}

Play Play::raised() const {
    if (on_path()) return *this;
    Play bolder = *this;
    const Results& results = search_->any_play.at(position_, kUnwatched);
    int64_t most = 0;
    for (size_t place = 0; place < results.count(); ++place) {
        const TricksView result = results[place];
        const int64_t tricks =
            std::inner_product(deals_.begin(), deals_.end(), result.begin(), int64_t{0});
        if (tricks <= most || !covers(result, owed_)) continue;
        most = tricks;
        for (size_t layout = 0; layout < deals_.size(); ++layout)
            bolder.owed_[layout] = deals_[layout] ? result[layout] : 0;
    }
    return bolder;
}

bool Play::is_plain() const {
    if (on_path()) return false;
    const Tricks most = search_->any_play.double_dummy(position_, kUnwatched);
    const Tricks plain = search_->top_down.double_dummy(position_, kUnwatched);
    for (size_t layout = 0; layout < most.size(); ++layout)
        if (deals_[layout] && plain[layout] < most[layout]) return false;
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
