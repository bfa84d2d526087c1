#pragma once

#include <map>
#include <set>

#include "butai/text/strings.hpp"
#include "dialogue/script_outline.hpp"

namespace butai::detail {

/// The quests and stages that a game has: those of its script's `<<quest>>` commands, and those with a text.
class QuestNames {
public:
    /// `strings` may be null.
    QuestNames(const ScriptOutline& outline, const Strings* strings);

    /// Throws, with a suggestion, if there is no such quest.
    void require(const std::string& id) const;
    /// Each quest or stage that the script seems to misspell, as `file:line: problem`.
    std::vector<std::string> problems() const;

private:
    using Stages = std::map<std::string, std::set<std::string>>;  // By quest.
    struct Mention {
        Source source;
        std::string word;  // The command or function.
        std::string id;
        Value stage;  // The one that is set or compared with, if it is spelled out.
        bool sets;
    };

    void note(const ScriptOutline::Use& use, bool is_command);
    void check_id(const Mention& mention) const;
    void check_stage(const Mention& mention) const;
    std::string suggest(const std::string& id) const;

    std::vector<Mention> mentions_;
    std::map<std::string, int> counts_;  // Of mentions, by quest.
    Stages scripted_;
    Stages with_text_;
    std::set<std::string> any_stage_;  // Quests whose stage the script works out while running.
    bool any_quest_ = false;           // The script works out a quest's id while running.
    bool uses_texts_ = false;          // A quest of the script has a text, so each should.
};

}  // namespace butai::detail
