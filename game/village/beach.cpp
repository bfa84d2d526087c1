#include "village/beach.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/kit/lettering.hpp>
#include <butai/map/map_object.hpp>
#include <butai/scene/scene.hpp>
#include <butai/text/strings.hpp>

#include "anchor/anchor.hpp"
#include "combat/footway.hpp"

namespace isle {

namespace {

constexpr struct {
    float sight = 420;
    float run_up = 110;
    int stumble_steps = 150;
    int rest_steps = 60;  ///< Of circling her, between two charges.
} bucket_tuning;

constexpr float coach_range = 420;
constexpr int coach_quiet_steps = 50;

}  // namespace

BucketCrab::BucketCrab(const MapObject& object)
    : Enemy(object,
            {.sheet = "sprites/bucket_crab.json",
             .footprint = {24, 14},
             .life = 4,
             .speed = 1.5F,
             .sight = bucket_tuning.sight,
             .lunge =
                 {.sound = "sounds/crab_snap.wav", .range = 140, .wind_up = 44, .steps = 28, .speed = 6, .rest = 20}}),
      follower_({.limit = 900}) {
    voice = Voice("crab", 0.8F);
    stumble_steps = bucket_tuning.stumble_steps;
}

Answer BucketCrab::answer(Vec2 heading) const {
    return dazed() || life().dead() ? Enemy::answer(heading) : Answer::guarded;
}

void BucketCrab::think(Step& /*step*/) {
    const Hero* hero = prey();
    if (hero == nullptr) return;
    rest_.step();
    const bool clear = footway_between(scene(), center(), hero->center());
    if (clear && !rest_.ready()) return prowl(*hero, bucket_tuning.run_up);
    if (clear && lunge_at(*hero)) return rest_.start(bucket_tuning.rest_steps);
    const Vec2 way = follower_.direction(*this, *hero);
    face(way);
    walk(way);
}

void BucketCrab::render(Canvas& canvas) const {
    Enemy::render(canvas);
    if (dazed() && !life().dead()) draw_opening(canvas);
}

Coach::Coach(const MapObject& object) : area_(object.bounds()) {
    set_layer(hud_layer);
    on<Spawned>([this] {
        listen<Hurled>(scene(), [this](const Hurled& hurled) {
            if (hurled.force == Force::toss) return;
            has_hurled_ = true;
            quiet_.start(coach_quiet_steps);
        });
    });
}

void Coach::update(Step& /*step*/) {
    const Anchor& anchor = *scene().first<Anchor>();
    quiet_.step();
    swung_ = anchor.held() != nullptr && (anchor.force() == Force::full || (swung_ && anchor.force() != Force::toss));
    for (Crab& crab : scene().all<Crab>()) crab.set_harmless(!has_hurled_ || !quiet_.ready());
}

std::string Coach::advice() const {
    const Hero& hero = *scene().first<Hero>();
    const Enemy* enemy = scene().nearest<Enemy>(hero.center(), "enemy", coach_range);
    if (!hero.active() || !quiet_.ready()) return {};
    const bool bucket = enemy != nullptr && enemy->as<BucketCrab>() != nullptr;
    const bool fights = enemy != nullptr && (bucket || area_.contains(hero.center()) ||
                                             scene().scroller().view().contains(enemy->center()));

    const Device device = scene().input().device();
    const std::string by = device == Device::mouse || device == Device::touch ? "coach.pointer." : "coach.";
    const Anchor& anchor = *scene().first<Anchor>();
    if (anchor.held() != nullptr && (fights || !has_hurled_))
        return by + (swung_ || anchor.force() == Force::full ? "hurl" : "swing");
    if (!fights) return {};
    return by + (!bucket ? "hook" : enemy->dazed() ? "now" : "dodge");
}

void Coach::render(Canvas& canvas) const {
    const std::string key = advice();
    if (key.empty()) return;
    const StyledText words = scene().service<Strings>().styled(key);
    const TextStyle style = caption_style(scene().services());
    const float width = drawn_size(canvas.assets(), words, style).width;
    const Vec2 at{canvas.size().width / 2, canvas.size().height - 17};
    canvas.set_pass(Pass::screen);
    draw_label_plate(canvas, {at.x - width / 2 - 14, at.y - 4, width + 28, 26});
    canvas.text(words, at, style);
}

}  // namespace isle
