#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "sheetpack's reader needs a little-endian processor"
#endif

namespace sheetpack {

// The contents of a file, at any alignment. They are read in place and must not change.
class Bytes {
public:
    // No such file.
    Bytes() = default;

    // Memory such as a mapped file. The owner is released once nothing reads it.
    // Without an owner, the memory must outlive the tables.
    Bytes(const void* start, std::size_t length, std::shared_ptr<const void> owner = nullptr)
        : data_(static_cast<const std::uint8_t*>(start)), size_(length), owner_(std::move(owner)) {}

    // These keep the container. Move it in to save a copy.
    Bytes(std::string contents) { Keep(std::move(contents)); }
    Bytes(std::vector<char> contents) { Keep(std::move(contents)); }
    Bytes(std::vector<std::uint8_t> contents) { Keep(std::move(contents)); }

    const std::uint8_t* data() const { return data_; }
    std::size_t size() const { return size_; }

    // The caller sees that the part lies within these bytes.
    Bytes Part(std::size_t offset, std::size_t length) const { return Bytes(data_ + offset, length, owner_); }

private:
    template <class Container>
    void Keep(Container contents) {
        const auto kept = std::make_shared<const Container>(std::move(contents));
        *this = Bytes(kept->data(), kept->size(), kept);
    }

    const std::uint8_t* data_ = nullptr;
    std::size_t size_ = 0;
    std::shared_ptr<const void> owner_;
};

namespace detail {

// memcpy makes no claim about alignment, which 32-bit ARM would punish.
template <class T>
T Load(const void* address) {
    T value;
    std::memcpy(&value, address, sizeof value);
    return value;
}

// Words of a pack. The zeros that close it make an 8-byte load safe at any of their bits.
struct Words {
    const std::uint8_t* start = nullptr;

    std::uint32_t operator[](std::size_t i) const { return Load<std::uint32_t>(start + 4 * i); }
    Words From(std::size_t i) const { return {start + 4 * i}; }

    std::uint32_t BitsAt(std::uint32_t bit) const {
        return static_cast<std::uint32_t>(Load<std::uint64_t>(start + bit / 8) >> (bit % 8));
    }
};

// XXH32 with seed 0, for a length that is a positive multiple of 16, as a pack's body is.
inline std::uint32_t Checksum(Words body, std::uint32_t length) {
    constexpr std::uint32_t kPrime1 = 0x9E3779B1, kPrime2 = 0x85EBCA77, kPrime3 = 0xC2B2AE3D;
    const auto rotate = [](std::uint32_t word, int by) { return word << by | word >> (32 - by); };
    std::uint32_t lanes[] = {0x24234428, kPrime2, 0, 0x61C8864F};
    for (std::uint32_t i = 0; i < length / 4; i += 4) {
        lanes[0] = rotate(lanes[0] + body[i] * kPrime2, 13) * kPrime1;
        lanes[1] = rotate(lanes[1] + body[i + 1] * kPrime2, 13) * kPrime1;
        lanes[2] = rotate(lanes[2] + body[i + 2] * kPrime2, 13) * kPrime1;
        lanes[3] = rotate(lanes[3] + body[i + 3] * kPrime2, 13) * kPrime1;
    }
    std::uint32_t sum = rotate(lanes[0], 1) + rotate(lanes[1], 7) + rotate(lanes[2], 12) + rotate(lanes[3], 18);
    sum += length;
    sum = (sum ^ sum >> 15) * kPrime2;
    sum = (sum ^ sum >> 13) * kPrime3;
    return sum ^ sum >> 16;
}

}  // namespace detail
}  // namespace sheetpack
