#include "round.hpp"

namespace cardodds::blackjack {

std::vector<Ending> unsplit_endings(const Player& player, const Openings& openings) {
    std::vector<double> holding(every_hand().size());
    std::vector<Ending> endings;
    for (const Opening& opening : openings)
        if (opening.play && opening.play != Play::kSplit)
            player.make(*opening.play, opening.hand, opening.chance, player.shoe(), holding,
                        endings);
    player.play_on(player.shoe(), false, holding, endings);
    return endings;
}

std::vector<Settlement> settlements(const Player& player, const Openings& openings) {
    const Rules& rules = player.rules();
    std::vector<Settlement> found;
    Numbering shoes;
    const auto leaving = [&](const Cards& left) -> Settlement& {
        const auto [place, is_new] = shoes.find(packed(left));
        if (is_new) found.push_back({left});
        return found[place];
    };
    const auto settle = [&](const std::vector<Ending>& endings, double chance) {
        for (const Ending& ending : endings) {
            Settlement& settlement = leaving(ending.left);
            const double stake = chance * ending.chance * ending.bet;
            const double spared = ending.spares_a_bust ? chance * ending.chance : 0;
            for (int dealt = kLeastStanding; dealt <= kBust; ++dealt)
                settlement.gains[dealt - kLeastStanding] +=
                    stake * rules.gain(ending.cards, ending.total, dealt) + spared;
            if (rules.blackjack_takes_all) settlement.gain_against_blackjack -= stake - spared;
            settlement.needs_dealer |= rules.needs_dealer(ending.cards, ending.total);
        }
    };
    settle(unsplit_endings(player, openings), 1);
    for (const Opening& opening : openings) {
        const Hand& hand = every_hand()[opening.hand];
        if (opening.play == Play::kSplit)
            settle(player.split_endings(hand.points / 2 - 1).endings, opening.chance);
        Settlement& settlement = leaving(player.shoe().minus(hand.cards));
        for (double& gain : settlement.gains) gain += opening.chance * opening.gain;
        settlement.gain_against_blackjack += opening.chance * opening.gain_against_blackjack;
    }
    return found;
}

double round_value(const Player& player, const Openings& openings) {
    const std::vector<Settlement> all = settlements(player, openings);
    std::vector<Cards> shoes;
    for (const Settlement& each : all)
        if (each.needs_dealer) shoes.push_back(each.left);
    const std::vector<Finish> finishes = player.dealer().finishes(shoes);
    auto finish = finishes.begin();
    double value = 0;
    for (const Settlement& each : all) {
        const double blackjack = player.dealer().blackjack_chance(each.left);
        value += blackjack * each.gain_against_blackjack;
        if (!each.needs_dealer) {
            value += (1 - blackjack) * each.gains.back();
            continue;
        }
        for (size_t end = 0; end < each.gains.size(); ++end)
            value += (*finish)[end] * each.gains[end];
        ++finish;
    }
    return value;
}

}  // namespace cardodds::blackjack
