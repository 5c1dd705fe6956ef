// The portable part on a pseudo-terminal. The first line printed is the port's path.
//   in:  down SEAT…   up SEAT…   click SEAT…   hold SEAT…
//   out: show COLOUR… (rrggbb, or rrggbbww) when the picture changes, and tone HZ
#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iterator>
#include <sstream>
#include <string>

#include "firmware.h"

namespace {

using namespace tablelit;
using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr std::size_t kButtons = std::size(kButtonPins);
// A chip is never put aside for another program. So the clock leaves such a pause out, or notes would be skipped.
constexpr Clock::duration kLongestTurn = 10ms;

int openPort() {
  const int port = posix_openpt(O_RDWR | O_NOCTTY);
  // Holding the far end open keeps the port alive between hosts.
  const int far = port >= 0 && grantpt(port) == 0 && unlockpt(port) == 0 ? open(ptsname(port), O_RDWR | O_NOCTTY) : -1;
  termios mode{};
  if (far < 0 || tcgetattr(far, &mode) != 0) {
    std::perror("No pseudo-terminal could be opened");
    std::exit(1);
  }
  cfmakeraw(&mode);
  tcsetattr(far, TCSANOW, &mode);
  fcntl(port, F_SETFL, O_NONBLOCK);
  return port;
}

class Terminal final : public Hardware {
 public:
  explicit Terminal(int port) : port_(port) {}

  // Moves the clock on, once for each turn of the loop.
  Millis advance() {
    const auto real = Clock::now();
    now_ += std::min(real - advancedAt_, kLongestTurn);
    advancedAt_ = real;
    return static_cast<Millis>(now_.time_since_epoch() / 1ms);
  }

  void send(const std::uint8_t* bytes, std::size_t count) override {
    // With no host reading, the port fills up and drops the rest, as a wire would.
    [[maybe_unused]] const auto sent = write(port_, bytes, count);
  }

  bool isPressed(int pin) override { return now_ < pressedUntil_[pin]; }

  void show(const Pixel* pixels, std::size_t count) override {
    std::string line = "show";
    for (const Pixel* pixel = pixels; pixel < pixels + count; pixel++) {
      char text[10];
      std::snprintf(text, sizeof text, " %02x%02x%02x%02x", pixel->red, pixel->green, pixel->blue, pixel->white);
      line.append(text, kSettings.hasWhite ? 9 : 7);
    }
    if (line != shown_) std::puts(line.c_str());
    shown_ = line;
  }

  void sound(std::uint16_t hz) override { std::printf("tone %d\n", hz); }

  void type(char letter) {
    if (letter != '\n') return typed_.push_back(letter);
    if (!obey(typed_)) {
      std::fprintf(stderr, "Type down, up, click or hold, and then buttons from 0 to %zu.\n", kButtons - 1);
    }
    typed_.clear();
  }

 private:
  bool obey(const std::string& line) {
    std::istringstream words(line);
    std::string verb;
    if (!(words >> verb)) return true;
    Clock::time_point until{};
    if (verb == "down") until = Clock::time_point::max();
    else if (verb == "click") until = now_ + 60ms;
    else if (verb == "hold") until = now_ + 700ms;
    else if (verb != "up") return false;

    std::uint64_t pins = 0;
    for (std::string word; words >> word;) {
      std::size_t button = 0;
      while (button < kButtons && word != std::to_string(button)) button++;
      if (button == kButtons) return false;
      pins |= bitOf(kButtonPins[button]);
    }
    for (const int pin : kButtonPins) {
      if ((pins & bitOf(pin)) != 0) pressedUntil_[pin] = until;
    }
    return pins != 0;
  }

  const int port_;
  Clock::time_point now_{};
  Clock::time_point advancedAt_ = Clock::now();
  Clock::time_point pressedUntil_[kPinCount]{};
  std::string shown_;
  std::string typed_;
};

}  // namespace

int main() {
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
  std::setvbuf(stdout, nullptr, _IOLBF, 4096);
  const int port = openPort();
  std::puts(ptsname(port));
  Terminal terminal(port);
  Firmware firmware(terminal, kSettings);
  firmware.begin();

  pollfd sources[] = {{STDIN_FILENO, POLLIN, 0}, {port, POLLIN, 0}};
  for (std::uint8_t bytes[1024];;) {
    poll(sources, std::size(sources), 2);
    const auto now = terminal.advance();
    if (sources[0].revents != 0) {
      const auto count = read(STDIN_FILENO, bytes, sizeof bytes);
      // With no more input, the board stays on.
      if (count <= 0) sources[0].fd = -1;
      for (int index = 0; index < count; index++) {
        terminal.type(static_cast<char>(bytes[index]));
        firmware.tick(now);
      }
    }
    const auto count = read(port, bytes, sizeof bytes);
    if (count > 0) firmware.receive(bytes, static_cast<std::size_t>(count), now);
    firmware.tick(now);
  }
}
