// Shipped code reads the data of later builds.
#include "code/tables.hpp"
#include "harness.hpp"

using namespace gamedata;
using sheetpack::ErrorCode;

int main() {
    const Tables later = *Tables::Open(FilesIn("later/data"));
    EXPECT(later.OpenAll());
    EXPECT(later.Dropped()->Get(1)->Worth() == 1);  // by its stored name
    const GearRow crown = *later.Gear()->Get(2);
    EXPECT(ToString(crown.Grade()) == "3" && crown.Spell() == 2);
    EXPECT(later.Gear()->ByGrade(Grade{3}).front().Price().Gold() == 7);
    const Cast chain = later.Spells()->Get(2)->Cast();
    EXPECT(chain.ConcreteType() == CastType::Bolt && chain.As<Bolt>()->Power() == 20);
    const Cast summon = later.Spells()->Get(3)->Cast();
    EXPECT(summon.ConcreteType() == CastType::Cast && summon.Mana() == 3 && !summon.As<Bolt>());

    const auto opened = Tables::Open(FilesIn("incompatible/data"))->OpenAll();
    for (const char* reason : {
             R"("Dropped": the pack does not fit this reader: it has no column "Value")",
             R"(it has no field "Gold" of "Cost")",
             R"(it has 2 rows, not a single record)",
             R"(the column "Value" is "int32 ref<Spells>", not "int32 ref<Gear>")",
             R"(the column "Value" is "string[]", not "int32[]")",
             R"("Cast" has no subtype "Bolt")",
             R"(its lookup by "Value" is not unique)",
         }) {
        EXPECT(Refused(opened, ErrorCode::kIncompatible, reason));
    }

    const auto shipped = *sheetpack::PackManifest::Read(MapFile("data/sheetpack-manifest.bin"));
    const auto newer = *sheetpack::PackManifest::Read(MapFile("later/data/sheetpack-manifest.bin"));
    EXPECT(newer.RemovedSince(shipped).empty() && shipped.RemovedSince(newer).at(0).name == "Pets");
    EXPECT(newer.DataVersion() == later.DataVersion() && newer.DataVersion() != shipped.DataVersion());

    std::string forged = ReadFile("data/sheetpack-manifest.bin");
    forged.replace(forged.rfind("Gear"), 4, "../x");
    EXPECT(Refused(sheetpack::PackManifest::Read(Sealed(forged)), ErrorCode::kDamaged, "is not a file's name"));
}
