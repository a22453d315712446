#pragma once

#include <algorithm>
#include <optional>

#include "texts.hpp"

namespace sheetpack {
namespace detail {

class Edition;
struct Set;

enum class Kind : std::uint8_t {
    kBool = 1,
    kInt8,
    kUint8,
    kInt16,
    kUint16,
    kInt32,
    kUint32,
    kInt64,
    kUint64,
    kFloat,
    kDouble,
    kString,
    kDatetime,
    kDuration,
    kEnum,
    kList,
    kOptional,
    kMap,
    kStruct,
};

inline bool IsScalar(Kind kind) { return kind <= Kind::kEnum; }
inline bool IsReal(Kind kind) { return kind == Kind::kFloat || kind == Kind::kDouble; }

inline bool IsWide(Kind kind) {
    return kind == Kind::kInt64 || kind == Kind::kUint64 || kind == Kind::kDatetime || kind == Kind::kDuration;
}

// Every value of a field, or of one part of a field.
struct Column {
    Array array;  // values or their low halves, string codes, offsets, or struct rows
    Array high;

    Kind kind = Kind::kStruct;
    std::uint32_t length = 0;
    std::string_view name;
    std::string_view type_name;  // of an enum, or the declared struct
    std::string_view target;     // the table whose keys these are, if any

    double divisor = 0;  // of a float's scaled integers; 0 if it is stored as bits
    std::unique_ptr<Texts> texts;
    std::unique_ptr<Column> keys;
    std::unique_ptr<Column> items;
    Set* set = nullptr;  // of a struct's root type

    const Edition* edition = nullptr;      // where references lead
    const Column* translations = nullptr;  // where the positions of translated strings lead

    std::uint64_t Wide(std::uint32_t i) const { return std::uint64_t{high[i]} << 32 | array[i]; }

    // A bool, an integer, an enum, a datetime or a duration; a uint64 as its bits.
    std::int64_t Integer(std::uint32_t i) const {
        if (IsWide(kind)) return static_cast<std::int64_t>(Wide(i));
        if (kind == Kind::kUint32) return array[i];
        return static_cast<std::int32_t>(array[i]);
    }

    float Float(std::uint32_t i) const {
        const std::uint32_t bits = array[i];
        return divisor > 0 ? static_cast<float>(static_cast<std::int32_t>(bits) / divisor) : Load<float>(&bits);
    }

    double Double(std::uint32_t i) const {
        if (divisor > 0) return static_cast<std::int32_t>(array[i]) / divisor;
        const std::uint64_t bits = Wide(i);
        return Load<double>(&bits);
    }

    double Real(std::uint32_t i) const { return kind == Kind::kFloat ? static_cast<double>(Float(i)) : Double(i); }

    std::string_view Text(std::uint32_t i) const {
        if (translations != nullptr) return (*translations->texts)[translations->array[array[i]]];
        return (*texts)[array[i]];
    }
};

// The table's rows, or the fields that one struct type declares.
struct Set {
    std::vector<const Column*> known_columns;  // those that the generated code knows, in its order

    std::string_view name;
    std::int32_t id = 0;
    std::uint32_t length = 0;
    std::vector<std::unique_ptr<Column>> columns;
    Set* root = nullptr;
    Set* parent = nullptr;
    std::vector<Set*> subtypes;
    const Column* subtype_rows = nullptr;  // wherever there are subtypes
    std::optional<std::int32_t> known_id;  // the generated code's, if it knows the type

    // The rest are only in a root.
    const Column* type_ids = nullptr;      // if it has subtypes
    std::vector<const Set*> family;        // every type, in order of id
    std::vector<const Set*> known_family;  // the types that the generated code knows, in its order

    // The concrete type of a row of a root set; null only in a pack that is then refused.
    const Set* TypeOf(std::uint32_t row) const {
        if (type_ids == nullptr) return this;
        const auto sought = static_cast<std::int32_t>(type_ids->array[row]);
        const auto precedes = [](const Set* type, std::int32_t number) { return type->id < number; };
        const auto found = std::lower_bound(family.begin(), family.end(), sought, precedes);
        return found != family.end() && (*found)->id == sought ? *found : nullptr;
    }

    bool DerivesFrom(const Set* ancestor) const {
        const Set* type = this;
        while (type != nullptr && type != ancestor) type = type->parent;
        return type != nullptr;
    }

    // Follows a row of the root set down to this one.
    std::uint32_t RowFor(std::uint32_t root_row) const {
        return parent == nullptr ? root_row : parent->subtype_rows->array[parent->RowFor(root_row)];
    }
};

}  // namespace detail
}  // namespace sheetpack
