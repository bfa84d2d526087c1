#include "butai/testing/rehearsal.hpp"

#include "app/enter_map.hpp"
#include "audio/audio_access.hpp"
#include "butai/graphics/canvas.hpp"
#include "loop/game_instance.hpp"

namespace butai {

Rehearsal::Rehearsal(Size size, GameOptions options)
    : Rehearsal(std::move(options), [size](Game& game) { game.start<Scene>("rehearsal", size); }) {}

Rehearsal::Rehearsal(GameOptions options, const GameSetup& set_up, const RehearsalOptions& how) {
    detail::GameInstance::Options instance_options{
        .language = how.language, .record = how.record, .replay = how.replay};
    if (!how.save_dir.empty()) instance_options.save_folder = how.save_dir;
    instance_ = std::make_unique<detail::GameInstance>(std::move(options), std::move(instance_options));
    detail::AudioAccess(game().audio()).keep_log();
    instance_->start(set_up);
}

Rehearsal Rehearsal::of_map(GameOptions options, const Entrance& entrance, const GameSetup& set_up,
                            const RehearsalOptions& how) {
    const auto begin = [&](Game& game) {
        if (set_up) set_up(game);
        detail::enter_map(game, entrance);
    };
    return {std::move(options), begin, how};
}

Rehearsal::Rehearsal(Rehearsal&& other) noexcept = default;

Rehearsal::~Rehearsal() = default;

Game& Rehearsal::game() { return instance_->game(); }

void Rehearsal::step(int count) {
    for (int i = 0; i < count; ++i) instance_->step();
}

void Rehearsal::finish() {
    while (instance_->replaying() && !instance_->over()) instance_->step();
    instance_->finish();
}

void Rehearsal::tap(const Name& action, int slot) {
    hold(action, slot);
    step();
    let_go(action, slot);
}

Picture Rehearsal::picture() {
    Canvas canvas(game().assets(), game().view_size());
    game().render(canvas);
    return canvas.to_picture();
}

std::vector<std::string> Rehearsal::sounds() {
    std::vector<std::string> files;
    for (const detail::PlayedSound& played : detail::AudioAccess(game().audio()).log())
        files.push_back(played.file.str());
    return files;
}

}  // namespace butai
