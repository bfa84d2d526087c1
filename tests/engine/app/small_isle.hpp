#pragma once

#include "butai/check/checks.hpp"
#include "butai/core/files.hpp"
#include "butai/dialogue/vocabulary.hpp"
#include "butai/graphics/picture.hpp"
#include "butai/graphics/text.hpp"
#include "butai/rpg/adventure_words.hpp"
#include "butai/rpg/items.hpp"
#include "butai/rpg/player.hpp"
#include "butai/rpg/travel.hpp"
#include "support/errors.hpp"
#include "support/places.hpp"

namespace butai::test {

/// A sound game in a folder of its own, for a test to spoil. A wall parts `home` at x = 200, but for a gate.
class SmallIsle {
public:
    class Field : public MapScene {
    public:
        using MapScene::MapScene;

    protected:
        void set_up() override {
            MapScene::set_up();
            arrive(spawn<Player>(Vec2{}, Sprite{.image = "hero.png", .size = {16, 16}}, Rect{0, 0, 16, 16}));
        }
    };

    SmallIsle() {
        paint("hero.png", 48, 64, Color::hex(0x00FF00));
        paint("crab.png", 16, 16, Color::hex(0xFF0000));
        folder.write("maps/home.tmx", R"(<map width='25' height='20' tilewidth='16' tileheight='16'>
<objectgroup name='things'>
<object id='1' name='start' type='Spot' x='40' y='40'><point/></object>
<object id='2' type='Wall' x='200' y='0' width='16' height='128'/>
<object id='3' type='Wall' x='200' y='192' width='16' height='128'/>
<object id='4' type='Gate' x='200' y='128' width='16' height='64'/>
<object id='5' type='Door' x='384' y='32' width='16' height='32'><properties><property name='map' value='cave'/><property name='spot' value='mouth'/></properties></object>
<object id='6' name='from_cave' type='Spot' x='340' y='48'><point/></object>
<object id='7' type='Sign' x='100' y='20' width='8' height='8'><properties><property name='node' value='Hello'/></properties></object>
<object id='8' type='Crab' x='100' y='100'><properties><property name='picture' value='crab.png'/></properties><point/></object>
<object id='9' type='Ledge' x='40' y='200'><polyline points='0,0 100,0'/></object>
<!-- more -->
</objectgroup></map>)");
        folder.write("maps/cave.tmx", R"(<map width='25' height='10' tilewidth='16' tileheight='16'>
<objectgroup name='things'>
<object id='1' name='mouth' type='Spot' x='60' y='48'><point/></object>
<object id='2' type='Door' x='0' y='32' width='16' height='32'><properties><property name='map' value='home'/><property name='spot' value='from_cave'/></properties></object>
<object id='3' type='Wall' x='160' y='0' width='64' height='160'/>
<object id='4' type='Post' x='260' y='80'><point/></object>
<object id='5' type='Sign' x='360' y='80' width='8' height='8'/>
</objectgroup></map>)");
        folder.write("dialogue/talk.yarn",
                     "title: Hello\n---\nOdo: Good day. #line:a\n<<give apple>>\n<<jump Bye>>\n===\n"
                     "title: Bye\n---\nOdo: Farewell. #line:b\n===\n");
        folder.write("text/all.csv",
                     "key,en,de\nline:a,,Odo: Guten Tag.\nline:b,,Odo: Lebwohl.\n"
                     "item.apple,Apple,Apfel\nprice,{0} coins,{0} Taler\n");
        folder.write("items.csv", "id,price\napple,3\n");
    }

    /// Replaces the first `before` in a file.
    void change(const std::string& file, const std::string& before, const std::string& after) const {
        std::string text = files::read(folder.path(file));
        folder.write(file, text.replace(text.find(before), before.size(), after));
    }
    /// Adds an object to `home`, on line 12.
    void add(const std::string& object) const { change("maps/home.tmx", "<!-- more -->", object + "<!-- more -->"); }
    void paint(const std::string& file, int width, int height, Color color) const {
        Picture(width, height, color).write(folder.path(file));
    }

    GameOptions options() const { return {.assets = folder.path()}; }

    static void set_up(Game& game) {
        auto& classes = game.service<ActorRegistry>();
        classes.add("Post", {});
        classes.add("Sign", {});
        classes.add("Gate", [](Scene& scene, const MapObject& at) {
            return &scene.spawn<Actor>(at.position(), at.hit_area());
        });
        classes.add("Crab", [](Scene& scene, const MapObject& at) {
            return &scene.spawn<SpriteActor>(at.position(), Sprite{.image = at.get("picture", "")}, Rect{0, 0, 16, 16});
        });
        add_adventure_words(game.service<Vocabulary>(), game.states(), game.assets().get<ItemTable>("items.csv"));

        auto& checks = game.service<Checks>();
        checks.property("node", must_name::node());
        checks.property("item", must_name::item(), "Sign");
        checks.text_box("item.", {.font = builtin_font, .width = 70});  // Ten letters.
        checks.opens("Gate");
        checks.way("Post", [](MapScene&, const MapObject& post, Vec2 from) {
            return (post.position() - from).length() <= 120 ? std::optional(post.position()) : std::nullopt;
        });
        game.service<Travel>().use<Field>();
        game.service<Travel>().start({.map = "home"});
    }

    TempFolder folder;
};

}  // namespace butai::test
