#include <algorithm>
#include <random>

#include "bench.h"
#include "packed.h"

namespace {

const Bytes kVersion = {0xF9, 2, 5};
const Bytes kName = {0xF0, 0x79, 1, 1, 't', 0, 'a', 0, 'b', 0, 'l', 0, 'e', 0, 'l', 0, 'i', 0, 't', 0, 0xF7};
const Bytes kHello = {0xF9, 0xF0, 0x79, 0xF7};
const Bytes kShow = {0xF0, 0x51, 0x02, 0xF7};
constexpr std::uint32_t kAmber = 0x0C040000;

Bytes sevens(std::uint32_t value, int count) {
  Bytes bytes;
  for (; count > 0; count--, value >>= 7) bytes.push_back(static_cast<std::uint8_t>(value & 0x7F));
  return bytes;
}
Bytes sysex(const Bytes& body) { return Bytes{0xF0} + body + Bytes{0xF7}; }
Bytes configure(std::uint32_t length) { return sysex(Bytes{0x51, 0x01, 0} + sevens(length, 2)); }
Bytes set(std::uint32_t led, std::uint32_t rgb) { return sysex(Bytes{0x51, 0x03} + sevens(led, 2) + sevens(rgb, 4)); }
Bytes fill(std::uint32_t rgb) { return sysex(Bytes{0x51, 0x04} + sevens(rgb, 4)); }
Bytes note(std::uint32_t hz, std::uint32_t ms) { return sevens(hz, 2) + sevens(ms, 2); }
Bytes tune(const Bytes& notes) { return sysex(Bytes{0x01} + notes); }

Numbers noHostLight(std::size_t length) {
  Numbers leds(length, 0);
  leds[3] = kAmber;
  return leds;
}

TEST(announces_itself_on_boot_and_when_asked) {
  Bench board;
  CHECK(board.said == kVersion + kName);
  CHECK(board.hear(kHello) == kVersion + kName);
}

TEST(finds_a_packed_file_by_its_whole_path) {
  using namespace std::string_view_literals;
  const auto pack = "/a 6\n\0/c 1\n/ab 2\nxy/cut 9\nshort"sv;
  CHECK(tablelit::findPacked(pack, "/a") == "\0/c 1\n"sv);
  CHECK(tablelit::findPacked(pack, "/ab") == "xy");
  for (const char* path : {"", "/", "/c", "/abc", "/cut"}) CHECK(tablelit::findPacked(pack, path).empty());
  CHECK(tablelit::findPacked("", "/a").empty());
}

TEST(lists_modes_only_for_the_pins_that_are_wired) {
  Bench board({0b101, 3, 4, false, 0, false});
  const Bytes button = {0x00, 1, 0x0B, 1, 0x7F};
  const Bytes wired = button + Bytes{0x7F} + button + Bytes{0x51, 1, 0x7F, 0x0E, 14, 0x7F};
  CHECK(board.hear(sysex({0x6B})) == sysex(Bytes{0x6C} + wired + Bytes(44, 0x7F)));
  CHECK(board.hear(sysex({0x69})) == sysex(Bytes{0x6A} + Bytes(49, 0x7F)));
}

TEST(changes_the_leds_only_at_a_show) {
  Bench board;
  board.hear(configure(3) + fill(0x0000FF) + set(1, 0xFF8000) + set(3, 0xFFFFFF));
  CHECK(board.leds == Numbers(115, 0));
  board.hear(kShow);
  CHECK(board.leds == Numbers{0x0000FF00, 0xFF800000, 0x0000FF00});
}

TEST(derives_white_only_for_a_strip_that_has_it) {
  Bench rgbw;
  Bench rgb({0, 1, 2, false, 0, false});
  for (Bench* board : {&rgbw, &rgb}) board->hear(configure(2) + set(0, 0x202020) + set(1, 0xFF8040) + kShow);
  CHECK(rgbw.leds == Numbers{0x00000020, 0xBF400040});
  CHECK(rgb.leds == Numbers{0x20202000, 0xFF804000});
}

TEST(lights_115_leds_unconfigured_and_never_more_than_216) {
  Bench board;
  board.hear(fill(0xFF0000) + kShow);
  CHECK(board.leds == Numbers(115, 0xFF000000));
  board.hear(configure(16383) + set(216, 1) + set(215, 0x00FF00) + kShow);
  CHECK(board.leds.size() == 216 && board.leds[215] == 0x00FF0000);
}

TEST(shifts_either_way_with_or_without_wrapping) {
  const auto shifted = [](std::uint8_t how) {
    Bench board;
    board.hear(configure(3) + set(0, 1) + set(1, 2) + set(2, 3) + sysex({0x51, 0x05, how}) + kShow);
    return board.leds;
  };
  CHECK(shifted(0x21) == Numbers{0, 0x100, 0x200});
  CHECK(shifted(0x61) == Numbers{0x300, 0x100, 0x200});
  CHECK(shifted(0x01) == Numbers{0x200, 0x300, 0});
  CHECK(shifted(0x44) == Numbers{0x200, 0x300, 0x100});
  CHECK(shifted(0x1F) == Numbers{0, 0, 0});
}

TEST(ignores_a_pixel_that_lost_any_one_byte) {
  const Bytes whole = set(1, 0x123456);
  for (std::size_t lost = 0; lost < whole.size(); lost++) {
    Bytes cut = whole;
    cut.erase(cut.begin() + static_cast<std::ptrdiff_t>(lost));
    Bench board;
    board.hear(configure(2) + cut + set(0, 0xFF0000) + kShow);
    CHECK(board.leds == Numbers{0xFF000000, 0});
  }
}

TEST(reports_a_bank_when_asked_and_when_it_changes) {
  Bench board;
  board.pressed = {9};
  CHECK(board.wait(5).empty());
  CHECK(board.hear({0xD1, 1}) == Bytes{0x91, 0b1000, 0});
  CHECK(board.hear({0xD1, 1}) == Bytes{0x91, 0b1000, 0});
  board.pressed = {42};
  CHECK(board.wait(5) == Bytes{0x91, 0b1010, 0});
  board.hear({0xD1, 0});
  board.pressed = {11};
  CHECK(board.wait(5).empty());
  CHECK(board.hear({0xDF, 1}).empty());
  CHECK(Bench({1u << 7, 1, 2, false, 0, false}).hear({0xD0, 1}) == Bytes{0x90, 0, 1});
}

TEST(plays_a_tune_in_time_and_falls_silent) {
  Bench board;
  board.hear(tune(note(440, 100) + note(0, 50) + note(10, 50) + note(16383, 200)));
  board.wait(99);
  CHECK(board.tones == Numbers{440});
  board.wait(300);
  CHECK(board.tones == Numbers{440, 0, 16383});
  board.wait(1);
  CHECK(board.tones == Numbers{440, 0, 16383, 0});
}

TEST(a_new_tune_replaces_the_old_and_a_damaged_one_does_not) {
  Bench board;
  Bytes longest;
  for (int count = 0; count < 32; count++) longest = longest + note(660, 10);
  board.hear(tune(note(440, 1000)) + tune({1, 2, 3}) + tune(longest + note(880, 10)) + tune(longest) + tune({}));
  CHECK(board.tones == Numbers{440, 660, 0});
  Bench mute({0, 1, tablelit::kNoPin, false, 0, false});
  mute.hear(tune(note(440, 1000)));
  CHECK(mute.tones.empty());
}

TEST(shows_a_quiet_light_with_no_host_and_the_picture_again_with_one) {
  // The clock wraps around in the middle of this.
  Bench board(neverAlone(), UINT32_MAX - 5000);
  CHECK(board.leds == noHostLight(115));
  board.hear(configure(5) + fill(0xFF0000) + kShow + fill(0x00FF00) + tune(note(440, 16000)));
  for (int beat = 0; beat < 8; beat++) {
    board.wait(1000);
    CHECK(board.leds == Numbers(5, 0xFF000000));
    board.hear({0xF9});
  }
  board.wait(3500);
  CHECK(board.leds == noHostLight(5));
  CHECK(board.tones == Numbers{440, 0});
  board.wait(20'000);
  CHECK(board.leds == noHostLight(5));
  board.hear({0xF9});
  CHECK(board.leds == Numbers(5, 0xFF000000));
}

TEST(a_glitch_or_a_repeated_length_leaves_the_picture) {
  Bench board;
  board.hear(configure(3) + fill(0xFF0000) + kShow + Bytes{0xFF} + configure(3) + configure(0) + kShow);
  CHECK(board.leds == Numbers(3, 0xFF000000));
}

TEST(no_one_flipped_bit_in_a_pixel_changes_the_length) {
  const Bytes whole = set(9, 0);
  for (std::size_t bit = 0; bit < 8 * whole.size(); bit++) {
    Bytes damaged = whole;
    damaged[bit / 8] ^= static_cast<std::uint8_t>(1u << bit % 8);
    Bench board;
    board.hear(damaged + kShow);
    CHECK(board.leds.size() == 115);
  }
}

void checkHandshake(Bench& board) {
  CHECK(board.hear(kHello) == kVersion + kName);
  board.hear(configure(2) + fill(0) + set(1, 0x00FF00) + kShow);
  CHECK(board.leds == Numbers{0, 0x00FF0000});
  CHECK(board.hear({0xD5, 1}) == Bytes{0x95, 0b100, 0});
}

TEST(shakes_hands_after_a_megabyte_of_random_input) {
  std::mt19937 random(1);
  Bench board;
  for (int chunk = 0; chunk < 1024; chunk++) {
    Bytes noise(1024);
    std::generate(noise.begin(), noise.end(), [&] { return static_cast<std::uint8_t>(random()); });
    board.hear(noise);
    board.wait(1);
  }
  checkHandshake(board);
}

// Random bytes almost never form a pixel or a tune, so this reaches what they do not.
TEST(shakes_hands_after_each_of_many_well_framed_but_random_messages) {
  std::mt19937 random(2);
  const auto below = [&](unsigned limit) { return static_cast<std::uint8_t>(random() % limit); };
  Bench board;
  for (int round = 0; round < 2000; round++) {
    for (int count = 0; count < 10; count++) {
      Bytes message = below(3) == 0 ? Bytes{0xF0, 0x01} : Bytes{0xF0, 0x51, below(7)};
      for (int left = below(10) == 0 ? below(200) : below(8); left > 0; left--) message.push_back(below(below(2) == 0 ? 2 : 128));
      board.hear(below(10) == 0 ? message : message + Bytes{0xF7});
      CHECK(!board.leds.empty() && board.leds.size() <= 216);
    }
    board.wait(1);
    checkHandshake(board);
  }
}

// It lights its first LED blue whenever it is alone, and counts presses on the second.
constexpr char kPlayer[] = R"(
  presses: 0,
  setHosted(now, isHosted) { this.isHosted = isHosted; },
  button(now, pin, isDown) { if (isDown && pin === chip.buttons[0]) this.presses++; },
  tick() { if (!this.isHosted) chip.show([0xff, this.presses]); return Infinity; },
)";

Numbers playersLights(std::uint32_t presses) {
  Numbers leds(115, 0);
  leds[0] = 0xFF00;
  leds[1] = presses << 8;
  return leds;
}

TEST(plays_alone_until_a_host_comes_and_again_once_it_has_gone_for_good) {
  Bench board(kPlayer);
  board.wait(1);
  CHECK(board.leds == playersLights(0));
  CHECK(board.hear(kHello) == kVersion + kName);
  board.hear(fill(0xFF0000) + kShow);
  board.wait(3499);
  CHECK(board.leds == Numbers(115, 0xFF000000));
  board.wait(6500);
  CHECK(board.leds == noHostLight(115));
  board.wait(1);
  CHECK(board.leds == playersLights(0));
  // A host that only slept goes on where it was, and must learn that the board has not.
  CHECK(board.hear(configure(115)) == kName);
  CHECK(board.leds == Numbers(115, 0xFF000000));
}

TEST(noise_on_an_open_line_does_not_stop_a_game) {
  Bench board(kPlayer);
  board.hear(Bytes{0xF9, 0xFF, 0xE0, 0, 0, 0xC0, 0} + sysex({0x7F}));
  board.wait(1);
  CHECK(board.leds == playersLights(0));
}

TEST(a_bouncing_button_is_one_press_and_a_short_one_counts) {
  Bench board(kPlayer);
  board.wait(1);
  for (const int ms : {1, 1, 2, 1, 60, 1, 1, 60, 1, 60}) {
    if (board.pressed.erase(42) == 0) board.pressed.insert(42);
    board.wait(ms);
  }
  CHECK(board.leds == playersLights(2));
}

TEST(a_script_that_throws_hangs_or_runs_out_is_restarted_and_finds_its_flash) {
  for (const std::string fault : {"throw new Error('oops')", "for (;;);", "for (;;) try { for (;;); } catch {}",
                                  "for (const all = []; ;) all.push(Array(999).fill(0))", "(function deep() { deep(); deep(); })()"}) {
    const std::string script = "button() { chip.flash.write(5, [7]); " + fault +
                               " }, tick() { chip.show([chip.flash.read(5, 1)[0] & 15, chip.failures]); return Infinity; }";
    Bench board(script.c_str());
    board.wait(1);
    CHECK(board.leds[0] == 0xF00);
    board.pressed = {42};
    board.wait(2);
    CHECK(board.faults.size() == 1 && board.leds[0] == 0x700 && board.leds[1] == 0x100);
    board.wait(10'000);
    CHECK(board.verdicts == std::vector{true});
  }
}

TEST(a_script_that_never_comes_up_undoes_an_update_and_leaves_a_firmata_board) {
  Bench board("a: missing");
  board.wait(30'000);
  CHECK(board.verdicts == std::vector{false});
  CHECK(board.faults.size() > 3 && board.faults.size() < 40 && board.faults[0].find("missing") != std::string::npos);
  CHECK(board.leds == noHostLight(115));
  CHECK(board.firmware.answer({"POST", "/api", "", "{}"}, board.now).status == 503);
  checkHandshake(board);
  const std::size_t faults = board.faults.size();
  board.wait(9000);
  CHECK(board.faults.size() == faults);
}

TEST(an_update_is_confirmed_only_after_ten_good_seconds) {
  Bench board(kPlayer);
  board.wait(9'999);
  CHECK(board.verdicts.empty());
  board.wait(30'000);
  CHECK(board.verdicts == std::vector{true});
}

TEST(hands_the_script_its_messages_and_requests) {
  Bench board("ask: (now, text) => text === 'long' ? 'x'.repeat(1022) : text + '!', answer: (now, ...all) => [201, all.join()]");
  board.wait(1);
  CHECK(board.hear(sysex({0x02, 'h', 'i'})) == sysex({0x02, 'h', 'i', '!'}));
  CHECK(board.hear(sysex({0x02, 'l', 'o', 'n', 'g'})).empty());
  const auto [status, body] = board.firmware.answer({"POST", "/api", "key", "Åsa"}, board.now);
  CHECK(status == 201 && body == "POST,/api,key,Åsa");
}

TEST(keeps_the_script_within_its_flash_its_strip_and_its_tune) {
  Bench board(R"(tick() {
    const { flash } = chip, end = flash.sectors * 1024;
    const wrongs = [() => flash.read(end, 1), () => flash.read(-1, 2), () => flash.read(0, 65), () => flash.erase(128),
                    () => flash.write(end - 1, [0, 0]), () => flash.write(0, Array(65).fill(0))];
    const refused = wrongs.filter((wrong) => { try { wrong(); } catch { return true; } }).length;
    chip.show([refused, chip.random() === 2 ** 32 - 1, ...Array(300).fill(0)]);
    chip.play(Array(40).fill({ hz: 440, ms: 10 }));
    return Infinity;
  })");
  board.wait(321);
  CHECK(board.leds.size() == 216 && board.leds[0] == 0x600 && board.leds[1] == 0x100);
  CHECK(board.tones == Numbers{440});
  board.wait(1);
  CHECK(board.tones == Numbers{440, 0});
}

}  // namespace

int main() {
  for (const auto& [name, run] : tests) {
    const int before = failures;
    run();
    std::printf("%s %s\n", failures == before ? "ok" : "FAILED", name);
  }
  return failures == 0 ? 0 : 1;
}
