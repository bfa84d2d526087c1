#include "growth/panels.hpp"

#include <algorithm>
#include <butai/kit/content.hpp>
#include <butai/kit/gear.hpp>
#include <butai/kit/lettering.hpp>
#include <butai/text/strings.hpp>
#include <butai/ui/theme.hpp>
#include <cmath>
#include <iterator>

#include "growth/rank.hpp"

namespace isle {

namespace {

constexpr struct {
    Rect figures{478, 26, 158, 308};
    Rect description{6, 252, 470, 106};
    float margin = 13;
    float row = 21;
    int sockets = 3;
    Size change{112, 48};
} panels;

constexpr struct FigureRow {
    const char* key;
    int Figures::* value;
    int most;  ///< Fills its bar.
    int unit = 1;
    const char* suffix = "";
} figure_rows[] = {
    {"figure.life", &Figures::life, 28, 2},
    {"figure.guard", &Figures::guard, 4},
    {"figure.hurl", &Figures::hurl, 9},
    {"figure.blast", &Figures::blast, 3},
    {"figure.swing", &Figures::swing, 3},
    {"figure.burn", &Figures::burn, 3},
    {"figure.riposte", &Figures::riposte, 6},
    {"figure.reach", &Figures::reach, 130, 1, "%"},
    {"figure.wind_up", &Figures::wind_up, 280, 1, "%"},
    {"figure.daze", &Figures::daze, 200, 1, "%"},
};

void draw_figure(Canvas& canvas, const Services& game, const FigureRow& row, int now, int tried, const Rect& area) {
    const auto& theme = game.service<Theme>();
    const Color change = tried > now ? better_color : worse_color;
    TextStyle style = theme.text;
    if (tried != now) canvas.fill(Rect{area.x - 4, area.y, area.width + 8, area.height}, theme.highlight);
    if (now == 0 && tried == 0) style.color = theme.dim;
    canvas.text(game.service<Strings>().styled(row.key), area.top_left(), style);

    std::string number = std::to_string(tried / row.unit) + row.suffix;
    if (tried != now) {
        number = std::to_string(now / row.unit) + '>' + std::to_string(tried / row.unit);
        style.color = change;
    }
    style.align = Align::right;
    canvas.text(number, {area.right(), area.y}, style);

    const auto bar = [&](int value, Color color) {
        const float share = std::min(1.0F, static_cast<float>(value) / static_cast<float>(row.most));
        canvas.fill(Rect{area.x, area.bottom() - 5, area.width * share, 3}, color);
    };
    bar(row.most, theme.well);
    bar(std::max(now, tried), change);
    bar(std::min(now, tried), theme.accent);
}

void draw_charms(Canvas& canvas, const Services& game, const Build& now, Vec2 at) {
    for (int socket = 0; socket < panels.sockets; ++socket, at.x += 46) {
        const bool worn = socket < std::ssize(now.charms);
        const bool open = socket < slot_size(game, "charm");
        canvas.draw(Sprite{.image = worn ? "ui/socket_lit.png" : "ui/socket.png", .opacity = open ? 1 : 0.5F}, at);
        if (worn) canvas.draw(icon_of(game, now.charms[static_cast<std::size_t>(socket)]), at + Vec2{4, 4});
        if (!open) draw_small_icon(canvas, game, "clasp", at + Vec2{20, 20});
    }
}

}  // namespace

Sprite icon_of(const Services& game, std::string_view item) { return item_icon(game, items_of(game).at(item)); }

void draw_small_icon(Canvas& canvas, const Services& game, std::string_view item, Vec2 center) {
    Sprite icon = item == "coin" ? Sprite{.image = "sprites/coin.json"} : icon_of(game, item);
    if (item != "coin") icon.scale = {0.5F, 0.5F};
    canvas.draw(icon, center - measure(canvas.assets(), icon).half());
}

StyledText pay_words(const Services& game, int rank) {
    const RankPay pay = pay_for(game, rank);
    const char* key = pay.charm_slot ? "rank.pay.slot" : pay.heart ? "rank.pay.heart" : "rank.pay";
    return game.service<Strings>().styled(key, {pay.scrap, pay.coins});
}

void draw_group_heading(Canvas& canvas, const Services& game, const StyledText& words, const Rect& area) {
    const auto& theme = game.service<Theme>();
    TextStyle style = theme.text;
    style.color = theme.accent;
    const Size size = measure(canvas.assets(), words, style);
    const float arm = std::floor((area.width - size.width) / 2) - 4;
    const float middle = std::floor(area.center().y);
    canvas.text(words, {area.x + arm + 4, middle - 7}, style);
    if (arm < 4) return;
    for (const float left : {area.x, area.right() - arm}) canvas.fill(Rect{left, middle, arm, 1}, theme.dim);
    for (const float left : {area.x, area.right() - 1}) canvas.fill(Rect{left, middle, 1, 7}, theme.dim);
}

void GroupHeading::draw(Canvas& canvas, const Services& game, const Rect& area, bool /*selected*/) const {
    draw_group_heading(canvas, game, label.in(game.service<Strings>()), area);
}

void draw_changes(Canvas& canvas, const Services& game, const Build& tried, Vec2 center) {
    const Figures now = Build::of(game).figures();
    const Figures then = tried.figures();
    for (const FigureRow& row : figure_rows) {
        if (now.*row.value == then.*row.value) continue;
        const auto words = [&](const Figures& it) { return std::to_string(it.*row.value / row.unit) + row.suffix; };
        draw_label_plate(canvas, {center - panels.change.half(), panels.change});
        TextStyle style = game.service<Theme>().text;
        style.align = Align::center;
        canvas.text(game.service<Strings>().styled(row.key), center - Vec2{0, 17}, style);
        style.color = then.*row.value > now.*row.value ? better_color : worse_color;
        canvas.text(words(now) + " > " + words(then), center + Vec2{0, 1}, style);
        center.y -= panels.change.height + 2;
    }
}

void draw_figures(Canvas& canvas, const Services& game, const Build& tried) {
    const auto& theme = game.service<Theme>();
    const auto& strings = game.service<Strings>();
    const Build build = Build::of(game);
    theme.panel.draw(canvas, panels.figures);
    Rect row{panels.figures.top_left() + Vec2{panels.margin, 11},
             Size{panels.figures.width - 2 * panels.margin, panels.row}};
    const int rank = rank_of(game);
    canvas.text(strings.styled("rank.line", {rank, strings.text("rank." + std::to_string(rank))}), row.top_left(),
                theme.text);
    theme.draw_bar(canvas, {row.x, row.y + 20, row.width, 8}, rank_progress(game), salt_color);
    draw_charms(canvas, game, build, {row.x, row.y + 35});

    const Figures now = build.figures();
    const Figures then = tried.figures();
    row.y += 78;
    for (const FigureRow& figure : figure_rows) {
        draw_figure(canvas, game, figure, now.*figure.value, then.*figure.value, row);
        row.y += panels.row;
    }
}

void draw_description(Canvas& canvas, const Services& game, const StyledText& words, const StyledText& aside) {
    const auto& theme = game.service<Theme>();
    const Rect inside = panels.description.grown(-panels.margin).moved({0, -2});
    theme.panel.draw(canvas, panels.description);
    TextStyle style = theme.text;
    style.align = Align::right;
    canvas.text(aside, {inside.right(), inside.y}, style);
    style = theme.text;
    style.width = inside.width;
    canvas.text(words, inside.top_left(), style);
}

}  // namespace isle
