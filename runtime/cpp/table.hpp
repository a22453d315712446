#pragma once

#include "editions.hpp"
#include "list.hpp"

namespace sheetpack {

// A reference to a row of a generated table.
template <class Table>
class Ref {
public:
    using key_type = typename Table::key_type;

    Ref(key_type key, const detail::Edition* edition) : key_(key), edition_(edition) {}

    // The row's key, without opening its table.
    key_type Key() const { return key_; }

    // Opens the table on first use. If that lacks the row, the error is kNoRow.
    Result<typename Table::value_type> Row() const {
        const Result<Table> table = edition_->Open<Table>(Table::kNumber);
        if (!table) return table.error();
        const auto row = table->Get(key_);
        if (row) return *row;
        if constexpr (std::is_same_v<key_type, std::string_view>) {
            return edition_->NoRow(Table::kNumber, detail::Quoted(key_));
        } else if constexpr (std::is_same_v<key_type, std::uint64_t>) {
            return edition_->NoRow(Table::kNumber, std::to_string(key_));
        } else {
            return edition_->NoRow(Table::kNumber, std::to_string(detail::Seek(key_).integer));
        }
    }

private:
    key_type key_;
    const detail::Edition* edition_;
};

namespace detail {

template <class Table>
struct PlainKey<Ref<Table>> {
    using Type = typename Table::key_type;
};

template <class Table>
struct Reader<Ref<Table>> {
    static Ref<Table> At(const Column& column, std::uint32_t i) {
        return {Reader<typename Table::key_type>::At(column, i), column.edition};
    }
};

// The queries of one of a table's lookups, with a key for each of its columns.
class Lookup {
public:
    Lookup(const Pack& pack, std::size_t number) : rows_(pack.rows.set), index_(*pack.known_indexes[number]) {}

    template <class Row, class... Keys>
    std::optional<Row> First(Keys... keys) const {
        if constexpr (sizeof...(Keys) == 1) {
            if (index_.HasUniqueRuns()) return Found<Row>(index_.FirstInRuns(Seek(keys...).integer));
        }
        return Ask<Row>(&Index::First, keys...);
    }

    template <class Row, class... Keys>
    std::optional<Row> Ask(std::uint32_t (Index::*query)(const Sought*) const, Keys... keys) const {
        const Sought sought[] = {Seek(keys)...};
        return Found<Row>((index_.*query)(sought));
    }

    template <class... Keys>
    Stretch All(Keys... keys) const {
        const Sought sought[] = {Seek(keys)...};
        return index_.All(sought);
    }

    template <class Last, class... Leading>
    Stretch Range(Last least, Last most, Leading... leading) const {
        const Sought from[] = {Seek(leading)..., Seek(least)};
        const Sought to[] = {Seek(leading)..., Seek(most)};
        return index_.Range(from, to);
    }

private:
    template <class Row>
    std::optional<Row> Found(std::uint32_t row) const {
        if (row == kAbsent) return std::nullopt;
        return Row(Record{rows_, row});
    }

    const Set* rows_;
    const Index& index_;
};

}  // namespace detail
}  // namespace sheetpack
