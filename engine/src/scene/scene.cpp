#include "butai/scene/scene.hpp"

#include "scene/stage.hpp"

namespace butai {

Scene::Scene(std::string name, Size size) : stage_(std::make_unique<detail::Stage>(*this, std::move(name))) {
    set_size(size);
}

// The stage stays reachable while it destroys the actors, as their destructors may still use their scene.
Scene::~Scene() {
    delete stage_.get();
    [[maybe_unused]] const detail::Stage* deleted = stage_.release();
}

void Scene::take(Actor* actor, detail::Hooks hooks) { stage_->take(std::unique_ptr<Actor>(actor), hooks); }

Actor& Scene::adopt(std::unique_ptr<Actor> actor) {
    if (!actor) throw Error("a scene cannot adopt a null actor");
    Actor& adopted = *actor;
    stage_->take(std::move(actor), {});
    return adopted;
}

const std::string& Scene::name() const { return stage_->name; }

Size Scene::size() const {
    return stage_->size.empty() && stage_->services != nullptr ? stage_->services->view_size() : stage_->size;
}

void Scene::set_size(Size size) {
    if (!Shape(Rect{{}, size}).valid())
        throw Error("scene \"" + name() + "\": its size must be finite, and not negative");
    stage_->size = size;
    stage_->space.size = this->size();
}

std::int64_t Scene::steps() const { return stage_->steps; }

Scroller& Scene::scroller() { return stage_->scroller; }

const Scroller& Scene::scroller() const { return stage_->scroller; }

void Scene::set_background(Color color) { stage_->background = color; }

void Scene::set_ambient(Color color) { stage_->ambient = color; }

Color Scene::ambient() const { return stage_->ambient; }

void Scene::fade_out(int steps, Color color) { stage_->fade.start(stage_->fade.opacity(), 1, steps, color); }

void Scene::fade_in(int steps, Color color) { stage_->fade.start(1, 0, steps, color); }

bool Scene::fading() const { return stage_->fade.running(); }

void Scene::hit_stop(int steps) {
    if (steps < 0) throw Error("scene \"" + name() + "\": a hit-stop lasts 0 or more steps");
    stage_->hit_stop.left = std::max(stage_->hit_stop.left, steps);
}

bool Scene::in_hit_stop() const { return stage_->hit_stop.left > 0; }

void Scene::set_below(Below below) { stage_->below = below; }

Services& Scene::services() { return const_cast<Services&>(std::as_const(*this).services()); }

const Services& Scene::services() const {
    if (stage_->services == nullptr) {
        throw Error("scene \"" + name() +
                    "\" has no services while it is constructed; do this in an override of set_up()");
    }
    return *stage_->services;
}

}  // namespace butai
