#pragma once

#include <map>

#include "column.hpp"

namespace sheetpack {
namespace detail {

// Makes sure that each row of a struct's set belongs to exactly one value. Rows that were shared or formed a cycle
// would keep whatever walks them busy for ever. It does not recurse, since the data decides the depth.
class TreeCheck {
public:
    TreeCheck(Cursor& in, const std::vector<Set>& sets) : in_(in), sets_(sets), visited_(sets.size()) {}

    void Run() {
        for (std::size_t i = 1; i < sets_.size(); i++) {
            const Set& set = sets_[i];
            visited_[i].resize(set.length);
            unvisited_ += set.length;
            if (set.parent != nullptr) in_.Expect(subtypes_.emplace(set.name, &set).second, "set name");
        }
        for (const auto& column : sets_[0].columns) Queue(column.get(), 0, column->length, 0);
        while (!waiting_.empty() && in_.Sound()) {
            const Values values = waiting_.back();
            waiting_.back().from++;
            if (values.from + 1 == values.to) waiting_.pop_back();
            Visit(values);
        }
        in_.Expect(unvisited_ == 0, "struct row");
    }

private:
    static constexpr int kDeepestValue = 10000;

    struct Values {
        const Column* column;  // of structs
        std::uint32_t from;
        std::uint32_t to;
        int depth;
    };

    void Queue(const Column* column, std::uint32_t from, std::uint32_t to, int depth) {
        for (; column->items != nullptr; column = column->items.get()) {
            from = column->array[from];
            to = column->array[to];
        }
        if (column->set != nullptr && from < to) waiting_.push_back({column, from, to, depth});
    }

    const Set* DeclaredType(const Column& column) const {
        if (column.type_name == column.set->name) return column.set;
        const auto found = subtypes_.find(column.type_name);
        return found == subtypes_.end() ? nullptr : found->second;
    }

    // Visits the first of the values: its row in the root's set, and in each set down to its own type's.
    void Visit(const Values& values) {
        const Set& root = *values.column->set;
        std::uint32_t row = values.column->array[values.from];
        in_.Expect(values.depth < kDeepestValue, "nesting: too deep");
        if (!in_.Expect(root.parent == nullptr && row < root.length, "struct row")) return;
        const Set* concrete = root.TypeOf(row);
        if (!in_.Expect(concrete != nullptr && concrete->DerivesFrom(DeclaredType(*values.column)), "type id")) return;
        lineage_.clear();
        for (const Set* type = concrete; type != nullptr; type = type->parent) lineage_.push_back(type);
        for (; !lineage_.empty(); lineage_.pop_back()) {
            const Set& type = *lineage_.back();
            if (type.parent != nullptr) row = type.parent->subtype_rows->array[row];
            std::vector<bool>& visited = visited_[static_cast<std::size_t>(&type - sets_.data())];
            if (!in_.Expect(row < type.length && !visited[row], "struct row")) return;
            visited[row] = true;
            unvisited_--;
            for (const auto& column : type.columns) Queue(column.get(), row, row + 1, values.depth + 1);
        }
    }

    Cursor& in_;
    const std::vector<Set>& sets_;
    std::vector<std::vector<bool>> visited_;
    std::uint64_t unvisited_ = 0;
    std::map<std::string_view, const Set*> subtypes_;
    std::vector<Values> waiting_;
    std::vector<const Set*> lineage_;
};

}  // namespace detail
}  // namespace sheetpack
