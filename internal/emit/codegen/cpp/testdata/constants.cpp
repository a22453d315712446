// Prints what testdata/constants/README.md describes.
#include "code/tables.hpp"
#include "harness.hpp"

using namespace gamedata;

int main() {
    const Tables tables = *Tables::Open(FilesIn("data"));
    const char* separator = "";
    for (const int key : {ItemKeys::Gold, ItemKeys::HealthPotion, ItemKeys::Class, ItemKeys::_2ndKey, ItemKeys::金币,
                          ItemKeys::ItemKeys, ItemKeys::ToString, ItemKeys::End, ItemKeys::__proto___,
                          ItemKeys::Lowest}) {
        std::printf("%s%d", separator, tables.Item()->Get(key)->Price());
        separator = " ";
    }
    const auto scenes = *tables.Scene();
    const auto spells = *tables.Spell();
    std::printf("\n%d %d\n", scenes.Get(SceneKeys::MainMenu)->Price(), scenes.Get(SceneKeys::SayHiX)->Price());
    std::printf("%d %d\n", tables.Account()->Get(AccountKeys::Highest)->Price(),
                tables.Debt()->Get(DebtKeys::Lowest)->Price());
    std::printf("%d %d\n", spells.Get(SpellKeys::Burn)->Price(), spells.Get(SpellKeys::Freeze)->Price());
    static_assert(SpellKeys::Freeze == Element::Ice);
}
