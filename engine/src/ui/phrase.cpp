#include "butai/ui/phrase.hpp"

#include <algorithm>
#include <memory>

#include "text/string_tables.hpp"
#include "ui/drawing.hpp"

namespace butai {

namespace {

struct BuiltIn {
    std::string_view key;
    std::string_view english;
    std::string_view japanese;  // Model-translated.
};

// docs/interface.md lists these keys.
constexpr BuiltIn built_in[] = {
    {"butai.yes", "Yes", "はい"},
    {"butai.no", "No", "いいえ"},
    {"butai.on", "On", "オン"},
    {"butai.off", "Off", "オフ"},
    {"butai.paused", "Paused", "ポーズ"},
    {"butai.resume", "Resume", "もどる"},
    {"butai.skip", "Skip conversation", "会話をスキップ"},
    {"butai.keys",
     "ABCDEFGHIJKLM NOPQRSTUVWXYZ abcdefghijklm nopqrstuvwxyz 0123456789-'.|"
     "ÀÁÂÄÃÅÆÇÈÉÊËÑ ÌÍÎÏÒÓÔÖÕØÙÚÜ àáâäãåæçèéêëñ ìíîïòóôöõøùúü ß!?,:&@#+_()/",
     "あかさたなはまやらわがざだばぱぁゃ いきしちにひみゆりをぎじぢびぴぃゅ うくすつぬふむよるんぐずづぶぷぅょ "
     "えけせてねへめっれーげぜでべぺぇ、 おこそとのほも・ろ〜ごぞどぼぽぉ。|"
     "アカサタナハマヤラワガザダバパァャ イキシチニヒミユリヲギジヂビピィュ ウクスツヌフムヨルングズヅブプゥョ "
     "エケセテネヘメッレーゲゼデベペェヴ オコソトノホモ・ロ〜ゴゾドボポォ。|"
     "ABCDEFGHIJKLM NOPQRSTUVWXYZ abcdefghijklm nopqrstuvwxyz 0123456789-!?"},
    {"butai.keys.space", "Space", "空白"},
    {"butai.keys.erase", "Erase", "削除"},
    {"butai.keys.done", "Done", "決定"},
    {"butai.options", "Options", "設定"},
    {"butai.options.volume", "Volume", "全体の音量"},
    {"butai.options.music", "Music", "音楽"},
    {"butai.options.sounds", "Sounds", "効果音"},
    {"butai.options.fullscreen", "Fullscreen", "フルスクリーン"},
    {"butai.options.integer_scaling", "Whole-pixel scaling", "整数倍で拡大"},
    {"butai.options.language", "Language", "言語"},
    {"butai.options.text_speed", "Text speed", "文字の速さ"},
    {"butai.options.slow", "Slow", "おそい"},
    {"butai.options.normal", "Normal", "ふつう"},
    {"butai.options.fast", "Fast", "はやい"},
    {"butai.options.instant", "Instant", "一瞬"},
    {"butai.options.failed", "The settings could not be saved.", "設定を保存できませんでした。"},
    {"butai.controls", "Controls", "操作"},
    {"butai.controls.press", "Press a button", "ボタンを押してください"},
    {"butai.controls.reset", "Reset all", "初期設定に戻す"},
    {"butai.controls.confirm", "Reset all controls?", "操作をすべて初期設定に戻しますか？"},
    {"butai.action.up", "Up", "上"},
    {"butai.action.down", "Down", "下"},
    {"butai.action.left", "Left", "左"},
    {"butai.action.right", "Right", "右"},
    {"butai.action.action", "Action", "決定"},
    {"butai.action.dash", "Dash", "ダッシュ"},
    {"butai.action.aim", "Aim", "ねらう"},
    {"butai.action.item", "Item", "どうぐ"},
    {"butai.action.menu", "Menu", "メニュー"},
    {"butai.action.cancel", "Cancel", "キャンセル"},
    {"butai.action.attack", "Attack", "こうげき"},
    {"butai.bag", "Items", "持ち物"},
    {"butai.bag.empty", "The bag is empty.", "何も持っていない。"},
    {"butai.bag.choose", "{0} (choose it to take it in hand)", "{0}（選ぶとセット）"},
    {"butai.bag.in_hand", "{0} (in hand; choose it to use it)", "{0}（セット中・選ぶと使う）"},
    {"butai.bag.equip", "{0} (choose it to equip it)", "{0}（選ぶと装備）"},
    {"butai.bag.equipped", "{0} (equipped)", "{0}（装備中）"},
    {"butai.bag.mark", "E", "E"},
    {"butai.bag.full_life", "Your hearts are full.", "ハートは満タンだ。"},
    {"butai.equipment", "Equipment", "装備"},
    {"butai.equipment.on", "Equipped", "装備中"},
    {"butai.equipment.none", "{0}: none", "{0}：なし"},
    {"butai.equipment.lost", "No longer equipped: {0}", "{0}の装備がはずれた"},
    {"butai.equipment.weapon", "Weapon", "武器"},
    {"butai.equipment.shield", "Shield", "たて"},
    {"butai.equipment.armor", "Armor", "よろい"},
    {"butai.equipment.accessory", "Accessory", "アクセサリー"},
    {"butai.stat.life", "Hearts", "ハート"},
    {"butai.stat.attack", "Attack", "こうげき"},
    {"butai.stat.defense", "Defense", "ぼうぎょ"},
    {"butai.stat.speed", "Speed", "すばやさ"},
    {"butai.stat.dash", "Dash", "ダッシュ"},
    {"butai.stat.heals", "Healing", "回復"},
    {"butai.stat.mends", "Slow healing", "ゆっくり回復"},
    {"butai.shop", "Shop", "お店"},
    {"butai.shop.buy", "Buy", "買う"},
    {"butai.shop.sell", "Sell", "売る"},
    {"butai.shop.owned", "Have {0}", "所持{0}"},
    {"butai.shop.nothing", "You have nothing to sell.", "売れる物を持っていない。"},
    {"butai.shop.poor", "You do not have enough coins.", "お金が足りない。"},
    {"butai.shop.full", "You cannot carry more of these.", "これ以上は持てない。"},
    {"butai.shop.equipped", "Take it off to sell it.", "装備をはずすと売れる。"},
    {"butai.shop.ask_buy", "Buy {0} x{1} for {2}?", "{0}を{1}こ、{2}コインで買いますか？"},
    {"butai.shop.ask_sell", "Sell {0} x{1} for {2}?", "{0}を{1}こ、{2}コインで売りますか？"},
    {"butai.shop.bought", "Bought: {0} x{1}!", "{0}を{1}こ買った！"},
    {"butai.shop.fewer", "Fewer", "へらす"},
    {"butai.shop.more", "More", "ふやす"},
    {"butai.save", "Save", "セーブ"},
    {"butai.save.confirm", "Overwrite this save?", "このデータに上書きしますか？"},
    {"butai.save.aside", "Save here? The old file is kept under another name.",
     "ここにセーブしますか？元のファイルは別の名前で残ります。"},
    {"butai.save.done", "Saved.", "セーブしました。"},
    {"butai.save.failed", "The game could not be saved.", "セーブできませんでした。"},
    {"butai.load", "Load", "ロード"},
    {"butai.load.recovered", "The last save is damaged. Load the one before it?",
     "最新のデータが壊れています。ひとつ前のデータをロードしますか？"},
    {"butai.load.failed", "This save could not be loaded.", "このデータはロードできませんでした。"},
    {"butai.found", "Found: {0}", "{0}を見つけた"},
    {"butai.found.many", "Found: {0} x{1}", "{0}を{1}こ見つけた"},
    {"butai.found.no_room", "No room for: {0}", "{0}はもう持てない"},
    {"butai.locked", "Locked. It needs: {0}", "かぎがかかっている。{0}が必要だ"},
    {"butai.quests.done", "{0} (done)", "{0}（達成）"},
    {"butai.title.new_game", "New game", "はじめから"},
    {"butai.title.continue", "Continue", "つづきから"},
    {"butai.title.quit", "Quit", "おわる"},
    {"butai.title.sure", "Begin again? The autosave will be replaced. Numbered slots are kept.",
     "はじめから遊びますか？オートセーブは上書きされます。番号つきのスロットは残ります。"},
    {"butai.pause.quit", "Quit to title", "タイトルへ"},
    {"butai.pause.sure", "Save, and quit to the title?", "セーブしてタイトルにもどりますか？"},
    {"butai.pause.sure.unsaved", "Quit to the title? What you did since the last save will be lost.",
     "タイトルにもどりますか？最後のセーブより後の進行は失われます。"},
    {"butai.pause.sure.failed", "The game could not be saved. Quit all the same?",
     "セーブできませんでした。このままタイトルにもどりますか？"},
    {"butai.quests", "Quests", "クエスト"},
    {"butai.quests.none", "No quests yet.", "クエストはまだありません。"},
    {"butai.quests.count", "{0} of {1}", "{0}/{1}"},
    {"butai.quests.counted", "{0}: {1}", "{0}：{1}"},
    {"butai.map", "Map", "地図"},
    {"butai.map.you", "You", "現在地"},
    {"butai.map.goal", "Next", "目的地"},
    {"butai.map.exit", "Exit", "出入り口"},
    {"butai.map.chest", "Chest", "宝箱"},
    {"butai.map.save_point", "Save point", "セーブ地点"},
    {"butai.rested", "Rested and saved.", "ひと休みして、セーブした。"},
    {"butai.defeat", "Defeated", "力つきた"},
    {"butai.defeat.line", "But this is not the end.", "でも、まだ終わりじゃない。"},
    {"butai.credits.end", "The End", "おしまい"},
    {"butai.credits.thanks", "Thank you for playing.", "遊んでくれてありがとう。"},
    {"butai.options.shake", "Screen shake", "画面のゆれ"},
    {"butai.options.flashes", "Flashes", "フラッシュ"},
    {"butai.options.camera", "Camera", "カメラ"},
    {"butai.options.camera.look_ahead", "Look ahead", "前方を映す"},
    {"butai.options.camera.centered", "Centred", "中央"},
    {"butai.options.camera.margin", "Steady", "ゆったり"},
    {"butai.options.dash", "Dash", "ダッシュ"},
    {"butai.options.dash.toggle", "Toggle", "切りかえ"},
    {"butai.options.dash.hold", "Hold", "押している間"},
    {"butai.slot", "Slot {0}", "スロット{0}"},
    {"butai.slot.autosave", "Autosave", "オートセーブ"},
    {"butai.slot.empty", "Empty", "データなし"},
    {"butai.slot.recovered", "Recovered", "復元データ"},
    {"butai.slot.unreadable", "Cannot be read now", "今は読み込めません"},
    {"butai.slot.damaged", "Damaged", "データが壊れています"},
    {"butai.slot.newer", "From a newer version", "新しいバージョンのデータ"},
};

bool table_has_japanese(const Strings& strings, std::string_view key) {
    const auto& rows = strings.tables().rows;
    const auto row = rows.find(key);
    return row != rows.end() && (row->second.texts.contains("ja") || row->second.texts.contains(strings.language()));
}

StyledText look_up(const Strings& strings, const std::string& key, const std::vector<Placeholder>& values) {
    const auto* const found = std::ranges::find(built_in, key, &BuiltIn::key);
    if (found == std::end(built_in)) return strings.styled(key, values);
    const bool japanese = strings.language() == "ja" || strings.language().starts_with("ja-");
    if (japanese && !table_has_japanese(strings, key)) {
        return strings.text_or("", found->japanese, values);
    }
    return strings.text_or(key, found->english, values);
}

// Keeps what `make` gives until the language or the tables change, so that drawing it allocates nothing.
template <class Make>
class KeptWords {
public:
    explicit KeptWords(Make make) : make_(std::move(make)) {}

    const StyledText& operator()(const Strings& strings) {
        if (tables_.lock().get() != &strings.tables() || language_ != strings.language()) {
            words_ = make_(strings);
            tables_ = strings.tables().weak_from_this();
            language_ = strings.language();
        }
        return words_;
    }

private:
    Make make_;
    StyledText words_;
    std::weak_ptr<const detail::StringTables> tables_;
    std::string language_;
};

}  // namespace

Phrase::Phrase(std::string key, std::vector<Placeholder> values) {
    if (key.empty()) return;
    make_ = KeptWords([key = std::move(key), values = std::move(values)](const Strings& strings) {
        return look_up(strings, key, values);
    });
}

Phrase Phrase::plain(StyledText words) {
    return [words = std::move(words)](const Strings&) -> const StyledText& { return words; };
}

const StyledText& Phrase::in(const Strings& strings) const& {
    static const StyledText none;
    return make_ ? make_(strings) : none;
}

Phrase detail::action_name(const Name& action) {
    const std::string key = "butai.action." + action.str();
    if (std::ranges::count(built_in, key, &BuiltIn::key) > 0) return key;
    return KeptWords([key, action](const Strings& strings) { return strings.text_or(key, action.text()); });
}

}  // namespace butai
