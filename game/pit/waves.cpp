#include "pit/waves.hpp"

#include <algorithm>

#include "pit/swarmer.hpp"

namespace isle {

namespace {
constexpr float gate_width = 40;
constexpr float clear_share = 0.4F;  // Of the way from the middle to the gates, which a starting crowd leaves empty.
}  // namespace

Waves::Waves(MapScene& map, int crowd) : middle_(map.arrival()), crowd_(crowd) {
    for (const MapObject& gate : map.objects("WaveGate")) gates_.push_back(gate.position());
    if (gates_.empty()) throw Error(map.entrance().map + ": waves need at least one object of the class WaveGate");
    listen<Felled>(map, [this] { --alive_; });
}

void Waves::update(Step& /*step*/) {
    hunt_.update(scene());
    swarm_.separate(scene());
    if (number_ == 0) {
        begin(crowd_ > 0 ? crowd_ : tuning.first);
        while (crowd_ > 0 && waiting_ > 0) let_in(on_the_floor());
    }

    ++age_;
    const int due = size_ * age_ / tuning.entry_steps - size_ * (age_ - 1) / tuning.entry_steps;
    for (int i = 0; i < due && waiting_ > 0 && alive_ < tuning.most_at_once; ++i) let_in(by_a_gate());

    if (left() * 100 <= size_ * tuning.left_percent) ++rested_;
    if (rested_ >= tuning.rest_steps || age_ >= tuning.patience) {
        begin(std::min(tuning.largest, size_ + std::max(1, size_ * tuning.growth_percent / 100)));
    }
}

void Waves::begin(int size) {
    ++number_;
    size_ = size;
    waiting_ += size;
    age_ = rested_ = 0;
    scene().audio().play("sounds/wave.wav");
    scene().emit(WaveBegan{});
}

void Waves::let_in(Vec2 at) {
    scene().spawn<Swarmer>(at, choose_kind(), hunt_, entered_++);
    --waiting_;
    ++alive_;
}

// A small wave keeps to two gates, so that it arrives as packs that are worth a swing.
Vec2 Waves::by_a_gate() {
    const int open = std::min(static_cast<int>(gates_.size()), 2 + size_ / 100);
    const Vec2 gate = gates_[static_cast<std::size_t>(number_ * 3 + entered_ % open * 5) % gates_.size()];
    const Vec2 inward = (middle_ - gate).normalized();
    const float across = scene().random().uniform(-gate_width, gate_width);
    return gate + inward * scene().random().uniform(0, gate_width) + inward.perpendicular() * across;
}

Vec2 Waves::on_the_floor() {
    Random& random = scene().random();
    const std::size_t gate = static_cast<std::size_t>(entered_) % gates_.size();
    const Vec2 rim = lerp(gates_[gate], gates_[(gate + 1) % gates_.size()], random.uniform());
    return lerp(middle_, rim, random.uniform(clear_share, 1));
}

const SwarmerKind& Waves::choose_kind() {
    const int roll = scene().random().below(10);
    if (roll < 1 && size_ >= tuning.goblins_from) return swarmers::goblin;
    return roll < 4 && size_ >= tuning.crabs_from ? swarmers::crab : swarmers::slime;
}

}  // namespace isle
