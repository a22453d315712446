#pragma once

#include "array.hpp"
#include "published.hpp"

namespace sheetpack {
namespace detail {

class Blob {
public:
    std::string_view operator[](std::uint32_t i) const {
        const std::uint32_t from = offsets_[i];
        return {bytes_.data() + from, offsets_[i + 1] - from};
    }

    void Parse(Cursor& in, std::uint32_t count, std::size_t longest) {
        offsets_.Parse(in, count + 1);
        bytes_ = in.Sized();
        in.Expect(in.Sound() && offsets_.Divides(bytes_.size(), 0, longest), "text offset");
    }

private:
    Array offsets_;
    std::string_view bytes_;
};

// The distinct strings of a column. Plain ones are read in place.
// Those made of symbols are decoded a page at a time, when one is first read, and kept.
class Texts {
public:
    std::string_view operator[](std::uint32_t i) const {
        if (symbols_.empty()) return stored_[i];
        const Published<Page>& kept = pages_[i / kPageLength];
        const Page* page = kept.Peek();
        if (page == nullptr) page = kept.Publish(Decode(i - i % kPageLength));
        const std::size_t* start = page->starts + i % kPageLength;
        return {page->text.data() + start[0], start[1] - start[0]};
    }

    void Parse(Cursor& in, std::uint32_t count) {
        count_ = count;
        const std::uint32_t symbol_count = in.Byte();
        if (symbol_count > 0) {
            Blob symbols;
            symbols.Parse(in, symbol_count, kLongestSymbol);
            for (std::uint32_t i = 0; i < symbol_count && in.Sound(); i++) symbols_.push_back(symbols[i]);
        }
        stored_.Parse(in, count, in.Left());
        if (in.Sound() && !symbols_.empty()) pages_ = std::make_unique<Published<Page>[]>(count / kPageLength + 1);
    }

private:
    static constexpr std::uint32_t kPageLength = 8;
    static constexpr std::size_t kLongestSymbol = 32;
    static constexpr std::uint8_t kEscape = 255;

    struct Page {
        std::size_t starts[kPageLength + 1] = {};
        std::string text;
    };

    // Calls take with each part of a text. Opening does not look at codes, so one that means nothing is passed over.
    template <class Take>
    void Expand(std::string_view codes, Take take) const {
        for (std::size_t i = 0; i < codes.size(); i++) {
            const auto code = static_cast<std::uint8_t>(codes[i]);
            if (code < symbols_.size()) {
                take(symbols_[code]);
            } else if (code == kEscape && i + 1 < codes.size()) {
                i++;
                take(std::string_view(&codes[i], 1));
            }
        }
    }

    std::unique_ptr<Page> Decode(std::uint32_t first) const {
        auto page = std::make_unique<Page>();
        std::string_view codes[kPageLength];
        std::uint64_t size = 0;
        for (std::uint32_t i = 0; i < kPageLength && first + i < count_; i++) {
            codes[i] = stored_[first + i];
            Expand(codes[i], [&size](std::string_view part) { size += part.size(); });
            page->starts[i + 1] = static_cast<std::size_t>(size);
        }
        if (size > page->text.max_size()) return std::make_unique<Page>();  // more than the address space holds
        page->text.resize(static_cast<std::size_t>(size));
        char* next = page->text.data();
        for (const std::string_view text : codes) {
            Expand(text, [&next](std::string_view part) { next += part.copy(next, part.size()); });
        }
        return page;
    }

    std::uint32_t count_ = 0;
    Blob stored_;
    std::vector<std::string_view> symbols_;
    std::unique_ptr<Published<Page>[]> pages_;
};

}  // namespace detail
}  // namespace sheetpack
