// Several files in one, so that the build embeds any number of languages under one name.
#pragma once

#include <charconv>
#include <string_view>

namespace tablelit {

// Each file follows a line with its path, a space and its length in decimal. The result is empty if none has this path.
inline std::string_view findPacked(std::string_view pack, std::string_view path) {
  for (;;) {
    const std::size_t space = pack.find(' ');
    const std::size_t end = pack.find('\n', space);
    if (end == std::string_view::npos) return {};
    std::size_t length = 0;
    std::from_chars(pack.data() + space + 1, pack.data() + end, length);
    if (length > pack.size() - end - 1) return {};
    if (pack.substr(0, space) == path) return pack.substr(end + 1, length);
    pack.remove_prefix(end + 1 + length);
  }
}

}  // namespace tablelit
