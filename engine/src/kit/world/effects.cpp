#include "butai/kit/effects.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "butai/core/assets.hpp"
#include "butai/graphics/canvas.hpp"
#include "butai/kit/default_files.hpp"
#include "butai/save/settings.hpp"
#include "butai/scene/scene.hpp"

namespace butai::kit {

namespace {

constexpr float flash_strength = 0.6F;  // The pose shows through it.
constexpr float flash_fade = 0.16F;
constexpr int shake_steps = 10;
constexpr float thin_within = 40;  // So near the player, an effect is seen through.
constexpr float thinnest = 0.6F;

/// A service that finds each effect's other takes: `hit_2.wav`, `hit_3.wav` and so on beside `hit.wav`.
class EffectTakes {
public:
    const SoundVariants& of(const Assets& assets, const Name& file) {
        const auto [entry, is_new] = found_.try_emplace(file.hash());
        if (is_new) entry->second = {.files = find(assets, file.str()), .pitch_spread = 0.5F};
        return entry->second;
    }

private:
    static std::vector<Name> find(const Assets& assets, const std::string& file) {
        const std::size_t dot = std::min(file.rfind('.'), file.size());
        std::vector<Name> takes{Name(file)};
        while (true) {
            const std::string next = file.substr(0, dot) + '_' + std::to_string(takes.size() + 1) + file.substr(dot);
            if (!assets.has(next)) return takes;
            takes.emplace_back(next);
        }
    }

    std::map<std::uint64_t, SoundVariants> found_;
};

/// A service, so that a game defines them once.
struct EffectSettings {
    explicit EffectSettings(Services& game) {
        game.service<Settings>().define(shake_setting, true);
        game.service<Settings>().define(flashes_setting, true);
    }
};

}  // namespace

Effects& Effects::of(Scene& scene) {
    auto* effects = scene.first<Effects>();
    return effects != nullptr ? *effects : scene.spawn<Effects>();
}

Effects::Effects()
    : sparks_({.size = 4,
               .color = Color::hex(0xFFF6D6),
               .end_color = Color::hex(0xE8632B),
               .end_scale = 0.5F,
               .life = 22,
               .speed = 5,
               .gravity = {0, 0.12F},
               .drag = 0.1F}) {
    set_layer(1);
    on<Spawned>([this] {
        use_default_files(scene().assets());
        define_effect_settings(scene().services());
    });
}

void Effects::show(const Name& sheet, Vec2 at) {
    Flourish& flourish = flourishes_[next_++ % flourishes_.size()];
    flourish = {{.image = sheet}, {}, at};
    flourish.animator.play(scene().assets().get<Sheet>(sheet), "play", Play::once);
    flourish.at -= measure(scene().assets(), flourish.sprite).half();
}

void Effects::sparks(Vec2 at) { sparks_.burst(at + waist_height, tuning.particles_a_hit); }

void Effects::impact(Vec2 at, int damage) {
    const int weight = std::clamp(damage, 1, 2);
    sparks(at);
    show("sprites/hit_spark.json", at + waist_height);
    shake(tuning.shake * weight, shake_steps);
    if (tuning.hit_stop == 0 || scene().steps() < next_stop_) return;
    scene().hit_stop(1 + tuning.hit_stop * weight);
    next_stop_ = scene().steps() + tuning.between_stops;
}

void Effects::shake(float pixels, int steps) {
    if (allowed(shake_setting)) scene().scroller().shake(pixels, steps);
}

void Effects::flash(Sprite& sprite) const {
    if (allowed(flashes_setting)) sprite.flash = flash_strength;
}

bool Effects::allowed(std::string_view setting) const { return scene().service<Settings>().get<bool>(setting); }

void Effects::update(Step& /*step*/) {
    sparks_.step();
    for (Flourish& flourish : flourishes_) {
        if (flourish.animator.finished()) continue;
        flourish.animator.step();
        flourish.sprite.frame = flourish.animator.frame();
    }
}

void Effects::render(Canvas& canvas) const {
    const Actor* player = scene().first("player");
    for (const Flourish& flourish : flourishes_) {
        if (flourish.animator.finished()) continue;
        Sprite sprite = flourish.sprite;
        if (player != nullptr) {
            const Vec2 middle = flourish.at + measure(canvas.assets(), sprite).half();
            sprite.opacity = std::clamp(distance(middle, player->center()) / thin_within, thinnest, 1.0F);
        }
        canvas.draw(sprite, flourish.at);
    }
    canvas.set_pass(Pass::unlit);
    sparks_.render(canvas);
}

void fade_flash(Sprite& sprite) { sprite.flash = std::max(0.0F, sprite.flash - flash_fade); }

void play_sound(Actor& actor, const Name& file) {
    Scene& scene = actor.scene();
    const SoundVariants& takes = scene.service<EffectTakes>().of(scene.assets(), file);
    if (takes.files.size() == 1) return scene.audio().play(file, {.at = actor.center()});
    scene.audio().play(takes, {.at = actor.center(), .max_copies = 1});
}

void play_fanfare(Audio& audio, const Name& file) { audio.play(file, {.duck = DuckOptions{.volume = 0.25F}}); }

void define_effect_settings(Services& game) { game.service<EffectSettings>(); }

}  // namespace butai::kit
