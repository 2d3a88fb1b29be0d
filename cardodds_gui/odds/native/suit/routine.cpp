// Routine play: what a beginner does with no instructions, and so what a line's words leave unsaid.
//
// Declarer plays from the top. Once a defender has shown out, declarer leads low through the other
// and wins as cheaply as possible. Cards in different hands are compared by the groups above them,
// since positions that swap two touching cards share a key.
#include <utility>

#include "position.hpp"

namespace cardodds {

Moves Position::routine_move() const {
    if (!declarer_to_play()) return defenders_moves();
    if (between_rounds()) {
        const Moves marked = marked_lead();
        return marked.empty() ? top_down_lead() : marked;
    }
    Moves moves;
    moves.add(partner(on_lead_), routine_third_card());
    return moves;
}

// A low card through the defender who has the rest, toward a hand that can beat one of them. None
// where playing from the top will do.
Moves Position::marked_lead() const {
    Moves moves;
    if (shown_out_ == kNobody || defenders_ranks() == 0) return moves;
    const Seat in_front = clockwise(shown_out_, 1), behind = partner(in_front);
    if (!can_lead(in_front) || hand(behind) < only(lowest(defenders_ranks()))) return moves;

    // A top sequence as long as the defender's cards will draw them all.
    int outstanding = 0;
    for (int group = 0; group < groups_; ++group) outstanding += group_left_[group];
    const RankSet ours = hand(kNorth) | hand(kSouth);
    const RankSet lower = defenders_ranks() & ~above(highest(ours));
    const RankSet sequence = lower == 0 ? ours : ours & above(highest(lower));
    if (count(sequence) < outstanding) moves.add(in_front, lowest(hand(in_front)));
    return moves;
}

// The stronger hand's top card, or a low card toward it. None if neither hand can lead.
Moves Position::top_down_lead() const {
    const auto weakness = [&](Seat seat) {  // of equal honours, the shorter hand's go first
        return std::pair(groups_above(highest(hand(seat))), count(hand(seat)));
    };
    const bool north_is_stronger =
        hand(kNorth) != 0 && (hand(kSouth) == 0 || weakness(kNorth) < weakness(kSouth));
    const Seat stronger = north_is_stronger ? kNorth : kSouth;
    const bool saves_entry = !plenty_of_entries() && on_lead_ != kNobody && hand(on_lead_) != 0;
    Seat leader = saves_entry ? on_lead_ : stronger;
    if (!can_lead(leader)) leader = partner(leader);
    Moves moves;
    if (can_lead(leader))
        moves.add(leader, leader == stronger ? highest(hand(leader)) : lowest(hand(leader)));
    return moves;
}

// The top card if that makes the round likelier to be won, or the cheapest winner if fourth hand is
// known to be void. Otherwise the lowest.
Rank Position::routine_third_card() const {
    const RankSet cards = hand(partner(on_lead_));
    if (cards == 0) return kShowsOut;
    const RankSet higher = cards & above(winning_rank_);
    if (higher == 0) return lowest(cards);
    if (shown_out_ == clockwise(on_lead_, 3)) return lowest(is_declarer(winner_) ? cards : higher);
    const Rank top = highest(cards);
    const bool helps = !is_declarer(winner_) || groups_above(top) < groups_above(winning_rank_);
    return helps ? top : lowest(cards);
}

}  // namespace cardodds
