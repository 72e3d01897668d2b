# make              builds build/puzzle-kiosk, the two decoders that it runs, and puzzle-kiosk-sync
# make run          plays it: on the console, in a window, or as screenshots where there is no screen
# make web          build/puzzle-kiosk.html: the kiosk, its settings and its reports in one web page
# make test         unit, property and end-to-end tests
# make lint         formatting, static analysis, and warnings as errors
# make test-vm      boots Debian in QEMU into the installed service
# make bench        speed and the strength of the solvers
# make screenshots  the pictures in docs/, and contact sheets in build/
# make art          the built-in pictures and tables of names again, after a change to an SVG file in config/
# make sounds       the built-in recordings again, after a change to config/embedded/make_sounds.py
# make fonts        the built-in fonts again, after a change to the string tables
# make fuzz, soak   the long trials; docs/testing.md has the rest of the test targets
# make deb          a Debian package for this machine
# make image        a disk image for PCs that boots into the games; make image-pi, for a Raspberry Pi
# make release      both images, packed; the web page; packages for Debian 12 and 13, amd64 and arm64; checksums
# make install      honours PREFIX and DESTDIR; so does make uninstall

VERSION := 0.3.0
PREFIX ?= /usr/local
BUILD ?= build
PKG_CONFIG ?= pkg-config
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)
# -g1 names the lines in a backtrace. A debugger's variables, with -g, cost a fifth more to compile.
CFLAGS ?= -O2 -g1
JOBS ?= $(shell nproc)

# libcsv has no file for pkg-config.
CORE_LIBRARIES := fontconfig freetype2 glib-2.0 harfbuzz libpng libwebp pangoft2 -lcsv
AV_LIBRARIES := libavformat libavcodec libavutil libswresample libswscale
DAEMON_LIBRARIES := libdrm libinput libevdev libudev libsystemd alsa

# These run pkg-config only when a recipe needs them, by which time the packages are installed, and
# only once for each question.
answer_name = ANSWER$(subst $() ,_,$(strip $(1)))
pkg_config = $(if $(filter undefined,$(origin $(answer_name))), \
    $(eval $(answer_name) := $$(shell $(PKG_CONFIG) $(1))))$($(answer_name))
headers_of = $(patsubst -I%,-isystem %,$(call pkg_config,--cflags $(filter-out -l%,$(1))))
libraries_of = $(call pkg_config,--libs $(filter-out -l%,$(1))) $(filter -l%,$(1)) -lm -pthread

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 \
    -Wvla -Wundef -Wcast-qual -Wwrite-strings -Wdouble-promotion -Wfloat-conversion
# Without contraction, floating point gives the same pixels on every CPU and in every kernel.
# time_t has 64 bits even where the libraries were built with 32: no call that we make passes one.
LANGUAGE := -std=c11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64 \
    -DVERSION='"$(VERSION)"' -Isrc -ffp-contract=off -fno-math-errno -fno-trapping-math
# A rectangle that is stored in halves and then loaded as one vector stalls the processor.
TUNING := -fno-tree-slp-vectorize
HARDENING := -fPIE -fstack-protector-strong -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2
LINK = $(CC) $(CFLAGS) $(EXTRA_FLAGS) -pie -Wl,-z,relro,-z,now $(LDFLAGS) -o $@ \
    $(filter %.o,$^) $(filter %.a,$^)

SOURCES := $(sort $(shell find src -name '*.c'))
CORE_SOURCES := $(filter-out src/platform/%,$(SOURCES))
PREVIEW_SOURCES := $(filter src/platform/preview/%,$(SOURCES))
SYNC_SOURCES := $(filter src/platform/sync/%,$(SOURCES))
WEB_SOURCES := $(filter src/platform/web/%,$(SOURCES))
PLATFORM_SOURCES := $(filter-out src/platform/main.c src/platform/decoder/% $(WEB_SOURCES) $(SYNC_SOURCES) $(PREVIEW_SOURCES) $(CORE_SOURCES),$(SOURCES))
objects_of = $(patsubst %.c,$(BUILD)/%.o,$(1))

.PHONY: all preview run art sounds fonts clean
MAKEFLAGS += --no-builtin-rules
.DELETE_ON_ERROR:
.SECONDARY:

DECODERS := $(BUILD)/puzzle-kiosk-decoder $(BUILD)/puzzle-kiosk-av-decoder
all: $(BUILD)/puzzle-kiosk $(DECODERS) $(BUILD)/puzzle-kiosk-sync
preview: $(BUILD)/puzzle-kiosk-preview $(DECODERS)

$(BUILD)/%.o: %.c Makefile
	@mkdir -p $(@D)
	@echo "CC $<"
	@$(CC) $(LANGUAGE) $(WARNINGS) $(TUNING) $(HARDENING) $(CPPFLAGS) $(CFLAGS) $(EXTRA_FLAGS) $(FILE_FLAGS) \
	    $(CPU_FLAGS) $(call headers_of,$(CORE_LIBRARIES) $(FILE_LIBRARIES)) -pipe -MMD -MP -c -o $@ $<

$(BUILD)/src/platform/%.o: FILE_LIBRARIES = $(DAEMON_LIBRARIES)
$(BUILD)/src/platform/preview/%.o: FILE_LIBRARIES = sdl2
$(BUILD)/src/platform/decoder/%.o: FILE_LIBRARIES = vips
$(BUILD)/src/platform/decoder/av/%.o: FILE_LIBRARIES = $(AV_LIBRARIES)
$(BUILD)/src/gfx/%.o $(BUILD)/src/text/%.o: FILE_FLAGS = $(if $(filter -O2,$(CFLAGS)),-O3)
when_building_for = $(if $(findstring $(1),$(shell $(CC) -dumpmachine)),$(2))
AVX2 = $(call when_building_for,x86_64,-mavx2)
$(BUILD)/src/gfx/kernels/avx2.o: CPU_FLAGS = $(AVX2)
$(BUILD)/src/gfx/kernels/neon.o: CPU_FLAGS = $(call when_building_for,eabihf,-march=armv7-a -mfpu=neon)
$(BUILD)/src/text/fonts.o: $(wildcard fonts/*.ttf fonts/*.otf)
$(BUILD)/src/audio/instruments.o: $(wildcard config/embedded/sounds/*.wav)
$(BUILD)/src/text/builtin_strings.o: $(wildcard config/lang/*.ini)
$(BUILD)/src/base/english.o: config/lang/en.ini
$(BUILD)/src/text/word_tables.o: $(wildcard config/embedded/words/*.ini)

# The table of content/builtin_files.h. The folders are listed so that a removed file is noticed.
BUILTIN_FILES := $(sort $(wildcard config/themes/*/*.ini config/decks/*/*.ini config/embedded/*/*/*))
$(BUILD)/builtin_file_table.c: config/embedded/list_files.sh $(BUILTIN_FILES) $(sort $(dir $(BUILTIN_FILES)))
	@mkdir -p $(@D)
	@$< $(BUILTIN_FILES) >$@
$(BUILD)/builtin_file_table.o: $(BUILD)/builtin_file_table.c src/content/builtin_files.h
	@$(CC) $(LANGUAGE) $(HARDENING) $(CFLAGS) -c -o $@ $<

$(BUILD)/libcore.a: $(call objects_of,$(CORE_SOURCES)) $(BUILD)/builtin_file_table.o
$(BUILD)/libplatform.a: $(call objects_of,$(PLATFORM_SOURCES))
$(BUILD)/%.a:
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/puzzle-kiosk: $(BUILD)/src/platform/main.o $(BUILD)/libplatform.a $(BUILD)/libcore.a
	@echo "LD $@"
	@$(LINK) $(call libraries_of,$(CORE_LIBRARIES) $(DAEMON_LIBRARIES))

$(BUILD)/puzzle-kiosk-preview: $(call objects_of,$(PREVIEW_SOURCES)) $(BUILD)/libplatform.a $(BUILD)/libcore.a
	@echo "LD $@"
	@$(LINK) $(call libraries_of,$(CORE_LIBRARIES) sdl2)

$(BUILD)/puzzle-kiosk-decoder: $(call objects_of,$(wildcard src/platform/decoder/*.c)) $(BUILD)/libcore.a
	@echo "LD $@"
	@$(LINK) $(call libraries_of,vips)

$(BUILD)/puzzle-kiosk-av-decoder: $(call objects_of,$(wildcard src/platform/decoder/av/*.c) src/platform/decoder/process.c) \
    $(BUILD)/libcore.a
	@echo "LD $@"
	@$(LINK) $(call libraries_of,$(AV_LIBRARIES) glib-2.0)

$(BUILD)/puzzle-kiosk-sync: $(call objects_of,$(SYNC_SOURCES)) $(BUILD)/libplatform.a $(BUILD)/libcore.a
	@echo "LD $@"
	@$(LINK) $(call libraries_of,glib-2.0 libpng)

run:
	@MAKE='$(MAKE) --no-print-directory -j$(JOBS)' BUILD='$(BUILD)' packaging/run.sh $(ARGS)

art:
	@packaging/need.sh art
	$(PYTHON) config/embedded/make_art.py
	$(PYTHON) config/embedded/make_names.py
	$(PYTHON) -B config/embedded/make_picture_names.py

sounds:
	@packaging/need.sh sounds
	$(PYTHON) config/embedded/make_sounds.py

fonts:
	@packaging/need.sh fonts
	$(PYTHON) fonts/make_subsets.py

clean:
	rm -rf $(BUILD)

include packaging/web.mk
include packaging/install.mk
include packaging/release.mk
include tests/tests.mk
-include $(shell find $(BUILD)/src $(BUILD)/tests -name '*.d' 2>/dev/null)
