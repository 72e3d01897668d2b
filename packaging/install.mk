BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib/puzzle-kiosk
DATADIR ?= $(PREFIX)/share/puzzle-kiosk
# systemd looks for units under /usr and /usr/local only.
SYSTEM_PREFIX := $(if $(filter /usr /usr/local,$(PREFIX)),$(PREFIX)/lib,/etc)
UNITDIR ?= $(SYSTEM_PREFIX)/systemd/system
UDEVDIR ?= $(SYSTEM_PREFIX)/udev/rules.d
USERSDIR ?= $(SYSTEM_PREFIX)/sysusers.d
MANDIR ?= $(PREFIX)/share/man
# polkit reads rules from /usr and /etc only.
POLKITDIR ?= $(if $(filter /usr,$(PREFIX)),/usr/share,/etc)/polkit-1/rules.d
UNITS := puzzle-kiosk.service puzzle-kiosk-stick.socket puzzle-kiosk-stick@.service \
    puzzle-kiosk-fleet.socket $(addprefix puzzle-kiosk-sync.,service timer path)
INSTALLED_INI := $(DESTDIR)/etc/puzzle-kiosk/kiosk.ini
# The copy in DATADIR is how install and uninstall tell an edited file from an untouched one.
INI_IS_UNTOUCHED = cmp -s '$(INSTALLED_INI)' '$(DESTDIR)$(DATADIR)/kiosk.ini'

.PHONY: install uninstall deb

install: $(BUILD)/puzzle-kiosk $(DECODERS) $(BUILD)/puzzle-kiosk-sync
	install -D -m 755 -t '$(DESTDIR)$(BINDIR)' $^
	install -d '$(DESTDIR)$(UNITDIR)'
	for unit in $(UNITS); do \
	    sed 's|/usr/local/bin|$(BINDIR)|; s|/usr/local/lib/puzzle-kiosk|$(LIBDIR)|' systemd/$$unit | \
	    install -m 644 /dev/stdin '$(DESTDIR)$(UNITDIR)'/$$unit || exit; done
	install -D -m 755 -t '$(DESTDIR)$(LIBDIR)' systemd/mount-stick.sh
	install -D -m 644 -t '$(DESTDIR)$(UDEVDIR)' systemd/70-puzzle-kiosk.rules
	install -D -m 644 systemd/puzzle-kiosk.sysusers '$(DESTDIR)$(USERSDIR)/puzzle-kiosk.conf'
	@if [ -z '$(DESTDIR)' ] && [ -d /run/systemd/system ]; then systemd-sysusers puzzle-kiosk.conf; fi
	install -D -m 644 systemd/puzzle-kiosk.polkit.rules '$(DESTDIR)$(POLKITDIR)/60-puzzle-kiosk.rules'
	install -D -m 644 -t '$(DESTDIR)$(MANDIR)/man1' docs/man/*.1
	ln -sf puzzle-kiosk.1 '$(DESTDIR)$(MANDIR)/man1/puzzle-kiosk-decoder.1'
	ln -sf puzzle-kiosk.1 '$(DESTDIR)$(MANDIR)/man1/puzzle-kiosk-av-decoder.1'
	install -D -m 644 -t '$(DESTDIR)$(MANDIR)/man5' docs/man/kiosk.ini.5
	@if [ -e '$(INSTALLED_INI)' ] && ! $(INI_IS_UNTOUCHED); then echo 'Keeping your $(INSTALLED_INI)'; \
	else install -v -D -m 644 config/kiosk.ini '$(INSTALLED_INI)'; fi
	install -D -m 644 -t '$(DESTDIR)$(DATADIR)' config/*.ini LICENSE
	$(if $(wildcard $(PAGE)),install -m 644 -t '$(DESTDIR)$(DATADIR)' $(PAGE))
	install -D -m 644 -t '$(DESTDIR)$(DATADIR)/lang' config/lang/*.ini
	cp -r $(filter-out config/embedded/ config/lang/,$(wildcard config/*/)) '$(DESTDIR)$(DATADIR)'
	chmod -R u=rwX,go=rX '$(DESTDIR)$(DATADIR)'
	install -D -m 644 -t '$(DESTDIR)$(DATADIR)/embedded' config/embedded/README.md config/embedded/LICENSE-*
	install -D -m 644 -t '$(DESTDIR)$(DATADIR)/fonts' fonts/README.md fonts/LICENSE-*

uninstall:
	@if $(INI_IS_UNTOUCHED); then rm -v '$(INSTALLED_INI)'; \
	    rmdir --ignore-fail-on-non-empty '$(dir $(INSTALLED_INI))'; \
	elif [ -e '$(INSTALLED_INI)' ]; then echo 'Keeping your $(INSTALLED_INI)'; fi
	rm -f '$(DESTDIR)$(BINDIR)/puzzle-kiosk' $(UNITS:%='$(DESTDIR)$(UNITDIR)/%') \
	    '$(DESTDIR)$(UDEVDIR)/70-puzzle-kiosk.rules' '$(DESTDIR)$(POLKITDIR)/60-puzzle-kiosk.rules' \
	    '$(DESTDIR)$(USERSDIR)/puzzle-kiosk.conf' \
	    '$(DESTDIR)$(BINDIR)/puzzle-kiosk-decoder' '$(DESTDIR)$(MANDIR)/man1/puzzle-kiosk-decoder.1' \
	    '$(DESTDIR)$(BINDIR)/puzzle-kiosk-av-decoder' '$(DESTDIR)$(MANDIR)/man1/puzzle-kiosk-av-decoder.1' \
	    '$(DESTDIR)$(BINDIR)/puzzle-kiosk-sync' '$(DESTDIR)$(MANDIR)/man1/puzzle-kiosk-sync.1' \
	    '$(DESTDIR)$(MANDIR)/man1/puzzle-kiosk.1' '$(DESTDIR)$(MANDIR)/man5/kiosk.ini.5' \
	    '$(DESTDIR)/etc/systemd/system/multi-user.target.wants/puzzle-kiosk.service'
	rm -rf '$(DESTDIR)$(DATADIR)' '$(DESTDIR)$(LIBDIR)'

DEB = $(BUILD)/puzzle-kiosk_$(VERSION)_$(shell dpkg --print-architecture).deb

# Each release of lintian has new complaints, and none may keep a user from a package.
deb:
	@packaging/need.sh build deb
	@PAGE=$(wildcard $(PAGE)) packaging/build-deb.sh $(VERSION) $(BUILD)
	@lintian --allow-root --fail-on error,warning $(DEB) || [ -z "$$CI" ]
