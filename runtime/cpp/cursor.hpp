#pragma once

#include <string_view>

#include "bytes.hpp"

namespace sheetpack {
namespace detail {

inline constexpr std::uint32_t kHeaderSize = 16;

// Steps through a pack's body. Parsing checks whatever a later read relies on, so that reads cannot fail.
// After the first fault every step gives zero or nothing, and what was parsed must not be read.
class Cursor {
public:
    explicit Cursor(const Bytes& pack)
        : data_(pack.data()), end_(pack.size() - kPadding), values_left_((1 << 22) + 64 * std::uint64_t{pack.size()}) {}

    // The part at fault, or null.
    const char* Fault() const { return fault_; }
    bool Sound() const { return fault_ == nullptr; }
    std::size_t Left() const { return end_ - at_; }

    // Returns whether all has been sound so far.
    bool Expect(bool holds, const char* part) {
        if (!holds && Sound()) fault_ = part;
        return Sound();
    }

    std::uint8_t Byte() { return Expect(at_ < end_, "length of a part") ? data_[at_++] : std::uint8_t{0}; }

    std::uint32_t Varint() {
        std::uint64_t number = 0;
        for (int shift = 0; shift < 35; shift += 7) {
            const std::uint8_t next = Byte();
            number |= std::uint64_t{next & 0x7Fu} << shift;
            if (next < 0x80) return Expect(number >> 32 == 0, "number") ? static_cast<std::uint32_t>(number) : 0;
        }
        Expect(false, "number");
        return 0;
    }

    std::uint32_t Count() {
        const std::uint32_t count = Varint();
        return Expect(count < kCountLimit, "count") ? count : 0;
    }

    const std::uint8_t* Skip(std::uint64_t count) {
        const std::uint8_t* start = data_ + at_;
        if (Expect(count <= Left(), "length of a part")) at_ += static_cast<std::uint32_t>(count);
        return start;
    }

    // A name, or other bytes that follow their count.
    std::string_view Sized() {
        const std::uint32_t count = Varint();
        const char* start = reinterpret_cast<const char*>(Skip(count));
        return {start, Sound() ? count : 0};
    }

    Words TakeWords(std::uint64_t count) {
        if (count > 0) Skip((4 - at_ % 4) % 4);
        return {Skip(4 * count)};
    }

    // Constant arrays take no room, so without a budget a few bytes could ask for gigabytes.
    void Spend(std::uint32_t values) {
        if (Expect(values <= values_left_, "count: too many values for a pack of this size")) values_left_ -= values;
    }

private:
    static constexpr std::size_t kPadding = 8;
    static constexpr std::uint32_t kCountLimit = 1 << 26;

    const std::uint8_t* data_;
    std::size_t at_ = kHeaderSize;
    std::size_t end_;
    std::uint64_t values_left_;
    const char* fault_ = nullptr;
};

}  // namespace detail
}  // namespace sheetpack
