#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "butai/core/fields.hpp"

namespace butai {

/// A quest that has been started.
struct Quest {
    /// The stage of every finished quest.
    static constexpr std::string_view finished_stage = "done";

    std::string id{};     ///< What scripts and saves call it.
    std::string stage{};  ///< Where it stands.

    /// Whether it is finished.
    bool finished() const { return stage == finished_stage; }
    /// The string-table key of its title: `quest.ID`.
    std::string name_key() const { return "quest." + id; }
    /// The string-table key of what to do next: `quest.ID.STAGE`.
    std::string description_key() const { return name_key() + "." + stage; }
    /// Lists its members for saving.
    void fields(Fields& field);
    /// The same quest at the same stage.
    friend bool operator==(const Quest&, const Quest&) = default;
};

/// The player's quest log: `state<Quests>()`.
class Quests {
public:
    /// Its name in saves.
    static constexpr auto key = "butai.quests";

    /// Puts a quest at `stage`, which starts it if need be, or opens it again. Throws if either word is empty.
    void set_stage(std::string_view id, std::string_view stage);
    /// Puts a quest, started or not, at `Quest::finished_stage`.
    void finish(std::string_view id) { set_stage(id, Quest::finished_stage); }
    /// A quest's stage; empty before it starts. The view lasts until the next change.
    std::string_view stage(std::string_view id) const;
    /// Whether a quest has been started; a finished one has.
    bool started(std::string_view id) const { return !stage(id).empty(); }
    /// Whether a quest is finished.
    bool finished(std::string_view id) const { return stage(id) == Quest::finished_stage; }
    /// Every started quest, in the order of starting.
    const std::vector<Quest>& all() const { return quests_; }

    /// Lists its members for saving.
    void fields(Fields& field);

private:
    std::vector<Quest> quests_;
};

}  // namespace butai
