#include "butai/kit/title_screen.hpp"

#include <algorithm>
#include <cmath>

#include "butai/core/math.hpp"
#include "butai/kit/effects.hpp"
#include "butai/kit/journey.hpp"
#include "butai/kit/lettering.hpp"
#include "butai/kit/screens.hpp"
#include "butai/rpg/travel.hpp"
#include "butai/scene/act.hpp"
#include "butai/ui/slot_screens.hpp"
#include "butai/ui/theme.hpp"
#include "kit/screens/parts.hpp"
#include "kit/screens/plain_words.hpp"
#include "map/map_asset.hpp"
#include "ui/failure.hpp"

namespace butai::kit {

namespace {

constexpr struct {
    float menu_width = 168;
    float menu_height = 170;  ///< The room that it gets, if the view has that much to spare.
    float hint_height = 28;
    float heading = 0.405F;  ///< The share of the view's height that is above the menu.
    float least_heading = 36;
    float margin = 12;
    int fade_steps = 20;
} title;

/// The title's share in the reading of the first map.
struct FirstMap {
    std::shared_ptr<detail::MapReading> reading;
};

// As large as fits the room.
TextStyle name_style(const Services& game, const StyledText& name, Size room) {
    TextStyle style;
    for (int scale = 3; scale >= 1; --scale) {
        style = caption_style(game, scale);
        style.width = room.width;
        if (measure(game.assets(), name, style).height <= room.height) break;
    }
    style.color = game.service<Theme>().accent;
    return style;
}

}  // namespace

void TitleScreen::set_up() {
    const auto& screens = service<Screens>();
    const std::string music = detail::title_file(services(), "title_music");
    music.empty() ? audio().stop_music(title.fade_steps) : audio().play_music(music, cross_fade);
    logo_.image = detail::title_file(services(), "title_logo");
    name_ = detail::game_name(services());
    fade_in(title.fade_steps);
    if (screens.backdrop) screens.backdrop(*this);

    const Size view = services().view_size();
    const float spare = view.height - title.menu_height - title.hint_height;
    heading_height_ = std::round(std::max(title.least_heading, std::min(view.height * title.heading, spare)));
    const Rect column{std::round(view.width * screens.middle - title.menu_width / 2), heading_height_, title.menu_width,
                      std::max(view.height - heading_height_ - title.hint_height, title.hint_height)};
    menu_ = spawn<Menu>(MenuOptions{.width = column.width, .within = column, .anchor = {0.5F, 0}, .closable = false});
    on<Covered>([this] { menu_->set_visible(false); });
    on<Uncovered>([this] { menu_->set_visible(true); });

    Faults().attempt([this] {  // What is wrong with it is told when a game begins.
        detail::scene_data<FirstMap>(*this).reading = detail::MapAsset::read_ahead(assets(), first_map(services()));
    });
    add_journey_buttons();
    add_modes(*menu_);
    menu_->add(ui::Button("butai.options", [this] { service<Screens>().options(services()); }));
    if (services().can_quit()) menu_->add(ui::Button("butai.title.quit", [this] { services().quit(); }));
}

void TitleScreen::add_modes(Menu& menu) {
    for (const Screens::Mode& mode : service<Screens>().modes) {
        menu.add(ui::Button(mode.label, [this, start = mode.start] { leave(start); }));
    }
}

void TitleScreen::add_journey_buttons() {
    const std::optional<SaveSlot> latest = service<Saves>().latest();
    menu_->add(ui::Button("butai.title.new_game", [this] { new_game(); }));
    ui::Button& resume = menu_->add(ui::Button("butai.title.continue", [this, latest] {
        if (latest->status != SaveStatus::recovered) return continue_from(*latest);
        confirm(services(), "butai.load.recovered", [this, latest] { continue_from(*latest); });
    }));
    resume.enabled = latest.has_value();
    if (latest) {
        resume.hint = detail::key_or_words(service<Strings>(), latest->summary.place, latest->summary.place);
        menu_->select(1);
    }
    menu_->add(ui::Button("butai.load", [this] {
        detail::add_slot_badges(
            dressed(services().push<LoadScreen>([this](const SaveSlot&) { leave(resume_journey); })));
    }));
}

void TitleScreen::new_game() {
    service<Travel>().preload(first_map(services()));
    const SaveSlot autosave = service<Saves>().slot(Saves::autosave);
    if (!autosave.loadable() && autosave.status != SaveStatus::unreadable) return leave(begin_journey);
    confirm(services(), "butai.title.sure", [this] { leave(begin_journey); });
}

void TitleScreen::continue_from(const SaveSlot& slot) {
    try {
        service<Saves>().load(slot.name, services().states());
    } catch (const Error& error) {
        return detail::show_failure(*menu_, "butai.load.failed", error);
    }
    leave(resume_journey);
}

void TitleScreen::leave(std::function<void(Services&)> start) {
    menu_->set_active(false);
    audio().stop_music(title.fade_steps);
    run(act::sequence(act::fade_scene_out(title.fade_steps),
                      act::call([this, start = std::move(start)] { start(services()); })));
}

void TitleScreen::render(Canvas& canvas) const {
    if (!menu_->visible()) return;
    canvas.set_pass(Pass::screen);
    const float sway = 2 * math::sin(static_cast<float>(steps()) / 50);
    const Vec2 middle{std::round(canvas.size().width * service<Screens>().middle), heading_height_ / 2 + sway};
    const Size room{2 * (std::min(middle.x, canvas.size().width - middle.x) - title.margin), heading_height_ - 4};
    if (!logo_.image.empty()) {
        const Size size = measure(assets(), logo_);
        Sprite logo = logo_;
        const float scale = std::min({1.0F, room.width / size.width, room.height / size.height});
        logo.scale = {scale, scale};
        return canvas.draw(logo, middle - size.half());
    }
    const StyledText& name = name_.in(service<Strings>());
    const TextStyle style = name_style(services(), name, room);
    canvas.text(name, middle - Vec2{room.width, measure(assets(), name, style).height} / 2, style);
}

}  // namespace butai::kit
