#include "playtest/session.hpp"

#include <fmt/format.h>

#include "app/describe.hpp"
#include "butai/graphics/canvas.hpp"
#include "butai/rpg/dialogue_box.hpp"
#include "butai/rpg/travel.hpp"
#include "butai/save/settings.hpp"
#include "butai/ui/menu.hpp"
#include "check/check_rules.hpp"
#include "input/input_state.hpp"
#include "input/snapshot_text.hpp"
#include "map/map_faults.hpp"
#include "replay/replay.hpp"
#include "rpg/line_listener.hpp"
#include "scene/scene_stack.hpp"

namespace butai::detail::autoplay {

namespace {

template <class Work>
Finding fault_in(Work work) {
    try {
        work();
        return {};
    } catch (const FaultFound& found) {
        return found.finding;
    } catch (const std::exception& error) {
        return {FaultKind::error, error.what()};
    } catch (...) {
        return {FaultKind::error, "the game threw something that is no std::exception"};
    }
}

void set_pointer(Pointer& pointer, const std::optional<Vec2>& click, const Scroller& view) {
    const std::uint64_t down = click ? bit(MouseButton::left) : 0;
    pointer.present = click || pointer.held();
    pointer.buttons = next_presses(pointer.buttons, down, 0);
    if (!click) return;
    pointer.screen = *click;
    pointer.world = view.view().top_left() + *click / view.zoom();
}

}  // namespace

Session::Session(const Subject& subject) : hints_(subject.hints) {
    broken_ = fault_in([&] {
        running_ = subject.start();
        if (!game().running()) throw Error("the game has no scene; call game.start<...>() in its set-up function");
        rules_ = &GuideRules::of(game());
        const int patience = game().service<playtest::Guide>().patience;
        if (patience < 60 || patience > 108'000) throw Error("a Guide's patience must be from 60 to 108000 steps");
        InputAccess::state(game().input()).source = [this](InputSnapshot& snapshot) { snapshot = input_; };
        game().service<LineListener>().heard = [this](const Source& line) {
            last_line_ = {without_folder(line.file, game().assets().folder()), line.line};
            reply_.lines.push_back(key_of(last_line_.file, line.line));
        };
        const Scene& first = *game().scenes().front();
        if (first.first<Player>() == nullptr) title_.emplace(typeid(first), first.name());
    });
}

Session::~Session() = default;

Reply Session::serve(const Request& request, FlightRecorder& recorder) {
    using Phase = FlightRecorder::Phase;
    const bool catching_up = request.kind == Request::Kind::catch_up;
    recorder.begin(catching_up ? Phase::catching_up : Phase::working);
    recorder_ = &recorder;
    reply_ = {};
    if (broken_) return {.fault = broken_};

    const std::vector<std::string>& warnings = game().assets().warnings().all();
    const std::size_t warned = game().steps() == 0 ? 0 : warnings.size();
    const std::vector<std::string>& slips = game().service<MapFaults>().passed_over;
    const std::size_t slipped = game().steps() == 0 ? 0 : slips.size();
    if (const Finding fault = fault_in([&] { work(request); })) reply_.fault = fault;
    const bool played = request.kind == Request::Kind::move || request.kind == Request::Kind::play;
    if (played && !reply_.fault && slips.size() > slipped) reply_.fault = {FaultKind::content, slips[slipped]};
    if (catching_up && (reply_.fault || game().hash() != request.hash)) {
        broken_ = {FaultKind::unrepeatable, "the same input gave another state, so the game is not deterministic"};
    }
    const std::string& folder = game().assets().folder();
    reply_.fault.text = without_folder(reply_.fault.text, folder);
    for (std::size_t i = warned; i < warnings.size(); ++i) {
        reply_.warnings.push_back(without_folder(warnings[i], folder));
    }
    reply_.situation.map = map_;
    reply_.situation.hero = place_;
    reply_.situation.goals = goals_;
    return std::move(reply_);
}

void Session::work(const Request& request) {
    using Kind = Request::Kind;
    if (request.kind == Kind::survey) {
        reply_.contents = survey(game(), request);
        if (request.map.empty()) maps_ = read_maps(game());
        return;
    }
    if (request.kind == Kind::record) return record(request);
    if (game().steps() == 0) watch();
    if (request.kind == Kind::move) {
        const std::uint64_t revision = game().service<Settings>().revision();
        make_move(*this, request.move, reply_);
        reply_.changed_settings = game().service<Settings>().revision() != revision;
    } else {
        play(request.tape);
        if (request.kind == Kind::play) running_->after_replay();
    }
    if (request.kind != Kind::catch_up) return look();
    // So that each copy of this process need not find the ways again.
    if (game().running() && hero_is_free()) flood({});
}

void Session::look() {
    Situation& situation = reply_.situation;
    situation.restarts = restarts_;
    situation.had_hero = had_hero_;
    situation.hash = game().hash();
    if (!game().running()) return;
    situation.mode = hero_is_free() ? Mode::free : menu() != nullptr ? Mode::menu : Mode::other;
    if (situation.mode == Mode::free && hero_->hittable()) {
        if (Finding fault = check_footing(*hero_)) throw FaultFound{std::move(fault)};
        reply_.fault = check_walls(*this);
    }
    observe(*this, situation);
    reply_.alive = true;
}

void Session::play(const Tape& tape) {
    for (const Beat& beat : tape) {
        reply_.trace.push_back(key_of(map_key_, square_of(place_, 8), hero_is_free()));
        for (std::int64_t i = 0; i < beat.steps; ++i) {
            if (!game().running()) return;
            run_step(i == 0 ? beat.words : std::string_view());
            if (game().running() || !game().scenes().empty()) watch();
        }
    }
}

void Session::record(const Request& request) {
    ReplayRecorder recorder(game(), ReplayWriter(request.file, running_->replay_start()), true);
    InputState& input = InputAccess::state(game().input());
    std::int64_t left = length_of(request.tape);
    for (const Beat& beat : request.tape) {
        for (std::int64_t i = 0; i < beat.steps; ++i) {
            const std::string_view words = i == 0 ? beat.words : std::string_view();
            if (--left == 0 && request.skip_last_step) {
                read_changes(input.names, words, input_);
                input.watcher(input_);
            } else {
                run_step(words);
                recorder.after_step();
            }
        }
    }
    if (!request.skip_last_step) recorder.add_hash();
    reply_.alive = true;  // The replay is whole, even if the game cannot be drawn.
    if (request.picture.empty()) return;
    for (Scene* scene : game().scenes()) scene->fade_in(0);  // A map that has just begun is black.
    Canvas canvas(game().assets(), game().view_size());
    game().render(canvas);
    canvas.to_picture().write(request.picture);
}

void Session::step(const Controls& controls) {
    const InputState& state = InputAccess::state(game().input());
    InputSnapshot next = input_;
    SlotSnapshot& slot = next.slots[0];
    slot.actions = next_presses(slot.actions, controls.held, 0);
    const auto held = [&](std::size_t action) { return (controls.held & bit(action)) != 0 ? 1.0F : 0.0F; };
    for (std::size_t i = 0; i < state.devices.axes.size(); ++i) {
        slot.axes[i] = held(state.devices.axes[i].positive) - held(state.devices.axes[i].negative);
    }
    slot.sticks.fill(controls.stick);
    set_pointer(next.pointer, controls.click, game().scene().scroller());
    next.text = controls.text;
    next.captured = state.devices.capture ? nothing_captured : "";
    std::string words;
    write_changes(state.names, input_, next, words);
    if (!recorder_->add(words)) throw Error("a move's input is too long to keep; lower the Guide's patience");
    run_step(words);
    if (game().running() || !game().scenes().empty()) watch();
}

void Session::run_step(std::string_view words) {
    read_changes(InputAccess::state(game().input()).names, words, input_);
    recorder_->steps.store(recorder_->steps.load() + 1, std::memory_order_release);
    running_->step();
}

void Session::watch() {
    const auto& scenes = SceneStack::of(game()).scenes();
    watch_restarts(*scenes.front());
    if (top_.get() != scenes.back().get()) {
        top_ = *scenes.back();
        hero_ = {};
        if (dynamic_cast<const MapScene*>(top_.get()) != nullptr) reply_.maps.push_back(name_of(*top_));
        if (!had_hero_) map_ = name_of(*scenes.front());
    }
    if (!hero_) {
        for (const Player& player : top_->all<Player>()) {
            if (player.controls.slot == 0) hero_ = player;
        }
    }
    if (hero_) watch_hero();
    for (std::size_t i = 0; i < rules_->goals.size(); ++i) {
        if ((goals_ & bit(i)) != 0 || !rules_->goals[i].test(game())) continue;
        goals_ |= static_cast<std::uint32_t>(bit(i));
        excused_ = true;
    }
    for (const GuideRules::NamedTest& invariant : rules_->invariants) {
        if (invariant.test(game())) continue;
        throw FaultFound{{FaultKind::invariant, fmt::format("the invariant \"{}\" does not hold", invariant.name)}};
    }
}

void Session::watch_restarts(const Scene& bottom) {
    const int assignments = game().states().assignments();
    bool restarted = std::exchange(assignments_, assignments) != assignments;
    if (bottom_.get() != &bottom) {
        bottom_ = bottom;
        const bool at_title = title_ && title_->first == typeid(bottom) && title_->second == bottom.name();
        excused_ = excused_ || (at_title && had_hero_);
        restarted = restarted || at_title;
    }
    if (restarted && had_hero_) ++restarts_;
}

void Session::watch_hero() {
    had_hero_ = true;
    place_ = hero_->center();
    const bool arrived = listed_.get() != top_.get();
    if (arrived) {
        listed_ = top_;
        map_ = name_of(*top_);
        map_key_ = key_of(map_);
        roster_.begin(*hero_);
    }
    const bool active = hero_->active();
    if (active) excused_ = false;
    // Checked on arriving, before the first step pushes the hero out of the wall.
    const bool doubtful = arrived || (active && !Rect{{}, top_->size()}.contains(place_));
    if (Finding fault = doubtful && hero_->hittable() ? check_footing(*hero_) : Finding{}) {
        throw FaultFound{std::move(fault)};
    }
    const Footprint print{map_key_, static_cast<int>(std::floor(place_.x / Footprint::side)),
                          static_cast<int>(std::floor(place_.y / Footprint::side))};
    if (reply_.footprints.empty() || reply_.footprints.back() != print) reply_.footprints.push_back(print);
}

bool Session::hero_is_free() const {
    return hero_ && hero_->active() && DialogueBox::in(*top_) == nullptr && !game().service<Travel>().under_way();
}

const Menu* Session::menu() const {
    const Menu* found = nullptr;
    for (const Menu& each : top_->all<Menu>()) {
        if (each.active()) found = &each;
    }
    return found;
}

Ground& Session::flood(const Ground::Obstacles& obstacles) {
    ground_.flood(*hero_, CheckRules::of(game()).barring, obstacles);
    return ground_;
}

}  // namespace butai::detail::autoplay
