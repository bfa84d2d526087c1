#include "ui/button_artist.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string_view>
#include <utility>

#include "ui/drawing.hpp"

namespace butai::detail {

namespace {

constexpr Vec2 onto_baseline{0, 2};  // A cap has its name above its middle.

bool is_round(const ButtonLabel& label) { return label.id.starts_with("pad:"); }

// The four lettered buttons of a gamepad have the colors that players know them by.
Color face_of(const Theme& theme, const ButtonLabel& label) {
    constexpr std::pair<std::string_view, std::uint32_t> lettered[] = {
        {"A", 0x8FDC6E}, {"B", 0xFF8E7F}, {"X", 0x7CC4FF}, {"Y", 0xFFD866}};
    for (const auto& [letter, color] : lettered) {
        if (is_round(label) && label.name == letter) return Color::hex(color);
    }
    return theme.text.color;
}

Size cap_size(Assets& assets, const Theme& theme, const ButtonLabel& label) {
    const Size words = measure(assets, label.name, {.font = theme.text.font, .size = theme.text.size});
    return {std::max(words.width + (is_round(label) ? 12.F : 10.F), words.height + 5), words.height + 5};
}

class ThemedButtonArtist final : public ButtonArtist {
public:
    explicit ThemedButtonArtist(const Services& services) : services_(services) {}

    float width(const TextIcon& icon) const override {
        return cap_size(services_.assets(), services_.service<Theme>(), label_of(icon)).width;
    }

    void draw(Canvas& canvas, const TextIcon& icon, Vec2 center, Color tint) const override {
        draw_button_cap(canvas, services_.service<Theme>(), label_of(icon), center + onto_baseline, tint);
    }

private:
    // An action with no key or button on this device shows its own name, so that the sentence keeps its sense.
    ButtonLabel label_of(const TextIcon& icon) const {
        const PlayerInput& input = services_.input().player(icon.player);
        ButtonLabel label = input.label(icon.button);
        const auto& strings = services_.service<Strings>();
        const auto named = [&] { return ButtonLabel{action_name(icon.button).in(strings).text}; };
        const Device device = input.device();
        if (device != Device::mouse && device != Device::touch) return label.id.empty() ? named() : label;
        if (label.id.starts_with("mouse:")) return label;
        const auto& hidden = services_.service<HiddenScreenButtons>().actions;
        if (label.id.starts_with("screen:") || std::ranges::count(hidden, icon.button) > 0) return named();
        const std::string any = device == Device::touch ? "butai.button.touch" : "butai.button.mouse";
        for (const std::string& key : {any + '.' + icon.button.str(), any}) {
            if (strings.has(key)) return {strings.text(key)};
        }
        return label.id.empty() ? named() : label;
    }

    const Services& services_;
};

}  // namespace

void draw_button_cap(Canvas& canvas, const Theme& theme, const ButtonLabel& label, Vec2 center, Color tint) {
    const Size size = cap_size(canvas.assets(), theme, label);
    const Rect cap{{std::floor(center.x - size.width / 2), std::floor(center.y - size.height / 2)}, size};
    const int cut = is_round(label) ? 5 : 2;
    const Color face = face_of(theme, label);
    fill_rounded(canvas, cap, theme.well * tint, cut);
    fill_rounded(canvas, cap.grown(-1), theme.dim * tint, cut - 1);
    fill_rounded(canvas, {cap.x + 1, cap.y + 1, cap.width - 2, cap.height - 4}, face * tint, cut - 1);
    const TextStyle style{.font = theme.text.font,
                          .size = theme.text.size,
                          .color = theme.well * tint,
                          .high_resolution = theme.text.high_resolution};
    const float indent = std::ceil((size.width - measure(canvas.assets(), label.name, style).width) / 2);
    canvas.text(label.name, {cap.x + indent, cap.y + 1}, style);
}

std::unique_ptr<ButtonArtist> themed_button_artist(const Services& services) {
    return std::make_unique<ThemedButtonArtist>(services);
}

}  // namespace butai::detail
