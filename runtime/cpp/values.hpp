#pragma once

#include <chrono>
#include <type_traits>

#include "pack.hpp"
#include "specs.hpp"

namespace sheetpack {

using Duration = std::chrono::milliseconds;

// Since 1970-01-01 00:00 UTC.
using DateTime = std::chrono::time_point<std::chrono::system_clock, Duration>;

namespace detail {

// Reader<T>::At(column, i) gives value i of a column whose type the binder has found to be T.
template <class T>
struct Reader;

// A row of a table, or of the set of a struct's root type.
struct Record {
    const Set* set;
    std::uint32_t row;

    static Record At(const Column& structs, std::uint32_t i) { return {structs.set, structs.array[i]}; }

    template <class T>
    T Field(std::size_t field) const {
        return Reader<T>::At(*set->known_columns[field], row);
    }

    // A field that a subtype declares. The type is a position in the family.
    template <class T>
    T Field(std::size_t type, std::size_t field) const {
        const Set* subtype = set->known_family[type];
        return Record{subtype, subtype->RowFor(row)}.Field<T>(field);
    }

    bool Is(std::size_t type) const { return set->TypeOf(row)->DerivesFrom(set->known_family[type]); }

    // Of the value's type, or of its closest ancestor that the generated code knows.
    std::int32_t KnownId() const {
        const Set* type = set->TypeOf(row);
        while (!type->known_id) type = type->parent;
        return *type->known_id;
    }
};

template <class T>
struct Reader {
    static T At(const Column& column, std::uint32_t i) {
        if constexpr (std::is_same_v<T, bool>) {
            return column.array[i] != 0;
        } else if constexpr (std::is_same_v<T, std::int64_t> || std::is_same_v<T, std::uint64_t>) {
            return static_cast<T>(column.Wide(i));
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            return static_cast<T>(static_cast<std::int32_t>(column.array[i]));
        } else if constexpr (std::is_same_v<T, float>) {
            return column.Float(i);
        } else if constexpr (std::is_same_v<T, double>) {
            return column.Double(i);
        } else if constexpr (std::is_same_v<T, std::string_view>) {
            return column.Text(i);
        } else if constexpr (std::is_same_v<T, Duration>) {
            return Duration(static_cast<std::int64_t>(column.Wide(i)));
        } else if constexpr (std::is_same_v<T, DateTime>) {
            return DateTime(Reader<Duration>::At(column, i));
        } else if constexpr (std::is_aggregate_v<T>) {
            return T::read(Record::At(column, i));  // an engine value
        } else {
            return T(Record::At(column, i));
        }
    }
};

template <class T>
struct Reader<std::optional<T>> {
    static std::optional<T> At(const Column& column, std::uint32_t i) {
        const std::uint32_t item = column.array[i];
        if (item == column.array[i + 1]) return std::nullopt;
        return Reader<T>::At(*column.items, item);
    }
};

template <class T>
Sought Seek(T key) {
    Sought sought;
    if constexpr (std::is_same_v<T, std::string_view>) {
        sought.text = key;
    } else if constexpr (std::is_floating_point_v<T>) {
        sought.real = static_cast<double>(key);
    } else if constexpr (std::is_same_v<T, Duration>) {
        sought.integer = key.count();
    } else if constexpr (std::is_same_v<T, DateTime>) {
        sought.integer = key.time_since_epoch().count();
    } else {
        sought.integer = static_cast<std::int64_t>(key);
    }
    return sought;
}

struct MemberName {
    std::int32_t value;
    const char* name;
};

inline std::string EnumText(std::int32_t value, Span<MemberName> members) {
    for (const MemberName& member : members) {
        if (member.value == value) return member.name;
    }
    return std::to_string(value);
}

inline std::string FlagsText(std::int32_t value, Span<MemberName> members) {
    for (const MemberName& member : members) {
        if (member.value == value) return member.name;
    }
    std::string text;
    for (const MemberName& member : members) {
        if (member.value == 0 || (value & member.value) != member.value) continue;
        text += (text.empty() ? "" : "|") + std::string(member.name);
        value &= ~member.value;
    }
    if (value != 0 || text.empty()) text += (text.empty() ? "" : "|") + std::to_string(value);
    return text;
}

}  // namespace detail
}  // namespace sheetpack
