#pragma once

#include "pack.hpp"
#include "specs.hpp"

namespace sheetpack {
namespace detail {

// Spells the type of a Column or a TypeSpec.
template <class Type>
std::string SpellType(const Type& type, std::string_view Type::*declared_name) {
    constexpr const char* kScalars[] = {"",      "bool",   "int8",  "uint8",  "int16",  "uint16",   "int32",   "uint32",
                                        "int64", "uint64", "float", "double", "string", "datetime", "duration"};
    if (type.items) {
        const std::string items = SpellType(*type.items, declared_name);
        if (type.keys) return "map<" + SpellType(*type.keys, declared_name) + "," + items + ">";
        return items + (type.kind == Kind::kList ? "[]" : "?");
    }
    if (type.target.substr(0, kTextTarget.size()) == kTextTarget) return "string translate";
    std::string name(type.kind < Kind::kEnum ? kScalars[static_cast<int>(type.kind)] : type.*declared_name);
    if (!type.target.empty()) name += " ref<" + std::string(type.target) + ">";
    return name;
}

// Finds in a pack what the generated code knows, by name, and notes it in the code's order.
class Binder {
public:
    Binder(Pack& pack, Span<Span<StructSpec>> families, const Edition* edition)
        : pack_(pack), families_(families), edition_(edition) {}

    Outcome Bind(const TableSpec& spec) {
        if (pack_.name != spec.name) return Incompatible("it holds the table " + Quoted(pack_.name));
        if (spec.single && pack_.rows.length != 1) {
            return Incompatible("it has " + std::to_string(pack_.rows.length) + " rows, not a single record");
        }
        Outcome bound = BindFields(pack_.sets[0], spec.fields);
        // The pack decides how long a chain of sets is, so they wait in a queue and not on the stack.
        for (std::size_t i = 0; i < waiting_.size() && bound; i++) {
            bound = BindFamily(*waiting_[i].root, waiting_[i].family);
        }
        for (std::size_t i = 0; i < spec.lookups.count && bound; i++) bound = BindLookup(spec.lookups[i]);
        return bound;
    }

private:
    struct Waiting {
        Set* root;
        Span<StructSpec> family;
    };

    // A plain value may have become a reference, which is stored alike.
    static bool Accepts(const TypeSpec& spec, const Column& stored) {
        const bool is_text = spec.target == kTextTarget;
        const std::string_view target = is_text ? stored.target.substr(0, kTextTarget.size()) : stored.target;
        return spec.kind == stored.kind && spec.name == stored.type_name &&
               (spec.target.empty() || spec.target == target) &&
               (spec.keys == nullptr || Accepts(*spec.keys, *stored.keys)) &&
               (spec.items == nullptr || Accepts(*spec.items, *stored.items));
    }

    static std::string Describe(const Set& set, std::string_view field) {
        return set.name.empty() ? "column " + Quoted(field) : "field " + Quoted(field) + " of " + Quoted(set.name);
    }

    Outcome BindFields(Set& set, Span<FieldSpec> fields) {
        for (const FieldSpec& field : fields) {
            const auto is_named = [&field](const auto& column) { return column->name == field.name; };
            const auto found = std::find_if(set.columns.begin(), set.columns.end(), is_named);
            if (found == set.columns.end()) return Incompatible("it has no " + Describe(set, field.name));
            Column& column = **found;
            if (!Accepts(*field.type, column)) {
                const std::string stored = Quoted(SpellType(column, &Column::type_name));
                const std::string known = Quoted(SpellType(*field.type, &TypeSpec::name));
                return Incompatible("the " + Describe(set, field.name) + " is " + stored + ", not " + known);
            }
            set.known_columns.push_back(&column);
            BindColumn(column, *field.type);
        }
        return {};
    }

    void BindColumn(Column& column, const TypeSpec& spec) {
        column.edition = edition_;
        if (spec.target == kTextTarget) pack_.translated.push_back(&column);
        if (column.keys != nullptr) BindColumn(*column.keys, *spec.keys);
        if (column.items != nullptr) BindColumn(*column.items, *spec.items);
        if (column.set != nullptr) waiting_.push_back({column.set, families_[spec.family]});
    }

    Outcome BindFamily(Set& root, Span<StructSpec> family) {
        if (root.name != family[0].name) {
            return Incompatible("the root type of " + Quoted(family[0].name) + " has become " + Quoted(root.name));
        }
        if (!root.known_family.empty()) return {};
        for (const StructSpec& spec : family) {
            Set* type = root.known_family.empty() ? &root : FindSubtype(*root.known_family[spec.parent], spec.name);
            if (type == nullptr) {
                return Incompatible(Quoted(family[spec.parent].name) + " has no subtype " + Quoted(spec.name));
            }
            if (spec.id != 0 && type->id != spec.id && !root.subtypes.empty()) {
                const std::string ids = std::to_string(type->id) + ", not " + std::to_string(spec.id);
                return Incompatible("the id of " + Quoted(spec.name) + " is " + ids);
            }
            type->known_id = spec.id;
            root.known_family.push_back(type);
            Outcome bound = BindFields(*type, spec.fields);
            if (!bound) return bound;
        }
        return {};
    }

    static Set* FindSubtype(const Set& parent, std::string_view name) {
        for (Set* subtype : parent.subtypes) {
            if (subtype->name == name) return subtype;
        }
        return nullptr;
    }

    Outcome BindLookup(const LookupSpec& lookup) {
        std::vector<const Column*> columns;
        std::string names;
        for (const std::size_t field : lookup.fields) {
            columns.push_back(pack_.sets[0].known_columns[field]);
            names += (names.empty() ? "" : " and ") + Quoted(columns.back()->name);
        }
        for (const auto& index : pack_.indexes) {
            if (index->Columns() != columns) continue;
            if (lookup.unique && !index->Unique()) return Incompatible("its lookup by " + names + " is not unique");
            pack_.known_indexes.push_back(index.get());
            return {};
        }
        return Incompatible("it has no lookup by " + names);
    }

    Pack& pack_;
    Span<Span<StructSpec>> families_;
    const Edition* edition_;
    std::vector<Waiting> waiting_;
};

}  // namespace detail
}  // namespace sheetpack
