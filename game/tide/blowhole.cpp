#include "tide/blowhole.hpp"

#include <algorithm>
#include <butai/core/assets.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/objects.hpp>
#include <limits>
#include <string>

#include "hero/hero.hpp"
#include "things/breakable.hpp"
#include "tide/tide.hpp"
#include "tide/updraft.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

const Name geyser_sheet = "sprites/geyser.json";
const Name blowhole_sheet = "sprites/blowhole.json";

constexpr struct {
    float soaks = 60;  ///< How far a vent's spray falls.
    float mouth = 12;  ///< A rider comes so near the middle.
    int steps_to_throw = 14;
    int between_spouts = 130;
    int steps_a_frame = 5;
    int burst_steps = 40;
    float crack_stride = 18;
    Light glow{.radius = 72, .color = Color::hex(0x7FC4D8), .intensity = 0.8F};
    int steps_a_hiss = 32;
} geyser;

bool sea_is_under(const Actor& hole, bool tidal) {
    const auto* tide = hole.scene().first<Tide>();
    return !tidal || (tide != nullptr && tide->in());
}

Sprite frame_of(Canvas& canvas, const Name& sheet, const Name& tag, std::int64_t steps) {
    const Animation& frames = canvas.assets().get<Sheet>(sheet).tag(tag);
    const auto frame = static_cast<int>(steps / geyser.steps_a_frame % (frames.to - frames.from + 1));
    return {.image = sheet, .frame = frames.from + frame};
}

void draw_water(Canvas& canvas, const Name& tag, Vec2 foot, std::int64_t steps) {
    const Sprite water = frame_of(canvas, geyser_sheet, tag, steps);
    const Size size = measure(canvas.assets(), water);
    canvas.draw(water, foot - Vec2{size.width / 2, size.height - 14});
}

}  // namespace

Vent::Vent(const MapObject& object) : Plate(object) { sprite().image = "sprites/vent.json"; }

void Vent::load(Assets& assets) {
    Plate::load(assets);
    assets.get<Sheet>(geyser_sheet);
}

void Vent::update(Step& step) {
    Plate::update(step);
    const bool hisses = !down() && step.number() % geyser.steps_a_hiss == 0;
    if (hisses && scene().scroller().view().contains(center()))
        scene().audio().play("sounds/vent.wav", {.volume = 0.4F, .at = center(), .max_copies = 2});
}

bool Vent::invites(const Actor& load) const { return load.as<Breakable>() != nullptr; }

bool Vent::soaks(Vec2 point) const { return !down() && distance(point, center()) <= geyser.soaks; }

void Vent::render(Canvas& canvas) const {
    Plate::render(canvas);
    canvas.set_depth({layer(), down() ? std::numeric_limits<float>::lowest() : bounds().bottom()});
    draw_water(canvas, down() ? Name("squirt") : Name("spray"), center(), scene().steps());
}

Blowhole::Blowhole(const MapObject& object)
    : Plate(object), tidal_(object.get("tidal", false)), quiet_steps_(geyser.between_spouts) {
    const std::string to = text_of(object, "to");
    if (to.empty()) object.fail("a Blowhole needs a \"to\": the name of the Spot that it throws to");
    sprite().image = blowhole_sheet;
    on<Spawned>([this, to, vent = text_of(object, "vent")] {
        const Place& place = Place::of(scene());
        landing_ = place.object(to).position();
        if (!vent.empty()) vent_ = place.object(vent);
    });
}

void Blowhole::load(Assets& assets) {
    Plate::load(assets);
    assets.get<Sheet>(geyser_sheet);
}

bool Blowhole::invites(const Actor& load) const { return load.as<Breakable>() != nullptr; }

const Vent* Blowhole::vent() const {
    const Actor* found = vent_ ? vent_->actor() : nullptr;
    return found != nullptr ? found->as<Vent>() : nullptr;
}

bool Blowhole::primed() const { return sea_is_under(*this, tidal_) && (vent() == nullptr || vent()->down()); }

SpriteActor* Blowhole::rider() const {
    for (Actor& actor : scene().actors_in(Circle{center(), geyser.mouth})) {
        if (actor.as<Hero>() != nullptr || actor.as<Breakable>() != nullptr) return actor.as<SpriteActor>();
    }
    return nullptr;
}

void Blowhole::update(Step& step) {
    Plate::update(step);
    ridden_steps_ = rider() != nullptr ? ridden_steps_ + 1 : 0;
    quiet_steps_ = std::min(quiet_steps_ + 1, geyser.between_spouts);
    if (!primed() || !Place::of(scene()).hero().active()) return;
    if (ridden_steps_ >= geyser.steps_to_throw || quiet_steps_ == geyser.between_spouts) erupt();
}

void Blowhole::erupt() {
    quiet_steps_ = ridden_steps_ = 0;
    if (scene().scroller().view().contains(center())) play_sound(*this, "sounds/blowhole.wav");
    SpriteActor* thrown = rider();
    if (thrown == nullptr) return;
    play_sound(*this, "sounds/blowhole_throw.wav");
    Effects::of(scene()).shake(4, 14);
    if (auto* hero = thrown->as<Hero>()) {
        hero->clear_destination();
        return hero->fly_to(landing(), Updraft::speed, Updraft::height);
    }
    scene().spawn<Updraft>(*thrown->as<Breakable>(), landing());
}

// It shows that the two holes are one pipe. Once the vent is plugged, water runs along it.
void Blowhole::draw_crack(Canvas& canvas, Vec2 from) const {
    const auto pieces = static_cast<int>(distance(from, center()) / geyser.crack_stride);
    for (int piece = 1; piece < pieces; ++piece) {
        const std::int64_t steps = scene().steps() + std::int64_t{pieces - piece} * geyser.steps_a_frame;
        const Sprite hole = frame_of(canvas, blowhole_sheet, primed() ? Name("crack_wet") : Name("crack"), steps);
        const Vec2 at = lerp(from, center(), static_cast<float>(piece) / static_cast<float>(pieces));
        canvas.draw(hole, at - measure(canvas.assets(), hole).half());
    }
}

void Blowhole::render(Canvas& canvas) const {
    canvas.set_depth({layer(), std::numeric_limits<float>::lowest()});
    if (vent() != nullptr) draw_crack(canvas, vent()->center());
    const Sprite puddle = frame_of(canvas, blowhole_sheet, "landing", 0);
    canvas.draw(puddle, landing() - measure(canvas.assets(), puddle).half());
    Plate::render(canvas);
    if (!sea_is_under(*this, tidal_)) return;
    canvas.light(center(), geyser.glow);
    if (quiet_steps_ >= geyser.burst_steps) return draw_water(canvas, "bubbles", center(), scene().steps());
    canvas.set_depth({layer(), bounds().y});
    draw_water(canvas, "burst", center(), quiet_steps_);
}

}  // namespace isle
