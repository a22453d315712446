#include <pthread.h>

#include "forgery.hpp"
#include "transcribe.hpp"

using namespace gamedata;
using sp::ErrorCode;

static void TestTypedUse(const Tables& tables) {
    const ItemsTable items = *tables.Items();
    const ItemsRow sword = *items.Get(1001);
    EXPECT(sword.Upgrade()->Row()->Name() == "大剑");
    EXPECT(!sword.DroppedBy().front().Row()->Boss());
    EXPECT(ToString(sword.Kind()) == "Weapon" && ToString(Kind{77}) == "77");
    EXPECT(ToString(Element::Ice | Element::Wind) == "Storm" && ToString(Element::Fire | Element{64}) == "Fire|64");
    EXPECT(HasFlags(Element::Storm, Element::Ice) && !HasFlags(Element::Storm & ~Element::Ice, Element::Storm));
    EXPECT(!items.FirstByName("\xF0\x9F") && !items.FirstByName({}));

    const auto drops = sword.Drops();
    EXPECT(std::vector<int>(drops.begin(), drops.end()) == std::vector<int>({1, 2, 3}) && drops.back() == 3);
    EXPECT(std::lower_bound(drops.begin(), drops.end(), 2) - drops.begin() == 1);
    EXPECT((items.end() - 1)->Name() == "Hex");

    const NestedRow nested = *tables.Nested()->Get(1);
    EXPECT(nested.Counts().Get("剑") == 2 && !nested.Counts().Get("absent"));
    EXPECT(nested.ByItem().Get(1001)->Count() == 3 && nested.ByKind().Get(Kind::Potion)->size() == 1);
    for (const auto [item, reward] : nested.ByItem()) EXPECT(item.Row()->Name() == "Sword" && reward.Count() == 3);

    const Effect hit = *tables.Skills()->Get(1)->Hit();
    EXPECT(hit.ConcreteType() == EffectType::Burn && hit.As<Burn>()->Amount() == 6 && !hit.As<Heal>());
    EXPECT(tables.Shapes()->Get(1)->Tint().G == 243 && tables.Settings()->MaxLevel() == 99);
    EXPECT(!tables.Levels()->FloorByClassAndExp(Kind::Weapon, INT64_MIN));
    EXPECT(!tables.Levels()->FirstByTitleAndRank("novice", std::nan("")));
}

static void TestReadsInPlace() {
    const sp::Bytes mapped = MapFile("data/Items.bin");
    const auto tables = Tables::OpenWithoutManifest([&](const std::string&) { return mapped; });
    const auto* name = reinterpret_cast<const std::uint8_t*>(tables.Items()->front().Name().data());
    EXPECT(name > mapped.data() && name < mapped.data() + mapped.size());
}

static void TestDamage() {
    const std::string items = ReadFile("data/Items.bin");
    std::string served;
    const Tables tables = *Tables::Open([&](const std::string& name) {
        return name == "Items" ? sp::Bytes(served) : FilesIn("data")(name);
    });
    const auto refuses = [&](const std::string& pack, ErrorCode code, const char* words) {
        served = pack;
        return Refused(tables.Items(), code, words);
    };
    EXPECT(refuses("", ErrorCode::kMissing, "table \"Items\": its file is missing"));
    EXPECT(refuses(items + "more", ErrorCode::kDamaged, "4 bytes follow its end"));
    EXPECT(refuses("SPAK\2" + items.substr(5), ErrorCode::kIncompatible, "format version is 2"));
    EXPECT(refuses(ReadFile("data/One.bin"), ErrorCode::kOtherBuild, "not the one that the manifest lists"));
    for (std::size_t i = 8; i < items.size(); i++) {
        std::string altered = items;
        altered[i] ^= 4;
        EXPECT(refuses(altered, ErrorCode::kDamaged, "") && refuses(items.substr(0, i), ErrorCode::kDamaged, ""));
    }
    EXPECT(Refused(tables.Monsters()->front().Favourite().Row(), ErrorCode::kDamaged, "table \"Items\""));
    EXPECT(Refused(tables.OpenAll(), ErrorCode::kDamaged, "table \"Items\""));
    served = items;
    EXPECT(tables.OpenAll() && tables.DataVersion().size() == 16);

    const std::string bundle = ReadFile("bundle/data/tables.bin");
    EXPECT(Refused(Tables::OpenBundle(bundle.substr(0, bundle.size() - 1)), ErrorCode::kDamaged, "bundle ends"));
    EXPECT(Refused(Tables::OpenBundle(bundle + "!"), ErrorCode::kDamaged, "1 bytes follow"));
    EXPECT(Refused(Tables::OpenBundle(items), ErrorCode::kIncompatible, "it holds the table \"Items\""));
    EXPECT(Refused(Tables::Open(FilesIn("nowhere")), ErrorCode::kMissing, "sheetpack-manifest"));
}

static void TestForgeries() {
    std::uint32_t random = 1;
    const auto next = [&random] { return (random = random * 1664525 + 1013904223) >> 8; };
    int opened = 0;
    int tried = 0;
    for (const TableReader& reader : kReaders) {
        const std::string& pack = Stored(std::string("data/") + reader.name + ".bin");
        for (int left = pack.size() < 2000 ? 150 : 30; left > 0; left--) {
            std::string altered = pack;
            char& chosen = altered[16 + next() % (pack.size() - 16)];
            chosen = static_cast<char>(next() % 2 == 0 ? next() : static_cast<std::uint32_t>(chosen + 1));
            opened += ReadForgery(altered);
            tried++;
        }
    }
    EXPECT(opened > tried / 10 && opened < tried);
}

// Threads race to open the same tables and to decode the same strings.
static void TestThreads(const std::string& expected) {
    struct Job {
        Tables tables;
        std::string text;
        pthread_t thread;
    };
    std::vector<Job> jobs(3, {*Tables::Open(FilesIn("data")), "", {}});
    const auto run = [](void* job) -> void* {
        static_cast<Job*>(job)->text = Transcribe(static_cast<Job*>(job)->tables);
        return nullptr;
    };
    for (Job& job : jobs) EXPECT(pthread_create(&job.thread, nullptr, run, &job) == 0);
    for (Job& job : jobs) EXPECT(pthread_join(job.thread, nullptr) == 0 && job.text == expected);
}

int main() {
    const Tables tables = *Tables::Open(FilesIn("data"));
    const std::string transcript = Transcribe(tables);
    Show(transcript);

    const std::string shifted = "." + ReadFile("bundle/data/tables.bin");  // so that no word is aligned
    EXPECT(Transcribe(*Tables::OpenBundle({shifted.data() + 1, shifted.size() - 1})) == transcript);

    TestTypedUse(tables);
    TestReadsInPlace();
    TestDamage();
    TestForgeries();
    TestThreads(transcript);
}
