#pragma once

#include <set>

#include "binder.hpp"

namespace sheetpack {

// One file of a build.
struct PackListing {
    std::string table;
    std::string name;  // of the file, without the extension
    std::uint32_t size = 0;
    std::uint32_t checksum = 0;

    // Whether the bytes are this file, whole and unaltered.
    bool Matches(const Bytes& bytes) const {
        const Result<std::uint32_t> verified = detail::VerifiedChecksum(bytes);
        return verified && *verified == checksum && bytes.size() == size;
    }
};

// Lists the files of one build. A program that downloads new data compares two.
class PackManifest {
public:
    // The manifest's own file, without the extension.
    static constexpr const char* kName = "sheetpack-manifest";

    // Reads a manifest's file, or the one at the start of a bundle.
    static Result<PackManifest> Read(const Bytes& bytes) {
        PackManifest manifest;
        const Result<Bytes> first = detail::FirstPack(bytes);
        const Outcome parsed = first ? manifest.Parse(*first) : first.error();
        if (!parsed) return detail::InTable(kName, parsed.error());
        return manifest;
    }

    const std::string& DataVersion() const { return data_version_; }

    // In order of their tables' names.
    const std::vector<PackListing>& Files() const { return files_; }

    // The files to fetch: those that an older manifest lacks, or lists with other contents.
    std::vector<PackListing> ChangedSince(const PackManifest& older) const {
        std::vector<PackListing> changed;
        for (const PackListing& file : files_) {
            const PackListing* old = older.Find(file.table);
            if (old == nullptr || old->name != file.name || old->size != file.size || old->checksum != file.checksum) {
                changed.push_back(file);
            }
        }
        return changed;
    }

    // The files of an older manifest that this one does not list.
    std::vector<PackListing> RemovedSince(const PackManifest& older) const {
        std::set<std::string_view> kept;
        for (const PackListing& file : files_) kept.insert(file.name);
        std::vector<PackListing> removed;
        for (const PackListing& file : older.files_) {
            if (kept.count(file.name) == 0) removed.push_back(file);
        }
        return removed;
    }

    // A table's file, or null.
    const PackListing* Find(std::string_view table) const {
        const auto precedes = [](const PackListing& file, std::string_view name) { return file.table < name; };
        const auto found = std::lower_bound(files_.begin(), files_.end(), table, precedes);
        return found != files_.end() && found->table == table ? &*found : nullptr;
    }

private:
    Outcome Parse(const Bytes& bytes) {
        static constexpr detail::TypeSpec kText{detail::Kind::kString, "", "", nullptr, nullptr, 0};
        static constexpr detail::TypeSpec kNumber{detail::Kind::kUint32, "", "", nullptr, nullptr, 0};
        static constexpr detail::FieldSpec kFields[] = {
            {"Table", &kText}, {"File", &kText}, {"Size", &kNumber}, {"Checksum", &kNumber}, {"Version", &kText},
        };
        detail::Pack pack;
        Outcome opened = pack.Parse(bytes);
        if (opened) opened = detail::Binder(pack, {}, nullptr).Bind({kName, kName, false, kFields, {}});
        if (!opened) return opened;
        const auto& columns = pack.sets[0].known_columns;
        for (std::uint32_t row = 0; row < pack.rows.length; row++) {
            const std::string_view table = columns[0]->Text(row);
            if (row > 0 && table <= files_.back().table) return detail::Damaged("its tables are out of order");
            const std::string_view file = columns[1]->Text(row);
            if (file.find_first_of("/\\:") != std::string_view::npos) {  // a program will make a path of it
                return detail::Damaged(detail::Quoted(file) + " is not a file's name");
            }
            files_.push_back({std::string(table), std::string(file), columns[2]->array[row], columns[3]->array[row]});
        }
        if (!files_.empty()) data_version_ = columns[4]->Text(0);
        return {};
    }

    std::string data_version_;
    std::vector<PackListing> files_;
};

}  // namespace sheetpack
