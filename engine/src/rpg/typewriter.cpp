#include "rpg/typewriter.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "butai/core/utf8.hpp"
#include "butai/graphics/sheet.hpp"
#include "butai/save/settings.hpp"
#include "butai/scene/step.hpp"
#include "ui/drawing.hpp"
#include "ui/menu_motion.hpp"

namespace butai::detail {

namespace {

constexpr float portrait_side = 64;
constexpr float portrait_gap = 12;
constexpr float marker_room = 12;
constexpr int steps_per_sound = 5;

float text_height(const UiPainter& painter, int lines) {
    return painter.line_height() * static_cast<float>(lines) +
           static_cast<float>(painter.theme.text.line_gap * (lines - 1));
}

std::string name_on_plate(const Strings& strings, const DialogueLine& line) {
    const std::string key = "speaker." + line.character;
    if (!line.character.empty() && strings.has(key)) return strings.text(key);
    return line.speaker.empty() ? line.character : line.speaker;
}

Sprite portrait_of(const Services& services, const DialogueLine& line) {
    constexpr std::string_view prefix = "portrait:";
    const auto tag = std::ranges::find_if(line.tags, [&](const std::string& each) { return each.starts_with(prefix); });
    const bool tagged = tag != line.tags.end();
    const std::string name = tagged ? tag->substr(prefix.size()) : line.character;
    if (name.empty() || (tagged && name == "none")) return {};

    const auto& setup = services.service<DialogueSetup>();
    if (const auto given = setup.portraits.find(name); given != setup.portraits.end()) return given->second;
    const std::string file = setup.portrait_folder + "/" + file_name_of(name) + ".png";
    return tagged || services.assets().has(file) ? Sprite{.image = file} : Sprite{};
}

// `portraits/odo.png` moves if there is a `portraits/talking/odo.json`.
Name talking_sheet_of(const Services& services, const Sprite& portrait) {
    const std::string image = portrait.image.str();
    if (!image.ends_with(".png")) return {};
    const std::size_t name = image.rfind('/') + 1;
    const std::string file = image.substr(0, name) + "talking/" + image.substr(name, image.rfind('.') - name) + ".json";
    return services.assets().has(file) ? Name(file) : Name();
}

int looped_frame(const Sheet& sheet, const Name& tag, std::int64_t steps) {
    const Animation& run = sheet.tag(tag);
    int length = 0;
    for (int frame = run.from; frame <= run.to; ++frame) length += sheet.frame(frame).milliseconds;
    std::int64_t time = steps * 1000 / steps_per_second % std::max(length, 1);
    int frame = run.from;
    while (frame < run.to && time >= sheet.frame(frame).milliseconds) time -= sheet.frame(frame++).milliseconds;
    return frame;
}

SoundVariants voice_of(const Services& services, const DialogueLine& line) {
    const std::string file = "sounds/voices/" + file_name_of(line.character) + ".wav";
    if (line.character.empty() || !services.assets().has(file)) return {};
    return {.files = {Name(file)}};
}

void replace_all(StyledText& page, const std::string& key, const std::function<std::string()>& words) {
    for (std::size_t at = page.text.find(key); at != std::string::npos && !key.empty(); at = page.text.find(key, at)) {
        const std::string put = words();
        const auto moved = [&](std::size_t place) {
            return place <= at ? place : std::max(place, at + key.size()) - key.size() + put.size();
        };
        for (TextSpan& span : page.spans) {
            span.begin = moved(span.begin);
            span.end = moved(span.end);
        }
        page.text.replace(at, key.size(), put);
        at += put.size();
    }
}

}  // namespace

std::string file_name_of(std::string_view speaker) {
    std::string name = utf8::lower(speaker);
    std::ranges::replace(name, ' ', '_');
    return name;
}

Size Typewriter::box_size(const Services& services) {
    const UiPainter painter(services);
    const auto& setup = services.service<DialogueSetup>();
    if (setup.lines < 1 || !(setup.width > 0) || !(setup.characters_per_second > 0)) {
        throw Error("DialogueSetup needs lines, width and characters_per_second above 0");
    }
    return {std::min(setup.width, services.view_size().width - 2 * view_margin),
            std::max(text_height(painter, setup.lines), portrait_side) + 2 * painter.theme.padding};
}

Typewriter::Typewriter(const Services& services, DialogueLine line, const Rect& box)
    : line_(std::move(line)),
      portrait_(portrait_of(services, line_)),
      talking_(talking_sheet_of(services, portrait_)),
      voice_(voice_of(services, line_)),
      box_(box) {
    const UiPainter painter(services);
    line_.speaker = name_on_plate(painter.strings, line_);
    speaker_ = Phrase::plain(line_.speaker);
    const Rect inside = box.grown(-painter.theme.padding);
    float left = inside.x + 4;
    if (!portrait_.image.empty()) {
        const Size size = measure(painter.assets, portrait_);
        frame_ = {{inside.x, std::min(std::floor(inside.center().y - size.height / 2), inside.bottom() - size.height)},
                  size};
        left = frame_.right() + portrait_gap;
    }
    const int lines = services.service<DialogueSetup>().lines;
    const float height = text_height(painter, lines);
    words_ = {left, std::floor(inside.center().y - height / 2), std::max(inside.right() - marker_room - left, 1.F),
              height};
    pages_ = paginate(painter.assets, line_.text, painter.style(words_.width), lines);
    length_ = character_count(pages_.front());
}

std::string Typewriter::typed() const {
    const std::string& text = pages_[page_].text;
    std::size_t end = 0;
    for (int i = 0; i < static_cast<int>(typed_) && end < text.size(); ++i) utf8::next(text, end);
    return text.substr(0, end);
}

void Typewriter::type(Services& services) {
    if (!typing()) return;
    const float speed = services.service<Settings>().get<float>(setting::text_speed);
    typed_ += services.service<DialogueSetup>().characters_per_second * speed / steps_per_second;
    if (steps_++ % steps_per_sound == 0) {
        voice_.files.empty() ? play(services, &ThemeSounds::text) : services.audio().play(voice_);
    }
    if (!typing()) finish_page();
}

void Typewriter::turn_page() {
    length_ = character_count(pages_[++page_]);
    typed_ = 0;
    steps_ = 0;
}

// The page, with the words of any stand-ins put in.
const StyledText& Typewriter::shown_page(const Services& services) const {
    const StyledText& page = pages_[page_];
    const auto& stand_ins = services.service<DialogueSetup>().stand_ins;
    const auto on_page = [&](const auto& stand_in) { return page.text.find(stand_in.first) != std::string::npos; };
    if (std::ranges::none_of(stand_ins, on_page)) return page;
    filled_ = page;
    for (const auto& [key, words] : stand_ins) replace_all(filled_, key, words);
    return filled_;
}

void Typewriter::draw_portrait(Canvas& canvas, const Services& services) const {
    if (talking_.empty()) {
        const bool nods = services.service<MenuMotion>().on && typing() && steps_ / 6 % 2 == 1;
        return canvas.draw(portrait_, frame_.top_left() - Vec2{0, nods ? 1 : 0});
    }
    const Sheet& sheet = services.assets().get<Sheet>(talking_);
    const int frame = typing() ? looped_frame(sheet, "talk", steps_)
                               : looped_frame(sheet, "idle", static_cast<std::int64_t>(services.steps()));
    canvas.draw(Sprite{.image = talking_, .frame = frame}, frame_.top_left());
}

void Typewriter::draw(Canvas& canvas, const Services& services, bool waits) const {
    const UiPainter painter(services);
    painter.theme.panel.draw(canvas, box_);
    if (!line_.speaker.empty()) {
        painter.plate(canvas, speaker_, box_, std::max(words_.x - box_.x - 10, painter.theme.padding));
    }
    if (!portrait_.image.empty()) {
        fill_rounded(canvas, frame_.grown(1), painter.theme.well);
        canvas.fill(frame_, painter.theme.highlight);
        draw_portrait(canvas, services);
    }
    TextStyle style = painter.style(words_.width);
    const StyledText& page = shown_page(services);
    const int shown_length = &page == &filled_ ? character_count(page) : length_;
    style.reveal = static_cast<int>(typed_) * shown_length / std::max(length_, 1);
    canvas.text(page, words_.top_left(), style);
    if (!waits) return;
    const Rect inside = box_.grown(-painter.theme.padding);
    draw_arrow(canvas, {inside.right() - 7, inside.bottom() - 2 - bob(services.steps())}, {0, 1}, painter.theme.accent);
}

}  // namespace butai::detail
