#include "loopback_radio.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <strings.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <sstream>

#include "packed.h"

using namespace tablelit;

namespace {

// The size of a slot in partitions.csv.
constexpr std::size_t kMostImageBytes = 0x1B0000;
constexpr std::size_t kMostHeadBytes = 8192;

std::string headerOf(const std::string& head, const std::string& name) {
  std::istringstream lines(head);
  for (std::string line, value; std::getline(lines, line);) {
    if (strncasecmp(line.c_str(), (name + ":").c_str(), name.size() + 1) != 0) continue;
    std::istringstream(line.substr(name.size() + 1)) >> value;
    return value;
  }
  return "";
}

void reply(int socket, int status, const std::string& headers, std::string_view body) {
  const std::string text = "HTTP/1.1 " + std::to_string(status) + " \r\nConnection: close\r\nContent-Length: " +
                           std::to_string(body.size()) + "\r\n" + headers + "\r\n\r\n" + std::string(body);
  [[maybe_unused]] const auto sent = write(socket, text.data(), text.size());
}

}  // namespace

void LoopbackRadio::setNetworks(const Network& hotspot, const Network& home) {
  isJoined_ = *home.name != '\0';
  if (!isJoined_ && *hotspot.name == '\0') {
    close(listener_);
    listener_ = -1;
    std::puts("radio off");
    return;
  }
  if (listener_ < 0) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof address;
    auto* const named = reinterpret_cast<sockaddr*>(&address);
    listener_ = socket(AF_INET, SOCK_STREAM, 0);
    if (bind(listener_, named, size) != 0 || listen(listener_, 8) != 0 || getsockname(listener_, named, &size) != 0) {
      return std::perror("The page cannot be served");
    }
    fcntl(listener_, F_SETFL, O_NONBLOCK);
    port_ = ntohs(address.sin_port);
  }
  std::printf("radio http://127.0.0.1:%d/ hotspot=\"%s\" network=\"%s\"\n", port_, hotspot.name, home.name);
}

void LoopbackRadio::setBroker(const Broker& broker) {
  hasBroker_ = *broker.url != '\0';
  connections_++;
  if (hasBroker_) std::printf("broker %s will %s %s\n", broker.url, broker.willTopic, broker.will);
}

void LoopbackRadio::publish(const char* topic, const char* text, bool isRetained) {
  std::printf("%s %s %s\n", isRetained ? "retain" : "publish", topic, text);
}

Radio::Status LoopbackRadio::status() {
  return {isJoined_ ? INADDR_LOOPBACK : 0, isJoined_ && hasBroker_ ? connections_ : 0};
}

void LoopbackRadio::serve(Firmware& firmware, Millis now) {
  if (const int socket = listener_ < 0 ? -1 : accept(listener_, nullptr, nullptr); socket >= 0) clients_.push_back({socket, ""});
  const auto isDone = [&](Client& client) { return answer(client, firmware, now) && close(client.socket) == 0; };
  clients_.erase(std::remove_if(clients_.begin(), clients_.end(), isDone), clients_.end());
}

// Says whether the client is done with.
bool LoopbackRadio::answer(Client& client, Firmware& firmware, Millis now) {
  static char bytes[1 << 16];
  const auto count = recv(client.socket, bytes, sizeof bytes, MSG_DONTWAIT);
  if (count <= 0) return count == 0;
  client.heard.append(bytes, static_cast<std::size_t>(count));
  const std::size_t gap = client.heard.find("\r\n\r\n");
  if (gap == std::string::npos) return client.heard.size() > kMostHeadBytes;

  const std::string head = client.heard.substr(0, gap), json = "Content-Type: application/json";
  std::string method, path;
  std::istringstream(head) >> method >> path;
  const bool isImage = path == "/firmware";
  const std::size_t length = std::strtoul(headerOf(head, "Content-Length").c_str(), nullptr, 10);
  const std::string_view body = std::string_view(client.heard).substr(gap + 4);
  if (length > (isImage ? kMostImageBytes : Request::kMostBodyBytes)) {
    reply(client.socket, 413, json, R"({"code":"too-large"})");
  } else if (body.size() < length) {
    return false;
  } else if (method == "GET" && path == "/") {
    reply(client.socket, 200, "Content-Type: text/html; charset=utf-8\r\nContent-Encoding: gzip", page_);
  } else if (const std::string_view words = findPacked(words_, path); method == "GET" && !words.empty()) {
    reply(client.socket, 200, json + "\r\nContent-Encoding: gzip", words);
  } else {
    const Response response = firmware.answer({method, path, headerOf(head, "X-Key"), isImage ? "" : body}, now);
    if (isImage && response.status == 200) std::printf("update %zu bytes\n", length);
    reply(client.socket, response.status, json, response.body);
  }
  return true;
}
