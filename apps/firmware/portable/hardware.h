// All that the portable part asks of a machine. Every call comes from the one task that runs the firmware.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

struct JSRuntime;

namespace tablelit {

// Milliseconds. They wrap around after 49 days, so only ever compare their differences.
using Millis = std::uint32_t;

struct Pixel {
  std::uint8_t red, green, blue, white;
};

// NOR flash: an erased sector is all ones, and a write can only turn ones into zeros.
// Each call returns once it is done, and says whether it worked.
class Flash {
 public:
  static constexpr std::size_t kSectorBytes = 4096;

  virtual std::size_t sectors() = 0;
  virtual bool read(std::size_t offset, void* bytes, std::size_t count) = 0;
  virtual bool write(std::size_t offset, const void* bytes, std::size_t count) = 0;
  virtual bool erase(std::size_t sector) = 0;

 protected:
  ~Flash() = default;
};

// Wi-Fi, with an MQTT client. No call waits for the network. Texts last only for the call, and each ends in a zero.
class Radio {
 public:
  // An empty name means none.
  struct Network {
    const char* name;
    const char* password;
  };

  // An empty URL means none. The will is retained.
  struct Broker {
    const char* url;
    const char* user;
    const char* password;
    const char* willTopic;
    const char* will;
  };

  struct Status {
    // The board's IPv4 address on the home network, first byte highest, or 0 while it has none.
    std::uint32_t address;
    // Numbers the connections to the broker from 1. It is 0 while there is none.
    std::uint32_t connection;
  };

  // Opens the one network and keeps trying to join the other. With neither, the radio is off. Repeating it changes nothing.
  virtual void setNetworks(const Network& hotspot, const Network& home) = 0;
  // Keeps trying to connect. It ends any earlier connection without a goodbye, so that its will goes out.
  virtual void setBroker(const Broker& broker) = 0;
  // What cannot be sent may be dropped.
  virtual void publish(const char* topic, const char* text, bool isRetained) = 0;
  virtual Status status() = 0;

 protected:
  ~Radio() = default;
};

class Hardware {
 public:
  // Never waits for a host: what cannot be sent may be dropped. A message has at most 1,024 bytes.
  virtual void send(const std::uint8_t* bytes, std::size_t count) = 0;
  virtual bool isPressed(int pin) = 0;
  virtual void show(const Pixel* pixels, std::size_t count) = 0;
  // 0 is silence.
  virtual void sound(std::uint16_t hz) = 0;
  // From a true generator, since it rolls the dice.
  virtual std::uint32_t random() = 0;
  virtual Flash& flash() = 0;
  // Null on a machine that has no memory to spare for it.
  virtual Radio* radio() = 0;

  // With the machine's own allocator, and its limits on the heap and the stack.
  virtual JSRuntime* createRuntime() = 0;
  // Says why the script is being restarted.
  virtual void report(const char* fault) = 0;
  // Comes once. The firmware has run well for a while, or else its script keeps failing, and an update must be undone.
  virtual void judge(bool cameUp) = 0;

 protected:
  ~Hardware() = default;
};

// One HTTP request. The machine serves the page and its words by itself, and hands every other path to the firmware.
// It hands on POST /firmware with no body, and installs that body only if the answer is 200.
struct Request {
  static constexpr std::size_t kMostBodyBytes = 64 * 1024;

  std::string_view method;
  std::string_view path;
  // The value of the header X-Key, of up to 64 bytes.
  std::string_view key;
  std::string_view body;
};

struct Response {
  int status;
  // JSON. It lasts until the firmware is next called.
  std::string_view body;
};

}  // namespace tablelit
