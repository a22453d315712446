#pragma once

#include <cmath>

#include "column.hpp"
#include "finders.hpp"

namespace sheetpack {
namespace detail {

// The value sought in one column of an index. The column's kind says which member holds it.
struct Sought {
    std::int64_t integer = 0;
    double real = 0;
    std::string_view text;
};

// Consecutive values of a column.
struct Stretch {
    const Column* column = nullptr;
    std::uint32_t from = 0;
    std::uint32_t to = 0;
};

// Finds rows by the values of some columns. Rows with equal values form a group.
// Each query takes a key for each column, and gives kAbsent for no row.
class Index {
public:
    const std::vector<const Column*>& Columns() const { return columns_; }
    bool Unique() const { return unique_; }

    // Whether FirstInRuns may stand for First.
    bool HasUniqueRuns() const { return has_runs_ && unique_; }
    std::uint32_t FirstInRuns(std::int64_t key) const { return runs_.Find(key); }

    std::uint32_t First(const Sought* keys) const {
        const std::uint32_t entry = Find(keys);
        return entry == kAbsent ? kAbsent : FirstOfEntry(entry);
    }

    Stretch All(const Sought* keys) const {
        const std::uint32_t entry = Find(keys);
        if (entry == kAbsent) return {};
        if (unique_) return {in_sheet_order_, entry, entry + 1};
        return {&order_, starts_[entry], starts_[entry + 1]};
    }

    Stretch Range(const Sought* least, const Sought* most) const {
        if (HasNan(least) || HasNan(most)) return {};
        const std::uint32_t from = GroupsBelow(least, false);
        const std::uint32_t to = GroupsBelow(most, true);
        return from < to ? Stretch{&order_, starts_[from], starts_[to]} : Stretch{};
    }

    std::uint32_t Floor(const Sought* keys) const { return Neighbour(GroupsBelow(keys, true) - 1, keys); }
    std::uint32_t Ceiling(const Sought* keys) const { return Neighbour(GroupsBelow(keys, false), keys); }

    std::uint32_t Nearest(const Sought* keys) const {
        const std::uint32_t group = GroupsBelow(keys, true);
        const std::uint32_t lower = Neighbour(group - 1, keys);
        const std::uint32_t upper = Neighbour(group, keys);
        if (lower == kAbsent || upper == kAbsent) return lower == kAbsent ? upper : lower;
        return CloserToUpper(lower, upper, keys[columns_.size() - 1]) ? upper : lower;
    }

    void Parse(Cursor& in, const Column& rows) {
        in_sheet_order_ = &rows;
        order_.set = rows.set;
        const bool has_string = ParseColumns(in, *rows.set);
        const std::uint8_t flags = in.Byte();
        const bool has_order = (flags & kOrderFlag) != 0;
        unique_ = (flags & kUniqueFlag) != 0;
        groups_ = in.Count();
        if (!in.Expect(flags <= (kUniqueFlag | kOrderFlag) && has_order != (unique_ && has_string), "index")) return;
        if (has_order) {
            order_.array.Parse(in, rows.length);
            in.Expect(in.Sound() && order_.array.Within(0, rows.length), "index order");
        }
        if (unique_) {
            in.Expect(groups_ == rows.length, "group count");
        } else {
            starts_.Parse(in, groups_ + 1);
            in.Expect(in.Sound() && starts_.Divides(rows.length, 1, rows.length), "group start");
        }
        const std::uint8_t finder = in.Byte();
        has_runs_ = finder == kRunFinder;
        if (has_runs_) {
            in.Expect(columns_.size() == 1 && !has_string && !IsReal(columns_[0]->kind), "runs");
            runs_.Parse(in, groups_);
        } else {
            in.Expect(finder == kHashFinder, "finder");
            hash_.Parse(in, groups_);
        }
    }

private:
    static constexpr std::uint8_t kUniqueFlag = 1, kOrderFlag = 2;
    static constexpr std::uint8_t kHashFinder = 0, kRunFinder = 1;

    // Returns whether any is of strings.
    bool ParseColumns(Cursor& in, const Set& rows) {
        bool has_string = false;
        for (std::uint32_t left = in.Count(); left > 0; left--) {
            const std::uint32_t position = in.Count();
            if (!in.Expect(position < rows.columns.size() && IsScalar(rows.columns[position]->kind), "index")) break;
            columns_.push_back(rows.columns[position].get());
            has_string = has_string || columns_.back()->kind == Kind::kString;
        }
        in.Expect(!columns_.empty(), "index");
        return has_string;
    }

    std::uint32_t FirstOfGroup(std::uint32_t group) const { return order_.array[starts_[group]]; }
    std::uint32_t FirstOfEntry(std::uint32_t entry) const { return unique_ ? entry : FirstOfGroup(entry); }

    std::uint32_t Find(const Sought* keys) const {
        if (has_runs_) return runs_.Find(keys[0].integer);
        if (HasNan(keys)) return kAbsent;
        KeyHash hash;
        for (std::size_t i = 0; i < columns_.size(); i++) {
            const Kind kind = columns_[i]->kind;
            if (kind == Kind::kString) {
                hash.MixText(keys[i].text);
            } else if (IsReal(kind)) {
                hash.MixReal(keys[i].real);
            } else if (IsWide(kind)) {
                hash.MixWide(static_cast<std::uint64_t>(keys[i].integer));
            } else {
                hash.MixWord(static_cast<std::uint32_t>(keys[i].integer));
            }
        }
        return hash_.Find(hash.value, [&](std::uint32_t entry) {
            return Compare(FirstOfEntry(entry), keys, columns_.size()) == 0;
        });
    }

    template <class T>
    static int Order(T a, T b) {
        return a < b ? -1 : b < a ? 1 : 0;
    }

    static int CompareValue(const Column& column, std::uint32_t row, const Sought& key) {
        if (column.kind == Kind::kString) return column.Text(row).compare(key.text);
        if (IsReal(column.kind)) return Order(column.Real(row), key.real);
        if (column.kind == Kind::kUint64) return Order(column.Wide(row), static_cast<std::uint64_t>(key.integer));
        return Order(column.Integer(row), key.integer);
    }

    // Orders a row against the keys of the first count columns.
    int Compare(std::uint32_t row, const Sought* keys, std::size_t count) const {
        int order = 0;
        for (std::size_t i = 0; i < count && order == 0; i++) order = CompareValue(*columns_[i], row, keys[i]);
        return order;
    }

    bool HasNan(const Sought* keys) const {
        return std::any_of(keys, keys + columns_.size(), [](const Sought& key) { return std::isnan(key.real); });
    }

    // Counts the groups that come before the keys, and with or_equal also the one that has them.
    std::uint32_t GroupsBelow(const Sought* keys, bool or_equal) const {
        std::uint32_t low = 0;
        for (std::uint32_t high = groups_; low < high;) {
            const std::uint32_t middle = (low + high) / 2;
            const int order = Compare(FirstOfGroup(middle), keys, columns_.size());
            if (order < 0 || (order == 0 && or_equal)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    // A group's first row, if there is such a group and it has all the keys but the last.
    std::uint32_t Neighbour(std::uint32_t group, const Sought* keys) const {
        if (group >= groups_ || HasNan(keys)) return kAbsent;
        const std::uint32_t row = FirstOfGroup(group);
        return Compare(row, keys, columns_.size() - 1) == 0 ? row : kAbsent;
    }

    bool CloserToUpper(std::uint32_t lower, std::uint32_t upper, const Sought& key) const {
        const Column& last = *columns_.back();
        if (IsReal(last.kind)) return last.Real(upper) - key.real < key.real - last.Real(lower);
        const auto sought = static_cast<std::uint64_t>(key.integer);  // distances need all 64 bits
        const std::uint64_t up = static_cast<std::uint64_t>(last.Integer(upper)) - sought;
        const std::uint64_t down = sought - static_cast<std::uint64_t>(last.Integer(lower));
        return up < down;
    }

    bool unique_ = false;
    bool has_runs_ = false;
    RunFinder runs_;
    HashFinder hash_;
    std::vector<const Column*> columns_;
    std::uint32_t groups_ = 0;
    const Column* in_sheet_order_ = nullptr;
    Column order_;  // the rows, group after group, as a column of structs
    Array starts_;
};

}  // namespace detail
}  // namespace sheetpack
