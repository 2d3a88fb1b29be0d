// Gives each set of cards a number, from zero, in the order that they are met.
//
// The table is flat, since std::unordered_map took half the time of the loops that use this.
#pragma once

#include "hands.hpp"

namespace cardodds::blackjack {

class Numbering {
  public:
    struct Found {
        int number;
        bool is_new;
    };

    Found find(Packed cards) {
        Slot& slot = slot_for(cards);
        if (slot.number != kFree) return {slot.number, false};
        slot = {cards, size_++};
        if (2 * size_ > int(slots_.size())) grow();
        return {size_ - 1, true};
    }

  private:
    static constexpr int kFree = -1;
    struct Slot {
        Packed cards = 0;
        int number = kFree;
    };

    Slot& slot_for(Packed cards) {
        constexpr Packed kGoldenRatio = 0x9e3779b97f4a7c15;
        auto at = (cards ^ cards >> 29) * kGoldenRatio >> (64 - bits_);
        while (slots_[at].number != kFree && slots_[at].cards != cards)
            at = (at + 1) & (slots_.size() - 1);
        return slots_[at];
    }

    void grow() {
        std::vector<Slot> old(slots_.size() * 2);
        old.swap(slots_);
        ++bits_;
        for (const Slot& slot : old)
            if (slot.number != kFree) slot_for(slot.cards) = slot;
    }

    int bits_ = 8, size_ = 0;
    std::vector<Slot> slots_ = std::vector<Slot>(1 << bits_);
};

}  // namespace cardodds::blackjack
