// The LEDs as text: one line for a program, or the round board for a person.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <string>
#include <vector>

#include "hardware.h"

inline std::string showLine(const tablelit::Pixel* pixels, std::size_t count, bool hasWhite) {
  std::string line = "show";
  for (const tablelit::Pixel* pixel = pixels; pixel < pixels + count; pixel++) {
    char text[10];
    std::snprintf(text, sizeof text, " %02x%02x%02x%02x", pixel->red, pixel->green, pixel->blue, pixel->white);
    line.append(text, hasWhite ? 9 : 7);
  }
  return line + "\n";
}

// Each cell of the board is two characters wide.
constexpr int kBoardRows = 23;

// It fills the top of the screen, and leaves the cursor where it was. The places are those of docs/guides/ludo-board.md.
inline std::string drawnBoard(const tablelit::Pixel* pixels, std::size_t count) {
  std::string text = "\0337";
  const auto put = [&text](double x, double y, const std::string& what) {
    const long row = std::lround(y) + (kBoardRows + 1) / 2, column = std::lround(2 * x) + 31;
    text += "\033[" + std::to_string(row) + ";" + std::to_string(column) + "H" + what + "\033[0m";
  };
  const auto around = [&put](double square, double radius, const std::string& what) {
    const double angle = (square - 4.5) / 60 * 2 * M_PI;
    put(-radius * std::sin(angle) * 1.15, radius * std::cos(angle), what);
  };
  for (std::size_t led = 0; led < std::min<std::size_t>(count, 115); led++) {
    const auto [red, green, blue, white] = pixels[led];
    // A screen applies its own gamma.
    const auto seen = [white = white](int level) { return std::to_string(std::lround(255 * std::pow((level + white) / 255.0, 1 / 2.2))); };
    const std::string light =
        red + green + blue + white == 0 ? "\033[2m·" : "\033[38;2;" + seen(red) + ";" + seen(green) + ";" + seen(blue) + "m●";
    const int number = static_cast<int>(led), seat = (number - 7) / 18, place = (number - 7) % 18;
    if (number < 7) put(number < 3 ? -1 : number > 3, number == 3 ? 0 : number % 4 - 1, light);
    else if (place < 10) around(10 * seat + place, 10, light);
    else if (place < 14) around(10 * seat + 4, place - 5.5, light);
    else around(10 * seat + 7 + place % 2 * 1.8, place < 16 ? 8 : 6.3, light);
  }
  for (int seat = 0; seat < 6; seat++) around(10 * seat + 5, 11.3, std::to_string(seat));
  return text + "\0338";
}
