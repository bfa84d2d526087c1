#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "playtest/situation.hpp"

namespace butai::detail::autoplay {

/// What a field of the saved states is to the game, as far as its changes have shown.
enum class Role : std::uint8_t {
    story,   ///< It takes a few values, and never goes back: a flag, a quest's stage.
    stock,   ///< A number that rises and falls: coins, life, keys.
    toggle,  ///< Any other value that goes back: what is equipped, the last door.
    tally,   ///< A number that can be raised again and again: visits, days.
    drift,   ///< It changes all the time, or takes countless values: a clock, a position.
};

/// A field that has a value in some situation.
struct Fact {
    int field = 0;
    int value = 0;  ///< Numbers that are nearly equal share one.
    Key exact = 0;
    double number = 0;
};

/// The fact of `field` among some that are sorted by field, or null.
const Fact* find_fact(const std::vector<Fact>& facts, int field);

/// Numbers the fields and values of a game's saved states, and learns their roles. It looks at no name.
class Facts {
public:
    struct Field {
        std::string name{};
        Role role = Role::story;
        int any_value = 0;  ///< A value that stands for having one.
        int values = 0;
        int walks_before = 0;  ///< Of the game, before this was first seen.
        int changing_walks = 0;
        bool numeric = true;
        bool visits = false;
        bool item = false;
        bool of_map = false;
        bool fractional = false;
        bool went_back = false;
        bool repeatable = false;
    };
    struct FieldValue {
        int field = 0;
        int level = 0;    ///< Of a number: about its logarithm.
        int depth = 0;    ///< How many changes lead to it; 0 until one has been seen.
        int before = -1;  ///< The value that it first followed.
        Key first_move = 0;
        int deepenings = 0;
    };

    /// The situation's facts, sorted by field.
    std::vector<Fact> read(const Situation& situation);
    /// Learns from what a move changed.
    void learn(const std::vector<Fact>& before, const std::vector<Fact>& after, Key move, bool walked);

    const std::vector<Field>& fields() const { return fields_; }
    const Field& field(int index) const { return fields_[index]; }
    const FieldValue& value(int index) const { return values_[index]; }
    /// It rises when something that was learnt changes how situations rank.
    int version() const { return version_; }

private:
    int add_value(int field, int level);
    void note_change(int index, const Fact* before, const Fact* after, Key move);
    void judge(Field& field);

    std::vector<Field> fields_;
    std::vector<FieldValue> values_;
    std::unordered_map<Key, int> field_indices_;
    std::unordered_map<Key, int> value_indices_;
    int walks_ = 0;
    int version_ = 1;
};

}  // namespace butai::detail::autoplay
