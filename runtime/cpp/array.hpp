#pragma once

#include "cursor.hpp"

namespace sheetpack {
namespace detail {

inline std::uint32_t LowBits(std::uint32_t count) {
    return static_cast<std::uint32_t>((std::uint64_t{1} << count) - 1);
}

inline std::uint32_t CountOnes(std::uint32_t bits) {
    bits -= bits >> 1 & 0x55555555;
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
    return ((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24;
}

// A run of 32-bit values. Until it is parsed, it counts 0, 1, 2 and so on.
class Array {
public:
    enum Encoding : std::uint8_t { kPacked, kSequence, kBlocked, kDictionary, kSparse };

    std::uint32_t operator[](std::uint32_t i) const { return encoding_ == kPacked ? PackedAt(i) : EncodedAt(i); }

    // Only for an array that is known to be packed.
    std::uint32_t PackedAt(std::uint32_t i) const { return base_ + scale_ * (words_.BitsAt(i * width_) & mask_); }

    void Parse(Cursor& in, std::uint32_t length, Encoding highest = kSparse) {
        in.Spend(length);
        ParseEncoded(in, length, highest);
    }

    // Whether every value is one of the count numbers that start at least.
    bool Within(std::uint32_t least, std::uint32_t count) const {
        if (encoding_ == kPacked && std::uint64_t{scale_} * mask_ + (base_ - least) < count) return true;
        for (std::uint32_t i = 0; i < length_; i++) {
            if ((*this)[i] - least >= count) return false;
        }
        return true;
    }

    // Whether these offsets cut total things into parts that each have from shortest to longest of them.
    bool Divides(std::size_t total, std::size_t shortest, std::size_t longest) const {
        std::uint32_t previous = (*this)[0];
        for (std::uint32_t i = 1; i < length_; i++) {
            const std::uint32_t next = (*this)[i];
            if (next < previous || next - previous < shortest || next - previous > longest) return false;
            previous = next;
        }
        return (*this)[0] == 0 && previous == total;
    }

private:
    static constexpr std::uint32_t kBlockLength = 32;

    std::uint32_t EncodedAt(std::uint32_t i) const {
        if (encoding_ == kSequence) return base_ + scale_ * i;
        if (encoding_ == kDictionary) return values_->PackedAt(codes_->PackedAt(i));
        const Words head = heads_.From(2 * (i / kBlockLength));
        const std::uint32_t place = i % kBlockLength;
        if (encoding_ == kBlocked) {
            const std::uint32_t width = head[2] - head[0];
            return base_ + scale_ * (head[1] + (words_.From(head[0]).BitsAt(place * width) & LowBits(width)));
        }
        if ((head[0] >> place & 1) == 0) return base_;
        return (*values_)[head[1] + CountOnes(head[0] & LowBits(place))];
    }

    // A highest encoding keeps arrays from nesting for ever.
    void ParseEncoded(Cursor& in, std::uint32_t length, Encoding highest) {
        length_ = length;
        encoding_ = static_cast<Encoding>(in.Byte());
        if (!in.Expect(encoding_ <= highest, "array encoding")) return;
        if (encoding_ == kDictionary) return ParseDictionary(in);
        base_ = in.Varint();
        if (encoding_ == kSparse) return ParseSparse(in);
        scale_ = in.Varint();
        if (encoding_ == kPacked) ParsePacked(in);
        if (encoding_ == kBlocked) ParseBlocked(in);
    }

    static std::unique_ptr<Array> ParseInner(Cursor& in, std::uint32_t length, Encoding highest) {
        auto inner = std::make_unique<Array>();
        inner->ParseEncoded(in, length, highest);
        return inner;
    }

    std::uint32_t Blocks() const { return (length_ + kBlockLength - 1) / kBlockLength; }

    void ParsePacked(Cursor& in) {
        width_ = in.Byte();
        if (!in.Expect(width_ <= 32, "array width")) return;
        mask_ = LowBits(width_);
        words_ = in.TakeWords((std::uint64_t{length_} * width_ + 31) / 32);
    }

    void ParseBlocked(Cursor& in) {
        const std::uint32_t size = in.Varint();
        heads_ = in.TakeWords(2 * Blocks() + 1);
        words_ = in.TakeWords(size);
        for (std::uint32_t block = 0; block < Blocks() && in.Sound(); block++) {
            const Words head = heads_.From(2 * block);
            in.Expect(head[0] <= head[2] && head[2] - head[0] <= 32 && head[2] <= size, "block");
        }
    }

    void ParseDictionary(Cursor& in) {
        const std::uint32_t size = in.Count();
        codes_ = ParseInner(in, length_, kPacked);
        values_ = ParseInner(in, size, kPacked);
        in.Expect(in.Sound() && codes_->Within(0, size), "dictionary code");
    }

    void ParseSparse(Cursor& in) {
        const std::uint32_t size = in.Count();
        heads_ = in.TakeWords(2 * Blocks());
        std::uint32_t seen = 0;
        for (std::uint32_t block = 0; block < Blocks() && in.Sound(); block++) {
            in.Expect(heads_[2 * block + 1] == seen, "sparse array");
            seen += CountOnes(heads_[2 * block]);
        }
        in.Expect(seen == size, "sparse array");
        values_ = ParseInner(in, size, kDictionary);
    }

    Encoding encoding_ = kSequence;
    std::uint32_t base_ = 0;  // also a sparse array's usual value
    std::uint32_t scale_ = 1;
    std::uint32_t width_ = 0;
    std::uint32_t mask_ = 0;
    std::uint32_t length_ = 0;
    Words words_;
    Words heads_;
    std::unique_ptr<Array> codes_;
    std::unique_ptr<Array> values_;  // a dictionary's values, or a sparse array's others
};

}  // namespace detail
}  // namespace sheetpack
