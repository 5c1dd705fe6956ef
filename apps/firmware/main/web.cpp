#include "web.h"

#include <algorithm>
#include <atomic>
#include <cstdio>

#include "esp_heap_caps.h"
#include "esp_http_server.h"
#include "esp_system.h"
#include "freertos/FreeRTOS.h"
#include "freertos/queue.h"
#include "freertos/task.h"
#include "packed.h"
#include "update.h"

extern const char kPageStart[] asm("_binary_page_html_gz_start");
extern const char kPageEnd[] asm("_binary_page_html_gz_end");
extern const char kWordsStart[] asm("_binary_words_bin_start");
extern const char kWordsEnd[] asm("_binary_words_bin_end");

namespace tablelit::web {
namespace {

// A browser hears no answer until it has sent its body, so the server reads and drops a refused one up to this size.
constexpr std::size_t kMostDroppedBytes = 4 * 1024 * 1024;

// The server's one task handles one request at a time.
std::atomic<const Request*> asked;
QueueHandle_t answers;
char* body;
char* answerBody;

Response ask(const Request& request) {
  asked = &request;
  Response response = {};
  xQueueReceive(answers, &response, portMAX_DELAY);
  return response;
}

bool receive(httpd_req_t* http, char* bytes, std::size_t count) {
  while (count > 0) {
    const int received = httpd_req_recv(http, bytes, count);
    if (received <= 0) return false;
    bytes += received;
    count -= received;
  }
  return true;
}

// Any result but ESP_OK closes the connection.
esp_err_t reply(httpd_req_t* http, const Response& response) {
  // The status line's reason may be empty, but not its space.
  char status[16];
  std::snprintf(status, sizeof status, "%d ", response.status);
  httpd_resp_set_status(http, status);
  httpd_resp_set_type(http, HTTPD_TYPE_JSON);
  httpd_resp_set_hdr(http, "Cache-Control", "no-store");
  const esp_err_t result = httpd_resp_send(http, response.body.data(), response.body.size());
  return http->content_len <= kMostDroppedBytes ? result : ESP_FAIL;
}

std::string_view between(const char* start, const char* end) { return {start, static_cast<std::size_t>(end - start)}; }

esp_err_t sendGzipped(httpd_req_t* http, const char* type, std::string_view bytes) {
  httpd_resp_set_type(http, type);
  httpd_resp_set_hdr(http, "Content-Encoding", "gzip");
  httpd_resp_set_hdr(http, "Cache-Control", "no-cache");
  return httpd_resp_send(http, bytes.data(), bytes.size());
}

esp_err_t install(httpd_req_t* http, const Request& request) {
  const Response permission = ask(request);
  if (permission.status != 200) return reply(http, permission);
  const auto read = [http](char* bytes, std::size_t count) { return receive(http, bytes, count); };
  const Response outcome = update::install(http->content_len, read);
  const esp_err_t result = reply(http, outcome);
  if (outcome.status != 200) return result;
  // The answer needs time to leave.
  vTaskDelay(pdMS_TO_TICKS(1000));
  esp_restart();
}

esp_err_t handle(httpd_req_t* http) {
  const std::string_view uri = http->uri;
  char key[65];
  if (httpd_req_get_hdr_value_str(http, "X-Key", key, sizeof key) != ESP_OK) key[0] = 0;
  Request request = {http_method_str(static_cast<http_method>(http->method)), uri.substr(0, uri.find('?')), key, ""};

  if (http->method == HTTP_GET) {
    if (request.path == "/") return sendGzipped(http, "text/html; charset=utf-8", between(kPageStart, kPageEnd));
    const std::string_view words = findPacked(between(kWordsStart, kWordsEnd), request.path);
    if (!words.empty()) return sendGzipped(http, HTTPD_TYPE_JSON, words);
  }
  if (http->method == HTTP_POST && request.path == "/firmware") return install(http, request);
  if (http->content_len > Request::kMostBodyBytes) return reply(http, {413, R"({"code":"too-large"})"});
  if (!receive(http, body, http->content_len)) return ESP_FAIL;
  request.body = {body, http->content_len};
  return reply(http, ask(request));
}

}  // namespace

void begin() {
  answers = xQueueCreate(1, sizeof(Response));
  body = static_cast<char*>(heap_caps_malloc(Request::kMostBodyBytes, MALLOC_CAP_SPIRAM));
  ESP_ERROR_CHECK(answers && body ? ESP_OK : ESP_ERR_NO_MEM);

  httpd_config_t config = HTTPD_DEFAULT_CONFIG();
  config.core_id = 0;
  // Checking an image's hash needs more than the default.
  config.stack_size = 8192;
  // Phones leave without closing their connections.
  config.lru_purge_enable = true;
  config.uri_match_fn = httpd_uri_match_wildcard;
  httpd_handle_t server = nullptr;
  ESP_ERROR_CHECK(httpd_start(&server, &config));

  httpd_uri_t everything = {};
  everything.uri = "/*";
  everything.method = static_cast<httpd_method_t>(HTTP_ANY);
  everything.handler = handle;
  ESP_ERROR_CHECK(httpd_register_uri_handler(server, &everything));
}

const Request* take() { return asked.exchange(nullptr); }

void answer(const Response& response) {
  // The script plays on while the answer is sent, and may free its text.
  heap_caps_free(answerBody);
  answerBody = static_cast<char*>(heap_caps_malloc(response.body.size() + 1, MALLOC_CAP_SPIRAM));
  Response kept = {503, R"({"code":"busy"})"};
  if (answerBody != nullptr) {
    std::copy(response.body.begin(), response.body.end(), answerBody);
    kept = {response.status, {answerBody, response.body.size()}};
  }
  xQueueSend(answers, &kept, 0);
}

}  // namespace tablelit::web
