BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share/puzzle-kiosk
# systemd looks for units under /usr and /usr/local only.
SYSTEM_PREFIX := $(if $(filter /usr /usr/local,$(PREFIX)),$(PREFIX)/lib,/etc)
UNITDIR ?= $(SYSTEM_PREFIX)/systemd/system
UDEVDIR ?= $(SYSTEM_PREFIX)/udev/rules.d
INSTALLED_INI := $(DESTDIR)/etc/puzzle-kiosk/kiosk.ini
# The copy in DATADIR is how install and uninstall tell an edited file from an untouched one.
INI_IS_UNTOUCHED = cmp -s '$(INSTALLED_INI)' '$(DESTDIR)$(DATADIR)/kiosk.ini'

.PHONY: install uninstall

install: $(BUILD)/puzzle-kiosk
	install -D -m 755 $< '$(DESTDIR)$(BINDIR)/puzzle-kiosk'
	install -d '$(DESTDIR)$(UNITDIR)'
	sed 's|/usr/local/bin|$(BINDIR)|' systemd/puzzle-kiosk.service >$(BUILD)/puzzle-kiosk.service
	install -m 644 $(BUILD)/puzzle-kiosk.service '$(DESTDIR)$(UNITDIR)'
	install -D -m 644 -t '$(DESTDIR)$(UDEVDIR)' systemd/70-puzzle-kiosk.rules
	@if [ -e '$(INSTALLED_INI)' ] && ! $(INI_IS_UNTOUCHED); then echo 'Keeping your $(INSTALLED_INI)'; \
	else install -v -D -m 644 config/kiosk.ini '$(INSTALLED_INI)'; fi
	install -D -m 644 -t '$(DESTDIR)$(DATADIR)' config/kiosk.ini
	install -D -m 644 -t '$(DESTDIR)$(DATADIR)/lang' config/lang/*.ini
	install -D -m 644 -t '$(DESTDIR)$(DATADIR)/fonts' fonts/README.md fonts/LICENSE-*

uninstall:
	@if $(INI_IS_UNTOUCHED); then rm -v '$(INSTALLED_INI)'; \
	    rmdir --ignore-fail-on-non-empty '$(dir $(INSTALLED_INI))'; \
	elif [ -e '$(INSTALLED_INI)' ]; then echo 'Keeping your $(INSTALLED_INI)'; fi
	rm -f '$(DESTDIR)$(BINDIR)/puzzle-kiosk' '$(DESTDIR)$(UNITDIR)/puzzle-kiosk.service' \
	    '$(DESTDIR)$(UDEVDIR)/70-puzzle-kiosk.rules' \
	    '$(DESTDIR)/etc/systemd/system/multi-user.target.wants/puzzle-kiosk.service'
	rm -rf '$(DESTDIR)$(DATADIR)'
