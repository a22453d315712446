#pragma once

#include "column.hpp"

namespace sheetpack {
namespace detail {

// What the generated code knows of its tables. A pack must have all of it, and may have more.
// It is all constant data, so nothing runs when a program starts.

template <class T>
struct Span {
    const T* start = nullptr;
    std::size_t count = 0;

    constexpr Span() = default;
    constexpr Span(const T* first, std::size_t length) : start(first), count(length) {}

    template <std::size_t N>
    constexpr Span(const T (&all)[N]) : start(all), count(N) {}

    constexpr const T* begin() const { return start; }
    constexpr const T* end() const { return start + count; }
    constexpr const T& operator[](std::size_t i) const { return start[i]; }
};

// Starts the target of a column that holds the positions of translated strings.
inline constexpr std::string_view kTextTarget = "$text ";

struct TypeSpec {
    Kind kind;
    std::string_view name;    // of an enum or a struct
    std::string_view target;  // of a reference, or kTextTarget
    const TypeSpec* keys;
    const TypeSpec* items;
    std::size_t family;  // of a struct: a position in SchemaSpec::families
};

struct FieldSpec {
    const char* name;
    const TypeSpec* type;
};

struct StructSpec {
    const char* name;
    std::int32_t id;     // 0 unless the family has subtypes
    std::size_t parent;  // a position in the family; unused for the root
    Span<FieldSpec> fields;
};

struct LookupSpec {
    Span<std::size_t> fields;
    bool unique;
};

struct TableSpec {
    const char* name;
    const char* file;
    bool single;
    Span<FieldSpec> fields;
    Span<LookupSpec> lookups;
};

struct SchemaSpec {
    Span<TableSpec> tables;
    Span<Span<StructSpec>> families;  // each a root type and then its subtypes, parents first
    Span<std::string_view> locales;   // readers start in the first
};

}  // namespace detail
}  // namespace sheetpack
