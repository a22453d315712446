// Runs the generated reader of Items and FlatBuffers in turn, and prints the medians of their CPU times.
#include <ctime>
#include <fstream>
#include <random>

#include "code/tables.hpp"
#include "items_generated.h"

namespace {

constexpr int kLookups = 200'000;
constexpr int kRounds = 21;

using Job = std::function<std::int64_t()>;

// As flatc writes it from JSON; or, with share_strings, with each distinct string stored once.
flatbuffers::DetachedBuffer Flatten(const gamedata::ItemsTable& items, bool share_strings) {
    flatbuffers::FlatBufferBuilder builder;
    const auto text = [&](std::string_view value) -> flatbuffers::Offset<flatbuffers::String> {
        if (value.empty()) return 0;
        return share_strings ? builder.CreateSharedString(value.data(), value.size())
                             : builder.CreateString(value.data(), value.size());
    };
    std::vector<flatbuffers::Offset<flat::Item>> rows;
    for (const auto row : items) {
        const std::vector<std::int32_t> drops(row.Drops().begin(), row.Drops().end());
        rows.push_back(flat::CreateItem(builder, row.ID(), text(row.Name()), text(row.Desc()), text(row.Icon()),
                                        row.Kind(), row.Level(), row.Price(), row.Stack(), row.Weight(), row.Tradable(),
                                        drops.empty() ? 0 : builder.CreateVector(drops), row.Exp()));
    }
    builder.Finish(flat::CreateItems(builder, builder.CreateVectorOfSortedTables(&rows)));
    return builder.Release();
}

std::int64_t Read(gamedata::ItemsRow row) {
    std::int64_t sum = row.Exp() + row.ID() + row.Kind() + row.Level() + row.Price() + row.Stack() + row.Tradable();
    for (const std::int32_t drop : row.Drops()) sum += drop;
    return sum + static_cast<int>(row.Weight()) + row.Name().size() + row.Desc().size() + row.Icon().size();
}

std::int64_t Read(const flat::Item* row) {
    std::int64_t sum = row->exp() + row->id() + row->kind() + row->level() + row->price() + row->stack();
    if (row->drops() != nullptr) {
        for (const std::int32_t drop : *row->drops()) sum += drop;
    }
    for (const auto* text : {row->name(), row->desc(), row->icon()}) sum += flatbuffers::VectorLength(text);
    return sum + static_cast<int>(row->weight()) + row->tradable();
}

template <class Rows>
std::int64_t ReadAll(const Rows& rows) {
    std::int64_t sum = 0;
    for (const auto row : rows) sum += Read(row);
    return sum;
}

void Show(const char* title, const char* target, const char* unit, double pack, double baseline) {
    std::printf("%-46s%9.2f %-2s%9.2f %-2s%8.3f  %s\n", title, pack, unit, baseline, unit, pack / baseline, target);
}

double CpuSeconds() {
    timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec + now.tv_nsec / 1e9;
}

void Contest(const char* title, const char* target, const char* unit, double scale, Job pack, Job baseline) {
    std::vector<double> times[2];
    for (int round = 0; round < kRounds; round++) {
        const double start = CpuSeconds();
        const std::int64_t from_pack = pack();
        const double middle = CpuSeconds();
        const std::int64_t from_baseline = baseline();
        times[1].push_back(CpuSeconds() - middle);
        times[0].push_back(middle - start);
        if (from_pack != from_baseline) {
            std::fprintf(stderr, "%s: the readers disagree\n", title);
            std::exit(1);
        }
    }
    for (auto& each : times) std::sort(each.begin(), each.end());
    Show(title, target, unit, times[0][kRounds / 2] * scale, times[1][kRounds / 2] * scale);
}

}  // namespace

int main() {
    std::ifstream file("data/Items.bin", std::ios::binary);
    const gamedata::sheetpack::Bytes pack = std::string(std::istreambuf_iterator<char>(file), {});
    const auto open = [&] { return gamedata::Tables::OpenWithoutManifest([&](const std::string&) { return pack; }); };
    const gamedata::Tables tables = open();
    const gamedata::ItemsTable items = *tables.Items();
    const flatbuffers::DetachedBuffer buffer = Flatten(items, false);
    const auto& rows = *flat::GetItems(buffer.data())->rows();
    const auto verified = [&] {
        flatbuffers::Verifier verifier(buffer.data(), buffer.size());
        return flat::VerifyItemsBuffer(verifier);
    };
    std::vector<std::int32_t> ids(kLookups);
    std::mt19937 random(1);
    for (std::int32_t& id : ids) id = items[random() % items.size()].ID();
    const auto for_each_id = [&ids](auto price) {
        return [&ids, price] {
            std::int64_t sum = 0;
            for (const std::int32_t id : ids) sum += price(id);
            return sum;
        };
    };

    std::printf("%-46s%12s%12s%8s  target\n", "", "pack", "FlatBuffers", "ratio");
    Contest("random lookup and one int", "0.2", "ns", 1e9 / kLookups,
            for_each_id([&](std::int32_t id) { return items.Get(id)->Price(); }),
            for_each_id([&](std::int32_t id) { return rows.LookupByKey(id)->price(); }));
    Contest("the same through tables.Items()", "", "ns", 1e9 / kLookups,
            for_each_id([&](std::int32_t id) { return tables.Items()->Get(id)->Price(); }),
            for_each_id([&](std::int32_t id) { return rows.LookupByKey(id)->price(); }));
    Show("bytes", "0.2", "MB", pack.size() / 1e6, buffer.size() / 1e6);
    Show("bytes (FlatBuffers: with shared strings)", "", "MB", pack.size() / 1e6, Flatten(items, true).size() / 1e6);
    Contest("verify, and read a row", "", "ms", 1e3, [&] { return Read(*open().Items()->Get(ids[0])); },
            [&] { return verified() ? Read(rows.LookupByKey(ids[0])) : 0; });
    Contest("verify, and read every field", "", "ms", 1e3, [&] { return ReadAll(*open().Items()); },
            [&] { return verified() ? ReadAll(rows) : 0; });
    Contest("read every field again", "", "ms", 1e3, [&] { return ReadAll(items); }, [&] { return ReadAll(rows); });
}
