#include "playtest/facts.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace butai::detail::autoplay {

namespace {

constexpr struct {
    int most_story_numbers = 10;
    int most_story_items = 3;
    int most_values = 24;  ///< Of what is no number.
    int most_fractions = 4;
    int repeats = 3;  ///< One move that raises a number so often can raise it for ever.
    int most_deepenings = 3;
    int least_walks = 10;
    double drifting = 0.6;  ///< The share of walks in which a drifting field changes,
    double settled = 0.3;   ///< and below which it no longer counts as one.
} roles;

// Exact up to 15, and then four levels to each doubling.
int level_of(double number) {
    const auto size = static_cast<std::uint64_t>(std::isfinite(number) ? std::min(std::abs(number), 1e15) : 0);
    const int shift = std::max(0, static_cast<int>(std::bit_width(size)) - 3);
    const int level = size < 16 ? static_cast<int>(size) : 4 + 4 * shift + static_cast<int>(size >> shift);
    return number < 0 ? -level : level;
}

}  // namespace

const Fact* find_fact(const std::vector<Fact>& facts, int field) {
    const auto found = std::ranges::lower_bound(facts, field, {}, &Fact::field);
    return found != facts.end() && found->field == field ? &*found : nullptr;
}

int Facts::add_value(int field, int level) {
    values_.push_back({.field = field, .level = level});
    return static_cast<int>(values_.size()) - 1;
}

std::vector<Fact> Facts::read(const Situation& situation) {
    std::vector<Fact> facts;
    std::string_view names = situation.field_names;
    for (const Reading& reading : situation.readings) {
        const std::string_view name = names.substr(0, names.find('\n'));
        names.remove_prefix(name.size() + 1);
        const auto [known, is_new] = field_indices_.try_emplace(reading.field, static_cast<int>(fields_.size()));
        const int index = known->second;
        if (is_new) {
            fields_.push_back({.name = std::string(name),
                               .role = reading.visits ? Role::tally : Role::story,
                               .any_value = add_value(index, 0),
                               .walks_before = walks_,
                               .visits = reading.visits,
                               .item = reading.item,
                               .of_map = reading.of_map});
        }
        Field& field = fields_[index];
        field.numeric = field.numeric && reading.numeric;
        field.fractional = field.fractional || reading.number != std::floor(reading.number);
        int value = field.any_value;
        if (reading.numeric || field.values <= roles.most_values) {
            const int level = level_of(reading.number);
            const Key key = key_of(index, reading.numeric ? key_of(level) : reading.value);
            const auto [found, unseen] = value_indices_.try_emplace(key, 0);
            if (unseen) {
                found->second = add_value(index, level);
                ++field.values;
            }
            value = found->second;
        }
        facts.push_back({index, value, reading.value, reading.number});
    }
    std::ranges::stable_sort(facts, {}, &Fact::field);
    const auto repeated = std::ranges::unique(facts, {}, &Fact::field);
    facts.erase(repeated.begin(), repeated.end());
    return facts;
}

void Facts::learn(const std::vector<Fact>& before, const std::vector<Fact>& after, Key move, bool walked) {
    walks_ += walked ? 1 : 0;
    auto old = before.begin();
    auto now = after.begin();
    for (int index = 0; index < std::ssize(fields_); ++index) {
        const Fact* was = old != before.end() && old->field == index ? &*old++ : nullptr;
        const Fact* is = now != after.end() && now->field == index ? &*now++ : nullptr;
        if (was != nullptr && is != nullptr ? was->exact != is->exact : was != is) {
            // A first value is no drift, however many trails come by it.
            fields_[index].changing_walks += walked && was != nullptr ? 1 : 0;
            note_change(index, was, is, move);
        }
        judge(fields_[index]);
    }
}

void Facts::note_change(int index, const Fact* before, const Fact* after, Key move) {
    Field& field = fields_[index];
    if (after == nullptr || (field.numeric && before != nullptr && after->number < before->number)) {
        field.went_back = true;
    }
    if (after == nullptr || field.role != Role::story || (before != nullptr && before->value == after->value)) return;
    FieldValue& value = values_[after->value];
    const int from = before != nullptr ? before->value : -1;
    const int depth = 1 + (from < 0 ? 0 : values_[from].depth);
    int repeats = 1;
    for (int earlier = from; earlier >= 0; earlier = values_[earlier].before) {
        field.went_back = field.went_back || earlier == after->value;
        repeats += values_[earlier].first_move == move ? 1 : 0;
    }
    field.repeatable = field.repeatable || repeats >= roles.repeats;
    if (field.went_back || depth <= value.depth) return;
    if (value.depth == 0) {
        value.before = from;
        value.first_move = move;
    } else {
        field.went_back = ++value.deepenings > roles.most_deepenings;
        ++version_;
    }
    value.depth = depth;
}

void Facts::judge(Field& field) {
    const int walks = walks_ - field.walks_before;
    const double limit = field.role == Role::drift ? roles.settled : roles.drifting;
    const bool restless = walks >= roles.least_walks && field.changing_walks > limit * walks;
    const bool countless =
        field.numeric ? field.fractional && field.values > roles.most_fractions : field.values > roles.most_values;
    if (field.visits) return;
    Role role = Role::story;
    if (restless || countless) {
        role = Role::drift;
    } else if (field.went_back) {
        role = field.numeric ? Role::stock : Role::toggle;
    } else if (field.numeric &&
               (field.repeatable || field.values > (field.item ? roles.most_story_items : roles.most_story_numbers))) {
        role = Role::tally;
    }
    if (std::exchange(field.role, role) != role) ++version_;
}

}  // namespace butai::detail::autoplay
