#include "butai/kit/hint.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "butai/kit/hero.hpp"
#include "butai/kit/notices.hpp"
#include "butai/kit/objects.hpp"
#include "butai/map/map_scene.hpp"
#include "butai/rpg/dialogue_box.hpp"
#include "kit/things/hint_lines.hpp"

namespace butai::kit {

/// How the player has fared at one hint. It outlasts the scene, as a defeat starts the map again.
struct Hint::Struggle {
    int steps = 0;  ///< Since the last thought, as are the setbacks.
    int setbacks = 0;
    std::size_t thoughts = 0;
};

Hint::Hint(const MapObject& object)
    : object_(object),
      node_(node_of(object)),
      when_(Condition::of(object, "when")),
      steps_(std::clamp(object.get("seconds", 45), 0, 100'000) * steps_per_second),
      setbacks_(object.get("setbacks", 2)),
      in_fights_(object.get("in_fights", false)) {
    if (steps_ == 0) object.fail("a Hint's \"seconds\" must be 1 or more");
    if (setbacks_ < 1) object.fail("a Hint's \"setbacks\" must be 1 or more");
    on<Spawned>([this] {
        const auto count = [this] { struggle().setbacks += stuck_here_ ? 1 : 0; };
        listen<Setback>(scene(), count);
        listen<Defeated>(scene(), count);
    });
}

Hint::Struggle& Hint::struggle() const {
    struct Struggles {
        int assignments = 0;  // Tells that another game has been begun or loaded.
        std::map<std::pair<std::string, std::string>, Struggle> by_map_and_node;
    };
    auto& all = scene().service<Struggles>();
    const int assignments = scene().services().states().assignments();
    if (std::exchange(all.assignments, assignments) != assignments) all.by_map_and_node.clear();
    const auto* map = dynamic_cast<const MapScene*>(&scene());
    return all.by_map_and_node[{map != nullptr ? map->entrance().map : scene().name(), node_}];
}

void Hint::update(Step& /*step*/) {
    const Hero* hero = scene().first<Hero>();
    const Rect area = object_.bounds();
    stuck_here_ =
        hero != nullptr && (area.size().empty() || area.contains(hero->center())) && Switches::of(scene()).holds(when_);
    if (!stuck_here_ || !hero->active() || !hero->standing() || DialogueBox::in(scene()) != nullptr) return;

    Struggle& so_far = struggle();
    so_far.steps = std::min(so_far.steps + 1, steps_);
    if (so_far.steps < steps_ && so_far.setbacks < setbacks_) return;
    Notices& notices = Notices::of(scene());
    if (!notices.thought().empty() || (notices.fight_is_on() && !in_fights_)) return;

    so_far.steps = so_far.setbacks = 0;
    const std::vector<DialogueLine> lines = detail::hint_lines(scene().services(), node_);
    if (lines.empty()) return;
    notices.think(Phrase::plain(lines[std::min(so_far.thoughts++, lines.size() - 1)].text),
                  [hint = Handle<Hint>(*this), &notices, in_fight = notices.fight_is_on()] {
                      return hint && hint->stuck_here_ && notices.fight_is_on() == in_fight;
                  });
}

}  // namespace butai::kit
