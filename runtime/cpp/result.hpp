#pragma once

#include <cstdio>
#include <cstdlib>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace sheetpack {

enum class ErrorCode {
    kDamaged,       // the file is cut short, altered or not a pack
    kIncompatible,  // something that the code knows is gone, or has another type
    kOtherBuild,    // the pack is not the one that the manifest lists
    kMissing,       // the loader has no such file, or the manifest does not list it
    kNoRow,         // no row has the key
    kNoLocale,      // the data does not have the locale
};

struct Error {
    ErrorCode code;
    std::string message;  // in UTF-8; it names the table
};

namespace detail {

// Ends the program at a mistake in the calling code. No data can lead here.
[[noreturn]] inline void Abort(const char* message) {
#ifdef SHEETPACK_ON_MISUSE
    SHEETPACK_ON_MISUSE(message);
#else
    std::fprintf(stderr, "sheetpack: %s\n", message);
#endif
    std::abort();
}

inline std::string Quoted(std::string_view name) { return '"' + std::string(name) + '"'; }

inline Error InTable(std::string_view table, const Error& cause) {
    return {cause.code, "table " + Quoted(table) + ": " + cause.message};
}

inline Error Damaged(const std::string& why) { return {ErrorCode::kDamaged, "the pack is damaged: " + why}; }

inline Error Incompatible(const std::string& why) {
    return {ErrorCode::kIncompatible, "the pack does not fit this reader: " + why};
}

inline Error OtherBuild(const std::string& why) { return {ErrorCode::kOtherBuild, "the builds differ: " + why}; }

}  // namespace detail

// Success, or the reason for a failure.
class [[nodiscard]] Outcome {
public:
    Outcome() = default;
    Outcome(Error cause) : error_(std::make_shared<const Error>(std::move(cause))) {}

    explicit operator bool() const { return error_ == nullptr; }

    const Error& error() const {
        if (error_ == nullptr) detail::Abort("error() of a result that succeeded");
        return *error_;
    }

protected:
    void AbortIfFailed() const {
        if (error_ != nullptr) detail::Abort(error_->message.c_str());
    }

private:
    std::shared_ptr<const Error> error_;  // a pointer keeps success cheap
};

// A value, or the reason why there is none. Reading the value of a failure aborts with its message.
template <class T>
class [[nodiscard]] Result : public Outcome {
public:
    Result(T value) : value_(std::move(value)) {}
    Result(Error cause) : Outcome(std::move(cause)) {}

    const T& operator*() const& { return *operator->(); }

    // By value, so that `for (auto row : *tables.Items())` does not outlive what it walks.
    T operator*() && {
        AbortIfFailed();
        return std::move(*value_);
    }

    const T* operator->() const {
        AbortIfFailed();
        return &*value_;
    }

private:
    std::optional<T> value_;
};

}  // namespace sheetpack
