#pragma once

#include "array.hpp"

namespace sheetpack {
namespace detail {

// Finders map a key to an entry: the row if the index is unique, else the group.
inline constexpr std::uint32_t kAbsent = 0xFFFFFFFF;

class RunFinder {
public:
    std::uint32_t Find(std::int64_t key) const {
        const std::uint64_t distance = static_cast<std::uint64_t>(key) - static_cast<std::uint64_t>(least_);
        if (distance > span_) return kAbsent;
        const auto offset = static_cast<std::uint32_t>(distance);
        Words run = runs_.From(kRunWords * buckets_[offset >> shift_]);
        while (run[kLast] < offset) run = run.From(kRunWords);
        return run[kFirst] <= offset ? run[kEntry] + offset - run[kFirst] : kAbsent;
    }

    void Parse(Cursor& in, std::uint32_t entries) {
        least_ = static_cast<std::int32_t>(in.Varint());
        span_ = in.Varint();
        shift_ = in.Byte();
        const std::uint32_t count = in.Count();
        if (!in.Expect(count > 0 && shift_ < 32, "runs")) return;
        buckets_ = in.TakeWords(std::uint64_t{span_ >> shift_} + 1);
        runs_ = in.TakeWords(kRunWords * count);
        for (std::uint32_t i = 0; i <= span_ >> shift_ && in.Sound(); i++) in.Expect(buckets_[i] < count, "bucket");
        std::int64_t previous = -1;
        for (std::uint32_t i = 0; i < count && in.Sound(); i++) {
            const Words run = runs_.From(kRunWords * i);
            const std::int64_t first = run[kFirst];
            const std::int64_t last = run[kLast];
            in.Expect(previous < first && first <= last && run[kEntry] + last - first < entries, "run");
            previous = last;
        }
        in.Expect(previous == span_, "run");
    }

private:
    static constexpr std::size_t kFirst = 0, kLast = 1, kEntry = 2, kRunWords = 3;

    std::int64_t least_ = 0;
    std::uint32_t span_ = 0;
    std::uint32_t shift_ = 0;
    Words buckets_;
    Words runs_;
};

// The hash of a key's values so far.
struct KeyHash {
    static constexpr std::uint32_t kMultiplier = 0x9E3779B1;

    std::uint32_t value = 0;

    void MixWord(std::uint32_t word) {
        value = (value ^ word) * kMultiplier;
        value ^= value >> 15;
    }

    void MixWide(std::uint64_t bits) {
        MixWord(static_cast<std::uint32_t>(bits));
        MixWord(static_cast<std::uint32_t>(bits >> 32));
    }

    void MixReal(double number) {
        const auto bits = Load<std::uint64_t>(&number);
        MixWide(bits << 1 == 0 ? 0 : bits);  // negative zero is zero
    }

    // Hashes UTF-8 as UTF-16. What is not UTF-8 gets some hash, and then equals no key.
    void MixText(std::string_view text) {
        std::uint32_t waiting = 0;
        std::uint32_t count = 0;
        const auto add = [&](std::uint32_t unit) {
            if (count % 2 == 1) MixWord(waiting | unit << 16);
            waiting = unit;
            count++;
        };
        for (std::size_t i = 0; i < text.size();) {
            std::uint32_t point = static_cast<std::uint8_t>(text[i++]);
            if (point >= 0xC0) {
                int more = point >= 0xF0 ? 3 : point >= 0xE0 ? 2 : 1;
                point &= 0x3Fu >> more;
                for (; more > 0 && i < text.size(); more--) {
                    point = point << 6 | (static_cast<std::uint8_t>(text[i++]) & 0x3Fu);
                }
            }
            if (point > 0xFFFF) {
                add(0xD800 + ((point - 0x10000) >> 10));
                point = 0xDC00 + (point & 0x3FF);
            }
            add(point);
        }
        if (count % 2 == 1) MixWord(waiting);
        MixWord(count);
    }
};

class HashFinder {
public:
    template <class Matches>
    std::uint32_t Find(std::uint32_t hash, Matches matches) const {
        const std::uint32_t nudge = nudges_[hash >> (34 - slot_bits_)];
        std::uint32_t at = (hash ^ nudge * KeyHash::kMultiplier) * 0x85EBCA6B >> (32 - slot_bits_);
        for (;; at = (at + 1) & LowBits(slot_bits_)) {
            const std::uint32_t slot = slots_.PackedAt(at);
            if (slot == 0) return kAbsent;
            if (slot >> entry_bits_ == (hash & LowBits(kCheckBits)) && matches(EntryIn(slot))) return EntryIn(slot);
        }
    }

    void Parse(Cursor& in, std::uint32_t entries) {
        slot_bits_ = in.Byte();
        entry_bits_ = in.Byte();
        if (!in.Expect(slot_bits_ >= 3 && slot_bits_ <= 27 && entry_bits_ <= 32 - kCheckBits, "hash size")) return;
        const std::uint32_t count = 1u << slot_bits_;
        nudges_ = in.Skip(count / 4);
        slots_.Parse(in, count, Array::kPacked);
        bool has_empty = false;
        for (std::uint32_t i = 0; i < count && in.Sound(); i++) {
            const std::uint32_t slot = slots_.PackedAt(i);
            has_empty = has_empty || slot == 0;
            in.Expect(slot == 0 || EntryIn(slot) < entries, "hash slot");
        }
        in.Expect(has_empty, "hash slot");
    }

private:
    static constexpr std::uint32_t kCheckBits = 6;

    std::uint32_t EntryIn(std::uint32_t slot) const { return (slot & LowBits(entry_bits_)) - 1; }

    std::uint32_t slot_bits_ = 0;
    std::uint32_t entry_bits_ = 0;
    const std::uint8_t* nudges_ = nullptr;
    Array slots_;
};

}  // namespace detail
}  // namespace sheetpack
