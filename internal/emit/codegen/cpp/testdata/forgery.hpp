// Reads packs that have been altered and then given the right length and checksum.
#pragma once

#include "readers.hpp"

inline const std::string& Stored(const std::string& path) {
    static std::map<std::string, std::string> files;
    if (files.count(path) == 0) files[path] = ReadFile(path);
    return files[path];
}

// Reads the pack in place of the file that it names. Returns whether its table opened.
inline bool ReadForgery(const std::string& pack) {
    const sp::Bytes forged = Sealed(pack);
    const std::string name = pack.size() > 17 ? pack.substr(17, static_cast<std::uint8_t>(pack[16])) : "";
    const auto tables = gamedata::Tables::OpenWithoutManifest([&](const std::string& file) {
        const std::string& stored = Stored("data/" + file + ".bin");
        return file == name ? forged : sp::Bytes(stored.data(), stored.size());
    });
    Transcript out;
    out.forged = true;
    for (const TableReader& reader : kReaders) {
        if (name.substr(0, name.find('.')) != reader.name) continue;
        out.queries = Stored(std::string("queries/") + reader.name).c_str();
        reader.read(out, tables);
    }
    if (name == sp::PackManifest::kName) {
        const auto manifest = sp::PackManifest::Read(forged);
        EXPECT(!manifest || manifest->ChangedSince(*manifest).empty());
        const auto bundle = gamedata::Tables::OpenBundle(forged);
        if (bundle) static_cast<void>(bundle->OpenAll());
    }
    return !out.text.empty();
}
