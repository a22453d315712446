#include "forgery.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    ReadForgery(std::string(reinterpret_cast<const char*>(data), size));
    return 0;
}
