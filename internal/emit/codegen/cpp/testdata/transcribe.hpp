#pragma once

#include "readers.hpp"

inline std::string Transcribe(const gamedata::Tables& tables) {
    Transcript out;
    for (const TableReader& reader : kReaders) {
        const std::string queries = ReadFile(std::string("queries/") + reader.name);
        out.queries = queries.c_str();
        reader.read(out, tables);
    }
    return out.text;
}

inline void Show(const std::string& text) { std::fwrite(text.data(), 1, text.size(), stdout); }
