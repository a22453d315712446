#pragma once

#include "source.hpp"
#include "values.hpp"

namespace sheetpack {
namespace detail {

struct Library;

// The tables in one locale. A table opens on first use, and is tried again if that fails.
class Edition {
public:
    Edition(const Library& library, std::string_view locale, std::size_t tables)
        : library_(library), locale_(locale), packs_(std::make_unique<Published<Pack>[]>(tables)) {}

    std::string_view Locale() const { return locale_; }

    template <class View>
    Result<View> Open(std::size_t table) const {
        if (packs_[table].Peek() == nullptr) {
            const Outcome opened = Read(table);
            if (!opened) return opened.error();
        }
        const Pack& pack = *packs_[table].Peek();
        if constexpr (std::is_constructible_v<View, Record>) {
            return View(Record::At(pack.rows, 0));  // a single record
        } else {
            return View(pack);
        }
    }

    Error NoRow(std::size_t table, const std::string& key) const;
    Outcome OpenAll() const;

private:
    Outcome Read(std::size_t table) const;
    Outcome AttachText(const TableSpec& spec, Pack& pack) const;

    const Library& library_;
    std::string_view locale_;
    std::unique_ptr<Published<Pack>[]> packs_;
};

// What the tables of all locales share.
struct Library {
    const SchemaSpec& schema;
    Source source;
    std::vector<Edition> editions;

    Library(const SchemaSpec& known, Source packs) : schema(known), source(std::move(packs)) {
        for (const std::string_view locale : schema.locales) editions.emplace_back(*this, locale, schema.tables.count);
        if (editions.empty()) editions.emplace_back(*this, "", schema.tables.count);
    }

    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
};

inline Error Edition::NoRow(std::size_t table, const std::string& key) const {
    return InTable(library_.schema.tables[table].name, {ErrorCode::kNoRow, "no row has the key " + key});
}

inline Outcome Edition::OpenAll() const {
    std::optional<Error> all;
    for (std::size_t table = 0; table < library_.schema.tables.count; table++) {
        const Outcome opened = packs_[table].Peek() == nullptr ? Read(table) : Outcome();
        if (opened) continue;
        if (all) {
            all->message += '\n' + opened.error().message;
        } else {
            all = opened.error();
        }
    }
    return all ? Outcome(*all) : Outcome();
}

inline Outcome Edition::Read(std::size_t table) const {
    const TableSpec& spec = library_.schema.tables[table];
    const Bytes* at_hand = nullptr;  // locales share a table's bytes
    for (const Edition& other : library_.editions) {
        const Pack* open = other.packs_[table].Peek();
        if (open != nullptr) at_hand = &open->bytes;
    }
    auto pack = std::make_unique<Pack>();
    Outcome opened = library_.source.Fetch(spec.name, spec.file, at_hand, *pack);
    if (opened) opened = Binder(*pack, library_.schema.families, this).Bind(spec);
    if (opened && !pack->translated.empty()) opened = AttachText(spec, *pack);
    if (!opened) return InTable(spec.name, opened.error());
    packs_[table].Publish(std::move(pack));
    return {};
}

inline Outcome Edition::AttachText(const TableSpec& spec, Pack& pack) const {
    const std::string ending = '.' + std::string(locale_);
    const std::string name = spec.name + ending;
    pack.text = std::make_unique<Pack>();
    const Outcome fetched = library_.source.Fetch(name, spec.file + ending, nullptr, *pack.text);
    if (!fetched) return InTable(name, fetched.error());
    const auto& columns = pack.text->sets[0].columns;
    if (pack.text->name != name || columns.size() != 1 || columns[0]->kind != Kind::kString) {
        return InTable(name, Incompatible("it holds the table " + Quoted(pack.text->name)));
    }
    const Column& texts = *columns[0];
    for (Column* column : pack.translated) {
        const std::string_view stamp_and_locale = column->target.substr(kTextTarget.size());
        const std::string_view stamp = stamp_and_locale.substr(0, stamp_and_locale.find(' '));
        if (stamp != texts.name || !column->array.Within(0, texts.length)) {
            return OtherBuild("its text in " + std::string(locale_) + " is from another build");
        }
        column->translations = &texts;
    }
    return {};
}

// A share in a library, and one of its locales. It is all that the generated class Tables holds.
class Handle {
public:
    Handle(const SchemaSpec& schema, Source source)
        : library_(std::make_shared<const Library>(schema, std::move(source))), edition_(&library_->editions[0]) {}

    template <class Tables>
    static Result<Tables> Of(const SchemaSpec& schema, Result<Source> source) {
        if (!source) return source.error();
        return Tables(Handle(schema, *std::move(source)));
    }

    const Edition* Current() const { return edition_; }

    std::string_view DataVersion() const {
        const auto& manifest = library_->source.manifest;
        return manifest ? std::string_view(manifest->DataVersion()) : std::string_view();
    }

    template <class Tables>
    Result<Tables> WithLocale(std::string_view locale) const {
        const auto same_letter = [](char a, char b) { return Folded(a) == Folded(b); };
        std::string known;
        for (const Edition& edition : library_->editions) {
            const std::string_view name = edition.Locale();
            if (std::equal(name.begin(), name.end(), locale.begin(), locale.end(), same_letter)) {
                Handle switched = *this;
                switched.edition_ = &edition;
                return Tables(std::move(switched));
            }
            known += (known.empty() ? "" : ", ") + std::string(name);
        }
        return Error{ErrorCode::kNoLocale, "the locale " + Quoted(locale) + " is not one of " + known};
    }

private:
    static int Folded(char letter) {
        if (letter == '_') return '-';
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    }

    std::shared_ptr<const Library> library_;
    const Edition* edition_;
};

}  // namespace detail
}  // namespace sheetpack
