#include "butai/rpg/items.hpp"
#include "formats/csv.hpp"
#include "readers.hpp"
#include "text/string_tables.hpp"

namespace butai::fuzz {

namespace {

void use_items(Assets& assets, const std::string& path) {
    const auto& table = assets.get<ItemTable>(path);
    for (const Item& item : table.all()) {
        attempt([&] { item.number("heals"); });
        attempt([&] { item.flag("use"); });
    }
    attempt([&] { table.at("lantren"); });
}

// `butai strings` writes the tables that it has read.
void check_rewriting(const detail::CsvTable& table) {
    const detail::CsvTable again = detail::read_csv(put("again.csv", detail::csv_text(table)));
    bool same = again.header == table.header && again.rows.size() == table.rows.size();
    for (std::size_t i = 0; same && i < table.rows.size(); ++i) same = again.rows[i].cells == table.rows[i].cells;
    require(same, "a table that is written reads back the same");
}

void use_texts(Assets& assets, const std::string& path) {
    Strings strings(assets);
    for (const std::string& language : strings.languages()) {
        strings.set_language(language);
        strings.language_name(language);
        int count = 0;
        for (const auto& [key, row] : strings.tables().rows) {
            if (++count <= 20) strings.styled(key, {count, 1.5, {"name", "[b]"}, {"count", 0}});
        }
    }
    check_rewriting(detail::read_csv(path));
}

void read_table(const std::string& bytes) {
    const std::string path = put("tables/text/input.csv", bytes);
    Assets assets(stage() + "/tables", Warnings::Echo::quiet);
    bytes.find("price") != std::string::npos&& bytes.find("id") < 20 ? use_items(assets, path)
                                                                     : use_texts(assets, path);
    for (const std::string& warning : assets.warnings().all()) check_message(warning);
}

Inputs table_seeds() {
    Inputs seeds = files_in("assets/text", ".csv");
    std::erase_if(seeds, [](const std::string& bytes) { return bytes.size() > 5000; });
    seeds.push_back(files_in("assets", "items.csv")[0]);
    return seeds;
}

}  // namespace

const Reader tables{"tables", read_table, table_seeds};

}  // namespace butai::fuzz
