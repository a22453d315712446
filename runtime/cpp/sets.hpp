#pragma once

#include "column.hpp"

namespace sheetpack {
namespace detail {

// Parses a pack's sets and their columns.
class SetParser {
public:
    SetParser(Cursor& in, std::vector<Set>& sets) : in_(in), sets_(sets) {}

    void Parse() {
        const std::uint32_t count = in_.Count();
        if (!in_.Expect(count >= 1 && count <= in_.Left() / kLeastSetSize, "set count")) return;
        sets_ = std::vector<Set>(count);
        for (std::uint32_t i = 0; i < count && in_.Sound(); i++) ParseSet(i);
        for (Set& set : sets_) {
            if (in_.Sound() && !set.root->subtypes.empty()) JoinFamily(set);
        }
        for (Set& set : sets_) SortFamily(set.family);
    }

private:
    static constexpr std::size_t kLeastSetSize = 5;
    static constexpr int kDeepestColumn = 100;  // far more than a type can be, and little stack
    static constexpr std::uint8_t kReferenceFlag = 0x80;
    static constexpr int kRawPlaces = 255;
    static constexpr int kMostPlaces = 15;

    void ParseSet(std::uint32_t number) {
        Set& set = sets_[number];
        set.root = &set;
        set.name = in_.Sized();
        in_.Expect(set.name.empty() == (number == 0), "set name");
        const std::uint32_t parent = in_.Count();
        if (parent > 0 && in_.Expect(parent > 1 && parent <= number, "parent type")) {
            set.parent = &sets_[parent - 1];
            set.root = set.parent->root;
            set.parent->subtypes.push_back(&set);
        }
        set.id = static_cast<std::int32_t>(in_.Varint());
        set.length = in_.Count();
        in_.Spend(set.length);
        for (std::uint32_t left = in_.Count(); left > 0 && in_.Sound(); left--) {
            const std::string_view name = in_.Sized();
            set.columns.push_back(ParseColumn(set.length, 0));
            set.columns.back()->name = name;
        }
    }

    void JoinFamily(Set& set) {
        in_.Expect(set.id != 0, "type id");
        set.root->family.push_back(&set);
        if (set.parent == nullptr) set.type_ids = OwnColumn(set, 0, "$type");
        if (!set.subtypes.empty()) set.subtype_rows = OwnColumn(set, set.parent == nullptr ? 1 : 0, "$row");
    }

    const Column* OwnColumn(const Set& set, std::size_t position, std::string_view name) {
        const Column* column = position < set.columns.size() ? set.columns[position].get() : nullptr;
        in_.Expect(column != nullptr && column->name == name && column->kind == Kind::kInt32, "inheritance");
        return column;
    }

    void SortFamily(std::vector<const Set*>& family) {
        std::sort(family.begin(), family.end(), [](const Set* a, const Set* b) { return a->id < b->id; });
        for (std::size_t i = 1; i < family.size(); i++) in_.Expect(family[i - 1]->id != family[i]->id, "type id");
    }

    std::unique_ptr<Column> ParseColumn(std::uint32_t length, int depth) {
        auto column = std::make_unique<Column>();
        const std::uint8_t stored = in_.Byte();
        const auto kind = static_cast<Kind>(stored & ~kReferenceFlag);
        column->kind = kind;
        column->length = length;
        if (!in_.Expect(kind >= Kind::kBool && kind <= Kind::kStruct && depth < kDeepestColumn, "column type")) {
            return column;
        }
        if ((stored & kReferenceFlag) != 0) {
            column->target = in_.Sized();
            in_.Expect(IsScalar(kind) && !column->target.empty(), "reference");
        }
        if (kind == Kind::kStruct) {
            ParseStructs(*column);
        } else if (!IsScalar(kind)) {
            ParseParts(*column, depth);
        } else if (kind == Kind::kString) {
            ParseStrings(*column);
        } else if (IsReal(kind)) {
            ParseReals(*column);
        } else {
            ParseIntegers(*column);
        }
        return column;
    }

    void ParseStructs(Column& column) {
        column.type_name = in_.Sized();
        const std::uint32_t number = in_.Count();
        if (in_.Expect(number > 0 && number < sets_.size(), "set number")) column.set = &sets_[number];
        column.array.Parse(in_, column.length);
    }

    void ParseParts(Column& column, int depth) {
        const std::uint32_t parts = in_.Count();
        const std::uint32_t longest = column.kind == Kind::kOptional ? 1 : parts;
        column.array.Parse(in_, column.length + 1);
        in_.Expect(in_.Sound() && column.array.Divides(parts, 0, longest), "list offset");
        if (column.kind == Kind::kMap) {
            column.keys = ParseColumn(parts, depth + 1);
            in_.Expect(IsScalar(column.keys->kind), "map key");
        }
        column.items = ParseColumn(parts, depth + 1);
    }

    void ParseStrings(Column& column) {
        const std::uint32_t distinct = in_.Count();
        column.array.Parse(in_, column.length);
        column.texts = std::make_unique<Texts>();
        column.texts->Parse(in_, distinct);
        in_.Expect(in_.Sound() && column.array.Within(0, distinct), "string code");
    }

    void ParseReals(Column& column) {
        const int places = in_.Byte();
        column.array.Parse(in_, column.length);
        if (places == kRawPlaces) {
            if (column.kind == Kind::kDouble) column.high.Parse(in_, column.length);
        } else if (in_.Expect(places <= kMostPlaces, "number of decimal places")) {
            column.divisor = 1;
            for (int i = 0; i < places; i++) column.divisor *= 10;
        }
    }

    void ParseIntegers(Column& column) {
        const Kind kind = column.kind;
        if (kind == Kind::kEnum) column.type_name = in_.Sized();
        column.array.Parse(in_, column.length);
        if (IsWide(kind)) column.high.Parse(in_, column.length);
        if (kind >= Kind::kInt32) return;
        const std::uint32_t count = kind == Kind::kBool ? 2 : kind <= Kind::kUint8 ? 1 << 8 : 1 << 16;
        const std::uint32_t least = kind == Kind::kInt8 || kind == Kind::kInt16 ? 0 - count / 2 : 0;
        in_.Expect(in_.Sound() && column.array.Within(least, count), "value for its type");
    }

    Cursor& in_;
    std::vector<Set>& sets_;
};

}  // namespace detail
}  // namespace sheetpack
