#pragma once

#include <deque>

#include "butai/dialogue/dialogue_script.hpp"
#include "butai/dialogue/vocabulary.hpp"

namespace butai::detail {

/// What a script may hold, over all of its files, and what it may do.
struct ScriptLimits {
    static constexpr std::size_t bytes = std::size_t{16} << 20;
    static constexpr std::size_t row_bytes = 16'384;  ///< Bounds the work of parsing one row.
    static constexpr std::size_t parts = 400'000;     ///< Nodes, headers, statements, tags and terms of expressions.
    static constexpr int expression_terms = 500;      ///< Expressions are evaluated by recursion.
    static constexpr int nesting = 100;               ///< Blocks and brackets are parsed by recursion.
    static constexpr int work = 2'000'000;            ///< Statements and terms between two deliveries.
};

struct Expression {
    // clang-format off
    enum class Kind : std::uint8_t {
        literal, variable, call, negate, invert, add, subtract, multiply, divide, modulo,
        less, at_most, greater, at_least, equal, unequal, both, either, differ,
    };
    // clang-format on
    Kind kind = Kind::literal;
    Value value{};  ///< The literal, or the name of the variable, function or operator.
    std::vector<Expression> operands{};

    const std::string& name() const { return value.as_string(); }
};

/// A line, an option or a command, with `{0}`, `{1}`... where its expressions stood.
struct ScriptText {
    std::string pattern{};
    std::vector<Expression> values{};
    std::string id{};
    std::vector<std::string> tags{};
    std::string tail{};  ///< The comment and spaces that end its row: a new id goes before them.
};

struct Instruction {
    enum class Kind : std::uint8_t {
        line,     ///< Delivers `text`, unless `expression` is false.
        option,   ///< Offers `text`, if `expression` is true. Its body follows; `target` is the group's next, or 0.
        command,  ///< Runs `text`.
        set,      ///< Gives the variable named `text.pattern` the value of `expression`.
        call,     ///< Evaluates `expression`.
        branch,   ///< Goes to `target` if `expression` is false.
        go_to,    ///< Goes to `target`.
        jump,     ///< Goes to the node that `expression` names.
        stop,
    };
    Kind kind = Kind::stop;
    int line = 0;
    std::size_t target = 0;
    std::size_t group_end = 0;  ///< For a group's first option: what follows the whole group.
    std::optional<Expression> expression{};
    ScriptText text{};
};

struct ScriptNode {
    std::string title{};
    Source source{};
    std::size_t begin = 0;  ///< Its part of `Program::code`, which ends in a `stop`.
    std::size_t end = 0;
    std::map<std::string, std::string, std::less<>> headers{};
};

struct Declaration {
    Value value{};
    Source source{};
};

using VariableTypes = std::map<std::string, ScriptType, std::less<>>;

/// A script, ready to run.
struct Program {
    std::string path;
    std::deque<Instruction> code;
    std::deque<ScriptNode> nodes;  ///< In the order of the files.
    std::map<std::string, std::size_t, std::less<>> titles;
    std::map<std::string, Declaration, std::less<>> declarations;
    std::map<std::string, Source, std::less<>> line_ids;
    VariableTypes types;  ///< Declared, or inferred from use.
    std::size_t parts = 0;

    /// Throws, with a suggestion, if there is none.
    const ScriptNode& node(std::string_view title) const;
    /// Counts toward `ScriptLimits::parts`.
    void add_parts(std::size_t count);
};

/// Adds the nodes of one file.
void parse_script(Program& program, std::string_view text, const std::string& path);

/// Infers the types of variables and adds each fault to `problems`, once a statement. Without a `vocabulary`, unknown
/// functions and variables of unknown type pass, as the game may supply them.
VariableTypes check_types(const Program& program, const Vocabulary* vocabulary, std::vector<std::string>& problems);

}  // namespace butai::detail
