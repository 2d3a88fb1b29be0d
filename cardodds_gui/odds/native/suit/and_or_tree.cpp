#include "and_or_tree.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace cardodds {
namespace {

[[maybe_unused]] bool is_rising(const Elements& elements) {
    return std::ranges::adjacent_find(elements, std::greater_equal()) == elements.end();
}

void unite(Elements& into, const Elements& more) {
    assert(is_rising(into) && is_rising(more));
    if (more.empty()) return;
    Elements both;
    both.reserve(into.size() + more.size());
    std::ranges::set_union(into, more, std::back_inserter(both));
    into = std::move(both);
}

// Makes `all` the AND of itself and `part`. A choice that comes twice is needed once, since making
// it the same way both times loses nothing more.
void conjoin(AndNode& all, AndNode&& part) {
    unite(all.lost, part.lost);
    for (OrNode& choice : part.choices)
        if (std::ranges::find(all.choices, choice) == all.choices.end())
            all.choices.push_back(std::move(choice));
}

// The OR of the alternatives, simplified. Small trees are what make the branch and bound fast.
AndNode disjoin(OrNode&& alternatives) {
    assert(!alternatives.empty());

    // Step 1. Flatten: an alternative that holds just one choice is that choice's alternatives.
    OrNode flat;
    for (AndNode& each : alternatives) {
        if (each.choices.size() != 1) {
            flat.push_back(std::move(each));
            continue;
        }
        for (AndNode& inner : each.choices[0]) {
            unite(inner.lost, each.lost);
            flat.push_back(std::move(inner));
        }
    }

    // Step 2. Drop an alternative that another subsumes, by losing a subset with no other choices
    // to make. The sort puts any such other first.
    std::ranges::stable_sort(flat, {}, [](const AndNode& each) {
        return std::pair(each.lost.size(), each.choices.size());
    });
    OrNode kept;
    for (AndNode& each : flat) {
        const auto subsumes = [&](const AndNode& other) {
            return std::ranges::includes(each.lost, other.lost) &&
                   (other.choices.empty() || other.choices == each.choices);
        };
        if (std::ranges::none_of(kept, subsumes)) kept.push_back(std::move(each));
    }
    if (kept.size() == 1) return std::move(kept[0]);

    // Step 3. Factor out what every alternative loses, so that it shows as certain higher up.
    AndNode all{kept[0].lost, {}};
    for (const AndNode& each : kept)
        std::erase_if(all.lost, [&](Element element) {
            return !std::ranges::binary_search(each.lost, element);
        });
    for (AndNode& each : kept)
        std::erase_if(each.lost, [&](Element element) {
            return std::ranges::binary_search(all.lost, element);
        });
    all.choices.push_back(std::move(kept));
    return all;
}

void decide(Decisions& decisions, const Elements& elements, Decision decision) {
    for (Element element : elements) decisions[element] = decision;
}

// Leaves `decisions` as it found them.
std::optional<AndNode> restrict_node(const AndNode& node, Decisions& decisions) {
    // Step 1. A node that loses a kept element has no plans.
    for (Element element : node.lost)
        if (decisions[element] == Decision::kKept) return std::nullopt;

    // Step 2. What is lost here costs nothing more further in, so count it as lost meanwhile.
    AndNode all;
    for (Element element : node.lost)
        if (decisions[element] == Decision::kOpen) all.lost.push_back(element);
    decide(decisions, all.lost, Decision::kLost);

    // Step 3. Restrict each choice. An alternative that loses nothing makes the others needless.
    for (const OrNode& choice : node.choices) {
        assert(choice.size() >= 2);
        OrNode left;
        for (const AndNode& alternative : choice) {
            std::optional<AndNode> one = restrict_node(alternative, decisions);
            if (!one) continue;
            const bool loses_nothing = one->lost.empty() && one->choices.empty();
            if (loses_nothing) left.clear();
            left.push_back(std::move(*one));
            if (loses_nothing) break;
        }
        if (left.empty()) {
            decide(decisions, all.lost, Decision::kOpen);
            return std::nullopt;
        }
        AndNode part = disjoin(std::move(left));
        decide(decisions, part.lost, Decision::kLost);
        conjoin(all, std::move(part));
    }
    decide(decisions, all.lost, Decision::kOpen);
    return all;
}

template <class Visit>
void each_element(const AndNode& node, Visit visit) {
    for (Element element : node.lost) visit(element);
    for (const OrNode& choice : node.choices)
        for (const AndNode& alternative : choice) each_element(alternative, visit);
}

}  // namespace

Elements elements_of(const AndNode& tree, size_t element_count) {
    std::vector<char> is_named(element_count);  // bytes are faster than vector<bool>'s bits
    each_element(tree, [&](Element element) { is_named[element] = true; });
    Elements elements;
    for (size_t element = 0; element < element_count; ++element)
        if (is_named[element]) elements.push_back(Element(element));
    return elements;
}

std::vector<AndNode> independent_parts(const AndNode& tree, size_t element_count) {
    assert(tree.lost.empty());
    // Step 1. Number each choice's part, merging two parts whenever they share an element.
    const size_t choices = tree.choices.size();
    std::vector<size_t> part_of(choices);
    std::vector<std::optional<size_t>> first_to_name(element_count);
    for (size_t choice = 0; choice < choices; ++choice) {
        part_of[choice] = choice;
        for (const AndNode& alternative : tree.choices[choice])
            each_element(alternative, [&](Element element) {
                if (!first_to_name[element]) first_to_name[element] = choice;
                const size_t other = part_of[*first_to_name[element]];
                if (other != choice)
                    std::replace(part_of.begin(), part_of.begin() + choice, other, choice);
            });
    }

    // Step 2. Gather them in order of size.
    std::vector<int> sizes(choices);
    for (const std::optional<size_t>& choice : first_to_name)
        if (choice) ++sizes[part_of[*choice]];
    std::vector<std::pair<int, size_t>> order;
    for (size_t part = 0; part < choices; ++part)
        if (part_of[part] == part) order.emplace_back(sizes[part], part);
    if (order.size() < 2) return {};
    std::ranges::sort(order);
    std::vector<AndNode> parts(order.size());
    for (size_t place = 0; place < order.size(); ++place)
        for (size_t choice = 0; choice < choices; ++choice)
            if (part_of[choice] == order[place].second)
                parts[place].choices.push_back(tree.choices[choice]);
    return parts;
}

std::optional<AndNode> restricted(const AndNode& tree, Decisions decisions) {
    return restrict_node(tree, decisions);
}

PlanTree::PlanTree(const Position& start, Path path, FrontTable& table, const Poll& poll)
    : table_(table), double_dummy_(table.at(start, poll).double_dummy) {
    Layouts layouts;
    for (int layout = 0; layout < start.layouts(); ++layout) {
        layouts.push_back(layout);
        first_element_.push_back(int(meanings_.size()));
        for (int trick = 1; trick <= double_dummy_[layout]; ++trick)
            meanings_.push_back({layout, trick});
    }
    root_ = expand(start, layouts, 0, path, poll);
}

Tricks PlanTree::result_of(const Elements& lost) const {
    assert(is_rising(lost));
    Tricks tricks(double_dummy_.size());
    for (size_t element = 0; element < meanings_.size(); ++element)
        if (!std::ranges::binary_search(lost, Element(element)))
            tricks[meanings_[element].layout] = int8_t(meanings_[element].trick);
    return tricks;
}

// The elements lost by taking `result` from here on, with `won` tricks already in. Tricks beyond
// double dummy count for nothing: they follow a card that a defender would not choose.
Elements PlanTree::lost_by(TricksView result, const Layouts& layouts, int won) const {
    assert(result.size() == layouts.size());
    Elements lost;
    for (size_t place = 0; place < layouts.size(); ++place) {
        const int layout = layouts[place], taken = won + result[place];
        for (int trick = taken + 1; trick <= double_dummy_[layout]; ++trick)
            lost.push_back(Element(first_element_[layout] + trick - 1));
    }
    return lost;
}

AndNode PlanTree::expand(const Position& position, const Layouts& layouts, int won, Path path,
                         const Poll& poll) {
    // Step 1. On the path, declarer has no choice.
    if (!path.empty() && position.declarer_to_play())
        return expand(position.play(path.front()), layouts, won, path.subspan(1), poll);

    // Step 2. A listed front ends the expansion, with a leaf for each result.
    if (position.between_rounds()) {
        const ParetoFront& front = table_.at(position, poll);
        if (front.is_listed()) {
            OrNode leaves;
            for (size_t place = 0; place < front.size(); ++place)
                leaves.push_back({lost_by(front[place], layouts, won), {}});
            return disjoin(std::move(leaves));
        }
        poll();
    }

    // Step 3. Declarer's turn is an OR over the cards.
    if (position.declarer_to_play()) {
        OrNode alternatives;
        for (Move move : position.useful_moves())
            alternatives.push_back(expand(position.play(move), layouts, won, {}, poll));
        return disjoin(std::move(alternatives));
    }

    // Step 4. A defender's turn is an AND over the cards, each on the layouts that allow it. A card
    // that leaves the path sets declarer free.
    AndNode all;
    for (Move move : position.useful_moves()) {
        const Position next = position.play(move);
        Layouts left;
        position.slice(move).each([&](int before, int) { left.push_back(layouts[before]); });
        const Path rest = !path.empty() && path.front() == move ? path.subspan(1) : Path();
        conjoin(all, expand(next, left, won + next.tricks_just_won(), rest, poll));
    }
    return all;
}

}  // namespace cardodds
