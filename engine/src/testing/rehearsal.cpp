#include "butai/testing/rehearsal.hpp"

#include "audio/audio_access.hpp"
#include "butai/graphics/canvas.hpp"

namespace butai {

Rehearsal::Rehearsal(Size size, GameOptions options)
    : Rehearsal(std::move(options), [size](Game& game) { game.start<Scene>("rehearsal", size); }) {}

Rehearsal::Rehearsal(GameOptions options, const GameSetUp& set_up) : game_(std::move(options)) {
    detail::AudioAccess(game_.audio()).keep_log();
    set_up(game_);
}

void Rehearsal::step(int count) {
    for (int i = 0; i < count; ++i) game_.step();
}

void Rehearsal::hold(const Name& action, int slot) { detail::InputAccess::hold(game_.input(), action, slot); }

void Rehearsal::let_go(const Name& action, int slot) { detail::InputAccess::let_go(game_.input(), action, slot); }

void Rehearsal::tap(const Name& action, int slot) {
    hold(action, slot);
    step();
    let_go(action, slot);
}

Picture Rehearsal::picture() {
    Canvas canvas(game_.assets(), game_.view_size());
    game_.render(canvas);
    return canvas.to_picture();
}

std::vector<std::string> Rehearsal::sounds() {
    std::vector<std::string> files;
    for (const detail::PlayedSound& played : detail::AudioAccess(game_.audio()).log())
        files.push_back(played.file.str());
    return files;
}

}  // namespace butai
