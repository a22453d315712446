// Prints what testdata/locales/README.md describes.
#include "code/tables.hpp"
#include "harness.hpp"

using namespace gamedata;

template <class Words>
static std::string Joined(const Words& words) {
    std::string text;
    for (const std::string_view word : words) text += (text.empty() ? "" : " ") + std::string(word);
    return text;
}

static std::string Spell(ItemsRow item) {
    std::vector<std::string_view> said;
    for (const Step step : item.Steps()) {
        said.push_back(step.Say());
        if (const auto choice = step.As<Choice>()) {
            for (const auto answer : choice->Answers()) said.push_back(answer.second);
        }
    }
    return std::string(item.Name()) + " [" + Joined(item.Hints()) + "] " + std::string(item.Motto().value_or("-")) +
           " [" + Joined(said) + "] " + std::string(item.Title());
}

static const char* Spell(bool truth) { return truth ? "true" : "false"; }

int main(int, char** arguments) {
    const auto own = FilesIn(arguments[1]);
    const auto other = FilesIn(arguments[3]);
    std::multiset<std::string> loaded;
    const Tables first = *Tables::Open([&](const std::string& name) { return own(*loaded.insert(name)); });
    for (const std::string_view locale : Tables::Locales()) {
        const Tables tables = *first.WithLocale(locale);
        EXPECT(tables.Levels()->Get(1)->Experience() == 10);
        std::string line = std::string(tables.Locale()) + ": ";
        for (const ItemsRow item : *tables.Items()) line += Spell(item) + "; ";
        line += std::string(tables.Shops()->Get(1)->Sells().Row()->Name()) + "; ";
        std::puts(line.append(*tables.GetText("start")).c_str());
    }
    std::puts(Joined(loaded).c_str());
    EXPECT(first.WithLocale("ZH_hant")->Locale() == "zh-Hant");
    EXPECT(Refused(first.GetText("absent"), sheetpack::ErrorCode::kNoRow, "no row has the key \"absent\""));

    const Tables bundle = *Tables::OpenBundle(MapFile(arguments[2]))->WithLocale("ja");
    const auto mix = [&](const std::string& name) { return name == "Items.en" ? other(name) : own(name); };
    const Tables mixed = Tables::OpenWithoutManifest(mix);
    std::printf("bundle %s, unknown locale %s, other build %s\n", Spell(bundle.Items()->front().Name() == "剣"),
                Spell(Refused(first.WithLocale("fr"), sheetpack::ErrorCode::kNoLocale, "en, ja")),
                Spell(Refused(mixed.OpenAll(), sheetpack::ErrorCode::kOtherBuild, "its text in en")));

    using sheetpack::PackManifest;
    const auto changed =
        PackManifest::Read(own(PackManifest::kName))->ChangedSince(*PackManifest::Read(other(PackManifest::kName)));
    std::vector<std::string_view> names;
    for (const auto& file : changed) names.push_back(file.name);
    std::printf("%s, %s %s\n", Joined(names).c_str(), Spell(changed[0].Matches(own("Items"))),
                Spell(changed[0].Matches(other("Items"))));
}
