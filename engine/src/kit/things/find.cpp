#include "butai/kit/find.hpp"

#include "butai/dialogue/variables.hpp"
#include "butai/kit/content.hpp"
#include "butai/kit/notices.hpp"
#include "butai/kit/objects.hpp"
#include "butai/kit/switches.hpp"
#include "butai/rpg/dialogue_box.hpp"
#include "butai/rpg/inventory.hpp"
#include "butai/scene/scene.hpp"
#include "kit/things/held_find.hpp"

namespace butai::kit {

namespace {

// Null if a notice says it.
DialogueBox* say_what(Scene& scene, const Item& item, int taken) {
    const char* node = taken > 0 ? "Find" : "NoRoom";
    if (has_node(scene.services(), node)) {
        scene.state<Variables>().set("find", item.id);
        scene.state<Variables>().set("find_count", taken);
        return &talk(scene, node);
    }
    const char* key = taken == 0 ? "butai.found.no_room" : taken == 1 ? "butai.found" : "butai.found.many";
    Notices::of(scene).announce({key, {item_name(scene.services(), item), taken}});
    return nullptr;
}

}  // namespace

Find::Find(const MapObject& object)
    : item_(text_of(object, "item", "coin")), count_(object.get("count", 1)), flag_(text_of(object, "flag")) {
    if (count_ < 1) object.fail("\"count\" must be 1 or more");
}

Find::Find(std::string item, int count, std::string flag)
    : item_(std::move(item)), count_(count), flag_(std::move(flag)) {
    if (count_ < 1) throw Error("a find of \"" + item_ + "\" needs a count of 1 or more");
}

Sprite Find::icon(const Services& game) const {
    const Item& item = items_of(game).at(item_);
    return item_ == "coin" ? Sprite{.image = "sprites/coin.json"} : item_icon(game, item);
}

bool Find::hand_over(Actor& holder) const {
    Scene& scene = holder.scene();
    const Item& item = items_of(scene.services()).at(item_);
    // A find is taken whole, or left for later.
    if (scene.state<Inventory>().room_for(item) == 0) {
        say_what(scene, item, 0);
        return false;
    }
    auto& held = detail::HeldFind::present(holder, item, count_, icon(scene.services()));
    if (DialogueBox* words = say_what(scene, item, count_)) {
        held.stay();
        held.listen<DialogueEnded>(*words, [&held] { held.release(); });
    }
    Switches::of(scene).raise(flag_);
    scene.emit(Progressed{});
    return true;
}

}  // namespace butai::kit
