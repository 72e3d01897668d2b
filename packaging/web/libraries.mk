# Run by libraries.sh, beside the sources. The libraries' own build systems would spend minutes on
# questions whose answers are in include/, and would need GIO's and libffi's dependencies too.
HERE := $(dir $(abspath $(lastword $(MAKEFILE_LIST))))
INCLUDE := result/include

but = $(filter-out $(foreach name,$(2),$(1)/$(name).c),$(wildcard $(1)/*.c))
GLIB := $(addprefix glib2.0/glib/,$(addsuffix .c,garcbox garray gatomic gbacktrace gbitlock gbytes \
    gcharset gchecksum gconvert gdataset gdate gdatetime gdir genviron gerror gfileutils ggettext ghash \
    ghook glib-init glib-private glib-unix glist gmappedfile gmarkup gmem gmessages gpattern gpoll gprintf gqsort gquark gqueue grand \
    grcbox grefcount gregex gmain gslice gslist gstdio gstrfuncs gstring gstringchunk gstrvbuilder gtestutils gthread \
    gthread-posix gtimezone gtranslit gtree gunibreak gunicollate gunidecomp guniprop gutf8 gutils \
    gvariant gvariant-core gvariant-serialiser gvarianttype gvarianttypeinfo gwakeup libcharset/localcharset)) \
    $(call but,glib2.0/gobject,gbinding gbindinggroup gobject-query gobjectnotifyqueue gsignalgroup \
    gsourceclosure gtypemodule) glib2.0/gio/glistmodel.c glib2.0/gio/gmarshal-internal.c
PANGO := $(filter-out $(wildcard $(addprefix pango1.0/pango/,pangocairo* pangocoretext* pangowin32* \
    pangoxft* pango-ot-*)),$(call but,pango1.0/pango,break-arabic break-indic break-thai emoji_presentation_scanner serializer)) \
    pango1.0/pango/pango-enum-types.c
FREETYPE := $(addprefix freetype/src/,$(addsuffix .c,base/ftbase base/ftbbox base/ftbdf base/ftbitmap \
    base/ftdebug base/ftfstype base/ftglyph base/ftinit base/ftmm base/ftstroke base/ftsynth base/ftsystem \
    base/fttype1 cff/cff gzip/ftgzip psaux/psaux pshinter/pshinter psnames/psnames sfnt/sfnt smooth/smooth \
    truetype/truetype))
PCRE := $(addprefix pcre2/src/pcre2_,$(addsuffix .c,auto_possess chartables compile config context \
    dfa_match error extuni find_bracket jit_compile match match_data newline ord2utf pattern_info script_run \
    string_utils study substring tables ucd valid_utf xclass))
SOURCES := $(GLIB) $(PANGO) $(FREETYPE) $(PCRE) $(call but,fontconfig/src,fcarch) \
    $(wildcard fribidi/lib/*.c brotli/c/common/*.c brotli/c/dec/*.c libwebp/src/dec/*.c) \
    $(addprefix libwebp/src/,dsp/alpha_processing.c dsp/cpu.c dsp/dec.c dsp/dec_clip_tables.c dsp/filters.c \
    dsp/lossless.c dsp/rescaler.c dsp/upsampling.c dsp/yuv.c) $(wildcard libwebp/src/utils/*.c) \
    expat/expat/lib/xmlparse.c expat/expat/lib/xmlrole.c expat/expat/lib/xmltok.c libcsv/libcsv.c
OBJECTS := harfbuzz/src/harfbuzz.o $(sort $(SOURCES:.c=.o))

FLAGS = -Os -w -DNDEBUG -I$(HERE)include -I$(INCLUDE) $(OWN_FLAGS)
glib2.0/%.o: OWN_FLAGS = -Iglib2.0 -Iglib2.0/glib -DGLIB_COMPILATION -DGOBJECT_COMPILATION -DGIO_COMPILATION \
    -include config.h
# The page has no threads, so what Pango would start is done on the spot.
pango1.0/%.o: OWN_FLAGS = -Ipango1.0 -Ipango1.0/pango -DPANGO_COMPILATION -include config.h \
    '-Dg_thread_new=run_on_the_spot' -Dg_thread_unref=forget_thread
# With SSE2, FreeType flattens curves as it does on a PC, and so gives the same pixels.
freetype/%.o: OWN_FLAGS = -msimd128 -msse2 -DFT2_BUILD_LIBRARY -DFT_CONFIG_OPTION_USE_BROTLI -Ibrotli/c/include \
    '-DFT_CONFIG_MODULES_H=<freetype_modules.h>'
pcre2/%.o: OWN_FLAGS = -include pcre2/src/config.h.generic -DPCRE2_CODE_UNIT_WIDTH=8 -DSUPPORT_UNICODE
fontconfig/%.o: OWN_FLAGS = -DHAVE_CONFIG_H -Ifontconfig -Iexpat/expat/lib
fribidi/%.o: OWN_FLAGS = -DHAVE_CONFIG_H -Ifribidi/lib
brotli/%.o: OWN_FLAGS = -Ibrotli/c/include
libwebp/%.o: OWN_FLAGS = -O2 -Ilibwebp
harfbuzz/%.o: OWN_FLAGS = -DHB_NO_MT -DHAVE_GLIB -DHAVE_FREETYPE -fno-exceptions -fno-rtti

result/libraries.a: $(OBJECTS)
	@emar rcs $@ $^

%.o: %.c | headers
	@emcc $(FLAGS) -c -o $@ $<
%.o: %.cc | headers
	@em++ $(FLAGS) -c -o $@ $<

# What the build systems would generate alike for every CPU comes from Debian's -dev packages.
headers:
	@mkdir -p $(INCLUDE)
	@cp -r $(addprefix /usr/include/,glib-2.0/* pango-1.0/pango harfbuzz/* fribidi/* fontconfig webp csv.h pcre2.h libpng16/*) \
	    freetype/include/* $(INCLUDE)
	@sed -Ef $(HERE)include/glibconfig.sed glib2.0/glib/glibconfig.h.in >$(INCLUDE)/glibconfig.h
	@cp $(INCLUDE)/pango/pango-enum-types.h $(INCLUDE)/pango/pango-features.h pango1.0/pango
	@cd fontconfig/src && touch fcalias.h fcaliastail.h fcftalias.h fcftaliastail.h && \
	    emcc -x c -E -P -I.. -I../../$(INCLUDE) fcobjshash.gperf.h | sed '/^CUT_OUT_BEGIN/,/^CUT_OUT_END/d; s/^ *//; s/ *, */,/; /^$$/d' | \
	    gperf --pic -m 100 >fcobjshash.h
	@touch $@

pango1.0/pango/pango-enum-types.c: | headers
	@glib-mkenums --template $@.template --output $@ \
	    $(filter-out $(wildcard $(INCLUDE)/pango/pango[!-]*.h $(INCLUDE)/pango/pango-ot.h),$(wildcard $(INCLUDE)/pango/*.h))
pcre2/src/pcre2_chartables.c:
	@cp $@.dist $@
