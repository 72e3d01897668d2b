CHECKED := $(BUILD)/checked
SANITIZERS := -O1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
# With the usual 256 MB of freed memory held back, each allocation misses the cache or faults.
export ASAN_OPTIONS := quarantine_size_mb=16
export LSAN_OPTIONS := suppressions=$(abspath tests/fixtures/leaks.supp):print_suppressions=0
SUBMAKE := $(MAKE) --no-print-directory -j$(JOBS)
UNIT_TESTS := $(patsubst %.c,%,$(wildcard tests/unit/test_*.c))
UNIT_SUPPORT := $(call objects_of,$(wildcard tests/unit/support/*.c))
TEST_SOURCES := $(shell find tests -name '*.c')
C_FILES := $(shell find src tests -name '*.[ch]')
RUN_PYTHON := BUILD='$(BUILD)' PYTHONPATH=tests PYTHONDONTWRITEBYTECODE=1 $(PYTHON)
WITHOUT_FONTS := FONTCONFIG_FILE=$(abspath tests/fixtures/fonts/none.conf)

.PHONY: test-fuzz fuzz soak soak-monkey soak-year soak-power soak-visitors soak-family soak-stages
.PHONY: test-deb test-image test-release test-bare bench-boot vm-root
.PHONY: test-web bench-web test-fleet bench-fleet
.PHONY: test test-unit test-unit-plain test-e2e test-arm test-arm-daemon test-vm lint bench ladders golden screenshots reference run-units strict tidy

$(BUILD)/tests/%.o: FILE_LIBRARIES = $(DAEMON_LIBRARIES)
$(BUILD)/tests/%.o: FILE_FLAGS = -Itests -fPIC -Wno-missing-field-initializers

# UBSan takes vectors apart lane by lane, at a great cost in compiling and running. These keep ASan,
# and test_kernels compares them with the reference, which has both. So have they in fuzz_raster.
ifeq ($(EXTRA_FLAGS),$(SANITIZERS))
$(patsubst %,$(BUILD)/src/gfx/kernels/%.o,sse2 avx2 neon): FILE_FLAGS = -O2 \
    -fno-sanitize=undefined,float-cast-overflow -fno-sanitize-address-use-after-scope
endif

$(BUILD)/libsupport.a: $(UNIT_SUPPORT)

$(BUILD)/tests/unit/%: $(BUILD)/tests/unit/%.o $(BUILD)/libsupport.a $(BUILD)/libplatform.a $(BUILD)/libcore.a
	@$(LINK) -fsanitize=leak $(WRAPS:%=-Wl,--wrap=%) \
	    $(call libraries_of,cmocka $(CORE_LIBRARIES) $(DAEMON_LIBRARIES))

# This one links only what it tests, so that it builds for another CPU with no library but cmocka.
KERNEL_SOURCES := $(wildcard src/gfx/kernels/*.c) src/gfx/image.c src/base/alloc.c src/base/colour.c src/base/random.c
$(BUILD)/tests/unit/test_kernels: $(call objects_of,tests/unit/test_kernels.c $(KERNEL_SOURCES))
	@$(LINK) $(call libraries_of,cmocka)

# The fake card's functions take the place of libdrm's.
$(BUILD)/tests/unit/test_display $(BUILD)/tests/unit/test_fbdev: $(call objects_of,$(wildcard tests/unit/fake_kms/*.c))
$(BUILD)/tests/unit/test_fbdev: WRAPS = ioctl
LONG_UNITS := tests/unit/test_layout tests/unit/test_monkey tests/unit/test_staff_layout
$(LONG_UNITS:%=$(BUILD)/%): $(BUILD)/tests/unit/support/decoded_once.o
$(LONG_UNITS:%=$(BUILD)/%): WRAPS = WebPDecode
$(BUILD)/tests/unit/test_store: WRAPS = file_read write fsync renameat

$(BUILD)/tests/tools/ladders: $(filter %climbers.o,$(UNIT_SUPPORT))
$(BUILD)/tests/tools/%: $(BUILD)/tests/tools/%.o $(BUILD)/libcore.a
	@$(LINK) $(call libraries_of,$(CORE_LIBRARIES))

$(BUILD)/tests/bench/bench: $(call objects_of,$(wildcard tests/bench/*.c) src/platform/worker.c) $(BUILD)/libcore.a
	@$(LINK) $(call libraries_of,cairo $(CORE_LIBRARIES))
$(BUILD)/tests/bench/%.o: FILE_LIBRARIES = cairo

$(BUILD)/%.so: $(BUILD)/%.o
	@$(CC) -shared -o $@ $<

$(BUILD)/tests/vm/guest/gadgets: $(BUILD)/tests/vm/guest/gadgets.o
	@$(LINK)

# Tests with a binary each run side by side, and print their output in one piece, each line once.
# The longest start first.
run-units: $(patsubst %,$(BUILD)/%.run,$(LONG_UNITS) $(UNIT_TESTS))
$(BUILD)/%.run: $(BUILD)/%
	@$(WITHOUT_FONTS) $< >$<.log 2>&1; status=$$?; awk '!seen[$$0]++' $<.log; exit $$status

E2E_PROGRAMS := all preview $(BUILD)/tests/tools/reference $(BUILD)/tests/tools/power_cut.so

# The two halves share one build, and run at once so that no core waits.
test:
	@packaging/need.sh build preview pictures test
	@$(SUBMAKE) $(E2E_PROGRAMS)
	@echo test-unit-plain test-e2e | xargs -n1 -P2 $(MAKE) --no-print-directory

test-unit-plain:
	@$(SUBMAKE) -k -Otarget run-units

test-unit:
	@packaging/need.sh build test
	@$(SUBMAKE) -k -Otarget BUILD=$(CHECKED) EXTRA_FLAGS='$(SANITIZERS)' run-units

# ONLY=word runs the tests that have the word in their names.
test-e2e:
	@$(SUBMAKE) $(E2E_PROGRAMS)
	@$(RUN_PYTHON) tests/run.py e2e $(JOBS) $(ONLY)

test-fleet:
	@packaging/need.sh build pictures sync servers
	@$(SUBMAKE) all $(BUILD)/tests/tools/power_cut.so
	@$(RUN_PYTHON) tests/run.py fleet $(FLEET_JOBS) $(ONLY)
# These tests mostly wait.
FLEET_JOBS ?= 4

bench-fleet:
	@packaging/need.sh build pictures sync servers
	@$(SUBMAKE) all
	@$(RUN_PYTHON) tests/bench/fleet.py $(ONLY)

test-web: web
	@packaging/need.sh build pictures browsers sync
	@$(SUBMAKE) all
	@$(RUN_PYTHON) tests/run.py web $(JOBS) $(ONLY)

bench-web: web
	@packaging/need.sh build pictures browsers
	@$(SUBMAKE) all
	@$(RUN_PYTHON) tests/bench/web.py

test-arm:
	@packaging/need.sh build pictures cross
	@MAKE='$(SUBMAKE)' BUILD='$(BUILD)' PYTHON='$(PYTHON)' tests/tools/cross-test.sh quick

test-arm-daemon:
	@packaging/need.sh build pictures cross
	@MAKE='$(SUBMAKE)' BUILD='$(BUILD)' PYTHON='$(PYTHON)' tests/tools/cross-test.sh daemon

FUZZERS := $(patsubst %.c,%,$(wildcard tests/fuzz/fuzz_*.c))
FUZZING := $(SUBMAKE) -k BUILD=$(BUILD)/fuzz CC=clang \
    EXTRA_FLAGS='$(SANITIZERS) -fsanitize=fuzzer-no-link'
FUZZ_SECONDS ?= 600
BRIEF_RUNS := 1000
# These take a tenth of a second for each input.
$(patsubst %,$(BUILD)/tests/fuzz/fuzz_%.briefly,commands editing ini): BRIEF_RUNS := 250

$(BUILD)/tests/fuzz/%: $(BUILD)/tests/fuzz/%.o $(BUILD)/libcore.a
	@$(LINK) -fsanitize=fuzzer $(call libraries_of,$(CORE_LIBRARIES))
$(BUILD)/tests/fuzz/fuzz_share: $(call objects_of,src/platform/sync/listing.c)
$(BUILD)/%.briefly: $(BUILD)/%
	@rm -rf $<.fresh
	@$(WITHOUT_FONTS) tests/fuzz/run.sh $< $<.fresh -seed=1 -runs=$(BRIEF_RUNS)
$(BUILD)/%.fully: $(BUILD)/%
	@$(WITHOUT_FONTS) tests/fuzz/run.sh $< $<.corpus -max_total_time=$(FUZZ_SECONDS)

test-fuzz:
	@packaging/need.sh build fuzz
	@$(FUZZING) $(FUZZERS:%=$(BUILD)/fuzz/%.briefly)

fuzz:
	@packaging/need.sh build fuzz
	@$(FUZZING) $(patsubst %,$(BUILD)/fuzz/%.fully,$(filter %$(ONLY),$(FUZZERS)))

# The long forms of six tests that `make test` and `make test-vm` run briefly.
soak: soak-monkey soak-year soak-power soak-visitors soak-family soak-stages
soak-monkey:
	@packaging/need.sh build test
	@$(SUBMAKE) BUILD=$(CHECKED) EXTRA_FLAGS='$(SANITIZERS)' $(CHECKED)/tests/unit/test_monkey
	$(WITHOUT_FONTS) MONKEY_EVENTS=800000 $(CHECKED)/tests/unit/test_monkey
soak-year:
	@packaging/need.sh build preview pictures
	@SOAK_DAYS=400 $(MAKE) --no-print-directory test-e2e ONLY=Soak
soak-visitors:
	@packaging/need.sh build preview pictures
	@VISITS=1000 $(MAKE) --no-print-directory test-e2e ONLY=test_visitors
soak-family:
	@packaging/need.sh build preview pictures
	@VISITS=100 $(MAKE) --no-print-directory test-e2e ONLY=test_family
soak-stages:
	@packaging/need.sh build test
	@SEEDS=200 $(SUBMAKE) $(patsubst %,$(BUILD)/%.run,$(filter %_twists,$(UNIT_TESTS)))
soak-power:
	@POWER_CUTS=16 $(MAKE) --no-print-directory test-vm ONLY=power_cut

test-deb: deb vm-root
	@$(RUN_PYTHON) tests/run.py shipping 1 Package

$(BUILD)/%-test-bundles: $(BUILD)/%-root.squashfs tests/shipping/make-bundles.sh packaging/image/bundle.sh
	@fakeroot tests/shipping/make-bundles.sh $< $@

# The whole root under a later version, signed as a release is.
$(BUILD)/next-pc.raucb: $(BUILD)/pc-root.squashfs
	@SQUASH_OPTIONS='-Xalgorithm lzo1x_1' packaging/image/pack-root.sh $(BUILD)/pc-root.tar 9.0 $(BUILD)/update.pem $@.root
	@packaging/image/bundle.sh $@.root "$$(packaging/image/key.sh)" $@
	@rm $@.root

$(BUILD)/6e31f95/build/puzzle-kiosk.img:
	@mkdir -p $(BUILD)/6e31f95
	git archive 6e31f95 | tar -x -C $(BUILD)/6e31f95
	MAKEFLAGS= make -C $(BUILD)/6e31f95 BUILD=build image

test-image: image image-pi $(BUILD)/pc-test-bundles $(BUILD)/pi-test-bundles $(BUILD)/next-pc.raucb \
    $(BUILD)/6e31f95/build/puzzle-kiosk.img
	@packaging/need.sh build pictures vm machines sync servers access-point browsers
	@$(SUBMAKE) all $(BUILD)/tests/vm/guest/gadgets $(BUILD)/tests/vm/guest/no_atomic.so
	@$(RUN_PYTHON) tests/run.py shipping $(VM_JOBS) $(or $(ONLY),DiskImage)

test-release: $(PACKAGES:%=%.plays)
%.deb.plays: %.deb | foreign-tools
	@tests/shipping/bare-package.sh $<

# OLDER names another image for PCs, to measure in the same run.
bench-boot: image image-pi
	@packaging/need.sh pictures vm machines
	@$(RUN_PYTHON) tests/bench/boot.py $(OLDER)

test-bare:
	@packaging/need.sh vm
	@for release in $(or $(DEBIAN),12 13); do DEBIAN=$$release tests/shipping/bare-root.sh || exit; done

vm-root:
	@packaging/need.sh build pictures vm
	@$(SUBMAKE) all $(BUILD)/tests/vm/guest/gadgets $(BUILD)/tests/vm/guest/no_atomic.so
	@$(SUBMAKE) vm-root-plain vm-root-desktop
vm-root-%:
	@tests/vm/build-root.sh $* >/dev/null

test-vm: vm-root
	@$(RUN_PYTHON) tests/run.py vm $(VM_JOBS) $(ONLY)
VM_JOBS ?= $(if $(filter 1,$(JOBS)),1,2)

lint:
	@packaging/need.sh build preview test bench lint
	@echo clang-format; clang-format --dry-run --Werror $(C_FILES)
	shellcheck -x .ci/run $(shell find config fonts packaging systemd tests -name '*.sh') packaging/debian/p* \
	    packaging/image/pc/files/etc/initramfs-tools/hooks/*
	$(PYTHON) -m flake8 config fonts packaging tests
	NODE_PATH=/usr/share/nodejs eslint --no-eslintrc --config .eslintrc.json --format unix src
	tsc --project src/web
	@tests/tools/check-includes.sh
	@$(MAKE) --no-print-directory strict
	@tests/tools/check-circles.sh $(SOURCES:%.c=$(STRICT)/%.o)
	@$(SUBMAKE) -k -Otarget tidy

STRICT ?= $(BUILD)/strict
strict:
	@packaging/need.sh build preview
	@$(SUBMAKE) BUILD=$(STRICT) EXTRA_FLAGS=-Werror all preview $(WEB_SOURCES:%.c=$(STRICT)/%.o)

tidy: $(patsubst %.c,$(BUILD)/tidy/%.ok,$(SOURCES) $(TEST_SOURCES))
$(BUILD)/tidy/%.ok: %.c .clang-tidy $(filter %.h,$(C_FILES))
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(LANGUAGE) -Itests $(if $(findstring avx2,$<),$(AVX2)) \
	    $(call headers_of,$(CORE_LIBRARIES) $(DAEMON_LIBRARIES) $(AV_LIBRARIES) sdl2 cairo vips) 2>$@.log || { cat $@.log; false; }
	@touch $@

bench:
	@packaging/need.sh build pictures bench
	@$(SUBMAKE) all $(BUILD)/tests/bench/bench
	@$(RUN_PYTHON) tests/bench/report.py $(ONLY)

ladders:
	@packaging/need.sh build
	@$(SUBMAKE) $(BUILD)/tests/tools/ladders
	@$(BUILD)/tests/tools/ladders $(ONLY)

golden:
	@packaging/need.sh build preview pictures
	@RENEW=1 $(MAKE) --no-print-directory test-e2e ONLY=test_golden

screenshots: web
	@packaging/need.sh build pictures browsers
	@$(SUBMAKE) all
	@$(RUN_PYTHON) tests/tools/screenshots.py $(ONLY)
	@$(RUN_PYTHON) tests/tools/page_picture.py

reference:
	@packaging/need.sh build
	@$(SUBMAKE) $(BUILD)/tests/tools/reference
	$(BUILD)/tests/tools/reference ini >config/kiosk.ini
	sed -i '/^## Reference/q' docs/settings.md
	$(BUILD)/tests/tools/reference table >>docs/settings.md
	sed -i '/^.SH SETTINGS/q' docs/man/kiosk.ini.5
	$(BUILD)/tests/tools/reference manual >>docs/man/kiosk.ini.5
