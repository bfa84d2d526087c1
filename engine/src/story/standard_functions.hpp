#pragma once

#include "butai/story/vocabulary.hpp"

namespace butai {
class Random;
class Variables;
}  // namespace butai

namespace butai::detail {

struct Program;

/// What expressions read and call.
struct ScriptWorld {
    const Program& program;
    Variables& variables;
    Random& random;
    const Vocabulary* vocabulary;
};

/// A function that every script has.
struct StandardFunction {
    std::string_view name;
    std::string_view parameters;  ///< A letter each: `n` for a number, `s` for a string, `?` for any value.
    ScriptType result;
    Value (*call)(std::span<const Value> arguments, const ScriptWorld& world);

    /// Its types, with nothing to call.
    Routine signature() const;
};

/// Null if there is none of that name.
const StandardFunction* find_standard_function(std::string_view name);
/// The game's function of that name. Throws, with a suggestion, if there is none.
const Routine& game_function(std::string_view name, const Vocabulary* vocabulary);

}  // namespace butai::detail
