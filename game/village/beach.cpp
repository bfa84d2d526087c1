#include "village/beach.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/kit/lettering.hpp>
#include <butai/map/map_object.hpp>
#include <butai/scene/scene.hpp>
#include <butai/text/strings.hpp>

#include "anchor/anchor.hpp"

namespace isle {

namespace {
constexpr int bucket_crab_life = 4;
constexpr int bucket_crab_stumble = 130;
constexpr float coach_range = 260;
}  // namespace

BucketCrab::BucketCrab(const MapObject& object)
    : Crab(object.position(), Group::of(object), "sprites/bucket_crab.json", bucket_crab_life) {
    stumble_steps = bucket_crab_stumble;
}

Answer BucketCrab::answer(Vec2 heading) const {
    return dazed() || life().dead() ? Crab::answer(heading) : Answer::guarded;
}

Coach::Coach(const MapObject& object) : area_(object.bounds()) { set_layer(hud_layer); }

std::string Coach::advice() const {
    const Hero& hero = *scene().first<Hero>();
    const Anchor& anchor = *scene().first<Anchor>();
    const Enemy* enemy = scene().nearest<Enemy>(hero.center(), "enemy", coach_range);
    if (!hero.active() || !area_.contains(hero.center()) || enemy == nullptr || enemy->life().dead()) return {};

    const Device device = scene().input().device();
    const std::string by = device == Device::mouse || device == Device::touch ? "coach.pointer." : "coach.";
    if (anchor.held() != nullptr) return by + (anchor.force() == Force::full ? "hurl" : "swing");
    const bool guarded = enemy->answer((enemy->center() - hero.center()).normalized()) == Answer::guarded;
    return by + (guarded ? "dodge" : "hook");
}

void Coach::render(Canvas& canvas) const {
    const std::string key = advice();
    if (key.empty()) return;
    const StyledText words = scene().service<Strings>().styled(key);
    const TextStyle style = caption_style(scene().services());
    const float width = measure(canvas.assets(), words, style).width;
    const Vec2 at{canvas.size().width / 2, canvas.size().height - 30};
    canvas.set_pass(Pass::screen);
    draw_label_plate(canvas, {at.x - width / 2 - 8, at.y - 4, width + 16, 26});
    canvas.text(words, at, style);
}

}  // namespace isle
