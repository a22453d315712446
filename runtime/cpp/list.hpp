#pragma once

#include <iterator>

#include "values.hpp"

namespace sheetpack {

// Gives values and not references, as the iterator of std::vector<bool> does. It may outlive its list.
template <class T>
class Iterator {
public:
    // What operator-> returns, since there is no stored value to point at.
    struct Arrow {
        T value;
        const T* operator->() const { return &value; }
    };

    using iterator_category = std::random_access_iterator_tag;
    using value_type = T;
    using difference_type = std::ptrdiff_t;
    using pointer = Arrow;
    using reference = T;

    Iterator() = default;
    Iterator(const detail::Column* column, difference_type at) : column_(column), at_(at) {}

    T operator*() const { return detail::Reader<T>::At(*column_, static_cast<std::uint32_t>(at_)); }
    Arrow operator->() const { return {**this}; }
    T operator[](difference_type steps) const { return *(*this + steps); }

    Iterator& operator+=(difference_type steps) {
        at_ += steps;
        return *this;
    }
    Iterator& operator-=(difference_type steps) { return *this += -steps; }
    Iterator& operator++() { return *this += 1; }
    Iterator& operator--() { return *this -= 1; }
    Iterator operator++(int) { return {column_, at_++}; }
    Iterator operator--(int) { return {column_, at_--}; }

    friend Iterator operator+(Iterator from, difference_type steps) { return from += steps; }
    friend Iterator operator+(difference_type steps, Iterator from) { return from += steps; }
    friend Iterator operator-(Iterator from, difference_type steps) { return from -= steps; }
    friend difference_type operator-(Iterator a, Iterator b) { return a.at_ - b.at_; }
    friend bool operator==(Iterator a, Iterator b) { return a.at_ == b.at_; }
    friend bool operator!=(Iterator a, Iterator b) { return a.at_ != b.at_; }
    friend bool operator<(Iterator a, Iterator b) { return a.at_ < b.at_; }
    friend bool operator>(Iterator a, Iterator b) { return a.at_ > b.at_; }
    friend bool operator<=(Iterator a, Iterator b) { return a.at_ <= b.at_; }
    friend bool operator>=(Iterator a, Iterator b) { return a.at_ >= b.at_; }

private:
    const detail::Column* column_ = nullptr;
    difference_type at_ = 0;
};

// A view of a list's items, or of some rows.
template <class T>
class List {
public:
    using value_type = T;
    using size_type = std::size_t;
    using iterator = Iterator<T>;
    using const_iterator = Iterator<T>;

    List() = default;
    explicit List(detail::Stretch values) : values_(values) {}

    std::size_t size() const { return values_.to - values_.from; }
    bool empty() const { return size() == 0; }
    iterator begin() const { return {values_.column, static_cast<std::ptrdiff_t>(values_.from)}; }
    iterator end() const { return {values_.column, static_cast<std::ptrdiff_t>(values_.to)}; }

    // These three abort if there is no such item.
    T operator[](std::size_t position) const {
        if (position >= size()) detail::Abort("a position is out of range");
        return detail::Reader<T>::At(*values_.column, values_.from + static_cast<std::uint32_t>(position));
    }
    T front() const { return (*this)[0]; }
    T back() const { return (*this)[size() - 1]; }

protected:
    detail::Stretch values_;
};

namespace detail {

// What a map with such keys is searched by.
template <class Key>
struct PlainKey {
    using Type = Key;
};

}  // namespace detail

// A view of a map, as a list of pairs in sheet order.
template <class Key, class Value>
class Map : public List<std::pair<Key, Value>> {
public:
    using List<std::pair<Key, Value>>::List;

    // It scans the keys. One that is a reference is given as its plain key.
    std::optional<Value> Get(typename detail::PlainKey<Key>::Type key) const {
        const detail::Stretch& entries = this->values_;
        for (std::uint32_t i = entries.from; i < entries.to; i++) {
            if (detail::Reader<decltype(key)>::At(*entries.column->keys, i) == key) {
                return detail::Reader<Value>::At(*entries.column->items, i);
            }
        }
        return std::nullopt;
    }
};

namespace detail {

template <class T>
struct Reader<List<T>> {
    static List<T> At(const Column& column, std::uint32_t i) {
        return List<T>(Stretch{column.items.get(), column.array[i], column.array[i + 1]});
    }
};

template <class Key, class Value>
struct Reader<Map<Key, Value>> {
    static Map<Key, Value> At(const Column& column, std::uint32_t i) {
        return Map<Key, Value>(Stretch{&column, column.array[i], column.array[i + 1]});
    }
};

// Here i counts the entries of all the column's maps.
template <class Key, class Value>
struct Reader<std::pair<Key, Value>> {
    static std::pair<Key, Value> At(const Column& maps, std::uint32_t i) {
        return {Reader<Key>::At(*maps.keys, i), Reader<Value>::At(*maps.items, i)};
    }
};

}  // namespace detail
}  // namespace sheetpack
