#pragma once

#include <atomic>
#include <memory>

namespace sheetpack {
namespace detail {

// Owns a value that is made on first use. Threads that race each make one, and all use the first to be finished.
// It takes no lock, since some toolchains have no std::mutex.
template <class T>
class Published {
public:
    Published() = default;
    Published(const Published&) = delete;
    Published& operator=(const Published&) = delete;
    ~Published() { delete Peek(); }

    const T* Peek() const { return value_.load(std::memory_order_acquire); }

    const T* Publish(std::unique_ptr<T> made) const {
        const T* earlier = nullptr;
        return value_.compare_exchange_strong(earlier, made.get()) ? made.release() : earlier;
    }

private:
    mutable std::atomic<const T*> value_{nullptr};
};

}  // namespace detail
}  // namespace sheetpack
