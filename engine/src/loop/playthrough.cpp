#include "loop/playthrough.hpp"

#include <utility>

#include "butai/save/saves.hpp"
#include "butai/text/strings.hpp"
#include "core/output_file.hpp"
#include "loop/flags.hpp"
#include "save/settings_access.hpp"

namespace butai::detail {

namespace {

GameOptions as_recorded(GameOptions options, const ReplayReader* replay) {
    if (replay != nullptr) {
        options.seed = replay->start().seed;
        options.view_size = replay->start().view;
        options.map = replay->start().map;
    }
    return options;
}

void check_language(Game& game, const std::string& code) {
    auto& strings = game.service<Strings>();
    try {
        strings.set_language(code);
    } catch (const Error& error) {
        throw UsageError(error.what());
    }
}

}  // namespace

Playthrough::Playthrough(GameOptions options, Plan plan)
    : plan_(std::move(plan)),
      replay_file_(plan_.replay.empty() ? nullptr : std::make_unique<ReplayReader>(plan_.replay)),
      game_(as_recorded(std::move(options), replay_file_.get())) {
    if (replaying() && !plan_.record.empty()) throw Error("a game cannot record and replay at once");
    if (!plan_.record.empty()) protect_other_kinds(plan_.record, replay_output);
    open_storage();
    auto& settings = game_.service<Settings>();
    stored_language_ = settings.get<std::string>(setting::language);
    if (!plan_.language.empty()) settings.set(setting::language, plan_.language);
}

void Playthrough::open_storage() {
    auto& settings = game_.service<Settings>();
    auto& saves = game_.service<Saves>();
    if (replaying()) {
        plan_.language = replay_file_->start().language;
        if (replay_file_->format() == 1) game_.states().follow_format_1();
        try {
            SettingsAccess::assign_play_values(settings, replay_file_->start().settings);
            saves.assign(replay_file_->start().saves);
        } catch (const Error& error) {
            throw Error({plan_.replay}, error.what());
        }
    } else if (plan_.save_folder) {
        settings.use_folder(*plan_.save_folder);
        saves.use_folder(*plan_.save_folder);
        if (!settings.problem().empty()) game_.assets().warnings().add(settings.problem());
    }
}

void Playthrough::open_journal(const Value& saves) {
    if (replaying()) {
        journal_.emplace([this](DiskJournal::Call call) { return replay_file_->disk_answer(call); });
    } else if (!plan_.record.empty()) {
        journal_.emplace(saves, [this](DiskJournal::Call call, const Value& answer) {
            if (recorder_) return recorder_->add_disk_answer(call, answer);
            set_up_answers_.emplace_back(call, answer);
        });
    }
}

void Playthrough::as_step(std::int64_t step, const std::function<void()>& work) {
    journal_ ? journal_->run_step(step, work) : work();
}

void Playthrough::start(const GameSetup& set_up) {
    const Value saves = plan_.record.empty() ? Value() : saves_for_replay(game_.service<Saves>().to_value());
    open_journal(saves);
    if (!plan_.language.empty() && !replaying()) check_language(game_, plan_.language);
    settings_link_.update();
    as_step(0, [&] {
        if (journal_) {
            game_.service<Saves>().use_journal(*journal_);
            game_.service<Settings>().use_journal(*journal_);
        }
        set_up(game_);
    });
    settings_link_.update();
    if (replaying()) player_.emplace(game_, *replay_file_);
    if (plan_.record.empty()) return;
    // The settings are taken now, as it is the set-up that says which of them affect play.
    const auto& settings = game_.service<Settings>();
    const GameOptions& options = game_.options();
    recorder_.emplace(game_, plan_.record,
                      ReplayStart{options.seed, options.view_size, settings.get<std::string>(setting::language),
                                  options.map, SettingsAccess::play_values(settings), saves});
    for (const auto& [call, answer] : std::exchange(set_up_answers_, {})) recorder_->add_disk_answer(call, answer);
}

void Playthrough::step() {
    as_step(game_.steps() + 1, [this] { game_.step(); });
    settings_link_.update();
    if (recorder_) recorder_->after_step();
    if (player_) player_->check();
}

void Playthrough::finish() {
    if (recorder_) recorder_->add_hash();
    if (!plan_.save_folder || replaying()) return;
    auto& settings = game_.service<Settings>();
    if (!plan_.language.empty() && settings.get<std::string>(setting::language) == plan_.language) {
        // It was asked for this run only.
        stored_language_.empty() ? settings.reset(setting::language)
                                 : settings.set(setting::language, stored_language_);
    }
    try {
        settings.save();
    } catch (const Error& error) {
        game_.assets().warnings().add(error.what());
    }
}

}  // namespace butai::detail
