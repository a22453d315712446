// What the test programs share. Include it after tables.hpp.
#pragma once

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cinttypes>
#include <cstdio>

#define EXPECT(condition) ((condition) ? void() : Fail(__FILE__, __LINE__, #condition))

[[noreturn]] inline void Fail(const char* file, int line, const char* what) {
    std::fprintf(stderr, "%s:%d: %s\n", file, line, what);
    std::abort();
}

// Maps a file as docs/cpp.md does. It is read-only, so a write to it would crash.
template <class Bytes = gamedata::sheetpack::Bytes>
Bytes MapFile(const std::string& path) {
    const int file = open(path.c_str(), O_RDONLY);
    if (file < 0) return {};
    const auto size = static_cast<std::size_t>(lseek(file, 0, SEEK_END));
    void* start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    if (start == MAP_FAILED) return {};
    return {start, size, std::shared_ptr<void>(start, [size](void* mapped) { munmap(mapped, size); })};
}

template <class Bytes = gamedata::sheetpack::Bytes>
auto FilesIn(const std::string& folder) {
    return [folder](const std::string& name) { return MapFile<Bytes>(folder + "/" + name + ".bin"); };
}

inline std::string ReadFile(const std::string& path) {
    const auto bytes = MapFile(path);
    return bytes.size() == 0 ? "" : std::string(reinterpret_cast<const char*>(bytes.data()), bytes.size());
}

// Gives an altered pack the right length and checksum.
inline gamedata::sheetpack::Bytes Sealed(std::string pack) {
    pack.resize(std::max<std::size_t>(32, (pack.size() + 15) / 16 * 16));
    const auto length = static_cast<std::uint32_t>(pack.size());
    const gamedata::sheetpack::detail::Words body{reinterpret_cast<const std::uint8_t*>(pack.data()) + 16};
    const std::uint32_t header[] = {1, length, gamedata::sheetpack::detail::Checksum(body, length - 16)};
    std::memcpy(&pack[0], "SPAK", 4);
    std::memcpy(&pack[4], header, sizeof header);
    return std::vector<std::uint8_t>(pack.begin(), pack.end());  // with nothing after it, for the sanitizer
}

// Whether a result failed in this way, with these words in its message.
template <class Outcome, class Code>
bool Refused(const Outcome& outcome, Code code, const char* words) {
    if (outcome) return false;
    if (outcome.error().code == code && outcome.error().message.find(words) != std::string::npos) return true;
    std::fprintf(stderr, "%s\n", outcome.error().message.c_str());
    return false;
}
