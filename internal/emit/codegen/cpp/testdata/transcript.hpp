// Spells every value that is read, and answers queries, as transcript_test.go does from the compiler's own tables.
#pragma once

#include "harness.hpp"

namespace sp = gamedata::sheetpack;

struct Transcript {
    std::string text;
    const char* queries = "";  // those still to be answered
    bool forged = false;       // the pack may say anything, so it is only to be read safely

    void Add(std::int64_t number) { text += std::to_string(number) + ' '; }

    std::int64_t TakeNumber() {
        char* end = nullptr;
        const std::int64_t number = std::strtoll(queries, &end, 10);
        queries = end + 1;
        return number;
    }
};

template <class T, std::enable_if_t<std::is_integral_v<T> || std::is_enum_v<T>, int> = 0>
void Print(Transcript& out, T value) {
    out.Add(static_cast<std::int64_t>(value));
}

inline void Print(Transcript& out, double value) {
    out.Add(std::isnan(value) ? -1 : sp::detail::Load<std::int64_t>(&value));
}

inline void Print(Transcript& out, float value) { Print(out, static_cast<double>(value)); }
inline void Print(Transcript& out, sp::Duration value) { out.Add(value.count()); }
inline void Print(Transcript& out, sp::DateTime value) { Print(out, value.time_since_epoch()); }

inline void Print(Transcript& out, std::string_view value) {
    Print(out, value.size());
    out.text += value;
}

template <class Table>
void Print(Transcript& out, const sp::Ref<Table>& reference) {
    Print(out, reference.Key());
    const auto row = reference.Row();
    EXPECT(row || out.forged);
}

template <class T>
void Print(Transcript& out, const std::optional<T>& value) {
    Print(out, value.has_value());
    if (value) Print(out, *value);
}

template <class Key, class Value>
void Print(Transcript& out, const std::pair<Key, Value>& entry) {
    Print(out, entry.first);
    Print(out, entry.second);
}

template <class T>
void Print(Transcript& out, const sp::List<T>& list) {
    constexpr std::size_t kEnoughOfAForgery = 100'000;
    Print(out, list.size());
    for (const T item : list) {
        if (out.forged && out.text.size() > kEnoughOfAForgery) break;
        Print(out, item);
    }
}

template <class T>
T TakeKey(Transcript& in) {
    const std::int64_t number = in.TakeNumber();
    if constexpr (std::is_same_v<T, std::string_view>) {
        in.queries += number;
        return {in.queries - number, static_cast<std::size_t>(number)};
    } else if constexpr (std::is_floating_point_v<T>) {
        return static_cast<T>(sp::detail::Load<double>(&number));
    } else if constexpr (std::is_same_v<T, sp::DateTime>) {
        return T(sp::Duration(number));
    } else {
        return static_cast<T>(number);
    }
}

template <class Row>
struct Numbered : Row {
    explicit Numbered(Row row) : Row(row) {}
    std::uint32_t Number() const { return this->record_.row; }
};

template <class Row>
void PrintRows(Transcript& out, const std::optional<Row>& row) {
    if (row) out.Add(Numbered<Row>(*row).Number());
}

template <class Row>
void PrintRows(Transcript& out, const sp::List<Row>& rows) {
    for (std::size_t i = 0; i < rows.size() && i < 1000; i++) out.Add(Numbered<Row>(rows[i]).Number());
}

// The queries start with how many are for this method.
template <class Table, class Found, class... Keys>
void Answer(Transcript& out, const Table& table, Found (Table::*method)(Keys...) const) {
    for (std::int64_t left = out.TakeNumber(); left > 0; left--) {
        struct Call {  // braces take the keys in order
            Found found;
            Call(const Table& in, decltype(method) which, Keys... keys) : found((in.*which)(keys...)) {}
        };
        PrintRows(out, Call{table, method, TakeKey<Keys>(out)...}.found);
        out.text += '\n';
    }
}

struct TableReader {
    const char* name;
    void (*read)(Transcript&, const gamedata::Tables&);
};
