# Builds the portable part for this computer. ESP-IDF builds the real firmware.
#   make pty    runs it on a pseudo-terminal, with the file FLASH for its flash
#   make test   runs its unit tests
# SETTINGS takes the -D flags of portable/settings.h. SANITIZE= turns the sanitizers off.

# The first line that "make -C … pty" prints must be the path. Make 4.3 announces the directory whatever
# a Makefile says, unless it is gathering the output of parallel jobs, which a recipe marked + escapes.
MAKEFLAGS += --silent --no-print-directory $(if $(filter output-sync,$(.FEATURES)),--jobs=2 --output-sync=target)

# Each set of settings gets a folder, or make would take another's program for up to date.
BUILD ?= build/$(subst $() ,,$(subst =,-,for$(SETTINGS)))
FLASH ?= build/flash.bin
SANITIZE ?= -fsanitize=address,undefined -fno-sanitize-recover=all

# QUICKJS is where Bellard's engine is installed. Without one, micromamba fetches conda-forge's.
ENGINE := lib/quickjs/libquickjs.a
QUICKJS ?= $(patsubst %/$(ENGINE),%,$(firstword $(wildcard $(addsuffix /$(ENGINE),/usr/local /opt/homebrew)) build/quickjs))
WARNINGS := -Wall -Wextra -Wconversion -Wsign-conversion -Wshadow -Werror
COMPILE := $(CXX) -std=c++17 -fno-exceptions $(WARNINGS) -Iportable -isystem $(QUICKJS)/include/quickjs
LIBRARIES := $(QUICKJS)/$(ENGINE) -lm -lpthread

PORTABLE := $(wildcard portable/*.cpp)
INPUTS := $(PORTABLE) $(wildcard portable/*.h) $(QUICKJS)/$(ENGINE) Makefile
SCRIPT := build/script

# Each is renamed into place, because two test workers may build at once.
INTO_PLACE = $@.$$$$ && mv $@.$$$$ $@

.PHONY: pty board test clean always

pty: board
	+exec $(BUILD)/pty $(SCRIPT)/wifi.bin $(SCRIPT)/page.html.gz "$(FLASH)"

board: $(BUILD)/pty $(SCRIPT)/board.bin $(SCRIPT)/wifi.bin

test: $(BUILD)/test
	$<

clean:
	rm -rf build

build/quickjs/$(ENGINE):
	+command -v micromamba >/dev/null || { echo 'Install micromamba, or else QuickJS and give its prefix as QUICKJS.' >&2; exit 1; }
	+micromamba create --quiet --yes --prefix "$(CURDIR)/build/quickjs.$$$$" --override-channels --channel conda-forge \
		quickjs=2025.09.13 >&2 && { test -e $@ || mv build/quickjs.$$$$ build/quickjs; } && rm -rf build/quickjs.$$$$

node_modules:
	+MAKEFLAGS= npm --prefix ../.. run build >&2

# The bundler knows what the scripts, the page and its words are made of, so it always runs. It touches only what has changed.
$(SCRIPT)/board.js: always | node_modules
	node bundle.js $(SCRIPT)
$(SCRIPT)/wifi.js: $(SCRIPT)/board.js always ;

%.bin: %.js $(SCRIPT)/compile
	$(SCRIPT)/compile $< $(INTO_PLACE)

$(SCRIPT)/compile: host/compile.cpp $(QUICKJS)/$(ENGINE)
	mkdir -p $(SCRIPT)
	$(COMPILE) $< $(LIBRARIES) -o $(INTO_PLACE)

$(BUILD)/pty: $(filter-out host/compile.cpp,$(wildcard host/*))
$(BUILD)/test: $(wildcard test/*.cpp test/*.h)

# One unit compiles in less than half the time of many.
$(BUILD)/pty $(BUILD)/test: $(INPUTS)
	mkdir -p $(BUILD)
	printf '#include "%s"\n' $(filter %.cpp,$^) | $(COMPILE) $(SETTINGS) -g $(SANITIZE) -x c++ - -x none $(LIBRARIES) -o $(INTO_PLACE)
