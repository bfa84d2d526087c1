#pragma once

#include "butai/core/error.hpp"
#include "butai/core/styled_text.hpp"
#include "butai/core/value.hpp"

namespace butai {

/// Markup that the engine leaves to the game, such as `[shake size=2]...[/shake]` or `[pause=500/]`.
struct DialogueMark {
    std::string name{};       ///< The word in the brackets.
    std::size_t begin = 0;    ///< The first byte of the line's text that it covers.
    std::size_t end = 0;      ///< Past the last byte.
    Value::Map properties{};  ///< Its values. That of `[pause=500/]` is under "pause".
};

/// One line of dialogue, translated and with its values filled in.
struct DialogueLine {
    std::string id{};                   ///< Such as `line:4f2a`; empty if the script gives none.
    std::string speaker{};              ///< What stands before the first colon; empty for narration.
    std::string character{};            ///< The speaker as the script has it, whatever the language.
    StyledText text{};                  ///< What is said, without the speaker.
    std::string whole{};                ///< The speaker and the text as written, without markup.
    std::vector<std::string> tags{};    ///< Its other hashtags, without `#`; also `lastline` just before options.
    std::vector<DialogueMark> marks{};  ///< Markup other than color and emphasis.
};

/// One thing that the player may answer.
struct DialogueOption {
    DialogueLine line{};    ///< Its text.
    bool available = true;  ///< False if its `<<if>>` is, and then it cannot be chosen.
};

/// What a dialogue delivers next.
struct DialogueStep {
    /// Which of the fields count, and what to do before asking for the next step.
    enum class Kind {
        line,     ///< Show `line`.
        options,  ///< Show `options`, and call `choose`.
        command,  ///< Carry out `command`, which is not in the `Vocabulary`, or report it.
        wait,     ///< Let `seconds` pass.
        busy,     ///< A command has not called its `Resume` yet. Ask again later.
        end,      ///< The dialogue is over.
    };

    Kind kind = Kind::end;                  ///< What it is.
    DialogueLine line{};                    ///< The line.
    std::vector<DialogueOption> options{};  ///< The options, in the script's order.
    std::string command{};                  ///< All between `<<` and `>>`, with its values filled in.
    std::vector<std::string> words{};       ///< The command's name, then its arguments.
    double seconds = 0;                     ///< How long to wait.
    Source source{};                        ///< Where it stands in the script.
};

}  // namespace butai
