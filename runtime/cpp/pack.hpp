#pragma once

#include "index.hpp"
#include "result.hpp"
#include "sets.hpp"
#include "trees.hpp"

namespace sheetpack {
namespace detail {

// The pack at the start of the bytes.
inline Result<Bytes> FirstPack(const Bytes& bytes) {
    constexpr std::uint32_t kVersion = 1;
    if (bytes.size() == 0) return Error{ErrorCode::kMissing, "its file is missing or empty"};
    if (bytes.size() < kHeaderSize || std::memcmp(bytes.data(), "SPAK", 4) != 0) {
        return Damaged("it does not begin with a pack's header");
    }
    const Words header{bytes.data()};
    if (header[1] != kVersion) return Incompatible("its format version is " + std::to_string(header[1]) + ", not 1");
    const std::uint32_t length = header[2];
    if (length <= kHeaderSize || length % 16 != 0 || length >> 31 != 0 || length > bytes.size()) {
        const std::string size = std::to_string(bytes.size());
        return Damaged("it has " + size + " bytes, but its header says " + std::to_string(length));
    }
    return bytes.Part(0, length);
}

// The checksum of bytes that are one whole pack, unaltered.
inline Result<std::uint32_t> VerifiedChecksum(const Bytes& bytes) {
    const Result<Bytes> first = FirstPack(bytes);
    if (!first) return first.error();
    const std::size_t extra = bytes.size() - first->size();
    if (extra > 0) return Damaged(std::to_string(extra) + " bytes follow its end");
    const Words header{bytes.data()};
    if (Checksum(header.From(4), header[2] - kHeaderSize) != header[3]) return Damaged("its checksum is wrong");
    return header[3];
}

// One table, read where it lies. Its parts point at each other, so it stays where it is made.
struct Pack {
    Column rows;                              // in sheet order, as a column of structs
    std::vector<const Index*> known_indexes;  // those that the generated code knows, in its order

    Bytes bytes;
    std::string_view name;
    std::uint32_t checksum = 0;
    std::vector<Set> sets;
    std::vector<std::unique_ptr<Index>> indexes;

    std::vector<Column*> translated;  // the columns that the generated code reads from text
    std::unique_ptr<Pack> text;

    Outcome Parse(const Bytes& file) {
        const Result<std::uint32_t> verified = VerifiedChecksum(file);
        if (!verified) return verified.error();
        bytes = file;
        checksum = *verified;
        Cursor in(bytes);
        ParseBody(in);
        if (!in.Sound()) return Damaged(std::string("bad ") + in.Fault());
        return {};
    }

private:
    static constexpr std::uint8_t kKeyed = 0, kList = 1, kSingle = 2;

    void ParseBody(Cursor& in) {
        name = in.Sized();
        const std::uint8_t shape = in.Byte();
        in.Sized();  // the enums, which only tools need
        SetParser(in, sets).Parse();
        if (!in.Sound()) return;
        rows.set = &sets[0];
        rows.length = sets[0].length;
        if (sets.size() > 1) TreeCheck(in, sets).Run();
        for (std::uint32_t left = in.Count(); left > 0 && in.Sound(); left--) {
            indexes.push_back(std::make_unique<Index>());
            indexes.back()->Parse(in, rows);
        }
        const bool has_key = !indexes.empty() && indexes[0]->Unique();
        in.Expect(shape == kList || (shape == kKeyed && has_key) || (shape == kSingle && rows.length == 1), "shape");
    }
};

}  // namespace detail
}  // namespace sheetpack
