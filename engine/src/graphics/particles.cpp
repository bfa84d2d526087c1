#include "butai/graphics/particles.hpp"

#include <algorithm>
#include <cmath>

#include "butai/core/error.hpp"
#include "butai/graphics/canvas.hpp"

namespace butai {

namespace {

constexpr int most_particles = 1'000'000;  // Bounds the memory of one cloud.

void require(bool holds, const char* rule) {
    if (!holds) throw Error(std::string("particles: ") + rule);
}

bool is_share(float value) { return value >= 0 && value <= 1; }

}  // namespace

Particles::Particles(ParticleStyle style, std::uint64_t seed) : style_(std::move(style)), random_(seed) {
    const ParticleStyle& s = style_;
    require(s.capacity >= 1 && s.capacity <= most_particles, "the capacity must be 1 to 1000000");
    require(s.life >= 1 && s.frames >= 1, "life and frames must be 1 or more");
    require(is_share(s.fade) && is_share(s.variety) && is_share(s.drag), "fade, variety and drag must be 0 to 1");
    require(s.gravity.finite() && std::isfinite(s.size + s.end_scale + s.speed + s.spin + s.direction + s.spread +
                                                s.area.width + s.area.height),
            "a number in the style is NaN or infinite");
    pool_.resize(static_cast<std::size_t>(s.capacity));
}

void Particles::burst(Vec2 at, int count) {
    require(at.finite(), "the place is NaN or infinite");
    for (int made = 0; made < count && count_ < pool_.size(); ++made) {
        const Vec2 place = random_.inside({at - style_.area.half(), style_.area});
        const float angle = style_.direction + style_.spread * random_.uniform(-0.5F, 0.5F);
        const float speed = style_.speed * (1 - style_.variety * random_.uniform());
        const int lost = static_cast<int>(style_.life * double{style_.variety} * random_.uniform());
        const float spin = style_.spin * random_.uniform(-1, 1);
        pool_[count_++] = {place, place, Vec2::from_angle(angle) * speed, spin, 0, std::max(style_.life - lost, 1)};
    }
}

void Particles::stream(Vec2 at, float rate) {
    require(rate >= 0 && rate <= most_particles, "the rate must be 0 to 1000000");
    owed_ += rate;
    const int due = static_cast<int>(owed_);
    owed_ -= static_cast<float>(due);
    burst(at, due);
}

void Particles::aim(float direction) {
    require(std::isfinite(direction), "the direction is NaN or infinite");
    style_.direction = direction;
}

void Particles::step() {
    std::size_t kept = 0;
    for (Particle particle : std::span(pool_).first(count_)) {
        if (++particle.age >= particle.life) continue;
        particle.velocity = (particle.velocity + style_.gravity) * (1 - style_.drag);
        particle.before = particle.at;
        particle.at += particle.velocity;
        pool_[kept++] = particle;
    }
    count_ = kept;
}

void Particles::render(Canvas& canvas) const {
    if (count_ == 0) return;
    const Sprite& model = style_.sprite;
    Sprite sprite = model;
    const Vec2 half = measure(canvas.assets(), model).half();
    for (const Particle& particle : std::span(pool_).first(count_)) {
        const Vec2 at = lerp(particle.before, particle.at, canvas.interpolation());
        const float lived = static_cast<float>(particle.age) / static_cast<float>(particle.life);
        const float scale = math::lerp(1, style_.end_scale, lived);
        const Color color = lerp(style_.color, style_.end_color.value_or(style_.color), lived)
                                .faded(style_.fade > 0 ? (1 - lived) / style_.fade : 1);
        if (model.image.empty()) {
            const float side = std::max(std::floor(style_.size * scale + 0.5F), 1.0F);
            canvas.fill(Rect{at.x - side / 2, at.y - side / 2, side, side}, color);
            continue;
        }
        sprite.frame = model.frame + static_cast<int>(std::int64_t{particle.age} * style_.frames / particle.life);
        sprite.rotation = model.rotation + particle.spin * static_cast<float>(particle.age);
        sprite.scale = model.scale * scale;
        sprite.tint = model.tint * color;
        canvas.draw(sprite, at - half);
    }
}

}  // namespace butai
