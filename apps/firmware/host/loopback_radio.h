// Stands in for Wi-Fi. The page is served on this computer alone, and all else that would go on the air is printed.
#pragma once

#include <string>
#include <vector>

#include "firmware.h"

class LoopbackRadio final : public tablelit::Radio {
 public:
  LoopbackRadio(std::string page, std::string words) : page_(std::move(page)), words_(std::move(words)) {}

  void setNetworks(const Network& hotspot, const Network& home) override;
  void setBroker(const Broker& broker) override;
  void publish(const char* topic, const char* text, bool isRetained) override;
  Status status() override;

  // Answers whichever requests have come whole. It never waits for one.
  void serve(tablelit::Firmware& firmware, tablelit::Millis now);

 private:
  struct Client {
    int socket;
    std::string heard;
  };

  bool answer(Client& client, tablelit::Firmware& firmware, tablelit::Millis now);

  const std::string page_;
  const std::string words_;
  int listener_ = -1;
  std::uint16_t port_ = 0;
  std::vector<Client> clients_;
  bool isJoined_ = false;
  bool hasBroker_ = false;
  std::uint32_t connections_ = 0;
};
