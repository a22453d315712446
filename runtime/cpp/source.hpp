#pragma once

#include <functional>

#include "manifest.hpp"

namespace sheetpack {

// Gives a data file, by its name without the extension; or Bytes() if there is none.
// Threads that open tables call it at the same time, perhaps for the same file.
using Loader = std::function<Bytes(const std::string& name)>;

namespace detail {

// Where packs come from, and what they must match.
struct Source {
    Loader load;
    std::optional<PackManifest> manifest;

    static Result<Source> WithManifest(Loader loader) {
        Result<PackManifest> listed = PackManifest::Read(loader(PackManifest::kName));
        if (!listed) return listed.error();
        return Source{std::move(loader), *std::move(listed)};
    }

    static Result<Source> OfBundle(const Bytes& bundle) {
        Result<PackManifest> listed = PackManifest::Read(bundle);
        if (!listed) return listed.error();
        std::map<std::string, Bytes> packs;
        std::size_t offset = FirstPack(bundle)->size();
        for (const PackListing& file : listed->Files()) {
            if (file.size > bundle.size() - offset) {
                return InTable(file.table, Damaged("the bundle ends before it does"));
            }
            packs[file.name] = bundle.Part(offset, file.size);
            offset += file.size;
        }
        if (offset < bundle.size()) {
            const std::string extra = std::to_string(bundle.size() - offset);
            return InTable(PackManifest::kName, Damaged(extra + " bytes follow the bundle's last table"));
        }
        Loader loader = [files = std::move(packs)](const std::string& name) {
            const auto found = files.find(name);
            return found == files.end() ? Bytes() : found->second;
        };
        return Source{std::move(loader), *std::move(listed)};
    }

    // Parses a table's file, which is loaded unless its bytes are at hand.
    Outcome Fetch(const std::string& table, const std::string& file, const Bytes* at_hand, Pack& into) const {
        const PackListing* listed = manifest ? manifest->Find(table) : nullptr;
        if (manifest && listed == nullptr) return Error{ErrorCode::kMissing, "the manifest does not list it"};
        Outcome parsed = into.Parse(at_hand != nullptr ? *at_hand : load(file));
        if (parsed && listed != nullptr && (into.checksum != listed->checksum || into.bytes.size() != listed->size)) {
            return OtherBuild("the pack is not the one that the manifest lists");
        }
        return parsed;
    }
};

}  // namespace detail
}  // namespace sheetpack
