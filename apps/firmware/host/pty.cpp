// The portable part on a pseudo-terminal: pty BYTECODE PAGE [FLASH]. The page's words.bin lies beside it.
// docs/contributing/firmware.md says what it reads and prints.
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
#include <fstream>
#include <iterator>
#include <random>
#include <sstream>
#include <string>

#include "firmware.h"
#include "flash_file.h"
#include "loopback_radio.h"
#include "picture.h"

namespace {

using namespace tablelit;
using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr std::size_t kButtons = std::size(kButtonPins);
// A chip is never put aside for another program. So the clock leaves such a pause out, or notes would be skipped.
constexpr Clock::duration kLongestTurn = 10ms;
constexpr unsigned kLongestSkipMs = 3'600'000;
// Twice what the chip allows in its PSRAM, since values are twice the size here.
constexpr std::size_t kMostHeapBytes = 3 << 20;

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

std::string contentsOf(const char* path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

// A signal only ends the loop, so that the terminal is put back and the sanitizers can look for leaks.
volatile std::sig_atomic_t isOn = 1;

const char* const kSeed = std::getenv("SEED");

std::uint32_t scramble(std::uint32_t word) {
  word = (word ^ word >> 16) * 0x85EBCA6B;
  word = (word ^ word >> 13) * 0xC2B2AE35;
  return word ^ word >> 16;
}

class Terminal final : public Hardware {
 public:
  Terminal(int port, Flash& flash, Radio& radio) : port_(port), flash_(flash), radio_(radio) {
    // The board keeps the top of the screen, and all else scrolls below it.
    if (isSeen_) std::printf("\033[2J\033[%dr\033[%dH", kBoardRows + 2, kBoardRows + 2);
  }

  // Moves the clock on, once for each turn of the loop.
  Millis advance() {
    const auto real = Clock::now();
    if (!isPaused_) now_ += std::min(real - advancedAt_, kLongestTurn);
    advancedAt_ = real;
    return millis();
  }

  void send(const std::uint8_t* bytes, std::size_t count) override {
    // With no host reading, the port fills up and drops the rest, as a wire would.
    [[maybe_unused]] const auto sent = write(port_, bytes, count);
  }

  bool isPressed(int pin) override { return now_ < pressedUntil_[pin]; }

  void show(const Pixel* pixels, std::size_t count) override {
    const std::string picture = isSeen_ ? drawnBoard(pixels, count) : showLine(pixels, count, kSettings.hasWhite);
    if (picture != shown_) std::fputs(picture.c_str(), stdout);
    std::fflush(stdout);
    shown_ = picture;
  }

  void sound(std::uint16_t hz) override {
    if (!isSeen_) std::printf("tone %d\n", hz);
  }

  // With a seed, these are the numbers of core's createRandom, so that a game here can be compared with one in Node.
  std::uint32_t random() override { return kSeed != nullptr ? scramble(counter_ += 0x9E3779B9) : std::random_device()(); }
  Flash& flash() override { return flash_; }
  Radio* radio() override { return &radio_; }
  void report(const char* fault) override { std::fprintf(stderr, "The script is restarted. %s\n", fault); }
  void judge(bool) override {}

  JSRuntime* createRuntime() override {
    JSRuntime* runtime = JS_NewRuntime();
    JS_SetMemoryLimit(runtime, kMostHeapBytes);
    return runtime;
  }

  void type(char letter, Firmware& firmware) {
    if (letter != '\n') return typed_.push_back(letter);
    if (!obey(typed_, firmware)) {
      std::fprintf(stderr, "Type down, up, click or hold, and then buttons from 0 to %zu.\n", kButtons - 1);
    }
    typed_.clear();
    firmware.tick(millis());
  }

 private:
  Millis millis() const { return static_cast<Millis>(now_.time_since_epoch() / 1ms); }

  bool obey(const std::string& line, Firmware& firmware) {
    std::istringstream words(line);
    std::string verb;
    if (!(words >> verb)) return true;
    if (verb == "off") return isOn = 0, true;
    if (verb == "pause" || verb == "go") return isPaused_ = verb == "pause", true;
    if (unsigned ms = 0; verb == "skip" && words >> ms && ms <= kLongestSkipMs) {
      for (firmware.tick(millis()); ms > 0; ms--) now_ += 1ms, firmware.tick(millis());
      return true;
    }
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
  Flash& flash_;
  Radio& radio_;
  const bool isSeen_ = isatty(STDOUT_FILENO) != 0;
  std::uint32_t counter_ = scramble(kSeed != nullptr ? static_cast<std::uint32_t>(std::atol(kSeed)) : 0);
  Clock::time_point now_{};
  Clock::time_point advancedAt_ = Clock::now();
  Clock::time_point pressedUntil_[kPinCount]{};
  bool isPaused_ = false;
  std::string shown_;
  std::string typed_;
};

}  // namespace

int main(int count, char** arguments) {
  if (count < 3) return std::fputs("Run this with: make -C apps/firmware pty\n", stderr), 2;
  for (const int ending : {SIGINT, SIGTERM}) std::signal(ending, [](int) { isOn = 0; });
  std::signal(SIGPIPE, SIG_IGN);
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
  std::setvbuf(stdout, nullptr, _IOLBF, 4096);
  const int port = openPort();
  const std::string bytecode = contentsOf(arguments[1]);
  FlashFile flash(arguments[3]);
  const std::string page = arguments[2];
  const std::string words = page.substr(0, page.rfind('/') + 1) + "words.bin";
  LoopbackRadio radio(contentsOf(page.c_str()), contentsOf(words.c_str()));
  Terminal terminal(port, flash, radio);
  std::puts(ptsname(port));
  Firmware firmware(terminal, kSettings, bytecode);
  firmware.begin(terminal.advance());

  pollfd sources[] = {{STDIN_FILENO, POLLIN, 0}, {port, POLLIN, 0}};
  for (std::uint8_t bytes[1024]; isOn;) {
    poll(sources, std::size(sources), 2);
    if (sources[0].revents != 0) {
      const auto typed = read(STDIN_FILENO, bytes, sizeof bytes);
      // With no more input, the board stays on.
      if (typed <= 0) sources[0].fd = -1;
      for (int index = 0; index < typed; index++) terminal.type(static_cast<char>(bytes[index]), firmware);
    }
    const auto now = terminal.advance();
    const auto heard = read(port, bytes, sizeof bytes);
    if (heard > 0) firmware.receive(bytes, static_cast<std::size_t>(heard), now);
    radio.serve(firmware, now);
    firmware.tick(now);
  }
  if (isatty(STDOUT_FILENO) != 0) std::printf("\033[r\033[999H\n");
}
