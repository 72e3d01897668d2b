# The web page: the core in WebAssembly, with src/web around it, as one file.
PAGE := $(BUILD)/puzzle-kiosk.html
WEB_FILES := $(shell find src/web -type f)
EXAMPLES := waiting-room.ini shop.ini museum.ini table.ini shop-theme slides museum-deck

.PHONY: web web-here

web: $(PAGE)
	@echo $(PAGE)

$(PAGE): $(shell find src packaging/web fonts config -type f ! -name '* *') Makefile packaging/web.mk
	@MAKE='$(SUBMAKE)' BUILD='$(BUILD)' packaging/web/build.sh

# build.sh runs this on Debian 12, with the libraries in WEB_LIBRARIES.
web-here: $(BUILD)/page.html

ifdef WEB_LIBRARIES
# Debian's Emscripten finds its own modules only so.
export NODE_PATH := /usr/share/nodejs
override CC := emcc
override AR := emar
override CFLAGS := -O2 -msimd128 -msse2 -mnontrapping-fptoint -msign-ext -mbulk-memory
override CPPFLAGS :=
# `make lint` has the warnings.
WARNINGS := -w
HARDENING :=
TUNING :=
AVX2 :=
headers_of = -isystem $(WEB_LIBRARIES)/include

$(BUILD)/files.stamp: $(addprefix config/,$(EXAMPLES)) packaging/web/fonts.conf packaging/web.mk
	@rm -rf $(BUILD)/files
	@mkdir -p $(addprefix $(BUILD)/files/,examples etc/fonts usr/share)
	@cp -r $(addprefix config/,$(EXAMPLES)) $(BUILD)/files/examples
	@cp packaging/web/fonts.conf $(BUILD)/files/etc/fonts
	@mkdir $(BUILD)/files/usr/share/zoneinfo
	@tar -C /usr/share/zoneinfo -ch --exclude=./posix --exclude=./right --exclude=./localtime . | \
	    tar -C $(BUILD)/files/usr/share/zoneinfo -x
	@touch $@

# GLib calls functions through pointers of other types, which WebAssembly traps unless it is emulated.
$(BUILD)/core.js: $(call objects_of,$(WEB_SOURCES)) $(BUILD)/libcore.a $(WEB_LIBRARIES)/libraries.a \
    src/platform/web/imports.js $(BUILD)/files.stamp
	@echo "LD $@"
	@emcc $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o %.a,$^) --js-library src/platform/web/imports.js \
	    --embed-file $(BUILD)/files@/ -sMODULARIZE -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH \
	    -sINITIAL_MEMORY=64MB -sDYNAMIC_EXECUTION=0 -sEMULATE_FUNCTION_POINTER_CASTS -sWASM_BIGINT \
	    -sEXPORTED_RUNTIME_METHODS=ccall,UTF8ToString,FS,ENV --no-entry

$(BUILD)/licences.txt: LICENSE $(wildcard fonts/LICENSE-* config/embedded/LICENSE-*) \
    $(WEB_LIBRARIES)/licences.txt /usr/share/doc/emscripten/copyright
	@tail -n +1 $^ | sed -E 's|^==> /.*/([^/]*/[^/]*) <==|==> \1 <==|' >$@

$(call objects_of,$(SOURCES)): packaging/web.mk

$(BUILD)/page.html: packaging/web/make_page.py $(BUILD)/core.js $(BUILD)/licences.txt $(WEB_FILES)
	@esbuild src/web/main.js src/web/style.css --bundle --minify --format=esm --log-level=warning \
	    --outdir=$(BUILD)/bundle --loader:.svg=dataurl --loader:.ttf=dataurl \
	    --alias:core=$(abspath $(BUILD)/core.js) --alias:licences.txt=$(abspath $(BUILD)/licences.txt)
	@$(PYTHON) $< src/web/page.html $(BUILD)/bundle/main.js $(BUILD)/bundle/style.css $(BUILD)/core.wasm >$@
endif
