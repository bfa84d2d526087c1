#include "playtest/report_folder.hpp"

#include "butai/core/error.hpp"
#include "butai/core/files.hpp"
#include "butai/core/utf8.hpp"
#include "butai/formats/json.hpp"
#include "core/native_path.hpp"

namespace butai::detail::autoplay {

namespace {

constexpr char report_json[] = "report.json";
constexpr char report_format[] = "butai-report";

Value list_of(const auto& texts) {
    Value::List list;
    for (const std::string& text : texts) list.emplace_back(as_utf8(text));
    return list;
}

Value::Map json_of(const playtest::Milestone& milestone) {
    return {{"name", as_utf8(milestone.name)},
            {"reached_at", milestone.reached() ? Value(milestone.reached_at) : Value()}};
}

// Each row's runs of squares, as row, first column and length.
Value walked_runs(const MapPage& page) {
    std::string runs;
    for (auto at = page.footprints.begin(); at != page.footprints.end();) {
        const auto [row, first] = *at;
        int length = 0;
        for (; at != page.footprints.end() && *at == std::pair(row, first + length); ++at) ++length;
        runs += (runs.empty() ? "" : " ") + std::to_string(row) + ',' + std::to_string(first) + ',' +
                std::to_string(length);
    }
    return runs;
}

Value json_of(const FullReport& full) {
    const playtest::Report& report = full.report;
    const auto file = [&](const std::string& name) { return full.files.contains(name) ? Value(name) : Value(); };
    Value::List faults;
    for (const playtest::Fault& fault : report.faults) {
        const Vec2 place = fault.place.finite() ? fault.place : Vec2{};
        faults.emplace_back(Value::Map{{"kind", name_of(fault.kind)},
                                       {"text", as_utf8(fault.text)},
                                       {"map", as_utf8(fault.map)},
                                       {"place", Value::List{std::round(place.x), std::round(place.y)}},
                                       {"steps", fault.steps},
                                       {"replay", file(fault.name + ".replay")},
                                       {"picture", file(fault.name + ".png")}});
    }
    Value::List goals;
    for (const playtest::Milestone& goal : report.goals) {
        goals.emplace_back(json_of(goal));
        goals.back()["replay"] = file("goal-" + std::to_string(goals.size()) + ".replay");
    }
    Value::List maps;
    for (const playtest::Milestone& map : report.maps) {
        maps.emplace_back(json_of(map));
        const auto page = std::ranges::find(full.pages, map.name, &MapPage::name);
        if (page == full.pages.end()) continue;
        maps.back()["picture"] = file(page->picture);
        maps.back()["walked"] = walked_runs(*page);
    }
    return Value::Map{{"title", as_utf8(full.title)},
                      {"seed", std::to_string(full.seed)},
                      {"hints", full.hints},
                      {"steps", report.steps},
                      {"faults", std::move(faults)},
                      {"undecided", report.undecided},
                      {"goals", std::move(goals)},
                      {"maps", std::move(maps)},
                      {"missed_objects", list_of(report.missed_objects)},
                      {"missed_lines", list_of(report.missed_lines)},
                      {"missed_items", list_of(report.missed_items)},
                      {"warnings", list_of(report.warnings)}};
}

// Nothing if the file is no report. Only bare names count, whatever the file says.
std::optional<std::vector<std::string>> files_of_report(const std::string& path) {
    try {
        const Value json = parse_json(files::read_text(path), path);
        if (json.find(report_format) == nullptr) return std::nullopt;
        std::vector<std::string> names;
        for (const Value& name : json.at("files").as_list()) {
            if (name.as_string().find_first_of("/\\:") == std::string::npos) names.push_back(name.as_string());
        }
        return names;
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace

std::string_view name_of(FaultKind kind) {
    constexpr std::string_view names[] = {"none",        "error",        "crash",  "hang",       "invariant",
                                          "in-wall",     "outside",      "gap",    "no-control", "dead-end",
                                          "unreachable", "unrepeatable", "content"};
    return names[static_cast<std::size_t>(kind)];
}

std::string as_utf8(std::string_view text) {
    std::string valid;
    for (std::size_t at = 0; at < text.size();) utf8::append(valid, utf8::next(text, at));
    return valid;
}

ReportFolder::ReportFolder(std::string path) : path_(std::move(path)) {
    std::error_code error;
    std::filesystem::create_directories(native_path(path_), error);
    if (!is_folder(path_)) throw Error({path_}, "the report's folder cannot be made: " + error.message());
    const auto earlier = files_of_report(files::join(path_, report_json));
    if (!earlier && !names_in(native_path(path_)).empty()) {
        throw Error({path_}, "this folder holds files and no report, so it is not written to; name another");
    }
    for (const std::string& name : earlier.value_or(std::vector<std::string>{})) {
        const std::filesystem::path file = native_path(files::join(path_, name));
        if (std::filesystem::is_regular_file(file, error)) std::filesystem::remove(file, error);
    }
    write_json(Value::Map{});
}

// The list of files is kept up to date, so that a run that is killed leaves a folder that can be used again.
std::string ReportFolder::claim(const std::string& name) {
    std::string path = files::join(path_, name);
    if (std::error_code ignored; std::filesystem::exists(native_path(path), ignored)) {
        throw Error({path}, "this file is no part of the last report, so it is not replaced; move it");
    }
    files_.insert(name);
    write_json(Value::Map{});
    return path;
}

void ReportFolder::write_json(Value json) const {
    json[report_format] = 1;
    json["files"] = list_of(files_);
    files::write(files::join(path_, report_json), to_json(json));
}

void ReportFolder::write(FullReport full) {
    std::erase_if(files_, [&](const std::string& name) { return !files::find(files::join(path_, name)); });
    full.files = files_;
    files::write(claim("index.html"), report_html(full));
    write_json(json_of(full));
}

}  // namespace butai::detail::autoplay
