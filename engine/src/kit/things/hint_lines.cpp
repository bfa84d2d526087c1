#include "kit/things/hint_lines.hpp"

#include <fmt/format.h>

#include "butai/check/checks.hpp"
#include "butai/dialogue/dialogue_runner.hpp"
#include "butai/dialogue/variables.hpp"
#include "butai/kit/hint.hpp"
#include "butai/kit/objects.hpp"
#include "butai/map/map_scene.hpp"
#include "butai/rpg/dialogue_box.hpp"
#include "dialogue/program.hpp"
#include "kit/checks/readable_script.hpp"
#include "kit/screens/thought.hpp"

namespace butai::detail {

namespace {

constexpr std::size_t most_hint_lines = 100;  // A node may jump to itself.

// Each value is measured as two digits.
void check_hint_line(Game& game, const ScriptText& text, const Source& source, Faults& faults) {
    Strings strings = game.service<Strings>();
    const std::vector<Placeholder> values(text.values.size(), 88);
    const TextStyle style = Thought::style(game);
    for (const std::string& language : strings.languages()) {
        strings.set_language(language);
        if (wrap(game.assets(), strings.line(text.id, text.pattern, values).text, style).size() <= 1) continue;
        faults.add(source, fmt::format("in {}, this hint does not fit one row of {} pixels", language, style.width));
    }
}

void check_hint_node(Game& game, const Program& program, const ScriptNode& node, Faults& faults) {
    using Kind = Instruction::Kind;
    for (std::size_t i = node.begin; i < node.end; ++i) {
        const Instruction& statement = program.code[i];
        const Kind kind = statement.kind;
        const Source source{node.source.file, statement.line};
        if (kind == Kind::option || kind == Kind::command || kind == Kind::set || kind == Kind::call ||
            statement.names_node() || statement.once) {
            faults.add(source, "the node of a Hint may have only lines and <<if>>; use a Trigger for more");
        } else if (statement.has_words()) {
            // Broken markup is a fault of its own.
            Faults().attempt([&] { check_hint_line(game, statement.text, source, faults); });
        }
    }
}

void check_hint(Game& game, const MapObject& object, Faults& faults) {
    const DialogueScript* script = readable_script(game);
    if (script == nullptr) return;
    const Program& program = *script->program();
    const auto nodes = program.titles.find(kit::node_of(object));
    if (nodes == program.titles.end()) return;  // That is a fault of its field.
    for (const std::size_t index : nodes->second) check_hint_node(game, program, program.nodes[index], faults);
}

}  // namespace

std::vector<DialogueLine> hint_lines(Services& game, const std::string& node) {
    Variables variables = game.state<Variables>();
    Random random = game.random();
    DialogueRunner runner(game.assets().get<DialogueScript>(game.service<DialogueSetup>().script), variables, random,
                          {.vocabulary = &game.service<Vocabulary>(), .strings = &game.service<Strings>()});
    runner.start(node);
    std::vector<DialogueLine> lines;
    while (lines.size() < most_hint_lines && runner.next().kind == DialogueStep::Kind::line) {
        lines.push_back(runner.current().line);
    }
    return lines;
}

void add_hint_checks(Game& game) {
    const auto is_hint = [](const MapObject& object) {
        return object.actor() != nullptr && object.actor()->as<kit::Hint>() != nullptr;
    };
    auto& checks = game.service<Checks>();
    checks.exempt(is_hint);
    checks.add([&game, is_hint](MapScene& map, Faults& faults) {
        for (const MapObject& object : map.objects()) {
            if (is_hint(object)) check_hint(game, object, faults);
        }
    });
}

}  // namespace butai::detail
